- id: decorator.call
  about: Each call runs under the guard and restores the mode of that call's caller.
  clauses: [$defines, decorator.call]
  matrix:
    - no-grad: {guard: no_grad(), inside: false, defines: decorator.definition}
      enable-grad: {guard: enable_grad(), inside: true, defines: decorator.definition}
      set-false: {guard: set_grad_enabled(False), inside: false, defines: decorator.set-grad-enabled}
      set-true: {guard: set_grad_enabled(True), inside: true, defines: decorator.set-grad-enabled}
    - from-on: {start: [], outer: true, other: false}
      from-off: {start: [set_grad_enabled: false], outer: false, other: true}
  program:
    - $start
    - def: work
      decorators: [$guard]
      body: [probe: body]
    - probe: defined
    - call: work
    - probe: after-first
    - set_grad_enabled: $other
    - call: work
    - probe: after-second
    - set_grad_enabled: $outer
    - call: work
    - probe: after-third
  expect:
    - defined: {grad: $outer}
    - body: {grad: $inside}
    - after-first: {grad: $outer}
    - body: {grad: $inside}
    - after-second: {grad: $other}
    - body: {grad: $inside}
    - after-third: {grad: $outer}
    - end: {grad: $outer}

- id: decorator.call.once
  about: A decorated function runs with grad off, and its caller has grad on again.
  clauses: [decorator.call]
  program:
    - def: work
      decorators: [no_grad()]
      body: [probe: body]
    - call: work
    - probe: after
  expect:
    - body: {grad: false}
    - after: {grad: true}
    - end: {grad: true}

- id: decorator.call.discards-changes
  about: A mode that the body sets ends with the call, even when the guard changed nothing.
  clauses: [decorator.call, guard.restore]
  matrix:
    no-grad: {guard: no_grad(), outer: false, other: true}
    enable-grad: {guard: enable_grad(), outer: true, other: false}
  program:
    - def: work
      decorators: [$guard]
      body:
        - set_grad_enabled: $other
        - probe: changed
    - set_grad_enabled: $outer
    - call: work
    - probe: after
  expect:
    - changed: {grad: $other}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: decorator.call.error
  about: Every kind of error leaves a decorated function as it is, and the next call works.
  clauses: [guard.restore-on-error, guard.propagates]
  matrix:
    value-error: {error: ValueError, guard: no_grad(), outer: true, inside: false}
    runtime-error: {error: RuntimeError, guard: enable_grad(), outer: false, inside: true}
    interrupt: {error: KeyboardInterrupt, guard: no_grad(), outer: true, inside: false}
    generator-exit: {error: GeneratorExit, guard: set_grad_enabled(True), outer: false, inside: true}
    stop-iteration: {error: StopIteration, guard: no_grad(), outer: true, inside: false}
  program:
    - def: work
      decorators: [$guard]
      body:
        - probe: body
        - raise: $error
    - set_grad_enabled: $outer
    - try: [call: work]
      as: error
      except: {BaseException: [{probe: caught, value: error}]}
    - call: work
  expect:
    - body: {grad: $inside}
    - caught: {grad: $outer, value: {text: $error}}
    - body: {grad: $inside}
    - end: {grad: $outer, error: $error}

- id: decorator.call.stacked
  about: The guard nearest the function decides its mode.
  clauses: [decorator.call]
  matrix:
    no-grad-inside: {stack: [enable_grad(), no_grad()], inside: false}
    enable-grad-inside: {stack: [no_grad(), enable_grad()], inside: true}
    same-twice: {stack: [no_grad(), no_grad()], inside: false}
    three: {stack: [no_grad(), enable_grad(), no_grad()], inside: false}
    over-inference: {stack: [enable_grad(), inference_mode()], inside: false}
    under-inference: {stack: [inference_mode(), enable_grad()], inside: true}
  program:
    - def: work
      decorators: $stack
      body: [probe: body]
    - call: work
    - probe: after
  expect:
    - body: {grad: $inside}
    - after: {grad: true}
    - end: {grad: true}

- id: decorator.call.covers-callees
  about: The guard covers what the function calls, but not a function that it only defines.
  clauses: [decorator.call]
  program:
    - def: helper
      body: [probe: helper]
    - def: build
      decorators: [no_grad()]
      body:
        - call: helper
        - def: later
          body: [probe: later]
        - return: later
    - {call: build, as: made}
    - probe: after
    - call: made
  expect:
    - helper: {grad: false}
    - after: {grad: true}
    - later: {grad: true}
    - end: {grad: true}

- id: decorator.call.method
  about: A decorated method is bound to its instance like any other, and guards only itself.
  clauses: [decorator.call, decorator.passes-values]
  matrix:
    no-grad: {guard: no_grad()}
    bare: {guard: no_grad}
    inference: {guard: inference_mode()}
  program:
    - class: Model
      methods:
        - def: predict
          decorators: [$guard]
          params: [self, x]
          body: [{probe: predict, value: x}]
        - def: train
          params: [self]
          body: [probe: train]
    - {call: Model, as: model}
    - {method: model, name: predict, as: predict}
    - {method: model, name: train, as: train}
    - {call: predict, args: [4]}
    - call: train
  expect:
    - predict: {grad: false, value: 4}
    - train: {grad: true}
    - end: {grad: true}

- id: decorator.set-grad-enabled.stacked
  about: Two set_grad_enabled decorators undo their constructions in the right order.
  clauses: [decorator.set-grad-enabled]
  program:
    - def: work
      decorators: [set_grad_enabled(False), set_grad_enabled(True)]
      body: [probe: body]
    - probe: defined
    - call: work
  expect:
    - defined: {grad: true}
    - body: {grad: true}
    - end: {grad: true}

