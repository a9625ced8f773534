- id: tensor.stale-view.made-in-inference
  about: A view from inference mode is never recorded once a recorded change has reached its base.
  clauses: [tensor.stale-view]
  program:
    - &leaf {tensor: 4, requires_grad: true, as: x}
    - &base {mul: [x, 2], as: base}
    - {with: inference_mode(), body: [&view {view: base, as: v}]}
    - {add_in_place: base, value: 1}
    - {mul: [v, 3]}
  expect:
    - end: {error: stale_view}

- id: tensor.unrecorded-view.changed-in-inference
  about: In inference mode a change through a view of a view reaches a normal base, which keeps its history.
  clauses: [tensor.unrecorded-view, tensor.in-place]
  program:
    - *leaf
    - *base
    - with: inference_mode()
      body: [*view, {view: v, as: inner}, {mul_in_place: inner, value: 3}]
    - {probe: base, value: base}
    - {add_in_place: base, value: 1}
    - backward: base
    - &gradient {probe: leaf, value: x}
  expect:
    - base: {value: 24, requires_grad: true, is_inference: false}
    - leaf: {gradient: 2}
    - end: {grad: true}

- id: tensor.view.history-read-under-no-grad
  about: A view whose base has changed keeps its history, even if no_grad is the first to ask for it.
  clauses: [tensor.view]
  program:
    - *leaf
    - *base
    - *view
    - {mul_in_place: base, value: 3}
    - {with: no_grad(), body: [{probe: view, value: v}]}
    - backward: v
    - *gradient
  expect:
    - view: {grad: false, grad_fn: true}
    - leaf: {gradient: 6}
    - end: {grad: true}

- id: tensor.view.constant-gets-history
  about: A recorded change to a constant or to its view makes the other require grad too.
  clauses: [tensor.view, tensor.in-place]
  matrix:
    through-view: {changed: v, other: base}
    through-base: {changed: base, other: v}
  program:
    - *leaf
    - {tensor: 5, as: base}
    - *view
    - {mul_in_place: $changed, value: x}
    - {probe: other, value: $other}
    - backward: $other
    - *gradient
  expect:
    - other: {value: 20, requires_grad: true}
    - leaf: {gradient: 5}
    - end: {grad: true}

- id: tensor.requires-grad.gradient-in-hook
  about: A hook may make a leaf of its detached gradient, and differentiate by it under enable_grad.
  clauses: [tensor.requires-grad, backward.hook]
  program:
    - def: penalize
      params: [g]
      body:
        - {detach: g, as: own}
        - {set_requires_grad: own, to: true}
        - {with: enable_grad(), body: [{mul: [own, own], as: penalty}, backward: penalty]}
        - probe: hook
        - {gradient_of: own, as: out}
        - return: out
    - *leaf
    - *base
    - {hook: base, calls: penalize}
    - {mul: [base, 3], as: y}
    - backward: y
    - *gradient
  expect:
    - hook: {grad: false}
    - leaf: {gradient: 12}
    - end: {grad: true}

- id: tensor.requires-grad.gradient-in-leaf-hook
  about: A hook on a leaf may run a pass over detached copies of its gradient and of that leaf.
  clauses: [tensor.requires-grad, backward.hook]
  program:
    - {tensor: 4, requires_grad: true, as: x}
    - def: penalize
      params: [g]
      body:
        - {set_gradient: x, value: null}
        - {detach: g, as: own}
        - {set_requires_grad: own, to: true}
        - {detach: x, as: copy}
        - {set_requires_grad: copy, to: true}
        - {with: enable_grad(), body: [{mul: [own, copy], as: penalty}, backward: penalty]}
        - {gradient_of: own, as: extra}
        - {add: [g, extra], as: out}
        - return: out
    - {hook: x, calls: penalize}
    - {mul: [x, 3], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 7}
    - end: {grad: true}
