- id: backward.gradient.sums-paths
  about: Each leaf gets the sum over its paths, and a constant gets nothing.
  clauses: [backward.gradient]
  matrix: &modes
    grad-on: {start: [], outer: true}
    grad-off: {start: [set_grad_enabled: false], outer: false}
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - {tensor: 5, requires_grad: true, as: w}
    - {tensor: 2, as: constant}
    - {mul: [x, w], as: product}
    - {mul: [x, constant], as: scaled}
    - {add: [product, scaled], as: y}
    - {probe: before, value: x}
    - $start
    - backward: y
    - {probe: x, value: x}
    - {probe: w, value: w}
    - {probe: constant, value: constant}
  expect:
    - before: {gradient: null}
    - x: {gradient: 7}
    - w: {gradient: 3}
    - constant: {gradient: null}
    - end: {grad: $outer}

- id: backward.gradient.accumulates
  about: backward adds to .grad, and grad leaves it alone.
  clauses: [backward.gradient]
  program:
    - *leaf
    - {mul: [x, 2], as: a}
    - {mul: [x, 5], as: b}
    - &square {mul: [x, x], as: y}
    - backward: a
    - backward: b
    - {grad: y, wrt: x, as: slope}
    - {probe: slope, value: slope}
    - {probe: leaf, value: x}
  expect:
    - slope: {value: 6}
    - leaf: {gradient: 7}
    - end: {grad: true}

- id: backward.gradient.of-intermediate
  about: grad gives the derivative with respect to a result too.
  clauses: [backward.gradient]
  program:
    - *leaf
    - {mul: [x, 2], as: middle}
    - {mul: [middle, middle], as: y}
    - {grad: y, wrt: middle, as: slope}
    - {probe: slope, value: slope}
  expect:
    - slope: {value: 12}
    - end: {grad: true}

