# What crosses the edge of a compiled function, or a break in its graph.

- id: compiled.whole-graph
  about: Guards, calls, a generator and tensors need no graph break.
  clauses: [guard.no-grad, guard.restore, decorator.call, generator.resume, tensor.not-recorded]
  program:
    - {def: record, decorators: [enable_grad()], params: [t], body: [{mul: [t, 3], as: out}, return: out]}
    - {def: rows, decorators: [no_grad()], body: [probe: row, yield]}
    - def: work
      decorators: [compile(fullgraph=True)]
      params: [t]
      body:
        - with: no_grad()
          body:
            - {mul: [t, 2], as: quiet}
            - {call: record, args: [t], as: recorded}
            - {probe: quiet, value: quiet}
        - {call: rows, as: g}
        - {for: g, body: [{probe: recorded, value: recorded}]}
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x]}
  expect:
    - quiet: {grad: false, value: 6, requires_grad: false, grad_fn: false}
    - row: {grad: false}
    - recorded: {grad: true, value: 9, requires_grad: true, grad_fn: true}

- id: compiled.called-again
  about: A function that was compiled in one mode follows the mode of each later call.
  clauses: [tensor.recorded, $quiet]
  matrix:
    no-grad: {guard: no_grad(), quiet: tensor.not-recorded}
    inference: {guard: inference_mode(), quiet: inference.enter}
  program:
    - {def: work, decorators: [compile], params: [t], body: [probe: body, {mul: [t, 2], as: out}, return: out]}
    - {tensor: 3, requires_grad: true, as: x}
    - {with: $guard, body: [{call: work, args: [x], as: first}]}
    - {call: work, args: [x], as: second}
    - {with: $guard, body: [{call: work, args: [x], as: third}]}
    - {probe: first, value: first}
    - {probe: second, value: second}
    - {probe: third, value: third}
  expect:
    - body: {grad: false}
    - body: {grad: true}
    - body: {grad: false}
    - first: {requires_grad: false}
    - second: {requires_grad: true}
    - third: {requires_grad: false}

- id: compiled.restores-each-caller
  about: A block in a compiled function restores the mode of this call, and not that of the first.
  clauses: [guard.restore]
  program:
    - {def: work, decorators: [compile], body: [{with: no_grad(), body: [probe: inside]}]}
    - call: work
    - probe: first
    - with: no_grad()
      body: [call: work, probe: second]
  expect:
    - inside: {grad: false}
    - first: {grad: true}
    - inside: {grad: false}
    - second: {grad: false}

- id: compiled.guard-around
  about: A guard decorator above the compiled function holds inside it.
  clauses: [decorator.call]
  program:
    - def: work
      decorators: [no_grad(), compile]
      params: [t]
      body: [{mul: [t, 2], as: out}, {probe: inside, value: out}]
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x]}
  expect:
    - inside: {grad: false, requires_grad: false}

- id: compiled.guard-around-callee
  about: A guard decorator above a compiled function also holds when compiled code calls it.
  clauses: [decorator.call]
  program:
    - def: scale
      decorators: [no_grad(), compile]
      params: [t]
      body: [{mul: [t, 2], as: out}, return: out]
    - def: work
      decorators: [compile]
      params: [t]
      body: [{call: scale, args: [t], as: out}, return: out]
    - {tensor: 3, requires_grad: true, as: x}
    - {call: work, args: [x], as: y}
    - {probe: result, value: y}
  expect:
    - result: {grad: true, requires_grad: false}

- id: compiled.guard-object-from-outside
  about: A guard object that eager code made works in compiled code.
  clauses: [object.saves-on-entry, guard.restore]
  program:
    - {def: work, decorators: [compile], params: [c], body: [{with: c, body: [probe: inside]}, probe: after]}
    - {with: no_grad(), body: [{make: no_grad(), as: guard}]}
    - {call: work, args: [guard]}
  expect:
    - inside: {grad: false}
    - after: {grad: true}

- id: compiled.guard-object-returned
  about: A guard object that compiled code entered and returned is left by its caller.
  clauses: [guard.no-grad, guard.restore]
  program:
    - {def: work, decorators: [compile], body: [{make: no_grad(), as: c}, enter: c, probe: entered, return: c]}
    - {call: work, as: guard}
    - probe: returned
    - exit: guard
    - probe: left
  expect:
    - entered: {grad: false}
    - returned: {grad: false}
    - left: {grad: true}

