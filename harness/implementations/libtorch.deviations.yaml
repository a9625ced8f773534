- difference: "expected forward_grad=False, got forward_grad=True"
  clause: function.forward
  reason: >-
    torch::autograd::Function::apply runs forward under AutoGradMode(false) alone. Python's apply
    also turns forward-mode grad off.
  link: https://github.com/pytorch/pytorch/blob/main/torch/csrc/autograd/custom_function.h
  cases:
    function.forward.other-flags: [forward.forward_grad]

- difference: "expected error=modified_in_place, got error=none"
  clause: backward.version
  reason: >-
    The C++ SGD changes a parameter without raising its version, so a graph that saved the old value
    runs with the new one. The other four C++ optimizers, and Python's SGD, make it raise.
  link: https://github.com/pytorch/pytorch/blob/main/torch/csrc/api/src/optim/sgd.cpp
  cases:
    optimizer.update.stale-graph.sgd: [end.error]
