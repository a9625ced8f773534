- id: regression.pytorch-31497
  about: The body of a no_grad generator ran with grad on.
  link: https://github.com/pytorch/pytorch/issues/31497
  clauses: [generator.resume]
  program:
    - def: batches
      decorators: [no_grad()]
      body: &two-batches [probe: first, yield, probe: second, yield]
    - {call: batches, as: g}
    - for: g
      body: [probe: loop]
  expect:
    - first: {grad: false}
    - loop: {grad: true}
    - second: {grad: false}
    - loop: {grad: true}
    - end: {grad: true}

- id: regression.pytorch-31792
  about: The body of an enable_grad generator ran with its consumer's grad off.
  link: https://github.com/pytorch/pytorch/pull/31792
  clauses: [generator.resume]
  program:
    - def: batches
      decorators: [enable_grad()]
      body: *two-batches
    - with: no_grad()
      body:
        - {call: batches, as: g}
        - for: g
          body: [probe: loop]
  expect:
    - first: {grad: true}
    - loop: {grad: false}
    - second: {grad: true}
    - loop: {grad: false}
    - end: {grad: true}

- id: regression.pytorch-48713.send
  about: A value sent to a no_grad generator was lost.
  link: https://github.com/pytorch/pytorch/issues/48713
  clauses: [generator.send]
  program:
    - def: environment
      decorators: [no_grad()]
      body: [{yield: null, as: action}, {probe: got, value: action}, yield]
    - {call: environment, as: g}
    - next: g
    - {send: g, value: 7}
  expect:
    - got: {grad: false, value: 7}
    - end: {grad: true}

- id: regression.pytorch-48713.throw
  about: An error thrown into a no_grad generator never reached its body.
  link: https://github.com/pytorch/pytorch/issues/48713
  clauses: [generator.throw]
  program:
    - def: environment
      decorators: [no_grad()]
      body:
        - try: [yield]
          except: {ValueError: [probe: handler]}
        - yield
    - {call: environment, as: g}
    - next: g
    - {throw: g, error: ValueError}
  expect:
    - handler: {grad: false}
    - end: {grad: true}

- id: regression.pytorch-49017
  about: A yield inside a no_grad block turns the caller's recording off, which is by design.
  link: https://github.com/pytorch/pytorch/pull/49017
  clauses: [generator.undecorated]
  program:
    - def: batches
      body:
        - with: no_grad()
          body: [yield]
    - {tensor: 3, requires_grad: true, as: x}
    - {call: batches, as: g}
    - next: g
    - {mul: [x, 2], as: y}
    - {probe: suspended, value: y}
    - close: g
    - probe: closed
  expect:
    - suspended: {grad: false, requires_grad: false}
    - closed: {grad: true}
    - end: {grad: true}
