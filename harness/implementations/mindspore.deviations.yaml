format: 2
written_for: "2.10.0"
causes:
  - id: generator-is-not-guarded
    title: "The decorator treats a generator function as a plain function, so its body runs with no guard"
    status: bug
    link: ""
    when:
      - has: [generator.resume]
        shows: [grad]
      - has: [generator, guard, metadata.kept]
        shows: [is_generator=False]
    cases:
      compiled.called-from-generator: [work.grad=True]
      compiled.generator-defined-inside: [body.grad=True]
      compiled.generator-returned: [body.grad=True]
      decorator.context-manager.guard-below: [handler.grad=True, set-up.grad=True]
      generator.close.clean-up.no-grad.close: [clean-up.grad=True]
      generator.close.clean-up.no-grad.drop: [clean-up.grad=True]
      generator.close.clean-up.no-grad.throw: [clean-up.grad=True]
      generator.close.under-other-mode: [closed.grad=True]
      generator.delegation.eight-deep: [first.grad=True, second.grad=True]
      generator.delegation.every-resume.inner-guarded: [inner-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      generator.delegation.every-resume.outer-guarded: [delegating.grad=True, inner-clean-up.grad=True, outer-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      generator.finish.afterwards.closed: [body.grad=True]
      generator.finish.afterwards.exhausted: [body.grad=True]
      generator.finish.exhausted.no-grad: [tail.grad=True]
      generator.finish.second-generator: ["body.grad#2=True", body.grad=True]
      generator.finish.without-yielding.raise: [body.grad=True]
      generator.finish.without-yielding.return: [body.grad=True]
      generator.ignored-exit.yields.close: [handler.grad=True]
      generator.ignored-exit.yields.throw: [handler.grad=True, "refused=finished grad=True; end grad=True error=none"]
      generator.mode-not-kept.bare-call.no-grad: [caller.grad=True, end.grad=True, resumed.grad=True]
      generator.resume.caller-untouched.no-grad.from-on: [first.grad=True, second.grad=True]
      generator.resume.consumer-changes-mode.no-grad: ["body.grad#3=True", "body.grad#5=True", "body.grad#6=True"]
      generator.resume.long-run: [last.grad=True]
      generator.resume.method: [body.grad=True]
      generator.resume.pipeline.no-grad: ["relay.grad#2=True", relay.grad=True, source.grad=True]
      generator.resume.two-alive.no-grad: [first.grad=True, "second.grad#2=True"]
      generator.send.before-start: [body.grad=True]
      generator.send.values.no-grad: [flag.grad=True, nothing.grad=True, number.grad=True, text.grad=True, zero.grad=True]
      generator.throw.again-and-again: [first.grad=True, sent.grad=True, third.grad=True]
      generator.throw.answered.raise: [handler.grad=True]
      generator.throw.answered.return: [handler.grad=True]
      generator.throw.handled.no-grad.interrupt: [handler.grad=True, resumed.grad=True]
      generator.throw.handled.no-grad.stop-iteration: [handler.grad=True, resumed.grad=True]
      generator.throw.handled.no-grad.value-error: [handler.grad=True, resumed.grad=True]
      generator.throw.unhandled.interrupt: [clean-up.grad=True]
      generator.throw.unhandled.runtime-error: [clean-up.grad=True]
      generator.throw.unhandled.stop-iteration: [clean-up.grad=True]
      generator.throw.unhandled.value-error: [clean-up.grad=True]
      metadata.kept.generator.no-grad: [attributes.is_generator=False]
      regression.pytorch-31497: [first.grad=True, second.grad=True]
      regression.pytorch-48713.send: [got.grad=True]
      regression.pytorch-48713.throw: [handler.grad=True]
      thread.local.generator-changes-thread: [second.grad=True]
    programs:
      - difference: "expected is_generator=True, got is_generator=False"
        case:
          id: metadata.kept-a8588760
          about: "Reduced by gradspec: expected is_generator=True, got is_generator=False."
          clauses: [metadata.kept]
          program:
            - def: f
              decorators: [no_grad()]
              body:
                - yield: null
            - probe: p1
              value: f
          expect:
            - p1: {grad: true, is_generator: true}
            - end: {grad: true, error: none}
      - difference: "expected grad=False, got grad=True"
        case:
          id: generator.resume-49f2b359
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [generator.resume]
          program:
            - def: f
              decorators: [no_grad()]
              body:
                - probe: p1
                - yield: null
            - call: f
              as: g
            - next: g
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}

  - id: decorator-shares-one-guard
    title: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode"
    status: bug
    link: ""
    when:
      - has: [decorator.fresh-guard]
        shows: [grad]
    cases:
      decorator.fresh-guard.error-in-recursion: [caught.grad=False, end.grad=False]
      decorator.fresh-guard.one-object: [after-block.grad=False, after-call.grad=False, end.grad=False]
      decorator.fresh-guard.recursion.no-grad: [after.grad=False, end.grad=False]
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
      - difference: "expected grad=False, got grad=True"
        case:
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

  - id: mode-takes-any-number
    title: set_enable_grad takes a number or None for a bool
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

unsupported:
  edition: 4
  features:
    - apply_keywords
    - autocast
    - autocast_float32
    - backward
    - backward_create_graph
    - bare_decorators
    - bare_inference_mode
    - checkpoint_keywords
    - checkpoint_reads
    - checkpoint_under
    - checkpointed
    - checkpoints
    - clear_saved_tensors_on_access
    - custom_functions
    - custom_ops
    - enable_grad
    - factories
    - forward_always_hook
    - forward_grad
    - functional
    - functional_checks
    - generate_vmap_rule
    - global_hooks
    - grad_layout
    - gradient_checks
    - guard_base
    - hooks
    - in_place
    - inference_mode
    - inference_tensors
    - keep_version
    - kernel_error
    - mark_dirty
    - matrices
    - matrix_ops
    - modules
    - mul_into
    - multithreading
    - needs_input_grad
    - no_early_stop
    - non_differentiable
    - numpy
    - once_differentiable
    - operators
    - optimizers
    - own_optimizer
    - parts
    - prepend
    - pullback
    - retain_grad
    - save_for_forward
    - set_grad_enabled
    - set_grad_enabled_decorator
    - set_materialize_grads
    - setup_context
    - strict
    - tensors
    - transforms
    - type_params
    - vectorize
    - view_replay
    - views
    - vjp_method
    - vmap_checks
  cases: []
