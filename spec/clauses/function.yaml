# Custom autograd functions.

- id: function.forward
  level: required
  title: a custom function's forward runs with grad off
  rule: >-
    `F.apply(…)` calls `forward` once, with the arguments as they are, after a context `ctx` unless
    `F` defines `setup_context`. It runs with `grad` off, whatever the caller's mode and whether or
    not an input requires grad; `inference` is left alone (for `forward_grad`, see
    `mode.forward-flag`). So nothing in it is recorded, a nested `apply` included, unless it turns
    grad on itself.
  sources:
    - https://docs.pytorch.org/tutorials/intermediate/custom_function_double_backward_tutorial.html

- id: function.restore
  level: required
  general: true
  title: apply turns grad off only while it runs
  rule: >-
    What `apply` turned off for `forward` is back as the caller had it when `apply` ends, by a
    return or by an error. An error from `forward` or `setup_context` reaches the caller unchanged.
  sources:
    - https://docs.pytorch.org/tutorials/intermediate/custom_function_double_backward_tutorial.html
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#default-mode-grad-mode

- id: function.discards-mode
  level: observed
  title: apply discards a mode that forward sets
  rule: >-
    If `forward` or `setup_context` turns `grad` or `forward_grad` on and leaves it so, a caller
    that had it off still has it off after `apply`. Nor does that make the call recorded.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, with a bare set_grad_enabled call in forward, applied
      under no_grad.

- id: function.setup-context
  level: required
  title: setup_context runs after every forward, with grad off
  rule: >-
    If `F` defines `setup_context`, it is called once each time `forward` returns, before `apply`
    does, still with grad off. It is called under `no_grad`, and when no input requires grad or is a
    tensor. It is not called if `forward` raises. What it does to `ctx` has the same effect as in a
    `forward` that takes `ctx`.
  sources:
    - https://github.com/pytorch/pytorch/pull/89859
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.forward.html

- id: function.setup-arguments
  level: required
  title: setup_context gets the inputs as a tuple, and the output as forward returned it
  rule: >-
    In `setup_context(ctx, inputs, output)`, `inputs` is a tuple of all the arguments of `apply` in
    order, tensors or not, even if there is only one. `output` is what `forward` returned: a single
    value is not put in a tuple, and a tuple is not unpacked. The output has no `grad_fn` from this
    `apply` yet.
  sources:
    - https://github.com/pytorch/pytorch/pull/89859
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.forward.html

- id: function.setup-defaults
  level: required
  title: setup_context gets the defaults of forward among its inputs
  rule: >-
    If `F` defines `setup_context`, each positional parameter of `forward` that `apply` leaves out
    is filled in with its default first. The defaults count as inputs: they are in `inputs`, and
    `backward` returns a gradient for each.
  sources:
    - https://github.com/pytorch/pytorch/issues/108529
    - https://github.com/pytorch/pytorch/pull/108561

- id: function.shared-guard
  level: observed
  title: forward and setup_context run under one guard
  rule: >-
    `apply` turns grad off once, for both phases, so a mode that `forward` sets and leaves is the
    one that `setup_context` finds. That guard does not restore `inference`: an `inference_mode`
    object that `forward` enters and leaves open keeps it on after `apply`.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by setting the mode in forward and reading it in
      setup_context and after apply.

- id: function.keywords
  level: required
  title: apply binds keywords to positional parameters
  rule: >-
    `apply` binds keyword arguments to the positional parameters of `forward`, and goes on as if
    they had been given by position. PyTorch does so since 2.13, so the cases are in
    `examples/recent-releases.yaml`.
  sources:
    - https://github.com/pytorch/pytorch/issues/16940
    - https://github.com/pytorch/pytorch/pull/182206

- id: function.refused-keywords
  level: observed
  title: apply refuses the keywords that it cannot bind
  rule: >-
    `apply` raises `TypeError` before `forward` runs if an argument is for a keyword-only parameter.
    It does so for any keyword if `forward` is decorated and there is no `setup_context`.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by applying a function with keywords.

