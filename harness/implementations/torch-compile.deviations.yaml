# What Dynamo gets wrong. A failure goes to the first cause whose rule explains it, so the causes
# with wide rules come last.
format: 2
written_for: "2.14.1"
causes:
  - id: del-does-not-close-generator
    title: Deleting a generator does not close it until the compiled frame ends
    status: bug
    link: ""
    when:
      - has: [generator, drop]
        shows: [result]
      - has: [generator.drop]
        shows: [result]
    cases:
      generator.close.clean-up.enable-grad.drop: ["clean-up=after grad=False; 2 more, 2277b7f6"]
      "generator.close.clean-up.enable-grad.drop@inside": ["clean-up=after grad=False; 2 more, 287ce917"]
      generator.close.clean-up.no-grad.drop: ["clean-up=after grad=True; 2 more, 97792c8a"]
      "generator.close.clean-up.no-grad.drop@inside": ["clean-up=after grad=True; 2 more, 781c89eb"]
      generator.undecorated.open-guard.dropped: [after.grad=False]
      "generator.undecorated.open-guard.dropped@inside": [after.grad=False]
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
      - has: [async, "call | step | apply | checkpoint | transform | functional | hook | module_hook"]
        shows: [result]
      - has: [async]
        error: "AttributeError: '' object has no attribute"
      - has: [async]
        error: RecursionError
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

  - id: guard-not-left-when-graph-raises
    title: "When the graph raises at run time, the guards around the operation are not left"
    status: bug
    link: "https://github.com/pytorch/pytorch/issues/195488"
    when:
      - has: ["guard.restore-on-error | guard.propagates | inference.restore | autocast.restore | user.guard-error", "kernel_error | inference-tensor.frozen | inference-tensor.saved"]
        shows: [result]
      - has: ["guard.restore-on-error | guard.propagates | inference.restore | autocast.restore", error, "hook | set_requires_grad | retain_grad | matmul"]
        shows: [mode]
    cases:
      compiled.kernel-error-in-block: [caught.grad=False, end.grad=False]
      compiled.kernel-error-uncaught: [end.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: guard-not-left-when-graph-raises
          program:
            - def: work
              decorators: [compile]
              body:
                - with: no_grad()
                  body:
                    - kernel_error:
            - call: work
          expect:
            - end: {grad: true, error: RuntimeError}

  - id: operation-error-skips-handlers
    title: "An error from an operation, in the graph or while it is traced, skips the handlers around it"
    status: bug
    link: "https://github.com/pytorch/pytorch/issues/175608"
    when:
      - has: [try, "kernel_error | inference-tensor.frozen | inference-tensor.saved"]
        raised_in: "eval_frame.py:DisableContext"
      - has: [try, mode.wants-bool]
        error: TypeError
      - has: [try, kernel_error]
        shows: [error=RuntimeError]
    cases:
      compiled.kernel-error-caught-inside: [caught=end grad=False error=RuntimeError]
      inference-tensor.refused-write.happens: [refused=end grad=True error=inference_in_place]
      "inference-tensor.refused-write.happens@again": [refused=end grad=True error=inference_in_place]
      "inference-tensor.refused-write.happens@break": [refused=end grad=True error=inference_in_place]
      "inference-tensor.refused-write.happens@inputs": [refused=end grad=True error=inference_in_place]
      mode.wants-bool.refused.none: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.text: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.zero: [refused=end grad=True error=TypeError]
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
      - has: [kernel_error, mode.set]
        shows: [grad]
      - has: [kernel_error]
        shows: [events, error=RuntimeError, error=TypeError, error=ValueError, error=KeyboardInterrupt, error=GeneratorExit]
      - has: [error, "matmul | matrix_op"]
        error: dtype_mismatch
    cases:
      guard.restore-on-error.from-kernel: [inside=end grad=False error=RuntimeError]
      "guard.restore-on-error.from-kernel@again": [inside=end grad=False error=RuntimeError]
      object.unmatched-exit.second.inference: [left-again=end grad=False error=AttributeError]
      "object.unmatched-exit.second.inference@again": [left-again=end grad=False error=AttributeError]
      "object.unmatched-exit.second.inference@break": [left-again=end grad=False error=AttributeError]
      tensor.requires-grad.not-a-leaf: [set=end grad=True error=non_leaf_flag]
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
      - has: [mode.wants-bool, "except | finally"]
        shows: [result]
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
        shows: [result]
    cases:
      compiled.setup-context-default: [inputs.length=1]
      function.setup-defaults.filled-in.last: [inputs.length=2]
      "function.setup-defaults.filled-in.last@inputs": [inputs.length=2]
      "function.setup-defaults.filled-in.last@inside": [inputs.length=2]
      regression.pytorch-108529: [inputs.length=1]
      "regression.pytorch-108529@inputs": [inputs.length=1]
      "regression.pytorch-108529@inside": [inputs.length=1]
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
      - has: [save, saved, "backward | backward.gradient"]
        shows: [value, gradient, error=none]
      - has: [function.once-differentiable]
        shows: [error=none]
      - has: [save, saved, create_graph]
        shows: [result]
    cases:
      compiled.second-derivative: [second.value=6]
      function.clears-saved.second-pass: [end.error=none]
      function.once-differentiable.second-pass: [end.error=none]
      "function.once-differentiable.second-pass@inputs": [end.error=none]
      "function.once-differentiable.second-pass@inside": [end.error=none]
      function.saved.changed-in-place.combined: [end.error=none]
      "function.saved.changed-in-place.combined@break": [end.error=none]
      "function.saved.changed-in-place.combined@inputs": [end.error=none]
      "function.saved.changed-in-place.combined@inside": [end.error=none]
      function.saved.changed-in-place.separate: [end.error=none]
      "function.saved.changed-in-place.separate@break": [end.error=none]
      "function.saved.changed-in-place.separate@inputs": [end.error=none]
      function.saved.freed.combined: [end.error=none]
      "function.saved.freed.combined@inputs": [end.error=none]
      "function.saved.freed.combined@inside": [end.error=none]
      function.saved.freed.separate: [end.error=none]
      "function.saved.freed.separate@inputs": [end.error=none]
      "function.saved.freed.separate@inside": [end.error=none]
      function.saved.later-output-keeps-place: [earlier=end grad=True error=no_graph]
      "function.saved.later-output-keeps-place@again": [earlier=end grad=True error=no_graph]
      "function.saved.later-output-keeps-place@inputs": [earlier=end grad=True error=no_graph]
      "function.saved.later-output-keeps-place@inside": [earlier=end grad=True error=no_graph]
      "function.saved.output-each-pass@again": [second=end grad=True error=no_graph]
      "function.saved.output-each-pass@inputs": [second=end grad=True error=no_graph]
      function.saved.second-derivative.combined: [second.value=6]
      "function.saved.second-derivative.combined@again": [second.value=6]
      "function.saved.second-derivative.combined@inputs": [second.value=6]
      "function.saved.second-derivative.combined@inside": [second.value=6]
      function.saved.second-derivative.separate: [second.value=6]
      "function.saved.second-derivative.separate@again": [second.value=6]
      "function.saved.second-derivative.separate@inputs": [second.value=6]
      "function.saved.second-derivative.separate@inside": [second.value=6]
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
        shows: [result]
    cases:
      function.non-differentiable.marked.combined: [marked.grad_fn=True, marked.requires_grad=True]
      "function.non-differentiable.marked.combined@again": [marked.grad_fn=True, marked.requires_grad=True]
      "function.non-differentiable.marked.combined@inputs": [marked.grad_fn=True, marked.requires_grad=True]
      "function.non-differentiable.marked.combined@inside": [marked.grad_fn=True, marked.requires_grad=True]
      function.non-differentiable.only-output: ["leaf=skipped grad=False; 2 more, 264aff5b", marked.requires_grad=True]
      "function.non-differentiable.only-output@again": ["leaf=skipped grad=False; 6 more, dca5d325", marked.requires_grad=True]
      "function.non-differentiable.only-output@inputs": ["leaf=skipped grad=False; 2 more, 264aff5b", marked.requires_grad=True]
      "function.non-differentiable.only-output@inside": ["leaf=skipped grad=False; 2 more, 264aff5b", marked.requires_grad=True]
      function.non-differentiable.several: [one.requires_grad=True, other.requires_grad=True]
      "function.non-differentiable.several@again": [one.requires_grad=True, other.requires_grad=True]
      "function.non-differentiable.several@inputs": [one.requires_grad=True, other.requires_grad=True]
      "function.non-differentiable.several@inside": [one.requires_grad=True, other.requires_grad=True]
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
        shows: [result]
    cases:
      backward.node-mode.set-in-hook.enables: [same-node.grad=False]
      "backward.node-mode.set-in-hook.enables@break": [same-node.grad=False]
      "backward.node-mode.set-in-hook.enables@inside": [same-node.grad=False]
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
      - has: [decorator.cache twice]
        shows: [result]
      - has: [decorator.cache twice, recurse twice]
        shows: [timeout]
    cases:
      decorator.cache.mode-is-not-a-key.first-off: ["result=computed grad=True; 2 more, 9551d1ef"]
      "decorator.cache.mode-is-not-a-key.first-off@inputs": ["result=computed grad=True; 2 more, 9551d1ef"]
      "decorator.cache.mode-is-not-a-key.first-off@inside": ["result=computed grad=True; 2 more, 9551d1ef"]
      decorator.cache.mode-is-not-a-key.first-on: ["result=computed grad=False; 2 more, 429df08e"]
      "decorator.cache.mode-is-not-a-key.first-on@inputs": ["result=computed grad=False; 2 more, 429df08e"]
      "decorator.cache.mode-is-not-a-key.first-on@inside": ["result=computed grad=False; 2 more, 429df08e"]
      decorator.cache.with-guard.guard-above: ["after=computed grad=False value=2; 2 more, 4d5f36ab"]
      decorator.cache.with-guard.guard-below: ["after=computed grad=False value=2; 2 more, 4d5f36ab"]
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
    title: "A function under lru_cache has no annotations, and no __wrapped__"
    status: bug
    link: ""
    when:
      - has: ["@lru_cache"]
        shows: [annotations, wrapped=False]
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
    title: "A function that a guard decorates in compiled code gets no wrapper, so it has no __wrapped__ and keeps its own defaults"
    status: bug
    link: ""
    when:
      - has: ["inner @guard"]
        shows: [wrapped=False, defaults, tagged=False]
      - has: ["inner @guard", unwrap]
    cases:
      compiled.wrapped-defined-inside: [function.wrapped=False]
      "metadata.not-kept.defaults.function@inside": [wrapper.defaults=1]
      "metadata.not-kept.defaults.generator@inside": [wrapper.defaults=1]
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
    title: "Decorating or inspecting a function under lru_cache, checkpoint or torch.compile is an internal error"
    status: bug
    link: ""
    when:
      - error: expected a function variable
        raised_in: "ctx_manager.py:ContextWrappingVariable.call_function"
      - has: ["@lru_cache"]
        error: "InternalTorchDynamoError: AttributeError"
        raised_in: "_guards.py:ChainedSource.get_value"
      - error: NotImplementedError
        raised_in: "functions.py:BaseUserFunctionVariable.has_self"
    cases:
      "decorator.cache.with-guard.guard-above@inside": ["computed=end grad=False error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>"]
      "generator.hidden.behind-wrapper.cache@inside": ["body=end grad=False error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>"]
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
      - difference: "expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>"
        case:
          id: decorator.call-5c6a28dc
          clauses: [decorator.call]
          program:
            - def: f
              decorators: [checkpointed(reentrant=False)]
              body: []
            - decorate: f
              decorators: [no_grad()]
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
    cases:
      "decorator.bare.function.inference@inside": ["defined=end grad=True error=AssertionError: expected exactly # arg, got #"]
      "generator.resume.other-forms.bare-inference@inside": ["first=end grad=True error=AssertionError: expected exactly # arg, got #"]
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
    title: "Entering one inference_mode object twice, as a decorated function does when it recurses, fails an assertion"
    status: bug
    link: ""
    when:
      - error: "multiple exits?"
        raised_in: "ctx_manager.py:ContextWrappingVariable.cleanup_assert"
    cases:
      "decorator.fresh-guard.recursion.inference@inside": ["after=end grad=True error=AssertionError: multiple exits?"]
      inference.reentry.nested-blocks: ["inner=end grad=True error=AssertionError: multiple exits?"]
      "inference.reentry.nested-blocks@again": ["inner=end grad=True error=AssertionError: multiple exits?"]
      "inference.reentry.nested-blocks@break": ["inner=end grad=True error=AssertionError: multiple exits?"]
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

  - id: second-del-is-internal-error
    title: "Deleting a name that has no value is an internal error, and not a NameError"
    status: bug
    link: ""
    when:
      - error: KeyError
        raised_in: InstructionTranslatorBase.DELETE_FAST
    programs:
      - difference: "expected error=NameError, got error=InternalTorchDynamoError: KeyError: g"
        case:
          id: second-del-is-internal-error
          about: "Reduced by gradspec: expected error=NameError, got error=InternalTorchDynamoError: KeyError: g."
          clauses: [mode.control-flow]
          program:
            - def: f
              body:
                - yield:
                - yield:
            - call: f
              as: g
            - for: g
              body:
                - drop: g
          expect:
            - end: {grad: true, error: NameError}

  - id: unset-cell-is-internal-error
    title: A wrapped generator that names a variable which is set only later is an internal error
    status: bug
    link: ""
    when:
      - error: "KeyError: local variable"
    programs:
      - difference: "expected error=none, got error=InternalTorchDynamoError: KeyError: local variable ''x'' is not defined"
        case:
          id: unset-cell-is-internal-error
          about: "Reduced by gradspec: expected error=none, got error=InternalTorchDynamoError: KeyError: local variable ''x'' is not defined."
          clauses: [decorator.user-wrapper]
          program:
            - def: compiled_part
              body:
                - decorator: logged
                  body:
                    - call_wrapped:
                      as: result
                    - return: result
                - def: f
                  decorators: [logged]
                  body:
                    - yield:
                    - probe: p1
                      value: x
                      read: [value]
                - call: f
                  as: g
                - tensor: 1
                  as: x
                - next: g
            - call: compiled_part
          expect:
            - end: {grad: true, error: none}

  - id: context-has-no-proxy
    title: A custom function with setup_context that is defined inside another is an internal error
    status: bug
    link: ""
    when:
      - error: AttributeError
        raised_in: AutogradFunctionContextVariable.as_proxy
    programs:
      - difference: "expected error=none, got error=InternalTorchDynamoError: AttributeError: 'AutogradFunctionContextVariable' object has no attribute 'proxy'"
        case:
          id: context-has-no-proxy
          about: "Reduced by gradspec: expected error=none, got error=InternalTorchDynamoError: AttributeError: 'AutogradFunctionContextVariable' object has no attribute 'proxy'."
          clauses: [function.setup-context]
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - clone: x
                      as: x2
                    - function: Function2
                      methods:
                        - def: forward
                          params: [x, factor]
                          defaults: {factor: 5}
                          body:
                            - add_in_place: x2
                              value: x
                        - def: setup_context
                          params: [ctx, inputs, output]
                          body: []
                    - apply: Function2
                      args: [1]
            - tensor: 1
              as: x3
            - apply: Function
              args: [x3]
          expect:
            - end: {grad: true, error: none}

  - id: open-inference-mode-half-undone
    title: "Inference mode that compiled code enters and leaves open still reads as on, but operations are recorded as outside it"
    status: bug
    link: ""
    when:
      - has: [enter, inference_mode(), "@compile"]
        error: inference_saved
    programs:
      - difference: "expected error=none, got error=inference_saved"
        case:
          id: open-inference-mode-half-undone
          about: "Reduced by gradspec: expected error=none, got error=inference_saved."
          clauses: [inference-tensor.made]
          program:
            - make: inference_mode()
              as: c
            - function: Double
              methods:
                - def: forward
                  decorators: [compile]
                  params: [ctx]
                  body:
                    - enter: c
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Double
            - probe: p1
            - mul: [1, x]
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}

  - id: resume-in-wrong-module
    title: A graph break in a module that is loaded twice looks for its resume function in the wrong copy
    status: bug
    link: ""
    when:
      - has: [inner module]
        error: NameError
      - has: [inner module, "recurse | repeat | call twice"]
        shows: [result]
    programs:
      - difference: "expected probe 'p1', got the end, with error=TypeError"
        case:
          id: decorator.own-module-56d31be8
          clauses: [decorator.own-module]
          program:
            - guard_class: Guard
              methods:
                - def: __enter__
                  params: [self]
                  body:
                    - decorator: logged
                      module: helpers
                      body:
                        - probe: p1
                    - def: f
                      decorators: [logged]
                      body: []
                    - call: f
                - def: __exit__
                  body: []
            - call: Guard
              as: guard
            - def: f2
              decorators: [guard]
              body:
                - recurse: 2
            - call: f2
          expect:
            - p1: {grad: true, inference: false}
            - p1: {grad: true, inference: false}
            - end: {grad: true, error: TypeError}

  - id: guard-object-outlives-del
    title: A guard object that has passed through compiled code stays alive after del
    status: bug
    link: ""
    when:
      - has: [inference.drop]
        shows: [result]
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
        shows: [result]
    cases:
      "decorator.call.stacked.enable-grad-inside@inside": [body.grad=False]
      "decorator.call.stacked.no-grad-inside@inside": [body.grad=True]
      "decorator.call.stacked.over-inference@inside": [body.grad=True]
      "decorator.call.stacked.under-inference@inside": [body.grad=False]
      "decorator.set-grad-enabled.stacked@inside": [body.grad=False]
      "decorator.user-wrapper.with-guard.guards-around@inside": [after.grad=True]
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
        shows: [result]
    cases:
      compiled.generator-defined-inside: [body.grad=True]
      "decorator.context-manager.guard-below@inside": [handler.grad=True, set-up.grad=True]
      "generator.close.clean-up.enable-grad.close@inside": [clean-up.grad=False]
      "generator.close.clean-up.enable-grad.throw@inside": [clean-up.grad=False]
      "generator.close.clean-up.no-grad.close@inside": [clean-up.grad=True]
      "generator.close.clean-up.no-grad.throw@inside": [clean-up.grad=True]
      "generator.close.under-other-mode@inside": [closed.grad=True]
      "generator.delegation.eight-deep@inside": [first.grad=True, second.grad=True]
      "generator.delegation.every-resume.both-guarded@inside": [delegating.grad=True, outer-clean-up.grad=True]
      "generator.delegation.every-resume.inner-guarded@inside": [inner-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      "generator.delegation.every-resume.outer-guarded@inside": [delegating.grad=True, inner-clean-up.grad=True, outer-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      "generator.finish.error.runtime-error@inside": [caught.grad=True, end.grad=True, started.grad=True]
      "generator.finish.exhausted.enable-grad@inside": [tail.grad=False]
      "generator.finish.exhausted.inference@inside": [tail.grad=True]
      "generator.finish.exhausted.no-grad@inside": [tail.grad=True]
      "generator.finish.second-generator@inside": ["body.grad#2=True", body.grad=True]
      "generator.finish.without-yielding.raise@inside": [body.grad=True]
      "generator.finish.without-yielding.return@inside": [body.grad=True]
      "generator.ignored-exit.yields.close@inside": [handler.grad=True]
      "generator.ignored-exit.yields.throw@inside": [handler.grad=True, "refused=finished grad=True; end grad=True error=none"]
      "generator.mode-not-kept.any-resume@inside": [after-send.grad=False, after-throw.grad=False, end.grad=False]
      "generator.mode-not-kept.bare-call.enable-grad@inside": [caller.grad=False, end.grad=False, resumed.grad=False]
      "generator.mode-not-kept.bare-call.no-grad@inside": [caller.grad=True, end.grad=True, resumed.grad=True]
      "generator.open-guard.overridden.enable-grad@inside": [consumer.grad=False, resumed.grad=False]
      "generator.open-guard.overridden.no-grad@inside": [body.grad=True, left.grad=True, resumed.grad=True]
      "generator.resume.block-between-yields@inside": [left.grad=True, resumed.grad=True]
      "generator.resume.caller-untouched.enable-grad.from-off@inside": [first.grad=False, second.grad=False]
      "generator.resume.caller-untouched.no-grad.from-on@inside": [first.grad=True, second.grad=True]
      "generator.resume.caller-untouched.set-false.from-on@inside": [first.grad=True, second.grad=True]
      "generator.resume.caller-untouched.set-true.from-off@inside": [first.grad=False, second.grad=False]
      "generator.resume.consumer-changes-mode.enable-grad@inside": ["body.grad#2=False", "body.grad#4=False", "body.grad#7=False", body.grad=False]
      "generator.resume.consumer-changes-mode.inference@inside": ["body.grad#3=True", "body.grad#5=True", "body.grad#6=True"]
      "generator.resume.consumer-changes-mode.no-grad@inside": ["body.grad#3=True", "body.grad#5=True", "body.grad#6=True"]
      "generator.resume.long-run@inside": [last.grad=True]
      "generator.resume.other-forms.bare@inside": [first.grad=True, second.grad=True]
      "generator.resume.other-forms.stacked@inside": [first.grad=True, second.grad=True]
      "generator.resume.pipeline.enable-grad@inside": ["relay.grad#2=False", relay.grad=False, source.grad=False]
      "generator.resume.pipeline.no-grad@inside": ["relay.grad#2=True", relay.grad=True, source.grad=True]
      "generator.resume.tensors@inputs": [body.grad=True, inner.requires_grad=True]
      "generator.resume.tensors@inside": [body.grad=True, inner.requires_grad=True]
      "generator.resume.two-alive.enable-grad@inside": [first.grad=False, "second.grad#2=False"]
      "generator.resume.two-alive.no-grad@inside": [first.grad=True, "second.grad#2=True"]
      "generator.send.before-start@inside": [body.grad=True]
      "generator.send.values.enable-grad@inside": [flag.grad=False, nothing.grad=False, number.grad=False, text.grad=False, zero.grad=False]
      "generator.send.values.no-grad@inside": [flag.grad=True, nothing.grad=True, number.grad=True, text.grad=True, zero.grad=True]
      "generator.throw.again-and-again@inside": [first.grad=True, sent.grad=True, third.grad=True]
      "generator.throw.answered.raise@inside": [handler.grad=True]
      "generator.throw.answered.return@inside": [handler.grad=True]
      "generator.throw.handled.enable-grad.interrupt@inside": [handler.grad=False, resumed.grad=False]
      "generator.throw.handled.enable-grad.stop-iteration@inside": [handler.grad=False, resumed.grad=False]
      "generator.throw.handled.enable-grad.value-error@inside": [handler.grad=False, resumed.grad=False]
      "generator.throw.handled.no-grad.interrupt@inside": [handler.grad=True, resumed.grad=True]
      "generator.throw.handled.no-grad.stop-iteration@inside": [handler.grad=True, resumed.grad=True]
      "generator.throw.handled.no-grad.value-error@inside": [handler.grad=True, resumed.grad=True]
      "generator.throw.unhandled.interrupt@inside": [clean-up.grad=True]
      "generator.throw.unhandled.runtime-error@inside": [clean-up.grad=True]
      "generator.throw.unhandled.stop-iteration@inside": [clean-up.grad=True]
      "generator.throw.unhandled.value-error@inside": [clean-up.grad=True]
      "regression.pytorch-31497@inside": [first.grad=True, second.grad=True]
      "regression.pytorch-31792@inside": ["loop.grad#2=True", loop.grad=True]
      "regression.pytorch-48713.send@inside": [got.grad=True]
      "regression.pytorch-48713.throw@inside": [handler.grad=True]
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
      - has: [generator, "@compile", "next | send | for | yield_from | throw | close"]
        shows: [events, value, error=ValueError, error=RuntimeError, error=KeyboardInterrupt, error=GeneratorExit, error=TypeError, error=StopIteration, error=none]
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
      - has: [generator, "@compile | @named | graph_break | read inference | read forward_grad | broken graph"]
        shows: [events, mode]
      - has: ["generator.leak | generator.open-guard"]
        shows: [result]
      - has: ["generator.leak | generator.open-guard"]
        error: in_place_on
      - has: [generator, read value, "@compile | graph_break | broken graph"]
        shows: [value]
      - has: [generator]
        raised_in: tuple_iterator_getitem
    cases:
      "checkpoint.recomputation.error.plain@inputs": [caught=end grad=True error=none]
      "checkpoint.recomputation.error.reentrant@inputs": [caught=end grad=True error=none]
      compiled.generator-returned: ["returned=body grad=False; 3 more, 4647db44"]
      generator.open-guard.inference-leaks: ["suspended=end grad=True error=AttributeError: 'tuple_iterator' object has no attribute 'close'"]
      "generator.open-guard.inference-leaks@inside": ["suspended=end grad=True error=AttributeError: 'tuple_iterator' object has no attribute 'close'"]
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
      - difference: "expected value=<generator>, got value=<other>"
        case:
          id: mode.control-flow-a9768b0e
          clauses: [mode.control-flow]
          program:
            - def: rows
              body:
                - yield:
            - call: rows
              as: g
            - probe: p1
              value: g
          expect:
            - p1: {grad: true, inference: false, forward_grad: true, value: {object: generator}}
            - end: {grad: true, error: none}

  - id: inference-mode-traced-as-no-grad
    title: "Inference mode is traced as no_grad, so grad that is turned on inside it is lost, and its other effects are missing"
    status: bug
    link: ""
    when:
      - has: [inference.enter, "guard.in-inference | mode.set"]
        shows: [grad=False]
      - has: [inference.enter, "set_forward_grad | transform | apply"]
        shows: [forward_grad]
      - has: [inference.enter, "add_in_place | mul_in_place | tensor.in-place"]
        error: in_place_on_leaf
      - has: [inference.enter, "guard.in-inference | mode.set", "add_in_place | mul_in_place | tensor.in-place", try]
        shows: [result]
      - has: [inference.enter, inference-tensor.requires-grad]
        shows: [requires_grad=True, grad_fn=True]
      - has: [inference.enter, untracked.out]
        error: not_recordable
    cases:
      "decorator.call.stacked.under-inference@break": [body.grad=False]
      functional.in-inference.zero: [inside.grad=False]
      "inference.restore.discards-changes.enabled@break": [changed.grad=False]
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
        shows: [mode, requires_grad, grad_fn, error=none]
      - has: [apply, setup_context]
        shows: [events]
      - has: [apply, mark_dirty]
        shows: [error=in_place_on_leaf, error=in_place_on_view]
    cases:
      "autocast.custom-fwd.phases.cast-inputs@again": ["forward.grad#3=True"]
      "autocast.custom-fwd.phases.plain@again": ["forward.grad#3=True"]
      compiled.forward-on-constant: [forward.grad=True]
      function.forward.constant-input.combined: [forward.grad=True]
      "function.forward.constant-input.combined@again": [forward.grad=True]
      "function.forward.constant-input.combined@inputs": [forward.grad=True]
      "function.forward.constant-input.combined@inside": [forward.grad=True]
      function.forward.constant-input.separate: [forward.grad=True]
      "function.forward.constant-input.separate@again": [forward.grad=True]
      "function.forward.constant-input.separate@inputs": [forward.grad=True]
      "function.forward.constant-input.separate@inside": [forward.grad=True]
      "function.forward.grad-off.combined.from-on@again": ["forward.grad#3=True"]
      "function.forward.grad-off.separate.from-on@again": ["forward.grad#3=True"]
      "function.forward.nested-apply.combined@again": ["forward.grad#3=True", "plain.grad#3=True", "recorded.grad#3=True"]
      "function.forward.nested-apply.separate@again": ["forward.grad#3=True", "plain.grad#3=True", "recorded.grad#3=True"]
      "function.forward.records-on-request.combined@again": ["input.grad#3=True", "plain.grad#3=True", "recorded.grad#3=True"]
      "function.forward.records-on-request.separate@again": ["input.grad#3=True", "plain.grad#3=True", "recorded.grad#3=True"]
      function.materialize.under-transform.forward: [missing=end grad=True error=none]
      "function.materialize.under-transform.forward@again": ["missing=other-mode grad=False; end grad=True error=none"]
      "function.materialize.under-transform.forward@inputs": [missing=end grad=True error=none]
      "function.materialize.under-transform.forward@inside": [missing=end grad=True error=none]
      function.materialize.unused-output-under-transform: ["missing=result grad=True value=2; end grad=True error=none"]
      "function.materialize.unused-output-under-transform@again": ["missing=result grad=True value=2; 2 more, cfab42e5"]
      "function.materialize.unused-output-under-transform@inside": ["missing=result grad=True value=2; end grad=True error=none"]
      "function.needs-input-grad.in-forward.from-on@again": ["constant.grad#3=True", "leaf.grad#3=True"]
      function.output.view-refuses-change.constant: [end.error=none]
      "function.output.view-refuses-change.constant@break": [end.error=none]
      "function.output.view-refuses-change.constant@inputs": [end.error=none]
      "function.output.view-refuses-change.constant@inside": [end.error=none]
      function.restore.error-in-forward.combined.from-off: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-off@again": ["caught.grad#3=True", caught.grad=True, constants.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-off@break": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-off@inputs": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-off@inside": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.from-on@again": ["caught.grad#3=False", constants.grad=False, end.grad=False]
      "function.restore.error-in-forward.combined.interrupt@again": ["caught.grad#3=False", constants.grad=False, end.grad=False]
      function.restore.error-in-forward.combined.stop-iteration: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.stop-iteration@again": ["caught.grad#3=True", caught.grad=True, constants.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.stop-iteration@break": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.stop-iteration@inputs": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.combined.stop-iteration@inside": [caught.grad=True, end.grad=True]
      function.restore.error-in-forward.separate.from-off: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-off@again": ["caught.grad#3=True", caught.grad=True, constants.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-off@break": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-off@inputs": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-off@inside": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.from-on@again": ["caught.grad#3=False", constants.grad=False, end.grad=False]
      "function.restore.error-in-forward.separate.interrupt@again": ["caught.grad#3=False", constants.grad=False, end.grad=False]
      function.restore.error-in-forward.separate.stop-iteration: [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.stop-iteration@again": ["caught.grad#3=True", caught.grad=True, constants.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.stop-iteration@break": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.stop-iteration@inputs": [caught.grad=True, end.grad=True]
      "function.restore.error-in-forward.separate.stop-iteration@inside": [caught.grad=True, end.grad=True]
      function.restore.error-in-setup-context.from-off: [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.from-off@again": ["caught#2=other-mode grad=True; 2 more, 60631f59", caught.grad=True]
      "function.restore.error-in-setup-context.from-off@break": [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.from-off@inputs": [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.from-off@inside": [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.from-on@again": ["caught#2=other-mode grad=False; 2 more, d62e3f68"]
      "function.restore.error-in-setup-context.interrupt@again": ["caught#2=other-mode grad=False; 2 more, d62e3f68"]
      function.restore.error-in-setup-context.stop-iteration: [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.stop-iteration@again": ["caught#2=other-mode grad=True; 2 more, 60631f59", caught.grad=True]
      "function.restore.error-in-setup-context.stop-iteration@break": [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.stop-iteration@inputs": [caught=end grad=False error=none]
      "function.restore.error-in-setup-context.stop-iteration@inside": [caught=end grad=False error=none]
      function.restore.mode-set-in-forward.combined: [after.grad=True]
      "function.restore.mode-set-in-forward.combined@again": ["after.grad#2=True", "after.grad#3=True", after.grad=True]
      "function.restore.mode-set-in-forward.combined@inputs": [after.grad=True]
      "function.restore.mode-set-in-forward.combined@inside": [after.grad=True]
      function.restore.mode-set-in-forward.separate: [after.grad=True]
      "function.restore.mode-set-in-forward.separate@again": ["after.grad#2=True", "after.grad#3=True", after.grad=True]
      "function.restore.mode-set-in-forward.separate@inputs": [after.grad=True]
      "function.restore.mode-set-in-forward.separate@inside": [after.grad=True]
      function.saved-alias.for-forward: [end.error=none]
      "function.saved-alias.for-forward@inputs": [end.error=none]
      "function.saved-alias.for-forward@inside": [end.error=none]
      "function.saved.changed-in-place.separate@inside": [end.error=none]
      function.setup-arguments.no-tensors.none: ["output=result grad=True value=None; end grad=True error=none"]
      "function.setup-arguments.no-tensors.none@inside": ["output=result grad=True value=None; end grad=True error=none"]
      function.setup-arguments.no-tensors.number: ["output=result grad=True value=7; end grad=True error=none"]
      "function.setup-arguments.no-tensors.number@inside": ["output=result grad=True value=7; end grad=True error=none"]
      "function.setup-arguments.not-tensors@again": ["inputs#2=other-mode grad=False; 2 more, d62e3f68"]
      "function.setup-arguments.one-of-each@again": ["inputs#2=other-mode grad=False; 2 more, d62e3f68"]
      "function.setup-arguments.tuple-output.one@again": ["output#2=other-mode grad=False value=<tuple> requires_grad=None; 2 more, af0df489"]
      function.setup-context.always-runs.from-off.constant: ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.constant@again": ["setup=after grad=False; 3 more, 5441c473"]
      "function.setup-context.always-runs.from-off.constant@break": ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.constant@inputs": ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.constant@inside": ["setup=after grad=False; end grad=False error=none"]
      function.setup-context.always-runs.from-off.leaf: ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.leaf@again": ["setup=after grad=False; 6 more, c6d9303b"]
      "function.setup-context.always-runs.from-off.leaf@break": ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.leaf@inputs": ["setup=after grad=False; end grad=False error=none"]
      "function.setup-context.always-runs.from-off.leaf@inside": ["setup=after grad=False; end grad=False error=none"]
      function.setup-context.always-runs.from-on.constant: [forward.grad=True, "setup=after grad=True; end grad=True error=none"]
      "function.setup-context.always-runs.from-on.constant@again": [forward.grad=True, "setup=after grad=True; 3 more, 2b34ba91"]
      "function.setup-context.always-runs.from-on.constant@inputs": [forward.grad=True, "setup=after grad=True; end grad=True error=none"]
      "function.setup-context.always-runs.from-on.constant@inside": [forward.grad=True, "setup=after grad=True; end grad=True error=none"]
      "function.setup-context.always-runs.from-on.leaf@again": ["setup#2=other-mode grad=False; 3 more, ff9112d8"]
      function.setup-context.in-inference-mode: [setup=end grad=True error=none]
      "function.setup-context.in-inference-mode@again": ["setup=other-mode grad=False; 2 more, d62e3f68"]
      "function.setup-context.in-inference-mode@break": [setup=end grad=True error=none]
      "function.setup-context.in-inference-mode@inputs": [setup=end grad=True error=none]
      "function.setup-context.in-inference-mode@inside": [setup=end grad=True error=none]
      function.shared-guard.inference-escapes: [after.grad=False]
      "function.shared-guard.inference-escapes@again": [after.grad=False]
      "function.shared-guard.inference-escapes@break": [after.grad=False]
      "function.shared-guard.inference-escapes@inputs": [after.grad=False]
      "function.shared-guard.inference-escapes@inside": [after.grad=False]
      "function.shared-guard.mode-reaches-setup-context@again": ["setup#2=other-mode grad=True; 2 more, d9ba5a48"]
      function.wrong-call.arguments.separate.too-few: ["end=forward grad=True; end grad=True error=none"]
      "function.wrong-call.arguments.separate.too-few@inputs": ["end=forward grad=True; end grad=True error=none"]
      "function.wrong-call.arguments.separate.too-few@inside": ["end=forward grad=True; end grad=True error=none"]
      function.wrong-gradients.results.for-a-number: [end.error=none]
      "function.wrong-gradients.results.for-a-number@inputs": [end.error=none]
      "function.wrong-gradients.results.for-a-number@inside": [end.error=none]
      function.wrong-gradients.results.too-few: [end.error=none]
      "function.wrong-gradients.results.too-few@inputs": [end.error=none]
      "function.wrong-gradients.results.too-few@inside": [end.error=none]
      "regression.pytorch-89859@again": ["output#2=other-mode grad=False value=15 requires_grad=False; 2 more, 10a2b34c"]
      transform.function-jvp.input-returned: ["jvp=result grad=True value=1; end grad=True error=none"]
      "transform.function-jvp.input-returned@again": ["jvp=result grad=True value=1; 2 more, a9b46364"]
      "transform.function-jvp.input-returned@inputs": ["jvp=result grad=True value=1; end grad=True error=none"]
      "transform.function-jvp.input-returned@inside": ["jvp=result grad=True value=1; end grad=True error=none"]
      transform.function-jvp.not-tensors: ["number=result grad=True value=3; end grad=True error=none"]
      "transform.function-jvp.not-tensors@again": ["number=result grad=True value=3; 2 more, 5b715fa5"]
      "transform.function-jvp.not-tensors@inputs": ["number=result grad=True value=3; end grad=True error=none"]
      "transform.function-jvp.not-tensors@inside": ["number=result grad=True value=3; end grad=True error=none"]
      transform.function-jvp.saved-for-forward.reverse: [slope.value=2]
      "transform.function-jvp.saved-for-forward.reverse@again": [other-mode.value=2, slope.value=2]
      "transform.function-jvp.saved-for-forward.reverse@inputs": [slope.value=2]
      "transform.function-jvp.saved-for-forward.reverse@inside": [slope.value=2]
      transform.function-vmap.no-pair.four: [end.error=none]
      "transform.function-vmap.no-pair.four@break": [end.error=none]
      "transform.function-vmap.no-pair.four@inputs": [end.error=none]
      "transform.function-vmap.no-pair.four@inside": [end.error=none]
      transform.function-vmap.no-pair.one: [end.error=none]
      "transform.function-vmap.no-pair.one@break": [end.error=none]
      "transform.function-vmap.no-pair.one@inputs": [end.error=none]
      "transform.function-vmap.no-pair.one@inside": [end.error=none]
      transform.function-vmap.order.no-grad: ["vmap=forward grad=False; 2 more, 0f412429"]
      "transform.function-vmap.order.no-grad@again": ["vmap=forward grad=False; 6 more, c4b8cb76"]
      "transform.function-vmap.order.no-grad@break": ["vmap=forward grad=False; 2 more, 0f412429"]
      "transform.function-vmap.order.no-grad@inputs": ["vmap=forward grad=False; 2 more, 0f412429"]
      "transform.function-vmap.order.no-grad@inside": ["vmap=forward grad=False; 2 more, 0f412429"]
      transform.function-vmap.order.recorded: ["vmap=forward grad=True; 2 more, 8a06c92c"]
      "transform.function-vmap.order.recorded@again": ["vmap=forward grad=True; 6 more, f02bcfe6"]
      "transform.function-vmap.order.recorded@break": ["vmap=forward grad=True; 2 more, 8a06c92c"]
      "transform.function-vmap.order.recorded@inputs": ["vmap=forward grad=True; 2 more, 8a06c92c"]
      "transform.function-vmap.order.recorded@inside": ["vmap=forward grad=True; 2 more, 8a06c92c"]
      transform.function.jacobians-need-setup-context.jacfwd: [end.error=none]
      "transform.function.jacobians-need-setup-context.jacfwd@inputs": [end.error=none]
      "transform.function.jacobians-need-setup-context.jacfwd@inside": [end.error=none]
      transform.function.jacobians-need-setup-context.jacrev: [end.error=none]
      "transform.function.jacobians-need-setup-context.jacrev@inputs": [end.error=none]
      "transform.function.jacobians-need-setup-context.jacrev@inside": [end.error=none]
      transform.function.needs-input-grad: ["captured=result grad=True value=5; end grad=True error=none"]
      "transform.function.needs-input-grad@again": ["captured=result grad=True value=5; 2 more, 974f1ca7"]
      "transform.function.needs-input-grad@inputs": ["captured=result grad=True value=5; end grad=True error=none"]
      "transform.function.needs-input-grad@inside": ["captured=result grad=True value=5; end grad=True error=none"]
      transform.function.needs-setup-context: ["end=forward grad=True; end grad=True error=none"]
      "transform.function.needs-setup-context@inputs": ["end=forward grad=True; end grad=True error=none"]
      "transform.function.needs-setup-context@inside": ["end=forward grad=True; end grad=True error=none"]
      transform.function.no-rule.jvp: [end.error=none]
      "transform.function.no-rule.jvp@inputs": [end.error=none]
      "transform.function.no-rule.jvp@inside": [end.error=none]
      transform.function.no-rule.vmap: [end.error=none]
      "transform.function.no-rule.vmap@inputs": [end.error=none]
      "transform.function.no-rule.vmap@inside": [end.error=none]
      transform.function.once-differentiable: [end.error=none]
      "transform.function.once-differentiable@inputs": [end.error=none]
      "transform.function.once-differentiable@inside": [end.error=none]
      transform.function.order.forward: [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      "transform.function.order.forward@again": [forward.grad=True, "setup=result grad=True value=2; 3 more, 9a872e24"]
      "transform.function.order.forward@inputs": [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      "transform.function.order.forward@inside": [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      transform.function.order.reverse: [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      "transform.function.order.reverse@again": [forward.grad=True, "setup=result grad=True value=2; 3 more, 6d4e49af"]
      "transform.function.order.reverse@inputs": [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      "transform.function.order.reverse@inside": [forward.grad=True, "setup=result grad=True value=2; end grad=True error=none"]
      transform.function.saved-alias: [end.error=none]
      transform.function.saved-alias-in-forward-mode: [end.error=none]
      "transform.function.saved-alias-in-forward-mode@inputs": [end.error=none]
      "transform.function.saved-alias-in-forward-mode@inside": [end.error=none]
      "transform.function.saved-alias@inputs": [end.error=none]
      "transform.function.saved-alias@inside": [end.error=none]
      transform.function.under-no-grad: ["setup=applied grad=False; 2 more, 928651d4"]
      "transform.function.under-no-grad@again": ["setup=applied grad=False; 5 more, 6d9e965d"]
      "transform.function.under-no-grad@break": ["setup=applied grad=False; 2 more, 928651d4"]
      "transform.function.under-no-grad@inputs": ["setup=applied grad=False; 2 more, 928651d4"]
      "transform.function.under-no-grad@inside": ["setup=applied grad=False; 2 more, 928651d4"]
      transform.generated-rule.beside-own-rule: ["end=forward grad=True; end grad=True error=none"]
      "transform.generated-rule.beside-own-rule@inputs": ["end=forward grad=True; end grad=True error=none"]
      "transform.generated-rule.beside-own-rule@inside": ["end=forward grad=True; end grad=True error=none"]
      transform.generated-rule.differentiated.forward: [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      "transform.generated-rule.differentiated.forward@again": [forward.grad=True, "setup=slope grad=True value=2; 3 more, 15ef8699"]
      "transform.generated-rule.differentiated.forward@inputs": [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      "transform.generated-rule.differentiated.forward@inside": [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      transform.generated-rule.differentiated.reverse: [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      "transform.generated-rule.differentiated.reverse@again": [forward.grad=True, "setup=slope grad=True value=2; 3 more, 60780b73"]
      "transform.generated-rule.differentiated.reverse@inputs": [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      "transform.generated-rule.differentiated.reverse@inside": [forward.grad=True, "setup=slope grad=True value=2; end grad=True error=none"]
      transform.generated-rule.phases: [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 2 more, 6699172a"]
      "transform.generated-rule.phases@again": [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 6 more, ebff21ba"]
      "transform.generated-rule.phases@inputs": [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 2 more, 6699172a"]
      "transform.generated-rule.phases@inside": [forward.grad=True, "setup=result grad=True value=6 requires_grad=True; 2 more, 6699172a"]
      transform.generated-rule.under-no-grad: ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      "transform.generated-rule.under-no-grad@again": ["setup=result grad=False value=6 requires_grad=False; 7 more, 46c23383"]
      "transform.generated-rule.under-no-grad@break": ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      "transform.generated-rule.under-no-grad@inputs": ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      "transform.generated-rule.under-no-grad@inside": ["setup=result grad=False value=6 requires_grad=False; end grad=True error=none"]
      "transform.refusals.under-vmap@inputs": [refused=end grad=True error=in_transform]
      transform.vmap-refusals.two-dimensions: [size=end grad=True error=none]
      "transform.vmap-refusals.two-dimensions@inputs": [size=end grad=True error=none]
      "transform.vmap-refusals.two-dimensions@inside": [size=end grad=True error=none]
      transform.vmap.nothing-batched: [forward.grad=True]
      "transform.vmap.nothing-batched@again": [forward.grad=True]
      "transform.vmap.nothing-batched@inputs": [forward.grad=True]
      "transform.vmap.nothing-batched@inside": [forward.grad=True]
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
      - has: ["with | @guard", "mode.set | enter", "graph_break | read inference | read forward_grad | broken graph"]
        shows: [grad, requires_grad, grad_fn]
      - has: [inference_mode(False), set_forward_grad]
        shows: [forward_grad]
      - has: ["inference_mode() | inference_mode(False)", "sibling.set | set_multithreading_enabled(False) | set_multithreading_enabled(True)"]
        shows: [multithreading, view_replay, grad_layout]
      - has: ["inference_mode() | inference_mode(False) | autocast.enter", with, enter]
        shows: [mode, is_inference, dtype, requires_grad, grad_fn]
      - has: [with, inference.reentry]
        shows: [result]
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
      - difference: "expected grad=True, got grad=False"
        case:
          id: mode.set-4a24cf23
          clauses: [mode.set]
          program:
            - def: f
              params: [x]
              body:
                - set_grad_enabled: true
                - probe: p1
            - with: no_grad()
              body:
                - checkpoint: f
                  args: [1]
                - probe: p2
          expect:
            - p1: {grad: true}
            - p2: {grad: true}
            - end: {grad: true, error: none}

  - id: guard-object-rebuilt-as-call
    title: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode"
    status: bug
    link: ""
    when:
      - has: [make, "no_grad() | enable_grad() | set_grad_enabled(False) | set_grad_enabled(True)", "exit | inner def | yield | return | graph_break | read inference | read forward_grad | broken graph"]
        shows: [grad, requires_grad, grad_fn]
      - has: [object.unmatched-exit]
        shows: [error=none]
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

  - id: decorator-not-left-on-error
    title: A guard that decorates a function in compiled code is not left when the function raises
    status: bug
    link: ""
    when:
      - has: ["inner @guard", guard.restore-on-error]
        shows: [result]
      - has: ["inner @guard", autocast.restore, error]
        shows: [result]
    cases:
      "autocast.decorator.call@inside": [caught.grad=False, end.grad=False, inside.autocast=False]
      "decorator.fresh-guard.error-in-recursion@inside": [caught.grad=False, end.grad=False]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: decorator-not-left-on-error
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [guard.restore-on-error]
          program:
            - def: f
              body:
                - def: descend
                  decorators: [no_grad()]
                  body:
                    - raise: ValueError
                - try:
                    - call: descend
                  except:
                    BaseException: []
            - call: f
          expect:
            - end: {grad: true, error: none}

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
      "decorator.call.discards-changes.no-grad@inside": [after.grad=True, end.grad=True]
      "decorator.call.enable-grad.from-off@inside": [after-second.grad=False]
      "decorator.call.enable-grad.from-on@inside": [after-second.grad=True]
      "decorator.call.no-grad.from-off@inside": [after-second.grad=False]
      "decorator.call.no-grad.from-on@inside": [after-second.grad=True]
      "decorator.call.set-false.from-off@inside": [after-second.grad=False]
      "decorator.call.set-false.from-on@inside": [after-second.grad=True]
      "decorator.call.set-true.from-off@inside": [after-second.grad=False]
      "decorator.call.set-true.from-on@inside": [after-second.grad=True]
      "decorator.fresh-guard.recursion-under-other-mode@inside": [after.grad=True, end.grad=True]
      "decorator.fresh-guard.recursion.enable-grad@inside": [after.grad=True, end.grad=True]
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
      "regression.pytorch-10858@inside": [after-call.grad=True]
      "regression.pytorch-44531@inside": [after-call.grad=True]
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

  - id: reentrant-checkpoint-is-not-reentrant
    title: "A reentrant checkpoint is compiled like one that is not, so its first run has grad on"
    status: bug
    reason: "Dynamo drops use_reentrant. The result then follows what the function computes, and not whether an argument requires grad, and nothing refuses autograd.grad."
    link: ""
    when:
      - has: [reentrant]
        shows: [result]
    cases:
      checkpoint.reentrant-refusals.constant: [end.error=no_graph, output.requires_grad=False]
      checkpoint.reentrant-refusals.constant-argument: [end.error=no_graph]
      "checkpoint.reentrant-refusals.constant-argument@inputs": [end.error=no_graph]
      "checkpoint.reentrant-refusals.constant-argument@inside": [end.error=no_graph]
      "checkpoint.reentrant-refusals.constant@inputs": [end.error=no_graph, output.requires_grad=False]
      "checkpoint.reentrant-refusals.constant@inside": [end.error=no_graph, output.requires_grad=False]
      checkpoint.reentrant-refusals.next-pass: ["refused=leaf grad=True gradient=8; end grad=True error=none"]
      "checkpoint.reentrant-refusals.next-pass@again": ["refused=leaf grad=True gradient=8; 3 more, 96f76ec3"]
      "checkpoint.reentrant-refusals.next-pass@inputs": ["refused=leaf grad=True gradient=8; end grad=True error=none"]
      "checkpoint.reentrant-refusals.next-pass@inside": ["refused=leaf grad=True gradient=8; end grad=True error=none"]
      checkpoint.reentrant.captured-weight.reentrant: [output.requires_grad=True]
      "checkpoint.reentrant.captured-weight.reentrant@again": [output.requires_grad=True]
      "checkpoint.reentrant.captured-weight.reentrant@inputs": [output.requires_grad=True]
      "checkpoint.reentrant.captured-weight.reentrant@inside": [output.requires_grad=True]
      "checkpoint.reentrant.one-constant-result@again": [other-mode.requires_grad=True]
      checkpoint.reentrant.pass-for-each-result: [end.error=none]
      "checkpoint.reentrant.pass-for-each-result@inputs": [end.error=none]
      "checkpoint.reentrant.pass-for-each-result@inside": [end.error=none]
    programs:
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: function.output-890f9a1b
          about: "Reduced by gradspec: expected requires_grad=False, got requires_grad=True."
          clauses: [function.output]
          program:
            - tensor: 1
              requires_grad: true
              as: weight
            - def: layer
              params: [t]
              body:
                - add: [1, weight]
                  as: out
                - return: out
            - checkpoint: layer
              args: [1]
              reentrant: true
              as: "y"
            - probe: p1
              value: "y"
          expect:
            - p1: {grad: true, requires_grad: false}
            - end: {grad: true, error: none}

  - id: checkpoint-replays-graph
    title: "A compiled checkpoint runs its graph again, and not its Python"
    status: bug
    reason: "The function is traced once. So its side effects and its branches are those of the first run, and a custom backward in it starts the second run at another moment."
    link: ""
    when:
      - has: [checkpoint.recomputation]
        shows: [events, mode, error=none, error=ValueError, error=checkpoint_mismatch, error=modified_in_place]
      - has: [checkpoint, inference-tensor.saved]
        shows: [error=none]
    cases:
      "checkpoint.mismatch.other-mode@inputs": [end.error=none]
      checkpoint.recomputation.custom-function: ["backward=run grad=True; 2 more, c03604c6"]
      "checkpoint.recomputation.custom-function@inside": ["backward=run grad=True; 2 more, c03604c6"]
    programs:
      - difference: "expected probe 'p1', got probe 'p2'"
        case:
          id: function.backward-20b26b9d
          about: "Reduced by gradspec: expected probe 'p1', got probe 'p2'."
          clauses: [function.backward]
          program:
            - function: Square
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - save: ctx
                      args: [t]
                    - add: [1, t]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - probe: p1
                    - saved: ctx
            - def: layer
              params: [t]
              body:
                - probe: p2
                - apply: Square
                  args: [t]
                  as: out
                - return: out
            - tensor: 1
              requires_grad: true
              as: x
            - checkpoint: layer
              args: [x]
              as: "y"
            - backward: "y"
          expect:
            - p2: {grad: true}
            - p1: {grad: false}
            - p2: {grad: true}
            - end: {grad: true, error: none}

  - id: late-hook-on-view-crashes
    title: "A hook that compiled code adds before a change goes on the history from after it, and on a view that can crash the process"
    status: bug
    reason: "Dynamo adds the hook only after the graph has run, and in that order eager PyTorch crashes too."
    link: "https://github.com/pytorch/pytorch/issues/196459"
    when:
      - has: ["view | tensor.view | function.view-output", hook, "add_in_place | mul_in_place | tensor.in-place"]
        shows: [crash]
      - has: [backward.hook-before-change]
        shows: [result]
    cases:
      backward.hook-before-change.on-views: ["leaf=hook grad=False; 2 more, 9b357cec"]
      "backward.hook-before-change.on-views@inside": ["leaf=hook grad=False; 2 more, 9b357cec"]
    programs:
      - difference: crash
        case:
          id: late-hook-on-view-crashes
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - set_grad_enabled: false
            - thread:
                - view: x
                  as: alias
            - def: watch
              body: []
            - hook: alias
              calls: watch
            - add_in_place: x
              value: 1
      - difference: "expected the end, got probe 'p1'"
        case:
          id: backward.restore-e9ddfeaa
          about: "Reduced by gradspec: expected the end, got probe 'p1'."
          clauses: [backward.restore]
          program:
            - def: watch
              params: [g]
              body:
                - probe: p1
            - tensor: 1
              requires_grad: true
              as: x
            - clone: x
              as: base
            - view: base
              as: other
            - hook: base
              calls: watch
            - hook: other
              calls: watch
            - add_in_place: base
              value: 1
            - add: [1, other]
              as: "y"
            - backward: "y"
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}

  - id: break-asks-stale-view-for-history
    title: A graph break raises for an unrecorded view whose base has changed
    status: bug
    reason: "Dynamo reads the grad_fn of each input of the next graph, which eager mode refuses for such a view."
    link: ""
    when:
      - has: [tensor.stale-view]
        shows: [error=stale_view]
      - error: stale_view
        raised_in: FakeTensorConverter.from_real_tensor
    cases:
      "inference-tensor.alias.chain-of-normal.leaf@break": [changed=end grad=True error=stale_view]
      "tensor.parts.changed-under-no-grad@break": [base=end grad=True error=stale_view]
      "tensor.stale-view.changed-under-no-grad.base@break": [unrecorded=end grad=True error=stale_view]
      "tensor.stale-view.changed-under-no-grad.view@break": [unrecorded=end grad=True error=stale_view]
    programs:
      - difference: "expected error=none, got error=stale_view"
        case:
          id: tensor.not-recorded-a9924e5d
          about: "Reduced by gradspec: expected error=none, got error=stale_view."
          clauses: [tensor.not-recorded]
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
          expect:
            - end: {grad: false, error: none}
      - difference: "expected error=none, got error=stale_view"
        case:
          id: tensor.not-recorded-a9924e5d-2
          about: "Reduced by gradspec: expected error=none, got error=stale_view."
          clauses: [tensor.not-recorded]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - set_grad_enabled: false
            - view: x
              as: v
            - add_in_place: x
              value: 1
            - graph_break:
            - add: [v, 1]
          expect:
            - end: {grad: false, error: none}
      - difference: "expected error=none, got error=stale_view"
        case:
          id: decorator.call-e49617d1
          clauses: [decorator.call]
          program:
            - def: f
              decorators: [no_grad()]
              body:
                - tensor: 1
                  requires_grad: true
                  as: x
                - view: x
                  as: x2
                - add_in_place: x2
                  value: 1
                - return: x2
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: repeated-keyword-is-internal-error
    title: "A keyword of apply that repeats an argument is an internal error, and not a TypeError"
    status: bug
    reason: "Dynamo binds the keywords itself, and does not pass the error on to the program."
    link: ""
    when:
      - has: [function.wrong-call]
        error: "InternalTorchDynamoError: TypeError"
    cases:
      function.wrong-call.keyword.repeated: ["end.error=InternalTorchDynamoError: TypeError: forward() got multiple values for argument 't'"]
      "function.wrong-call.keyword.repeated@inputs": ["end.error=InternalTorchDynamoError: TypeError: forward() got multiple values for argument 't'"]
      "function.wrong-call.keyword.repeated@inside": ["end.error=InternalTorchDynamoError: TypeError: forward() got multiple values for argument 't'"]
    programs:
      - difference: "expected error=TypeError, got error=InternalTorchDynamoError: TypeError: forward() got multiple values for argument 't'"
        case:
          id: function.wrong-call-3d8d315e
          about: "Reduced by gradspec: expected error=TypeError, got error=InternalTorchDynamoError: TypeError: forward() got multiple values for argument 't'."
          clauses: [function.wrong-call]
          program:
            - function: Same
              methods:
                - def: forward
                  params: [ctx, t]
                  body: []
            - apply: Same
              args: [1]
              kwargs: {t: 1}
          expect:
            - end: {grad: true, error: TypeError}

  - id: transform-refusals-differ
    title: "Inside a compiled transform, requires_grad_ is accepted, or its error skips the handlers"
    status: bug
    reason: "Dynamo keeps the flag itself while it traces, so the check of eager mode is made only if the call reaches the graph."
    link: ""
    when:
      - has: [transform.refusals]
        shows: [result]
      - has: [transform.refusals, set_requires_grad]
    cases:
      transform.refusals.steps.requires-grad: [end.error=none]
      "transform.refusals.steps.requires-grad@inputs": [end.error=none]
      "transform.refusals.steps.requires-grad@inside": [end.error=none]
      transform.refusals.under-vmap: [refused=end grad=True error=in_transform]
      "transform.refusals.under-vmap@inside": [refused=end grad=True error=in_transform]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: transform.derivative-832a3898
          about: "Reduced by gradspec: expected requires_grad=True, got requires_grad=False."
          clauses: [transform.derivative]
          program:
            - def: impure
              params: [t]
              body:
                - probe: p1
                  value: t
                - set_requires_grad: t
                  to: true
                - return: t
            - tensor: 1
              as: x
            - transform: grad
              of: impure
              at: x
          expect:
            - p1: {grad: true, requires_grad: true}
            - end: {grad: true, error: in_transform}

  - id: break-in-transform-fails-assertion
    title: A graph break inside a transform fails an assertion about a tensor of that transform
    status: bug
    reason: "The frame that resumes gets a wrapped tensor, and its fake copy does not match whether it is a leaf or requires grad."
    link: ""
    when:
      - has: ["transform | pullback"]
        error: "AssertionError: "
        raised_in: "meta_utils.py:assert_eq"
    cases:
      function.materialize.under-transform.reverse: ["missing=end grad=True error=AssertionError: False != True"]
      "function.materialize.under-transform.reverse@again": ["missing=end grad=True error=AssertionError: False != True"]
      "function.materialize.under-transform.reverse@inputs": ["missing=end grad=True error=AssertionError: False != True"]
      "function.materialize.under-transform.reverse@inside": ["missing=end grad=True error=AssertionError: False != True"]
      "transform.in-place.under-no-grad.reverse@break": ["result=end grad=True error=AssertionError: False != True"]
      "transform.inner-guard.higher-derivatives@break": ["nested=end grad=True error=AssertionError: False != True"]
      "transform.inner-guard.turned-on-again@break": ["result=end grad=True error=AssertionError: False != True"]
      "transform.outer-guard.one-of-two@break": ["result=end grad=True error=AssertionError: False != True"]
    programs:
      - difference: "expected error=transform_output, got error=AssertionError: False != True"
        case:
          id: transform.refusals-f1c9f44b
          about: "Reduced by gradspec: expected error=transform_output, got error=AssertionError: False != True."
          clauses: [transform.refusals]
          program:
            - def: mixed
              params: [t]
              body:
                - add: [1, t]
                  as: seen
                - graph_break:
                - add: [1, seen]
            - tensor: 1
              as: x
            - transform: grad
              of: mixed
              at: x
          expect:
            - end: {grad: true, error: transform_output}

  - id: autocast-object-takes-late-dtype
    title: "An autocast object takes its dtype from where it is entered, not from where it was made"
    status: bug
    reason: "Dynamo keeps only the arguments of the object, and makes it anew at each entry."
    link: ""
    when:
      - has: [autocast.object]
        shows: [result]
      - has: ["inner @guard | make", autocast.enter]
        shows: [autocast_dtype, autocast_cache, dtype]
    cases:
      autocast.object.early-dtype: [inside.autocast_dtype=bfloat16]
      "autocast.object.early-dtype@again": ["inside.autocast_dtype#2=bfloat16", inside.autocast_dtype=bfloat16]
      "autocast.object.early-dtype@break": [inside.autocast_dtype=bfloat16]
    programs:
      - difference: "expected autocast_dtype='float16', got autocast_dtype='bfloat16'"
        case:
          id: autocast.object-6066786d
          about: "Reduced by gradspec: expected autocast_dtype='float16', got autocast_dtype='bfloat16'."
          clauses: [autocast.object]
          program:
            - with: autocast(dtype=float16)
              body:
                - make: autocast()
                  as: mixed
            - with: mixed
              body:
                - probe: p1
          expect:
            - p1: {grad: true, autocast_dtype: float16}
            - end: {grad: true, error: none}

  - id: autocast-exit-is-internal-error
    title: Leaving an autocast object that the traced code has not entered by a call is an internal error
    status: bug
    link: ""
    when:
      - error: "NotImplementedError: AutocastModeVariable"
    programs:
      - difference: "expected probe 'p', got the end, with error=InternalTorchDynamoError: NotImplementedError: AutocastModeVariable()"
        case:
          id: autocast-exit-is-internal-error
          program:
            - make: autocast()
              as: guard
            - enter: guard
            - def: leave
              decorators: [compile]
              body:
                - probe: p
                  read: [autocast, autocast_dtype, autocast_cache]
                - exit: guard
            - call: leave

  - id: autocast-left-open-fails-assertion
    title: Autocast that a traced frame leaves changed fails an assertion
    status: bug
    reason: As when a function that autocast decorates calls itself. Dynamo checks that tracing has restored the global state.
    link: ""
    when:
      - error: Global autocast
        raised_in: "convert_frame.py:preserve_global_state"
    cases:
      autocast.shared-guard.recursion: [end.autocast=False, "end.error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"]
      "autocast.shared-guard.recursion@again": ["other-mode=end grad=True error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"]
      "autocast.shared-guard.recursion@break": [end.autocast=False, "end.error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"]
      "autocast.shared-guard.recursion@inside": [end.autocast=False, "end.error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"]
    programs:
      - difference: "expected error=none, got error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug"
        case:
          id: autocast.shared-guard-639f150e
          about: "Reduced by gradspec: expected error=none, got error=AssertionError: Global autocast(cpu)_enabled state changed while dynamo tracing, please report a bug."
          clauses: [autocast.shared-guard]
          program:
            - def: walk
              decorators: [autocast()]
              body:
                - recurse: 2
            - call: walk
          expect:
            - end: {grad: true, error: none}

  - id: break-empties-autocast-cache
    title: A graph break inside autocast empties its cache
    status: bug
    reason: "The block is left before the break and entered again after it, so a weight that has changed is cast anew. Eager mode goes on with the old number."
    link: ""
    when:
      - has: [autocast.stale-cache]
        shows: [result]
    cases:
      "autocast.stale-cache.update-in-block.cached@break": [product.value=8]
    programs:
      - difference: "expected value=1, got value=2"
        case:
          id: autocast.stale-cache-ef17b84c
          about: "Reduced by gradspec: expected value=1, got value=2."
          clauses: [autocast.stale-cache]
          program:
            - matrix: 1
              requires_grad: true
              as: w
            - matrix: 1
              as: x
            - with: autocast()
              body:
                - matmul: [x, w]
                - set_grad_enabled: false
                - add_in_place: w
                  value: 1
                - graph_break:
                - matmul: [x, w]
                  as: "y"
            - probe: p1
              value: "y"
          expect:
            - p1: {grad: false, value: 1}
            - end: {grad: false, error: none}

  - id: dirty-input-is-internal-error
    title: A custom function that returns a dirty input twice fails an assertion
    status: bug
    reason: Dynamo loses the input while it wires forward to backward.
    link: ""
    when:
      - error: Placeholder node not found in env
    cases:
      function.dirty.returned-twice: ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]
      "function.dirty.returned-twice@again": ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]
      "function.dirty.returned-twice@inputs": ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]
      "function.dirty.returned-twice@inside": ["leaf=end grad=True error=AssertionError: Placeholder node not found in env"]
    programs:
      - difference: "expected error=in_place_on_leaf, got error=AssertionError: Placeholder node not found in env"
        case:
          id: function.dirty-1512296a
          about: "Reduced by gradspec: expected error=in_place_on_leaf, got error=AssertionError: Placeholder node not found in env."
          clauses: [function.dirty]
          program:
            - function: Triple
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - mark_dirty: ctx
                      args: [t]
                    - tuple: [t, t]
                      as: both
                    - return: both
                - def: backward
                  params: [ctx, g, h]
                  body: []
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Triple
              args: [x]
          expect:
            - end: {grad: true, error: in_place_on_leaf}

  - id: open-autocast-is-undone
    title: Autocast that compiled code enters and leaves open is off again afterwards
    status: bug
    reason: "Dynamo leaves every autocast block that it has entered when the frame ends, also one that a recursive call would have leaked."
    link: ""
    when:
      - has: [autocast.enter, "enter | autocast.shared-guard"]
        shows: [result]
    programs:
      - difference: "expected autocast=True, got autocast=False"
        case:
          id: open-autocast-is-undone
          program:
            - make: autocast()
              as: guard
            - enter: guard

  - id: transform-result-is-inference-tensor
    title: "In inference mode, the result of a transform is an inference tensor where eager mode gives a normal one"
    status: bug
    reason: A traced transform does not leave inference mode while it runs.
    link: ""
    when:
      - has: ["transform.inference | transform.vmap", inference_mode()]
        shows: [is_inference, inference]
    programs:
      - difference: "expected is_inference=False, got is_inference=True"
        case:
          id: transform-result-is-inference-tensor
          program:
            - def: cube
              params: [t]
              body:
                - add: [1, t]
                  as: out
                - return: out
            - def: inner
              params: [u]
              body:
                - transform: grad
                  of: cube
                  at: u
                  as: out
                - return: out
            - tensor: 1
              as: x
            - with: inference_mode()
              body:
                - transform: jacrev
                  of: inner
                  at: x
                  as: slope
                - probe: p1
                  value: slope
                  read: [inference, value, requires_grad, grad_fn, is_inference]

  - id: custom-rules-ignored
    title: "Under a transform, a custom function's backward, jvp or vmap is ignored, and its forward is transformed instead"
    status: bug
    reason: "If no input requires grad outside the transform, Dynamo inlines forward. The result is silently that of another formula."
    link: ""
    when:
      - has: ["transform.function | transform.function-jvp | transform.function-vmap | transform.vmap-refusals"]
    cases:
      "function.materialize.unused-output-under-transform@inputs": ["missing=result grad=True value=2; end grad=True error=none"]
      transform.function-jvp.saved-for-forward.forward: [slope.value=2]
      "transform.function-jvp.saved-for-forward.forward@again": [other-mode.value=2, slope.value=2]
      "transform.function-jvp.saved-for-forward.forward@inputs": [slope.value=2]
      "transform.function-jvp.saved-for-forward.forward@inside": [slope.value=2]
      transform.function-vmap.same-for-all: [result.value=6]
      "transform.function-vmap.same-for-all@again": [other-mode.value=6, result.value=6]
      "transform.function-vmap.same-for-all@inputs": [result.value=6]
      "transform.function-vmap.same-for-all@inside": [result.value=6]
    programs:
      - difference: "expected value=1, got value=2"
        case:
          id: transform.vmap-747bf53d
          about: "Reduced by gradspec: expected value=1, got value=2."
          clauses: [transform.vmap]
          program:
            - function: Seven
              methods:
                - def: forward
                  params: [x]
                  body:
                    - add: [x, 1]
                      as: "y"
                    - return: "y"
                - def: setup_context
                  params: [ctx, inputs, output]
                  body: []
                - def: vmap
                  params: [info, in_dims, x]
                  body:
                    - tensor: 1
                      as: "y"
                    - tuple: ["y", null]
                      as: pair
                    - return: pair
            - def: f
              params: [x]
              body:
                - apply: Seven
                  args: [x]
                  as: "y"
                - return: "y"
            - tensor: 1
              as: x
            - transform: vmap
              of: f
              at: x
              as: "y"
            - probe: p1
              value: "y"
          expect:
            - p1: {grad: true, value: 1}
            - end: {grad: true, error: none}

  - id: guarded-generator-derails-restart
    title: Advancing a guarded generator before a call under set_grad_enabled is an internal error
    status: bug
    reason: "Dynamo traces the frame again after a graph break, and the second trace takes another path than the first."
    link: ""
    when:
      - error: SpeculationLogDivergence
    programs:
      - difference: "expected error=none, got error=SpeculationLogDivergence: "
        case:
          id: guarded-generator-derails-restart
          program:
            - def: rows
              decorators: [no_grad()]
              body:
                - yield:
            - call: rows
              as: g
            - next: g
            - def: f
              decorators: [set_grad_enabled(False)]
              body: []
            - call: f

  - id: tracing-unpacks-checkpoint-twice
    title: "Tracing reads a context's saved tensors, which runs a checkpoint again, and uses up those that can be read only once"
    status: bug
    reason: Dynamo looks at saved_tensors whenever it traces a frame that has the context.
    link: ""
    when:
      - has: [apply]
        shows: [error=saved_twice]
      - has: ["checkpoint.reads | function.clears-saved"]
        shows: [result]
      - has: [checkpoint.first-run, save, tuple, item]
        shows: [events]
      - error: Unpack is being triggered
      - has: [checkpoint.mismatch, saved]
        error: Something went unexpectedly wrong in activation checkpoint
    cases:
      checkpoint.reads.outside-a-pass: ["kept=run grad=True; end grad=True error=AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: #/#: len(G['events']) == #                                         # events.append({\"label\": label, **fields})  # <profile #>:# in probe"]
      "checkpoint.reads.outside-a-pass@break": ["kept=run grad=True; 5 more, 8b9f6f77"]
      "checkpoint.reads.outside-a-pass@inputs": ["kept=run grad=True; end grad=True error=AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: #/#: len(G['events']) == #                                         # events.append({\"label\": label, **fields})  # <profile #>:# in probe"]
      "checkpoint.reads.outside-a-pass@inside": ["kept=run grad=True; end grad=True error=AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: #/#: len(G['events']) == #                                         # events.append({\"label\": label, **fields})  # <profile #>:# in probe"]
      checkpoint.reads.twice-in-a-pass: ["first=end grad=True error=InternalTorchDynamoError: CheckpointError: torch.utils.checkpoint: Unpack is being triggered for a tensor that was already unpacked once. If you are calling ctx.saved_tensors in backward, make sure to do so only once. Otherwise please open an issue with details on your use case."]
      "checkpoint.reads.twice-in-a-pass@inside": ["first=end grad=True error=InternalTorchDynamoError: CheckpointError: torch.utils.checkpoint: Unpack is being triggered for a tensor that was already unpacked once. If you are calling ctx.saved_tensors in backward, make sure to do so only once. Otherwise please open an issue with details on your use case."]
      checkpoint.recomputation.same-constant: [constant=end grad=True error=saved_twice]
      "checkpoint.recomputation.same-constant@inside": [constant=end grad=True error=saved_twice]
      "function.clears-saved.second-pass@inputs": [end.error=none]
      "function.clears-saved.second-pass@inside": [end.error=none]
    programs:
      - difference: "expected error=none, got error=InternalTorchDynamoError: CheckpointError: torch.utils.checkpoint: Unpack is being triggered for a tensor that was alre"
        case:
          id: tracing-unpacks-checkpoint-twice
          program:
            - with: set_multithreading_enabled(False)
              body:
                - tensor: 1
                  requires_grad: true
                  as: x2
                - function: Function
                  methods:
                    - def: forward
                      params: [ctx, x]
                      body:
                        - save: ctx
                          args: [x]
                        - return: x
                    - def: backward
                      params: [ctx, grad]
                      body:
                        - clone: grad
                        - saved: ctx
                - def: f
                  params: [x]
                  body:
                    - apply: Function
                      args: [x]
                      as: x3
                    - return: x3
                - checkpoint: f
                  args: [x2]
                  as: x4
                - backward: x4
      - difference: "expected the end, got probe 'p1'"
        case:
          id: function.forward-56591f0c
          about: "Reduced by gradspec: expected the end, got probe 'p1'."
          clauses: [function.forward]
          program:
            - function: Square
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - save: ctx
                      args: [t]
                    - tuple: [1, ctx]
                      as: both
                    - return: both
            - def: layer
              params: [t]
              body:
                - probe: p1
                - apply: Square
                  args: [t]
                  as: both
                - return: both
            - tensor: 1
              requires_grad: true
              as: x
            - checkpoint: layer
              args: [x]
              as: "y"
            - item: "y"
              index: 1
              as: context
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}
      - difference: "expected error=none, got error=saved_twice"
        case:
          id: function.forward-09525e4e
          about: "Reduced by gradspec: expected error=none, got error=saved_twice."
          clauses: [function.forward]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - function: Op
              clear_saved_tensors_on_access: true
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - save: ctx
                      args: [t]
                    - set_grad_enabled: true
            - apply: Op
              args: [x]
          expect:
            - end: {grad: true, error: none}

  - id: kept-intermediate-is-internal-error
    title: "A forward that keeps a tensor on an object, and returns an alias of it, is an internal error"
    status: bug
    reason: "Dynamo leaves aliases out of the outputs of the traced forward, and then needs one for the attribute."
    link: ""
    when:
      - error: created inside a higher-order op
    cases:
      function.backward.graph-from-forward: ["leaf=end grad=True error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor)."]
      "function.backward.graph-from-forward@inputs": ["leaf=end grad=True error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor)."]
      "function.backward.graph-from-forward@inside": ["leaf=end grad=True error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor)."]
    programs:
      - difference: "expected error=none, got error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor)."
        case:
          id: function.forward-10b4aaec
          about: "Reduced by gradspec: expected error=none, got error=InternalTorchDynamoError: RuntimeError: An intermediate tensor 'inner' created inside a higher-order op subgraph aliases an input or output, so it was not included in the subgraph outputs. However, it is being used in the outer graph (e.g., via a side effect like list.append). To fix this, clone the tensor before capturing it (e.g., use tensor.clone() instead of tensor).."
          clauses: [function.forward]
          program:
            - class: Box
              methods: []
            - call: Box
              as: box
            - function: Square
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - add: [1, t]
                      as: inner
                    - set_attribute: box
                      name: inner
                      value: inner
                    - detach: inner
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body: []
            - tensor: 1
              requires_grad: true
              as: x
            - apply: Square
              args: [x]
          expect:
            - end: {grad: true, error: none}

  - id: sibling-guards-not-traced
    title: "With fullgraph=True, set_multithreading_enabled and its siblings are refused"
    status: bug
    reason: "Dynamo skips the module that defines them, so each is a graph break."
    link: ""
    when:
      - has: ["set_multithreading_enabled(False) | set_multithreading_enabled(True) | sibling.set | set_forward_grad"]
        error: refused with fullgraph=True
    programs:
      - difference: "expected error=none, got error=refused with fullgraph=True: Attempted to inline function marked as skipped"
        case:
          id: sibling-guards-not-traced
          program:
            - def: work
              decorators: [compile(fullgraph=True)]
              body:
                - with: set_multithreading_enabled(False)
                  body: []
            - call: work

  - id: inference-view-taken-for-view
    title: "A view of an inference tensor is traced as an ordinary view, so it requires grad, and a change to it is refused with another error"
    status: bug
    reason: "Fake tensors do not carry the inference flag, and their views know their base."
    link: ""
    when:
      - has: ["inference-tensor.alias | inference-tensor.frozen", "view | tensor.view | function.view-output"]
        error: in_place_on_view
      - has: [inference-tensor.alias, "view | tensor.view | function.view-output", get, read requires_grad]
        shows: [value]
    programs:
      - difference: "expected error=inference_in_place, got error=foresaw: in_place_on_view"
        case:
          id: inference-view-taken-for-view
          program:
            - with: inference_mode()
              body:
                - tensor: 1
                  requires_grad: true
                  as: x
            - view: x
              as: x2
            - add_in_place: x2
              value: 1

  - id: custom-function-after-break-in-transform
    title: "After a graph break inside a transform, a custom function fails an assertion about the stack of transforms"
    status: bug
    reason: "Its phases run outside the transform, and Dynamo compiles them with tensors that belong inside."
    link: ""
    when:
      - error: dynamicLayerStack.size()
    programs:
      - difference: "expected probe 'p1', got the end, with error=InternalTorchDynamoError: RuntimeError: (int64_t)dynamicLayerStack.size() >= level && level >= 1 INTERNAL"
        case:
          id: custom-function-after-break-in-transform
          program:
            - tensor: 1
              as: x2
            - function: Function
              methods:
                - def: forward
                  params: [x]
                  body: []
                - def: setup_context
                  params: [ctx, inputs, output]
                  body:
                    - probe: p1
            - def: f
              params: [x]
              body:
                - probe: p2
                  value: x
                  read: [value, requires_grad, grad_fn]
                - apply: Function
                  args: [x]
            - transform: grad
              of: f
              at: x2

  - id: checkpoint-decorator-is-internal-error
    title: "Making the decorator checkpoint(use_reentrant=…) in compiled code is an internal error"
    status: bug
    reason: Dynamo takes every call of checkpoint to have a function as its first argument.
    link: ""
    when:
      - shows: [error]
        error: "IndexError: list index out of range"
        raised_in: "torch/_dynamo/variables/higher_order_ops.py:CheckpointHigherOrderVariable._call_function"
    cases:
      checkpoint.decorator.each-call.plain: ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.plain@again": ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.plain@break": ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.plain@inputs": ["run=end grad=True error=IndexError: list index out of range"]
      checkpoint.decorator.each-call.reentrant: ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.reentrant@again": ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.reentrant@break": ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.each-call.reentrant@inputs": ["run=end grad=True error=IndexError: list index out of range"]
      "checkpoint.decorator.own-keyword@inside": ["input=end grad=True error=IndexError: list index out of range"]
    programs:
      - difference: "expected error=none, got error=IndexError: list index out of range"
        case:
          id: mode.control-flow-bf937504
          about: "Reduced by gradspec: expected error=none, got error=IndexError: list index out of range."
          clauses: [mode.control-flow]
          program:
            - def: f
              body:
                - def: scale
                  decorators: [checkpointed(reentrant=False)]
                  body: []
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: raising-generator-derails-break
    title: A graph break in a with block fails an assertion if a generator that would raise lives across it
    status: bug
    link: ""
    when:
      - error: missing next inst
        raised_in: "bytecode_analysis.py:stacksize_analysis"
    programs:
      - difference: "expected probe 'p1', got the end, with error=AssertionError: missing next inst: Instruction(opcode=149, opname"
        case:
          id: raising-generator-derails-break
          clauses: [guard.no-grad]
          program:
            - def: once
              body:
                - yield:
                - raise: ValueError
            - call: once
              as: source
            - with: no_grad()
              body:
                - probe: p1
            - def: layer
              body:
                - next: source
          expect:
            - p1: {grad: false, inference: false}
            - end: {grad: true, error: none}

  - id: traced-backward-is-not-recorded
    title: "A traced custom backward is not recorded, so functional.jvp through it gives zero"
    status: bug
    reason: "functional.jvp differentiates the backward pass, and takes a result with no history for a constant."
    link: ""
    when:
      - has: [functional, function.backward]
        shows: [value, error=independent]
    programs:
      - difference: "expected value=1, got value=0"
        case:
          id: traced-backward-is-not-recorded
          program:
            - tensor: 1
              as: point
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - return: x
                - def: backward
                  params: [ctx, grad]
                  body:
                    - add: [grad, 1]
                      as: shifted
                    - return: shifted
            - def: f
              params: [x]
              body:
                - apply: Function
                  args: [x]
                  as: out
                - return: out
            - functional: jvp
              of: f
              at: point
              as: derivative
            - probe: p1
              value: derivative
              read: [value, requires_grad, grad_fn]

  - id: context-manager-derails-break
    title: "A graph break in a with block fails an assertion about the stack of blocks, if a generator is suspended"
    status: bug
    reason: "Dynamo's stack of open blocks no longer matches the frame's exception table."
    link: ""
    when:
      - error: expected len(self.block_stack)
        raised_in: "symbolic_convert.py:InstructionTranslatorBase.update_block_stack"
    programs:
      - difference: "expected error=none, got error=AssertionError: expected len(self.block_stack) == 1 to be true"
        case:
          id: context-manager-derails-break
          program:
            - with: no_grad()
              body:
                - def: f
                  decorators: [set_multithreading_enabled(False), contextmanager]
                  keyword_only: [key]
                  body:
                    - yield:
                - call: f
                  kwargs: {key: 1}
                  as: guard
                - with: guard
                  body: []
      - difference: "expected error=none, got error=AssertionError: expected len(self.block_stack) == 1 to be true"
        case:
          id: tensor.factory-4073fd5b
          clauses: [tensor.factory]
          program:
            - tensor: 1
              as: x
            - with: no_grad()
              body:
                - with: no_grad()
                  body:
                    - def: f
                      body:
                        - yield:
                    - call: f
                      as: g
                    - for: g
                      body:
                        - get: requires_grad
                          value: x
                          as: v
                        - if: v
                          then: []
          expect:
            - end: {grad: true, error: none}

  - id: empty-forward-raises-in-handler
    title: "An error that comes of tracing a custom function, as when it has no backward or returns nothing, goes to the program's handler"
    status: bug
    reason: "Dynamo traces forward and backward at the call. With no handler, such an error only makes the frame run eagerly."
    link: ""
    when:
      - has: [except, apply, function.output, requires_grad]
        shows: [result]
    programs:
      - difference: "expected the end, got probe 'caught'"
        case:
          id: empty-forward-raises-in-handler
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body: []
            - tensor: 1
              requires_grad: true
              as: x
            - try:
                - apply: Function
                  args: [x]
              except:
                Exception:
                  - probe: caught
      - difference: "expected error=in_place_on_view, got error=NameError"
        case:
          id: tensor.view-in-place-6f6834b3
          clauses: [tensor.view-in-place]
          program:
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - return: x
            - tensor: 1
              requires_grad: true
              as: x2
            - add: [1, x2]
              as: x3
            - clone: x3
              as: x4
            - try:
                - apply: Function
                  args: [x4]
                  as: x5
              except:
                BaseException: []
            - add_in_place: x5
              value: 1
          expect:
            - end: {grad: true, error: in_place_on_view}

  - id: requires-grad-is-outdated
    title: "Traced code reads an outdated requires_grad, of a transform's argument or of a view whose base has changed"
    status: bug
    reason: Dynamo answers with the value that it noted when it first met the tensor.
    link: ""
    when:
      - has: ["transform | pullback", read requires_grad]
        shows: [requires_grad=False]
      - has: ["view | tensor.view | function.view-output", "set_requires_grad | tensor.in-place", read requires_grad]
        shows: [requires_grad]
    cases:
      inference-tensor.not-recorded.own-leaf.leaf: [view.requires_grad=True]
      "inference-tensor.not-recorded.own-leaf.leaf@again": ["view.requires_grad#2=True", view.requires_grad=True]
      "inference-tensor.not-recorded.own-leaf.leaf@break": [view.requires_grad=True]
      "inference-tensor.not-recorded.own-leaf.leaf@inputs": [view.requires_grad=True]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: requires-grad-is-outdated
          program:
            - tensor: 1
              as: x
            - def: f
              params: [t]
              body:
                - probe: inside
                  value: t
                  read: [value, requires_grad, grad_fn]
                - return: t
            - transform: grad
              of: f
              at: x
            - set_requires_grad: x
              to: false

  - id: idle-requires-grad-is-dropped
    title: "requires_grad_ is dropped if it would change nothing, so an inference tensor does not refuse it"
    status: bug
    link: ""
    when:
      - has: [set_requires_grad, inference-tensor.frozen]
        shows: [error=none, events]
    programs:
      - difference: "expected error=inference_requires_grad, got error=none"
        case:
          id: idle-requires-grad-is-dropped
          program:
            - with: inference_mode()
              body:
                - tensor: 1
                  requires_grad: true
                  as: x
            - set_requires_grad: x
              to: true

  - id: nested-jacfwd-fails-assertion
    title: "A jacfwd inside another, or inside vmap, fails an assertion about inference mode, which is off"
    status: bug
    link: ""
    when:
      - has: ["transform.nesting | vmap"]
        error: "InferenceMode::is_enabled"
        raised_in: "predispatch.py:_make_dual"
    cases:
      transform.nesting.jacobian-for-each-sample.jacfwd: ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]
      "transform.nesting.jacobian-for-each-sample.jacfwd@again": ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]
      "transform.nesting.jacobian-for-each-sample.jacfwd@inputs": ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]
      "transform.nesting.jacobian-for-each-sample.jacfwd@inside": ["result=end grad=True error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at \"AutogradComposite.cpp\":#, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call th"]
    programs:
      - difference: "expected error=none, got error=RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED"
        case:
          id: nested-jacfwd-fails-assertion
          program:
            - tensor: 1
              as: x
            - def: outer
              params: [a]
              body:
                - def: inner
                  params: [b]
                  body:
                    - mul: [b, x]
                      as: "y"
                    - return: "y"
                - transform: jacfwd
                  of: inner
                  at: a
                  as: slope
                - return: slope
            - transform: jacfwd
              of: outer
              at: x

  - id: break-in-coroutine-loses-guard
    title: A graph break inside try and with blocks of a coroutine raises a TypeError
    status: bug
    link: ""
    when:
      - has: [finish, try, with]
        error: "TypeError: '' object is not callable"
    programs:
      - difference: "expected error=no_graph, got error=TypeError: 'NoneType' object is not callable"
        case:
          id: break-in-coroutine-loses-guard
          program:
            - def: f
              async: true
              body:
                - probe: p1
                - probe: p2
                - try:
                    - with: no_grad()
                      body:
                        - tensor: 1
                          as: x
                        - backward: x
            - call: f
              as: task
            - finish: task

  - id: compiled-forward-refuses-keywords
    title: "apply refuses keywords if the custom function's forward is compiled"
    status: bug
    reason: "Without setup_context, apply does not look through a wrapper for the parameters of forward."
    link: ""
    when:
      - has: [function.keywords, "@compile"]
        shows: [error=TypeError]
    programs:
      - difference: "expected error=none, got error=TypeError"
        case:
          id: compiled-forward-refuses-keywords
          program:
            - function: Function
              methods:
                - def: forward
                  decorators: [compile]
                  params: [ctx, x, factor]
                  body: []
            - apply: Function
              args: [1]
              kwargs: {factor: 1}

  - id: parameter-with-history-is-internal-error
    title: Tracing a parameter to which a differentiable optimizer has given a history is an internal error
    status: bug
    link: ""
    when:
      - error: "InternalTorchDynamoError: ValueError: Cannot assign non-leaf Tensor to parameter ''. Model parameter"
        raised_in: "torch/nn/modules/module.py:Module.register_parameter"
    programs:
      - difference: "expected probe 'p1', got the end, with error=InternalTorchDynamoError: ValueError: Cannot assign non-leaf Tensor to parameter 'x_0'"
        case:
          id: parameter-with-history-is-internal-error
          program:
            - tensor: 1
              factory: parameter
              as: x
            - tensor: 1
              as: x2
            - def: f
              body:
                - set_gradient: x
                  value: x2
                - tensor: 1
                  requires_grad: true
                  as: x3
                - optimizer: SGD
                  parameter: x
                  differentiable: true
                  as: optimizer
                - def: f2
                  body:
                    - probe: p1
                    - add_in_place: x2
                      value: x3
                - step: optimizer
                  closure: f2
                - recurse: 2
            - call: f
          expect:
            - p1: {grad: true, multithreading: true}
            - p1: {grad: true, multithreading: true}
            - end: {grad: true, error: none}

  - id: whole-graph-cannot-raise
    title: "With fullgraph=True, a function that ends in an error is refused"
    status: intended
    reason: "Dynamo ends a graph where an error leaves the frame, and fullgraph=True allows no such end."
    link: ""
    when:
      - has: [error]
        error: "refused with fullgraph=True: Observed exception"
    programs:
      - difference: "expected error=ValueError, got error=refused with fullgraph=True: Observed exception"
        case:
          id: error-leaves-whole-graph
          clauses: [mode.control-flow]
          program:
            - def: f
              decorators: [compile(fullgraph=True)]
              body:
                - raise: ValueError
            - call: f
          expect:
            - end: {grad: true, error: ValueError}

  - id: decorator-over-compiled-is-skipped
    title: "Compiled code that calls a compiled function skips the decorators above it, so a no_grad there is lost"
    status: bug
    reason: "functools.wraps copies the attribute _torchdynamo_inline to the wrapper, and Dynamo traces the function that it names."
    link: ""
    when:
      - has: ["wrapped @compile"]
        shows: [result]
    cases:
      compiled.guard-around-callee: [result.requires_grad=True]
    programs:
      - difference: "expected probe 'p1', got the end"
        case:
          id: decorator.user-wrapper-b1d3e2a8
          clauses: [decorator.user-wrapper]
          program:
            - decorator: logged
              body:
                - probe: p1
                - call_wrapped:
            - def: f
              decorators: [logged, compile]
              body:
                - recurse: 3
            - call: f
          expect:
            - p1: {grad: true}
            - p1: {grad: true}
            - p1: {grad: true}
            - end: {grad: true, error: none}

  - id: tensor-kept-in-checkpoint-is-internal-error
    title: A setup_context that keeps a new tensor outside is an internal error inside a checkpoint
    status: bug
    link: ""
    when:
      - error: does not belong to this Graph
        raised_in: "graph.py:Graph.lint"
    programs:
      - difference: "expected probe 'p1', got the end, with error=InternalTorchDynamoError: RuntimeError: Argument 'getitem_1' of Node 'output' does not belong to this Graph, but was used as an argument! If you are copying nodes from another graph, make sure to use ``arg_transform`` on node_copy() to remap values"
        case:
          id: function.setup-context-a6915c3f
          clauses: [function.setup-context]
          program:
            - tensor: 1
              requires_grad: true
              as: x2
            - function: Function
              methods:
                - def: forward
                  params: [x]
                  body:
                    - return: x
                - def: setup_context
                  params: [ctx, inputs, output]
                  body:
                    - probe: p1
                      value: output
                - def: backward
                  params: [ctx, grad]
                  body: []
            - def: f
              params: [x]
              body:
                - apply: Function
                  args: [x]
                  as: x3
                - return: x3
            - checkpoint: f
              args: [x2]
              as: x4
            - backward: x4
          expect:
            - p1: {grad: false, value: 1}
            - end: {grad: true, error: none}

  - id: compiled-method-loses-self
    title: "A method that is compiled inside compiled code, over a wrapper that takes *args, is called without self"
    status: bug
    link: ""
    when:
      - has: ["inner @compile"]
        raised_in: _use_grad
    programs:
      - difference: "expected error=none, got error=IndexError: tuple index out of range"
        case:
          id: optimizer.step-mode-c0c0c2e1
          clauses: [optimizer.step-mode]
          program:
            - tensor: 1
              as: x
            - def: model
              decorators: [compile]
              body:
                - optimizer_class: Optimizer
                  methods:
                    - def: step
                      decorators: [compile, use_grad_for_differentiable]
                      params: [self]
                      body: []
                - user_optimizer: Optimizer
                  parameter: x
                  as: optimizer
                - step: optimizer
            - call: model
          expect:
            - end: {grad: true, error: none}

  - id: only-output-marked-fails-assertion
    title: A custom function whose one output is marked non-differentiable fails an assertion
    status: bug
    link: ""
    when:
      - error: Expected fwd_out to be a BaseListVariable
    programs:
      - difference: "expected error=none, got error=AssertionError: Expected fwd_out to be a BaseListVariable"
        case:
          id: function.forward-48e60cb8
          clauses: [function.forward]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - function: Function
              methods:
                - def: forward
                  params: [ctx, x]
                  body:
                    - mark_non_differentiable: ctx
                      args: [x]
                    - return: x
                - def: backward
                  params: [ctx, grad]
                  body: []
            - apply: Function
              args: [x]
          expect:
            - end: {grad: true, error: none}

  - id: numpy-accepts-any-tensor
    title: "numpy() takes a tensor that requires grad, with grad on"
    status: bug
    link: ""
    when:
      - has: [untracked.array, error]
        shows: [result]
    cases:
      untracked.array.follows-mode.inference: [end.error=none]
      "untracked.array.follows-mode.inference@break": [end.error=none]
      "untracked.array.follows-mode.inference@inputs": [end.error=none]
      untracked.array.follows-mode.no-grad: [end.error=none]
      "untracked.array.follows-mode.no-grad@break": [end.error=none]
      "untracked.array.follows-mode.no-grad@inputs": [end.error=none]
    programs:
      - difference: "expected error=not_recordable, got error=none"
        case:
          id: untracked.array-382554f5
          about: "Reduced by gradspec: expected error=not_recordable, got error=none."
          clauses: [untracked.array]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - numpy: x
          expect:
            - end: {grad: true, error: not_recordable}

  - id: generator-exit-is-internal-error
    title: "A GeneratorExit or an operation's error that leaves a guarded generator inside a try is an internal error"
    status: bug
    link: ""
    when:
      - error: "InternalTorchDynamoError: Observed"
    programs:
      - difference: "expected probe 'p1', got the end, with error=InternalTorchDynamoError: ObservedGeneratorExit: raised exception GeneratorExit()"
        case:
          id: generator.resume-46c7b59b
          clauses: [generator.resume]
          program:
            - def: f
              body:
                - def: f2
                  decorators: [inference_mode()]
                  body:
                    - raise: GeneratorExit
                    - yield:
                - call: f2
                  as: g
                - try:
                    - next: g
                  finally:
                    - probe: p1
            - call: f
          expect:
            - p1: {grad: true, inference: false}
            - end: {grad: true, error: GeneratorExit}

  - id: always-call-hook-is-skipped
    title: "A hook with always_call does not run after an error that compiled code catches, so a mode that it should restore leaks"
    status: bug
    reason: Module._call_impl leaves its handler out while it is compiled. A comment there says that it is unlikely to matter.
    link: ""
    when:
      - has: [module.always-call]
        shows: [result]
    cases:
      module.always-call.caught-by-caller: [caught.grad=False, end.grad=False]
    programs:
      - difference: "expected probe 'p1', got the end"
        case:
          id: module.always-call-f227c123
          clauses: [module.always-call]
          program:
            - module_class: Module
              methods:
                - def: forward
                  body: []
            - call: Module
              as: model
            - def: f
              params: [module, inputs, output]
              body:
                - probe: p1
            - module_hook: model
              when: forward_always
              calls: f
            - try:
                - call: model
                  args: [1]
              except:
                BaseException: []
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}

  - id: replaced-guard-derails-resume
    title: A graph break in a with block is an internal error if a variable that holds a guard is about to be replaced
    status: bug
    link: ""
    when:
      - error: ResumePrologueTracingError
        raised_in: InstructionTranslatorBase.LOAD_FAST
    programs:
      - difference: "expected probe 'p1', got the end, with error=ResumePrologueTracingError: Error while tracing through a Dynamo-generated resume function prologue. Errors are not allowed when tracing resume function prologues."
        case:
          id: guard.other-flags-f25b0235
          clauses: [guard.other-flags]
          program:
            - with: no_grad()
              body:
                - make: no_grad()
                  as: guard
                - make: set_multithreading_enabled(False)
                  as: guard
            - probe: p1
            - exit: guard
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}

  - id: checkpoint-misses-autocast-cache
    title: "A compiled checkpoint fails in the backward pass if autocast had already cached one of its casts"
    status: bug
    link: ""
    when:
      - error: encountered during backward but not found in storage
    programs:
      - difference: "expected error=none, got error=RuntimeError: aten._to_copy.default encountered during backward but not found in storage. This can happen if the operations in the checkpointed region are nondeterministic or depend on global state that changed between forward and backward."
        case:
          id: checkpoint.early-stop-b81671c5
          clauses: [checkpoint.early-stop]
          program:
            - matrix: 1
              requires_grad: true
              as: x2
            - with: autocast()
              body:
                - matmul: [x2, x2]
                - def: f
                  params: [x]
                  body:
                    - matmul: [x, x2]
                      as: x3
                    - return: x3
                - checkpoint: f
                  args: [x2]
                  as: x3
            - backward: x3
          expect:
            - end: {grad: true, error: none}

  - id: gradient-with-history-fails-assertion
    title: "Tracing a tensor whose stored gradient has a history fails an assertion"
    status: bug
    link: ""
    when:
      - has: [set_gradient | create_graph, step]
        error: "AssertionError: False != True"
        raised_in: "meta_utils.py:assert_eq"
    programs:
      - difference: "expected error=none, got error=AssertionError: False != True"
        case:
          id: optimizer.update-d432f62f
          clauses: [optimizer.update]
          program:
            - tensor: 1
              as: x
            - tensor: 1
              as: x2
            - set_gradient: x
              value: x2
            - tensor: 1
              requires_grad: true
              as: x3
            - optimizer: SGD
              parameter: x
              as: optimizer
            - def: f
              body:
                - add_in_place: x2
                  value: x3
            - step: optimizer
              closure: f
          expect:
            - end: {grad: true, error: none}

  - id: whole-graph-refuses-guard-methods
    title: "With fullgraph=True, a call of a guard's own methods is refused, and so is a function that set_grad_enabled decorates"
    status: bug
    link: ""
    when:
      - has: ["enter | exit | @guard"]
        error: "function marked as skipped"
    programs:
      - difference: "expected error=none, got error=refused with fullgraph=True: Attempted to call function marked as skipped"
        case:
          id: decorator.call-512db0e7
          clauses: [decorator.call]
          program:
            - def: f
              decorators: [compile(fullgraph=True), set_grad_enabled(False)]
              body: []
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: whole-graph-refuses-untraceable
    title: "With fullgraph=True, a function that makes a leaf or a parameter, asks for a gradient, or starts a thread is refused"
    status: intended
    reason: "Dynamo documents each of these as a graph break, which fullgraph=True forbids."
    link: ""
    when:
      - error: "refused with fullgraph=True: Attempted to use"
      - has: ["backward | grad | step"]
        error: "refused with fullgraph=True: using `torch.autograd.grad`"
      - has: ["thread | spawn"]
        error: "function marked as skipped"
    programs:
      - difference: "expected error=none, got error=refused with fullgraph=True: Attempted to use tensor creation function with requires_grad=True"
        case:
          id: tensor.factory-6f26e81c
          clauses: [tensor.factory]
          program:
            - def: f
              decorators: [compile(fullgraph=True)]
              body:
                - tensor: 1
                  requires_grad: true
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: self-adding-hook-recurses
    title: "Tracing a hook that adds itself again recurses without end"
    status: bug
    link: ""
    when:
      - has: [hook twice]
        error: "InternalTorchDynamoError: RecursionError"
    programs:
      - difference: "expected error=no_graph, got error=InternalTorchDynamoError: RecursionError: maximum recursion depth exceeded"
        case:
          id: backward.needs-graph-5071c6d9
          clauses: [backward.needs-graph]
          program:
            - tensor: 1
              as: x
            - def: f
              params: [gradient]
              body:
                - hook: x
                  calls: f
            - hook: x
              calls: f
          expect:
            - end: {grad: true, error: no_graph}

  - id: coroutine-from-thread-aborts
    title: "The process aborts when compiled code runs a coroutine that another thread has made"
    status: bug
    link: ""
    when:
      - has: [async, "thread | spawn"]
        shows: [crash]
    programs:
      - difference: "crash"
        case:
          id: mode.control-flow-93bef1c9
          clauses: [mode.control-flow]
          program:
            - def: f
              async: true
              body:
                - probe: p1
            - thread:
                - call: f
                  as: task
            - finish: task
          expect:
            - p1: {grad: true}
            - end: {grad: true, error: none}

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
    - "autocast.custom-bwd.pass-in-block@inside"
    - "autocast.custom-fwd.phases.cast-inputs@inside"
    - "autocast.custom-fwd.phases.plain@inside"
    - autocast.enter.thread
    - "autocast.restore.error@break"
    - autocast.setup-context.fails
    - "autocast.setup-context.fails@inputs"
    - "autocast.setup-context.fails@inside"
    - backward.gradient.change-skips-other-branch
    - "backward.gradient.change-skips-other-branch@inputs"
    - "backward.gradient.change-skips-other-branch@inside"
    - backward.hook-before-change.old-and-new
    - "backward.hook-before-change.old-and-new@inside"
    - backward.mode.seventy-passes-deep
    - "backward.mode.seventy-passes-deep@break"
    - "backward.mode.seventy-passes-deep@inside"
    - backward.restore.after-error.from-off
    - "backward.restore.after-error.from-off@break"
    - "backward.restore.after-error.from-off@inside"
    - backward.restore.after-error.from-on
    - "backward.restore.after-error.from-on@break"
    - "backward.restore.after-error.from-on@inside"
    - backward.retain-grad.after-hooks
    - "backward.retain-grad.after-hooks@inside"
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
    - "backward.retained-output.changed@inside"
    - "backward.view-hook.unused-sibling@inside"
    - backward.youngest-first.two-branches.older-on-the-left
    - "backward.youngest-first.two-branches.older-on-the-left@inside"
    - backward.youngest-first.two-branches.older-on-the-right
    - "backward.youngest-first.two-branches.older-on-the-right@inside"
    - checkpoint.decorator.method
    - "checkpoint.decorator.method@inputs"
    - "checkpoint.decorator.method@inside"
    - checkpoint.early-stop.leaves-guards
    - "checkpoint.early-stop.leaves-guards@again"
    - "checkpoint.early-stop.leaves-guards@break"
    - "checkpoint.early-stop.leaves-guards@inputs"
    - "checkpoint.early-stop.leaves-guards@inside"
    - checkpoint.first-run.constant-result
    - "checkpoint.first-run.constant-result@again"
    - "checkpoint.first-run.constant-result@break"
    - "checkpoint.first-run.constant-result@inputs"
    - "checkpoint.first-run.constant-result@inside"
    - checkpoint.first-run.nothing-saved
    - "checkpoint.first-run.nothing-saved@again"
    - "checkpoint.first-run.nothing-saved@inputs"
    - "checkpoint.first-run.nothing-saved@inside"
    - checkpoint.first-run.under-no-grad.plain
    - "checkpoint.first-run.under-no-grad.plain@again"
    - "checkpoint.first-run.under-no-grad.plain@break"
    - "checkpoint.first-run.under-no-grad.plain@inputs"
    - "checkpoint.first-run.under-no-grad.plain@inside"
    - checkpoint.first-run.under-no-grad.reentrant
    - "checkpoint.first-run.under-no-grad.reentrant@again"
    - "checkpoint.first-run.under-no-grad.reentrant@break"
    - "checkpoint.first-run.under-no-grad.reentrant@inputs"
    - "checkpoint.first-run.under-no-grad.reentrant@inside"
    - checkpoint.keywords.get-gradients
    - "checkpoint.keywords.get-gradients@inputs"
    - "checkpoint.keywords.get-gradients@inside"
    - checkpoint.no-early-stop.whole-function
    - "checkpoint.no-early-stop.whole-function@again"
    - "checkpoint.no-early-stop.whole-function@inputs"
    - "checkpoint.no-early-stop.whole-function@inside"
    - checkpoint.recomputation.autocast.plain
    - "checkpoint.recomputation.autocast.plain@again"
    - "checkpoint.recomputation.autocast.plain@break"
    - "checkpoint.recomputation.autocast.plain@inside"
    - checkpoint.recomputation.autocast.reentrant
    - "checkpoint.recomputation.autocast.reentrant@again"
    - "checkpoint.recomputation.autocast.reentrant@break"
    - "checkpoint.recomputation.autocast.reentrant@inside"
    - "checkpoint.recomputation.custom-function@again"
    - "checkpoint.recomputation.custom-function@inputs"
    - checkpoint.recomputation.each-pass
    - "checkpoint.recomputation.each-pass@again"
    - "checkpoint.recomputation.each-pass@inputs"
    - "checkpoint.recomputation.each-pass@inside"
    - checkpoint.recomputation.error.plain
    - "checkpoint.recomputation.error.plain@inside"
    - checkpoint.recomputation.error.reentrant
    - "checkpoint.recomputation.error.reentrant@inside"
    - checkpoint.recomputation.generator.plain
    - "checkpoint.recomputation.generator.plain@inputs"
    - "checkpoint.recomputation.generator.plain@inside"
    - checkpoint.recomputation.generator.reentrant
    - "checkpoint.recomputation.generator.reentrant@inputs"
    - "checkpoint.recomputation.generator.reentrant@inside"
    - checkpoint.recomputation.hooks-run-once
    - "checkpoint.recomputation.hooks-run-once@again"
    - "checkpoint.recomputation.hooks-run-once@inputs"
    - "checkpoint.recomputation.hooks-run-once@inside"
    - checkpoint.recomputation.modes.plain
    - "checkpoint.recomputation.modes.plain@again"
    - "checkpoint.recomputation.modes.plain@break"
    - "checkpoint.recomputation.modes.plain@inputs"
    - "checkpoint.recomputation.modes.plain@inside"
    - checkpoint.recomputation.modes.reentrant
    - "checkpoint.recomputation.modes.reentrant@again"
    - "checkpoint.recomputation.modes.reentrant@break"
    - "checkpoint.recomputation.modes.reentrant@inputs"
    - "checkpoint.recomputation.modes.reentrant@inside"
    - checkpoint.recomputation.pass-in-hook
    - "checkpoint.recomputation.pass-in-hook@again"
    - "checkpoint.recomputation.pass-in-hook@inputs"
    - "checkpoint.recomputation.pass-in-hook@inside"
    - checkpoint.reentrant-refusals.grad
    - "checkpoint.reentrant-refusals.grad@inputs"
    - "checkpoint.reentrant-refusals.grad@inside"
    - checkpoint.reentrant.not-tensors
    - "checkpoint.reentrant.not-tensors@again"
    - "checkpoint.reentrant.not-tensors@inputs"
    - "checkpoint.reentrant.not-tensors@inside"
    - checkpoint.reentrant.pass-in-hook-of-input
    - checkpoint.reentrant.several-results
    - "checkpoint.reentrant.several-results@again"
    - "checkpoint.reentrant.several-results@inputs"
    - "checkpoint.reentrant.several-results@inside"
    - compiled.guard-object-from-outside
    - compiled.guard-object-returned
    - "decorator.bare.function.inference@again"
    - decorator.call.error.generator-exit
    - "decorator.call.error.generator-exit@break"
    - "decorator.call.error.generator-exit@inside"
    - decorator.call.error.interrupt
    - "decorator.call.error.interrupt@break"
    - "decorator.call.error.interrupt@inside"
    - decorator.call.error.runtime-error
    - "decorator.call.error.runtime-error@break"
    - "decorator.call.error.runtime-error@inside"
    - decorator.call.error.stop-iteration
    - "decorator.call.error.stop-iteration@break"
    - "decorator.call.error.stop-iteration@inside"
    - decorator.call.error.value-error
    - "decorator.call.error.value-error@break"
    - "decorator.call.error.value-error@inside"
    - decorator.call.method.bare
    - "decorator.call.method.bare@inside"
    - decorator.call.method.inference
    - "decorator.call.method.inference@inside"
    - decorator.call.method.no-grad
    - "decorator.call.method.no-grad@inside"
    - "decorator.class.constructor-alone@inside"
    - "decorator.class.warns.inference@inside"
    - "decorator.class.warns.no-grad@inside"
    - decorator.context-manager.holds-guard.error
    - "decorator.context-manager.holds-guard.error@inside"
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
    - "function.backward.error-in-inner-pass@inside"
    - function.backward.error.from-off
    - "function.backward.error.from-off@again"
    - "function.backward.error.from-off@break"
    - "function.backward.error.from-off@inputs"
    - "function.backward.error.from-off@inside"
    - function.backward.error.from-on
    - "function.backward.error.from-on@again"
    - "function.backward.error.from-on@break"
    - "function.backward.error.from-on@inputs"
    - "function.backward.error.from-on@inside"
    - function.backward.error.interrupt
    - "function.backward.error.interrupt@again"
    - "function.backward.error.interrupt@break"
    - "function.backward.error.interrupt@inputs"
    - "function.backward.error.interrupt@inside"
    - function.backward.error.stop-iteration
    - "function.backward.error.stop-iteration@again"
    - "function.backward.error.stop-iteration@break"
    - "function.backward.error.stop-iteration@inputs"
    - "function.backward.error.stop-iteration@inside"
    - function.backward.inner-pass-keeps-mode.create-graph
    - "function.backward.inner-pass-keeps-mode.create-graph@again"
    - "function.backward.inner-pass-keeps-mode.create-graph@break"
    - "function.backward.inner-pass-keeps-mode.create-graph@inputs"
    - "function.backward.inner-pass-keeps-mode.create-graph@inside"
    - function.backward.inner-pass-keeps-mode.plain
    - "function.backward.inner-pass-keeps-mode.plain@again"
    - "function.backward.inner-pass-keeps-mode.plain@break"
    - "function.backward.inner-pass-keeps-mode.plain@inputs"
    - "function.backward.inner-pass-keeps-mode.plain@inside"
    - function.backward.inner-passes-first
    - "function.backward.inner-passes-first@break"
    - "function.backward.inner-passes-first@inside"
    - function.backward.mode-lasts-one-node
    - "function.backward.mode-lasts-one-node@inside"
    - "function.backward.mode.combined.from-off.create-graph@inside"
    - "function.backward.mode.combined.from-off.plain@inside"
    - "function.backward.mode.combined.from-on.create-graph@inside"
    - "function.backward.mode.combined.from-on.plain@inside"
    - "function.backward.mode.separate.from-off.create-graph@inside"
    - "function.backward.mode.separate.from-off.plain@inside"
    - "function.backward.mode.separate.from-on.create-graph@inside"
    - "function.backward.mode.separate.from-on.plain@inside"
    - "function.backward.non-tensor-output.combined@inside"
    - "function.backward.non-tensor-output.separate@inside"
    - "function.backward.none-travels-down@inside"
    - function.backward.other-flags
    - "function.backward.other-flags@inside"
    - "function.backward.recomputes@inside"
    - "function.backward.replaces-derivative.combined@inside"
    - "function.backward.replaces-derivative.separate@inside"
    - "function.backward.several-inputs@inside"
    - "function.backward.unused-output.combined@inside"
    - "function.backward.unused-output.separate@inside"
    - "function.dirty-view.base-gets-history.base@again"
    - "function.dirty-view.base-gets-history.base@inside"
    - "function.dirty-view.base-gets-history.view@again"
    - "function.dirty-view.base-gets-history.view@inside"
    - "function.dirty-view.freed@inside"
    - function.dirty-view.made-with-grad-off
    - "function.dirty-view.made-with-grad-off@break"
    - "function.dirty-view.made-with-grad-off@inputs"
    - "function.dirty-view.made-with-grad-off@inside"
    - function.dirty-view.not-recorded
    - "function.dirty-view.not-recorded@again"
    - "function.dirty-view.not-recorded@break"
    - "function.dirty-view.not-recorded@inputs"
    - "function.dirty-view.not-recorded@inside"
    - function.dirty-view.of-leaf
    - "function.dirty-view.of-leaf@inputs"
    - "function.dirty-view.of-leaf@inside"
    - function.dirty-view.of-part
    - "function.dirty-view.of-part@inputs"
    - "function.dirty-view.of-part@inside"
    - function.dirty-view.refusals.no-input
    - "function.dirty-view.refusals.no-input@inputs"
    - "function.dirty-view.refusals.no-input@inside"
    - function.dirty-view.refusals.two-outputs
    - "function.dirty-view.refusals.two-outputs@inputs"
    - "function.dirty-view.refusals.two-outputs@inside"
    - "function.dirty.becomes-history.combined@again"
    - "function.dirty.becomes-history.combined@inside"
    - "function.dirty.becomes-history.separate@inside"
    - function.dirty.constant-input
    - "function.dirty.constant-input@again"
    - "function.dirty.constant-input@inputs"
    - "function.dirty.constant-input@inside"
    - function.dirty.leaf.no-grad
    - "function.dirty.leaf.no-grad@again"
    - "function.dirty.leaf.no-grad@break"
    - "function.dirty.leaf.no-grad@inputs"
    - "function.dirty.leaf.no-grad@inside"
    - function.dirty.leaf.recorded
    - "function.dirty.leaf.recorded@break"
    - "function.dirty.leaf.recorded@inputs"
    - "function.dirty.leaf.recorded@inside"
    - function.dirty.not-recorded
    - "function.dirty.not-recorded@again"
    - "function.dirty.not-recorded@inputs"
    - "function.dirty.not-recorded@inside"
    - function.dirty.not-returned
    - "function.dirty.not-returned@inputs"
    - "function.dirty.not-returned@inside"
    - "function.dirty.saved-earlier@inside"
    - function.forward.generator-inside
    - "function.forward.generator-inside@inputs"
    - "function.forward.generator-inside@inside"
    - "function.forward.grad-off.combined.from-off@inside"
    - "function.forward.grad-off.combined.from-on@inside"
    - "function.forward.grad-off.separate.from-off@inside"
    - "function.forward.grad-off.separate.from-on@inside"
    - "function.forward.nested-apply.combined@inside"
    - "function.forward.nested-apply.separate@inside"
    - "function.forward.other-flags@inside"
    - "function.forward.records-on-request.combined@inside"
    - "function.forward.records-on-request.separate@inside"
    - "function.gradient-shape.scalar-for-matrix@inside"
    - "function.inference-output.grad-on.combined@inside"
    - "function.inference-output.grad-on.separate@inside"
    - "function.inference-output.keeps-history@inside"
    - "function.inference-output.made-in-forward@inside"
    - "function.keeps-attributes@inside"
    - "function.keywords.keyword-only.combined@inside"
    - "function.keywords.keyword-only.separate@inside"
    - function.materialize.no-gradient-from-above.none
    - "function.materialize.no-gradient-from-above.none@inside"
    - function.materialize.no-gradient-from-above.zero
    - "function.materialize.no-gradient-from-above.zero@inside"
    - function.materialize.unused-output.none
    - "function.materialize.unused-output.none@inside"
    - function.materialize.unused-output.zero
    - "function.materialize.unused-output.zero@inside"
    - "function.needs-input-grad.in-backward.combined@inside"
    - "function.needs-input-grad.in-backward.separate@inside"
    - "function.needs-input-grad.in-forward.from-off@inside"
    - "function.needs-input-grad.in-forward.from-on@inside"
    - "function.non-differentiable.beside-returned-input@inside"
    - "function.non-differentiable.marked.separate@inside"
    - "function.once-differentiable.grad-off.combined@inside"
    - "function.once-differentiable.grad-off.separate@inside"
    - "function.once-silent.constant-gradient@inside"
    - "function.once-silent.with-grad@inside"
    - "function.output.any-input@inside"
    - "function.output.changed-through-view.combined@inside"
    - "function.output.changed-through-view.separate@inside"
    - "function.output.hook-on-returned-input@inside"
    - "function.output.input-returned.combined@inside"
    - "function.output.input-returned.separate@inside"
    - function.output.input-twice
    - "function.output.input-twice@inside"
    - "function.output.input-under-no-grad@inside"
    - function.output.only-views-refuse-change.copy
    - "function.output.only-views-refuse-change.copy@inside"
    - function.output.only-views-refuse-change.view-of-copy
    - "function.output.only-views-refuse-change.view-of-copy@inputs"
    - "function.output.only-views-refuse-change.view-of-copy@inside"
    - function.output.only-views-refuse-change.view-of-input
    - "function.output.only-views-refuse-change.view-of-input@inputs"
    - "function.output.only-views-refuse-change.view-of-input@inside"
    - "function.output.own-view-changed@inside"
    - function.output.view-refuses-change.no-grad
    - "function.output.view-refuses-change.no-grad@break"
    - "function.output.view-refuses-change.no-grad@inputs"
    - "function.output.view-refuses-change.no-grad@inside"
    - function.output.view-refuses-change.recorded
    - "function.output.view-refuses-change.recorded@break"
    - "function.output.view-refuses-change.recorded@inputs"
    - "function.output.view-refuses-change.recorded@inside"
    - "function.restore.error-alone.from-off@inside"
    - "function.restore.error-alone.from-on@inside"
    - "function.restore.error-in-forward.combined.from-on@inside"
    - "function.restore.error-in-forward.combined.interrupt@inside"
    - "function.restore.error-in-forward.separate.from-on@inside"
    - "function.restore.error-in-forward.separate.interrupt@inside"
    - "function.restore.error-in-setup-context.from-on@inside"
    - "function.restore.error-in-setup-context.interrupt@inside"
    - function.restore.forward-flag
    - "function.restore.forward-flag@again"
    - "function.restore.forward-flag@inputs"
    - "function.restore.forward-flag@inside"
    - function.same-outputs.last-place
    - "function.same-outputs.last-place@inside"
    - function.saved-alias.setup-context
    - "function.saved-alias.setup-context@inputs"
    - "function.saved-alias.setup-context@inside"
    - "function.saved.context-per-apply@inside"
    - function.saved.kept-context
    - "function.saved.kept-context@inputs"
    - "function.saved.kept-context@inside"
    - "function.saved.none-keeps-place@inside"
    - function.saved.output-each-pass
    - "function.saved.output-each-pass@inside"
    - "function.saved.returned-input@inside"
    - "function.setup-arguments.no-tensors.none@again"
    - "function.setup-arguments.no-tensors.number@again"
    - "function.setup-arguments.not-tensors@inside"
    - "function.setup-arguments.one-of-each@inside"
    - function.setup-arguments.tuple-output.mixed
    - "function.setup-arguments.tuple-output.mixed@again"
    - "function.setup-arguments.tuple-output.mixed@inputs"
    - "function.setup-arguments.tuple-output.mixed@inside"
    - "function.setup-arguments.tuple-output.one@inside"
    - "function.setup-context.always-runs.from-on.leaf@inside"
    - "function.setup-context.every-apply@again"
    - "function.setup-context.every-apply@inside"
    - function.setup-context.not-after-error
    - "function.setup-context.not-after-error@inputs"
    - "function.setup-context.not-after-error@inside"
    - function.setup-defaults.filled-in.both
    - "function.setup-defaults.filled-in.both@inputs"
    - "function.setup-defaults.filled-in.both@inside"
    - "function.shared-guard.mode-reaches-setup-context@inside"
    - "function.unasked-grad.other-input@inside"
    - "function.view-output.not-recorded@inside"
    - "function.vjp.as-backward@inside"
    - "function.vjp.beside-backward@inside"
    - function.wrong-call.arguments.combined.too-few
    - "function.wrong-call.arguments.combined.too-few@inputs"
    - "function.wrong-call.arguments.combined.too-few@inside"
    - function.wrong-call.arguments.combined.too-many
    - "function.wrong-call.arguments.combined.too-many@inputs"
    - "function.wrong-call.arguments.combined.too-many@inside"
    - function.wrong-call.arguments.separate.too-many
    - "function.wrong-call.arguments.separate.too-many@inputs"
    - "function.wrong-call.arguments.separate.too-many@inside"
    - "function.wrong-call.keyword.unknown@inside"
    - function.wrong-gradients.no-backward
    - "function.wrong-gradients.no-backward@inputs"
    - "function.wrong-gradients.no-backward@inside"
    - function.wrong-gradients.results.extra-none
    - "function.wrong-gradients.results.extra-none@inside"
    - functional.mode.error
    - functional.wants-tensors.plain-values.hessian
    - functional.wants-tensors.plain-values.hvp
    - functional.wants-tensors.plain-values.jacobian
    - functional.wants-tensors.plain-values.jvp
    - functional.wants-tensors.plain-values.vhp
    - functional.wants-tensors.plain-values.vjp
    - generator.finish.afterwards.closed
    - "generator.finish.afterwards.closed@inside"
    - generator.finish.afterwards.exhausted
    - "generator.finish.afterwards.exhausted@inside"
    - generator.resume.caller-untouched.set-false.from-off
    - generator.resume.caller-untouched.set-false.from-on
    - generator.resume.caller-untouched.set-true.from-off
    - generator.resume.caller-untouched.set-true.from-on
    - generator.resume.method
    - "generator.resume.method@inside"
    - generator.send.answer.set-true
    - guard.propagates.every-guard.interrupt
    - "guard.propagates.every-guard.interrupt@break"
    - "guard.propagates.every-guard.interrupt@inside"
    - guard.propagates.every-guard.type-error
    - "guard.propagates.every-guard.type-error@break"
    - "guard.propagates.every-guard.type-error@inside"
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
    - inference-tensor.not-recorded.even-with-grad-on.grad-on
    - "inference-tensor.not-recorded.even-with-grad-on.grad-on@again"
    - "inference-tensor.not-recorded.even-with-grad-on.grad-on@break"
    - "inference-tensor.not-recorded.even-with-grad-on.grad-on@inputs"
    - inference.drop.entered
    - "inference.drop.entered@again"
    - "inference.drop.entered@break"
    - inference.generator
    - "inference.generator@inside"
    - inference.off.generator
    - "inference.off.generator@inside"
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
    - "metadata.kept.wrapped-is-unguarded@inside"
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
    - module.call.follows-mode
    - module.forward-hooks.as-a-guard
    - module.forward-hooks.order
    - module.prepend.backward.hook
    - module.prepend.backward.pre-hook
    - module.prepend.forward.hook
    - module.prepend.forward.pre-hook
    - multithreading.block.generator
    - "multithreading.block.generator@inside"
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
    - "multithreading.block.recursive-function@inside"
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
    - "regression.pytorch-31715@inside"
    - "regression.pytorch-44531@break"
    - regression.pytorch-74094
    - "regression.pytorch-74094@again"
    - "regression.pytorch-74094@break"
    - "regression.pytorch-89522@inside"
    - "regression.pytorch-89859@inside"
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
    - "tensor.parts.changed-under-no-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-off.base-requires-grad
    - "tensor.parts.only-recorded-changes.grad-off.base-requires-grad@break"
    - "tensor.parts.only-recorded-changes.grad-off.base-requires-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-off.term-requires-grad
    - "tensor.parts.only-recorded-changes.grad-off.term-requires-grad@break"
    - "tensor.parts.only-recorded-changes.grad-off.term-requires-grad@inputs"
    - tensor.parts.only-recorded-changes.grad-on.base-requires-grad
    - "tensor.parts.only-recorded-changes.grad-on.base-requires-grad@break"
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
    - "tensor.stale-view.changed-under-no-grad.base@inputs"
    - tensor.stale-view.changed-under-no-grad.view
    - "tensor.stale-view.changed-under-no-grad.view@inputs"
    - tensor.stale-view.made-in-inference
    - "tensor.stale-view.made-in-inference@inputs"
    - tensor.view-flag.earlier-view-is-protected
    - tensor.view-in-place.made-with-grad-off.inference
    - "tensor.view-in-place.made-with-grad-off.inference@break"
    - "tensor.view-in-place.made-with-grad-off.inference@inputs"
    - tensor.view-in-place.made-with-grad-off.no-grad
    - "tensor.view-in-place.made-with-grad-off.no-grad@break"
    - "tensor.view-in-place.made-with-grad-off.no-grad@inputs"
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
    - "transform.derivative.new-constant.forward@again"
    - transform.function-vmap.dimensions
    - "transform.function-vmap.dimensions@again"
    - "transform.function-vmap.dimensions@inputs"
    - "transform.function-vmap.dimensions@inside"
    - "transform.function.second-derivative@inside"
    - "transform.in-place.under-no-grad.forward@break"
    - "transform.inner-guard.modes-differ.jacfwd@break"
    - "transform.inner-guard.modes-differ.jvp@break"
    - transform.mode.forward-flag
    - "transform.mode.forward-flag@again"
    - "transform.mode.forward-flag@inputs"
    - "transform.mode.forward-flag@inside"
    - "transform.mode.inside-custom-function@inside"
    - transform.refusals.empty-result.jacfwd
    - "transform.refusals.empty-result.jacfwd@inputs"
    - "transform.refusals.empty-result.jacfwd@inside"
    - transform.refusals.empty-result.jacrev
    - "transform.refusals.empty-result.jacrev@inputs"
    - "transform.refusals.empty-result.jacrev@inside"
    - transform.refusals.no-tensor
    - "transform.refusals.no-tensor@inputs"
    - "transform.refusals.no-tensor@inside"
    - transform.refusals.plain-result.jacfwd.none
    - "transform.refusals.plain-result.jacfwd.none@inputs"
    - "transform.refusals.plain-result.jacfwd.none@inside"
    - transform.refusals.plain-result.jacfwd.number
    - "transform.refusals.plain-result.jacfwd.number@inputs"
    - "transform.refusals.plain-result.jacfwd.number@inside"
    - transform.refusals.plain-result.jacrev.none
    - "transform.refusals.plain-result.jacrev.none@inputs"
    - "transform.refusals.plain-result.jacrev.none@inside"
    - transform.refusals.plain-result.jacrev.number
    - "transform.refusals.plain-result.jacrev.number@inputs"
    - "transform.refusals.plain-result.jacrev.number@inside"
    - transform.refusals.plain-result.jvp.none
    - "transform.refusals.plain-result.jvp.none@inputs"
    - "transform.refusals.plain-result.jvp.none@inside"
    - transform.refusals.plain-result.jvp.number
    - "transform.refusals.plain-result.jvp.number@inputs"
    - "transform.refusals.plain-result.jvp.number@inside"
    - transform.refusals.plain-result.vjp.none
    - "transform.refusals.plain-result.vjp.none@inputs"
    - "transform.refusals.plain-result.vjp.none@inside"
    - transform.refusals.plain-result.vjp.number
    - "transform.refusals.plain-result.vjp.number@inputs"
    - "transform.refusals.plain-result.vjp.number@inside"
    - transform.refusals.retain-grad
    - "transform.refusals.retain-grad@inputs"
    - "transform.refusals.retain-grad@inside"
    - transform.refusals.steps.captured
    - "transform.refusals.steps.captured@inputs"
    - "transform.refusals.steps.captured@inside"
    - transform.strict.detached-result
    - "transform.strict.detached-result@inputs"
    - "transform.strict.detached-result@inside"
    - "transform.vmap-refusals.tensor-by-keyword@inside"
    - "untracked.array.of-constant@again"
    - "untracked.array.of-constant@inputs"
    - untracked.out.refused.first
    - "untracked.out.refused.first@inputs"
    - untracked.out.refused.output
    - "untracked.out.refused.output@inputs"
    - untracked.out.refused.second
    - "untracked.out.refused.second@inputs"
    - "untracked.version.hides-change.raises@break"
    - "untracked.version.hides-change.returns@break"
    - "untracked.version.only-its-own@break"
    - "user.decorator.clone@inside"
    - "user.decorator.generator@inside"
    - "user.decorator.recursion@inside"
    - user.guard-error.swallowed.no
    - "user.guard-error.swallowed.no@inside"
    - "user.guard-error.swallowed.yes@inside"
    - "user.guard.saves-and-restores@inside"
    - user.guard.wraps-no-grad
    - "user.guard.wraps-no-grad@inside"
