name: torch-compile
about: torch.compile with the backend `eager`, which tests Dynamo alone.
extends: torch
compiler: dynamo.py
compile: torch.compile(backend=$backend, fullgraph=$fullgraph)
backend: eager
graph_break: torch._dynamo.graph_break()
placements: [inside, inputs, break, again]
seconds: 60

features:
  custom_ops: false  # Dynamo never traces the body of one, and needs a second body for its shapes.
  checkpoint_under: false  # Its contexts must be dispatch modes there, and guards are not.
  global_hooks: false  # A compiled graph is a module too, and would call them.

spellings:
  has_grad_fn: not $x.is_leaf  # The same, and Dynamo can trace it.

errors:  # Dynamo may quote an error inside one of its own.
  in_place_on_leaf: "(?<!view of )a leaf Variable that requires grad (is being|has been) used in an in-place"
