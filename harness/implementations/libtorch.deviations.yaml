format: 2
written_for: "2.14.1"
causes:
  - id: sgd-keeps-version
    title: "SGD changes a parameter without raising its version, so a graph that saved the old value runs with the new one"
    status: bug
    reason: "The other four C++ optimizers, and Python's SGD, make it raise. For the same reason it can change an inference tensor."
    link: "https://github.com/pytorch/pytorch/blob/main/torch/csrc/api/src/optim/sgd.cpp"
    when:
      - has: [optimizer.update, backward.version]
        shows: [error=none, events]
      - has: [optimizer.update, inference-tensor.made, "set_gradient | backward", error]
        shows: [error=none, events]
    cases:
      optimizer.update.stale-graph.sgd: [end.error=none]
    programs:
      - difference: "expected error=inference_in_place, got error=none"
        case:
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

  - id: forward-keeps-forward-grad
    title: "A custom function's apply neither turns forward-mode grad off nor restores it"
    status: bug
    reason: "torch::autograd::Function::apply runs forward under AutoGradMode(false) alone."
    link: "https://github.com/pytorch/pytorch/blob/main/torch/csrc/autograd/custom_function.h"
    when:
      - has: [function.forward, "read forward_grad | mode.forward-flag"]
        shows: [forward_grad]
    cases:
      function.forward.other-flags: [forward.forward_grad=True]
    programs:
      - difference: "expected forward_grad=False, got forward_grad=True"
        case:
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
        case:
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
      - difference: "expected forward_grad=False, got forward_grad=True"
        case:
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

  - id: number-is-no-operand
    title: "A plain number is not saved, and does not count as a normal operand beside an inference tensor"
    status: bug
    reason: "A C++ operator keeps it as a Scalar, where Python makes a tensor of it."
    link: ""
    when:
      - has: [backward.saves-number]
        shows: [error=none, events]
      - has: [inference-tensor.requires-grad]
        error: inference_in_place
      - has: [inference-tensor.beside-constant]
        shows: [requires_grad, grad_fn]
      - has: [inference-tensor.requires-grad, "add_in_place | mul_in_place", except]
        shows: [value]
    cases:
      backward.saves-number.freed: [end.error=none]
    programs:
      - difference: "expected error=in_place_on_leaf, got error=inference_in_place"
        case:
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
        case:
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

unsupported:
  edition: 4
  features:
    - apply_keywords
    - async
    - autocast
    - autocast_float32
    - bare_decorators
    - bare_inference_mode
    - checkpoint_keywords
    - checkpoint_reads
    - checkpoint_under
    - checkpointed
    - checkpoints
    - clear_saved_tensors_on_access
    - custom_ops
    - decorators
    - dirty_views
    - forward_always_hook
    - functional
    - functional_checks
    - generate_vmap_rule
    - generators
    - global_hooks
    - grad_layout
    - gradient_checks
    - guard_base
    - guard_objects
    - keep_version
    - matrices
    - matrix_ops
    - modules
    - multithreading
    - needs_input_grad
    - no_early_stop
    - numpy
    - once_differentiable
    - operators
    - own_optimizer
    - parts
    - prepend
    - pullback
    - python
    - retain_grad
    - save_for_forward
    - set_grad_enabled_decorator
    - setup_context
    - strict
    - transforms
    - type_params
    - user_guards
    - values
    - vectorize
    - view_replay
    - vjp_method
    - vmap_checks
  cases:
    - function.backward.non-tensor-output.combined
    - function.dirty.not-recorded
    - function.dirty.not-returned
    - function.wrong-call.arguments.combined.too-few
    - function.wrong-call.arguments.combined.too-many
    - function.wrong-gradients.no-backward
    - optimizer.closure.grad-on.adagrad
    - optimizer.closure.grad-on.adam
    - optimizer.closure.grad-on.adamw
    - optimizer.closure.grad-on.rmsprop
    - optimizer.closure.grad-on.sgd
    - optimizer.step-mode.differentiable.adagrad
    - optimizer.step-mode.differentiable.adam
    - optimizer.step-mode.differentiable.adamw
    - optimizer.step-mode.differentiable.rmsprop
    - optimizer.step-mode.differentiable.sgd
    - optimizer.update.differentiable-leaf
    - optimizer.update.through-sgd
