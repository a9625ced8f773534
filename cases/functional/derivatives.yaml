- id: functional.mode.under-no-grad
  about: Under no_grad the function still runs with grad on, and the derivative is right.
  clauses: [functional.mode, functional.derivative]
  matrix: &every
    vjp: {kind: vjp, slope: 27}
    jvp: {kind: jvp, slope: 27}
    jacobian: {kind: jacobian, slope: 27}
    hessian: {kind: hessian, slope: 18}
    vhp: {kind: vhp, slope: 18}
    hvp: {kind: hvp, slope: 18}
  program:
    - &cube
      def: cube
      params: [t]
      body: [{probe: inside, value: t}, {mul: [t, t], as: twice}, {mul: [twice, t], as: out}, return: out]
    - &constant {tensor: 3, as: x}
    - with: no_grad()
      body: [{functional: $kind, of: cube, at: x, as: slope}, &result {probe: result, value: slope}]
  expect:
    - inside: {grad: true, requires_grad: true}
    - result: {grad: false, value: $slope, requires_grad: false}
    - end: {grad: true}

- id: functional.mode.error
  about: An error in the function leaves the caller's mode as it was.
  clauses: [functional.mode]
  program:
    - {def: broken, params: [t], body: [raise: ValueError]}
    - *constant
    - with: no_grad()
      body:
        - try: [{functional: jacobian, of: broken, at: x}]
          except: {ValueError: [probe: caught]}
  expect:
    - caught: {grad: false}
    - end: {grad: true}

- id: functional.derivative.inner-guard
  about: Even jvp takes a term made under no_grad for a constant, unlike the one of torch.func.
  clauses: [functional.derivative]
  matrix:
    vjp: {kind: vjp}
    jvp: {kind: jvp}
  program:
    - def: shifted
      params: [t]
      body:
        - {with: no_grad(), body: [{mul: [t, 3], as: shift}]}
        - {add: [t, shift], as: out}
        - return: out
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - {functional: $kind, of: shifted, at: x, as: slope}
    - *result
    - {probe: leaf, value: x}
  expect:
    - result: {value: 1, requires_grad: false}
    - leaf: {gradient: null}
    - end: {grad: true}

- id: functional.create-graph.differentiable
  about: With create_graph the derivative has a derivative of its own.
  clauses: [functional.create-graph]
  matrix:
    vjp: {kind: vjp, next: 18}
    jvp: {kind: jvp, next: 18}
    jacobian: {kind: jacobian, next: 18}
    hessian: {kind: hessian, next: 6}
    vhp: {kind: vhp, next: 6}
    hvp: {kind: hvp, next: 6}
  program:
    - *cube
    - *leaf
    - {functional: $kind, of: cube, at: x, create_graph: true, as: slope}
    - {grad: slope, wrt: x, as: next}
    - {probe: next, value: next}
  expect:
    - inside: {grad: true}
    - next: {value: $next}
    - end: {grad: true}

- id: functional.create-graph.under-no-grad
  about: create_graph records the derivative even for a caller that has grad off.
  clauses: [functional.create-graph]
  matrix: *every
  program:
    - *cube
    - *leaf
    - {with: no_grad(), body: [{functional: $kind, of: cube, at: x, create_graph: true, as: slope}]}
    - *result
  expect:
    - inside: {grad: true}
    - result: {value: $slope, requires_grad: true}
    - end: {grad: true}

- id: functional.in-inference.zero
  about: In inference mode the derivative is zero, and nothing says so.
  clauses: [functional.in-inference]
  program:
    - *cube
    - *constant
    - {with: inference_mode(), body: [{functional: vjp, of: cube, at: x, as: slope}]}
    - *result
  expect:
    - inside: {grad: true, inference: true}
    - result: {value: 0}
    - end: {grad: true}

- id: functional.derivative.constant
  about: A result that is cut off from the argument has the derivative zero, whether or not it requires grad.
  clauses: [functional.derivative]
  program:
    - {tensor: 5, requires_grad: true, as: weight}
    - {def: cut, params: [t], body: [{detach: t, as: out}, return: out]}
    - {def: other, params: [t], body: [{mul: [weight, weight], as: out}, return: out]}
    - {tensor: 4, requires_grad: true, as: x}
    - {functional: vjp, of: cut, at: x, as: slope}
    - {probe: vjp, value: slope}
    - {functional: jvp, of: other, at: x, as: slope}
    - {probe: jvp, value: slope}
    - {functional: jacobian, of: other, at: x, as: slope}
    - {probe: jacobian, value: slope}
    - {functional: hessian, of: cut, at: x, as: slope}
    - {probe: hessian, value: slope}
    - {functional: vhp, of: other, at: x, as: slope}
    - {probe: vhp, value: slope}
    - {functional: hvp, of: cut, at: x, as: slope}
    - {probe: hvp, value: slope}
  expect:
    - vjp: {value: 0}
    - jvp: {value: 0}
    - jacobian: {value: 0}
    - hessian: {value: 0}
    - vhp: {value: 0}
    - hvp: {value: 0}
    - end: {grad: true}

- id: functional.derivative.no-history
  about: With grad on and no create_graph, a derivative at a leaf has no history.
  clauses: [functional.derivative]
  matrix: &higher
    jacobian: {kind: jacobian, slope: 27}
    hessian: {kind: hessian, slope: 18}
    vhp: {kind: vhp, slope: 18}
    hvp: {kind: hvp, slope: 18}
  program:
    - &plain_cube
      def: cube
      params: [t]
      body: [{mul: [t, t], as: square}, {mul: [square, t], as: out}, return: out]
    - *leaf
    - {functional: $kind, of: cube, at: x, as: slope}
    - *result
  expect:
    - result: {value: $slope, requires_grad: false, grad_fn: false}
    - end: {grad: true}

- id: functional.create-graph.at-a-constant
  about: create_graph gives the derivative a history under no_grad, even at a constant.
  clauses: [functional.create-graph, functional.mode]
  matrix: *higher
  program:
    - *plain_cube
    - {tensor: 3, as: x}
    - {with: no_grad(), body: [{functional: $kind, of: cube, at: x, create_graph: true, as: slope}]}
    - *result
  expect:
    - result: {value: $slope, grad_fn: true}
    - end: {grad: true}

- id: functional.derivative.linear
  about: A linear function is no error, with create_graph or for a second derivative.
  clauses: [functional.derivative]
  matrix:
    vjp: {kind: vjp, graph: true, slope: 7}
    jvp: {kind: jvp, graph: true, slope: 7}
    jacobian: {kind: jacobian, graph: true, slope: 7}
    hessian: {kind: hessian, graph: false, slope: 0}
    vhp: {kind: vhp, graph: false, slope: 0}
    hvp: {kind: hvp, graph: false, slope: 0}
  program:
    - {def: linear, params: [t], body: [{mul: [t, 7], as: out}, return: out]}
    - *leaf
    - {functional: $kind, of: linear, at: x, create_graph: $graph, as: slope}
    - *result
  expect:
    - result: {value: $slope}
    - end: {grad: true}
