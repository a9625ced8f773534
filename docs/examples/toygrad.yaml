name: toygrad
import: import toygrad
version: toygrad.__version__
spellings:
  grad_enabled: toygrad.is_recording()
  no_grad: toygrad.paused()
  set_mode: toygrad.set_recording($mode)
features:
  guard_objects: false  # A guard from `contextmanager` can be entered only once.
