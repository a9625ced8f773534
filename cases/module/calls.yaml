- id: module.call.follows-mode
  about: A module that was made under no_grad still learns, unless it is called under no_grad.
  clauses: [module.call]
  program:
    - module_class: Scale
      methods:
        - &init
          def: __init__
          params: [self]
          body:
            - {tensor: 2, factory: parameter, requires_grad: true, as: weight}
            - {set_attribute: self, name: weight, value: weight}
        - &forward
          def: forward
          params: [self, t]
          body: &scale
            - probe: forward
            - {attribute: self, name: weight, as: weight}
            - {mul: [t, weight], as: out}
            - return: out
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - with: no_grad()
      body:
        - &make {call: Scale, as: model}
        - &call {call: model, args: [x], as: y}
        - &output {probe: output, value: y}
    - *call
    - backward: y
    - {attribute: model, name: weight, as: weight}
    - {probe: weight, value: weight}
  expect:
    - forward: {grad: false}
    - output: {value: 6, requires_grad: false}
    - forward: {grad: true}
    - weight: {grad_fn: false, gradient: 3}
    - end: {grad: true}

- id: module.call.decorated-method
  about: A method under a guard calls the module in that mode, and leaves other calls recorded.
  clauses: [module.call]
  matrix:
    no-grad: {guard: no_grad()}
    inference: {guard: inference_mode()}
  program:
    - module_class: Scale
      methods:
        - *init
        - *forward
        - def: predict
          decorators: [$guard]
          params: [self, t]
          body: [{call: self, args: [t], as: out}, return: out]
    - *leaf
    - *make
    - {method: model, name: predict, as: predict}
    - {call: predict, args: [x], as: y}
    - *output
    - *call
    - *output
  expect:
    - forward: {grad: false}
    - output: {requires_grad: false}
    - forward: {grad: true}
    - output: {requires_grad: true}
    - end: {grad: true}

- id: module.forward-hooks.outside-the-guard
  about: Hooks have the caller's mode and not that of forward, and may replace input and result.
  clauses: [module.forward-hooks]
  matrix:
    guard-on-forward: {around: enable_grad(), inner: no_grad(), caller: true, inside: false}
    guard-on-caller: {around: no_grad(), inner: enable_grad(), caller: false, inside: true}
  program:
    - module_class: Scale
      methods: [*init, {def: forward, decorators: [$inner], params: [self, t], body: *scale}]
    - def: before
      params: [module, inputs]
      body: [probe: before, {item: inputs, as: t}, {add: [t, 1], as: out}, return: out]
    - def: after
      params: [module, inputs, output]
      body: [probe: after, {mul: [output, x], as: out}, return: out]
    - *leaf
    - *make
    - {module_hook: model, when: forward, calls: after}
    - {module_hook: model, when: forward_pre, calls: before}
    - {with: $around, body: [*call]}
    - *output
  expect:
    - before: {grad: $caller}
    - forward: {grad: $inside}
    - after: {grad: $caller}
    - output: {value: 24, requires_grad: $caller}
    - end: {grad: true}

- id: module.backward-hooks.mode
  about: A backward hook has the mode of the pass, and may replace the input's gradient.
  clauses: [module.backward-hooks, backward.mode]
  matrix:
    plain: {graph: false}
    create-graph: {graph: true}
  program:
    - &plain {module_class: Scale, methods: [*init, *forward]}
    - &hook
      def: hook
      params: [module, of_inputs, of_outputs]
      body:
        - {item: of_inputs, as: slope}
        - {probe: hook, value: slope}
        - {mul: [slope, 5], as: scaled}
        - {tuple: [scaled], as: out}
        - return: out
    - *leaf
    - *make
    - &register {module_hook: model, when: backward, calls: hook}
    - *call
    - {backward: y, create_graph: $graph}
    - &gradient {probe: leaf, value: x}
  expect:
    - forward: {grad: true}
    - hook: {grad: $graph, value: 2}
    - leaf: {gradient: 10}
    - end: {grad: true}

