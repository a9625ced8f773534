# What Inductor gets wrong.
format: 2
extends: torch-compile-aot.deviations.yaml
written_for: "2.14.1"
causes:
  - id: checkpointed-function-swaps-saved-tensors
    cases:
      checkpoint.decorator.method: [input.gradient=3]
      "checkpoint.decorator.method@inputs": [input.gradient=3]
      checkpoint.decorator.own-keyword: [input.gradient=3]
      "checkpoint.decorator.own-keyword@inputs": [input.gradient=3]

  - id: checkpoint-decorator-is-internal-error
    cases:
      checkpoint.decorator.each-call.plain: ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.plain@inputs": ["run=end grad=True error=IndexError: list index out of range"]
      checkpoint.decorator.each-call.reentrant: ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.reentrant@inputs": ["run=end grad=True error=IndexError: list index out of range"]

  - id: del-does-not-close-generator
    cases:
      generator.close.clean-up.enable-grad.drop: ["clean-up=after grad=False; 2 more, 2277b7f6"]
      generator.close.clean-up.no-grad.drop: ["clean-up=after grad=True; 2 more, 97792c8a"]

  - id: async-body-runs-at-call

  - id: operation-error-skips-handlers
    cases:
      compiled.kernel-error-caught-inside: [caught=end grad=True error=RuntimeError]
      mode.wants-bool.refused.none: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.text: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.zero: [refused=end grad=True error=TypeError]

  - id: side-effects-lost-on-error
    cases:
      guard.restore-on-error.from-kernel: [inside=end grad=True error=RuntimeError]
      object.unmatched-exit.second.inference: [left-again=end grad=False error=AttributeError]
      tensor.requires-grad.not-a-leaf: [set=end grad=True error=non_leaf_flag]

  - id: non-bool-mode-accepted

  - id: setup-context-lacks-defaults
    cases:
      compiled.setup-context-default: [inputs.length=1]
      function.setup-defaults.filled-in.last: [inputs.length=2]
      "function.setup-defaults.filled-in.last@inputs": [inputs.length=2]
      regression.pytorch-108529: [inputs.length=1]
      "regression.pytorch-108529@inputs": [inputs.length=1]

  - id: saved-tensors-lose-history
    cases:
      function.clears-saved.second-pass: [end.error=none]
      "function.clears-saved.second-pass@inputs": [end.error=none]
      function.saved.changed-in-place.combined: [end.error=none]
      "function.saved.changed-in-place.combined@inputs": [end.error=none]
      function.saved.changed-in-place.separate: [end.error=none]
      "function.saved.changed-in-place.separate@inputs": [end.error=none]

  - id: non-differentiable-mark-lost
    cases:
      function.non-differentiable.marked.combined: [marked.grad_fn=True, marked.requires_grad=True]
      "function.non-differentiable.marked.combined@inputs": [marked.grad_fn=True, marked.requires_grad=True]
      function.non-differentiable.only-output: ["leaf=skipped grad=False; 2 more, 264aff5b", marked.requires_grad=True]
      "function.non-differentiable.only-output@inputs": ["leaf=skipped grad=False; 2 more, 264aff5b", marked.requires_grad=True]
      function.non-differentiable.several: [one.requires_grad=True, other.requires_grad=True]
      "function.non-differentiable.several@inputs": [one.requires_grad=True, other.requires_grad=True]

  - id: traced-backward-leaks-forward-flag

  - id: hook-mode-does-not-carry
    cases:
      backward.node-mode.set-in-hook.disables: [same-node.grad=True]
      backward.node-mode.set-in-hook.enables: [same-node.grad=False]

  - id: lru-cache-ignored
    cases:
      decorator.cache.mode-is-not-a-key.first-off: ["result=computed grad=True; 2 more, 9551d1ef"]
      "decorator.cache.mode-is-not-a-key.first-off@inputs": ["result=computed grad=True; 2 more, 9551d1ef"]
      decorator.cache.mode-is-not-a-key.first-on: ["result=computed grad=False; 2 more, 429df08e"]
      "decorator.cache.mode-is-not-a-key.first-on@inputs": ["result=computed grad=False; 2 more, 429df08e"]
      decorator.cache.with-guard.guard-above: ["after=computed grad=False value=2; 2 more, 4d5f36ab"]
      decorator.cache.with-guard.guard-below: ["after=computed grad=False value=2; 2 more, 4d5f36ab"]

  - id: lru-cache-hides-annotations
    cases:
      compiled.pytorch-176934.attribute.cache.annotations: [function.annotations=]
      metadata.wraps.stack.cache-over-guard: [identity.annotations=]

  - id: guarded-function-lacks-wrapped
    cases:
      compiled.wrapped-defined-inside: [function.wrapped=False]

  - id: guard-refuses-cached-function

  - id: bare-inference-mode-gives-guard

  - id: inference-object-entered-twice
    cases:
      inference.reentry.nested-blocks: ["inner=end grad=True error=AssertionError: multiple exits?"]

  - id: compiling-twice-fails

  - id: generic-function-with-default

  - id: breaks-in-nested-blocks

  - id: second-del-is-internal-error

  - id: unset-cell-is-internal-error

  - id: context-has-no-proxy

  - id: open-inference-mode-half-undone

  - id: resume-in-wrong-module

  - id: graph-is-one-node
    cases:
      backward.gradient.accumulates: [slope=end grad=True error=differentiate_twice]
      "backward.gradient.accumulates@inputs": [slope=end grad=True error=differentiate_twice]
      backward.gradient.of-intermediate: [slope=end grad=True error=unused_input]
      "backward.gradient.of-intermediate@inputs": [slope=end grad=True error=unused_input]
      backward.gradient.stops-at-view: [slope=end grad=True error=unused_input]
      "backward.hook.zero-gradient@inputs": ["leaf=end grad=True error=TypeError: unsupported operand type(s) for *: 'NoneType' and 'int'"]
      backward.saves-nothing.sum: [twice=end grad=True error=differentiate_twice]
      "backward.saves-nothing.sum@inputs": [twice=end grad=True error=differentiate_twice]
      backward.youngest-first.two-branches.older-on-the-left: ["younger=older grad=False; 2 more, 98a9dad3"]
      "backward.youngest-first.two-branches.older-on-the-left@inputs": ["younger=older grad=False; 2 more, 98a9dad3"]
      backward.youngest-first.two-branches.older-on-the-right: ["younger=older grad=False; 2 more, 98a9dad3"]
      "backward.youngest-first.two-branches.older-on-the-right@inputs": ["younger=older grad=False; 2 more, 98a9dad3"]
      checkpoint.recomputation.first-graph: [hook.value=None]
      "checkpoint.recomputation.first-graph@inputs": [hook.value=None]
      functional.strict.linear.jacobian: [end.error=none]
      functional.strict.linear.vjp: [end.error=none]

  - id: graph-drops-inference-mode
    cases:
      function.inference-output.grad-on.combined: [output.is_inference=False]
      "function.inference-output.grad-on.combined@inputs": [output.is_inference=False]
      function.inference-output.grad-on.separate: [output.is_inference=False]
      "function.inference-output.grad-on.separate@inputs": [output.is_inference=False]
      function.inference-output.made-in-forward: [output.is_inference=False]
      "function.inference-output.made-in-forward@inputs": [output.is_inference=False]
      inference-tensor.frozen.inside: [changed.is_inference=False]
      "inference-tensor.frozen.inside@inputs": [changed.is_inference=False]
      "inference-tensor.frozen.outside.flag@inputs": [end.error=none]
      inference-tensor.made.by-decorated-function: [result.is_inference=False]
      "inference-tensor.made.by-decorated-function@inputs": [result.is_inference=False]
      inference-tensor.made.by-mode.factory: [inside.is_inference=False]
      "inference-tensor.made.by-mode.factory@inputs": [inside.is_inference=False]
      inference-tensor.made.by-mode.operation: [inside.is_inference=False]
      "inference-tensor.made.by-mode.operation@inputs": [inside.is_inference=False]
      inference-tensor.made.clone-is-normal: [original.is_inference=False]
      "inference-tensor.made.clone-is-normal@inputs": [original.is_inference=False]
      inference-tensor.not-recorded.own-leaf.constant: [changed.is_inference=False, product.is_inference=False, view.is_inference=False]
      "inference-tensor.not-recorded.own-leaf.constant@inputs": [changed.is_inference=False, product.is_inference=False, view.is_inference=False]
      inference-tensor.requires-grad.needs-normal-operand: [twice.requires_grad=True]
      "inference-tensor.requires-grad.needs-normal-operand@inputs": [twice.requires_grad=True]
      inference-tensor.saved.in-place-factor.recorded: [end.error=none]
      inference-tensor.saved.product.left: [end.error=none]
      inference-tensor.saved.product.right: [end.error=none]

  - id: view-remade-with-grad
    cases:
      function.view-output.not-recorded: [output.grad_fn=True]
      "function.view-output.not-recorded@inputs": [output.grad_fn=True]
      module.backward-hooks.input-goes-stale: [end.error=none]
      regression.pytorch-11390: [view.grad_fn=True]
      "regression.pytorch-11390@inputs": [view.grad_fn=True]
      tensor.unrecorded-view.no-gradient.no-grad: [view.grad_fn=True]
      "tensor.unrecorded-view.no-gradient.no-grad@inputs": [view.grad_fn=True]

  - id: view-in-inference-mode-fails
    cases:
      compiled.pytorch-169477: ["result=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.alias.chain-of-normal.constant: ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.chain-of-normal.constant@inputs": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.alias.chain-of-normal.leaf: ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.chain-of-normal.leaf@inputs": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.alias.follows-source.detach: ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.follows-source.detach@inputs": ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.alias.follows-source.view: ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.follows-source.view@inputs": ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.not-recorded.own-leaf.leaf: ["product=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.not-recorded.own-leaf.leaf@inputs": ["product=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      tensor.unrecorded-view.changed-in-inference: ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.unrecorded-view.changed-in-inference@inputs": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      tensor.unrecorded-view.no-gradient.inference: ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.unrecorded-view.no-gradient.inference@inputs": ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      tensor.view-in-place.of-constant.inference: ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.view-in-place.of-constant.inference@inputs": ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='inductor' raised: RuntimeError: Cannot set version_counter for inference tensor"]

  - id: guard-object-outlives-del

  - id: inner-of-stacked-guards-dropped

  - id: guard-misses-generator-body
    cases:
      compiled.generator-defined-inside: [body.grad=True]
      "generator.resume.tensors@inputs": [body.grad=True, inner.requires_grad=True]

  - id: compiled-generator-not-recognised

  - id: passed-generator-not-advanced

  - id: escaping-generator-run-to-end
    cases:
      "checkpoint.recomputation.error.plain@inputs": [caught=end grad=True error=none]
      "checkpoint.recomputation.error.reentrant@inputs": [caught=end grad=True error=none]
      compiled.generator-returned: ["returned=body grad=False; 3 more, 4647db44"]
      generator.open-guard.inference-leaks: ["suspended=end grad=True error=AttributeError: 'tuple_iterator' object has no attribute 'close'"]
      generator.undecorated.open-guard.dropped: [after.grad=False]

  - id: inference-mode-traced-as-no-grad
    cases:
      functional.in-inference.zero: [inside.grad=False]
      optimizer.step-mode.in-inference-mode: [step.grad=False]

  - id: unrecorded-apply-is-plain-call
    cases:
      compiled.forward-on-constant: [forward.grad=True]
      function.dirty-view.refusals.no-input: [end.error=none]
      "function.dirty-view.refusals.no-input@inputs": [end.error=none]
      function.forward.constant-input.combined: [forward.grad=True]
      "function.forward.constant-input.combined@inputs": [forward.grad=True]
      function.forward.constant-input.separate: [forward.grad=True]
      "function.forward.constant-input.separate@inputs": [forward.grad=True]
      function.materialize.under-transform.forward: [missing=end grad=True error=none]
      "function.materialize.under-transform.forward@inputs": [missing=end grad=True error=none]
      function.materialize.unused-output-under-transform: ["missing=result grad=True value=2; end grad=True error=none"]
      function.output.only-views-refuse-change.view-of-copy: ["end=backward grad=False; end grad=True error=none"]
      "function.output.only-views-refuse-change.view-of-copy@inputs": ["end=backward grad=False; end grad=True error=none"]
      function.output.view-refuses-change.constant: [end.error=none]
      "function.output.view-refuses-change.constant@inputs": [end.error=none]
      function.restore.error-in-forward.combined.from-off: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-off@inputs": [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.combined.stop-iteration: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.stop-iteration@inputs": [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.separate.from-off: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-off@inputs": [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.separate.stop-iteration: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.stop-iteration@inputs": [caught.grad=True, end.grad=True]
      function.restore.error-in-setup-context.from-off: [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.from-off@inputs": [caught=end grad=False error=none]
      function.restore.error-in-setup-context.stop-iteration: [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.stop-iteration@inputs": [caught=end grad=False error=none]
      function.restore.mode-set-in-forward.combined: [after.grad=True]
      "function.restore.mode-set-in-forward.combined@inputs": [after.grad=True]
      function.restore.mode-set-in-forward.separate: [after.grad=True]
      "function.restore.mode-set-in-forward.separate@inputs": [after.grad=True]
      function.saved-alias.for-forward: [end.error=none]
      "function.saved-alias.for-forward@inputs": [end.error=none]
      function.setup-arguments.no-tensors.none: ["output=result grad=True value=None; end grad=True error=none"]
      function.setup-arguments.no-tensors.number: ["output=result grad=True value=7; end grad=True error=none"]
      function.setup-context.always-runs.from-off.constant: ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.constant@inputs": ["setup=after grad=False; end grad=False error=none"]
      function.setup-context.always-runs.from-off.leaf: ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.leaf@inputs": ["setup=after grad=False; end grad=False error=none"]
      function.setup-context.always-runs.from-on.constant: [forward.grad=True, "setup=after grad=True; end grad=True error=none"]
      "function.setup-context.always-runs.from-on.constant@inputs": [forward.grad=True, "setup=after grad=True; end grad=True error=none"]
      function.setup-context.in-inference-mode: [setup=end grad=True error=none]
      "function.setup-context.in-inference-mode@inputs": [setup=end grad=True error=none]
      function.shared-guard.inference-escapes: [after.grad=False]
      "function.shared-guard.inference-escapes@inputs": [after.grad=False]
      function.wrong-call.arguments.separate.too-few: ["end=forward grad=True; end grad=True error=none"]
      "function.wrong-call.arguments.separate.too-few@inputs": ["end=forward grad=True; end grad=True error=none"]
      function.wrong-gradients.results.for-a-number: [end.error=none]
      "function.wrong-gradients.results.for-a-number@inputs": [end.error=none]
      function.wrong-gradients.results.too-few: [end.error=none]
      "function.wrong-gradients.results.too-few@inputs": [end.error=none]
      transform.function-jvp.input-returned: ["jvp=result grad=True value=1; end grad=True error=none"]
      "transform.function-jvp.input-returned@inputs": ["jvp=result grad=True value=1; end grad=True error=none"]
      transform.function-jvp.not-tensors: ["number=result grad=True value=3; end grad=True error=none"]
      "transform.function-jvp.not-tensors@inputs": ["number=result grad=True value=3; end grad=True error=none"]
      transform.function-vmap.no-pair.four: [end.error=none]
      "transform.function-vmap.no-pair.four@inputs": [end.error=none]
      transform.function-vmap.no-pair.one: [end.error=none]
      "transform.function-vmap.no-pair.one@inputs": [end.error=none]
      transform.function-vmap.order.no-grad: ["vmap=forward grad=False; 2 more, 0f412429"]
      "transform.function-vmap.order.no-grad@inputs": ["vmap=forward grad=False; 2 more, 0f412429"]
      transform.function-vmap.order.recorded: ["vmap=forward grad=True; 2 more, 8a06c92c"]
      "transform.function-vmap.order.recorded@inputs": ["vmap=forward grad=True; 2 more, 8a06c92c"]
      transform.function.jacobians-need-setup-context.jacfwd: [end.error=none]
      "transform.function.jacobians-need-setup-context.jacfwd@inputs": [end.error=none]
      transform.function.jacobians-need-setup-context.jacrev: [end.error=none]
      "transform.function.jacobians-need-setup-context.jacrev@inputs": [end.error=none]
      transform.function.needs-input-grad: ["captured=result grad=True value=5; end grad=True error=none"]
      "transform.function.needs-input-grad@inputs": ["captured=result grad=True value=5; end grad=True error=none"]
      transform.function.needs-setup-context: ["end=forward grad=True; end grad=True error=none"]
      "transform.function.needs-setup-context@inputs": ["end=forward grad=True; end grad=True error=none"]
      transform.function.no-rule.jvp: [end.error=none]
      "transform.function.no-rule.jvp@inputs": [end.error=none]
      transform.function.no-rule.vmap: [end.error=none]
      "transform.function.no-rule.vmap@inputs": [end.error=none]
      transform.function.once-differentiable: [end.error=none]
      "transform.function.once-differentiable@inputs": [end.error=none]
      transform.function.order.forward: [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      "transform.function.order.forward@inputs": [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      transform.function.order.reverse: [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      "transform.function.order.reverse@inputs": [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      transform.function.saved-alias: [end.error=none]
      transform.function.saved-alias-in-forward-mode: [end.error=none]
      "transform.function.saved-alias-in-forward-mode@inputs": [end.error=none]
      "transform.function.saved-alias@inputs": [end.error=none]
      transform.function.under-no-grad: ["setup=applied grad=False; 2 more, 928651d4"]
      "transform.function.under-no-grad@inputs": ["setup=applied grad=False; 2 more, 928651d4"]
      transform.generated-rule.beside-own-rule: ["end=forward grad=True; end grad=True error=none"]
      "transform.generated-rule.beside-own-rule@inputs": ["end=forward grad=True; end grad=True error=none"]
      transform.generated-rule.differentiated.forward: [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      "transform.generated-rule.differentiated.forward@inputs": [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      transform.generated-rule.differentiated.reverse: [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      "transform.generated-rule.differentiated.reverse@inputs": [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      transform.generated-rule.phases: [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 2 more, 6699172a"]
      "transform.generated-rule.phases@inputs": [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 2 more, 6699172a"]
      transform.generated-rule.under-no-grad: ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      "transform.generated-rule.under-no-grad@inputs": ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      transform.refusals.under-vmap: [refused=end grad=True error=in_transform]
      "transform.refusals.under-vmap@inputs": [refused=end grad=True error=in_transform]
      transform.vmap-refusals.two-dimensions: [size=end grad=True error=none]
      "transform.vmap-refusals.two-dimensions@inputs": [size=end grad=True error=none]
      transform.vmap.nothing-batched: [forward.grad=True]
      "transform.vmap.nothing-batched@inputs": [forward.grad=True]

  - id: break-enters-guard-again
    cases:
      compiled.break-after-mode-set: [resumed.grad=False]

  - id: guard-object-rebuilt-as-call
    cases:
      object.unmatched-exit.second.no-grad: [end.grad=False, left-again.grad=False]

  - id: decorator-not-left-on-error

  - id: guard-restores-mode-of-construction
    cases:
      compiled.guard-object-used-later: [caller.grad=False, end.grad=False]
      object.one-slot.entered-twice.enable-grad: [after.grad=False, between.grad=False, end.grad=False]
      object.one-slot.entered-twice.no-grad: [after.grad=True, between.grad=True, end.grad=True]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-off: [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-on: [after.grad=True, end.grad=True]
      object.saves-on-entry.made-under-other-mode.no-grad.made-off: [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.no-grad.made-on: [after.grad=True, end.grad=True]
      object.saves-on-entry.reused.enable-grad: [after-second.grad=True]
      object.saves-on-entry.reused.no-grad: [after-second.grad=True]

  - id: reentrant-checkpoint-is-not-reentrant
    cases:
      checkpoint.reentrant-refusals.constant: [end.error=no_graph, output.requires_grad=False]
      checkpoint.reentrant-refusals.constant-argument: [end.error=no_graph]
      "checkpoint.reentrant-refusals.constant-argument@inputs": [end.error=no_graph]
      "checkpoint.reentrant-refusals.constant@inputs": [end.error=no_graph, output.requires_grad=False]
      checkpoint.reentrant-refusals.next-pass: ["refused=leaf grad=True gradient=8; end grad=True error=none"]
      "checkpoint.reentrant-refusals.next-pass@inputs": ["refused=leaf grad=True gradient=8; end grad=True error=none"]
      checkpoint.reentrant.captured-weight.reentrant: [output.requires_grad=True]
      "checkpoint.reentrant.captured-weight.reentrant@inputs": [output.requires_grad=True]
      checkpoint.reentrant.pass-for-each-result: [end.error=none]
      "checkpoint.reentrant.pass-for-each-result@inputs": [end.error=none]

  - id: checkpoint-replays-graph
    cases:
      "checkpoint.mismatch.other-mode@inputs": [end.error=none]
      checkpoint.recomputation.custom-function: ["backward=run grad=True; 3 more, 880d848f"]

  - id: repeated-keyword-is-internal-error
    cases:
      function.wrong-call.keyword.repeated: ["end.error=InternalTorchDynamoError: TypeError: forward() got multiple values for argument 't'"]
      "function.wrong-call.keyword.repeated@inputs": ["end.error=InternalTorchDynamoError: TypeError: forward() got multiple values for argument 't'"]

  - id: transform-refusals-differ
    cases:
      transform.refusals.steps.requires-grad: [end.error=none]
      "transform.refusals.steps.requires-grad@inputs": [end.error=none]

  - id: autocast-object-takes-late-dtype
    cases:
      autocast.object.early-dtype: [inside.autocast_dtype=bfloat16]

  - id: autocast-left-open-fails-assertion
    cases:
      autocast.shared-guard.recursion: [end.autocast=False, "end.error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"]

  - id: break-empties-autocast-cache
    cases:
      autocast.stale-cache.update-in-block.cached: [product.value=8]

  - id: dirty-input-is-internal-error
    cases:
      function.dirty.returned-twice: ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]
      "function.dirty.returned-twice@inputs": ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]

  - id: unused-product-is-dropped
    cases:
      autocast.dtype.after-the-block: [end.error=none]

  - id: changed-input-is-saved-late
    cases:
      "tensor.view.constant-gets-history.through-base@inputs": [leaf=end grad=True error=modified_in_place]
      "tensor.view.constant-gets-history.through-view@inputs": [leaf=end grad=True error=modified_in_place]

  - id: changed-view-refused-while-tracing
    programs:
      - difference: "expected error=none, got error=foresaw: stale_view"
        case:
          id: changed-view-refused-while-tracing
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - set_grad_enabled: false
            - view: x
              as: v
            - add_in_place: v
              value: 1
            - graph_break:
            - add: [v, 1]

  - id: no-gradient-cuts-graph
    cases:
      function.materialize.no-gradient-from-above.none: [given=end grad=True error=no_graph]
      "function.materialize.no-gradient-from-above.none@inputs": [given=end grad=True error=no_graph]
      function.materialize.no-gradient-from-above.zero: [given=end grad=True error=no_graph]
      "function.materialize.no-gradient-from-above.zero@inputs": [given=end grad=True error=no_graph]

  - id: view-flag-reaches-base
    title: requires_grad_ on a view of the same shape makes its base require grad too
    status: bug
    reason: "Inductor removes the view, and so returns one tensor for both."
    link: ""
    when:
      - has: [tensor.view-flag]
        shows: [requires_grad=True]
    cases:
      tensor.view-flag.own-gradient: [base.requires_grad=True]
    programs:
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: tensor.factory-29e5decf
          about: "Reduced by gradspec: expected requires_grad=False, got requires_grad=True."
          clauses: [tensor.factory]
          program:
            - tensor: 1
              as: x
            - view: x
              as: v
            - set_requires_grad: v
              to: true
            - probe: p1
              value: v
            - probe: p2
              value: x
          expect:
            - p1: {grad: true, grad_fn: false}
            - p2: {grad: true, requires_grad: false}
            - end: {grad: true, error: none}

  - id: open-autocast-is-undone

  - id: custom-rules-ignored
    cases:
      "function.materialize.unused-output-under-transform@inputs": ["missing=result grad=True value=2; end grad=True error=none"]
      transform.function-jvp.saved-for-forward.forward: [slope.value=2]
      "transform.function-jvp.saved-for-forward.forward@inputs": [slope.value=2]
      transform.function-jvp.saved-for-forward.reverse: [slope.value=2]
      "transform.function-jvp.saved-for-forward.reverse@inputs": [slope.value=2]
      transform.function-vmap.same-for-all: [result.value=6]
      "transform.function-vmap.same-for-all@inputs": [result.value=6]

  - id: kept-intermediate-is-internal-error
    cases:
      function.backward.graph-from-forward: ["leaf=end grad=True error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor)."]
      "function.backward.graph-from-forward@inputs": ["leaf=end grad=True error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor)."]

  - id: guarded-generator-derails-restart

  - id: tracing-unpacks-checkpoint-twice
    cases:
      checkpoint.reads.outside-a-pass: ["kept=run grad=True; 2 more, 743cc490"]
      "checkpoint.reads.outside-a-pass@inputs": ["kept=run grad=True; 2 more, 743cc490"]
      checkpoint.reads.twice-in-a-pass: [first=end grad=True error=saved_twice]
      checkpoint.recomputation.same-constant: [constant=end grad=True error=saved_twice]

  - id: sibling-guards-not-traced

  - id: inference-view-taken-for-view

  - id: custom-function-after-break-in-transform

  - id: raising-generator-derails-break

  - id: requires-grad-is-outdated

  - id: context-manager-derails-break

  - id: empty-forward-raises-in-handler

  - id: idle-requires-grad-is-dropped

  - id: nested-jacfwd-fails-assertion
    cases:
      transform.nesting.jacobian-for-each-sample.jacfwd: ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]
      "transform.nesting.jacobian-for-each-sample.jacfwd@inputs": ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]

  - id: break-in-coroutine-loses-guard

  - id: compiled-forward-refuses-keywords

  - id: parameter-with-history-is-internal-error

  - id: decorator-over-compiled-is-skipped
    cases:
      compiled.guard-around-callee: [result.requires_grad=True]

  - id: kernel-gets-batched-gradient
    title: "A vectorized Jacobian through compiled code raises, as the kernel cannot read a batched gradient"
    status: bug
    link: ""
    when:
      - has: [vectorize]
        error: Cannot access data pointer
    cases:
      functional.vectorize.under-no-grad.jacobian: ["result=end grad=True error=RuntimeError: Cannot access data pointer of Tensor that doesn't have storage"]
    programs:
      - difference: "expected error=none, got error=RuntimeError: Cannot access data pointer of Tensor that doesn't have storage"
        case:
          id: backward.gradient-1f8aa81c
          about: "Reduced by gradspec: expected error=none, got error=RuntimeError: Cannot access data pointer of Tensor that doesn't have storage."
          clauses: [backward.gradient]
          program:
            - def: cube
              params: [t]
              body:
                - add: [t, t]
                  as: out
                - return: out
            - tensor: 1
              as: x
            - functional: jacobian
              of: cube
              at: x
              vectorize: true
          expect:
            - end: {grad: true, error: none}

  - id: numpy-accepts-any-tensor
    cases:
      untracked.array.follows-mode.inference: [end.error=none]
      "untracked.array.follows-mode.inference@inputs": [end.error=none]
      untracked.array.follows-mode.no-grad: [end.error=none]
      "untracked.array.follows-mode.no-grad@inputs": [end.error=none]

  - id: late-hook-on-view-crashes
    cases:
      backward.hook-before-change.on-views: [crash]

  - id: autocast-exit-is-internal-error

  - id: transform-result-is-inference-tensor

  - id: whole-graph-cannot-raise

  - id: tensor-kept-in-checkpoint-is-internal-error

  - id: compiled-method-loses-self

  - id: only-output-marked-fails-assertion

  - id: generator-exit-is-internal-error

  - id: always-call-hook-is-skipped
    cases:
      module.always-call.caught-by-caller: [caught.grad=False, end.grad=False]

  - id: replaced-guard-derails-resume

  - id: gradient-with-history-fails-assertion

  - id: whole-graph-refuses-guard-methods

  - id: whole-graph-refuses-untraceable

  - id: self-adding-hook-recurses

  - id: coroutine-from-thread-aborts

unsupported:
  edition: 4
  features:
    - checkpoint_under
    - custom_ops
    - global_hooks
  cases:
    - async.shares-mode.block-covers-await.closed
    - async.shares-mode.block-covers-await.finished
    - async.shares-mode.block-covers-await.thrown
    - async.shares-mode.interleaved
    - async.unguarded.coroutine.enable-grad
    - async.unguarded.coroutine.no-grad
    - async.unguarded.generator.enable-grad
    - async.unguarded.generator.no-grad
    - autocast.enter.thread
    - autocast.setup-context.fails
    - "autocast.setup-context.fails@inputs"
    - backward.create-graph.derivatives-of-cube.grad-off
    - "backward.create-graph.derivatives-of-cube.grad-off@inputs"
    - backward.create-graph.derivatives-of-cube.grad-on
    - "backward.create-graph.derivatives-of-cube.grad-on@inputs"
    - backward.gradient.change-skips-other-branch
    - "backward.gradient.change-skips-other-branch@inputs"
    - backward.hook-before-change.old-and-new
    - backward.mode.seventy-passes-deep
    - "backward.mode.seventy-passes-deep@inputs"
    - backward.restore.after-error.from-off
    - backward.restore.after-error.from-on
    - backward.retain-grad.after-hooks
    - backward.retain-grad.any-mode.grad-off
    - backward.retain-grad.any-mode.grad-on
    - backward.retain-grad.follows-change.itself
    - backward.retain-grad.follows-change.through-view
    - backward.retain-grad.made-under-no-grad
    - backward.retain-grad.two-views
    - backward.retained-output.changed
    - "backward.retained-output.changed@inputs"
    - backward.version.changed-factor.detach
    - "backward.version.changed-factor.detach@inputs"
    - backward.version.changed-factor.inference
    - "backward.version.changed-factor.inference@inputs"
    - backward.version.changed-factor.no-grad
    - "backward.version.changed-factor.no-grad@inputs"
    - checkpoint.early-stop.leaves-guards
    - "checkpoint.early-stop.leaves-guards@inputs"
    - checkpoint.first-run.constant-result
    - "checkpoint.first-run.constant-result@inputs"
    - checkpoint.first-run.nothing-saved
    - "checkpoint.first-run.nothing-saved@inputs"
    - checkpoint.first-run.under-no-grad.plain
    - "checkpoint.first-run.under-no-grad.plain@inputs"
    - checkpoint.first-run.under-no-grad.reentrant
    - "checkpoint.first-run.under-no-grad.reentrant@inputs"
    - checkpoint.inputs.changed.plain
    - "checkpoint.inputs.changed.plain@inputs"
    - checkpoint.inputs.changed.reentrant
    - "checkpoint.inputs.changed.reentrant@inputs"
    - checkpoint.keywords.get-gradients
    - "checkpoint.keywords.get-gradients@inputs"
    - checkpoint.no-early-stop.whole-function
    - "checkpoint.no-early-stop.whole-function@inputs"
    - checkpoint.recomputation.autocast.plain
    - checkpoint.recomputation.autocast.reentrant
    - "checkpoint.recomputation.custom-function@inputs"
    - checkpoint.recomputation.each-pass
    - "checkpoint.recomputation.each-pass@inputs"
    - checkpoint.recomputation.error.plain
    - checkpoint.recomputation.error.reentrant
    - checkpoint.recomputation.generator.plain
    - "checkpoint.recomputation.generator.plain@inputs"
    - checkpoint.recomputation.generator.reentrant
    - "checkpoint.recomputation.generator.reentrant@inputs"
    - checkpoint.recomputation.hooks-run-once
    - "checkpoint.recomputation.hooks-run-once@inputs"
    - checkpoint.recomputation.modes.plain
    - "checkpoint.recomputation.modes.plain@inputs"
    - checkpoint.recomputation.modes.reentrant
    - "checkpoint.recomputation.modes.reentrant@inputs"
    - checkpoint.recomputation.nested
    - "checkpoint.recomputation.nested@inputs"
    - checkpoint.recomputation.pass-in-hook
    - "checkpoint.recomputation.pass-in-hook@inputs"
    - checkpoint.reentrant-refusals.grad
    - "checkpoint.reentrant-refusals.grad@inputs"
    - checkpoint.reentrant.not-tensors
    - "checkpoint.reentrant.not-tensors@inputs"
    - checkpoint.reentrant.pass-in-hook-of-input
    - checkpoint.reentrant.several-results
    - "checkpoint.reentrant.several-results@inputs"
    - compiled.guard-object-from-outside
    - compiled.guard-object-returned
    - compiled.second-derivative
    - decorator.call.error.generator-exit
    - decorator.call.error.interrupt
    - decorator.call.error.runtime-error
    - decorator.call.error.stop-iteration
    - decorator.call.error.value-error
    - decorator.call.method.bare
    - decorator.call.method.inference
    - decorator.call.method.no-grad
    - decorator.context-manager.holds-guard.error
    - decorator.fresh-guard.recursion.set-false
    - function.backward.error-in-inner-pass
    - "function.backward.error-in-inner-pass@inputs"
    - function.backward.error.from-off
    - "function.backward.error.from-off@inputs"
    - function.backward.error.from-on
    - "function.backward.error.from-on@inputs"
    - function.backward.error.interrupt
    - "function.backward.error.interrupt@inputs"
    - function.backward.error.stop-iteration
    - "function.backward.error.stop-iteration@inputs"
    - function.backward.inner-pass-keeps-mode.create-graph
    - "function.backward.inner-pass-keeps-mode.create-graph@inputs"
    - function.backward.inner-pass-keeps-mode.plain
    - "function.backward.inner-pass-keeps-mode.plain@inputs"
    - function.backward.inner-passes-first
    - function.backward.mode-lasts-one-node
    - function.backward.other-flags
    - function.dirty-view.made-with-grad-off
    - "function.dirty-view.made-with-grad-off@inputs"
    - function.dirty-view.not-recorded
    - "function.dirty-view.not-recorded@inputs"
    - function.dirty-view.of-leaf
    - "function.dirty-view.of-leaf@inputs"
    - function.dirty-view.of-part
    - "function.dirty-view.of-part@inputs"
    - function.dirty-view.refusals.two-outputs
    - "function.dirty-view.refusals.two-outputs@inputs"
    - function.dirty.constant-input
    - "function.dirty.constant-input@inputs"
    - function.dirty.leaf.no-grad
    - "function.dirty.leaf.no-grad@inputs"
    - function.dirty.leaf.recorded
    - "function.dirty.leaf.recorded@inputs"
    - function.dirty.not-recorded
    - "function.dirty.not-recorded@inputs"
    - function.dirty.not-returned
    - "function.dirty.not-returned@inputs"
    - function.dirty.saved-earlier
    - "function.dirty.saved-earlier@inputs"
    - function.forward.generator-inside
    - "function.forward.generator-inside@inputs"
    - function.gradient-shape.scalar-for-matrix
    - "function.gradient-shape.scalar-for-matrix@inputs"
    - function.materialize.under-transform.reverse
    - "function.materialize.under-transform.reverse@inputs"
    - function.materialize.unused-output.none
    - function.materialize.unused-output.zero
    - function.once-differentiable.second-pass
    - "function.once-differentiable.second-pass@inputs"
    - function.once-silent.constant-gradient
    - "function.once-silent.constant-gradient@inputs"
    - function.once-silent.with-grad
    - "function.once-silent.with-grad@inputs"
    - function.output.input-twice
    - function.output.only-views-refuse-change.copy
    - function.output.only-views-refuse-change.view-of-input
    - "function.output.only-views-refuse-change.view-of-input@inputs"
    - function.output.view-refuses-change.no-grad
    - "function.output.view-refuses-change.no-grad@inputs"
    - function.output.view-refuses-change.recorded
    - "function.output.view-refuses-change.recorded@inputs"
    - function.restore.forward-flag
    - "function.restore.forward-flag@inputs"
    - function.same-outputs.last-place
    - function.saved-alias.setup-context
    - "function.saved-alias.setup-context@inputs"
    - function.saved.kept-context
    - "function.saved.kept-context@inputs"
    - function.saved.later-output-keeps-place
    - "function.saved.later-output-keeps-place@inputs"
    - function.saved.output-each-pass
    - "function.saved.output-each-pass@inputs"
    - function.saved.second-derivative.combined
    - "function.saved.second-derivative.combined@inputs"
    - function.saved.second-derivative.separate
    - "function.saved.second-derivative.separate@inputs"
    - function.setup-arguments.tuple-output.mixed
    - "function.setup-arguments.tuple-output.mixed@inputs"
    - function.setup-context.not-after-error
    - "function.setup-context.not-after-error@inputs"
    - function.setup-defaults.filled-in.both
    - "function.setup-defaults.filled-in.both@inputs"
    - function.wrong-call.arguments.combined.too-few
    - "function.wrong-call.arguments.combined.too-few@inputs"
    - function.wrong-call.arguments.combined.too-many
    - "function.wrong-call.arguments.combined.too-many@inputs"
    - function.wrong-call.arguments.separate.too-many
    - "function.wrong-call.arguments.separate.too-many@inputs"
    - function.wrong-gradients.no-backward
    - "function.wrong-gradients.no-backward@inputs"
    - function.wrong-gradients.results.extra-none
    - functional.create-graph.at-a-constant.hessian
    - functional.create-graph.at-a-constant.hvp
    - functional.create-graph.at-a-constant.vhp
    - functional.create-graph.differentiable.hessian
    - functional.create-graph.differentiable.hvp
    - functional.create-graph.differentiable.jacobian
    - functional.create-graph.differentiable.jvp
    - functional.create-graph.differentiable.vhp
    - functional.create-graph.differentiable.vjp
    - functional.create-graph.under-no-grad.hessian
    - functional.create-graph.under-no-grad.hvp
    - functional.create-graph.under-no-grad.jvp
    - functional.create-graph.under-no-grad.vhp
    - functional.derivative.inner-guard.jvp
    - functional.derivative.linear.jvp
    - functional.derivative.no-history.hessian
    - functional.derivative.no-history.hvp
    - functional.derivative.no-history.vhp
    - functional.mode.error
    - functional.mode.under-no-grad.hessian
    - functional.mode.under-no-grad.hvp
    - functional.mode.under-no-grad.jvp
    - functional.mode.under-no-grad.vhp
    - functional.strict.guarded-function.hessian
    - functional.strict.guarded-function.hvp
    - functional.strict.guarded-function.jvp
    - functional.strict.guarded-function.vhp
    - functional.vectorize.under-no-grad.hessian
    - functional.wants-tensors.plain-values.hessian
    - functional.wants-tensors.plain-values.hvp
    - functional.wants-tensors.plain-values.jacobian
    - functional.wants-tensors.plain-values.jvp
    - functional.wants-tensors.plain-values.vhp
    - functional.wants-tensors.plain-values.vjp
    - generator.finish.afterwards.closed
    - generator.finish.afterwards.exhausted
    - generator.resume.caller-untouched.set-false.from-off
    - generator.resume.caller-untouched.set-false.from-on
    - generator.resume.caller-untouched.set-true.from-off
    - generator.resume.caller-untouched.set-true.from-on
    - generator.resume.method
    - generator.send.answer.set-true
    - guard.propagates.every-guard.interrupt
    - guard.propagates.every-guard.type-error
    - guard.propagates.uncaught
    - guard.restore.while-handling
    - inference-tensor.frozen.outside.flag
    - inference-tensor.frozen.outside.in-place
    - inference-tensor.frozen.outside.in-place-grad-off
    - "inference-tensor.frozen.outside.in-place-grad-off@inputs"
    - "inference-tensor.frozen.outside.in-place@inputs"
    - inference-tensor.not-recorded.even-with-grad-on.grad-on
    - "inference-tensor.not-recorded.even-with-grad-on.grad-on@inputs"
    - inference-tensor.refused-write.happens
    - "inference-tensor.refused-write.happens@inputs"
    - "inference-tensor.saved.in-place-factor.recorded@inputs"
    - "inference-tensor.saved.product.left@inputs"
    - "inference-tensor.saved.product.right@inputs"
    - inference.drop.entered
    - inference.generator
    - inference.off.generator
    - inference.restore.on-error-when-nested.disabled
    - inference.restore.on-error-when-nested.enabled
    - inference.restore.on-error.generator-exit
    - inference.restore.on-error.interrupt
    - inference.restore.on-error.runtime-error
    - inference.restore.on-error.stop-iteration
    - inference.restore.on-error.value-error
    - metadata.method.no-grad
    - metadata.method.plain
    - metadata.wraps.stack.cache
    - metadata.wraps.stack.guard-over-cache
    - module.always-call.after-failing-hook
    - module.always-call.after-failing-pre-hook
    - module.always-call.leaves-guard
    - module.backward-hooks.after-forward-hooks
    - module.backward-hooks.after-parameter
    - module.backward-hooks.arguments
    - module.backward-hooks.constant-input
    - module.backward-hooks.in-place.input
    - module.backward-hooks.in-place.output
    - module.backward-hooks.order
    - module.backward-hooks.plain-values
    - module.backward-hooks.second-derivative
    - module.call.follows-mode
    - module.forward-hooks.as-a-guard
    - module.forward-hooks.order
    - module.prepend.backward.hook
    - module.prepend.backward.pre-hook
    - module.prepend.forward.hook
    - module.prepend.forward.pre-hook
    - multithreading.block.generator
    - multithreading.block.nested.outer-off.inner-off
    - multithreading.block.nested.outer-off.inner-on
    - multithreading.block.nested.outer-on.inner-off
    - multithreading.block.nested.outer-on.inner-on
    - multithreading.block.recursive-function
    - multithreading.object.used-twice
    - multithreading.other-flags.grad-outlives-block
    - multithreading.other-flags.outlives-no-grad
    - multithreading.restore.discards-inner-call
    - multithreading.restore.on-error.interrupt
    - multithreading.restore.on-error.value-error
    - multithreading.set.own-thread
    - object.by-hand.enable-grad
    - object.by-hand.inference
    - object.by-hand.no-grad
    - object.by-hand.set-false
    - object.dropped-while-entered
    - object.out-of-order.enable-grad
    - object.out-of-order.no-grad
    - object.unmatched-exit.raises.enable-grad
    - object.unmatched-exit.raises.inference
    - object.unmatched-exit.writes.no-grad
    - object.unmatched-exit.writes.set-false
    - optimizer.closure.before-update
    - optimizer.own.closure-fails.grad-off
    - optimizer.own.closure-fails.grad-on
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
    - optimizer.step-mode.per-instance
    - optimizer.update.differentiable-leaf
    - regression.pytorch-20528
    - regression.pytorch-31715
    - "regression.pytorch-31715@inputs"
    - regression.pytorch-74094
    - regression.vllm-49153
    - sibling.decorator.generator.grad-layout
    - sibling.decorator.generator.view-replay
    - sibling.inference.resets.grad-layout
    - sibling.inference.resets.view-replay
    - sibling.object.second-block.grad-layout
    - sibling.object.second-block.view-replay
    - sibling.restore.block.grad-layout
    - sibling.restore.block.view-replay
    - sibling.restore.discards-inner-call
    - sibling.set.bare-call.grad-layout
    - sibling.set.bare-call.view-replay
    - tensor.in-place-on-leaf.under-enable-grad
    - "tensor.in-place-on-leaf.under-enable-grad@inputs"
    - tensor.parts.changed-under-no-grad
    - "tensor.parts.changed-under-no-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-off.base-requires-grad
    - "tensor.parts.only-recorded-changes.grad-off.base-requires-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-off.term-requires-grad
    - "tensor.parts.only-recorded-changes.grad-off.term-requires-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-on.base-requires-grad
    - "tensor.parts.only-recorded-changes.grad-on.base-requires-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-on.term-requires-grad
    - "tensor.parts.only-recorded-changes.grad-on.term-requires-grad@inputs"
    - tensor.parts.refuses-change.chunk
    - "tensor.parts.refuses-change.chunk@inputs"
    - tensor.parts.refuses-change.split
    - "tensor.parts.refuses-change.split@inputs"
    - tensor.parts.refuses-change.unbind
    - "tensor.parts.refuses-change.unbind@inputs"
    - tensor.parts.through-views.part-of-view
    - "tensor.parts.through-views.part-of-view@inputs"
    - tensor.parts.through-views.view-of-part
    - "tensor.parts.through-views.view-of-part@inputs"
    - tensor.stale-view.changed-under-no-grad.base
    - "tensor.stale-view.changed-under-no-grad.base@inputs"
    - tensor.stale-view.changed-under-no-grad.view
    - "tensor.stale-view.changed-under-no-grad.view@inputs"
    - tensor.stale-view.made-in-inference
    - "tensor.stale-view.made-in-inference@inputs"
    - tensor.view-flag.earlier-view-is-protected
    - tensor.view-in-place.made-with-grad-off.inference
    - "tensor.view-in-place.made-with-grad-off.inference@inputs"
    - tensor.view-in-place.made-with-grad-off.no-grad
    - "tensor.view-in-place.made-with-grad-off.no-grad@inputs"
    - tensor.view.change-differentiated-twice
    - "tensor.view.change-differentiated-twice@inputs"
    - thread.fresh.after-other-threads
    - thread.fresh.forward-flag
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
    - transform.derivative.new-constant.forward
    - "transform.derivative.new-constant.forward@inputs"
    - transform.derivative.new-constant.reverse
    - "transform.derivative.new-constant.reverse@inputs"
    - transform.function-vmap.dimensions
    - "transform.function-vmap.dimensions@inputs"
    - transform.mode.forward-flag
    - "transform.mode.forward-flag@inputs"
    - transform.nesting.reads-number
    - "transform.nesting.reads-number@inputs"
    - transform.pullback.inside-later-transform.grad
    - transform.pullback.inside-later-transform.vjp
    - transform.pullback.of-a-derivative-later.grad
    - transform.pullback.of-a-derivative-later.vmap
    - transform.refusals.empty-result.jacfwd
    - "transform.refusals.empty-result.jacfwd@inputs"
    - transform.refusals.empty-result.jacrev
    - "transform.refusals.empty-result.jacrev@inputs"
    - transform.refusals.functional.grad.jacobian
    - transform.refusals.functional.grad.jvp
    - transform.refusals.functional.grad.vjp
    - transform.refusals.functional.vmap.jacobian
    - transform.refusals.functional.vmap.jvp
    - transform.refusals.functional.vmap.vjp
    - transform.refusals.no-tensor
    - "transform.refusals.no-tensor@inputs"
    - transform.refusals.plain-result.jacfwd.none
    - "transform.refusals.plain-result.jacfwd.none@inputs"
    - transform.refusals.plain-result.jacfwd.number
    - "transform.refusals.plain-result.jacfwd.number@inputs"
    - transform.refusals.plain-result.jacrev.none
    - "transform.refusals.plain-result.jacrev.none@inputs"
    - transform.refusals.plain-result.jacrev.number
    - "transform.refusals.plain-result.jacrev.number@inputs"
    - transform.refusals.plain-result.jvp.none
    - "transform.refusals.plain-result.jvp.none@inputs"
    - transform.refusals.plain-result.jvp.number
    - "transform.refusals.plain-result.jvp.number@inputs"
    - transform.refusals.plain-result.vjp.none
    - "transform.refusals.plain-result.vjp.none@inputs"
    - transform.refusals.plain-result.vjp.number
    - "transform.refusals.plain-result.vjp.number@inputs"
    - transform.refusals.retain-grad
    - "transform.refusals.retain-grad@inputs"
    - transform.refusals.steps.backward
    - "transform.refusals.steps.backward@inputs"
    - transform.refusals.steps.captured
    - "transform.refusals.steps.captured@inputs"
    - transform.refusals.steps.functional
    - transform.strict.detached-result
    - "transform.strict.detached-result@inputs"
    - transform.vmap-refusals.tensor-by-keyword
    - "transform.vmap-refusals.tensor-by-keyword@inputs"
    - "untracked.array.of-constant@inputs"
    - untracked.out.counts-as-change
    - "untracked.out.counts-as-change@inputs"
    - untracked.out.refused.first
    - "untracked.out.refused.first@inputs"
    - untracked.out.refused.output
    - "untracked.out.refused.output@inputs"
    - untracked.out.refused.second
    - "untracked.out.refused.second@inputs"
    - untracked.version.only-its-own
    - "untracked.version.only-its-own@inputs"
    - user.guard-error.swallowed.no
    - user.guard.wraps-no-grad
