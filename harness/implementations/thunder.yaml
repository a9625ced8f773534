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
