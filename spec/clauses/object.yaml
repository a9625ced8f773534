# Guards held in a variable, and entered later, twice or never.

- id: object.inert
  level: required
  general: true
  title: constructing no_grad, enable_grad or inference_mode changes nothing
  rule: >-
    Constructing a `no_grad`, `enable_grad` or `inference_mode` object neither reads nor changes the
    mode. Nor does releasing one that is not entered.
  sources:
    - https://github.com/pytorch/pytorch/pull/113293
    - https://github.com/pytorch/pytorch/issues/40158

- id: object.saves-on-entry
  level: required
  general: true
  title: a guard object saves the mode when it is entered, not when it is made
  rule: >-
    A `no_grad`, `enable_grad` or `inference_mode` object saves the mode at each entry, and its exit
    restores that. The mode under which it was made plays no part. Once left, it may be entered
    again, under any mode.
  sources:
    - https://github.com/pytorch/pytorch/issues/10858
    - https://github.com/pytorch/pytorch/pull/11479

- id: object.sets-at-construction
  level: required
  title: constructing set_grad_enabled sets the mode at once
  rule: >-
    Constructing `set_grad_enabled(flag)` saves `grad` in the object and sets it to `flag`, before
    any entry. This is why the bare call works. Releasing the object restores nothing.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.set_grad_enabled.html

- id: object.sets-on-entry
  level: observed
  title: a set_grad_enabled object sets its mode again on entry
  rule: >-
    Entering a `set_grad_enabled(flag)` object sets `grad` to `flag` again, so the block has that
    value even if the mode changed after the object was made.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by changing the mode between construction and entry; up
      to 2.1.2 the entry sets nothing.

- id: object.restores-construction
  level: observed
  title: a set_grad_enabled object restores the mode from before it was made
  rule: >-
    Entering a `set_grad_enabled` object saves nothing. Every exit writes back the value saved at
    construction, even if the mode was another when it was entered. So does every use of the object
    as a decorator.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by changing the mode between construction and entry.

- id: object.one-slot
  level: observed
  title: a guard object remembers one saved mode
  rule: >-
    A `no_grad` or `enable_grad` object has room for one saved value, and a second entry before the
    first exit overwrites it. Both exits then write back what the second entry saved. So two nested
    blocks on one `no_grad` object leave grad off.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by nesting two blocks on one object.

- id: object.unmatched-exit
  level: observed
  title: an exit with no entry writes back whatever the object holds
  rule: >-
    A grad guard does not track whether it is entered: a second exit writes the saved value again.
    With no entry at all, `no_grad` turns grad off, `set_grad_enabled` restores what its
    construction saved, and `enable_grad` and `inference_mode` raise `AttributeError`. A second exit
    of an `inference_mode` object does nothing.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by calling __exit__ before any entry, and twice after
      one.
