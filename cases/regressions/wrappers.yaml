- id: regression.pytorch-103566
  about: The decorator on SGD's step hid the method's name, docstring and signature.
  link: https://github.com/pytorch/pytorch/issues/103566
  clauses: [optimizer.metadata]
  program:
    - {tensor: 3, requires_grad: true, as: x}
    - {optimizer: SGD, parameter: x, as: opt}
    - {method: opt, name: step, as: step}
    - {probe: docstring, value: step}
    - {probe: signature, value: step}
    - {probe: name, value: step}
  expect:
    - docstring: {documented: true}
    - signature: {signature: (closure=None)}
    - name: {name: step}
    - end: {grad: true}

- id: regression.vision-5424
  about: A logging decorator from another module runs at every call, and the function keeps its helpers.
  link: https://github.com/pytorch/vision/pull/5424
  clauses: [decorator.user-wrapper, decorator.own-module]
  program:
    - decorator: log_usage
      module: usage
      body: [probe: logged, {call_wrapped: null, as: result}, return: result]
    - def: double
      params: [t]
      body: [{mul: [t, 2], as: out}, return: out]
    - def: transform
      decorators: [log_usage, no_grad()]
      params: [t]
      body: [{call: double, args: [t], as: out}, return: out]
    - {tensor: 3, requires_grad: true, as: x}
    - {call: transform, args: [x], as: once}
    - {call: transform, args: [once], as: twice}
    - {probe: result, value: twice}
  expect:
    - logged:
    - logged:
    - result: {value: 12, requires_grad: false}
    - end: {grad: true}

- id: regression.pytorch-176934
  about: functools.wraps over a cached function copies its metadata, and the call goes through.
  link: https://github.com/pytorch/pytorch/pull/176934
  clauses: [metadata.wraps, decorator.cache]
  program:
    - decorator: traced
      body: [{call_wrapped: null, as: result}, return: result]
    - def: lookup
      decorators: [traced, lru_cache, tag]
      params: [key]
      annotations: {key: int, return: int}
      doc: Looks a key up.
      body: [return: key]
    - {probe: function, value: lookup}
    - {call: lookup, args: [7], as: found}
    - {probe: result, value: found}
  expect:
    - function:
        name: lookup
        qualname: lookup
        doc: Looks a key up.
        module: program
        annotations: "key: int, return: int"
        tagged: true
        code: wrapper
    - result: {value: 7}
    - end: {grad: true}
