- id: module.forward-hooks.order
  about: Hooks of one kind run in the order of registration, and only backward hooks run in each pass.
  clauses: [module.forward-hooks, module.backward-hooks]
  program:
    - &square
      module_class: Square
      methods: [{def: forward, params: [self, t], body: [{mul: [t, t], as: out}, return: out]}]
    - {def: before, params: [module, inputs], body: [probe: before]}
    - {def: before_too, params: [module, inputs], body: [probe: before-too]}
    - {def: after, params: [module, inputs, output], body: [probe: after]}
    - {def: after_too, params: [module, inputs, output], body: [probe: after-too]}
    - &back {def: back, params: [module, of_inputs, of_outputs], body: [probe: back]}
    - {def: back_too, params: [module, of_inputs, of_outputs], body: [probe: back-too]}
    - &make {call: Square, as: model}
    - &register {module_hook: model, when: backward, calls: back}
    - {module_hook: model, when: backward, calls: back_too}
    - {module_hook: model, when: forward, calls: after}
    - {module_hook: model, when: forward, calls: after_too}
    - {module_hook: model, when: forward_pre, calls: before}
    - {module_hook: model, when: forward_pre, calls: before_too}
    - &leaf {tensor: 4, requires_grad: true, as: x}
    - &call {call: model, args: [x], as: y}
    - {backward: y, retain_graph: true}
    - backward: y
  expect:
    - before: {grad: true}
    - before-too: {grad: true}
    - after: {grad: true}
    - after-too: {grad: true}
    - back: {grad: false}
    - back-too: {grad: false}
    - back: {grad: false}
    - back-too: {grad: false}
    - end: {grad: true}

- id: module.backward-hooks.order
  about: A pre-hook's gradient reaches the full hook, which runs before a hook on the input.
  clauses: [module.backward-hooks, backward.hook]
  program:
    - *square
    - def: scale
      params: [module, of_outputs]
      body: [{item: of_outputs, as: g}, {mul: [g, 3], as: scaled}, {tuple: [scaled], as: out}, return: out]
    - def: back
      params: [module, of_inputs, of_outputs]
      body: [{item: of_outputs, as: g}, {probe: module, value: g}]
    - {def: watch, params: [g], body: [{probe: input, value: g}]}
    - *make
    - *register
    - {module_hook: model, when: backward_pre, calls: scale}
    - *leaf
    - {hook: x, calls: watch}
    - *call
    - backward: y
  expect:
    - module: {value: 3}
    - input: {value: 24}
    - end: {grad: true}

- id: module.backward-hooks.second-derivative
  about: A backward hook runs for the first derivative, and not again for the second.
  clauses: [module.backward-hooks]
  program:
    - *square
    - *back
    - *make
    - *register
    - *leaf
    - *call
    - {grad: y, wrt: x, create_graph: true, as: slope}
    - {grad: slope, wrt: x, as: second}
    - {probe: second, value: second}
  expect:
    - back: {grad: true}
    - second: {value: 2}
    - end: {grad: true}

- id: module.backward-hooks.input-keeps-flag
  about: With a backward hook, forward's input requires grad only if the caller's does.
  clauses: [module.backward-hooks]
  program:
    - module_class: Square
      methods:
        - def: forward
          params: [self, t]
          body: [{probe: input, value: t}, {mul: [t, t], as: out}, return: out]
    - *back
    - *make
    - *register
    - *leaf
    - *call
    - {detach: x, as: constant}
    - {call: model, args: [constant]}
  expect:
    - input: {requires_grad: true}
    - input: {requires_grad: false}
    - end: {grad: true}

- id: module.backward-hooks.in-place
  about: With a backward hook, neither a module's output nor its input can take a recorded change.
  clauses: [module.backward-hooks, tensor.view-in-place]
  matrix:
    output: {inside: [], after: [{add_in_place: y, value: 1}]}
    input: {inside: [{add_in_place: t, value: 1}], after: []}
  program:
    - module_class: Square
      methods: [{def: forward, params: [self, t], body: [$inside, {mul: [t, t], as: out}, return: out]}]
    - *back
    - *make
    - *register
    - *leaf
    - {clone: x, as: copy}
    - {call: model, args: [copy], as: y}
    - $after
  expect:
    - end: {error: in_place_on_view}

- id: module.forward-hooks.as-a-guard
  about: Two hooks can enter and leave a guard, which stays open after an error in forward.
  clauses: [module.forward-hooks]
  program:
    - module_class: Square
      methods:
        - def: forward
          params: [self, broken]
          body: [probe: forward, {if: broken, then: [raise: ValueError]}]
    - {make: no_grad(), as: frozen}
    - {def: before, params: [module, inputs], body: [enter: frozen]}
    - {def: after, params: [module, inputs, output], body: [exit: frozen]}
    - *make
    - {module_hook: model, when: forward_pre, calls: before}
    - {module_hook: model, when: forward, calls: after}
    - {call: model, args: [false]}
    - probe: returned
    - {try: [{call: model, args: [true]}], except: {ValueError: [probe: caught, exit: frozen]}}
  expect:
    - forward: {grad: false}
    - returned: {grad: true}
    - forward: {grad: false}
    - caught: {grad: false}
    - end: {grad: true}

