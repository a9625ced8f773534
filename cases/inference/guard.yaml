- id: inference.block
  about: inference_mode sets all three flags from its argument, and restores them.
  clauses: [$enters, inference.restore]
  matrix:
    - &arguments
      enabled: {guard: inference_mode(), enters: inference.enter, inference: true, inside: false}
      disabled: {guard: inference_mode(False), enters: inference.off, inference: false, inside: true}
    - from-on: {start: [], outer: true}
      from-off: {start: [set_grad_enabled: false], outer: false}
  program:
    - $start
    - with: $guard
      body: [probe: inside]
    - probe: after
  expect:
    - inside: {grad: $inside, inference: $inference}
    - after: {grad: $outer, inference: false}
    - end: {grad: $outer}

- id: inference.off-enables-grad.inside-no-grad
  about: inference_mode(False) undoes no_grad, though there is no inference mode to end.
  clauses: [inference.off-enables-grad]
  program:
    - with: no_grad()
      body:
        - with: inference_mode(False)
          body: [probe: inside]
        - probe: after
  expect:
    - inside: {grad: true, inference: false}
    - after: {grad: false}
    - end: {grad: true}

- id: inference.restore.nested
  about: Leaving the inner guard goes back into inference mode, not out of it.
  clauses: [$enters, inference.restore]
  matrix: *arguments
  program:
    - with: inference_mode()
      body:
        - with: $guard
          body: [probe: inside]
        - probe: between
    - probe: after
  expect:
    - inside: {grad: $inside, inference: $inference}
    - between: {grad: false, inference: true}
    - after: {grad: true, inference: false}
    - end: {grad: true}

- id: inference.restore.inside-no-grad
  about: The guard sets grad even inside no_grad, and hands the mode back to it.
  clauses: [$enters, inference.restore]
  matrix: *arguments
  program:
    - with: no_grad()
      body:
        - with: $guard
          body: [probe: inside]
        - probe: between
  expect:
    - inside: {grad: $inside, inference: $inference}
    - between: {grad: false, inference: false}
    - end: {grad: true}

- id: inference.restore.forward-flag
  about: The forward-mode flag is set and restored too, from either value.
  clauses: [$enters, inference.restore]
  matrix: *arguments
  program:
    - with: $guard
      body: [probe: from-on]
    - probe: back-on
    - set_forward_grad: false
    - with: $guard
      body: [probe: from-off]
    - probe: back-off
    - set_forward_grad: true
  expect:
    - from-on: {forward_grad: $inside}
    - back-on: {forward_grad: true}
    - from-off: {forward_grad: $inside}
    - back-off: {forward_grad: false}
    - end: {grad: true}

- id: inference.restore.discards-changes
  about: A mode set in the block does not outlive it, even when the entry changed nothing.
  clauses: [inference.restore]
  matrix: *arguments
  program:
    - set_grad_enabled: $inside
    - with: $guard
      body:
        - set_grad_enabled: $inference
        - probe: changed
    - probe: after
  expect:
    - changed: {grad: $inference, inference: $inference}
    - after: {grad: $inside, inference: false}
    - end: {grad: $inside}

- id: inference.enter.again-after-enable-grad
  about: Entering inference mode turns grad off even when inference is on already.
  clauses: [inference.enter, inference.restore, guard.in-inference]
  program:
    - with: inference_mode()
      body:
        - with: enable_grad()
          body:
            - with: inference_mode()
              body: [probe: inside]
            - probe: between
  expect:
    - inside: {grad: false, inference: true}
    - between: {grad: true, inference: true}
    - end: {grad: true, inference: false}

- id: inference.restore.on-error
  about: Every kind of error passes through inference_mode, and finds the flags restored.
  clauses: [inference.restore, guard.propagates]
  matrix:
    value-error: {error: ValueError, outer: true}
    runtime-error: {error: RuntimeError, outer: false}
    interrupt: {error: KeyboardInterrupt, outer: true}
    generator-exit: {error: GeneratorExit, outer: false}
    stop-iteration: {error: StopIteration, outer: true}
  program:
    - set_grad_enabled: $outer
    - try:
        - with: inference_mode()
          body: [raise: $error]
      as: error
      except: {BaseException: [{probe: caught, value: error}]}
  expect:
    - caught: {grad: $outer, inference: false, value: {text: $error}}
    - end: {grad: $outer}

