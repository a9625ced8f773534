# Operators made by torch.library.custom_op, from one tensor to one tensor.

- id: operator.body
  level: required
  title: nothing in a custom operator's body is recorded
  rule: >-
    A call is recorded as one operation, under the conditions of a built-in one. Its body then runs
    with `grad` off, and otherwise in the caller's mode. No operation in the body is recorded, even
    with grad turned on. An error reaches the caller unchanged.
  sources:
    - https://docs.pytorch.org/docs/stable/library.html#torch.library.custom_op

- id: operator.setup-context
  level: required
  title: an operator's setup_context runs only if the call is recorded
  rule: >-
    The function given as `setup_context` is called after the body, with grad off, and with `ctx`,
    `inputs` and `output` as keywords. Unlike that of a custom function, it is not called under
    `no_grad`, or when no input requires grad.
  sources:
    - https://docs.pytorch.org/docs/stable/library.html#torch.library.register_autograd

- id: operator.backward
  level: required
  title: an operator is differentiated by its registered backward
  rule: >-
    A pass that reaches the call uses the function given to `register_autograd` like a custom
    function's `backward`. If there is none, the call still succeeds, and the pass raises `no_rule`.
  sources:
    - https://docs.pytorch.org/docs/stable/library.html#torch.library.register_autograd

- id: operator.alias
  level: required
  title: an operator may not return its input
  rule: >-
    If the body returns its input, or what it has detached from that, the call raises
    `operator_alias`.
  sources:
    - https://docs.pytorch.org/docs/stable/library.html#torch.library.custom_op

- id: operator.other-steps
  level: unspecified
  title: other steps inside an operator are left open
  rule: >-
    Nothing is specified once a body or its `setup_context` differentiates, takes a view, changes a
    tensor in place, starts a thread, calls another operator or a custom function, or computes in an
    `inference_mode` block. Nor once a body returns anything but a new tensor or leaves autocast
    changed, or the input is an inference tensor outside inference mode.
  sources:
    - Depends on which layers of the dispatcher a release turns off there.
