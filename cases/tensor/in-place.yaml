- id: tensor.in-place-on-leaf.refused
  about: With grad on, a leaf that requires grad cannot be changed in place.
  clauses: [tensor.in-place-on-leaf]
  matrix: &changes
    add: {change: {add_in_place: x, value: 2}, changed: 5}
    mul: {change: {mul_in_place: x, value: 2}, changed: 6}
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - try: [$change]
      as: error
      except: {Exception: [{probe: refused, value: error}]}
    - {probe: leaf, value: x}
  expect:
    - refused: {value: {text: in_place_on_leaf}}
    - leaf: {value: 3}
    - end: {grad: true}

- id: tensor.in-place-on-leaf.allowed
  about: Under no_grad the leaf is changed, and stays a leaf that requires grad.
  clauses: [tensor.in-place-on-leaf]
  matrix: *changes
  program:
    - *leaf
    - with: no_grad()
      body: [$change]
    - {probe: leaf, value: x}
  expect:
    - leaf: {value: $changed, requires_grad: true, grad_fn: false}
    - end: {grad: true}

- id: tensor.in-place-on-leaf.under-enable-grad
  about: The innermost guard decides, and the refusal unwinds both guards.
  clauses: [tensor.in-place-on-leaf, guard.restore-on-error]
  program:
    - *leaf
    - with: no_grad()
      body:
        - with: enable_grad()
          body: [{add_in_place: x, value: 1}]
  expect:
    - end: {grad: true, error: in_place_on_leaf}

- id: tensor.in-place.on-result
  about: A change to a result enters its gradient only if grad was on.
  clauses: [tensor.in-place, backward.gradient]
  matrix:
    grad-on: {mode: true, gradient: 5}
    grad-off: {mode: false, gradient: 1}
  program:
    - *leaf
    - {add: [x, 1], as: y}
    - set_grad_enabled: $mode
    - {mul_in_place: y, value: 5}
    - set_grad_enabled: true
    - {probe: changed, value: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - changed: {value: 20, requires_grad: true, grad_fn: true}
    - leaf: {gradient: $gradient}
    - end: {grad: true}

- id: tensor.in-place.on-constant
  about: Adding a tensor that requires grad into a constant makes that require grad, if grad is on.
  clauses: [tensor.in-place]
  matrix:
    grad-on: {mode: true}
    grad-off: {mode: false}
  program:
    - *leaf
    - {tensor: 1, as: total}
    - set_grad_enabled: $mode
    - {add_in_place: total, value: x}
    - {probe: total, value: total}
  expect:
    - total: {value: 4, requires_grad: $mode, grad_fn: $mode}
    - end: {grad: $mode}
