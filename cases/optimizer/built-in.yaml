- id: optimizer.update.not-recorded
  about: Every optimizer updates a leaf unrecorded under either mode, and gives that mode back.
  clauses: [optimizer.step-mode, optimizer.update, optimizer.restore]
  matrix: &optimizers
    sgd: {kind: SGD}
    adam: {kind: Adam}
    adamw: {kind: AdamW}
    adagrad: {kind: Adagrad}
    rmsprop: {kind: RMSprop}
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &slope {tensor: 2, as: slope}
    - &set-gradient {set_gradient: x, value: slope}
    - {optimizer: $kind, parameter: x, as: opt}
    - {step: opt, as: result}
    - {probe: from-on, value: result}
    - set_grad_enabled: false
    - step: opt
    - probe: from-off
    - {probe: parameter, value: x}
  expect:
    - from-on: {grad: true, value: null}
    - from-off: {grad: false}
    - parameter: {requires_grad: true, grad_fn: false}
    - end: {grad: false}

- id: optimizer.update.stale-graph
  about: An update is an in-place change, so a graph that saved the parameter refuses to run.
  clauses: [optimizer.update, backward.version]
  matrix: *optimizers
  program:
    - *leaf
    - *slope
    - *set-gradient
    - {mul: [x, x], as: y}
    - {optimizer: $kind, parameter: x, as: opt}
    - step: opt
    - backward: y
  expect:
    - end: {error: modified_in_place}

- id: optimizer.step-mode.differentiable
  about: Every differentiable optimizer records its update, even under no_grad.
  clauses: [optimizer.step-mode, optimizer.update]
  matrix: *optimizers
  program:
    - {tensor: 3, as: x}
    - {tensor: 2, requires_grad: true, as: slope}
    - *set-gradient
    - {optimizer: $kind, parameter: x, differentiable: true, as: opt}
    - with: no_grad()
      body: [step: opt, probe: after]
    - {probe: parameter, value: x}
  expect:
    - after: {grad: false}
    - parameter: {requires_grad: true, grad_fn: true}
    - end: {grad: true}

- id: optimizer.closure.grad-on
  about: Every optimizer calls its closure once, with grad on, and returns what it returns.
  clauses: [optimizer.closure]
  matrix: *optimizers
  program:
    - *leaf
    - {optimizer: $kind, parameter: x, as: opt}
    - def: closure
      body: [probe: closure, return: 0]
    - {step: opt, closure: closure, as: loss}
    - {probe: from-on, value: loss}
    - with: no_grad()
      body: [{step: opt, closure: closure}, probe: from-off]
  expect:
    - closure: {grad: true}
    - from-on: {grad: true, value: 0}
    - closure: {grad: true}
    - from-off: {grad: false}
    - end: {grad: true}

- id: optimizer.restore.closure-fails
  about: An error from the closure updates nothing, and finds the mode restored.
  clauses: [optimizer.restore, optimizer.closure]
  matrix: *optimizers
  program:
    - *leaf
    - *slope
    - *set-gradient
    - {optimizer: $kind, parameter: x, as: opt}
    - def: closure
      body: [raise: ValueError]
    - try: [{step: opt, closure: closure}]
      except: {ValueError: [probe: from-on]}
    - set_grad_enabled: false
    - try: [{step: opt, closure: closure}]
      except: {ValueError: [probe: from-off]}
    - {probe: parameter, value: x}
  expect:
    - from-on: {grad: true}
    - from-off: {grad: false}
    - parameter: {value: 3}
    - end: {grad: false}

- id: optimizer.metadata.built-in
  about: Every optimizer's step has its name, docstring and signature.
  clauses: [optimizer.metadata]
  program:
    - *leaf
    - def: look
      params: [opt]
      body: [{method: opt, name: step, as: step}, {probe: step, value: step}]
    - {optimizer: SGD, parameter: x, as: sgd}
    - {call: look, args: [sgd]}
    - {optimizer: Adam, parameter: x, as: adam}
    - {call: look, args: [adam]}
    - {optimizer: AdamW, parameter: x, as: adamw}
    - {call: look, args: [adamw]}
    - {optimizer: Adagrad, parameter: x, as: adagrad}
    - {call: look, args: [adagrad]}
    - {optimizer: RMSprop, parameter: x, as: rmsprop}
    - {call: look, args: [rmsprop]}
  expect:
    - &kept {step: {name: step, documented: true, signature: (closure=None)}}
    - *kept
    - *kept
    - *kept
    - *kept
    - end: {grad: true}

- id: optimizer.closure.before-update
  about: The update uses the gradient that the closure computes.
  clauses: [optimizer.closure, optimizer.update]
  program:
    - *leaf
    - &sgd {optimizer: SGD, parameter: x, as: opt}
    - def: closure
      body: [{mul: [x, 4], as: y}, backward: y, return: y]
    - {step: opt, closure: closure, as: loss}
    - {probe: loss, value: loss}
    - {probe: parameter, value: x}
  expect:
    - loss: {value: 12, requires_grad: true}
    - parameter: {value: 1, gradient: 4}
    - end: {grad: true}

- id: optimizer.update.sgd
  about: SGD skips a parameter with no gradient, and otherwise takes half the gradient off it.
  clauses: [optimizer.update]
  matrix:
    no-grad: {guard: no_grad()}
    enable-grad: {guard: enable_grad()}
    inference: {guard: inference_mode()}
  program:
    - *leaf
    - *slope
    - *sgd
    - step: opt
    - {probe: skipped, value: x}
    - *set-gradient
    - with: $guard
      body: [step: opt]
    - {probe: updated, value: x}
  expect:
    - skipped: {value: 3}
    - updated: {value: 2, requires_grad: true, grad_fn: false}
    - end: {grad: true}

- id: optimizer.update.through-sgd
  about: The new parameter can be differentiated with respect to the gradient that moved it.
  clauses: [optimizer.step-mode, optimizer.update]
  program:
    - {tensor: 3, as: x}
    - {tensor: 2, requires_grad: true, as: slope}
    - *set-gradient
    - {optimizer: SGD, parameter: x, differentiable: true, as: opt}
    - step: opt
    - {probe: parameter, value: x}
    - backward: x
    - {probe: slope, value: slope}
  expect:
    - parameter: {value: 2, requires_grad: true}
    - slope: {gradient: -0.5}
    - end: {grad: true}

- id: optimizer.update.differentiable-leaf
  about: A differentiable step cannot change a leaf, and restores the mode when it fails.
  clauses: [optimizer.step-mode, optimizer.restore]
  program:
    - *leaf
    - *slope
    - *set-gradient
    - {optimizer: SGD, parameter: x, differentiable: true, as: opt}
    - set_grad_enabled: false
    - step: opt
  expect:
    - end: {grad: false, error: in_place_on_leaf}

- id: optimizer.closure.by-keyword
  about: The closure can be given by keyword.
  clauses: [optimizer.closure]
  program:
    - *leaf
    - *sgd
    - {def: closure, body: [probe: closure]}
    - {method: opt, name: step, as: step}
    - {call: step, kwargs: {closure: closure}}
  expect:
    - closure: {grad: true}
    - end: {grad: true}
