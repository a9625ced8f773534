name: flags
about: A framework with two guards and no tensors.
install: Put this folder on PYTHONPATH.
seconds: 30
import: |
  import flags
version: flags.VERSION
spellings:
  grad_enabled: flags.is_enabled()
  no_grad: flags.Guard(False)
  enable_grad: flags.Guard(True)
  set_mode: flags.set_enabled($mode)
features:
  generators: false
  async: false
  python: false
  guard_objects: false
  threads: release() >= (1, 0)
errors:
  AttributeError: no attribute 'saved'
