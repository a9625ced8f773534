# nn.Module: its call and its hooks. Its methods are decorated like any others.

- id: module.call
  level: required
  general: true
  title: calling a module runs forward in the caller's mode
  rule: >-
    Calling a module calls its `forward` once and sets no mode. A parameter is a leaf, which
    requires grad even if it was made under `no_grad`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.forward
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.parameter.Parameter.html

- id: module.forward-hooks
  level: required
  title: forward hooks run in the caller's mode
  rule: >-
    Pre-hooks run before `forward` and hooks after it, each in the order of registration, and
    outside any guard that decorates `forward`. What a pre-hook gives replaces the arguments, and
    what a hook gives replaces the result. No hook runs after an error.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_forward_pre_hook
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_forward_hook

- id: module.backward-hooks
  level: required
  title: backward hooks run only for a call that was recorded
  rule: >-
    A pass calls the pre-hooks with the gradient of the module's output, and the full hooks with
    that of its input too, in the mode of `backward.mode`. Each may replace the gradient. If the
    input does not require grad, its gradient is `None`. A call under `no_grad` works, and gives no
    hook anything to do.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_full_backward_hook
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_full_backward_pre_hook
    - https://github.com/pytorch/pytorch/issues/59901

- id: module.other-steps
  level: unspecified
  title: other uses of backward hooks are left open
  rule: >-
    Nothing is specified once a module that has backward hooks gets or gives anything but one value,
    or is recorded in inference mode or under a transform. Nor once a hook is added during a call,
    or one gives a gradient that does not fit.
  sources:
    - Depends on how a release wraps the inputs and outputs of a module.
