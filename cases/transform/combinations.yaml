- id: transform.inner-guard.higher-derivatives
  about: A factor made under no_grad stays a constant to a second transform, and to the graph outside.
  clauses: [transform.inner-guard, transform.nesting, transform.outer-guard]
  program:
    - &damped
      def: damped
      params: [t]
      body:
        - {mul: [t, t], as: square}
        - {with: no_grad(), body: [{add: [t, 1], as: factor}]}
        - {mul: [square, factor], as: out}
        - return: out
    - &first {def: first, params: [u], body: [{transform: grad, of: damped, at: u, as: out}, return: out]}
    - &leaf {tensor: 4, requires_grad: true, as: x}
    - {transform: grad, of: first, at: x, as: second}
    - {probe: nested, value: second}
    - {call: first, args: [x], as: slope}
    - {grad: slope, wrt: x, as: second}
    - {probe: outside, value: second}
    - {with: no_grad(), body: [{call: first, args: [x], as: slope}]}
    - &result {probe: result, value: slope}
  expect:
    - nested: {value: 10}
    - outside: {value: 10}
    - result: {value: 40, requires_grad: false}
    - end: {grad: true}

- id: transform.outer-guard.one-of-two
  about: Of two inner derivatives, only the one taken with grad on is followed further out.
  clauses: [transform.outer-guard, transform.inner-guard, transform.nesting]
  program:
    - *damped
    - *first
    - def: product
      params: [v]
      body:
        - {with: no_grad(), body: [{call: first, args: [v], as: fixed}]}
        - {call: first, args: [v], as: live}
        - {mul: [live, v], as: scaled}
        - {mul: [scaled, fixed], as: out}
        - return: out
    - *leaf
    - {transform: grad, of: product, at: x, as: slope}
    - *result
    - backward: slope
    - {probe: leaf, value: x}
  expect:
    - result: {value: 3200, requires_grad: true}
    - leaf: {gradient: 800}
    - end: {grad: true}

- id: transform.inference.nested
  about: Two transforms in inference mode give the true derivative, and leave that mode on.
  clauses: [transform.inference]
  matrix:
    grad-of-grad: {outer: grad, inner: grad, value: 24}
    jacrev-of-grad: {outer: jacrev, inner: grad, value: 24}
    vmap-of-grad: {outer: vmap, inner: grad, value: 48}
    grad-of-vmap: {outer: grad, inner: vmap, value: 48}
  program:
    - &cube
      def: cube
      params: [t]
      body: [{mul: [t, t], as: square}, {mul: [square, t], as: out}, return: out]
    - &inner {def: inner, params: [u], body: [{transform: $inner, of: cube, at: u, as: out}, return: out]}
    - &constant {tensor: 4, as: x}
    - with: inference_mode()
      body: [&outer {transform: $outer, of: inner, at: x, as: slope}, *result]
  expect:
    - result: {value: $value, inference: true}
    - end: {grad: true, inference: false}

- id: transform.inference.under-no-grad
  about: no_grad inside inference mode does not hide the derivative either.
  clauses: [transform.inference]
  program:
    - *cube
    - *constant
    - with: inference_mode()
      body: [{with: no_grad(), body: [{transform: grad, of: cube, at: x, as: slope}]}, *result]
  expect:
    - result: {value: 48, inference: true}
    - end: {grad: true}

- id: transform.nesting.with-vmap
  about: vmap and a reverse transform nest in either order, and vmap nests in itself.
  clauses: [transform.vmap]
  matrix:
    vmap-of-vjp: {outer: vmap, inner: vjp, value: 48}
    vjp-of-vmap: {outer: vjp, inner: vmap, value: 48}
    vmap-of-vmap: {outer: vmap, inner: vmap, value: 64}
  program: [*cube, *inner, *leaf, *outer, *result]
  expect:
    - result: {value: $value, requires_grad: true}
    - end: {grad: true}

- id: transform.nesting.three-deep
  about: A vjp between two grads gives the third derivative.
  clauses: [transform.nesting]
  program:
    - *cube
    - {def: first, params: [u], body: [{transform: grad, of: cube, at: u, as: out}, return: out]}
    - {def: second, params: [v], body: [{transform: vjp, of: first, at: v, as: out}, return: out]}
    - *constant
    - {transform: grad, of: second, at: x, as: slope}
    - *result
  expect:
    - result: {value: 6}
    - end: {grad: true}

- id: transform.forward-mode.flag-off-inside
  about: A term made with the forward-mode flag off has no tangent, at either of two levels.
  clauses: [transform.forward-mode, transform.nesting]
  program:
    - def: damped
      params: [t]
      body:
        - set_forward_grad: false
        - {add: [t, 1], as: factor}
        - set_forward_grad: true
        - {mul: [t, t], as: square}
        - {mul: [square, factor], as: out}
        - return: out
    - {def: first, params: [u], body: [{transform: jvp, of: damped, at: u, as: out}, return: out]}
    - *constant
    - {call: first, args: [x], as: slope}
    - *result
    - {transform: jvp, of: first, at: x, as: slope}
    - *result
  expect:
    - result: {value: 40}
    - result: {value: 10}
    - end: {grad: true}

- id: transform.mode.inside-custom-function
  about: jvp works in both phases of a custom function, though forward has forward mode off.
  clauses: [transform.mode, transform.restore]
  program:
    - *cube
    - function: Slope
      methods:
        - def: forward
          params: [ctx, t]
          body:
            - {save: ctx, args: [t]}
            - {transform: jvp, of: cube, at: t, as: out}
            - probe: forward
            - return: out
        - def: backward
          params: [ctx, g]
          body:
            - {saved: ctx, as: t}
            - {transform: jvp, of: cube, at: t, as: factor}
            - {mul: [g, factor], as: out}
            - return: out
    - *leaf
    - {apply: Slope, args: [x], as: y}
    - {probe: output, value: y}
    - {grad: y, wrt: x, as: slope}
    - *result
  expect:
    - forward: {grad: false, forward_grad: false}
    - output: {value: 48}
    - result: {value: 48}
    - end: {grad: true}

