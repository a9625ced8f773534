format: 2
written_for: "3.3.1"
causes:
  - id: generator-keeps-guard-entered
    title: "A decorated generator keeps its guard entered while it is suspended, so its caller runs under the guard"
    status: bug
    link: ""
    when:
      - has: [generator.resume]
        shows: [grad]
      - has: [generator.resume, "requires_grad | set_requires_grad"]
    cases:
      compiled.called-from-generator: ["work.grad#2=False"]
      compiled.generator-defined-inside: [loop.grad=False]
      compiled.generator-returned: [loop.grad=False]
      compiled.whole-graph: [recorded.grad=False]
      decorator.context-manager.guard-below: [block.grad=False]
      function.forward.generator-inside: [resumed.grad=True]
      generator.close.clean-up-fails: [started.grad=False]
      generator.close.clean-up.enable-grad.close: [started.grad=True]
      generator.close.clean-up.enable-grad.drop: [started.grad=True]
      generator.close.clean-up.enable-grad.throw: [started.grad=True]
      generator.close.clean-up.no-grad.close: [started.grad=False]
      generator.close.clean-up.no-grad.drop: [started.grad=False]
      generator.close.clean-up.no-grad.throw: [started.grad=False]
      generator.close.under-other-mode: [closed.grad=True, started.grad=False]
      generator.delegation.eight-deep: [after.grad=False, consumer.grad=False, end.grad=False]
      generator.delegation.every-resume.inner-guarded: [consumer.grad=False]
      generator.delegation.every-resume.outer-guarded: [consumer.grad=False]
      generator.finish.afterwards.closed: [started.grad=False]
      generator.finish.afterwards.exhausted: [started.grad=False]
      generator.finish.error.generator-exit: [started.grad=False]
      generator.finish.error.interrupt: [started.grad=False]
      generator.finish.error.runtime-error: [started.grad=True]
      generator.finish.error.stop-iteration: [started.grad=False]
      generator.finish.error.value-error: [started.grad=False]
      generator.finish.exhausted.enable-grad: [loop.grad=True]
      generator.finish.exhausted.no-grad: [loop.grad=False]
      generator.finish.second-generator: [first-loop.grad=False, second-loop.grad=False]
      generator.ignored-exit.yields.close: [started.grad=False]
      generator.ignored-exit.yields.throw: [started.grad=False]
      generator.mode-not-kept.any-resume: [after-send.grad=False, after-throw.grad=False, end.grad=False]
      generator.mode-not-kept.bare-call.enable-grad: [caller.grad=False, end.grad=False, resumed.grad=False]
      generator.mode-not-kept.bare-call.no-grad: [caller.grad=True, end.grad=True, resumed.grad=True]
      generator.open-guard.overridden.enable-grad: [consumer.grad=False, resumed.grad=False]
      generator.open-guard.overridden.no-grad: [end.grad=False, resumed.grad=True]
      generator.resume.block-between-yields: [consumer.grad=False, end.grad=False]
      generator.resume.caller-untouched.enable-grad.from-off: [caller-again.grad=True, caller.grad=True, end.grad=True]
      generator.resume.caller-untouched.no-grad.from-on: [caller-again.grad=False, caller.grad=False, end.grad=False]
      generator.resume.consumer-changes-mode.enable-grad: ["body.grad#2=False", "body.grad#4=False", "body.grad#7=False", body.grad=False]
      generator.resume.consumer-changes-mode.no-grad: ["body.grad#3=True", "body.grad#5=True", "body.grad#6=True", consumer.grad=False]
      generator.resume.method: [caller.grad=False, end.grad=False]
      generator.resume.other-forms.stacked: [caller.grad=False, end.grad=False]
      generator.resume.pipeline.enable-grad: [consumer.grad=True, end.grad=True]
      generator.resume.pipeline.no-grad: [consumer.grad=False, end.grad=False]
      generator.resume.tensors: [caller.grad=False, end.grad=False, outer.requires_grad=False]
      generator.resume.two-alive.enable-grad: [after-a.grad=True, "second.grad#2=False"]
      generator.resume.two-alive.no-grad: [after-a.grad=False, "second.grad#2=True"]
      generator.send.answer.no-grad: [end.grad=False, first.grad=False, second.grad=False]
      generator.send.before-start: [end.grad=False]
      generator.send.tensor: [end.grad=False]
      generator.send.values.enable-grad: [caller.grad=True, end.grad=True, started.grad=True]
      generator.send.values.no-grad: [caller.grad=False, end.grad=False, started.grad=False]
      generator.throw.again-and-again: [sent.grad=True, started.grad=False, third.grad=True]
      generator.throw.answered.raise: [started.grad=False]
      generator.throw.answered.return: [started.grad=False]
      generator.throw.handled.enable-grad.interrupt: [caller.grad=True, end.grad=True, started.grad=True]
      generator.throw.handled.enable-grad.stop-iteration: [caller.grad=True, end.grad=True, started.grad=True]
      generator.throw.handled.enable-grad.value-error: [caller.grad=True, end.grad=True, started.grad=True]
      generator.throw.handled.no-grad.interrupt: [caller.grad=False, end.grad=False, started.grad=False]
      generator.throw.handled.no-grad.stop-iteration: [caller.grad=False, end.grad=False, started.grad=False]
      generator.throw.handled.no-grad.value-error: [caller.grad=False, end.grad=False, started.grad=False]
      generator.throw.unhandled.interrupt: [started.grad=False]
      generator.throw.unhandled.runtime-error: [started.grad=False]
      generator.throw.unhandled.stop-iteration: [started.grad=False]
      generator.throw.unhandled.value-error: [started.grad=False]
      regression.pytorch-31497: ["loop.grad#2=False", loop.grad=False]
      regression.pytorch-31792: ["loop.grad#2=True", loop.grad=True]
      regression.pytorch-48713.send: [end.grad=False]
      regression.pytorch-48713.throw: [end.grad=False]
      thread.local.generator-changes-thread: [second.grad=True]
    programs:
      - difference: "expected grad=True, got grad=False, with any guard"
        case:
          id: generator.resume-68cc8c9d
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [generator.resume]
          program:
            - def: f
              decorators: [no_grad()]
              body:
                - yield: null
            - call: f
              as: g
            - next: g
          expect:
            - end: {grad: true, error: none}

  - id: generator-loses-return-value
    title: A decorated generator loses its return value
    status: bug
    reason: "The wrapper has `yield from`, and does not return its result."
    link: ""
    when:
      - has: [generator.finish, return]
        shows: [value]
    cases:
      generator.finish.by-any-resume.send: [end.grad=True, returned.grad=True, returned.value=None]
      generator.finish.by-any-resume.throw: [end.grad=True, returned.grad=True, returned.value=None]
      generator.finish.return-value.number: [loop.grad=False, returned.value=None]
      generator.finish.return-value.zero: [loop.grad=False, returned.value=None]
    programs:
      - difference: "expected value=1, got value=None"
        case:
          id: generator-return-value
          program:
            - def: f
              decorators: [enable_grad()]
              body:
                - yield: null
                - return: 1
            - def: outer
              body:
                - call: f
                  as: g
                - yield_from: g
                  as: v
                - probe: p1
                  value: v
            - call: outer
              as: g2
            - for: g2
              body: []
          expect:
            - p1: {value: 1}
            - end: {grad: true, error: none}

  - id: decorator-shares-one-guard
    title: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode"
    status: bug
    link: ""
    when:
      - has: [decorator.fresh-guard]
        shows: [grad]
      - has: [decorator.fresh-guard, "requires_grad | set_requires_grad"]
      - has: [object.unmatched-exit, "@named"]
    cases:
      decorator.fresh-guard.error-in-recursion: [caught.grad=False, end.grad=False]
      decorator.fresh-guard.one-object: [after-block.grad=False, after-call.grad=False, end.grad=False]
      decorator.fresh-guard.recursion-under-other-mode: [after.grad=True, end.grad=True]
      decorator.fresh-guard.recursion.enable-grad: [after.grad=True, end.grad=True]
      decorator.fresh-guard.recursion.no-grad: [after.grad=False, end.grad=False]
      decorator.set-grad-enabled.stored-object: [decorated.grad=False]
      regression.pytorch-44531: [after-call.grad=True]
      thread.local.one-decorated-function.enable-grad: [worker.grad=False]
      thread.local.one-decorated-function.no-grad: [worker.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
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
      - difference: "expected grad=True, got grad=False"
        case:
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

  - id: set-grad-enabled-decorator-leaks
    title: "As a decorator, set_grad_enabled sets the mode at the definition and not in the call"
    status: bug
    link: ""
    when:
      - has: [decorator.set-grad-enabled]
        shows: [grad]
      - has: [decorator.set-grad-enabled, "requires_grad | set_requires_grad"]
    cases:
      decorator.call.error.generator-exit: [body.grad=False, caught.grad=True, end.grad=True]
      decorator.call.set-false.from-off: [after-second.grad=False, "body.grad#2=True"]
      decorator.call.set-false.from-on: [after-second.grad=True, "body.grad#3=True", defined.grad=False]
      decorator.call.set-true.from-off: [after-second.grad=False, "body.grad#3=False", defined.grad=True]
      decorator.call.set-true.from-on: [after-second.grad=True, "body.grad#2=False"]
      decorator.set-grad-enabled.generator: [defined.grad=False, end.grad=False]
      generator.resume.caller-untouched.set-false.from-on: [caller-again.grad=False, caller.grad=False, defined.grad=False, end.grad=False]
      generator.resume.caller-untouched.set-true.from-off: [caller-again.grad=True, caller.grad=True, defined.grad=True, end.grad=True]
      regression.pytorch-113298: [defined.grad=False, end.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: decorator.set-grad-enabled-d9158a02
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [decorator.set-grad-enabled]
          program:
            - def: f
              decorators: [set_grad_enabled(False)]
              body: []
          expect:
            - end: {grad: true, error: none}
      - difference: "expected grad=True, got grad=False"
        case:
          id: decorator.call-6b4fcbf7
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [decorator.call]
          program:
            - def: f
              decorators: [no_grad(), set_grad_enabled(True)]
              body:
                - probe: p1
            - call: f
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}
      - difference: "expected grad=False, got grad=True"
        case:
          id: guard.restore-54a6276e
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [guard.restore]
          program:
            - def: f
              decorators: [set_grad_enabled(True)]
              body: []
            - set_grad_enabled: false
            - call: f
          expect:
            - end: {grad: false, error: none}

  - id: set-grad-enabled-ignores-entry
    title: "A set_grad_enabled object sets the mode only when it is made, and not on entry"
    status: bug
    link: ""
    when:
      - has: [object.sets-on-entry]
        shows: [grad]
      - has: [object.sets-on-entry, "requires_grad | set_requires_grad"]
    cases:
      object.sets-on-entry.after-a-change.set-false: [inside.grad=True]
      object.sets-on-entry.after-a-change.set-true: [inside.grad=False]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: object.sets-on-entry-c73482b2
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [object.sets-on-entry]
          program:
            - make: set_grad_enabled(False)
              as: guard
            - set_grad_enabled: true
            - with: guard
              body:
                - probe: p1
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}
      - difference: "expected grad=False, got grad=True"
        case:
          id: guard.set-grad-enabled-90cc7351
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [guard.set-grad-enabled]
          program:
            - make: set_grad_enabled(False)
              as: guard
            - set_grad_enabled: true
            - with: guard
              body:
                - with: guard
                  body:
                    - probe: p1
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}

  - id: hook-mode-leaks
    title: A mode that a hook sets lasts through the backward pass and reaches the caller
    status: bug
    link: ""
    when:
      - has: [backward.hook, "mode.set | enter | exit | make"]
        shows: [grad]
    cases:
      backward.node-mode.set-in-hook.enables: [after.grad=True, end.grad=True, next-node.grad=True]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: mode-set-in-hook
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - def: f
              params: [gradient]
              body:
                - set_grad_enabled: false
            - hook: x
              calls: f
            - backward: x
          expect:
            - end: {grad: true, error: none}

  - id: hook-cannot-start-recording
    title: "A hook that turns grad on does not make its operation's gradient recorded"
    status: intended
    reason: "Paddle records a backward pass only under create_graph. PyTorch goes by the mode, and does not promise that."
    link: ""
    when:
      - has: [hook, backward.node-mode]
        shows: [requires_grad=False, grad_fn=False, gradient]
    programs:
      - difference: "expected gradient=2, got gradient=None"
        case:
          id: hook-cannot-start-recording
          clauses: [backward.node-mode]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: x2
            - def: f
              params: [gradient]
              body:
                - set_grad_enabled: true
            - hook: x2
              calls: f
            - grad: x2
              wrt: x
              as: x3
            - backward: x3
            - probe: p1
              value: x
          expect:
            - p1: {grad: true, gradient: 2}
            - end: {grad: true, error: none}

  - id: hooks-run-in-callers-mode
    title: "A tensor's hooks run in the caller's mode, whatever create_graph is"
    status: bug
    link: ""
    when:
      - has: [backward.hook]
        shows: [grad=True]
      - has: [backward.hook, get, read grad, if, "hook twice | backward twice | grad twice"]
        shows: [timeout]
    cases:
      backward.mode.each-pass: ["hook.grad#3=True", hook.grad=True]
      backward.mode.in-hook.plain.from-on: [hook.grad=True]
      tensor.requires-grad.gradient-in-hook: [hook.grad=True]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: backward.mode-622a4c40
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [backward.mode]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - def: look
              params: [g]
              body:
                - probe: p1
            - hook: x
              calls: look
            - backward: x
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}

  - id: grad-skips-hooks
    title: "paddle.grad skips the hooks of an input that is a leaf, or that is the output itself"
    status: bug
    link: ""
    when:
      - has: [grad, backward.hook]
        shows: [events, error=none, value]
    programs:
      - difference: "expected probe 'p1', got the end"
        case:
          id: backward.hook-7273924a
          about: "Reduced by gradspec: expected probe 'p1', got the end."
          clauses: [backward.hook]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - def: f
              params: [gradient]
              body:
                - probe: p1
            - hook: x
              calls: f
            - grad: x
              wrt: x
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}

  - id: create-graph-leaves-grad-off
    title: "create_graph does not turn grad on, so with grad off the backward pass is not recorded"
    status: bug
    link: ""
    when:
      - has: [create_graph, "guard | mode.set"]
        shows: [grad=False, requires_grad=False, grad_fn=False]
    cases:
      backward.create-graph.derivatives-of-cube.grad-off: [second=end grad=False error=unused_input]
      function.backward.mode.combined.from-off.create-graph: [backward.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: backward.mode-3d83ef46
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [backward.mode]
          program:
            - function: Double
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - add: [t, 1]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - probe: p1
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Double
              args: [x]
              as: "y"
            - set_grad_enabled: false
            - grad: "y"
              wrt: x
              create_graph: true
          expect:
            - p1: {grad: true}
            - end: {grad: false, error: unused_input}

  - id: view-shares-no-history
    title: An in-place change to a view or its base is neither recorded for the other nor refused
    status: bug
    link: ""
    when:
      - has: [view, "add_in_place | mul_in_place"]
    cases:
      backward.hook-before-change.on-views: ["leaf=hook grad=True; 3 more, 1dadad6d"]
      function.output.changed-through-view.combined: [slope.value=2]
      function.output.only-views-refuse-change.view-of-copy: ["end=backward grad=False; end grad=True error=none"]
      function.output.only-views-refuse-change.view-of-input: ["end=backward grad=False; end grad=True error=none"]
      function.output.view-refuses-change.no-grad: [end.error=none]
      tensor.stale-view.changed-under-no-grad.base: [end.error=none]
      tensor.stale-view.changed-under-no-grad.view: [end.error=none]
      tensor.view-flag.copy-changed: [leaf.gradient=1]
      tensor.view-in-place.made-with-grad-off.no-grad: [end.error=none]
      tensor.view-in-place.of-leaf: ["refused=base grad=True value=6; end grad=True error=none"]
      tensor.view.change-differentiated-twice: [factor.gradient=None, leaf.gradient=2, slope.value=30]
      tensor.view.change-reaches-relatives.sibling: [leaf.gradient=1]
      tensor.view.change-reaches-relatives.view-of-view: [leaf.gradient=1]
      tensor.view.constant-gets-history.through-base: [leaf.gradient=None, other.requires_grad=False]
      tensor.view.constant-gets-history.through-view: [leaf.gradient=None, other.requires_grad=False]
      tensor.view.history-read-under-no-grad: [leaf.gradient=2]
      tensor.view.shares-history.through-base: [leaf.gradient=1]
      tensor.view.shares-history.through-view: [leaf.gradient=1]
    programs:
      - difference: "expected error=in_place_on_view, got error=none"
        case:
          id: tensor.view-in-place-61bf98c7
          about: "Reduced by gradspec: expected error=in_place_on_view, got error=none."
          clauses: [tensor.view-in-place]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - view: x
              as: x2
            - add_in_place: x2
              value: 1
          expect:
            - end: {grad: true, error: in_place_on_view}
      - difference: "expected gradient=5, got gradient=1"
        case:
          id: backward.gradient-83f6d360
          about: "Reduced by gradspec: expected gradient=5, got gradient=1."
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: base
            - view: base
              as: v
            - mul_in_place: v
              value: 5
            - backward: base
            - probe: p1
              value: x
          expect:
            - p1: {grad: true, gradient: 5}
            - end: {grad: true, error: none}

  - id: augmented-assignment-rebinds
    title: "An augmented assignment such as -= makes a new tensor, and leaves the old one as it was"
    status: bug
    link: "https://github.com/PaddlePaddle/Paddle/issues/46423"
    when:
      - has: [tensor, "+= | -= | *= | /="]
    cases:
      tensor.operators.update-under-no-grad: [same.value=3, weight.requires_grad=False]
    programs:
      - difference: "expected value=0, got value=1"
        case:
          id: tensor.in-place-0e0477da
          about: "Reduced by gradspec: expected value=0, got value=1."
          clauses: [tensor.in-place]
          program:
            - tensor: 1
              as: weight
            - let: weight
              as: same
            - compute: [weight, 1]
              by: "-="
              as: weight
            - probe: p1
              value: same
          expect:
            - p1: {grad: true, value: 0}
            - end: {grad: true, error: none}

  - id: unrecorded-view-needs-no-grad
    title: "A view that is made with grad off does not require grad, though its base does"
    status: intended
    reason: The docstring of no_grad says that the result of every computation has stop_gradient=True.
    link: ""
    when:
      - has: [tensor.unrecorded-view]
        shows: [requires_grad=False]
      - has: [tensor.view-flag]
        shows: [requires_grad=False]
    cases:
      regression.pytorch-11390: [view.requires_grad=False]
      tensor.unrecorded-view.no-gradient.no-grad: [view.requires_grad=False]
      tensor.view-flag.earlier-view-is-protected: [end.error=none, view.requires_grad=False]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: tensor.unrecorded-view-276d8d99
          about: "Reduced by gradspec: expected requires_grad=True, got requires_grad=False."
          clauses: [tensor.unrecorded-view]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - set_grad_enabled: false
            - view: x
              as: x2
            - probe: p1
              value: x2
          expect:
            - p1: {grad: false, requires_grad: true}
            - end: {grad: false, error: none}

  - id: refused-change-is-written
    title: An in-place change to a leaf is refused only after it has been written
    status: bug
    link: ""
    when:
      - has: [tensor.in-place-on-leaf, error]
        shows: [value]
    cases:
      tensor.in-place-on-leaf.refused.add: [leaf.value=5]
      tensor.in-place-on-leaf.refused.mul: [leaf.value=6]
    programs:
      - difference: "expected value=1, got value=2"
        case:
          id: tensor.in-place-on-leaf-92fe2f68
          about: "Reduced by gradspec: expected value=1, got value=2."
          clauses: [tensor.in-place-on-leaf]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - try:
                - add_in_place: x
                  value: 1
              except:
                BaseException: []
            - probe: p1
              value: x
          expect:
            - p1: {grad: true, value: 1}
            - end: {grad: true, error: none}

  - id: pylayer-misses-changed-tensor
    title: A PyLayer does not notice that a saved tensor was changed in place
    status: bug
    link: ""
    when:
      - has: [save, "add_in_place | mul_in_place"]
        shows: [error=none, events]
    cases:
      function.saved.changed-in-place.combined: [end.error=none]
    programs:
      - difference: "expected error=modified_in_place, got error=none"
        case:
          id: saved-tensor-changed
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - save: ctx
                      args: [t]
                    - clone: t
                      as: c
                    - return: c
                - def: backward
                  params: [ctx, g]
                  body:
                    - saved: ctx
                      as: t
                    - return: g
            - tensor: 1
              requires_grad: true
              as: x
            - apply: F
              args: [x]
              as: "y"
            - set_grad_enabled: false
            - add_in_place: x
              value: 1
            - backward: "y"
          expect:
            - end: {grad: false, error: modified_in_place}

  - id: frozen-leaf-gets-gradient
    title: A leaf gets a gradient though its requires_grad was turned off before the backward pass
    status: bug
    link: ""
    when:
      - has: [set_requires_grad, backward.gradient]
        shows: [gradient]
    programs:
      - difference: "expected gradient=None, got gradient=1"
        case:
          id: backward.gradient-8e69e9bb
          about: "Reduced by gradspec: expected gradient=None, got gradient=1."
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: x2
            - set_requires_grad: x
              to: false
            - backward: x2
            - probe: p1
              value: x
          expect:
            - p1: {grad: true, gradient: null}
            - end: {grad: true, error: none}

  - id: backward-without-graph-is-silent
    title: "backward on a tensor that has no graph does nothing, and raises no error"
    status: bug
    link: ""
    when:
      - has: [backward, backward.needs-graph]
        shows: [error=none, events]
      - has: [backward, backward.needs-graph, except]
    cases:
      backward.needs-graph.not-recorded.backward: [end.error=none]
    programs:
      - difference: "expected error=no_graph, got error=none"
        case:
          id: backward.needs-graph-739f47b3
          about: "Reduced by gradspec: expected error=no_graph, got error=none."
          clauses: [backward.needs-graph]
          program:
            - tensor: 1
              as: x
            - backward: x
          expect:
            - end: {grad: true, error: no_graph}

  - id: grad-does-not-free
    title: paddle.grad with retain_graph=False leaves the graph usable
    status: bug
    link: ""
    when:
      - has: [grad, backward.frees]
        shows: [error=none, events]
      - has: [grad, backward.frees, "add_in_place | mul_in_place | += | -= | *= | /= | step"]
        error: modified_in_place
    cases:
      backward.frees.unless-retained.grad: [end.error=none]
    programs:
      - difference: "expected error=differentiate_twice, got error=none"
        case:
          id: backward.frees-cf951b2d
          about: "Reduced by gradspec: expected error=differentiate_twice, got error=none."
          clauses: [backward.frees]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: "y"
            - grad: "y"
              wrt: x
            - backward: "y"
          expect:
            - end: {grad: true, error: differentiate_twice}
      - difference: "expected error=differentiate_twice, got error=modified_in_place"
        case:
          id: backward.frees-dfae85cb
          clauses: [backward.frees]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: x2
            - grad: x2
              wrt: x
            - set_grad_enabled: false
            - add_in_place: x
              value: 1
            - grad: x2
              wrt: x
          expect:
            - end: {grad: false, error: differentiate_twice}

  - id: gradient-requires-grad
    title: "A gradient that is stored or handed to a hook has stop_gradient=False, though no graph was created"
    status: bug
    link: ""
    when:
      - has: [backward.gradient, "gradient_of | backward.hook | function.backward"]
        shows: [requires_grad=True, grad_fn=True]
      - has: [backward.hook, get, read requires_grad, if, "backward twice | grad twice"]
        shows: [timeout]
    cases:
      backward.create-graph.stored-gradient.plain: [slope.requires_grad=True]
    programs:
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: backward.create-graph-9651b2d2
          about: "Reduced by gradspec: expected requires_grad=False, got requires_grad=True."
          clauses: [backward.create-graph]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - backward: x
            - gradient_of: x
              as: slope
            - probe: p1
              value: slope
          expect:
            - p1: {grad: true, requires_grad: false}
            - end: {grad: true, error: none}

  - id: constant-gradient-requires-grad
    title: "With create_graph, paddle.grad gives a gradient that requires grad even if it is a constant"
    status: bug
    link: ""
    when:
      - has: [grad, create_graph]
        shows: [requires_grad=True, grad_fn=True]
    programs:
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: backward.create-graph-06e6cc28
          about: "Reduced by gradspec: expected requires_grad=False, got requires_grad=True."
          clauses: [backward.create-graph]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - grad: x
              wrt: x
              create_graph: true
              as: x2
            - probe: p1
              value: x2
          expect:
            - p1: {grad: true, requires_grad: false}
            - end: {grad: true, error: none}

  - id: non-differentiable-keeps-node
    title: "An output that is marked non-differentiable stops gradients, but keeps its node and is no leaf"
    status: bug
    link: ""
    when:
      - has: [mark_non_differentiable]
        shows: [grad_fn=True]
    cases:
      function.non-differentiable.marked.combined: [marked.grad_fn=True]
    programs:
      - difference: "expected grad_fn=False, got grad_fn=True"
        case:
          id: function.non-differentiable-ab5b8a92
          about: "Reduced by gradspec: expected grad_fn=False, got grad_fn=True."
          clauses: [function.non-differentiable]
          program:
            - function: Split
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - mark_non_differentiable: ctx
                      args: [t]
                    - tuple: [t, 1]
                      as: both
                    - return: both
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Split
              args: [x]
              as: outputs
            - item: outputs
              as: marked
            - probe: p1
              value: marked
          expect:
            - p1: {grad: true, grad_fn: false}
            - end: {grad: true, error: none}

  - id: older-node-runs-first
    title: "Of two nodes that are ready, the backward pass may run the older one first"
    status: bug
    link: ""
    when:
      - has: [backward.youngest-first]
        shows: [events]
      - has: [backward.youngest-first, hook, backward.version]
        shows: [error=modified_in_place]
    cases:
      backward.youngest-first.two-branches.older-on-the-left: ["younger=older grad=True; 2 more, 5c574deb"]
      function.backward.inner-passes-first: ["nest=older grad=False; 4 more, 0b8c596c"]
    programs:
      - difference: "expected the end, with error=TypeError, got probe 'p1'"
        case:
          id: backward.youngest-first-55a59792
          about: "Reduced by gradspec: expected the end, with error=TypeError, got probe 'p1'."
          clauses: [backward.youngest-first]
          program:
            - def: on_older
              params: [gradient]
              body:
                - probe: p1
            - def: on_younger
              body: []
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: older
            - add: [x, 1]
              as: younger
            - hook: older
              calls: on_older
            - hook: younger
              calls: on_younger
            - add: [older, younger]
              as: "y"
            - backward: "y"
          expect:
            - end: {grad: true, error: TypeError}
      - difference: "expected probe 'p1', got the end, with error=modified_in_place"
        case:
          id: backward.hook-f55ceb56
          clauses: [backward.hook]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: x2
            - with: no_grad()
              body:
                - add_in_place: x
                  value: 1
            - add: [x, 1]
              as: x3
            - add: [x2, x3]
              as: x4
            - def: f
              params: [gradient]
              body:
                - probe: p1
            - hook: x3
              calls: f
            - backward: x4
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: modified_in_place}

  - id: mode-takes-any-number
    title: set_grad_enabled takes a number or None for a bool
    status: bug
    link: ""
    when:
      - has: [mode.wants-bool]
        shows: [error=none, events]
      - has: [mode.wants-bool, "except | finally"]
    cases:
      mode.wants-bool.refused.none: [refused=end grad=False error=none]
      mode.wants-bool.refused.zero: [refused=end grad=False error=none]
    programs:
      - difference: "expected error=TypeError, got error=none"
        case:
          id: mode.wants-bool-6c6250c8
          about: "Reduced by gradspec: expected error=TypeError, got error=none."
          clauses: [mode.wants-bool]
          program:
            - set_grad_from: 1
          expect:
            - end: {grad: true, error: TypeError}

  - id: class-decorator-does-not-warn
    title: Decorating a class gives no warning
    status: bug
    link: ""
    when:
      - has: [decorator.class, warned, read value]
        shows: [value]
    cases:
      decorator.class.warns.no-grad: [class.documented=True, defined.value=False]
      regression.pytorch-89522: [defined.value=False]
    programs:
      - difference: "expected value=True, got value=False"
        case:
          id: decorator.class-5aa4d740
          about: "Reduced by gradspec: expected value=True, got value=False."
          clauses: [decorator.class]
          program:
            - class: Model
              decorators: [no_grad()]
              warned: warned
              methods: []
            - probe: p1
              value: warned
          expect:
            - p1: {grad: true, value: true}
            - end: {grad: true, error: none}

  - id: decorated-class-keeps-docstring
    title: "A guard wraps a class itself, so its docstring is kept and __wrapped__ is the class"
    status: intended
    reason: "The guard uses `functools.wraps`, as it does for a function. PyTorch puts a plain function in between."
    link: ""
    when:
      - has: [decorator.class, doc]
        shows: [documented=True, doc]
      - has: [decorator.class, unwrap]
    programs:
      - difference: "expected documented=False, got documented=True"
        case:
          id: metadata.not-kept-99e11704
          about: "Reduced by gradspec: expected documented=False, got documented=True."
          clauses: [metadata.not-kept]
          program:
            - class: Model
              decorators: [no_grad()]
              doc: A model.
              methods: []
            - probe: p1
              value: Model
          expect:
            - p1: {grad: true, documented: false}
            - end: {grad: true, error: none}
      - difference: "expected value=<function>, got value=<other>"
        case:
          id: metadata.kept-0e439ec2
          clauses: [metadata.kept]
          program:
            - class: Model
              decorators: [no_grad()]
              methods: []
            - unwrap: Model
              as: f
            - probe: p1
              value: f
          expect:
            - p1: {grad: true, value: {object: function}}
            - end: {grad: true, error: none}

  - id: second-pass-through-pylayer-crashes
    title: "A second backward pass through a PyLayer crashes the process, even with retain_graph"
    status: bug
    link: ""
    when:
      - has: [function.backward, "backward twice | grad twice | backward.frees | backward.saves-nothing | retain_graph | create_graph"]
        shows: [crash]
    cases:
      function.backward.none-travels-down: [crash]
      function.saved.freed.combined: [crash]
      function.saved.kept-context: [crash]
    programs:
      - difference: crash
        case:
          id: second-pass-retained
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - clone: t
                      as: c
                    - return: c
                - def: backward
                  params: [ctx, g]
                  body:
                    - return: g
            - tensor: 1
              requires_grad: true
              as: x
            - apply: F
              args: [x]
              as: "y"
            - backward: "y"
              retain_graph: true
            - backward: "y"
          expect:
            - end: {grad: true, error: none}

  - id: missing-gradient-crashes
    title: A PyLayer whose backward returns None for an input that is no leaf crashes the process
    status: bug
    reason: "PyLayer's docstring asks for a tensor there, but a breach should raise an error."
    link: ""
    when:
      - has: [function.backward]
        shows: [crash]
      - has: [function.backward]
        error: The kernel with key (Undefined
    programs:
      - difference: crash
        case:
          id: mode.control-flow-8343e1a1
          about: "Reduced by gradspec: crash."
          clauses: [mode.control-flow]
          program:
            - tensor: 1
              requires_grad: true
              as: x2
            - add: [x2, 1]
              as: x3
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - return: x
                - def: backward
                  params: [ctx, grad]
                  body: []
            - apply: Function
              args: [x3]
              as: x4
            - backward: x4
          expect:
            - end: {grad: true, error: none}

  - id: nested-grad-crashes
    title: A paddle.grad inside a hook or a backward of another one crashes the process
    status: bug
    link: ""
    when:
      - has: [grad, "grad twice | backward", "hook | apply"]
        shows: [crash]
    programs:
      - difference: crash
        case:
          id: nested-grad-crashes
          about: "Reduced by gradspec: crash."
          clauses: [mode.control-flow]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [1, x]
              as: x2
            - def: f
              params: [gradient]
              body:
                - tensor: 1
                  as: x3
                - grad: x3
                  wrt: gradient
            - hook: x2
              calls: f
            - grad: x2
              wrt: x
          expect:
            - end: {grad: true, error: no_graph}

  - id: hook-result-must-be-tensor
    title: A hook that returns something other than a tensor crashes the process
    status: bug
    link: ""
    when:
      - has: [hook, "generator | async | return"]
        shows: [crash]
    programs:
      - difference: crash
        case:
          id: hook-result-must-be-tensor
          about: "Reduced by gradspec: crash."
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - compute: [x, 1]
              by: "/="
              as: x
            - def: f
              params: [gradient]
              body:
                - def: f2
                  body: []
                - yield_from: f2
            - hook: x
              calls: f
            - backward: x
          expect:
            - end: {grad: true, error: in_place_on_leaf}

  - id: missing-gradient-is-not-unused
    title: "paddle.grad raises no error when a PyLayer's backward returns None for its input"
    status: bug
    reason: "PyLayer's docstring asks for a tensor there, but a breach should raise an error."
    link: ""
    when:
      - has: [grad, function.backward, backward.needs-graph]
        shows: [error=none, events]
    programs:
      - difference: "expected error=unused_input, got error=none"
        case:
          id: backward.needs-graph-07ab7e13
          about: "Reduced by gradspec: expected error=unused_input, got error=none."
          clauses: [backward.needs-graph]
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - add: [x, 1]
                      as: x2
                    - return: x2
                - def: backward
                  params: [ctx, grad]
                  body: []
            - tensor: 1
              requires_grad: true
              as: x3
            - apply: Function
              args: [x3]
              as: x4
            - grad: x4
              wrt: x3
          expect:
            - end: {grad: true, error: unused_input}

  - id: backward-error-becomes-oserror
    title: "An error in a hook or in a PyLayer's backward reaches the caller as an OSError"
    status: bug
    link: ""
    when:
      - error: "OSError: (External)"
      - has: ["backward.hook | function.backward", except]
        shows: [value, events, error=none]
    cases:
      backward.gradient.change-skips-other-branch: ["end.error=OSError: (External) "]
      backward.restore.after-error.from-on: ["caught.value=OSError: (External) ValueError: <EMPTY MESSAGE>"]
      function.backward.error.from-off: ["caught.value=OSError: (External) "]
      function.backward.error.from-on: ["caught.value=OSError: (External) "]
      function.backward.error.interrupt: ["caught.value=OSError: (External) "]
      function.backward.error.stop-iteration: ["caught.value=OSError: (External) "]
      function.wrong-gradients.no-backward: ["end.error=OSError: (External) "]
    programs:
      - difference: "expected error=TypeError, got error=OSError: (External) TypeError: f() takes 0 positional arguments but 1 was given…"
        case:
          id: backward.restore-385a9af2
          about: "Reduced by gradspec: expected error=TypeError, got error=OSError: (External) TypeError: f() takes 0 positional arguments but 1 was given…."
          clauses: [backward.restore]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - def: f
              body: []
            - hook: x
              calls: f
            - backward: x
          expect:
            - end: {grad: true, error: TypeError}
      - difference: "expected error=ValueError, got error=OSError: (External) …"
        case:
          id: backward.restore-cb03ab7c
          about: "Reduced by gradspec: expected error=ValueError, got error=OSError: (External) …."
          clauses: [backward.restore]
          program:
            - function: Double
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - add: [t, 1]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - raise: ValueError
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Double
              args: [x]
              as: "y"
            - backward: "y"
          expect:
            - end: {grad: true, error: ValueError}

  - id: refusal-is-valueerror
    title: "A change to a leaf, an unused input and a second pass are refused with a ValueError or a SystemError, which a handler for RuntimeError misses"
    status: bug
    link: ""
    when:
      - has: [tensor.in-place-on-leaf, except]
        shows: [error=in_place_on_leaf, error=none, events]
      - has: [backward.frees, except]
        shows: [error=differentiate_twice]
      - has: [grad, backward.needs-graph, except]
        shows: [error=unused_input]
    programs:
      - difference: "expected error=none, got error=in_place_on_leaf"
        case:
          id: tensor.in-place-on-leaf-f0843eb5
          about: "Reduced by gradspec: expected error=none, got error=in_place_on_leaf."
          clauses: [tensor.in-place-on-leaf]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - try:
                - add_in_place: x
                  value: 1
              except:
                RuntimeError: []
          expect:
            - end: {grad: true, error: none}
      - difference: "expected error=none, got error=differentiate_twice"
        case:
          id: backward.frees-927a7122
          clauses: [backward.frees]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: x2
            - backward: x2
            - try:
                - backward: x2
              except:
                RuntimeError: []
          expect:
            - end: {grad: true, error: none}

  - id: exit-before-entry-raises
    title: Leaving a no_grad object that was never entered raises an AttributeError
    status: bug
    link: ""
    when:
      - has: [object.unmatched-exit, no_grad()]
        shows: [error=AttributeError]
      - has: [object.unmatched-exit, no_grad(), "except | finally"]
      - has: [object.unmatched-exit, no_grad()]
        shows: [grad]
    cases:
      object.unmatched-exit.writes.no-grad: [after=end grad=True error=AttributeError]
    programs:
      - difference: "expected error=none, got error=AttributeError"
        case:
          id: object.unmatched-exit-8be1a8a6
          about: "Reduced by gradspec: expected error=none, got error=AttributeError."
          clauses: [object.unmatched-exit]
          program:
            - make: no_grad()
              as: guard
            - exit: guard
          expect:
            - end: {grad: false, error: none}

  - id: power-saves-no-result
    title: "A number raised to a tensor does not save its result, so a later change to that is allowed"
    status: intended
    reason: "The derivative is computed again from the exponent, and is right."
    link: ""
    when:
      - has: ["**", "add_in_place | mul_in_place", backward.version]
        shows: [error=none, events]
    programs:
      - difference: "expected error=modified_in_place, got error=none"
        case:
          id: power-saves-no-result
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - compute: [1, x]
              by: "**"
              as: power
            - add_in_place: power
              value: 1
            - backward: power

  - id: unused-input-is-refused-early
    title: paddle.grad refuses an unused input before it runs any hook
    status: intended
    reason: "Its docstring promises the error, and a hook is promised only for a gradient that is computed."
    link: ""
    when:
      - has: [backward.unused-late]
        shows: [error=unused_input]
    cases:
      backward.hook.root-of-a-failed-grad: [hook=end grad=True error=unused_input]
    programs:
      - difference: "expected probe 'p1', got the end, with error=unused_input"
        case:
          id: hook-before-unused-input
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - tensor: 1
              requires_grad: true
              as: unused
            - def: f
              params: [gradient]
              body:
                - probe: p1
            - hook: x
              calls: f
            - grad: x
              wrt: unused
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: unused_input}

  - id: freed-graph-is-refused-early
    title: A second pass is refused before the hooks of its root have run
    status: intended
    reason: Paddle checks the whole graph first. PyTorch does not promise that hooks run before it raises.
    link: ""
    when:
      - has: [hook, backward.frees]
        error: differentiate_twice
    programs:
      - difference: "expected probe 'hook', got the end, with error=differentiate_twice"
        case:
          id: freed-graph-is-refused-early
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: square
            - backward: square
            - def: watch
              params: [g]
              body:
                - probe: hook
            - hook: square
              calls: watch
            - backward: square

  - id: sum-is-freed
    title: "A second backward pass is refused even through a sum or a clone, which saved nothing"
    status: intended
    reason: The docstring of backward says that the graph is freed unless it is retained.
    link: ""
    when:
      - has: [backward.saves-nothing]
        shows: [error=differentiate_twice]
      - has: [backward.saves-nothing, "except | finally"]
        shows: [events, value]
    cases:
      backward.saves-nothing.sum: [twice=end grad=True error=differentiate_twice]
    programs:
      - difference: "expected error=none, got error=differentiate_twice"
        case:
          id: backward.saves-nothing-d797f108
          about: "Reduced by gradspec: expected error=none, got error=differentiate_twice."
          clauses: [backward.saves-nothing]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [1, x]
              as: "y"
            - backward: "y"
            - backward: "y"
          expect:
            - end: {grad: true, error: none}

  - id: quotient-saves-more
    title: "A number divided by a tensor saves the divisor and the result, so a later change to either is refused"
    status: bug
    link: ""
    when:
      - has: ["/ | /=", "add_in_place | mul_in_place"]
        error: modified_in_place
    programs:
      - difference: "expected error=none, got error=modified_in_place"
        case:
          id: backward.gradient-e4946fb2
          about: "Reduced by gradspec: expected error=none, got error=modified_in_place."
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - compute: [1, x]
              by: "/"
              as: x2
            - add_in_place: x2
              value: 1
            - grad: x2
              wrt: x
          expect:
            - end: {grad: true, error: none}
      - difference: "expected error=none, got error=modified_in_place"
        case:
          id: backward.gradient-7fccdb58
          about: "Reduced by gradspec: expected error=none, got error=modified_in_place."
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - compute: [1, x]
              by: "/"
              as: x2
            - set_grad_enabled: false
            - add_in_place: x
              value: 1
            - backward: x2
          expect:
            - end: {grad: false, error: none}

  - id: second-derivative-saves-more
    title: "A product saves both factors, as does its recorded gradient, so a change to one that is not needed is refused"
    status: bug
    link: ""
    when:
      - has: ["mul | * | *= | mul_in_place", "add_in_place | mul_in_place"]
        error: modified_in_place
    programs:
      - difference: "expected error=none, got error=modified_in_place"
        case:
          id: backward.gradient-0a642be1
          about: "Reduced by gradspec: expected error=none, got error=modified_in_place."
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: x2
            - grad: x2
              wrt: x
              create_graph: true
              as: x3
            - set_grad_enabled: false
            - add_in_place: x
              value: 1
            - grad: x3
              wrt: x
          expect:
            - end: {grad: false, error: none}
      - difference: "expected error=none, got error=modified_in_place"
        case:
          id: backward.gradient-b77c8a72
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - tensor: 1
              as: x2
            - mul: [x2, x]
              as: x3
            - set_grad_enabled: false
            - add_in_place: x
              value: 1
            - backward: x3
          expect:
            - end: {grad: false, error: none}

  - id: power-has-no-second-derivative
    title: "The gradient of a power with respect to its exponent cannot be recorded, nor the second gradient of a quotient"
    status: bug
    link: ""
    when:
      - has: [create_graph]
        error: "doesn't have any grad op"
    programs:
      - difference: "expected error=none, got error=RuntimeError: (Unavailable) The Op elementwise_pow_grad doesn't have any grad op. If you don't intend calculating higher order derivatives, please set `create_graph`to False. (at /paddle/paddle/fluid/eager/api/generated/eager_generated/backwards/nodes.cc:73633)…"
        case:
          id: power-has-no-second-derivative
          about: "Reduced by gradspec: expected error=none, got error=RuntimeError: (Unavailable) The Op elementwise_pow_grad doesn't have any grad op. If you don't intend calculating higher order derivatives, please set `create_graph`to False. (at /paddle/paddle/fluid/eager/api/generated/eager_generated/backwards/nodes.cc:73633)…."
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - compute: [1, x]
              by: "**"
              as: x2
            - grad: x2
              wrt: x
              create_graph: true
          expect:
            - end: {grad: true, error: none}
      - difference: "expected error=none, got error=RuntimeError: (Unavailable) The Op divide_double_grad doesn't have any grad op. If you don't intend calculating higher order derivatives, please set `create_graph`to False. (at /paddle/paddle/fluid/eager/api/generated/eager_generated/backwards/nodes.cc:73255)…"
        case:
          id: backward.frees-fc7f9011
          clauses: [backward.frees]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - compute: [1, x]
              by: "/"
              as: x2
            - grad: x2
              wrt: x
              create_graph: true
              as: x3
            - grad: x3
              wrt: x
              create_graph: true
          expect:
            - end: {grad: true, error: none}

  - id: step-is-not-noticed
    title: "A backward pass uses a parameter that an optimizer's step has changed, and gives a wrong gradient with no error"
    status: bug
    link: ""
    when:
      - has: [optimizer.update, backward.version]
        shows: [error=none, events, value]
    cases:
      optimizer.update.stale-graph.adagrad: [end.error=none]
      optimizer.update.stale-graph.adam: [end.error=none]
      optimizer.update.stale-graph.adamw: [end.error=none]
      optimizer.update.stale-graph.rmsprop: [end.error=none]
      optimizer.update.stale-graph.sgd: [end.error=none]
    programs:
      - difference: "expected error=modified_in_place, got error=none"
        case:
          id: backward.version-beb6eae4
          about: "Reduced by gradspec: expected error=modified_in_place, got error=none."
          clauses: [backward.version]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - tensor: 1
              as: slope
            - set_gradient: x
              value: slope
            - mul: [x, x]
              as: "y"
            - optimizer: SGD
              parameter: x
              as: opt
            - step: opt
            - backward: "y"
          expect:
            - end: {grad: true, error: modified_in_place}

  - id: step-takes-no-closure
    title: "An optimizer's step takes no closure"
    status: intended
    reason: Its documented signature has no parameter.
    link: ""
    when:
      - has: [optimizer, "closure | optimizer.closure"]
      - has: [optimizer, method]
        shows: [signature]
    cases:
      optimizer.closure.before-update: [loss=end grad=True error=TypeError]
      optimizer.closure.by-keyword: [closure=end grad=True error=TypeError]
      optimizer.closure.grad-on.adagrad: [closure=end grad=True error=TypeError]
      optimizer.closure.grad-on.adam: [closure=end grad=True error=TypeError]
      optimizer.closure.grad-on.adamw: [closure=end grad=True error=TypeError]
      optimizer.closure.grad-on.rmsprop: [closure=end grad=True error=TypeError]
      optimizer.closure.grad-on.sgd: [closure=end grad=True error=TypeError]
      optimizer.metadata.built-in: ["step.signature#2=()", "step.signature#3=()", "step.signature#4=()", "step.signature#5=()", step.signature=()]
      optimizer.restore.closure-fails.adagrad: [from-on=end grad=True error=TypeError]
      optimizer.restore.closure-fails.adam: [from-on=end grad=True error=TypeError]
      optimizer.restore.closure-fails.adamw: [from-on=end grad=True error=TypeError]
      optimizer.restore.closure-fails.rmsprop: [from-on=end grad=True error=TypeError]
      optimizer.restore.closure-fails.sgd: [from-on=end grad=True error=TypeError]
      regression.pytorch-103566: [signature.signature=()]
    programs:
      - difference: "expected error=none, got error=TypeError"
        case:
          id: optimizer.closure-49e1de9e
          about: "Reduced by gradspec: expected error=none, got error=TypeError."
          clauses: [optimizer.closure]
          program:
            - tensor: 1
              as: x
            - optimizer: SGD
              parameter: x
              as: opt
            - def: closure
              body: []
            - step: opt
              closure: closure
          expect:
            - end: {grad: true, error: none}
      - difference: "expected signature='(closure=None)', got signature='()'"
        case:
          id: optimizer.metadata-edd83277
          about: "Reduced by gradspec: expected signature='(closure=None)', got signature='()'."
          clauses: [optimizer.metadata]
          program:
            - tensor: 1
              as: x
            - optimizer: SGD
              parameter: x
              as: opt
            - method: opt
              name: step
              as: step
            - probe: p1
              value: step
          expect:
            - p1: {grad: true, signature: "(closure=None)"}
            - end: {grad: true, error: none}

  - id: no-graph-is-unused-input
    title: paddle.grad refuses an output that has no graph with its error for an unused input
    status: intended
    reason: Its docstring promises this error for every input that is unreachable in the graph.
    link: ""
    when:
      - has: [grad, backward.needs-graph]
        shows: [error=unused_input]
      - has: [grad, backward.needs-graph, except]
      - has: [grad]
        error: There is no grad op for inputs
    cases:
      backward.needs-graph.not-recorded.grad: [end.error=unused_input]
    programs:
      - difference: "expected error=no_graph, got error=unused_input"
        case:
          id: backward.needs-graph-b3977e3a
          about: "Reduced by gradspec: expected error=no_graph, got error=unused_input."
          clauses: [backward.needs-graph]
          program:
            - tensor: 1
              as: x
            - grad: x
              wrt: x
          expect:
            - end: {grad: true, error: no_graph}

  - id: grad-detaches-returned-gradient
    title: "paddle.grad gives a result that does not require grad, even if a PyLayer's backward returned a tensor that does"
    status: intended
    reason: "Its docstring says that without create_graph the gradient's graph is discarded."
    link: ""
    when:
      - has: [grad, function.backward]
        shows: [requires_grad=False, grad_fn=False]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: tensor.factory-f8e86808
          about: "Reduced by gradspec: expected requires_grad=True, got requires_grad=False."
          clauses: [tensor.factory]
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - add: [1, x]
                      as: x2
                    - save: ctx
                      args: [x]
                    - return: x2
                - def: backward
                  params: [ctx, grad]
                  body:
                    - saved: ctx
                      as: x3
                    - return: x3
            - tensor: 1
              requires_grad: true
              as: x4
            - apply: Function
              args: [x4]
              as: x5
            - grad: x5
              wrt: x4
              as: x6
            - probe: p1
              value: x6
          expect:
            - p1: {grad: true, requires_grad: true}
            - end: {grad: true, error: none}

  - id: non-leaf-can-stop-gradient
    title: requires_grad can be turned off on a tensor that is not a leaf
    status: intended
    reason: "The docstring of requires_grad makes it the opposite of stop_gradient, and that of is_leaf says that any tensor with stop_gradient=True is a leaf."
    link: ""
    when:
      - has: [set_requires_grad, "tensor.recorded | function.output"]
        shows: [error=none, events]
    cases:
      tensor.requires-grad.not-a-leaf: [end.error=none]
    programs:
      - difference: "expected error=non_leaf_flag, got error=none"
        case:
          id: tensor.requires-grad-9a4da9b1
          about: "Reduced by gradspec: expected error=non_leaf_flag, got error=none."
          clauses: [tensor.requires-grad]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: "y"
            - set_requires_grad: "y"
              to: false
          expect:
            - end: {grad: true, error: non_leaf_flag}

  - id: pylayer-gradients-are-for-tensors
    title: "A PyLayer's backward takes and gives gradients for tensors only, with no None for other values"
    status: intended
    reason: "Rules 2 and 3 in PyLayer's docstring count only the tensors among the outputs and inputs."
    link: ""
    when:
      - error: "The number of outputs of `PyLayer.backward`"
      - has: [apply, tuple, "backward | grad"]
        shows: [error=none]
      - has: [function.wrong-gradients]
        shows: [error=none]
      - error: backward function should not return empty
      - error: backward function should return None at
    cases:
      backward.mode.seventy-passes-deep: ["end.error=OSError: (External) "]
      function.backward.non-tensor-output.combined: ["first=end grad=True error=OSError: (External) "]
      function.backward.several-inputs: ["first=end grad=True error=ValueError: (InvalidArgument) GradNodePyLayer_Double : The number of outputs of `PyLayer.backward` should be #, but received #. (at py_layer_node.cc:#)"]
      function.saved.context-per-apply: ["input#2=end grad=True error=ValueError: (InvalidArgument) GradNodePyLayer_Scale : The number of outputs of `PyLayer.backward` should be #, but received #. (at py_layer_node.cc:#)"]
      function.wrong-gradients.results.extra-none: ["end.error=ValueError: (InvalidArgument) GradNodePyLayer_Scale : The number of outputs of `PyLayer.backward` should be #, but received #. (at py_layer_node.cc:#)"]
      function.wrong-gradients.results.for-a-number: ["end.error=ValueError: (InvalidArgument) GradNodePyLayer_Scale : The number of outputs of `PyLayer.backward` should be #, but received #. (at py_layer_node.cc:#)"]
      function.wrong-gradients.results.too-few: [end.error=none]
    programs:
      - difference: "expected error=none, got error=ValueError: (InvalidArgument) GradNodePyLayer_Scale : The number of outputs of `PyLayer.backward` should be 1, but received 2. (at /paddle/paddle/fluid/eager/pylayer/py_layer_node.cc:196)…"
        case:
          id: function.backward-d452df2c
          about: "Reduced by gradspec: expected error=none, got error=ValueError: (InvalidArgument) GradNodePyLayer_Scale : The number of outputs of `PyLayer.backward` should be 1, but received 2. (at /paddle/paddle/fluid/eager/pylayer/py_layer_node.cc:196)…."
          clauses: [function.backward]
          program:
            - function: Scale
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - add: [t, 1]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - tuple: [g, null]
                      as: back
                    - return: back
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Scale
              args: [x]
              as: z
            - backward: z
          expect:
            - end: {grad: true, error: none}

  - id: pylayer-returned-input-is-in-place
    title: A PyLayer that returns its input counts as an in-place operation on it
    status: intended
    reason: "The docstring of mark_not_inplace says that the input's history is overwritten unless it is marked."
    link: ""
    when:
      - has: [function.forward, "tensor.detach | tensor.view"]
        shows: [error=in_place_on_leaf, requires_grad=True, grad_fn=True]
      - has: [mark_non_differentiable]
        shows: [requires_grad=False]
      - has: [apply, tensor.view-in-place]
        shows: [error=none]
      - has: [apply]
        cure: fresh-output
    cases:
      function.non-differentiable.beside-returned-input: [marked=end grad=True error=in_place_on_leaf]
      function.output.hook-on-returned-input: [constant=end grad=True error=in_place_on_leaf]
      function.output.input-returned.combined: [output=end grad=True error=in_place_on_leaf]
      function.output.input-twice: [earlier=end grad=True error=in_place_on_leaf]
      function.output.view-refuses-change.constant: [end.error=none]
      function.output.view-refuses-change.recorded: [end.error=none]
      function.saved.returned-input: [leaf=end grad=True error=in_place_on_leaf]
      function.view-output.not-recorded: [output.requires_grad=False]
    programs:
      - difference: "expected error=none, got error=in_place_on_leaf"
        case:
          id: leaf-returned
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - return: t
            - tensor: 1
              requires_grad: true
              as: x
            - apply: F
              args: [x]
          expect:
            - end: {grad: true, error: none}
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: function.output-3ebf8c58
          about: "Reduced by gradspec: expected requires_grad=False, got requires_grad=True."
          clauses: [function.output]
          program:
            - function: Alias
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - return: t
            - tensor: 1
              requires_grad: true
              as: x
            - set_grad_enabled: false
            - apply: Alias
              args: [x]
              as: "y"
            - probe: p1
              value: "y"
          expect:
            - p1: {grad: false, requires_grad: false}
            - end: {grad: false, error: none}
      - difference: "expected the end, got probe 'p1'"
        case:
          id: backward.gradient-f0abd203
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x2
            - add: [x2, x2]
              as: x3
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - return: x
                - def: backward
                  params: [ctx, grad]
                  body:
                    - probe: p1
            - apply: Function
              args: [x3]
            - backward: x3
          expect:
            - end: {grad: true, error: none}

  - id: pylayer-must-return-tensor
    title: "A PyLayer's forward must return a tensor"
    status: intended
    reason: "The docstring of forward rules out None, and its annotation allows only tensors."
    link: ""
    when:
      - error: "At least one output of `PyLayer.forward`"
    programs:
      - difference: "expected error=none, got error=ValueError: (InvalidArgument) Function : At least one output of `PyLayer.forward` is a `Tensor`. (at /paddle/paddle/fluid/pybind/eager_py_layer.cc:524)…"
        case:
          id: function.forward-54d0d6b5
          about: "Reduced by gradspec: expected error=none, got error=ValueError: (InvalidArgument) Function : At least one output of `PyLayer.forward` is a `Tensor`. (at /paddle/paddle/fluid/pybind/eager_py_layer.cc:524)…."
          clauses: [function.forward]
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx]
                  body: []
            - apply: Function
          expect:
            - end: {grad: true, error: none}

  - id: apply-takes-keyword-only
    title: "apply takes a keyword-only argument, which PyTorch refuses"
    status: intended
    reason: "The docstring of forward lists **kwargs among a PyLayer's inputs."
    link: ""
    when:
      - has: [function.refused-keywords]
        shows: [error=none, events]
      - has: [function.refused-keywords, except]
    cases:
      function.keywords.keyword-only.combined: ["end=skipped grad=False; end grad=True error=none"]
    programs:
      - difference: "expected error=TypeError, got error=none"
        case:
          id: keyword-only-input
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx]
                  keyword_only: [t]
                  body:
                    - return: t
            - tensor: 1
              as: x
            - apply: F
              kwargs: {t: x}
          expect:
            - end: {grad: true, error: TypeError}

  - id: optimizer-skips-frozen-parameter
    title: An optimizer does not update a tensor that has a gradient but does not require one
    status: bug
    reason: "Its step passes over each parameter whose stop_gradient is set, where PyTorch looks only for a gradient."
    link: ""
    when:
      - has: ["set_gradient | set_requires_grad", optimizer, step]
        shows: [value]
    programs:
      - difference: "expected value=0.5, got value=1"
        case:
          id: optimizer-skips-frozen-parameter
          program:
            - tensor: 1
              as: x
            - tensor: 1
              as: x2
            - set_gradient: x
              value: x2
            - optimizer: SGD
              parameter: x
              as: optimizer
            - step: optimizer
            - probe: p1
              value: x
              read: [value, requires_grad, grad_fn]

  - id: non-leaf-has-no-gradient
    title: The gradient of a tensor that is not a leaf cannot be set
    status: intended
    reason: "Paddle keeps a gradient only for leaves, and says so in its error."
    link: ""
    when:
      - error: Only leaf Tensor can be set grad
    programs:
      - difference: "expected error=none, got error=SystemError: (Fatal) Only leaf Tensor can be set grad. (at /paddle/paddle/fluid/pybind/eager_properties.cc:296)\\n"
        case:
          id: non-leaf-has-no-gradient
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [1, x]
              as: "y"
            - tensor: 1
              as: x2
            - set_gradient: "y"
              value: x2

  - id: gradient-is-copied
    title: "A tensor that is stored as a gradient is copied, so a change to one does not reach the other"
    status: intended
    reason: "The setter of grad copies the value into the tensor's own buffer."
    link: ""
    when:
      - has: [set_gradient, "backward | gradient_of | tensor.in-place"]
        shows: [value, gradient, requires_grad, grad_fn]
    programs:
      - difference: "expected value=2, got value=1"
        case:
          id: gradient-is-copied
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - tensor: 1
              as: x2
            - set_gradient: x
              value: x2
            - backward: x
            - probe: p1
              value: x2
              read: [value, requires_grad, grad_fn]

  - id: unrecorded-pylayer-keeps-history
    title: A PyLayer that is not recorded gives back a result with the history that its forward recorded
    status: bug
    reason: "When no input needs a gradient, the outputs are left as forward made them."
    link: ""
    when:
      - has: [apply, "mode.set | enable_grad() | set_grad_enabled(True)", tensor.recorded]
        shows: [requires_grad=True, grad_fn=True]
      - has: [apply, "mode.set | enable_grad() | set_grad_enabled(True)", tensor.recorded, get, "read requires_grad | read grad_fn"]
        shows: [mode, events]
    programs:
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: unrecorded-pylayer-keeps-history
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - function: Double
              methods:
                - def: forward
                  params: [ctx]
                  body:
                    - set_grad_enabled: true
                    - add: [1, x]
                      as: out
                    - return: out
            - apply: Double
              as: "y"
            - probe: p1
              value: "y"
              read: [value, requires_grad, grad_fn]

  - id: missing-gradient-becomes-zero
    title: "When a PyLayer's backward returns None, the leaves below it get a gradient of zero"
    status: bug
    reason: The nodes below fill in zeros for a gradient that is missing.
    link: ""
    when:
      - has: [function.backward]
        shows: [gradient]
    programs:
      - difference: "expected gradient=None, got gradient=0"
        case:
          id: missing-gradient-becomes-zero
          program:
            - function: Block
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - return: t
                - def: backward
                  params: [ctx, g]
                  body: []
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, x]
              as: square
            - apply: Block
              args: [square]
              as: "y"
            - backward: "y"
            - probe: p1
              value: x
              read: [value, requires_grad, grad_fn, gradient]

  - id: in-place-product-loses-history
    title: "The recorded gradient of mul_ treats the changed tensor's old value as a constant, so a second derivative is wrong"
    status: bug
    link: ""
    when:
      - has: [create_graph, mul_in_place]
        shows: [gradient, value, error=unused_input]
    programs:
      - difference: "expected gradient=2, got gradient=1"
        case:
          id: backward.gradient-6afd482e
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [1, x]
              as: x2
            - mul_in_place: x2
              value: x
            - grad: x2
              wrt: x
              create_graph: true
              as: x3
            - backward: x3
            - probe: p1
              value: x
          expect:
            - p1: {grad: true, gradient: 2}
            - end: {grad: true, error: none}

  - id: second-pass-reaches-unused-factor
    title: "A pass through the recorded gradient of a product gives zero to a factor that it does not depend on, in place of no gradient"
    status: bug
    link: ""
    when:
      - has: [create_graph, "mul | * | *= | mul_in_place", tensor twice, backward.gradient]
        shows: [gradient]
    programs:
      - difference: "expected gradient=None, got gradient=0"
        case:
          id: backward.gradient-161c128a
          clauses: [backward.gradient]
          program:
            - {tensor: 1, requires_grad: true, as: x}
            - {tensor: 1, requires_grad: true, as: w}
            - {mul: [w, x], as: product}
            - {grad: product, wrt: w, create_graph: true, as: slope}
            - backward: slope
            - {probe: p1, value: w}
          expect:
            - p1: {grad: true, gradient: null}
            - end: {grad: true, error: none}

  - id: saved-later-output-loses-place
    title: "A saved tensor that was a custom function's second output makes a pass fail with a fatal error"
    status: bug
    link: ""
    when:
      - shows: [error]
        error: "SystemError: (Fatal) Invalid slot_id for GradTensorHolder::add() which exceeds size of buffer (at gr"
        raised_in: "paddle/base/dygraph/base.py:grad"
    cases:
      function.saved.later-output-keeps-place: ["earlier=end grad=True error=SystemError: (Fatal) Invalid slot_id for GradTensorHolder::add() which exceeds size of buffer (at grad_tensor_holder.cc:#)"]
    programs:
      - difference: "expected error=none, got error=SystemError: (Fatal) Invalid slot_id for GradTensorHolder::add() which exceeds size of buffer (at /paddle/paddle/fluid/eager/grad_tensor_holder.cc:141)…"
        case:
          id: function.saved-0dbc02e0
          about: "Reduced by gradspec: expected error=none, got error=SystemError: (Fatal) Invalid slot_id for GradTensorHolder::add() which exceeds size of buffer (at /paddle/paddle/fluid/eager/grad_tensor_holder.cc:141)…."
          clauses: [function.saved]
          program:
            - function: Split
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - add: [t, 1]
                      as: a
                    - add: [t, 1]
                      as: b
                    - tuple: [a, b]
                      as: both
                    - return: both
            - function: Keep
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - save: ctx
                      args: [t]
                    - add: [t, 1]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - saved: ctx
                      as: kept
                    - return: kept
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Split
              args: [x]
              as: both
            - item: both
              index: 1
              as: second
            - apply: Keep
              args: [second]
              as: "y"
            - grad: "y"
              wrt: second
          expect:
            - end: {grad: true, error: none}

unsupported:
  edition: 4
  features:
    - autocast
    - autocast_float32
    - backward_create_graph
    - bare_decorators
    - bare_inference_mode
    - checkpoint_keywords
    - checkpoint_reads
    - checkpoint_under
    - checkpointed
    - checkpoints
    - clear_saved_tensors_on_access
    - custom_ops
    - differentiable_optimizer
    - forward_always_hook
    - forward_grad
    - functional
    - functional_checks
    - generate_vmap_rule
    - global_hooks
    - grad_layout
    - gradient_checks
    - guard_base
    - inference_mode
    - inference_tensors
    - keep_version
    - mark_dirty
    - matrices
    - matrix_ops
    - modules
    - mul_into
    - multithreading
    - needs_input_grad
    - no_early_stop
    - numpy
    - once_differentiable
    - own_optimizer
    - parts
    - prepend
    - pullback
    - retain_grad
    - save_for_forward
    - scalar_tensor
    - set_materialize_grads
    - setup_context
    - step_decorator
    - strict
    - transforms
    - type_params
    - user_optimizer
    - vectorize
    - view_replay
    - vjp_method
    - vmap_checks
  cases: []
