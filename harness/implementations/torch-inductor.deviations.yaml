format: 2
extends: torch-compile-aot.deviations.yaml
written_for: "2.14.1"
causes:
  - id: del-does-not-close-generator

  - id: async-body-runs-at-call

  - id: operation-error-skips-handlers

  - id: side-effects-lost-on-error

  - id: non-bool-mode-accepted

  - id: setup-context-lacks-defaults

  - id: saved-tensors-lose-history

  - id: non-differentiable-mark-lost

  - id: traced-backward-leaks-forward-flag

  - id: hook-mode-does-not-carry

  - id: lru-cache-ignored

  - id: lru-cache-hides-annotations

  - id: guarded-function-lacks-wrapped

  - id: guard-refuses-cached-function

  - id: bare-inference-mode-gives-guard

  - id: inference-object-entered-twice

  - id: compiling-twice-fails

  - id: generic-function-with-default

  - id: breaks-in-nested-blocks

  - id: resume-in-wrong-module

  - id: graph-is-one-node

  - id: graph-drops-inference-mode

  - id: view-remade-with-grad

  - id: view-in-inference-mode-fails

  - id: guard-object-outlives-del

  - id: inner-of-stacked-guards-dropped

  - id: guard-misses-generator-body

  - id: compiled-generator-not-recognised

  - id: passed-generator-not-advanced

  - id: escaping-generator-run-to-end

  - id: inference-mode-traced-as-no-grad

  - id: unrecorded-apply-is-plain-call

  - id: break-enters-guard-again

  - id: guard-object-rebuilt-as-call

  - id: decorator-not-left-on-error

  - id: guard-restores-mode-of-construction

unsupported:
  features: []
  cases:
    - tensor.view-in-place.made-with-grad-off.inference
    - "tensor.view-in-place.made-with-grad-off.inference@inputs"
    - tensor.view-in-place.made-with-grad-off.no-grad
    - "tensor.view-in-place.made-with-grad-off.no-grad@inputs"
