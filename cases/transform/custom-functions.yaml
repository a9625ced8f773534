- id: transform.function.order
  about: forward runs once, setup_context once outside and once for the transform, then the rule.
  clauses: [transform.function, $clause]
  matrix:
    reverse: {kind: grad, rule: backward, slope: 7, clause: transform.derivative}
    forward: {kind: jvp, rule: jvp, slope: 5, clause: transform.function-jvp}
  program:
    - &double
      function: Double
      methods:
        - &forward {def: forward, params: [t], body: [probe: forward, {mul: [t, 2], as: out}, return: out]}
        - &setup {def: setup_context, params: [ctx, inputs, output], body: [probe: setup]}
        - {def: backward, params: [ctx, g], body: [probe: backward, {mul: [g, 7], as: out}, return: out]}
        - {def: jvp, params: [ctx, tangent], body: [probe: jvp, {mul: [tangent, 5], as: out}, return: out]}
    - &doubled {def: doubled, params: [t], body: [{apply: Double, args: [t], as: out}, return: out]}
    - &constant {tensor: 3, as: x}
    - {transform: $kind, of: doubled, at: x, as: slope}
    - &result {probe: result, value: slope}
  expect:
    - forward: {grad: false}
    - setup: {grad: false}
    - setup: {grad: false}
    - $rule: {grad: true}
    - result: {value: $slope}
    - end: {grad: true}

- id: transform.function.second-derivative
  about: Each transform has a context of its own, so a backward that uses what it saved nests.
  clauses: [transform.function, transform.nesting]
  program:
    - function: Square
      methods:
        - {def: forward, params: [t], body: [{mul: [t, t], as: out}, return: out]}
        - def: setup_context
          params: [ctx, inputs, output]
          body: [{item: inputs, as: input}, {save: ctx, args: [input]}]
        - def: backward
          params: [ctx, g]
          body: [{saved: ctx, as: t}, {mul: [t, 2], as: twice}, {mul: [g, twice], as: out}, return: out]
    - {def: square, params: [t], body: [{apply: Square, args: [t], as: out}, return: out]}
    - {def: first, params: [u], body: [{transform: grad, of: square, at: u, as: out}, return: out]}
    - *constant
    - {transform: grad, of: first, at: x, as: slope}
    - *result
  expect:
    - result: {value: 2}
    - end: {grad: true}

- id: transform.function.under-no-grad
  about: A custom function that is applied under no_grad is a constant to reverse mode.
  clauses: [transform.function]
  program:
    - *double
    - def: shifted
      params: [t]
      body:
        - {with: no_grad(), body: [{apply: Double, args: [t], as: shift}, probe: applied]}
        - {add: [t, shift], as: out}
        - return: out
    - *constant
    - {transform: grad, of: shifted, at: x, as: slope}
    - *result
  expect:
    - forward: {grad: false}
    - setup: {grad: false}
    - setup: {grad: false}
    - applied: {grad: false}
    - result: {value: 1}
    - end: {grad: true}

- id: transform.function.needs-setup-context
  about: A forward that takes ctx is refused before it runs.
  clauses: [transform.function]
  program:
    - function: Double
      methods:
        - {def: forward, params: [ctx, t], body: [probe: forward, {mul: [t, 2], as: out}, return: out]}
    - *doubled
    - *constant
    - {transform: grad, of: doubled, at: x}
  expect:
    - end: {error: no_setup_context}

- id: transform.function.no-rule
  about: A function that lacks the rule for a transform is an error, and not a silent zero.
  clauses: [$clause]
  matrix:
    jvp: {kind: jvp, clause: transform.function-jvp}
    vmap: {kind: vmap, clause: transform.function-vmap}
  program:
    - function: Double
      methods:
        - {def: forward, params: [t], body: [{mul: [t, 2], as: out}, return: out]}
        - {def: setup_context, params: [ctx, inputs, output], body: []}
    - *doubled
    - *constant
    - {transform: $kind, of: doubled, at: x}
  expect:
    - end: {error: no_rule}

- id: transform.function-vmap.order
  about: The rule runs in the caller's mode, and forward only when the rule applies the function.
  clauses: [transform.function-vmap]
  matrix:
    recorded: {guard: enable_grad(), mode: true}
    no-grad: {guard: no_grad(), mode: false}
  program:
    - function: Double
      methods:
        - *forward
        - *setup
        - def: vmap
          params: [info, in_dims, batch]
          body:
            - probe: vmap
            - {apply: Double, args: [batch], as: out}
            - {tuple: [out, 0], as: pair}
            - return: pair
    - *doubled
    - {tensor: 3, requires_grad: true, as: x}
    - {with: $guard, body: [{transform: vmap, of: doubled, at: x, as: y}]}
    - {probe: result, value: y}
  expect:
    - vmap: {grad: $mode}
    - forward: {grad: false}
    - setup: {grad: false}
    - result: {value: 6, requires_grad: $mode}
    - end: {grad: true}

- id: transform.function.jacobians-need-setup-context
  about: Both Jacobians refuse a forward that takes ctx.
  clauses: [transform.function]
  matrix:
    jacrev: {kind: jacrev}
    jacfwd: {kind: jacfwd}
  program:
    - function: Op
      methods: [{def: forward, params: [ctx, t], body: [{mul: [t, 2], as: out}, return: out]}]
    - {def: applied, params: [t], body: [{apply: Op, args: [t], as: out}, return: out]}
    - {tensor: 3, as: x}
    - {transform: $kind, of: applied, at: x}
  expect:
    - end: {error: no_setup_context}
