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
    what a hook gives replaces the result. An error skips the hooks that are left.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_forward_pre_hook
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_forward_hook

- id: module.always-call
  level: required
  title: a hook with always_call also runs after an error
  rule: >-
    If a call ends with an `Exception`, each forward hook with `always_call` that has not run yet
    runs, with the result so far or `None`. So a pair of hooks can enter and leave a guard. An
    `Exception` from such a late hook is dropped, and the first error goes on.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_forward_hook
    - https://github.com/pytorch/pytorch/blob/main/test/nn/test_module_hooks.py#:~:text=test_always_called_forward_hooks

- id: module.backward-hooks
  level: required
  title: backward hooks run only for a call that was recorded
  rule: >-
    A pass calls the pre-hooks with the gradients of the module's outputs, and the full hooks with
    those of its inputs too, in the mode of `backward.mode`. Each may replace the gradients. A value
    that is no tensor has `None`, and so do all inputs if none requires grad. A call under `no_grad`
    works, and gives no hook anything to do.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_full_backward_hook
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_full_backward_pre_hook
    - https://github.com/pytorch/pytorch/issues/59901

- id: module.wrong-gradients
  level: required
  title: a backward hook must give as many gradients as it gets
  rule: >-
    A pass raises `wrong_gradients` if a pre-hook, or a full hook of a call with an input that
    requires grad, gives a tuple of another length.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/nn/test_module_hooks.py#:~:text=test_hook_invalid_outputs

- id: module.prepend
  level: required
  title: prepend puts a hook before the module's others
  rule: >-
    A hook of any kind that is registered with `prepend` runs before those of its kind that the
    module has, but after the global ones.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.Module.html#torch.nn.Module.register_forward_hook
    - https://github.com/pytorch/pytorch/blob/main/test/nn/test_module_hooks.py#:~:text=test_full_backward_hooks

- id: module.unused-input
  level: observed
  title: a full hook gets zero for an input that no gradient reaches
  rule: >-
    If one input of a module requires grad, each other tensor among them that gets no gradient has
    zero, even if it does not require grad.
  sources:
    - Measured on PyTorch 2.14.1, with a module of a constant and a leaf.

- id: module.global-hooks
  level: required
  title: a global hook belongs to every module, and runs before its own
  rule: >-
    A global hook acts like a hook of each module that is called, on any thread, until it is removed.
    It runs before the module's own hooks of the same kind. A backward hook stays with the calls that
    it has seen.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.nn.modules.module.register_module_forward_hook.html
    - https://github.com/pytorch/pytorch/blob/main/test/nn/test_module_hooks.py#:~:text=test_global_and_local_hooks_order

- id: module.other-steps
  level: unspecified
  title: other uses of backward hooks and of attributes are left open
  rule: >-
    Nothing is specified once a module that has backward hooks is recorded in inference mode or
    under a transform. Nor once a hook is added or removed during a call, or one gives a gradient
    that does not fit. Nor once an attribute that holds a parameter or a module is set to something
    else, or a parameter that is no leaf is set as one.
  sources:
    - Depends on how a release wraps the inputs and outputs of a module, and keeps its attributes.
