# TorchScript's tracer.
extends: torch-fx
tracer: torch.jit.trace($function, $inputs, check_trace=False)
