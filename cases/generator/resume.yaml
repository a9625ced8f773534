- id: generator.resume.caller-untouched
  about: A decorated generator runs under its guard, and its caller does not.
  clauses: [generator.resume]
  matrix:
    - no-grad: {guard: no_grad(), inside: false}
      enable-grad: {guard: enable_grad(), inside: true}
      set-false: {guard: set_grad_enabled(False), inside: false}
      set-true: {guard: set_grad_enabled(True), inside: true}
    - from-on: {start: [], outer: true}
      from-off: {start: [set_grad_enabled: false], outer: false}
  program:
    - $start
    - def: rows
      decorators: [$guard]
      body: [probe: first, yield, probe: second, yield]
    - probe: defined
    - {call: rows, as: g}
    - next: g
    - probe: caller
    - next: g
    - probe: caller-again
  expect:
    - defined: {grad: $outer}
    - first: {grad: $inside}
    - caller: {grad: $outer}
    - second: {grad: $inside}
    - caller-again: {grad: $outer}
    - end: {grad: $outer}

- id: generator.resume.consumer-changes-mode
  about: Each of eight resumes restores the mode that the consumer had just before it.
  clauses: [generator.resume]
  matrix:
    no-grad: {guard: no_grad(), inside: false}
    enable-grad: {guard: enable_grad(), inside: true}
    inference: {guard: inference_mode(), inside: false}
  program:
    - def: look
      body: [probe: body]
    - def: rows
      decorators: [$guard]
      body: [yield, call: look, yield, call: look, yield, call: look, yield, call: look,
             yield, call: look, yield, call: look, yield, call: look, yield]
    - {call: rows, as: g}
    - def: resume
      body: [next: g, probe: consumer]
    - call: resume
    - set_grad_enabled: false
    - call: resume
    - call: resume
    - set_grad_enabled: true
    - call: resume
    - set_grad_enabled: false
    - call: resume
    - set_grad_enabled: true
    - call: resume
    - call: resume
    - set_grad_enabled: false
    - call: resume
  expect:
    - consumer: {grad: true}
    - body: {grad: $inside}
    - consumer: {grad: false}
    - body: {grad: $inside}
    - consumer: {grad: false}
    - body: {grad: $inside}
    - consumer: {grad: true}
    - body: {grad: $inside}
    - consumer: {grad: false}
    - body: {grad: $inside}
    - consumer: {grad: true}
    - body: {grad: $inside}
    - consumer: {grad: true}
    - body: {grad: $inside}
    - consumer: {grad: false}
    - end: {grad: false}

- id: generator.resume.long-run
  about: The guard is still taken and left after twenty-five resumes.
  clauses: [generator.resume]
  program:
    - def: five
      body: [yield, yield, yield, yield, yield]
    - def: rows
      decorators: [no_grad()]
      body:
        - {call: five, as: outer}
        - for: outer
          body: [yield, yield, yield, yield, yield]
        - probe: last
    - {call: rows, as: g}
    - {for: g, body: []}
    - probe: after
  expect:
    - last: {grad: false}
    - after: {grad: true}
    - end: {grad: true}

- id: generator.resume.yielded-values
  about: Yielded values reach the consumer as they are, and a false one does not end the loop.
  clauses: [generator.resume]
  program:
    - def: rows
      decorators: [no_grad()]
      body: [yield: 0, yield: null, yield: false, yield: {text: ""}, yield: 5]
    - {call: rows, as: g}
    - for: g
      as: item
      body: [{probe: item, value: item}]
  expect:
    - item: {value: 0}
    - item: {value: null}
    - item: {value: false}
    - item: {value: {text: ""}}
    - item: {value: 5}
    - end: {grad: true}

- id: generator.resume.two-alive
  about: Two generators of one function, resumed in turn under different modes, share nothing.
  clauses: [generator.resume]
  matrix: &opposed
    no-grad: {guard: no_grad(), start: [], outer: true, inside: false}
    enable-grad: {guard: enable_grad(), start: [set_grad_enabled: false], outer: false, inside: true}
  program:
    - $start
    - def: rows
      decorators: [$guard]
      params: [which]
      body: [{probe: first, value: which}, yield, {probe: second, value: which}, yield]
    - {call: rows, args: [1], as: a}
    - {call: rows, args: [2], as: b}
    - next: a
    - probe: after-a
    - set_grad_enabled: $inside
    - next: b
    - next: a
    - probe: after-both
    - set_grad_enabled: $outer
    - next: b
    - probe: after-b
  expect:
    - first: {grad: $inside, value: 1}
    - after-a: {grad: $outer}
    - first: {grad: $inside, value: 2}
    - second: {grad: $inside, value: 1}
    - after-both: {grad: $inside}
    - second: {grad: $inside, value: 2}
    - after-b: {grad: $outer}
    - end: {grad: $outer}

