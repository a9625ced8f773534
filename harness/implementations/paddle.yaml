name: paddle
about: PaddlePaddle in dynamic-graph mode.
install: Run `pip install paddlepaddle`, or give --python an interpreter that has it, such as the one that `scripts/env paddle` prints.
import: import paddle
version: paddle.__version__

spellings:
  grad_enabled: paddle.is_grad_enabled()
  no_grad: paddle.no_grad()
  enable_grad: paddle.enable_grad()
  set_grad_enabled: paddle.set_grad_enabled($mode)
  set_mode: paddle.set_grad_enabled($mode)
  # Bad numbers raise ValueError here; a type that has no kernel raises RuntimeError.
  kernel_error: paddle.linalg.cholesky(paddle.ones([1, 1], dtype="int32"))

  tensor: paddle.tensor($value, dtype="float64", requires_grad=$requires_grad)
  full: paddle.full([], $value, dtype="float64", requires_grad=$requires_grad)
  is_tensor: isinstance($x, paddle.Tensor)
  number: $x.item()
  requires_grad: $x.requires_grad
  has_grad_fn: not $x.is_leaf  # A leaf's own grad_fn is the node that accumulates its gradient.
  set_requires_grad: $x.requires_grad_($to)
  clone: $x.clone()
  detach: $x.detach()
  view: $x.view([])
  subtract: $a - $b
  divide: $a / $b
  power: $a ** $b
  # These two take no plain number.
  add_in_place: $x.add_($value if paddle.is_tensor($value) else paddle.full([], $value, "float64"))
  mul_in_place: $x.mul_($value if paddle.is_tensor($value) else paddle.full([], $value, "float64"))

  backward: $y.backward(retain_graph=$retain_graph)  # It has no create_graph.
  grad: paddle.grad($y, $x, create_graph=$create_graph, retain_graph=$retain_graph)[0]
  gradient_of: $x.grad
  hook: $x.register_hook($function)

  function_base: paddle.autograd.PyLayer
  save: $ctx.save_for_backward($args)
  saved: $ctx.saved_tensor()[$index]
  mark_non_differentiable: $ctx.mark_non_differentiable($args)
  # Its private once_differentiable only turns grad off, so it is not the decorator of that name.

  set_gradient: $x.grad = $value
  optimizer: getattr(paddle.optimizer, "$name".replace("prop", "Prop"))(0.5, parameters=[$x])

features:
  set_grad_enabled_decorator: true
  apply_keywords: true

errors:
  RuntimeError: "^RuntimeError: .*kernel.*cholesky"
  TypeError: "^TypeError: _set_has_grad"
  AttributeError: "has no attribute 'prev'"
  in_place_on_leaf: "Leaf Var .* can't use inplace strategy"
  no_graph: "Cannot register hook on a tensor that stop gradient"
  unused_input: "does not appear in the backward graph"
  differentiate_twice: "calculate backward twice"
  modified_in_place: "has been modified by an inplace operation"
