- difference: "expected grad=True, got grad=False"
  clause: object.saves-on-entry
  reason: "A guard saves the mode when it is made, and not when it is entered."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.guard-object-used-later: [caller.grad, end.grad]
    object.saves-on-entry.made-under-other-mode.enable-grad.made-off: [after.grad, end.grad]
    object.saves-on-entry.made-under-other-mode.no-grad.made-off: [after.grad, end.grad]

- difference: "expected grad=False, got grad=True"
  clause: object.saves-on-entry
  reason: "A guard saves the mode when it is made, and not when it is entered."
  link: ""
  versions: "2.14.1"
  cases:
    object.saves-on-entry.made-under-other-mode.enable-grad.made-on: [after.grad, end.grad]
    object.saves-on-entry.made-under-other-mode.no-grad.made-on: [after.grad, end.grad]
    object.saves-on-entry.reused.enable-grad: [after-second.grad]
    object.saves-on-entry.reused.no-grad: [after-second.grad]

- difference: "expected grad=False, got grad=True"
  clause: object.one-slot
  reason: "A guard saves the mode when it is made, and not when it is entered."
  link: ""
  versions: "2.14.1"
  cases:
    object.one-slot.entered-twice.no-grad: [after.grad, between.grad, end.grad]

- difference: "expected grad=True, got grad=False"
  clause: object.one-slot
  reason: "A guard saves the mode when it is made, and not when it is entered."
  link: ""
  versions: "2.14.1"
  cases:
    object.one-slot.entered-twice.enable-grad: [after.grad, between.grad, end.grad]

- difference: "expected grad=True, got grad=False"
  clause: object.unmatched-exit
  reason: "A guard saves the mode when it is made, and not when it is entered."
  link: ""
  versions: "2.14.1"
  cases:
    object.unmatched-exit.second.no-grad: [end.grad, left-again.grad]

- difference: "expected grad=True, got grad=False"
  clause: mode.set
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.break-after-mode-set: [resumed.grad]

- difference: "expected grad=True, got grad=False"
  clause: optimizer.step-mode
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  cases:
    optimizer.step-mode.in-inference-mode: [step.grad]

- difference: "expected probe 'caught', got the end, with error=RuntimeError"
  clause: guard.propagates
  reason: "An error that the graph raises at run time skips the handlers around the operation."
  link: "https://github.com/pytorch/pytorch/issues/175608"
  versions: "2.14.1"
  cases:
    compiled.kernel-error-caught-inside: [caught]

- difference: "expected probe 'inside', got the end, with error=RuntimeError"
  clause: guard.no-grad
  reason: "An error that the graph raises at run time skips the handlers around the operation."
  link: "https://github.com/pytorch/pytorch/issues/175608"
  versions: "2.14.1"
  cases:
    guard.restore-on-error.from-kernel: [inside]

- difference: "expected probe 'refused', got the end, with error=TypeError"
  clause: mode.wants-bool
  reason: "An error that the graph raises at run time skips the handlers around the operation."
  link: "https://github.com/pytorch/pytorch/issues/175608"
  versions: "2.14.1"
  cases:
    mode.wants-bool.refused.none: [refused]
    mode.wants-bool.refused.text: [refused]
    mode.wants-bool.refused.zero: [refused]

- difference: "expected probe 'left-again', got the end, with error=AttributeError"
  clause: object.unmatched-exit
  reason: "Python side effects are replayed after the graph, so they are lost when it raises."
  link: ""
  versions: "2.14.1"
  cases:
    object.unmatched-exit.second.inference: [left-again]

- difference: "expected probe 'set', got the end, with error=non_leaf_flag"
  clause: tensor.requires-grad
  reason: "Python side effects are replayed after the graph, so they are lost when it raises."
  link: ""
  versions: "2.14.1"
  cases:
    tensor.requires-grad.not-a-leaf: [set]

- difference: "expected grad=False, got grad=True"
  clause: generator.resume
  reason: "A guard that decorates a generator inside compiled code covers only the call that makes the generator."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.generator-defined-inside: [body.grad]

- difference: "expected probe 'returned', got probe 'body'"
  clause: mode.control-flow
  reason: "A generator that leaves compiled code is run to its end first, and replaced by an iterator over its items."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.generator-returned: [returned]

- difference: "expected probe 'suspended', got the end, with error=AttributeError: 'tuple_iterator' object has no attribute 'close'"
  clause: generator.open-guard
  reason: "A generator that leaves compiled code is run to its end first, and replaced by an iterator over its items."
  link: ""
  versions: "2.14.1"
  cases:
    generator.open-guard.inference-leaks: [suspended]

