- id: autocast.dtype.mixed-sum
  about: In a block, a sum of a cast result and a float32 matrix has the wider dtype.
  clauses: [autocast.dtype]
  program:
    - &weight {matrix: 4, requires_grad: true, as: w}
    - &input {matrix: 2, as: x}
    - {with: autocast(), body: [&product {matmul: [x, w], as: y}, {add: [y, x], as: sum}]}
    - {probe: sum, value: sum}
  expect:
    - sum: {value: 10, dtype: float32}
    - end: {grad: true}

- id: autocast.cache.modes-alternate
  about: A weight that has been cast follows each change of mode, in its block and in an inner one.
  clauses: [autocast.cache]
  program:
    - *weight
    - *input
    - with: autocast()
      body:
        - *product
        - with: no_grad()
          body: [{with: autocast(), body: [*product]}, &output {probe: product, value: y}]
        - {with: inference_mode(), body: [*product, *output]}
        - {with: no_grad(), body: [{with: enable_grad(), body: [*product]}]}
        - *output
    - backward: y
    - {probe: weight, value: w}
  expect:
    - product: {requires_grad: false, dtype: bfloat16}
    - product: {requires_grad: false, dtype: bfloat16}
    - product: {requires_grad: true}
    - weight: {gradient: 2}
    - end: {grad: true}

- id: autocast.cache.shared-cast
  about: Two products of one weight in a block are both recorded, and a block in inference mode still casts.
  clauses: [autocast.cache, autocast.dtype]
  program:
    - *weight
    - *input
    - {with: inference_mode(), body: [{with: autocast(), body: [*product, *output]}]}
    - with: autocast()
      body: [*product, {matmul: [x, w], as: again}, {backward: y, retain_graph: true}, backward: again]
    - {probe: weight, value: w}
  expect:
    - product: {requires_grad: false, dtype: bfloat16}
    - weight: {gradient: 4}
    - end: {grad: true}
