# The set_multithreading_enabled guard. Only its flag is specified, and not which thread runs a
# backward pass.

- id: multithreading.set
  level: required
  title: a bare set_multithreading_enabled call sets the thread's flag
  rule: >-
    Each thread has a `multithreading` flag, which starts on. Constructing
    `set_multithreading_enabled(flag)` saves it and sets it to `flag` at once. Releasing the object
    restores nothing, so the bare call works.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.set_multithreading_enabled.html
    - https://github.com/pytorch/pytorch/issues/104985
    - https://github.com/pytorch/pytorch/pull/105291

- id: multithreading.block
  level: required
  title: set_multithreading_enabled as a guard sets the flag to its argument
  rule: >-
    Inside `with set_multithreading_enabled(flag):`, `multithreading` is `flag`. The decorator and
    generator clauses hold for this guard as for the others, but for
    `multithreading.decorator-leak`. It has no form without brackets.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.set_multithreading_enabled.html
    - https://github.com/pytorch/pytorch/pull/86245

- id: multithreading.restore
  level: required
  title: leaving set_multithreading_enabled restores the flag
  rule: >-
    Leaving the guard, normally or by an error, writes back the value that `multithreading` had
    before it, whatever the code inside set. Such guards therefore nest.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.set_multithreading_enabled.html
    - https://github.com/pytorch/pytorch/pull/105291

- id: multithreading.other-flags
  level: required
  title: set_multithreading_enabled changes its own flag alone
  rule: >-
    The guard neither sets nor restores `grad`, `inference` and `forward_grad`. In turn, a grad
    guard leaves `multithreading` alone (`guard.other-flags`).
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.set_multithreading_enabled.html

- id: multithreading.object
  level: observed
  title: entering a set_multithreading_enabled object does nothing
  rule: >-
    Unlike `set_grad_enabled`, the object does not set the flag again on entry, so its second block
    runs under whatever value it finds. Every exit, with or without an entry, writes back the value
    saved at construction.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by changing the flag between construction and entry.

- id: multithreading.decorator-leak
  level: observed
  title: decorating with set_multithreading_enabled leaks its value
  rule: >-
    Applying the object to a function does not undo its construction, so after a definition under
    `@set_multithreading_enabled(flag)`, `multithreading` is `flag`. PyTorch has fixed the same
    leak as a bug in three other guards.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by reading the flag after a decorated definition.
    - https://github.com/pytorch/pytorch/issues/113298
    - https://github.com/pytorch/pytorch/pull/177676
    - https://github.com/pytorch/pytorch/issues/183867

- id: multithreading.inference
  level: observed
  title: inference_mode turns multithreading off, and inference_mode(False) turns it on
  rule: >-
    `inference_mode` saves, sets and restores `multithreading` together with `grad`, and to the same
    value.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by reading the flag in and after both forms of the guard.