- id: decorator.set-grad-enabled.generator
  about: Decorating a generator function leaks no mode either.
  clauses: [decorator.set-grad-enabled]
  program:
    - def: rows
      decorators: [set_grad_enabled(False)]
      body: [yield]
    - probe: defined
  expect:
    - defined: {grad: true}
    - end: {grad: true}

- id: decorator.fresh-guard.recursion
  about: Twelve calls of one decorated function, active at once, each restore their own caller.
  clauses: [decorator.fresh-guard]
  matrix:
    no-grad: {guard: no_grad(), outer: true}
    enable-grad: {guard: enable_grad(), outer: false}
    set-false: {guard: set_grad_enabled(False), outer: true}
    inference: {guard: inference_mode(), outer: true}
    bare: {guard: no_grad, outer: true}
  program:
    - def: descend
      decorators: [$guard]
      body: [recurse: 12]
    - set_grad_enabled: $outer
    - call: descend
    - probe: after
  expect:
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: decorator.fresh-guard.recursion-under-other-mode
  about: A recursive call made under the opposite mode is guarded again, and gives that mode back.
  clauses: [decorator.fresh-guard]
  program:
    - def: descend
      decorators: [no_grad()]
      body:
        - probe: entered
        - with: enable_grad()
          body:
            - recurse: 3
            - probe: returned
    - set_grad_enabled: false
    - call: descend
    - probe: after
  expect:
    - entered: {grad: false}
    - entered: {grad: false}
    - entered: {grad: false}
    - returned: {grad: true}
    - returned: {grad: true}
    - returned: {grad: true}
    - after: {grad: false}
    - end: {grad: false}

- id: decorator.fresh-guard.error-in-recursion
  about: An error from the deepest call unwinds every guard.
  clauses: [decorator.fresh-guard, guard.restore-on-error]
  program:
    - def: descend
      decorators: [no_grad()]
      body:
        - recurse: 4
        - raise: ValueError
    - try: [call: descend]
      except: {ValueError: [probe: caught]}
  expect:
    - caught: {grad: true}
    - end: {grad: true}

- id: decorator.fresh-guard.one-object
  about: One guard object decorates two functions and heads a block, all active at once.
  clauses: [decorator.fresh-guard]
  program:
    - {make: no_grad(), as: c}
    - def: inner
      decorators: [c]
      body: [probe: inner]
    - def: outer
      decorators: [c]
      body: [call: inner]
    - call: outer
    - probe: after-call
    - with: c
      body: [call: outer]
    - probe: after-block
  expect:
    - inner: {grad: false}
    - after-call: {grad: true}
    - inner: {grad: false}
    - after-block: {grad: true}
    - end: {grad: true}

- id: decorator.bare.function
  about: A guard with no brackets decorates as it does with them.
  link: https://github.com/pytorch/pytorch/issues/113211
  clauses: [decorator.bare]
  matrix:
    no-grad: {guard: no_grad, outer: true, body: {grad: false}}
    enable-grad: {guard: enable_grad, outer: false, body: {grad: true}}
    inference: {guard: inference_mode, outer: true, body: {grad: false, inference: true}}
  program:
    - set_grad_enabled: $outer
    - def: work
      decorators: [$guard]
      body:
        - probe: body
        - return: 7
    - probe: defined
    - {call: work, as: result}
    - {probe: after, value: result}
  expect:
    - defined: {grad: $outer}
    - body: $body
    - after: {grad: $outer, value: 7}
    - end: {grad: $outer}

- id: decorator.class.warns
  about: A decorated class warns, is constructed under the guard, and has unguarded methods.
  clauses: [decorator.class]
  matrix:
    no-grad: {guard: no_grad()}
    inference: {guard: inference_mode()}
  program:
    - class: Model
      decorators: [$guard]
      warned: warned
      doc: A model.
      methods:
        - {def: __init__, params: [self, size, depth], body: [{probe: constructor, value: depth}]}
        - {def: run, params: [self], body: [probe: method]}
    - {probe: defined, value: warned}
    - {probe: class, value: Model}
    - {call: Model, args: [2], kwargs: {depth: 4}, as: model}
    - {method: model, name: run, as: run}
    - call: run
  expect:
    - defined: {value: true}
    - class: {documented: false}
    - constructor: {grad: false, value: 4}
    - method: {grad: true}
    - end: {grad: true}

- id: decorator.class.constructor-alone
  about: Decorating the constructor in place of the class gives no warning.
  clauses: [decorator.call, decorator.no-warning]
  program:
    - class: Model
      warned: warned
      methods:
        - {def: __init__, decorators: [no_grad()], params: [self], body: [probe: constructor]}
    - {probe: defined, value: warned}
    - call: Model
  expect:
    - defined: {value: false}
    - constructor: {grad: false}
    - end: {grad: true}

- id: decorator.set-grad-enabled.stored-object
  about: An object that was made earlier has set the mode, until it is used to decorate a function.
  clauses: [decorator.set-grad-enabled, object.sets-at-construction]
  program:
    - {def: plain, body: [probe: body]}
    - {make: set_grad_enabled(False), as: c}
    - probe: made
    - {decorate: plain, decorators: [c], as: guarded}
    - probe: decorated
    - call: guarded
  expect:
    - made: {grad: false}
    - decorated: {grad: true}
    - body: {grad: false}
    - end: {grad: true}
