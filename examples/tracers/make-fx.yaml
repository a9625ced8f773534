# The tracer under AOTAutograd.
extends: torch-fx
import: import torch; from torch.fx.experimental.proxy_tensor import make_fx
tracer: make_fx($function)(*$inputs)
