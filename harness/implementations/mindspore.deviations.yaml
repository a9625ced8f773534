- difference: "expected grad=True, got grad=False"
  clause: decorator.fresh-guard
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "2.10.0"
  cases:
    decorator.fresh-guard.error-in-recursion: [caught.grad, end.grad]
    decorator.fresh-guard.recursion.no-grad: [after.grad, end.grad]
    thread.local.one-decorated-function.no-grad: [worker.grad]

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "2.10.0"
  cases:
    decorator.fresh-guard.one-object: [after-block.grad, after-call.grad, end.grad]

- difference: "expected value=True, got value=False"
  clause: decorator.class
  reason: Decorating a class gives no warning.
  link: ""
  versions: "2.10.0"
  cases:
    decorator.class.warns.no-grad: [class.documented, defined.value]
    regression.pytorch-89522: [defined.value]

- difference: "expected probe 'refused', got the end"
  clause: mode.wants-bool
  reason: set_enable_grad takes 0 and None for False.
  link: ""
  versions: "2.10.0"
  cases:
    mode.wants-bool.refused.none: [refused]
    mode.wants-bool.refused.zero: [refused]

- difference: "expected grad=False, got grad=True"
  clause: generator.resume
  reason: "The decorator treats a generator function as a plain function, so its body runs with no guard."
  link: ""
  versions: "2.10.0"
  cases:
    compiled.called-from-generator: [work.grad]
    compiled.generator-defined-inside: [body.grad]
    compiled.generator-returned: [body.grad]
    decorator.context-manager.guard-below: [handler.grad, set-up.grad]
    generator.delegation.eight-deep: [first.grad, second.grad]
    generator.delegation.every-resume.inner-guarded: [inner-clean-up.grad, sent.grad, started.grad, thrown.grad]
    generator.delegation.every-resume.outer-guarded: [delegating.grad, inner-clean-up.grad, outer-clean-up.grad, sent.grad, started.grad, thrown.grad]
    generator.finish.afterwards.closed: [body.grad]
    generator.finish.afterwards.exhausted: [body.grad]
    generator.finish.exhausted.no-grad: [tail.grad]
    generator.finish.second-generator: [body.grad, "body.grad#2"]
    generator.finish.without-yielding.raise: [body.grad]
    generator.finish.without-yielding.return: [body.grad]
    generator.mode-not-kept.bare-call.no-grad: [caller.grad, end.grad, resumed.grad]
    generator.resume.caller-untouched.no-grad.from-on: [first.grad, second.grad]
    generator.resume.consumer-changes-mode.no-grad: ["body.grad#3", "body.grad#5", "body.grad#6"]
    generator.resume.long-run: [last.grad]
    generator.resume.method: [body.grad]
    generator.resume.pipeline.no-grad: [relay.grad, "relay.grad#2", source.grad]
    generator.resume.two-alive.no-grad: [first.grad, "second.grad#2"]
    generator.send.before-start: [body.grad]
    regression.pytorch-31497: [first.grad, second.grad]
    thread.local.generator-changes-thread: [second.grad]

- difference: "expected grad=False, got grad=True"
  clause: generator.throw
  reason: "The decorator treats a generator function as a plain function, so its body runs with no guard."
  link: ""
  versions: "2.10.0"
  cases:
    generator.throw.again-and-again: [first.grad, sent.grad, third.grad]
    generator.throw.answered.raise: [handler.grad]
    generator.throw.answered.return: [handler.grad]
    generator.throw.handled.no-grad.interrupt: [handler.grad, resumed.grad]
    generator.throw.handled.no-grad.stop-iteration: [handler.grad, resumed.grad]
    generator.throw.handled.no-grad.value-error: [handler.grad, resumed.grad]
    generator.throw.unhandled.interrupt: [clean-up.grad]
    generator.throw.unhandled.runtime-error: [clean-up.grad]
    generator.throw.unhandled.stop-iteration: [clean-up.grad]
    generator.throw.unhandled.value-error: [clean-up.grad]
    regression.pytorch-48713.throw: [handler.grad]

