format: 2
written_for: "2.2.0"
causes:
  - id: mode-is-process-wide
    title: "One flag serves all threads, so no_autodiff in one stops tracking in the others"
    status: bug
    reason: The flag is a global of its module.
    link: ""
    when:
      - has: ["thread | spawn", guard]
        shows: [grad, requires_grad, grad_fn, gradient]
    cases:
      regression.pytorch-20528: [worker.grad=False]
      thread.fresh.inherits-nothing.no-grad: [child.grad=False]
      thread.local.generator-changes-thread: [child-after.grad=False, child.grad=False]
      thread.local.recording: [leaf.gradient=None, worker.requires_grad=True]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: mode-is-process-wide
          program:
            - with: no_grad()
              body:
                - thread:
                    - probe: p1

  - id: guards-share-one-stack
    title: "All uses of no_autodiff share one stack, so one that is left out of order restores another's mode"
    status: bug
    reason: no_autodiff is a single object. Generators and coroutines that interleave leave their blocks out of order.
    link: ""
    when:
      - has: [guard entry twice, "enter | exit | generator.leak | async.shares-mode | object.one-slot"]
    cases:
      async.shares-mode.interleaved: [end.grad=True, "resumed.grad#2=False"]
      generator.undecorated.late-exit: [closed.grad=True, end.grad=True, outside.grad=False]
      object.one-slot.entered-twice.no-grad: [after.grad=True, end.grad=True]
      object.out-of-order.no-grad: [end.grad=True, first-left.grad=False, second-left.grad=True]
    programs:
      - difference: "expected grad=True, got grad=False"
        case:
          id: guards-share-one-stack
          program:
            - def: rows
              body:
                - with: no_grad()
                  body:
                    - yield: null
            - call: rows
              as: g
            - with: no_grad()
              body:
                - next: g

  - id: generator-is-not-guarded
    title: "The decorator treats a generator function as a plain function, so its body runs with no guard"
    status: bug
    link: ""
    when:
      - has: [generator.resume]
      - has: [generator, guard]
        shows: [is_generator=False]
      - has: [guarded generator]
        shows: [error=TypeError]
    cases:
      compiled.called-from-generator: [work.grad=True]
      compiled.generator-defined-inside: [body.grad=True]
      compiled.generator-returned: [body.grad=True]
      decorator.context-manager.guard-below: [handler.grad=True, set-up.grad=True]
      generator.close.clean-up.no-grad.close: [clean-up.grad=True]
      generator.close.clean-up.no-grad.drop: [clean-up.grad=True]
      generator.close.clean-up.no-grad.throw: [clean-up.grad=True]
      generator.delegation.eight-deep: [first.grad=True, second.grad=True]
      generator.delegation.every-resume.inner-guarded: [inner-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      generator.delegation.every-resume.outer-guarded: [delegating.grad=True, inner-clean-up.grad=True, outer-clean-up.grad=True, sent.grad=True, started.grad=True, thrown.grad=True]
      generator.finish.exhausted.no-grad: [tail.grad=True]
      generator.finish.second-generator: ["body.grad#2=True", body.grad=True]
      generator.finish.without-yielding.raise: [body.grad=True]
      generator.finish.without-yielding.return: [body.grad=True]
      generator.ignored-exit.yields.close: [handler.grad=True]
      generator.ignored-exit.yields.throw: [handler.grad=True, "refused=finished grad=True; end grad=True error=none"]
      generator.resume.caller-untouched.no-grad.from-on: [first.grad=True, second.grad=True]
      generator.resume.long-run: [last.grad=True]
      generator.resume.method: [body.grad=True]
      generator.resume.pipeline.no-grad: ["relay.grad#2=True", relay.grad=True, source.grad=True]
      generator.resume.tensors: [body.grad=True, inner.requires_grad=True]
      generator.send.before-start: [body.grad=True]
      generator.send.values.no-grad: [flag.grad=True, nothing.grad=True, number.grad=True, text.grad=True, zero.grad=True]
      generator.throw.answered.raise: [handler.grad=True]
      generator.throw.answered.return: [handler.grad=True]
      generator.throw.handled.no-grad.interrupt: [handler.grad=True, resumed.grad=True]
      generator.throw.handled.no-grad.stop-iteration: [handler.grad=True, resumed.grad=True]
      generator.throw.handled.no-grad.value-error: [handler.grad=True, resumed.grad=True]
      generator.throw.unhandled.interrupt: [clean-up.grad=True]
      generator.throw.unhandled.runtime-error: [clean-up.grad=True]
      generator.throw.unhandled.stop-iteration: [clean-up.grad=True]
      generator.throw.unhandled.value-error: [clean-up.grad=True]
      metadata.kept.generator.no-grad: [attributes.is_generator=False]
      regression.pytorch-31497: [first.grad=True, second.grad=True]
      regression.pytorch-48713.send: [got.grad=True]
      regression.pytorch-48713.throw: [handler.grad=True]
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
      - difference: "expected is_generator=True, got is_generator=False"
        case:
          id: generator-is-not-guarded-2
          program:
            - def: f
              decorators: [no_grad()]
              body:
                - yield: null
            - probe: p1
              value: f
              read: [value, is_generator]

  - id: tracked-memory-is-locked
    title: "Under no_autodiff, an in-place change to a tensor that is in a graph is refused as read-only"
    status: intended
    reason: The docstring of turn_memory_guarding_off says that arrays in an active graph are protected from being changed.
    link: ""
    when:
      - error: output array is read-only
      - has: [guard, "add_in_place | mul_in_place | += | -= | *= | /=", except]
    cases:
      backward.version.changed-factor.no-grad: ["end.error=ValueError: output array is read-only"]
      backward.version.not-saved: ["leaf=end grad=True error=ValueError: output array is read-only"]
      tensor.detach.alias.grad-off: ["source=end grad=False error=ValueError: output array is read-only"]
      tensor.view-in-place.made-with-grad-off.no-grad: ["end.error=ValueError: output array is read-only"]
      tensor.view-in-place.of-leaf: ["refused=end grad=True error=ValueError: output array is read-only"]
    programs:
      - difference: "expected error=none, got error=ValueError: output array is read-only"
        case:
          id: tracked-memory-is-locked
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add: [x, 1]
              as: "y"
            - with: no_grad()
              body:
                - add_in_place: x
                  value: 1

  - id: in-place-keeps-old-value
    title: "An in-place change is never refused, on a leaf or on a tensor that a graph needs"
    status: intended
    reason: "The docstring of Tensor says that a changed tensor's earlier state is stored for the graph."
    link: ""
    when:
      - has: [tensor.in-place-on-leaf, error]
        shows: [error=none, events, value]
      - has: [backward.version]
        shows: [error=none, events, value]
    cases:
      backward.version.changed-factor.detach: [end.error=none]
      tensor.in-place-on-leaf.refused.add: ["refused=leaf grad=True value=5; end grad=True error=none"]
      tensor.in-place-on-leaf.refused.mul: ["refused=leaf grad=True value=6; end grad=True error=none"]
    programs:
      - difference: "expected error=in_place_on_leaf, got error=none"
        case:
          id: in-place-keeps-old-value
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - add_in_place: x
              value: 1

  - id: in-place-change-leaves-alias
    title: An in-place change does not reach the tensor that shares its memory as a constant
    status: bug
    reason: "The operation writes to a copy, and moves only the views of its target there."
    link: ""
    when:
      - has: [detach, tensor.in-place]
        shows: [value, gradient]
    programs:
      - difference: "expected value=2, got value=1"
        case:
          id: in-place-change-leaves-alias
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - detach: x
              as: alias
            - add_in_place: alias
              value: 1
            - probe: p1
              value: x
              read: [value, requires_grad, grad_fn]

  - id: backward-obeys-no-autodiff
    title: backward does nothing under no_autodiff
    status: intended
    reason: The docstring of no_autodiff shows it.
    link: ""
    when:
      - has: [guard, backward]
        shows: [gradient, value, error=none]
    cases:
      backward.gradient.sums-paths.grad-off: [w.gradient=None, x.gradient=None]
    programs:
      - difference: "expected gradient=1, got gradient=None"
        case:
          id: backward-obeys-no-autodiff
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - with: no_grad()
              body:
                - backward: x
            - probe: p1
              value: x
              read: [value, requires_grad, grad_fn, gradient]

  - id: backward-clears-graph
    title: "A second backward pass raises no error, and does not add to the first one's gradients"
    status: intended
    reason: "The docstring of backward says that it stores each derivative, and then clears the graph."
    link: ""
    when:
      - has: ["backward twice | backward.frees", backward]
        shows: [gradient, value, error=none, events]
      - has: [backward, tensor.recorded]
        shows: [grad_fn=False]
    cases:
      backward.saves-nothing.sum: [twice.gradient=2]
      backward.saves-number.change-through-view: [end.error=none]
      backward.saves-number.freed: [end.error=none]
    programs:
      - difference: "expected gradient=2, got gradient=1"
        case:
          id: backward-clears-graph
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - backward: x
            - backward: x
            - probe: p1
              value: x
              read: [value, requires_grad, grad_fn, gradient]
      - difference: "expected error=differentiate_twice, got error=none"
        case:
          id: backward-clears-graph-2
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - mul: [x, x]
              as: "y"
            - backward: "y"
            - backward: "y"

  - id: new-graph-clears-gradient
    title: A tensor loses its stored gradient when it is used again
    status: intended
    reason: The docstring of Tensor says that a new graph sets the gradients of its tensors to None.
    link: ""
    when:
      - has: [backward, "add | mul | compute | clone | view | add_in_place | mul_in_place", read gradient]
        shows: [gradient]
    programs:
      - difference: "expected gradient=1, got gradient=None"
        case:
          id: new-graph-clears-gradient
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - backward: x
            - add: [x, 1]
            - probe: p1
              value: x
              read: [value, requires_grad, grad_fn, gradient]

  - id: backward-of-constant-is-silent
    title: "backward on a constant does nothing, and raises no error"
    status: intended
    reason: The docstring of constant says that such a tensor propagates no gradient.
    link: ""
    when:
      - has: [backward.needs-graph]
        shows: [error=none, events, value]
    cases:
      backward.needs-graph.not-recorded.backward: [end.error=none]
    programs:
      - difference: "expected error=no_graph, got error=none"
        case:
          id: backward-of-constant-is-silent
          program:
            - tensor: 1
              as: x
            - backward: x

  - id: gradient-is-an-array
    title: "A stored gradient is a NumPy array, and not a tensor"
    status: intended
    reason: The docstring of grad says so.
    link: ""
    when:
      - has: [gradient_of]
    cases:
      backward.create-graph.stored-gradient.plain: [slope.grad_fn=None, slope.requires_grad=None, "slope.value=<other>"]
    programs:
      - difference: "expected value=1, got value=<other>"
        case:
          id: gradient-is-an-array
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - backward: x
            - gradient_of: x
              as: slope
            - probe: p1
              value: slope
              read: [value, requires_grad, grad_fn]

  - id: constant-has-creator
    title: An operation on constants is recorded too
    status: intended
    reason: "The example in the docstring of creator is a product of two integer tensors, which are constants."
    link: ""
    when:
      - has: [tensor.not-recorded, "add | mul | compute | clone | view | add_in_place | mul_in_place"]
        shows: [grad_fn=True]
    cases:
      tensor.recorded.any-input: [neither.grad_fn=True]
    programs:
      - difference: "expected grad_fn=False, got grad_fn=True"
        case:
          id: constant-has-creator
          program:
            - tensor: 1
              as: x
            - add: [x, 1]
              as: "y"
            - probe: p1
              value: "y"
              read: [value, requires_grad, grad_fn]

  - id: untracked-result-is-not-constant
    title: "A result that is made under no_autodiff has no graph but is not constant, even if its inputs are"
    status: bug
    reason: The docstring of constant says that a descendant of constants is a constant.
    link: ""
    when:
      - has: [guard, tensor.not-recorded, "add | mul | compute | clone | view"]
        shows: [requires_grad=True, grad_fn=True, gradient, value]
    cases:
      backward.gradient.skips-unrecorded.no-grad: [factor.requires_grad=True]
      compiled.called-again.no-grad: [first.requires_grad=True, third.requires_grad=True]
      compiled.guard-around: [inside.requires_grad=True]
      compiled.guard-around-callee: [result.requires_grad=True]
      compiled.guard-object-is-inert: [inside.requires_grad=True]
      compiled.script.guard-decorator-kept: [result.requires_grad=True]
      regression.pytorch-49017: [suspended.requires_grad=True]
      regression.vision-5424: [result.requires_grad=True]
      tensor.not-recorded.in-decorated-function: [result.requires_grad=True]
      tensor.not-recorded.inputs-unchanged: [sum.requires_grad=True]
      tensor.operators.follow-the-mode: [inverse.requires_grad=True]
      tensor.recorded.by-mode.add: [inside.requires_grad=True]
      tensor.recorded.by-mode.clone: [inside.requires_grad=True]
      tensor.recorded.by-mode.mul: [inside.requires_grad=True]
      tensor.recorded.by-mode.number-first: [inside.requires_grad=True]
      tensor.stale-view.changed-under-no-grad.base: [end.error=none, unrecorded.requires_grad=True]
      tensor.stale-view.changed-under-no-grad.view: [end.error=none, unrecorded.requires_grad=True]
      tensor.view-in-place.of-constant.no-grad: [base.value=3, view.grad_fn=True, view.requires_grad=True]
    programs:
      - difference: "expected requires_grad=False, got requires_grad=True"
        case:
          id: untracked-result-is-not-constant
          program:
            - tensor: 1
              as: x
            - with: no_grad()
              body:
                - add: [x, 1]
                  as: "y"
            - probe: p1
              value: "y"
              read: [value, requires_grad, grad_fn]

  - id: exit-before-entry-raises
    title: Leaving no_autodiff without having entered it raises a KeyError
    status: bug
    link: ""
    when:
      - has: [object.unmatched-exit]
    cases:
      object.unmatched-exit.writes.no-grad: ["after=end grad=True error=KeyError: -#"]
    programs:
      - difference: "expected error=none, got error=KeyError: -1"
        case:
          id: exit-before-entry-raises
          program:
            - make: no_grad()
              as: c
            - exit: c

  - id: class-decorator-does-not-warn
    title: Decorating a class gives no warning
    status: bug
    link: ""
    when:
      - has: [decorator.class, warned]
        shows: [value, documented]
    cases:
      decorator.class.warns.no-grad: [class.documented=True, defined.value=False]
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

  - id: tensor-is-not-hashable
    title: "A tensor cannot be hashed, so a cached function cannot take one"
    status: bug
    link: ""
    when:
      - error: unhashable type
      - has: ["@lru_cache", tensor, except]
    programs:
      - difference: "expected error=none, got error=TypeError: unhashable type: 'Tensor'"
        case:
          id: tensor-is-not-hashable
          program:
            - def: f
              decorators: [lru_cache]
              params: [x]
              body: []
            - tensor: 1
              as: x
            - call: f
              args: [x]

  - id: constant-stays-constant
    title: A constant stays constant when a tensor that is not is added to it in place
    status: bug
    link: ""
    when:
      - has: [tensor.in-place, tensor.recorded]
        shows: [requires_grad=False, gradient]
    cases:
      tensor.view.constant-gets-history.through-base: [leaf.gradient=None, other.requires_grad=False]
      tensor.view.constant-gets-history.through-view: [leaf.gradient=None, other.requires_grad=False]
    programs:
      - difference: "expected requires_grad=True, got requires_grad=False"
        case:
          id: constant-stays-constant
          program:
            - tensor: 1
              requires_grad: true
              as: x
            - tensor: 1
              as: total
            - add_in_place: total
              value: x
            - probe: p1
              value: total
              read: [value, requires_grad, grad_fn]

unsupported:
  edition: 4
  features:
    - apply_keywords
    - autocast
    - autocast_float32
    - backward_create_graph
    - bare_decorators
    - bare_inference_mode
    - checkpoint_keywords
    - checkpoint_reads
    - checkpoint_under
    - checkpointed
    - checkpoints
    - clear_saved_tensors_on_access
    - custom_functions
    - custom_ops
    - enable_grad
    - forward_always_hook
    - forward_grad
    - functional
    - functional_checks
    - generate_vmap_rule
    - global_hooks
    - grad
    - grad_layout
    - gradient_checks
    - guard_base
    - hooks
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
    - non_differentiable
    - numpy
    - once_differentiable
    - optimizers
    - own_optimizer
    - parts
    - prepend
    - pullback
    - retain_grad
    - retain_graph
    - save_for_forward
    - scalar_tensor
    - set_grad_enabled
    - set_grad_enabled_decorator
    - set_materialize_grads
    - set_mode
    - set_requires_grad
    - setup_context
    - strict
    - transforms
    - type_params
    - vectorize
    - view_replay
    - vjp_method
    - vmap_checks
  cases: []
