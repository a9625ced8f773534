name: torch-inductor
about: torch.compile with its default backend, Inductor, which needs a C++ compiler.
extends: torch-compile
backend: inductor
placements: [inputs]
seconds: 300

# A graph that was cached on disk would hide a change to the compiler, and a pool would not
# survive a fork. Scalars need no vector instructions, and each process would take seconds to try them.
import: |
  import torch, torch._inductor.config as inductor
  inductor.fx_graph_cache, inductor.compile_threads, inductor.cpp.vec_isa_ok = False, 1, False
