- id: decorator.passes-values.arguments
  about: Positional, keyword and default arguments all reach the body, and the result comes back.
  clauses: [decorator.passes-values]
  matrix:
    no-grad: {guard: no_grad()}
    enable-grad: {guard: enable_grad()}
    bare: {guard: enable_grad}
    set-true: {guard: set_grad_enabled(True)}
    inference: {guard: inference_mode()}
  program:
    - def: pick
      decorators: [$guard]
      params: [a, b, c, d]
      keyword_only: [e]
      defaults: {c: 30, d: 40, e: 50}
      body:
        - {probe: a, value: a}
        - {probe: b, value: b}
        - {probe: c, value: c}
        - {probe: d, value: d}
        - return: e
    - {call: pick, args: [1, 2], kwargs: {e: 5, d: 4}, as: result}
    - {probe: result, value: result}
  expect:
    - a: {value: 1}
    - b: {value: 2}
    - c: {value: 30}
    - d: {value: 4}
    - result: {value: 5}
    - end: {grad: true}

- id: decorator.passes-values.falsy
  about: A value that Python holds to be false is not mistaken for a missing one.
  clauses: [decorator.passes-values]
  matrix:
    zero: {value: 0}
    "false": {value: false}
    none: {value: null}
    empty-text: {value: {text: ""}}
  program:
    - def: echo
      decorators: [no_grad()]
      params: [a, b]
      defaults: {a: 1, b: 1}
      body:
        - {probe: positional, value: a}
        - {probe: keyword, value: b}
        - return: a
    - {call: echo, args: [$value], kwargs: {b: $value}, as: result}
    - {probe: result, value: result}
  expect:
    - positional: {value: $value}
    - keyword: {value: $value}
    - result: {value: $value}
    - end: {grad: true}

- id: decorator.passes-values.keyword-names
  about: Keywords that a wrapper might use for itself belong to the function.
  clauses: [decorator.passes-values]
  program:
    - def: echo
      decorators: [no_grad()]
      params: [func, mode, ctx]
      body:
        - {probe: func, value: func}
        - {probe: mode, value: mode}
        - {probe: ctx, value: ctx}
    - {call: echo, kwargs: {func: 1, mode: true, ctx: 3}}
  expect:
    - func: {grad: false, value: 1}
    - mode: {value: true}
    - ctx: {value: 3}
    - end: {grad: true}

- id: decorator.passes-values.second-call
  about: A call keeps neither the arguments nor the result of the one before.
  clauses: [decorator.passes-values]
  program:
    - def: echo
      decorators: [no_grad()]
      params: [a]
      defaults: {a: 9}
      body: [return: a]
    - {call: echo, kwargs: {a: 1}, as: first}
    - {call: echo, as: second}
    - {probe: first, value: first}
    - {probe: second, value: second}
  expect:
    - first: {value: 1}
    - second: {value: 9}
    - end: {grad: true}

- id: decorator.passes-values.tensor
  about: A tensor keeps its history on the way into a no_grad function and out of it.
  clauses: [decorator.passes-values]
  program:
    - def: echo
      decorators: [no_grad()]
      params: [t]
      body:
        - {probe: argument, value: t}
        - return: t
    - {tensor: 3, requires_grad: true, as: x}
    - {mul: [x, 2], as: y}
    - {probe: made, value: y}
    - {call: echo, args: [y], as: result}
    - {probe: result, value: result}
  expect:
    - made: {requires_grad: true}
    - argument: {requires_grad: true, grad_fn: true}
    - result: {value: 6, requires_grad: true, grad_fn: true}
    - end: {grad: true}

- id: decorator.passes-values.tuple
  about: A tuple of one item is neither unpacked nor turned into something else.
  clauses: [decorator.passes-values]
  program:
    - def: echo
      decorators: [no_grad()]
      params: [t]
      body: [return: t]
    - {tuple: [1], as: single}
    - {call: echo, args: [single], as: result}
    - {probe: result, value: result}
  expect:
    - result: {value: {object: tuple}, length: 1}
    - end: {grad: true}

- id: decorator.passes-values.generator
  about: A decorated generator function gets its arguments too.
  clauses: [decorator.passes-values]
  program:
    - def: rows
      decorators: [no_grad()]
      params: [a, b]
      keyword_only: [c]
      defaults: {b: 20, c: 30}
      body: [yield: a, yield: b, yield: c]
    - {call: rows, args: [1], kwargs: {c: 0}, as: g}
    - for: g
      as: item
      body: [{probe: item, value: item}]
  expect:
    - item: {value: 1}
    - item: {value: 20}
    - item: {value: 0}
    - end: {grad: true}
