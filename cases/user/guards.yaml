- id: user.guard.saves-and-restores
  about: A class that saves the mode on entry works like no_grad, among the framework's guards.
  clauses: [user.guard]
  program:
    - class: Frozen
      methods:
        - &enter
          def: __enter__
          params: [self]
          body:
            - {get: grad, as: before}
            - {set_attribute: self, name: before, value: before}
            - set_grad_enabled: false
        - &exit
          def: __exit__
          params: [self, kind, error, traceback]
          body: [{attribute: self, name: before, as: before}, set_grad_from: before]
    - &make {call: Frozen, as: frozen}
    - with: frozen
      body: [probe: inside, {with: enable_grad(), body: [probe: nested]}, probe: again]
    - probe: after
    - {with: no_grad(), body: [{with: frozen, body: []}, probe: still-off]}
  expect:
    - inside: {grad: false}
    - nested: {grad: true}
    - again: {grad: false}
    - after: {grad: true}
    - still-off: {grad: false}
    - end: {grad: true}

- id: user.guard.wraps-no-grad
  about: A class may enter and leave one of the framework's guards by hand.
  clauses: [user.guard]
  program:
    - class: Frozen
      methods:
        - def: __enter__
          params: [self]
          body:
            - {make: no_grad(), as: inner}
            - {set_attribute: self, name: inner, value: inner}
            - enter: inner
        - def: __exit__
          params: [self, kind, error, traceback]
          body: [{attribute: self, name: inner, as: inner}, exit: inner]
    - *make
    - {with: frozen, body: [probe: inside]}
  expect:
    - inside: {grad: false}
    - end: {grad: true}

- id: user.guard-error.swallowed
  about: An error that leaves an inner guard reaches __exit__, which decides whether it goes on.
  clauses: [user.guard-error]
  matrix:
    yes: {answer: true, error: none}
    no: {answer: null, error: ValueError}
  program:
    - class: Frozen
      methods:
        - {def: __enter__, params: [self], body: []}
        - {def: __exit__, params: [self, kind, error, traceback], body: [probe: exit, return: $answer]}
    - *make
    - {with: frozen, body: [{with: no_grad(), body: [raise: ValueError]}]}
  expect:
    - exit: {grad: true}
    - end: {grad: true, error: $error}

- id: user.decorator.recursion
  about: Each call has an instance of its own, so a function that calls itself restores the mode.
  clauses: [user.decorator]
  program:
    - &derived {guard_class: Frozen, methods: [*enter, *exit]}
    - *make
    - {def: walk, decorators: [frozen], body: [recurse: 2, probe: inside]}
    - {probe: defined, value: walk}
    - call: walk
  expect:
    - defined: {grad: true, name: walk}
    - inside: {grad: false}
    - inside: {grad: false}
    - end: {grad: true}

- id: user.decorator.generator
  about: A decorated generator is inside the guard at each resume, a throw included, and only then.
  clauses: [user.decorator]
  program:
    - *derived
    - *make
    - def: steps
      decorators: [frozen]
      body: [probe: started, {try: [yield], except: {ValueError: [probe: thrown]}}, yield]
    - {call: steps, as: source}
    - next: source
    - probe: between
    - {throw: source, error: ValueError}
    - close: source
  expect:
    - started: {grad: false}
    - between: {grad: true}
    - thrown: {grad: false}
    - end: {grad: true}

- id: user.decorator.clone
  about: A guard that takes arguments makes each call's instance with clone.
  clauses: [user.decorator]
  program:
    - guard_class: Frozen
      methods:
        - {def: __init__, params: [self, depth], body: [{probe: made, value: depth}]}
        - *enter
        - *exit
        - {def: clone, params: [self], body: [{call: Frozen, args: [2], as: copy}, return: copy]}
    - {call: Frozen, args: [1], as: frozen}
    - {def: work, decorators: [frozen], body: [probe: inside]}
    - call: work
  expect:
    - made: {value: 1}
    - made: {grad: true, value: 2}
    - inside: {grad: false}
    - end: {grad: true}
