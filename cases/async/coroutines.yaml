- id: async.unguarded.coroutine
  about: A decorated coroutine runs under the mode of whoever drives it, before a pause and after.
  clauses: [async.unguarded]
  matrix: &opposed
    no-grad: {guard: no_grad(), start: [], outer: true}
    enable-grad: {guard: enable_grad(), start: [set_grad_enabled: false], outer: false}
  program:
    - $start
    - def: serve
      async: true
      decorators: [$guard]
      params: [request]
      body: [probe: first, pause, probe: second, return: request]
    - {call: serve, kwargs: {request: 7}, as: task}
    - probe: created
    - {finish: task, as: result}
    - {probe: done, value: result}
  expect:
    - created: {grad: $outer}
    - first: {grad: $outer}
    - second: {grad: $outer}
    - done: {grad: $outer, value: 7}
    - end: {grad: $outer}

- id: async.unguarded.generator
  about: A decorated async generator is not guarded either.
  clauses: [async.unguarded]
  matrix: *opposed
  program:
    - $start
    - def: stream
      async: true
      decorators: [$guard]
      body: [probe: first, yield: 7, pause, probe: second]
    - def: consume
      async: true
      body:
        - {call: stream, as: source}
        - async_for: source
          as: item
          body: [{probe: item, value: item}]
    - {call: consume, as: task}
    - finish: task
  expect:
    - first: {grad: $outer}
    - item: {grad: $outer, value: 7}
    - second: {grad: $outer}
    - end: {grad: $outer}

- id: async.shares-mode.block-covers-await
  about: A block inside a coroutine covers what it awaits, and the driver while it is paused.
  clauses: [async.shares-mode]
  matrix:
    finished: {stop: {finish: task}}
    closed: {stop: {close: task}}
    thrown: {stop: {try: [{throw: task, error: ValueError}], except: {ValueError: []}}}
  program:
    - def: fetch
      async: true
      body: [probe: awaited, pause]
    - def: serve
      async: true
      body:
        - with: no_grad()
          body:
            - {call: fetch, as: pending}
            - await: pending
    - {call: serve, as: task}
    - send: task
    - probe: paused
    - $stop
    - probe: after
  expect:
    - awaited: {grad: false}
    - paused: {grad: false}
    - after: {grad: true}
    - end: {grad: true}

- id: async.shares-mode.interleaved
  about: Two coroutines whose blocks overlap undo each other's guard, and leave grad off.
  clauses: [async.shares-mode]
  program:
    - def: serve
      async: true
      body:
        - probe: arrived
        - with: no_grad()
          body: [pause, probe: resumed]
    - {call: serve, as: first}
    - {call: serve, as: second}
    - send: first
    - send: second
    - finish: first
    - finish: second
  expect:
    - arrived: {grad: true}
    - arrived: {grad: false}
    - resumed: {grad: false}
    - resumed: {grad: true}
    - end: {grad: false}