- difference: "expected probe 'clean-up', got probe 'after'"
  clause: generator.close
  reason: "Deleting a generator does not close it until the compiled frame ends."
  link: ""
  versions: "2.14.1"
  cases:
    generator.close.clean-up.enable-grad.drop: [clean-up]
    generator.close.clean-up.no-grad.drop: [clean-up]

- difference: "expected grad=True, got grad=False"
  clause: generator.undecorated
  reason: "Deleting a generator does not close it until the compiled frame ends."
  link: ""
  versions: "2.14.1"
  cases:
    generator.undecorated.open-guard.dropped: [after.grad]

- difference: "expected wrapped=True, got wrapped=False"
  clause: metadata.kept
  reason: "A function that a guard decorates inside compiled code has no __wrapped__."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.wrapped-defined-inside: [function.wrapped]

- difference: "expected grad=False, got grad=True"
  clause: function.forward
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.forward-on-constant: [forward.grad]
    function.forward.constant-input.combined: [forward.grad]
    function.forward.constant-input.separate: [forward.grad]
    function.setup-context.always-runs.from-on.constant: [forward.grad, setup]

- difference: "expected probe 'output', got probe 'result'"
  clause: function.setup-context
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.setup-arguments.no-tensors.none: [output]
    function.setup-arguments.no-tensors.number: [output]

- difference: "expected grad=False, got grad=True"
  clause: function.restore
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.restore.error-in-forward.combined.from-off: [caught.grad, end.grad]
    function.restore.error-in-forward.combined.stop-iteration: [caught.grad, end.grad]
    function.restore.error-in-forward.separate.from-off: [caught.grad, end.grad]
    function.restore.error-in-forward.separate.stop-iteration: [caught.grad, end.grad]
    function.restore.mode-set-in-forward.combined: [after.grad]
    function.restore.mode-set-in-forward.separate: [after.grad]

- difference: "expected probe 'caught', got the end"
  clause: function.setup-context
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.restore.error-in-setup-context.from-off: [caught]
    function.restore.error-in-setup-context.stop-iteration: [caught]

- difference: "expected probe 'setup', got probe 'after'"
  clause: function.setup-context
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.setup-context.always-runs.from-off.constant: [setup]
    function.setup-context.always-runs.from-off.leaf: [setup]

- difference: "expected probe 'setup', got the end"
  clause: function.setup-context
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.setup-context.in-inference-mode: [setup]

- difference: "expected grad=True, got grad=False"
  clause: function.restore
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.shared-guard.inference-escapes: [after.grad]

- difference: "expected length=2, got length=1"
  clause: function.setup-defaults
  reason: "setup_context does not get the defaults of forward."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.setup-context-default: [inputs.length]
    regression.pytorch-108529: [inputs.length]

- difference: "expected length=3, got length=2"
  clause: function.setup-defaults
  reason: "setup_context does not get the defaults of forward."
  link: ""
  versions: "2.14.1"
  cases:
    function.setup-defaults.filled-in.last: [inputs.length]

- difference: "expected error=modified_in_place, got error=none"
  clause: backward.version
  reason: "What a custom function saves is cut off from its history, so a second derivative is wrong, and nothing is freed or checked."
  link: "https://github.com/pytorch/pytorch/issues/185976"
  versions: "2.14.1"
  cases:
    function.saved.changed-in-place.combined: [end.error]
    function.saved.changed-in-place.separate: [end.error]

- difference: "expected requires_grad=False, got requires_grad=True"
  clause: function.non-differentiable
  reason: "An output marked non-differentiable in forward still requires grad."
  link: ""
  versions: "2.14.1"
  cases:
    function.non-differentiable.marked.combined: [marked.grad_fn, marked.requires_grad]
    function.non-differentiable.several: [one.requires_grad, other.requires_grad]

- difference: "expected probe 'result', got probe 'computed'"
  clause: decorator.cache
  reason: "Dynamo ignores lru_cache, and traces the function at every call."
  link: "https://github.com/pytorch/pytorch/issues/152994"
  versions: "2.14.1"
  cases:
    decorator.cache.mode-is-not-a-key.first-off: [result]
    decorator.cache.mode-is-not-a-key.first-on: [result]

- difference: "expected probe 'after', got probe 'computed'"
  clause: decorator.cache
  reason: "Dynamo ignores lru_cache, and traces the function at every call."
  link: "https://github.com/pytorch/pytorch/issues/152994"
  versions: "2.14.1"
  cases:
    decorator.cache.with-guard.guard-above: [after]
    decorator.cache.with-guard.guard-below: [after]

