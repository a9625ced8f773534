# Operations that give several views. Their one node cannot stand for a change to one of them.

- id: tensor.parts.recorded
  about: A part is recorded, and passes its gradient to the base.
  clauses: [tensor.parts]
  matrix: &operations
    unbind: {way: unbind}
    split: {way: split}
    chunk: {way: chunk}
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &base {mul: [x, 2], as: base}
    - {part: base, way: $way, as: part}
    - {probe: part, value: part}
    - backward: part
    - {probe: leaf, value: x}
  expect:
    - part: {value: 6, requires_grad: true, grad_fn: true}
    - leaf: {gradient: 2}
    - end: {grad: true}

- id: tensor.parts.refuses-change
  about: A part refuses a recorded change, which a plain view of the same base would take.
  clauses: [tensor.parts]
  matrix: *operations
  program:
    - *leaf
    - *base
    - {part: base, way: $way, as: part}
    - {mul_in_place: part, value: 2}
  expect:
    - end: {error: in_place_on_view}

- id: tensor.parts.through-views
  about: A view before the operation or after it does not lift the refusal.
  clauses: [tensor.parts]
  matrix:
    view-of-part: {first: {part: base, way: unbind, as: between}, second: {view: between, as: last}}
    part-of-view: {first: {view: base, as: between}, second: {part: between, way: unbind, as: last}}
  program:
    - *leaf
    - *base
    - $first
    - $second
    - {add_in_place: last, value: 1}
  expect:
    - end: {error: in_place_on_view}

- id: tensor.parts.changed-under-no-grad
  about: Under no_grad a part takes a change, and can then no longer be recorded.
  clauses: [tensor.parts, tensor.stale-view]
  program:
    - *leaf
    - *base
    - {part: base, way: unbind, as: part}
    - {with: no_grad(), body: [{mul_in_place: part, value: 2}]}
    - {probe: base, value: base}
    - {mul: [part, 2], as: y}
  expect:
    - base: {value: 12}
    - end: {error: stale_view}

- id: tensor.parts.only-recorded-changes
  about: In whichever mode a part was taken, it refuses a change only if that would be recorded.
  clauses: [tensor.parts, tensor.view-in-place]
  matrix:
    - grad-on: {guard: enable_grad()}
      grad-off: {guard: no_grad()}
    - constants: {requires: false, term: 1, error: none}
      base-requires-grad: {requires: true, term: 1, error: in_place_on_view}
      term-requires-grad: {requires: false, term: w, error: in_place_on_view}
  program:
    - {tensor: 3, requires_grad: $requires, as: x}
    - {tensor: 5, requires_grad: true, as: w}
    - {mul: [x, 2], as: base}
    - {with: $guard, body: [{part: base, way: unbind, as: part}]}
    - {add_in_place: part, value: $term}
  expect:
    - end: {grad: true, error: $error}
