- id: transform.derivative.square
  about: Every transform differentiates at a constant, and its result is a constant too.
  clauses: [transform.derivative]
  matrix: &differentiating
    grad: {kind: grad}
    vjp: {kind: vjp}
    jacrev: {kind: jacrev}
    jvp: {kind: jvp}
    jacfwd: {kind: jacfwd}
  program:
    - &square {def: square, params: [t], body: [{mul: [t, t], as: out}, return: out]}
    - &constant {tensor: 3, as: x}
    - {transform: $kind, of: square, at: x, as: slope}
    - &result {probe: result, value: slope}
  expect:
    - result: {value: 6, requires_grad: false}
    - end: {grad: true}

- id: transform.derivative.recorded
  about: A derivative at a leaf is recorded, and fills no .grad until it is differentiated itself.
  clauses: [transform.derivative]
  matrix: &both-modes
    reverse: {kind: grad}
    forward: {kind: jvp}
  program:
    - *square
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - {transform: $kind, of: square, at: x, as: slope}
    - *result
    - {probe: before, value: x}
    - backward: slope
    - {probe: after, value: x}
  expect:
    - result: {value: 6, requires_grad: true}
    - before: {gradient: null}
    - after: {gradient: 2}
    - end: {grad: true}

- id: transform.derivative.unrelated
  about: A result that does not come from the argument has the derivative zero.
  clauses: [transform.derivative]
  matrix: *both-modes
  program:
    - {tensor: 5, requires_grad: true, as: weight}
    - {def: other, params: [t], body: [{mul: [weight, 2], as: out}, return: out]}
    - *constant
    - {transform: $kind, of: other, at: x, as: slope}
    - *result
  expect:
    - result: {value: 0}
    - end: {grad: true}

- id: transform.mode.under-no-grad
  about: Under no_grad only reverse mode turns grad on, and nothing is recorded outside.
  clauses: [transform.mode, $clause, transform.restore]
  matrix:
    grad: {kind: grad, inside: true, clause: transform.outer-guard}
    vjp: {kind: vjp, inside: true, clause: transform.outer-guard}
    jacrev: {kind: jacrev, inside: true, clause: transform.outer-guard}
    jvp: {kind: jvp, inside: false, clause: transform.forward-mode}
    jacfwd: {kind: jacfwd, inside: false, clause: transform.forward-mode}
  program:
    - &watched {def: square, params: [t], body: [probe: inside, {mul: [t, t], as: out}, return: out]}
    - *leaf
    - with: no_grad()
      body: [{transform: $kind, of: square, at: x, as: slope}, probe: after]
    - *result
  expect:
    - inside: {grad: $inside}
    - after: {grad: false}
    - result: {value: 6, requires_grad: false}
    - end: {grad: true}

- id: transform.mode.forward-flag
  about: Forward mode turns its own flag on for the function, and gives it back.
  clauses: [transform.mode, transform.restore]
  program:
    - *watched
    - *constant
    - set_forward_grad: false
    - {transform: jvp, of: square, at: x, as: slope}
    - *result
    - set_forward_grad: true
  expect:
    - inside: {grad: true, forward_grad: true}
    - result: {value: 6, forward_grad: false}
    - end: {grad: true}