- id: compiled.function-returned
  about: A function that compiled code decorated keeps its guard when eager code calls it.
  clauses: [decorator.call]
  program:
    - def: work
      decorators: [compile]
      body: [{def: predict, decorators: [no_grad()], body: [probe: body]}, probe: defined, return: predict]
    - {call: work, as: made}
    - call: made
  expect:
    - defined: {grad: true}
    - body: {grad: false}

- id: compiled.generator-returned
  about: A generator that compiled code made and returned runs when its caller resumes it.
  clauses: [generator.lazy, generator.resume]
  program:
    - {def: rows, decorators: [no_grad()], body: [probe: body, yield]}
    - {def: work, decorators: [compile], body: [{call: rows, as: g}, probe: made, return: g]}
    - {call: work, as: g}
    - probe: returned
    - {for: g, body: [probe: loop]}
  expect:
    - made: {grad: true}
    - returned: {grad: true}
    - body: {grad: false}
    - loop: {grad: true}

- id: compiled.called-from-generator
  about: A compiled function gets the mode of the generator that calls it, and then of its consumer.
  clauses: [generator.resume]
  program:
    - {def: work, decorators: [compile], body: [probe: work]}
    - {def: rows, decorators: [no_grad()], body: [call: work, yield]}
    - {call: rows, as: g}
    - {for: g, body: [call: work]}
  expect:
    - work: {grad: false}
    - work: {grad: true}

- id: compiled.break-in-block
  about: A guard holds across a graph break, and is left after it.
  clauses: [$enters, guard.restore]
  matrix:
    no-grad: {guard: no_grad(), outer: true, inside: false, enters: guard.no-grad}
    enable-grad: {guard: enable_grad(), outer: false, inside: true, enters: guard.enable-grad}
    set-false: {guard: set_grad_enabled(False), outer: true, inside: false, enters: guard.set-grad-enabled}
  program:
    - def: work
      decorators: [compile]
      params: [t]
      body:
        - with: $guard
          body: [probe: before, graph_break, {mul: [t, 2], as: out}, {probe: resumed, value: out}]
        - probe: after
    - {tensor: 3, requires_grad: true, as: x}
    - set_grad_enabled: $outer
    - {call: work, args: [x]}
  expect:
    - before: {grad: $inside}
    - resumed: {grad: $inside, requires_grad: $inside}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: compiled.break-in-decorated-callee
  about: A decorator's guard holds across a graph break in the function that it decorates.
  clauses: [decorator.call]
  program:
    - {def: predict, decorators: [no_grad()], body: [probe: before, graph_break, probe: resumed]}
    - {def: work, decorators: [compile], body: [call: predict, probe: after]}
    - call: work
  expect:
    - before: {grad: false}
    - resumed: {grad: false}
    - after: {grad: true}

- id: compiled.break-after-mode-set
  about: A mode that is set inside a block lasts across a graph break, until the block ends.
  clauses: [mode.set, guard.restore]
  program:
    - def: work
      decorators: [compile]
      body:
        - with: no_grad()
          body: [set_grad_enabled: true, graph_break, probe: resumed, set_grad_enabled: false]
        - probe: after
    - call: work
  expect:
    - resumed: {grad: true}
    - after: {grad: true}

- id: compiled.kernel-error-under-caller
  about: When a kernel fails in a compiled function, its caller's own guard is left as usual.
  clauses: [guard.restore-on-error]
  program:
    - {def: work, decorators: [compile], body: [kernel_error]}
    - try: [{with: no_grad(), body: [call: work]}]
      except: {RuntimeError: [probe: caught]}
  expect:
    - caught: {grad: true}

- id: compiled.kernel-error-caught-inside
  about: A compiled function catches the error of a kernel in its own block.
  clauses: [guard.restore-on-error]
  program:
    - def: work
      decorators: [compile]
      body:
        - try: [{with: no_grad(), body: [kernel_error]}]
          except: {RuntimeError: [probe: caught]}
    - call: work
  expect:
    - caught: {grad: true}

- id: compiled.kernel-error-uncaught
  about: A kernel's error leaves the block in a compiled function, also when nothing catches it.
  clauses: [guard.restore-on-error]
  program:
    - {def: work, decorators: [compile], body: [{with: no_grad(), body: [kernel_error]}]}
    - call: work
  expect:
    - end: {grad: true, error: RuntimeError}
