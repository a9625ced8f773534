# The function transforms of torch.func, on functions from one scalar to one scalar. `grad`, `vjp` and
# `jacrev` work in reverse mode, and `jvp` and `jacfwd` in forward mode.

- id: transform.derivative
  level: required
  general: true
  title: a transform gives the derivative at its argument
  rule: >-
    `grad`, `vjp`, `jacrev`, `jvp` and `jacfwd` call the function once and give its derivative,
    whether or not the argument requires grad. It is zero if the result does not come from the
    argument. No `.grad` changes. With grad on, the result is recorded if it comes from a tensor
    that requires grad outside.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.func.grad.html
    - https://docs.pytorch.org/docs/stable/generated/torch.func.vjp.html
    - https://docs.pytorch.org/docs/stable/generated/torch.func.jvp.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_unrelated_grad

- id: transform.mode
  level: required
  title: a transform turns on its own kind of differentiation
  rule: >-
    In reverse mode the function runs with `grad` on, and its argument requires grad, whatever the
    caller's mode. In forward mode it runs with `forward_grad` on, and `grad` as the caller has it.
    `vmap` changes no flag.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.func.grad.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_no_grad_outside

- id: transform.restore
  level: required
  general: true
  title: a transform gives its flag back to the caller
  rule: >-
    When a transform ends, by a return or by an error, the flag that it turned on is as the caller
    had it. An error from the function reaches the caller unchanged.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.func.grad.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_no_grad_outside

- id: transform.inner-guard
  level: required
  title: reverse mode respects no_grad inside the function
  rule: >-
    What the function computes under `no_grad` or `inference_mode` is a constant to every reverse
    transform that is running, and to the graph outside.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.func.grad.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_no_grad_inside

- id: transform.outer-guard
  level: required
  title: no_grad around a transform applies only outside it
  rule: >-
    Under `no_grad` a transform gives the same number, but nothing of it is recorded outside: its
    result does not require grad, and is a constant to a reverse transform around the guard.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.func.grad.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_no_grad_outside

- id: transform.forward-mode
  level: required
  title: forward mode ignores no_grad
  rule: >-
    In forward mode a tangent goes through every operation but `detach`, with grad on or off. So a
    function with `no_grad` inside has different derivatives in the two modes.
  sources:
    - https://github.com/pytorch/pytorch/issues/128600
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#no-grad-mode

- id: transform.pullback
  level: required
  title: vjp's value and its pullback each follow the mode of their own caller
  rule: >-
    `vjp` gives the function's value, and a pullback that takes that value's gradient. The pullback may
    be called later, more than once, and inside another transform. Its result is recorded outside
    only if grad is on at that call, and follows the argument only if grad was on at `vjp` too.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.func.vjp.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_no_grad_outside_vjp_fn

- id: transform.vmap
  level: required
  title: vmap follows the mode like a plain call
  rule: >-
    `vmap` gives the function's value for each item of a batch. The function runs in the caller's
    mode, its guards apply, and its operations are recorded as in a plain call.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.func.vmap.html

- id: transform.inference
  level: required
  title: a transform differentiates in inference mode too
  rule: >-
    In inference mode a transform gives the true derivative, and never a silent zero. It turns
    `inference` off while the function runs, and on again afterwards; `vmap` does not.
  sources:
    - https://github.com/pytorch/pytorch/issues/177318

- id: transform.nesting
  level: required
  general: true
  title: transforms nest
  rule: >-
    A transform inside another is differentiated like any other code, which gives higher derivatives
    in any mix of the two modes. The argument of the outer one is a constant to the inner one.
  sources:
    - https://docs.pytorch.org/docs/stable/func.whirlwind_tour.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_no_grad_nested_simple

- id: transform.in-place
  level: required
  title: a transform follows changes to the function's own tensors
  rule: >-
    A tensor that the function has made may be changed in place, also through a view. Each transform
    then follows the change as it follows the same operation out of place. So reverse mode does not
    see a change under `no_grad`, and forward mode does.
  sources:
    - https://docs.pytorch.org/docs/stable/func.ux_limitations.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_inplace_on_view
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_all_dual_base_view_inplace

- id: transform.strict
  level: required
  title: a strict jvp refuses a result that has no tangent
  rule: >-
    With `strict`, `jvp` raises `independent` where it would give zero because the result does not
    come from the argument.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.func.jvp.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_strict_mode

