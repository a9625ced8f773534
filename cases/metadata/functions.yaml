- id: metadata.plain.function
  about: An undecorated function reports its own definition.
  clauses: [metadata.plain]
  program:
    - &scale
      def: scale
      params: [x, factor]
      keyword_only: [exact]
      defaults: {factor: 2, exact: false}
      annotations: {x: float, factor: int, return: float}
      doc: Scales a number.
      body: [return: x]
    - {probe: function, value: scale}
  expect:
    - function:
        <<: &identity
          name: scale
          qualname: scale
          doc: Scales a number.
          module: program
          annotations: "x: float, factor: int, return: float"
        signature: &signature (x, factor=2, *, exact=False)
        defaults: 1
        code: scale
        wrapped: false
        is_generator: false
    - end: {grad: true}

- id: metadata.kept.function
  about: Every guard keeps what a function says about itself.
  clauses: [metadata.kept, metadata.signature]
  matrix:
    no-grad: {guards: [no_grad()]}
    enable-grad: {guards: [enable_grad()]}
    set-true: {guards: [set_grad_enabled(True)]}
    inference: {guards: [inference_mode()]}
    bare: {guards: [no_grad]}
    bare-inference: {guards: [inference_mode]}
    stacked: {guards: [no_grad(), enable_grad(), no_grad()]}
  program:
    - {<<: *scale, decorators: [$guards, tag]}
    - {probe: identity, value: scale}
    - {probe: signature, value: scale}
    - {probe: attributes, value: scale}
  expect:
    - identity: *identity
    - signature: {signature: *signature}
    - attributes: {tagged: true, wrapped: true, is_generator: false}
    - end: {grad: true}

- id: metadata.kept.generator
  about: A decorated generator function keeps its metadata, and is still a generator function.
  clauses: [metadata.kept, metadata.signature]
  matrix:
    no-grad: {guards: [no_grad()]}
    inference: {guards: [inference_mode()]}
    stacked: {guards: [enable_grad(), no_grad()]}
  program:
    - {<<: *scale, decorators: [$guards, tag], body: [yield: x]}
    - {probe: identity, value: scale}
    - {probe: signature, value: scale}
    - {probe: attributes, value: scale}
  expect:
    - identity: *identity
    - signature: {signature: *signature}
    - attributes: {tagged: true, wrapped: true, is_generator: true}
    - end: {grad: true}

- id: metadata.kept.async
  about: A decorated coroutine function keeps its metadata.
  clauses: [metadata.kept, metadata.signature]
  program:
    - {<<: *scale, async: true, decorators: [no_grad()]}
    - {probe: identity, value: scale}
    - {probe: signature, value: scale}
  expect:
    - identity: *identity
    - signature: {signature: *signature}
    - end: {grad: true}

- id: metadata.kept.nothing-added
  about: A function with no docstring gets none from the guard, or from another function under it.
  clauses: [metadata.kept]
  program:
    - {<<: *scale, decorators: [no_grad(), tag]}
    - {def: terse, decorators: [no_grad()], body: []}
    - {probe: second, value: terse}
    - {probe: first, value: scale}
  expect:
    - second: {name: terse, documented: false, annotations: "", tagged: false}
    - first: *identity
    - end: {grad: true}

- id: metadata.kept.nested-function
  about: A nested function keeps its qualified name.
  clauses: [metadata.kept]
  program:
    - def: build
      body:
        - {def: inner, decorators: [no_grad()], body: []}
        - {probe: inner, value: inner}
    - call: build
  expect:
    - inner: {name: inner, qualname: build.<locals>.inner}
    - end: {grad: true}

