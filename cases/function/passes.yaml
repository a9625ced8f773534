- id: function.backward.none-travels-down
  about: None from a backward stays no gradient through the operations below it, and never becomes zero.
  clauses: [function.backward, backward.needs-graph]
  program:
    - function: Block
      methods:
        - {def: forward, params: [ctx, t], body: [&triple {mul: [t, 3], as: out}, return: out]}
        - {def: backward, params: [ctx, g], body: [return: null]}
    - &leaf {tensor: 4, requires_grad: true, as: x}
    - &square {mul: [x, x], as: square}
    - {apply: Block, args: [square], as: y}
    - {backward: y, retain_graph: true}
    - &gradient {probe: leaf, value: x}
    - {grad: y, wrt: x}
  expect:
    - leaf: {gradient: null}
    - end: {error: unused_input}

- id: function.non-differentiable.only-output
  about: If its one output is marked, a function is a constant factor, and its backward never runs.
  clauses: [function.non-differentiable]
  program:
    - function: Measure
      methods:
        - def: forward
          params: [ctx, t]
          body: [*triple, {mark_non_differentiable: ctx, args: [out]}, return: out]
        - {def: backward, params: [ctx, g], body: [probe: skipped, return: null]}
    - *leaf
    - *square
    - {apply: Measure, args: [square], as: size}
    - {probe: marked, value: size}
    - {mul: [size, x], as: y}
    - backward: y
    - *gradient
  expect:
    - marked: {requires_grad: false}
    - leaf: {gradient: 48}
    - end: {grad: true}

- id: function.saved.output-each-pass
  about: A saved output leads back to its function in every pass, so a second derivative can be repeated.
  clauses: [function.saved, backward.create-graph]
  program:
    - function: Grow
      methods:
        - {def: forward, params: [ctx, t], body: [*triple, {save: ctx, args: [out]}, return: out]}
        - def: backward
          params: [ctx, g]
          body: [{saved: ctx, as: kept}, {mul: [kept, kept], as: rate}, {mul: [g, rate], as: back}, return: back]
    - *leaf
    - {apply: Grow, args: [x], as: y}
    - repeat: 2
      body:
        - {grad: y, wrt: x, create_graph: true, as: first}
        - {grad: first, wrt: x, retain_graph: true, as: second}
        - {probe: second, value: second}
    - backward: y
    - *gradient
  expect:
    - second: {value: 3456}
    - second: {value: 3456}
    - leaf: {gradient: 144}
    - end: {grad: true}

- id: function.saved.none-keeps-place
  about: None can be saved beside a tensor, and comes back in its place.
  clauses: [function.saved]
  program:
    - function: Triple
      methods:
        - {def: forward, params: [ctx, t], body: [{save: ctx, args: [null, t]}, *triple, return: out]}
        - def: backward
          params: [ctx, g]
          body:
            - {saved: ctx, as: nothing}
            - {probe: nothing, value: nothing}
            - {saved: ctx, index: 1, as: kept}
            - {mul: [g, kept], as: back}
            - return: back
    - *leaf
    - {apply: Triple, args: [x], as: y}
    - backward: y
    - *gradient
  expect:
    - nothing: {value: null}
    - leaf: {gradient: 4}
    - end: {grad: true}

- id: function.backward.graph-from-forward
  about: backward can differentiate a graph that forward recorded under enable_grad.
  clauses: [function.backward, function.forward]
  program:
    - {class: Box, methods: [{def: __init__, params: [self], body: []}]}
    - {call: Box, as: box}
    - function: Square
      methods:
        - def: forward
          params: [ctx, t]
          body:
            - {detach: t, as: own}
            - {set_requires_grad: own, to: true}
            - {with: enable_grad(), body: [{mul: [own, own], as: inner}]}
            - {set_attribute: box, name: own, value: own}
            - {set_attribute: box, name: inner, value: inner}
            - {detach: inner, as: out}
            - return: out
        - def: backward
          params: [ctx, g]
          body:
            - {attribute: box, name: inner, as: inner}
            - backward: inner
            - {attribute: box, name: own, as: own}
            - {gradient_of: own, as: slope}
            - {mul: [g, slope], as: back}
            - return: back
    - *leaf
    - {apply: Square, args: [x], as: y}
    - backward: y
    - *gradient
  expect:
    - leaf: {gradient: 8}
    - end: {grad: true}

