- id: function.forward.grad-off
  about: forward runs with grad off under either mode, and the output follows the caller's.
  clauses: [function.forward, function.restore, function.output]
  matrix:
    # The two ways to write a function: forward takes ctx, or there is a setup_context.
    - &forms
      combined: {ctx: [ctx], setup: []}
      separate: {ctx: [], setup: [{def: setup_context, params: [ctx, inputs, output], body: []}]}
    - &modes
      from-on: {start: [], outer: true}
      from-off: {start: [set_grad_enabled: false], outer: false}
  program:
    - function: Double
      methods:
        - def: forward
          params: [$ctx, t]
          body: [probe: forward, &double {mul: [t, 2], as: out}, return: out]
        - $setup
        - &backward
          def: backward
          params: [ctx, g]
          body: [{mul: [g, 2], as: back}, return: back]
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - $start
    - &apply {apply: Double, args: [x], as: y}
    - probe: after
    - {probe: output, value: y}
  expect:
    - forward: {grad: false}
    - after: {grad: $outer}
    - output: {value: 6, requires_grad: $outer, grad_fn: $outer}
    - end: {grad: $outer}

- id: function.forward.constant-input
  about: forward has grad off even when there is nothing to record.
  clauses: [function.forward, function.output]
  matrix: *forms
  program:
    - function: Double
      methods:
        - {def: forward, params: [$ctx, t], body: [probe: forward, *double, return: out]}
        - $setup
        - *backward
    - {tensor: 3, as: x}
    - *apply
    - {probe: output, value: y}
  expect:
    - forward: {grad: false}
    - output: {requires_grad: false, grad_fn: false}
    - end: {grad: true}

- id: function.forward.records-on-request
  about: Inside forward an input keeps its flag, and a product is recorded only under enable_grad.
  clauses: [function.forward]
  matrix: *forms
  program:
    - function: Double
      methods:
        - def: forward
          params: [$ctx, t]
          body:
            - {probe: input, value: t}
            - with: enable_grad()
              body: [{mul: [t, 5], as: recorded}]
            - *double
            - {probe: recorded, value: recorded}
            - {probe: plain, value: out}
            - return: out
        - $setup
        - *backward
    - *leaf
    - *apply
  expect:
    - input: {grad: false, requires_grad: true}
    - recorded: {requires_grad: true}
    - plain: {requires_grad: false}
    - end: {grad: true}

- id: function.forward.other-flags
  about: forward has forward mode off and inference as it was, and both come back.
  clauses: [function.forward, function.restore]
  program:
    - function: Double
      methods:
        - {def: forward, params: [ctx, t], body: [probe: forward, *double, return: out]}
        - *backward
    - *leaf
    - *apply
    - probe: after
    - with: inference_mode()
      body: [*apply, probe: after-inference]
    - {probe: output, value: y}
  expect:
    - forward: {inference: false, forward_grad: false}
    - after: {inference: false, forward_grad: true}
    - forward: {inference: true, forward_grad: false}
    - after-inference: {grad: false, inference: true, forward_grad: false}
    - output: {requires_grad: false, is_inference: true}
    - end: {grad: true}

- id: function.forward.nested-apply
  about: An apply inside forward is recorded only under enable_grad, and restores forward's mode.
  clauses: [function.forward, function.restore, function.output]
  matrix: *forms
  program:
    - &double-function
      function: Double
      methods:
        - {def: forward, params: [$ctx, t], body: [*double, return: out]}
        - $setup
        - *backward
    - function: Outer
      methods:
        - def: forward
          params: [$ctx, t]
          body:
            - probe: forward
            - with: enable_grad()
              body: [{apply: Double, args: [t], as: recorded}]
            - {apply: Double, args: [t], as: plain}
            - {probe: recorded, value: recorded}
            - {probe: plain, value: plain}
            - return: plain
        - $setup
        - *backward
    - *leaf
    - {apply: Outer, args: [x], as: y}
    - {probe: output, value: y}
  expect:
    - forward: {grad: false}
    - recorded: {requires_grad: true}
    - plain: {grad: false, requires_grad: false}
    - output: {grad: true, requires_grad: true}
    - end: {grad: true}

