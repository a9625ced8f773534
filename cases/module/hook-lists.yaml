- id: module.prepend.forward
  about: A hook with prepend runs before one that was registered earlier.
  clauses: [module.prepend]
  matrix:
    hook: {when: forward, params: [module, inputs, output]}
    pre-hook: {when: forward_pre, params: [module, inputs]}
  program: &two_hooks
    - &square
      module_class: Square
      methods: [{def: forward, params: [self, t], body: [{mul: [t, t], as: out}, return: out]}]
    - {def: older, params: $params, body: [probe: older]}
    - {def: newer, params: $params, body: [probe: newer]}
    - &model {call: Square, as: model}
    - {module_hook: model, when: $when, calls: older}
    - {module_hook: model, when: $when, calls: newer, prepend: true}
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &call {call: model, args: [x], as: y}
    - backward: y
  expect:
    - newer: {grad: true}
    - older: {grad: true}

- id: module.prepend.backward
  about: The same holds in the backward pass.
  clauses: [module.prepend]
  matrix: &backward
    hook: {when: backward, params: [module, of_inputs, of_outputs]}
    pre-hook: {when: backward_pre, params: [module, of_outputs]}
  program: *two_hooks
  expect:
    - newer: {grad: false}
    - older: {grad: false}

- id: module.wrong-gradients.one-too-many
  about: A backward hook may not give two gradients for one.
  clauses: [module.wrong-gradients]
  matrix: *backward
  program:
    - *square
    - def: doubling
      params: $params
      body: [{item: of_outputs, as: g}, {tuple: [g, g], as: both}, return: both]
    - *model
    - {module_hook: model, when: $when, calls: doubling}
    - *leaf
    - *call
    - backward: y
  expect:
    - end: {error: wrong_gradients}

- id: module.wrong-gradients.none-from-global
  about: Nor may a global one give too few.
  clauses: [module.wrong-gradients, module.global-hooks]
  program:
    - *square
    - {def: dropping, params: [module, of_inputs, of_outputs], body: [{tuple: [], as: none}, return: none]}
    - *model
    - *leaf
    - {global_hook: backward, calls: dropping, body: [*call]}
    - backward: y
  expect:
    - end: {error: wrong_gradients}
