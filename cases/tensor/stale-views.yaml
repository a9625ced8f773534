- id: tensor.stale-view.changed-under-no-grad
  about: A view that was taken and changed under no_grad has its new number, and is never recorded.
  link: https://github.com/pytorch/pytorch/issues/26546
  clauses: [tensor.stale-view]
  matrix:
    view: {changed: v}
    base: {changed: x}
  program:
    - {tensor: 3, requires_grad: true, as: x}
    - with: no_grad()
      body:
        - {view: x, as: v}
        - {add_in_place: $changed, value: 1}
        - {mul: [v, 2], as: y}
    - {probe: unrecorded, value: y}
    - {mul: [v, 2]}
  expect:
    - unrecorded: {value: 8, requires_grad: false}
    - end: {error: stale_view}

- id: tensor.view-flag.own-gradient
  about: A view of a constant can be made a leaf, and its base stays a constant.
  clauses: [tensor.view-flag]
  program:
    - {tensor: 3, as: x}
    - {view: x, as: v}
    - {set_requires_grad: v, to: true}
    - {mul: [v, v], as: y}
    - backward: y
    - {probe: view, value: v}
    - {probe: base, value: x}
  expect:
    - view: {grad_fn: false, gradient: 6}
    - base: {requires_grad: false}
    - end: {grad: true}

- id: tensor.requires-grad.detached-gradient
  about: A gradient that is detached can become a leaf of a new graph.
  clauses: [tensor.requires-grad]
  program:
    - {tensor: 3, requires_grad: true, as: x}
    - {mul: [x, x], as: y}
    - {grad: y, wrt: x, as: slope}
    - {detach: slope, as: leaf}
    - {set_requires_grad: leaf, to: true}
    - {mul: [leaf, leaf], as: z}
    - backward: z
    - {probe: leaf, value: leaf}
    - {probe: first, value: x}
  expect:
    - leaf: {gradient: 12}
    - first: {gradient: null}
    - end: {grad: true}
