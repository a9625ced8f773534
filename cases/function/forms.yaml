- id: function.vjp.as-backward
  about: A vjp runs like a backward, with grad off.
  clauses: [function.vjp]
  program:
    - function: Op
      methods:
        - &double {def: forward, params: [ctx, t], body: [{mul: [t, 2], as: out}, return: out]}
        - &vjp {def: vjp, params: [ctx, g], body: [probe: vjp, {mul: [g, 7], as: out}, return: out]}
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &apply {apply: Op, args: [x], as: y}
    - backward: y
    - &gradient {probe: leaf, value: x}
  expect:
    - vjp: {grad: false}
    - leaf: {gradient: 7}

- id: function.vjp.beside-backward
  about: With both names the call works, and the pass refuses to choose.
  clauses: [function.vjp]
  program:
    - {function: Op, methods: [*double, *vjp, {def: backward, params: [ctx, g], body: [return: g]}]}
    - *leaf
    - *apply
    - probe: applied
    - backward: y
  expect:
    - applied: {grad: true}
    - end: {error: no_rule}

- id: function.clears-saved.second-pass
  about: The first pass takes the saved tensor away, though the graph is retained.
  clauses: [function.clears-saved]
  program:
    - function: Op
      clear_saved_tensors_on_access: true
      methods:
        - {def: forward, params: [ctx, t], body: [{save: ctx, args: [t]}, {mul: [t, 2], as: out}, return: out]}
        - {def: backward, params: [ctx, g], body: [{saved: ctx, as: kept}, {mul: [g, kept], as: out}, return: out]}
    - *leaf
    - *apply
    - {backward: y, retain_graph: true}
    - *gradient
    - backward: y
  expect:
    - leaf: {gradient: 3}
    - end: {error: saved_twice}

- id: function.gradient-shape.scalar-for-matrix
  about: A scalar is no gradient for a matrix.
  clauses: [function.gradient-shape]
  program:
    - function: Op
      methods: [*double, {def: backward, params: [ctx, g], body: [{tensor: 1, as: out}, return: out]}]
    - {matrix: 3, requires_grad: true, as: x}
    - *apply
    - backward: y
  expect:
    - end: {error: wrong_gradients}

- id: backward.mode.seventy-passes-deep
  about: A pass that is nested too deep for one thread still starts each backward with grad off.
  clauses: [backward.mode, backward.restore]
  program:
    - function: Op
      methods:
        - def: forward
          params: [ctx, t, depth]
          body: [{remember: ctx, value: depth}, {mul: [t, 2], as: out}, return: out]
        - def: backward
          params: [ctx, g]
          body:
            - {recall: ctx, as: depth}
            - {compute: [depth, 1], by: "-", as: left}
            - if: left
              then:
                - {tensor: 1, requires_grad: true, as: own}
                - {with: enable_grad(), body: [{apply: Op, args: [own, left], as: inner}]}
                - backward: inner
              else: [probe: deepest]
            - {tuple: [g, null], as: both}
            - return: both
    - *leaf
    - {apply: Op, args: [x, 70], as: y}
    - backward: y
  expect:
    - deepest: {grad: false}
