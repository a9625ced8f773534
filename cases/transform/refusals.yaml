- id: transform.strict.detached-result
  about: A strict jvp gives the derivative of a square, and refuses what was detached.
  clauses: [transform.strict]
  program:
    - {def: square, params: [t], body: [{mul: [t, t], as: out}, return: out]}
    - {def: cut, params: [t], body: [{detach: t, as: out}, return: out]}
    - &point {tensor: 3, as: x}
    - {transform: jvp, of: square, at: x, strict: true, as: slope}
    - {probe: result, value: slope}
    - {transform: jvp, of: cut, at: x, strict: true}
  expect:
    - result: {value: 6}
    - end: {error: independent}

- id: transform.refusals.empty-result
  about: A tuple with nothing in it is no result.
  clauses: [transform.refusals]
  matrix:
    jacrev: {kind: jacrev}
    jacfwd: {kind: jacfwd}
  program:
    - {def: nothing, params: [t], body: [{tuple: [], as: out}, return: out]}
    - *point
    - {transform: $kind, of: nothing, at: x}
  expect:
    - end: {error: transform_output}

- id: transform.vmap-refusals.two-dimensions
  about: A rule is told that the batch has one item, and may not give two dimensions for one output.
  clauses: [transform.vmap-refusals, transform.function-vmap]
  program:
    - function: Op
      methods:
        - {def: forward, params: [t], body: [{mul: [t, 2], as: out}, return: out]}
        - &no_setup {def: setup_context, params: [ctx, inputs, output], body: []}
        - def: vmap
          params: [info, in_dims, batch]
          body:
            - {item: info, as: size}
            - {probe: size, value: size}
            - {item: info, index: 1, as: randomness}
            - {probe: randomness, value: randomness}
            - {tuple: [0, 1], as: dimensions}
            - {tuple: [batch, dimensions], as: pair}
            - return: pair
    - &applied {def: f, params: [t], body: [{apply: Op, args: [t], as: out}, return: out]}
    - *point
    - &batched {transform: vmap, of: f, at: x}
  expect:
    - size: {value: 1}
    - randomness: {value: {text: error}}
    - end: {error: transform_output}

- id: transform.vmap-refusals.tensor-by-keyword
  about: A rule could not say where the batch is in a keyword-only tensor, so there may be none.
  clauses: [transform.vmap-refusals]
  program:
    - function: Op
      methods:
        - {def: forward, params: [t], keyword_only: [other], body: [{mul: [t, other], as: out}, return: out]}
        - *no_setup
        - {def: vmap, params: [info, in_dims, batch], keyword_only: [other], body: [probe: rule]}
    - {def: f, params: [t], body: [{apply: Op, args: [t], kwargs: {other: t}, as: out}, return: out]}
    - *point
    - *batched
  expect:
    - end: {error: in_transform}

- id: function.saved-alias.for-forward
  about: An input that is returned as it is may not be saved for jvp either.
  clauses: [function.saved-alias, transform.function]
  program:
    - function: Op
      methods:
        - {def: forward, params: [t], body: [return: t]}
        - {def: setup_context, params: [ctx, inputs, output], body: [{save_for_forward: ctx, args: [output]}]}
        - {def: jvp, params: [ctx, tangent], body: [{view: tangent, as: out}, return: out]}
    - *applied
    - *point
    - {transform: jvp, of: f, at: x}
  expect:
    - end: {error: saved_alias}