- id: transform.function.needs-input-grad
  about: Under a transform, backward is told that the argument needs a gradient and a captured tensor none.
  clauses: [transform.function, function.needs-input-grad]
  program:
    - function: Product
      methods:
        - {def: forward, params: [t, u], body: [{mul: [t, u], as: out}, return: out]}
        - &setup {def: setup_context, params: [ctx, inputs, output], body: []}
        - def: backward
          params: [ctx, g]
          body:
            - {needs_input_grad: ctx, index: 0, as: needed}
            - {probe: captured, value: needed}
            - {needs_input_grad: ctx, index: 1, as: needed}
            - {probe: argument, value: needed}
            - {tuple: [null, g], as: back}
            - return: back
    - {tensor: 5, as: other}
    - {def: scaled, params: [t], body: [{apply: Product, args: [other, t], as: out}, return: out]}
    - *constant
    - {transform: grad, of: scaled, at: x, as: slope}
    - *result
  expect:
    - captured: {value: false}
    - argument: {value: true}
    - result: {value: 1}
    - end: {grad: true}

- id: transform.function.saved-alias
  about: Under a transform too, setup_context may not save an input that forward returns as it is.
  clauses: [function.saved-alias, transform.function]
  program:
    - function: Op
      methods:
        - {def: forward, params: [t], body: [return: t]}
        - def: setup_context
          params: [ctx, inputs, output]
          body: [{item: inputs, as: input}, {save: ctx, args: [input]}]
    - &applied {def: applied, params: [t], body: [{apply: Op, args: [t], as: out}, return: out]}
    - *constant
    - {transform: grad, of: applied, at: x}
  expect:
    - end: {error: saved_alias}

- id: transform.function.once-differentiable
  about: The graph outside cannot go through a once_differentiable backward that a transform has run.
  clauses: [function.once-differentiable, transform.function]
  program:
    - function: Op
      methods:
        - {def: forward, params: [t], body: [{mul: [t, 3], as: out}, return: out]}
        - *setup
        - def: backward
          decorators: [once_differentiable]
          params: [ctx, g]
          body: [{mul: [g, 3], as: out}, return: out]
    - {tensor: 5, requires_grad: true, as: weight}
    - def: weighted
      params: [t]
      body: [{apply: Op, args: [t], as: y}, {mul: [y, weight], as: out}, return: out]
    - *leaf
    - {transform: vjp, of: weighted, at: x, as: slope}
    - *result
    - backward: slope
  expect:
    - result: {value: 15}
    - end: {error: once_differentiable}

- id: transform.function-jvp.not-tensors
  about: jvp gets None in the place of an input that is no tensor.
  clauses: [transform.function-jvp]
  program:
    - function: Scale
      methods:
        - {def: forward, params: [factor, t], body: [{mul: [t, factor], as: out}, return: out]}
        - *setup
        - def: jvp
          params: [ctx, of_factor, tangent]
          body: [{probe: number, value: of_factor}, {mul: [tangent, 7], as: out}, return: out]
    - {def: scaled, params: [t], body: [{apply: Scale, args: [3, t], as: out}, return: out]}
    - *constant
    - {transform: jvp, of: scaled, at: x, as: slope}
    - *result
  expect:
    - number: {value: null}
    - result: {value: 7}
    - end: {grad: true}

- id: transform.vmap.nothing-batched
  about: A custom function with no batched input runs its forward, and not its rule for vmap.
  clauses: [transform.vmap, function.forward]
  program:
    - function: Op
      methods:
        - {def: forward, params: [t], body: [probe: forward, {mul: [t, 3], as: out}, return: out]}
        - *setup
        - {def: vmap, params: [info, in_dims, batch], body: [raise: ValueError]}
    - {tensor: 5, as: other}
    - def: shifted
      params: [t]
      body: [{apply: Op, args: [other], as: shift}, {add: [t, shift], as: out}, return: out]
    - *constant
    - {transform: vmap, of: shifted, at: x, as: y}
    - {probe: result, value: y}
  expect:
    - forward: {grad: false}
    - result: {value: 19}
    - end: {grad: true}

- id: transform.function-jvp.input-returned
  about: If forward returns its input, jvp may give a view of the tangent.
  clauses: [transform.function-jvp]
  program:
    - function: Op
      methods:
        - {def: forward, params: [t], body: [return: t]}
        - *setup
        - {def: jvp, params: [ctx, tangent], body: [probe: jvp, {view: tangent, as: out}, return: out]}
    - *applied
    - *constant
    - {transform: jvp, of: applied, at: x, as: slope}
    - *result
  expect:
    - jvp: {grad: true}
    - result: {value: 1}
    - end: {grad: true}

- id: transform.refusals.under-vmap
  about: vmap too refuses a new flag, and a custom function with no setup_context.
  clauses: [transform.refusals, transform.function]
  program:
    - function: Op
      methods: [{def: forward, params: [ctx, t], body: [return: t]}]
    - *applied
    - {def: flagged, params: [t], body: [{set_requires_grad: t, to: true}, return: t]}
    - *constant
    - try: [{transform: vmap, of: flagged, at: x}]
      as: error
      except: {RuntimeError: [{probe: refused, value: error}]}
    - {transform: vmap, of: applied, at: x}
  expect:
    - refused: {value: {text: in_transform}}
    - end: {error: no_setup_context}
