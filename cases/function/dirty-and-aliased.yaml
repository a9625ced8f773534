- id: function.dirty.returned-twice
  about: A dirty input that is returned in two places is one tensor, whose gradient is counted once.
  clauses: [function.dirty, function.same-outputs]
  program:
    - function: Triple
      methods:
        - def: forward
          params: [ctx, t]
          body:
            - {mul_in_place: t, value: 3}
            - {mark_dirty: ctx, args: [t]}
            - {tuple: [t, t], as: both}
            - return: both
        - &sum {def: backward, params: [ctx, g, h], body: [{add: [g, h], as: out}, return: out]}
    - &leaf {tensor: 4, requires_grad: true, as: x}
    - &copy {add: [x, 0], as: y}
    - {apply: Triple, args: [y], as: both}
    - &first {item: both, as: first}
    - &second {item: both, index: 1, as: second}
    - {mul: [first, second], as: z}
    - backward: z
    - &gradient {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 24}
    - end: {grad: true}

- id: function.dirty.constant-input
  about: A dirty constant requires grad if another input does, and can then be changed again.
  clauses: [function.dirty, tensor.in-place]
  program:
    - function: Accumulate
      methods:
        - def: forward
          params: [ctx, total, t]
          body:
            - {add_in_place: total, value: t}
            - {mark_dirty: ctx, args: [total]}
            - {mul: [t, 2], as: twice}
            - {tuple: [total, twice], as: both}
            - return: both
        - def: backward
          params: [ctx, g, h]
          body: [probe: backward, {tuple: [null, g], as: back}, return: back]
    - *leaf
    - {tensor: 1, as: total}
    - {apply: Accumulate, args: [total, x]}
    - {probe: total, value: total}
    - {mul_in_place: total, value: 7}
    - backward: total
    - *gradient
  expect:
    - total: {value: 5, requires_grad: true, grad_fn: true}
    - backward: {grad: false}
    - leaf: {gradient: 7}
    - end: {grad: true}

- id: function.dirty.not-recorded
  about: A dirty input comes back as itself even if the call is not recorded.
  clauses: [function.dirty]
  program:
    - function: Triple
      methods:
        - def: forward
          params: [ctx, t]
          body: [{mul_in_place: t, value: 3}, {mark_dirty: ctx, args: [t]}, return: t]
    - {tensor: 4, as: x}
    - {apply: Triple, args: [x], as: y}
    - {set_requires_grad: y, to: true}
    - {probe: input, value: x}
  expect:
    - input: {value: 12, requires_grad: true, grad_fn: false}
    - end: {grad: true}

- id: function.materialize.no-gradient-from-above
  about: If the next function gives no gradient, backward still runs, with zero or None as its context asks.
  clauses: [function.materialize]
  matrix:
    zero: {materialize: true, given: 0}
    none: {materialize: false, given: null}
  program:
    - function: Watch
      methods:
        - def: forward
          params: [ctx, t]
          body: [{set_materialize_grads: ctx, to: $materialize}, return: t]
        - {def: backward, params: [ctx, g], body: [{probe: given, value: g}, return: g]}
    - function: Block
      methods:
        - {def: forward, params: [ctx, t], body: [{mul: [t, 2], as: out}, return: out]}
        - {def: backward, params: [ctx, g], body: [return: null]}
    - *leaf
    - {apply: Watch, args: [x], as: y}
    - {apply: Block, args: [y], as: z}
    - backward: z
  expect:
    - given: {value: $given}
    - end: {grad: true}

- id: function.output.hook-on-returned-input
  about: A hook on a returned input gets the gradient of that output, and not all of the input's.
  clauses: [function.output, backward.hook]
  program:
    - function: Both
      methods:
        - {def: forward, params: [ctx, t, u], body: [{tuple: [t, u], as: both}, return: both]}
        - {def: backward, params: [ctx, g, h], body: [{tuple: [g, null], as: back}, return: back]}
    - {def: watch, params: [g], body: [{probe: hook, value: g}]}
    - *leaf
    - {tensor: 5, as: constant}
    - {apply: Both, args: [x, constant], as: both}
    - *first
    - *second
    - {probe: constant, value: second}
    - {hook: first, calls: watch}
    - {mul: [first, second], as: product}
    - {add: [product, x], as: z}
    - backward: z
    - *gradient
  expect:
    - constant: {requires_grad: true}
    - hook: {value: 5}
    - leaf: {gradient: 6}
    - end: {grad: true}

