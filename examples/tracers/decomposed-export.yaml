# Export, lowered to core operators.
extends: torch-export
tracer: torch.export.export(Holder($function), $inputs).run_decompositions().module()
