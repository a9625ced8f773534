- id: checkpoint.contexts.one-for-each-run
  about: Each run has its own guard, and neither reaches the caller.
  clauses: [checkpoint.contexts]
  program:
    - def: contexts
      body:
        - probe: asked
        - {make: autocast(), as: first}
        - {make: autocast(dtype=float16), as: second}
        - &pair {tuple: [first, second], as: pair}
        - &give {return: pair}
    - &square {def: f, params: [x], body: [probe: run, {mul: [x, x], as: y}, return: y]}
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &call {checkpoint_under: f, context_fn: contexts, args: [x], as: y}
    - probe: between
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - asked: {autocast: false}
    - run: {grad: true, autocast: true, autocast_dtype: bfloat16}
    - between: {autocast: false}
    - run: {grad: true, autocast: true, autocast_dtype: float16}
    - leaf: {gradient: 6, autocast: false}
    - end: {grad: true}

- id: checkpoint.contexts.first-guard-turns-grad-off
  about: With no_grad as the first guard, nothing is recorded.
  clauses: [checkpoint.contexts, guard.no-grad]
  program:
    - &guards
      def: contexts
      body:
        - {make: no_grad(), as: first}
        - &second {make: enable_grad(), as: second}
        - *pair
        - *give
    - *square
    - *leaf
    - *call
    - {probe: result, value: y}
  expect:
    - run: {grad: false}
    - result: {grad: true, requires_grad: false}

- id: checkpoint.contexts.left-on-error
  about: An error in the first run leaves its guard before the caller's handler runs.
  clauses: [checkpoint.contexts]
  program:
    - *guards
    - &raising {def: f, params: [x], body: [raise: ValueError]}
    - *leaf
    - try: [*call]
      except:
        ValueError: [probe: caught]
  expect:
    - caught: {grad: true}

- id: checkpoint.contexts.error-swallowed
  about: A first guard that swallows an error leaves the checkpoint with no result, which is refused.
  clauses: [checkpoint.contexts, user.guard-error]
  program:
    - class: Swallow
      methods:
        - {def: __enter__, params: [self], body: []}
        - {def: __exit__, params: [self, kind, error, traceback], body: [probe: left, return: true]}
    - {def: contexts, body: [{call: Swallow, as: first}, *second, *pair, *give]}
    - *raising
    - *leaf
    - *call
  expect:
    - left: {grad: true}
    - end: {grad: true, error: checkpoint_swallowed}

- id: checkpoint.contexts-skipped.under-no-grad
  about: Under no_grad the function runs outside the first guard.
  clauses: [checkpoint.contexts-skipped]
  program:
    - {def: contexts, body: [probe: asked, {make: enable_grad(), as: first}, *second, *pair, *give]}
    - *square
    - *leaf
    - {with: no_grad(), body: [*call]}
  expect:
    - asked: {grad: false}
    - run: {grad: false}
    - end: {grad: true}

- id: checkpoint.reentrant.several-results
  about: Each tensor among the results sends its gradient back, and other values pass through.
  clauses: [checkpoint.reentrant]
  program:
    - def: f
      params: [x, factor]
      body:
        - probe: run
        - {mul: [x, x], as: square}
        - {mul: [x, factor], as: multiple}
        - {tuple: [square, factor, multiple], as: results}
        - return: results
    - *leaf
    - {checkpoint: f, args: [x, 7], reentrant: true, as: results}
    - {item: results, as: square}
    - {item: results, index: 1, as: plain}
    - {item: results, index: 2, as: multiple}
    - {probe: plain, value: plain}
    - {add: [square, multiple], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - run: {grad: false}
    - plain: {value: 7}
    - run: {grad: true}
    - leaf: {gradient: 13}
    - end: {grad: true}
