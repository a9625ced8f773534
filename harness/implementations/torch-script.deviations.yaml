format: 2
written_for: "2.14.1"
causes:
  - id: wrapper-is-dropped
    title: "The function under a wrapper is compiled in its place, so a guard or a user's decorator is dropped"
    status: bug
    link: ""
    when:
      - has: [decorator.call]
        shows: [grad, requires_grad, grad_fn]
      - has: [decorator.user-wrapper]
        shows: [result]
      - has: [decorator.call, "@lru_cache", decorator.cache twice]
        shows: [events]
    cases:
      compiled.break-in-decorated-callee: [before.grad=True, resumed.grad=True]
      compiled.guard-around-callee: [result.requires_grad=True]
      compiled.script.guard-decorator-kept: [result.requires_grad=True]
      compiled.script.wrapper-runs: ["logged=result grad=True value=12; end grad=True error=none"]
      decorator.bare.function.enable-grad: [body.grad=False]
      decorator.bare.function.no-grad: [body.grad=True]
      decorator.call.enable-grad.from-off: ["body.grad#3=False", body.grad=False]
      decorator.call.enable-grad.from-on: ["body.grad#2=False"]
      decorator.call.no-grad.from-off: ["body.grad#2=True"]
      decorator.call.no-grad.from-on: ["body.grad#3=True", body.grad=True]
      decorator.call.once: [body.grad=True]
      decorator.call.stacked.no-grad-inside: [body.grad=True]
      decorator.call.stacked.same-twice: [body.grad=True]
      decorator.call.stacked.three: [body.grad=True]
      decorator.user-wrapper.holds-guard: ["body.grad#2=True", body.grad=True]
      decorator.user-wrapper.replaces-call: ["result=skipped grad=True; 2 more, f4082b9b"]
      tensor.not-recorded.in-decorated-function: [result.requires_grad=True]
      tensor.recorded.by-mode.add: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.by-mode.clone: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.by-mode.mul: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.by-mode.number-first: [inside.grad_fn=True, inside.requires_grad=True]
    programs:
      - difference: "expected grad=False, got grad=True"
        case:
          id: decorator.call-b6bf3f7f
          about: "Reduced by gradspec: expected grad=False, got grad=True."
          clauses: [decorator.call]
          program:
            - def: f
              decorators: [no_grad()]
              body:
                - probe: p1
            - call: f
          expect:
            - p1: {grad: false}
            - end: {grad: true, error: none}
      - difference: "expected the end, got probe 'p1'"
        case:
          id: decorator.user-wrapper-5709cc4c
          about: "Reduced by gradspec: expected the end, got probe 'p1'."
          clauses: [decorator.user-wrapper]
          program:
            - decorator: logged
              body: []
            - def: f
              decorators: [logged]
              body:
                - probe: p1
            - call: f
          expect:
            - end: {grad: true, error: none}
      - difference: "expected grad=True, got grad=False"
        case:
          id: decorator.call-3b09e177
          about: "Reduced by gradspec: expected grad=True, got grad=False."
          clauses: [decorator.call]
          program:
            - set_grad_enabled: false
            - def: f
              decorators: [enable_grad()]
              body:
                - probe: p1
            - call: f
          expect:
            - p1: {grad: true}
            - end: {grad: false, error: none}

  - id: equal-operations-are-merged
    title: Equal operations are merged though they run under different modes
    status: bug
    link: "https://github.com/pytorch/pytorch/issues/75788"
    when:
      - has: ["add twice | mul twice | clone twice | view twice | compute twice | call twice | repeat", "guard | mode.set"]
        shows: [requires_grad, grad_fn]
    cases:
      compiled.script.same-product-twice: [result.requires_grad=False]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: same-product-twice
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - with: no_grad()
              body:
                - mul: [x, 3]
                  as: "y"
            - mul: [x, 3]
              as: z
            - add: ["y", z]
              as: total
            - probe: p1
              value: total
          expect:
            - p1: {requires_grad: true}
            - end: {grad: true, error: none}
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: tensor.not-recorded-1e30e91f
          clauses: [tensor.not-recorded]
          program:
            - tensor: 1
              requires_grad: true
              as: x1
            - def: model
              params: [x1]
              body:
                - clone: x1
                  as: x
                - probe: p1
                  value: x
            - call: model
              args: [x1]
            - set_grad_enabled: false
            - call: model
              args: [x1]
          expect:
            - p1: {grad: true, requires_grad: true}
            - p1: {grad: false, requires_grad: false}
            - end: {grad: false, error: none}

  - id: equal-leaves-are-merged
    title: "Equal calls of torch.tensor are merged, so two leaves are one and share a gradient"
    status: bug
    link: ""
    when:
      - has: [tensor twice, backward.gradient]
        shows: [gradient]
    programs:
      - difference: "expected gradient=None, got gradient=1"
        case:
          id: backward.gradient-ea5baac4
          about: "Reduced by gradspec: expected gradient=None, got gradient=1."
          clauses: [backward.gradient]
          program:
            - tensor: 2
              requires_grad: true
              as: x
            - tensor: 2
              requires_grad: true
              as: x2
            - add: [x2, 1]
              as: x3
            - backward: x3
            - probe: p1
              value: x
          expect:
            - p1: {grad: true, gradient: null}
            - end: {grad: true, error: none}

  - id: product-with-one-is-dropped
    title: "x * 1 is replaced by x, so the product has the flags and the history of x"
    status: bug
    link: ""
    when:
      - has: [mul]
        shows: [requires_grad, grad_fn]
    programs:
      - difference: "expected grad_fn=True, got grad_fn=False"
        case:
          id: tensor.recorded-2b47f39e
          about: "Reduced by gradspec: expected grad_fn=True, got grad_fn=False."
          clauses: [tensor.recorded]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, 1]
              as: x2
            - probe: p1
              value: x2
          expect:
            - p1: {grad: true, grad_fn: true}
            - end: {grad: true, error: none}
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: tensor.not-recorded-afb1b4ec
          about: "Reduced by gradspec: expected requires_grad=False, got requires_grad=True."
          clauses: [tensor.not-recorded]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - set_grad_enabled: false
            - mul: [x, 1]
              as: x2
            - probe: p1
              value: x2
          expect:
            - p1: {grad: false, requires_grad: false}
            - end: {grad: false, error: none}

  - id: unused-operation-is-dropped
    title: "An operation whose result is not used is left out, and with it the error that it raises or causes"
    status: bug
    link: ""
    when:
      - has: ["grad | add_in_place | mul_in_place", error]
        shows: [result]
      - has: [set_requires_grad, error]
        shows: [error=none, events]
      - has: [grad, retain_grad]
        shows: [gradient]
    cases:
      backward.frees.unless-retained.grad: [end.error=none]
      backward.needs-graph.not-recorded.grad: [end.error=none]
      backward.needs-graph.unused-input: [end.error=none]
      backward.version.changed-factor.detach: [end.error=none]
      backward.version.changed-factor.no-grad: [end.error=none]
      tensor.parts.changed-under-no-grad: [end.error=none]
      tensor.stale-view.changed-under-no-grad.base: [end.error=none]
      tensor.stale-view.changed-under-no-grad.view: [end.error=none]
      tensor.view-in-place.made-with-grad-off.no-grad: [end.error=none]
      untracked.out.counts-as-change: [end.error=none]
      untracked.out.refused.first: [end.error=none]
      untracked.out.refused.output: [end.error=none]
      untracked.out.refused.second: [end.error=none]
    programs:
      - difference: "expected error=in_place_on_leaf, got error=none"
        case:
          id: tensor.in-place-on-leaf-43f0b2e7
          about: "Reduced by gradspec: expected error=in_place_on_leaf, got error=none."
          clauses: [tensor.in-place-on-leaf]
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add_in_place: x
              value: 1
          expect:
            - end: {grad: true, error: in_place_on_leaf}
      - difference: "expected error=no_graph, got error=none"
        case:
          id: backward.needs-graph-6c7c0585
          about: "Reduced by gradspec: expected error=no_graph, got error=none."
          clauses: [backward.needs-graph]
          program:
            - tensor: 1
              as: x
            - grad: x
              wrt: x
          expect:
            - end: {grad: true, error: no_graph}

  - id: number-is-not-saved
    title: "A product with a plain number saves nothing, so it can be differentiated twice"
    status: bug
    link: ""
    when:
      - has: [backward.saves-number]
        shows: [error=none, events]
    cases:
      backward.saves-number.freed: [end.error=none]
    programs:
      - difference: "expected error=differentiate_twice, got error=none"
        case:
          id: product-differentiated-twice
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, 2]
              as: "y"
            - backward: "y"
            - backward: "y"
          expect:
            - end: {grad: true, error: differentiate_twice}

  - id: annotations-are-enforced
    title: "An argument or a result is converted to the type of its annotation, or raises if it cannot be"
    status: intended
    reason: The language reference defines TorchScript as a statically typed subset of Python.
    link: "https://pytorch.org/docs/stable/jit_language_reference"
    when:
      - has: [annotations]
        shows: [value, requires_grad, grad_fn]
      - has: [annotations]
        error: Cannot input a tensor
    programs:
      - difference: "expected error=none, got error=RuntimeError: Cannot input a tensor of type Double as an integral argument"
        case:
          id: decorator.call-6f58dad6
          about: "Reduced by gradspec: expected error=none, got error=RuntimeError: Cannot input a tensor of type Double as an integral argument."
          clauses: [decorator.call]
          program:
            - def: f
              decorators: [no_grad(), compile]
              annotations: {return: int}
              body:
                - tensor: 1
                  as: x
                - return: x
            - call: f
          expect:
            - end: {grad: true, error: none}
      - difference: "expected value=1, got value=True"
        case:
          id: decorator.user-wrapper-aeea5f4e
          about: "Reduced by gradspec: expected value=1, got value=True."
          clauses: [decorator.user-wrapper]
          program:
            - decorator: logged
              body:
                - call_wrapped:
            - def: f
              decorators: [logged, compile]
              params: [a]
              annotations: {a: bool}
              body:
                - probe: p1
                  value: a
            - call: f
              args: [1]
          expect:
            - p1: {grad: true, value: 1}
            - end: {grad: true, error: none}

  - id: names-come-from-wrappers-module
    title: "A decorated function's names are looked up in the module of its wrapper"
    status: bug
    link: "https://github.com/pytorch/pytorch/issues/44768"
    when:
      - has: ["@guard | @named"]
        error: "refused: undefined value"
    cases:
      compiled.script.helper-under-guard: ["result=end grad=True error=refused: undefined value double"]
      compiled.script.helper-under-wrapper: ["result=end grad=True error=refused: undefined value double"]
      compiled.thunder-1486: ["result=end grad=True error=refused: undefined value torch"]
      decorator.call.discards-changes.enable-grad: ["changed=end grad=True error=refused: undefined value torch"]
      decorator.call.discards-changes.no-grad: ["changed=end grad=True error=refused: undefined value torch"]
      decorator.own-module.helper.alone: ["wrapper=end grad=True error=refused: undefined value helper"]
      decorator.own-module.helper.with-guard: ["wrapper=end grad=True error=refused: undefined value helper"]
      regression.vision-5424: ["logged=end grad=True error=refused: undefined value double"]
    programs:
      - difference: "expected error=none, got error=refused: undefined value torch"
        case:
          id: decorator.call-0dbdefaa
          about: "Reduced by gradspec: expected error=none, got error=refused: undefined value torch."
          clauses: [decorator.call]
          program:
            - def: f
              decorators: [no_grad()]
              body:
                - set_grad_enabled: false
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: lru-cache-is-refused
    title: "A function under lru_cache cannot be compiled, and the result of calling one is expected to be None or a tensor"
    status: bug
    link: ""
    when:
      - has: ["@lru_cache"]
        error: "refused: Can't get source for"
      - has: ["@lru_cache"]
        error: for return value but instead
      - has: ["@lru_cache", kwargs]
        error: "refused: Keyword argument"
    programs:
      - difference: "expected error=none, got error=refused: expected value of type NoneType for return value but instead got value of type int"
        case:
          id: decorator.cache-b9094c5f
          about: "Reduced by gradspec: expected error=none, got error=refused: expected value of type NoneType for return value but instead got value of type int."
          clauses: [decorator.cache]
          program:
            - def: f
              decorators: [lru_cache]
              body:
                - return: 1
            - call: f
          expect:
            - end: {grad: true, error: none}
      - difference: "expected error=none, got error=refused: Can't get source for <class 'functools._lru_cache_wrapper'>. TorchScript requires source access in order to carry out compilation, make sure original .py files are available"
        case:
          id: decorator.cache-7b33fac0
          about: "Reduced by gradspec: expected error=none, got error=refused: Can't get source for <class 'functools._lru_cache_wrapper'>. TorchScript requires source access in order to carry out compilation, make sure original .py files are available."
          clauses: [decorator.cache]
          program:
            - def: f
              decorators: [compile, lru_cache]
              body: []
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: variable-arguments-are-refused
    title: "A wrapper that takes *args and does not use functools.wraps is refused"
    status: bug
    link: ""
    when:
      - has: [plain]
        error: "refused: Compiled functions can't take variable number of arguments"
    programs:
      - difference: "expected error=none, got error=refused: Compiled functions can't take variable number of arguments or use keyword-only arguments with defaults"
        case:
          id: decorator.user-wrapper-36997fba
          about: "Reduced by gradspec: expected error=none, got error=refused: Compiled functions can't take variable number of arguments or use keyword-only arguments with defaults."
          clauses: [decorator.user-wrapper]
          program:
            - decorator: logged
              plain: true
              body: []
            - def: f
              decorators: [logged]
              body: []
            - call: f
          expect:
            - end: {grad: true, error: none}

  - id: retain-grad-accepts-constant
    title: retain_grad on a tensor that does not require grad raises no error
    status: bug
    reason: "On a tensor that the function makes and does not use, the call is removed as dead code."
    link: ""
    when:
      - has: [backward.needs-graph, backward.retain-grad]
        shows: [error=none]
    cases:
      backward.retain-grad.made-under-no-grad: [end.error=none]
    programs:
      - difference: "expected error=no_graph, got error=none"
        case:
          id: backward.needs-graph-cf50404b
          about: "Reduced by gradspec: expected error=no_graph, got error=none."
          clauses: [backward.needs-graph]
          program:
            - tensor: 1
              as: x
            - retain_grad: x
          expect:
            - end: {grad: true, error: no_graph}

  - id: missing-gradient-is-a-tensor
    title: "A missing .grad is taken for a tensor, so comparing it with a number raises"
    status: bug
    link: ""
    when:
      - has: [gradient_of]
        error: Expected a proper Tensor but got None
    programs:
      - difference: "expected probe 'p1', got the end, with error=RuntimeError: Expected a proper Tensor but got None"
        case:
          id: missing-gradient-is-a-tensor
          program:
            - tensor: 1
              as: x
            - gradient_of: x
              as: gradient
            - compute: [gradient, 1]
              by: "!="
              as: differs
            - probe: p1
              value: differs
              read: [value, requires_grad, grad_fn]

  - id: python-error-becomes-runtimeerror
    title: "An error in a function that TorchScript calls through Python, such as one under lru_cache, comes out as a RuntimeError"
    status: intended
    reason: The interpreter keeps only the text of a Python error.
    link: ""
    when:
      - has: [decorator.cache, error]
        error: "RuntimeError: "
    programs:
      - difference: "expected error=AttributeError, got error=RuntimeError: AttributeError: 'function' object has no attribute '__wrapped__'"
        case:
          id: metadata.plain-382e7114
          clauses: [metadata.plain]
          program:
            - def: f
              body: []
            - def: model
              decorators: [lru_cache]
              body:
                - unwrap: f
            - call: model
          expect:
            - end: {grad: true, error: AttributeError}

  - id: annotated-cached-function-fails-assertion
    title: Calling a function under lru_cache that has an annotated default fails an assertion
    status: bug
    link: ""
    when:
      - has: ["@lru_cache", annotations]
        error: arg_types.size()
    programs:
      - difference: "expected error=none, got error=ScriptingError: RuntimeError: arg_types.size() == param_names.size() - (moduleSelf_ ? 1 : 0) INTERNAL ASSERT FAILED at \"/home/conda/feedstock_root/build_artifacts/libtorch_1791585345187/work/torch/csrc/jit/python/python_sugared_value.cpp\":87, please report a bug to PyTorch. "
        case:
          id: decorator.cache-514fe7a7
          clauses: [decorator.cache]
          program:
            - def: f
              decorators: [lru_cache]
              params: [b]
              defaults: {b: 2}
              annotations: {b: str}
              body: []
            - call: f
          expect:
            - end: {grad: true, error: none}

