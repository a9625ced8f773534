# Causes that the fuzzer found in torch.compile 2.14.1. Each `wrong` variant fails there, and its
# `cured` variant passes. docs/causes.md has the workarounds in words.

- id: mode-across-break
  matrix:
    wrong: {rest: [set_grad_enabled: true, graph_break, probe: resumed]}
    cured: {rest: [{with: enable_grad(), body: [graph_break, probe: resumed]}]}
  program:
    - {with: no_grad(), body: $rest}

- id: object-across-break
  matrix:
    wrong: {steps: [{make: no_grad(), as: c}, graph_break]}
    cured: {steps: [graph_break, {make: no_grad(), as: c}]}
  program:
    - $steps
    - probe: before
    - {with: c, body: [probe: inside]}

- id: grad-in-inference-mode
  matrix:
    wrong: {outer: inference_mode()}
    cured: {outer: no_grad()}
  program:
    - {def: work, decorators: [compile], body: [probe: body]}
    - {with: $outer, body: [{with: enable_grad(), body: [call: work]}]}

- id: stacked-inside
  matrix:
    wrong: {guards: [set_grad_enabled(True), no_grad()]}
    cured: {guards: [no_grad()]}
  program:
    - def: work
      decorators: [compile]
      body: [{def: step, decorators: $guards, body: [probe: body]}, call: step]
    - call: work

- id: bare-inference-mode
  matrix:
    wrong: {guard: inference_mode}
    cured: {guard: inference_mode()}
  program:
    - def: work
      decorators: [compile]
      body: [{def: step, decorators: [$guard], body: [probe: body]}, call: step]
    - call: work
  expect:
    - body: {grad: false}

- id: compiled-generator
  matrix:
    wrong: {outer: [no_grad(), compile], inner: []}
    cured: {outer: [no_grad()], inner: [compile]}
  program:
    - {def: step, decorators: $inner, body: [probe: body]}
    - {def: rows, decorators: $outer, body: [call: step, yield]}
    - {call: rows, as: g}
    - {for: g, body: []}

- id: generator-leaves
  matrix:
    wrong: {inside: [{call: rows, as: g}, return: g], outside: []}
    cured: {inside: [probe: work], outside: [{call: rows, as: g}]}
  program:
    - {def: rows, body: [probe: body, yield]}
    - {def: work, decorators: [compile], body: $inside}
    - {call: work, as: g}
    - $outside
    - probe: returned
    - {for: g, body: []}

- id: handler-skipped
  matrix:
    wrong: {inside: [{try: [kernel_error], except: {RuntimeError: []}}], outside: [call: work]}
    cured: {inside: [kernel_error], outside: [{try: [call: work], except: {RuntimeError: []}}]}
  program:
    - {def: work, decorators: [compile], body: $inside}
    - $outside

- id: cache-inside
  matrix:
    wrong: {inside: [&table {def: table, decorators: [no_grad(), lru_cache], body: []}], outside: []}
    cured: {inside: [], outside: [*table]}
  program:
    - $outside
    - {def: work, decorators: [compile], body: [$inside, call: table, probe: called]}
    - call: work

- id: compiled-twice
  matrix:
    wrong: {decorators: [compile, no_grad(), compile]}
    cured: {decorators: [compile, no_grad()]}
  program:
    - {def: work, decorators: $decorators, body: [probe: body]}
    - call: work

- id: type-parameters
  matrix:
    wrong: {generic: true}
    cured: {generic: false}
  program:
    - def: work
      decorators: [compile]
      body: [{def: scale, generic: $generic, params: [a], defaults: {a: 2}, body: []}, probe: defined]
    - call: work
