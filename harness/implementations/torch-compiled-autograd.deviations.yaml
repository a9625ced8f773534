# What Dynamo gets wrong with backward passes compiled too. The causes with wide rules come last.
format: 2
extends: torch-compile.deviations.yaml
written_for: "2.14.1"
causes:
  - id: checkpoint-decorator-is-internal-error
    cases:
      checkpoint.decorator.each-call.plain: ["run=end grad=True error=IndexError: list index out of range"]
      checkpoint.decorator.each-call.reentrant: ["run=end grad=True error=IndexError: list index out of range"]

  - id: multithreading-off-in-compiled-code
    title: "Compiled code runs with multithreading off, and puts it back when it ends"
    status: bug
    reason: Compiled autograd turns it off for the whole call.
    link: ""
    when:
      - has: ["read multithreading | read view_replay | read grad_layout"]
        shows: [multithreading]
    cases:
      multithreading.block.nested.outer-off.inner-off: [after.multithreading=False]
      multithreading.block.nested.outer-off.inner-on: [after.multithreading=False]
      multithreading.block.nested.outer-on.inner-off: [after.multithreading=False]
      multithreading.block.nested.outer-on.inner-on: [after.multithreading=False]
      multithreading.inference.sets-and-restores: [after-off.multithreading=False, after.multithreading=False]
      multithreading.object.exit-without-entry: [after.multithreading=False]
      multithreading.object.used-twice: [second.multithreading=False]
      multithreading.other-flags.grad-outlives-block: [after.multithreading=False]
      multithreading.other-flags.outlives-no-grad: [inside.multithreading=False]
      multithreading.restore.discards-inner-call: [after.multithreading=False]
      multithreading.restore.on-error.interrupt: [handler.multithreading=False]
      multithreading.restore.on-error.value-error: [handler.multithreading=False]
      multithreading.set.bare-call: [start.multithreading=False]
      multithreading.set.own-thread: [after-thread.multithreading=False]
    programs:
      - difference: "expected multithreading=True, got multithreading=False"
        case:
          id: multithreading-off-in-compiled-code
          about: "Reduced by gradspec: expected multithreading=True, got multithreading=False."
          clauses: [mode.initial]
          program:
            - probe: p1
          expect:
            - p1: {grad: true, multithreading: true}
            - end: {grad: true, error: none}

  - id: pass-ignores-create-graph
    title: "A hook or a backward runs with grad off, even in a pass with create_graph"
    status: bug
    link: ""
    when:
      - has: [create_graph, "hook | apply"]
        shows: [grad=False]
      - has: [create_graph, "module_hook | checkpoint"]
        shows: [grad=False, requires_grad=False, grad_fn=False, error=no_graph]
    cases:
      backward.mode.each-pass: ["hook.grad#2=False"]
      checkpoint.inner-pass.derivative-inside.alone: [leaf=end grad=True error=no_graph]
      checkpoint.inner-pass.derivative-inside.nested: [leaf=end grad=True error=no_graph]
      checkpoint.recomputation.each-pass: [slope.grad_fn=False]
      checkpoint.recomputation.nested: [leaf=end grad=True error=no_graph]
      module.backward-hooks.mode.create-graph: [hook.grad=False]
      module.backward-hooks.second-derivative: [back.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: pass-ignores-create-graph
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [backward.mode]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [1, x]
              as: "y"
            - def: look
              params: [g]
              body:
                - probe: p1
            - hook: "y"
              calls: look
            - backward: "y"
              create_graph: true
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}

  - id: missing-gradient-is-added
    title: A gradient of None from a custom backward is added as if it were a tensor
    status: bug
    link: ""
    when:
      - error: "must be Tensor, not NoneType"
      - has: [function.once-differentiable]
        shows: [error=none]
    cases:
      function.backward.none-travels-down: ["leaf=end grad=True error=TypeError: add(): argument 'input' (position #) must be Tensor, not NoneType"]
      function.once-differentiable.second-pass: [end.error=none]
    programs:
      - difference: "expected error=none, got error=TypeError: add(): argument 'other' (position 2) must be Tensor, not NoneType"
        case:
          id: missing-gradient-is-added
          about: "Reduced by gradspec: expected error=none, got error=TypeError: add(): argument 'other' (position 2) must be Tensor, not NoneType."
          clauses: [function.backward]
          program:
            - function: Square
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
            - apply: Square
              args: [x]
              as: "y"
            - add: ["y", x]
              as: cube
            - backward: cube
          expect:
            - end: {grad: true, error: none}

  - id: second-pass-through-view-asserts
    title: A second pass through a changed view fails an internal assertion
    status: bug
    link: ""
    when:
      - error: "(bool)fn INTERNAL ASSERT FAILED"
    cases:
      backward.saves-number.change-through-view: ["end.error=RuntimeError: (bool)fn INTERNAL ASSERT FAILED at \"tensor.cpp\":#, please report a bug to PyTorch. "]
      function.dirty-view.freed: ["end.error=RuntimeError: (bool)fn INTERNAL ASSERT FAILED at \"tensor.cpp\":#, please report a bug to PyTorch. "]
    programs:
      - difference: "expected error=differentiate_twice, got error=RuntimeError: (bool)fn INTERNAL ASSERT FAILED at \"/home/conda/feedstock_root/build_artifacts/libtorch_1791585345187/work/torch/csrc/autograd/functions/tensor.cpp\":238, please report a bug to PyTorch. "
        case:
          id: second-pass-through-view-asserts
          about: "Reduced by gradspec: expected error=differentiate_twice, got error=RuntimeError: (bool)fn INTERNAL ASSERT FAILED at \"/home/conda/feedstock_root/build_artifacts/libtorch_1791585345187/work/torch/csrc/autograd/functions/tensor.cpp\":238, please report a bug to PyTorch. ."
          clauses: [backward.saves-number]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: "y"
            - view: "y"
              as: v
            - add_in_place: v
              value: 1
            - backward: "y"
            - backward: "y"
          expect:
            - end: {grad: true, error: differentiate_twice}

  - id: hook-of-failed-grad-skipped
    title: A grad with respect to an unused tensor raises before the hook of its root has run
    status: bug
    link: ""
    when:
      - has: [hook, backward.unused-late]
        error: unused_input
    cases:
      backward.hook.root-of-a-failed-grad: [hook=end grad=True error=unused_input]
    programs:
      - difference: "expected probe 'hook', got the end, with error=unused_input"
        case:
          id: hook-of-failed-grad-skipped
          program:
            - def: watch
              params: [g]
              body:
                - probe: hook
            - tensor: 1
              requires_grad: true
              as: x
            - add: [1, x]
              as: sum
            - hook: x
              calls: watch
            - grad: x
              wrt: sum

  - id: hooks-run-in-other-order
    title: Hooks on two branches run in another order than in eager mode
    status: bug
    link: ""
    when:
      - has: [hook, backward.youngest-first]
    cases:
      backward.youngest-first.two-branches.older-on-the-left: ["younger=older grad=False; 2 more, 98a9dad3"]
    programs:
      - difference: "expected probe 'younger', got probe 'older'"
        case:
          id: hooks-run-in-other-order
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
            - mul: [x, 2]
              as: older
            - mul: [x, 3]
              as: younger
            - hook: older
              calls: on_older
            - hook: younger
              calls: on_younger
            - add: [older, younger]
              as: sum
            - backward: sum

  - id: del-does-not-close-generator
    cases:
      generator.close.clean-up.enable-grad.drop: ["clean-up=after grad=False; 2 more, 2277b7f6"]
      generator.close.clean-up.no-grad.drop: ["clean-up=after grad=True; 2 more, 97792c8a"]

  - id: async-body-runs-at-call

  - id: guard-not-left-when-graph-raises
    cases:
      compiled.kernel-error-in-block: [caught.grad=False, end.grad=False]
      compiled.kernel-error-uncaught: [end.grad=False]

  - id: operation-error-skips-handlers
    cases:
      compiled.kernel-error-caught-inside: [caught=end grad=False error=RuntimeError]
      inference-tensor.refused-write.happens: [refused=end grad=True error=inference_in_place]
      mode.wants-bool.refused.none: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.text: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.zero: [refused=end grad=True error=TypeError]

  - id: side-effects-lost-on-error
    cases:
      guard.restore-on-error.from-kernel: [inside=end grad=False error=RuntimeError]
      object.unmatched-exit.second.inference: [left-again=end grad=False error=AttributeError]
      tensor.requires-grad.not-a-leaf: [set=end grad=True error=non_leaf_flag]

  - id: non-bool-mode-accepted

  - id: setup-context-lacks-defaults
    cases:
      compiled.setup-context-default: [inputs.length=1]
      function.setup-defaults.filled-in.last: [inputs.length=2]
      regression.pytorch-108529: [inputs.length=1]

  - id: saved-tensors-lose-history
    cases:
      checkpoint.reads.twice-in-a-pass: [end.error=none]
      compiled.second-derivative: [second.value=6]
      function.clears-saved.second-pass: [end.error=none]
      function.saved.changed-in-place.combined: [end.error=none]
      function.saved.changed-in-place.separate: [end.error=none]
      function.saved.later-output-keeps-place: [earlier=end grad=True error=no_graph]
      function.saved.second-derivative.combined: [second.value=6]
      function.saved.second-derivative.separate: [second.value=6]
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
      function.non-differentiable.only-output: ["leaf=skipped grad=False; end grad=True error=TypeError: add(): argument 'other' (position #) must be Tensor, not NoneType", marked.requires_grad=True]
      function.non-differentiable.several: [one.requires_grad=True, other.requires_grad=True]

  - id: traced-backward-leaks-forward-flag

  - id: hook-mode-does-not-carry
    cases:
      backward.node-mode.set-in-hook.enables: [same-node.grad=False]

  - id: lru-cache-ignored
    cases:
      decorator.cache.mode-is-not-a-key.first-off: ["result=computed grad=True; 2 more, 9551d1ef"]
      decorator.cache.mode-is-not-a-key.first-on: ["result=computed grad=False; 2 more, 429df08e"]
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

  - id: guard-object-outlives-del

  - id: inner-of-stacked-guards-dropped

  - id: guard-misses-generator-body
    cases:
      compiled.generator-defined-inside: [body.grad=True]

  - id: compiled-generator-not-recognised

  - id: passed-generator-not-advanced

  - id: escaping-generator-run-to-end
    cases:
      compiled.generator-returned: ["returned=body grad=False; 3 more, 4647db44"]
      generator.open-guard.inference-leaks: ["suspended=end grad=True error=AttributeError: 'tuple_iterator' object has no attribute 'close'"]
      generator.undecorated.open-guard.dropped: [after.grad=False]
      multithreading.block.generator: [end.multithreading=False]

  - id: inference-mode-traced-as-no-grad
    cases:
      functional.in-inference.zero: [inside.grad=False]
      optimizer.step-mode.in-inference-mode: [step.grad=False]

  - id: unrecorded-apply-is-plain-call
    cases:
      compiled.forward-on-constant: [forward.grad=True]
      function.backward.mode-lasts-one-node: ["backward.grad#2=True"]
      function.forward.constant-input.combined: [forward.grad=True]
      function.forward.constant-input.separate: [forward.grad=True]
      function.materialize.under-transform.forward: [missing=end grad=True error=none]
      function.materialize.unused-output-under-transform: ["missing=result grad=True value=2; end grad=True error=none"]
      function.output.view-refuses-change.constant: [end.error=none]
      function.restore.error-in-forward.combined.from-off: [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.combined.stop-iteration: [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.separate.from-off: [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.separate.stop-iteration: [caught.grad=True, end.grad=True]
      function.restore.error-in-setup-context.from-off: [caught=end grad=False error=none]
      function.restore.error-in-setup-context.stop-iteration: [caught=end grad=False error=none]
      function.restore.mode-set-in-forward.combined: [after.grad=True]
      function.restore.mode-set-in-forward.separate: [after.grad=True]
      function.saved-alias.for-forward: [end.error=none]
      function.setup-arguments.no-tensors.none: ["output=result grad=True value=None; end grad=True error=none"]
      function.setup-arguments.no-tensors.number: ["output=result grad=True value=7; end grad=True error=none"]
      function.setup-context.always-runs.from-off.constant: ["setup=after grad=False; end grad=False error=none"]
      function.setup-context.always-runs.from-off.leaf: ["setup=after grad=False; end grad=False error=none"]
      function.setup-context.always-runs.from-on.constant: [forward.grad=True, "setup=after grad=True; end grad=True error=none"]
      function.setup-context.in-inference-mode: [setup=end grad=True error=none]
      function.shared-guard.inference-escapes: [after.grad=False]
      function.wrong-call.arguments.separate.too-few: ["end=forward grad=True; end grad=True error=none"]
      function.wrong-gradients.results.for-a-number: [end.error=none]
      function.wrong-gradients.results.too-few: [end.error=none]
      transform.function-jvp.input-returned: ["jvp=result grad=True value=1; end grad=True error=none"]
      transform.function-jvp.not-tensors: ["number=result grad=True value=3; end grad=True error=none"]
      transform.function-vmap.no-pair.four: [end.error=none]
      transform.function-vmap.no-pair.one: [end.error=none]
      transform.function-vmap.order.no-grad: ["vmap=forward grad=False; 2 more, 0f412429"]
      transform.function-vmap.order.recorded: ["vmap=forward grad=True; 2 more, 8a06c92c"]
      transform.function.jacobians-need-setup-context.jacfwd: [end.error=none]
      transform.function.jacobians-need-setup-context.jacrev: [end.error=none]
      transform.function.needs-input-grad: ["captured=result grad=True value=5; end grad=True error=none"]
      transform.function.needs-setup-context: ["end=forward grad=True; end grad=True error=none"]
      transform.function.no-rule.jvp: [end.error=none]
      transform.function.no-rule.vmap: [end.error=none]
      transform.function.once-differentiable: [end.error=none]
      transform.function.order.forward: [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      transform.function.order.reverse: [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      transform.function.saved-alias: [end.error=none]
      transform.function.saved-alias-in-forward-mode: [end.error=none]
      transform.function.under-no-grad: ["setup=applied grad=False; 2 more, 928651d4"]
      transform.generated-rule.beside-own-rule: ["end=forward grad=True; end grad=True error=none"]
      transform.generated-rule.differentiated.forward: [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      transform.generated-rule.differentiated.reverse: [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      transform.generated-rule.phases: [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 2 more, 6699172a"]
      transform.generated-rule.under-no-grad: ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      transform.refusals.under-vmap: [refused=end grad=True error=in_transform]
      transform.vmap-refusals.two-dimensions: [size=end grad=True error=none]
      transform.vmap.nothing-batched: [forward.grad=True]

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
      checkpoint.reentrant-refusals.next-pass: ["refused=leaf grad=True gradient=8; end grad=True error=none"]
      checkpoint.reentrant.captured-weight.reentrant: [output.requires_grad=True]
      checkpoint.reentrant.pass-for-each-result: [end.error=none]

  - id: checkpoint-replays-graph
    cases:
      checkpoint.recomputation.custom-function: ["backward=run grad=True; 4 more, 432c34e3"]

  - id: break-asks-stale-view-for-history

  - id: repeated-keyword-is-internal-error
    cases:
      function.wrong-call.keyword.repeated: ["end.error=InternalTorchDynamoError: TypeError: forward() got multiple values for argument 't'"]

  - id: transform-refusals-differ
    cases:
      transform.refusals.steps.requires-grad: [end.error=none]

  - id: break-in-transform-fails-assertion
    cases:
      function.materialize.under-transform.reverse: ["missing=end grad=True error=AssertionError: False != True"]

  - id: autocast-object-takes-late-dtype
    cases:
      autocast.object.early-dtype: [inside.autocast_dtype=bfloat16]

  - id: autocast-left-open-fails-assertion
    cases:
      autocast.shared-guard.recursion: [end.autocast=False, "end.error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"]

  - id: break-empties-autocast-cache

  - id: dirty-input-is-internal-error
    cases:
      function.dirty.returned-twice: ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]

  - id: hook-cannot-record
    title: A hook that turns grad on records nothing
    status: bug
    reason: "The hook is traced into the graph of the pass, where requires_grad_ and the guard are lost."
    link: ""
    when:
      - has: [hook, set_requires_grad, guard]
        shows: [requires_grad=False, grad_fn=False, error=no_graph]
    cases:
      tensor.requires-grad.gradient-in-hook: [hook=end grad=True error=no_graph]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: tensor.recorded-62cbbd13
          about: "Reduced by gradspec: expected requires_grad=True, got requires_grad=False."
          clauses: [tensor.recorded]
          program:
            - def: penalize
              params: [g]
              body:
                - detach: g
                  as: own
                - set_requires_grad: own
                  to: true
                - with: enable_grad()
                  body:
                    - add: [1, own]
                      as: penalty
                    - probe: p1
                      value: penalty
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: base
            - hook: base
              calls: penalize
            - backward: base
          expect:
            - p1: {grad: true, value: 2, requires_grad: true, grad_fn: true, is_inference: false}
            - end: {grad: true, error: none}

  - id: pass-in-hook-finds-graph-freed
    title: "A backward pass that a hook starts finds its graph freed, though the outer pass has not come to it"
    status: bug
    reason: "The saved tensors of the whole graph are released when the outer pass is captured, and not node by node."
    link: ""
    when:
      - has: [hook, "backward twice | grad"]
        shows: [error=differentiate_twice]
    cases:
      checkpoint.recomputation.pass-in-hook: ["run#2=end grad=True error=differentiate_twice"]
    programs:
      - difference: "expected error=none, got error=differentiate_twice"
        case:
          id: backward.frees-4d831c34
          about: "Reduced by gradspec: expected error=none, got error=differentiate_twice."
          clauses: [backward.frees]
          program:
            - def: layer
              params: [t]
              body:
                - mul: [1, t]
                  as: square
                - add: [square, 1]
                  as: cube
                - tuple: [square, cube]
                  as: both
                - return: both
            - tensor: 1
              requires_grad: true
              as: x
            - checkpoint: layer
              args: [x]
              as: both
            - item: both
              as: square
            - item: both
              index: 1
              as: cube
            - def: nested
              params: [g]
              body:
                - backward: square
                  retain_graph: true
            - hook: cube
              calls: nested
            - backward: cube
          expect:
            - end: {grad: true, error: none}

  - id: missing-gradient-not-materialized
    title: "A custom backward gets None, and not zero, if the one before it gave no gradient"
    status: bug
    reason: "Whether a gradient is missing is decided when the pass is captured, before the other backward has run."
    link: ""
    when:
      - has: [apply, function.backward]
        shows: [value, error=TypeError]
    cases:
      function.materialize.no-gradient-from-above.zero: [given.value=None]
      transform.function-jvp.saved-for-forward.reverse: [slope.value=2]
    programs:
      - difference: "expected value=0, got value=None"
        case:
          id: function.backward-c43b7489
          about: "Reduced by gradspec: expected value=0, got value=None."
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
                      value: g
            - function: Block
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - return: t
                - def: backward
                  params: [ctx, g]
                  body:
                    - set_grad_enabled: true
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
            - p1: {grad: false, value: 0}
            - end: {grad: true, error: none}

  - id: transform-result-is-inference-tensor

  - id: custom-rules-ignored
    cases:
      transform.function-jvp.saved-for-forward.forward: [slope.value=2]
      transform.function-vmap.same-for-all: [result.value=6]

  - id: kept-intermediate-is-internal-error
    cases:
      function.backward.graph-from-forward: ["leaf=end grad=True error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor)."]

  - id: guarded-generator-derails-restart

  - id: sibling-guards-not-traced

  - id: inference-view-taken-for-view

  - id: custom-function-after-break-in-transform

  - id: raising-generator-derails-break

  - id: open-autocast-is-undone

  - id: context-manager-derails-break

  - id: empty-forward-raises-in-handler

  - id: requires-grad-is-outdated
    cases:
      inference-tensor.not-recorded.own-leaf.leaf: [view.requires_grad=True]

  - id: idle-requires-grad-is-dropped

  - id: nested-jacfwd-fails-assertion
    cases:
      transform.nesting.jacobian-for-each-sample.jacfwd: ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]

  - id: break-in-coroutine-loses-guard

  - id: compiled-forward-refuses-keywords

  - id: decorator-over-compiled-is-skipped
    cases:
      compiled.guard-around-callee: [result.requires_grad=True]

  - id: wrong-shape-is-internal-error
    title: "A gradient of the wrong shape gives Dynamo's own error in place of the pass's"
    status: bug
    link: ""
    when:
      - has: [function.gradient-shape]
        error: TorchRuntimeError
    cases:
      function.gradient-shape.scalar-for-matrix: ["end.error=TorchRuntimeError: RuntimeError when making fake tensor call"]
    programs:
      - difference: "expected error=wrong_gradients, got error=TorchRuntimeError: RuntimeError when making fake tensor call"
        case:
          id: function.gradient-shape-2ac2f581
          about: "Reduced by gradspec: expected error=wrong_gradients, got error=TorchRuntimeError: RuntimeError when making fake tensor call."
          clauses: [function.gradient-shape]
          program:
            - function: Op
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
                    - tensor: 1
                      as: out
                    - return: out
            - matrix: 1
              requires_grad: true
              as: x
            - apply: Op
              args: [x]
              as: "y"
            - backward: "y"
          expect:
            - end: {grad: true, error: wrong_gradients}

  - id: vjp-is-not-looked-for
    title: "A custom function's vjp is not found, and beside a backward it is not refused"
    status: bug
    link: ""
    when:
      - has: [function.vjp]
        shows: [result]
    cases:
      function.vjp.as-backward: [vjp=end grad=True error=no_rule]
      function.vjp.beside-backward: [end.error=none]
    programs:
      - difference: "expected error=none, got error=no_rule"
        case:
          id: function.vjp-e7912926
          about: "Reduced by gradspec: expected error=none, got error=no_rule."
          clauses: [function.vjp]
          program:
            - function: Op
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - return: t
                - def: vjp
                  params: [ctx, g]
                  body: []
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Op
              args: [x]
              as: "y"
            - backward: "y"
          expect:
            - end: {grad: true, error: none}

  - id: batched-pass-is-refused
    title: "A pass over a batch, as in a vectorized Jacobian, is refused"
    status: intended
    reason: Its message says to turn compiled autograd off.
    link: ""
    when:
      - has: [vectorize]
        error: not supported by FakeTensorMode
    cases:
      functional.vectorize.under-no-grad.hessian: ["result=end grad=True error=NotImplementedError: Found tensor of type <class 'torch.Tensor'>, which is not supported by FakeTensorMode. You can turn off compiled autograd by either:"]
      functional.vectorize.under-no-grad.jacobian: ["result=end grad=True error=NotImplementedError: Found tensor of type <class 'torch.Tensor'>, which is not supported by FakeTensorMode. You can turn off compiled autograd by either:"]
    programs:
      - difference: "expected error=none, got error=NotImplementedError: Found tensor of type <class 'torch.Tensor'>, which is not supported by FakeTensorMode. You can turn off compiled autograd by either:"
        case:
          id: backward.gradient-a842c1e5
          about: "Reduced by gradspec: expected error=none, got error=NotImplementedError: Found tensor of type <class 'torch.Tensor'>, which is not supported by FakeTensorMode. You can turn off compiled autograd by either:."
          clauses: [backward.gradient]
          program:
            - def: cube
              params: [t]
              body:
                - return: t
            - tensor: 1
              as: x
            - functional: jacobian
              of: cube
              at: x
              vectorize: true
          expect:
            - end: {grad: true, error: none}

  - id: hook-on-unused-output-is-internal-error
    title: A hook on an output that gets no gradient is an internal error
    status: bug
    link: ""
    when:
      - shows: [error]
        error: "AttributeError: '' object has no attribute ''"
        raised_in: "torch/_dynamo/compiled_autograd.py:AutogradCompilerInstance.is_placeholder"
    cases:
      backward.view-hook.unused-sibling: ["hook=end grad=True error=AttributeError: 'NoneType' object has no attribute 'op'"]
    programs:
      - difference: "expected error=no_rule, got error=AttributeError: 'NoneType' object has no attribute 'op'"
        case:
          id: function.same-outputs-f7bfcc75
          about: "Reduced by gradspec: expected error=no_rule, got error=AttributeError: 'NoneType' object has no attribute 'op'."
          clauses: [function.same-outputs]
          program:
            - function: Pair
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - tuple: [t, t]
                      as: both
                    - return: both
            - def: watch
              params: [g]
              body: []
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Pair
              args: [x]
              as: both
            - item: both
              as: first
            - item: both
              index: 1
              as: second
            - hook: first
              calls: watch
            - backward: second
          expect:
            - end: {grad: true, error: no_rule}

  - id: numpy-accepts-any-tensor
    cases:
      untracked.array.follows-mode.inference: [end.error=none]
      untracked.array.follows-mode.no-grad: [end.error=none]

  - id: tracing-unpacks-checkpoint-twice
    cases:
      checkpoint.reads.outside-a-pass: ["kept=run grad=True; end grad=True error=AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: #/#: len(G['events']) == #                                         # events.append({\"label\": label, **fields})  # <profile #>:# in probe"]

  - id: late-hook-on-view-crashes

  - id: autocast-exit-is-internal-error

  - id: traced-backward-is-not-recorded

  - id: whole-graph-cannot-raise

  - id: tensor-kept-in-checkpoint-is-internal-error

  - id: compiled-method-loses-self

  - id: only-output-marked-fails-assertion

  - id: generator-exit-is-internal-error

  - id: too-few-gradients-are-index-error
    title: A custom backward that gives too few gradients raises an IndexError
    status: bug
    link: ""
    when:
      - has: [function.wrong-gradients]
        error: IndexError
    programs:
      - difference: "expected error=wrong_gradients, got error=IndexError: tuple index out of range"
        case:
          id: function.wrong-gradients-ad848021
          clauses: [function.wrong-gradients]
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x, factor]
                  body:
                    - return: x
                - def: backward
                  params: [ctx, grad]
                  body: []
            - tensor: 1
              requires_grad: true
              as: x2
            - apply: Function
              args: [x2]
              kwargs: {factor: x2}
              as: x3
            - backward: x3
          expect:
            - end: {grad: true, error: wrong_gradients}

  - id: always-call-hook-is-skipped
    cases:
      module.always-call.caught-by-caller: [caught.grad=False, end.grad=False]

  - id: replaced-guard-derails-resume

  - id: checkpoint-misses-autocast-cache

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
    - backward.gradient.change-skips-other-branch
    - backward.hook-before-change.old-and-new
    - backward.mode.seventy-passes-deep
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
    - backward.youngest-first.two-branches.older-on-the-right
    - checkpoint.decorator.method
    - checkpoint.early-stop.leaves-guards
    - checkpoint.first-run.constant-result
    - checkpoint.first-run.nothing-saved
    - checkpoint.first-run.under-no-grad.plain
    - checkpoint.first-run.under-no-grad.reentrant
    - checkpoint.keywords.get-gradients
    - checkpoint.no-early-stop.whole-function
    - checkpoint.recomputation.autocast.plain
    - checkpoint.recomputation.autocast.reentrant
    - checkpoint.recomputation.error.plain
    - checkpoint.recomputation.error.reentrant
    - checkpoint.recomputation.generator.plain
    - checkpoint.recomputation.generator.reentrant
    - checkpoint.recomputation.hooks-run-once
    - checkpoint.recomputation.modes.plain
    - checkpoint.recomputation.modes.reentrant
    - checkpoint.reentrant-refusals.grad
    - checkpoint.reentrant.not-tensors
    - checkpoint.reentrant.pass-in-hook-of-input
    - checkpoint.reentrant.several-results
    - compiled.guard-object-from-outside
    - compiled.guard-object-returned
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
    - function.backward.error.from-off
    - function.backward.error.from-on
    - function.backward.error.interrupt
    - function.backward.error.stop-iteration
    - function.backward.inner-pass-keeps-mode.create-graph
    - function.backward.inner-pass-keeps-mode.plain
    - function.backward.inner-passes-first
    - function.backward.other-flags
    - function.dirty-view.made-with-grad-off
    - function.dirty-view.not-recorded
    - function.dirty-view.of-leaf
    - function.dirty-view.of-part
    - function.dirty-view.refusals.no-input
    - function.dirty-view.refusals.two-outputs
    - function.dirty.constant-input
    - function.dirty.leaf.no-grad
    - function.dirty.leaf.recorded
    - function.dirty.not-recorded
    - function.dirty.not-returned
    - function.forward.generator-inside
    - function.materialize.no-gradient-from-above.none
    - function.materialize.unused-output.none
    - function.materialize.unused-output.zero
    - function.output.input-twice
    - function.output.only-views-refuse-change.copy
    - function.output.only-views-refuse-change.view-of-copy
    - function.output.only-views-refuse-change.view-of-input
    - function.output.view-refuses-change.no-grad
    - function.output.view-refuses-change.recorded
    - function.restore.forward-flag
    - function.same-outputs.last-place
    - function.saved-alias.setup-context
    - function.saved.kept-context
    - function.saved.output-each-pass
    - function.setup-arguments.tuple-output.mixed
    - function.setup-context.not-after-error
    - function.setup-defaults.filled-in.both
    - function.wrong-call.arguments.combined.too-few
    - function.wrong-call.arguments.combined.too-many
    - function.wrong-call.arguments.separate.too-many
    - function.wrong-gradients.no-backward
    - function.wrong-gradients.results.extra-none
    - functional.mode.error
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
    - inference-tensor.not-recorded.even-with-grad-on.grad-on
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
    - module.backward-hooks.input-goes-stale
    - module.backward-hooks.order
    - module.backward-hooks.plain-values
    - module.call.follows-mode
    - module.forward-hooks.as-a-guard
    - module.forward-hooks.order
    - module.prepend.backward.hook
    - module.prepend.backward.pre-hook
    - module.prepend.forward.hook
    - module.prepend.forward.pre-hook
    - multithreading.block.recursive-function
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
    - tensor.stale-view.changed-under-no-grad.base
    - tensor.stale-view.changed-under-no-grad.view
    - tensor.stale-view.made-in-inference
    - tensor.view-flag.earlier-view-is-protected
    - tensor.view-in-place.made-with-grad-off.inference
    - tensor.view-in-place.made-with-grad-off.no-grad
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
    - transform.function-vmap.dimensions
    - transform.mode.forward-flag
    - transform.refusals.empty-result.jacfwd
    - transform.refusals.empty-result.jacrev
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
    - transform.refusals.steps.captured
    - transform.strict.detached-result
    - untracked.out.refused.first
    - untracked.out.refused.output
    - untracked.out.refused.second
    - user.guard-error.swallowed.no
    - user.guard.wraps-no-grad
