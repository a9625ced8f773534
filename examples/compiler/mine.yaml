# A whole compiler's profile. It tests torch.compile through its public functions alone.
extends: torch
compiler: mine.py
compile: torch.compile(backend="eager", fullgraph=$fullgraph)
graph_break: print(end="")
refusals: ["^Unsupported: "]
placements: [inputs, again]
