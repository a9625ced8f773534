# Cases that need Python 3.12 or PyTorch 2.13, and so are not bundled:
#   gradspec run examples/recent-releases.yaml --impl torch --strict

- id: recent.type-params
  about: A generic function keeps its type parameter through guards and Python's own wrappers.
  clauses: [$clause]
  matrix:
    plain: {stack: [], clause: metadata.plain}
    guard: {stack: [no_grad()], clause: metadata.kept}
    wraps-over-cache: {stack: [logged, lru_cache], clause: metadata.wraps}
  program:
    - {decorator: logged, body: [call_wrapped]}
    - {def: first, generic: true, decorators: $stack, params: [items], body: []}
    - {probe: function, value: first}
  expect:
    - function: {type_params: 1}
    - end: {grad: true}

- id: recent.apply-keywords
  about: apply binds keywords to forward's parameters, and gradients follow the parameters' order.
  clauses: [function.keywords]
  matrix:
    combined: {ctx: [ctx], setup: []}
    separate: {ctx: [], setup: [{def: setup_context, params: [ctx, inputs, output], body: []}]}
  program:
    - function: Scale
      methods:
        - def: forward
          params: [$ctx, t, factor]
          body: [{mul: [t, factor], as: out}, return: out]
        - $setup
        - def: backward
          params: [ctx, g]
          body: [{mul: [g, 5], as: scaled}, {tuple: [scaled, null], as: back}, return: back]
    - {tensor: 3, requires_grad: true, as: x}
    - {apply: Scale, kwargs: {factor: 5, t: x}, as: y}
    - {probe: output, value: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - output: {value: 15, requires_grad: true}
    - leaf: {gradient: 5}
    - end: {grad: true}

- id: recent.apply-keywords.decorated
  about: Only with setup_context does apply look through a decorator for forward's parameters.
  clauses: [$clause]
  matrix:
    combined: {ctx: [ctx], setup: [], error: TypeError, clause: function.refused-keywords}
    separate:
      ctx: []
      setup: [{def: setup_context, params: [ctx, inputs, output], body: []}]
      error: none
      clause: function.keywords
  program:
    - function: Scale
      methods:
        - def: forward
          decorators: [no_grad()]
          params: [$ctx, t, factor]
          body: [{mul: [t, factor], as: out}, return: out]
        - $setup
    - {tensor: 3, as: x}
    - {apply: Scale, args: [x], kwargs: {factor: 5}}
  expect:
    - end: {grad: true, error: $error}
