- id: generator.throw.handled
  about: The body handles every kind of thrown error under its guard, and lives on.
  clauses: [generator.throw]
  matrix:
    - &opposed
      no-grad: {guard: no_grad(), start: [], outer: true, inside: false}
      enable-grad: {guard: enable_grad(), start: [set_grad_enabled: false], outer: false, inside: true}
    - value-error: {error: ValueError}
      interrupt: {error: KeyboardInterrupt}
      stop-iteration: {error: StopIteration}
  program:
    - $start
    - def: rows
      decorators: [$guard]
      body:
        - try: [yield]
          as: error
          except: {BaseException: [{probe: handler, value: error}]}
        - yield: 0
        - probe: resumed
        - yield
    - {call: rows, as: g}
    - next: g
    - probe: started
    - {throw: g, error: $error, as: answer}
    - {probe: caller, value: answer}
    - next: g
  expect:
    - started: {grad: $outer}
    - handler: {grad: $inside, value: {text: $error}}
    - caller: {grad: $outer, value: 0}
    - resumed: {grad: $inside}
    - end: {grad: $outer}

- id: generator.throw.unhandled
  about: An error that the body does not handle runs its clean-up under the guard, and comes back.
  clauses: [generator.throw, generator.finish]
  matrix:
    value-error: {error: ValueError, back: ValueError}
    runtime-error: {error: RuntimeError, back: RuntimeError}
    interrupt: {error: KeyboardInterrupt, back: KeyboardInterrupt}
    stop-iteration: {error: StopIteration, back: RuntimeError}
  program:
    - def: rows
      decorators: [no_grad()]
      body:
        - try: [yield]
          finally: [probe: clean-up]
    - {call: rows, as: g}
    - next: g
    - probe: started
    - try: [{throw: g, error: $error}]
      as: error
      except: {BaseException: [{probe: caught, value: error}]}
  expect:
    - started: {grad: true}
    - clean-up: {grad: false}
    - caught: {grad: true, value: {text: $back}}
    - end: {grad: true}

- id: generator.throw.again-and-again
  about: Throws in a row are each guarded, restore the mode of that moment, and leave send working.
  clauses: [generator.throw, generator.send]
  program:
    - def: rows
      decorators: [no_grad()]
      body:
        - try: [yield]
          except: {ValueError: [probe: first]}
        - try: [yield]
          except: {RuntimeError: [probe: second]}
        - try: [yield]
          except: {ValueError: [probe: third]}
        - {yield: null, as: got}
        - {probe: sent, value: got}
        - yield
    - {call: rows, as: g}
    - next: g
    - probe: started
    - {throw: g, error: ValueError}
    - set_grad_enabled: false
    - {throw: g, error: RuntimeError}
    - probe: caller-off
    - set_grad_enabled: true
    - {throw: g, error: ValueError}
    - probe: caller-on
    - {send: g, value: 7}
  expect:
    - started: {grad: true}
    - first: {grad: false}
    - second: {grad: false}
    - caller-off: {grad: false}
    - third: {grad: false}
    - caller-on: {grad: true}
    - sent: {grad: false, value: 7}
    - end: {grad: true}

- id: generator.throw.answered
  about: A handler that returns, or raises another error, finishes the generator with that.
  clauses: [generator.throw, generator.finish]
  matrix:
    return: {answer: {return: 1}, back: StopIteration}
    raise: {answer: {raise: RuntimeError}, back: RuntimeError}
  program:
    - def: rows
      decorators: [no_grad()]
      body:
        - try: [yield]
          except: {ValueError: [probe: handler, $answer]}
    - {call: rows, as: g}
    - next: g
    - probe: started
    - try: [{throw: g, error: ValueError}]
      as: error
      except: {Exception: [{probe: caught, value: error}]}
  expect:
    - started: {grad: true}
    - handler: {grad: false}
    - caught: {grad: true, value: {text: $back}}
    - end: {grad: true}

