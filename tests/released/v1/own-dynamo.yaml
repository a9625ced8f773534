name: own-dynamo
extends: torch
compiler: own_dynamo.py
backend: eager
graph_break: torch._dynamo.graph_break()
seconds: 60
spellings:
  has_grad_fn: not $x.is_leaf
