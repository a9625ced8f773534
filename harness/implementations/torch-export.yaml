name: torch-export
about: torch.export.export, judged by what its graph does.
extends: torch-fx
tracer: torch.export.export(Holder($function), $inputs).module()
placements: [again]
seconds: 60
import: |
  import torch
  class Holder(torch.nn.Module):
      def __init__(self, function):
          super().__init__()
          self.forward = function
refusals: ["^(Unsupported|UserError|GuardOnDataDependentSymNode): "]
preload:
  tensors: import torch.export._trace, torch.export._unlift
