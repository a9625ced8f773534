# For the optimizer that a profile names in `own_optimizer`.

- id: optimizer.own.closure
  about: The closure runs once with grad on, under either mode, and its loss is returned.
  link: https://github.com/HomebrewML/HeavyBall/issues/10
  clauses: [optimizer.closure, optimizer.restore]
  matrix: &modes
    grad-on: {guard: enable_grad(), caller: true}
    grad-off: {guard: no_grad(), caller: false}
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &optimizer {optimizer: own, parameter: x, as: opt}
    - def: closure
      body: [probe: closure, {mul: [x, x], as: loss}, backward: loss, return: loss]
    - with: $guard
      body: [{step: opt, closure: closure, as: loss}, {probe: after, value: loss}]
  expect:
    - closure: {grad: true}
    - after: {grad: $caller, value: 9}
    - end: {grad: true}

- id: optimizer.own.update
  about: The update is not recorded, so the parameter stays a leaf.
  clauses: [optimizer.update, optimizer.restore]
  matrix: *modes
  program:
    - *leaf
    - *optimizer
    - {mul: [x, x], as: loss}
    - backward: loss
    - {with: $guard, body: [step: opt, {probe: parameter, value: x}]}
  expect:
    - parameter: {grad: $caller, requires_grad: true, grad_fn: false}
    - end: {grad: true}

- id: optimizer.own.closure-fails
  about: An error from the closure reaches the caller, who has its mode back.
  clauses: [optimizer.restore]
  matrix: *modes
  program:
    - *leaf
    - *optimizer
    - {def: closure, body: [raise: ValueError]}
    - with: $guard
      body: [{try: [{step: opt, closure: closure}], except: {ValueError: [probe: caught]}}]
  expect:
    - caught: {grad: $caller}
    - end: {grad: true}