- difference: "expected annotations='key: int, return: int', got annotations=''"
  clause: metadata.wraps
  reason: "A function under lru_cache has no annotations."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.pytorch-176934.attribute.cache.annotations: [function.annotations]

- difference: "expected annotations='x: float, factor: int, return: float', got annotations=''"
  clause: metadata.kept
  reason: "A function under lru_cache has no annotations."
  link: ""
  versions: "2.14.1"
  cases:
    metadata.wraps.stack.cache-over-guard: [identity.annotations]

- difference: "expected grad=True, got grad=False"
  clause: backward.node-mode
  reason: "A mode that one hook sets does not reach the next hook of the same tensor."
  link: ""
  versions: "2.14.1"
  cases:
    backward.node-mode.set-in-hook.enables: [same-node.grad]

- difference: "expected grad=False, got grad=True"
  clause: backward.node-mode
  reason: "A mode that one hook sets does not reach the next hook of the same tensor."
  link: ""
  versions: "2.14.1"
  cases:
    backward.node-mode.set-in-hook.disables: [same-node.grad]

- difference: "expected probe 'inner', got the end, with error=AssertionError: multiple exits?"
  clause: inference.reentry
  reason: "Entering one inference_mode object twice fails an assertion in Dynamo."
  link: ""
  versions: "2.14.1"
  cases:
    inference.reentry.nested-blocks: [inner]

- difference: "expected probe 'slope', got the end, with error=differentiate_twice"
  clause: backward.gradient
  reason: "AOTAutograd makes one node of the whole graph: its results share saved tensors, and have no edges or order among them."
  link: "https://github.com/pytorch/pytorch/issues/132929"
  versions: "2.14.1"
  cases:
    backward.gradient.accumulates: [slope]

- difference: "expected probe 'slope', got the end, with error=unused_input"
  clause: backward.gradient
  reason: "AOTAutograd makes one node of the whole graph: its results share saved tensors, and have no edges or order among them."
  link: "https://github.com/pytorch/pytorch/issues/132929"
  versions: "2.14.1"
  cases:
    backward.gradient.of-intermediate: [slope]

- difference: "expected probe 'younger', got probe 'older'"
  clause: backward.youngest-first
  reason: "AOTAutograd makes one node of the whole graph: its results share saved tensors, and have no edges or order among them."
  link: "https://github.com/pytorch/pytorch/issues/132929"
  versions: "2.14.1"
  cases:
    backward.youngest-first.two-branches.older-on-the-left: [younger]
    backward.youngest-first.two-branches.older-on-the-right: [younger]

- difference: "expected is_inference=True, got is_inference=False"
  clause: inference-tensor.made
  reason: "AOTAutograd drops inference mode inside the graph, so what is made there is a normal tensor."
  link: ""
  versions: "2.14.1"
  cases:
    function.inference-output.grad-on.combined: [output.is_inference]
    function.inference-output.grad-on.separate: [output.is_inference]
    inference-tensor.frozen.inside: [changed.is_inference]
    inference-tensor.made.by-decorated-function: [result.is_inference]
    inference-tensor.made.by-mode.factory: [inside.is_inference]
    inference-tensor.made.by-mode.operation: [inside.is_inference]
    inference-tensor.made.clone-is-normal: [original.is_inference]

- difference: "expected error=inference_saved, got error=none"
  clause: inference-tensor.saved
  reason: "AOTAutograd drops inference mode inside the graph, so what is made there is a normal tensor."
  link: ""
  versions: "2.14.1"
  cases:
    inference-tensor.saved.product.left: [end.error]
    inference-tensor.saved.product.right: [end.error]

- difference: "expected requires_grad=False, got requires_grad=True"
  clause: inference-tensor.requires-grad
  reason: "AOTAutograd drops inference mode inside the graph, so what is made there is a normal tensor."
  link: ""
  versions: "2.14.1"
  cases:
    inference-tensor.requires-grad.needs-normal-operand: [twice.requires_grad]

- difference: "expected grad_fn=False, got grad_fn=True"
  clause: tensor.unrecorded-view
  reason: "AOTAutograd makes a view of an input again after the graph, with grad on."
  link: ""
  versions: "2.14.1"
  cases:
    regression.pytorch-11390: [view.grad_fn]
    tensor.unrecorded-view.no-gradient.no-grad: [view.grad_fn]