- id: inference.restore.eight-deep
  about: Guards of all kinds, eight deep, unwind through all four states of the two flags.
  clauses: [inference.restore, guard.restore]
  program:
    - with: no_grad()
      body:
      - with: inference_mode()
        body:
        - with: enable_grad()
          body:
          - with: inference_mode(False)
            body:
            - with: inference_mode()
              body:
              - with: inference_mode()
                body:
                - with: inference_mode(False)
                  body:
                  - with: set_grad_enabled(False)
                    body: [probe: depth-8]
                  - probe: depth-7
                - probe: depth-6
              - probe: depth-5
            - probe: depth-4
          - probe: depth-3
        - probe: depth-2
      - probe: depth-1
  expect:
    - depth-8: {grad: false, inference: false}
    - depth-7: {grad: true, inference: false}
    - depth-6: {grad: false, inference: true}
    - depth-5: {grad: false, inference: true}
    - depth-4: {grad: true, inference: false}
    - depth-3: {grad: true, inference: true}
    - depth-2: {grad: false, inference: true}
    - depth-1: {grad: false, inference: false}
    - end: {grad: true, inference: false}

- id: inference.decorator
  about: As a decorator the guard keeps its argument, in inference mode and out of it.
  clauses: [decorator.call, inference.restore]
  matrix: *arguments
  program:
    - def: predict
      decorators: [$guard]
      body: [probe: body]
    - probe: defined
    - call: predict
    - probe: after
    - with: inference_mode()
      body:
        - call: predict
        - probe: after-nested
  expect:
    - defined: {grad: true, inference: false}
    - body: {grad: $inside, inference: $inference}
    - after: {grad: true, inference: false}
    - body: {grad: $inside, inference: $inference}
    - after-nested: {grad: false, inference: true}
    - end: {grad: true, inference: false}

- id: inference.generator
  about: A decorated generator has all three flags set at each kind of resume, and its consumer never.
  clauses: [generator.resume, generator.throw, generator.close]
  program:
    - def: tokens
      decorators: [inference_mode()]
      body:
        - probe: first
        - yield
        - probe: second
        - try: [yield]
          except: {ValueError: [probe: handler]}
        - try: [yield]
          finally: [probe: clean-up]
    - {call: tokens, as: g}
    - next: g
    - probe: after-first
    - next: g
    - probe: after-second
    - {throw: g, error: ValueError}
    - probe: after-throw
    - close: g
    - probe: after-close
  expect:
    - first: &inside {grad: false, inference: true, forward_grad: false}
    - after-first: &outside {grad: true, inference: false, forward_grad: true}
    - second: *inside
    - after-second: *outside
    - handler: *inside
    - after-throw: *outside
    - clean-up: *inside
    - after-close: *outside
    - end: {grad: true}

- id: inference.off.generator
  about: A generator under inference_mode(False) leaves its consumer's inference mode at each resume.
  clauses: [generator.resume]
  program:
    - def: steps
      decorators: [inference_mode(False)]
      body: [probe: first, yield, probe: second, yield]
    - {call: steps, as: g}
    - with: inference_mode()
      body:
        - next: g
        - probe: consumer
        - next: g
  expect:
    - first: {grad: true, inference: false}
    - consumer: {grad: false, inference: true}
    - second: {grad: true, inference: false}
    - end: {grad: true, inference: false}

- id: inference.reentry.nested-blocks
  about: One object entered twice has inference off in the inner block, and on ever after.
  clauses: [inference.reentry]
  program:
    - {make: inference_mode(), as: c}
    - with: c
      body:
        - with: c
          body: [probe: inner]
        - probe: between
    - probe: after
  expect:
    - inner: {grad: true, inference: false}
    - between: {grad: false, inference: true}
    - after: {grad: false, inference: true}
    - end: {grad: false}

- id: inference.drop.entered
  about: Dropping an entered object leaves inference mode.
  clauses: [inference.drop]
  program:
    - {make: inference_mode(), as: c}
    - enter: c
    - probe: entered
    - drop: c
    - probe: dropped
  expect:
    - entered: {grad: false, inference: true}
    - dropped: {grad: true, inference: false}
    - end: {grad: true}

- id: inference.restore.on-error-when-nested
  about: An error passes through the inner guard, back into the inference mode around it.
  clauses: [inference.restore, guard.propagates]
  matrix: *arguments
  program:
    - with: inference_mode()
      body:
        - try:
            - with: $guard
              body: [raise: ValueError]
            - probe: swallowed
          except: {ValueError: [probe: caught]}
  expect:
    - caught: {grad: false, inference: true}
    - end: {grad: true, inference: false}
