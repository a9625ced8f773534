# Ours since 1.0.
- difference: "expected grad=True, got grad=False"
  clause: guard.enable-grad
  reason: Not explained yet.
  link: ""
  finding:
    id: guard.enable-grad-8a5776b9
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.enable-grad]
    program:
      - set_grad_enabled: false
      - with: enable_grad()
        body:
          - probe: p1
    expect:
      - p1: {grad: true}
      - end: {grad: false, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore-on-error
  reason: The guard forgets its mode after an error.
  link: https://example.org/issues/7
  versions: ">=1.0, <2"
  finding:
    id: guard.restore-on-error-0e8a50a6
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore-on-error]
    program:
      - with: no_grad()
        body:
          - raise: ValueError
    expect:
      - end: {grad: true, error: ValueError}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore-on-error
  reason: The guard forgets its mode after an error.
  link: https://example.org/issues/7
  versions: ">=1.0, <2"
  cases:
    error: [caught.grad, end.grad]
    uncaught: [end.grad]

- difference: crash
  clause: mode.control-flow
  reason: Not explained yet.
  link: ""
  cases:
    interrupt: []

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: Not explained yet.
  link: ""
  cases:
    nested: ["inner \"é\" 😀.grad"]
