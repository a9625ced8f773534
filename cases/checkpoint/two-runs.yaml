- id: checkpoint.recomputation.modes
  about: Only a reentrant first run has grad off. The second run has it on, in a pass that has it off.
  clauses: [$clause, checkpoint.recomputation]
  matrix:
    plain: {reentrant: false, first: true, clause: checkpoint.first-run}
    reentrant: {reentrant: true, first: false, clause: checkpoint.reentrant}
  program:
    - &square {def: layer, params: [t], body: [probe: run, {mul: [t, t], as: out}, return: out]}
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &call {checkpoint: layer, args: [x], reentrant: $reentrant, as: y}
    - &output {probe: output, value: y}
    - {with: no_grad(), body: [backward: y, &gradient {probe: leaf, value: x}]}
  expect:
    - run: {grad: $first}
    - output: {grad: true, value: 9, grad_fn: true}
    - run: {grad: true}
    - leaf: {grad: false, gradient: 6}
    - end: {grad: true}

- id: checkpoint.first-run.under-no-grad
  about: A checkpoint does not turn grad on for a caller that has it off.
  clauses: [$clause]
  matrix:
    plain: {reentrant: false, clause: checkpoint.first-run}
    reentrant: {reentrant: true, clause: checkpoint.reentrant}
  program:
    - *square
    - *leaf
    - {with: no_grad(), body: [*call, *output]}
  expect:
    - run: {grad: false}
    - output: {grad: false, value: 9, requires_grad: false}
    - end: {grad: true}

- id: checkpoint.recomputation.inner-guard
  about: A factor made under no_grad is a constant in both runs.
  clauses: [checkpoint.recomputation]
  matrix: &both
    plain: {reentrant: false}
    reentrant: {reentrant: true}
  program:
    - def: layer
      params: [t]
      body:
        - {with: no_grad(), body: [{mul: [t, 2], as: factor}]}
        - {mul: [t, factor], as: out}
        - return: out
    - *leaf
    - *call
    - backward: y
    - *gradient
  expect:
    - leaf: {gradient: 6}
    - end: {grad: true}

- id: checkpoint.recomputation.generator
  about: A decorated generator that the function drives keeps its mode to itself in both runs.
  clauses: [checkpoint.recomputation]
  matrix: *both
  program:
    - def: factors
      decorators: [no_grad()]
      params: [t]
      body: [{mul: [t, 2], as: factor}, probe: generator, yield: factor]
    - def: layer
      params: [t]
      body:
        - {call: factors, args: [t], as: source}
        - {next: source, as: factor}
        - close: source
        - {mul: [t, factor], as: out}
        - return: out
    - *leaf
    - *call
    - backward: y
    - *gradient
  expect:
    - generator: {grad: false}
    - generator: {grad: false}
    - leaf: {gradient: 6}
    - end: {grad: true}

- id: checkpoint.recomputation.autocast
  about: The second run has the autocast of the first, though the pass starts outside the block.
  clauses: [checkpoint.recomputation]
  matrix: *both
  program:
    - {def: layer, params: [t], body: [probe: run, {matmul: [t, t], as: out}, return: out]}
    - {matrix: 3, requires_grad: true, as: x}
    - {with: autocast(), body: [*call]}
    - backward: y
    - *gradient
  expect:
    - run: {autocast: true}
    - run: {grad: true, autocast: true}
    - leaf: {autocast: false, gradient: 6}
    - end: {grad: true}

- id: checkpoint.recomputation.error
  about: An error in the second run ends the pass, and its caller has its mode back.
  clauses: [checkpoint.recomputation]
  matrix: *both
  program:
    - {def: once, body: [yield: 2, raise: ValueError]}
    - {call: once, as: source}
    - def: layer
      params: [t]
      body: [next: source, {mul: [t, t], as: out}, return: out]
    - *leaf
    - *call
    - with: no_grad()
      body: [{try: [backward: y], except: {ValueError: [probe: caught]}}]
  expect:
    - caught: {grad: false}
    - end: {grad: true}

- id: checkpoint.recomputation.each-pass
  about: Each pass through a retained graph runs the function once more.
  clauses: [checkpoint.recomputation]
  program:
    - *square
    - *leaf
    - &plain {checkpoint: layer, args: [x], as: y}
    - {grad: y, wrt: x, create_graph: true, as: slope}
    - {probe: slope, value: slope}
    - backward: y
    - *gradient
  expect:
    - run: {grad: true}
    - run: {grad: true}
    - slope: {value: 6, grad_fn: true}
    - run: {grad: true}
    - leaf: {gradient: 6}
    - end: {grad: true}