- id: generator.close.clean-up
  about: Closing or dropping a suspended generator runs its clean-up at once, under the guard.
  clauses: [$clause]
  matrix:
    - *opposed
    - close: {stop: {close: g}, clause: generator.close, caught: []}
      throw: {stop: {throw: g, error: GeneratorExit}, clause: generator.close, caught: [raised: null]}
      drop: {stop: {drop: g}, clause: generator.drop, caught: []}
  program:
    - $start
    - def: rows
      decorators: [$guard]
      body:
        - try: [yield]
          finally: [probe: clean-up]
    - {call: rows, as: g}
    - next: g
    - probe: started
    - try: [$stop]
      except: {GeneratorExit: [probe: raised]}
    - probe: after
  expect:
    - started: {grad: $outer}
    - clean-up: {grad: $inside}
    - $caught
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: generator.close.under-other-mode
  about: Closing restores the mode of the closer, not that of the last resume, and only once.
  clauses: [generator.close]
  program:
    - def: rows
      decorators: [no_grad()]
      body:
        - try: [yield]
          except: {GeneratorExit: [probe: handler, set_grad_enabled: true]}
    - {call: rows, as: g}
    - next: g
    - probe: started
    - set_grad_enabled: false
    - close: g
    - probe: closed
    - set_grad_enabled: true
    - close: g
    - probe: closed-again
  expect:
    - started: {grad: true}
    - handler: {grad: false}
    - closed: {grad: false}
    - closed-again: {grad: true}
    - end: {grad: true}

- id: generator.close.clean-up-fails
  about: An error from the clean-up reaches the closer, with the mode restored.
  clauses: [generator.close]
  program:
    - def: rows
      decorators: [no_grad()]
      body:
        - try: [yield]
          finally: [raise: ValueError]
    - {call: rows, as: g}
    - next: g
    - probe: started
    - try: [close: g]
      except: {ValueError: [probe: caught]}
  expect:
    - started: {grad: true}
    - caught: {grad: true}
    - end: {grad: true}

- id: generator.ignored-exit.yields
  about: A body that yields when it is closed gives RuntimeError, and cannot be resumed.
  clauses: [generator.ignored-exit]
  matrix:
    close: {stop: {close: g}}
    throw: {stop: {throw: g, error: GeneratorExit}}
  program:
    - def: stubborn
      decorators: [no_grad()]
      body:
        - try: [yield]
          except: {GeneratorExit: [probe: handler]}
        - yield
    - {call: stubborn, as: g}
    - next: g
    - probe: started
    - try: [$stop]
      except: {RuntimeError: [probe: refused]}
    - try: [next: g]
      except: {StopIteration: [probe: finished]}
  expect:
    - started: {grad: true}
    - handler: {grad: false}
    - refused: {grad: true}
    - finished: {grad: true}
    - end: {grad: true}

- id: generator.finish.exhausted
  about: The code after the last yield is guarded, and the consumer gets its mode back.
  clauses: [generator.finish]
  matrix:
    <<: *opposed
    no-grad-from-off: {guard: no_grad(), start: [set_grad_enabled: false], outer: false, inside: false}
    inference: {guard: inference_mode(), start: [], outer: true, inside: false}
  program:
    - $start
    - def: rows
      decorators: [$guard]
      body: [yield, probe: tail]
    - {call: rows, as: g}
    - for: g
      body: [probe: loop]
    - probe: after
  expect:
    - loop: {grad: $outer}
    - tail: {grad: $inside}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: generator.finish.without-yielding
  about: A generator that ends in its first resume restores the mode too.
  clauses: [generator.finish]
  matrix:
    return: {leave: {return: null}, back: StopIteration}
    raise: {leave: {raise: ValueError}, back: ValueError}
  program:
    - def: rows
      decorators: [no_grad()]
      body: [probe: body, $leave, yield]
    - {call: rows, as: g}
    - try: [next: g]
      as: error
      except: {Exception: [{probe: caught, value: error}]}
  expect:
    - body: {grad: false}
    - caught: {grad: true, value: {text: $back}}
    - end: {grad: true}