unsupported:
  edition: 4
  features:
    - apply_keywords
    - async
    - autocast
    - autocast_float32
    - checkpoint_keywords
    - checkpoint_reads
    - checkpoint_under
    - checkpointed
    - checkpoints
    - clear_saved_tensors_on_access
    - custom_functions
    - custom_ops
    - exceptions
    - factories
    - forward_grad
    - functional
    - functional_checks
    - generate_vmap_rule
    - generators
    - global_hooks
    - grad_layout
    - gradient_checks
    - guard_base
    - guard_objects
    - hand_off
    - hooks
    - inference_mode
    - inference_tensors
    - keep_version
    - matrices
    - matrix_ops
    - modules
    - multithreading
    - needs_input_grad
    - no_early_stop
    - non_differentiable
    - numpy
    - once_differentiable
    - optimizers
    - own_optimizer
    - prepend
    - pullback
    - set_grad_enabled
    - set_grad_enabled_decorator
    - setup_context
    - strict
    - threads
    - transforms
    - type_params
    - user_guards
    - vectorize
    - view_replay
    - vjp_method
    - vmap_checks
  cases:
    - backward.create-graph.derivatives-of-cube.grad-off
    - backward.create-graph.derivatives-of-cube.grad-on
    - backward.retain-grad.any-mode.grad-on
    - compiled.break-in-block.enable-grad
    - compiled.function-returned
    - compiled.graph.enabled-factor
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
    - compiled.wrapped-defined-inside
    - decorator.cache.mode-is-not-a-key.first-off
    - decorator.cache.mode-is-not-a-key.first-on
    - decorator.cache.with-guard.guard-above
    - decorator.cache.with-guard.guard-below
    - decorator.call.covers-callees
    - decorator.call.method.bare
    - decorator.call.method.no-grad
    - decorator.class.constructor-alone
    - decorator.class.warns.no-grad
    - decorator.fresh-guard.recursion-under-other-mode
    - decorator.fresh-guard.recursion.bare
    - decorator.fresh-guard.recursion.enable-grad
    - decorator.fresh-guard.recursion.no-grad
    - decorator.passes-values.arguments.bare
    - decorator.passes-values.arguments.enable-grad
    - decorator.passes-values.arguments.no-grad
    - decorator.passes-values.falsy.empty-text
    - decorator.passes-values.falsy.false
    - decorator.passes-values.falsy.none
    - decorator.passes-values.falsy.zero
    - decorator.passes-values.keyword-names
    - decorator.passes-values.second-call
    - decorator.user-wrapper.with-guard.guard-above
    - decorator.user-wrapper.with-guard.guard-below
    - decorator.user-wrapper.with-guard.guards-around
    - guard.block.enable-grad.from-off
    - guard.block.enable-grad.from-on
    - guard.restore.after-redundant-entry.enable-grad
    - guard.restore.at-return.enable-grad
    - guard.restore.forty-deep.enable-grad
    - guard.restore.forty-deep.no-grad
    - guard.restore.in-sequence.enable-grad
    - guard.restore.nested.enable-grad
    - guard.restore.not-a-toggle.enable-grad
    - guard.restore.ten-deep.no-grad-and-enable-grad
    - metadata.kept.function.bare
    - metadata.kept.function.enable-grad
    - metadata.kept.function.no-grad
    - metadata.kept.function.stacked
    - metadata.kept.nested-function
    - metadata.kept.nothing-added
    - metadata.kept.wrapped-is-unguarded
    - metadata.method.no-grad
    - metadata.method.plain
    - metadata.not-kept.defaults.function
    - metadata.plain.function
    - metadata.wraps.left-out
    - metadata.wraps.stack.cache
    - metadata.wraps.stack.cache-over-guard
    - metadata.wraps.stack.five
    - metadata.wraps.stack.guard-over-cache
    - metadata.wraps.stack.guard-over-user
    - metadata.wraps.stack.other-module
    - metadata.wraps.stack.user
    - metadata.wraps.stack.user-over-guard
    - regression.pytorch-176934
    - regression.pytorch-44531
    - regression.pytorch-89522
    - tensor.in-place-on-leaf.under-enable-grad
    - tensor.parts.only-recorded-changes.grad-on.base-requires-grad
    - tensor.parts.only-recorded-changes.grad-on.constants
    - tensor.parts.only-recorded-changes.grad-on.term-requires-grad
    - tensor.recorded.follows-the-flag.enable-grad
    - tensor.requires-grad.detached-gradient
    - tensor.view.change-differentiated-twice
