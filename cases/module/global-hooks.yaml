- id: module.global-hooks.before-own
  about: A global hook runs before the module's own, in the same mode, and only while it is there.
  clauses: [module.global-hooks, module.forward-hooks]
  matrix:
    forward: {when: forward, params: [module, inputs, output]}
    forward-pre: {when: forward_pre, params: [module, inputs]}
  program:
    - &class
      module_class: Double
      methods: [{def: forward, params: [self, x], body: [{mul: [x, 2], as: y}, return: y]}]
    - {def: everywhere, params: $params, body: [probe: global]}
    - {def: own, params: $params, body: [probe: own]}
    - &model {call: Double, as: model}
    - {module_hook: model, when: $when, calls: own}
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - global_hook: $when
      calls: everywhere
      body:
        - {with: no_grad(), body: [&call {call: model, args: [x], as: y}]}
    - *call
  expect:
    - global: {grad: false}
    - own: {grad: false}
    - own: {grad: true}
    - end: {grad: true}

- id: module.global-hooks.replace-values
  about: Global hooks may replace the arguments and the result, and what they compute is recorded.
  clauses: [module.global-hooks]
  program:
    - *class
    - def: before
      params: [module, inputs]
      body: [{item: inputs, as: x}, {mul: [x, 5], as: y}, return: y]
    - {def: after, params: [module, inputs, output], body: [{mul: [output, 7], as: y}, return: y]}
    - *model
    - *leaf
    - global_hook: forward_pre
      calls: before
      body: [{global_hook: forward, calls: after, body: [*call]}]
    - backward: y
    - {probe: result, value: y}
    - &gradient {probe: leaf, value: x}
  expect:
    - result: {value: 210}
    - leaf: {gradient: 70}
    - end: {grad: true}

- id: module.global-hooks.backward
  about: A global backward hook stays with the call that it saw, and runs first, with grad off.
  clauses: [module.global-hooks, module.backward-hooks]
  matrix:
    full: {when: backward, params: [module, gradients, outputs], seen: 10}
    pre: {when: backward_pre, params: [module, gradients], seen: 5}
  program:
    - *class
    - def: everywhere
      params: $params
      body:
        - probe: global
        - &item {item: gradients, as: gradient}
        - {mul: [gradient, 5], as: more}
        - {tuple: [more], as: replaced}
        - return: replaced
    - {def: own, params: $params, body: [*item, {probe: own, value: gradient}]}
    - *model
    - {module_hook: model, when: $when, calls: own}
    - *leaf
    - {global_hook: $when, calls: everywhere, body: [*call]}
    - backward: y
    - *gradient
  expect:
    - global: {grad: false}
    - own: {grad: false, value: $seen}
    - leaf: {gradient: 10}
    - end: {grad: true}

- id: module.always-call.leaves-guard
  about: A hook with always_call can leave the guard that a pre-hook has entered, after an error too.
  clauses: [module.always-call]
  program:
    - &failing
      module_class: Double
      methods: [{def: forward, params: [self, x], body: [probe: inside, raise: ValueError]}]
    - {make: no_grad(), as: guard}
    - {def: before, params: [module, inputs], body: [enter: guard]}
    - {def: skipped, params: &three [module, inputs, output], body: [probe: skipped]}
    - {def: after, params: *three, body: [{probe: late, value: output}, exit: guard]}
    - *model
    - {module_hook: model, when: forward_pre, calls: before}
    - {module_hook: model, when: forward, calls: skipped}
    - {module_hook: model, when: forward_always, calls: after}
    - *leaf
    - *call
  expect:
    - inside: {grad: false}
    - late: {grad: false, value: null}
    - end: {grad: true, error: ValueError}

- id: module.always-call.caught-by-caller
  about: A caller that catches the error of forward finds the mode as the hook with always_call has left it.
  clauses: [module.always-call]
  program:
    - *failing
    - {def: before, params: [module, inputs], body: [set_grad_enabled: false]}
    - {def: after, params: *three, body: [set_grad_enabled: true]}
    - *model
    - {module_hook: model, when: forward_pre, calls: before}
    - {module_hook: model, when: forward_always, calls: after}
    - *leaf
    - {try: [*call], except: {ValueError: [probe: caught]}}
  expect:
    - inside: {grad: false}
    - caught: {grad: true}

- id: module.always-call.own-error-dropped
  about: The error of one late hook stops neither the next one nor the first error.
  clauses: [module.always-call, module.global-hooks]
  program:
    - *failing
    - {def: everywhere, params: *three, body: [probe: global, raise: RuntimeError]}
    - {def: own, params: *three, body: [probe: own]}
    - *model
    - {module_hook: model, when: forward_always, calls: own}
    - *leaf
    - {global_hook: forward_always, calls: everywhere, body: [*call]}
  expect:
    - inside: {grad: true}
    - global: {grad: true}
    - own: {grad: true}
    - end: {error: ValueError}

