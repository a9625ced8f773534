format: 2
written_for: "0.9.0"
causes:
  - id: guard-restores-when-freed
    title: "A guard restores the mode when it is freed and not when it is left, so one that is kept in a name leaks its mode"
    status: bug
    reason: "`__exit__` does nothing. The destructor of an attribute restores the mode."
    link: ""
    when:
      - has: [make, guard entry]
        shows: [grad, requires_grad, grad_fn, gradient, error=no_graph, error=in_place_on_leaf]
      - has: [object.unmatched-exit]
        shows: [grad, requires_grad, grad_fn, gradient, error=none, error=in_place_on_leaf, events, value]
    cases:
      compiled.guard-object-from-outside: [after.grad=False, end.grad=False]
      compiled.guard-object-returned: [end.grad=False, left.grad=False]
      decorator.fresh-guard.one-object: [after-block.grad=False, end.grad=False]
      object.dropped-while-entered: [dropped.grad=True, end.grad=True]
      object.one-slot.entered-twice.enable-grad: [after.grad=False, between.grad=False, end.grad=False, inner.grad=False]
      object.one-slot.entered-twice.no-grad: [after.grad=True, between.grad=True, end.grad=True, inner.grad=True]
      object.out-of-order.enable-grad: [end.grad=True, second-left.grad=True]
      object.out-of-order.no-grad: [first-left.grad=False]
      object.unmatched-exit.raises.enable-grad: [end.error=none]
      object.unmatched-exit.writes.no-grad: [after.grad=True, end.grad=True]
      user.guard.wraps-no-grad: [end.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: guard-restores-when-freed
          program:
            - make: no_grad()
              as: c
            - with: c
              body: []
      - difference: "expected grad=False, got grad=True"
        case:
          id: guard-restores-when-freed-2
          program:
            - make: no_grad()
              as: c
            - enter: c
            - drop: c

  - id: generator-is-not-guarded
    title: "The decorator treats a generator function as a plain function, so its body runs with no guard"
    status: bug
    link: ""
    when:
      - has: [generator.resume]
      - has: [guarded generator]
        shows: [error=TypeError]
    cases:
      compiled.called-from-generator: [work.grad=True]
      compiled.generator-defined-inside: [body.grad=True]
      compiled.generator-returned: [body.grad=True]
      compiled.whole-graph: [row.grad=True]
      decorator.context-manager.guard-below: [handler.grad=True, set-up.grad=True]
      function.forward.generator-inside: [generator.grad=False]
      generator.close.clean-up.enable-grad.close: [clean-up.grad=False]
      generator.close.clean-up.enable-grad.drop: [clean-up.grad=False]
      generator.close.clean-up.enable-grad.throw: [clean-up.grad=False]
      generator.close.clean-up.no-grad.close: [clean-up.grad=True]
      generator.close.clean-up.no-grad.drop: [clean-up.grad=True]
      generator.close.clean-up.no-grad.throw: [clean-up.grad=True]
      generator.delegation.eight-deep: [first.grad=True, second.grad=True]
      generator.delegation.every-resume.both-guarded: [delegating.grad=True, outer-clean-up.grad=True]
      generator.delegation.every-resume.inner-guarded: [inner-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      generator.delegation.every-resume.outer-guarded: [delegating.grad=True, inner-clean-up.grad=True, outer-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      generator.finish.exhausted.enable-grad: [tail.grad=False]
      generator.finish.exhausted.no-grad: [tail.grad=True]
      generator.finish.second-generator: ["body.grad#2=True", body.grad=True]
      generator.finish.without-yielding.raise: [body.grad=True]
      generator.finish.without-yielding.return: [body.grad=True]
      generator.ignored-exit.yields.close: [handler.grad=True]
      generator.ignored-exit.yields.throw: [handler.grad=True, "refused=finished grad=True; end grad=True error=none"]
      generator.open-guard.overridden.enable-grad: [consumer.grad=False, resumed.grad=False]
      generator.open-guard.overridden.no-grad: [body.grad=True, left.grad=True, resumed.grad=True]
      generator.resume.block-between-yields: [left.grad=True, resumed.grad=True]
      generator.resume.caller-untouched.enable-grad.from-off: [first.grad=False, second.grad=False]
      generator.resume.caller-untouched.no-grad.from-on: [first.grad=True, second.grad=True]
      generator.resume.caller-untouched.set-false.from-on: [first.grad=True, second.grad=True]
      generator.resume.caller-untouched.set-true.from-off: [first.grad=False, second.grad=False]
      generator.resume.long-run: [last.grad=True]
      generator.resume.method: [body.grad=True]
      generator.resume.other-forms.stacked: [first.grad=True, second.grad=True]
      generator.resume.pipeline.enable-grad: ["relay.grad#2=False", relay.grad=False, source.grad=False]
      generator.resume.pipeline.no-grad: ["relay.grad#2=True", relay.grad=True, source.grad=True]
      generator.resume.tensors: [body.grad=True, inner.requires_grad=True]
      generator.send.before-start: [body.grad=True]
      generator.send.values.enable-grad: [flag.grad=False, nothing.grad=False, number.grad=False, text.grad=False, zero.grad=False]
      generator.send.values.no-grad: [flag.grad=True, nothing.grad=True, number.grad=True, text.grad=True, zero.grad=True]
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
      regression.pytorch-31497: [first.grad=True, second.grad=True]
      regression.pytorch-31792: [first.grad=False, second.grad=False]
      regression.pytorch-48713.send: [got.grad=True]
      regression.pytorch-48713.throw: [handler.grad=True]
      thread.local.generator-changes-thread: [second.grad=True]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: generator-is-not-guarded
          program:
            - def: f
              decorators: [no_grad()]
              body:
                - probe: p1
                - yield: null
            - call: f
              as: g
            - next: g

  - id: leaf-hook-runs-twice
    title: A hook on a leaf runs twice in one backward pass
    status: bug
    reason: "The first run is in the caller's mode, and the result of the second is the one that counts."
    link: ""
    when:
      - has: [backward.hook]
        shows: [events, grad]
    cases:
      backward.hook.chain: ["leaf=hook grad=False value=6; 3 more, a24b116a"]
      backward.mode.each-pass: ["hook.grad#3=True", hook.grad=True]
      backward.mode.in-hook.create-graph.from-off: ["after=hook grad=True; 2 more, 27e8eae5", hook.grad=False]
      backward.mode.in-hook.create-graph.from-on: ["after=hook grad=True; 2 more, e0ca76ab"]
      backward.mode.in-hook.plain.from-off: ["after=hook grad=False; 2 more, eda5a48d"]
      backward.mode.in-hook.plain.from-on: ["after=hook grad=False; 2 more, 0e7fda3f", hook.grad=True]
      tensor.requires-grad.gradient-in-hook: [hook.grad=True]
    programs:
      - difference: "expected the end, got probe 'p1'"
        case:
          id: leaf-hook-runs-twice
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
              create_graph: true

  - id: changed-factor-is-not-noticed
    title: "A backward pass uses a saved tensor that has been changed in place, and gives a wrong gradient with no error"
    status: bug
    link: ""
    when:
      - has: [backward.version]
        shows: [error=none, events, value]
    cases:
      backward.version.changed-factor.detach: [end.error=none]
      backward.version.changed-factor.no-grad: [end.error=none]
      function.saved.changed-in-place.combined: [end.error=none]
      optimizer.update.stale-graph.adagrad: [end.error=none]
      optimizer.update.stale-graph.adam: [end.error=none]
      optimizer.update.stale-graph.adamw: [end.error=none]
      optimizer.update.stale-graph.rmsprop: [end.error=none]
      optimizer.update.stale-graph.sgd: [end.error=none]
    programs:
      - difference: "expected error=modified_in_place, got error=none"
        case:
          id: changed-factor-is-not-noticed
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: "y"
            - with: no_grad()
              body:
                - add_in_place: x
                  value: 1
            - backward: "y"

  - id: view-shares-no-history
    title: An in-place change to a view or its base is neither recorded for the other nor refused
    status: bug
    link: ""
    when:
      - has: [view, "add_in_place | mul_in_place | += | -= | *= | /="]
    cases:
      backward.hook-before-change.on-views: ["leaf=hook grad=True; 3 more, 1dadad6d"]
      backward.saves-number.change-through-view: [end.error=none]
      function.output.changed-through-view.combined: [slope.value=2]
      function.output.only-views-refuse-change.view-of-copy: ["end=backward grad=False; end grad=True error=none"]
      function.output.only-views-refuse-change.view-of-input: ["end=backward grad=False; end grad=True error=none"]
      tensor.stale-view.changed-under-no-grad.base: [end.error=none]
      tensor.stale-view.changed-under-no-grad.view: [end.error=none]
      tensor.view-flag.copy-changed: [leaf.gradient=1]
      tensor.view-in-place.made-with-grad-off.no-grad: [end.error=none]
      tensor.view-in-place.of-leaf: ["refused=base grad=True value=6; end grad=True error=none"]
      tensor.view.change-differentiated-twice: [factor.gradient=None, leaf.gradient=2, slope.value=30]
      tensor.view.change-reaches-relatives.sibling: [leaf.gradient=1]
      tensor.view.change-reaches-relatives.view-of-view: [leaf.gradient=1]
      tensor.view.constant-gets-history.through-base: [leaf=end grad=True error=no_graph, other.requires_grad=False]
      tensor.view.constant-gets-history.through-view: [leaf=end grad=True error=no_graph, other.requires_grad=False]
      tensor.view.history-read-under-no-grad: [leaf.gradient=2]
      tensor.view.shares-history.through-base: [leaf.gradient=1]
      tensor.view.shares-history.through-view: [leaf.gradient=1]
    programs:
      - difference: "expected gradient=5, got gradient=1"
        case:
          id: view-shares-no-history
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
              read: [value, requires_grad, grad_fn, gradient]
      - difference: "expected error=in_place_on_view, got error=none"
        case:
          id: view-shares-no-history-2
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - view: x
              as: v
            - add_in_place: v
              value: 1

  - id: create-graph-leaves-grad-off
    title: "create_graph does not turn grad on, so with grad off the backward pass is not recorded"
    status: bug
    link: ""
    when:
      - has: [create_graph, guard]
        shows: [grad=False, requires_grad=False, grad_fn=False, error=no_graph]
    cases:
      backward.create-graph.derivatives-of-cube.grad-off: [first.requires_grad=False, second=end grad=False error=no_graph]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: create-graph-leaves-grad-off
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: "y"
            - with: no_grad()
              body:
                - grad: "y"
                  wrt: x
                  create_graph: true
                  as: slope
            - probe: p1
              value: slope
              read: [value, requires_grad, grad_fn]

  - id: closure-runs-with-grad-off
    title: "An optimizer calls its closure with grad off, so the closure cannot run a backward pass"
    status: bug
    link: ""
    when:
      - has: [optimizer.closure, "closure | kwargs"]
        shows: [grad=False, requires_grad=False, grad_fn=False, error=no_graph]
    cases:
      optimizer.closure.before-update: [loss=end grad=True error=no_graph]
      optimizer.closure.by-keyword: [closure.grad=False]
      optimizer.closure.grad-on.adagrad: ["closure.grad#2=False", closure.grad=False]
      optimizer.closure.grad-on.adam: ["closure.grad#2=False", closure.grad=False]
      optimizer.closure.grad-on.adamw: ["closure.grad#2=False", closure.grad=False]
      optimizer.closure.grad-on.rmsprop: ["closure.grad#2=False", closure.grad=False]
      optimizer.closure.grad-on.sgd: ["closure.grad#2=False", closure.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: closure-runs-with-grad-off
          program:
            - tensor: 1
              as: x
            - optimizer: SGD
              parameter: x
              as: opt
            - def: closure
              body:
                - probe: p1
            - step: opt
              closure: closure

  - id: returned-input-is-overwritten
    title: "A custom function that returns its input, or a view of it, replaces or drops that tensor's history"
    status: bug
    link: ""
    when:
      - has: [function.forward, "tensor.detach | tensor.view"]
    cases:
      function.output.hook-on-returned-input: [hook.value=6, leaf.gradient=None]
      function.output.input-returned.combined: [input.grad_fn=True, input.gradient=None]
      function.output.input-twice: [earlier.value=0, "end.error=Exception: Can not GetAccTensor because it is empty", later.value=1]
      function.output.view-refuses-change.constant: [end.error=none]
      function.output.view-refuses-change.no-grad: [end.error=none]
      function.output.view-refuses-change.recorded: [end.error=none]
      function.same-outputs.last-place: [earlier.value=None]
      function.saved.later-output-keeps-place: ["end=earlier grad=False value=0; 2 more, a10483c7", later.value=84]
      function.saved.returned-input: [leaf.gradient=None]
      function.view-output.not-recorded: [output.requires_grad=False]
    programs:
      - difference: "expected grad_fn=False, got grad_fn=True"
        case:
          id: returned-input-is-overwritten
          program:
            - function: Same
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - return: t
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Same
              args: [x]
            - probe: p1
              value: x
              read: [value, requires_grad, grad_fn]

  - id: non-differentiable-keeps-node
    title: "An output that is marked non-differentiable is no leaf, and backward gets None for it in place of zeros"
    status: bug
    link: ""
    when:
      - has: [mark_non_differentiable]
        shows: [grad_fn=True, value]
    cases:
      function.non-differentiable.marked.combined: [first.value=None, marked.grad_fn=True]
    programs:
      - difference: "expected grad_fn=False, got grad_fn=True"
        case:
          id: non-differentiable-keeps-node
          program:
            - function: Mask
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - add: [t, 1]
                      as: out
                    - mark_non_differentiable: ctx
                      args: [out]
                    - return: out
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Mask
              args: [x]
              as: "y"
            - probe: p1
              value: "y"
              read: [value, requires_grad, grad_fn]

  - id: function-takes-only-tensors
    title: "A custom function takes only tensors and None, and its forward and backward must return tensors"
    status: bug
    link: ""
    when:
      - error: expected Tensor or None as element
      - error: output only support tensor
      - error: save_for_backward() only support
    cases:
      backward.mode.seventy-passes-deep: ["deepest=end grad=True error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: expected Tensor or None as element #, but got <class 'int'>"]
      function.backward.inner-passes-first: ["nest=end grad=True error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: expected Tensor or None as element #, but got <class 'int'>"]
      function.backward.non-tensor-output.combined: ["count=end grad=True error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: expected Tensor or None as element #, but got <class 'int'>"]
      function.backward.none-travels-down: ["leaf=end grad=True error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: autograd.Function's output only support tensor or list of tensors"]
      function.backward.several-inputs: ["first=end grad=True error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: expected Tensor or None as element #, but got <class 'int'>"]
      function.saved.context-per-apply: ["made=end grad=True error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: expected Tensor or None as element #, but got <class 'int'>"]
      function.saved.none-keeps-place: ["nothing=end grad=True error=TypeError: save_for_backward() only support Tensor or Tensors"]
      function.wrong-gradients.no-backward: ["end.error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: expected Tensor or None as element #, but got <class 'int'>"]
      function.wrong-gradients.results.extra-none: ["end.error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: expected Tensor or None as element #, but got <class 'int'>"]
      function.wrong-gradients.results.for-a-number: ["end.error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: expected Tensor or None as element #, but got <class 'int'>"]
      function.wrong-gradients.results.too-few: ["end.error=RuntimeError: \x1b[#m\x1b[#;#;#;#;#mError\x1b[#m: expected Tensor or None as element #, but got <class 'int'>"]
    programs:
      - difference: "expected error=none, got a RuntimeError"
        case:
          id: function-takes-only-tensors
          program:
            - function: Scale
              methods:
                - def: forward
                  params: [ctx, t]
                  body: []
            - apply: Scale
              args: [1]
      - difference: "expected error=none, got a RuntimeError"
        case:
          id: function-takes-only-tensors-2
          program:
            - function: Nothing
              methods:
                - def: forward
                  params: [ctx]
                  body: []
            - apply: Nothing

  - id: decorator-loses-metadata
    title: "A decorated function loses its name, docstring, signature and attributes"
    status: bug
    reason: The wrapper has no functools.wraps.
    link: ""
    when:
      - has: ["@guard", "metadata.kept | metadata.signature"]
        shows: [name, qualname, doc, documented, module, annotations, signature, wrapped, tagged, is_generator]
      - has: ["@guard", unwrap]
    cases:
      compiled.wrapped-defined-inside: [function.wrapped=False]
      metadata.kept.async: [identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.kept.function.enable-grad: [attributes.tagged=False, attributes.wrapped=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=enable_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.kept.function.no-grad: [attributes.tagged=False, attributes.wrapped=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.kept.function.set-true: [attributes.tagged=False, attributes.wrapped=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=set_grad_enabled.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.kept.function.stacked: [attributes.tagged=False, attributes.wrapped=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.kept.generator.no-grad: [attributes.is_generator=False, attributes.tagged=False, attributes.wrapped=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.kept.generator.stacked: [attributes.is_generator=False, attributes.tagged=False, attributes.wrapped=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=enable_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.kept.nested-function: [inner.name=wrapper, "inner.qualname=no_grad.__call__.<locals>.wrapper"]
      metadata.kept.nothing-added: [first.annotations=, first.doc=None, first.module=oneflow.autograd.autograd_mode, first.name=wrapper, "first.qualname=no_grad.__call__.<locals>.wrapper", second.name=wrapper]
      metadata.kept.wrapped-is-unguarded: [body=end grad=True error=AttributeError]
      metadata.method.no-grad: [identity.doc=None, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.wraps.context-manager.guard-above: [identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "shape.signature=(*args, **kwargs)"]
      metadata.wraps.context-manager.guard-below: [identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "shape.signature=(*args, **kwargs)"]
      metadata.wraps.stack.cache-over-guard: [attributes.tagged=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.wraps.stack.five: [attributes.tagged=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=enable_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.wraps.stack.guard-over-cache: [attributes.tagged=False, attributes.wrapped=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.wraps.stack.guard-over-user: [attributes.tagged=False, attributes.wrapped=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
      metadata.wraps.stack.user-over-guard: [attributes.tagged=False, identity.annotations=, identity.doc=None, identity.module=oneflow.autograd.autograd_mode, identity.name=wrapper, "identity.qualname=no_grad.__call__.<locals>.wrapper", "signature.signature=(*args, **kwargs)"]
    programs:
      - difference: "expected name='f', got name='wrapper'"
        case:
          id: decorator-loses-metadata
          program:
            - def: f
              decorators: [no_grad()]
              body: []
            - probe: p1
              value: f
              read: [value, name]

  - id: step-loses-metadata
    title: "An optimizer's step loses its name, docstring and signature"
    status: bug
    reason: The wrapper that each optimizer puts around it has no functools.wraps.
    link: ""
    when:
      - has: [optimizer, method]
        shows: [name, documented, signature]
    cases:
      optimizer.metadata.built-in: ["step.documented#2=False", "step.documented#3=False", "step.documented#4=False", "step.documented#5=False", step.documented=False, "step.name#2=decorated_step", "step.name#3=decorated_step", "step.name#4=decorated_step", "step.name#5=decorated_step", step.name=decorated_step, "step.signature#2=(*args, **kwargs)", "step.signature#3=(*args, **kwargs)", "step.signature#4=(*args, **kwargs)", "step.signature#5=(*args, **kwargs)", "step.signature=(*args, **kwargs)"]
      regression.pytorch-103566: [docstring.documented=False, name.name=decorated_step, "signature.signature=(*args, **kwargs)"]
    programs:
      - difference: "expected name='step', got name='decorated_step'"
        case:
          id: step-loses-metadata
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
              read: [value, requires_grad, grad_fn, name]

  - id: set-grad-enabled-waits-for-entry
    title: set_grad_enabled changes nothing until it is entered
    status: intended
    reason: Its docstring offers it only as a context manager and a decorator.
    link: ""
    when:
      - has: [object.sets-at-construction]
        shows: [grad, requires_grad, grad_fn, gradient, error=none, error=in_place_on_leaf]
    cases:
      decorator.set-grad-enabled.stored-object: [made.grad=True]
      object.sets-at-construction.never-entered.set-false: [dropped.grad=True, end.grad=True, made.grad=True]
      object.sets-at-construction.never-entered.set-true: [dropped.grad=False, end.grad=False, made.grad=False]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: set-grad-enabled-waits-for-entry
          program:
            - make: set_grad_enabled(False)

  - id: unrecorded-view-needs-no-grad
    title: "A view that is made with grad off does not require grad, though its base does"
    status: intended
    reason: The docstring of no_grad says that the result of every computation has requires_grad=False.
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
          id: unrecorded-view-needs-no-grad
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - with: no_grad()
              body:
                - view: x
                  as: v
            - probe: p1
              value: v
              read: [value, requires_grad, grad_fn]

  - id: non-leaf-can-stop-gradient
    title: requires_grad can be turned off on a tensor that is not a leaf
    status: bug
    link: ""
    when:
      - has: [set_requires_grad, "tensor.recorded | function.output"]
        shows: [error=none, events]
    cases:
      tensor.requires-grad.not-a-leaf: [end.error=none]
    programs:
      - difference: "expected error=non_leaf_flag, got error=none"
        case:
          id: non-leaf-can-stop-gradient
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: "y"
            - set_requires_grad: "y"
              to: false

  - id: unused-result-is-not-refused
    title: "grad raises no error for an input that the output does not depend on, unless it is a leaf"
    status: bug
    link: ""
    when:
      - has: [grad, backward.needs-graph]
        shows: [error=none, events, value]
    cases:
      backward.gradient.change-skips-other-branch: [by-term=end grad=True error=ValueError]
      backward.hook.root-of-a-failed-grad: [hook=end grad=True error=none]
    programs:
      - difference: "expected error=unused_input, got error=none"
        case:
          id: unused-result-is-not-refused
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: "y"
            - grad: x
              wrt: "y"

  - id: older-node-runs-first
    title: "Of two nodes that are ready, the backward pass may run the older one first"
    status: bug
    link: ""
    when:
      - has: [backward.youngest-first]
        shows: [events]
    cases:
      backward.youngest-first.two-branches.older-on-the-left: ["younger=older grad=True; 2 more, 5c574deb"]
    programs:
      - difference: "expected probe 'younger', got probe 'older'"
        case:
          id: older-node-runs-first
          program:
            - def: on_older
              params: [g]
              body:
                - probe: older
            - def: on_younger
              params: [g]
              body:
                - probe: younger
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: a
            - add: [x, 1]
              as: b
            - hook: a
              calls: on_older
            - hook: b
              calls: on_younger
            - add: [a, b]
              as: "y"
            - backward: "y"

  - id: product-with-number-is-not-freed
    title: A second backward pass through a product with a number is not refused
    status: bug
    link: ""
    when:
      - has: [backward.saves-number, backward.frees]
        shows: [error=none, events, value]
    cases:
      backward.saves-number.freed: [end.error=none]
    programs:
      - difference: "expected error=differentiate_twice, got error=none"
        case:
          id: product-with-number-is-not-freed
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, 2]
              as: "y"
            - backward: "y"
            - backward: "y"

  - id: class-decorator-does-not-warn
    title: Decorating a class gives no warning
    status: bug
    link: ""
    when:
      - has: [decorator.class, warned]
        shows: [value]
    cases:
      decorator.class.warns.no-grad: [defined.value=False]
      regression.pytorch-89522: [defined.value=False]
    programs:
      - difference: "expected value=True, got value=False"
        case:
          id: class-decorator-does-not-warn
          program:
            - class: Model
              decorators: [no_grad()]
              warned: warned
              methods: []
            - probe: p1
              value: warned
              read: [value]

  - id: context-attribute-crashes
    title: "Reading an attribute of a context frees its value too early, which crashes the process"
    status: bug
    reason: "Each read takes one from its reference count. The crash may come in a later program, which this rule does not excuse."
    link: ""
    when:
      - has: ["attribute | recall"]
        shows: [crash]
    cases:
      function.saved.kept-context: [crash]
    programs:
      - difference: crash
        case:
          id: context-attribute-crashes
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - add: [1, t]
                      as: out
                    - set_attribute: ctx
                      name: kept
                      value: out
                    - repeat: 9
                      body:
                        - attribute: ctx
                          name: kept
                        - add: [out, out]
                    - return: out
            - tensor: 1
              as: x
            - apply: F
              args: [x]

  - id: gradients-must-match-inputs
    title: "A custom backward may not return None for an input that requires grad, nor a None too many"
    status: bug
    link: ""
    when:
      - error: "autograd.Function named "
      - error: returned an incorrect number of gradients
    programs:
      - difference: "expected error=none, got a RuntimeError"
        case:
          id: gradients-must-match-inputs
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx, t, u]
                  body:
                    - add: [t, 1]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - tuple: [g, null]
                      as: both
                    - return: both
            - tensor: 1
              requires_grad: true
              as: x
            - apply: F
              args: [x, x]
              as: "y"
            - backward: "y"
      - difference: "expected error=none, got an Exception"
        case:
          id: gradients-must-match-inputs-2
          program:
            - function: F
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
                      as: both
                    - return: both
            - tensor: 1
              requires_grad: true
              as: x
            - apply: F
              args: [x]
              as: "y"
            - backward: "y"

  - id: subtraction-changes-leaf
    title: "x -= y is not refused on a leaf that requires grad, if y is a tensor"
    status: bug
    link: ""
    when:
      - has: [tensor.in-place-on-leaf, "-="]
    programs:
      - difference: "expected error=in_place_on_leaf, got error=none"
        case:
          id: subtraction-changes-leaf
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - compute: [x, x]
              by: "-="
              as: x

  - id: create-graph-accumulates-in-place
    title: "With create_graph, backward adds to the stored gradient in place"
    status: bug
    link: ""
    when:
      - has: [backward, create_graph, "set_gradient | gradient_of"]
        shows: [value, requires_grad, grad_fn]
    programs:
      - difference: "expected value=1, got value=2"
        case:
          id: create-graph-accumulates-in-place
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - tensor: 1
              as: old
            - set_gradient: x
              value: old
            - backward: x
              create_graph: true
            - probe: p1
              value: old
              read: [value, requires_grad, grad_fn]

  - id: entering-gives-the-guard
    title: "Entering a guard gives the guard, and not None"
    status: bug
    link: ""
    when:
      - has: [guard entry, read value]
        shows: [value]
    programs:
      - difference: "expected value=None, got value=<other>"
        case:
          id: entering-gives-the-guard
          program:
            - with: no_grad()
              as: v
              body:
                - probe: p1
                  value: v
                  read: [value]

  - id: forward-keeps-its-history
    title: "With grad off, a custom function's output keeps a history that forward recorded under its own guard"
    status: bug
    link: ""
    when:
      - has: [function.output, guard entry twice]
        shows: [requires_grad=True, grad_fn=True]
    programs:
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: forward-keeps-its-history
          program:
            - function: F
              methods:
                - def: forward
                  decorators: [enable_grad()]
                  params: [ctx, t]
                  body:
                    - add: [t, 1]
                      as: out
                    - return: out
            - tensor: 1
              requires_grad: true
              as: x
            - with: no_grad()
              body:
                - apply: F
                  args: [x]
                  as: "y"
            - probe: p1
              value: "y"
              read: [value, requires_grad, grad_fn]

  - id: refusal-is-plain-exception
    title: "A backward pass is refused with a plain Exception, which a handler for RuntimeError misses"
    status: bug
    link: ""
    when:
      - has: ["backward.needs-graph | backward.frees", except]
        shows: [error=no_graph, error=unused_input, error=differentiate_twice, events, value]
    programs:
      - difference: "expected error=none, got error=no_graph"
        case:
          id: refusal-is-plain-exception
          program:
            - tensor: 1
              as: x
            - try:
                - grad: x
                  wrt: x
              except:
                RuntimeError: []

  - id: in-place-makes-a-leaf
    title: "After an in-place change with grad off, a recorded result says that it is a leaf"
    status: bug
    reason: Its grad_fn and its gradients stay right.
    link: ""
    when:
      - has: [tensor.in-place, tensor.recorded, "guard | function.forward"]
        shows: [grad_fn=False, error=in_place_on_leaf]
    programs:
      - difference: "expected grad_fn=True, got grad_fn=False"
        case:
          id: in-place-makes-a-leaf
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: "y"
            - with: no_grad()
              body:
                - add_in_place: "y"
                  value: 1
            - probe: p1
              value: "y"
              read: [value, requires_grad, grad_fn]

  - id: marked-output-crashes-backward
    title: A backward that uses the gradient of an output marked non-differentiable crashes the process
    status: bug
    reason: "The pass hands backward None for that output, in place of zeros, and adding None to a tensor crashes."
    link: ""
    when:
      - has: [mark_non_differentiable, function.backward]
        shows: [crash]
    cases:
      function.non-differentiable.beside-returned-input: [crash]
    programs:
      - difference: crash
        case:
          id: mode.control-flow-32bf6034
          about: "Reduced by gradspec: crash."
          clauses: [mode.control-flow]
          program:
            - function: Measure
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - add: [t, 1]
                      as: size
                    - mark_non_differentiable: ctx
                      args: [size]
                    - tuple: [t, size]
                      as: both
                    - return: both
                - def: backward
                  params: [ctx, g, h]
                  body:
                    - add: [g, h]
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Measure
              args: [x]
              as: both
            - item: both
              as: first
            - backward: first
          expect:
            - end: {grad: true, error: none}

  - id: hook-on-unused-output-is-skipped
    title: A hook on an output that gets no gradient is not called
    status: bug
    link: ""
    when:
      - has: [hook, function.output, tuple, item]
        shows: [events]
    cases:
      backward.view-hook.unused-sibling: ["hook=base grad=True gradient=7; end grad=True error=none"]

unsupported:
  edition: 4
  features:
    - apply_keywords
    - autocast
    - autocast_float32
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
    - numpy
    - once_differentiable
    - own_optimizer
    - parts
    - prepend
    - pullback
    - retain_grad
    - save_for_forward
    - set_materialize_grads
    - set_mode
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
