# Ways to read or change a tensor that the graph cannot follow.

- id: untracked.array
  level: required
  title: a tensor that requires grad gives an array only with grad off
  rule: >-
    `numpy()` raises `not_recordable` if `grad` is on and the tensor requires grad. Otherwise the
    array has its number.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.numpy.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_numpy_requires_grad

- id: untracked.out
  level: required
  title: an operation with out= is refused where it would be recorded
  rule: >-
    With `out=`, an operation raises `not_recordable` if `grad` is on and an input or the output
    requires grad. Otherwise it changes the output in place, and records nothing.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_out_variant_raises_when_inputs_require_grad

- id: untracked.version
  level: required
  title: a block can hide its changes from a tensor's version
  rule: >-
    Leaving `_unsafe_preserve_version_counter(x)`, by an error too, gives `x` the version that it
    had on entry. A pass that saved `x` before then uses its new number, and raises nothing. The
    guard sets no flag.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_unsafe_set_version_counter

- id: untracked.other-steps
  level: unspecified
  title: the version of some tensors cannot be kept
  rule: >-
    Nothing is specified once that guard is given an inference tensor or a gradient, or hides a
    change to a tensor that has a view.
  sources:
    - Depends on when the framework brings the history of a view up to date.
