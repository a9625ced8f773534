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
  force_original_view_tracking: torch.autograd._force_original_view_tracking($mode)
  view_replay_enabled: torch._C._is_view_replay_enabled()
  enforce_grad_layout_policy: torch.autograd.enforce_grad_layout_policy($mode)
  grad_layout_enabled: torch._C._is_grad_layout_enforcement_enabled()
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
  unbind: $x.view(1).unbind()[0]
  split: $x.view(1).split(1)[0].view(())
  chunk: $x.view(1).chunk(1)[0].view(())
  add_in_place: $x.add_($value)
  mul_in_place: $x.mul_($value)
  mul_into: torch.mul($a, $b, out=$x)
  numpy: float($x.numpy())
  keep_version: torch.autograd._unsafe_preserve_version_counter($x)
  subtract: $a - $b
  divide: $a / $b
  power: $a ** $b

  backward: $y.backward(create_graph=$create_graph, retain_graph=$retain_graph)
  grad: torch.autograd.grad($y, $x, create_graph=$create_graph, retain_graph=$retain_graph)[0]
  gradient_of: $x.grad
  retain_grad: $x.retain_grad()
  hook: $x.register_hook($function)

  function_base: torch.autograd.Function
  save: $ctx.save_for_backward($args)
  saved: $ctx.saved_tensors[$index]
  needs_input_grad: $ctx.needs_input_grad[$index]
  mark_non_differentiable: $ctx.mark_non_differentiable($args)
  once_differentiable: torch.autograd.function.once_differentiable
  mark_dirty: $ctx.mark_dirty($args)
  save_for_forward: $ctx.save_for_forward($args)
  set_materialize_grads: $ctx.set_materialize_grads($to)
  custom_op: torch.library.custom_op($name, $function, mutates_args=(), schema="(Tensor x) -> Tensor")
  register_autograd: $op.register_autograd($backward, setup_context=$setup_context)

  set_gradient: $x.grad = $value
  optimizer: torch.optim.$name([$x], lr=0.5)
  differentiable_optimizer: torch.optim.$name([$x], lr=0.5, differentiable=True)
  optimizer_base: torch.optim.Optimizer
  user_optimizer: $name([$x], dict(differentiable=$differentiable))
  step_decorator: sys.modules["torch.optim.optimizer"]._use_grad_for_differentiable
  own_optimizer: torch.optim.Adamax([$x], lr=0.5)

  func_grad: torch.func.grad($function)($x)
  func_vjp: torch.func.vjp($function, $x)[1](torch.ones_like($x))[0]
  func_jvp: torch.func.jvp($function, ($x,), (torch.ones_like($x),), strict=$strict)[1]
  func_jacrev: torch.func.jacrev($function)($x)
  func_jacfwd: torch.func.jacfwd($function)($x)
  func_vmap: torch.func.vmap($function)(torch.stack([$x])).sum()
  pullback: torch.func.vjp($function, $x)
  functional_vjp: torch.autograd.functional.vjp($function, $x, create_graph=$create_graph, strict=$strict)[1]
  functional_jvp: torch.autograd.functional.jvp($function, $x, create_graph=$create_graph, strict=$strict)[1]
  functional_jacobian: torch.autograd.functional.jacobian($function, $x, create_graph=$create_graph, strict=$strict, vectorize=$vectorize)
  functional_hessian: torch.autograd.functional.hessian($function, $x, create_graph=$create_graph, strict=$strict, vectorize=$vectorize)
  functional_vhp: torch.autograd.functional.vhp($function, $x, create_graph=$create_graph, strict=$strict)[1]
  functional_hvp: torch.autograd.functional.hvp($function, $x, create_graph=$create_graph, strict=$strict)[1]
  checkpoint: torch.utils.checkpoint.checkpoint($args, use_reentrant=$reentrant, early_stop=$early_stop)
  checkpoint_under: torch.utils.checkpoint.checkpoint($args, use_reentrant=False, context_fn=$function)
  checkpointed: torch.utils.checkpoint.checkpoint(use_reentrant=$reentrant)

  autocast: torch.autocast("cpu", enabled=$enabled, dtype=$dtype, cache_enabled=$cache_enabled)
  autocast_enabled: torch.is_autocast_cpu_enabled()
  autocast_dtype: str(torch.get_autocast_cpu_dtype())[6:]
  autocast_cache_enabled: torch.is_autocast_cache_enabled()
  custom_fwd: torch.amp.custom_fwd(device_type="cpu", cast_inputs=$cast_inputs)
  custom_bwd: torch.amp.custom_bwd(device_type="cpu")
  dtype_named: torch.$name
  matrix: torch.tensor([[$value]], requires_grad=$requires_grad)
  matmul: torch.mm($a, $b)
  linear: torch.nn.functional.linear($a, $b)
  mse_loss: torch.nn.functional.mse_loss($a, $b, reduction="none")
  cdist: torch.cdist($a, $b)
  index_copy: torch.index_copy($a, 0, torch.tensor([0]), $b)
  dtype: str($x.dtype)[6:]

  guard_base: torch.autograd.grad_mode._DecoratorContextManager
  module_base: torch.nn.Module
  parameter: torch.nn.Parameter(torch.tensor($value, dtype=torch.float64), requires_grad=$requires_grad)
  forward_pre_hook: $module.register_forward_pre_hook($function, prepend=$prepend)
  forward_hook: $module.register_forward_hook($function, prepend=$prepend)
  backward_pre_hook: $module.register_full_backward_pre_hook($function, prepend=$prepend)
  backward_hook: $module.register_full_backward_hook($function, prepend=$prepend)
  forward_always_hook: $module.register_forward_hook($function, prepend=$prepend, always_call=True)
  global_forward_pre_hook: torch.nn.modules.module.register_module_forward_pre_hook($function)
  global_forward_hook: torch.nn.modules.module.register_module_forward_hook($function)
  global_forward_always_hook: torch.nn.modules.module.register_module_forward_hook($function, always_call=True)
  global_backward_pre_hook: torch.nn.modules.module.register_module_full_backward_pre_hook($function)
  global_backward_hook: torch.nn.modules.module.register_module_full_backward_hook($function)

