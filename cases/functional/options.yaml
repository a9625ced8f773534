- id: functional.strict.guarded-function
  about: A function under no_grad is an error with strict, where it would silently give zero.
  clauses: [functional.strict]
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
      body: [{mul: [t, t], as: square}, {mul: [square, t], as: out}, return: out]
    - {def: guarded, params: [t], body: [{with: no_grad(), body: [{call: cube, args: [t], as: out}]}, return: out]}
    - &point {tensor: 3, as: x}
    - {functional: $kind, of: cube, at: x, strict: true, as: slope}
    - &result {probe: result, value: slope}
    - {functional: $kind, of: guarded, at: x, strict: true}
  expect:
    - result: {value: $slope}
    - end: {error: independent}

- id: functional.strict.other-leaf
  about: It is not enough that the result requires grad, if it comes from another leaf.
  clauses: [functional.strict]
  matrix: *every
  program:
    - {tensor: 5, requires_grad: true, as: weight}
    - {def: other, params: [t], body: [{mul: [weight, weight], as: out}, return: out]}
    - *point
    - {functional: $kind, of: other, at: x, strict: true}
  expect:
    - end: {error: independent}

- id: functional.strict.linear
  about: A constant derivative is an error where it is wanted with a graph, or differentiated again.
  clauses: [functional.strict]
  matrix:
    vjp: {kind: vjp, graph: true}
    jacobian: {kind: jacobian, graph: true}
    hessian: {kind: hessian, graph: false}
    vhp: {kind: vhp, graph: false}
  program:
    - {def: linear, params: [t], body: [{mul: [t, 7], as: out}, return: out]}
    - *point
    - {functional: $kind, of: linear, at: x, create_graph: $graph, strict: true}
  expect:
    - end: {error: independent}

- id: functional.vectorize.under-no-grad
  about: One pass over a batch gives the same derivatives under no_grad, and cannot be strict.
  clauses: [functional.vectorize, functional.mode]
  matrix:
    jacobian: {kind: jacobian, slope: 27}
    hessian: {kind: hessian, slope: 18}
  program:
    - *cube
    - {def: constant, params: [t], body: [{detach: t, as: out}, return: out]}
    - *point
    - {with: no_grad(), body: [{functional: $kind, of: cube, at: x, vectorize: true, as: slope}]}
    - *result
    - {functional: $kind, of: constant, at: x, vectorize: true, as: slope}
    - *result
    - {functional: $kind, of: cube, at: x, vectorize: true, strict: true}
  expect:
    - result: {value: $slope, requires_grad: false}
    - result: {value: 0}
    - end: {error: RuntimeError}

- id: functional.wants-tensors.plain-values
  about: A number as the point or as the result is a TypeError, and the caller keeps its mode.
  clauses: [functional.wants-tensors]
  matrix: *every
  program:
    - {def: plain, params: [t], body: [probe: called, return: 7]}
    - *point
    - with: no_grad()
      body:
        - {try: [{functional: $kind, of: plain, at: 3}], except: {TypeError: [probe: point]}}
        - {try: [{functional: $kind, of: plain, at: x}], except: {TypeError: [probe: result]}}
  expect:
    - point: {grad: false}
    - called: {grad: true}
    - result: {grad: false}
