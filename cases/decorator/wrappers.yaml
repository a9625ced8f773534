- id: decorator.user-wrapper.with-guard
  about: A guard above a user's decorator covers the wrapper, and one below it does not.
  clauses: [decorator.user-wrapper, decorator.call]
  matrix:
    guard-above: {stack: [no_grad(), logged], wrapper: false}
    guard-below: {stack: [logged, no_grad()], wrapper: true}
    guards-around: {stack: [no_grad(), logged, no_grad()], wrapper: false}
  program:
    - decorator: logged
      body:
        - probe: before
        - {call_wrapped: null, as: result}
        - probe: after
        - return: result
    - def: echo
      decorators: $stack
      params: [x]
      body:
        - probe: body
        - return: x
    - {call: echo, kwargs: {x: 7}, as: result}
    - {probe: result, value: result}
  expect:
    - before: {grad: $wrapper}
    - body: {grad: false}
    - after: {grad: $wrapper}
    - result: {grad: true, value: 7}
    - end: {grad: true}

- id: decorator.user-wrapper.holds-guard
  about: A user's decorator can be a guard of its own, at every call.
  clauses: [decorator.user-wrapper]
  program:
    - decorator: frozen
      body:
        - with: no_grad()
          body: [call_wrapped]
    - def: work
      decorators: [frozen]
      body: [probe: body]
    - call: work
    - probe: between
    - call: work
  expect:
    - body: {grad: false}
    - between: {grad: true}
    - body: {grad: false}
    - end: {grad: true}

- id: decorator.user-wrapper.replaces-call
  about: The original does not run when its wrapper does not call it.
  clauses: [decorator.user-wrapper]
  program:
    - decorator: stubbed
      body: [return: 1]
    - def: work
      decorators: [no_grad(), stubbed]
      body:
        - probe: skipped
        - return: 2
    - {call: work, as: result}
    - {probe: result, value: result}
  expect:
    - result: {value: 1}
    - end: {grad: true}

- id: decorator.own-module.helper
  about: A function finds its helper, though its wrapper's module has no such name.
  clauses: [decorator.own-module]
  matrix:
    alone: {stack: [logged], inside: true}
    with-guard: {stack: [logged, no_grad()], inside: false}
  program:
    - decorator: logged
      module: usage
      body:
        - probe: wrapper
        - call_wrapped
    - def: helper
      body: [probe: helper]
    - def: work
      decorators: $stack
      body: [call: helper]
    - call: work
  expect:
    - wrapper: {grad: true}
    - helper: {grad: $inside}
    - end: {grad: true}

- id: decorator.cache.mode-is-not-a-key
  about: The second call gets the tensor that the first made, under the first one's mode.
  clauses: [decorator.cache]
  matrix:
    first-on: {first: true, second: false}
    first-off: {first: false, second: true}
  program:
    - {tensor: 3, requires_grad: true, as: x}
    - def: doubled
      decorators: [lru_cache]
      body:
        - probe: computed
        - {mul: [x, 2], as: y}
        - return: y
    - set_grad_enabled: $first
    - call: doubled
    - set_grad_enabled: $second
    - {call: doubled, as: result}
    - {probe: result, value: result}
  expect:
    - computed: {grad: $first}
    - result: {value: 6, requires_grad: $first}
    - end: {grad: $second}

- id: decorator.cache.with-guard
  about: With a guard on either side of the cache, the body runs guarded, once for each argument.
  clauses: [decorator.cache, decorator.call]
  matrix:
    guard-above: {stack: [no_grad(), lru_cache]}
    guard-below: {stack: [lru_cache, no_grad()]}
  program:
    - def: table
      decorators: $stack
      params: [size]
      body: [{probe: computed, value: size}]
    - {call: table, args: [2]}
    - {call: table, args: [3]}
    - {call: table, args: [2]}
    - probe: after
  expect:
    - computed: {grad: false, value: 2}
    - computed: {grad: false, value: 3}
    - after: {grad: true}
    - end: {grad: true}

- id: decorator.context-manager.holds-guard
  about: A guard that is open at a context manager's yield covers the block, however that ends.
  clauses: [decorator.context-manager]
  matrix:
    normal: {leave: [], error: none}
    error: {leave: [raise: ValueError], error: ValueError}
  program:
    - def: evaluating
      decorators: [contextmanager]
      body:
        - with: no_grad()
          body:
            - try: [yield: 7]
              finally: [probe: clean-up]
    - {call: evaluating, as: manager}
    - probe: made
    - with: manager
      as: given
      body:
        - {probe: block, value: given}
        - $leave
  expect:
    - made: {grad: true}
    - block: {grad: false, value: 7}
    - clean-up: {grad: false}
    - end: {grad: true, error: $error}

- id: decorator.context-manager.guard-below
  about: A guard below contextmanager covers the manager's own code, and not the block.
  clauses: [decorator.context-manager, generator.throw]
  program:
    - def: forgiving
      decorators: [contextmanager, no_grad()]
      body:
        - probe: set-up
        - try: [yield]
          except: {ValueError: [probe: handler]}
    - {call: forgiving, as: manager}
    - with: manager
      body:
        - probe: block
        - raise: ValueError
    - probe: after
  expect:
    - set-up: {grad: false}
    - block: {grad: true}
    - handler: {grad: false}
    - after: {grad: true}
    - end: {grad: true}