- id: module.always-call.after-failing-hook
  about: After a hook's error, only those that have not run do, and they get the result.
  clauses: [module.always-call]
  program:
    - *class
    - {def: failing, params: *three, body: [probe: once, raise: ValueError]}
    - {def: after, params: *three, body: [{probe: late, value: output}]}
    - *model
    - {module_hook: model, when: forward_always, calls: failing}
    - {module_hook: model, when: forward_always, calls: after}
    - *leaf
    - *call
  expect:
    - once: {grad: true}
    - late: {value: 6, requires_grad: true}
    - end: {error: ValueError}

- id: module.backward-hooks.plain-values
  about: An input or an output that is no tensor has None for its gradient.
  clauses: [module.backward-hooks]
  program:
    - module_class: Double
      methods:
        - def: forward
          params: [self, flag, x]
          body: [{mul: [x, 2], as: y}, {tuple: [y, flag], as: outputs}, return: outputs]
    - def: look
      params: [module, inputs, outputs]
      body:
        - &first {item: inputs, as: first}
        - &second {item: inputs, index: 1, as: second}
        - {item: outputs, index: 1, as: last}
        - &look_first {probe: first, value: first}
        - &look_second {probe: second, value: second}
        - {probe: output, value: last}
    - *model
    - &hook {module_hook: model, when: backward, calls: look}
    - *leaf
    - {call: model, args: [true, x], as: outputs}
    - {item: outputs, as: y}
    - backward: y
  expect:
    - first: {value: null}
    - second: {value: 2}
    - output: {value: null}
    - end: {grad: true}

- id: module.backward-hooks.last-input-requires-grad
  about: The hook runs if any input requires grad, and the others stay constants.
  clauses: [module.backward-hooks]
  program:
    - &product
      module_class: Double
      methods:
        - def: forward
          params: [self, a, x]
          body: [{probe: constant, value: a}, {mul: [a, x], as: y}, return: y]
    - {def: look, params: [module, inputs, outputs], body: [*second, *look_second]}
    - *model
    - *hook
    - *leaf
    - &constant {tensor: 5, as: a}
    - &both {call: model, args: [a, x], as: y}
    - backward: y
  expect:
    - constant: {requires_grad: false}
    - second: {value: 5}
    - end: {grad: true}

- id: module.unused-input.zero
  about: The constant among two inputs has zero for its gradient, and not None.
  clauses: [module.unused-input]
  program:
    - *product
    - {def: look, params: [module, inputs, outputs], body: [*first, *look_first]}
    - *model
    - *hook
    - *leaf
    - *constant
    - *both
    - backward: y
  expect:
    - constant: {requires_grad: false}
    - first: {value: 0}
    - end: {grad: true}

- id: module.always-call.after-failing-pre-hook
  about: A late hook leaves the guard of a pre-hook that then fails, and runs once in a call that works.
  clauses: [module.always-call]
  program:
    - module_class: Square
      methods: [{def: forward, params: [self, broken], body: [probe: inside]}]
    - {make: no_grad(), as: guard}
    - def: before
      params: [module, inputs]
      body: [enter: guard, {item: inputs, as: broken}, {if: broken, then: [raise: ValueError]}]
    - {def: after, params: [module, inputs, output], body: [probe: late, exit: guard]}
    - &own_model {call: Square, as: model}
    - {module_hook: model, when: forward_pre, calls: before}
    - {module_hook: model, when: forward_always, calls: after}
    - {call: model, args: [false]}
    - {call: model, args: [true]}
  expect:
    - inside: {grad: false}
    - late: {grad: false}
    - late: {grad: false}
    - end: {grad: true, error: ValueError}

- id: module.global-hooks.every-module
  about: Global hooks see each of two modules, and the backward one sees each pass.
  clauses: [module.global-hooks]
  program:
    - module_class: Square
      methods: [{def: forward, params: [self, t], body: [{mul: [t, t], as: out}, return: out]}]
    - {def: after, params: [module, inputs, output], body: [{probe: after, value: output}]}
    - {def: back, params: [module, of_inputs, of_outputs], body: [{item: of_outputs, as: g}, {probe: back, value: g}]}
    - *own_model
    - {call: Square, as: other}
    - {tensor: 3, requires_grad: true, as: x}
    - global_hook: forward
      calls: after
      body:
        - global_hook: backward
          calls: back
          body:
            - &own_call {call: model, args: [x], as: y}
            - {call: other, args: [y], as: z}
            - {backward: z, retain_graph: true}
            - backward: y
    - *own_call
    - backward: y
  expect:
    - after: {value: 9}
    - after: {value: 81}
    - back: {value: 1}
    - back: {value: 18}
    - back: {value: 1}
    - end: {grad: true}
