# Each thread has a mode of its own.

- id: thread.fresh
  level: required
  title: a new thread starts with grad on, whatever its parent's mode
  rule: >-
    A new thread starts with `grad` on, `inference` off and `forward_grad` on. It inherits nothing
    from the thread that starts it, or from threads that have ended.
  sources:
    - https://github.com/pytorch/pytorch/issues/20528
    - https://docs.pytorch.org/docs/stable/generated/torch.no_grad.html

- id: thread.local
  level: required
  general: true
  title: a thread's mode is not seen or changed by another
  rule: >-
    Every read and write of a flag is of the running thread's own, while other threads run and after
    they end. A decorated function or generator guards the thread that calls or resumes it. Tensors
    and their graphs are shared between threads.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.no_grad.html
    - https://docs.pytorch.org/docs/stable/generated/torch.enable_grad.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.set_grad_enabled.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.inference_mode.html
