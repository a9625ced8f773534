format: 2
causes:
  - id: custom-function-traced-through
    title: A custom function is traced as its forward alone, so its backward never runs
    status: bug
    when:
      - has: [apply]
  - id: inference-mode-dropped
    title: inference_mode leaves nothing in the graph, so what it covers is recorded
    status: bug
    when:
      - has: ["inference_mode() | inference_mode(False)"]
