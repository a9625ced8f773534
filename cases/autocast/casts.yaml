- id: autocast.dtype.product
  about: A matrix product has the block's dtype, and is recorded as the grad mode says.
  clauses: [autocast.dtype]
  matrix:
    bfloat16: {guard: autocast(), dtype: bfloat16}
    float16: {guard: autocast(dtype=float16), dtype: float16}
    disabled: {guard: autocast(enabled=False), dtype: float32}
  program:
    - &weight {matrix: 3, requires_grad: true, as: w}
    - &input {matrix: 2, as: x}
    - with: $guard
      body:
        - &product {matmul: [x, w], as: y}
        - {with: no_grad(), body: [{matmul: [x, w], as: plain}]}
        - {add: [x, w], as: sum}
    - &output {probe: product, value: y}
    - {probe: unrecorded, value: plain}
    - {probe: sum, value: sum}
    - backward: y
    - {gradient_of: w, as: slope}
    - {probe: slope, value: slope}
  expect:
    - product: {value: 6, dtype: $dtype, grad_fn: true}
    - unrecorded: {dtype: $dtype, grad_fn: false}
    - sum: {dtype: float32}
    - slope: {value: 2, dtype: float32}
    - end: {grad: true}

- id: autocast.dtype.after-the-block
  about: Outside the block, a cast result no longer goes with a float32 weight.
  clauses: [autocast.dtype]
  program:
    - *weight
    - *input
    - {with: autocast(), body: [*product]}
    - {matmul: [y, w]}
  expect:
    - end: {error: dtype_mismatch}

- id: autocast.cache.first-use-unrecorded
  about: A weight that was first used with grad off still gets its gradient in the same block.
  link: https://github.com/pytorch/pytorch/issues/112583
  clauses: [autocast.cache]
  matrix:
    no-grad: {guard: no_grad()}
    inference: {guard: inference_mode()}
  program:
    - *weight
    - *input
    - {with: autocast(), body: [{with: $guard, body: [*product]}, *product]}
    - *output
    - backward: y
    - {probe: weight, value: w}
  expect:
    - product: {requires_grad: true}
    - weight: {gradient: 2}
    - end: {grad: true}

- id: autocast.cache.next-block
  about: The next block sees an update to the weight, even if an error ended the last one.
  clauses: [autocast.cache]
  program:
    - *weight
    - *input
    - {try: [{with: autocast(), body: [*product, raise: ValueError]}], except: {ValueError: []}}
    - &update {with: no_grad(), body: [{add_in_place: w, value: 1}]}
    - {with: autocast(), body: [*product]}
    - *output
  expect:
    - product: {value: 8}
    - end: {grad: true}

- id: autocast.stale-cache.update-in-block
  about: Only a block with no cache sees an update to a weight that it has used.
  clauses: [$clause]
  matrix:
    cached: {guard: autocast(), value: 6, clause: autocast.stale-cache}
    no-cache: {guard: autocast(cache_enabled=False), value: 8, clause: autocast.dtype}
  program:
    - *weight
    - *input
    - {with: $guard, body: [*product, *update, *product]}
    - *output
  expect:
    - product: {value: $value}
    - end: {grad: true}

- id: autocast.custom-fwd.phases
  about: backward gets the autocast that forward had, which cast_inputs turns off.
  clauses: [autocast.custom-fwd, autocast.custom-bwd]
  matrix:
    plain: {decorator: custom_fwd, inside: true, dtype: bfloat16}
    cast-inputs: {decorator: custom_fwd(cast_inputs=float32), inside: false, dtype: float32}
  program:
    - function: Triple
      methods:
        - def: forward
          decorators: [$decorator]
          params: [ctx, t]
          body: [{probe: forward, value: t}, &triple {mul: [t, 3], as: out}, return: out]
        - &backward
          def: backward
          decorators: [custom_bwd]
          params: [ctx, g]
          body: [probe: backward, {mul: [g, 3], as: out}, return: out]
    - *weight
    - *input
    - {with: autocast(), body: [*product, {apply: Triple, args: [y], as: z}, probe: applied]}
    - backward: z
    - {probe: weight, value: w}
  expect:
    - forward: {grad: false, autocast: $inside, dtype: $dtype}
    - applied: {grad: true, autocast: true}
    - backward: {autocast: $inside}
    - weight: {autocast: false, gradient: 6}
    - end: {grad: true}

- id: autocast.custom-bwd.pass-in-block
  about: A forward that ran with no autocast has a backward with none, even inside a block.
  clauses: [autocast.custom-bwd]
  program:
    - function: Triple
      methods:
        - {def: forward, decorators: [custom_fwd], params: [ctx, t], body: [*triple, return: out]}
        - *backward
    - *weight
    - {apply: Triple, args: [w], as: z}
    - {with: autocast(), body: [backward: z, probe: after]}
  expect:
    - backward: {autocast: false}
    - after: {autocast: true}
    - end: {grad: true}

- id: autocast.setup-context.fails
  about: With setup_context, the two decorators leave a function that cannot be differentiated.
  link: https://github.com/pytorch/pytorch/issues/132388
  clauses: [autocast.setup-context]
  program:
    - function: Triple
      methods:
        - {def: forward, decorators: [custom_fwd], params: [t], body: [*triple, return: out]}
        - {def: setup_context, params: [ctx, inputs, output], body: []}
        - *backward
    - *weight
    - {apply: Triple, args: [w], as: z}
    - backward: z
  expect:
    - end: {error: AttributeError}
