- id: generator.undecorated.follows-consumer
  about: An undecorated generator has the mode of each resume, and can set its consumer's.
  clauses: [generator.undecorated]
  program:
    - def: rows
      body: [probe: first, yield, probe: second, set_grad_enabled: true, yield]
    - {call: rows, as: g}
    - next: g
    - set_grad_enabled: false
    - next: g
    - probe: consumer
  expect:
    - first: {grad: true}
    - second: {grad: false}
    - consumer: {grad: true}
    - end: {grad: true}

- id: generator.undecorated.open-guard
  about: A block that is open at a yield covers the consumer, until the generator leaves it.
  clauses: [generator.undecorated, generator.leak]
  matrix:
    exhausted: {stop: {for: g, body: []}}
    closed: {stop: {close: g}}
    thrown: {stop: {try: [{throw: g, error: ValueError}], except: {ValueError: []}}}
    dropped: {stop: {drop: g}}
  program:
    - def: rows
      body:
        - with: no_grad()
          body: [yield]
    - {call: rows, as: g}
    - next: g
    - probe: suspended
    - $stop
    - probe: after
  expect:
    - suspended: {grad: false}
    - after: {grad: true}
    - end: {grad: true}

- id: generator.undecorated.late-exit
  about: A block that is left late writes back a mode that the consumer has long left.
  clauses: [generator.leak, guard.out-of-order]
  program:
    - def: rows
      body:
        - with: no_grad()
          body: [yield]
    - {call: rows, as: g}
    - with: no_grad()
      body: [next: g]
    - probe: outside
    - close: g
    - probe: closed
  expect:
    - outside: {grad: true}
    - closed: {grad: false}
    - end: {grad: false}

- id: generator.open-guard.overridden
  about: After a yield, the rest of an open block runs under the decorator's mode.
  clauses: [generator.open-guard]
  matrix:
    no-grad: {guard: no_grad(), block: enable_grad(), decorated: false, opened: true}
    enable-grad: {guard: enable_grad(), block: no_grad(), decorated: true, opened: false}
  program:
    - def: rows
      decorators: [$guard]
      body:
        - probe: body
        - with: $block
          body: [probe: opened, yield, probe: resumed]
        - probe: left
        - yield
    - {call: rows, as: g}
    - next: g
    - probe: consumer
    - next: g
  expect:
    - body: {grad: $decorated}
    - opened: {grad: $opened}
    - consumer: {grad: true}
    - resumed: {grad: $decorated}
    - left: {grad: $decorated}
    - end: {grad: true}

- id: generator.open-guard.inference-leaks
  about: A grad decorator restores grad alone, so an open inference_mode leaks its other two flags.
  clauses: [generator.open-guard]
  program:
    - def: rows
      decorators: [no_grad()]
      body:
        - with: inference_mode()
          body: [yield]
    - {call: rows, as: g}
    - next: g
    - probe: suspended
    - close: g
    - probe: closed
  expect:
    - suspended: {grad: true, inference: true, forward_grad: false}
    - closed: {grad: true, inference: false, forward_grad: true}
    - end: {grad: true}

- id: generator.resume.block-between-yields
  about: A block that is left before the next yield works as it does anywhere.
  clauses: [generator.resume, guard.restore]
  program:
    - def: rows
      decorators: [no_grad()]
      body:
        - yield
        - probe: resumed
        - with: enable_grad()
          body: [probe: block]
        - probe: left
        - yield
    - {call: rows, as: g}
    - next: g
    - probe: consumer
    - next: g
  expect:
    - consumer: {grad: true}
    - resumed: {grad: false}
    - block: {grad: true}
    - left: {grad: false}
    - end: {grad: true}

- id: generator.delegation.every-resume
  about: next, send, throw and close pass through yield from, and the innermost guard decides.
  clauses: [generator.delegation]
  matrix:
    outer-guarded: {outer: [no_grad()], inner: [], in_outer: false, in_inner: false}
    inner-guarded: {outer: [], inner: [no_grad()], in_outer: true, in_inner: false}
    both-guarded: {outer: [no_grad()], inner: [enable_grad()], in_outer: false, in_inner: true}
  program:
    - def: inner
      decorators: $inner
      body:
        - probe: started
        - {yield: null, as: got}
        - {probe: sent, value: got}
        - try: [yield]
          except: {ValueError: [probe: thrown]}
        - try: [yield]
          finally: [probe: inner-clean-up]
    - def: outer
      decorators: $outer
      body:
        - probe: delegating
        - {call: inner, as: source}
        - try: [yield_from: source]
          finally: [probe: outer-clean-up]
    - {call: outer, as: g}
    - next: g
    - probe: consumer
    - {send: g, value: 7}
    - {throw: g, error: ValueError}
    - close: g
    - probe: after
  expect:
    - delegating: {grad: $in_outer}
    - started: {grad: $in_inner}
    - consumer: {grad: true}
    - sent: {grad: $in_inner, value: 7}
    - thrown: {grad: $in_inner}
    - inner-clean-up: {grad: $in_inner}
    - outer-clean-up: {grad: $in_outer}
    - after: {grad: true}
    - end: {grad: true}

- id: generator.delegation.eight-deep
  about: A chain of eight generators of one function unwinds at a yield, and at the end.
  clauses: [generator.delegation]
  program:
    - def: source
      body: [probe: first, yield, probe: second]
    - def: relay
      decorators: [no_grad()]
      params: [upstream]
      body: [yield_from: upstream]
    - {call: source, as: g0}
    - {call: relay, args: [g0], as: g1}
    - {call: relay, args: [g1], as: g2}
    - {call: relay, args: [g2], as: g3}
    - {call: relay, args: [g3], as: g4}
    - {call: relay, args: [g4], as: g5}
    - {call: relay, args: [g5], as: g6}
    - {call: relay, args: [g6], as: g7}
    - {call: relay, args: [g7], as: g8}
    - for: g8
      body: [probe: consumer]
    - probe: after
  expect:
    - first: {grad: false}
    - consumer: {grad: true}
    - second: {grad: false}
    - after: {grad: true}
    - end: {grad: true}

- id: generator.hidden.behind-wrapper
  about: A guard that sees only a wrapper does not cover the generator behind it.
  clauses: [generator.hidden]
  matrix:
    user: {wrapper: logged}
    cache: {wrapper: lru_cache}
  program:
    - decorator: logged
      body: [{call_wrapped: null, as: result}, return: result]
    - def: rows
      decorators: [no_grad(), $wrapper]
      body: [probe: body, yield]
    - {call: rows, as: g}
    - next: g
  expect:
    - body: {grad: true}
    - end: {grad: true}

- id: generator.hidden.context-manager
  about: A guard above contextmanager covers neither the manager's code nor the block.
  clauses: [generator.hidden]
  program:
    - def: evaluating
      decorators: [no_grad(), contextmanager]
      body: [probe: set-up, yield, probe: clean-up]
    - {call: evaluating, as: manager}
    - with: manager
      body: [probe: block]
  expect:
    - set-up: {grad: true}
    - block: {grad: true}
    - clean-up: {grad: true}
    - end: {grad: true}

- id: generator.hidden.returned
  about: A decorated function that returns a generator is guarded, and the generator is not.
  clauses: [decorator.call, generator.undecorated]
  program:
    - def: rows
      body: [probe: body, yield]
    - def: open_rows
      decorators: [no_grad()]
      body:
        - probe: opening
        - {call: rows, as: made}
        - return: made
    - {call: open_rows, as: g}
    - next: g
  expect:
    - opening: {grad: false}
    - body: {grad: true}
    - end: {grad: true}
