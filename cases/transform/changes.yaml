- id: transform.in-place.own-tensor
  about: Each transform follows a change to a tensor that the function has made.
  clauses: [transform.in-place]
  matrix:
    grad: {kind: grad, value: 7}
    jacrev: {kind: jacrev, value: 7}
    jvp: {kind: jvp, value: 7}
    jacfwd: {kind: jacfwd, value: 7}
    vmap: {kind: vmap, value: 12}
  program:
    - def: f
      params: [t]
      body: [&copy {clone: t, as: out}, {mul_in_place: out, value: t}, {add_in_place: out, value: t}, return: out]
    - &point {tensor: 3, as: x}
    - &transform {transform: $kind, of: f, at: x, as: y}
    - &result {probe: result, value: y}
  expect:
    - result: {value: $value}

- id: transform.in-place.through-view
  about: A change to a view shows in the derivative of its base, and the other way round.
  clauses: [transform.in-place]
  matrix:
    - {reverse: {kind: grad}, forward: {kind: jvp}}
    - {view: {changed: alias, given: out}, base: {changed: out, given: alias}}
  program:
    - &through_view
      def: f
      params: [t]
      body: [*copy, {view: out, as: alias}, {mul_in_place: $changed, value: t}, return: $given]
    - *point
    - *transform
    - *result
  expect:
    - result: {value: 6}

- id: transform.in-place.under-no-grad
  about: Reverse mode does not see a change under no_grad, and forward mode does.
  clauses: [transform.in-place, $clause]
  matrix:
    reverse: {kind: grad, value: 1, clause: transform.inner-guard}
    forward: {kind: jvp, value: 5, clause: transform.forward-mode}
  program:
    - {def: f, params: [t], body: [*copy, {with: no_grad(), body: [{mul_in_place: out, value: 5}]}, return: out]}
    - *point
    - *transform
    - *result
  expect:
    - result: {value: $value}

- id: transform.in-place.of-constant
  about: A constant that the function has made gets a derivative from what is added to it.
  clauses: [transform.in-place]
  matrix:
    reverse: {kind: grad}
    forward: {kind: jvp}
  program:
    - def: f
      params: [t]
      body: [{tensor: 5, as: out}, {mul: [t, t], as: square}, {add_in_place: out, value: square}, return: out]
    - *point
    - *transform
    - *result
  expect:
    - result: {value: 6}

- id: transform.in-place.for-each-sample
  about: Under vmap, a derivative follows a change to a view or to its base.
  clauses: [transform.in-place, transform.vmap]
  matrix:
    grad: {kind: grad, changed: alias, given: out}
    jvp-of-view: {kind: jvp, changed: alias, given: out}
    jvp-of-base: {kind: jvp, changed: out, given: alias}
  program:
    - *through_view
    - {def: slope, params: [x], body: [*transform, return: y]}
    - *point
    - {transform: vmap, of: slope, at: x, as: y}
    - *result
  expect:
    - result: {value: 6}

- id: transform.in-place.recorded-outside
  about: The graph outside a transform follows the change too.
  clauses: [transform.in-place, transform.derivative]
  program:
    - def: f
      params: [t]
      body: [{mul: [t, t], as: out}, {mul_in_place: out, value: t}, return: out]
    - {tensor: 3, requires_grad: true, as: x}
    - {transform: grad, of: f, at: x, as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 18}
