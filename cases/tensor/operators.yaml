- id: tensor.operators.follow-the-mode
  about: A difference, a quotient and a power are recorded only while grad is on.
  clauses: [tensor.recorded, tensor.not-recorded, backward.gradient]
  program:
    - {tensor: 2, requires_grad: true, as: x}
    - {compute: [x, 3], by: "**", as: cube}
    - {compute: [cube, x], by: "-", as: difference}
    - {compute: [difference, x], by: "/", as: quotient}
    - with: no_grad()
      body:
        - {compute: [1, x], by: "/", as: inverse}
    - {probe: quotient, value: quotient}
    - {probe: inverse, value: inverse}
    - backward: quotient
    - {probe: x, value: x}
  expect:
    - quotient: {value: 3, requires_grad: true}
    - inverse: {value: 0.5, requires_grad: false}
    - x: {gradient: 4}

- id: tensor.operators.update-under-no-grad
  about: Under no_grad, `-=` changes a leaf in place, and it stays a leaf that requires grad.
  link: https://github.com/PaddlePaddle/Paddle/issues/46423
  clauses: [tensor.in-place]
  program:
    - {tensor: 3, requires_grad: true, as: weight}
    - {let: weight, as: same}
    - with: no_grad()
      body:
        - repeat: 2
          body:
            - {compute: [weight, 0.5], by: "-=", as: weight}
    - {probe: weight, value: weight}
    - {probe: same, value: same}
  expect:
    - weight: {value: 2, requires_grad: true}
    - same: {value: 2, requires_grad: true, grad_fn: false}
