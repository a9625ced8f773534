# no_grad, enable_grad and set_grad_enabled around a block or a call.

- id: guard.no-grad
  level: required
  general: true
  title: no_grad turns grad off
  rule: >-
    Entering `no_grad()` saves `grad` and turns it off, whatever it was and whatever guards are
    already open. It does so once: code inside may turn grad on again.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.no_grad.html

- id: guard.enable-grad
  level: required
  general: true
  title: enable_grad turns grad on
  rule: >-
    Entering `enable_grad()` saves `grad` and turns it on, whether `no_grad` or `set_grad_enabled`
    turned it off. It does so once: code inside may turn grad off again.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.enable_grad.html
    - https://github.com/pytorch/pytorch/issues/19189

- id: guard.set-grad-enabled
  level: required
  general: true
  title: set_grad_enabled as a guard sets grad to its argument
  rule: >-
    Inside `with set_grad_enabled(flag):`, `grad` is `flag`. The value that it had before the
    statement is saved for the exit.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.set_grad_enabled.html

- id: guard.restore
  level: required
  general: true
  title: leaving a guard restores the grad mode that it saved
  rule: >-
    `no_grad`, `enable_grad` and `set_grad_enabled` are the grad guards. Leaving one writes its
    saved value back to `grad`, at the end of its block, at a `return`, at the end of a decorated
    call, or at an explicit `__exit__`. The write is unconditional: it happens when the entry
    changed nothing, and it discards whatever the code inside set. Guards therefore nest to any
    depth. For guards that do not nest, see `guard.out-of-order`.
  sources:
    - https://github.com/pytorch/pytorch/issues/10858
    - https://github.com/pytorch/pytorch/issues/40158
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_no_grad
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_set_grad_generator_functions_recursive

- id: guard.restore-on-error
  level: required
  general: true
  title: a guard restores the grad mode when an error leaves it
  rule: >-
    When an error leaves a grad guard's block or decorated call, the saved value is written back
    before any handler or `finally` block outside the guard runs. This holds for every kind of
    error, `KeyboardInterrupt` and `GeneratorExit` among them, and for errors that the framework
    raises. A handler inside the guard still runs under it.
  sources:
    - https://github.com/pytorch/pytorch/pull/7737
    - https://github.com/pytorch/pytorch/blob/main/c10/core/GradMode.h

- id: guard.out-of-order
  level: observed
  title: guards that are left out of order each write back what they saved
  rule: >-
    Guards may overlap without nesting: by explicit `__enter__` and `__exit__` calls, across a
    `yield`, or between threads. Each exit then still writes back what its own entry saved. So grad
    can stay off when every guard has been left.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by entering two guards and leaving the first one first.

- id: guard.propagates
  level: required
  general: true
  title: a guard lets every error through unchanged
  rule: >-
    No guard, `inference_mode` included, swallows or replaces an error. The error that leaves the
    block or the decorated function is the one that was raised in it, and the statements after the
    guard do not run.
  sources:
    - https://github.com/pytorch/pytorch/pull/7737
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_set_grad_coroutines_critical_exceptions

- id: guard.other-flags
  level: required
  title: a grad guard changes the grad flag alone
  rule: >-
    A grad guard neither saves, sets nor restores `inference` and `forward_grad`. So `enable_grad`
    does not end inference mode, and nothing is recorded under it there
    (`inference-tensor.not-recorded`).
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.no_grad.html
    - https://github.com/pytorch/pytorch/blob/main/c10/core/InferenceMode.h

- id: guard.in-inference
  level: observed
  title: grad can be turned on inside inference mode
  rule: >-
    Inside inference mode, whatever would turn `grad` on still does, so that `grad` and `inference`
    both read as on.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, with enable_grad inside inference_mode.
