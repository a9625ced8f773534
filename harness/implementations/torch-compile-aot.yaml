name: torch-compile-aot
about: torch.compile with the backend `aot_eager`, which tests Dynamo and AOTAutograd.
extends: torch-compile
backend: aot_eager
placements: [inputs, break, again]  # Where a definition stands matters only to Dynamo.
