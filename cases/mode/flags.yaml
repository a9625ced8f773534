- id: mode.initial.grad
  about: A program starts with grad on.
  clauses: [mode.initial]
  program:
    - probe: start
  expect:
    - start: {grad: true}
    - end: {grad: true}

- id: mode.initial.other-flags
  about: A program starts outside inference mode, with forward mode on.
  clauses: [mode.initial]
  program:
    - probe: start
  expect:
    - start: {inference: false, forward_grad: true}
    - end: {grad: true}

- id: mode.set.not-counted
  about: The last bare call decides the mode, however many came before it.
  clauses: [mode.set]
  program:
    - set_grad_enabled: false
    - probe: disabled
    - set_grad_enabled: false
    - probe: disabled-twice
    - set_grad_enabled: true
    - probe: enabled
    - set_grad_enabled: true
    - set_grad_enabled: false
    - probe: disabled-again
  expect:
    - disabled: {grad: false}
    - disabled-twice: {grad: false}
    - enabled: {grad: true}
    - disabled-again: {grad: false}
    - end: {grad: false}

- id: mode.set.outlives-function
  about: A mode set in a function stays after the function ends.
  clauses: [mode.set]
  matrix:
    return: {leave: [return: null]}
    error: {leave: [raise: ValueError]}
  program:
    - def: freeze
      body:
        - set_grad_enabled: false
        - $leave
    - try: [call: freeze]
      except: {ValueError: []}
    - probe: after
  expect:
    - after: {grad: false}
    - end: {grad: false}

- id: mode.wants-bool.refused
  about: Something that is only false in Python's eyes is refused, and sets nothing.
  clauses: [mode.wants-bool]
  matrix:
    zero: {flag: 0}
    none: {flag: null}
    text: {flag: {text: ""}}
  program:
    - try: [set_grad_from: $flag]
      as: error
      except: {Exception: [{probe: refused, value: error}]}
  expect:
    - refused: {grad: true, value: {text: TypeError}}
    - end: {grad: true}

- id: mode.forward-flag.independent
  about: Each of the two flags is set without the other.
  clauses: [mode.forward-flag]
  program:
    - set_forward_grad: false
    - probe: forward-off
    - set_grad_enabled: false
    - set_forward_grad: true
    - probe: grad-off
    - set_grad_enabled: true
  expect:
    - forward-off: {grad: true, forward_grad: false}
    - grad-off: {grad: false, forward_grad: true}
    - end: {grad: true}

- id: mode.forward-flag.still-recorded
  about: With forward mode off, operations are recorded as usual.
  clauses: [mode.forward-flag, tensor.recorded]
  program:
    - {tensor: 3, requires_grad: true, as: x}
    - set_forward_grad: false
    - {mul: [x, 2], as: y}
    - {probe: product, value: y}
    - set_forward_grad: true
  expect:
    - product: {forward_grad: false, requires_grad: true}
    - end: {grad: true}

- id: mode.control-flow.callers-mode
  about: A function runs under its caller's mode, not the one under which it was defined.
  clauses: [mode.control-flow]
  program:
    - set_grad_enabled: false
    - def: look
      body: [probe: body]
    - call: look
    - set_grad_enabled: true
    - call: look
  expect:
    - body: {grad: false}
    - body: {grad: true}
    - end: {grad: true}

- id: mode.control-flow.handlers
  about: The first handler that matches runs, then the finally block, and neither touches the mode.
  clauses: [mode.control-flow]
  program:
    - try:
        - set_grad_enabled: false
        - raise: ValueError
        - probe: skipped
      except:
        RuntimeError: [probe: wrong-handler]
        Exception: [probe: handler]
      finally: [probe: clean-up]
  expect:
    - handler: {grad: false}
    - clean-up: {grad: false}
    - end: {grad: false}
