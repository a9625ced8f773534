# With fullgraph=True, a compiler that cannot read an attribute fails instead of breaking its graph.

- id: compiled.pytorch-176934.wraps-cache
  about: Compiled code puts functools.wraps over a cached function, calls it, and needs no graph break.
  link: https://github.com/pytorch/pytorch/pull/176934
  clauses: [metadata.wraps, decorator.cache]
  program:
    - &decorator
      decorator: traced
      body: [{call_wrapped: null, as: result}, return: result]
    - &lookup
      def: lookup
      decorators: [lru_cache, tag]
      params: [key]
      annotations: {key: int, return: int}
      doc: Looks a key up.
      body: [return: key]
    - def: work
      decorators: [compile(fullgraph=True)]
      body:
        - {call: traced, args: [lookup], as: outer}
        - {probe: function, value: outer}
        - {call: outer, args: [7], as: found}
        - {probe: result, value: found}
    - call: work
  expect:
    - function: {name: lookup, doc: Looks a key up.}
    - result: {value: 7}

- id: compiled.pytorch-176934.attribute
  about: Compiled code reads an attribute of a wrapper over a cached function as eager code does.
  link: https://github.com/pytorch/pytorch/pull/176934
  clauses: [metadata.wraps]
  matrix:
    - cache: {stack: [lru_cache, tag]}
      stacked: {stack: [traced, traced, lru_cache, tag]}
    - name: {fields: {name: lookup, qualname: lookup}}
      doc: {fields: {doc: Looks a key up., module: program}}
      dict: {fields: {tagged: true}}
      annotations: {fields: {annotations: "key: int, return: int"}}
  program:
    - *decorator
    - def: lookup
      decorators: $stack
      params: [key]
      annotations: {key: int, return: int}
      doc: Looks a key up.
      body: [return: key]
    - {def: work, decorators: [compile(fullgraph=True)], body: [{probe: function, value: lookup}]}
    - call: work
  expect:
    - function: $fields

- id: compiled.pytorch-176934.code
  about: Wrappers that compiled code stacks over a cached function have its name and their own code.
  link: https://github.com/pytorch/pytorch/pull/176934
  clauses: [metadata.wraps]
  program:
    - *decorator
    - *lookup
    - def: work
      decorators: [compile(fullgraph=True)]
      body:
        - {call: traced, args: [lookup], as: inner}
        - {call: traced, args: [inner], as: outer}
        - {probe: function, value: outer}
    - call: work
  expect:
    - function: {name: lookup, code: wrapper, type_params: 0}
