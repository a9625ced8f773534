name: thunder
about: Lightning Thunder's thunder.jit, judged by what its traces do.
install: Run `pip install lightning-thunder`, or give --python the interpreter that `scripts/env thunder` prints.
extends: torch-fx
tracer: thunder.jit($function)
seconds: 15
import: import torch, thunder
version: thunder.__version__
refusals: ["^NotImplementedError: ."]

features:
  mul_into: false  # Its operations take no `out`.
  # Here `release()` is Thunder's own. Every PyTorch that it works with has these.
  bare_decorators: true
  setup_context: true
  set_materialize_grads: true
  vjp_method: true
  save_for_forward: true
  generate_vmap_rule: true
  autocast_float16: true
  autocast_float32: true
