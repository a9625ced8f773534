- id: operator.setup-context.recorded
  about: The body and setup_context run with grad off, and the registered backward is used.
  clauses: [operator.body, operator.setup-context, operator.backward]
  program:
    - &body {def: body, params: [x], body: [probe: body, {mul: [x, x], as: out}, return: out]}
    - &setup
      def: setup
      params: [ctx, inputs, output]
      body: [{probe: setup, value: output}, {item: inputs, as: input}, {save: ctx, args: [input]}]
    - &backward
      def: back
      params: [ctx, g]
      body: [probe: backward, {saved: ctx, as: input}, {mul: [g, input], as: out}, return: out]
    - &operator {custom_op: body, as: square}
    - &register {register_autograd: square, calls: back, setup_context: setup}
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &call {call: square, args: [x], as: y}
    - &output {probe: output, value: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - body: {grad: false}
    - setup: {grad: false, value: 9}
    - output: {grad: true, value: 9, grad_fn: true}
    - backward: {grad: false}
    - leaf: {gradient: 3}
    - end: {grad: true}

- id: operator.setup-context.not-recorded
  about: A call that is not recorded has the caller's mode, and no setup_context.
  clauses: [operator.body]
  matrix:
    no-grad: {guard: no_grad(), leaf: true, inside: false}
    inference: {guard: inference_mode(), leaf: true, inside: false}
    constant: {guard: enable_grad(), leaf: false, inside: true}
  program:
    - *body
    - *setup
    - *backward
    - *operator
    - *register
    - {tensor: 3, requires_grad: $leaf, as: x}
    - {with: $guard, body: [*call]}
    - *output
  expect:
    - body: {grad: $inside}
    - output: {value: 9, requires_grad: false}
    - end: {grad: true}

- id: operator.body.never-recorded
  about: enable_grad in the body turns the flag on, and still nothing is recorded.
  clauses: [operator.body]
  program:
    - def: body
      decorators: [enable_grad()]
      params: [x]
      body: [{mul: [x, x], as: out}, {probe: body, value: out}, return: out]
    - *operator
    - *leaf
    - *call
  expect:
    - body: {grad: true, requires_grad: false}
    - end: {grad: true}

- id: operator.body.error
  about: After an error in the body, the caller has its mode and its operations are recorded.
  clauses: [operator.body]
  program:
    - {def: body, params: [x], body: [raise: ValueError]}
    - *operator
    - *leaf
    - {try: [*call], except: {ValueError: [{mul: [x, 2], as: y}, *output]}}
  expect:
    - output: {grad: true, grad_fn: true}
    - end: {grad: true}

- id: operator.backward.missing
  about: An operator with no backward can be called, and the pass fails loudly.
  clauses: [operator.backward]
  program: [*body, *operator, *leaf, *call, *output, backward: y]
  expect:
    - body: {grad: false}
    - output: {requires_grad: true}
    - end: {error: no_rule}

- id: operator.alias.input
  about: An operator may not hand back its input.
  clauses: [operator.alias]
  program:
    - {def: body, params: [x], body: [return: x]}
    - *operator
    - *leaf
    - *call
  expect:
    - end: {error: operator_alias}

- id: operator.alias.shared-memory
  about: An operator may not give another tensor on its input's memory, even in a call that is not recorded.
  clauses: [operator.alias]
  program:
    - {def: body, params: [x], body: [{detach: x, as: out}, return: out]}
    - {custom_op: body, as: same}
    - {tensor: 3, as: x}
    - {call: same, args: [x]}
  expect:
    - end: {error: operator_alias}
