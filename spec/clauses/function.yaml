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
  title: apply restores its caller's mode, after an error too
  rule: >-
    When `apply` returns or raises, `grad` and `forward_grad` are what they were before it, whatever
    `forward` or `setup_context` set. An error from either reaches the caller unchanged.
  sources:
    - https://docs.pytorch.org/tutorials/intermediate/custom_function_double_backward_tutorial.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_function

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
  level: observed
  title: apply binds keywords to positional parameters, and refuses the rest
  rule: >-
    `apply` binds keyword arguments to the positional parameters of `forward`, and goes on as if
    they had been given by position. It raises `TypeError` before `forward` runs if an argument is
    for a keyword-only parameter, or if `forward` is decorated and there is no `setup_context`.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by applying a function with keywords; 2.5.1 refuses
      ordinary keywords too unless there is a setup_context.

- id: function.output
  level: required
  title: a custom function's output requires grad if grad was on and an input required it
  rule: >-
    `apply` is recorded if, when it is called, `grad` is on and a tensor among its arguments
    requires grad. Each tensor output then requires grad and has the function as its `grad_fn`;
    otherwise none does. What `forward` does to the mode has no say. An input that is returned comes
    back as a new alias, and the input keeps its own history. Outputs that are not tensors pass
    through.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_no_grad_python_function
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_custom_function_non_tensor_inputs_outputs
    - https://docs.pytorch.org/tutorials/intermediate/custom_function_double_backward_tutorial.html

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
  title: apply is recorded in inference mode if grad is on
  rule: >-
    `apply` looks at `grad` alone. With `grad` turned on inside inference mode and an input that
    requires grad, its output is an inference tensor that requires grad and has a `grad_fn`, unlike
    that of a built-in operation. And in inference mode `apply` takes no history away: an output
    that `forward` recorded under `inference_mode(False)` keeps its `grad_fn`, even if the call is
    not recorded or the output is marked non-differentiable.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by applying a function under inference_mode and
      enable_grad.

- id: function.needs-input-grad
  level: observed
  title: needs_input_grad says which inputs require grad, whatever the mode
  rule: >-
    `ctx.needs_input_grad` has one bool for each input, in every phase. It is true for a tensor that
    required grad when `apply` was called, and false for anything else. It is the same under
    `no_grad`, where no gradient will be asked for.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.Function.backward.html
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, under no_grad; the documentation describes the tuple,
      but not that it ignores the mode.

- id: function.saved
  level: required
  title: backward finds what was saved on its context
  rule: >-
    Each `apply` has a context of its own. In `backward`, `ctx.saved_tensors` holds the tensors
    given to `save_for_backward`, in order, and attributes set on `ctx` are still there. A saved
    input or output comes with its history, so a `backward` that uses it can be differentiated.
    Reading `saved_tensors` makes the checks of `backward.version` and `backward.frees`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.function.FunctionCtx.save_for_backward.html
    - https://docs.pytorch.org/tutorials/intermediate/custom_function_double_backward_tutorial.html

- id: function.backward
  level: required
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
