- id: regression.pytorch-89859
  about: setup_context fills the context for backward, with inputs and outputs that are not tensors.
  link: https://github.com/pytorch/pytorch/pull/89859
  clauses: [function.setup-context, function.setup-arguments, function.saved]
  program:
    - function: Scale
      methods:
        - def: forward
          params: [t, factor]
          body: [{mul: [t, factor], as: out}, {tuple: [out, {text: done}], as: both}, return: both]
        - def: setup_context
          params: [ctx, inputs, output]
          body:
            - {probe: output, value: output}
            - {item: inputs, index: 1, as: factor}
            - {remember: ctx, value: factor}
        - def: backward
          params: [ctx, g, status]
          body:
            - {recall: ctx, as: factor}
            - {mul: [g, factor], as: scaled}
            - {tuple: [scaled, null], as: back}
            - return: back
    - {tensor: 3, requires_grad: true, as: x}
    - {apply: Scale, args: [x, 5], as: outputs}
    - {item: outputs, as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - output: {length: 2}
    - leaf: {gradient: 5}
    - end: {grad: true}

- id: regression.pytorch-108529
  about: A default of forward was missing from the inputs of setup_context.
  link: https://github.com/pytorch/pytorch/issues/108529
  clauses: [function.setup-defaults]
  program:
    - function: Scale
      methods:
        - def: forward
          params: [t, factor]
          defaults: {factor: 5}
          body: [{mul: [t, factor], as: out}, return: out]
        - {def: setup_context, params: [ctx, inputs, output], body: [{probe: inputs, value: inputs}]}
        - def: backward
          params: [ctx, g]
          body: [{mul: [g, 5], as: scaled}, {tuple: [scaled, null], as: back}, return: back]
    - {tensor: 3, requires_grad: true, as: x}
    - {apply: Scale, args: [x], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - inputs: {length: 2}
    - leaf: {gradient: 5}
    - end: {grad: true}

- id: regression.pytorch-31715
  about: A pass started inside a custom backward turned off the enable_grad around it.
  link: https://github.com/pytorch/pytorch/issues/31715
  clauses: [backward.restore]
  program:
    - {tensor: 5, requires_grad: true, as: w}
    - function: Copy
      methods:
        - {def: forward, params: [ctx, t], body: [{clone: t, as: out}, return: out]}
        - def: backward
          params: [ctx, g]
          body:
            - with: enable_grad()
              body: [{mul: [w, w], as: inner}, {grad: inner, wrt: w}, probe: after-inner-pass]
            - return: g
    - {tensor: 3, requires_grad: true, as: x}
    - {apply: Copy, args: [x], as: y}
    - backward: y
  expect:
    - after-inner-pass: {grad: true}
    - end: {grad: true}
