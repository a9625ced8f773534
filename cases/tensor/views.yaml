- id: tensor.view.recorded
  about: A view made with grad on is recorded, and passes the gradient to its base.
  clauses: [tensor.view]
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - {view: x, as: v}
    - {probe: view, value: v}
    - {mul: [v, 2], as: y}
    - backward: y
    - {probe: base, value: x}
  expect:
    - view: {value: 3, requires_grad: true, grad_fn: true}
    - base: {gradient: 2}
    - end: {grad: true}

- id: tensor.view.shares-number
  about: A change to a view shows in its base, and the other way round.
  clauses: [tensor.view]
  program:
    - {tensor: 3, as: base}
    - {view: base, as: v}
    - {add_in_place: v, value: 1}
    - {probe: base, value: base}
    - {mul_in_place: base, value: 2}
    - {probe: view, value: v}
  expect:
    - base: {value: 4}
    - view: {value: 8, requires_grad: false}
    - end: {grad: true}

- id: tensor.view.shares-history
  about: A recorded change to a view or its base is in the gradient of the other.
  clauses: [tensor.view, tensor.in-place]
  matrix:
    through-view: {changed: v, other: base}
    through-base: {changed: base, other: v}
  program:
    - *leaf
    - {add: [x, 1], as: base}
    - {view: base, as: v}
    - {mul_in_place: $changed, value: 5}
    - backward: $other
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 5}
    - end: {grad: true}

- id: tensor.unrecorded-view.no-gradient
  about: A view made with grad off says that it requires grad, yet passes none to its base.
  clauses: [tensor.unrecorded-view]
  matrix: &unrecorded
    no-grad: {guard: no_grad()}
    inference: {guard: inference_mode()}
  program:
    - *leaf
    - with: $guard
      body: [{view: x, as: v}]
    - {probe: view, value: v}
    - {mul: [v, x], as: y}
    - backward: y
    - {probe: base, value: x}
  expect:
    - view: {requires_grad: true, grad_fn: false}
    - base: {gradient: 3}
    - end: {grad: true}

- id: tensor.view-in-place.of-leaf
  about: A view does not open a way to change a leaf with grad on; with grad off it does.
  clauses: [tensor.view-in-place]
  program:
    - *leaf
    - {view: x, as: v}
    - try: [{add_in_place: v, value: 1}]
      as: error
      except: {Exception: [{probe: refused, value: error}]}
    - with: no_grad()
      body: [{add_in_place: v, value: 2}]
    - {probe: base, value: x}
  expect:
    - refused: {value: {text: in_place_on_view}}
    - base: {value: 5}
    - end: {grad: true}

- id: tensor.view-in-place.made-with-grad-off
  about: A view that was not recorded cannot take a change that would be.
  clauses: [tensor.view-in-place]
  matrix: *unrecorded
  program:
    - *leaf
    - {mul: [x, 2], as: base}
    - with: $guard
      body: [{view: base, as: v}]
    - {add_in_place: v, value: 1}
  expect:
    - end: {grad: true, error: in_place_on_view}

- id: tensor.view-in-place.of-constant
  about: A view of a constant that was taken with grad off takes a change that is not recorded.
  clauses: [tensor.view-in-place, tensor.view]
  matrix:
    no-grad: {guard: no_grad()}
    inference: {guard: inference_mode()}
  program:
    - {tensor: 3, as: base}
    - {with: $guard, body: [{view: base, as: v}]}
    - {add_in_place: v, value: 4}
    - {probe: view, value: v}
    - {probe: base, value: base}
  expect:
    - view: {value: 7, requires_grad: false, grad_fn: false}
    - base: {value: 7}
    - end: {grad: true}
