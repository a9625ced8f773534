extends: flags.yaml
compiler: flags_compiler.py
backend: careless
graph_break: pass
spellings:
  set_mode: flags.set_enabled(bool($mode))