- id: transform.refusals
  level: required
  title: a transform refuses what it cannot follow
  rule: >-
    Inside a transform, `.backward()`, `requires_grad_`, `retain_grad` on a recorded result, and
    `autograd.functional` without `create_graph` raise `in_transform`. So does changing a tensor
    from outside in place, except under `vmap`. A function that gives a plain value or an empty
    tuple raises `transform_output`.
  sources:
    - https://docs.pytorch.org/docs/stable/func.ux_limitations.html

- id: transform.function
  level: required
  title: a custom function under a transform needs setup_context
  rule: >-
    Under a transform, `apply` raises `no_setup_context` for a function that has none. Otherwise
    `forward` runs once, outside every transform and with grad off. Then `setup_context` runs once
    for the graph outside, and once for each transform but `vmap`, the outermost first. Reverse mode
    uses `backward`.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/extending.func.html
    - https://github.com/pytorch/pytorch/pull/89859

- id: transform.function-jvp
  level: required
  title: forward mode calls jvp after setup_context
  rule: >-
    If an input has a tangent, `jvp` is called after that transform's `setup_context`, with its
    context and one tangent for each input. Its `saved_tensors` are those given to
    `save_for_forward`. What it gives is the output's tangent. A function with no `jvp` raises
    `no_rule`.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/extending.func.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.jvp.html

- id: transform.function-vmap
  level: required
  title: vmap calls the rule vmap in place of forward
  rule: >-
    If an input is batched, `vmap(info, in_dims, *inputs)` is called in the caller's mode, with the
    whole batch, and gives the output and its dimension, which is `None` for an output that is the
    same for the whole batch. Anything but such a pair raises `transform_output`. `forward` runs only
    if that rule applies the function. A function with no such rule raises `no_rule`.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/extending.func.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.vmap.html

- id: transform.vmap-refusals
  level: required
  title: vmap refuses dimensions and keywords that do not fit
  rule: >-
    A rule that gives one output with a tuple of dimensions raises `transform_output`. A tensor for
    a keyword-only parameter of `forward` raises `in_transform`.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_incompatible_out_dims_error_msg
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_kwarg_only_tensors

- id: transform.generated-rule
  level: required
  title: generate_vmap_rule runs each phase under vmap
  rule: >-
    With `generate_vmap_rule`, `vmap` applies the function once to the whole batch. `forward` and
    `setup_context` run with grad off, and derivatives come from its own `backward` or `jvp`. A
    function that also has a rule `vmap` raises `no_rule`.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/extending.func.html#automatically-generate-a-vmap-rule

- id: transform.other-steps
  level: unspecified
  title: other steps inside a transform are left open
  rule: >-
    Nothing is specified after these steps inside a transform: a hook, `autograd.grad`, `.grad`, a
    new leaf, an optimizer, a checkpoint, a custom operator, a matrix, a thread, an inference tensor
    that requires grad, a context's `mark_…`, a `part`, a step of the `untracked` clauses, a custom
    function with `vjp` or `clear_saved_tensors_on_access`, or a wrong call with keywords or of a
    function with no `setup_context`. A change in place is left open if its tensor is an argument,
    has been saved, has met a custom function, has a view that is replayed, or would get a batch or,
    with a view, its first tangent. Nor after a tensor or a pullback escapes from a transform and is
    used, or a pullback needs a tensor that has changed, or a zero is changed in place once a
    transform has run. Under `vmap`, reading a number is left open, as are a view of the whole batch
    in a rule, and a rule that gives several outputs or another dimension than 0. So are custom
    functions and reading a history, once a derivative there is the same for the whole batch. A
    generated rule is specified under one `vmap` only, for one output, with gradients for all, with
    each phase that is needed, and with no tensor kept as an attribute. Also left open is a
    transform under `inference_mode` that applies a custom function, or would be recorded outside.
    In an `inference_mode` block inside a transform, only arithmetic with grad off under one reverse
    transform is specified, and a forward transform may not use a tensor that was made there.
    Entering one such guard twice is left open from the first transform or custom operator on, and
    so is leaving two out of order inside either, if that leaks the mode.
  sources:
    - https://docs.pytorch.org/docs/stable/func.ux_limitations.html
