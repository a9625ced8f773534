format: 2
written_for: "2.14.1"
causes:
  - id: guard-inside-autocast-dropped
    title: "A grad guard inside an autocast block is dropped, so what it covers is recorded"
    status: bug
    reason: "Export splits the autocast block where the mode changes, and leaves the changes out of the parts."
    link: ""
    when:
      - has: [autocast.enter, "no_grad() | enable_grad() | set_grad_enabled(False) | set_grad_enabled(True) | set_grad_enabled"]
        shows: [grad, requires_grad, grad_fn, gradient, value, error=in_place_on_leaf, error=none]
    cases:
      autocast.dtype.product.bfloat16: [unrecorded.grad_fn=True]
      "autocast.dtype.product.bfloat16@again": [unrecorded.grad_fn=True]
      autocast.dtype.product.disabled: [unrecorded.grad_fn=True]
      "autocast.dtype.product.disabled@again": [unrecorded.grad_fn=True]
      autocast.dtype.product.float16: [unrecorded.grad_fn=True]
      "autocast.dtype.product.float16@again": [unrecorded.grad_fn=True]
      autocast.policies.under-no-grad: [result.requires_grad=True]
      "autocast.policies.under-no-grad@again": [result.requires_grad=True]
      autocast.stale-cache.update-in-block.cached: [product=end grad=True error=in_place_on_leaf]
      "autocast.stale-cache.update-in-block.cached@again": [product=end grad=True error=in_place_on_leaf]
      autocast.stale-cache.update-in-block.no-cache: [product=end grad=True error=in_place_on_leaf]
      "autocast.stale-cache.update-in-block.no-cache@again": [product=end grad=True error=in_place_on_leaf]
    programs:
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: guard-inside-autocast-dropped
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - def: model
              decorators: [compile]
              params: [x]
              body:
                - with: autocast()
                  body:
                    - with: no_grad()
                      body:
                        - add: [x, 1]
                          as: "y"
                - return: "y"
            - call: model
              args: [x]
              as: "y"
            - probe: result
              value: "y"
              read: [autocast, autocast_dtype, autocast_cache, value, requires_grad, grad_fn]

  - id: custom-function-traced-through
    title: "A custom function is traced as its forward alone, so its backward never runs"
    status: bug
    link: ""
    when:
      - has: [apply]
    cases:
      autocast.setup-context.fails: [end.error=none]
      backward.gradient.change-skips-other-branch: [end.error=none]
      backward.retained-output.changed: [end.error=none]
      backward.view-hook.unused-sibling: ["hook=base grad=True gradient=7; end grad=True error=none"]
      "backward.view-hook.unused-sibling@again": ["hook=base grad=True gradient=7; 5 more, 5316803c"]
      compiled.forward-on-constant: [forward.grad=True]
      compiled.graph.custom-backward: [leaf.gradient=2]
      compiled.pytorch-134820: [result=end grad=True error=in_place_on_leaf]
      function.backward.error.from-off: [caught=end grad=True error=none]
      "function.backward.error.from-off@again": ["caught=other-mode grad=False value=6 requires_grad=False; 2 more, 9ade5b94"]
      function.backward.error.from-on: [caught=end grad=True error=none]
      "function.backward.error.from-on@again": ["caught=other-mode grad=False value=6 requires_grad=False; 2 more, 9ade5b94"]
      function.backward.error.interrupt: [caught=end grad=True error=none]
      "function.backward.error.interrupt@again": ["caught=other-mode grad=False value=6 requires_grad=False; 2 more, 9ade5b94"]
      function.backward.error.stop-iteration: [caught=end grad=True error=none]
      "function.backward.error.stop-iteration@again": ["caught=other-mode grad=False value=6 requires_grad=False; 2 more, 9ade5b94"]
      function.backward.mode-lasts-one-node: [backward=end grad=True error=none]
      "function.backward.mode-lasts-one-node@again": ["backward=other-mode grad=False value=12 requires_grad=False; 2 more, 696ec601"]
      function.backward.mode.combined.from-off.create-graph: ["backward=after grad=True; end grad=True error=none"]
      "function.backward.mode.combined.from-off.create-graph@again": ["backward=after grad=True; 3 more, 125f0ccf"]
      function.backward.mode.combined.from-off.plain: ["backward=after grad=True; end grad=True error=none"]
      "function.backward.mode.combined.from-off.plain@again": ["backward=after grad=True; 3 more, 125f0ccf"]
      function.backward.mode.combined.from-on.create-graph: ["backward=after grad=True; end grad=True error=none"]
      "function.backward.mode.combined.from-on.create-graph@again": ["backward=after grad=True; 3 more, 125f0ccf"]
      function.backward.mode.combined.from-on.plain: ["backward=after grad=True; end grad=True error=none"]
      "function.backward.mode.combined.from-on.plain@again": ["backward=after grad=True; 3 more, 125f0ccf"]
      function.backward.mode.separate.from-off.create-graph: ["backward=after grad=True; end grad=True error=none"]
      "function.backward.mode.separate.from-off.create-graph@again": ["backward=after grad=True; 3 more, 125f0ccf"]
      function.backward.mode.separate.from-off.plain: ["backward=after grad=True; end grad=True error=none"]
      "function.backward.mode.separate.from-off.plain@again": ["backward=after grad=True; 3 more, 125f0ccf"]
      function.backward.mode.separate.from-on.create-graph: ["backward=after grad=True; end grad=True error=none"]
      "function.backward.mode.separate.from-on.create-graph@again": ["backward=after grad=True; 3 more, 125f0ccf"]
      function.backward.mode.separate.from-on.plain: ["backward=after grad=True; end grad=True error=none"]
      "function.backward.mode.separate.from-on.plain@again": ["backward=after grad=True; 3 more, 125f0ccf"]
      function.backward.non-tensor-output.combined: [first=end grad=True error=none]
      "function.backward.non-tensor-output.combined@again": ["first=other-mode grad=False value=7 requires_grad=None; 4 more, 5b9d7b68"]
      function.backward.non-tensor-output.separate: [first=end grad=True error=none]
      "function.backward.non-tensor-output.separate@again": ["first=other-mode grad=False value=7 requires_grad=None; 4 more, 5b9d7b68"]
      function.backward.none-travels-down: [end.error=none, leaf.gradient=24]
      function.backward.replaces-derivative.combined: ["incoming=leaf grad=True gradient=24; end grad=True error=none"]
      "function.backward.replaces-derivative.combined@again": ["incoming=leaf grad=True gradient=24; 3 more, 6d45b254"]
      function.backward.replaces-derivative.separate: ["incoming=leaf grad=True gradient=24; end grad=True error=none"]
      "function.backward.replaces-derivative.separate@again": ["incoming=leaf grad=True gradient=24; 3 more, 6d45b254"]
      function.backward.several-inputs: [first.gradient=2, fourth.gradient=None]
      "function.backward.several-inputs@again": [first.gradient=2, fourth.gradient=None]
      function.backward.unused-output.combined: [first=end grad=True error=none]
      "function.backward.unused-output.combined@again": ["first=other-mode grad=False value=15 requires_grad=False; 2 more, 10a2b34c"]
      function.backward.unused-output.separate: [first=end grad=True error=none]
      "function.backward.unused-output.separate@again": ["first=other-mode grad=False value=15 requires_grad=False; 2 more, 10a2b34c"]
      function.dirty-view.base-gets-history.base: [leaf.gradient=2]
      "function.dirty-view.base-gets-history.base@again": [leaf.gradient=2]
      function.dirty-view.base-gets-history.view: [leaf.gradient=2]
      "function.dirty-view.base-gets-history.view@again": [leaf.gradient=2]
      function.dirty.becomes-history.combined: [leaf.gradient=3]
      "function.dirty.becomes-history.combined@again": [leaf.gradient=3]
      function.dirty.becomes-history.separate: [leaf.gradient=3]
      "function.dirty.becomes-history.separate@again": [leaf.gradient=3]
      "function.dirty.not-recorded@again": [other-mode.requires_grad=True]
      function.dirty.returned-twice: [leaf.gradient=72]
      "function.dirty.returned-twice@again": [leaf.gradient=72]
      function.dirty.saved-earlier: [end.error=none]
      function.forward.constant-input.combined: [forward.grad=True]
      "function.forward.constant-input.combined@again": [forward.grad=True]
      function.forward.constant-input.separate: [forward.grad=True]
      "function.forward.constant-input.separate@again": [forward.grad=True]
      function.forward.generator-inside: [forward.grad=True]
      "function.forward.grad-off.combined.from-off@again": ["forward.grad#2=True"]
      function.forward.grad-off.combined.from-on: [forward.grad=True]
      "function.forward.grad-off.combined.from-on@again": ["forward.grad#3=True", forward.grad=True]
      "function.forward.grad-off.separate.from-off@again": ["forward.grad#2=True"]
      function.forward.grad-off.separate.from-on: [forward.grad=True]
      "function.forward.grad-off.separate.from-on@again": ["forward.grad#3=True", forward.grad=True]
      function.forward.nested-apply.combined: [forward.grad=True, output.requires_grad=False]
      "function.forward.nested-apply.combined@again": ["forward.grad#3=True", forward.grad=True, output.requires_grad=False, "recorded.requires_grad#2=False"]
      function.forward.nested-apply.separate: [forward.grad=True, output.requires_grad=False]
      "function.forward.nested-apply.separate@again": ["forward.grad#3=True", forward.grad=True, output.requires_grad=False, "recorded.requires_grad#2=False"]
      function.forward.records-on-request.combined: [input.grad=True]
      "function.forward.records-on-request.combined@again": ["input.grad#3=True", input.grad=True, "recorded.requires_grad#2=False"]
      function.forward.records-on-request.separate: [input.grad=True]
      "function.forward.records-on-request.separate@again": ["input.grad#3=True", input.grad=True, "recorded.requires_grad#2=False"]
      function.inference-output.grad-on.combined: [output.is_inference=False]
      "function.inference-output.grad-on.combined@again": [other-mode.requires_grad=False, output.is_inference=False]
      function.inference-output.grad-on.separate: [output.is_inference=False]
      "function.inference-output.grad-on.separate@again": [other-mode.requires_grad=False, output.is_inference=False]
      function.inference-output.keeps-history: [output.grad_fn=False, output.requires_grad=False]
      "function.inference-output.keeps-history@again": [other-mode.requires_grad=False, output.grad_fn=False, output.requires_grad=False]
      function.inference-output.made-in-forward: [output.is_inference=False]
      "function.inference-output.made-in-forward@again": [output.is_inference=False]
      function.materialize.no-gradient-from-above.none: [given=end grad=True error=none]
      "function.materialize.no-gradient-from-above.none@again": ["given=other-mode grad=False value=8 requires_grad=False; 2 more, 1bd2dfb6"]
      function.materialize.no-gradient-from-above.zero: [given=end grad=True error=none]
      "function.materialize.no-gradient-from-above.zero@again": ["given=other-mode grad=False value=8 requires_grad=False; 2 more, 1bd2dfb6"]
      function.materialize.unused-output.none: [unused=end grad=True error=none]
      "function.materialize.unused-output.none@again": ["unused=other-mode grad=False value=4 requires_grad=False; 2 more, aeef2ce4"]
      function.materialize.unused-output.zero: [unused=end grad=True error=none]
      "function.materialize.unused-output.zero@again": ["unused=other-mode grad=False value=4 requires_grad=False; 2 more, aeef2ce4"]
      function.needs-input-grad.in-backward.combined: [leaf=end grad=True error=none]
      "function.needs-input-grad.in-backward.combined@again": ["leaf=other-mode grad=False value=6 requires_grad=False; 2 more, 9ade5b94"]
      function.needs-input-grad.in-backward.separate: [leaf=end grad=True error=none]
      "function.needs-input-grad.in-backward.separate@again": ["leaf=other-mode grad=False value=6 requires_grad=False; 2 more, 9ade5b94"]
      "function.needs-input-grad.in-forward.from-off@again": ["constant.grad#2=True", "leaf.grad#2=True", "leaf.value#3=True"]
      "function.needs-input-grad.in-forward.from-on@again": ["constant.grad#3=True", constant.grad=True, "leaf.grad#3=True", leaf.grad=True, "leaf.value#3=True"]
      function.non-differentiable.beside-returned-input: [leaf.gradient=16, marked.requires_grad=True]
      "function.non-differentiable.beside-returned-input@again": [leaf.gradient=16, marked.requires_grad=True]
      function.non-differentiable.marked.combined: [first=end grad=True error=none, marked.grad_fn=True, marked.requires_grad=True]
      "function.non-differentiable.marked.combined@again": ["first=other-mode grad=False value=15 requires_grad=False; 4 more, c20d312f", marked.grad_fn=True, marked.requires_grad=True]
      function.non-differentiable.marked.separate: [first=end grad=True error=none, marked.grad_fn=True, marked.requires_grad=True]
      "function.non-differentiable.marked.separate@again": ["first=other-mode grad=False value=15 requires_grad=False; 4 more, c20d312f", marked.grad_fn=True, marked.requires_grad=True]
      function.non-differentiable.only-output: [leaf.gradient=144, marked.requires_grad=True]
      "function.non-differentiable.only-output@again": [leaf.gradient=144, marked.requires_grad=True]
      function.non-differentiable.several: [one.requires_grad=True, other.requires_grad=True]
      "function.non-differentiable.several@again": [one.requires_grad=True, other.requires_grad=True]
      function.once-differentiable.grad-off.combined: ["backward=slope grad=True value=2; end grad=True error=none"]
      "function.once-differentiable.grad-off.combined@again": ["backward=slope grad=True value=2; 3 more, b44b104a"]
      function.once-differentiable.grad-off.separate: ["backward=slope grad=True value=2; end grad=True error=none"]
      "function.once-differentiable.grad-off.separate@again": ["backward=slope grad=True value=2; 3 more, b44b104a"]
      function.once-differentiable.second-pass: [end.error=none]
      function.once-silent.constant-gradient: [leaf.gradient=4]
      "function.once-silent.constant-gradient@again": [leaf.gradient=4]
      function.once-silent.with-grad: [second.value=18]
      "function.once-silent.with-grad@again": [second.value=18]
      function.output.any-input: [output.grad_fn=False, output.requires_grad=False]
      "function.output.any-input@again": [output.grad_fn=False, output.requires_grad=False]
      function.output.hook-on-returned-input: [constant.requires_grad=False]
      "function.output.hook-on-returned-input@again": [constant.requires_grad=False, other-mode.requires_grad=True]
      function.output.input-returned.combined: [input.gradient=1]
      "function.output.input-returned.combined@again": [input.gradient=1, other-mode.requires_grad=True]
      function.output.input-returned.separate: [input.gradient=1]
      "function.output.input-returned.separate@again": [input.gradient=1, other-mode.requires_grad=True]
      function.output.input-twice: [earlier=end grad=True error=none]
      "function.output.input-twice@again": ["earlier=other-mode grad=False value=2 requires_grad=True; 2 more, fb815e55"]
      function.output.only-views-refuse-change.copy: [backward=end grad=True error=none]
      "function.output.only-views-refuse-change.copy@again": ["backward=other-mode grad=False value=35 requires_grad=False; 2 more, 9a7fe5e0"]
      function.output.own-view-changed: [leaf.gradient=1]
      "function.output.own-view-changed@again": [leaf.gradient=1]
      function.restore.mode-set-in-forward.combined: [after.grad=True]
      "function.restore.mode-set-in-forward.combined@again": ["after.grad#3=True", after.grad=True]
      function.restore.mode-set-in-forward.separate: [after.grad=True]
      "function.restore.mode-set-in-forward.separate@again": ["after.grad#3=True", after.grad=True]
      function.same-outputs.last-place: [earlier=end grad=True error=none]
      "function.same-outputs.last-place@again": ["earlier=other-mode grad=False value=4 requires_grad=False; 2 more, aeef2ce4"]
      function.saved.context-per-apply: ["input=leaf grad=True gradient=10; end grad=True error=none"]
      "function.saved.context-per-apply@again": ["input=leaf grad=True gradient=10; 5 more, e06b3a20"]
      function.saved.later-output-keeps-place: [earlier=end grad=True error=no_graph]
      "function.saved.later-output-keeps-place@again": [earlier=end grad=True error=no_graph]
      function.saved.none-keeps-place: ["nothing=leaf grad=True gradient=3; end grad=True error=none"]
      "function.saved.none-keeps-place@again": ["nothing=leaf grad=True gradient=3; 3 more, 399c8819"]
      function.saved.output-each-pass: [second=end grad=True error=no_graph]
      "function.saved.output-each-pass@again": [second=end grad=True error=no_graph]
      function.saved.returned-input: [leaf.gradient=1]
      "function.saved.returned-input@again": [leaf.gradient=1, other-mode.requires_grad=True]
      "function.setup-arguments.no-tensors.none@again": [output.grad=True]
      "function.setup-arguments.no-tensors.number@again": [output.grad=True]
      "function.setup-context.always-runs.from-off.constant@again": ["forward.grad#2=True", "setup.grad#2=True"]
      "function.setup-context.always-runs.from-off.leaf@again": ["forward.grad#2=True", "setup.grad#2=True"]
      function.setup-context.always-runs.from-on.constant: [forward.grad=True, setup.grad=True]
      "function.setup-context.always-runs.from-on.constant@again": [forward.grad=True, setup.grad=True]
      function.setup-context.always-runs.from-on.leaf: [forward.grad=True, setup.grad=True]
      "function.setup-context.always-runs.from-on.leaf@again": ["forward.grad#3=True", forward.grad=True, "setup.grad#3=True", setup.grad=True]
      function.setup-context.in-inference-mode: [setup.grad=True, setup.inference=False]
      "function.setup-context.in-inference-mode@again": ["setup.grad#3=True", setup.grad=True, "setup.inference#2=False", "setup.inference#3=False", setup.inference=False]
      "function.shared-guard.mode-reaches-setup-context@again": ["setup.grad#2=False"]
      function.unasked-grad.other-input: [asked=end grad=True error=none]
      "function.unasked-grad.other-input@again": ["asked=other-mode grad=False value=7 requires_grad=False; 2 more, 2ca1dd33"]
      function.vjp.as-backward: ["vjp=leaf grad=True gradient=2; end grad=True error=none"]
      "function.vjp.as-backward@again": ["vjp=leaf grad=True gradient=2; 3 more, 048edef8"]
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

  - id: inference-mode-dropped
    title: "inference_mode leaves nothing in the graph, so what it covers is recorded"
    status: bug
    link: ""
    when:
      - has: ["inference_mode() | inference_mode(False)"]
    cases:
      backward.version.changed-factor.inference: [end.error=in_place_on_leaf]
      compiled.graph.inference-term: [leaf.gradient=3]
      decorator.bare.function.inference: [body.grad=True, body.inference=False]
      "decorator.bare.function.inference@again": [body.grad=True, "body.inference#2=False", body.inference=False]
      decorator.call.method.inference: [predict.grad=True]
      decorator.call.stacked.over-inference: [body.grad=True]
      decorator.class.warns.inference: [constructor.grad=True]
      generator.finish.exhausted.inference: [tail.grad=True]
      generator.resume.other-forms.bare-inference: [first.grad=True, second.grad=True]
      guard.other-flags.in-inference-mode.no-grad: [after.inference=False, before.grad=True, before.inference=False, inside.inference=False]
      "guard.other-flags.in-inference-mode.no-grad@again": ["after.inference#2=False", after.inference=False, before.grad=True, "before.inference#2=False", before.inference=False, "inside.inference#2=False", inside.inference=False]
      guard.other-flags.in-inference-mode.set-false: [after.inference=False, before.grad=True, before.inference=False, inside.inference=False]
      "guard.other-flags.in-inference-mode.set-false@again": ["after.inference#2=False", after.inference=False, before.grad=True, "before.inference#2=False", before.inference=False, "inside.inference#2=False", inside.inference=False]
      inference-tensor.alias.follows-source.detach: [of-inference.is_inference=False]
      "inference-tensor.alias.follows-source.detach@again": [of-inference.is_inference=False]
      inference-tensor.alias.follows-source.view: [of-inference.is_inference=False]
      "inference-tensor.alias.follows-source.view@again": [of-inference.is_inference=False]
      inference-tensor.frozen.inside: [changed.is_inference=False]
      "inference-tensor.frozen.inside@again": [changed.is_inference=False]
      inference-tensor.frozen.outside.flag: [end.error=none]
      inference-tensor.made.by-decorated-function: [result.is_inference=False, result.requires_grad=True]
      "inference-tensor.made.by-decorated-function@again": [result.is_inference=False, result.requires_grad=True]
      inference-tensor.made.by-mode.factory: [inside.is_inference=False]
      "inference-tensor.made.by-mode.factory@again": [inside.grad=True, "inside.is_inference#2=False", inside.is_inference=False, "switched-off.grad#2=False"]
      inference-tensor.made.by-mode.operation: [inside.is_inference=False]
      "inference-tensor.made.by-mode.operation@again": [inside.grad=True, "inside.is_inference#2=False", inside.is_inference=False, "switched-off.grad#2=False"]
      inference-tensor.made.clone-is-normal: [original.is_inference=False]
      "inference-tensor.made.clone-is-normal@again": ["original.is_inference#2=False", "original.is_inference#3=False", original.is_inference=False]
      inference-tensor.not-recorded.even-with-grad-on.grad-on: [product=end grad=True error=in_place_on_leaf]
      "inference-tensor.not-recorded.even-with-grad-on.grad-on@again": [product=end grad=True error=in_place_on_leaf]
      "inference-tensor.not-recorded.switched-off@again": [other-mode.requires_grad=False]
      inference.block.disabled.from-off: [inside.grad=False]
      "inference.block.disabled.from-off@again": [inside.grad=False]
      "inference.block.disabled.from-on@again": ["inside.grad#2=False"]
      inference.block.enabled.from-off: [inside.inference=False]
      "inference.block.enabled.from-off@again": ["inside.grad#2=True", "inside.inference#2=False", inside.inference=False]
      inference.block.enabled.from-on: [inside.grad=True, inside.inference=False]
      "inference.block.enabled.from-on@again": [inside.grad=True, "inside.inference#2=False", inside.inference=False]
      inference.decorator.disabled: [after-nested.grad=True, after-nested.inference=False]
      "inference.decorator.disabled@again": [after-nested.grad=True, "after-nested.inference#2=False", after-nested.inference=False, "body.grad#3=False", "body.grad#4=False"]
      inference.decorator.enabled: [after-nested.grad=True, after-nested.inference=False, "body.grad#2=True", body.grad=True, "body.inference#2=False", body.inference=False]
      "inference.decorator.enabled@again": [after-nested.grad=True, "after-nested.inference#2=False", after-nested.inference=False, "body.grad#2=True", body.grad=True, "body.inference#2=False", "body.inference#3=False", "body.inference#4=False", body.inference=False]
      inference.drop.entered: [entered.grad=True, entered.inference=False]
      "inference.drop.entered@again": [entered.grad=True, "entered.inference#2=False", entered.inference=False]
      inference.off-enables-grad.inside-no-grad: [inside.grad=False]
      "inference.off-enables-grad.inside-no-grad@again": ["inside.grad#2=False", inside.grad=False]
      inference.off.generator: [consumer.grad=True, consumer.inference=False]
      inference.reentry.nested-blocks: [after.grad=True, end.grad=True, inner.grad=False, inner.inference=True]
      "inference.reentry.nested-blocks@again": [after.grad=True, end.grad=True, inner.grad=False, inner.inference=True]
      inference.restore.inside-no-grad.disabled: [inside.grad=False]
      "inference.restore.inside-no-grad.disabled@again": ["inside.grad#2=False", inside.grad=False]
      inference.restore.inside-no-grad.enabled: [inside.inference=False]
      "inference.restore.inside-no-grad.enabled@again": ["inside.inference#2=False", inside.inference=False]
      inference.restore.nested.disabled: [between.grad=True, between.inference=False]
      "inference.restore.nested.disabled@again": [between.grad=True, "between.inference#2=False", between.inference=False, "inside.grad#2=False"]
      inference.restore.nested.enabled: [between.grad=True, between.inference=False, inside.grad=True, inside.inference=False]
      "inference.restore.nested.enabled@again": [between.grad=True, "between.inference#2=False", between.inference=False, inside.grad=True, "inside.inference#2=False", inside.inference=False]
      inference.restore.on-error-when-nested.disabled: [caught.grad=True, caught.inference=False]
      "inference.restore.on-error-when-nested.disabled@again": [caught.grad=True, "caught.inference#2=False", caught.inference=False]
      inference.restore.on-error-when-nested.enabled: [caught.grad=True, caught.inference=False]
      "inference.restore.on-error-when-nested.enabled@again": [caught.grad=True, "caught.inference#2=False", caught.inference=False]
      object.by-hand.inference: [dropped.grad=True, end.grad=True, entered.grad=True]
      "object.by-hand.inference@again": [dropped.grad=True, end.grad=True, entered.grad=True]
      object.inert.made-and-dropped.inference: [dropped.grad=True, end.grad=True]
      "object.inert.made-and-dropped.inference@again": [dropped.grad=True, end.grad=True]
      object.saves-on-entry.reused.inference: [first.grad=True, third.grad=True]
      "regression.pytorch-74094@again": ["body.grad#2=False"]
      tensor.unrecorded-view.no-gradient.inference: [base.gradient=6, view.grad_fn=True]
      "tensor.unrecorded-view.no-gradient.inference@again": [base.gradient=6, view.grad_fn=True]
      untracked.out.with-grad-off.inference: [written=end grad=True error=not_recordable]
      "untracked.out.with-grad-off.inference@again": [written=end grad=True error=not_recordable]
    programs:
      - difference: "expected gradient=1, got gradient=3"
        case:
          id: inference-mode-dropped
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - with: inference_mode()
                  body:
                    - mul: [t, 2]
                      as: term
                - add: [term, t]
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
              read: [inference, value, requires_grad, grad_fn, is_inference, gradient]

  - id: redundant-guard-dropped
    title: A guard that changed nothing while the function was traced is missing when it runs in the other mode
    status: bug
    link: ""
    when:
      - has: ["redundant guard | guard.enable-grad | guard.no-grad | decorator.call | generator.resume", "call twice | backward twice | grad twice | repeat"]
        shows: [grad, requires_grad, grad_fn, gradient]
    cases:
      "backward.restore.plain-pass.backward-from-on@again": [other-mode.grad=False]
      "decorator.call.enable-grad.from-on@again": ["body.grad#4=False", "body.grad#5=False", "body.grad#6=False", other-mode.grad=False]
      "decorator.call.set-true.from-on@again": ["body.grad#4=False", "body.grad#5=False", "body.grad#6=False", other-mode.grad=False]
      "decorator.call.stacked.enable-grad-inside@again": ["body.grad#2=False"]
      "decorator.call.stacked.over-inference@again": [body.grad=True]
      "decorator.set-grad-enabled.stacked@again": ["body.grad#2=False"]
      "guard.block.enable-grad.from-on@again": ["inside.grad#2=False"]
      "guard.block.set-true.from-on@again": ["inside.grad#2=False"]
      "guard.restore-on-error.step-by-step@again": ["inner.grad#2=False"]
      "guard.restore.after-redundant-entry.enable-grad@again": ["inside.grad#2=False"]
      "guard.restore.after-redundant-entry.set-true@again": ["inside.grad#2=False"]
      "guard.restore.nested.enable-grad@again": ["inside.grad#2=False"]
      "guard.restore.nested.set-true@again": ["inside.grad#2=False"]
      "guard.restore.not-a-toggle.no-grad@again": ["undone.grad#2=False"]
      "guard.restore.not-a-toggle.set-false@again": ["undone.grad#2=False"]
      "guard.restore.ten-deep.no-grad-and-enable-grad@again": ["depth-2.grad#2=False", "depth-5.grad#2=False", "depth-6.grad#2=False", "depth-7.grad#2=False", "depth-9.grad#2=False"]
      "guard.restore.ten-deep.set-grad-enabled@again": ["depth-2.grad#2=False", "depth-5.grad#2=False", "depth-6.grad#2=False", "depth-7.grad#2=False", "depth-9.grad#2=False"]
      "tensor.in-place.on-result.grad-off@again": [other-mode.grad=False]
      "tensor.in-place.on-result.grad-on@again": [other-mode.grad=False]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: redundant-guard-dropped
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - with: enable_grad()
                  body:
                    - mul: [t, 2]
                      as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
            - with: no_grad()
              body:
                - call: work
                  args: [x]
                  as: result
            - probe: result
              value: result
              read: [value, requires_grad, grad_fn]

  - id: mode-does-not-reach-caller
    title: A mode that the function sets and leaves does not reach its caller
    status: bug
    link: ""
    when:
      - has: ["mode.set | make"]
        shows: [grad, requires_grad, grad_fn, gradient]
    cases:
      async.shares-mode.interleaved: [end.grad=True]
      backward.create-graph.derivatives-of-cube.grad-off: [end.grad=True]
      "backward.create-graph.derivatives-of-cube.grad-off@again": [constants.grad=True, end.grad=True, first.grad=True, second.grad=True, third.grad=True]
      backward.restore.plain-pass.backward-from-off: [after.grad=True, end.grad=True]
      "backward.restore.plain-pass.backward-from-off@again": [after.grad=True, constants.grad=True, end.grad=True]
      backward.restore.plain-pass.grad-from-off: [after.grad=True, end.grad=True]
      "backward.restore.plain-pass.grad-from-off@again": [after.grad=True, constants.grad=True, end.grad=True]
      compiled.mode-set-at-every-call: [end.grad=True, first.grad=True, second.grad=True]
      "decorator.call.enable-grad.from-off@again": [other-mode.grad=True]
      "decorator.call.no-grad.from-off@again": ["body.grad#4=True", "body.grad#5=True", "body.grad#6=True", other-mode.grad=True]
      "decorator.call.no-grad.from-on@again": [other-mode.grad=False]
      "decorator.call.set-false.from-off@again": ["body.grad#4=True", "body.grad#5=True", "body.grad#6=True", other-mode.grad=True]
      "decorator.call.set-false.from-on@again": [other-mode.grad=False]
      "decorator.call.set-true.from-off@again": [other-mode.grad=True]
      "decorator.fresh-guard.recursion-under-other-mode@again": ["entered.grad#4=True", "entered.grad#5=True", "entered.grad#6=True"]
      generator.finish.afterwards.closed: [end.grad=True]
      generator.finish.afterwards.exhausted: [end.grad=True]
      generator.finish.by-any-resume.send: [end.grad=True]
      generator.finish.by-any-resume.throw: [end.grad=True]
      generator.resume.consumer-changes-mode.enable-grad: [end.grad=True]
      generator.resume.consumer-changes-mode.inference: ["body.grad#3=True", "body.grad#5=True", "body.grad#6=True", end.grad=True]
      generator.resume.consumer-changes-mode.no-grad: [end.grad=True]
      generator.undecorated.late-exit: [closed.grad=True, end.grad=True]
      "guard.block.no-grad.from-off@again": ["inside.grad#2=True"]
      "guard.block.set-false.from-off@again": ["inside.grad#2=True"]
      guard.restore.after-an-error.enable-grad: [after.grad=False, end.grad=False]
      "guard.restore.after-an-error.enable-grad@again": [after.grad=False, end.grad=False]
      guard.restore.after-an-error.no-grad: [after.grad=True, end.grad=True]
      "guard.restore.after-an-error.no-grad@again": [after.grad=True, end.grad=True]
      guard.restore.after-an-error.set-false: [after.grad=True, end.grad=True]
      "guard.restore.after-an-error.set-false@again": [after.grad=True, end.grad=True]
      "guard.restore.after-redundant-entry.no-grad@again": ["inside.grad#2=True"]
      "guard.restore.after-redundant-entry.set-false@again": ["inside.grad#2=True"]
      "guard.restore.in-sequence.enable-grad@again": ["first.grad#2=False", other-mode.grad=False, "second.grad#2=False", "third.grad#2=False"]
      "guard.restore.in-sequence.no-grad@again": [other-mode.grad=False]
      "guard.restore.in-sequence.set-false@again": [other-mode.grad=False]
      "guard.restore.in-sequence.set-true@again": ["first.grad#2=False", other-mode.grad=False, "second.grad#2=False", "third.grad#2=False"]
      "guard.restore.not-a-toggle.enable-grad@again": ["undone.grad#2=True"]
      mode.control-flow.callers-mode: [end.grad=False]
      "mode.control-flow.callers-mode@again": [end.grad=False]
      mode.control-flow.handlers: [end.grad=True]
      "mode.control-flow.handlers@again": [end.grad=True]
      mode.set.outlives-function.error: [after.grad=True, end.grad=True]
      "mode.set.outlives-function.error@again": [after.grad=True, end.grad=True]
      mode.set.outlives-function.return: [after.grad=True, end.grad=True]
      "mode.set.outlives-function.return@again": [after.grad=True, end.grad=True]
      object.by-hand.enable-grad: [dropped.grad=False, end.grad=False]
      "object.by-hand.enable-grad@again": [dropped.grad=False, end.grad=False]
      object.by-hand.no-grad: [dropped.grad=True, end.grad=True]
      "object.by-hand.no-grad@again": [dropped.grad=True, end.grad=True]
      object.by-hand.set-false: [dropped.grad=True, end.grad=True]
      "object.by-hand.set-false@again": [dropped.grad=True, end.grad=True]
      object.dropped-while-entered: [dropped.grad=True, end.grad=True]
      "object.dropped-while-entered@again": [dropped.grad=True, end.grad=True]
      object.inert.made-and-dropped.enable-grad: [dropped.grad=False, end.grad=False]
      "object.inert.made-and-dropped.enable-grad@again": [dropped.grad=False, end.grad=False]
      object.inert.made-and-dropped.no-grad: [dropped.grad=True, end.grad=True]
      "object.inert.made-and-dropped.no-grad@again": [dropped.grad=True, end.grad=True]
      object.one-slot.entered-twice.enable-grad: [after.grad=False, end.grad=False]
      "object.one-slot.entered-twice.enable-grad@again": [after.grad=False, end.grad=False]
      object.one-slot.entered-twice.no-grad: [after.grad=True, end.grad=True]
      "object.one-slot.entered-twice.no-grad@again": [after.grad=True, end.grad=True]
      object.out-of-order.enable-grad: [end.grad=True, second-left.grad=True]
      "object.out-of-order.enable-grad@again": ["both.grad#2=False", end.grad=True, second-left.grad=True]
      object.out-of-order.no-grad: [end.grad=True, second-left.grad=True]
      "object.out-of-order.no-grad@again": [end.grad=True, second-left.grad=True]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-off: [after.grad=False, end.grad=False]
      "object.saves-on-entry.made-under-other-mode.enable-grad.made-off@again": [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-on: [after.grad=True, end.grad=True]
      "object.saves-on-entry.made-under-other-mode.enable-grad.made-on@again": [after.grad=True, end.grad=True, "inside.grad#2=False"]
      object.saves-on-entry.made-under-other-mode.inference.made-off: [after.grad=False, end.grad=False, inside.grad=True]
      "object.saves-on-entry.made-under-other-mode.inference.made-off@again": [after.grad=False, end.grad=False, "inside.grad#2=True", inside.grad=True]
      object.saves-on-entry.made-under-other-mode.inference.made-on: [after.grad=True, end.grad=True]
      "object.saves-on-entry.made-under-other-mode.inference.made-on@again": [after.grad=True, end.grad=True]
      object.saves-on-entry.made-under-other-mode.no-grad.made-off: [after.grad=False, end.grad=False]
      "object.saves-on-entry.made-under-other-mode.no-grad.made-off@again": [after.grad=False, end.grad=False, "inside.grad#2=True"]
      object.saves-on-entry.made-under-other-mode.no-grad.made-on: [after.grad=True, end.grad=True]
      "object.saves-on-entry.made-under-other-mode.no-grad.made-on@again": [after.grad=True, end.grad=True]
      "object.saves-on-entry.reused.enable-grad@again": ["first.grad#2=False", other-mode.grad=False, "second.grad#2=False", "third.grad#2=False"]
      "object.saves-on-entry.reused.inference@again": [first.grad=True, other-mode.grad=False, third.grad=True]
      "object.saves-on-entry.reused.no-grad@again": [other-mode.grad=False]
      object.sets-at-construction.never-entered.set-false: [dropped.grad=True, end.grad=True]
      "object.sets-at-construction.never-entered.set-false@again": [dropped.grad=True, end.grad=True]
      object.sets-at-construction.never-entered.set-true: [dropped.grad=False, end.grad=False]
      "object.sets-at-construction.never-entered.set-true@again": [dropped.grad=False, end.grad=False]
      object.unmatched-exit.second.inference: [end.grad=True, left-again.grad=True]
      "object.unmatched-exit.second.inference@again": [end.grad=True, left-again.grad=True]
      object.unmatched-exit.writes.no-grad: [after.grad=True, end.grad=True]
      "object.unmatched-exit.writes.no-grad@again": [after.grad=True, end.grad=True]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: mode-does-not-reach-caller
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [mode.set]
          program:
            - def: model
              decorators: [compile]
              body:
                - set_grad_enabled: false
            - call: model
          expect:
            - end: {grad: false, error: none}

  - id: open-autocast-fails-assertion
    title: Autocast that the function enters and leaves open fails an assertion
    status: bug
    reason: The pass that splits the graph at autocast blocks expects each to end.
    link: ""
    when:
      - error: autocast must exit
    programs:
      - difference: "expected error=none, got error=AssertionError: autocast must exit"
        case:
          id: open-autocast-fails-assertion
          program:
            - def: model
              decorators: [compile]
              body:
                - make: autocast()
                  as: guard
                - enter: guard
            - call: model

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
    - "autocast.cache.modes-alternate@again"
    - autocast.cache.shared-cast
    - "autocast.cache.shared-cast@again"
    - autocast.custom-bwd.pass-in-block
    - "autocast.custom-bwd.pass-in-block@again"
    - autocast.custom-fwd.phases.cast-inputs
    - "autocast.custom-fwd.phases.cast-inputs@again"
    - autocast.custom-fwd.phases.plain
    - "autocast.custom-fwd.phases.plain@again"
    - autocast.decorator.call
    - autocast.decorator.generator
    - autocast.dtype.after-the-block
    - autocast.enter.beside-grad-guards.inference
    - "autocast.enter.beside-grad-guards.inference@again"
    - autocast.enter.beside-grad-guards.no-grad
    - "autocast.enter.beside-grad-guards.no-grad@again"
    - autocast.enter.flags.float16
    - "autocast.enter.flags.float16@again"
    - autocast.enter.flags.no-cache
    - "autocast.enter.flags.no-cache@again"
    - autocast.enter.flags.plain
    - "autocast.enter.flags.plain@again"
    - autocast.enter.inherits
    - "autocast.enter.inherits@again"
    - autocast.enter.object
    - "autocast.enter.object@again"
    - autocast.enter.thread
    - autocast.float32.turns-off.disabled
    - "autocast.float32.turns-off.disabled@again"
    - autocast.float32.turns-off.enabled
    - "autocast.float32.turns-off.enabled@again"
    - autocast.object.early-dtype
    - "autocast.object.early-dtype@again"
    - autocast.restore.error
    - "autocast.restore.error@again"
    - backward.gradient.sums-paths.grad-off
    - "backward.gradient.sums-paths.grad-off@again"
    - backward.mode.seventy-passes-deep
    - "backward.mode.seventy-passes-deep@again"
    - checkpoint.contexts-skipped.under-no-grad
    - "checkpoint.contexts-skipped.under-no-grad@again"
    - checkpoint.contexts.error-swallowed
    - checkpoint.contexts.first-guard-turns-grad-off
    - "checkpoint.contexts.first-guard-turns-grad-off@again"
    - checkpoint.contexts.left-on-error
    - "checkpoint.contexts.left-on-error@again"
    - checkpoint.contexts.one-for-each-run
    - "checkpoint.contexts.one-for-each-run@again"
    - checkpoint.decorator.each-call.plain
    - "checkpoint.decorator.each-call.plain@again"
    - checkpoint.decorator.each-call.reentrant
    - "checkpoint.decorator.each-call.reentrant@again"
    - checkpoint.decorator.method
    - checkpoint.decorator.own-keyword
    - checkpoint.early-stop.leaves-guards
    - "checkpoint.early-stop.leaves-guards@again"
    - checkpoint.early-stop.longer-second-run
    - checkpoint.first-run.constant-result
    - "checkpoint.first-run.constant-result@again"
    - checkpoint.first-run.nothing-saved
    - "checkpoint.first-run.nothing-saved@again"
    - checkpoint.first-run.under-no-grad.plain
    - "checkpoint.first-run.under-no-grad.plain@again"
    - checkpoint.first-run.under-no-grad.reentrant
    - "checkpoint.first-run.under-no-grad.reentrant@again"
    - checkpoint.inner-pass.derivative-inside.alone
    - checkpoint.inner-pass.derivative-inside.nested
    - checkpoint.inputs.changed.plain
    - checkpoint.inputs.changed.reentrant
    - checkpoint.keywords.get-gradients
    - checkpoint.keywords.reentrant
    - checkpoint.mismatch.other-mode
    - checkpoint.no-early-stop.whole-function
    - "checkpoint.no-early-stop.whole-function@again"
    - checkpoint.reads.outside-a-pass
    - checkpoint.reads.twice-in-a-pass
    - checkpoint.recomputation.autocast.plain
    - "checkpoint.recomputation.autocast.plain@again"
    - checkpoint.recomputation.autocast.reentrant
    - "checkpoint.recomputation.autocast.reentrant@again"
    - checkpoint.recomputation.custom-function
    - "checkpoint.recomputation.custom-function@again"
    - checkpoint.recomputation.each-pass
    - "checkpoint.recomputation.each-pass@again"
    - checkpoint.recomputation.error.plain
    - checkpoint.recomputation.error.reentrant
    - checkpoint.recomputation.first-graph
    - "checkpoint.recomputation.first-graph@again"
    - checkpoint.recomputation.generator.plain
    - checkpoint.recomputation.generator.reentrant
    - checkpoint.recomputation.hooks-run-once
    - "checkpoint.recomputation.hooks-run-once@again"
    - checkpoint.recomputation.inner-guard.plain
    - "checkpoint.recomputation.inner-guard.plain@again"
    - checkpoint.recomputation.inner-guard.reentrant
    - "checkpoint.recomputation.inner-guard.reentrant@again"
    - checkpoint.recomputation.mixed-values
    - "checkpoint.recomputation.mixed-values@again"
    - checkpoint.recomputation.modes.plain
    - "checkpoint.recomputation.modes.plain@again"
    - checkpoint.recomputation.modes.reentrant
    - "checkpoint.recomputation.modes.reentrant@again"
    - checkpoint.recomputation.module.plain
    - checkpoint.recomputation.module.reentrant
    - checkpoint.recomputation.nested
    - checkpoint.recomputation.nested-values
    - "checkpoint.recomputation.nested-values@again"
    - "checkpoint.recomputation.nested@again"
    - checkpoint.recomputation.pass-in-hook
    - "checkpoint.recomputation.pass-in-hook@again"
    - checkpoint.recomputation.same-constant
    - "checkpoint.recomputation.same-constant@again"
    - checkpoint.reentrant-refusals.constant
    - checkpoint.reentrant-refusals.constant-argument
    - checkpoint.reentrant-refusals.grad
    - checkpoint.reentrant-refusals.next-pass
    - "checkpoint.reentrant-refusals.next-pass@again"
    - checkpoint.reentrant.captured-weight.plain
    - "checkpoint.reentrant.captured-weight.plain@again"
    - checkpoint.reentrant.captured-weight.reentrant
    - "checkpoint.reentrant.captured-weight.reentrant@again"
    - checkpoint.reentrant.not-tensors
    - "checkpoint.reentrant.not-tensors@again"
    - checkpoint.reentrant.one-constant-result
    - "checkpoint.reentrant.one-constant-result@again"
    - checkpoint.reentrant.pass-for-each-result
    - checkpoint.reentrant.pass-in-hook-of-input
    - "checkpoint.reentrant.pass-in-hook-of-input@again"
    - checkpoint.reentrant.several-results
    - "checkpoint.reentrant.several-results@again"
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
    - "decorator.call.stacked.under-inference@again"
    - decorator.context-manager.holds-guard.error
    - decorator.set-grad-enabled.generator
    - function.backward.error-in-inner-pass
    - "function.backward.error-in-inner-pass@again"
    - function.backward.graph-from-forward
    - "function.backward.graph-from-forward@again"
    - function.backward.inner-pass-keeps-mode.create-graph
    - "function.backward.inner-pass-keeps-mode.create-graph@again"
    - function.backward.inner-pass-keeps-mode.plain
    - "function.backward.inner-pass-keeps-mode.plain@again"
    - function.backward.inner-passes-first
    - "function.backward.inner-passes-first@again"
    - function.backward.recomputes
    - "function.backward.recomputes@again"
    - function.clears-saved.second-pass
    - function.dirty-view.made-with-grad-off
    - function.dirty-view.of-leaf
    - function.dirty-view.of-part
    - function.dirty-view.refusals.no-input
    - function.dirty-view.refusals.two-outputs
    - function.dirty.constant-input
    - "function.dirty.constant-input@again"
    - function.dirty.leaf.recorded
    - function.dirty.not-returned
    - function.gradient-shape.scalar-for-matrix
    - function.keywords.keyword-only.combined
    - function.keywords.keyword-only.separate
    - function.materialize.under-transform.forward
    - "function.materialize.under-transform.forward@again"
    - function.materialize.under-transform.reverse
    - "function.materialize.under-transform.reverse@again"
    - function.materialize.unused-output-under-transform
    - "function.materialize.unused-output-under-transform@again"
    - function.output.only-views-refuse-change.view-of-copy
    - function.output.only-views-refuse-change.view-of-input
    - function.output.view-refuses-change.constant
    - function.output.view-refuses-change.no-grad
    - function.output.view-refuses-change.recorded
    - function.restore.error-alone.from-off
    - "function.restore.error-alone.from-off@again"
    - function.restore.error-alone.from-on
    - "function.restore.error-alone.from-on@again"
    - function.restore.error-in-forward.combined.from-off
    - "function.restore.error-in-forward.combined.from-off@again"
    - function.restore.error-in-forward.combined.from-on
    - "function.restore.error-in-forward.combined.from-on@again"
    - function.restore.error-in-forward.combined.interrupt
    - "function.restore.error-in-forward.combined.interrupt@again"
    - function.restore.error-in-forward.combined.stop-iteration
    - "function.restore.error-in-forward.combined.stop-iteration@again"
    - function.restore.error-in-forward.separate.from-off
    - "function.restore.error-in-forward.separate.from-off@again"
    - function.restore.error-in-forward.separate.from-on
    - "function.restore.error-in-forward.separate.from-on@again"
    - function.restore.error-in-forward.separate.interrupt
    - "function.restore.error-in-forward.separate.interrupt@again"
    - function.restore.error-in-forward.separate.stop-iteration
    - "function.restore.error-in-forward.separate.stop-iteration@again"
    - function.restore.error-in-setup-context.from-off
    - "function.restore.error-in-setup-context.from-off@again"
    - function.restore.error-in-setup-context.from-on
    - "function.restore.error-in-setup-context.from-on@again"
    - function.restore.error-in-setup-context.interrupt
    - "function.restore.error-in-setup-context.interrupt@again"
    - function.restore.error-in-setup-context.stop-iteration
    - "function.restore.error-in-setup-context.stop-iteration@again"
    - function.saved-alias.for-forward
    - function.saved-alias.setup-context
    - function.saved.changed-in-place.combined
    - function.saved.changed-in-place.separate
    - function.saved.freed.combined
    - function.saved.freed.separate
    - function.saved.kept-context
    - function.setup-arguments.not-tensors
    - "function.setup-arguments.not-tensors@again"
    - function.setup-arguments.one-of-each
    - "function.setup-arguments.one-of-each@again"
    - function.setup-arguments.tuple-output.mixed
    - "function.setup-arguments.tuple-output.mixed@again"
    - function.setup-arguments.tuple-output.one
    - "function.setup-arguments.tuple-output.one@again"
    - function.setup-context.not-after-error
    - function.setup-defaults.filled-in.both
    - function.setup-defaults.filled-in.last
    - function.shared-guard.inference-escapes
    - "function.shared-guard.inference-escapes@again"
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
    - "guard.other-flags.in-inference-mode.enable-grad@again"
    - guard.other-flags.in-inference-mode.set-true
    - "guard.other-flags.in-inference-mode.set-true@again"
    - guard.propagates.every-guard.interrupt
    - guard.propagates.every-guard.type-error
    - guard.propagates.uncaught
    - guard.restore-on-error.from-kernel
    - "guard.restore-on-error.from-kernel@again"
    - guard.restore.while-handling
    - inference-tensor.alias.chain-of-normal.constant
    - "inference-tensor.alias.chain-of-normal.constant@again"
    - inference-tensor.alias.chain-of-normal.leaf
    - "inference-tensor.alias.chain-of-normal.leaf@again"
    - inference-tensor.alias.drops-flag
    - "inference-tensor.alias.drops-flag@again"
    - inference-tensor.frozen.outside.in-place
    - inference-tensor.frozen.outside.in-place-grad-off
    - inference-tensor.not-recorded.own-leaf.constant
    - "inference-tensor.not-recorded.own-leaf.constant@again"
    - inference-tensor.not-recorded.own-leaf.leaf
    - "inference-tensor.not-recorded.own-leaf.leaf@again"
    - inference-tensor.refused-write.happens
    - "inference-tensor.refused-write.happens@again"
    - inference-tensor.requires-grad.gets-gradient
    - "inference-tensor.requires-grad.gets-gradient@again"
    - inference-tensor.requires-grad.needs-normal-operand
    - "inference-tensor.requires-grad.needs-normal-operand@again"
    - inference-tensor.saved.in-place-factor.recorded
    - inference-tensor.saved.product.left
    - inference-tensor.saved.product.right
    - inference.enter.again-after-enable-grad
    - "inference.enter.again-after-enable-grad@again"
    - inference.restore.discards-changes.enabled
    - "inference.restore.discards-changes.enabled@again"
    - inference.restore.eight-deep
    - "inference.restore.eight-deep@again"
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
    - "regression.pytorch-31715@again"
    - regression.pytorch-89522
    - regression.pytorch-89859
    - "regression.pytorch-89859@again"
    - tensor.detach.alias.grad-off
    - "tensor.detach.alias.grad-off@again"
    - tensor.detach.alias.grad-on
    - "tensor.detach.alias.grad-on@again"
    - tensor.factory.any-mode.full
    - "tensor.factory.any-mode.full@again"
    - tensor.factory.any-mode.scalar-tensor
    - "tensor.factory.any-mode.scalar-tensor@again"
    - tensor.factory.any-mode.tensor
    - "tensor.factory.any-mode.tensor@again"
    - tensor.in-place-on-leaf.refused.add
    - "tensor.in-place-on-leaf.refused.add@again"
    - tensor.in-place-on-leaf.refused.mul
    - "tensor.in-place-on-leaf.refused.mul@again"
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
    - "tensor.unrecorded-view.changed-in-inference@again"
    - tensor.view-in-place.made-with-grad-off.inference
    - tensor.view-in-place.made-with-grad-off.no-grad
    - tensor.view-in-place.of-leaf
    - "tensor.view-in-place.of-leaf@again"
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
    - "transform.derivative.captured-result.grad@again"
    - transform.derivative.captured-result.jacfwd
    - "transform.derivative.captured-result.jacfwd@again"
    - transform.derivative.captured-result.jacrev
    - "transform.derivative.captured-result.jacrev@again"
    - transform.derivative.captured-result.jvp
    - "transform.derivative.captured-result.jvp@again"
    - transform.derivative.captured-result.vjp
    - "transform.derivative.captured-result.vjp@again"
    - transform.derivative.module-learns.jacfwd
    - transform.derivative.module-learns.jacrev
    - transform.derivative.new-constant.forward
    - "transform.derivative.new-constant.forward@again"
    - transform.derivative.new-constant.reverse
    - "transform.derivative.new-constant.reverse@again"
    - transform.derivative.recorded.forward
    - "transform.derivative.recorded.forward@again"
    - transform.derivative.recorded.reverse
    - "transform.derivative.recorded.reverse@again"
    - transform.derivative.square.grad
    - "transform.derivative.square.grad@again"
    - transform.derivative.square.jacfwd
    - "transform.derivative.square.jacfwd@again"
    - transform.derivative.square.jacrev
    - "transform.derivative.square.jacrev@again"
    - transform.derivative.square.jvp
    - "transform.derivative.square.jvp@again"
    - transform.derivative.square.vjp
    - "transform.derivative.square.vjp@again"
    - transform.derivative.through-view
    - "transform.derivative.through-view@again"
    - transform.derivative.unrelated.forward
    - "transform.derivative.unrelated.forward@again"
    - transform.derivative.unrelated.reverse
    - "transform.derivative.unrelated.reverse@again"
    - transform.forward-mode.detach.forward
    - "transform.forward-mode.detach.forward@again"
    - transform.forward-mode.detach.reverse
    - "transform.forward-mode.detach.reverse@again"
    - transform.function-jvp.input-returned
    - "transform.function-jvp.input-returned@again"
    - transform.function-jvp.not-tensors
    - "transform.function-jvp.not-tensors@again"
    - transform.function-jvp.saved-for-forward.forward
    - "transform.function-jvp.saved-for-forward.forward@again"
    - transform.function-jvp.saved-for-forward.reverse
    - "transform.function-jvp.saved-for-forward.reverse@again"
    - transform.function-vmap.dimensions
    - "transform.function-vmap.dimensions@again"
    - transform.function-vmap.no-pair.four
    - transform.function-vmap.no-pair.one
    - transform.function-vmap.order.no-grad
    - "transform.function-vmap.order.no-grad@again"
    - transform.function-vmap.order.recorded
    - "transform.function-vmap.order.recorded@again"
    - transform.function-vmap.same-for-all
    - "transform.function-vmap.same-for-all@again"
    - transform.function.jacobians-need-setup-context.jacfwd
    - transform.function.jacobians-need-setup-context.jacrev
    - transform.function.needs-input-grad
    - "transform.function.needs-input-grad@again"
    - transform.function.needs-setup-context
    - transform.function.no-rule.jvp
    - transform.function.no-rule.vmap
    - transform.function.once-differentiable
    - transform.function.order.forward
    - "transform.function.order.forward@again"
    - transform.function.order.reverse
    - "transform.function.order.reverse@again"
    - transform.function.saved-alias
    - transform.function.saved-alias-in-forward-mode
    - transform.function.second-derivative
    - "transform.function.second-derivative@again"
    - transform.function.under-no-grad
    - "transform.function.under-no-grad@again"
    - transform.generated-rule.beside-own-rule
    - transform.generated-rule.differentiated.forward
    - "transform.generated-rule.differentiated.forward@again"
    - transform.generated-rule.differentiated.reverse
    - "transform.generated-rule.differentiated.reverse@again"
    - transform.generated-rule.phases
    - "transform.generated-rule.phases@again"
    - transform.generated-rule.under-no-grad
    - "transform.generated-rule.under-no-grad@again"
    - transform.in-place.for-each-sample.grad
    - "transform.in-place.for-each-sample.grad@again"
    - transform.in-place.for-each-sample.jvp-of-base
    - "transform.in-place.for-each-sample.jvp-of-base@again"
    - transform.in-place.for-each-sample.jvp-of-view
    - "transform.in-place.for-each-sample.jvp-of-view@again"
    - transform.in-place.of-constant.forward
    - "transform.in-place.of-constant.forward@again"
    - transform.in-place.of-constant.reverse
    - "transform.in-place.of-constant.reverse@again"
    - transform.in-place.own-tensor.grad
    - "transform.in-place.own-tensor.grad@again"
    - transform.in-place.own-tensor.jacfwd
    - "transform.in-place.own-tensor.jacfwd@again"
    - transform.in-place.own-tensor.jacrev
    - "transform.in-place.own-tensor.jacrev@again"
    - transform.in-place.own-tensor.jvp
    - "transform.in-place.own-tensor.jvp@again"
    - transform.in-place.own-tensor.vmap
    - "transform.in-place.own-tensor.vmap@again"
    - transform.in-place.recorded-outside
    - "transform.in-place.recorded-outside@again"
    - transform.in-place.through-view.forward.base
    - "transform.in-place.through-view.forward.base@again"
    - transform.in-place.through-view.forward.view
    - "transform.in-place.through-view.forward.view@again"
    - transform.in-place.through-view.reverse.base
    - "transform.in-place.through-view.reverse.base@again"
    - transform.in-place.through-view.reverse.view
    - "transform.in-place.through-view.reverse.view@again"
    - transform.in-place.under-no-grad.forward
    - "transform.in-place.under-no-grad.forward@again"
    - transform.in-place.under-no-grad.reverse
    - "transform.in-place.under-no-grad.reverse@again"
    - transform.inference.around-and-inside
    - "transform.inference.around-and-inside@again"
    - transform.inference.nested.grad-of-grad
    - "transform.inference.nested.grad-of-grad@again"
    - transform.inference.nested.grad-of-vmap
    - "transform.inference.nested.grad-of-vmap@again"
    - transform.inference.nested.jacrev-of-grad
    - "transform.inference.nested.jacrev-of-grad@again"
    - transform.inference.nested.vmap-of-grad
    - "transform.inference.nested.vmap-of-grad@again"
    - transform.inference.true-derivative.grad
    - "transform.inference.true-derivative.grad@again"
    - transform.inference.true-derivative.jacfwd
    - "transform.inference.true-derivative.jacfwd@again"
    - transform.inference.true-derivative.jacrev
    - "transform.inference.true-derivative.jacrev@again"
    - transform.inference.true-derivative.jvp
    - "transform.inference.true-derivative.jvp@again"
    - transform.inference.true-derivative.vjp
    - "transform.inference.true-derivative.vjp@again"
    - transform.inference.under-no-grad
    - "transform.inference.under-no-grad@again"
    - transform.inner-guard.higher-derivatives
    - "transform.inner-guard.higher-derivatives@again"
    - transform.inner-guard.inference-mode
    - "transform.inner-guard.inference-mode@again"
    - transform.inner-guard.modes-differ.grad
    - "transform.inner-guard.modes-differ.grad@again"
    - transform.inner-guard.modes-differ.jacfwd
    - "transform.inner-guard.modes-differ.jacfwd@again"
    - transform.inner-guard.modes-differ.jacrev
    - "transform.inner-guard.modes-differ.jacrev@again"
    - transform.inner-guard.modes-differ.jvp
    - "transform.inner-guard.modes-differ.jvp@again"
    - transform.inner-guard.modes-differ.vjp
    - "transform.inner-guard.modes-differ.vjp@again"
    - transform.inner-guard.turned-on-again
    - "transform.inner-guard.turned-on-again@again"
    - transform.mode.under-no-grad.grad
    - "transform.mode.under-no-grad.grad@again"
    - transform.mode.under-no-grad.jacfwd
    - "transform.mode.under-no-grad.jacfwd@again"
    - transform.mode.under-no-grad.jacrev
    - "transform.mode.under-no-grad.jacrev@again"
    - transform.mode.under-no-grad.jvp
    - "transform.mode.under-no-grad.jvp@again"
    - transform.mode.under-no-grad.vjp
    - "transform.mode.under-no-grad.vjp@again"
    - transform.nesting.for-each-sample
    - "transform.nesting.for-each-sample@again"
    - transform.nesting.guard-between
    - "transform.nesting.guard-between@again"
    - transform.nesting.jacobian-for-each-sample.jacfwd
    - "transform.nesting.jacobian-for-each-sample.jacfwd@again"
    - transform.nesting.jacobian-for-each-sample.jacrev
    - "transform.nesting.jacobian-for-each-sample.jacrev@again"
    - transform.nesting.jacobians.grad-of-vmap
    - "transform.nesting.jacobians.grad-of-vmap@again"
    - transform.nesting.jacobians.jacfwd-of-jacfwd
    - "transform.nesting.jacobians.jacfwd-of-jacfwd@again"
    - transform.nesting.jacobians.jacfwd-of-jacrev
    - "transform.nesting.jacobians.jacfwd-of-jacrev@again"
    - transform.nesting.jacobians.jacrev-of-jacrev
    - "transform.nesting.jacobians.jacrev-of-jacrev@again"
    - transform.nesting.jacobians.vmap-of-grad
    - "transform.nesting.jacobians.vmap-of-grad@again"
    - transform.nesting.linear
    - "transform.nesting.linear@again"
    - transform.nesting.outer-argument.forward
    - "transform.nesting.outer-argument.forward@again"
    - transform.nesting.outer-argument.reverse
    - "transform.nesting.outer-argument.reverse@again"
    - transform.nesting.reads-number
    - "transform.nesting.reads-number@again"
    - transform.nesting.second-derivative.forward-over.forward
    - "transform.nesting.second-derivative.forward-over.forward@again"
    - transform.nesting.second-derivative.forward-over.reverse
    - "transform.nesting.second-derivative.forward-over.reverse@again"
    - transform.nesting.second-derivative.reverse-over.forward
    - "transform.nesting.second-derivative.reverse-over.forward@again"
    - transform.nesting.second-derivative.reverse-over.reverse
    - "transform.nesting.second-derivative.reverse-over.reverse@again"
    - transform.nesting.three-deep
    - "transform.nesting.three-deep@again"
    - transform.nesting.with-vmap.vjp-of-vmap
    - "transform.nesting.with-vmap.vjp-of-vmap@again"
    - transform.nesting.with-vmap.vmap-of-vjp
    - "transform.nesting.with-vmap.vmap-of-vjp@again"
    - transform.nesting.with-vmap.vmap-of-vmap
    - "transform.nesting.with-vmap.vmap-of-vmap@again"
    - transform.outer-guard.one-of-two
    - "transform.outer-guard.one-of-two@again"
    - transform.pullback.gradient-from-argument
    - "transform.pullback.gradient-from-argument@again"
    - transform.pullback.guard-inside-function
    - "transform.pullback.guard-inside-function@again"
    - transform.pullback.inside-later-transform.grad
    - "transform.pullback.inside-later-transform.grad@again"
    - transform.pullback.inside-later-transform.vjp
    - "transform.pullback.inside-later-transform.vjp@again"
    - transform.pullback.of-a-derivative
    - transform.pullback.of-a-derivative-later.grad
    - "transform.pullback.of-a-derivative-later.grad@again"
    - transform.pullback.of-a-derivative-later.vmap
    - "transform.pullback.of-a-derivative-later.vmap@again"
    - "transform.pullback.of-a-derivative@again"
    - transform.pullback.only-vjp-under-no-grad
    - "transform.pullback.only-vjp-under-no-grad@again"
    - transform.pullback.two-modes.both-off
    - "transform.pullback.two-modes.both-off@again"
    - transform.pullback.two-modes.call-in-inference
    - "transform.pullback.two-modes.call-in-inference@again"
    - transform.pullback.two-modes.call-off
    - "transform.pullback.two-modes.call-off@again"
    - transform.pullback.value-and-two-calls
    - "transform.pullback.value-and-two-calls@again"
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
    - "transform.restore.error.grad@again"
    - transform.restore.error.jvp
    - "transform.restore.error.jvp@again"
    - transform.restore.error.vjp
    - "transform.restore.error.vjp@again"
    - transform.restore.error.vmap
    - "transform.restore.error.vmap@again"
    - transform.strict.detached-result
    - transform.vmap-refusals.tensor-by-keyword
    - transform.vmap-refusals.two-dimensions
    - transform.vmap.follows-mode.guard-around
    - "transform.vmap.follows-mode.guard-around@again"
    - transform.vmap.follows-mode.guard-inside
    - "transform.vmap.follows-mode.guard-inside@again"
    - transform.vmap.follows-mode.plain
    - "transform.vmap.follows-mode.plain@again"
    - transform.vmap.nothing-batched
    - "transform.vmap.nothing-batched@again"
    - untracked.array.follows-mode.inference
    - untracked.array.follows-mode.no-grad
    - untracked.array.of-constant
    - "untracked.array.of-constant@again"
    - untracked.out.refused.first
    - untracked.out.refused.output
    - untracked.out.refused.second
    - untracked.version.hides-change.raises
    - "untracked.version.hides-change.raises@again"
    - untracked.version.hides-change.returns
    - "untracked.version.hides-change.returns@again"
    - untracked.version.only-its-own
    - user.decorator.recursion
    - user.guard-error.swallowed.no