- id: function.forward.generator-inside
  about: A decorated generator that forward resumes gives forward's mode back.
  clauses: [function.forward, generator.resume]
  program:
    - def: parts
      decorators: [enable_grad()]
      body: [probe: generator, yield]
    - {call: parts, as: source}
    - function: Double
      methods:
        - def: forward
          params: [ctx, t]
          body: [probe: forward, next: source, probe: resumed, *double, return: out]
        - *backward
    - *leaf
    - *apply
  expect:
    - forward: {grad: false}
    - generator: {grad: true}
    - resumed: {grad: false}
    - end: {grad: true}

- id: function.restore.mode-set-in-forward
  about: A mode that forward sets neither escapes nor decides whether the output requires grad.
  clauses: [function.discards-mode, function.output]
  matrix: *forms
  program:
    - function: Double
      methods:
        - {def: forward, params: [$ctx, t], body: [*double, set_grad_enabled: true, return: out]}
        - $setup
        - *backward
    - *leaf
    - with: no_grad()
      body: [*apply, probe: after]
    - {probe: output, value: y}
  expect:
    - after: {grad: false}
    - output: {requires_grad: false}
    - end: {grad: true}

- id: function.restore.error-in-forward
  about: An error from forward reaches the caller, with the mode restored.
  clauses: [function.restore]
  matrix:
    - *forms
    - &failures
      from-on: {outer: true, other: false, error: ValueError}
      from-off: {outer: false, other: true, error: RuntimeError}
      interrupt: {outer: true, other: false, error: KeyboardInterrupt}
      stop-iteration: {outer: false, other: true, error: StopIteration}
  program:
    - function: Double
      methods:
        - {def: forward, params: [$ctx, t], body: [set_grad_enabled: $other, raise: $error]}
        - $setup
        - *backward
    - *leaf
    - set_grad_enabled: $outer
    - try: [*apply]
      as: error
      except: {BaseException: [{probe: caught, value: error}]}
  expect:
    - caught: {grad: $outer, value: {text: $error}}
    - end: {grad: $outer}

- id: function.restore.error-alone
  about: An error from a forward that sets no mode leaves the caller's as it was.
  clauses: [function.restore]
  matrix: *modes
  program:
    - function: Failing
      methods:
        - {def: forward, params: [ctx, t], body: [raise: ValueError]}
        - *backward
    - *leaf
    - $start
    - try: [{apply: Failing, args: [x]}]
      except: {ValueError: [probe: caught]}
  expect:
    - caught: {grad: $outer}
    - end: {grad: $outer}

- id: function.restore.forward-flag
  about: The forward-mode flag comes back as it was after an error, and when it was off.
  clauses: [function.restore]
  program:
    - function: Failing
      methods:
        - {def: forward, params: [ctx, t], body: [raise: ValueError]}
        - *backward
    - function: Double
      methods:
        - {def: forward, params: [ctx, t], body: [*double, return: out]}
        - *backward
    - *leaf
    - try: [{apply: Failing, args: [x]}]
      except: {ValueError: [probe: caught]}
    - set_forward_grad: false
    - *apply
    - probe: after
    - set_forward_grad: true
  expect:
    - caught: {forward_grad: true}
    - after: {forward_grad: false}
    - end: {grad: true}

- id: function.restore.error-in-setup-context
  about: An error from setup_context reaches the caller, with the mode restored.
  clauses: [function.restore]
  matrix: *failures
  program:
    - function: Double
      methods:
        - &forward {def: forward, params: [t], body: [*double, return: out]}
        - def: setup_context
          params: [ctx, inputs, output]
          body: [set_grad_enabled: $other, raise: $error]
        - *backward
    - *leaf
    - set_grad_enabled: $outer
    - try: [*apply]
      as: error
      except: {BaseException: [{probe: caught, value: error}]}
  expect:
    - caught: {grad: $outer, value: {text: $error}}
    - end: {grad: $outer}