# These ask what a release offers, and never how it behaves: that would hide its faults.
features:
  set_grad_enabled_decorator: callable(torch.set_grad_enabled(True))
  bare_decorators: release() >= (2, 1)
  bare_inference_mode: true  # Before 2.1 it neither decorated nor raised.
  inference_tensors: hasattr(torch.Tensor, "is_inference")
  setup_context: release() >= (2, 0)
  apply_keywords: release() >= (2, 13)
  set_materialize_grads: release() >= (1, 7)
  # `import torch` does not load that module in every release.
  checkpoints: release() >= (1, 11) and __import__("torch.utils.checkpoint")
  checkpoint_under: release() >= (2, 1) and __import__("torch.utils.checkpoint")
  checkpoint_keywords: release() >= (2, 0)
  checkpointed: release() >= (2, 14) and __import__("torch.utils.checkpoint")
  no_early_stop: release() >= (2, 9)
  checkpoint_reads: release() >= (2, 1)
  generate_vmap_rule: release() >= (2, 0)
  vmap_checks: release() >= (2, 5)
  vjp_method: release() >= (1, 10)
  clear_saved_tensors_on_access: hasattr(torch.autograd.Function, "clear_saved_tensors_on_access")
  gradient_checks: true
  functional_checks: true
  vectorize: release() >= (1, 8)
  prepend: release() >= (2, 0)
  numpy: torch.zeros(()).numpy() is not None  # PyTorch may be installed without NumPy.
  autocast_float32: release() >= (2, 2)
  save_for_forward: release() >= (1, 12)
  forward_always_hook: release() >= (2, 1)
  global_forward_always_hook: release() >= (2, 1)
  guard_clone: hasattr(torch.autograd.grad_mode._DecoratorContextManager, "clone")
  autocast_float16: release() >= (2, 2)
  backward_hook: hasattr(torch.nn.Module, "register_full_backward_hook")
  backward_pre_hook: hasattr(torch.nn.Module, "register_full_backward_pre_hook")
  differentiable_optimizer: release() >= (1, 13)

# In any other release, a spelling that names nothing is reported.
absent:
  inference_mode: release() < (1, 9)
  kernel_error: release() < (1, 8)
  forward_grad: release() < (2, 0)
  multithreading: release() < (2, 1)
  keep_version: release() < (2, 1)
  guard_base: release() < (1, 5)
  functional: release() < (1, 5)
  autocast: release() < (1, 10)
  transforms: release() < (2, 0)
  pullback: release() < (2, 0)
  global_hooks: release() < (2, 0)
  view_replay: release() < (2, 1)
  custom_fwd: release() < (2, 4)
  custom_ops: release() < (2, 4)
  grad_layout: release() < (2, 13)
  step_decorator: release() < (1, 13)

