- id: transform.function-vmap.same-for-all
  about: A rule may give one result for the whole batch, with no dimension.
  clauses: [transform.function-vmap]
  program:
    - function: Seven
      methods:
        - &forward {def: forward, params: [x], body: [{mul: [x, 2], as: y}, return: y]}
        - &no_setup {def: setup_context, params: [ctx, inputs, output], body: []}
        - def: vmap
          params: [info, in_dims, x]
          body:
            - {tensor: 7, as: y}
            - {tuple: [y, null], as: pair}
            - return: pair
    - &apply {def: f, params: [x], body: [{apply: Seven, args: [x], as: y}, return: y]}
    - &point {tensor: 3, as: x}
    - {transform: vmap, of: f, at: x, as: y}
    - {probe: result, value: y}
  expect:
    - result: {value: 7}
    - end: {grad: true}

- id: transform.function-vmap.no-pair
  about: A rule that gives no pair is refused, and the guard around the transform is left.
  clauses: [transform.function-vmap]
  matrix:
    one: {result: x}
    four: {result: four}
  program:
    - function: Seven
      methods:
        - *forward
        - *no_setup
        - def: vmap
          params: [info, in_dims, x]
          body:
            - {tuple: [x, 0, x, 0], as: four}
            - return: $result
    - *apply
    - *point
    - {with: no_grad(), body: [{transform: vmap, of: f, at: x}]}
  expect:
    - end: {grad: true, error: transform_output}

- id: transform.function-jvp.saved-for-forward
  about: jvp and backward each find the tensors that were saved for them.
  clauses: [$clause]
  matrix:
    forward: {transform: jvp, slope: 6, clause: transform.function-jvp}
    reverse: {transform: grad, slope: 3, clause: function.saved}
  program:
    - function: Seven
      methods:
        - *forward
        - def: setup_context
          params: [ctx, inputs, output]
          body:
            - {item: inputs, as: x}
            - {save: ctx, args: [x]}
            - {save_for_forward: ctx, args: [output]}
        - def: jvp
          params: [ctx, given]
          body: &times_saved [{saved: ctx, as: kept}, {mul: [given, kept], as: y}, return: y]
        - {def: backward, params: [ctx, given], body: *times_saved}
    - *apply
    - *point
    - {transform: $transform, of: f, at: x, as: slope}
    - {probe: slope, value: slope}
  expect:
    - slope: {value: $slope}
    - end: {grad: true}

- id: function.materialize.under-transform
  about: Under a transform too, an output with no gradient or an input with no tangent gets None.
  clauses: [function.materialize, transform.function]
  matrix:
    reverse: {transform: grad}
    forward: {transform: jvp}
  program:
    - function: Pair
      methods:
        - def: forward
          params: [x, y]
          body:
            - {mul: [x, 2], as: used}
            - return: used
        - def: setup_context
          params: [ctx, inputs, output]
          body: [{set_materialize_grads: ctx, to: false}]
        - {def: jvp, params: [ctx, given, missing], body: [&look {probe: missing, value: missing}, return: given]}
        - {def: backward, params: [ctx, given], body: [{tuple: [null, given], as: both}, return: both]}
    - function: Above
      methods:
        - *forward
        - {def: setup_context, params: [ctx, inputs, output], body: [{set_materialize_grads: ctx, to: false}]}
        - {def: jvp, params: [ctx, given], body: [return: given]}
        - {def: backward, params: [ctx, missing], body: [*look, return: missing]}
    - {tensor: 5, as: constant}
    - def: f
      params: [x]
      body:
        - {apply: Above, args: [x], as: inner}
        - {apply: Pair, args: [inner, constant], as: y}
        - return: y
    - *point
    - {transform: $transform, of: f, at: x}
  expect:
    - missing: {value: null}
    - end: {grad: true}
