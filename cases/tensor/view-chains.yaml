- id: tensor.view.change-reaches-relatives
  about: A recorded change reaches another view of the same base, and the base of a view of a view.
  clauses: [tensor.view, tensor.in-place]
  matrix:
    sibling: {source: base, result: v}
    view-of-view: {source: v, result: base}
  program:
    - &leaf {tensor: 4, requires_grad: true, as: x}
    - &base {add: [x, 1], as: base}
    - &view {view: base, as: v}
    - {view: $source, as: changed}
    - {mul_in_place: changed, value: 7}
    - backward: $result
    - &gradient {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 7}
    - end: {grad: true}

- id: tensor.view.change-differentiated-twice
  about: A change through a view of a view has a second derivative, by the factor too.
  clauses: [tensor.view, backward.create-graph]
  program:
    - *leaf
    - {tensor: 3, requires_grad: true, as: w}
    - *base
    - *view
    - {view: v, as: inner}
    - {mul_in_place: inner, value: w}
    - {mul: [base, base], as: y}
    - {grad: y, wrt: x, create_graph: true, as: slope}
    - {probe: slope, value: slope}
    - backward: slope
    - *gradient
    - {probe: factor, value: w}
  expect:
    - slope: {value: 90}
    - leaf: {gradient: 18}
    - factor: {gradient: 60}
    - end: {grad: true}

- id: tensor.view-flag.copy-changed
  about: A view that was made a leaf gets the gradient of a change through a view of its copy.
  clauses: [tensor.view-flag, tensor.view]
  program:
    - {tensor: 4, as: constant}
    - {view: constant, as: x}
    - {set_requires_grad: x, to: true}
    - {clone: x, as: base}
    - *view
    - {view: v, as: inner}
    - {mul_in_place: inner, value: 7}
    - backward: base
    - *gradient
  expect:
    - leaf: {gradient: 7}
    - end: {grad: true}

- id: backward.gradient.stops-at-view
  about: grad by a view stops there, so a hook on its base does not run.
  clauses: [backward.gradient, tensor.view]
  program:
    - {def: watch, params: [g], body: [probe: skipped]}
    - *leaf
    - {view: x, as: v}
    - {hook: x, calls: watch}
    - {mul: [v, 7], as: y}
    - {grad: y, wrt: v, create_graph: true, as: slope}
    - {probe: slope, value: slope}
    - *gradient
  expect:
    - slope: {value: 7}
    - leaf: {gradient: null}
    - end: {grad: true}

- id: inference-tensor.saved.in-place-factor
  about: A normal tensor can be multiplied in place by an inference tensor only if that is not recorded.
  clauses: [$clause]
  matrix:
    recorded: {requires: true, error: inference_saved, clause: inference-tensor.saved}
    constant: {requires: false, error: none, clause: tensor.in-place}
  program:
    - {with: inference_mode(), body: [{tensor: 2, as: frozen}]}
    - {tensor: 4, requires_grad: $requires, as: x}
    - *base
    - {mul_in_place: base, value: frozen}
  expect:
    - end: {error: $error}

- id: backward.gradient.change-skips-other-branch
  about: After a change through a view, grad runs only the branch that leads to its input.
  clauses: [backward.gradient, tensor.view]
  program:
    - function: Failing
      methods:
        - {def: forward, params: [ctx, t], body: [{mul: [t, 2], as: out}, return: out]}
        - {def: backward, params: [ctx, g], body: [raise: ValueError]}
    - {tensor: 4, requires_grad: true, as: x}
    - {tensor: 3, requires_grad: true, as: w}
    - {apply: Failing, args: [w], as: term}
    - {mul: [x, 5], as: base}
    - {view: base, as: v}
    - {add_in_place: v, value: term}
    - {grad: v, wrt: x, retain_graph: true, as: slope}
    - {probe: by-leaf, value: slope}
    - {grad: v, wrt: term, retain_graph: true, as: slope}
    - {probe: by-term, value: slope}
    - {grad: v, wrt: w}
  expect:
    - by-leaf: {value: 5}
    - by-term: {value: 1}
    - end: {grad: true, error: ValueError}