- id: function.backward.error-in-inner-pass
  about: An error in a pass that a backward starts ends the outer pass too.
  clauses: [backward.restore]
  program:
    - function: Failing
      methods:
        - &forward {def: forward, params: [ctx, t], body: [*triple, return: out]}
        - {def: backward, decorators: [once_differentiable], params: [ctx, g], body: [raise: ValueError]}
    - {tensor: 5, requires_grad: true, as: w}
    - {apply: Failing, args: [w], as: side}
    - function: Outer
      methods:
        - *forward
        - {def: backward, params: [ctx, g], body: [backward: side, probe: skipped, return: g]}
    - *leaf
    - {apply: Outer, args: [x], as: y}
    - {try: [backward: y], except: {ValueError: [*gradient]}}
  expect:
    - leaf: {grad: true, gradient: null}
    - end: {grad: true}

- id: function.backward.inner-pass-keeps-mode
  about: After a pass of its own under enable_grad, a backward has the mode of create_graph again.
  clauses: [backward.restore, backward.mode]
  matrix:
    plain: {create: false}
    create-graph: {create: true}
  program:
    - {tensor: 5, requires_grad: true, as: w}
    - function: Outer
      methods:
        - *forward
        - def: backward
          params: [ctx, g]
          body:
            - {with: enable_grad(), body: [{mul: [w, w], as: side}, {grad: side, wrt: w}, probe: inside]}
            - probe: after
            - return: g
    - *leaf
    - {apply: Outer, args: [x], as: y}
    - {backward: y, create_graph: $create}
  expect:
    - inside: {grad: true}
    - after: {grad: $create}
    - end: {grad: true}

- id: function.backward.inner-passes-first
  about: Passes that a backward starts, one inside another, end before an older branch of the outer pass runs.
  clauses: [backward.youngest-first, function.backward]
  program:
    - function: Older
      methods:
        - *forward
        - {def: backward, params: [ctx, g], body: [probe: older, return: g]}
    - function: Nest
      methods:
        - {def: forward, params: [ctx, t, depth], body: [{remember: ctx, value: depth}, *triple, return: out]}
        - def: backward
          params: [ctx, g]
          body:
            - {recall: ctx, as: depth}
            - {probe: nest, value: depth}
            - if: depth
              then:
                - {compute: [depth, 1], by: "-", as: left}
                - {tensor: 1, requires_grad: true, as: own}
                - {with: enable_grad(), body: [{apply: Nest, args: [own, left], as: inner}]}
                - backward: inner
            - {tuple: [g, null], as: back}
            - return: back
    - *leaf
    - {apply: Older, args: [x], as: older}
    - {apply: Nest, args: [x, 2], as: younger}
    - {add: [older, younger], as: y}
    - backward: y
  expect:
    - nest: {grad: false, value: 2}
    - nest: {grad: false, value: 1}
    - nest: {grad: false, value: 0}
    - older: {grad: false}
    - end: {grad: true}

- id: function.saved.later-output-keeps-place
  about: A saved tensor that was another function's second output still leads to that place.
  clauses: [function.saved, function.backward]
  program:
    - function: Split
      methods:
        - def: forward
          params: [ctx, t]
          body: [{mul: [t, 2], as: a}, {mul: [t, 3], as: b}, {tuple: [a, b], as: both}, return: both]
        - def: backward
          params: [ctx, g, h]
          body: [{probe: earlier, value: g}, {probe: later, value: h}, return: h]
    - function: Keep
      methods:
        - {def: forward, params: [ctx, t], body: [{save: ctx, args: [t]}, {mul: [t, 2], as: out}, return: out]}
        - {def: backward, params: [ctx, g], body: [{saved: ctx, as: kept}, {mul: [kept, 7], as: back}, return: back]}
    - {tensor: 4, requires_grad: true, as: x}
    - {apply: Split, args: [x], as: both}
    - {item: both, index: 1, as: second}
    - {apply: Keep, args: [second], as: y}
    - {grad: y, wrt: second, create_graph: true, as: slope}
    - backward: slope
  expect:
    - earlier: {value: 0}
    - later: {value: 7}
    - end: {grad: true}