- id: function.output
  level: required
  general: true
  title: a custom function's output requires grad if grad was on and an input required it
  rule: >-
    Outside inference mode, `apply` is recorded if, when it is called, `grad` is on and a tensor
    among its arguments requires grad. Each output that is a normal tensor then requires grad and
    has the function as its `grad_fn`, unless it is marked non-differentiable. If the call is not
    recorded, no output has it as its `grad_fn`, and none but a view (`function.view-output`)
    requires grad. An input that is returned comes back as a new alias, and the input keeps its own
    history. Outputs that are not tensors pass through.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_no_grad_python_function
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_custom_function_non_tensor_inputs_outputs
    - https://docs.pytorch.org/tutorials/intermediate/custom_function_double_backward_tutorial.html
    - https://docs.pytorch.org/docs/stable/notes/extending.html#how-to-use

- id: function.view-output
  level: observed
  title: a view that forward returns requires grad even if it is not differentiable
  rule: >-
    A view that `forward` takes of a tensor that requires grad goes on requiring grad as an output,
    even if the call is not recorded or the output is marked non-differentiable.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by returning a view of the input under no_grad.

- id: function.non-differentiable
  level: required
  title: an output marked non-differentiable does not require grad
  rule: >-
    An output given to `ctx.mark_non_differentiable` does not require grad and has no `grad_fn`. The
    other outputs are unaffected. `backward` still has a parameter for it, which gets zero.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.function.FunctionCtx.mark_non_differentiable.html

- id: function.inference-output
  level: observed
  title: apply records an output that is an inference tensor
  rule: >-
    `apply` looks at `grad` alone. It is recorded with `grad` turned on inside inference mode,
    unlike a built-in operation, and also if `forward` made its output in inference mode. That
    output is then an inference tensor that requires grad and has a `grad_fn`, which is an open bug.
    And `apply` takes no history away in inference mode, or from an inference tensor: an output
    that `forward` recorded keeps its `grad_fn`, even if the call is not recorded or the output is
    marked non-differentiable.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by applying a function under inference_mode and
      enable_grad.
    - https://github.com/pytorch/pytorch/issues/77967

- id: function.needs-input-grad
  level: required
  title: needs_input_grad says which inputs need a gradient
  rule: >-
    `ctx.needs_input_grad` has one bool for each input, in every phase. It is true for a tensor
    whose gradient is to be computed. It is false for a tensor that did not require grad when
    `apply` was called, and for anything that is not a tensor.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.backward.html
    - https://docs.pytorch.org/docs/stable/notes/extending.html#how-to-use

- id: function.unasked-grad
  level: observed
  title: needs_input_grad is true even for a gradient that nobody will ask for
  rule: >-
    The entry of a tensor that requires grad is true under `no_grad` too, and in a `grad` pass that
    does not lead through that input.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, under no_grad, and with grad for one of two inputs.

- id: function.saved
  level: required
  general: true
  title: backward finds what was saved on its context
  rule: >-
    Each `apply` has a context of its own. In `backward`, `ctx.saved_tensors` holds the tensors
    given to `save_for_backward`, in order, and attributes set on `ctx` are still there. A saved
    input or output comes with its history, so a `backward` that uses it can be differentiated. A
    context that is kept has them after the call too. Reading `saved_tensors` makes the checks of
    `backward.version` and `backward.frees`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.function.FunctionCtx.save_for_backward.html
    - https://docs.pytorch.org/tutorials/intermediate/custom_function_double_backward_tutorial.html

- id: function.backward
  level: required
  general: true
  title: a custom backward gets a gradient for each output, and gives one for each input
  rule: >-
    A pass that reaches a recorded `apply` calls `backward` once, with `ctx` and one gradient for
    each output: zero for a tensor that was not used, and `None` for an output that is not a tensor.
    It returns one gradient for each input, or `None` for no gradient. These are used as they are,
    in place of the derivative of what `forward` computed.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.backward.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.function.FunctionCtx.set_materialize_grads.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_function_returns_undefined_tensor

- id: function.once-differentiable
  level: required
  title: once_differentiable runs backward with grad off, and refuses a second pass
  rule: >-
    A `backward` under `once_differentiable` runs with `grad` off, even with `create_graph`. If
    `create_graph` is set and a gradient that it receives requires grad, its results require grad
    too, and a later `.backward()` that reaches them raises `once_differentiable`.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_once_differentiable
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.function.FunctionCtx.save_for_backward.html

- id: function.once-silent
  level: observed
  title: once_differentiable's term is silently left out of a second derivative
  rule: >-
    If no gradient that it receives requires grad, the results of a `once_differentiable` `backward`
    are constants. If one does, they are cut off from the inputs, so `grad` never reaches the error.
    In both cases a second derivative lacks that term, and nothing is raised.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by differentiating a sum of such a function and a built-
      in product twice.