- id: checkpoint.first-run.nothing-saved
  about: A function whose operations save nothing is not run again.
  clauses: [checkpoint.first-run]
  program:
    - {def: layer, params: [t], body: [probe: run, {add: [t, t], as: out}, return: out]}
    - *leaf
    - *plain
    - backward: y
    - *gradient
  expect:
    - run: {grad: true}
    - leaf: {gradient: 2}
    - end: {grad: true}

- id: checkpoint.early-stop.leaves-guards
  about: The second run ends at the last product, and leaves the guards around it on its way out.
  clauses: [checkpoint.early-stop]
  program:
    - def: layer
      params: [t]
      body:
        - with: no_grad()
          body:
            - try: [{with: enable_grad(), body: [{mul: [t, t], as: out}, probe: rest]}]
              finally: [probe: leaving]
        - return: out
    - *leaf
    - *plain
    - backward: y
    - *gradient
  expect:
    - rest: {grad: true}
    - leaving: {grad: false}
    - leaving: {grad: false}
    - leaf: {grad: true, gradient: 6}
    - end: {grad: true}

- id: checkpoint.inputs.changed
  about: An argument that has changed since the call is an error, and not a wrong gradient.
  clauses: [$clause]
  matrix:
    plain: {reentrant: false, clause: checkpoint.inputs}
    reentrant: {reentrant: true, clause: checkpoint.reentrant}
  program:
    - {def: layer, params: [t], body: [{mul: [t, t], as: out}, return: out]}
    - *leaf
    - *call
    - {with: no_grad(), body: [{add_in_place: x, value: 1}]}
    - backward: y
  expect:
    - end: {error: modified_in_place}

- id: checkpoint.mismatch.other-mode
  about: A second run that turns grad off saves less than the first, which is an error.
  clauses: [checkpoint.mismatch]
  program:
    - {def: modes, body: [yield: true, yield: false]}
    - {call: modes, as: source}
    - def: layer
      params: [t]
      body:
        - {next: source, as: mode}
        - {guard: set_grad_enabled, mode: mode, as: switch}
        - {with: switch, body: [{mul: [t, t], as: out}]}
        - return: out
    - *leaf
    - *plain
    - backward: y
  expect:
    - end: {error: checkpoint_mismatch}

- id: checkpoint.reentrant.captured-weight
  about: With constant arguments, only a checkpoint that is not reentrant records a captured weight.
  clauses: [$clause]
  matrix:
    plain: {reentrant: false, recorded: true, clause: checkpoint.first-run}
    reentrant: {reentrant: true, recorded: false, clause: checkpoint.reentrant}
  program:
    - {tensor: 2, requires_grad: true, as: weight}
    - {def: layer, params: [t], body: [{mul: [t, weight], as: out}, return: out]}
    - {tensor: 3, as: x}
    - *call
    - *output
  expect:
    - output: {value: 6, requires_grad: $recorded}
    - end: {grad: true}

- id: checkpoint.reentrant-refusals.grad
  about: autograd.grad cannot go through a reentrant checkpoint.
  clauses: [checkpoint.reentrant-refusals]
  program:
    - *square
    - *leaf
    - &reentrant {checkpoint: layer, args: [x], reentrant: true, as: y}
    - {grad: y, wrt: x}
  expect:
    - run: {grad: false}
    - end: {error: checkpoint_grad}

- id: checkpoint.reentrant-refusals.constant
  about: A function under no_grad seems recorded, until the pass finds that it is a constant.
  clauses: [checkpoint.reentrant-refusals]
  program:
    - {def: layer, decorators: [no_grad()], params: [t], body: [{mul: [t, t], as: out}, return: out]}
    - *leaf
    - *reentrant
    - *output
    - backward: y
  expect:
    - output: {requires_grad: true}
    - end: {error: checkpoint_no_graph}

- id: checkpoint.early-stop.longer-second-run
  about: A second run that would save more than the first stops before it does, and is no error.
  clauses: [checkpoint.early-stop]
  program:
    - {def: answers, body: [yield: false, yield: true]}
    - {call: answers, as: source}
    - def: layer
      params: [t]
      body:
        - {next: source, as: longer}
        - {mul: [t, t], as: out}
        - {if: longer, then: [probe: skipped, {mul: [out, t], as: out}]}
        - return: out
    - {tensor: 4, requires_grad: true, as: x}
    - {checkpoint: layer, args: [x], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 8}
    - end: {grad: true}
