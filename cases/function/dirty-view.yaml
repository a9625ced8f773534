- id: function.dirty-view.base-gets-history
  about: The gradient of the base, as of the view, goes through the function's own backward.
  clauses: [function.dirty-view]
  matrix:
    base: {root: base}
    view: {root: result}
  program:
    - &function
      function: Scale
      methods:
        - def: forward
          params: [ctx, x, w]
          body:
            - &change {mul_in_place: x, value: 2}
            - &mark {mark_dirty: ctx, args: [x]}
            - return: x
        - def: backward
          params: [ctx, grad]
          body:
            - {mul: [grad, 5], as: of_x}
            - {tuple: [of_x, null], as: gradients}
            - return: gradients
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &other {tensor: 1, requires_grad: true, as: w}
    - &base {add: [x, 1], as: base}
    - &view {view: base, as: v}
    - &apply {apply: Scale, args: [v, w], as: result}
    - backward: $root
    - {probe: base, value: base}
    - {probe: leaf, value: x}
    - {probe: other, value: w}
  expect:
    - base: {value: 8, grad_fn: true}
    - leaf: {gradient: 5}
    - other: {gradient: null}
    - end: {grad: true}

- id: function.dirty-view.of-leaf
  about: A dirty view of a leaf that requires grad is refused, like any change through it.
  clauses: [function.dirty-view, tensor.view-in-place]
  program:
    - *function
    - *leaf
    - *other
    - {view: x, as: v}
    - *apply
  expect:
    - end: {grad: true, error: in_place_on_view}

- id: function.dirty-view.made-with-grad-off
  about: A view that was taken with grad off cannot get a history by being marked dirty.
  clauses: [function.dirty-view, tensor.view-in-place]
  program:
    - *function
    - *other
    - {tensor: 4, as: base}
    - {with: no_grad(), body: [*view]}
    - *apply
  expect:
    - end: {grad: true, error: in_place_on_view}

- id: function.dirty-view.not-recorded
  about: Under no_grad the view changes its base, whose history stays as it was.
  clauses: [function.dirty-view]
  program:
    - *function
    - *leaf
    - *other
    - *base
    - *view
    - {with: no_grad(), body: [*apply]}
    - backward: base
    - {probe: base, value: base}
    - {probe: leaf, value: x}
  expect:
    - base: {value: 8}
    - leaf: {gradient: 1}
    - end: {grad: true}

- id: function.dirty-view.refusals
  about: A dirty view must be an input, and the only output.
  clauses: [function.dirty-view]
  matrix:
    no-input: {marked: own, result: own}
    two-outputs: {marked: x, result: both}
  program:
    - function: Scale
      methods:
        - def: forward
          params: [ctx, x, w]
          body:
            - {clone: x, as: copy}
            - {view: copy, as: own}
            - {tuple: [x, copy], as: both}
            - {mark_dirty: ctx, args: [$marked]}
            - return: $result
    - *leaf
    - *other
    - *base
    - *view
    - *apply
  expect:
    - end: {grad: true, error: dirty_view}

- id: function.dirty-view.freed
  about: One pass frees the change, though the function has saved nothing.
  clauses: [function.dirty-view]
  program:
    - *function
    - *leaf
    - *other
    - *base
    - *view
    - *apply
    - backward: base
    - probe: once
    - backward: base
  expect:
    - once: {grad: true}
    - end: {error: differentiate_twice}

- id: function.saved.kept-context
  about: A context that is kept has its tensors until a pass frees them.
  clauses: [function.saved, backward.frees]
  program:
    - {class: Box, methods: [{def: __init__, params: [self], body: []}]}
    - {call: Box, as: box}
    - function: Square
      methods:
        - def: forward
          params: [ctx, x]
          body:
            - {save: ctx, args: [x]}
            - {set_attribute: box, name: context, value: ctx}
            - {mul: [x, x], as: y}
            - return: y
        - {def: backward, params: [ctx, grad], body: [return: grad]}
    - *leaf
    - {apply: Square, args: [x], as: y}
    - {attribute: box, name: context, as: ctx}
    - {backward: y, retain_graph: true}
    - &read {saved: ctx, as: kept}
    - {probe: kept, value: kept}
    - backward: y
    - *read
  expect:
    - kept: {value: 3, requires_grad: true}
    - end: {error: differentiate_twice}

- id: function.dirty-view.of-part
  about: One of an operation's several views cannot get a history by being marked dirty.
  clauses: [function.dirty-view, tensor.parts]
  program:
    - function: Scale
      methods:
        - def: forward
          params: [ctx, t]
          body: [{mul_in_place: t, value: 2}, {mark_dirty: ctx, args: [t]}, return: t]
    - {tensor: 3, requires_grad: true, as: x}
    - {add: [x, 1], as: base}
    - {part: base, way: split, as: part}
    - {apply: Scale, args: [part]}
  expect:
    - end: {grad: true, error: in_place_on_view}