- id: function.dirty
  level: required
  title: an input marked dirty becomes the output
  rule: >-
    An input given to `ctx.mark_dirty` counts as changed in place, and must be returned, or `apply`
    raises `dirty_not_returned`. It comes back as the same tensor. If the call is recorded, the
    function becomes its history; a leaf that requires grad then raises `in_place_on_leaf`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.function.FunctionCtx.mark_dirty.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_autograd_python_custom_function_inplace

- id: function.dirty-view
  level: required
  title: a view marked dirty passes the history on to its base
  rule: >-
    If a recorded call marks a view as dirty, the function becomes the history of the view's base,
    and `tensor.view-in-place` applies. It raises `dirty_view` if that view is not an input, or is
    not the only output. One pass frees such a function, even if it has saved nothing.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.function.FunctionCtx.mark_dirty.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_inplace_on_view_python

- id: function.materialize
  level: required
  title: set_materialize_grads(False) gives None for an unused output
  rule: >-
    After `ctx.set_materialize_grads(False)`, `backward` gets `None` in place of zero for each
    output that no gradient has reached, and `jvp` for each input that has no tangent.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.function.FunctionCtx.set_materialize_grads.html

- id: function.wrong-call
  level: required
  title: apply refuses arguments that do not fit forward
  rule: >-
    With too few or too many arguments for `forward`, or a keyword that is unknown or repeated,
    `apply` raises `TypeError`. No phase runs, and the caller's mode is as it was.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.forward.html

- id: function.wrong-gradients
  level: required
  title: a backward that is missing or does not fit is an error
  rule: >-
    A pass raises `no_rule` when it reaches a function that has no `backward`. It raises
    `wrong_gradients` if `backward` gives fewer results than there are inputs, or a tensor for an
    input that is none. Extra results are allowed if they are `None`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.backward.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_too_many_grads

- id: function.gradient-shape
  level: required
  title: a gradient must have its input's dimensions
  rule: >-
    A pass raises `wrong_gradients` if `backward` gives a scalar for a matrix that requires grad.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_invalid_gradients

- id: function.vjp
  level: required
  title: vjp is another name for backward
  rule: >-
    A custom function may define `vjp` in place of `backward`. A pass that reaches one with both
    raises `no_rule`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.backward.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_custom_function_error

- id: function.clears-saved
  level: required
  title: clear_saved_tensors_on_access allows one read
  rule: >-
    With this attribute a context lets go of its saved tensors when they are first read. A second
    read raises `saved_twice`, even in a graph that is retained.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_clear_saved_tensors_on_access_double_access_error

- id: function.same-outputs
  level: observed
  title: a tensor that is returned twice has the history of its last place
  rule: >-
    If `forward` returns one new tensor in two places, both outputs are that tensor. Its whole
    gradient goes to the later parameter of `backward`, and the earlier one gets zero.
  sources:
    - Measured on PyTorch 2.14.1, by returning one product twice.

- id: function.saved-alias
  level: required
  title: setup_context may not save an input that is returned as it is
  rule: >-
    If a call returns an input that is not dirty, and `setup_context` saves that input for
    `backward` or `jvp`, `apply` raises `saved_alias`, unless the input requires grad and the call
    is not recorded. A `forward` that takes `ctx` may do both.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/extending.func.html
    - https://github.com/pytorch/pytorch/blob/main/test/functorch/test_eager_transforms.py#:~:text=test_function_returns_input

- id: function.other-outputs
  level: unspecified
  title: some outputs of a custom function are left open
  rule: >-
    Nothing is specified once `forward` returns a tensor that it neither got nor made, a new leaf,
    or a tensor with a hook; nor once it returns a view whose base has changed, unless that output
    is differentiable. The same goes for marking as dirty an inference tensor, a gradient, a tensor
    with a hook, a leaf whose `requires_grad` was turned off in `forward`, or one that is neither an
    input nor a view. A dirty view must be the first input,
    have a history if it requires grad, not be saved, and get no history inside `forward`. Where
    `saved_tensors` can be read only once, reading two of its items is left open. An output that
    retains its gradient is left open once it is read from `saved_tensors`. So is a recorded change
    to a later one, if it goes through a view or the first retains its gradient too, and every
    statement after the error `retained_output`.
  sources:
    - Depends on how a release rewrites the history of a tensor that others hold too.
