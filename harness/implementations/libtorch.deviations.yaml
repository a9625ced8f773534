- difference: "expected forward_grad=False, got forward_grad=True"
  clause: function.forward
  reason: "torch::autograd::Function::apply runs forward under AutoGradMode(false) alone. Python's apply also turns forward-mode grad off."
  link: "https://github.com/pytorch/pytorch/blob/main/torch/csrc/autograd/custom_function.h"
  cases:
    function.forward.other-flags: [forward.forward_grad]

- difference: "expected error=modified_in_place, got error=none"
  clause: backward.version
  reason: "The C++ SGD changes a parameter without raising its version, so a graph that saved the old value runs with the new one. The other four C++ optimizers, and Python's SGD, make it raise."
  link: "https://github.com/pytorch/pytorch/blob/main/torch/csrc/api/src/optim/sgd.cpp"
  cases:
    optimizer.update.stale-graph.sgd: [end.error]

- difference: "expected error=differentiate_twice, got error=none"
  clause: backward.saves-number
  reason: A C++ operator keeps a plain number as a Scalar, which is neither saved nor counted as a normal operand.
  link: ""
  cases:
    backward.saves-number.freed: [end.error]

- difference: "expected forward_grad=False, got forward_grad=True"
  clause: mode.forward-flag
  reason: "torch::autograd::Function::apply runs forward under AutoGradMode(false) alone. Python's apply also turns forward-mode grad off."
  link: "https://github.com/pytorch/pytorch/blob/main/torch/csrc/autograd/custom_function.h"
  finding:
    id: mode.forward-flag-985ec897
    about: "Reduced by gradspec: expected forward_grad=False, got forward_grad=True."
    clauses: [mode.forward-flag]
    program:
      - function: Function
        methods:
          - def: forward
            params: [ctx]
            body:
              - probe: p1
              - raise: ValueError
          - def: backward
            body: []
      - apply: Function
    expect:
      - p1: {grad: false, forward_grad: false}
      - end: {grad: true, error: ValueError}

- difference: "expected forward_grad=True, got forward_grad=False"
  clause: function.restore
  reason: "torch::autograd::Function::apply runs forward under AutoGradMode(false) alone. Python's apply also turns forward-mode grad off."
  link: "https://github.com/pytorch/pytorch/blob/main/torch/csrc/autograd/custom_function.h"
  finding:
    id: function.restore-4f82e4b0
    about: "Reduced by gradspec: expected forward_grad=True, got forward_grad=False."
    clauses: [function.restore]
    program:
      - function: Function
        methods:
          - def: forward
            params: [ctx]
            body:
              - set_forward_grad: false
              - raise: ValueError
          - def: backward
            body: []
      - apply: Function
    expect:
      - end: {grad: true, forward_grad: true, error: ValueError}

- difference: "expected error=in_place_on_leaf, got error=inference_in_place"
  clause: inference-tensor.requires-grad
  reason: "A C++ operator keeps a plain number as a Scalar, which is neither saved nor counted as a normal operand."
  link: ""
  finding:
    id: inference-tensor.requires-grad-2a37b5ec
    about: "Reduced by gradspec: expected error=in_place_on_leaf, got error=inference_in_place."
    clauses: [inference-tensor.requires-grad]
    program:
      - with: inference_mode()
        body:
          - tensor: 1
            requires_grad: true
            as: x
      - add_in_place: x
        value: 1
    expect:
      - end: {grad: true, error: in_place_on_leaf}

- difference: "expected error=differentiate_twice, got error=none"
  clause: backward.saves-number
  reason: "A C++ operator keeps a plain number as a Scalar, which is neither saved nor counted as a normal operand."
  link: ""
  finding:
    id: backward.saves-number-17c863a0
    about: "Reduced by gradspec: expected error=differentiate_twice, got error=none."
    clauses: [backward.saves-number]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - mul: [x, 1]
        as: x2
      - backward: x2
      - backward: x2
    expect:
      - end: {grad: true, error: differentiate_twice}

- difference: "expected error=inference_in_place, got error=none"
  clause: optimizer.update
  reason: "The C++ SGD changes a parameter without raising its version, so it can also change an inference tensor."
  link: ""
  finding:
    id: optimizer.update-e7b5af17
    about: "Reduced by gradspec: expected error=inference_in_place, got error=none."
    clauses: [optimizer.update]
    program:
      - with: inference_mode()
        body:
          - tensor: 1
            as: x
      - tensor: 1
        as: x2
      - set_gradient: x
        value: x2
      - optimizer: SGD
        parameter: x
        as: optimizer
      - step: optimizer
    expect:
      - end: {grad: true, error: inference_in_place}

- difference: "expected forward_grad=False, got forward_grad=True"
  clause: function.restore
  reason: "torch::autograd::Function::apply runs forward under AutoGradMode(false) alone. Python's apply also turns forward-mode grad off."
  link: "https://github.com/pytorch/pytorch/blob/main/torch/csrc/autograd/custom_function.h"
  finding:
    id: function.restore-e505774c
    about: "Reduced by gradspec: expected forward_grad=False, got forward_grad=True."
    clauses: [function.restore]
    program:
      - with: inference_mode()
        body:
          - function: Function
            methods:
              - def: forward
                params: [ctx, x]
                body:
                  - set_forward_grad: true
                  - return: x
              - def: backward
                params: [ctx, grad]
                body: []
          - tensor: 1
            as: x2
          - apply: Function
            args: [x2]
          - probe: p1
    expect:
      - p1: {grad: false, forward_grad: false}
      - end: {grad: true, error: none}
