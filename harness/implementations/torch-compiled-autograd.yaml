name: torch-compiled-autograd
about: torch.compile with the backend `eager`, and with backward passes compiled too.
extends: torch-compile
placements: []
import: import torch, torch._dynamo; torch._dynamo.config.compiled_autograd = True