- id: function.setup-context.always-runs
  about: setup_context follows forward once, with grad off, whether or not anything is recorded.
  clauses: [function.setup-context]
  matrix:
    - *modes
    - leaf: {requires: true}
      constant: {requires: false}
  program:
    - function: Double
      methods:
        - {def: forward, params: [t], body: [probe: forward, *double, return: out]}
        - {def: setup_context, params: [ctx, inputs, output], body: [probe: setup]}
        - *backward
    - {tensor: 3, requires_grad: $requires, as: x}
    - $start
    - *apply
    - probe: after
  expect:
    - forward: {grad: false}
    - setup: {grad: false}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: function.setup-context.every-apply
  about: A second and a third apply run both phases again, with forward mode off, under a changed mode.
  clauses: [function.setup-context, function.restore]
  program:
    - function: Double
      methods:
        - {def: forward, params: [t], body: [probe: forward, *double, return: out]}
        - {def: setup_context, params: [ctx, inputs, output], body: [probe: setup]}
        - *backward
    - *leaf
    - *apply
    - set_grad_enabled: false
    - *apply
    - {probe: second, value: y}
    - set_grad_enabled: true
    - *apply
    - {probe: third, value: y}
  expect:
    - forward: &both-off {grad: false, forward_grad: false}
    - setup: *both-off
    - forward: *both-off
    - setup: *both-off
    - second: {grad: false, requires_grad: false}
    - forward: *both-off
    - setup: *both-off
    - third: {grad: true, requires_grad: true}
    - end: {grad: true}

- id: function.setup-context.in-inference-mode
  about: setup_context runs in inference mode too.
  clauses: [function.setup-context]
  program:
    - function: Double
      methods:
        - *forward
        - {def: setup_context, params: [ctx, inputs, output], body: [probe: setup]}
        - *backward
    - *leaf
    - with: inference_mode()
      body: [*apply]
  expect:
    - setup: {grad: false, inference: true}
    - end: {grad: true}

- id: function.setup-context.not-after-error
  about: setup_context does not run when forward raises.
  clauses: [function.restore]
  program:
    - function: Double
      methods:
        - {def: forward, params: [t], body: [raise: ValueError]}
        - {def: setup_context, params: [ctx, inputs, output], body: [probe: skipped]}
        - *backward
    - *leaf
    - *apply
  expect:
    - end: {grad: true, error: ValueError}

- id: function.shared-guard.mode-reaches-setup-context
  about: A mode that forward sets is still there in setup_context.
  clauses: [function.shared-guard]
  program:
    - function: Double
      methods:
        - {def: forward, params: [t], body: [*double, set_grad_enabled: true, return: out]}
        - {def: setup_context, params: [ctx, inputs, output], body: [probe: setup]}
        - *backward
    - *leaf
    - *apply
  expect:
    - setup: {grad: true}
    - end: {grad: true}

- id: function.shared-guard.inference-escapes
  about: An inference_mode that forward leaves open is still on after apply, with grad restored.
  clauses: [function.shared-guard]
  program:
    - {make: inference_mode(), as: c}
    - function: Double
      methods:
        - {def: forward, params: [ctx, t], body: [probe: forward, *double, enter: c, return: out]}
        - *backward
    - {tensor: 3, as: x}
    - *apply
    - probe: after
    - exit: c
  expect:
    - forward: {grad: false}
    - after: {grad: true, inference: true}
    - end: {grad: false, inference: false}

- id: function.inference-output.grad-on
  about: With grad turned on in inference mode, apply is recorded though a product is not.
  clauses: [function.inference-output]
  matrix: *forms
  program:
    - *double-function
    - *leaf
    - with: inference_mode()
      body:
        - with: enable_grad()
          body: [*apply]
    - {probe: output, value: y}
  expect:
    - output: {requires_grad: true, grad_fn: true, is_inference: true}
    - end: {grad: true}

- id: function.inference-output.made-in-forward
  about: An output that forward made in inference mode gets a grad_fn, and stays an inference tensor.
  link: https://github.com/pytorch/pytorch/issues/77967
  clauses: [function.inference-output]
  program:
    - function: Double
      methods:
        - def: forward
          params: [ctx, t]
          body: [{with: inference_mode(), body: [*double]}, return: out]
        - *backward
    - *leaf
    - *apply
    - {probe: output, value: y}
  expect:
    - output: {requires_grad: true, grad_fn: true, is_inference: true}
    - end: {grad: true}