- id: backward.gradient.skips-unrecorded
  about: A factor that was not recorded counts as a constant.
  clauses: [backward.gradient, $cuts]
  matrix:
    no-grad: {cut: {with: no_grad(), body: [{clone: x, as: factor}]}, cuts: tensor.not-recorded}
    detach: {cut: {detach: x, as: factor}, cuts: tensor.detach}
  program:
    - *leaf
    - $cut
    - {probe: factor, value: factor}
    - {mul: [x, factor], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - factor: {requires_grad: false}
    - leaf: {gradient: 3}
    - end: {grad: true}

- id: backward.needs-graph.not-recorded
  about: A result made under no_grad cannot be differentiated afterwards.
  clauses: [backward.needs-graph]
  matrix: &passes
    backward: {pass: {backward: y}, retaining: {backward: y, retain_graph: true}}
    grad: {pass: {grad: y, wrt: x}, retaining: {grad: y, wrt: x, retain_graph: true}}
  program:
    - *leaf
    - with: no_grad()
      body: [*square]
    - $pass
  expect:
    - end: {grad: true, error: no_graph}

- id: backward.needs-graph.unused-input
  about: grad refuses an input that the output does not depend on.
  clauses: [backward.needs-graph]
  program:
    - *leaf
    - {tensor: 5, requires_grad: true, as: w}
    - *square
    - {grad: y, wrt: w}
  expect:
    - end: {grad: true, error: unused_input}

- id: backward.frees.unless-retained
  about: A retained graph can be used once more, and a freed one cannot.
  clauses: [backward.frees]
  matrix: *passes
  program:
    - *leaf
    - *square
    - $retaining
    - $pass
    - probe: twice
    - $pass
  expect:
    - twice:
    - end: {grad: true, error: differentiate_twice}

- id: backward.version.changed-factor
  about: A change to a saved factor is noticed, in any mode and through an alias.
  clauses: [backward.version]
  matrix:
    no-grad: {change: [{with: no_grad(), body: [{add_in_place: x, value: 1}]}]}
    inference: {change: [{with: inference_mode(), body: [{add_in_place: x, value: 1}]}]}
    detach: {change: [{detach: x, as: alias}, {add_in_place: alias, value: 1}]}
  program:
    - *leaf
    - *square
    - $change
    - backward: y
  expect:
    - end: {grad: true, error: modified_in_place}

- id: backward.version.not-saved
  about: A change to a term of a sum does no harm.
  clauses: [backward.gradient]
  program:
    - *leaf
    - {add: [x, x], as: y}
    - with: no_grad()
      body: [{add_in_place: x, value: 1}]
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - leaf: {value: 4, gradient: 2}
    - end: {grad: true}

- id: backward.create-graph.derivatives-of-cube
  about: Three derivatives of a cube are right, even when they are taken with grad off.
  clauses: [backward.create-graph]
  matrix: *modes
  program:
    - *leaf
    - *square
    - {mul: [y, x], as: cube}
    - $start
    - {grad: cube, wrt: x, create_graph: true, as: first}
    - {probe: first, value: first}
    - {grad: first, wrt: x, create_graph: true, as: second}
    - {probe: second, value: second}
    - {grad: second, wrt: x, as: third}
    - {probe: third, value: third}
  expect:
    - first: {value: 27, requires_grad: true}
    - second: {value: 18, requires_grad: true}
    - third: {value: 6, requires_grad: false}
    - end: {grad: $outer}

- id: backward.create-graph.stored-gradient
  about: The tensor in .grad has a history only after a pass with create_graph.
  clauses: [$clause]
  matrix:
    plain: {create: false, clause: backward.gradient}
    create-graph: {create: true, clause: backward.create-graph}
  program:
    - *leaf
    - *square
    - {backward: y, create_graph: $create}
    - {gradient_of: x, as: slope}
    - {probe: slope, value: slope}
  expect:
    - slope: {value: 6, requires_grad: $create, grad_fn: $create}
    - end: {grad: true}

- id: backward.restore.plain-pass
  about: A pass gives back its caller's mode, which here is not the one that it ran under.
  clauses: [backward.restore]
  matrix:
    backward-from-on: {pass: {backward: y}, outer: true}
    backward-from-off: {pass: {backward: y, create_graph: true}, outer: false}
    grad-from-off: {pass: {grad: y, wrt: x, create_graph: true}, outer: false}
  program:
    - *leaf
    - *square
    - set_grad_enabled: $outer
    - $pass
    - probe: after
  expect:
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: backward.saves-number.freed
  about: Even a product with a plain number cannot be differentiated twice.
  clauses: [backward.saves-number]
  program:
    - *leaf
    - {mul: [x, 2], as: y}
    - backward: y
    - backward: y
  expect:
    - end: {grad: true, error: differentiate_twice}

- id: backward.saves-number.change-through-view
  about: An addition through a view cannot be differentiated twice, though a plain one can.
  clauses: [backward.saves-number]
  program:
    - *leaf
    - {add: [x, 1], as: y}
    - {view: y, as: v}
    - {add_in_place: v, value: 1}
    - backward: y
    - backward: y
  expect:
    - end: {grad: true, error: differentiate_twice}

- id: backward.frees.not-with-create-graph
  about: create_graph retains the graph too.
  clauses: [backward.frees]
  program:
    - *leaf
    - *square
    - {backward: y, create_graph: true}
    - {grad: y, wrt: x, as: slope}
    - {probe: again, value: slope}
  expect:
    - again: {value: 6}
    - end: {grad: true}

- id: backward.saves-nothing.sum
  about: A sum can be differentiated again, though its graph was not retained.
  clauses: [backward.saves-nothing]
  program:
    - *leaf
    - {add: [x, x], as: y}
    - backward: y
    - {probe: once, value: x}
    - backward: y
    - {probe: twice, value: x}
  expect:
    - once: {gradient: 2}
    - twice: {gradient: 4}
    - end: {grad: true}
