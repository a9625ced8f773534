# generate_vmap_rule. The function's derivatives are not those of its forward, to show which was used.

- id: transform.generated-rule.phases
  about: The phases run once with grad off, and a pass outside vmap uses backward and what was saved.
  clauses: [transform.generated-rule]
  program:
    - &double
      function: Double
      generate_vmap_rule: true
      methods:
        - &forward {def: forward, params: [x], body: [probe: forward, {mul: [x, 2], as: y}, return: y]}
        - &setup
          def: setup_context
          params: [ctx, inputs, output]
          body:
            - probe: setup
            - {item: inputs, as: x}
            - {save: ctx, args: [x]}
            - {save_for_forward: ctx, args: [x]}
        - def: backward
          params: [ctx, gradient]
          body: [{saved: ctx, as: x}, {mul: [gradient, x], as: result}, return: result]
        - def: jvp
          params: [ctx, tangent]
          body: [{mul: [tangent, 7], as: result}, return: result]
    - &apply {def: f, params: [x], body: [{apply: Double, args: [x], as: y}, return: y]}
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - &batched {transform: vmap, of: f, at: x, as: y}
    - {probe: result, value: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - forward: {grad: false}
    - setup: {grad: false}
    - result: {grad: true, value: 6, requires_grad: true}
    - leaf: {gradient: 3}
    - end: {grad: true}

- id: transform.generated-rule.under-no-grad
  about: Under no_grad the generated rule records nothing, and leaves grad off.
  clauses: [transform.generated-rule]
  program:
    - *double
    - *apply
    - *leaf
    - {with: no_grad(), body: [*batched, {probe: result, value: y}]}
  expect:
    - forward: {grad: false}
    - setup: {grad: false}
    - result: {grad: false, value: 6, requires_grad: false}
    - end: {grad: true}

- id: transform.generated-rule.differentiated
  about: A transform around vmap uses the function's own rule, with one more setup_context.
  clauses: [transform.generated-rule]
  matrix:
    reverse: {transform: grad, derivative: 3}
    forward: {transform: jvp, derivative: 7}
  program:
    - *double
    - *apply
    - {def: mapped, params: [x], body: [*batched, return: y]}
    - {tensor: 3, as: x}
    - {transform: $transform, of: mapped, at: x, as: slope}
    - {probe: slope, value: slope}
  expect:
    - forward: {grad: false}
    - setup: {grad: false}
    - setup: {grad: false}
    - slope: {value: $derivative}
    - end: {grad: true}

- id: transform.generated-rule.beside-own-rule
  about: A function that has both rules is refused before any phase.
  clauses: [transform.generated-rule]
  program:
    - function: Double
      generate_vmap_rule: true
      methods:
        - *forward
        - *setup
        - {def: vmap, params: [info, in_dims, x], body: [probe: rule]}
    - *apply
    - *leaf
    - *batched
  expect:
    - end: {grad: true, error: no_rule}
