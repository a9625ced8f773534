# Which operations are recorded for backward. Tensors here hold one number.

- id: tensor.factory
  level: required
  title: a factory honours requires_grad in every mode
  rule: >-
    A tensor has a number, a `requires_grad` flag and perhaps a `grad_fn`, the recorded operation
    that made it. One with no `grad_fn` is a leaf. A factory such as `tensor`, `full` or
    `scalar_tensor` makes a leaf whose flag is its `requires_grad` argument, false by default. The
    mode has no say in that.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.no_grad.html
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestInferenceTensorCreation

- id: tensor.recorded
  level: required
  general: true
  title: an operation is recorded when grad is on and an input requires grad
  rule: >-
    An addition, multiplication or `clone` is recorded when `grad` is on, `inference` is off, and an
    input that is not an inference tensor requires grad. Its result then requires grad and has a
    `grad_fn`. Only the mode at the moment of the operation counts: later changes of mode do not
    alter a tensor.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#setting-requires-grad
    - https://docs.pytorch.org/docs/stable/generated/torch.enable_grad.html

- id: tensor.not-recorded
  level: required
  general: true
  title: an operation is not recorded when grad is off or no input requires grad
  rule: >-
    With `grad` off, or with no input that requires grad, an operation computes the same number, and
    its result is a leaf that does not require grad. The inputs are unchanged. The result may be
    used in recorded operations later, as a constant.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.no_grad.html
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#no-grad-mode

- id: tensor.view
  level: required
  title: a view shares its base's number, and is recorded like any operation
  rule: >-
    A view and its base share one number and one version (`backward.version`), so an in-place change
    to either shows in both. Taking a view is recorded under the same conditions as any operation,
    and passes the gradient through. A recorded in-place change to a view or to its base becomes
    part of the history of both.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.view.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_retain_grad_inplace

- id: tensor.unrecorded-view
  level: required
  title: a view made with grad off still requires grad, with no grad_fn
  rule: >-
    A view made with `grad` off or `inference` on reports that it requires grad if its base does,
    but has no `grad_fn`. Operations on it are recorded once grad is on, yet no gradient passes
    through it to the base.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/grad_mode.cpp#:~:text=TestRequiresGradViewOpExiting
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_normal_tensor_view_output_in_normal_mode
    - https://github.com/pytorch/pytorch/issues/11390

- id: tensor.view-in-place
  level: required
  title: an in-place change through a view is refused where it could not be recorded
  rule: >-
    An in-place change to a view raises `in_place_on_view`, and changes nothing, if it would be
    recorded and either the base is a leaf that requires grad, or the view was made with `grad` off
    or `inference` on. With `grad` off the same change is allowed.
  sources:
    - https://github.com/pytorch/pytorch/pull/46204
    - https://github.com/pytorch/pytorch/pull/56093
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestHandleDirectViewOnRebase

- id: tensor.detach
  level: required
  general: true
  title: detach gives an alias that does not require grad
  rule: >-
    In every mode, `detach()` gives a leaf that does not require grad and shares the number and the
    version of its source. No gradient passes through it, and the source is unchanged.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.detach.html

- id: tensor.in-place
  level: required
  title: an in-place operation is recorded like any other
  rule: >-
    An in-place operation changes its target's number and raises its version, in every mode. It is
    recorded under the same conditions as any operation, with the target as one of the inputs; the
    target then requires grad, and the operation is its new `grad_fn`. Otherwise the target keeps
    its flag and its `grad_fn`.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#in-place-operations-with-autograd
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_leaf_assignment
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_no_grad_assignment

- id: tensor.in-place-on-leaf
  level: required
  title: a leaf that requires grad can be changed in place only with grad off
  rule: >-
    With `grad` on and `inference` off, an in-place change to a leaf that requires grad raises
    `in_place_on_leaf` and changes nothing. In any other mode the change is made, and the tensor is
    still a leaf that requires grad.
  sources:
    - https://github.com/pytorch/pytorch/issues/39150
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#no-grad-mode
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_no_grad_assignment

- id: tensor.requires-grad
  level: required
  title: requires_grad can be set on a leaf, and cannot be cleared on any other tensor
  rule: >-
    `requires_grad_(flag)` sets a leaf's flag in every mode, and later operations follow the new
    value. On a tensor with a `grad_fn`, setting it to true does nothing, and setting it to false
    raises `non_leaf_flag`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.requires_grad_.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_requires_grad_

- id: tensor.parts
  level: required
  title: one of an operation's several views cannot take a recorded change
  rule: >-
    A view from `unbind`, `split` or `chunk` is recorded like any other. But for it and for its own
    views, a change in place that would be recorded raises `in_place_on_view`, and `tensor.stale-view`
    holds.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_inplace_on_view_multi_output_safe
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_inplace_on_view_of_multiple_output_view

- id: tensor.stale-view
  level: required
  title: a view that was not recorded cannot be recorded after a change
  rule: >-
    Take a view that was made with nothing recorded, or that a custom function returned, and that
    requires grad. Once it or its base has been changed in place, a recorded operation on it raises
    `stale_view`. An operation that is not recorded still reads its new number.
  sources:
    - https://github.com/pytorch/pytorch/issues/26546
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_inference_mode_handle_indirect_view_on_rebase
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#in-place-correctness-checks

- id: tensor.view-flag
  level: observed
  title: a view of a constant can be made a leaf
  rule: >-
    `requires_grad_(True)` on a view whose base does not require grad makes the view a leaf with a
    gradient of its own, and leaves the base as it was. On a view that has a `grad_fn`, the call
    does what it does on any such tensor. On a base, it makes the views that were taken
    before require grad too.
  sources:
    - Measured on PyTorch 2.14.1, by setting the flag on a view and differentiating through it.

- id: tensor.unclear-history
  level: unspecified
  title: some views have no clear history
  rule: >-
    Nothing is specified after these steps: asking for the `grad_fn` of a view of
    `tensor.stale-view`; turning off `requires_grad` on the base of a view, or changing it on a view
    of a base that has it; taking another view or making a change after `tensor.view-flag`; a
    recorded change to a tensor that got a hook as a leaf; a recorded change, `requires_grad_` or
    `retain_grad` on a view whose history began with a change to its base; a pass through the
    history that a view with `retain_grad` had before a change; and using a view in inference mode
    after a change, if it was made with `view_replay` on.
  sources:
    - Depends on when the framework brings the history of a view up to date, which any read may do.
    - >-
      Measured on PyTorch 2.14.1, where reading the `grad_fn` of such a replayed view fails an
      internal assertion.
