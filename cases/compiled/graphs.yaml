# Tensors go in and come out, so these also judge a tracer that keeps only the graph.

- id: compiled.graph.constant-factor
  about: A factor that was made with grad off is a constant to the backward pass.
  clauses: [tensor.not-recorded, backward.gradient]
  program:
    - def: work
      decorators: [compile]
      params: [t]
      body:
        - {with: no_grad(), body: [{mul: [t, 2], as: factor}]}
        - {mul: [factor, t], as: out}
        - return: out
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x], as: y}
    - backward: y
    - {probe: leaf, value: x, read: [gradient]}
  expect:
    - leaf: {gradient: 6}

- id: compiled.graph.inference-term
  about: A term that was made in inference mode adds nothing to the gradient.
  clauses: [inference.enter, backward.gradient]
  program:
    - def: work
      decorators: [compile]
      params: [t]
      body:
        - {with: inference_mode(), body: [{mul: [t, 2], as: term}]}
        - {add: [term, t], as: out}
        - return: out
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x], as: y}
    - backward: y
    - {probe: leaf, value: x, read: [gradient]}
  expect:
    - leaf: {gradient: 1}

- id: compiled.graph.custom-backward
  about: The graph keeps a custom backward, which need not be the derivative of its forward.
  clauses: [function.backward]
  program:
    - function: Steep
      methods:
        - {def: forward, params: [ctx, t], body: [{mul: [t, 2], as: out}, return: out]}
        - {def: backward, params: [ctx, g], body: [{mul: [g, 7], as: back}, return: back]}
    - {def: work, decorators: [compile], params: [t], body: [{apply: Steep, args: [t], as: out}, return: out]}
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x], as: y}
    - backward: y
    - {probe: leaf, value: x, read: [gradient]}
  expect:
    - leaf: {gradient: 7}

- id: compiled.graph.enabled-factor
  about: After an inner enable_grad ends, the outer no_grad holds again.
  clauses: [guard.enable-grad, guard.restore, tensor.not-recorded]
  program:
    - def: work
      decorators: [compile]
      params: [t]
      body:
        - with: no_grad()
          body:
            - {with: enable_grad(), body: [{mul: [t, 2], as: recorded}]}
            - {mul: [t, 3], as: quiet}
        - {mul: [recorded, quiet], as: out}
        - return: out
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x], as: y}
    - backward: y
    - {probe: leaf, value: x, read: [gradient]}
  expect:
    - leaf: {gradient: 18}

- id: compiled.pytorch-169477
  about: A view of a captured tensor, taken in inference mode, crashed AOTAutograd.
  link: https://github.com/pytorch/pytorch/issues/169477
  clauses: [inference.enter, inference-tensor.alias]
  program:
    - {tensor: 4, as: weights}
    - def: look_up
      decorators: [compile]
      body: [{with: inference_mode(), body: [{view: weights, as: row}]}, return: row]
    - {call: look_up, as: y}
    - {probe: result, value: y, read: [value, is_inference]}
  expect:
    - result: {value: 4, is_inference: false}

- id: compiled.pytorch-134820
  about: A custom forward that changes its input in place could not be compiled.
  link: https://github.com/pytorch/pytorch/issues/134820
  clauses: [function.forward, tensor.in-place]
  program:
    - function: Doubled
      methods:
        - {def: forward, params: [ctx, t], body: [{mul_in_place: t, value: 2}, {add: [t, 1], as: out}, return: out]}
        - {def: backward, params: [ctx, g], body: [return: g]}
    - def: work
      decorators: [compile(fullgraph=True)]
      params: [t]
      body: [{apply: Doubled, args: [t], as: out}, return: out]
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x], as: y}
    - {probe: result, value: y}
    - {probe: input, value: x}
  expect:
    - result: {value: 7, requires_grad: true}
    - input: {value: 6}

- id: compiled.pytorch-83378
  about: A function that was optimized for a leaf recorded a later call on constants.
  link: https://github.com/pytorch/pytorch/issues/83378
  clauses: [tensor.recorded]
  program:
    - def: work
      decorators: [compile]
      params: [t, shift]
      body:
        - {mul: [shift, shift], as: square}
        - {add: [square, shift], as: sum}
        - {clone: sum, as: copy}
        - {add: [t, copy], as: out}
        - return: out
    - {tensor: 3, requires_grad: true, as: leaf}
    - {tensor: 3, as: constant}
    - {tensor: 2, as: shift}
    - {call: work, args: [leaf, shift]}
    - {call: work, args: [leaf, shift]}
    - {call: work, args: [leaf, shift], as: first}
    - {call: work, args: [constant, shift], as: second}
    - {probe: first, value: first}
    - {probe: second, value: second}
  expect:
    - first: {requires_grad: true}
    - second: {requires_grad: false}

- id: compiled.thunder-1486
  about: A function that no_grad decorates read the mode as on.
  link: https://github.com/Lightning-AI/lightning-thunder/issues/1486
  clauses: [decorator.call]
  program:
    - def: work
      decorators: [compile, no_grad()]
      params: [t]
      body:
        - {get: grad, as: mode}
        - {if: mode, then: [{add: [t, 1], as: out}], else: [{add: [t, 2], as: out}]}
        - return: out
    - {tensor: 3, as: x}
    - {call: work, args: [x], as: y}
    - {probe: result, value: y}
  expect:
    - result: {value: 5}
