- id: sibling.restore.block
  about: A sibling guard sets its flag for the block, and restores it after an error.
  clauses: [sibling.set, sibling.restore]
  matrix: &siblings
    view-replay: {guard: force_original_view_tracking(True), flag: view_replay, set: true, first: false}
    grad-layout: {guard: enforce_grad_layout_policy(False), flag: grad_layout, set: false, first: true}
  program:
    - try: [{with: $guard, body: [probe: inside, raise: ValueError]}]
      except: {ValueError: [probe: caught]}
  expect:
    - inside: {grad: true, $flag: $set}
    - caught: {$flag: $first}
    - end: {grad: true}

- id: sibling.set.bare-call
  about: Making the guard sets the flag at once, for this thread alone.
  clauses: [sibling.set]
  matrix: *siblings
  program:
    - make: $guard
    - probe: own
    - thread: [probe: other]
  expect:
    - own: {$flag: $set}
    - other: {$flag: $first}
    - end: {grad: true}

- id: sibling.decorator.no-leak
  about: The flag is unchanged after the definition and after a call, and set during the call.
  link: https://github.com/pytorch/pytorch/issues/183867
  clauses: [sibling.decorator]
  matrix: *siblings
  program:
    - {def: work, decorators: [$guard], body: [probe: inside]}
    - probe: defined
    - call: work
  expect:
    - defined: {$flag: $first}
    - inside: {$flag: $set}
    - end: {grad: true, $flag: $first}

- id: sibling.decorator.generator
  about: A decorated generator has the flag only while it runs.
  clauses: [sibling.decorator]
  matrix: *siblings
  program:
    - {def: steps, decorators: [$guard], body: [yield, probe: resumed]}
    - {call: steps, as: source}
    - {for: source, body: [probe: between]}
  expect:
    - between: {$flag: $first}
    - resumed: {$flag: $set}
    - end: {grad: true, $flag: $first}

- id: sibling.object.second-block
  about: In an object's second block, only view replay is set again.
  clauses: [sibling.object]
  matrix:
    view-replay: {guard: force_original_view_tracking(True), flag: view_replay}
    grad-layout: {guard: enforce_grad_layout_policy(False), flag: grad_layout}
  program:
    - {make: $guard, as: stored}
    - {with: stored, body: []}
    - {with: stored, body: [probe: again]}
  expect:
    - again: {$flag: true}
    - end: {grad: true}

- id: sibling.inference.resets
  about: inference_mode gives the flag its first value, and puts it back.
  clauses: [sibling.inference]
  matrix: *siblings
  program:
    - with: $guard
      body: [{with: inference_mode(), body: [probe: inside]}, probe: after]
  expect:
    - inside: {$flag: $first}
    - after: {$flag: $set}
    - end: {grad: true}

- id: sibling.restore.discards-inner-call
  about: Leaving a block undoes a bare call that was made inside it.
  clauses: [sibling.restore, sibling.set]
  program:
    - with: force_original_view_tracking(False)
      body: [probe: inside, make: force_original_view_tracking(True), probe: changed]
  expect:
    - inside: {view_replay: false}
    - changed: {view_replay: true}
    - end: {grad: true, view_replay: false}