- id: generator.finish.error
  about: Every kind of error from the body reaches the consumer, with its mode restored.
  clauses: [generator.finish]
  matrix:
    value-error: {error: ValueError, back: ValueError, guard: no_grad(), outer: true}
    runtime-error: {error: RuntimeError, back: RuntimeError, guard: enable_grad(), outer: false}
    interrupt: {error: KeyboardInterrupt, back: KeyboardInterrupt, guard: no_grad(), outer: true}
    generator-exit: {error: GeneratorExit, back: GeneratorExit, guard: no_grad(), outer: true}
    stop-iteration: {error: StopIteration, back: RuntimeError, guard: no_grad(), outer: true}
  program:
    - def: rows
      decorators: [$guard]
      body: [yield, raise: $error]
    - set_grad_enabled: $outer
    - {call: rows, as: g}
    - next: g
    - probe: started
    - try: [next: g]
      as: error
      except: {BaseException: [{probe: caught, value: error}]}
  expect:
    - started: {grad: $outer}
    - caught: {grad: $outer, value: {text: $back}}
    - end: {grad: $outer}

- id: generator.finish.return-value
  about: The value that the body returns is the result of yield from.
  clauses: [generator.finish]
  matrix:
    number: {value: 7}
    zero: {value: 0}
  program:
    - def: rows
      decorators: [no_grad()]
      body: [yield, return: $value]
    - def: collect
      body:
        - {call: rows, as: inner}
        - {yield_from: inner, as: result}
        - {probe: returned, value: result}
    - {call: collect, as: g}
    - for: g
      body: [probe: loop]
  expect:
    - loop: {grad: true}
    - returned: {grad: true, value: $value}
    - end: {grad: true}

- id: generator.finish.afterwards
  about: No kind of resume runs a finished generator or touches the mode.
  clauses: [generator.finish]
  matrix:
    exhausted: {stop: {for: g, body: []}}
    closed: {stop: {close: g}}
  program:
    - def: rows
      decorators: [no_grad()]
      body: [probe: body, yield]
    - {call: rows, as: g}
    - next: g
    - probe: started
    - $stop
    - probe: finished
    - try: [next: g]
      except: {StopIteration: [probe: after-next]}
    - set_grad_enabled: false
    - try: [{send: g, value: 7}]
      except: {StopIteration: [probe: after-send]}
    - try: [{throw: g, error: ValueError}]
      except: {ValueError: [probe: after-throw]}
    - close: g
  expect:
    - body: {grad: false}
    - started: {grad: true}
    - finished: {grad: true}
    - after-next: {grad: true}
    - after-send: {grad: false}
    - after-throw: {grad: false}
    - end: {grad: false}

- id: generator.finish.second-generator
  about: A generator made after the first has finished is guarded like the first.
  clauses: [generator.finish, generator.resume]
  program:
    - def: rows
      decorators: [no_grad()]
      body: [probe: body, yield]
    - {call: rows, as: first}
    - for: first
      body: [probe: first-loop]
    - probe: between
    - {call: rows, as: second}
    - for: second
      body: [probe: second-loop]
  expect:
    - body: {grad: false}
    - first-loop: {grad: true}
    - between: {grad: true}
    - body: {grad: false}
    - second-loop: {grad: true}
    - end: {grad: true}

- id: generator.finish.by-any-resume
  about: A generator that ends at a send or a throw gives its value back, and the mode of that moment.
  clauses: [generator.finish]
  matrix:
    send: {resume: {send: g, value: 1}}
    throw: {resume: {throw: g, error: ValueError}}
  program:
    - def: rows
      decorators: [enable_grad()]
      body:
        - try: [yield]
          except: {ValueError: []}
        - return: 7
    - def: collect
      body:
        - {call: rows, as: inner}
        - {yield_from: inner, as: result}
        - {probe: returned, value: result}
        - yield
    - {call: collect, as: g}
    - next: g
    - probe: started
    - set_grad_enabled: false
    - $resume
  expect:
    - started: {grad: true}
    - returned: {grad: false, value: 7}
    - end: {grad: false}