- id: function.output.input-under-no-grad
  about: An input that is returned under no_grad keeps its flag, and the output has no grad_fn.
  clauses: [function.output]
  program:
    - function: Same
      methods:
        - {def: forward, params: [ctx, t], body: [return: t]}
        - &backward {def: backward, params: [ctx, g], body: [return: g]}
    - *leaf
    - {with: no_grad(), body: [{apply: Same, args: [x], as: y}]}
    - {probe: input, value: x}
    - &output {probe: output, value: y}
  expect:
    - input: {requires_grad: true}
    - output: {value: 4, grad_fn: false}
    - end: {grad: true}

- id: function.non-differentiable.beside-returned-input
  about: A returned input passes its gradient on, while a marked output beside it is a constant.
  clauses: [function.non-differentiable, function.output]
  program:
    - function: Measure
      methods:
        - def: forward
          params: [ctx, t]
          body:
            - {mul: [t, 2], as: size}
            - {mark_non_differentiable: ctx, args: [size]}
            - {tuple: [t, size], as: both}
            - return: both
        - *sum
    - *leaf
    - {apply: Measure, args: [x], as: both}
    - *first
    - *second
    - {probe: marked, value: second}
    - {mul: [first, second], as: z}
    - backward: z
    - *gradient
  expect:
    - marked: {requires_grad: false}
    - leaf: {gradient: 8}
    - end: {grad: true}

- id: function.output.view-refuses-change
  about: A view that forward returns cannot take a recorded change, whether or not the call was recorded.
  clauses: [tensor.view-in-place, function.output]
  matrix:
    recorded: {guard: enable_grad(), input: y}
    no-grad: {guard: no_grad(), input: y}
    constant: {guard: enable_grad(), input: constant}
  program:
    - function: Alias
      methods:
        - {def: forward, params: [ctx, t], body: [{view: t, as: out}, return: out]}
        - *backward
    - *leaf
    - *copy
    - {tensor: 5, as: constant}
    - {with: $guard, body: [{apply: Alias, args: [$input], as: alias}]}
    - {add_in_place: alias, value: x}
  expect:
    - end: {error: in_place_on_view}

- id: function.output.own-view-changed
  about: A view that forward makes of its own copy, and changes, is an output like any other.
  clauses: [function.output]
  program:
    - function: Shift
      methods:
        - def: forward
          params: [ctx, t]
          body: [{clone: t, as: own}, {view: own, as: out}, {add_in_place: out, value: 1}, return: out]
        - {def: backward, params: [ctx, g], body: [{mul: [g, 7], as: out}, return: out]}
    - {tensor: 2, requires_grad: true, as: x}
    - {apply: Shift, args: [x], as: y}
    - {probe: output, value: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - output: {value: 3, grad_fn: true}
    - leaf: {gradient: 7}
    - end: {grad: true}

- id: function.output.only-views-refuse-change
  about: Beside a second output, a copy takes a recorded change, and a view of the input or of a copy does not.
  clauses: [function.output, $clause]
  matrix:
    copy: {result: copy, after: [backward: {grad: false}], error: none, clause: tensor.in-place}
    view-of-input: {result: of_input, after: [], error: in_place_on_view, clause: tensor.view-in-place}
    view-of-copy: {result: of_copy, after: [], error: in_place_on_view, clause: tensor.view-in-place}
  program:
    - function: Pair
      methods:
        - def: forward
          params: [ctx, t]
          body:
            - {clone: t, as: copy}
            - {view: t, as: of_input}
            - {view: copy, as: of_copy}
            - {mul: [t, 5], as: other}
            - {tuple: [$result, other], as: both}
            - return: both
        - {def: backward, params: [ctx, g, h], body: [probe: backward, return: g]}
    - {tensor: 4, requires_grad: true, as: x}
    - {add: [x, 1], as: y}
    - {apply: Pair, args: [y], as: both}
    - {item: both, as: first}
    - {mul_in_place: first, value: 7}
    - backward: first
  expect:
    - $after
    - end: {grad: true, error: $error}
