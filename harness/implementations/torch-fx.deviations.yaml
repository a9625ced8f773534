format: 2
written_for: "2.14.1"
causes:
  - id: augmented-assignment-copies
    title: "An augmented assignment such as x += 1 is traced as x = x + 1, so the tensor does not change"
    status: bug
    reason: A proxy has no in-place operators.
    link: ""
    when:
      - has: [compute, "tensor.in-place | tensor.in-place-on-leaf | inference-tensor.frozen"]
    cases:
      tensor.operators.update-under-no-grad: [same.value=3]
    programs:
      - difference: "expected value=4, got value=3"
        case:
          id: augmented-assignment-copies
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - compute: [t, 1]
                  by: "+="
                  as: t
            - tensor: 3
              as: x
            - call: work
              args: [x]
            - probe: input
              value: x
              read: [value, requires_grad, grad_fn]

  - id: custom-function-traced-through
    title: "A custom function is traced as a plain call of its forward, so its backward never runs"
    status: intended
    reason: "It is documented to record only operations on proxies, and apply is none."
    link: "https://docs.pytorch.org/docs/stable/fx.html#limitations-of-symbolic-tracing"
    when:
      - has: [apply]
    cases:
      autocast.setup-context.fails: [end.error=none]
      backward.gradient.change-skips-other-branch: [end.error=none]
      backward.retained-output.changed: [end.error=none]
      backward.view-hook.unused-sibling: ["hook=base grad=True gradient=7; end grad=True error=none"]
      compiled.forward-on-constant: [forward.grad=True]
      compiled.graph.custom-backward: [leaf.gradient=2]
      compiled.pytorch-134820: [result=end grad=True error=in_place_on_leaf]
      function.backward.error.from-off: [caught=end grad=True error=none]
      function.backward.error.from-on: [caught=end grad=True error=none]
      function.backward.error.interrupt: [caught=end grad=True error=none]
      function.backward.error.stop-iteration: [caught=end grad=True error=none]
      function.backward.mode-lasts-one-node: [backward=end grad=True error=none]
      function.backward.mode.combined.from-off.create-graph: ["backward=after grad=True; end grad=True error=none"]
      function.backward.mode.combined.from-off.plain: ["backward=after grad=True; end grad=True error=none"]
      function.backward.mode.combined.from-on.create-graph: ["backward=after grad=True; end grad=True error=none"]
      function.backward.mode.combined.from-on.plain: ["backward=after grad=True; end grad=True error=none"]
      function.backward.mode.separate.from-off.create-graph: ["backward=after grad=True; end grad=True error=none"]
      function.backward.mode.separate.from-off.plain: ["backward=after grad=True; end grad=True error=none"]
      function.backward.mode.separate.from-on.create-graph: ["backward=after grad=True; end grad=True error=none"]
      function.backward.mode.separate.from-on.plain: ["backward=after grad=True; end grad=True error=none"]
      function.backward.non-tensor-output.combined: [first=end grad=True error=none]
      function.backward.non-tensor-output.separate: [first=end grad=True error=none]
      function.backward.none-travels-down: [end.error=none, leaf.gradient=24]
      function.backward.replaces-derivative.combined: ["incoming=leaf grad=True gradient=24; end grad=True error=none"]
      function.backward.replaces-derivative.separate: ["incoming=leaf grad=True gradient=24; end grad=True error=none"]
      function.backward.several-inputs: [first.gradient=2, fourth.gradient=None]
      function.backward.unused-output.combined: [first=end grad=True error=none]
      function.backward.unused-output.separate: [first=end grad=True error=none]
      function.dirty-view.base-gets-history.base: ["base=end grad=True error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.dirty-view.base-gets-history.view: ["base=end grad=True error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.dirty-view.freed: ["once=end grad=True error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.dirty-view.not-recorded: ["base=end grad=True error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.dirty.becomes-history.combined: ["input=end grad=True error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.dirty.becomes-history.separate: ["input=end grad=True error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.dirty.leaf.no-grad: ["end.error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.dirty.not-recorded: ["input=end grad=True error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.dirty.returned-twice: ["leaf=end grad=True error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.dirty.saved-earlier: ["end.error=RuntimeError: mark_dirty can only accept variables, but argument # is of type Proxy"]
      function.forward.constant-input.combined: [forward.grad=True]
      function.forward.constant-input.separate: [forward.grad=True]
      function.forward.generator-inside: [forward.grad=True, resumed.grad=True]
      function.forward.grad-off.combined.from-on: [forward.grad=True]
      function.forward.grad-off.separate.from-on: [forward.grad=True]
      function.forward.nested-apply.combined: [forward.grad=True, plain.grad=True, plain.requires_grad=True]
      function.forward.nested-apply.separate: [forward.grad=True, plain.grad=True, plain.requires_grad=True]
      function.forward.records-on-request.combined: [input.grad=True, plain.requires_grad=True]
      function.forward.records-on-request.separate: [input.grad=True, plain.requires_grad=True]
      function.inference-output.grad-on.combined: [output.is_inference=False]
      function.inference-output.grad-on.separate: [output.is_inference=False]
      function.inference-output.made-in-forward: [output.is_inference=False]
      function.materialize.no-gradient-from-above.none: [given=end grad=True error=none]
      function.materialize.no-gradient-from-above.zero: [given=end grad=True error=none]
      function.materialize.unused-output.none: [unused=end grad=True error=none]
      function.materialize.unused-output.zero: [unused=end grad=True error=none]
      function.needs-input-grad.in-backward.combined: [leaf=end grad=True error=none]
      function.needs-input-grad.in-backward.separate: [leaf=end grad=True error=none]
      function.needs-input-grad.in-forward.from-off: [leaf.value=False]
      function.needs-input-grad.in-forward.from-on: [leaf.value=False]
      function.non-differentiable.beside-returned-input: ["marked=end grad=True error=RuntimeError: mark_non_differentiable only accepts variable arguments, but got Proxy"]
      function.non-differentiable.marked.combined: ["marked=end grad=True error=RuntimeError: mark_non_differentiable only accepts variable arguments, but got Proxy"]
      function.non-differentiable.marked.separate: ["marked=end grad=True error=RuntimeError: mark_non_differentiable only accepts variable arguments, but got Proxy"]
      function.non-differentiable.only-output: ["marked=end grad=True error=RuntimeError: mark_non_differentiable only accepts variable arguments, but got Proxy"]
      function.non-differentiable.several: ["one=end grad=True error=RuntimeError: mark_non_differentiable only accepts variable arguments, but got Proxy"]
      function.once-differentiable.grad-off.combined: ["backward=slope grad=True value=2; end grad=True error=none"]
      function.once-differentiable.grad-off.separate: ["backward=slope grad=True value=2; end grad=True error=none"]
      function.once-differentiable.second-pass: [end.error=none]
      function.once-silent.constant-gradient: [leaf.gradient=4]
      function.once-silent.with-grad: [second.value=18]
      function.output.any-input: [output.grad_fn=False, output.requires_grad=False]
      function.output.hook-on-returned-input: [constant.requires_grad=False, hook.value=6]
      function.output.input-returned.combined: [input.gradient=1, output.grad_fn=False]
      function.output.input-returned.separate: [input.gradient=1, output.grad_fn=False]
      function.output.input-twice: [earlier=end grad=True error=none]
      function.output.only-views-refuse-change.copy: [backward=end grad=True error=none]
      function.output.own-view-changed: [leaf.gradient=1]
      function.same-outputs.last-place: [earlier=end grad=True error=none]
      function.saved.context-per-apply: ["input=leaf grad=True gradient=10; end grad=True error=none"]
      function.saved.later-output-keeps-place: [earlier=end grad=True error=no_graph]
      function.saved.none-keeps-place: ["nothing=leaf grad=True gradient=3; end grad=True error=none"]
      function.saved.output-each-pass: [second=end grad=True error=no_graph]
      function.saved.returned-input: [leaf.gradient=1]
      function.setup-context.always-runs.from-on.constant: [forward.grad=True, setup.grad=True]
      function.setup-context.always-runs.from-on.leaf: [forward.grad=True, setup.grad=True]
      function.setup-context.in-inference-mode: [setup.grad=True, setup.inference=False]
      function.unasked-grad.other-input: [asked=end grad=True error=none]
      function.view-output.not-recorded: [output.grad_fn=True]
      function.vjp.as-backward: ["vjp=leaf grad=True gradient=2; end grad=True error=none"]
      function.vjp.beside-backward: [end.error=none]
      function.wrong-gradients.no-backward: [end.error=none]
      function.wrong-gradients.results.for-a-number: [end.error=none]
      function.wrong-gradients.results.too-few: [end.error=none]
    programs:
      - difference: "expected gradient=7, got gradient=2"
        case:
          id: custom-function-traced-through
          program:
            - function: Steep
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - mul: [t, 2]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - mul: [g, 7]
                      as: back
                    - return: back
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - apply: Steep
                  args: [t]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - backward: result
            - probe: leaf
              value: x
              read: [value, requires_grad, grad_fn, gradient]

  - id: graph-has-no-modes
    title: "Guards and changes of the mode leave nothing in the graph, which runs in its caller's mode"
    status: intended
    reason: "It is documented to record only operations on proxies, and a guard makes none."
    link: "https://docs.pytorch.org/docs/stable/fx.html#limitations-of-symbolic-tracing"
    when:
      - has: ["guard | mode.set"]
    cases:
      async.shares-mode.block-covers-await.closed: [awaited.grad=True, paused.grad=True]
      async.shares-mode.block-covers-await.finished: [awaited.grad=True, paused.grad=True]
      async.shares-mode.block-covers-await.thrown: [awaited.grad=True, paused.grad=True]
      async.shares-mode.interleaved: ["arrived.grad#2=True", end.grad=True, resumed.grad=True]
      autocast.cache.linear-first-under-no-grad: [result.dtype=float32]
      autocast.cache.next-block: [product=end grad=True error=in_place_on_leaf]
      autocast.dtype.product.bfloat16: [product.dtype=float32, unrecorded.dtype=float32, unrecorded.grad_fn=True]
      autocast.dtype.product.disabled: [unrecorded.grad_fn=True]
      autocast.dtype.product.float16: [product.dtype=float32, unrecorded.dtype=float32, unrecorded.grad_fn=True]
      autocast.policies.dtypes.low-copy: [result.dtype=float32]
      autocast.policies.float16.layer: [result.dtype=float32]
      autocast.policies.under-no-grad: [result.requires_grad=True]
      autocast.stale-cache.update-in-block.cached: [product=end grad=True error=in_place_on_leaf]
      autocast.stale-cache.update-in-block.no-cache: [product=end grad=True error=in_place_on_leaf]
      backward.create-graph.derivatives-of-cube.grad-off: [end.grad=True]
      backward.gradient.skips-unrecorded.no-grad: [factor.requires_grad=True, leaf.gradient=6]
      backward.needs-graph.not-recorded.backward: [end.error=none]
      backward.needs-graph.not-recorded.grad: [end.error=none]
      backward.restore.plain-pass.backward-from-off: [after.grad=True, end.grad=True]
      backward.restore.plain-pass.grad-from-off: [after.grad=True, end.grad=True]
      backward.retain-grad.made-under-no-grad: [end.error=none]
      backward.version.changed-factor.inference: [end.error=in_place_on_leaf]
      backward.version.changed-factor.no-grad: [end.error=in_place_on_leaf]
      backward.version.not-saved: [leaf=end grad=True error=in_place_on_leaf]
      compiled.break-in-block.enable-grad: [before.grad=False, resumed.grad=False, resumed.requires_grad=False]
      compiled.break-in-block.no-grad: [before.grad=True, resumed.grad=True, resumed.requires_grad=True]
      compiled.break-in-block.set-false: [before.grad=True, resumed.grad=True, resumed.requires_grad=True]
      compiled.break-in-decorated-callee: [before.grad=True, resumed.grad=True]
      compiled.generator-defined-inside: [body.grad=True]
      compiled.graph.constant-factor: [leaf.gradient=12]
      compiled.graph.enabled-factor: [leaf.gradient=36]
      compiled.graph.inference-term: [leaf.gradient=3]
      compiled.guard-object-is-inert: [inside.requires_grad=True]
      compiled.guard-object-used-later: [inside.grad=True]
      compiled.mode-set-at-every-call: [end.grad=True, first.grad=True, second.grad=True]
      compiled.restores-each-caller: [inside.grad=True]
      compiled.script.guard-decorator-kept: [result.requires_grad=True]
      compiled.whole-graph: [quiet.grad=True, quiet.grad_fn=True, quiet.requires_grad=True, row.grad=True]
      decorator.bare.function.enable-grad: [body.grad=False]
      decorator.bare.function.inference: [body.grad=True, body.inference=False]
      decorator.bare.function.no-grad: [body.grad=True]
      decorator.call.covers-callees: [helper.grad=True]
      decorator.call.discards-changes.enable-grad: [changed.grad=True]
      decorator.call.discards-changes.no-grad: [changed.grad=False]
      decorator.call.enable-grad.from-off: [after-second.grad=False, "body.grad#2=False", "body.grad#3=False", body.grad=False]
      decorator.call.enable-grad.from-on: [after-second.grad=True]
      decorator.call.method.bare: [predict.grad=True]
      decorator.call.method.inference: [predict.grad=True]
      decorator.call.method.no-grad: [predict.grad=True]
      decorator.call.no-grad.from-off: [after-second.grad=False]
      decorator.call.no-grad.from-on: [after-second.grad=True, "body.grad#2=True", "body.grad#3=True", body.grad=True]
      decorator.call.once: [body.grad=True]
      decorator.call.set-false.from-off: [after-second.grad=False]
      decorator.call.set-false.from-on: [after-second.grad=True, "body.grad#2=True", "body.grad#3=True", body.grad=True]
      decorator.call.set-true.from-off: [after-second.grad=False, "body.grad#2=False", "body.grad#3=False", body.grad=False]
      decorator.call.set-true.from-on: [after-second.grad=True]
      decorator.call.stacked.no-grad-inside: [body.grad=True]
      decorator.call.stacked.over-inference: [body.grad=True]
      decorator.call.stacked.same-twice: [body.grad=True]
      decorator.call.stacked.three: [body.grad=True]
      decorator.class.constructor-alone: [constructor.grad=True]
      decorator.class.warns.inference: [constructor.grad=True]
      decorator.class.warns.no-grad: [constructor.grad=True]
      decorator.context-manager.guard-below: [handler.grad=True, set-up.grad=True]
      decorator.context-manager.holds-guard.normal: [block.grad=True, clean-up.grad=True]
      decorator.fresh-guard.one-object: ["inner.grad#2=True", inner.grad=True]
      decorator.fresh-guard.recursion-under-other-mode: ["returned.grad#2=False", "returned.grad#3=False", returned.grad=False]
      decorator.own-module.helper.with-guard: [helper.grad=True]
      decorator.passes-values.keyword-names: [func.grad=True]
      decorator.set-grad-enabled.stored-object: [body.grad=True, made.grad=True]
      decorator.user-wrapper.holds-guard: ["body.grad#2=True", body.grad=True]
      decorator.user-wrapper.with-guard.guard-above: [after.grad=True, before.grad=True, body.grad=True]
      decorator.user-wrapper.with-guard.guard-below: [body.grad=True]
      decorator.user-wrapper.with-guard.guards-around: [after.grad=True, before.grad=True, body.grad=True]
      function.restore.mode-set-in-forward.combined: [after.grad=True, output.requires_grad=True]
      function.restore.mode-set-in-forward.separate: [after.grad=True, output.requires_grad=True]
      generator.close.clean-up.enable-grad.close: [clean-up.grad=False]
      generator.close.clean-up.enable-grad.drop: [clean-up.grad=False]
      generator.close.clean-up.enable-grad.throw: [clean-up.grad=False]
      generator.close.clean-up.no-grad.close: [clean-up.grad=True]
      generator.close.clean-up.no-grad.drop: [clean-up.grad=True]
      generator.close.clean-up.no-grad.throw: [clean-up.grad=True]
      generator.close.under-other-mode: [closed.grad=True, handler.grad=True]
      generator.delegation.eight-deep: [first.grad=True, second.grad=True]
      generator.delegation.every-resume.both-guarded: [delegating.grad=True, outer-clean-up.grad=True]
      generator.delegation.every-resume.inner-guarded: [inner-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      generator.delegation.every-resume.outer-guarded: [delegating.grad=True, inner-clean-up.grad=True, outer-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      generator.finish.afterwards.closed: [after-send.grad=True, after-throw.grad=True, body.grad=True, end.grad=True]
      generator.finish.afterwards.exhausted: [after-send.grad=True, after-throw.grad=True, body.grad=True, end.grad=True]
      generator.finish.by-any-resume.send: [end.grad=True, returned.grad=True]
      generator.finish.by-any-resume.throw: [end.grad=True, returned.grad=True]
      generator.finish.exhausted.enable-grad: [tail.grad=False]
      generator.finish.exhausted.inference: [tail.grad=True]
      generator.finish.exhausted.no-grad: [tail.grad=True]
      generator.finish.second-generator: ["body.grad#2=True", body.grad=True]
      generator.finish.without-yielding.raise: [body.grad=True]
      generator.finish.without-yielding.return: [body.grad=True]
      generator.hidden.returned: [opening.grad=True]
      generator.ignored-exit.yields.close: [handler.grad=True]
      generator.ignored-exit.yields.throw: [handler.grad=True]
      generator.mode-not-kept.bare-call.enable-grad: [changed.grad=True]
      generator.mode-not-kept.bare-call.no-grad: [changed.grad=False]
      generator.open-guard.overridden.enable-grad: [opened.grad=True]
      generator.open-guard.overridden.no-grad: [body.grad=True, left.grad=True, resumed.grad=True]
      generator.resume.block-between-yields: [left.grad=True, resumed.grad=True]
      generator.resume.caller-untouched.enable-grad.from-off: [first.grad=False, second.grad=False]
      generator.resume.caller-untouched.no-grad.from-on: [first.grad=True, second.grad=True]
      generator.resume.caller-untouched.set-false.from-on: [first.grad=True, second.grad=True]
      generator.resume.caller-untouched.set-true.from-off: [first.grad=False, second.grad=False]
      generator.resume.consumer-changes-mode.enable-grad: ["consumer.grad#2=True", "consumer.grad#3=True", "consumer.grad#5=True", "consumer.grad#8=True", end.grad=True]
      generator.resume.consumer-changes-mode.inference: ["body.grad#2=True", "body.grad#3=True", "body.grad#4=True", "body.grad#5=True", "body.grad#6=True", "body.grad#7=True", body.grad=True, "consumer.grad#2=True", "consumer.grad#3=True", "consumer.grad#5=True", "consumer.grad#8=True", end.grad=True]
      generator.resume.consumer-changes-mode.no-grad: ["body.grad#2=True", "body.grad#3=True", "body.grad#4=True", "body.grad#5=True", "body.grad#6=True", "body.grad#7=True", body.grad=True, "consumer.grad#2=True", "consumer.grad#3=True", "consumer.grad#5=True", "consumer.grad#8=True", end.grad=True]
      generator.resume.long-run: [last.grad=True]
      generator.resume.method: [body.grad=True]
      generator.resume.other-forms.bare: [first.grad=True, second.grad=True]
      generator.resume.other-forms.bare-inference: [first.grad=True, second.grad=True]
      generator.resume.other-forms.stacked: [first.grad=True, second.grad=True]
      generator.resume.pipeline.enable-grad: ["relay.grad#2=False", relay.grad=False, source.grad=False]
      generator.resume.pipeline.no-grad: ["relay.grad#2=True", relay.grad=True, source.grad=True]
      generator.resume.tensors: [body.grad=True, inner.requires_grad=True]
      generator.resume.two-alive.enable-grad: [after-both.grad=False, "first.grad#2=False", first.grad=False, "second.grad#2=False", second.grad=False]
      generator.resume.two-alive.no-grad: [after-both.grad=True, "first.grad#2=True", first.grad=True, "second.grad#2=True", second.grad=True]
      generator.send.before-start: [body.grad=True]
      generator.send.values.enable-grad: [flag.grad=False, nothing.grad=False, number.grad=False, text.grad=False, zero.grad=False]
      generator.send.values.no-grad: [flag.grad=True, nothing.grad=True, number.grad=True, text.grad=True, zero.grad=True]
      generator.throw.again-and-again: [caller-off.grad=True, first.grad=True, second.grad=True, sent.grad=True, third.grad=True]
      generator.throw.answered.raise: [handler.grad=True]
      generator.throw.answered.return: [handler.grad=True]
      generator.throw.handled.enable-grad.interrupt: [handler.grad=False, resumed.grad=False]
      generator.throw.handled.enable-grad.stop-iteration: [handler.grad=False, resumed.grad=False]
      generator.throw.handled.enable-grad.value-error: [handler.grad=False, resumed.grad=False]
      generator.throw.handled.no-grad.interrupt: [handler.grad=True, resumed.grad=True]
      generator.throw.handled.no-grad.stop-iteration: [handler.grad=True, resumed.grad=True]
      generator.throw.handled.no-grad.value-error: [handler.grad=True, resumed.grad=True]
      generator.throw.unhandled.interrupt: [clean-up.grad=True]
      generator.throw.unhandled.runtime-error: [clean-up.grad=True]
      generator.throw.unhandled.stop-iteration: [clean-up.grad=True]
      generator.throw.unhandled.value-error: [clean-up.grad=True]
      generator.undecorated.follows-consumer: [second.grad=True]
      generator.undecorated.late-exit: [closed.grad=True, end.grad=True]
      generator.undecorated.open-guard.closed: [suspended.grad=True]
      generator.undecorated.open-guard.dropped: [suspended.grad=True]
      generator.undecorated.open-guard.exhausted: [suspended.grad=True]
      generator.undecorated.open-guard.thrown: [suspended.grad=True]
      guard.block.enable-grad.from-off: [inside.grad=False]
      guard.block.no-grad.from-on: [inside.grad=True]
      guard.block.set-false.from-on: [inside.grad=True]
      guard.block.set-true.from-off: [inside.grad=False]
      guard.called-on-a-function: [body.grad=True]
      guard.mode-from-a-value: [off.grad=True]
      guard.other-flags.in-inference-mode.no-grad: [after.grad=True, after.inference=False, before.grad=True, before.inference=False, inside.grad=True, inside.inference=False]
      guard.other-flags.in-inference-mode.set-false: [after.grad=True, after.inference=False, before.grad=True, before.inference=False, inside.grad=True, inside.inference=False]
      guard.other-flags.no-grad-is-not-inference: [inside.grad=True]
      guard.restore-on-error.block.enable-grad.generator-exit: [inside.grad=False]
      guard.restore-on-error.block.enable-grad.interrupt: [inside.grad=False]
      guard.restore-on-error.block.enable-grad.runtime-error: [inside.grad=False]
      guard.restore-on-error.block.enable-grad.stop-iteration: [inside.grad=False]
      guard.restore-on-error.block.enable-grad.value-error: [inside.grad=False]
      guard.restore-on-error.block.no-grad.generator-exit: [inside.grad=True]
      guard.restore-on-error.block.no-grad.interrupt: [inside.grad=True]
      guard.restore-on-error.block.no-grad.runtime-error: [inside.grad=True]
      guard.restore-on-error.block.no-grad.stop-iteration: [inside.grad=True]
      guard.restore-on-error.block.no-grad.value-error: [inside.grad=True]
      guard.restore-on-error.block.set-false.generator-exit: [inside.grad=True]
      guard.restore-on-error.block.set-false.interrupt: [inside.grad=True]
      guard.restore-on-error.block.set-false.runtime-error: [inside.grad=True]
      guard.restore-on-error.block.set-false.stop-iteration: [inside.grad=True]
      guard.restore-on-error.block.set-false.value-error: [inside.grad=True]
      guard.restore-on-error.step-by-step: [middle.grad=True]
      guard.restore.after-an-error.enable-grad: [after.grad=False, end.grad=False]
      guard.restore.after-an-error.no-grad: [after.grad=True, end.grad=True]
      guard.restore.after-an-error.set-false: [after.grad=True, end.grad=True]
      guard.restore.after-redundant-entry.enable-grad: [changed.grad=True]
      guard.restore.after-redundant-entry.no-grad: [changed.grad=False]
      guard.restore.after-redundant-entry.set-false: [changed.grad=False]
      guard.restore.after-redundant-entry.set-true: [changed.grad=True]
      guard.restore.at-return.enable-grad: [inside.grad=False]
      guard.restore.at-return.no-grad: [inside.grad=True]
      guard.restore.at-return.set-false: [inside.grad=True]
      guard.restore.error-handled-inside: [handler.grad=True, rest.grad=True]
      guard.restore.in-sequence.enable-grad: [after-second.grad=True]
      guard.restore.in-sequence.no-grad: [after-second.grad=True, first.grad=True, second.grad=True, third.grad=True]
      guard.restore.in-sequence.set-false: [after-second.grad=True, first.grad=True, second.grad=True, third.grad=True]
      guard.restore.in-sequence.set-true: [after-second.grad=True]
      guard.restore.nested.enable-grad: [before.grad=True, between.grad=True]
      guard.restore.nested.no-grad: [before.grad=True, between.grad=True, inside.grad=True]
      guard.restore.nested.set-false: [before.grad=True, between.grad=True, inside.grad=True]
      guard.restore.nested.set-true: [before.grad=True, between.grad=True]
      guard.restore.not-a-toggle.enable-grad: [inside.grad=False]
      guard.restore.not-a-toggle.no-grad: [inside.grad=True]
      guard.restore.not-a-toggle.set-false: [inside.grad=True]
      guard.restore.ten-deep.no-grad-and-enable-grad: [depth-1.grad=True, depth-10.grad=True, depth-3.grad=True, depth-4.grad=True, depth-8.grad=True]
      guard.restore.ten-deep.set-grad-enabled: [depth-1.grad=True, depth-10.grad=True, depth-3.grad=True, depth-4.grad=True, depth-8.grad=True]
      inference-tensor.alias.follows-source.detach: [of-inference.is_inference=False]
      inference-tensor.alias.follows-source.view: [of-inference.is_inference=False]
      inference-tensor.frozen.inside: [changed.is_inference=False]
      inference-tensor.frozen.outside.flag: [end.error=none]
      inference-tensor.made.by-decorated-function: [result.is_inference=False, result.requires_grad=True]
      inference-tensor.made.by-mode.factory: [inside.is_inference=False]
      inference-tensor.made.by-mode.operation: [inside.is_inference=False]
      inference-tensor.made.clone-is-normal: [original.is_inference=False]
      inference-tensor.not-recorded.even-with-grad-on.grad-off: [product=end grad=True error=in_place_on_leaf]
      inference-tensor.not-recorded.even-with-grad-on.grad-on: [product=end grad=True error=in_place_on_leaf]
      inference-tensor.saved.nothing-to-save: [product.requires_grad=True]
      inference.block.disabled.from-off: [inside.grad=False]
      inference.block.enabled.from-off: [inside.inference=False]
      inference.block.enabled.from-on: [inside.grad=True, inside.inference=False]
      inference.decorator.disabled: [after-nested.grad=True, after-nested.inference=False]
      inference.decorator.enabled: [after-nested.grad=True, after-nested.inference=False, "body.grad#2=True", body.grad=True, "body.inference#2=False", body.inference=False]
      inference.drop.entered: [entered.grad=True, entered.inference=False]
      inference.off-enables-grad.inside-no-grad: [after.grad=True]
      inference.off.generator: [consumer.grad=True, consumer.inference=False]
      inference.reentry.nested-blocks: [after.grad=True, end.grad=True, inner.grad=False, inner.inference=True]
      inference.restore.discards-changes.disabled: [changed.grad=True]
      inference.restore.inside-no-grad.disabled: [between.grad=True]
      inference.restore.inside-no-grad.enabled: [between.grad=True, inside.grad=True, inside.inference=False]
      inference.restore.nested.disabled: [between.grad=True, between.inference=False]
      inference.restore.nested.enabled: [between.grad=True, between.inference=False, inside.grad=True, inside.inference=False]
      inference.restore.on-error-when-nested.disabled: [caught.grad=True, caught.inference=False]
      inference.restore.on-error-when-nested.enabled: [caught.grad=True, caught.inference=False]
      mode.control-flow.callers-mode: ["body.grad#2=False", end.grad=False]
      mode.control-flow.handlers: [clean-up.grad=True, end.grad=True, handler.grad=True]
      mode.set.outlives-function.error: [after.grad=True, end.grad=True]
      mode.set.outlives-function.return: [after.grad=True, end.grad=True]
      object.by-hand.enable-grad: [dropped.grad=False, end.grad=False, entered.grad=False]
      object.by-hand.inference: [dropped.grad=True, end.grad=True, entered.grad=True]
      object.by-hand.no-grad: [dropped.grad=True, end.grad=True, entered.grad=True]
      object.by-hand.set-false: [dropped.grad=True, end.grad=True, entered.grad=True]
      object.dropped-while-entered: [dropped.grad=True, end.grad=True, entered.grad=True]
      object.inert.made-and-dropped.enable-grad: [dropped.grad=False, end.grad=False]
      object.inert.made-and-dropped.inference: [dropped.grad=True, end.grad=True]
      object.inert.made-and-dropped.no-grad: [dropped.grad=True, end.grad=True]
      object.one-slot.entered-twice.enable-grad: [after.grad=False, between.grad=False, end.grad=False, inner.grad=False]
      object.one-slot.entered-twice.no-grad: [after.grad=True, between.grad=True, end.grad=True, inner.grad=True]
      object.out-of-order.enable-grad: [end.grad=True, second-left.grad=True]
      object.out-of-order.no-grad: [both.grad=True, end.grad=True, second-left.grad=True]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-off: [after.grad=False, end.grad=False, inside.grad=False]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-on: [after.grad=True, end.grad=True]
      object.saves-on-entry.made-under-other-mode.inference.made-off: [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.inference.made-on: [after.grad=True, end.grad=True, inside.grad=True]
      object.saves-on-entry.made-under-other-mode.no-grad.made-off: [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.no-grad.made-on: [after.grad=True, end.grad=True, inside.grad=True]
      object.saves-on-entry.reused.enable-grad: [after-second.grad=True]
      object.saves-on-entry.reused.inference: [after-second.grad=True, first.grad=True, second.grad=True, third.grad=True]
      object.saves-on-entry.reused.no-grad: [after-second.grad=True, first.grad=True, second.grad=True, third.grad=True]
      object.sets-at-construction.never-entered.set-false: [dropped.grad=True, end.grad=True, made.grad=True]
      object.sets-at-construction.never-entered.set-true: [dropped.grad=False, end.grad=False, made.grad=False]
      object.sets-on-entry.after-a-change.set-false: [inside.grad=True]
      object.sets-on-entry.after-a-change.set-true: [inside.grad=False]
      object.unmatched-exit.second.inference: [end.grad=True, left-again.grad=True]
      object.unmatched-exit.writes.no-grad: [after.grad=True, end.grad=True]
      regression.pytorch-10858: [after-call.grad=True]
      regression.pytorch-11390: [view.grad_fn=True]
      regression.pytorch-31497: [first.grad=True, second.grad=True]
      regression.pytorch-31792: ["loop.grad#2=True", loop.grad=True]
      regression.pytorch-44531: [after-call.grad=True]
      regression.pytorch-48713.send: [got.grad=True]
      regression.pytorch-48713.throw: [handler.grad=True]
      regression.pytorch-49017: [suspended.grad=True, suspended.requires_grad=True]
      regression.vision-5424: [result.requires_grad=True]
      tensor.in-place-on-leaf.allowed.add: [leaf=end grad=True error=in_place_on_leaf]
      tensor.in-place-on-leaf.allowed.mul: [leaf=end grad=True error=in_place_on_leaf]
      tensor.in-place.on-result.grad-off: [leaf.gradient=5]
      tensor.not-recorded.in-decorated-function: [result.requires_grad=True]
      tensor.not-recorded.inputs-unchanged: [sum.requires_grad=True]
      tensor.operators.follow-the-mode: [inverse.requires_grad=True]
      tensor.recorded.by-mode.add: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.by-mode.clone: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.by-mode.mul: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.by-mode.number-first: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.follows-the-flag.enable-grad: [guarded.requires_grad=False, inside.grad=False]
      tensor.recorded.follows-the-flag.set-false: [guarded.requires_grad=True, inside.grad=True]
      tensor.recorded.follows-the-flag.set-true: [guarded.requires_grad=False, inside.grad=False]
      tensor.unrecorded-view.no-gradient.inference: [base.gradient=6, view.grad_fn=True]
      tensor.unrecorded-view.no-gradient.no-grad: [base.gradient=6, view.grad_fn=True]
      tensor.view.history-read-under-no-grad: [view.grad=True]
      untracked.out.counts-as-change: [end.error=not_recordable]
      untracked.out.with-grad-off.inference: [written=end grad=True error=not_recordable]
      untracked.out.with-grad-off.no-grad: [written=end grad=True error=not_recordable]
      user.decorator.clone: [inside.grad=True]
      user.decorator.generator: [started.grad=True, thrown.grad=True]
      user.guard.saves-and-restores: [again.grad=True, inside.grad=True, still-off.grad=True]
      user.guard.wraps-no-grad: [inside.grad=True]
    programs:
      - difference: "expected gradient=6, got gradient=12"
        case:
          id: graph-has-no-modes
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - with: no_grad()
                  body:
                    - mul: [t, 2]
                      as: factor
                - mul: [factor, t]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - backward: result
            - probe: leaf
              value: x
              read: [value, requires_grad, grad_fn, gradient]

  - id: grad-fn-is-never-none
    title: A test of whether grad_fn is None always finds a node
    status: intended
    reason: "An attribute of a traced tensor is a proxy, and Python's `is` cannot be traced."
    link: ""
    when:
      - has: [get, grad_fn]
        shows: [value]
    programs:
      - difference: "expected value=False, got value=True"
        case:
          id: grad-fn-is-never-none
          program:
            - tensor: 1
              as: x
            - def: model
              decorators: [compile]
              params: [t]
              body:
                - get: grad_fn
                  value: t
                  as: has_node
                - probe: p1
                  value: has_node
                  read: [value, requires_grad, grad_fn]
            - call: model
              args: [x]

unsupported:
  edition: 4
  features:
    - custom_ops
    - forward_grad
    - global_hooks
    - grad_layout
    - multithreading
    - view_replay
  cases:
    - autocast.cache.modes-alternate
    - autocast.cache.shared-cast
    - autocast.custom-bwd.pass-in-block
    - autocast.custom-fwd.phases.cast-inputs
    - autocast.custom-fwd.phases.plain
    - autocast.decorator.call
    - autocast.decorator.generator
    - autocast.dtype.after-the-block
    - autocast.enter.beside-grad-guards.inference
    - autocast.enter.beside-grad-guards.no-grad
    - autocast.enter.flags.float16
    - autocast.enter.flags.no-cache
    - autocast.enter.flags.plain
    - autocast.enter.inherits
    - autocast.enter.object
    - autocast.enter.thread
    - autocast.float32.turns-off.disabled
    - autocast.float32.turns-off.enabled
    - autocast.object.early-dtype
    - autocast.restore.error
    - backward.gradient.sums-paths.grad-off
    - backward.mode.seventy-passes-deep
    - checkpoint.contexts-skipped.under-no-grad
    - checkpoint.contexts.error-swallowed
    - checkpoint.contexts.first-guard-turns-grad-off
    - checkpoint.contexts.left-on-error
    - checkpoint.contexts.one-for-each-run
    - checkpoint.decorator.each-call.plain
    - checkpoint.decorator.each-call.reentrant
    - checkpoint.decorator.method
    - checkpoint.decorator.own-keyword
    - checkpoint.early-stop.leaves-guards
    - checkpoint.early-stop.longer-second-run
    - checkpoint.first-run.constant-result
    - checkpoint.first-run.nothing-saved
    - checkpoint.first-run.under-no-grad.plain
    - checkpoint.first-run.under-no-grad.reentrant
    - checkpoint.inner-pass.derivative-inside.alone
    - checkpoint.inner-pass.derivative-inside.nested
    - checkpoint.inputs.changed.plain
    - checkpoint.inputs.changed.reentrant
    - checkpoint.keywords.get-gradients
    - checkpoint.keywords.reentrant
    - checkpoint.mismatch.other-mode
    - checkpoint.no-early-stop.whole-function
    - checkpoint.reads.outside-a-pass
    - checkpoint.reads.twice-in-a-pass
    - checkpoint.recomputation.autocast.plain
    - checkpoint.recomputation.autocast.reentrant
    - checkpoint.recomputation.custom-function
    - checkpoint.recomputation.each-pass
    - checkpoint.recomputation.error.plain
    - checkpoint.recomputation.error.reentrant
    - checkpoint.recomputation.first-graph
    - checkpoint.recomputation.generator.plain
    - checkpoint.recomputation.generator.reentrant
    - checkpoint.recomputation.hooks-run-once
    - checkpoint.recomputation.inner-guard.plain
    - checkpoint.recomputation.inner-guard.reentrant
    - checkpoint.recomputation.mixed-values
    - checkpoint.recomputation.modes.plain
    - checkpoint.recomputation.modes.reentrant
    - checkpoint.recomputation.module.plain
    - checkpoint.recomputation.module.reentrant
    - checkpoint.recomputation.nested
    - checkpoint.recomputation.nested-values
    - checkpoint.recomputation.pass-in-hook
    - checkpoint.recomputation.same-constant
    - checkpoint.reentrant-refusals.constant
    - checkpoint.reentrant-refusals.constant-argument
    - checkpoint.reentrant-refusals.grad
    - checkpoint.reentrant-refusals.next-pass
    - checkpoint.reentrant.captured-weight.plain
    - checkpoint.reentrant.captured-weight.reentrant
    - checkpoint.reentrant.not-tensors
    - checkpoint.reentrant.one-constant-result
    - checkpoint.reentrant.pass-for-each-result
    - checkpoint.reentrant.pass-in-hook-of-input
    - checkpoint.reentrant.several-results
    - compiled.function-returned
    - compiled.generator-returned
    - compiled.guard-around-callee
    - compiled.guard-object-from-outside
    - compiled.guard-object-returned
    - compiled.kernel-error-caught-inside
    - compiled.kernel-error-in-block
    - compiled.kernel-error-uncaught
    - compiled.kernel-error-under-caller
    - compiled.pytorch-169477
    - compiled.pytorch-176934.attribute.cache.annotations
    - compiled.pytorch-176934.attribute.cache.dict
    - compiled.pytorch-176934.attribute.cache.doc
    - compiled.pytorch-176934.attribute.cache.name
    - compiled.pytorch-176934.attribute.stacked.annotations
    - compiled.pytorch-176934.attribute.stacked.dict
    - compiled.pytorch-176934.attribute.stacked.doc
    - compiled.pytorch-176934.attribute.stacked.name
    - compiled.pytorch-176934.code
    - compiled.pytorch-176934.wraps-cache
    - compiled.setup-context-default
    - compiled.wrapped-defined-inside
    - decorator.cache.mode-is-not-a-key.first-off
    - decorator.cache.mode-is-not-a-key.first-on
    - decorator.cache.with-guard.guard-above
    - decorator.cache.with-guard.guard-below
    - decorator.call.error.generator-exit
    - decorator.call.error.interrupt
    - decorator.call.error.runtime-error
    - decorator.call.error.stop-iteration
    - decorator.call.error.value-error
    - decorator.call.stacked.under-inference
    - decorator.context-manager.holds-guard.error
    - decorator.set-grad-enabled.generator
    - function.backward.error-in-inner-pass
    - function.backward.graph-from-forward
    - function.backward.inner-pass-keeps-mode.create-graph
    - function.backward.inner-pass-keeps-mode.plain
    - function.backward.inner-passes-first
    - function.backward.recomputes
    - function.clears-saved.second-pass
    - function.dirty-view.made-with-grad-off
    - function.dirty-view.of-leaf
    - function.dirty-view.of-part
    - function.dirty-view.refusals.no-input
    - function.dirty-view.refusals.two-outputs
    - function.dirty.constant-input
    - function.dirty.leaf.recorded
    - function.dirty.not-returned
    - function.gradient-shape.scalar-for-matrix
    - function.keywords.keyword-only.combined
    - function.keywords.keyword-only.separate
    - function.materialize.under-transform.forward
    - function.materialize.under-transform.reverse
    - function.materialize.unused-output-under-transform
    - function.output.only-views-refuse-change.view-of-copy
    - function.output.only-views-refuse-change.view-of-input
    - function.output.view-refuses-change.constant
    - function.output.view-refuses-change.no-grad
    - function.output.view-refuses-change.recorded
    - function.restore.error-alone.from-off
    - function.restore.error-alone.from-on
    - function.restore.error-in-forward.combined.from-off
    - function.restore.error-in-forward.combined.from-on
    - function.restore.error-in-forward.combined.interrupt
    - function.restore.error-in-forward.combined.stop-iteration
    - function.restore.error-in-forward.separate.from-off
    - function.restore.error-in-forward.separate.from-on
    - function.restore.error-in-forward.separate.interrupt
    - function.restore.error-in-forward.separate.stop-iteration
    - function.restore.error-in-setup-context.from-off
    - function.restore.error-in-setup-context.from-on
    - function.restore.error-in-setup-context.interrupt
    - function.restore.error-in-setup-context.stop-iteration
    - function.saved-alias.for-forward
    - function.saved-alias.setup-context
    - function.saved.changed-in-place.combined
    - function.saved.changed-in-place.separate
    - function.saved.freed.combined
    - function.saved.freed.separate
    - function.saved.kept-context
    - function.setup-arguments.not-tensors
    - function.setup-arguments.one-of-each
    - function.setup-arguments.tuple-output.mixed
    - function.setup-arguments.tuple-output.one
    - function.setup-context.not-after-error
    - function.setup-defaults.filled-in.both
    - function.setup-defaults.filled-in.last
    - function.shared-guard.inference-escapes
    - function.wrong-call.arguments.combined.too-few
    - function.wrong-call.arguments.combined.too-many
    - function.wrong-call.arguments.separate.too-few
    - function.wrong-call.arguments.separate.too-many
    - function.wrong-call.keyword.repeated
    - function.wrong-call.keyword.unknown
    - functional.create-graph.at-a-constant.hessian
    - functional.create-graph.at-a-constant.hvp
    - functional.create-graph.at-a-constant.jacobian
    - functional.create-graph.at-a-constant.vhp
    - functional.create-graph.differentiable.hessian
    - functional.create-graph.differentiable.hvp
    - functional.create-graph.differentiable.jacobian
    - functional.create-graph.differentiable.jvp
    - functional.create-graph.differentiable.vhp
    - functional.create-graph.differentiable.vjp
    - functional.create-graph.under-no-grad.hessian
    - functional.create-graph.under-no-grad.hvp
    - functional.create-graph.under-no-grad.jacobian
    - functional.create-graph.under-no-grad.jvp
    - functional.create-graph.under-no-grad.vhp
    - functional.create-graph.under-no-grad.vjp
    - functional.derivative.constant
    - functional.derivative.inner-guard.jvp
    - functional.derivative.inner-guard.vjp
    - functional.derivative.linear.hessian
    - functional.derivative.linear.hvp
    - functional.derivative.linear.jacobian
    - functional.derivative.linear.jvp
    - functional.derivative.linear.vhp
    - functional.derivative.linear.vjp
    - functional.derivative.no-history.hessian
    - functional.derivative.no-history.hvp
    - functional.derivative.no-history.jacobian
    - functional.derivative.no-history.vhp
    - functional.in-inference.zero
    - functional.mode.error
    - functional.mode.under-no-grad.hessian
    - functional.mode.under-no-grad.hvp
    - functional.mode.under-no-grad.jacobian
    - functional.mode.under-no-grad.jvp
    - functional.mode.under-no-grad.vhp
    - functional.mode.under-no-grad.vjp
    - functional.strict.guarded-function.hessian
    - functional.strict.guarded-function.hvp
    - functional.strict.guarded-function.jacobian
    - functional.strict.guarded-function.jvp
    - functional.strict.guarded-function.vhp
    - functional.strict.guarded-function.vjp
    - functional.strict.linear.hessian
    - functional.strict.linear.jacobian
    - functional.strict.linear.vhp
    - functional.strict.linear.vjp
    - functional.strict.other-leaf.hessian
    - functional.strict.other-leaf.hvp
    - functional.strict.other-leaf.jacobian
    - functional.strict.other-leaf.jvp
    - functional.strict.other-leaf.vhp
    - functional.strict.other-leaf.vjp
    - functional.vectorize.under-no-grad.hessian
    - functional.vectorize.under-no-grad.jacobian
    - functional.wants-tensors.plain-values.hessian
    - functional.wants-tensors.plain-values.hvp
    - functional.wants-tensors.plain-values.jacobian
    - functional.wants-tensors.plain-values.jvp
    - functional.wants-tensors.plain-values.vhp
    - functional.wants-tensors.plain-values.vjp
    - generator.hidden.behind-wrapper.cache
    - generator.lazy.creation.enable-grad
    - generator.lazy.creation.no-grad
    - generator.send.tuple
    - guard.other-flags.in-inference-mode.enable-grad
    - guard.other-flags.in-inference-mode.set-true
    - guard.propagates.every-guard.interrupt
    - guard.propagates.every-guard.type-error
    - guard.propagates.uncaught
    - guard.restore-on-error.from-kernel
    - guard.restore.while-handling
    - inference-tensor.alias.chain-of-normal.constant
    - inference-tensor.alias.chain-of-normal.leaf
    - inference-tensor.alias.drops-flag
    - inference-tensor.frozen.outside.in-place
    - inference-tensor.frozen.outside.in-place-grad-off
    - inference-tensor.not-recorded.own-leaf.constant
    - inference-tensor.not-recorded.own-leaf.leaf
    - inference-tensor.refused-write.happens
    - inference-tensor.requires-grad.gets-gradient
    - inference-tensor.requires-grad.needs-normal-operand
    - inference-tensor.saved.in-place-factor.recorded
    - inference-tensor.saved.product.left
    - inference-tensor.saved.product.right
    - inference.enter.again-after-enable-grad
    - inference.restore.discards-changes.enabled
    - inference.restore.eight-deep
    - metadata.kept.async
    - metadata.kept.function.bare
    - metadata.kept.function.bare-inference
    - metadata.kept.function.enable-grad
    - metadata.kept.function.inference
    - metadata.kept.function.no-grad
    - metadata.kept.function.set-true
    - metadata.kept.function.stacked
    - metadata.kept.generator.inference
    - metadata.kept.generator.no-grad
    - metadata.kept.generator.stacked
    - metadata.kept.nested-function
    - metadata.kept.nothing-added
    - metadata.kept.wrapped-is-unguarded
    - metadata.method.no-grad
    - metadata.method.plain
    - metadata.plain.function
    - metadata.wraps.context-manager.alone
    - metadata.wraps.context-manager.guard-above
    - metadata.wraps.context-manager.guard-below
    - metadata.wraps.left-out
    - metadata.wraps.stack.cache
    - metadata.wraps.stack.cache-over-guard
    - metadata.wraps.stack.five
    - metadata.wraps.stack.guard-over-cache
    - metadata.wraps.stack.guard-over-user
    - metadata.wraps.stack.once-differentiable
    - metadata.wraps.stack.other-module
    - metadata.wraps.stack.user
    - metadata.wraps.stack.user-over-guard
    - mode.initial.grad
    - mode.set.not-counted
    - module.always-call.after-failing-hook
    - module.always-call.after-failing-pre-hook
    - module.always-call.caught-by-caller
    - module.always-call.leaves-guard
    - module.backward-hooks.after-forward-hooks
    - module.backward-hooks.after-parameter
    - module.backward-hooks.arguments
    - module.backward-hooks.constant-input
    - module.backward-hooks.in-place.input
    - module.backward-hooks.in-place.output
    - module.backward-hooks.input-goes-stale
    - module.backward-hooks.input-keeps-flag
    - module.backward-hooks.last-input-requires-grad
    - module.backward-hooks.mode.create-graph
    - module.backward-hooks.mode.plain
    - module.backward-hooks.order
    - module.backward-hooks.plain-values
    - module.backward-hooks.pre-hook
    - module.backward-hooks.pre-hook-reaches-parameter.constant
    - module.backward-hooks.pre-hook-reaches-parameter.leaf
    - module.backward-hooks.second-derivative
    - module.backward-hooks.under-no-grad
    - module.call.decorated-method.inference
    - module.call.decorated-method.no-grad
    - module.call.follows-mode
    - module.forward-hooks.as-a-guard
    - module.forward-hooks.differentiated
    - module.forward-hooks.order
    - module.forward-hooks.outside-the-guard.guard-on-caller
    - module.forward-hooks.outside-the-guard.guard-on-forward
    - module.prepend.backward.hook
    - module.prepend.backward.pre-hook
    - module.prepend.forward.hook
    - module.prepend.forward.pre-hook
    - module.unused-input.zero
    - module.wrong-gradients.one-too-many.hook
    - module.wrong-gradients.one-too-many.pre-hook
    - object.unmatched-exit.raises.enable-grad
    - object.unmatched-exit.raises.inference
    - optimizer.closure.before-update
    - optimizer.closure.by-keyword
    - optimizer.closure.grad-on.adagrad
    - optimizer.closure.grad-on.adam
    - optimizer.closure.grad-on.adamw
    - optimizer.closure.grad-on.rmsprop
    - optimizer.closure.grad-on.sgd
    - optimizer.metadata.built-in
    - optimizer.metadata.user
    - optimizer.own.closure-fails.grad-off
    - optimizer.own.closure-fails.grad-on
    - optimizer.own.closure.grad-off
    - optimizer.own.closure.grad-on
    - optimizer.restore.closure-fails.adagrad
    - optimizer.restore.closure-fails.adam
    - optimizer.restore.closure-fails.adamw
    - optimizer.restore.closure-fails.rmsprop
    - optimizer.restore.closure-fails.sgd
    - optimizer.restore.nested-steps
    - optimizer.restore.user.error.default
    - optimizer.restore.user.error.differentiable
    - optimizer.restore.user.interrupt.default
    - optimizer.restore.user.interrupt.differentiable
    - optimizer.restore.user.return.default
    - optimizer.restore.user.return.differentiable
    - optimizer.step-mode.differentiable.adagrad
    - optimizer.step-mode.differentiable.adam
    - optimizer.step-mode.differentiable.adamw
    - optimizer.step-mode.differentiable.rmsprop
    - optimizer.step-mode.differentiable.sgd
    - optimizer.step-mode.in-inference-mode
    - optimizer.step-mode.per-instance
    - optimizer.step-mode.user.default.from-off
    - optimizer.step-mode.user.default.from-on
    - optimizer.step-mode.user.differentiable.from-off
    - optimizer.step-mode.user.differentiable.from-on
    - optimizer.update.differentiable-leaf
    - optimizer.update.not-recorded.adagrad
    - optimizer.update.not-recorded.adam
    - optimizer.update.not-recorded.adamw
    - optimizer.update.not-recorded.rmsprop
    - optimizer.update.not-recorded.sgd
    - optimizer.update.sgd.enable-grad
    - optimizer.update.sgd.inference
    - optimizer.update.sgd.no-grad
    - optimizer.update.through-sgd
    - regression.pytorch-103566
    - regression.pytorch-108529
    - regression.pytorch-113298
    - regression.pytorch-176934
    - regression.pytorch-20528
    - regression.pytorch-31715
    - regression.pytorch-89522
    - regression.pytorch-89859
    - tensor.detach.alias.grad-off
    - tensor.detach.alias.grad-on
    - tensor.factory.any-mode.full
    - tensor.factory.any-mode.scalar-tensor
    - tensor.factory.any-mode.tensor
    - tensor.in-place-on-leaf.refused.add
    - tensor.in-place-on-leaf.refused.mul
    - tensor.in-place-on-leaf.under-enable-grad
    - tensor.parts.changed-under-no-grad
    - tensor.parts.only-recorded-changes.grad-off.base-requires-grad
    - tensor.parts.only-recorded-changes.grad-off.term-requires-grad
    - tensor.parts.only-recorded-changes.grad-on.base-requires-grad
    - tensor.parts.only-recorded-changes.grad-on.term-requires-grad
    - tensor.parts.refuses-change.chunk
    - tensor.parts.refuses-change.split
    - tensor.parts.refuses-change.unbind
    - tensor.parts.through-views.part-of-view
    - tensor.parts.through-views.view-of-part
    - tensor.requires-grad.gradient-in-leaf-hook
    - tensor.stale-view.changed-under-no-grad.base
    - tensor.stale-view.changed-under-no-grad.view
    - tensor.stale-view.made-in-inference
    - tensor.unrecorded-view.changed-in-inference
    - tensor.view-in-place.made-with-grad-off.inference
    - tensor.view-in-place.made-with-grad-off.no-grad
    - tensor.view-in-place.of-leaf
    - thread.fresh.after-other-threads
    - thread.fresh.inherits-nothing.inference
    - thread.fresh.inherits-nothing.no-grad
    - thread.fresh.inherits-nothing.set-false
    - thread.local.crossed-blocks
    - thread.local.generator-changes-thread
    - thread.local.guard-in-live-thread.inference
    - thread.local.guard-in-live-thread.no-grad
    - thread.local.guard-in-live-thread.set-false
    - thread.local.one-decorated-function.enable-grad
    - thread.local.one-decorated-function.inference
    - thread.local.one-decorated-function.no-grad
    - thread.local.recording
    - thread.local.set-in-child.disables
    - thread.local.set-in-child.enables
    - thread.local.set-in-child.fails
    - transform.derivative.captured-result.grad
    - transform.derivative.captured-result.jacfwd
    - transform.derivative.captured-result.jacrev
    - transform.derivative.captured-result.jvp
    - transform.derivative.captured-result.vjp
    - transform.derivative.module-learns.jacfwd
    - transform.derivative.module-learns.jacrev
    - transform.derivative.new-constant.forward
    - transform.derivative.new-constant.reverse
    - transform.derivative.recorded.forward
    - transform.derivative.recorded.reverse
    - transform.derivative.square.grad
    - transform.derivative.square.jacfwd
    - transform.derivative.square.jacrev
    - transform.derivative.square.jvp
    - transform.derivative.square.vjp
    - transform.derivative.through-view
    - transform.derivative.unrelated.forward
    - transform.derivative.unrelated.reverse
    - transform.forward-mode.detach.forward
    - transform.forward-mode.detach.reverse
    - transform.function-jvp.input-returned
    - transform.function-jvp.not-tensors
    - transform.function-jvp.saved-for-forward.forward
    - transform.function-jvp.saved-for-forward.reverse
    - transform.function-vmap.dimensions
    - transform.function-vmap.no-pair.four
    - transform.function-vmap.no-pair.one
    - transform.function-vmap.order.no-grad
    - transform.function-vmap.order.recorded
    - transform.function-vmap.same-for-all
    - transform.function.jacobians-need-setup-context.jacfwd
    - transform.function.jacobians-need-setup-context.jacrev
    - transform.function.needs-input-grad
    - transform.function.needs-setup-context
    - transform.function.no-rule.jvp
    - transform.function.no-rule.vmap
    - transform.function.once-differentiable
    - transform.function.order.forward
    - transform.function.order.reverse
    - transform.function.saved-alias
    - transform.function.saved-alias-in-forward-mode
    - transform.function.second-derivative
    - transform.function.under-no-grad
    - transform.generated-rule.beside-own-rule
    - transform.generated-rule.differentiated.forward
    - transform.generated-rule.differentiated.reverse
    - transform.generated-rule.phases
    - transform.generated-rule.under-no-grad
    - transform.in-place.for-each-sample.grad
    - transform.in-place.for-each-sample.jvp-of-base
    - transform.in-place.for-each-sample.jvp-of-view
    - transform.in-place.of-constant.forward
    - transform.in-place.of-constant.reverse
    - transform.in-place.own-tensor.grad
    - transform.in-place.own-tensor.jacfwd
    - transform.in-place.own-tensor.jacrev
    - transform.in-place.own-tensor.jvp
    - transform.in-place.own-tensor.vmap
    - transform.in-place.recorded-outside
    - transform.in-place.through-view.forward.base
    - transform.in-place.through-view.forward.view
    - transform.in-place.through-view.reverse.base
    - transform.in-place.through-view.reverse.view
    - transform.in-place.under-no-grad.forward
    - transform.in-place.under-no-grad.reverse
    - transform.inference.around-and-inside
    - transform.inference.nested.grad-of-grad
    - transform.inference.nested.grad-of-vmap
    - transform.inference.nested.jacrev-of-grad
    - transform.inference.nested.vmap-of-grad
    - transform.inference.true-derivative.grad
    - transform.inference.true-derivative.jacfwd
    - transform.inference.true-derivative.jacrev
    - transform.inference.true-derivative.jvp
    - transform.inference.true-derivative.vjp
    - transform.inference.under-no-grad
    - transform.inner-guard.higher-derivatives
    - transform.inner-guard.inference-mode
    - transform.inner-guard.modes-differ.grad
    - transform.inner-guard.modes-differ.jacfwd
    - transform.inner-guard.modes-differ.jacrev
    - transform.inner-guard.modes-differ.jvp
    - transform.inner-guard.modes-differ.vjp
    - transform.inner-guard.turned-on-again
    - transform.mode.under-no-grad.grad
    - transform.mode.under-no-grad.jacfwd
    - transform.mode.under-no-grad.jacrev
    - transform.mode.under-no-grad.jvp
    - transform.mode.under-no-grad.vjp
    - transform.nesting.for-each-sample
    - transform.nesting.guard-between
    - transform.nesting.jacobian-for-each-sample.jacfwd
    - transform.nesting.jacobian-for-each-sample.jacrev
    - transform.nesting.jacobians.grad-of-vmap
    - transform.nesting.jacobians.jacfwd-of-jacfwd
    - transform.nesting.jacobians.jacfwd-of-jacrev
    - transform.nesting.jacobians.jacrev-of-jacrev
    - transform.nesting.jacobians.vmap-of-grad
    - transform.nesting.linear
    - transform.nesting.outer-argument.forward
    - transform.nesting.outer-argument.reverse
    - transform.nesting.reads-number
    - transform.nesting.second-derivative.forward-over.forward
    - transform.nesting.second-derivative.forward-over.reverse
    - transform.nesting.second-derivative.reverse-over.forward
    - transform.nesting.second-derivative.reverse-over.reverse
    - transform.nesting.three-deep
    - transform.nesting.with-vmap.vjp-of-vmap
    - transform.nesting.with-vmap.vmap-of-vjp
    - transform.nesting.with-vmap.vmap-of-vmap
    - transform.outer-guard.one-of-two
    - transform.pullback.gradient-from-argument
    - transform.pullback.guard-inside-function
    - transform.pullback.inside-later-transform.grad
    - transform.pullback.inside-later-transform.vjp
    - transform.pullback.of-a-derivative
    - transform.pullback.of-a-derivative-later.grad
    - transform.pullback.of-a-derivative-later.vmap
    - transform.pullback.only-vjp-under-no-grad
    - transform.pullback.two-modes.both-off
    - transform.pullback.two-modes.call-in-inference
    - transform.pullback.two-modes.call-off
    - transform.pullback.value-and-two-calls
    - transform.refusals.empty-result.jacfwd
    - transform.refusals.empty-result.jacrev
    - transform.refusals.functional.grad.jacobian
    - transform.refusals.functional.grad.jvp
    - transform.refusals.functional.grad.vjp
    - transform.refusals.functional.vmap.jacobian
    - transform.refusals.functional.vmap.jvp
    - transform.refusals.functional.vmap.vjp
    - transform.refusals.no-tensor
    - transform.refusals.plain-result.jacfwd.none
    - transform.refusals.plain-result.jacfwd.number
    - transform.refusals.plain-result.jacrev.none
    - transform.refusals.plain-result.jacrev.number
    - transform.refusals.plain-result.jvp.none
    - transform.refusals.plain-result.jvp.number
    - transform.refusals.plain-result.vjp.none
    - transform.refusals.plain-result.vjp.number
    - transform.refusals.retain-grad
    - transform.refusals.steps.backward
    - transform.refusals.steps.captured
    - transform.refusals.steps.functional
    - transform.refusals.steps.requires-grad
    - transform.refusals.under-vmap
    - transform.restore.error.grad
    - transform.restore.error.jvp
    - transform.restore.error.vjp
    - transform.restore.error.vmap
    - transform.strict.detached-result
    - transform.vmap-refusals.tensor-by-keyword
    - transform.vmap-refusals.two-dimensions
    - transform.vmap.follows-mode.guard-around
    - transform.vmap.follows-mode.guard-inside
    - transform.vmap.follows-mode.plain
    - transform.vmap.nothing-batched
    - untracked.array.follows-mode.inference
    - untracked.array.follows-mode.no-grad
    - untracked.array.of-constant
    - untracked.out.refused.first
    - untracked.out.refused.output
    - untracked.out.refused.second
    - untracked.version.hides-change.raises
    - untracked.version.hides-change.returns
    - untracked.version.only-its-own
    - user.decorator.recursion
    - user.guard-error.swallowed.no
