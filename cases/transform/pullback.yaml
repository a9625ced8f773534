- id: transform.pullback.value-and-two-calls
  about: The value is the function's, and the pullback serves any gradient, more than once.
  clauses: [transform.pullback]
  program:
    - &cube
      def: cube
      params: [x]
      body:
        - {mul: [x, x], as: square}
        - {mul: [square, x], as: y}
        - return: y
    - &point {tensor: 2, requires_grad: true, as: x}
    - &five {tensor: 5, as: v}
    - &record {pullback: cube, at: x, as: pair}
    - &value {item: pair, as: y}
    - &function {item: pair, index: 1, as: pull}
    - {probe: value, value: y}
    - &call {call: pull, args: [v], as: gradients}
    - &first {item: gradients, as: slope}
    - {probe: first, value: slope}
    - {call: pull, args: [slope], as: gradients}
    - *first
    - {probe: second, value: slope}
  expect:
    - value: {value: 8, requires_grad: true}
    - first: {value: 60, requires_grad: true}
    - second: {value: 720}
    - end: {grad: true}

- id: transform.pullback.two-modes
  about: The mode at vjp decides for the value, and both modes for the gradient.
  clauses: [transform.pullback]
  matrix:
    both-off: {at_vjp: no_grad(), at_call: no_grad(), recorded: false}
    call-off: {at_vjp: enable_grad(), at_call: no_grad(), recorded: true}
    call-in-inference: {at_vjp: enable_grad(), at_call: inference_mode(), recorded: true}
  program:
    - *cube
    - *point
    - *five
    - {with: $at_vjp, body: [*record]}
    - *value
    - *function
    - {with: $at_call, body: [*call]}
    - *first
    - {probe: value, value: y}
    - {probe: slope, value: slope}
  expect:
    - value: {value: 8, requires_grad: $recorded}
    - slope: {value: 60, requires_grad: false}
    - end: {grad: true}

- id: transform.pullback.only-vjp-under-no-grad
  about: The square was computed under no_grad, so of 3·x·x·v only the factors x themselves count.
  clauses: [transform.pullback, transform.outer-guard]
  program:
    - *cube
    - *point
    - *five
    - {with: no_grad(), body: [*record]}
    - *function
    - *call
    - *first
    - {grad: slope, wrt: x, as: second}
    - {probe: second, value: second}
  expect:
    - second: {value: 40}
    - end: {grad: true}

- id: transform.pullback.guard-inside-function
  about: A term computed under no_grad is in the value, and in neither derivative.
  clauses: [transform.pullback, transform.inner-guard]
  program:
    - def: cube
      params: [x]
      body:
        - {with: no_grad(), body: [{mul: [x, x], as: constant}]}
        - {mul: [x, 3], as: term}
        - {add: [term, constant], as: y}
        - return: y
    - *point
    - *five
    - *record
    - *value
    - *function
    - *call
    - *first
    - {grad: y, wrt: x, as: outside}
    - {probe: value, value: y}
    - {probe: pulled, value: slope}
    - {probe: outside, value: outside}
  expect:
    - value: {value: 10}
    - pulled: {value: 15}
    - outside: {value: 3}
    - end: {grad: true}

- id: transform.pullback.inside-later-transform
  about: A pullback is linear in its gradient, under a transform that starts after vjp has ended.
  clauses: [transform.pullback, transform.derivative]
  matrix:
    grad: {outer: grad}
    vjp: {outer: vjp}
  program:
    - *cube
    - *point
    - *five
    - *record
    - *function
    - {def: pulled, params: [v], body: [*call, *first, return: slope]}
    - {transform: $outer, of: pulled, at: v, as: factor}
    - {probe: factor, value: factor}
  expect:
    - factor: {value: 12}
    - end: {grad: true}

- id: transform.pullback.of-a-derivative
  about: A pullback of a derivative gives the second one, and a transform around both the third.
  clauses: [transform.pullback, transform.nesting]
  program:
    - *cube
    - *point
    - *five
    - {def: slope_of, params: [x], body: [{transform: grad, of: cube, at: x, as: y}, return: y]}
    - def: curvature
      params: [x]
      body:
        - {pullback: slope_of, at: x, as: pair}
        - *function
        - *call
        - *first
        - return: slope
    - {call: curvature, args: [x], as: second}
    - {transform: grad, of: curvature, at: x, as: third}
    - {probe: second, value: second}
    - {probe: third, value: third}
  expect:
    - second: {value: 60}
    - third: {value: 30}
    - end: {grad: true}

- id: transform.inference.around-and-inside
  about: A block inside a transform is a constant to it, though its caller is in inference mode too.
  clauses: [transform.inference, transform.inner-guard]
  program:
    - def: f
      params: [x]
      body:
        - {with: inference_mode(), body: [{mul: [x, x], as: constant}]}
        - {add: [x, constant], as: y}
        - return: y
    - {tensor: 2, as: x}
    - {with: inference_mode(), body: [{transform: grad, of: f, at: x, as: slope}]}
    - {probe: slope, value: slope}
  expect:
    - slope: {value: 1}
    - end: {grad: true}

- id: transform.pullback.gradient-from-argument
  about: A transform around vjp follows its argument into both the point and the gradient.
  clauses: [transform.pullback, transform.nesting]
  program:
    - &own_cube
      def: cube
      params: [t]
      body: [{mul: [t, t], as: square}, {mul: [square, t], as: out}, return: out]
    - def: pulled
      params: [u]
      body:
        - {pullback: cube, at: u, as: pair}
        - &own_function {item: pair, index: 1, as: pull}
        - &pull {call: pull, args: [u], as: gradients}
        - &own_first {item: gradients, as: out}
        - return: out
    - &constant {tensor: 3, as: x}
    - {transform: grad, of: pulled, at: x, as: slope}
    - &result {probe: result, value: slope}
  expect:
    - result: {value: 81}
    - end: {grad: true}

- id: transform.pullback.of-a-derivative-later
  about: The pullback of a derivative serves a grad or a vmap that starts after vjp has ended.
  clauses: [transform.pullback, transform.nesting]
  matrix:
    grad: {kind: grad, value: 18}
    vmap: {kind: vmap, value: 90}
  program:
    - *own_cube
    - {def: slope_of, params: [u], body: [{transform: grad, of: cube, at: u, as: out}, return: out]}
    - *constant
    - {pullback: slope_of, at: x, as: pair}
    - *own_function
    - {def: pulled, params: [u], body: [*pull, *own_first, return: out]}
    - {tensor: 5, as: v}
    - {transform: $kind, of: pulled, at: v, as: slope}
    - *result
  expect:
    - result: {value: $value}
    - end: {grad: true}
