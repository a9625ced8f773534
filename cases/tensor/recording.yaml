- id: tensor.factory.any-mode
  about: A factory's requires_grad argument decides, with grad off too.
  clauses: [tensor.factory]
  matrix:
    tensor: {make: {tensor: 3, requires_grad: true, as: x}}
    full: {make: {tensor: 3, factory: full, requires_grad: true, as: x}}
    scalar-tensor: {make: {tensor: 3, factory: scalar_tensor, requires_grad: true, as: x}}
  program:
    - $make
    - {probe: grad-on, value: x}
    - with: no_grad()
      body: [$make]
    - {probe: grad-off, value: x}
  expect:
    - grad-on: {value: 3, requires_grad: true, grad_fn: false}
    - grad-off: {value: 3, requires_grad: true, grad_fn: false}
    - end: {grad: true}

- id: tensor.recorded.by-mode
  about: Each operation on a tensor that requires grad is recorded exactly when grad is on.
  clauses: [tensor.recorded, tensor.not-recorded]
  matrix:
    add: {operation: {add: [x, 2], as: y}, value: 5}
    mul: {operation: {mul: [x, x], as: y}, value: 9}
    number-first: {operation: {mul: [2, x], as: y}, value: 6}
    clone: {operation: {clone: x, as: y}, value: 3}
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - $operation
    - {probe: before, value: y}
    - with: no_grad()
      body: [$operation]
    - {probe: inside, value: y}
    - $operation
    - {probe: after, value: y}
  expect:
    - before: {value: $value, requires_grad: true, grad_fn: true}
    - inside: {value: $value, requires_grad: false, grad_fn: false}
    - after: {value: $value, requires_grad: true, grad_fn: true}
    - end: {grad: true}

- id: tensor.recorded.follows-the-flag
  about: Every way to set the flag governs recording, and not only what the flag reads as.
  clauses: [$clause]
  matrix:
    enable-grad: {guard: enable_grad(), outer: false, recorded: true, clause: tensor.recorded}
    set-true: {guard: set_grad_enabled(True), outer: false, recorded: true, clause: tensor.recorded}
    set-false: {guard: set_grad_enabled(False), outer: true, recorded: false, clause: tensor.not-recorded}
  program:
    - *leaf
    - set_grad_enabled: $outer
    - with: $guard
      body: [probe: inside, {mul: [x, 2], as: guarded}]
    - probe: after
    - {mul: [x, 4], as: unguarded}
    - {probe: guarded, value: guarded}
    - {probe: unguarded, value: unguarded}
  expect:
    - inside: {grad: $recorded}
    - after: {grad: $outer}
    - guarded: {requires_grad: $recorded}
    - unguarded: {requires_grad: $outer}
    - end: {grad: $outer}

- id: tensor.recorded.any-input
  about: One input that requires grad is enough, on either side, and with none nothing is recorded.
  clauses: [tensor.recorded, tensor.not-recorded, tensor.factory]
  program:
    - *leaf
    - {tensor: 2, as: constant}
    - {probe: constant, value: constant}
    - {mul: [x, constant], as: left}
    - {add: [constant, x], as: right}
    - {mul: [constant, constant], as: neither}
    - {probe: left, value: left}
    - {probe: right, value: right}
    - {probe: neither, value: neither}
  expect:
    - constant: {requires_grad: false}
    - left: {requires_grad: true, grad_fn: true}
    - right: {requires_grad: true, grad_fn: true}
    - neither: {value: 4, requires_grad: false, grad_fn: false}
    - end: {grad: true}

- id: tensor.not-recorded.inputs-unchanged
  about: no_grad does not change the tensors that were there before it.
  clauses: [tensor.not-recorded]
  program:
    - *leaf
    - {mul: [x, 2], as: y}
    - with: no_grad()
      body:
        - {add: [x, y], as: z}
        - {probe: leaf, value: x}
        - {probe: product, value: y}
        - {probe: sum, value: z}
  expect:
    - leaf: {requires_grad: true, grad_fn: false}
    - product: {requires_grad: true, grad_fn: true}
    - sum: {value: 9, requires_grad: false}
    - end: {grad: true}

- id: tensor.not-recorded.in-decorated-function
  about: A decorated function records nothing, and its caller still does.
  clauses: [decorator.call, tensor.not-recorded]
  program:
    - def: double
      decorators: [no_grad()]
      params: [t]
      body: [{mul: [t, 2], as: doubled}, return: doubled]
    - *leaf
    - {call: double, args: [x], as: y}
    - {mul: [x, y], as: z}
    - {probe: result, value: y}
    - {probe: caller, value: z}
  expect:
    - result: {value: 6, requires_grad: false}
    - caller: {value: 18, requires_grad: true}
    - end: {grad: true}

- id: tensor.detach.alias
  about: A detached tensor does not require grad, and shares its source's number.
  clauses: [tensor.detach]
  matrix:
    grad-on: {mode: true}
    grad-off: {mode: false}
  program:
    - *leaf
    - {mul: [x, 2], as: y}
    - set_grad_enabled: $mode
    - {detach: y, as: alias}
    - {probe: alias, value: alias}
    - {add_in_place: alias, value: 1}
    - {probe: source, value: y}
  expect:
    - alias: {value: 6, requires_grad: false, grad_fn: false}
    - source: {value: 7, requires_grad: true, grad_fn: true}
    - end: {grad: $mode}

- id: tensor.requires-grad.leaf
  about: A leaf's flag can be set and cleared in either mode, and later operations follow it.
  clauses: [tensor.requires-grad]
  matrix:
    grad-on: {mode: true}
    grad-off: {mode: false}
  program:
    - *leaf
    - {tensor: 2, as: w}
    - set_grad_enabled: $mode
    - {set_requires_grad: x, to: false}
    - {set_requires_grad: w, to: true}
    - set_grad_enabled: true
    - {mul: [x, 2], as: frozen}
    - {mul: [w, 2], as: thawed}
    - {probe: frozen, value: frozen}
    - {probe: thawed, value: thawed}
  expect:
    - frozen: {requires_grad: false}
    - thawed: {requires_grad: true}
    - end: {grad: true}

- id: tensor.requires-grad.not-a-leaf
  about: A recorded result keeps its flag.
  clauses: [tensor.requires-grad]
  program:
    - *leaf
    - {mul: [x, 2], as: y}
    - {set_requires_grad: y, to: true}
    - {probe: set, value: y}
    - {set_requires_grad: y, to: false}
  expect:
    - set: {requires_grad: true, grad_fn: true}
    - end: {grad: true, error: non_leaf_flag}
