- id: object.inert.made-and-dropped
  about: Making a guard object, and dropping it unentered, both change nothing.
  clauses: [object.inert]
  matrix: &lazy
    no-grad: {guard: no_grad(), start: [], outer: true, inside: false}
    enable-grad: {guard: enable_grad(), start: [set_grad_enabled: false], outer: false, inside: true}
    inference: {guard: inference_mode(), start: [], outer: true, inside: false}
  program:
    - $start
    - {make: $guard, as: c}
    - probe: made
    - set_grad_enabled: $inside
    - drop: c
    - probe: dropped
  expect:
    - made: {grad: $outer}
    - dropped: {grad: $inside}
    - end: {grad: $inside}

- id: object.saves-on-entry.made-under-other-mode
  about: An object made under one mode and entered under the other restores the second.
  clauses: [object.saves-on-entry]
  matrix:
    - *lazy
    - made-on: {made: true, entered: false}
      made-off: {made: false, entered: true}
  program:
    - set_grad_enabled: $made
    - {make: $guard, as: c}
    - set_grad_enabled: $entered
    - with: c
      body: [probe: inside]
    - probe: after
  expect:
    - inside: {grad: $inside}
    - after: {grad: $entered}
    - end: {grad: $entered}

- id: object.saves-on-entry.reused
  about: An object that is used again saves the mode again.
  clauses: [object.saves-on-entry]
  matrix: *lazy
  program:
    - {make: $guard, as: c}
    - with: c
      body: [probe: first]
    - probe: after-first
    - set_grad_enabled: false
    - with: c
      body: [probe: second]
    - probe: after-second
    - set_grad_enabled: true
    - with: c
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

- id: object.by-hand
  about: The exit restores the mode while the object lives, and dropping it later does no more.
  clauses: [$restores]
  matrix:
    no-grad: {guard: no_grad(), restores: guard.restore, outer: true, inside: false}
    enable-grad: {guard: enable_grad(), restores: guard.restore, outer: false, inside: true}
    set-false: {guard: set_grad_enabled(False), restores: guard.restore, outer: true, inside: false}
    inference: {guard: inference_mode(), restores: inference.restore, outer: true, inside: false}
  program:
    - set_grad_enabled: $outer
    - {make: $guard, as: c}
    - enter: c
    - probe: entered
    - exit: c
    - probe: left
    - set_grad_enabled: $inside
    - drop: c
    - probe: dropped
  expect:
    - entered: {grad: $inside}
    - left: {grad: $outer}
    - dropped: {grad: $inside}
    - end: {grad: $inside}

- id: object.out-of-order
  about: Each object holds its own saved mode, so exits in the order of entry do not unwind a stack.
  clauses: [guard.out-of-order, guard.restore]
  matrix:
    no-grad: {second: no_grad(), inside: false}
    enable-grad: {second: enable_grad(), inside: true}
  program:
    - {make: no_grad(), as: a}
    - {make: $second, as: b}
    - enter: a
    - enter: b
    - probe: both
    - exit: a
    - probe: first-left
    - exit: b
    - probe: second-left
  expect:
    - both: {grad: $inside}
    - first-left: {grad: true}
    - second-left: {grad: false}
    - end: {grad: false}

- id: object.dropped-while-entered
  about: A grad guard that is never left never restores the mode, even when it is released.
  clauses: [guard.no-grad]
  program:
    - {make: no_grad(), as: c}
    - enter: c
    - probe: entered
    - drop: c
    - probe: dropped
  expect:
    - entered: {grad: false}
    - dropped: {grad: false}
    - end: {grad: false}

- id: object.sets-at-construction.never-entered
  about: A set_grad_enabled object has set the mode before any entry, and dropping it undoes nothing.
  clauses: [object.sets-at-construction]
  matrix: &setters
    set-false: {guard: set_grad_enabled(False), start: [], outer: true, inside: false}
    set-true: {guard: set_grad_enabled(True), start: [set_grad_enabled: false], outer: false, inside: true}
  program:
    - $start
    - {make: $guard, as: c}
    - probe: made
    - drop: c
    - probe: dropped
  expect:
    - made: {grad: $inside}
    - dropped: {grad: $inside}
    - end: {grad: $inside}

- id: object.sets-on-entry.after-a-change
  about: The entry sets the object's mode again after something else has changed it.
  clauses: [object.sets-on-entry]
  matrix: *setters
  program:
    - $start
    - {make: $guard, as: c}
    - set_grad_enabled: $outer
    - with: c
      body: [probe: inside]
    - probe: after
  expect:
    - inside: {grad: $inside}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: object.restores-construction.not-the-entry
  about: The exit restores the mode from before the construction, not the one at the entry.
  clauses: [object.restores-construction]
  matrix:
    set-false: {guard: set_grad_enabled(False), made: false, entered: true}
    set-true: {guard: set_grad_enabled(True), made: true, entered: false}
  program:
    - set_grad_enabled: $made
    - {make: $guard, as: c}
    - set_grad_enabled: $entered
    - with: c
      body: []
    - probe: after
  expect:
    - after: {grad: $made}
    - end: {grad: $made}

- id: object.one-slot.entered-twice
  about: A second entry overwrites the saved mode, so the outer one is lost.
  clauses: [object.one-slot]
  matrix:
    no-grad: {guard: no_grad(), start: [], inside: false}
    enable-grad: {guard: enable_grad(), start: [set_grad_enabled: false], inside: true}
  program:
    - $start
    - {make: $guard, as: c}
    - with: c
      body:
        - with: c
          body: [probe: inner]
        - probe: between
    - probe: after
  expect:
    - inner: {grad: $inside}
    - between: {grad: $inside}
    - after: {grad: $inside}
    - end: {grad: $inside}

- id: object.unmatched-exit.writes
  about: With no entry, no_grad's exit turns grad off, and set_grad_enabled's undoes its construction.
  clauses: [$clause]
  matrix:
    no-grad: {guard: no_grad(), after: false, clause: object.unmatched-exit}
    set-false: {guard: set_grad_enabled(False), after: true, clause: object.restores-construction}
  program:
    - {make: $guard, as: c}
    - exit: c
    - probe: after
  expect:
    - after: {grad: $after}
    - end: {grad: $after}

- id: object.unmatched-exit.raises
  about: With no entry, these guards have nothing to restore.
  clauses: [object.unmatched-exit]
  matrix:
    enable-grad: {guard: enable_grad()}
    inference: {guard: inference_mode()}
  program:
    - {make: $guard, as: c}
    - exit: c
  expect:
    - end: {grad: true, error: AttributeError}

- id: object.unmatched-exit.second
  about: A second exit writes a grad guard's saved mode again, and does nothing for inference_mode.
  clauses: [object.unmatched-exit]
  matrix:
    no-grad: {guard: no_grad(), after: true}
    inference: {guard: inference_mode(), after: false}
  program:
    - {make: $guard, as: c}
    - with: c
      body: []
    - probe: left
    - set_grad_enabled: false
    - exit: c
    - probe: left-again
  expect:
    - left: {grad: true}
    - left-again: {grad: $after}
    - end: {grad: $after}
