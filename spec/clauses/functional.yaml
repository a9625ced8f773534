# torch.autograd.functional, on functions from one scalar to one scalar.

- id: functional.derivative
  level: required
  general: true
  title: autograd.functional gives the derivative at its argument
  rule: >-
    `vjp`, `jvp` and `jacobian` give the function's derivative, and `hessian`, `vhp` and `hvp` its
    second, whether or not the argument requires grad. All use backward passes, so what the function
    computes under `no_grad` is a constant even to `jvp`. The derivative of a constant is zero. No
    `.grad` changes.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.functional.vjp.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.functional.jvp.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.functional.jacobian.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.functional.hessian.html

- id: functional.mode
  level: required
  title: autograd.functional turns grad on for the function
  rule: >-
    The function is called once, with `grad` on and an argument that requires grad, even under
    `no_grad`. After a return or an error, `grad` is as the caller had it.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/autograd/test_functional.py#:~:text=test_vjp_no_grad

- id: functional.create-graph
  level: required
  title: only create_graph ties the result to the argument
  rule: >-
    Without `create_graph` the result does not require grad. With it the result can be
    differentiated by the caller's tensor, even if it was made under `no_grad`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.functional.vjp.html
    - https://github.com/pytorch/pytorch/blob/main/test/autograd/test_functional.py#:~:text=test_vjp_create_graph

- id: functional.strict
  level: required
  title: strict turns a silent zero into an error
  rule: >-
    With `strict` these functions raise `independent` if the result does not require grad, as when
    it was made under `no_grad`, or does not come from the argument. They also raise for a constant
    derivative, if they differentiate it again or `create_graph` is set.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.functional.vjp.html
    - https://github.com/pytorch/pytorch/blob/main/test/autograd/test_functional.py#:~:text=test_vjp_err_check_strict

- id: functional.vectorize
  level: required
  title: vectorize gives the same derivative
  rule: >-
    With `vectorize`, `jacobian` and `hessian` give the same number from one pass over a batch.
    Together with `strict` they raise `RuntimeError`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.functional.jacobian.html
    - https://github.com/pytorch/pytorch/blob/main/test/autograd/test_functional.py#:~:text=test_jacobian_err_check_strict_vectorize

- id: functional.wants-tensors
  level: required
  title: autograd.functional takes and gives only tensors
  rule: >-
    An argument that is no tensor raises `TypeError` before the function runs. So does a result that
    is none, and `grad` is then as the caller had it.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/autograd/test_functional.py#:~:text=test_vjp_err_check

- id: functional.in-inference
  level: observed
  title: autograd.functional silently gives zero in inference mode
  rule: >-
    These functions turn `grad` on, but leave `inference` on too. Nothing is recorded, so every
    derivative is zero and nothing is raised. PyTorch has fixed the same result as a bug in
    `torch.func`.
  sources:
    - Measured on PyTorch 2.14.1, by differentiating a square in inference mode.
    - https://github.com/pytorch/pytorch/issues/128264
    - https://github.com/pytorch/pytorch/issues/177318

- id: functional.other-steps
  level: unspecified
  title: a pass over a batch may not run the program's code
  rule: >-
    Nothing is specified once the pass of `vectorize` gets to a hook, a custom function, a
    checkpoint or a tensor that retains its gradient.
  sources:
    - Depends on which operations the prototype of vmap behind `vectorize` supports.
