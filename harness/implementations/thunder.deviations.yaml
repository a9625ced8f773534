# What Thunder gets wrong on PyTorch 2.5.1. The causes with wide rules come last.
format: 2
causes:
  - id: coroutine-is-a-generator
    title: Its interpreter takes an async function for a generator, which cannot be awaited
    when:
      - error: "object generator can't be used in"
      - has: [async]
  - id: throw-is-not-delivered
    title: An error that is thrown into a generator does not reach its handlers
    when:
      - has: [generator, "throw | @contextmanager"]
  - id: close-skips-clean-up
    title: Closing a generator does not run its handlers or leave its guards
    when:
      - has: [generator, "close | drop"]
  - id: generator-result-lost
    title: What a generator returns is lost, and one that returns before it yields hangs
    when:
      - has: [generator, return]
        shows: [value, timeout]
  - id: send-corrupts-stack
    title: A value that is sent to a generator arrives as an object of the interpreter's own
    when:
      - has: [generator, send]
        error: "InterpreterError: Encountered exception ValueError"
  - id: context-lacks-members
    title: A custom function's context has no needs_input_grad or mark_non_differentiable
    when:
      - has: ["needs_input_grad | mark_non_differentiable"]
        error: AttributeError
  - id: output-must-be-tensor
    title: A custom function that returns a plain value is an internal error
    when:
      - has: [apply]
        error: "InterpreterError: Encountered exception AttributeError"
  - id: backward-runs-while-tracing
    title: A custom backward runs while the call is traced, so its errors and side effects come too early
    when:
      - has: [apply, "raise | read value"]
        shows: [error, events]
  - id: no-second-derivative
    title: A gradient has no history, even with create_graph
    when:
      - has: [create_graph]
  - id: trace-is-one-node
    title: The whole trace is one autograd node, so its results share saved tensors, and have no edges or order among them
    when:
      - has: ["backward | grad"]
        error: differentiate_twice
      - has: [grad]
        error: unused_input
      - has: [hook, "backward | grad"]
  - id: in-place-change-breaks-history
    title: A change in place loses a tensor's history, or is an internal error
    when:
      - has: ["add_in_place | mul_in_place | tensor.in-place"]
  - id: mode-reads-as-on
    title: is_grad_enabled does not see a guard that is traced
    link: https://github.com/Lightning-AI/lightning-thunder/issues/1486
    when:
      - has: [get, "guard | mode.set"]
        shows: [value]
  - id: custom-function-traced-through
    title: A custom function is traced as plain code, with no guard around forward and no history of its own
    when:
      - has: [apply]
  - id: inference-mode-dropped
    title: inference_mode leaves nothing in the trace, so what it covers is recorded
    when:
      - has: ["inference_mode() | inference_mode(False)"]
  - id: guard-restores-callers-mode
    title: An inner guard goes back to the caller's mode, and not to that of the guard around it
    when:
      - has: ["guard entry twice | mode.set"]
        shows: [gradient, grad=False, requires_grad=False, grad_fn=False]
  - id: mode-does-not-reach-caller
    title: A mode that the function sets and leaves does not reach its caller
    when:
      - has: ["mode.set | generator.leak | object.sets-at-construction"]
        shows: [grad]
  - id: every-result-requires-grad
    title: If one result requires grad, so does one that was made with grad off or detached
    when:
      - has: ["guard | mode.set | detach"]
        shows: [grad=True, requires_grad=True, grad_fn=True]
