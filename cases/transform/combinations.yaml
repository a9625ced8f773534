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

- id: transform.nesting.jacobians
  about: Jacobians nest in each other, and grad and vmap nest in either order.
  clauses: [$clause]
  matrix:
    jacrev-of-jacrev: {outer: jacrev, inner: jacrev, value: 18, clause: transform.nesting}
    jacfwd-of-jacfwd: {outer: jacfwd, inner: jacfwd, value: 18, clause: transform.nesting}
    jacfwd-of-jacrev: {outer: jacfwd, inner: jacrev, value: 18, clause: transform.nesting}
    vmap-of-grad: {outer: vmap, inner: grad, value: 27, clause: transform.vmap}
    grad-of-vmap: {outer: grad, inner: vmap, value: 27, clause: transform.vmap}
  program:
    - def: cube
      params: [t]
      body: [{mul: [t, t], as: square}, {mul: [square, t], as: out}, return: out]
    - {def: inner, params: [u], body: [{transform: $inner, of: cube, at: u, as: out}, return: out]}
    - &own_constant {tensor: 3, as: x}
    - {transform: $outer, of: inner, at: x, as: slope}
    - &own_result {probe: result, value: slope}
  expect:
    - result: {value: $value}
    - end: {grad: true}

- id: transform.nesting.linear
  about: The first derivative of a linear function is a constant, so the second is zero.
  clauses: [transform.nesting, transform.derivative]
  program:
    - {def: linear, params: [t], body: [{mul: [t, 7], as: out}, return: out]}
    - {def: first, params: [u], body: [{transform: jacrev, of: linear, at: u, as: out}, return: out]}
    - *own_constant
    - {transform: jacrev, of: first, at: x, as: slope}
    - *own_result
  expect:
    - result: {value: 0}
    - end: {grad: true}

- id: transform.nesting.for-each-sample
  about: Under vmap, grad gives each sample's derivative by a weight that the batch shares.
  clauses: [transform.vmap, transform.derivative]
  program:
    - {tensor: 5, as: weight}
    - def: of_sample
      params: [sample]
      body:
        - def: loss
          params: [w]
          body: [{mul: [w, sample], as: guess}, {mul: [guess, guess], as: out}, return: out]
        - {transform: grad, of: loss, at: weight, as: out}
        - return: out
    - *own_constant
    - {transform: vmap, of: of_sample, at: x, as: slope}
    - *own_result
  expect:
    - result: {value: 90}
    - end: {grad: true}

- id: transform.derivative.module-learns
  about: A module's parameter learns from the module's Jacobian.
  clauses: [transform.derivative]
  matrix:
    jacrev: {kind: jacrev}
    jacfwd: {kind: jacfwd}
  program:
    - module_class: Scale
      methods:
        - def: __init__
          params: [self]
          body:
            - {tensor: 5, factory: parameter, requires_grad: true, as: weight}
            - {set_attribute: self, name: weight, value: weight}
        - def: forward
          params: [self, t]
          body:
            - {attribute: self, name: weight, as: weight}
            - {mul: [t, t], as: square}
            - {mul: [square, weight], as: out}
            - return: out
    - {call: Scale, as: model}
    - *own_constant
    - {transform: $kind, of: model, at: x, as: slope}
    - *own_result
    - backward: slope
    - {attribute: model, name: weight, as: weight}
    - {probe: weight, value: weight}
  expect:
    - result: {value: 30, requires_grad: true}
    - weight: {gradient: 6}
    - end: {grad: true}

- id: transform.function.saved-alias-in-forward-mode
  about: Under jvp too, setup_context may not save an output that is the input as it is.
  clauses: [function.saved-alias, transform.function]
  program:
    - function: Op
      methods:
        - {def: forward, params: [t], body: [return: t]}
        - {def: setup_context, params: [ctx, inputs, output], body: [{save: ctx, args: [output]}]}
        - {def: jvp, params: [ctx, tangent], body: [{view: tangent, as: out}, return: out]}
    - {def: applied, params: [t], body: [{apply: Op, args: [t], as: out}, return: out]}
    - *own_constant
    - {transform: jvp, of: applied, at: x}
  expect:
    - end: {error: saved_alias}

- id: transform.nesting.reads-number
  about: A function may read its argument's number under one grad or two, and is still differentiated.
  clauses: [transform.nesting]
  program:
    - def: square
      params: [t]
      body: [{get: value, value: t, as: n}, {probe: read, value: n}, {mul: [t, t], as: out}, return: out]
    - {def: first, params: [u], body: [{transform: grad, of: square, at: u, as: out}, return: out]}
    - {tensor: 3, requires_grad: true, as: x}
    - {call: first, args: [x], as: slope}
    - *own_result
    - {transform: grad, of: first, at: x, as: slope}
    - *own_result
  expect:
    - read: {value: 3}
    - result: {value: 6}
    - read: {value: 3}
    - result: {value: 2}
    - end: {grad: true}

- id: transform.nesting.jacobian-for-each-sample
  about: Under vmap both Jacobians give each sample's derivative, from which a weight can learn.
  clauses: [transform.vmap, transform.derivative]
  matrix:
    jacrev: {kind: jacrev}
    jacfwd: {kind: jacfwd}
  program:
    - {tensor: 5, requires_grad: true, as: weight}
    - {def: energy, params: [t], body: [{mul: [t, t], as: square}, {mul: [square, weight], as: out}, return: out]}
    - {def: force, params: [t], body: [{transform: $kind, of: energy, at: t, as: out}, return: out]}
    - {tensor: 3, as: x}
    - {transform: vmap, of: force, at: x, as: y}
    - {probe: result, value: y}
    - backward: y
    - {probe: weight, value: weight}
  expect:
    - result: {value: 30}
    - weight: {gradient: 6}

- id: transform.forward-mode.own-flag-off
  about: While the forward-mode flag is off, an operation passes no tangent on.
  clauses: [transform.forward-mode]
  program:
    - def: f
      params: [t]
      body:
        - set_forward_grad: false
        - {mul: [t, 5], as: unseen}
        - set_forward_grad: true
        - {add: [unseen, t], as: out}
        - return: out
    - {tensor: 3, as: x}
    - {transform: jvp, of: f, at: x, as: slope}
    - {probe: result, value: slope}
  expect:
    - result: {value: 1}
