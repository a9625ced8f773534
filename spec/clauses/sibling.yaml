# The other guards of torch.autograd that set one flag: force_original_view_tracking, for
# `view_replay`, and enforce_grad_layout_policy, for `grad_layout`. Only the flags are specified.

- id: sibling.set
  level: required
  title: a sibling guard sets its own flag when it is made
  rule: >-
    Each thread starts with `view_replay` off and `grad_layout` on. Making a guard saves its flag
    and sets it at once, so that the bare call works too. No other flag changes.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_view_replay_enabled
    - https://github.com/pytorch/pytorch/issues/183867

- id: sibling.restore
  level: required
  title: leaving a sibling guard restores its flag
  rule: >-
    Leaving the guard, normally or by an error, writes back the value that it saved when it was
    made.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_view_replay_enabled

- id: sibling.decorator
  level: required
  title: decorating with a sibling guard leaves its flag unchanged
  rule: >-
    Applying the guard to a function undoes what making it did. The decorator and generator clauses
    then hold for it as for the grad guards.
  sources:
    - https://github.com/pytorch/pytorch/issues/183867
    - https://github.com/pytorch/pytorch/pull/177676

- id: sibling.object
  level: observed
  title: only one sibling guard sets its flag again on entry
  rule: >-
    Entering a `force_original_view_tracking` object sets its flag again. Entering an
    `enforce_grad_layout_policy` object does nothing.
  sources:
    - Measured on PyTorch 2.14.1, by changing the flag between construction and entry.

- id: sibling.inference
  level: observed
  title: inference_mode resets the flags of the sibling guards
  rule: >-
    Inside `inference_mode`, with either argument, both flags have their first values. Leaving it
    restores them.
  sources:
    - Measured on PyTorch 2.14.1, by reading the flags in and after the guard.