- id: module.backward-hooks.after-parameter
  about: A parameter has its gradient before the module's backward hook runs, and the input after it.
  clauses: [module.backward-hooks, backward.youngest-first]
  program:
    - {tensor: 5, factory: parameter, requires_grad: true, as: weight}
    - {tensor: 4, requires_grad: true, as: x}
    - module_class: Scale
      methods: [{def: forward, params: [self, t], body: [{mul: [t, weight], as: out}, return: out]}]
    - def: back
      params: [module, of_inputs, of_outputs]
      body: [{probe: weight, value: weight}, {probe: input, value: x}]
    - {def: on_weight, params: [g], body: [probe: on-weight]}
    - {def: on_input, params: [g], body: [probe: on-input]}
    - {call: Scale, as: model}
    - {module_hook: model, when: backward, calls: back}
    - {call: model, args: [x], as: y}
    - {hook: x, calls: on_input}
    - {hook: weight, calls: on_weight}
    - backward: y
  expect:
    - on-weight: {grad: false}
    - weight: {gradient: 4}
    - input: {gradient: null}
    - on-input: {grad: false}
    - end: {grad: true}

- id: module.backward-hooks.after-forward-hooks
  about: One hook of each kind runs, two in the call and two in the pass, and again for the next call.
  clauses: [module.forward-hooks, module.backward-hooks]
  program:
    - module_class: Square
      methods: [{def: forward, params: [self, t], body: [{mul: [t, t], as: out}, return: out]}]
    - {def: before, params: [module, inputs], body: [probe: before]}
    - {def: after, params: [module, inputs, output], body: [probe: after]}
    - &early {def: early, params: [module, of_outputs], body: [probe: early]}
    - {def: back, params: [module, of_inputs, of_outputs], body: [probe: back]}
    - &model {call: Square, as: model}
    - &full {module_hook: model, when: backward, calls: back}
    - &pre {module_hook: model, when: backward_pre, calls: early}
    - &after {module_hook: model, when: forward, calls: after}
    - {module_hook: model, when: forward_pre, calls: before}
    - &own_leaf {tensor: 3, requires_grad: true, as: x}
    - {repeat: 2, body: [{call: model, args: [x], as: y}, probe: between, backward: y]}
  expect:
    - before: {grad: true}
    - after: {grad: true}
    - between: {grad: true}
    - early: {grad: false}
    - back: {grad: false}
    - before: {grad: true}
    - after: {grad: true}
    - between: {grad: true}
    - early: {grad: false}
    - back: {grad: false}
    - end: {grad: true}

- id: module.backward-hooks.arguments
  about: A forward hook sees the inputs and the result, and a backward hook one gradient for each.
  clauses: [module.forward-hooks, module.backward-hooks]
  program:
    - module_class: Square
      methods:
        - def: forward
          params: [self, t, u]
          body: [{mul: [t, t], as: square}, {mul: [square, u], as: out}, return: out]
    - def: after
      params: [module, inputs, output]
      body: [{item: inputs, as: t}, {probe: input, value: t}, {probe: output, value: output}]
    - def: back
      params: [module, of_inputs, of_outputs]
      body:
        - {probe: of-inputs, value: of_inputs}
        - {probe: of-outputs, value: of_outputs}
        - {item: of_inputs, index: 1, as: g}
        - {probe: of-weight, value: g}
        - {item: of_outputs, as: g}
        - {probe: of-output, value: g}
    - *model
    - *after
    - *full
    - *own_leaf
    - {tensor: 5, requires_grad: true, as: weight}
    - {call: model, args: [x, weight], as: y}
    - {mul: [y, 4], as: z}
    - backward: z
  expect:
    - input: {value: 3}
    - output: {value: 45}
    - of-inputs: {length: 2}
    - of-outputs: {length: 1}
    - of-weight: {value: 36}
    - of-output: {value: 4}
    - end: {grad: true}

- id: module.backward-hooks.input-goes-stale
  about: With a backward pre-hook, forward's input is a view that is refused once its base has changed.
  clauses: [module.backward-hooks, tensor.stale-view]
  program:
    - module_class: Square
      methods:
        - def: forward
          params: [self, t]
          body: [{set_attribute: self, name: kept, value: t}, {mul: [t, t], as: out}, return: out]
    - *early
    - *model
    - *pre
    - *own_leaf
    - {clone: x, as: copy}
    - {call: model, args: [copy]}
    - {add_in_place: copy, value: 1}
    - {attribute: model, name: kept, as: kept}
    - {mul: [kept, 5]}
  expect:
    - end: {error: stale_view}
