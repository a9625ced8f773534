name: torch-fx
about: torch.fx.symbolic_trace, judged by what its graph does.
extends: torch
tracer: torch.fx.symbolic_trace($function)
refusals: ["^TraceError: "]

features:  # No tensor shows these.
  forward_grad: false
  multithreading: false
  view_replay: false
  grad_layout: false
  custom_ops: false  # A tracer never enters the body of one.
  global_hooks: false  # A graph is a module too, and would call them.
