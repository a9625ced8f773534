- id: backward.mode.in-hook
  about: A hook's mode is create_graph, whatever the caller's is.
  clauses: [backward.mode, backward.restore]
  matrix:
    - plain: {create: false}
      create-graph: {create: true}
    - from-on: {start: [], outer: true}
      from-off: {start: [set_grad_enabled: false], outer: false}
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &square {mul: [x, x], as: y}
    - {def: look, params: [g], body: [probe: hook]}
    - {hook: x, calls: look}
    - $start
    - {backward: y, create_graph: $create}
    - probe: after
  expect:
    - hook: {grad: $create}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: backward.mode.each-pass
  about: Each pass over one graph has the mode of its own create_graph.
  clauses: [backward.mode]
  program:
    - *leaf
    - *square
    - {def: look, params: [g], body: [probe: hook]}
    - {hook: y, calls: look}
    - {grad: y, wrt: x, retain_graph: true}
    - {grad: y, wrt: x, create_graph: true}
    - {grad: y, wrt: x}
  expect:
    - hook: {grad: false}
    - hook: {grad: true}
    - hook: {grad: false}
    - end: {grad: true}

- id: backward.restore.after-error
  about: An error from a hook ends the pass, and the caller has its mode back.
  clauses: [backward.restore]
  matrix:
    from-on: {outer: true, create: false, error: ValueError}
    from-off: {outer: false, create: true, error: RuntimeError}
  program:
    - *leaf
    - *square
    - {def: fail, params: [g], body: [raise: $error]}
    - {hook: y, calls: fail}
    - set_grad_enabled: $outer
    - try: [{backward: y, create_graph: $create}]
      as: error
      except: {Exception: [{probe: caught, value: error}]}
    - {probe: leaf, value: x}
  expect:
    - caught: {grad: $outer, value: {text: $error}}
    - leaf: {gradient: null}
    - end: {grad: $outer}

- id: backward.node-mode.set-in-hook
  about: A mode that a hook sets reaches the next hook on that tensor, and nothing after it.
  clauses: [backward.node-mode]
  matrix:
    enables: {create: false, other: true}
    disables: {create: true, other: false}
  program:
    - *leaf
    - *square
    - {def: meddle, params: [g], body: [set_grad_enabled: $other]}
    - {def: same_node, params: [g], body: [probe: same-node]}
    - {def: next_node, params: [g], body: [probe: next-node]}
    - {hook: y, calls: meddle}
    - {hook: y, calls: same_node}
    - {hook: x, calls: next_node}
    - set_grad_enabled: $create
    - {backward: y, create_graph: $create}
    - probe: after
  expect:
    - same-node: {grad: $other}
    - next-node: {grad: $create}
    - after: {grad: $create}
    - end: {grad: $create}

- id: backward.hook.chain
  about: Hooks run in order on the summed gradient, and None keeps it while a tensor replaces it.
  clauses: [backward.hook]
  program:
    - *leaf
    - *square
    - def: look
      params: [g]
      body: [{probe: hook, value: g}]
    - def: scale
      params: [g]
      body: [{mul: [g, 10], as: scaled}, return: scaled]
    - {hook: x, calls: look}
    - {hook: x, calls: scale}
    - {hook: x, calls: look}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - hook: {value: 6}
    - hook: {value: 60}
    - leaf: {gradient: 60}
    - end: {grad: true}

- id: backward.hook.zero-gradient
  about: A hook on a result changes what flows on from it, even to zero.
  clauses: [backward.hook]
  program:
    - *leaf
    - *square
    - {add: [y, x], as: z}
    - def: block
      params: [g]
      body: [{mul: [g, 0], as: zero}, return: zero]
    - {hook: y, calls: block}
    - backward: z
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 1}
    - end: {grad: true}

- id: backward.youngest-first.two-branches
  about: The hook on the product that was made last runs first, whichever is added first.
  clauses: [backward.youngest-first]
  matrix:
    older-on-the-left: {terms: [older, younger]}
    older-on-the-right: {terms: [younger, older]}
  program:
    - {def: on_older, params: [gradient], body: [probe: older]}
    - {def: on_younger, params: [gradient], body: [probe: younger]}
    - {tensor: 3, requires_grad: true, as: x}
    - {mul: [x, 2], as: older}
    - {mul: [x, 5], as: younger}
    - {hook: older, calls: on_older}
    - {hook: younger, calls: on_younger}
    - {add: $terms, as: y}
    - backward: y
  expect:
    - younger:
    - older:

