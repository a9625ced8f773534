- id: guard.block
  about: A guard sets the mode for its block and restores it, from either mode.
  clauses: [$enters, guard.restore]
  matrix:
    - &guards
      no-grad: {guard: no_grad(), inside: false, enters: guard.no-grad}
      enable-grad: {guard: enable_grad(), inside: true, enters: guard.enable-grad}
      set-false: {guard: set_grad_enabled(False), inside: false, enters: guard.set-grad-enabled}
      set-true: {guard: set_grad_enabled(True), inside: true, enters: guard.set-grad-enabled}
    - from-on: {start: [], outer: true}
      from-off: {start: [set_grad_enabled: false], outer: false}
  program:
    - $start
    - probe: before
    - with: $guard
      body: [probe: inside]
    - probe: after
  expect:
    - before: {grad: $outer}
    - inside: {grad: $inside}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: guard.restore.nested
  about: The inner of two guards decides the mode, and hands it back to the outer one.
  clauses: [$enters, guard.restore]
  matrix: *guards
  program:
    - with: no_grad()
      body:
        - probe: before
        - with: $guard
          body: [probe: inside]
        - probe: between
    - probe: after
  expect:
    - before: {grad: false}
    - inside: {grad: $inside}
    - between: {grad: false}
    - after: {grad: true}
    - end: {grad: true}

- id: guard.restore.after-redundant-entry
  about: A guard whose entry changed nothing still undoes what its block set.
  clauses: [guard.restore]
  matrix:
    no-grad: {guard: no_grad(), outer: false, other: true}
    enable-grad: {guard: enable_grad(), outer: true, other: false}
    set-false: {guard: set_grad_enabled(False), outer: false, other: true}
    set-true: {guard: set_grad_enabled(True), outer: true, other: false}
  program:
    - set_grad_enabled: $outer
    - with: $guard
      body:
        - probe: inside
        - set_grad_enabled: $other
        - probe: changed
    - probe: after
  expect:
    - inside: {grad: $outer}
    - changed: {grad: $other}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: guard.restore.not-a-toggle
  about: A block may undo its guard, and the exit then writes the saved mode rather than flip it.
  clauses: [mode.set, guard.restore]
  matrix: &opposed
    no-grad: {guard: no_grad(), start: [], outer: true, inside: false}
    enable-grad: {guard: enable_grad(), start: [set_grad_enabled: false], outer: false, inside: true}
    set-false: {guard: set_grad_enabled(False), start: [], outer: true, inside: false}
  program:
    - $start
    - with: $guard
      body:
        - probe: inside
        - set_grad_enabled: $outer
        - probe: undone
    - probe: after
  expect:
    - inside: {grad: $inside}
    - undone: {grad: $outer}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: guard.restore.at-return
  about: A return from inside the block leaves the guard, and keeps its value.
  clauses: [guard.restore]
  matrix: *opposed
  program:
    - $start
    - def: early
      body:
        - with: $guard
          body:
            - probe: inside
            - return: 7
        - probe: skipped
    - {call: early, as: result}
    - {probe: after, value: result}
  expect:
    - inside: {grad: $inside}
    - after: {grad: $outer, value: 7}
    - end: {grad: $outer}

- id: guard.restore.in-sequence
  about: A guard does not remember what an earlier guard of its kind saved.
  clauses: [guard.restore]
  matrix: *guards
  program:
    - with: $guard
      body: [probe: first]
    - probe: after-first
    - set_grad_enabled: false
    - with: $guard
      body: [probe: second]
    - probe: after-second
    - set_grad_enabled: true
    - with: $guard
      body: [probe: third]
    - probe: after-third
  expect:
    - first: {grad: $inside}
    - after-first: {grad: true}
    - second: {grad: $inside}
    - after-second: {grad: false}
    - third: {grad: $inside}
    - after-third: {grad: true}
    - end: {grad: true}

- id: guard.restore.ten-deep
  about: Ten guards, in an order with no period, unwind one by one.
  clauses: [guard.restore]
  matrix:
    no-grad-and-enable-grad: {disable: no_grad(), enable: enable_grad()}
    set-grad-enabled: {disable: set_grad_enabled(False), enable: set_grad_enabled(True)}
  program:
    - with: $disable
      body:
      - with: $enable
        body:
        - with: $disable
          body:
          - with: $disable
            body:
            - with: $enable
              body:
              - with: $enable
                body:
                - with: $enable
                  body:
                  - with: $disable
                    body:
                    - with: $enable
                      body:
                      - with: $disable
                        body: [probe: depth-10]
                      - probe: depth-9
                    - probe: depth-8
                  - probe: depth-7
                - probe: depth-6
              - probe: depth-5
            - probe: depth-4
          - probe: depth-3
        - probe: depth-2
      - probe: depth-1
    - probe: depth-0
  expect:
    - depth-10: {grad: false}
    - depth-9: {grad: true}
    - depth-8: {grad: false}
    - depth-7: {grad: true}
    - depth-6: {grad: true}
    - depth-5: {grad: true}
    - depth-4: {grad: false}
    - depth-3: {grad: false}
    - depth-2: {grad: true}
    - depth-1: {grad: false}
    - depth-0: {grad: true}
    - end: {grad: true}

- id: guard.restore.forty-deep
  about: Forty guards of one kind, open at once, still give the first one's mode back.
  clauses: [guard.restore]
  matrix: *opposed
  program:
    - $start
    - def: descend
      body:
        - with: $guard
          body:
            - with: $guard
              body:
                - with: $guard
                  body:
                    - with: $guard
                      body: [recurse: 10]
    - call: descend
    - probe: after
  expect:
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: guard.other-flags.forward-flag
  about: A grad guard does not set the forward-mode flag, nor restore it.
  clauses: [guard.other-flags]
  matrix: *guards
  program:
    - with: $guard
      body:
        - probe: inside
        - set_forward_grad: false
    - probe: after
    - with: $guard
      body:
        - probe: inside-again
        - set_forward_grad: true
    - probe: after-again
  expect:
    - inside: {forward_grad: true}
    - after: {forward_grad: false}
    - inside-again: {forward_grad: false}
    - after-again: {forward_grad: true}
    - end: {grad: true}

- id: guard.other-flags.in-inference-mode
  about: Inside inference mode a grad guard sets grad, and inference stays on.
  clauses: [guard.other-flags]
  matrix: *guards
  program:
    - with: inference_mode()
      body:
        - probe: before
        - with: $guard
          body: [probe: inside]
        - probe: after
  expect:
    - before: {grad: false, inference: true}
    - inside: {grad: $inside, inference: true}
    - after: {grad: false, inference: true}
    - end: {grad: true, inference: false}

- id: guard.other-flags.no-grad-is-not-inference
  about: Turning grad off does not turn inference on.
  clauses: [guard.other-flags]
  program:
    - with: no_grad()
      body: [probe: inside]
  expect:
    - inside: {grad: false, inference: false}
    - end: {grad: true}
