- id: guard.mode-from-a-value
  about: A flag that is read outside no_grad turns grad on again inside it.
  clauses: [guard.no-grad, guard.set-grad-enabled]
  program:
    - {get: grad, as: outside}
    - with: no_grad()
      body:
        - {get: grad, as: inside}
        - if: inside
          then: [probe: still-on]
          else: [probe: "off"]
        - {guard: set_grad_enabled, mode: outside, as: guard}
        - with: guard
          body: [probe: on-again]
  expect:
    - "off": {grad: false}
    - on-again: {grad: true}

- id: guard.called-on-a-function
  about: A guard that is called on a function leaves that function as it was.
  clauses: [decorator.call]
  program:
    - def: plain
      body: [probe: body]
    - {decorate: plain, decorators: [no_grad()], as: guarded}
    - call: guarded
    - call: plain
  expect:
    - body: {grad: false}
    - body: {grad: true}
