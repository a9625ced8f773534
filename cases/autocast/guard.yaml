- id: autocast.enter.flags
  about: Each form sets its own flags for the block, and leaves grad alone.
  clauses: [autocast.enter, autocast.restore]
  matrix:
    plain: {guard: autocast(), dtype: bfloat16, cache: true}
    float16: {guard: autocast(dtype=float16), dtype: float16, cache: true}
    no-cache: {guard: autocast(cache_enabled=False), dtype: bfloat16, cache: false}
  program:
    - {with: $guard, body: [probe: inside]}
  expect:
    - inside: {grad: true, autocast: true, autocast_dtype: $dtype, autocast_cache: $cache}
    - end: {grad: true, autocast: false, autocast_dtype: bfloat16, autocast_cache: true}

- id: autocast.enter.inherits
  about: An inner block keeps the dtype and the cache setting that it does not name.
  clauses: [autocast.enter]
  program:
    - with: autocast(dtype=float16)
      body:
        - with: autocast(cache_enabled=False)
          body: [{with: autocast(), body: [probe: inside]}]
  expect:
    - inside: {autocast_dtype: float16, autocast_cache: false}
    - end: {grad: true}

- id: autocast.enter.beside-grad-guards
  about: A grad guard leaves autocast on, and autocast does not restore grad.
  clauses: [autocast.enter]
  matrix:
    no-grad: {guard: no_grad()}
    inference: {guard: inference_mode()}
  program:
    - with: autocast()
      body: [{with: $guard, body: [probe: inside]}, set_grad_enabled: false]
  expect:
    - inside: {grad: false, autocast: true}
    - end: {grad: false, autocast: false}

- id: autocast.enter.thread
  about: A new thread starts with autocast off.
  clauses: [autocast.enter]
  program:
    - {with: autocast(), body: [thread: [probe: other], probe: own]}
  expect:
    - other: {autocast: false}
    - own: {autocast: true}
    - end: {grad: true}

- id: autocast.restore.error
  about: An error leaves each block with the flags of the one around it.
  clauses: [autocast.restore]
  program:
    - try:
        - with: autocast()
          body:
            - try: [{with: autocast(enabled=False), body: [probe: inner, raise: ValueError]}]
              finally: [probe: outer]
      except: {ValueError: [probe: caught]}
  expect:
    - inner: {autocast: false}
    - outer: {autocast: true}
    - caught: {autocast: false}
    - end: {grad: true}

- id: autocast.enter.object
  about: Making the object changes nothing, and it serves for one block after another.
  clauses: [autocast.enter, autocast.restore]
  program:
    - {make: autocast(), as: mixed}
    - probe: made
    - {with: mixed, body: [probe: inside]}
    - {with: mixed, body: [probe: inside]}
  expect:
    - made: {autocast: false}
    - inside: {autocast: true}
    - inside: {autocast: true}
    - end: {grad: true, autocast: false}

- id: autocast.object.early-dtype
  about: An object that was made in a float16 block has that dtype outside it.
  clauses: [autocast.object]
  program:
    - {with: autocast(dtype=float16), body: [{make: autocast(), as: mixed}]}
    - {with: mixed, body: [probe: inside]}
  expect:
    - inside: {autocast_dtype: float16}
    - end: {grad: true}

- id: autocast.decorator.call
  about: Each call has autocast on, with the grad guard that is stacked on it, until its error leaves.
  clauses: [autocast.decorator]
  program:
    - {def: predict, decorators: [no_grad(), autocast()], body: [probe: inside, raise: ValueError]}
    - {probe: defined, value: predict}
    - {try: [call: predict], except: {ValueError: [probe: caught]}}
  expect:
    - defined: {autocast: false, name: predict}
    - inside: {grad: false, autocast: true}
    - caught: {grad: true, autocast: false}
    - end: {grad: true}

- id: autocast.decorator.generator
  about: The decorator covers only the call that makes a generator, and not its body.
  clauses: [autocast.decorator]
  program:
    - {def: batches, decorators: [autocast()], body: [probe: body, yield]}
    - {call: batches, as: source}
    - next: source
  expect:
    - body: {autocast: false}
    - end: {grad: true, autocast: false}

- id: autocast.shared-guard.recursion
  about: After a decorated function has called itself, autocast stays on.
  clauses: [autocast.shared-guard]
  program:
    - {def: walk, decorators: [autocast()], body: [recurse: 2]}
    - call: walk
  expect:
    - end: {grad: true, autocast: true}

- id: autocast.float32.turns-off
  about: With float32 nothing is cast, not even under a plain guard inside, until the block ends.
  clauses: [autocast.float32]
  matrix:
    enabled: {guard: autocast(dtype=float32)}
    disabled: {guard: "autocast(enabled=False, dtype=float32)"}
  program:
    - with: autocast()
      body:
        - with: $guard
          body: [probe: inside, {with: autocast(), body: [probe: nested]}]
        - probe: after
  expect:
    - inside: {autocast: false, autocast_dtype: float32}
    - nested: {autocast: false}
    - after: {autocast: true, autocast_dtype: bfloat16}
    - end: {autocast: false}
