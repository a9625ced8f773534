- id: tensor.view-flag.base-after-change
  about: A base that was changed through a view can still become a leaf.
  clauses: [tensor.view-flag]
  program:
    - &base {tensor: 2, as: x}
    - &view {view: x, as: v}
    - {add_in_place: v, value: 5}
    - &flag {set_requires_grad: x, to: true}
    - {mul: [x, x], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 14}
    - end: {grad: true}

- id: tensor.view-flag.earlier-view-is-protected
  about: Once its base requires grad, a view that was taken before refuses a change.
  clauses: [tensor.view-flag, tensor.view-in-place]
  program:
    - *base
    - *view
    - *flag
    - {probe: view, value: v}
    - {add_in_place: v, value: 5}
  expect:
    - view: {requires_grad: true}
    - end: {error: in_place_on_view}

- id: tensor.view-flag.leaf-after-change
  about: A view of a constant that has been changed still becomes a leaf, with no history.
  clauses: [tensor.view-flag]
  program:
    - *base
    - *view
    - {add_in_place: v, value: 5}
    - {set_requires_grad: v, to: true}
    - {probe: view, value: v}
  expect:
    - view: {requires_grad: true, grad_fn: false}
    - end: {grad: true}
