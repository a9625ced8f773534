- id: guard.restore-on-error.block
  about: Every kind of error leaves a guard as it is, and finds the mode restored.
  clauses: [guard.restore-on-error, guard.propagates]
  matrix:
    - &opposed
      no-grad: {guard: no_grad(), start: [], outer: true, inside: false}
      enable-grad: {guard: enable_grad(), start: [set_grad_enabled: false], outer: false, inside: true}
      set-false: {guard: set_grad_enabled(False), start: [], outer: true, inside: false}
    - value-error: {error: ValueError}
      runtime-error: {error: RuntimeError}
      interrupt: {error: KeyboardInterrupt}
      generator-exit: {error: GeneratorExit}
      stop-iteration: {error: StopIteration}
  program:
    - $start
    - try:
        - with: $guard
          body:
            - probe: inside
            - raise: $error
        - probe: swallowed
      as: error
      except: {BaseException: [{probe: caught, value: error}]}
  expect:
    - inside: {grad: $inside}
    - caught: {grad: $outer, value: {text: $error}}
    - end: {grad: $outer}

- id: guard.restore-on-error.saved-mode
  about: An error restores the saved mode, not the opposite of the guard's own.
  clauses: [guard.restore-on-error]
  matrix:
    no-grad: {guard: no_grad(), outer: false, other: true}
    enable-grad: {guard: enable_grad(), outer: true, other: false}
    set-true: {guard: set_grad_enabled(True), outer: false, other: true}
  program:
    - set_grad_enabled: $outer
    - try:
        - with: $guard
          body:
            - set_grad_enabled: $other
            - raise: ValueError
      except: {ValueError: [probe: caught]}
  expect:
    - caught: {grad: $outer}
    - end: {grad: $outer}

- id: guard.restore-on-error.from-kernel
  about: An error from a tensor operation restores the mode like any other.
  clauses: [guard.restore-on-error]
  program:
    - try:
        - with: no_grad()
          body:
            - probe: inside
            - kernel_error
      except: {RuntimeError: [probe: caught]}
  expect:
    - inside: {grad: false}
    - caught: {grad: true}
    - end: {grad: true}

- id: guard.restore-on-error.step-by-step
  about: An error unwinds guards one at a time, and each finally block sees its own level.
  clauses: [guard.restore-on-error]
  program:
    - try:
        - with: no_grad()
          body:
            - try:
                - with: enable_grad()
                  body:
                    - try:
                        - with: no_grad()
                          body: [raise: ValueError]
                      finally: [probe: inner]
              finally: [probe: middle]
      except: {ValueError: [probe: outer]}
  expect:
    - inner: {grad: true}
    - middle: {grad: false}
    - outer: {grad: true}
    - end: {grad: true}

- id: guard.restore.error-handled-inside
  about: An error that is caught inside the block does not end the guard.
  clauses: [guard.no-grad, guard.restore]
  program:
    - with: no_grad()
      body:
        - try: [raise: ValueError]
          except: {ValueError: [probe: handler]}
        - probe: rest
    - probe: after
  expect:
    - handler: {grad: false}
    - rest: {grad: false}
    - after: {grad: true}
    - end: {grad: true}

- id: guard.restore.while-handling
  about: A guard works as usual in a handler, and in a finally block with an error on its way.
  clauses: [guard.restore]
  program:
    - try: [raise: ValueError]
      except:
        ValueError:
          - with: no_grad()
            body: [probe: in-handler]
          - probe: after-handler
          - raise: RuntimeError
      finally:
        - with: no_grad()
          body: [probe: in-finally]
        - probe: after-finally
  expect:
    - in-handler: {grad: false}
    - after-handler: {grad: true}
    - in-finally: {grad: false}
    - after-finally: {grad: true}
    - end: {grad: true, error: RuntimeError}

- id: guard.restore.after-an-error
  about: An error through one guard leaves nothing behind for the next.
  clauses: [guard.restore-on-error, guard.restore]
  matrix: *opposed
  program:
    - $start
    - try:
        - with: $guard
          body: [raise: ValueError]
      except: {ValueError: [probe: caught]}
    - set_grad_enabled: $inside
    - with: $guard
      body: []
    - probe: after
  expect:
    - caught: {grad: $outer}
    - after: {grad: $inside}
    - end: {grad: $inside}

- id: guard.propagates.uncaught
  about: An error that nobody catches ends the program, with the mode restored.
  clauses: [guard.propagates, guard.restore-on-error]
  program:
    - with: no_grad()
      body: [raise: ValueError]
    - probe: swallowed
  expect:
    - end: {grad: true, error: ValueError}

- id: guard.propagates.every-guard
  about: An interrupt passes through all the grad guards, and a TypeError through a decorator too.
  clauses: [guard.propagates]
  matrix:
    interrupt: {fail: {raise: KeyboardInterrupt}, error: KeyboardInterrupt}
    type-error: {fail: {call: work, args: [1]}, error: TypeError}
  program:
    - {def: work, decorators: [no_grad()], body: []}
    - with: no_grad()
      body:
        - with: set_grad_enabled(True)
          body:
            - with: set_grad_enabled(False)
              body:
                - with: enable_grad()
                  body: [$fail]
  expect:
    - end: {grad: true, error: $error}
