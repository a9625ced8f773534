# What Dynamo and AOTAutograd get wrong. The causes with wide rules come last.
format: 2
extends: torch-compile.deviations.yaml
written_for: "2.14.1"
causes:
  - id: checkpoint-decorator-is-internal-error
    cases:
      checkpoint.decorator.each-call.plain: ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.plain@again": ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.plain@break": ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.plain@inputs": ["run=end grad=True error=IndexError: list index out of range"]
      checkpoint.decorator.each-call.reentrant: ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.reentrant@again": ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.reentrant@break": ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.reentrant@inputs": ["run=end grad=True error=IndexError: list index out of range"]

  - id: del-does-not-close-generator
    cases:
      generator.close.clean-up.enable-grad.drop: ["clean-up=after grad=False; 2 more, 2277b7f6"]
      generator.close.clean-up.no-grad.drop: ["clean-up=after grad=True; 2 more, 97792c8a"]
      generator.undecorated.open-guard.dropped: [after.grad=False]

  - id: async-body-runs-at-call

  - id: operation-error-skips-handlers
    cases:
      compiled.kernel-error-caught-inside: [caught=end grad=True error=RuntimeError]
      "guard.restore-on-error.from-kernel@again": [inside=end grad=True error=RuntimeError]
      mode.wants-bool.refused.none: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.text: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.zero: [refused=end grad=True error=TypeError]

  - id: side-effects-lost-on-error
    cases:
      guard.restore-on-error.from-kernel: [inside=end grad=True error=RuntimeError]
      object.unmatched-exit.second.inference: [left-again=end grad=False error=AttributeError]
      "object.unmatched-exit.second.inference@again": [left-again=end grad=False error=AttributeError]
      "object.unmatched-exit.second.inference@break": [left-again=end grad=False error=AttributeError]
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
      "function.saved.changed-in-place.combined@break": [end.error=none]
      "function.saved.changed-in-place.combined@inputs": [end.error=none]
      function.saved.changed-in-place.separate: [end.error=none]
      "function.saved.changed-in-place.separate@break": [end.error=none]
      "function.saved.changed-in-place.separate@inputs": [end.error=none]
    programs:
      - difference: "expected error=modified_in_place, got error=none"
        case:
          id: saved-tensors-lose-history
          program:
            - function: Square
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - save: ctx
                      args: [t]
                    - mul: [t, t]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - saved: ctx
                      as: kept
                    - mul: [g, kept]
                      as: back
                    - return: back
            - tensor: 3
              requires_grad: true
              as: x
            - clone: x
              as: base
            - apply: Square
              args: [base]
              as: result
            - add_in_place: base
              value: 1
            - backward: result

  - id: non-differentiable-mark-lost
    cases:
      function.non-differentiable.marked.combined: [marked.grad_fn=True, marked.requires_grad=True]
      "function.non-differentiable.marked.combined@again": [marked.grad_fn=True, marked.requires_grad=True]
      "function.non-differentiable.marked.combined@inputs": [marked.grad_fn=True, marked.requires_grad=True]
      function.non-differentiable.only-output: ["leaf=skipped grad=False; 2 more, 264aff5b", marked.requires_grad=True]
      "function.non-differentiable.only-output@again": ["leaf=skipped grad=False; 6 more, dca5d325", marked.requires_grad=True]
      "function.non-differentiable.only-output@inputs": ["leaf=skipped grad=False; 2 more, 264aff5b", marked.requires_grad=True]
      function.non-differentiable.several: [one.requires_grad=True, other.requires_grad=True]
      "function.non-differentiable.several@again": [one.requires_grad=True, other.requires_grad=True]
      "function.non-differentiable.several@inputs": [one.requires_grad=True, other.requires_grad=True]

  - id: traced-backward-leaks-forward-flag

  - id: hook-mode-does-not-carry
    cases:
      backward.node-mode.set-in-hook.disables: [same-node.grad=True]
      "backward.node-mode.set-in-hook.disables@break": [same-node.grad=True]
      backward.node-mode.set-in-hook.enables: [same-node.grad=False]
      "backward.node-mode.set-in-hook.enables@break": [same-node.grad=False]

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
      "inference.reentry.nested-blocks@again": ["inner=end grad=True error=AssertionError: multiple exits?"]
      "inference.reentry.nested-blocks@break": ["inner=end grad=True error=AssertionError: multiple exits?"]

  - id: compiling-twice-fails

  - id: generic-function-with-default

  - id: breaks-in-nested-blocks

  - id: second-del-is-internal-error

  - id: unset-cell-is-internal-error

  - id: context-has-no-proxy

  - id: open-inference-mode-half-undone

  - id: resume-in-wrong-module

  - id: graph-is-one-node
    title: "The whole graph is one autograd node, so its results share saved tensors, and have no edges or order among them"
    status: bug
    link: "https://github.com/pytorch/pytorch/issues/132929"
    when:
      - has: ["backward | grad"]
        error: differentiate_twice
      - has: [grad]
        error: unused_input
      - has: [backward.youngest-first, "hook | apply"]
        shows: [events]
      - has: [hook, "backward | grad"]
        shows: [events]
      - has: [hook, "backward | grad"]
        error: "TypeError: unsupported operand"
      - has: [create_graph]
        shows: [requires_grad=True, grad_fn=True]
      - has: [backward.hook]
        shows: [value]
      - has: [functional.strict]
        shows: [error=none]
    cases:
      backward.gradient.accumulates: [slope=end grad=True error=differentiate_twice]
      "backward.gradient.accumulates@again": [slope=end grad=True error=differentiate_twice]
      "backward.gradient.accumulates@inputs": [slope=end grad=True error=differentiate_twice]
      backward.gradient.of-intermediate: [slope=end grad=True error=unused_input]
      "backward.gradient.of-intermediate@again": [slope=end grad=True error=unused_input]
      "backward.gradient.of-intermediate@inputs": [slope=end grad=True error=unused_input]
      backward.gradient.stops-at-view: [slope=end grad=True error=unused_input]
      "backward.hook.zero-gradient@again": ["leaf=end grad=True error=TypeError: unsupported operand type(s) for *: 'NoneType' and 'int'"]
      "backward.hook.zero-gradient@inputs": ["leaf=end grad=True error=TypeError: unsupported operand type(s) for *: 'NoneType' and 'int'"]
      backward.saves-nothing.sum: [twice=end grad=True error=differentiate_twice]
      "backward.saves-nothing.sum@again": [twice=end grad=True error=differentiate_twice]
      "backward.saves-nothing.sum@inputs": [twice=end grad=True error=differentiate_twice]
      backward.youngest-first.two-branches.older-on-the-left: ["younger=older grad=False; 2 more, 98a9dad3"]
      "backward.youngest-first.two-branches.older-on-the-left@again": ["younger=older grad=False; 6 more, 97afa29c"]
      "backward.youngest-first.two-branches.older-on-the-left@inputs": ["younger=older grad=False; 2 more, 98a9dad3"]
      backward.youngest-first.two-branches.older-on-the-right: ["younger=older grad=False; 2 more, 98a9dad3"]
      "backward.youngest-first.two-branches.older-on-the-right@again": ["younger=older grad=False; 6 more, 97afa29c"]
      "backward.youngest-first.two-branches.older-on-the-right@inputs": ["younger=older grad=False; 2 more, 98a9dad3"]
      checkpoint.recomputation.first-graph: [hook.value=None]
      "checkpoint.recomputation.first-graph@again": [hook.value=None]
      "checkpoint.recomputation.first-graph@inputs": [hook.value=None]
      functional.strict.linear.jacobian: [end.error=none]
      functional.strict.linear.vjp: [end.error=none]
    programs:
      - difference: "expected error=none, got error=unused_input"
        case:
          id: graph-is-one-node
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: "y"
            - mul: ["y", "y"]
              as: z
            - grad: z
              wrt: "y"

  - id: graph-drops-inference-mode
    title: "Inference mode is dropped inside the graph, so what is made there is a normal tensor"
    status: bug
    link: ""
    when:
      - has: [inference.enter]
        shows: [is_inference=False]
      - has: ["inference-tensor.saved | inference-tensor.frozen | inference-tensor.requires-grad"]
        shows: [error=none, requires_grad=True, grad_fn=True]
    cases:
      function.inference-output.grad-on.combined: [output.is_inference=False]
      "function.inference-output.grad-on.combined@again": [output.is_inference=False]
      "function.inference-output.grad-on.combined@break": [output.is_inference=False]
      "function.inference-output.grad-on.combined@inputs": [output.is_inference=False]
      function.inference-output.grad-on.separate: [output.is_inference=False]
      "function.inference-output.grad-on.separate@again": [output.is_inference=False]
      "function.inference-output.grad-on.separate@break": [output.is_inference=False]
      "function.inference-output.grad-on.separate@inputs": [output.is_inference=False]
      function.inference-output.made-in-forward: [output.is_inference=False]
      "function.inference-output.made-in-forward@again": [output.is_inference=False]
      "function.inference-output.made-in-forward@break": [output.is_inference=False]
      "function.inference-output.made-in-forward@inputs": [output.is_inference=False]
      inference-tensor.frozen.inside: [changed.is_inference=False]
      "inference-tensor.frozen.inside@again": [changed.is_inference=False]
      "inference-tensor.frozen.inside@break": [changed.is_inference=False]
      "inference-tensor.frozen.inside@inputs": [changed.is_inference=False]
      "inference-tensor.frozen.outside.flag@break": [end.error=none]
      "inference-tensor.frozen.outside.flag@inputs": [end.error=none]
      "inference-tensor.frozen.outside.in-place-grad-off@break": [end.error=none]
      "inference-tensor.frozen.outside.in-place@break": [end.error=none]
      inference-tensor.made.by-decorated-function: [result.is_inference=False]
      "inference-tensor.made.by-decorated-function@again": [result.is_inference=False]
      "inference-tensor.made.by-decorated-function@inputs": [result.is_inference=False]
      inference-tensor.made.by-mode.factory: [inside.is_inference=False]
      "inference-tensor.made.by-mode.factory@again": ["inside.is_inference#2=False", inside.is_inference=False]
      "inference-tensor.made.by-mode.factory@break": [inside.is_inference=False]
      "inference-tensor.made.by-mode.factory@inputs": [inside.is_inference=False]
      inference-tensor.made.by-mode.operation: [inside.is_inference=False]
      "inference-tensor.made.by-mode.operation@again": ["inside.is_inference#2=False", inside.is_inference=False]
      "inference-tensor.made.by-mode.operation@break": [inside.is_inference=False]
      "inference-tensor.made.by-mode.operation@inputs": [inside.is_inference=False]
      inference-tensor.made.clone-is-normal: [original.is_inference=False]
      "inference-tensor.made.clone-is-normal@again": ["original.is_inference#2=False", "original.is_inference#3=False", original.is_inference=False]
      "inference-tensor.made.clone-is-normal@break": [original.is_inference=False]
      "inference-tensor.made.clone-is-normal@inputs": [original.is_inference=False]
      inference-tensor.not-recorded.own-leaf.constant: [changed.is_inference=False, product.is_inference=False, view.is_inference=False]
      "inference-tensor.not-recorded.own-leaf.constant@again": ["changed.is_inference#2=False", changed.is_inference=False, "product.is_inference#2=False", product.is_inference=False, "view.is_inference#2=False", view.is_inference=False]
      "inference-tensor.not-recorded.own-leaf.constant@break": [changed.is_inference=False, product.is_inference=False, view.is_inference=False]
      "inference-tensor.not-recorded.own-leaf.constant@inputs": [changed.is_inference=False, product.is_inference=False, view.is_inference=False]
      "inference-tensor.refused-write.happens@break": [refused=end grad=True error=none]
      inference-tensor.requires-grad.needs-normal-operand: [twice.requires_grad=True]
      "inference-tensor.requires-grad.needs-normal-operand@again": [twice.requires_grad=True]
      "inference-tensor.requires-grad.needs-normal-operand@break": [twice.requires_grad=True]
      "inference-tensor.requires-grad.needs-normal-operand@inputs": [twice.requires_grad=True]
      inference-tensor.saved.in-place-factor.recorded: [end.error=none]
      "inference-tensor.saved.in-place-factor.recorded@break": [end.error=none]
      inference-tensor.saved.product.left: [end.error=none]
      "inference-tensor.saved.product.left@break": [end.error=none]
      inference-tensor.saved.product.right: [end.error=none]
      "inference-tensor.saved.product.right@break": [end.error=none]
    programs:
      - difference: "expected is_inference=True, got is_inference=False"
        case:
          id: inference-tensor.made-dcfdbdcd
          about: "Reduced by gradspec: expected is_inference=True, got is_inference=False."
          clauses: [inference-tensor.made]
          program:
            - with: inference_mode()
              body:
                - tensor: 1
                  as: x
                - probe: p1
                  value: x
          expect:
            - p1: {grad: false, is_inference: true}
            - end: {grad: true, error: none}

  - id: view-remade-with-grad
    title: "A view is made again after the graph, with grad on and without its restrictions"
    status: bug
    link: ""
    when:
      - has: [tensor.unrecorded-view]
        shows: [grad_fn=True]
      - has: [tensor.unrecorded-view, tensor.view-in-place]
        shows: [error=none]
      - has: ["tensor.parts | tensor.stale-view"]
        shows: [error=none]
    cases:
      "function.output.view-refuses-change.no-grad@break": [end.error=none]
      function.view-output.not-recorded: [output.grad_fn=True]
      "function.view-output.not-recorded@again": [output.grad_fn=True]
      "function.view-output.not-recorded@break": [output.grad_fn=True]
      "function.view-output.not-recorded@inputs": [output.grad_fn=True]
      module.backward-hooks.input-goes-stale: [end.error=none]
      regression.pytorch-11390: [view.grad_fn=True]
      "regression.pytorch-11390@again": [view.grad_fn=True]
      "regression.pytorch-11390@break": [view.grad_fn=True]
      "regression.pytorch-11390@inputs": [view.grad_fn=True]
      "tensor.parts.only-recorded-changes.grad-off.base-requires-grad@break": [end.error=none]
      "tensor.parts.only-recorded-changes.grad-on.base-requires-grad@break": [end.error=none]
      tensor.unrecorded-view.no-gradient.no-grad: [view.grad_fn=True]
      "tensor.unrecorded-view.no-gradient.no-grad@again": [view.grad_fn=True]
      "tensor.unrecorded-view.no-gradient.no-grad@break": [base.gradient=6, view.grad_fn=True]
      "tensor.unrecorded-view.no-gradient.no-grad@inputs": [view.grad_fn=True]
      "tensor.view-in-place.made-with-grad-off.no-grad@break": [end.error=none]
    programs:
      - difference: "expected grad_fn=False, got grad_fn=True"
        case:
          id: view-remade-with-grad
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - with: no_grad()
              body:
                - view: x
                  as: "y"
            - probe: "y"
              value: "y"
              read: [value, requires_grad, grad_fn]
      - difference: "expected error=in_place_on_view, got error=none"
        case:
          id: tensor.view-in-place-6a67eef3
          about: "Reduced by gradspec: expected error=in_place_on_view, got error=none."
          clauses: [tensor.view-in-place]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: base
            - part: base
              way: unbind
              as: part
            - graph_break:
            - add_in_place: part
              value: 1
          expect:
            - end: {grad: true, error: in_place_on_view}

  - id: view-in-inference-mode-fails
    title: A view or a detach that involves inference mode is an internal error
    status: bug
    reason: "The failed trace also leaves its dispatch keys on, so that later operations in the thread can fail an assertion."
    link: ""
    when:
      - has: [inference.enter]
        error: Cannot set version_counter
    cases:
      compiled.pytorch-169477: ["result=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.alias.chain-of-normal.constant: ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.chain-of-normal.constant@again": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.chain-of-normal.constant@break": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.chain-of-normal.constant@inputs": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.alias.chain-of-normal.leaf: ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.chain-of-normal.leaf@again": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.chain-of-normal.leaf@break": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.chain-of-normal.leaf@inputs": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.alias.follows-source.detach: ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.follows-source.detach@again": ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.follows-source.detach@break": ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.follows-source.detach@inputs": ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.alias.follows-source.view: ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.follows-source.view@again": ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.follows-source.view@break": ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.alias.follows-source.view@inputs": ["of-inference=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.not-recorded.own-leaf.leaf: ["product=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.not-recorded.own-leaf.leaf@again": ["product=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.not-recorded.own-leaf.leaf@break": ["product=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "inference-tensor.not-recorded.own-leaf.leaf@inputs": ["product=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.stale-view.made-in-inference@break": ["end.error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      tensor.unrecorded-view.changed-in-inference: ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.unrecorded-view.changed-in-inference@again": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.unrecorded-view.changed-in-inference@inputs": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      tensor.unrecorded-view.no-gradient.inference: ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.unrecorded-view.no-gradient.inference@again": ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.unrecorded-view.no-gradient.inference@break": ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.unrecorded-view.no-gradient.inference@inputs": ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.view-in-place.made-with-grad-off.inference@break": ["end.error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      tensor.view-in-place.of-constant.inference: ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.view-in-place.of-constant.inference@again": ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.view-in-place.of-constant.inference@break": ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.view-in-place.of-constant.inference@inputs": ["view=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
    programs:
      - difference: "expected probe 'y', got the end, with error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"
        case:
          id: view-in-inference-mode-fails
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - with: inference_mode()
              body:
                - view: x
                  as: "y"
            - probe: "y"
              value: "y"
              read: [inference, value, requires_grad, grad_fn, is_inference]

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

  - id: inference-mode-traced-as-no-grad
    cases:
      "decorator.call.stacked.under-inference@break": [body.grad=False]
      functional.in-inference.zero: [inside.grad=False]
      "inference.restore.discards-changes.enabled@break": [changed.grad=False]
      optimizer.step-mode.in-inference-mode: [step.grad=False]

  - id: unrecorded-apply-is-plain-call
    cases:
      "autocast.custom-fwd.phases.cast-inputs@again": ["forward.grad#3=True"]
      "autocast.custom-fwd.phases.plain@again": ["forward.grad#3=True"]
      compiled.forward-on-constant: [forward.grad=True]
      function.forward.constant-input.combined: [forward.grad=True]
      "function.forward.constant-input.combined@again": [forward.grad=True]
      "function.forward.constant-input.combined@inputs": [forward.grad=True]
      function.forward.constant-input.separate: [forward.grad=True]
      "function.forward.constant-input.separate@again": [forward.grad=True]
      "function.forward.constant-input.separate@inputs": [forward.grad=True]
      "function.forward.grad-off.combined.from-on@again": ["forward.grad#3=True"]
      "function.forward.grad-off.separate.from-on@again": ["forward.grad#3=True"]
      "function.forward.nested-apply.combined@again": ["forward.grad#3=True", "plain.grad#3=True", "recorded.grad#3=True"]
      "function.forward.nested-apply.separate@again": ["forward.grad#3=True", "plain.grad#3=True", "recorded.grad#3=True"]
      "function.forward.records-on-request.combined@again": ["input.grad#3=True", "plain.grad#3=True", "recorded.grad#3=True"]
      "function.forward.records-on-request.separate@again": ["input.grad#3=True", "plain.grad#3=True", "recorded.grad#3=True"]
      function.materialize.under-transform.forward: [missing=end grad=True error=none]
      "function.materialize.under-transform.forward@again": ["missing=other-mode grad=False; end grad=True error=none"]
      "function.materialize.under-transform.forward@inputs": [missing=end grad=True error=none]
      function.materialize.unused-output-under-transform: ["missing=result grad=True value=2; end grad=True error=none"]
      "function.materialize.unused-output-under-transform@again": ["missing=result grad=True value=2; 2 more, cfab42e5"]
      "function.needs-input-grad.in-forward.from-on@again": ["constant.grad#3=True", "leaf.grad#3=True"]
      function.output.view-refuses-change.constant: [end.error=none]
      "function.output.view-refuses-change.constant@inputs": [end.error=none]
      "function.output.view-refuses-change.recorded@break": [end.error=none]
      function.restore.error-in-forward.combined.from-off: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-off@again": ["caught.grad#3=True", caught.grad=True, constants.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-off@break": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-off@inputs": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-on@again": ["caught.grad#3=False", constants.grad=False, end.grad=False]
      "function.restore.error-in-forward.combined.interrupt@again": ["caught.grad#3=False", constants.grad=False, end.grad=False]
      function.restore.error-in-forward.combined.stop-iteration: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.stop-iteration@again": ["caught.grad#3=True", caught.grad=True, constants.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.stop-iteration@break": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.stop-iteration@inputs": [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.separate.from-off: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-off@again": ["caught.grad#3=True", caught.grad=True, constants.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-off@break": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-off@inputs": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-on@again": ["caught.grad#3=False", constants.grad=False, end.grad=False]
      "function.restore.error-in-forward.separate.interrupt@again": ["caught.grad#3=False", constants.grad=False, end.grad=False]
      function.restore.error-in-forward.separate.stop-iteration: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.stop-iteration@again": ["caught.grad#3=True", caught.grad=True, constants.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.stop-iteration@break": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.stop-iteration@inputs": [caught.grad=True, end.grad=True]
      function.restore.error-in-setup-context.from-off: [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.from-off@again": ["caught#2=other-mode grad=True; 2 more, 60631f59", caught.grad=True]
      "function.restore.error-in-setup-context.from-off@break": [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.from-off@inputs": [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.from-on@again": ["caught#2=other-mode grad=False; 2 more, d62e3f68"]
      "function.restore.error-in-setup-context.interrupt@again": ["caught#2=other-mode grad=False; 2 more, d62e3f68"]
      function.restore.error-in-setup-context.stop-iteration: [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.stop-iteration@again": ["caught#2=other-mode grad=True; 2 more, 60631f59", caught.grad=True]
      "function.restore.error-in-setup-context.stop-iteration@break": [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.stop-iteration@inputs": [caught=end grad=False error=none]
      function.restore.mode-set-in-forward.combined: [after.grad=True]
      "function.restore.mode-set-in-forward.combined@again": ["after.grad#2=True", "after.grad#3=True", after.grad=True]
      "function.restore.mode-set-in-forward.combined@inputs": [after.grad=True]
      function.restore.mode-set-in-forward.separate: [after.grad=True]
      "function.restore.mode-set-in-forward.separate@again": ["after.grad#2=True", "after.grad#3=True", after.grad=True]
      "function.restore.mode-set-in-forward.separate@inputs": [after.grad=True]
      function.saved-alias.for-forward: [end.error=none]
      "function.saved-alias.for-forward@inputs": [end.error=none]
      function.setup-arguments.no-tensors.none: ["output=result grad=True value=None; end grad=True error=none"]
      function.setup-arguments.no-tensors.number: ["output=result grad=True value=7; end grad=True error=none"]
      "function.setup-arguments.not-tensors@again": ["inputs#2=other-mode grad=False; 2 more, d62e3f68"]
      "function.setup-arguments.one-of-each@again": ["inputs#2=other-mode grad=False; 2 more, d62e3f68"]
      "function.setup-arguments.tuple-output.one@again": ["output#2=other-mode grad=False value=<tuple> requires_grad=None; 2 more, af0df489"]
      function.setup-context.always-runs.from-off.constant: ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.constant@again": ["setup=after grad=False; 3 more, 5441c473"]
      "function.setup-context.always-runs.from-off.constant@break": ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.constant@inputs": ["setup=after grad=False; end grad=False error=none"]
      function.setup-context.always-runs.from-off.leaf: ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.leaf@again": ["setup=after grad=False; 6 more, c6d9303b"]
      "function.setup-context.always-runs.from-off.leaf@break": ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.leaf@inputs": ["setup=after grad=False; end grad=False error=none"]
      function.setup-context.always-runs.from-on.constant: [forward.grad=True, "setup=after grad=True; end grad=True error=none"]
      "function.setup-context.always-runs.from-on.constant@again": [forward.grad=True, "setup=after grad=True; 3 more, 2b34ba91"]
      "function.setup-context.always-runs.from-on.constant@inputs": [forward.grad=True, "setup=after grad=True; end grad=True error=none"]
      "function.setup-context.always-runs.from-on.leaf@again": ["setup#2=other-mode grad=False; 3 more, ff9112d8"]
      function.setup-context.in-inference-mode: [setup=end grad=True error=none]
      "function.setup-context.in-inference-mode@again": ["setup=other-mode grad=False; 2 more, d62e3f68"]
      "function.setup-context.in-inference-mode@break": [setup=end grad=True error=none]
      "function.setup-context.in-inference-mode@inputs": [setup=end grad=True error=none]
      function.shared-guard.inference-escapes: [after.grad=False]
      "function.shared-guard.inference-escapes@again": [after.grad=False]
      "function.shared-guard.inference-escapes@break": [after.grad=False]
      "function.shared-guard.inference-escapes@inputs": [after.grad=False]
      "function.shared-guard.mode-reaches-setup-context@again": ["setup#2=other-mode grad=True; 2 more, d9ba5a48"]
      function.wrong-call.arguments.separate.too-few: ["end=forward grad=True; end grad=True error=none"]
      "function.wrong-call.arguments.separate.too-few@inputs": ["end=forward grad=True; end grad=True error=none"]
      function.wrong-gradients.results.for-a-number: [end.error=none]
      "function.wrong-gradients.results.for-a-number@inputs": [end.error=none]
      function.wrong-gradients.results.too-few: [end.error=none]
      "function.wrong-gradients.results.too-few@inputs": [end.error=none]
      "regression.pytorch-89859@again": ["output#2=other-mode grad=False value=15 requires_grad=False; 2 more, 10a2b34c"]
      transform.function-jvp.input-returned: ["jvp=result grad=True value=1; end grad=True error=none"]
      "transform.function-jvp.input-returned@again": ["jvp=result grad=True value=1; 2 more, a9b46364"]
      "transform.function-jvp.input-returned@inputs": ["jvp=result grad=True value=1; end grad=True error=none"]
      transform.function-jvp.not-tensors: ["number=result grad=True value=3; end grad=True error=none"]
      "transform.function-jvp.not-tensors@again": ["number=result grad=True value=3; 2 more, 5b715fa5"]
      "transform.function-jvp.not-tensors@inputs": ["number=result grad=True value=3; end grad=True error=none"]
      transform.function-vmap.no-pair.four: [end.error=none]
      "transform.function-vmap.no-pair.four@break": [end.error=none]
      "transform.function-vmap.no-pair.four@inputs": [end.error=none]
      transform.function-vmap.no-pair.one: [end.error=none]
      "transform.function-vmap.no-pair.one@break": [end.error=none]
      "transform.function-vmap.no-pair.one@inputs": [end.error=none]
      transform.function-vmap.order.no-grad: ["vmap=forward grad=False; 2 more, 0f412429"]
      "transform.function-vmap.order.no-grad@again": ["vmap=forward grad=False; 6 more, c4b8cb76"]
      "transform.function-vmap.order.no-grad@break": ["vmap=forward grad=False; 2 more, 0f412429"]
      "transform.function-vmap.order.no-grad@inputs": ["vmap=forward grad=False; 2 more, 0f412429"]
      transform.function-vmap.order.recorded: ["vmap=forward grad=True; 2 more, 8a06c92c"]
      "transform.function-vmap.order.recorded@again": ["vmap=forward grad=True; 6 more, f02bcfe6"]
      "transform.function-vmap.order.recorded@break": ["vmap=forward grad=True; 2 more, 8a06c92c"]
      "transform.function-vmap.order.recorded@inputs": ["vmap=forward grad=True; 2 more, 8a06c92c"]
      transform.function.jacobians-need-setup-context.jacfwd: [end.error=none]
      "transform.function.jacobians-need-setup-context.jacfwd@inputs": [end.error=none]
      transform.function.jacobians-need-setup-context.jacrev: [end.error=none]
      "transform.function.jacobians-need-setup-context.jacrev@inputs": [end.error=none]
      transform.function.needs-input-grad: ["captured=result grad=True value=5; end grad=True error=none"]
      "transform.function.needs-input-grad@again": ["captured=result grad=True value=5; 2 more, 974f1ca7"]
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
      "transform.function.order.forward@again": [forward.grad=True, "setup=result grad=True value=2; 3 more, 9a872e24"]
      "transform.function.order.forward@inputs": [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      transform.function.order.reverse: [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      "transform.function.order.reverse@again": [forward.grad=True, "setup=result grad=True value=2; 3 more, 6d4e49af"]
      "transform.function.order.reverse@inputs": [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      transform.function.saved-alias: [end.error=none]
      transform.function.saved-alias-in-forward-mode: [end.error=none]
      "transform.function.saved-alias-in-forward-mode@inputs": [end.error=none]
      "transform.function.saved-alias@inputs": [end.error=none]
      transform.function.under-no-grad: ["setup=applied grad=False; 2 more, 928651d4"]
      "transform.function.under-no-grad@again": ["setup=applied grad=False; 5 more, 6d9e965d"]
      "transform.function.under-no-grad@inputs": ["setup=applied grad=False; 2 more, 928651d4"]
      transform.generated-rule.beside-own-rule: ["end=forward grad=True; end grad=True error=none"]
      "transform.generated-rule.beside-own-rule@inputs": ["end=forward grad=True; end grad=True error=none"]
      transform.generated-rule.differentiated.forward: [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      "transform.generated-rule.differentiated.forward@again": [forward.grad=True, "setup=slope grad=True value=2; 3 more, 15ef8699"]
      "transform.generated-rule.differentiated.forward@inputs": [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      transform.generated-rule.differentiated.reverse: [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      "transform.generated-rule.differentiated.reverse@again": [forward.grad=True, "setup=slope grad=True value=2; 3 more, 60780b73"]
      "transform.generated-rule.differentiated.reverse@inputs": [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      transform.generated-rule.phases: [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 2 more, 6699172a"]
      "transform.generated-rule.phases@again": [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 6 more, ebff21ba"]
      "transform.generated-rule.phases@inputs": [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 2 more, 6699172a"]
      transform.generated-rule.under-no-grad: ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      "transform.generated-rule.under-no-grad@again": ["setup=result grad=False value=6 requires_grad=False; 7 more, 46c23383"]
      "transform.generated-rule.under-no-grad@break": ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      "transform.generated-rule.under-no-grad@inputs": ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      transform.refusals.under-vmap: [refused=end grad=True error=in_transform]
      "transform.refusals.under-vmap@inputs": [refused=end grad=True error=in_transform]
      transform.vmap-refusals.two-dimensions: [size=end grad=True error=none]
      "transform.vmap-refusals.two-dimensions@inputs": [size=end grad=True error=none]
      transform.vmap.nothing-batched: [forward.grad=True]
      "transform.vmap.nothing-batched@again": [forward.grad=True]
      "transform.vmap.nothing-batched@inputs": [forward.grad=True]

  - id: break-enters-guard-again
    cases:
      compiled.break-after-mode-set: [resumed.grad=False]
      "guard.restore.after-redundant-entry.enable-grad@break": [changed.grad=True]
      "guard.restore.after-redundant-entry.no-grad@break": [changed.grad=False]
      "guard.restore.after-redundant-entry.set-false@break": [changed.grad=False]
      "guard.restore.after-redundant-entry.set-true@break": [changed.grad=True]
      "guard.restore.not-a-toggle.enable-grad@break": [undone.grad=True]
      "guard.restore.not-a-toggle.no-grad@break": [undone.grad=False]
      "guard.restore.not-a-toggle.set-false@break": [undone.grad=False]
      "inference.restore.discards-changes.disabled@break": [changed.grad=True]
      "object.one-slot.entered-twice.enable-grad@break": [after.grad=False, end.grad=False]
      "object.saves-on-entry.reused.enable-grad@break": [after-second.grad=True]
      "object.saves-on-entry.reused.no-grad@break": [after-first.grad=False, after-third.grad=False, end.grad=False]

  - id: guard-object-rebuilt-as-call
    cases:
      "decorator.set-grad-enabled.stored-object@break": [decorated.grad=False, end.grad=False]
      "object.inert.made-and-dropped.no-grad@break": [made.grad=False]
      "object.one-slot.entered-twice.no-grad@break": [after.grad=True, end.grad=True]
      "object.out-of-order.enable-grad@break": [first-left.grad=False]
      "object.out-of-order.no-grad@break": [first-left.grad=False]
      "object.unmatched-exit.raises.enable-grad@break": [end.error=none]
      "object.unmatched-exit.second.no-grad@again": [end.grad=False, left-again.grad=False]
      "object.unmatched-exit.second.no-grad@break": [end.grad=False, left-again.grad=False, left.grad=False]
      "object.unmatched-exit.writes.set-false@break": [after.grad=False, end.grad=False]

  - id: decorator-not-left-on-error

  - id: guard-restores-mode-of-construction
    cases:
      compiled.guard-object-used-later: [caller.grad=False, end.grad=False]
      object.one-slot.entered-twice.enable-grad: [after.grad=False, between.grad=False, end.grad=False]
      "object.one-slot.entered-twice.enable-grad@again": [after.grad=False, between.grad=False, end.grad=False]
      object.one-slot.entered-twice.no-grad: [after.grad=True, between.grad=True, end.grad=True]
      "object.one-slot.entered-twice.no-grad@again": [after.grad=True, between.grad=True, end.grad=True]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-off: [after.grad=False, end.grad=False]
      "object.saves-on-entry.made-under-other-mode.enable-grad.made-off@again": [after.grad=False, end.grad=False]
      "object.saves-on-entry.made-under-other-mode.enable-grad.made-off@break": [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-on: [after.grad=True, end.grad=True]
      "object.saves-on-entry.made-under-other-mode.enable-grad.made-on@again": [after.grad=True, end.grad=True]
      "object.saves-on-entry.made-under-other-mode.enable-grad.made-on@break": [after.grad=True, end.grad=True]
      object.saves-on-entry.made-under-other-mode.no-grad.made-off: [after.grad=False, end.grad=False]
      "object.saves-on-entry.made-under-other-mode.no-grad.made-off@again": [after.grad=False, end.grad=False]
      "object.saves-on-entry.made-under-other-mode.no-grad.made-off@break": [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.no-grad.made-on: [after.grad=True, end.grad=True]
      "object.saves-on-entry.made-under-other-mode.no-grad.made-on@again": [after.grad=True, end.grad=True]
      "object.saves-on-entry.made-under-other-mode.no-grad.made-on@break": [after.grad=True, end.grad=True]
      object.saves-on-entry.reused.enable-grad: [after-second.grad=True]
      "object.saves-on-entry.reused.enable-grad@again": [after-second.grad=True, other-mode.grad=False]
      object.saves-on-entry.reused.no-grad: [after-second.grad=True]
      "object.saves-on-entry.reused.no-grad@again": [after-second.grad=True, other-mode.grad=False]
      object.unmatched-exit.second.no-grad: [end.grad=False, left-again.grad=False]

  - id: reentrant-checkpoint-is-not-reentrant
    cases:
      checkpoint.reentrant-refusals.constant: [end.error=no_graph, output.requires_grad=False]
      checkpoint.reentrant-refusals.constant-argument: [end.error=no_graph]
      "checkpoint.reentrant-refusals.constant-argument@inputs": [end.error=no_graph]
      "checkpoint.reentrant-refusals.constant@inputs": [end.error=no_graph, output.requires_grad=False]
      checkpoint.reentrant-refusals.next-pass: ["refused=leaf grad=True gradient=8; end grad=True error=none"]
      "checkpoint.reentrant-refusals.next-pass@again": ["refused=leaf grad=True gradient=8; 3 more, 96f76ec3"]
      "checkpoint.reentrant-refusals.next-pass@inputs": ["refused=leaf grad=True gradient=8; end grad=True error=none"]
      checkpoint.reentrant.captured-weight.reentrant: [output.requires_grad=True]
      "checkpoint.reentrant.captured-weight.reentrant@again": [output.requires_grad=True]
      "checkpoint.reentrant.captured-weight.reentrant@inputs": [output.requires_grad=True]
      "checkpoint.reentrant.one-constant-result@again": [other-mode.requires_grad=True]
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
      "autocast.object.early-dtype@again": ["inside.autocast_dtype#2=bfloat16", inside.autocast_dtype=bfloat16]
      "autocast.object.early-dtype@break": [inside.autocast_dtype=bfloat16]

  - id: autocast-left-open-fails-assertion
    cases:
      autocast.shared-guard.recursion: [end.autocast=False, "end.error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"]
      "autocast.shared-guard.recursion@again": ["other-mode=end grad=True error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"]
      "autocast.shared-guard.recursion@break": [end.autocast=False, "end.error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"]

  - id: break-empties-autocast-cache
    cases:
      autocast.stale-cache.update-in-block.cached: [product.value=8]
      "autocast.stale-cache.update-in-block.cached@again": [other-mode.value=10, product.value=8]
      "autocast.stale-cache.update-in-block.cached@break": [product.value=8]

  - id: dirty-input-is-internal-error
    cases:
      function.dirty.returned-twice: ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]
      "function.dirty.returned-twice@again": ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]
      "function.dirty.returned-twice@inputs": ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]

  - id: unused-product-is-dropped
    title: A matrix product of two dtypes does not raise if its result is unused
    status: bug
    reason: "Tracing does not check the dtypes, and the operation is then removed as dead code."
    link: ""
    when:
      - has: [matmul]
        shows: [error=none]
    cases:
      autocast.dtype.after-the-block: [end.error=none]
      "autocast.dtype.after-the-block@break": [end.error=none]
    programs:
      - difference: "expected error=dtype_mismatch, got error=none"
        case:
          id: autocast.dtype-1f98ee8b
          about: "Reduced by gradspec: expected error=dtype_mismatch, got error=none."
          clauses: [autocast.dtype]
          program:
            - matrix: 1
              requires_grad: true
              as: w
            - matrix: 1
              as: x
            - with: autocast()
              body:
                - matmul: [x, w]
                  as: "y"
            - matmul: ["y", w]
          expect:
            - end: {grad: true, error: dtype_mismatch}

  - id: changed-input-is-saved-late
    title: A recorded product in place on an input makes the backward pass raise modified_in_place
    status: bug
    reason: "The graph saves the input itself, and then writes the result into it. Eager mode saves a copy."
    link: ""
    when:
      - has: [mul_in_place, "backward | grad"]
        shows: [error=modified_in_place]
    cases:
      "tensor.view.constant-gets-history.through-base@inputs": [leaf=end grad=True error=modified_in_place]
      "tensor.view.constant-gets-history.through-view@again": [leaf=end grad=True error=modified_in_place]
      "tensor.view.constant-gets-history.through-view@inputs": [leaf=end grad=True error=modified_in_place]
    programs:
      - difference: "expected error=none, got error=modified_in_place"
        case:
          id: backward.gradient-b9466b21
          about: "Reduced by gradspec: expected error=none, got error=modified_in_place."
          clauses: [backward.gradient]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - tensor: 1
              as: base
            - def: model
              decorators: [compile]
              body:
                - mul_in_place: base
                  value: x
            - call: model
            - backward: base
          expect:
            - end: {grad: true, error: none}

  - id: changed-view-refused-while-tracing
    title: Tracing refuses a change to a view or to its base that eager mode allows
    status: bug
    reason: "A view that a graph returns, or that is traced with grad off, counts as one that may not be changed."
    link: ""
    when:
      - has: [view, tensor.in-place]
        error: "foresaw: in_place_on_view"
      - has: [view, tensor.in-place]
        error: "foresaw: stale_view"
    cases:
      "tensor.unrecorded-view.changed-in-inference@break": ["base=end grad=True multithreading=False error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      "tensor.view.constant-gets-history.through-base@again": [leaf=end grad=True error=modified_in_place]
    programs:
      - difference: "expected error=none, got error=foresaw: in_place_on_view"
        case:
          id: tensor.in-place-bd86435f
          about: "Reduced by gradspec: expected error=none, got error=foresaw: in_place_on_view."
          clauses: [tensor.in-place]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: base
            - view: base
              as: inner
            - add_in_place: inner
              value: 1
            - graph_break:
            - add_in_place: base
              value: 1
          expect:
            - end: {grad: true, error: none}

  - id: no-gradient-cuts-graph
    title: A custom backward that gives no gradient makes the result not require grad
    status: bug
    reason: "The backward graph is traced with the forward one, and an output through which no gradient reaches an input is marked as not differentiable."
    link: ""
    when:
      - has: [apply]
        shows: [error=no_graph]
    cases:
      function.materialize.no-gradient-from-above.none: [given=end grad=True error=no_graph]
      "function.materialize.no-gradient-from-above.none@again": [given=end grad=True error=no_graph]
      "function.materialize.no-gradient-from-above.none@inputs": [given=end grad=True error=no_graph]
      function.materialize.no-gradient-from-above.zero: [given=end grad=True error=no_graph]
      "function.materialize.no-gradient-from-above.zero@again": [given=end grad=True error=no_graph]
      "function.materialize.no-gradient-from-above.zero@inputs": [given=end grad=True error=no_graph]
    programs:
      - difference: "expected probe 'p1', got the end, with error=no_graph"
        case:
          id: function.backward-9737ab2b
          about: "Reduced by gradspec: expected probe 'p1', got the end, with error=no_graph."
          clauses: [function.backward]
          program:
            - function: Watch
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - return: t
                - def: backward
                  params: [ctx, g]
                  body:
                    - probe: p1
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
            - apply: Watch
              args: [x]
              as: "y"
            - apply: Block
              args: ["y"]
              as: z
            - backward: z
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}

  - id: open-autocast-is-undone

  - id: custom-rules-ignored
    cases:
      "function.materialize.unused-output-under-transform@inputs": ["missing=result grad=True value=2; end grad=True error=none"]
      transform.function-jvp.saved-for-forward.forward: [slope.value=2]
      "transform.function-jvp.saved-for-forward.forward@again": [other-mode.value=2, slope.value=2]
      "transform.function-jvp.saved-for-forward.forward@inputs": [slope.value=2]
      transform.function-jvp.saved-for-forward.reverse: [slope.value=2]
      "transform.function-jvp.saved-for-forward.reverse@again": [other-mode.value=2, slope.value=2]
      "transform.function-jvp.saved-for-forward.reverse@inputs": [slope.value=2]
      transform.function-vmap.same-for-all: [result.value=6]
      "transform.function-vmap.same-for-all@again": [other-mode.value=6, result.value=6]
      "transform.function-vmap.same-for-all@inputs": [result.value=6]

  - id: kept-intermediate-is-internal-error
    cases:
      function.backward.graph-from-forward: ["leaf=end grad=True error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor)."]
      "function.backward.graph-from-forward@inputs": ["leaf=end grad=True error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor)."]

  - id: guarded-generator-derails-restart

  - id: tracing-unpacks-checkpoint-twice
    cases:
      checkpoint.reads.outside-a-pass: ["kept=run grad=True; 2 more, 743cc490"]
      "checkpoint.reads.outside-a-pass@break": ["kept=run grad=True; 5 more, 8b9f6f77"]
      "checkpoint.reads.outside-a-pass@inputs": ["kept=run grad=True; 2 more, 743cc490"]
      checkpoint.reads.twice-in-a-pass: [first=end grad=True error=saved_twice]
      checkpoint.recomputation.same-constant: [constant=end grad=True error=saved_twice]

  - id: sibling-guards-not-traced

  - id: inference-view-taken-for-view

  - id: custom-function-after-break-in-transform

  - id: checkpointed-function-swaps-saved-tensors
    title: "A function under the decorator checkpoint, called from compiled code, gets wrong gradients"
    status: bug
    reason: "Its first run is compiled and its second is not. The two save their tensors in different orders, and the checkpoint matches them by position."
    link: ""
    when:
      - has: ["@checkpointed", checkpoint.recomputation]
        shows: [gradient, value, error=checkpoint_mismatch]
    cases:
      checkpoint.decorator.method: [input.gradient=3]
      "checkpoint.decorator.method@inputs": [input.gradient=3]
      checkpoint.decorator.own-keyword: [input.gradient=3]
      "checkpoint.decorator.own-keyword@inputs": [input.gradient=3]
    programs:
      - difference: "expected gradient=5, got gradient=1"
        case:
          id: backward.gradient-79bea5c7
          about: "Reduced by gradspec: expected gradient=5, got gradient=1."
          clauses: [backward.gradient]
          program:
            - def: scale
              decorators: [checkpointed(reentrant=False)]
              params: [x, debug]
              body:
                - mul: [x, debug]
                  as: "y"
                - return: "y"
            - tensor: 1
              requires_grad: true
              as: x
            - tensor: 5
              requires_grad: true
              as: w
            - call: scale
              args: [x]
              kwargs: {debug: w}
              as: "y"
            - backward: "y"
            - probe: p1
              value: x
          expect:
            - p1: {grad: true, gradient: 5}
            - end: {grad: true, error: none}

  - id: raising-generator-derails-break

  - id: requires-grad-is-outdated
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: requires-grad-is-outdated
          program:
            - tensor: 1
              as: x
            - view: x
              as: v
            - set_requires_grad: x
              to: true
            - probe: p1
              value: v
              read: [value, requires_grad, grad_fn]

  - id: context-manager-derails-break

  - id: empty-forward-raises-in-handler

  - id: idle-requires-grad-is-dropped

  - id: nested-jacfwd-fails-assertion
    cases:
      transform.nesting.jacobian-for-each-sample.jacfwd: ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]
      "transform.nesting.jacobian-for-each-sample.jacfwd@again": ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]
      "transform.nesting.jacobian-for-each-sample.jacfwd@inputs": ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]

  - id: break-in-coroutine-loses-guard

  - id: compiled-forward-refuses-keywords

  - id: parameter-with-history-is-internal-error

  - id: decorator-over-compiled-is-skipped
    cases:
      compiled.guard-around-callee: [result.requires_grad=True]

  - id: numpy-accepts-any-tensor
    cases:
      untracked.array.follows-mode.inference: [end.error=none]
      "untracked.array.follows-mode.inference@break": [end.error=none]
      "untracked.array.follows-mode.inference@inputs": [end.error=none]
      untracked.array.follows-mode.no-grad: [end.error=none]
      "untracked.array.follows-mode.no-grad@break": [end.error=none]
      "untracked.array.follows-mode.no-grad@inputs": [end.error=none]

  - id: late-hook-on-view-crashes
    cases:
      backward.hook-before-change.on-views: [crash]

  - id: autocast-exit-is-internal-error

  - id: transform-result-is-inference-tensor
    programs:
      - difference: "expected is_inference=False, got is_inference=True"
        case:
          id: inference-tensor.made-20809cd4
          clauses: [inference-tensor.made]
          program:
            - def: predict
              decorators: [inference_mode()]
              params: [t]
              body:
                - def: f
                  params: [x]
                  body:
                    - return: x
                - transform: grad
                  of: f
                  at: t
                  as: x2
                - probe: p1
                  value: x2
            - tensor: 1
              as: x
            - call: predict
              args: [x]
          expect:
            - p1: {grad: false, inference: true, multithreading: false, autocast: false, autocast_dtype: bfloat16, autocast_cache: true, value: 1, requires_grad: false, grad_fn: false, is_inference: false, gradient: null}
            - end: {grad: true, error: none}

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
    - "autocast.cache.next-block@break"
    - autocast.enter.thread
    - "autocast.restore.error@break"
    - autocast.setup-context.fails
    - "autocast.setup-context.fails@inputs"
    - backward.create-graph.derivatives-of-cube.grad-off
    - "backward.create-graph.derivatives-of-cube.grad-off@again"
    - "backward.create-graph.derivatives-of-cube.grad-off@break"
    - "backward.create-graph.derivatives-of-cube.grad-off@inputs"
    - backward.create-graph.derivatives-of-cube.grad-on
    - "backward.create-graph.derivatives-of-cube.grad-on@again"
    - "backward.create-graph.derivatives-of-cube.grad-on@inputs"
    - backward.gradient.change-skips-other-branch
    - "backward.gradient.change-skips-other-branch@inputs"
    - backward.hook-before-change.old-and-new
    - backward.mode.seventy-passes-deep
    - "backward.mode.seventy-passes-deep@again"
    - "backward.mode.seventy-passes-deep@break"
    - "backward.mode.seventy-passes-deep@inputs"
    - backward.restore.after-error.from-off
    - "backward.restore.after-error.from-off@break"
    - backward.restore.after-error.from-on
    - "backward.restore.after-error.from-on@break"
    - backward.retain-grad.after-hooks
    - backward.retain-grad.any-mode.grad-off
    - "backward.retain-grad.any-mode.grad-off@break"
    - backward.retain-grad.any-mode.grad-on
    - "backward.retain-grad.any-mode.grad-on@break"
    - backward.retain-grad.follows-change.itself
    - backward.retain-grad.follows-change.through-view
    - backward.retain-grad.made-under-no-grad
    - "backward.retain-grad.made-under-no-grad@break"
    - backward.retain-grad.two-views
    - backward.retained-output.changed
    - "backward.retained-output.changed@break"
    - "backward.retained-output.changed@inputs"
    - backward.version.changed-factor.detach
    - "backward.version.changed-factor.detach@inputs"
    - backward.version.changed-factor.inference
    - "backward.version.changed-factor.inference@break"
    - "backward.version.changed-factor.inference@inputs"
    - backward.version.changed-factor.no-grad
    - "backward.version.changed-factor.no-grad@break"
    - "backward.version.changed-factor.no-grad@inputs"
    - checkpoint.early-stop.leaves-guards
    - "checkpoint.early-stop.leaves-guards@again"
    - "checkpoint.early-stop.leaves-guards@break"
    - "checkpoint.early-stop.leaves-guards@inputs"
    - checkpoint.first-run.constant-result
    - "checkpoint.first-run.constant-result@again"
    - "checkpoint.first-run.constant-result@break"
    - "checkpoint.first-run.constant-result@inputs"
    - checkpoint.first-run.nothing-saved
    - "checkpoint.first-run.nothing-saved@again"
    - "checkpoint.first-run.nothing-saved@inputs"
    - checkpoint.first-run.under-no-grad.plain
    - "checkpoint.first-run.under-no-grad.plain@again"
    - "checkpoint.first-run.under-no-grad.plain@break"
    - "checkpoint.first-run.under-no-grad.plain@inputs"
    - checkpoint.first-run.under-no-grad.reentrant
    - "checkpoint.first-run.under-no-grad.reentrant@again"
    - "checkpoint.first-run.under-no-grad.reentrant@break"
    - "checkpoint.first-run.under-no-grad.reentrant@inputs"
    - checkpoint.inputs.changed.plain
    - "checkpoint.inputs.changed.plain@break"
    - "checkpoint.inputs.changed.plain@inputs"
    - checkpoint.inputs.changed.reentrant
    - "checkpoint.inputs.changed.reentrant@break"
    - "checkpoint.inputs.changed.reentrant@inputs"
    - checkpoint.keywords.get-gradients
    - "checkpoint.keywords.get-gradients@inputs"
    - checkpoint.no-early-stop.whole-function
    - "checkpoint.no-early-stop.whole-function@again"
    - "checkpoint.no-early-stop.whole-function@inputs"
    - checkpoint.recomputation.autocast.plain
    - "checkpoint.recomputation.autocast.plain@again"
    - "checkpoint.recomputation.autocast.plain@break"
    - checkpoint.recomputation.autocast.reentrant
    - "checkpoint.recomputation.autocast.reentrant@again"
    - "checkpoint.recomputation.autocast.reentrant@break"
    - "checkpoint.recomputation.custom-function@again"
    - "checkpoint.recomputation.custom-function@inputs"
    - checkpoint.recomputation.each-pass
    - "checkpoint.recomputation.each-pass@again"
    - "checkpoint.recomputation.each-pass@inputs"
    - checkpoint.recomputation.error.plain
    - checkpoint.recomputation.error.reentrant
    - checkpoint.recomputation.generator.plain
    - "checkpoint.recomputation.generator.plain@inputs"
    - checkpoint.recomputation.generator.reentrant
    - "checkpoint.recomputation.generator.reentrant@inputs"
    - checkpoint.recomputation.hooks-run-once
    - "checkpoint.recomputation.hooks-run-once@again"
    - "checkpoint.recomputation.hooks-run-once@inputs"
    - checkpoint.recomputation.modes.plain
    - "checkpoint.recomputation.modes.plain@again"
    - "checkpoint.recomputation.modes.plain@break"
    - "checkpoint.recomputation.modes.plain@inputs"
    - checkpoint.recomputation.modes.reentrant
    - "checkpoint.recomputation.modes.reentrant@again"
    - "checkpoint.recomputation.modes.reentrant@break"
    - "checkpoint.recomputation.modes.reentrant@inputs"
    - checkpoint.recomputation.nested
    - "checkpoint.recomputation.nested@again"
    - "checkpoint.recomputation.nested@inputs"
    - checkpoint.recomputation.pass-in-hook
    - "checkpoint.recomputation.pass-in-hook@again"
    - "checkpoint.recomputation.pass-in-hook@inputs"
    - checkpoint.reentrant-refusals.grad
    - "checkpoint.reentrant-refusals.grad@inputs"
    - checkpoint.reentrant.not-tensors
    - "checkpoint.reentrant.not-tensors@again"
    - "checkpoint.reentrant.not-tensors@inputs"
    - checkpoint.reentrant.pass-in-hook-of-input
    - checkpoint.reentrant.several-results
    - "checkpoint.reentrant.several-results@again"
    - "checkpoint.reentrant.several-results@inputs"
    - compiled.guard-object-from-outside
    - compiled.guard-object-returned
    - compiled.second-derivative
    - "decorator.bare.function.inference@again"
    - decorator.call.error.generator-exit
    - "decorator.call.error.generator-exit@break"
    - decorator.call.error.interrupt
    - "decorator.call.error.interrupt@break"
    - decorator.call.error.runtime-error
    - "decorator.call.error.runtime-error@break"
    - decorator.call.error.stop-iteration
    - "decorator.call.error.stop-iteration@break"
    - decorator.call.error.value-error
    - "decorator.call.error.value-error@break"
    - decorator.call.method.bare
    - decorator.call.method.inference
    - decorator.call.method.no-grad
    - decorator.context-manager.holds-guard.error
    - "decorator.fresh-guard.error-in-recursion@break"
    - "decorator.fresh-guard.recursion-under-other-mode@break"
    - "decorator.fresh-guard.recursion.bare@again"
    - "decorator.fresh-guard.recursion.bare@break"
    - "decorator.fresh-guard.recursion.enable-grad@again"
    - "decorator.fresh-guard.recursion.enable-grad@break"
    - "decorator.fresh-guard.recursion.inference@break"
    - "decorator.fresh-guard.recursion.no-grad@again"
    - "decorator.fresh-guard.recursion.no-grad@break"
    - decorator.fresh-guard.recursion.set-false
    - "decorator.fresh-guard.recursion.set-false@again"
    - "decorator.fresh-guard.recursion.set-false@break"
    - "decorator.passes-values.tuple@again"
    - "decorator.set-grad-enabled.stacked@again"
    - function.backward.error-in-inner-pass
    - "function.backward.error-in-inner-pass@again"
    - "function.backward.error-in-inner-pass@inputs"
    - function.backward.error.from-off
    - "function.backward.error.from-off@again"
    - "function.backward.error.from-off@break"
    - "function.backward.error.from-off@inputs"
    - function.backward.error.from-on
    - "function.backward.error.from-on@again"
    - "function.backward.error.from-on@break"
    - "function.backward.error.from-on@inputs"
    - function.backward.error.interrupt
    - "function.backward.error.interrupt@again"
    - "function.backward.error.interrupt@break"
    - "function.backward.error.interrupt@inputs"
    - function.backward.error.stop-iteration
    - "function.backward.error.stop-iteration@again"
    - "function.backward.error.stop-iteration@break"
    - "function.backward.error.stop-iteration@inputs"
    - function.backward.inner-pass-keeps-mode.create-graph
    - "function.backward.inner-pass-keeps-mode.create-graph@again"
    - "function.backward.inner-pass-keeps-mode.create-graph@break"
    - "function.backward.inner-pass-keeps-mode.create-graph@inputs"
    - function.backward.inner-pass-keeps-mode.plain
    - "function.backward.inner-pass-keeps-mode.plain@again"
    - "function.backward.inner-pass-keeps-mode.plain@break"
    - "function.backward.inner-pass-keeps-mode.plain@inputs"
    - function.backward.inner-passes-first
    - "function.backward.inner-passes-first@break"
    - function.backward.mode-lasts-one-node
    - function.backward.other-flags
    - "function.dirty-view.base-gets-history.base@again"
    - "function.dirty-view.base-gets-history.view@again"
    - function.dirty-view.made-with-grad-off
    - "function.dirty-view.made-with-grad-off@break"
    - "function.dirty-view.made-with-grad-off@inputs"
    - function.dirty-view.not-recorded
    - "function.dirty-view.not-recorded@again"
    - "function.dirty-view.not-recorded@break"
    - "function.dirty-view.not-recorded@inputs"
    - function.dirty-view.of-leaf
    - "function.dirty-view.of-leaf@inputs"
    - function.dirty-view.of-part
    - "function.dirty-view.of-part@inputs"
    - function.dirty-view.refusals.no-input
    - "function.dirty-view.refusals.no-input@inputs"
    - function.dirty-view.refusals.two-outputs
    - "function.dirty-view.refusals.two-outputs@inputs"
    - "function.dirty.becomes-history.combined@again"
    - function.dirty.constant-input
    - "function.dirty.constant-input@again"
    - "function.dirty.constant-input@inputs"
    - function.dirty.leaf.no-grad
    - "function.dirty.leaf.no-grad@again"
    - "function.dirty.leaf.no-grad@break"
    - "function.dirty.leaf.no-grad@inputs"
    - function.dirty.leaf.recorded
    - "function.dirty.leaf.recorded@break"
    - "function.dirty.leaf.recorded@inputs"
    - function.dirty.not-recorded
    - "function.dirty.not-recorded@again"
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
    - "function.materialize.under-transform.reverse@again"
    - "function.materialize.under-transform.reverse@inputs"
    - function.materialize.unused-output.none
    - function.materialize.unused-output.zero
    - function.once-differentiable.second-pass
    - "function.once-differentiable.second-pass@inputs"
    - function.once-silent.constant-gradient
    - "function.once-silent.constant-gradient@again"
    - "function.once-silent.constant-gradient@inputs"
    - function.once-silent.with-grad
    - "function.once-silent.with-grad@again"
    - "function.once-silent.with-grad@inputs"
    - function.output.input-twice
    - function.output.only-views-refuse-change.copy
    - function.output.only-views-refuse-change.view-of-copy
    - "function.output.only-views-refuse-change.view-of-copy@inputs"
    - function.output.only-views-refuse-change.view-of-input
    - "function.output.only-views-refuse-change.view-of-input@inputs"
    - "function.output.view-refuses-change.constant@break"
    - function.output.view-refuses-change.no-grad
    - "function.output.view-refuses-change.no-grad@inputs"
    - function.output.view-refuses-change.recorded
    - "function.output.view-refuses-change.recorded@inputs"
    - function.restore.forward-flag
    - "function.restore.forward-flag@again"
    - "function.restore.forward-flag@inputs"
    - function.same-outputs.last-place
    - function.saved-alias.setup-context
    - "function.saved-alias.setup-context@inputs"
    - function.saved.kept-context
    - "function.saved.kept-context@inputs"
    - function.saved.later-output-keeps-place
    - "function.saved.later-output-keeps-place@again"
    - "function.saved.later-output-keeps-place@inputs"
    - function.saved.output-each-pass
    - "function.saved.output-each-pass@again"
    - "function.saved.output-each-pass@inputs"
    - function.saved.second-derivative.combined
    - "function.saved.second-derivative.combined@again"
    - "function.saved.second-derivative.combined@inputs"
    - function.saved.second-derivative.separate
    - "function.saved.second-derivative.separate@again"
    - "function.saved.second-derivative.separate@inputs"
    - "function.setup-arguments.no-tensors.none@again"
    - "function.setup-arguments.no-tensors.number@again"
    - function.setup-arguments.tuple-output.mixed
    - "function.setup-arguments.tuple-output.mixed@again"
    - "function.setup-arguments.tuple-output.mixed@inputs"
    - "function.setup-context.every-apply@again"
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
    - "guard.propagates.every-guard.interrupt@break"
    - guard.propagates.every-guard.type-error
    - "guard.propagates.every-guard.type-error@break"
    - guard.propagates.uncaught
    - "guard.propagates.uncaught@break"
    - "guard.restore-on-error.block.enable-grad.generator-exit@break"
    - "guard.restore-on-error.block.enable-grad.interrupt@break"
    - "guard.restore-on-error.block.enable-grad.runtime-error@break"
    - "guard.restore-on-error.block.enable-grad.stop-iteration@break"
    - "guard.restore-on-error.block.enable-grad.value-error@break"
    - "guard.restore-on-error.block.no-grad.generator-exit@break"
    - "guard.restore-on-error.block.no-grad.interrupt@break"
    - "guard.restore-on-error.block.no-grad.runtime-error@break"
    - "guard.restore-on-error.block.no-grad.stop-iteration@break"
    - "guard.restore-on-error.block.no-grad.value-error@break"
    - "guard.restore-on-error.block.set-false.generator-exit@break"
    - "guard.restore-on-error.block.set-false.interrupt@break"
    - "guard.restore-on-error.block.set-false.runtime-error@break"
    - "guard.restore-on-error.block.set-false.stop-iteration@break"
    - "guard.restore-on-error.block.set-false.value-error@break"
    - "guard.restore-on-error.from-kernel@break"
    - "guard.restore-on-error.saved-mode.enable-grad@break"
    - "guard.restore-on-error.saved-mode.no-grad@break"
    - "guard.restore-on-error.saved-mode.set-true@break"
    - "guard.restore-on-error.step-by-step@break"
    - "guard.restore.after-an-error.enable-grad@break"
    - "guard.restore.after-an-error.no-grad@break"
    - "guard.restore.after-an-error.set-false@break"
    - "guard.restore.forty-deep.enable-grad@break"
    - "guard.restore.forty-deep.no-grad@break"
    - "guard.restore.forty-deep.set-false@break"
    - guard.restore.while-handling
    - "guard.restore.while-handling@break"
    - inference-tensor.frozen.outside.flag
    - inference-tensor.frozen.outside.in-place
    - inference-tensor.frozen.outside.in-place-grad-off
    - "inference-tensor.frozen.outside.in-place-grad-off@inputs"
    - "inference-tensor.frozen.outside.in-place@inputs"
    - inference-tensor.not-recorded.even-with-grad-on.grad-on
    - "inference-tensor.not-recorded.even-with-grad-on.grad-on@again"
    - "inference-tensor.not-recorded.even-with-grad-on.grad-on@break"
    - "inference-tensor.not-recorded.even-with-grad-on.grad-on@inputs"
    - inference-tensor.refused-write.happens
    - "inference-tensor.refused-write.happens@again"
    - "inference-tensor.refused-write.happens@inputs"
    - "inference-tensor.saved.in-place-factor.recorded@inputs"
    - "inference-tensor.saved.product.left@inputs"
    - "inference-tensor.saved.product.right@inputs"
    - inference.drop.entered
    - "inference.drop.entered@again"
    - "inference.drop.entered@break"
    - inference.generator
    - inference.off.generator
    - inference.restore.on-error-when-nested.disabled
    - "inference.restore.on-error-when-nested.disabled@again"
    - "inference.restore.on-error-when-nested.disabled@break"
    - inference.restore.on-error-when-nested.enabled
    - "inference.restore.on-error-when-nested.enabled@again"
    - "inference.restore.on-error-when-nested.enabled@break"
    - inference.restore.on-error.generator-exit
    - "inference.restore.on-error.generator-exit@again"
    - "inference.restore.on-error.generator-exit@break"
    - inference.restore.on-error.interrupt
    - "inference.restore.on-error.interrupt@again"
    - "inference.restore.on-error.interrupt@break"
    - inference.restore.on-error.runtime-error
    - "inference.restore.on-error.runtime-error@again"
    - "inference.restore.on-error.runtime-error@break"
    - inference.restore.on-error.stop-iteration
    - "inference.restore.on-error.stop-iteration@again"
    - "inference.restore.on-error.stop-iteration@break"
    - inference.restore.on-error.value-error
    - "inference.restore.on-error.value-error@again"
    - "inference.restore.on-error.value-error@break"
    - metadata.method.no-grad
    - metadata.method.plain
    - metadata.wraps.stack.cache
    - metadata.wraps.stack.guard-over-cache
    - "mode.set.outlives-function.error@again"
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
    - "multithreading.block.nested.outer-off.inner-off@again"
    - "multithreading.block.nested.outer-off.inner-off@break"
    - multithreading.block.nested.outer-off.inner-on
    - "multithreading.block.nested.outer-off.inner-on@again"
    - "multithreading.block.nested.outer-off.inner-on@break"
    - multithreading.block.nested.outer-on.inner-off
    - "multithreading.block.nested.outer-on.inner-off@again"
    - "multithreading.block.nested.outer-on.inner-off@break"
    - multithreading.block.nested.outer-on.inner-on
    - "multithreading.block.nested.outer-on.inner-on@again"
    - "multithreading.block.nested.outer-on.inner-on@break"
    - multithreading.block.recursive-function
    - "multithreading.block.recursive-function@again"
    - "multithreading.block.recursive-function@break"
    - multithreading.object.used-twice
    - "multithreading.object.used-twice@again"
    - "multithreading.object.used-twice@break"
    - multithreading.other-flags.grad-outlives-block
    - "multithreading.other-flags.grad-outlives-block@again"
    - "multithreading.other-flags.grad-outlives-block@break"
    - multithreading.other-flags.outlives-no-grad
    - "multithreading.other-flags.outlives-no-grad@again"
    - "multithreading.other-flags.outlives-no-grad@break"
    - multithreading.restore.discards-inner-call
    - "multithreading.restore.discards-inner-call@again"
    - "multithreading.restore.discards-inner-call@break"
    - multithreading.restore.on-error.interrupt
    - "multithreading.restore.on-error.interrupt@again"
    - "multithreading.restore.on-error.interrupt@break"
    - multithreading.restore.on-error.value-error
    - "multithreading.restore.on-error.value-error@again"
    - "multithreading.restore.on-error.value-error@break"
    - multithreading.set.own-thread
    - object.by-hand.enable-grad
    - "object.by-hand.enable-grad@again"
    - "object.by-hand.enable-grad@break"
    - object.by-hand.inference
    - "object.by-hand.inference@again"
    - "object.by-hand.inference@break"
    - object.by-hand.no-grad
    - "object.by-hand.no-grad@again"
    - "object.by-hand.no-grad@break"
    - object.by-hand.set-false
    - "object.by-hand.set-false@again"
    - "object.by-hand.set-false@break"
    - object.dropped-while-entered
    - "object.dropped-while-entered@again"
    - "object.dropped-while-entered@break"
    - object.out-of-order.enable-grad
    - "object.out-of-order.enable-grad@again"
    - object.out-of-order.no-grad
    - "object.out-of-order.no-grad@again"
    - object.unmatched-exit.raises.enable-grad
    - object.unmatched-exit.raises.inference
    - "object.unmatched-exit.raises.inference@break"
    - object.unmatched-exit.writes.no-grad
    - "object.unmatched-exit.writes.no-grad@again"
    - "object.unmatched-exit.writes.no-grad@break"
    - object.unmatched-exit.writes.set-false
    - "object.unmatched-exit.writes.set-false@again"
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
    - "regression.pytorch-31715@again"
    - "regression.pytorch-31715@break"
    - "regression.pytorch-31715@inputs"
    - "regression.pytorch-44531@break"
    - regression.pytorch-74094
    - "regression.pytorch-74094@again"
    - "regression.pytorch-74094@break"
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
    - "tensor.in-place-on-leaf.under-enable-grad@break"
    - "tensor.in-place-on-leaf.under-enable-grad@inputs"
    - tensor.parts.changed-under-no-grad
    - "tensor.parts.changed-under-no-grad@break"
    - "tensor.parts.changed-under-no-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-off.base-requires-grad
    - "tensor.parts.only-recorded-changes.grad-off.base-requires-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-off.term-requires-grad
    - "tensor.parts.only-recorded-changes.grad-off.term-requires-grad@break"
    - "tensor.parts.only-recorded-changes.grad-off.term-requires-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-on.base-requires-grad
    - "tensor.parts.only-recorded-changes.grad-on.base-requires-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-on.term-requires-grad
    - "tensor.parts.only-recorded-changes.grad-on.term-requires-grad@break"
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
    - "tensor.stale-view.changed-under-no-grad.base@break"
    - "tensor.stale-view.changed-under-no-grad.base@inputs"
    - tensor.stale-view.changed-under-no-grad.view
    - "tensor.stale-view.changed-under-no-grad.view@break"
    - "tensor.stale-view.changed-under-no-grad.view@inputs"
    - tensor.stale-view.made-in-inference
    - "tensor.stale-view.made-in-inference@inputs"
    - tensor.view-flag.earlier-view-is-protected
    - tensor.view-in-place.made-with-grad-off.inference
    - "tensor.view-in-place.made-with-grad-off.inference@inputs"
    - tensor.view-in-place.made-with-grad-off.no-grad
    - "tensor.view-in-place.made-with-grad-off.no-grad@inputs"
    - tensor.view.change-differentiated-twice
    - "tensor.view.change-differentiated-twice@again"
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
    - "transform.derivative.new-constant.forward@again"
    - "transform.derivative.new-constant.forward@inputs"
    - transform.derivative.new-constant.reverse
    - "transform.derivative.new-constant.reverse@again"
    - "transform.derivative.new-constant.reverse@inputs"
    - transform.function-vmap.dimensions
    - "transform.function-vmap.dimensions@again"
    - "transform.function-vmap.dimensions@inputs"
    - "transform.function.under-no-grad@break"
    - "transform.in-place.under-no-grad.forward@break"
    - "transform.in-place.under-no-grad.reverse@break"
    - "transform.inference.around-and-inside@break"
    - "transform.inner-guard.higher-derivatives@break"
    - "transform.inner-guard.inference-mode@break"
    - "transform.inner-guard.modes-differ.grad@break"
    - "transform.inner-guard.modes-differ.jacfwd@break"
    - "transform.inner-guard.modes-differ.jacrev@break"
    - "transform.inner-guard.modes-differ.jvp@break"
    - "transform.inner-guard.modes-differ.vjp@break"
    - "transform.inner-guard.turned-on-again@break"
    - transform.mode.forward-flag
    - "transform.mode.forward-flag@again"
    - "transform.mode.forward-flag@inputs"
    - "transform.nesting.guard-between@break"
    - transform.nesting.reads-number
    - "transform.nesting.reads-number@again"
    - "transform.nesting.reads-number@inputs"
    - "transform.outer-guard.one-of-two@break"
    - "transform.pullback.guard-inside-function@break"
    - transform.pullback.inside-later-transform.grad
    - transform.pullback.inside-later-transform.vjp
    - transform.pullback.of-a-derivative-later.grad
    - transform.pullback.of-a-derivative-later.vmap
    - "transform.pullback.only-vjp-under-no-grad@break"
    - "transform.pullback.two-modes.both-off@break"
    - "transform.pullback.two-modes.call-in-inference@break"
    - "transform.pullback.two-modes.call-off@break"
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
    - "transform.vmap.follows-mode.guard-inside@break"
    - "untracked.array.of-constant@again"
    - "untracked.array.of-constant@inputs"
    - untracked.out.counts-as-change
    - "untracked.out.counts-as-change@break"
    - "untracked.out.counts-as-change@inputs"
    - untracked.out.refused.first
    - "untracked.out.refused.first@inputs"
    - untracked.out.refused.output
    - "untracked.out.refused.output@inputs"
    - untracked.out.refused.second
    - "untracked.out.refused.second@inputs"
    - "untracked.version.hides-change.raises@break"
    - "untracked.version.hides-change.returns@break"
    - untracked.version.only-its-own
    - "untracked.version.only-its-own@break"
    - "untracked.version.only-its-own@inputs"
    - user.guard-error.swallowed.no
    - user.guard.wraps-no-grad
