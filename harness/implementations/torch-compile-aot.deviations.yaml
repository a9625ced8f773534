# What Dynamo and AOTAutograd get wrong. A cause that torch-compile.deviations.yaml has too has the
# same title and rule there. Those with wide rules come last.
format: 2
extends: torch-compile.deviations.yaml
written_for: "2.14.1"
causes:
  - id: del-does-not-close-generator
    title: Deleting a generator does not close it until the compiled frame ends
    status: bug
    link: ""
    when:
      - has: [generator, drop]
        shows: [events, mode]
    cases:
      generator.close.clean-up.enable-grad.drop: ["clean-up=after grad=False; 2 more, 31f82569"]
      generator.close.clean-up.no-grad.drop: ["clean-up=after grad=True; 2 more, 5aa51b89"]
      generator.undecorated.open-guard.dropped: [after.grad=False]
    programs:
      - difference: "expected probe 'closed', got probe 'after'"
        case:
          id: del-does-not-close-generator
          program:
            - def: f
              body:
                - try:
                    - yield: null
                  finally:
                    - probe: closed
            - call: f
              as: g
            - next: g
            - drop: g
            - probe: after

  - id: async-body-runs-at-call
    title: Calling an async function in compiled code runs its body at once
    status: bug
    link: ""
    when:
      - has: [async, "call | step"]
        shows: [events, mode]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: mode.initial-5a488e05
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [mode.initial]
          program:
            - def: f
              async: true
              body:
                - set_grad_enabled: false
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: operation-error-skips-handlers
    title: "An error from an operation, in the graph or while it is traced, skips the handlers around it"
    status: bug
    link: "https://github.com/pytorch/pytorch/issues/175608"
    when:
      - has: [try, "kernel_error | inference-tensor.frozen | inference-tensor.saved"]
        raised_in: "eval_frame.py:DisableContext"
      - has: [try, mode.wants-bool]
        error: TypeError
    cases:
      compiled.kernel-error-caught-inside: [caught=end grad=True inference=False forward_grad=True error=RuntimeError]
      guard.restore-on-error.from-kernel: [inside=end grad=True inference=False forward_grad=True error=RuntimeError]
      mode.wants-bool.refused.none: [refused=end grad=True inference=False forward_grad=True error=TypeError]
      mode.wants-bool.refused.text: [refused=end grad=True inference=False forward_grad=True error=TypeError]
      mode.wants-bool.refused.zero: [refused=end grad=True inference=False forward_grad=True error=TypeError]
    programs:
      - difference: "expected error=none, got error=RuntimeError"
        case:
          id: mode.control-flow-0fa6890a
          about: "Reduced by gradspec: expected error=none, got error=RuntimeError."
          clauses: [mode.control-flow]
          program:
            - try:
                - kernel_error:
              except:
                BaseException: []
          expect:
            - end: {grad: true, error: none}

  - id: side-effects-lost-on-error
    title: "When an operation raises, the Python side effects that came before it in the frame are lost"
    status: bug
    link: ""
    when:
      - has: ["kernel_error | inference-tensor.frozen | inference-tensor.saved"]
        raised_in: "eval_frame.py:DisableContext"
      - has: [mode.wants-bool]
        error: TypeError
      - has: [mode.wants-bool, "mode.set | guard"]
        shows: [grad]
      - has: [hook]
        error: no_graph
        raised_in: Tensor.register_hook
      - has: [set_requires_grad]
        error: non_leaf_flag
      - has: [object.unmatched-exit]
        error: AttributeError
    cases:
      object.unmatched-exit.second.inference: [left-again=end grad=False inference=False forward_grad=True error=AttributeError]
      tensor.requires-grad.not-a-leaf: [set=end grad=True inference=False forward_grad=True error=non_leaf_flag]
    programs:
      - difference: "expected probe 'p1', got the end, with error=TypeError"
        case:
          id: mode.control-flow-b03eb423
          about: "Reduced by gradspec: expected probe 'p1', got the end, with error=TypeError."
          program:
            - probe: p1
            - set_grad_from: 7
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: TypeError}
      - difference: "expected grad=False, got grad=True"
        case:
          id: mode.set-61168599
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [mode.set]
          program:
            - set_grad_enabled: false
            - set_grad_from: 1
          expect:
            - end: {grad: false, error: TypeError}

  - id: non-bool-mode-accepted
    title: "set_grad_enabled takes 0 or 1 without an error, if it equals the current mode"
    status: bug
    reason: "GradModeVariable skips a call that would not change the mode, and with it the check of the type."
    link: ""
    when:
      - has: [mode.wants-bool]
        shows: [error=none, events]
    programs:
      - difference: "expected error=TypeError, got error=none"
        case:
          id: mode.wants-bool-22a99419
          about: "Reduced by gradspec: expected error=TypeError, got error=none."
          clauses: [mode.wants-bool]
          program:
            - set_grad_enabled: false
            - set_grad_from: 0
          expect:
            - end: {grad: false, error: TypeError}

  - id: setup-context-lacks-defaults
    title: setup_context does not get the defaults of forward
    status: bug
    link: ""
    when:
      - has: [function.setup-defaults]
        shows: [length]
    cases:
      compiled.setup-context-default: [inputs.length=1]
      function.setup-defaults.filled-in.last: [inputs.length=2]
      regression.pytorch-108529: [inputs.length=1]
    programs:
      - difference: "expected length=2, got length=1"
        case:
          id: setup-context-lacks-defaults
          program:
            - function: F
              methods:
                - def: forward
                  params: [x, scale]
                  defaults: {scale: 2}
                  body:
                    - mul: [x, scale]
                      as: "y"
                    - return: "y"
                - def: setup_context
                  params: [ctx, inputs, output]
                  body:
                    - probe: inputs
                      value: inputs
                      read: [value, length, requires_grad, grad_fn]
                - def: backward
                  params: [ctx, g]
                  body:
                    - return: g
            - tensor: 1
              requires_grad: true
              as: x
            - apply: F
              args: [x]

  - id: saved-tensors-lose-history
    title: "What a custom function saves is cut off from its history, so a second derivative is wrong, and nothing is freed or checked"
    status: bug
    link: "https://github.com/pytorch/pytorch/issues/185976"
    when:
      - has: [save, saved, "backward | grad"]
        shows: [value, gradient, error=none]
      - has: [function.once-differentiable]
        shows: [error=none]
    cases:
      function.saved.changed-in-place.combined: [end.error=none]
      function.saved.changed-in-place.separate: [end.error=none]
    programs:
      - difference: "expected error=differentiate_twice, got error=none"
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
                    - add: [kept, kept]
                      as: slope
                    - mul: [g, slope]
                      as: back
                    - return: back
            - tensor: 3
              requires_grad: true
              as: x
            - apply: Square
              args: [x]
              as: "y"
            - backward: "y"
            - probe: leaf
              value: x
            - backward: "y"
          expect:
            - leaf: {gradient: 6}
            - end: {grad: true, error: differentiate_twice}

  - id: non-differentiable-mark-lost
    title: An output that forward marks as non-differentiable still requires grad
    status: bug
    link: ""
    when:
      - has: [mark_non_differentiable]
        shows: [requires_grad=True, grad_fn=True]
    cases:
      function.non-differentiable.marked.combined: [marked.grad_fn=True, marked.requires_grad=True]
      function.non-differentiable.several: [one.requires_grad=True, other.requires_grad=True]
    programs:
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: function.non-differentiable-11d76381
          about: "Reduced by gradspec: expected requires_grad=False, got requires_grad=True."
          clauses: [function.non-differentiable]
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - add: [1, x]
                      as: x2
                    - mark_non_differentiable: ctx
                      args: [x2]
                    - return: x2
            - tensor: 1
              requires_grad: true
              as: x3
            - apply: Function
              args: [x3]
              as: x4
            - probe: p1
              value: x4
          expect:
            - p1: {grad: true, requires_grad: false}
            - end: {grad: true, error: none}

  - id: traced-backward-leaks-forward-flag
    title: Tracing a custom backward leaves the forward-mode flag as that backward set it
    status: bug
    link: ""
    when:
      - has: [apply, set_forward_grad]
        shows: [forward_grad]
    programs:
      - difference: "expected forward_grad=True, got forward_grad=False"
        case:
          id: function.restore-d56139c2
          about: "Reduced by gradspec: expected forward_grad=True, got forward_grad=False."
          clauses: [function.restore]
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - return: x
                - def: backward
                  params: [ctx, grad]
                  body:
                    - set_forward_grad: false
            - tensor: 1
              requires_grad: true
              as: x2
            - apply: Function
              args: [x2]
          expect:
            - end: {grad: true, forward_grad: true, error: none}

  - id: hook-mode-does-not-carry
    title: A mode that one hook sets does not reach the next hook of the same tensor
    status: bug
    link: ""
    when:
      - has: [hook, backward.node-mode]
        shows: [mode, requires_grad, grad_fn]
    cases:
      backward.node-mode.set-in-hook.disables: [same-node.grad=True]
      backward.node-mode.set-in-hook.enables: [same-node.grad=False]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: backward.node-mode-92efc773
          about: "Reduced by gradspec: expected requires_grad=True, got requires_grad=False."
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
            - probe: p1
              value: x3
          expect:
            - p1: {grad: true, requires_grad: true}
            - end: {grad: true, error: none}

  - id: lru-cache-ignored
    title: "lru_cache is ignored, and the function is traced at every call"
    status: intended
    reason: "Dynamo says so in a warning, when it traces such a call."
    link: "https://github.com/pytorch/pytorch/issues/152994"
    when:
      - has: ["@lru_cache", "call twice | recurse | for"]
        shows: [events, mode, value]
    cases:
      decorator.cache.mode-is-not-a-key.first-off: ["result=computed grad=True; 2 more, 6c213367"]
      decorator.cache.mode-is-not-a-key.first-on: ["result=computed grad=False; 2 more, 11d31abe"]
      decorator.cache.with-guard.guard-above: ["after=computed grad=False value=2; 2 more, 0bdb43e5"]
      decorator.cache.with-guard.guard-below: ["after=computed grad=False value=2; 2 more, 0bdb43e5"]
    programs:
      - difference: "expected the end, got probe 'p1'"
        case:
          id: decorator.cache-4cc3c058
          about: "Reduced by gradspec: expected the end, got probe 'p1'."
          clauses: [decorator.cache]
          program:
            - def: f
              decorators: [lru_cache]
              body:
                - probe: p1
            - call: f
            - call: f
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}

  - id: lru-cache-hides-annotations
    title: A function under lru_cache has no annotations
    status: bug
    link: ""
    when:
      - has: ["@lru_cache"]
        shows: [annotations]
    cases:
      compiled.pytorch-176934.attribute.cache.annotations: [function.annotations=]
      metadata.wraps.stack.cache-over-guard: [identity.annotations=]
    programs:
      - difference: "expected annotations='return: int', got annotations=''"
        case:
          id: lru-cache-hides-annotations
          program:
            - def: f
              decorators: [lru_cache]
              annotations: {return: int}
              body: []
            - probe: f
              value: f
          expect:
            - f: {annotations: "return: int"}
            - end: {grad: true, error: none}

  - id: guarded-function-lacks-wrapped
    title: A function that a guard decorates in compiled code has no __wrapped__
    status: bug
    link: ""
    when:
      - has: ["inner @guard"]
        shows: [wrapped=False]
      - has: ["inner @guard", unwrap]
    cases:
      compiled.wrapped-defined-inside: [function.wrapped=False]
    programs:
      - difference: "expected probe 'p1', got probe 'p2'"
        case:
          id: metadata.kept-e781f00f
          about: "Reduced by gradspec: expected probe 'p1', got probe 'p2'."
          clauses: [metadata.kept]
          program:
            - try:
                - def: f
                  decorators: [no_grad()]
                  body: []
                - unwrap: f
                - probe: p1
              except:
                BaseException: []
            - probe: p2
          expect:
            - p1: {grad: true}
            - p2: {grad: true}
            - end: {grad: true, error: none}

  - id: guard-refuses-cached-function
    title: Decorating or inspecting a function under lru_cache is an internal error
    status: bug
    link: ""
    when:
      - has: ["@lru_cache"]
        error: expected a function variable
        raised_in: "ctx_manager.py:ContextWrappingVariable.call_function"
      - has: ["@lru_cache"]
        error: "InternalTorchDynamoError: AttributeError"
        raised_in: "_guards.py:ChainedSource.get_value"
      - has: ["@lru_cache"]
        error: NotImplementedError
        raised_in: "functions.py:BaseUserFunctionVariable.has_self"
    programs:
      - difference: "expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>"
        case:
          id: decorator.call-3517afea
          about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>."
          clauses: [decorator.call]
          program:
            - def: f
              body:
                - def: f2
                  decorators: [no_grad(), lru_cache]
                  body: []
            - call: f
          expect:
            - end: {grad: true, error: none}
      - difference: "expected probe 'p1', got the end, with error=InternalTorchDynamoError: AttributeError: 'functools._lru_cache_wrapper' object has no attribute '__code__'"
        case:
          id: mode.control-flow-702852bc
          about: "Reduced by gradspec: expected probe 'p1', got the end, with error=InternalTorchDynamoError: AttributeError: 'functools._lru_cache_wrapper' object has no attribute '__code__'."
          clauses: [mode.control-flow]
          program:
            - def: f
              decorators: [lru_cache]
              body: []
            - probe: p1
              value: f
          expect:
            - p1: {grad: true, is_generator: false}
            - end: {grad: true, error: none}
      - difference: "expected error=none, got error=InternalTorchDynamoError: NotImplementedError: "
        case:
          id: decorator.cache-841f1944
          about: "Reduced by gradspec: expected error=none, got error=InternalTorchDynamoError: NotImplementedError: ."
          clauses: [decorator.cache]
          program:
            - def: f
              decorators: [contextmanager, lru_cache]
              body:
                - yield: null
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: bare-inference-mode-gives-guard
    title: "A bare @inference_mode in compiled code gives a guard in place of the function"
    status: bug
    link: ""
    when:
      - has: ["inner bare @guard", inner inference_mode()]
        raised_in: "ctx_manager.py:ContextWrappingVariable.call_function"
      - has: ["inner bare @guard", inner inference_mode()]
        cure: brackets
    programs:
      - difference: "expected error=none, got error=AssertionError: expected exactly 1 arg, got 0"
        case:
          id: decorator.bare-d374eba3
          about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected exactly 1 arg, got 0."
          clauses: [decorator.bare]
          program:
            - def: f
              body:
                - def: f2
                  decorators: [inference_mode]
                  body: []
                - call: f2
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: inference-object-entered-twice
    title: Entering one inference_mode object twice fails an assertion
    status: bug
    link: ""
    when:
      - has: [make, guard entry twice]
        error: "multiple exits?"
        raised_in: "ctx_manager.py:ContextWrappingVariable.cleanup_assert"
    cases:
      inference.reentry.nested-blocks: ["inner=end grad=True inference=False forward_grad=True error=AssertionError: multiple exits?"]
    programs:
      - difference: "expected error=none, got error=AssertionError: multiple exits?"
        case:
          id: inference-object-entered-twice
          program:
            - make: inference_mode()
              as: guard
            - with: guard
              body:
                - with: guard
                  body: []

  - id: compiling-twice-fails
    title: Compiling a guard over a compiled function fails an assertion
    status: bug
    link: ""
    when:
      - error: already has a get_compiler_config attribute
        raised_in: "eval_frame.py:_TorchDynamoContext.__call__"
    programs:
      - difference: "expected error=none, got error=AssertionError: compile_wrapper already has a get_compiler_config attribute"
        case:
          id: decorator.call-725ef52a
          about: "Reduced by gradspec: expected error=none, got error=AssertionError: compile_wrapper already has a get_compiler_config attribute."
          clauses: [decorator.call]
          program:
            - def: f
              decorators: [compile, no_grad(), compile]
              body: []
          expect:
            - end: {grad: true, error: none}

  - id: generic-function-with-default
    title: Defining a function with type parameters and a default in compiled code is an internal error
    status: bug
    link: ""
    when:
      - error: is not a valid parameter name
        raised_in: "functions.py:NestedUserFunctionVariable.bind_args"
    programs:
      - difference: "expected error=none, got error=InternalTorchDynamoError: ValueError: '.defaults' is not a valid parameter name"
        case:
          id: guard.restore-11ffee65
          about: "Reduced by gradspec: expected error=none, got error=InternalTorchDynamoError: ValueError: '.defaults' is not a valid parameter name."
          clauses: [guard.restore]
          program:
            - with: no_grad()
              body:
                - def: f
                  params: [a, b]
                  defaults: {b: 2}
                  generic: true
                  body: []
          expect:
            - end: {grad: true, error: none}

  - id: breaks-in-nested-blocks
    title: Graph breaks inside nested try and with blocks fail an assertion about the exception table
    status: bug
    link: ""
    when:
      - error: exception table entry
        raised_in: "bytecode_transformation.py:compute_exception_table"
    programs:
      - difference: "expected probe 'p1', got the end, with error=AssertionError: exception table entry start instruction has no offset"
        case:
          id: mode.set-8c3c8f9a
          about: "Reduced by gradspec: expected probe 'p1', got the end, with error=AssertionError: exception table entry start instruction has no offset."
          clauses: [mode.set]
          program:
            - set_grad_enabled: true
            - probe: p1
            - def: f
              body:
                - yield: null
            - with: no_grad()
              body:
                - call: f
                  as: g
                - for: g
                  body:
                    - try:
                        - probe: p2
                        - probe: p3
                        - set_grad_enabled: true
                        - probe: p4
          expect:
            - p1: {grad: true, inference: false}
            - p2: {grad: false, inference: false, forward_grad: true}
            - p3: {grad: false, inference: false, forward_grad: true}
            - p4: {grad: true, inference: false, forward_grad: true}
            - end: {grad: true, error: none}

  - id: resume-in-wrong-module
    title: A graph break in a module that is loaded twice looks for its resume function in the wrong copy
    status: bug
    link: ""
    when:
      - has: [inner module]
        error: NameError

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
    cases:
      backward.gradient.accumulates: [slope=end grad=True inference=False forward_grad=True error=differentiate_twice]
      backward.gradient.of-intermediate: [slope=end grad=True inference=False forward_grad=True error=unused_input]
      backward.saves-nothing.sum: [twice=end grad=True inference=False forward_grad=True error=differentiate_twice]
      backward.youngest-first.two-branches.older-on-the-left: ["younger=older grad=False; 2 more, 4175a4f9"]
      backward.youngest-first.two-branches.older-on-the-right: ["younger=older grad=False; 2 more, 4175a4f9"]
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
      function.inference-output.grad-on.separate: [output.is_inference=False]
      function.inference-output.made-in-forward: [output.is_inference=False]
      inference-tensor.frozen.inside: [changed.is_inference=False]
      inference-tensor.made.by-decorated-function: [result.is_inference=False]
      inference-tensor.made.by-mode.factory: [inside.is_inference=False]
      inference-tensor.made.by-mode.operation: [inside.is_inference=False]
      inference-tensor.made.clone-is-normal: [original.is_inference=False]
      inference-tensor.requires-grad.needs-normal-operand: [twice.requires_grad=True]
      inference-tensor.saved.product.left: [end.error=none]
      inference-tensor.saved.product.right: [end.error=none]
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
    title: "A view of an input is made again after the graph, with grad on"
    status: bug
    link: ""
    when:
      - has: [tensor.unrecorded-view]
        shows: [grad_fn=True]
    cases:
      function.view-output.not-recorded: [output.grad_fn=True]
      regression.pytorch-11390: [view.grad_fn=True]
      tensor.unrecorded-view.no-gradient.no-grad: [view.grad_fn=True]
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

  - id: view-in-inference-mode-fails
    title: A view or a detach that involves inference mode is an internal error
    status: bug
    link: ""
    when:
      - has: [inference.enter]
        error: Cannot set version_counter
    cases:
      inference-tensor.alias.follows-source.detach: ["of-inference=end grad=True inference=False forward_grad=True error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      inference-tensor.alias.follows-source.view: ["of-inference=end grad=True inference=False forward_grad=True error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
      tensor.unrecorded-view.no-gradient.inference: ["view=end grad=True inference=False forward_grad=True error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"]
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
    title: A guard object that has passed through compiled code stays alive after del
    status: bug
    link: ""
    when:
      - has: [inference.drop]
        shows: [mode]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: inference.drop-180e8af0
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [inference.drop]
          program:
            - thread:
                - make: inference_mode()
                  as: guard
            - enter: guard
            - drop: guard
            - probe: p1
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}

  - id: inner-of-stacked-guards-dropped
    title: "Of two guards that decorate a function in compiled code, the inner one is dropped"
    status: bug
    link: ""
    when:
      - has: ["inner stacked @guard"]
        shows: [mode, requires_grad, grad_fn, is_inference]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: decorator.call-4e712f8f
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [decorator.call]
          program:
            - def: f
              body:
                - def: f2
                  decorators: [set_grad_enabled(True), no_grad()]
                  body:
                    - probe: p1
                - call: f2
            - call: f
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}

  - id: guard-misses-generator-body
    title: A guard that decorates a generator in compiled code does not cover its body
    status: bug
    reason: The guard covers only the call that makes the generator.
    link: ""
    when:
      - has: [inner guarded generator]
        shows: [mode, requires_grad, grad_fn, is_inference]
    cases:
      compiled.generator-defined-inside: [body.grad=True]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: generator.resume-cbc8cf71
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [generator.resume]
          program:
            - try:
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

  - id: compiled-generator-not-recognised
    title: A guard over a compiled generator function does not cover its body
    status: bug
    reason: "What torch.compile returns is no generator function, so the guard treats it as a plain one."
    link: ""
    when:
      - has: [guarded generator, "@compile"]
        shows: [mode, requires_grad, grad_fn, is_inference]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: generator.resume-9838d6e8
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [generator.resume]
          program:
            - def: f
              decorators: [no_grad(), compile]
              body:
                - probe: p1
                - yield: null
            - call: f
              as: g
            - next: g
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}

  - id: passed-generator-not-advanced
    title: "A fresh generator that compiled code gets from outside is traced as a copy, so the real one does not advance"
    status: bug
    link: ""
    when:
      - has: [generator, "@compile", "next | send | for | yield_from"]
        shows: [events, value, error=ValueError, error=RuntimeError, error=KeyboardInterrupt, error=GeneratorExit, error=TypeError, error=none]
    programs:
      - difference: "expected error=none, got error=ValueError"
        case:
          id: generator.undecorated-3a1add71
          about: "Reduced by gradspec: expected error=none, got error=ValueError."
          clauses: [generator.undecorated]
          program:
            - def: rows
              body:
                - try:
                    - yield: null
                  except:
                    BaseException: []
            - def: collect
              body:
                - call: rows
                  as: inner
                - yield_from: inner
                - yield: null
            - call: collect
              as: g
            - def: f
              decorators: [compile]
              body:
                - next: g
                - probe: p1
            - call: f
            - throw: g
              error: ValueError
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}

  - id: escaping-generator-run-to-end
    title: A generator that leaves compiled code is run to its end first
    status: bug
    reason: "Dynamo replaces it by an iterator over its items. It leaves when it is returned, is kept in a global, or lives across a graph break."
    link: ""
    when:
      - has: [generator]
        error: "AttributeError: '' object has no attribute"
      - has: [generator, "@compile | @named | graph_break | read inference | read forward_grad | read multithreading | set_forward_grad | set_multithreading_enabled(False) | set_multithreading_enabled(True) | backward | grad | step | thread | spawn | hand_back | enter"]
        shows: [events, mode]
      - has: ["generator.leak | generator.open-guard"]
        shows: [events, mode]
    cases:
      compiled.generator-returned: ["returned=body grad=False; 3 more, fa01931f"]
      generator.open-guard.inference-leaks: ["suspended=end grad=True inference=False forward_grad=True error=AttributeError: 'tuple_iterator' object has no attribute 'close'"]
    programs:
      - difference: "expected the end, got probe 'p1'"
        case:
          id: generator.lazy-3a99cc10
          about: "Reduced by gradspec: expected the end, got probe 'p1'."
          clauses: [generator.lazy]
          program:
            - def: f
              decorators: [compile, no_grad()]
              body:
                - yield: null
                - probe: p1
            - call: f
          expect:
            - end: {grad: true, error: none}
      - difference: "expected grad=False, got grad=True"
        case:
          id: generator.leak-5ce7cfc0
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [generator.leak]
          program:
            - def: f
              body:
                - with: no_grad()
                  body:
                    - yield: null
            - call: f
              as: g
            - next: g
          expect:
            - end: {grad: false, error: none}

  - id: inference-mode-traced-as-no-grad
    title: "Inference mode is traced as no_grad, so grad that is turned on inside it is lost, and its other effects are missing"
    status: bug
    link: ""
    when:
      - has: [inference.enter, guard.in-inference]
        shows: [grad=False]
      - has: [inference.enter, set_forward_grad]
        shows: [forward_grad]
      - has: [inference.enter, "add_in_place | mul_in_place"]
        error: in_place_on_leaf
      - has: [guard.in-inference, "add_in_place | mul_in_place", try]
        shows: [events]
    cases:
      optimizer.step-mode.in-inference-mode: [step.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: decorator.call-5b9758b7
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [decorator.call]
          program:
            - def: f
              decorators: [inference_mode(), enable_grad()]
              body:
                - probe: p1
            - call: f
          expect:
            - p1: {grad: true, inference: true}
            - end: {grad: true, error: none}
      - difference: "expected forward_grad=True, got forward_grad=False"
        case:
          id: inference.restore-d418a100
          about: "Reduced by gradspec: expected forward_grad=True, got forward_grad=False."
          clauses: [inference.restore]
          program:
            - with: inference_mode()
              body:
                - set_forward_grad: false
          expect:
            - end: {grad: true, inference: false, forward_grad: true, error: none}
      - difference: "expected error=inference_in_place, got error=foresaw: in_place_on_leaf"
        case:
          id: inference-tensor.frozen-4d985928
          about: "Reduced by gradspec: expected error=inference_in_place, got error=foresaw: in_place_on_leaf."
          clauses: [inference-tensor.frozen]
          program:
            - with: inference_mode()
              body:
                - tensor: 1
                  requires_grad: true
                  as: x
            - add_in_place: x
              value: x
          expect:
            - end: {grad: true, error: inference_in_place}

  - id: unrecorded-apply-is-plain-call
    title: "When a call is not recorded, apply is a plain call of forward, with no guard around it and no setup_context"
    status: bug
    link: ""
    when:
      - has: [apply]
        shows: [mode, requires_grad, grad_fn]
      - has: [apply, setup_context]
        shows: [events, error=none]
    cases:
      compiled.forward-on-constant: [forward.grad=True]
      function.forward.constant-input.combined: [forward.grad=True]
      function.forward.constant-input.separate: [forward.grad=True]
      function.restore.error-in-forward.combined.from-off: [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.combined.stop-iteration: [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.separate.from-off: [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.separate.stop-iteration: [caught.grad=True, end.grad=True]
      function.restore.error-in-setup-context.from-off: [caught=end grad=False inference=False forward_grad=True error=none]
      function.restore.error-in-setup-context.stop-iteration: [caught=end grad=False inference=False forward_grad=True error=none]
      function.restore.mode-set-in-forward.combined: [after.grad=True]
      function.restore.mode-set-in-forward.separate: [after.grad=True]
      function.setup-arguments.no-tensors.none: ["output=result grad=True value=None; end grad=True inference=False forward_grad=True error=none"]
      function.setup-arguments.no-tensors.number: ["output=result grad=True value=7; end grad=True inference=False forward_grad=True error=none"]
      function.setup-context.always-runs.from-off.constant: ["setup=after grad=False; end grad=False inference=False forward_grad=True error=none"]
      function.setup-context.always-runs.from-off.leaf: ["setup=after grad=False; end grad=False inference=False forward_grad=True error=none"]
      function.setup-context.always-runs.from-on.constant: [forward.grad=True, "setup=after grad=True; end grad=True inference=False forward_grad=True error=none"]
      function.setup-context.in-inference-mode: [setup=end grad=True inference=False forward_grad=True error=none]
      function.shared-guard.inference-escapes: [after.grad=False]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: function.forward-7a373210
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [function.forward]
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx]
                  body:
                    - probe: p1
            - apply: Function
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}

  - id: break-enters-guard-again
    title: A graph break inside a guard undoes a mode that was set in its body
    status: bug
    reason: The code after the break enters the guard again.
    link: ""
    when:
      - has: ["with | @guard", "mode.set | enter", "graph_break | read inference | read forward_grad | read multithreading | set_forward_grad | set_multithreading_enabled(False) | set_multithreading_enabled(True) | backward | grad | step | thread | spawn | hand_back | enter"]
        shows: [grad, requires_grad, grad_fn]
      - has: [inference_mode(False), set_forward_grad]
        shows: [forward_grad]
      - has: ["inference_mode() | inference_mode(False)", "set_multithreading_enabled(False) | set_multithreading_enabled(True)"]
        shows: [multithreading]
    cases:
      compiled.break-after-mode-set: [resumed.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: mode.set-328ceb6b
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [mode.set]
          program:
            - with: no_grad()
              body:
                - set_grad_enabled: true
                - probe: p1
                - probe: p2
          expect:
            - p1: {grad: true, inference: false}
            - p2: {grad: true}
            - end: {grad: true, error: none}
      - difference: "expected forward_grad=False, got forward_grad=True"
        case:
          id: mode.forward-flag-efc1c079
          about: "Reduced by gradspec: expected forward_grad=False, got forward_grad=True."
          clauses: [mode.forward-flag]
          program:
            - with: inference_mode(False)
              body:
                - set_forward_grad: false
                - probe: p1
          expect:
            - p1: {grad: true, forward_grad: false}
            - end: {grad: true, error: none}

  - id: guard-object-rebuilt-as-call
    title: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode"
    status: bug
    link: ""
    when:
      - has: [make, "no_grad() | enable_grad() | set_grad_enabled(False) | set_grad_enabled(True)", "exit | inner def | yield | return | graph_break | read inference | read forward_grad | read multithreading | set_forward_grad | set_multithreading_enabled(False) | set_multithreading_enabled(True) | backward | grad | step | thread | spawn | hand_back | enter"]
        shows: [grad, requires_grad, grad_fn]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: guard.restore-8d1aa23a
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [guard.restore]
          program:
            - make: no_grad()
              as: guard
            - probe: p1
            - with: guard
              body: []
          expect:
            - p1: {grad: true, inference: false}
            - end: {grad: true, error: none}
      - difference: "expected grad=False, got grad=True"
        case:
          id: object.restores-construction-6e925aa0
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [object.restores-construction]
          program:
            - set_grad_enabled: false
            - make: set_grad_enabled(True)
              as: guard
            - exit: guard
          expect:
            - end: {grad: false, error: none}

  - id: guard-restores-mode-of-construction
    title: "A guard goes back to the mode in which it was made, not the one in which it was entered"
    status: bug
    reason: "GradModeVariable reads the mode once, when it is made. A guard that decorates a function in compiled code is made at the definition, and serves every call."
    link: ""
    when:
      - has: [make, "no_grad() | enable_grad() | set_grad_enabled(False) | set_grad_enabled(True)", "mode.set | guard entry twice | with twice | @named | object.one-slot"]
        shows: [grad, requires_grad, grad_fn]
      - has: ["inner @guard", "call | apply | hook | step", "mode.set | guard entry twice"]
        shows: [grad, requires_grad, grad_fn]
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
      object.unmatched-exit.second.no-grad: [end.grad=False, left-again.grad=False]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: object.saves-on-entry-480b30bb
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [object.saves-on-entry]
          program:
            - make: no_grad()
              as: guard
            - set_grad_enabled: false
            - with: guard
              body: []
          expect:
            - end: {grad: false, error: none}
      - difference: "expected grad=True, got grad=False"
        case:
          id: guard.restore-97c488c0
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [guard.restore]
          program:
            - with: no_grad()
              body:
                - def: f
                  decorators: [no_grad()]
                  body: []
            - call: f
          expect:
            - end: {grad: true, error: none}

unsupported:
  features: []
  cases:
    - async.shares-mode.block-covers-await.closed
    - async.shares-mode.block-covers-await.finished
    - async.shares-mode.block-covers-await.thrown
    - async.shares-mode.interleaved
    - async.unguarded.coroutine.enable-grad
    - async.unguarded.coroutine.no-grad
    - async.unguarded.generator.enable-grad
    - async.unguarded.generator.no-grad
    - backward.create-graph.derivatives-of-cube.grad-off
    - backward.create-graph.derivatives-of-cube.grad-on
    - backward.restore.after-error.from-off
    - backward.restore.after-error.from-on
    - backward.version.changed-factor.detach
    - backward.version.changed-factor.inference
    - backward.version.changed-factor.no-grad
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
    - function.backward.error.from-off
    - function.backward.error.from-on
    - function.backward.error.interrupt
    - function.backward.error.stop-iteration
    - function.backward.mode-lasts-one-node
    - function.backward.other-flags
    - function.forward.generator-inside
    - function.once-differentiable.second-pass
    - function.once-silent.constant-gradient
    - function.once-silent.with-grad
    - function.restore.forward-flag
    - function.saved.second-derivative.combined
    - function.saved.second-derivative.separate
    - function.setup-arguments.tuple-output.mixed
    - function.setup-context.not-after-error
    - function.setup-defaults.filled-in.both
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
    - inference-tensor.not-recorded.even-with-grad-on.grad-on
    - inference-tensor.refused-write.happens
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
    - tensor.in-place-on-leaf.under-enable-grad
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