- id: metadata.method
  about: A bound method reports its function's metadata, without self in its signature.
  clauses: $clauses
  matrix:
    plain: {guards: [], clauses: [metadata.plain]}
    no-grad: {guards: [no_grad()], clauses: [metadata.kept, metadata.signature]}
  program:
    - class: Model
      methods:
        - def: predict
          decorators: $guards
          params: [self, x, steps]
          defaults: {steps: 1}
          doc: Predicts.
          body: []
    - {call: Model, as: model}
    - {method: model, name: predict, as: predict}
    - {probe: identity, value: predict}
    - {probe: signature, value: predict}
  expect:
    - identity: {name: predict, qualname: Model.predict, doc: Predicts.}
    - signature: {signature: "(x, steps=1)"}
    - end: {grad: true}

- id: metadata.kept.wrapped-is-unguarded
  about: Each step through __wrapped__ takes off exactly one guard.
  clauses: [metadata.kept]
  program:
    - def: work
      decorators: [enable_grad(), no_grad()]
      body: [probe: body]
    - {unwrap: work, as: once}
    - call: once
    - {unwrap: once, as: twice}
    - call: twice
    - {probe: original, value: twice}
  expect:
    - body: {grad: false}
    - body: {grad: true}
    - original: {wrapped: false, code: work}
    - end: {grad: true}

- id: metadata.wraps.stack
  about: Metadata survives Python's own wrappers, stacked with guards in any order.
  clauses: [$clause]
  matrix:
    user: {stack: [logged], clause: metadata.wraps}
    other-module: {stack: [imported], clause: metadata.wraps}
    cache: {stack: [lru_cache], clause: metadata.wraps}
    once-differentiable: {stack: [once_differentiable], clause: metadata.wraps}
    guard-over-user: {stack: [no_grad(), imported], clause: metadata.kept}
    user-over-guard: {stack: [imported, no_grad()], clause: metadata.kept}
    guard-over-cache: {stack: [no_grad(), lru_cache], clause: metadata.kept}
    cache-over-guard: {stack: [lru_cache, no_grad()], clause: metadata.kept}
    five: {stack: [logged, enable_grad(), lru_cache, imported, no_grad()], clause: metadata.kept}
  program:
    - {decorator: logged, body: [call_wrapped]}
    - {decorator: imported, module: usage, body: [call_wrapped]}
    - {<<: *scale, decorators: [$stack, tag]}
    - {probe: identity, value: scale}
    - {probe: signature, value: scale}
    - {probe: attributes, value: scale}
  expect:
    - identity: *identity
    - signature: {signature: *signature}
    - attributes: {tagged: true, wrapped: true}
    - end: {grad: true}

- id: metadata.wraps.context-manager
  about: contextmanager keeps the metadata of a generator function, and is not one itself.
  clauses: [$clause]
  matrix:
    alone: {stack: [contextmanager], clause: metadata.wraps}
    guard-above: {stack: [no_grad(), contextmanager], clause: metadata.kept}
    guard-below: {stack: [contextmanager, no_grad()], clause: metadata.kept}
  program:
    - {<<: *scale, decorators: $stack, body: [yield: x]}
    - {probe: identity, value: scale}
    - {probe: shape, value: scale}
  expect:
    - identity: *identity
    - shape: {signature: *signature, is_generator: false}
    - end: {grad: true}

- id: metadata.wraps.left-out
  about: A wrapper without functools.wraps hides the function, and a guard keeps the wrapper's metadata.
  clauses: [metadata.kept]
  program:
    - {decorator: careless, plain: true, body: [call_wrapped]}
    - {<<: *scale, decorators: [no_grad(), careless, tag]}
    - {probe: function, value: scale}
  expect:
    - function: {name: wrapper, documented: false, tagged: false}
    - end: {grad: true}

- id: metadata.not-kept.defaults
  about: The wrapper has no defaults of its own, and the function's still apply.
  clauses: [metadata.not-kept]
  matrix:
    function: {body: [return: x]}
    generator: {body: [yield: x]}
  program:
    - {<<: *scale, decorators: [no_grad()], body: $body}
    - {probe: wrapper, value: scale}
    - {call: scale, args: [1]}
  expect:
    - wrapper: {defaults: 0}
    - end: {grad: true}