- id: function.inference-output.keeps-history
  about: In inference mode an output that forward recorded is not cut off from its history.
  clauses: [function.inference-output]
  program:
    - function: Double
      methods:
        - def: forward
          params: [ctx, t]
          body: [{with: inference_mode(False), body: [*double]}, return: out]
        - {def: backward, params: [ctx, g], body: [return: g]}
    - *leaf
    - {with: inference_mode(), body: [*apply]}
    - {probe: output, value: y}
  expect:
    - output: {requires_grad: true, grad_fn: true}
    - end: {grad: true}

- id: function.output.changed-through-view
  about: A new output is an ordinary result, so a change through a view of it is recorded.
  clauses: [function.output, tensor.view-in-place]
  matrix: *forms
  program:
    - *double-function
    - *leaf
    - *apply
    - {view: y, as: v}
    - {mul_in_place: v, value: 5}
    - {grad: y, wrt: x, as: slope}
    - {probe: slope, value: slope}
  expect:
    - slope: {value: 10}
    - end: {grad: true}

- id: function.backward.mode
  about: A custom backward runs with grad mode equal to create_graph, whatever the caller's is.
  clauses: [backward.mode, backward.restore]
  matrix:
    - *forms
    - *modes
    - plain: {create: false}
      create-graph: {create: true}
  program:
    - function: Double
      methods:
        - {def: forward, params: [$ctx, t], body: [*double, return: out]}
        - $setup
        - {def: backward, params: [ctx, g], body: [probe: backward, return: g]}
    - *leaf
    - *apply
    - $start
    - {grad: y, wrt: x, create_graph: $create}
    - probe: after
  expect:
    - backward: {grad: $create}
    - after: {grad: $outer}
    - end: {grad: $outer}

- id: function.backward.other-flags
  about: A backward pass sets the grad flag alone.
  clauses: [backward.mode]
  program:
    - function: Double
      methods:
        - {def: forward, params: [ctx, t], body: [*double, return: out]}
        - {def: backward, params: [ctx, g], body: [probe: backward, return: g]}
    - *leaf
    - *apply
    - backward: y
  expect:
    - backward: {grad: false, inference: false, forward_grad: true}
    - end: {grad: true}

- id: function.backward.error
  about: An error from a custom backward reaches the caller, with the mode restored.
  clauses: [backward.restore]
  matrix: *failures
  program:
    - function: Double
      methods:
        - {def: forward, params: [ctx, t], body: [*double, return: out]}
        - {def: backward, params: [ctx, g], body: [set_grad_enabled: $other, raise: $error]}
    - *leaf
    - *apply
    - set_grad_enabled: $outer
    - try: [backward: y]
      as: error
      except: {BaseException: [{probe: caught, value: error}]}
  expect:
    - caught: {grad: $outer, value: {text: $error}}
    - end: {grad: $outer}

- id: function.backward.mode-lasts-one-node
  about: A mode that one backward sets is gone when the next one runs.
  clauses: [backward.node-mode]
  program:
    - function: Double
      methods:
        - {def: forward, params: [ctx, t], body: [*double, return: out]}
        - {def: backward, params: [ctx, g], body: [probe: backward, set_grad_enabled: true, return: g]}
    - *leaf
    - *apply
    - {apply: Double, args: [y], as: z}
    - backward: z
  expect:
    - backward: {grad: false}
    - backward: {grad: false}
    - end: {grad: true}

- id: function.backward.recomputes
  about: A backward can record and differentiate a graph of its own, as checkpointing does.
  clauses: [backward.restore, function.backward]
  program:
    - function: Square
      methods:
        - def: forward
          params: [ctx, t]
          body: [{save: ctx, args: [t]}, {mul: [t, t], as: out}, return: out]
        - def: backward
          params: [ctx, g]
          body:
            - {saved: ctx, as: kept}
            - {detach: kept, as: copy}
            - {set_requires_grad: copy, to: true}
            - with: enable_grad()
              body:
                - {mul: [copy, copy], as: again}
                - {grad: again, wrt: copy, as: slope}
                - probe: after-inner-pass
            - probe: after-block
            - {mul: [g, slope], as: back}
            - return: back
    - *leaf
    - {apply: Square, args: [x], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - after-inner-pass: {grad: true}
    - after-block: {grad: false}
    - leaf: {grad: true, gradient: 6}
    - end: {grad: true}
