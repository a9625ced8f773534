# The flags that every thread has, and the calls that set them.

- id: mode.initial
  level: required
  title: a program starts with grad on and inference off
  rule: >-
    Each thread has flags, which together are its mode. The main three are `grad`, `inference` and
    `forward_grad` (forward-mode differentiation). A program starts with `grad` on, `inference` off
    and `forward_grad` on. A flag keeps its value until one of these clauses changes it.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#grad-modes

- id: mode.set
  level: required
  general: true
  title: a bare set_grad_enabled call sets the grad flag until something else does
  rule: >-
    The call `set_grad_enabled(flag)` sets `grad` to `flag` at once, whatever it was before. Calls
    are not counted or stacked. The value outlives the function that made the call, and ends only
    when the flag is next written, by the exit of an enclosing guard for example.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.set_grad_enabled.html
    - https://github.com/pytorch/pytorch/pull/5555

- id: mode.wants-bool
  level: observed
  title: set_grad_enabled refuses anything but a bool
  rule: >-
    `set_grad_enabled` raises `TypeError` when its argument is a number, text or `None`, however
    true or false Python holds it to be. The mode stays as it was.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by passing 0 and None.

- id: mode.forward-flag
  level: observed
  title: the forward-mode flag is apart from the grad flag, and is off in a custom forward
  rule: >-
    Setting `forward_grad` changes that flag alone, and setting `grad` leaves it alone. It has no
    effect on what is recorded for `backward`. Besides `inference_mode`, only a custom function's
    `apply` changes it by itself: it is off in `forward` and `setup_context`.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, through torch._C._set_fwd_grad_enabled and
      torch._C._is_fwd_grad_enabled, which are private.

- id: mode.control-flow
  level: required
  general: true
  title: programs follow Python's control flow, names and values
  rule: >-
    Calls, returns, loops, `try`, `raise` and the binding of names mean what they mean in Python,
    and none of them reads or changes the mode. The mode belongs to the running thread, not to a
    place in the source: a function runs under the mode of its caller, wherever it was defined. A
    difference that no other clause explains is put down to this one.
  sources:
    - https://docs.python.org/3/reference/compound_stmts.html
    - https://docs.python.org/3/reference/executionmodel.html
