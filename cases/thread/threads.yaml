- id: thread.fresh.inherits-nothing
  about: A thread started under a guard has the initial mode.
  clauses: [thread.fresh]
  matrix:
    no-grad: {guard: no_grad(), fresh: {grad: true}}
    set-false: {guard: set_grad_enabled(False), fresh: {grad: true}}
    inference: {guard: inference_mode(), fresh: {grad: true, inference: false}}
  program:
    - with: $guard
      body:
        - probe: parent
        - thread: [probe: child]
        - probe: joined
  expect:
    - parent: {grad: false}
    - child: $fresh
    - joined: {grad: false}
    - end: {grad: true}

- id: thread.fresh.forward-flag
  about: The forward-mode flag belongs to its thread too.
  clauses: [thread.fresh, thread.local]
  program:
    - thread: [set_forward_grad: false]
    - probe: joined
    - set_forward_grad: false
    - thread: [probe: child]
    - set_forward_grad: true
  expect:
    - joined: {forward_grad: true}
    - child: {forward_grad: true}
    - end: {grad: true}

- id: thread.fresh.after-other-threads
  about: A thread inherits nothing from a parent that is not the main thread, or from one that has ended.
  clauses: [thread.fresh]
  program:
    - thread:
        - set_grad_enabled: false
        - thread: [probe: grandchild]
        - probe: child
    - thread: [probe: sibling]
  expect:
    - grandchild: {grad: true}
    - child: {grad: false}
    - sibling: {grad: true}
    - end: {grad: true}

- id: thread.local.set-in-child
  about: A mode that a thread sets ends with it, even when it ends in an error.
  clauses: [thread.local]
  matrix:
    disables: {outer: true, other: false, leave: [], error: none}
    enables: {outer: false, other: true, leave: [], error: none}
    fails: {outer: true, other: false, leave: [raise: ValueError], error: ValueError}
  program:
    - set_grad_enabled: $outer
    - thread:
        - set_grad_enabled: $other
        - probe: child
        - $leave
  expect:
    - child: {grad: $other}
    - end: {grad: $outer, error: $error}

- id: thread.local.guard-in-live-thread
  about: A guard that another thread holds open does not cover this one.
  clauses: [thread.local]
  matrix:
    no-grad: {guard: no_grad(), own: {grad: true}}
    set-false: {guard: set_grad_enabled(False), own: {grad: true}}
    inference: {guard: inference_mode(), own: {grad: true, inference: false}}
  program:
    - spawn:
        - with: $guard
          body: [probe: entered, hand_back, probe: resumed]
        - probe: left
      as: worker
    - probe: main
    - with: enable_grad()
      body: [hand_over: worker]
  expect:
    - entered: {grad: false}
    - main: $own
    - resumed: {grad: false}
    - left: {grad: true}
    - end: {grad: true}

- id: thread.local.crossed-blocks
  about: Blocks on two threads overlap without nesting, and each restores its own thread.
  clauses: [thread.local, guard.restore]
  program:
    - spawn:
        - set_grad_enabled: false
        - hand_back
        - with: no_grad()
          body: [hand_back, probe: worker-inside]
        - probe: worker-left
      as: worker
    - with: no_grad()
      body: [hand_over: worker]
    - probe: main-left
    - hand_over: worker
  expect:
    - main-left: {grad: true}
    - worker-inside: {grad: false}
    - worker-left: {grad: false}
    - end: {grad: true}

- id: thread.local.one-decorated-function
  about: Two threads are inside one decorated function at once, and each gets its own mode back.
  clauses: [thread.local, decorator.fresh-guard]
  matrix:
    no-grad: {guard: no_grad(), inside: false}
    enable-grad: {guard: enable_grad(), inside: true}
    inference: {guard: inference_mode(), inside: false}
  program:
    - def: work
      decorators: [$guard]
      body: [probe: body, hand_back]
    - spawn: [call: work, probe: worker]
      as: worker
    - set_grad_enabled: false
    - call: work
    - probe: main
    - hand_over: worker
  expect:
    - body: {grad: $inside}
    - body: {grad: $inside}
    - main: {grad: false}
    - worker: {grad: true}
    - end: {grad: false}

- id: thread.local.generator-changes-thread
  about: A decorated generator guards, and restores, whichever thread resumes it.
  clauses: [thread.local, generator.resume]
  program:
    - def: rows
      decorators: [no_grad()]
      body: [probe: first, yield, probe: second, yield]
    - {call: rows, as: g}
    - set_grad_enabled: false
    - next: g
    - thread: [probe: child, next: g, probe: child-after]
    - probe: main
  expect:
    - first: {grad: false}
    - child: {grad: true}
    - second: {grad: false}
    - child-after: {grad: true}
    - main: {grad: false}
    - end: {grad: false}

- id: thread.local.recording
  about: Recording follows the mode of the thread that computes, and the graph is shared.
  clauses: [thread.local, tensor.recorded]
  program:
    - {tensor: 3, requires_grad: true, as: x}
    - spawn:
        - with: no_grad()
          body:
            - hand_back
            - {mul: [x, 2], as: unrecorded}
            - {probe: worker, value: unrecorded}
        - backward: recorded
      as: worker
    - {mul: [x, 4], as: recorded}
    - {probe: main, value: recorded}
    - hand_over: worker
    - {probe: leaf, value: x}
  expect:
    - main: {requires_grad: true}
    - worker: {requires_grad: false}
    - leaf: {gradient: 4}
    - end: {grad: true}
