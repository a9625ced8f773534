# The inference_mode guard. What it does to tensors is in inference-tensor.yaml.

- id: inference.enter
  level: required
  title: inference_mode turns inference on, and grad off
  rule: >-
    Entering `inference_mode()` or `inference_mode(True)` saves all three flags. It then turns
    `inference` on, and `grad` and `forward_grad` off.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.inference_mode.html
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestTLSState

- id: inference.off
  level: required
  title: inference_mode(False) turns inference off
  rule: >-
    Entering `inference_mode(False)` saves all three flags, and turns `inference` off. If that was
    on, it also turns `grad` and `forward_grad` on. As a decorator it keeps its argument.
  sources:
    - https://github.com/pytorch/pytorch/issues/74094
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestTLSState
    - https://github.com/pytorch/pytorch/blob/main/c10/core/InferenceMode.h

- id: inference.off-enables-grad
  level: observed
  title: inference_mode(False) turns grad on outside inference mode too
  rule: >-
    `inference_mode(False)` turns `grad` and `forward_grad` on even where `inference` was off
    already. It therefore undoes an enclosing `no_grad`.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, with inference_mode(False) inside no_grad.

- id: inference.restore
  level: required
  title: leaving inference_mode restores all three flags
  rule: >-
    Leaving an `inference_mode` guard, normally or by an error, writes back the three flags that its
    entry saved, whatever the code inside set. Leaving it inside `no_grad` therefore leaves grad
    off.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/c10/core/InferenceMode.h
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestTLSState

- id: inference.reentry
  level: observed
  title: entering an inference_mode object twice loses the mode outside it
  rule: >-
    An `inference_mode` object holds one entry. A second entry before the exit saves the current
    flags and sets its own, and then releases the first entry, which writes back the flags that the
    first had saved. So the inner block runs under the mode from outside both. The next exit
    restores what the second entry saved, and the exit after that does nothing: inference stays on.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by nesting two blocks on one object.

- id: inference.drop
  level: observed
  title: dropping an entered inference_mode object restores the mode
  rule: >-
    When the last reference to an entered `inference_mode` object is dropped, the three flags are
    restored as at an exit. Dropping an entered grad guard restores nothing.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by deleting the last reference to an entered object.

- id: inference.other-thread
  level: unspecified
  title: inference_mode is left on the thread that entered it
  rule: >-
    Nothing is specified once an `inference_mode` object is left, entered again or released on a
    thread other than the one that entered it.
  sources:
    - Depends on which thread runs the guard's destructor.
