# Bugs that torch.compile has or had. In eager mode `compile` does nothing.

- id: compiled.guard-object-used-later
  about: A no_grad object saves the mode when it is entered, and not the mode in which it was made.
  clauses: [object.saves-on-entry]
  program:
    - def: work
      decorators: [compile]
      body:
        - with: no_grad()
          body: [{make: no_grad(), as: c}]
        - with: c
          body: [probe: inside]
    - call: work
    - probe: caller
  expect:
    - inside: {grad: false}
    - caller: {grad: true}

- id: compiled.generator-defined-inside
  about: A decorated generator that compiled code defines and exhausts runs under its guard.
  clauses: [generator.resume]
  program:
    - def: work
      decorators: [compile]
      body:
        - {def: rows, decorators: [no_grad()], body: [probe: body, yield]}
        - {call: rows, as: g}
        - {for: g, body: [probe: loop]}
    - call: work
  expect:
    - body: {grad: false}
    - loop: {grad: true}

- id: compiled.wrapped-defined-inside
  about: A function that compiled code decorates has `__wrapped__`.
  clauses: [metadata.kept]
  program:
    - def: work
      decorators: [compile]
      body:
        - {def: predict, decorators: [no_grad()], body: []}
        - {probe: function, value: predict}
    - call: work
  expect:
    - function: {wrapped: true}

- id: compiled.forward-on-constant
  about: forward runs with grad off, also when no input requires grad.
  clauses: [function.forward]
  program:
    - function: Double
      methods:
        - {def: forward, params: [ctx, t], body: [probe: forward, {mul: [t, 2], as: out}, return: out]}
        - {def: backward, params: [ctx, g], body: [{mul: [g, 2], as: back}, return: back]}
    - {def: work, decorators: [compile], params: [t], body: [{apply: Double, args: [t]}]}
    - {tensor: 3, as: x}
    - {call: work, args: [x]}
  expect:
    - forward: {grad: false}

- id: compiled.setup-context-default
  about: setup_context gets the default of forward among its inputs.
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
    - {def: work, decorators: [compile], params: [t], body: [{apply: Scale, args: [t]}]}
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x]}
  expect:
    - inputs: {length: 2}

- id: compiled.second-derivative
  about: A saved tensor keeps its history, so x cubed at 3 has the derivatives 27 and 18.
  clauses: [function.saved, backward.create-graph]
  program:
    - function: Square
      methods:
        - def: forward
          params: [ctx, t]
          body: [{save: ctx, args: [t]}, {mul: [t, t], as: out}, return: out]
        - def: backward
          params: [ctx, g]
          body: [{saved: ctx, as: t}, {add: [t, t], as: slope}, {mul: [g, slope], as: back}, return: back]
    - def: cube
      decorators: [compile]
      params: [t]
      body: [{apply: Square, args: [t], as: square}, {mul: [square, t], as: out}, return: out]
    - {tensor: 3, requires_grad: true, as: x}
    - {call: cube, args: [x], as: y}
    - {grad: y, wrt: x, create_graph: true, as: first}
    - {probe: first, value: first}
    - {grad: first, wrt: x, as: second}
    - {probe: second, value: second}
  expect:
    - first: {value: 27}
    - second: {value: 18}

- id: compiled.kernel-error-in-block
  about: A kernel that fails inside a block leaves the block, so the caller that catches it has grad on.
  clauses: [guard.restore-on-error]
  program:
    - def: work
      decorators: [compile]
      body: [{with: no_grad(), body: [kernel_error]}]
    - try: [call: work]
      except: {RuntimeError: [probe: caught]}
  expect:
    - caught: {grad: true}

- id: compiled.guard-object-is-inert
  about: Making a no_grad object changes nothing, so only the product before the block is recorded.
  link: https://github.com/pytorch/pytorch/issues/113293
  clauses: [object.inert, tensor.recorded, tensor.not-recorded]
  program:
    - def: work
      decorators: [compile]
      params: [t]
      body:
        - {make: no_grad(), as: c}
        - {mul: [t, 2], as: before}
        - {with: c, body: [{mul: [t, 3], as: inside}]}
        - {probe: before, value: before}
        - {probe: inside, value: inside}
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x]}
  expect:
    - before: {requires_grad: true}
    - inside: {requires_grad: false}

- id: compiled.mode-set-at-every-call
  about: A function that ends by turning grad off does so at each call, and not only while it is compiled.
  link: https://github.com/pytorch/pytorch/issues/112072
  clauses: [mode.set]
  program:
    - def: work
      decorators: [compile]
      params: [t]
      body: [{mul: [t, 2], as: out}, set_grad_enabled: false, return: out]
    - {tensor: 3, requires_grad: true, as: x}
    - set_grad_enabled: true
    - {call: work, args: [x]}
    - probe: first
    - set_grad_enabled: true
    - {call: work, args: [x]}
    - probe: second
  expect:
    - first: {grad: false}
    - second: {grad: false}
    - end: {grad: false}