- difference: "expected grad=False, got grad=True"
  clause: generator.close
  reason: "The decorator treats a generator function as a plain function, so its body runs with no guard."
  link: ""
  versions: "2.10.0"
  cases:
    generator.close.clean-up.no-grad.close: [clean-up.grad]
    generator.close.clean-up.no-grad.drop: [clean-up.grad]
    generator.close.clean-up.no-grad.throw: [clean-up.grad]
    generator.close.under-other-mode: [closed.grad]
    generator.ignored-exit.yields.close: [handler.grad]
    generator.ignored-exit.yields.throw: [handler.grad, refused]

- difference: "expected grad=False, got grad=True"
  clause: generator.send
  reason: "The decorator treats a generator function as a plain function, so its body runs with no guard."
  link: ""
  versions: "2.10.0"
  cases:
    generator.send.values.no-grad: [flag.grad, nothing.grad, number.grad, text.grad, zero.grad]
    regression.pytorch-48713.send: [got.grad]

- difference: "expected is_generator=True, got is_generator=False"
  clause: metadata.kept
  reason: "The decorator treats a generator function as a plain function, so its body runs with no guard."
  link: ""
  versions: "2.10.0"
  cases:
    metadata.kept.generator.no-grad: [attributes.is_generator]

- difference: "expected grad=False, got grad=True"
  clause: generator.resume
  reason: "The decorator treats a generator function as a plain function, so its body runs with no guard."
  link: ""
  versions: "2.10.0"
  finding:
    id: generator.resume-12e87bb9
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [generator.resume]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - yield:
          - probe: p1
      - call: f
        as: g
      - next: g
      - next: g
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: StopIteration}

- difference: "expected grad=False, got grad=True"
  clause: generator.resume
  reason: "The decorator treats a generator function as a plain function, so its body runs with no guard."
  link: ""
  versions: "2.10.0"
  finding:
    id: generator.resume-49f2b359
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [generator.resume]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - probe: p1
          - yield:
      - call: f
        as: g
      - next: g
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.fresh-guard
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "2.10.0"
  finding:
    id: decorator.fresh-guard-588be3ae
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.fresh-guard]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - recurse: 2
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: object.unmatched-exit
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "2.10.0"
  finding:
    id: object.unmatched-exit-830f651c
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [object.unmatched-exit]
    program:
      - make: no_grad()
        as: guard
      - def: f
        decorators: [guard]
        body:
          - exit: guard
          - probe: p1
      - call: f
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected is_generator=True, got is_generator=False"
  clause: metadata.kept
  reason: "The decorator treats a generator function as a plain function, so its body runs with no guard."
  link: ""
  versions: "2.10.0"
  finding:
    id: metadata.kept-a8588760
    about: "Reduced by gradspec: expected is_generator=True, got is_generator=False."
    clauses: [metadata.kept]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - yield:
      - probe: p1
        value: f
    expect:
      - p1: {grad: true, is_generator: true}
      - end: {grad: true, error: none}

- difference: "expected error=TypeError, got error=none"
  clause: mode.wants-bool
  reason: "set_enable_grad takes 0 and None for False."
  link: ""
  versions: "2.10.0"
  finding:
    id: mode.wants-bool-6c6250c8
    about: "Reduced by gradspec: expected error=TypeError, got error=none."
    clauses: [mode.wants-bool]
    program:
      - set_grad_from: 1
    expect:
      - end: {grad: true, error: TypeError}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "2.10.0"
  finding:
    id: guard.restore-0d051142
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore]
    program:
      - make: no_grad()
        as: guard
      - with: guard
        body:
          - def: f
            decorators: [guard]
            body: []
          - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "2.10.0"
  finding:
    id: guard.restore-e7f7c26a
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore]
    program:
      - make: no_grad()
        as: guard
      - def: f
        decorators: [guard, guard]
        body: []
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: generator.resume
  reason: "The decorator treats a generator function as a plain function, so its body runs with no guard."
  link: ""
  versions: "2.10.0"
  finding:
    id: generator.resume-0729f670
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [generator.resume]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - def: f2
            body:
              - raise: ValueError
          - probe: p1
          - call: f2
            as: g
          - yield_from: g
      - call: f
        as: g2
      - next: g2
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: ValueError}