- id: backward.hook.root-of-a-failed-grad
  about: The hook on the output runs before autograd.grad finds that its input is unused.
  clauses: [backward.unused-late, backward.needs-graph]
  program:
    - {def: watch, params: [gradient], body: [probe: hook]}
    - {tensor: 3, requires_grad: true, as: x}
    - {mul: [x, x], as: square}
    - {hook: x, calls: watch}
    - {grad: x, wrt: square}
  expect:
    - hook:
    - end: {error: unused_input}

- id: backward.view-hook.own-share
  about: A hook on a view gets only the gradient that flows through the view.
  clauses: [backward.view-hook]
  program:
    - {def: watch, params: [g], body: [{probe: hook, value: g}]}
    - {tensor: 3, requires_grad: true, as: x}
    - {view: x, as: v}
    - {hook: v, calls: watch}
    - {mul: [v, 5], as: through}
    - {add: [through, x], as: y}
    - backward: y
    - {probe: base, value: x}
  expect:
    - hook: {value: 5}
    - base: {gradient: 6}
    - end: {grad: true}

- id: backward.view-hook.on-a-part
  about: A hook on a part gets that part's gradient, which then goes on to the base.
  clauses: [backward.view-hook, tensor.parts]
  program:
    - {def: watch, params: [g], body: [{probe: hook, value: g}]}
    - {tensor: 3, requires_grad: true, as: x}
    - {part: x, way: unbind, as: part}
    - {hook: part, calls: watch}
    - {mul: [part, 7], as: y}
    - backward: y
    - {probe: base, value: x}
  expect:
    - hook: {value: 7}
    - base: {gradient: 7}
    - end: {grad: true}

- id: backward.view-hook.unused-sibling
  about: A hook on one of two returned views gets None from a pass that uses only the other.
  clauses: [backward.view-hook, function.output]
  program:
    - function: Pair
      methods:
        - def: forward
          params: [ctx, t]
          body: [{view: t, as: a}, {view: t, as: b}, {tuple: [a, b], as: both}, return: both]
        - {def: backward, params: [ctx, g, h], body: [{add: [g, h], as: back}, return: back]}
    - {def: watch, params: [g], body: [{probe: hook, value: g}]}
    - {tensor: 3, requires_grad: true, as: x}
    - {apply: Pair, args: [x], as: both}
    - {item: both, as: first}
    - {item: both, index: 1, as: second}
    - {hook: first, calls: watch}
    - {mul: [second, 7], as: y}
    - backward: y
    - {probe: base, value: x}
  expect:
    - hook: {value: null}
    - base: {gradient: 7}
    - end: {grad: true}

- id: backward.hook-before-change.old-and-new
  about: Two hooks on one tensor get the gradients of its values before and after a change.
  clauses: [backward.hook-before-change]
  program:
    - {def: earlier, params: [g], body: [{probe: earlier, value: g}]}
    - {def: later, params: [g], body: [{probe: later, value: g}]}
    - {tensor: 3, requires_grad: true, as: x}
    - {clone: x, as: y}
    - {hook: y, calls: earlier}
    - {mul_in_place: y, value: 5}
    - {hook: y, calls: later}
    - backward: y
  expect:
    - later: {value: 1}
    - earlier: {value: 5}

- id: backward.hook-before-change.on-views
  about: After a change through one of two views, a pass from them calls the hook of neither.
  clauses: [backward.hook-before-change, backward.view-hook]
  program:
    - {def: watch, params: [g], body: [probe: hook]}
    - {tensor: 3, requires_grad: true, as: x}
    - {clone: x, as: base}
    - {view: base, as: changed}
    - {view: base, as: other}
    - {hook: changed, calls: watch}
    - {hook: other, calls: watch}
    - {mul_in_place: changed, value: 5}
    - {add: [changed, other], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 10}