- id: transform.restore.error
  about: An error in the function reaches the caller, who has its mode back and can differentiate.
  clauses: [transform.restore]
  matrix:
    grad: {kind: grad}
    vjp: {kind: vjp}
    jvp: {kind: jvp}
    vmap: {kind: vmap}
  program:
    - {def: broken, params: [t], body: [raise: ValueError]}
    - *leaf
    - with: no_grad()
      body:
        - try: [{transform: $kind, of: broken, at: x}]
          except: {ValueError: [probe: caught]}
    - {mul: [x, x], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - caught: {grad: false}
    - leaf: {gradient: 6}
    - end: {grad: true}

- id: transform.inner-guard.modes-differ
  about: A term made under no_grad is a constant in reverse mode, and not in forward mode.
  link: https://github.com/pytorch/pytorch/issues/128600
  clauses: [$clause]
  matrix:
    grad: {kind: grad, slope: 1, clause: transform.inner-guard}
    vjp: {kind: vjp, slope: 1, clause: transform.inner-guard}
    jacrev: {kind: jacrev, slope: 1, clause: transform.inner-guard}
    jvp: {kind: jvp, slope: 4, clause: transform.forward-mode}
    jacfwd: {kind: jacfwd, slope: 4, clause: transform.forward-mode}
  program:
    - def: shifted
      params: [t]
      body:
        - {with: no_grad(), body: [{mul: [t, 3], as: shift}]}
        - {add: [t, shift], as: out}
        - return: out
    - *constant
    - {transform: $kind, of: shifted, at: x, as: slope}
    - *result
  expect:
    - result: {value: $slope}
    - end: {grad: true}

- id: transform.inner-guard.inference-mode
  about: A term made in inference mode is a constant too.
  clauses: [transform.inner-guard]
  program:
    - def: shifted
      params: [t]
      body:
        - {with: inference_mode(), body: [{mul: [t, 3], as: shift}]}
        - {add: [t, shift], as: out}
        - return: out
    - *constant
    - {transform: grad, of: shifted, at: x, as: slope}
    - *result
  expect:
    - result: {value: 1}
    - end: {grad: true}

- id: transform.inner-guard.turned-on-again
  about: enable_grad inside no_grad lets reverse mode follow a term again.
  clauses: [transform.inner-guard]
  program:
    - def: mixed
      params: [t]
      body:
        - with: no_grad()
          body:
            - {mul: [t, 10], as: hidden}
            - {with: enable_grad(), body: [{mul: [t, t], as: seen}]}
        - {add: [hidden, seen], as: out}
        - return: out
    - *constant
    - {transform: grad, of: mixed, at: x, as: slope}
    - *result
  expect:
    - result: {value: 6}
    - end: {grad: true}

- id: transform.forward-mode.detach
  about: detach stops a tangent, as it stops a gradient.
  clauses: [transform.derivative]
  matrix: *both-modes
  program:
    - {def: half, params: [t], body: [{detach: t, as: fixed}, {mul: [t, fixed], as: out}, return: out]}
    - *constant
    - {transform: $kind, of: half, at: x, as: slope}
    - *result
  expect:
    - result: {value: 3}
    - end: {grad: true}

- id: transform.vmap.follows-mode
  about: vmap records what a plain call records, with the guard around it or on the function.
  clauses: [transform.vmap]
  matrix:
    plain: {around: enable_grad(), stack: [], recorded: true}
    guard-around: {around: no_grad(), stack: [], recorded: false}
    guard-inside: {around: enable_grad(), stack: [no_grad()], recorded: false}
  program:
    - def: square
      decorators: $stack
      params: [t]
      body: [probe: inside, {mul: [t, t], as: out}, return: out]
    - *leaf
    - {with: $around, body: [{transform: vmap, of: square, at: x, as: y}]}
    - {probe: result, value: y}
  expect:
    - inside: {grad: $recorded}
    - result: {value: 9, requires_grad: $recorded}
    - end: {grad: true}

- id: transform.inference.true-derivative
  about: In inference mode a transform gives the derivative, and not a silent zero.
  link: https://github.com/pytorch/pytorch/issues/177318
  clauses: [transform.inference]
  matrix: *differentiating
  program:
    - *square
    - {tensor: 2, as: x}
    - with: inference_mode()
      body: [{transform: $kind, of: square, at: x, as: slope}, *result]
  expect:
    - result: {value: 4, inference: true}
    - end: {grad: true}

- id: transform.nesting.second-derivative
  about: Every mix of the two modes gives the second derivative of a cube.
  clauses: [transform.nesting]
  matrix:
    - {reverse-over: {outer: grad}, forward-over: {outer: jvp}}
    - {reverse: {inner: grad}, forward: {inner: jvp}}
  program:
    - &cube
      def: cube
      params: [t]
      body: [{mul: [t, t], as: twice}, {mul: [twice, t], as: out}, return: out]
    - {def: first, params: [u], body: [{transform: $inner, of: cube, at: u, as: out}, return: out]}
    - *constant
    - {transform: $outer, of: first, at: x, as: slope}
    - *result
  expect:
    - result: {value: 18}
    - end: {grad: true}

- id: transform.nesting.guard-between
  about: no_grad between two transforms hides the inner derivative from the outer one only.
  clauses: [transform.nesting, transform.outer-guard]
  program:
    - *cube
    - def: scaled
      params: [u]
      body:
        - {with: no_grad(), body: [{transform: grad, of: cube, at: u, as: factor}]}
        - {mul: [factor, u], as: out}
        - return: out
    - *constant
    - {transform: grad, of: scaled, at: x, as: slope}
    - *result
  expect:
    - result: {value: 27}
    - end: {grad: true}

- id: transform.nesting.outer-argument
  about: The inner transform takes the outer one's argument for a constant.
  clauses: [transform.nesting]
  matrix: *both-modes
  program:
    - def: outer
      params: [u]
      body:
        - {def: inner, params: [t], body: [{add: [u, t], as: sum}, return: sum]}
        - {transform: $kind, of: inner, at: u, as: one}
        - {mul: [u, one], as: out}
        - return: out
    - *constant
    - {transform: $kind, of: outer, at: x, as: slope}
    - *result
  expect:
    - result: {value: 1}
    - end: {grad: true}

- id: transform.refusals.steps
  about: A transform refuses a pass of its own, a new flag, and a change to a tensor from outside.
  clauses: [transform.refusals]
  matrix:
    backward: {step: {backward: t}}
    requires-grad: {step: {set_requires_grad: t, to: true}}
    functional: {step: {functional: jacobian, of: square, at: t}}
    captured: {step: {add_in_place: total, value: t}}
  program:
    - *square
    - {tensor: 0, as: total}
    - {def: impure, params: [t], body: [$step, return: t]}
    - *constant
    - {transform: grad, of: impure, at: x}
  expect:
    - end: {error: in_transform}

- id: transform.refusals.no-tensor
  about: A function that gives no tensor has no derivative.
  clauses: [transform.refusals]
  program:
    - {def: number, params: [t], body: [return: 7]}
    - *constant
    - {transform: grad, of: number, at: x}
  expect:
    - end: {error: transform_output}

- id: transform.derivative.through-view
  about: A derivative goes through a view, and joins the graph outside beside another leaf.
  clauses: [transform.derivative]
  program:
    - def: cube
      params: [t]
      body: [{view: t, as: same}, {mul: [same, same], as: twice}, {mul: [twice, same], as: out}, return: out]
    - {tensor: 3, requires_grad: true, as: x}
    - {tensor: 5, requires_grad: true, as: weight}
    - {transform: grad, of: cube, at: x, as: slope}
    - {mul: [slope, weight], as: y}
    - backward: y
    - {probe: leaf, value: x}
    - {probe: weight, value: weight}
  expect:
    - leaf: {gradient: 90}
    - weight: {gradient: 27}
    - end: {grad: true}

- id: transform.derivative.captured-result
  about: A function that hands back a constant from outside has the derivative zero.
  clauses: [transform.derivative]
  matrix:
    grad: {kind: grad}
    vjp: {kind: vjp}
    jacrev: {kind: jacrev}
    jvp: {kind: jvp}
    jacfwd: {kind: jacfwd}
  program:
    - {tensor: 5, as: fixed}
    - {def: other, params: [t], body: [return: fixed]}
    - &own_constant {tensor: 3, as: x}
    - {transform: $kind, of: other, at: x, as: slope}
    - &own_result {probe: result, value: slope}
  expect:
    - result: {value: 0}
    - end: {grad: true}

- id: transform.derivative.new-constant
  about: The argument keeps its dtype, and a tensor that the function makes is a constant.
  clauses: [transform.derivative]
  matrix:
    reverse: {kind: grad}
    forward: {kind: jvp}
  program:
    - def: scaled
      params: [t]
      body: [{probe: argument, value: t}, {tensor: 7, as: factor}, {mul: [t, factor], as: out}, return: out]
    - *own_constant
    - {transform: $kind, of: scaled, at: x, as: slope}
    - *own_result
  expect:
    - argument: {dtype: float64}
    - result: {value: 7}
    - end: {grad: true}

- id: transform.refusals.functional
  about: Both grad and vmap refuse each first derivative of autograd.functional.
  clauses: [transform.refusals]
  matrix:
    - {grad: {outer: grad}, vmap: {outer: vmap}}
    - {vjp: {inner: vjp}, jvp: {inner: jvp}, jacobian: {inner: jacobian}}
  program:
    - def: cube
      params: [t]
      body: [{mul: [t, t], as: square}, {mul: [square, t], as: out}, return: out]
    - {def: inner, params: [u], body: [{functional: $inner, of: cube, at: u, as: out}, return: out]}
    - *own_constant
    - {transform: $outer, of: inner, at: x}
  expect:
    - end: {error: in_transform}

- id: transform.refusals.plain-result
  about: The other transforms too refuse a function that gives None or a number.
  clauses: [transform.refusals]
  matrix:
    - {vjp: {kind: vjp}, jvp: {kind: jvp}, jacrev: {kind: jacrev}, jacfwd: {kind: jacfwd}}
    - {none: {given: null}, number: {given: 7}}
  program:
    - {def: plain, params: [t], body: [return: $given]}
    - *own_constant
    - {transform: $kind, of: plain, at: x}
  expect:
    - end: {error: transform_output}
