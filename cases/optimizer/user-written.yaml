- id: optimizer.step-mode.user
  about: The body of step has the optimizer's mode, not its caller's.
  clauses: [optimizer.step-mode, optimizer.restore]
  matrix:
    - default: {differentiable: false}
      differentiable: {differentiable: true}
    - from-on: {start: [], outer: true}
      from-off: {start: [set_grad_enabled: false], outer: false}
  program:
    - &plain
      optimizer_class: Plain
      methods:
        - &step
          def: step
          decorators: [use_grad_for_differentiable]
          params: [self, closure]
          defaults: {closure: null}
          doc: Takes one step.
          body: [probe: step, return: 0]
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - {user_optimizer: Plain, parameter: x, differentiable: $differentiable, as: opt}
    - $start
    - {step: opt, as: result}
    - {probe: after, value: result}
  expect:
    - step: {grad: $differentiable}
    - after: {grad: $outer, value: 0}
    - end: {grad: $outer}

- id: optimizer.step-mode.per-instance
  about: Two optimizers of one class each follow their own option.
  clauses: [optimizer.step-mode]
  program:
    - *plain
    - *leaf
    - &instance {user_optimizer: Plain, parameter: x, as: opt}
    - {user_optimizer: Plain, parameter: x, differentiable: true, as: meta}
    - step: opt
    - step: meta
    - step: opt
  expect:
    - step: {grad: false}
    - step: {grad: true}
    - step: {grad: false}
    - end: {grad: true}

- id: optimizer.step-mode.in-inference-mode
  about: step sets the grad flag alone.
  clauses: [optimizer.step-mode, optimizer.restore]
  program:
    - *plain
    - *leaf
    - {user_optimizer: Plain, parameter: x, differentiable: true, as: opt}
    - with: inference_mode()
      body: [step: opt, probe: after]
  expect:
    - step: {grad: true, inference: true}
    - after: {grad: false, inference: true}
    - end: {grad: true}

- id: optimizer.restore.nested-steps
  about: A user's step passes no mode to its closure, and a step inside it restores its own caller.
  clauses: [optimizer.step-mode, optimizer.restore]
  program:
    - optimizer_class: Plain
      methods: [{<<: *step, body: [call: closure, probe: resumed]}]
    - *leaf
    - *instance
    - def: inner
      body: [probe: closure]
    - def: outer
      body: [{step: opt, closure: inner}]
    - {step: opt, closure: outer}
    - probe: after
  expect:
    - closure: {grad: false}
    - resumed: {grad: false}
    - resumed: {grad: false}
    - after: {grad: true}
    - end: {grad: true}

- id: optimizer.restore.user
  about: The caller's mode comes back whatever step sets, and however it ends.
  clauses: [optimizer.discards-mode, optimizer.restore]
  matrix:
    - return: {leave: [], error: none}
      error: {leave: [raise: ValueError], error: ValueError}
      interrupt: {leave: [raise: KeyboardInterrupt], error: KeyboardInterrupt}
    - default: {outer: false, other: true}
      differentiable: {outer: true, other: false}
  program:
    - optimizer_class: Plain
      methods: [{<<: *step, body: [set_grad_enabled: $other, $leave]}]
    - *leaf
    - {user_optimizer: Plain, parameter: x, differentiable: $outer, as: opt}
    - set_grad_enabled: $outer
    - step: opt
  expect:
    - end: {grad: $outer, error: $error}

- id: optimizer.metadata.user
  about: The decorator keeps the name, docstring and signature of a user's step.
  clauses: [optimizer.metadata]
  program:
    - *plain
    - *leaf
    - *instance
    - {method: opt, name: step, as: step}
    - {probe: step, value: step}
  expect:
    - step:
        name: step
        qualname: Plain.step
        module: program
        doc: Takes one step.
        signature: (closure=None)
    - end: {grad: true}
