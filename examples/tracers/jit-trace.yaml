# TorchScript's tracer. Its graph can return only tensors, so other results go around it.
extends: torch-fx
tracer: trace($function, $inputs)
import: |
  import torch, torch.utils._pytree as pytree
  def trace(function, inputs):
      seen = []
      def tensors(*args):
          seen[:] = pytree.tree_flatten(function(*args))
          return (*filter(torch.is_tensor, seen[0]), torch.ones(1))
      graph = torch.jit.trace(tensors, inputs, check_trace=False)
      def call(*args):
          results = iter(graph(*args))
          leaves = [next(results) if torch.is_tensor(each) else each for each in seen[0]]
          return pytree.tree_unflatten(leaves, seen[1])
      return call
