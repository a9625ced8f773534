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

- id: function.materialize.unused-output-under-transform
  about: Under grad, backward gets None for the one of two outputs that nothing uses.
  clauses: [function.materialize, transform.function]
  program:
    - function: Pair
      methods:
        - def: forward
          params: [t]
          body: [{mul: [t, 2], as: used}, {mul: [t, 5], as: spare}, {tuple: [used, spare], as: both}, return: both]
        - {def: setup_context, params: [ctx, inputs, output], body: [{set_materialize_grads: ctx, to: false}]}
        - def: backward
          params: [ctx, g, missing]
          body: [{probe: missing, value: missing}, {mul: [g, 2], as: out}, return: out]
    - {def: half, params: [t], body: [{apply: Pair, args: [t], as: both}, {item: both, as: out}, return: out]}
    - &constant {tensor: 3, as: x}
    - {transform: grad, of: half, at: x, as: slope}
    - {probe: result, value: slope}
  expect:
    - missing: {value: null}
    - result: {value: 2}
    - end: {grad: true}

- id: transform.function-vmap.dimensions
  about: The rule is told the batch's dimension in each input, and may give it back for the output.
  clauses: [transform.function-vmap]
  program:
    - function: Op
      methods:
        - {def: forward, params: [t], body: [raise: ValueError]}
        - {def: setup_context, params: [ctx, inputs, output], body: []}
        - def: vmap
          params: [info, in_dims, batch]
          body:
            - {probe: dimensions, value: in_dims}
            - {item: in_dims, as: dimension}
            - {probe: dimension, value: dimension}
            - {mul: [batch, 2], as: out}
            - {tuple: [out, dimension], as: pair}
            - return: pair
    - {def: applied, params: [t], body: [{apply: Op, args: [t], as: out}, return: out]}
    - *constant
    - {transform: vmap, of: applied, at: x, as: y}
    - {probe: result, value: y}
  expect:
    - dimensions: {length: 1}
    - dimension: {value: 0}
    - result: {value: 6}
    - end: {grad: true}
