name: oneflow
about: OneFlow in eager mode.
install: Run `pip install oneflow`, or give --python an interpreter that has it, such as the one that `scripts/env oneflow` prints.
import: import oneflow
version: oneflow.__version__

# Nothing sets the mode for good: `set_grad_enabled` acts only as a block or a decorator.
spellings:
  grad_enabled: oneflow.is_grad_enabled()
  no_grad: oneflow.no_grad()
  enable_grad: oneflow.enable_grad()
  set_grad_enabled: oneflow.set_grad_enabled($mode)

  tensor: oneflow.tensor($value, dtype=oneflow.float64, requires_grad=$requires_grad)
  is_tensor: isinstance($x, oneflow.Tensor)
  number: $x.item()
  requires_grad: $x.requires_grad
  has_grad_fn: not $x.is_leaf  # A leaf's own grad_fn is the node that accumulates its gradient.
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
  grad: oneflow.autograd.grad($y, $x, create_graph=$create_graph, retain_graph=$retain_graph)[0]
  gradient_of: $x.grad
  hook: $x.register_hook($function)

  function_base: oneflow.autograd.Function
  save: $ctx.save_for_backward($args)
  saved: $ctx.saved_tensors[$index]
  mark_non_differentiable: $ctx.mark_non_differentiable($args)

  set_gradient: $x.grad = $value
  optimizer: oneflow.optim.$name([$x], lr=0.5)

features:
  set_grad_enabled_decorator: true

errors:
  in_place_on_leaf: "a leaf Tensor that requires grad"
  no_graph: "does not require grad|doesn't require grad|requires_grad` should be true"
  unused_input: "Check failed: input->mut_grad_fn_node"
  differentiate_twice: "has been released"
