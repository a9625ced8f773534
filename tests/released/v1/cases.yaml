%YAML 1.2
---
# Guards.
- id: block
  about: >-
    A guard sets the flag,
    and puts it back.
  link: https://example.org/issues?id=7#top
  clauses: [guard.restore]
  matrix:
    no-grad: {guard: no_grad(), inside: false}
    enable-grad: {guard: enable_grad(), inside: True}
  program:
    - with: $guard
      body: [probe: inside]
    - probe: after
  expect:
    - inside: {grad: $inside}
    - after: {grad: true}

- id: error
  clauses: [guard.restore-on-error]
  program:
    - try:
        - &raises {with: no_grad(), body: [raise: ValueError]}
      except:
        ValueError: [probe: caught]
  expect:
    - caught: {grad: true}
    - end: {grad: true, error: none}

- id: uncaught
  program: [*raises]

- id: interrupt
  program:
    - try: [{<<: *raises, body: [raise: KeyboardInterrupt]}]
      except: {KeyboardInterrupt: [probe: caught]}
---
- id: nested
  program:
    - def: on
      decorators: [enable_grad()]
      body: [probe: "inner \"é\" \U0001F600", return:]
    - with: no_grad()
      body:
        - call: on
        - probe: null
        - {probe: 2.10, value: {text: "it's"}}
        - {probe: nothing, value: ~}

- id: thread
  program: [thread: [{with: no_grad(), body: [probe: inside]}]]

- id: tensor
  program:
    - {tensor: 1.5, requires_grad: true, as: x}
    - {with: no_grad(), body: [{mul: [x, 2], as: y}]}
    - {probe: y, value: y}
...
