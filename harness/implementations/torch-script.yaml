name: torch-script
about: torch.jit.script.
extends: torch
compiler: torchscript.py
compile: torch.jit.script
callback: torch.jit.ignore
traces: false

# What TorchScript has no syntax or no operator for.
features:
  set_grad_enabled: false
  set_grad_enabled_decorator: false
  inference_mode: false
  inference_tensors: false
  forward_grad: false
  multithreading: false
  guard_objects: false
  exceptions: false
  threads: false
  hand_off: false
  generators: false
  async: false
  type_params: false
  factories: false
  hooks: false
  custom_functions: false
  non_differentiable: false
  needs_input_grad: false
  setup_context: false
  once_differentiable: false
  apply_keywords: false
  optimizers: false
  own_optimizer: false
  custom_ops: false
  transforms: false
  functional: false
  pullback: false
  checkpoints: false
  checkpoint_under: false
  checkpoint_keywords: false
  checkpointed: false
  generate_vmap_rule: false
  autocast_float32: false
  view_replay: false
  grad_layout: false
  autocast: false
  matrices: false
  matrix_ops: false
  user_guards: false
  guard_base: false
  modules: false
  global_hooks: false

spellings:
  view: $x.view([])
  split: $x.view(1).split(1)[0].view([])
  chunk: $x.view(1).chunk(1)[0].view([])
  grad: torch.autograd.grad([$y], [$x], create_graph=$create_graph, retain_graph=$retain_graph)[0]