- id: module.backward-hooks.pre-hook
  about: A backward pre-hook replaces the output's gradient before the module sees it.
  clauses: [module.backward-hooks]
  program:
    - *plain
    - def: hook
      params: [module, of_outputs]
      body:
        - {item: of_outputs, as: slope}
        - {probe: hook, value: slope}
        - {mul: [slope, 5], as: scaled}
        - {tuple: [scaled], as: out}
        - return: out
    - *leaf
    - *make
    - {module_hook: model, when: backward_pre, calls: hook}
    - *call
    - backward: y
    - *gradient
  expect:
    - forward: {grad: true}
    - hook: {grad: false, value: 1}
    - leaf: {gradient: 10}
    - end: {grad: true}

- id: module.backward-hooks.constant-input
  about: The hook runs even if only a parameter needs a gradient.
  clauses: [module.backward-hooks]
  program:
    - *plain
    - def: hook
      params: [module, of_inputs, of_outputs]
      body: [{item: of_inputs, as: slope}, {probe: hook, value: slope}]
    - {tensor: 3, as: x}
    - *make
    - *register
    - *call
    - backward: y
  expect:
    - forward: {grad: true}
    - hook: {value: null}
    - end: {grad: true}

- id: module.backward-hooks.under-no-grad
  about: A module that has a backward hook can be called under no_grad.
  link: https://github.com/pytorch/pytorch/issues/59901
  clauses: [module.backward-hooks]
  program: [*plain, *hook, *leaf, *make, *register, {with: no_grad(), body: [*call]}, *output]
  expect:
    - forward: {grad: false}
    - output: {value: 6, requires_grad: false}
    - end: {grad: true}

- id: module.forward-hooks.differentiated
  about: The gradient goes through what a module's own hooks put in the place of input and result.
  clauses: [module.forward-hooks]
  program:
    - module_class: Square
      methods: [{def: forward, params: [self, t], body: [{mul: [t, t], as: out}, return: out]}]
    - {def: before, params: [module, inputs], body: [{item: inputs, as: t}, {add: [t, 1], as: out}, return: out]}
    - {def: after, params: [module, inputs, output], body: [{mul: [output, 5], as: out}, return: out]}
    - {call: Square, as: model}
    - {module_hook: model, when: forward_pre, calls: before}
    - {module_hook: model, when: forward, calls: after}
    - {tensor: 3, requires_grad: true, as: x}
    - &own_call {call: model, args: [x], as: y}
    - {probe: output, value: y}
    - backward: y
    - &own_gradient {probe: leaf, value: x}
  expect:
    - output: {value: 80}
    - leaf: {gradient: 40}
    - end: {grad: true}

- id: module.backward-hooks.pre-hook-reaches-parameter
  about: A pre-hook's gradient reaches the parameter, whether or not the input requires grad.
  clauses: [module.backward-hooks]
  matrix:
    leaf: {learns: true, slope: 60}
    constant: {learns: false, slope: null}
  program:
    - module_class: Scale
      methods:
        - def: __init__
          params: [self]
          body:
            - {tensor: 5, factory: parameter, requires_grad: true, as: weight}
            - {set_attribute: self, name: weight, value: weight}
        - def: forward
          params: [self, t]
          body:
            - {attribute: self, name: weight, as: weight}
            - {mul: [t, t], as: square}
            - {mul: [square, weight], as: out}
            - return: out
    - def: early
      params: [module, of_outputs]
      body: [{item: of_outputs, as: g}, {mul: [g, 2], as: more}, {tuple: [more], as: out}, return: out]
    - {call: Scale, as: model}
    - {module_hook: model, when: backward_pre, calls: early}
    - {tensor: 3, requires_grad: $learns, as: x}
    - *own_call
    - backward: y
    - {attribute: model, name: weight, as: weight}
    - {probe: weight, value: weight}
    - *own_gradient
  expect:
    - weight: {gradient: 18}
    - leaf: {gradient: $slope}
    - end: {grad: true}
