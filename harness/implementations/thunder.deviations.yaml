format: 2
causes:
  - id: inference-mode-dropped
    title: inference_mode leaves nothing in the trace, so what it covers is recorded
    status: bug
    when:
      - has: ["inference_mode() | inference_mode(False)"]
  - id: every-result-requires-grad
    title: If one result requires grad, so does a result that was made with grad off
    status: bug
    when:
      - has: ["guard | mode.set"]
        shows: [grad=True, requires_grad=True, grad_fn=True]
