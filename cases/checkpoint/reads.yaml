- id: checkpoint.reads.twice-in-a-pass
  about: A backward gets a recomputed tensor once.
  clauses: [checkpoint.reads]
  program:
    - function: Square
      methods:
        - def: forward
          params: [ctx, t]
          body: [{save: ctx, args: [t]}, {mul: [t, t], as: out}, return: out]
        - def: backward
          params: [ctx, g]
          body: [{saved: ctx, as: kept}, {probe: first, value: kept}, saved: ctx, return: g]
    - {def: layer, params: [t], body: [{apply: Square, args: [t], as: out}, return: out]}
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &checkpoint {checkpoint: layer, args: [x], as: y}
    - backward: y
  expect:
    - first: {value: 3}
    - end: {error: saved_twice}

- id: checkpoint.reads.outside-a-pass
  about: With no pass running, each read runs the function again, with grad on.
  clauses: [checkpoint.reads, checkpoint.recomputation]
  program:
    - function: Square
      methods:
        - def: forward
          params: [ctx, t]
          body: [{save: ctx, args: [t]}, {mul: [t, t], as: out}, {tuple: [out, ctx], as: both}, return: both]
    - {def: layer, params: [t], body: [probe: run, {apply: Square, args: [t], as: both}, return: both]}
    - *leaf
    - *checkpoint
    - {item: y, index: 1, as: context}
    - with: no_grad()
      body: [saved: context, {saved: context, as: kept}, {probe: kept, value: kept}]
  expect:
    - run: {grad: true}
    - run: {grad: true}
    - run: {grad: true}
    - kept: {grad: false, value: 3}

- id: checkpoint.recomputation.same-constant
  about: A saved constant comes back as the very tensor, so its flag can be set there.
  clauses: [checkpoint.recomputation]
  program:
    - function: Keep
      methods:
        - {def: forward, params: [ctx, t, other], body: [{save: ctx, args: [other]}, {mul: [t, 2], as: out}, return: out]}
        - def: backward
          params: [ctx, g]
          body:
            - {saved: ctx, as: kept}
            - {set_requires_grad: kept, to: true}
            - {tuple: [g, null], as: both}
            - return: both
    - {def: layer, params: [t, other], body: [{apply: Keep, args: [t, other], as: out}, return: out]}
    - *leaf
    - {tensor: 5, as: constant}
    - {checkpoint: layer, args: [x, constant], as: y}
    - backward: y
    - {probe: constant, value: constant}
  expect:
    - constant: {requires_grad: true}

- id: checkpoint.inner-pass.derivative-inside
  about: A checkpoint's function may differentiate, and its result is then differentiated like a plain call's.
  clauses: [checkpoint.inner-pass]
  matrix:
    alone: {outer: [{checkpoint: layer, args: [x], as: y}]}
    nested:
      outer:
        - {def: block, params: [t], body: [{checkpoint: layer, args: [t], as: out}, return: out]}
        - {checkpoint: block, args: [x], as: y}
  program:
    - def: layer
      params: [t]
      body:
        - {mul: [t, t], as: square}
        - {mul: [square, t], as: cube}
        - {grad: cube, wrt: t, create_graph: true, as: slope}
        - return: slope
    - *leaf
    - $outer
    - {probe: slope, value: y}
    - backward: y
    - &gradient {probe: leaf, value: x}
  expect:
    - slope: {value: 27}
    - leaf: {gradient: 18}

- id: checkpoint.no-early-stop.whole-function
  about: Without early stop, what comes after the last saved tensor runs again too, with grad on.
  clauses: [checkpoint.no-early-stop]
  program:
    - {def: layer, params: [t], body: [{mul: [t, t], as: out}, probe: last, return: out]}
    - *leaf
    - {checkpoint: layer, args: [x], no_early_stop: true, as: y}
    - backward: y
    - *gradient
  expect:
    - last: {grad: true}
    - last: {grad: true}
    - leaf: {gradient: 6}