preload:
  optimizers: import torch._dynamo
  checkpoints: import torch._dynamo
  custom_ops: import torch._dynamo
  transforms: import torch._dynamo
  pullback: import torch._dynamo
  checkpoint_under: import torch._dynamo
  checkpointed: import torch._dynamo

isolate: torch.inference_mode(False)
# How many autocast blocks are open, which decides when its cache is emptied; global hooks; and
# whether a level of forward mode can be entered, since a graph that raises leaves its own open.
hidden_state: >-
  (torch.autocast_increment_nesting(), torch.autocast_decrement_nesting(),
  [len(hooks) for name, hooks in vars(torch.nn.modules.module).items() if name.endswith("_hooks")],
  hasattr(torch._C, "_enter_dual_level") and torch._C._exit_dual_level(level=torch._C._enter_dual_level()))
reset: |
  for _ in range(torch.autocast_increment_nesting()):
      torch.autocast_decrement_nesting()
  torch.clear_autocast_cache()
  torch.set_autocast_cache_enabled(True)
  torch.set_autocast_cpu_dtype(torch.bfloat16)

errors:
  RuntimeError: "linalg.cholesky|cholesky_cpu|`strict=True` and `vectorized=True`"
  TypeError: "enabled must be a bool|must be bool|expected a bool|takes no keyword arguments|missing a required argument|must be either a Tensor or a tuple"
  ValueError: "Unexpected keyword arguments"
  AttributeError: "has no attribute '(prev|_inference_mode_\\w+|_fwd_used_autocast)'"
  in_place_on_leaf: "^RuntimeError: a leaf Variable that requires grad (is being|has been) used in an in-place"
  in_place_on_view: "a view of a leaf Variable that requires grad|view.* is being modified inplace"
  non_leaf_flag: "you can only change requires_grad flags of leaf"
  no_graph: "does not require grad(?!ients)|register a hook on a tensor that doesn't require grad|retain_grad on Tensor that has requires_grad=False"
  unused_input: "appears to not have been used in the graph"
  differentiate_twice: "backward through the graph a second time"
  modified_in_place: "has been modified by an inplace operation"
  once_differentiable: "with @once_differentiable"
  stale_view: "view.* has been modified inplace"
  wrong_gradients: "returned an incorrect number of gradients|returned a gradient different than None|returned an invalid (gradient at index|number of grad_)"
  no_rule: "must implement .*(backward|jvp)|does not have vmap support|and an overridd?en vmap|no autograd formula was registered|both 'backward' and 'vjp'"
  dirty_not_returned: "marked as dirty during the forward method were not returned"
  dirty_view: "received a tensor that was not an input|Function cannot return more than one Tensor"
  saved_alias: "returned as-is as output is being saved for backward"
  operator_alias: "must not also be an input to this custom operator|may not alias any inputs"
  no_setup_context: "must override the setup_context staticmethod"
  in_transform: "inside a functorch transform|inside of a function being transformed|would mutate a captured Tensor|with kwarg-only Tensor args"
  transform_output: "Expected f.* to (return a Tensor|return only Tensors|be a function that has non-empty output)|[Ee]xpected f.* to return only tensors|vmap staticmethod to have two returns|returned an incompatible .output, out_dims"
  checkpoint_grad: "use_reentrant=True, torch.utils.checkpoint is incompatible|Checkpointing is not compatible with"
  checkpoint_no_graph: "none of output has requires_grad=True"
  checkpoint_mismatch: "A different number of tensors was saved"
  checkpoint_swallowed: "context_fn suppressed an exception"
  retained_output: "out != nullptr INTERNAL ASSERT FAILED at .*autograd.variable.cpp"
  independent: "in strict mode|not allowed with strict=True"
  saved_twice: "^CheckpointError: .* was already unpacked once|saved_tensors can only be accessed once"
  not_recordable: "call numpy.. on .* that requires grad|with out=... arguments don't support automatic"
  dtype_mismatch: "to have the same dtype|must have the same dtype|expected scalar type"
  inference_saved: "Inference tensors cannot be saved for backward"
  inference_in_place: "Inplace update to inference tensor outside InferenceMode"
  inference_requires_grad: "requires_grad=True on inference tensor outside InferenceMode"
