name: torch
about: PyTorch in eager mode.
install: Run `pip install torch`, or give --python an interpreter that has it, such as the one that `scripts/env torch-2.14.1` prints.
import: import torch
version: torch.__version__

spellings:
  grad_enabled: torch.is_grad_enabled()
  no_grad: torch.no_grad()
  enable_grad: torch.enable_grad()
  set_grad_enabled: torch.set_grad_enabled($mode)
  set_mode: torch.set_grad_enabled($mode)
  inference_mode: torch.inference_mode($mode)
  inference_enabled: torch.is_inference_mode_enabled()
  forward_grad_enabled: torch._C._is_fwd_grad_enabled()
  set_forward_grad: torch._C._set_fwd_grad_enabled($mode)
  set_multithreading_enabled: torch.autograd.set_multithreading_enabled($mode)
  multithreading_enabled: torch._C._is_multithreading_enabled()
  kernel_error: torch.linalg.cholesky(-torch.ones(1, 1))

  tensor: torch.tensor($value, dtype=torch.float64, requires_grad=$requires_grad)
  full: torch.full((), $value, dtype=torch.float64, requires_grad=$requires_grad)
  scalar_tensor: torch.scalar_tensor($value, dtype=torch.float64, requires_grad=$requires_grad)
  is_tensor: isinstance($x, torch.Tensor)
  number: $x.item()
  requires_grad: $x.requires_grad
  has_grad_fn: $x.grad_fn is not None
  is_inference: $x.is_inference()
  set_requires_grad: $x.requires_grad_($to)
  clone: $x.clone()
  detach: $x.detach()
  view: $x.view(())
  add_in_place: $x.add_($value)
  mul_in_place: $x.mul_($value)
  subtract: $a - $b
  divide: $a / $b
  power: $a ** $b

  backward: $y.backward(create_graph=$create_graph, retain_graph=$retain_graph)
  grad: torch.autograd.grad($y, $x, create_graph=$create_graph, retain_graph=$retain_graph)[0]
  gradient_of: $x.grad
  hook: $x.register_hook($function)

  function_base: torch.autograd.Function
  save: $ctx.save_for_backward($args)
  saved: $ctx.saved_tensors[$index]
  needs_input_grad: $ctx.needs_input_grad[$index]
  mark_non_differentiable: $ctx.mark_non_differentiable($args)
  once_differentiable: torch.autograd.function.once_differentiable

  set_gradient: $x.grad = $value
  optimizer: torch.optim.$name([$x], lr=0.5)
  differentiable_optimizer: torch.optim.$name([$x], lr=0.5, differentiable=True)
  optimizer_base: torch.optim.Optimizer
  user_optimizer: $name([$x], dict(differentiable=$differentiable))
  step_decorator: sys.modules["torch.optim.optimizer"]._use_grad_for_differentiable

# These ask what a release offers, and never how it behaves: that would hide its faults.
features:
  set_grad_enabled_decorator: callable(torch.set_grad_enabled(True))
  bare_decorators: release() >= (2, 1)
  inference_tensors: hasattr(torch.Tensor, "is_inference")
  setup_context: release() >= (2, 0)
  apply_keywords: release() >= (2, 13)
  differentiable_optimizer: release() >= (1, 13)

# In any other release, a spelling that names nothing is reported.
absent:
  inference_mode: release() < (1, 9)
  kernel_error: release() < (1, 8)
  forward_grad: release() < (2, 0)
  multithreading: release() < (2, 1)
  step_decorator: release() < (1, 13)

preload:
  optimizers: import torch._dynamo

isolate: torch.inference_mode(False)

errors:
  RuntimeError: "linalg.cholesky|cholesky_cpu"
  TypeError: "enabled must be a bool|must be bool|expected a bool|takes no keyword arguments"
  AttributeError: "has no attribute '(prev|_inference_mode_\\w+)'"
  in_place_on_leaf: "^RuntimeError: a leaf Variable that requires grad (is being|has been) used in an in-place"
  in_place_on_view: "a view of a leaf Variable that requires grad|view.* is being modified inplace"
  non_leaf_flag: "you can only change requires_grad flags of leaf"
  no_graph: "does not require grad|register a hook on a tensor that doesn't require grad"
  unused_input: "appears to not have been used in the graph"
  differentiate_twice: "backward through the graph a second time"
  modified_in_place: "has been modified by an inplace operation"
  once_differentiable: "with @once_differentiable"
  inference_saved: "Inference tensors cannot be saved for backward"
  inference_in_place: "Inplace update to inference tensor outside InferenceMode"
  inference_requires_grad: "requires_grad=True on inference tensor outside InferenceMode"