- id: generator.resume.pipeline
  about: One generator resumes another of the same function, and each restores its own consumer.
  clauses: [generator.resume]
  matrix: *opposed
  program:
    - $start
    - def: source
      body: [probe: source, yield]
    - def: relay
      decorators: [$guard]
      params: [upstream]
      body: [next: upstream, probe: relay, yield]
    - {call: source, as: first}
    - {call: relay, args: [first], as: second}
    - {call: relay, args: [second], as: third}
    - next: third
    - probe: consumer
  expect:
    - source: {grad: $inside}
    - relay: {grad: $inside}
    - relay: {grad: $inside}
    - consumer: {grad: $outer}
    - end: {grad: $outer}

- id: generator.resume.other-forms
  about: A bare guard, and a stack of guards, cover a generator like a single one.
  clauses: [generator.resume]
  matrix:
    bare: {stack: [no_grad]}
    bare-inference: {stack: [inference_mode]}
    stacked: {stack: [enable_grad(), no_grad()]}
  program:
    - def: rows
      decorators: $stack
      body: [probe: first, yield, probe: second, yield]
    - {call: rows, as: g}
    - next: g
    - probe: caller
    - next: g
  expect:
    - first: {grad: false}
    - caller: {grad: true}
    - second: {grad: false}
    - end: {grad: true}

- id: generator.resume.method
  about: A generator method is guarded like a generator function.
  clauses: [generator.resume]
  program:
    - class: Model
      methods:
        - {def: generate, decorators: [no_grad()], params: [self], body: [probe: body, yield]}
    - {call: Model, as: model}
    - {method: model, name: generate, as: generate}
    - {call: generate, as: g}
    - next: g
    - probe: caller
  expect:
    - body: {grad: false}
    - caller: {grad: true}
    - end: {grad: true}

- id: generator.resume.tensors
  about: The body's products are not recorded, the consumer's are, and a yielded tensor is untouched.
  clauses: [generator.resume, tensor.not-recorded, tensor.recorded]
  program:
    - {tensor: 3, requires_grad: true, as: x}
    - def: rows
      decorators: [no_grad()]
      body:
        - probe: body
        - {mul: [x, 2], as: y}
        - yield: y
        - yield: x
    - {call: rows, as: g}
    - {next: g, as: inner}
    - probe: caller
    - {mul: [x, 4], as: outer}
    - {next: g, as: same}
    - {probe: inner, value: inner}
    - {probe: outer, value: outer}
    - {probe: same, value: same}
  expect:
    - body: {grad: false}
    - caller: {grad: true}
    - inner: {value: 6, requires_grad: false}
    - outer: {value: 12, requires_grad: true}
    - same: {value: 3, requires_grad: true}
    - end: {grad: true}

- id: generator.lazy.creation
  about: Creating a generator runs nothing, and the mode at that time is not the one restored.
  clauses: [generator.lazy, generator.resume]
  matrix: *opposed
  program:
    - $start
    - def: rows
      decorators: [$guard]
      body: [probe: body, yield]
    - {call: rows, as: g}
    - {probe: created, value: g}
    - set_grad_enabled: $inside
    - next: g
    - probe: caller
  expect:
    - created: {grad: $outer, value: {object: generator}}
    - body: {grad: $inside}
    - caller: {grad: $inside}
    - end: {grad: $inside}

- id: generator.lazy.never-started
  about: A generator that is closed or thrown into before its first resume never runs.
  clauses: [generator.lazy]
  matrix:
    close: {stop: {close: g}, caught: []}
    throw: {stop: {throw: g, error: ValueError}, caught: [thrown: {grad: true}]}
  program:
    - def: rows
      decorators: [no_grad()]
      body:
        - try: [probe: body, yield]
          finally: [probe: clean-up]
    - {call: rows, as: g}
    - try: [$stop]
      except: {ValueError: [probe: thrown]}
    - try: [next: g]
      except: {StopIteration: [probe: finished]}
  expect:
    - $caught
    - finished: {grad: true}
    - end: {grad: true}

