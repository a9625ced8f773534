- id: checkpoint.recomputation.module
  about: A module in a checkpoint gives its parameter and its input the gradients of a plain call.
  clauses: [checkpoint.recomputation]
  matrix:
    plain: {reentrant: false}
    reentrant: {reentrant: true}
  program:
    - module_class: Scale
      methods:
        - def: __init__
          params: [self]
          body:
            - {tensor: 5, factory: parameter, requires_grad: true, as: weight}
            - {set_attribute: self, name: weight, value: weight}
        - def: forward
          params: [self, t]
          body: [{attribute: self, name: weight, as: weight}, {mul: [t, weight], as: out}, return: out]
    - {call: Scale, as: model}
    - &leaf {tensor: 4, requires_grad: true, as: x}
    - {checkpoint: model, args: [x], reentrant: $reentrant, as: y}
    - backward: y
    - &gradient {probe: leaf, value: x}
    - {attribute: model, name: weight, as: weight}
    - {probe: weight, value: weight}
  expect:
    - leaf: {gradient: 5}
    - weight: {gradient: 4}
    - end: {grad: true}

- id: checkpoint.reentrant.not-tensors
  about: Arguments that are no tensors reach both runs, and a call with no tensor gives its plain value.
  clauses: [checkpoint.reentrant]
  program:
    - def: layer
      params: [t, factor, nothing]
      body: [{probe: run, value: nothing}, {compute: [t, factor], by: "*", as: out}, return: out]
    - *leaf
    - {checkpoint: layer, args: [x, 3, null], reentrant: true, as: y}
    - backward: y
    - *gradient
    - {checkpoint: layer, args: [2, 3, null], reentrant: true, as: y}
    - {probe: number, value: y}
  expect:
    - run: {grad: false, value: null}
    - run: {grad: true, value: null}
    - leaf: {gradient: 3}
    - run: {grad: false}
    - number: {value: 6}
    - end: {grad: true}

- id: checkpoint.recomputation.mixed-values
  about: A checkpoint takes and gives values that are no tensors, beside one that it differentiates.
  clauses: [checkpoint.recomputation]
  program:
    - def: layer
      params: [factor, t]
      body:
        - {mul: [t, factor], as: scaled}
        - {mul: [scaled, t], as: out}
        - {tuple: [out, {text: done}], as: both}
        - return: both
    - *leaf
    - {checkpoint: layer, args: [3, x], as: both}
    - {item: both, index: 1, as: note}
    - {probe: note, value: note}
    - {item: both, as: y}
    - {grad: y, wrt: x, as: slope}
    - {probe: slope, value: slope}
  expect:
    - note: {value: {text: done}}
    - slope: {value: 24}
    - end: {grad: true}

- id: checkpoint.reentrant-refusals.constant-argument
  about: A result that comes from the constant one of two arguments is refused by the pass.
  clauses: [checkpoint.reentrant-refusals]
  program:
    - {def: layer, params: [t, unused], body: [return: t]}
    - *leaf
    - {tensor: 5, as: constant}
    - {checkpoint: layer, args: [constant, x], reentrant: true, as: y}
    - backward: y
  expect:
    - end: {error: checkpoint_no_graph}

- id: checkpoint.reentrant-refusals.next-pass
  about: After autograd.grad has been refused, the next reentrant checkpoint works with backward.
  clauses: [checkpoint.reentrant-refusals, checkpoint.reentrant]
  program:
    - &square {def: layer, params: [t], body: [{mul: [t, t], as: out}, return: out]}
    - *leaf
    - &reentrant {checkpoint: layer, args: [x], reentrant: true, as: y}
    - {try: [{grad: y, wrt: x}], as: error, except: {RuntimeError: [{probe: refused, value: error}]}}
    - *reentrant
    - backward: y
    - *gradient
  expect:
    - refused: {grad: true, value: {text: checkpoint_grad}}
    - leaf: {gradient: 8}
    - end: {grad: true}

- id: checkpoint.first-run.constant-result
  about: A function under no_grad gives a constant, and is not run again.
  clauses: [checkpoint.first-run]
  program:
    - def: layer
      decorators: [no_grad()]
      params: [t]
      body: [probe: run, {mul: [t, t], as: out}, return: out]
    - *leaf
    - &plain {checkpoint: layer, args: [x], as: y}
    - {probe: output, value: y}
    - {mul: [y, x], as: z}
    - backward: z
    - *gradient
  expect:
    - run: {grad: false}
    - output: {requires_grad: false}
    - leaf: {gradient: 16}
    - end: {grad: true}

- id: checkpoint.recomputation.hooks-run-once
  about: A leaf that is used in and after a checkpoint with no arguments has its hook called once.
  clauses: [checkpoint.recomputation, backward.hook]
  program:
    - *leaf
    - {def: watch, params: [g], body: [{probe: hook, value: g}]}
    - {hook: x, calls: watch}
    - {def: layer, body: [probe: run, {mul: [x, x], as: out}, return: out]}
    - {checkpoint: layer, as: y}
    - {mul: [y, x], as: z}
    - backward: z
  expect:
    - run: {grad: true}
    - run: {grad: true}
    - hook: {grad: false, value: 48}
    - end: {grad: true}

