- id: autocast.policies.dtypes
  about: Each kind of operation has its own dtype under autocast, and is recorded.
  clauses: [autocast.policies]
  matrix:
    loss: {operation: mse_loss, second: low, number: 0, dtype: float32}
    distance: {operation: cdist, second: w, number: 3, dtype: float32}
    mixed-copy: {operation: index_copy, second: w, number: 3, dtype: float32}
    low-copy: {operation: index_copy, second: low, number: 6, dtype: bfloat16}
  program:
    - &weight {matrix: 3, requires_grad: true, as: w}
    - &input {matrix: 2, as: x}
    - with: autocast()
      body:
        - &low {matmul: [x, w], as: low}
        - {matrix_op: $operation, args: [low, $second], as: y}
    - &result {probe: result, value: y}
  expect:
    - result: {value: $number, dtype: $dtype, requires_grad: true}
    - end: {grad: true}

- id: autocast.policies.under-no-grad
  about: Under no_grad a loss is still widened, and is not recorded.
  clauses: [autocast.policies]
  program:
    - *weight
    - *input
    - with: autocast()
      body:
        - *low
        - {with: no_grad(), body: [{matrix_op: mse_loss, args: [low, w], as: y}]}
    - *result
  expect:
    - result: {value: 9, dtype: float32, requires_grad: false}
    - end: {grad: true}

- id: autocast.cache.linear-first-under-no-grad
  about: A layer that first runs under no_grad still trains in the same block, in the low dtype.
  clauses: [autocast.dtype, autocast.cache]
  program:
    - *weight
    - *input
    - with: autocast()
      body:
        - {with: no_grad(), body: [&layer {matrix_op: linear, args: [x, w], as: y}]}
        - *layer
    - *result
    - backward: y
    - {probe: weight, value: w}
  expect:
    - result: {value: 6, dtype: bfloat16, requires_grad: true}
    - weight: {gradient: 2}
    - end: {grad: true}

- id: autocast.policies.float16
  about: A float16 block treats each kind of operation as a bfloat16 block does.
  clauses: [$clause]
  matrix:
    layer: {step: {matrix_op: linear, args: [low, w], as: y}, dtype: float16, clause: autocast.dtype}
    sum: {step: {add: [low, w], as: y}, dtype: float32, clause: autocast.dtype}
    loss: {step: {matrix_op: mse_loss, args: [low, low], as: y}, dtype: float32, clause: autocast.policies}
    distance: {step: {matrix_op: cdist, args: [low, w], as: y}, dtype: float32, clause: autocast.policies}
    copy: {step: {matrix_op: index_copy, args: [low, w], as: y}, dtype: float32, clause: autocast.policies}
  program:
    - {matrix: 3, requires_grad: true, as: w}
    - {matrix: 2, as: x}
    - {with: autocast(dtype=float16), body: [{matmul: [x, w], as: low}, $step]}
    - {probe: result, value: y}
  expect:
    - result: {dtype: $dtype}
    - end: {grad: true}
