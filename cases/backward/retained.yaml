# retain_grad.

- id: backward.retain-grad.any-mode
  about: The call counts in any mode, and each pass adds to what the tensor has stored.
  clauses: [backward.retain-grad]
  matrix:
    grad-on: {guard: enable_grad()}
    grad-off: {guard: no_grad()}
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &middle {mul: [x, 2], as: middle}
    - {with: $guard, body: [retain_grad: middle]}
    - &output {mul: [middle, 5], as: y}
    - {backward: y, retain_graph: true}
    - {probe: once, value: middle}
    - backward: y
    - {probe: twice, value: middle}
  expect:
    - once: {gradient: 5}
    - twice: {gradient: 10}
    - end: {grad: true}

- id: backward.retain-grad.after-hooks
  about: It stores what a hook gives, though the hook came later.
  clauses: [backward.retain-grad]
  program:
    - *leaf
    - *middle
    - retain_grad: middle
    - {def: triple, params: [gradient], body: [{mul: [gradient, 3], as: more}, return: more]}
    - {hook: middle, calls: triple}
    - *output
    - backward: y
    - {probe: middle, value: middle}
  expect:
    - middle: {gradient: 15}
    - end: {grad: true}

- id: backward.retain-grad.follows-change
  about: After a change, directly or through a view, the gradient is that of the new value.
  clauses: [backward.retain-grad]
  matrix:
    itself: {changed: middle}
    through-view: {changed: alias}
  program:
    - *leaf
    - *middle
    - retain_grad: middle
    - {view: middle, as: alias}
    - {mul_in_place: $changed, value: 7}
    - *output
    - backward: y
    - {probe: middle, value: middle}
    - {probe: leaf, value: x}
  expect:
    - middle: {gradient: 5}
    - leaf: {gradient: 70}
    - end: {grad: true}

- id: backward.retain-grad.two-views
  about: Two views go on storing their gradients after a change through one of them.
  clauses: [backward.retain-grad]
  program:
    - *leaf
    - *middle
    - {view: middle, as: first}
    - {view: middle, as: second}
    - retain_grad: first
    - retain_grad: second
    - {mul_in_place: first, value: 7}
    - {mul: [second, 3], as: tripled}
    - {add: [first, tripled], as: y}
    - backward: y
    - {probe: first, value: first}
    - {probe: second, value: second}
  expect:
    - first: {gradient: 1}
    - second: {gradient: 3}
    - end: {grad: true}

- id: backward.retain-grad.made-under-no-grad
  about: A result from no_grad has no gradient to store.
  clauses: [backward.retain-grad]
  program:
    - *leaf
    - retain_grad: x
    - {with: no_grad(), body: [*middle]}
    - probe: before
    - retain_grad: middle
  expect:
    - before: {grad: true}
    - end: {error: no_graph}

- id: backward.retained-output.changed
  about: A second output that retains its gradient cannot be changed in place.
  clauses: [backward.retained-output]
  program:
    - function: Both
      methods:
        - def: forward
          params: [ctx, t]
          body: [{mul: [t, 2], as: a}, {mul: [t, 3], as: b}, {tuple: [a, b], as: out}, return: out]
    - *leaf
    - {apply: Both, args: [x], as: both}
    - {item: both, index: 1, as: second}
    - retain_grad: second
    - {with: no_grad(), body: [{add_in_place: second, value: 1}]}
    - {probe: unrecorded, value: second}
    - {add_in_place: second, value: 1}
  expect:
    - unrecorded: {grad_fn: true}
    - end: {error: retained_output}

- id: transform.refusals.retain-grad
  about: A transform refuses retain_grad.
  clauses: [transform.refusals]
  program:
    - {def: f, params: [x], body: [*middle, retain_grad: middle, return: middle]}
    - {tensor: 3, as: x}
    - {transform: grad, of: f, at: x, as: y}
  expect:
    - end: {error: in_transform}