- id: checkpoint.recomputation.pass-in-hook
  about: A hook on one result may start a pass from another, and each pass runs the function again.
  clauses: [checkpoint.recomputation]
  program:
    - def: layer
      params: [t]
      body:
        - probe: run
        - {mul: [t, t], as: square}
        - {mul: [square, t], as: cube}
        - {tuple: [square, cube], as: both}
        - return: both
    - *leaf
    - {checkpoint: layer, args: [x], as: both}
    - {item: both, as: square}
    - {item: both, index: 1, as: cube}
    - {def: nested, params: [g], body: [{backward: square, retain_graph: true}]}
    - {hook: cube, calls: nested}
    - backward: cube
    - *gradient
  expect:
    - run: {grad: true}
    - run: {grad: true}
    - run: {grad: true}
    - leaf: {gradient: 56}
    - end: {grad: true}

- id: checkpoint.recomputation.custom-function
  about: Reading saved_tensors starts the second run, in which forward has grad off again.
  clauses: [checkpoint.recomputation, function.forward]
  program:
    - function: Square
      methods:
        - def: forward
          params: [ctx, t]
          body: [probe: forward, {save: ctx, args: [t]}, {mul: [t, t], as: out}, return: out]
        - def: backward
          params: [ctx, g]
          body: [probe: backward, {saved: ctx, as: t}, {mul: [g, t], as: out}, return: out]
    - {def: layer, params: [t], body: [probe: run, {apply: Square, args: [t], as: out}, return: out]}
    - *leaf
    - *plain
    - backward: y
    - *gradient
  expect:
    - run: {grad: true}
    - forward: {grad: false}
    - backward: {grad: false}
    - run: {grad: true}
    - forward: {grad: false}
    - leaf: {gradient: 4}
    - end: {grad: true}

- id: checkpoint.recomputation.nested
  about: Two checkpoints inside a third give the first and second derivatives of a plain call.
  clauses: [checkpoint.recomputation]
  program:
    - *square
    - def: block
      params: [t]
      body:
        - {checkpoint: layer, args: [t], as: half}
        - {checkpoint: layer, args: [half], as: out}
        - return: out
    - *leaf
    - {checkpoint: block, args: [x], as: y}
    - {grad: y, wrt: x, create_graph: true, as: slope}
    - {probe: slope, value: slope}
    - backward: slope
    - *gradient
  expect:
    - slope: {value: 256}
    - leaf: {gradient: 192}
    - end: {grad: true}

- id: checkpoint.recomputation.first-graph
  about: The pass goes through the graph of the first run, so a hook on a step inside it is called, once.
  clauses: [checkpoint.recomputation, backward.hook]
  program:
    - {def: watch, params: [g], body: [{probe: hook, value: g}]}
    - def: layer
      params: [t]
      body:
        - {mul: [t, t], as: square}
        - {mul: [square, t], as: cube}
        - {tuple: [square, cube], as: both}
        - return: both
    - {tensor: 4, requires_grad: true, as: x}
    - {checkpoint: layer, args: [x], as: both}
    - {item: both, as: square}
    - {item: both, index: 1, as: cube}
    - {hook: square, calls: watch}
    - backward: cube
  expect:
    - hook: {grad: false, value: 4}
    - end: {grad: true}

- id: checkpoint.reentrant.pass-for-each-result
  about: Each result may have a pass of its own, until one pass does not retain the graph.
  clauses: [checkpoint.reentrant]
  program:
    - def: layer
      params: [t]
      body: [{mul: [t, t], as: square}, {tuple: [null, square, {text: note}, t], as: all}, return: all]
    - &own_leaf {tensor: 3, requires_grad: true, as: x}
    - {checkpoint: layer, args: [x], reentrant: true, as: all}
    - {item: all, index: 1, as: square}
    - {item: all, index: 2, as: note}
    - {item: all, index: 3, as: same}
    - {probe: note, value: note}
    - {backward: square, retain_graph: true}
    - backward: same
    - &own_gradient {probe: leaf, value: x}
    - backward: same
  expect:
    - note: {value: {text: note}}
    - leaf: {gradient: 7}
    - end: {error: differentiate_twice}

- id: checkpoint.reentrant.one-constant-result
  about: A constant among the results is no error while another result requires grad.
  clauses: [checkpoint.reentrant]
  program:
    - {def: layer, params: [t, mask], body: [{tuple: [t, mask], as: both}, return: both]}
    - *own_leaf
    - {tensor: 5, as: mask}
    - {checkpoint: layer, args: [x, mask], reentrant: true, as: both}
    - {item: both, as: y}
    - backward: y
    - *own_gradient
  expect:
    - leaf: {gradient: 1}
    - end: {grad: true}
