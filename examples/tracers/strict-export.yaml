# Export through Dynamo.
extends: torch-export
tracer: torch.export.export(Holder($function), $inputs, strict=True).module()
