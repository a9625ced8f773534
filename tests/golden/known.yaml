- difference: "expected grad=True, got grad=False"
  clause: guard.restore-on-error
  reason: Not explained yet.
  link: ""
  cases:
    error: [caught.grad]
