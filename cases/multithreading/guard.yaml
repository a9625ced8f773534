- id: multithreading.set.bare-call
  about: The flag starts on, and a bare call sets it for good, though nothing holds the object.
  link: https://github.com/pytorch/pytorch/issues/104985
  clauses: [multithreading.set]
  program:
    - probe: start
    - make: set_multithreading_enabled(False)
    - probe: set-off
    - make: set_multithreading_enabled(True)
    - probe: set-on
  expect:
    - start: {multithreading: true}
    - set-off: {multithreading: false}
    - set-on: {multithreading: true}

- id: multithreading.set.own-thread
  about: A new thread starts with the flag on, and what it sets stays its own.
  clauses: [multithreading.set, thread.fresh, thread.local]
  program:
    - thread: [make: set_multithreading_enabled(False)]
    - probe: after-thread
    - with: set_multithreading_enabled(False)
      body:
        - thread: [probe: in-thread]
  expect:
    - after-thread: {multithreading: true}
    - in-thread: {multithreading: true}

- id: multithreading.block.nested
  about: Each block has its argument, and gives back the value of the block around it.
  clauses: [multithreading.block, multithreading.restore]
  matrix:
    - outer-off: {outer: set_multithreading_enabled(False), between: false}
      outer-on: {outer: set_multithreading_enabled(True), between: true}
    - inner-off: {inner: set_multithreading_enabled(False), inside: false}
      inner-on: {inner: set_multithreading_enabled(True), inside: true}
  program:
    - with: $outer
      body:
        - with: $inner
          body: [probe: inside]
        - probe: between
    - probe: after
  expect:
    - inside: {multithreading: $inside}
    - between: {multithreading: $between}
    - after: {multithreading: true}

- id: multithreading.block.recursive-function
  about: Each call of a decorated function has a guard of its own.
  clauses: [multithreading.block, decorator.call, decorator.fresh-guard]
  program:
    - def: work
      decorators: [set_multithreading_enabled(False)]
      body: [recurse: 2, probe: inside]
    - make: set_multithreading_enabled(True)
    - call: work
    - probe: after
  expect:
    - inside: {multithreading: false}
    - inside: {multithreading: false}
    - after: {multithreading: true}

- id: multithreading.block.generator
  about: A decorated generator has the value at each resume, and its caller keeps its own.
  clauses: [multithreading.block, generator.resume]
  program:
    - def: rows
      decorators: [set_multithreading_enabled(False)]
      body: [probe: first, yield, probe: second]
    - make: set_multithreading_enabled(True)
    - {call: rows, as: g}
    - for: g
      body: [probe: caller]
  expect:
    - first: {multithreading: false}
    - caller: {multithreading: true}
    - second: {multithreading: false}
    - end: {multithreading: true}

- id: multithreading.restore.on-error
  about: The flag is back before a handler outside the block runs.
  clauses: [multithreading.restore, guard.propagates]
  matrix:
    value-error: {error: ValueError}
    interrupt: {error: KeyboardInterrupt}
  program:
    - try:
        - with: set_multithreading_enabled(False)
          body: [raise: $error]
      except:
        BaseException: [probe: handler]
  expect:
    - handler: {multithreading: true}

- id: multithreading.restore.discards-inner-call
  about: The exit writes the saved value back even if the entry changed nothing.
  clauses: [multithreading.restore]
  program:
    - with: set_multithreading_enabled(True)
      body: [make: set_multithreading_enabled(False), probe: inside]
    - probe: after
  expect:
    - inside: {multithreading: false}
    - after: {multithreading: true}

- id: multithreading.other-flags.grad-outlives-block
  about: The guard does not turn grad off, and does not restore it either.
  clauses: [multithreading.other-flags]
  program:
    - with: set_multithreading_enabled(False)
      body: [probe: inside, set_grad_enabled: false]
    - probe: after
  expect:
    - inside: {grad: true, multithreading: false}
    - after: {grad: false, multithreading: true}
    - end: {grad: false}

- id: multithreading.other-flags.outlives-no-grad
  about: no_grad does not turn multithreading off, and does not restore it either.
  clauses: [multithreading.other-flags, guard.other-flags]
  program:
    - with: no_grad()
      body:
        - probe: inside
        - with: set_multithreading_enabled(True)
          body: [probe: inside-both]
        - make: set_multithreading_enabled(False)
    - probe: after
  expect:
    - inside: {grad: false, multithreading: true}
    - inside-both: {grad: false, multithreading: true}
    - after: {grad: true, multithreading: false}

- id: multithreading.object.used-twice
  about: Only the first block on one object has its value.
  clauses: [multithreading.object]
  program:
    - {make: set_multithreading_enabled(False), as: c}
    - with: c
      body: [probe: first]
    - with: c
      body: [probe: second]
  expect:
    - first: {multithreading: false}
    - second: {multithreading: true}

- id: multithreading.object.exit-without-entry
  about: An exit writes back what construction saved.
  clauses: [multithreading.object]
  program:
    - {make: set_multithreading_enabled(False), as: c}
    - exit: c
    - probe: after
  expect:
    - after: {multithreading: true}

- id: multithreading.decorator-leak.definition
  about: Defining a decorated function turns multithreading off for the code after it.
  clauses: [multithreading.decorator-leak]
  program:
    - def: work
      decorators: [set_multithreading_enabled(False)]
      body: []
    - probe: defined
  expect:
    - defined: {multithreading: false}

- id: multithreading.inference.sets-and-restores
  about: The flag follows grad into and out of both forms of inference_mode.
  clauses: [multithreading.inference]
  program:
    - with: inference_mode()
      body:
        - probe: inside
        - with: inference_mode(False)
          body: [probe: inner]
    - probe: after
    - with: inference_mode(False)
      body: [make: set_multithreading_enabled(False)]
    - probe: after-off
  expect:
    - inside: {multithreading: false}
    - inner: {multithreading: true}
    - after: {multithreading: true}
    - after-off: {multithreading: true}
