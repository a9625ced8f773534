# The decorator on an optimizer's step.

- id: optimizer.step-mode
  level: required
  title: step runs with grad mode equal to the optimizer's differentiable option
  rule: >-
    A `step` under `use_grad_for_differentiable` (PyTorch's `_use_grad_for_differentiable`) saves
    `grad`, and sets it to the `differentiable` entry of that optimizer's `defaults`, whatever the
    caller's mode. The other flags are left alone, and arguments and the result pass through. `SGD`,
    `Adam`, `AdamW`, `Adagrad` and `RMSprop` have such a `step`, and the option is false by default.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.optim.SGD.html
    - https://github.com/pytorch/pytorch/pull/80938
    - https://github.com/pytorch/pytorch/issues/103566

- id: optimizer.restore
  level: required
  general: true
  title: step sets the grad mode only while it runs
  rule: >-
    When such a `step` ends, by a return or by an error, it undoes the mode that it set, as a
    `no_grad` block around it would. An error reaches the caller unchanged.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.optim.SGD.html
    - https://docs.pytorch.org/docs/stable/generated/torch.no_grad.html

- id: optimizer.discards-mode
  level: observed
  title: step discards a mode that its body sets
  rule: >-
    The caller's `grad` is written back even if `step` found it as it wanted it. So a mode that the
    body sets and leaves does not reach the caller.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, with a bare set_grad_enabled call in a user's step.

- id: optimizer.closure
  level: required
  title: a built-in optimizer calls its closure with grad on
  rule: >-
    Given a closure, a built-in `step` calls it once, under `enable_grad`, before it reads any
    gradient, and returns its result. If the closure raises, nothing is updated. With no closure
    `step` returns `None`.
  sources:
    - https://github.com/pytorch/pytorch/issues/116494
    - https://docs.pytorch.org/docs/stable/generated/torch.optim.SGD.html

- id: optimizer.update
  level: required
  title: step updates a parameter in place, and records that only if it is differentiable
  rule: >-
    A built-in `step` changes each parameter that has a `.grad` in place, and skips the others.
    `SGD` subtracts the learning rate times the gradient. The change follows the rules of any
    in-place operation under the step's mode: by default it is not recorded and a leaf stays a leaf,
    and with `differentiable` it is recorded, or refused on a leaf that requires grad.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.optim.SGD.html
    - https://github.com/pytorch/pytorch/pull/80938
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#no-grad-mode

- id: optimizer.metadata
  level: required
  title: step keeps its name, docstring and signature
  rule: >-
    The decorator keeps the `__name__`, `__qualname__`, `__module__`, `__doc__` and signature of the
    method. On an instance of a built-in optimizer, `step` is named `step`, has a docstring, and has
    the signature `(closure=None)`. Its `__wrapped__` and `__dict__` are not specified.
  sources:
    - https://github.com/pytorch/pytorch/issues/103566
    - https://github.com/pytorch/pytorch/pull/103567

- id: optimizer.own-details
  level: unspecified
  title: the inside of a third party's optimizer is left open
  rule: >-
    The optimizer that a profile names in `own_optimizer` is held to the rules on the closure and on
    the caller's mode. Nothing is specified about a step in inference mode, or about the name and
    signature of its `step`.
  sources:
    - Depends on the optimizer.
