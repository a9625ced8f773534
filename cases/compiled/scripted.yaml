# Bugs that torch.jit.script has. In eager mode `compile` does nothing.

- id: compiled.script.helper-under-guard
  about: A function under no_grad still finds the helpers of its own module.
  link: https://github.com/pytorch/pytorch/issues/44768
  clauses: [decorator.call]
  program:
    - {def: double, params: [t], body: [{mul: [t, 2], as: out}, return: out]}
    - def: predict
      decorators: [compile, no_grad()]
      params: [t]
      body: [{call: double, args: [t], as: out}, return: out]
    - {tensor: 3, as: x}
    - {call: predict, args: [x], as: y}
    - {probe: result, value: y}
  expect:
    - result: {value: 6}

- id: compiled.script.guard-decorator-kept
  about: A function under no_grad records nothing when it is compiled.
  clauses: [decorator.call, tensor.not-recorded]
  program:
    - def: predict
      decorators: [compile, no_grad()]
      params: [t]
      body: [{mul: [t, 2], as: out}, return: out]
    - {tensor: 3, requires_grad: true, as: x}
    - {call: predict, args: [x], as: y}
    - {probe: result, value: y}
  expect:
    - result: {value: 6, requires_grad: false}

- id: compiled.script.same-product-twice
  about: A product after a no_grad block is recorded, although the block computed the same one.
  link: https://github.com/pytorch/pytorch/issues/75788
  clauses: [tensor.recorded]
  program:
    - def: work
      decorators: [compile]
      params: [t]
      body:
        - {with: no_grad(), body: [{mul: [t, 3], as: inside}]}
        - {mul: [t, 3], as: after}
        - {add: [inside, after], as: total}
        - return: total
    - {tensor: 2, requires_grad: true, as: x}
    - {call: work, args: [x], as: y}
    - {probe: result, value: y}
  expect:
    - result: {value: 12, requires_grad: true}

- id: compiled.script.wrapper-runs
  about: A user's wrapper runs at every call of the compiled function.
  link: https://github.com/pytorch/vision/pull/5424
  clauses: [decorator.user-wrapper]
  program:
    - decorator: log_usage
      body: [probe: logged, {call_wrapped: null, as: result}, return: result]
    - def: transform
      decorators: [compile, log_usage]
      params: [t]
      body: [{mul: [t, 2], as: out}, return: out]
    - {tensor: 3, as: x}
    - {call: transform, args: [x], as: once}
    - {call: transform, args: [once], as: twice}
    - {probe: result, value: twice}
  expect:
    - logged:
    - logged:
    - result: {value: 12}

- id: compiled.script.helper-under-wrapper
  about: Helpers are looked up in the function's module, and not in its decorator's.
  link: https://github.com/pytorch/vision/pull/5424
  clauses: [decorator.own-module]
  program:
    - decorator: log_usage
      module: usage
      body: [{call_wrapped: null, as: result}, return: result]
    - {def: double, params: [t], body: [{mul: [t, 2], as: out}, return: out]}
    - def: transform
      decorators: [compile, log_usage]
      params: [t]
      body: [{call: double, args: [t], as: out}, return: out]
    - {tensor: 3, as: x}
    - {call: transform, args: [x], as: y}
    - {probe: result, value: y}
  expect:
    - result: {value: 6}
