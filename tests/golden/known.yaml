format: 2
written_for: "1.0"
causes:
  - id: guard.restore-on-error-0e8a50a6
    title: "Grad mode is left off where it should be on, with no_grad() and an error"
    status: bug
    reason: Not explained yet.
    link: ""
    when:
      - has: [no_grad(), error, guard.propagates, guard.restore-on-error]
        shows: [grad]
    cases:
      error: [caught.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: guard.restore-on-error-0e8a50a6
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [guard.restore-on-error]
          program:
            - with: no_grad()
              body:
                - raise: ValueError
          expect:
            - end: {grad: true, error: ValueError}
