name: toy
import: import toy_framework
version: '"1.0"'
spellings:
  grad_enabled: toy_framework.is_enabled()
  no_grad: toy_framework.Guard(False)
  enable_grad: toy_framework.Guard(True)
  set_mode: toy_framework.set_enabled($mode)
features:
  generators: false
  async: false
  python: false
errors:
  AttributeError: no attribute 'saved'