- id: generator.send.values
  about: Each sent value, a false one too, is what its yield gives, and next sends None.
  clauses: [generator.send]
  matrix: *opposed
  program:
    - $start
    - def: listen
      decorators: [$guard]
      body:
        - {yield: null, as: got}
        - {probe: number, value: got}
        - {yield: null, as: got}
        - {probe: zero, value: got}
        - {yield: null, as: got}
        - {probe: flag, value: got}
        - {yield: null, as: got}
        - {probe: text, value: got}
        - {yield: null, as: got}
        - {probe: nothing, value: got}
        - yield
    - {call: listen, as: g}
    - next: g
    - probe: started
    - {send: g, value: 7}
    - probe: caller
    - {send: g, value: 0}
    - {send: g, value: false}
    - {send: g, value: {text: ""}}
    - next: g
  expect:
    - started: {grad: $outer}
    - number: {grad: $inside, value: 7}
    - caller: {grad: $outer}
    - zero: {grad: $inside, value: 0}
    - flag: {grad: $inside, value: false}
    - text: {grad: $inside, value: {text: ""}}
    - nothing: {grad: $inside, value: null}
    - end: {grad: $outer}

- id: generator.send.answer
  about: send returns the next yielded value, through every kind of guard.
  clauses: [generator.send]
  matrix:
    no-grad: {stack: [no_grad()]}
    set-true: {stack: [set_grad_enabled(True)]}
    inference: {stack: [inference_mode()]}
    stacked: {stack: [no_grad(), enable_grad()]}
  program:
    - def: echo
      decorators: $stack
      body:
        - {yield: 1, as: got}
        - {probe: got, value: got}
        - yield: 2
    - {call: echo, as: g}
    - {send: g, value: null, as: first}
    - {probe: first, value: first}
    - {send: g, value: 7, as: second}
    - {probe: second, value: second}
  expect:
    - first: {grad: true, value: 1}
    - got: {value: 7}
    - second: {grad: true, value: 2}
    - end: {grad: true}

- id: generator.send.before-start
  about: A value sent too early is refused, and the generator can still be started.
  clauses: [generator.send]
  program:
    - def: rows
      decorators: [no_grad()]
      body: [probe: body, yield]
    - {call: rows, as: g}
    - try: [{send: g, value: 7}]
      except: {TypeError: [probe: refused]}
    - next: g
  expect:
    - refused: {grad: true}
    - body: {grad: false}
    - end: {grad: true}

- id: generator.mode-not-kept.bare-call
  about: A mode that the body sets reaches neither the consumer nor the next resume.
  clauses: [generator.mode-not-kept]
  matrix:
    no-grad: {guard: no_grad(), inside: false, other: true}
    enable-grad: {guard: enable_grad(), inside: true, other: false}
  program:
    - def: rows
      decorators: [$guard]
      body:
        - set_grad_enabled: $other
        - probe: changed
        - yield
        - probe: resumed
        - yield
    - set_grad_enabled: $inside
    - {call: rows, as: g}
    - next: g
    - probe: caller
    - next: g
  expect:
    - changed: {grad: $other}
    - caller: {grad: $inside}
    - resumed: {grad: $inside}
    - end: {grad: $inside}

- id: generator.send.tensor
  about: A tensor keeps its history when it is sent in, and when it is yielded back.
  clauses: [generator.send]
  program:
    - def: echo
      decorators: [no_grad()]
      body:
        - {yield: null, as: got}
        - {probe: sent, value: got}
        - yield: got
    - {tensor: 3, requires_grad: true, as: x}
    - {mul: [x, 2], as: y}
    - {probe: made, value: y}
    - {call: echo, as: g}
    - next: g
    - {send: g, value: y, as: back}
    - {probe: yielded, value: back}
  expect:
    - made: {requires_grad: true}
    - sent: {value: 6, requires_grad: true, grad_fn: true}
    - yielded: {value: 6, requires_grad: true, grad_fn: true}
    - end: {grad: true}

- id: generator.send.tuple
  about: A tuple goes in and comes out whole, and a send restores the mode of that moment.
  clauses: [generator.send]
  program:
    - def: echo
      decorators: [no_grad()]
      body:
        - {yield: null, as: got}
        - {probe: sent, value: got}
        - yield: got
    - {tuple: [7], as: single}
    - {call: echo, as: g}
    - next: g
    - set_grad_enabled: false
    - {send: g, value: single, as: back}
    - {probe: yielded, value: back}
  expect:
    - sent: {value: {object: tuple}, length: 1}
    - yielded: {grad: false, value: {object: tuple}, length: 1}
    - end: {grad: false}

- id: generator.mode-not-kept.any-resume
  about: A guard that changed nothing still undoes what the body sets, in a send and in a throw.
  clauses: [generator.send, generator.throw]
  program:
    - def: rows
      decorators: [enable_grad()]
      body:
        - yield
        - set_grad_enabled: false
        - try: [yield]
          except: {ValueError: [set_grad_enabled: false]}
        - yield
    - {call: rows, as: g}
    - next: g
    - {send: g, value: 7}
    - probe: after-send
    - {throw: g, error: ValueError}
    - probe: after-throw
  expect:
    - after-send: {grad: true}
    - after-throw: {grad: true}
    - end: {grad: true}
