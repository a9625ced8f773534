# Tensors made in inference mode, and what they may do outside it.

- id: inference-tensor.made
  level: required
  title: a tensor is an inference tensor exactly when it was made in inference mode
  rule: >-
    Every tensor that a factory or an operation allocates while `inference` is on is an inference
    tensor, for life. No other is: a tensor from outside stays normal when it is changed in place
    inside, and arithmetic or `clone` on an inference tensor outside gives a normal one.
  sources:
    - https://github.com/pytorch/pytorch/blob/345c73095854ef5f4b394a870d1405308bb33b74/docs/cpp/source/notes/inference_mode.rst
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestInferenceTensorCreation

- id: inference-tensor.not-recorded
  level: required
  title: nothing is recorded in inference mode
  rule: >-
    While `inference` is on, no addition, multiplication, `clone` or in-place change is recorded,
    even if `grad` has been turned on again. A new result does not require grad and has no
    `grad_fn`.
  sources:
    - https://github.com/pytorch/pytorch/blob/345c73095854ef5f4b394a870d1405308bb33b74/docs/cpp/source/notes/inference_mode.rst
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#inference-mode

- id: inference-tensor.saved
  level: required
  title: an inference tensor cannot be saved for backward
  rule: >-
    A recorded operation that would save an inference tensor raises `inference_saved`. A
    multiplication saves each factor that the other's gradient needs, and a custom function what it
    gives to `save_for_backward`. An addition saves nothing, and nor does an operation that is not
    recorded, so these are allowed.
  sources:
    - https://github.com/pytorch/pytorch/blob/345c73095854ef5f4b394a870d1405308bb33b74/docs/cpp/source/notes/inference_mode.rst
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestMixInferenceAndNormalTensorFunctionalOp

- id: inference-tensor.frozen
  level: required
  title: an inference tensor cannot be changed outside inference mode
  rule: >-
    While `inference` is off, an in-place change to an inference tensor raises `inference_in_place`,
    with `grad` on or off, and `requires_grad_(True)` raises `inference_requires_grad`. Both are
    allowed while `inference` is on, and `requires_grad_(False)` always is.
  sources:
    - https://github.com/pytorch/pytorch/blob/345c73095854ef5f4b394a870d1405308bb33b74/docs/cpp/source/notes/inference_mode.rst
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestInferenceTensorInNormalModeInplaceOp

- id: inference-tensor.alias
  level: required
  title: an alias is an inference tensor exactly when its source is
  rule: >-
    A view or `detach()` of an inference tensor is an inference tensor that does not require grad,
    in every mode. One of a normal tensor is normal, even if it is made in inference mode.
  sources:
    - https://github.com/pytorch/pytorch/blob/345c73095854ef5f4b394a870d1405308bb33b74/docs/cpp/source/notes/inference_mode.rst
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestInferenceTensorInNormalModeViewOp

- id: inference-tensor.refused-write
  level: observed
  title: a refused write to an inference tensor happens all the same
  rule: >-
    `inference_in_place` is raised after the operation has run, so the tensor holds the new number.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by reading the tensor after the error.

- id: inference-tensor.detached-write
  level: observed
  title: a write through an inference tensor's detach is not refused
  rule: >-
    A `detach()` of an inference tensor that is taken outside inference mode can be changed in place
    there with no error. The original shows the change.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by changing the result of detach() outside inference
      mode.

- id: inference-tensor.requires-grad
  level: required
  title: an inference tensor that requires grad is recorded only beside a normal operand
  rule: >-
    An inference tensor can be given `requires_grad` inside inference mode. Outside it, with `grad`
    on, an addition or multiplication of two inference tensors is never recorded. One with a normal
    tensor that requires grad is, and the inference tensor then receives a gradient like any leaf.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestInferenceTensorInNormalModeFunctionalOp
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_mix_inference_and_normal_tensor_functional_op

- id: inference-tensor.beside-constant
  level: observed
  title: an inference tensor that requires grad is recorded beside a constant too
  rule: >-
    Outside inference mode, with `grad` on, an operation on an inference tensor that requires grad
    is also recorded if the other operand is a plain number, or a normal tensor that does not
    require grad. So is its `clone`.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, with x + 1, x * 2 and x.clone().
