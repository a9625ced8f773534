# What Thunder gets wrong on PyTorch 2.5.1. The causes with wide rules come last.
format: 2
written_for: "0.2.6"
causes:
  - id: coroutine-is-a-generator
    title: "Its interpreter takes an async function for a generator, which cannot be awaited"
    status: bug
    link: ""
    when:
      - error: "object generator can't be used in"
      - has: [async]
    cases:
      async.shares-mode.block-covers-await.closed: ["awaited=end grad=True error=TypeError: object generator can't be used in 'await' expression"]
      async.shares-mode.block-covers-await.finished: ["awaited=end grad=True error=TypeError: object generator can't be used in 'await' expression"]
      async.shares-mode.block-covers-await.thrown: ["awaited=end grad=True error=TypeError: object generator can't be used in 'await' expression"]
      async.shares-mode.interleaved: ["arrived=end grad=True error=TypeError: object generator can't be used in 'await' expression"]
      async.unguarded.coroutine.enable-grad: ["created=end grad=False error=TypeError: object generator can't be used in 'await' expression"]
      async.unguarded.coroutine.no-grad: ["created=end grad=True error=TypeError: object generator can't be used in 'await' expression"]
      async.unguarded.generator.enable-grad: ["first=end grad=False error=TypeError: object generator can't be used in 'await' expression"]
      async.unguarded.generator.no-grad: ["first=end grad=True error=TypeError: object generator can't be used in 'await' expression"]
    programs:
      - difference: ""
        case:
          id: coroutine-is-a-generator
          program:
            - def: serve
              async: true
              body:
                - pause:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - call: serve
                  as: c
                - finish: c
                - return: t
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result

  - id: throw-is-not-delivered
    title: An error that is thrown into a generator does not reach its handlers
    status: bug
    link: ""
    when:
      - has: [generator, "throw | @contextmanager"]
    cases:
      decorator.context-manager.guard-below: [set-up=end grad=True error=ValueError]
      decorator.context-manager.holds-guard.normal: [block.grad=True, clean-up.grad=True]
      generator.close.clean-up.enable-grad.throw: ["started=end grad=False error=InterpreterError: Encountered exception GeneratorExit:  while tracing <function <lambda> at #>:"]
      generator.close.clean-up.no-grad.throw: ["started=end grad=True error=InterpreterError: Encountered exception GeneratorExit:  while tracing <function <lambda> at #>:"]
      generator.delegation.every-resume.both-guarded: [delegating=end grad=True error=ValueError]
      generator.delegation.every-resume.inner-guarded: [delegating=end grad=True error=ValueError]
      generator.delegation.every-resume.outer-guarded: [delegating=end grad=True error=ValueError]
      generator.finish.afterwards.closed: [after-send.grad=True, after-throw.grad=True, body.grad=True]
      generator.finish.afterwards.exhausted: [after-send.grad=True, after-throw.grad=True, body.grad=True]
      generator.finish.by-any-resume.throw: [started=end grad=True error=ValueError]
      generator.ignored-exit.yields.throw: ["started=end grad=True error=InterpreterError: Encountered exception GeneratorExit:  while tracing <function <lambda> at #>:"]
      generator.mode-not-kept.any-resume: [after-send=end grad=True error=ValueError]
      generator.throw.again-and-again: [started=end grad=True error=ValueError]
      generator.throw.answered.raise: ["handler=caught grad=True value=ValueError; end grad=True error=none"]
      generator.throw.answered.return: ["handler=caught grad=True value=ValueError; end grad=True error=none"]
      generator.throw.handled.enable-grad.interrupt: ["started=end grad=False error=InterpreterError: Encountered exception KeyboardInterrupt:  while tracing <function <lambda> at #>:"]
      generator.throw.handled.enable-grad.stop-iteration: [started=end grad=False error=RuntimeError]
      generator.throw.handled.enable-grad.value-error: [started=end grad=False error=ValueError]
      generator.throw.handled.no-grad.interrupt: ["started=end grad=True error=InterpreterError: Encountered exception KeyboardInterrupt:  while tracing <function <lambda> at #>:"]
      generator.throw.handled.no-grad.stop-iteration: [started=end grad=True error=RuntimeError]
      generator.throw.handled.no-grad.value-error: [started=end grad=True error=ValueError]
      generator.throw.unhandled.interrupt: ["started=end grad=True error=InterpreterError: Encountered exception KeyboardInterrupt:  while tracing <function <lambda> at #>:"]
      generator.throw.unhandled.runtime-error: ["clean-up=caught grad=True value=RuntimeError; end grad=True error=none"]
      generator.throw.unhandled.stop-iteration: ["clean-up=caught grad=True value=RuntimeError; end grad=True error=none"]
      generator.throw.unhandled.value-error: ["clean-up=caught grad=True value=ValueError; end grad=True error=none"]
      generator.undecorated.open-guard.thrown: [after.grad=False, end.grad=False]
      regression.pytorch-48713.throw: [handler=end grad=True error=ValueError]
      user.decorator.generator: [started=end grad=True error=ValueError]
    programs:
      - difference: ""
        case:
          id: throw-is-not-delivered
          program:
            - def: rows
              body:
                - try:
                    - yield:
                  except:
                    ValueError:
                      - yield:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - call: rows
                  as: g
                - next: g
                - throw: g
                  error: ValueError
                - return: t
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result

  - id: close-skips-clean-up
    title: Closing a generator does not run its handlers or leave its guards
    status: bug
    link: ""
    when:
      - has: [generator, "close | drop"]
    cases:
      generator.close.clean-up-fails: [caught=end grad=True error=none]
      generator.close.clean-up.enable-grad.close: ["clean-up=after grad=False; end grad=False error=none"]
      generator.close.clean-up.enable-grad.drop: ["clean-up=after grad=False; end grad=False error=none"]
      generator.close.clean-up.no-grad.close: ["clean-up=after grad=True; end grad=True error=none"]
      generator.close.clean-up.no-grad.drop: ["clean-up=after grad=True; end grad=True error=none"]
      generator.close.under-other-mode: ["handler=closed grad=True; 2 more, 4706fdba"]
      generator.ignored-exit.yields.close: ["handler=finished grad=True; end grad=True error=none"]
      generator.undecorated.late-exit: [closed.grad=True, end.grad=True]
      generator.undecorated.open-guard.closed: [after.grad=False, end.grad=False]
      generator.undecorated.open-guard.dropped: [after.grad=False, end.grad=False]
      regression.pytorch-49017: [closed.grad=False, end.grad=False]
    programs:
      - difference: ""
        case:
          id: close-skips-clean-up
          program:
            - def: rows
              params: [t]
              body:
                - try:
                    - yield:
                  finally:
                    - add_in_place: t
                      value: 1
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - call: rows
                  args: [t]
                  as: g
                - next: g
                - close: g
                - mul: [t, 1]
                  as: out
                - return: out
            - tensor: 3
              as: x
            - call: work
              args: [x]
              as: result
            - probe: result
              value: result
              read: [value, requires_grad, grad_fn]

  - id: generator-errors-mishandled
    title: "A GeneratorExit, KeyboardInterrupt or StopIteration that a generator raises is not handled as Python does"
    status: bug
    link: ""
    when:
      - has: [generator, raise]
        shows: [error, value]
    cases:
      generator.finish.error.generator-exit: ["started=end grad=True error=InterpreterError: Encountered exception GeneratorExit:  while tracing <function <lambda> at #>:"]
      generator.finish.error.interrupt: ["started=end grad=True error=InterpreterError: Encountered exception KeyboardInterrupt:  while tracing <function <lambda> at #>:"]
      generator.finish.error.stop-iteration: [caught.value=StopIteration]
    programs:
      - difference: ""
        case:
          id: generator-errors-mishandled
          program:
            - def: rows
              body:
                - raise: KeyboardInterrupt
                - yield:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - call: rows
                  as: g
                - try:
                    - next: g
                  except:
                    KeyboardInterrupt: []
                - return: t
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result

  - id: operation-error-skips-handlers
    title: The error for a mode that is no bool skips the handlers around it
    status: bug
    link: ""
    when:
      - has: [mode.wants-bool]
        error: TypeError
    cases:
      mode.wants-bool.refused.none: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.text: [refused=end grad=True error=TypeError]
      mode.wants-bool.refused.zero: [refused=end grad=True error=TypeError]
    programs:
      - difference: ""
        case:
          id: operation-error-skips-handlers
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - try:
                    - set_grad_from: 0
                  except:
                    TypeError: []
                - mul: [t, 2]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result

  - id: generator-result-lost
    title: What a generator returns is lost
    status: bug
    link: ""
    when:
      - has: [generator, return]
        shows: [value]
    cases:
      generator.finish.by-any-resume.send: [end.grad=True, returned.grad=True, returned.value=None]
      generator.finish.return-value.number: [returned.value=None]
      generator.finish.return-value.zero: [returned.value=None]
    programs:
      - difference: ""
        case:
          id: generator-result-lost
          program:
            - def: rows
              body:
                - yield:
                - return: 7
            - def: outer
              body:
                - call: rows
                  as: g
                - yield_from: g
                  as: got
                - yield: got
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - call: outer
                  as: g
                - next: g
                - next: g
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - probe: result
              value: result
              read: [value, requires_grad, grad_fn]

  - id: send-corrupts-stack
    title: "A value that is sent to a generator arrives as an object of the interpreter's own"
    status: bug
    link: ""
    when:
      - has: [generator, send]
        error: "InterpreterError: Encountered exception ValueError"
    cases:
      generator.send.tensor: ["made=end grad=True error=InterpreterError: Encountered exception ValueError: <thunder.core.interpreter.Py_NULL object at #> had an unexpected type <class 'thunder.core.interpreter.Py_NULL'>. Supported types are (<class 'thunder.core.proxies.TensorProxy'>, <class 'numbers.Number'>, <class 'thunder.core.proxies.NumberProxy'>)"]
    programs:
      - difference: ""
        case:
          id: send-corrupts-stack
          program:
            - def: rows
              body:
                - yield: null
                  as: given
                - mul: [given, 2]
                  as: out
                - yield: out
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - call: rows
                  as: g
                - next: g
                - send: g
                  value: t
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result

  - id: context-lacks-members
    title: "A custom function's context has no needs_input_grad or mark_non_differentiable"
    status: bug
    link: ""
    when:
      - has: ["needs_input_grad | mark_non_differentiable"]
        error: AttributeError
    cases:
      function.needs-input-grad.in-backward.combined: ["leaf=end grad=True error=AttributeError: needs_input_grad"]
      function.needs-input-grad.in-forward.from-off: ["constant=end grad=False error=AttributeError: needs_input_grad"]
      function.needs-input-grad.in-forward.from-on: ["constant=end grad=True error=AttributeError: needs_input_grad"]
      function.non-differentiable.marked.combined: ["marked=end grad=True error=AttributeError: mark_non_differentiable"]
      function.non-differentiable.several: ["one=end grad=True error=AttributeError: mark_non_differentiable"]
      function.unasked-grad.other-input: ["asked=end grad=True error=AttributeError: needs_input_grad"]
    programs:
      - difference: ""
        case:
          id: context-lacks-members
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - needs_input_grad: ctx
                    - mul: [t, 2]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - return: g
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - apply: F
                  args: [t]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result

  - id: output-must-be-tensor
    title: A custom function that returns a plain value is an internal error
    status: bug
    link: ""
    when:
      - has: [apply]
        error: "InterpreterError: Encountered exception AttributeError"
    cases:
      function.backward.non-tensor-output.combined: ["count=end grad=True error=InterpreterError: Encountered exception AttributeError: 'int' object has no attribute 'replace_name' while tracing <function <lambda> at #>:"]
    programs:
      - difference: ""
        case:
          id: output-must-be-tensor
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - mul: [t, 2]
                      as: out
                    - tuple: [out, 1]
                      as: both
                    - return: both
                - def: backward
                  params: [ctx, g, other]
                  body:
                    - return: g
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - apply: F
                  args: [t]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result

  - id: backward-runs-while-tracing
    title: "A custom backward runs while the call is traced, so its errors and side effects come too early"
    status: bug
    link: ""
    when:
      - has: [apply, "raise | read value"]
        shows: [error, events]
    cases:
      compiled.pytorch-134820: [result=end grad=True error=in_place_on_leaf]
      compiled.second-derivative: [second=end grad=True error=no_graph]
      function.backward.error.from-off: [caught=end grad=True error=RuntimeError]
      function.backward.error.from-on: [caught=end grad=True error=ValueError]
      function.backward.error.interrupt: [caught=end grad=True error=KeyboardInterrupt]
      function.backward.error.stop-iteration: [caught=end grad=True error=StopIteration]
      function.backward.unused-output.combined: ["output=end grad=True error=AssertionError: <TensorProxy(name=\"t#\", dtype=thunder.dtypes.float#, shape=())> has history None"]
      function.once-differentiable.second-pass: [end.error=no_graph]
      function.once-silent.with-grad: [second=end grad=True error=no_graph]
      function.output.changed-through-view.combined: ["slope=end grad=True error=TypeError: zeros() received an invalid combination of arguments - got (dtype=torch.dtype, device=torch.device, ), but expected one of:"]
      function.saved.second-derivative.combined: [second=end grad=True error=no_graph]
    programs:
      - difference: ""
        case:
          id: backward-runs-while-tracing
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - mul: [t, 2]
                      as: out
                    - return: out
                - def: backward
                  params: [ctx, g]
                  body:
                    - raise: ValueError
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - apply: F
                  args: [t]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result

  - id: no-second-derivative
    title: "A gradient has no history, even with create_graph"
    status: bug
    link: ""
    when:
      - has: [create_graph]
    cases:
      backward.create-graph.derivatives-of-cube.grad-off: [first.requires_grad=False, second=end grad=False error=no_graph]
      backward.create-graph.derivatives-of-cube.grad-on: [first.requires_grad=False, second=end grad=True error=no_graph]
      backward.create-graph.stored-gradient.create-graph: [slope.grad_fn=False, slope.requires_grad=False]
      backward.gradient.stops-at-view: ["slope=skipped grad=True; 3 more, c4838a0c"]
      function.once-silent.constant-gradient: [leaf=end grad=True error=no_graph]
      function.saved.output-each-pass: [second=end grad=True error=no_graph]
    programs:
      - difference: ""
        case:
          id: no-second-derivative
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - mul: [t, t]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - grad: result
              wrt: x
              create_graph: true
              as: slope
            - probe: slope
              value: slope
              read: [value, requires_grad, grad_fn]

  - id: trace-is-one-node
    title: "The whole trace is one autograd node, so its results share saved tensors, and have no edges or order among them"
    status: bug
    link: ""
    when:
      - has: ["backward | grad"]
        error: differentiate_twice
      - has: [grad]
        error: unused_input
      - has: [hook, "backward | grad"]
    cases:
      backward.gradient.accumulates: [slope=end grad=True error=differentiate_twice]
      backward.gradient.of-intermediate: [slope=end grad=True error=unused_input]
      backward.hook-before-change.on-views: ["leaf=hook grad=False; 3 more, 454204f2"]
      backward.hook.zero-gradient: ["leaf=end grad=True error=TypeError: unsupported operand type(s) for *: 'NoneType' and 'int'"]
      backward.saves-nothing.sum: [twice=end grad=True error=differentiate_twice]
      backward.view-hook.own-share: [hook.value=6]
      backward.youngest-first.two-branches.older-on-the-left: ["younger=older grad=False; 2 more, 98a9dad3"]
      backward.youngest-first.two-branches.older-on-the-right: ["younger=older grad=False; 2 more, 98a9dad3"]
    programs:
      - difference: ""
        case:
          id: trace-is-one-node
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - add: [t, 1]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - backward: result
            - backward: result

  - id: in-place-change-breaks-history
    title: "A change in place loses a tensor's history, or is an internal error"
    status: bug
    link: ""
    when:
      - has: ["add_in_place | mul_in_place | tensor.in-place"]
    cases:
      backward.gradient.change-skips-other-branch: [by-leaf=end grad=True error=ValueError]
      backward.retain-grad.two-views: [first=end grad=True error=retained_output]
      backward.saves-number.change-through-view: ["end.error=TypeError: zeros() received an invalid combination of arguments - got (dtype=torch.dtype, device=torch.device, ), but expected one of:"]
      backward.version.changed-factor.detach: ["end.error=AssertionError: "]
      backward.version.changed-factor.inference: [end.error=in_place_on_leaf]
      backward.version.changed-factor.no-grad: [end.error=no_graph]
      backward.version.not-saved: [leaf=end grad=True error=no_graph]
      inference-tensor.frozen.inside: [changed.is_inference=False]
      inference-tensor.not-recorded.even-with-grad-on.grad-off: [end.grad=False]
      inference-tensor.not-recorded.even-with-grad-on.grad-on: [product=end grad=True error=in_place_on_leaf]
      tensor.in-place.on-constant.grad-on: [total.grad_fn=False, total.requires_grad=False]
      tensor.in-place.on-result.grad-off: [changed.grad_fn=False, changed.requires_grad=False, leaf=end grad=True error=no_graph]
      tensor.view.change-differentiated-twice: ["slope=end grad=True error=TypeError: zeros() received an invalid combination of arguments - got (dtype=torch.dtype, device=torch.device, ), but expected one of:"]
      tensor.view.change-reaches-relatives.sibling: ["leaf=end grad=True error=TypeError: zeros() received an invalid combination of arguments - got (dtype=torch.dtype, device=torch.device, ), but expected one of:"]
      tensor.view.change-reaches-relatives.view-of-view: ["leaf=end grad=True error=TypeError: zeros() received an invalid combination of arguments - got (dtype=torch.dtype, device=torch.device, ), but expected one of:"]
      tensor.view.constant-gets-history.through-base: [leaf=end grad=True error=no_graph, other.requires_grad=False]
      tensor.view.constant-gets-history.through-view: [leaf=end grad=True error=no_graph, other.requires_grad=False, other.value=5]
      tensor.view.shares-history.through-base: ["leaf=end grad=True error=TypeError: zeros() received an invalid combination of arguments - got (dtype=torch.dtype, device=torch.device, ), but expected one of:"]
      tensor.view.shares-history.through-view: ["leaf=end grad=True error=TypeError: zeros() received an invalid combination of arguments - got (dtype=torch.dtype, device=torch.device, ), but expected one of:"]
    programs:
      - difference: ""
        case:
          id: in-place-change-breaks-history
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - add: [t, 1]
                  as: out
                - with: no_grad()
                  body:
                    - add_in_place: out
                      value: 1
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - probe: result
              value: result
              read: [value, requires_grad, grad_fn]

  - id: mode-reads-as-on
    title: is_grad_enabled does not see a guard that is traced
    status: bug
    link: "https://github.com/Lightning-AI/lightning-thunder/issues/1486"
    when:
      - has: [get, "guard | mode.set"]
        shows: [value, events]
    cases:
      compiled.thunder-1486: [result.value=4]
      guard.mode-from-a-value: ["off=still-on grad=True; 2 more, ea19ff46"]
    programs:
      - difference: ""
        case:
          id: mode-reads-as-on
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - with: no_grad()
                  body:
                    - get: grad
                      as: mode
                - return: mode
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - probe: result
              value: result
              read: [value, requires_grad, grad_fn]

  - id: same-shape-view-dropped
    title: "A view of the same shape is the tensor itself, and so has no grad_fn"
    status: bug
    link: ""
    when:
      - has: [view]
        shows: [grad_fn=False]
    cases:
      tensor.view.recorded: [view.grad_fn=False]
    programs:
      - difference: ""
        case:
          id: same-shape-view-dropped
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - view: t
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - probe: result
              value: result
              read: [value, requires_grad, grad_fn]

  - id: setup-context-is-not-known
    title: "A forward that has a setup_context is given a context all the same, and raises a TypeError"
    status: bug
    link: ""
    when:
      - has: [setup_context, apply]
        shows: [error=TypeError]
    cases:
      autocast.setup-context.fails: [end.error=TypeError]
      function.backward.mode.separate.from-off.create-graph: [backward=end grad=True error=TypeError]
      function.backward.mode.separate.from-off.plain: [backward=end grad=True error=TypeError]
      function.backward.mode.separate.from-on.create-graph: [backward=end grad=True error=TypeError]
      function.backward.mode.separate.from-on.plain: [backward=end grad=True error=TypeError]
      function.backward.non-tensor-output.separate: [count=end grad=True error=TypeError]
      function.backward.replaces-derivative.separate: [incoming=end grad=True error=TypeError]
      function.backward.unused-output.separate: [output=end grad=True error=TypeError]
      function.dirty.becomes-history.separate: [input=end grad=True error=TypeError]
      function.forward.constant-input.separate: [forward=end grad=True error=TypeError]
      function.forward.grad-off.separate.from-off: [forward=end grad=False error=TypeError]
      function.forward.grad-off.separate.from-on: [forward=end grad=True error=TypeError]
      function.forward.nested-apply.separate: [forward=end grad=True error=TypeError]
      function.forward.records-on-request.separate: [input=end grad=True error=TypeError]
      function.inference-output.grad-on.separate: [output=end grad=True error=TypeError]
      function.needs-input-grad.in-backward.separate: [leaf=end grad=True error=TypeError]
      function.non-differentiable.marked.separate: [marked=end grad=True error=TypeError]
      function.once-differentiable.grad-off.separate: [backward=end grad=True error=TypeError]
      function.output.changed-through-view.separate: [slope=end grad=True error=TypeError]
      function.output.input-returned.separate: [output=end grad=True error=TypeError]
      function.restore.mode-set-in-forward.separate: [after=end grad=True error=TypeError]
      function.saved.second-derivative.separate: [first=end grad=True error=TypeError]
      function.setup-arguments.no-tensors.none: [output=end grad=True error=TypeError]
      function.setup-arguments.no-tensors.number: [output=end grad=True error=TypeError]
      function.setup-context.always-runs.from-off.constant: [forward=end grad=False error=TypeError]
      function.setup-context.always-runs.from-off.leaf: [forward=end grad=False error=TypeError]
      function.setup-context.always-runs.from-on.constant: [forward=end grad=True error=TypeError]
      function.setup-context.always-runs.from-on.leaf: [forward=end grad=True error=TypeError]
      function.setup-context.in-inference-mode: [setup=end grad=True error=TypeError]
      function.shared-guard.mode-reaches-setup-context: [setup=end grad=True error=TypeError]

  - id: custom-function-traced-through
    title: "A custom function is traced as plain code, with no guard around forward and no history of its own"
    status: bug
    link: ""
    when:
      - has: [apply]
    cases:
      backward.view-hook.unused-sibling: ["hook=end grad=True error=RuntimeError: primal=(<TensorProxy(name=\"t#\", dtype=thunder.dtypes.float#, shape=())>, <TensorProxy(name=\"t#\", dtype=thunder.dtypes.float#, shape=())>) has # proxies but expected #"]
      function.backward.none-travels-down: [leaf=end grad=True error=no_graph]
      function.dirty-view.base-gets-history.base: ["base=end grad=True error=AttributeError: mark_dirty"]
      function.dirty-view.base-gets-history.view: ["base=end grad=True error=AttributeError: mark_dirty"]
      function.dirty-view.freed: ["once=end grad=True error=AttributeError: mark_dirty"]
      function.dirty-view.not-recorded: ["base=end grad=True error=AttributeError: mark_dirty"]
      function.dirty.becomes-history.combined: ["input=end grad=True error=AttributeError: mark_dirty"]
      function.dirty.leaf.no-grad: ["end.error=AttributeError: mark_dirty"]
      function.dirty.not-recorded: ["input=end grad=True error=AttributeError: mark_dirty"]
      function.dirty.returned-twice: ["leaf=end grad=True error=AttributeError: mark_dirty"]
      function.dirty.saved-earlier: ["end.error=AttributeError: mark_dirty"]
      function.forward.generator-inside: ["forward=end grad=True error=InterpreterError: Encountered exception KeyError: 't_#' while tracing <function <lambda> at #>:"]
      function.inference-output.grad-on.combined: [end.grad=False, output.is_inference=False]
      function.inference-output.made-in-forward: [output.is_inference=False]
      function.materialize.no-gradient-from-above.none: ["given=end grad=True error=AttributeError: set_materialize_grads"]
      function.materialize.no-gradient-from-above.zero: ["given=end grad=True error=AttributeError: set_materialize_grads"]
      function.materialize.unused-output.none: ["unused=end grad=True error=AttributeError: set_materialize_grads"]
      function.materialize.unused-output.zero: ["unused=end grad=True error=AttributeError: set_materialize_grads"]
      function.non-differentiable.beside-returned-input: ["marked=end grad=True error=AttributeError: mark_non_differentiable"]
      function.non-differentiable.only-output: ["marked=end grad=True error=AttributeError: mark_non_differentiable"]
      function.output.any-input: [output.grad_fn=False, output.requires_grad=False]
      function.output.hook-on-returned-input: ["constant=end grad=True error=RuntimeError: primal=(<TensorProxy(name=\"t#\", dtype=thunder.dtypes.float#, shape=())>, <TensorProxy(name=\"t#\", dtype=thunder.dtypes.float#, shape=())>) has # proxies but expected #"]
      function.output.input-returned.combined: [input.gradient=1, output.grad_fn=False]
      function.output.input-twice: ["earlier=end grad=True error=InterpreterError: Encountered exception RuntimeError: Trying to add the name grad_t# to a trace, but that name is already used while tracing <function <lambda> at #>:"]
      function.output.only-views-refuse-change.copy: ["backward=end grad=True error=AssertionError: <TensorProxy(name=\"t#\", dtype=thunder.dtypes.float#, shape=())> has history None"]
      function.restore.mode-set-in-forward.combined: [after.grad=True, output.requires_grad=True]
      function.same-outputs.last-place: ["earlier=end grad=True error=InterpreterError: Encountered exception RuntimeError: Trying to add the name grad_t# to a trace, but that name is already used while tracing <function <lambda> at #>:"]
      function.saved.later-output-keeps-place: ["earlier=end grad=True error=AssertionError: <TensorProxy(name=\"t#\", dtype=thunder.dtypes.float#, shape=())> has history None"]
      function.saved.returned-input: [leaf.gradient=1]
      function.vjp.beside-backward: [end.error=none]
      function.wrong-gradients.results.for-a-number: [end.error=none]
      function.wrong-gradients.results.too-few: [end.error=none]
    programs:
      - difference: ""
        case:
          id: custom-function-traced-through
          program:
            - function: F
              methods:
                - def: forward
                  params: [ctx, t]
                  body:
                    - return: t
                - def: backward
                  params: [ctx, g]
                  body:
                    - return: g
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - apply: F
                  args: [t]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - probe: result
              value: result
              read: [value, requires_grad, grad_fn]

  - id: inference-mode-dropped
    title: "inference_mode leaves nothing in the trace, so what it covers is recorded"
    status: bug
    link: ""
    when:
      - has: ["inference_mode() | inference_mode(False)"]
    cases:
      compiled.graph.inference-term: [leaf.gradient=3]
      decorator.bare.function.inference: [body.grad=True, body.inference=False]
      decorator.call.method.inference: [predict.grad=True]
      decorator.call.stacked.over-inference: [body.grad=True]
      decorator.class.warns.inference: [constructor.grad=True]
      generator.finish.exhausted.inference: [tail.grad=True]
      generator.resume.consumer-changes-mode.inference: ["body.grad#2=True", "body.grad#3=True", "body.grad#4=True", "body.grad#5=True", "body.grad#6=True", "body.grad#7=True", body.grad=True, "consumer.grad#2=True", "consumer.grad#3=True", "consumer.grad#5=True", "consumer.grad#8=True"]
      generator.resume.other-forms.bare-inference: [first.grad=True, second.grad=True]
      inference-tensor.alias.follows-source.detach: [of-inference.is_inference=False]
      inference-tensor.alias.follows-source.view: [of-inference.is_inference=False]
      inference-tensor.frozen.outside.flag: [end.error=none]
      inference-tensor.made.by-decorated-function: [result.is_inference=False, result.requires_grad=True]
      inference-tensor.made.by-mode.factory: [inside.is_inference=False]
      inference-tensor.made.by-mode.operation: [inside.is_inference=False]
      inference-tensor.made.clone-is-normal: [original.is_inference=False]
      inference-tensor.saved.nothing-to-save: [product.requires_grad=True]
      inference.block.disabled.from-off: [inside.grad=False]
      inference.block.enabled.from-off: [inside.inference=False]
      inference.block.enabled.from-on: [inside.grad=True, inside.inference=False]
      inference.decorator.disabled: [after-nested.grad=True, after-nested.inference=False]
      inference.decorator.enabled: [after-nested.grad=True, after-nested.inference=False, "body.grad#2=True", body.grad=True, "body.inference#2=False", body.inference=False]
      inference.drop.entered: [entered.grad=True, entered.inference=False]
      inference.off-enables-grad.inside-no-grad: [inside.grad=False]
      inference.off.generator: [consumer.grad=True, consumer.inference=False]
      inference.reentry.nested-blocks: [after.grad=True, between.grad=True, end.grad=True, inner.inference=True]
      inference.restore.discards-changes.disabled: [after.grad=False, end.grad=False]
      inference.restore.inside-no-grad.disabled: [inside.grad=False]
      inference.restore.inside-no-grad.enabled: [inside.inference=False]
      inference.restore.nested.disabled: [between.grad=True, between.inference=False]
      inference.restore.nested.enabled: [between.grad=True, between.inference=False, inside.grad=True, inside.inference=False]
      inference.restore.on-error-when-nested.disabled: [caught.grad=True, caught.inference=False]
      inference.restore.on-error-when-nested.enabled: [caught.grad=True, caught.inference=False]
      object.by-hand.inference: [entered.grad=True]
      object.saves-on-entry.made-under-other-mode.inference.made-off: [inside.grad=True]
      tensor.unrecorded-view.no-gradient.inference: [base.gradient=6]
    programs:
      - difference: ""
        case:
          id: inference-mode-dropped
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - with: inference_mode()
                  body:
                    - mul: [t, 2]
                      as: term
                - add: [term, t]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - backward: result
            - probe: leaf
              value: x
              read: [inference, value, requires_grad, grad_fn, is_inference, gradient]

  - id: mode-set-only-when-traced
    title: A mode that the function sets and leaves reaches its caller only in the call that traces it
    status: bug
    link: ""
    when:
      - has: ["mode.set | object.sets-at-construction", call twice]
        shows: [grad]
    cases:
      compiled.mode-set-at-every-call: [end.grad=True, second.grad=True]
      user.decorator.clone: [inside.grad=True]
    programs:
      - difference: ""
        case:
          id: mode-set-only-when-traced
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - mul: [t, 2]
                  as: out
                - set_grad_enabled: false
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
            - set_grad_enabled: true
            - call: work
              args: [x]

  - id: every-result-requires-grad
    title: "If one result requires grad, so does one that was made with grad off, detached, or made of constants"
    status: bug
    link: ""
    when:
      - has: ["guard | mode.set | detach"]
        shows: [grad=True, requires_grad=True, grad_fn=True]
      - has: [tensor twice]
        shows: [requires_grad=True, grad_fn=True]
    cases:
      autocast.dtype.product.disabled: [unrecorded.grad_fn=True]
      backward.gradient.skips-unrecorded.detach: [factor.requires_grad=True]
      backward.gradient.skips-unrecorded.no-grad: [factor.requires_grad=True]
      compiled.break-in-block.enable-grad: [after.grad=True]
      compiled.break-in-block.no-grad: [before.grad=True, resumed.grad=True, resumed.requires_grad=True]
      compiled.break-in-block.set-false: [before.grad=True, resumed.grad=True, resumed.requires_grad=True]
      compiled.break-in-decorated-callee: [before.grad=True, resumed.grad=True]
      compiled.generator-defined-inside: [body.grad=True]
      compiled.guard-object-is-inert: [inside.requires_grad=True]
      compiled.whole-graph: [quiet.grad=True, quiet.grad_fn=True, quiet.requires_grad=True, row.grad=True]
      decorator.call.covers-callees: [helper.grad=True]
      decorator.call.enable-grad.from-off: [after-first.grad=True]
      decorator.call.enable-grad.from-on: [after-second.grad=True]
      decorator.call.method.bare: [predict.grad=True]
      decorator.call.method.no-grad: [predict.grad=True]
      decorator.call.no-grad.from-on: [after-second.grad=True, "body.grad#2=True", "body.grad#3=True", body.grad=True]
      decorator.call.set-false.from-on: [after-second.grad=True, "body.grad#2=True", "body.grad#3=True", body.grad=True]
      decorator.call.set-true.from-off: [after-first.grad=True]
      decorator.call.set-true.from-on: [after-second.grad=True]
      decorator.class.warns.no-grad: [constructor.grad=True]
      decorator.fresh-guard.one-object: ["inner.grad#2=True", inner.grad=True]
      decorator.fresh-guard.recursion-under-other-mode: ["entered.grad#2=True", "entered.grad#3=True", entered.grad=True]
      decorator.own-module.helper.with-guard: [helper.grad=True]
      decorator.set-grad-enabled.stored-object: [body.grad=True, made.grad=True]
      decorator.user-wrapper.holds-guard: ["body.grad#2=True", body.grad=True]
      decorator.user-wrapper.with-guard.guard-below: [body.grad=True]
      decorator.user-wrapper.with-guard.guards-around: [after.grad=True, before.grad=True, body.grad=True]
      generator.delegation.eight-deep: [first.grad=True, second.grad=True]
      generator.finish.exhausted.enable-grad: [loop.grad=True]
      generator.finish.exhausted.no-grad: [tail.grad=True]
      generator.finish.second-generator: ["body.grad#2=True", body.grad=True]
      generator.finish.without-yielding.raise: [body.grad=True]
      generator.finish.without-yielding.return: [body.grad=True]
      generator.hidden.returned: [opening.grad=True]
      generator.mode-not-kept.bare-call.enable-grad: [changed.grad=True]
      generator.mode-not-kept.bare-call.no-grad: [caller.grad=True, resumed.grad=True]
      generator.open-guard.overridden.enable-grad: [opened.grad=True]
      generator.open-guard.overridden.no-grad: [body.grad=True, left.grad=True, resumed.grad=True]
      generator.resume.block-between-yields: [left.grad=True, resumed.grad=True]
      generator.resume.caller-untouched.enable-grad.from-off: [caller.grad=True]
      generator.resume.caller-untouched.no-grad.from-on: [first.grad=True, second.grad=True]
      generator.resume.caller-untouched.set-false.from-on: [first.grad=True, second.grad=True]
      generator.resume.caller-untouched.set-true.from-off: [caller.grad=True]
      generator.resume.other-forms.bare: [first.grad=True, second.grad=True]
      generator.resume.other-forms.stacked: [first.grad=True, second.grad=True]
      generator.resume.pipeline.no-grad: ["relay.grad#2=True", relay.grad=True, source.grad=True]
      generator.resume.tensors: [body.grad=True, inner.requires_grad=True]
      generator.resume.two-alive.enable-grad: [after-a.grad=True]
      generator.resume.two-alive.no-grad: [after-both.grad=True, "first.grad#2=True", first.grad=True, "second.grad#2=True", second.grad=True]
      generator.send.before-start: [body.grad=True]
      generator.send.values.enable-grad: [caller.grad=True, started.grad=True]
      generator.send.values.no-grad: [flag.grad=True, nothing.grad=True, number.grad=True, text.grad=True, zero.grad=True]
      generator.undecorated.follows-consumer: [second.grad=True]
      guard.called-on-a-function: [body.grad=True]
      guard.other-flags.in-inference-mode.no-grad: [after.grad=True, after.inference=False, before.grad=True, before.inference=False, end.grad=False, inside.grad=True, inside.inference=False]
      guard.other-flags.in-inference-mode.set-false: [after.grad=True, after.inference=False, before.grad=True, before.inference=False, end.grad=False, inside.grad=True, inside.inference=False]
      guard.restore-on-error.block.enable-grad.generator-exit: [caught.grad=True]
      guard.restore-on-error.block.enable-grad.interrupt: [caught.grad=True]
      guard.restore-on-error.block.enable-grad.runtime-error: [caught.grad=True]
      guard.restore-on-error.block.enable-grad.stop-iteration: [caught.grad=True]
      guard.restore-on-error.block.enable-grad.value-error: [caught.grad=True]
      guard.restore-on-error.block.no-grad.generator-exit: [inside.grad=True]
      guard.restore-on-error.block.no-grad.interrupt: [inside.grad=True]
      guard.restore-on-error.block.no-grad.runtime-error: [inside.grad=True]
      guard.restore-on-error.block.no-grad.stop-iteration: [inside.grad=True]
      guard.restore-on-error.block.no-grad.value-error: [inside.grad=True]
      guard.restore-on-error.block.set-false.generator-exit: [inside.grad=True]
      guard.restore-on-error.block.set-false.interrupt: [inside.grad=True]
      guard.restore-on-error.block.set-false.runtime-error: [inside.grad=True]
      guard.restore-on-error.block.set-false.stop-iteration: [inside.grad=True]
      guard.restore-on-error.block.set-false.value-error: [inside.grad=True]
      guard.restore-on-error.step-by-step: [middle.grad=True]
      guard.restore.after-redundant-entry.enable-grad: [changed.grad=True]
      guard.restore.after-redundant-entry.no-grad: [inside.grad=True]
      guard.restore.after-redundant-entry.set-false: [inside.grad=True]
      guard.restore.after-redundant-entry.set-true: [changed.grad=True]
      guard.restore.in-sequence.enable-grad: [after-second.grad=True]
      guard.restore.in-sequence.no-grad: [after-second.grad=True, first.grad=True, second.grad=True, third.grad=True]
      guard.restore.in-sequence.set-false: [after-second.grad=True, first.grad=True, second.grad=True, third.grad=True]
      guard.restore.in-sequence.set-true: [after-second.grad=True]
      guard.restore.nested.enable-grad: [before.grad=True, between.grad=True]
      guard.restore.nested.no-grad: [before.grad=True, between.grad=True, inside.grad=True]
      guard.restore.nested.set-false: [before.grad=True, between.grad=True, inside.grad=True]
      guard.restore.nested.set-true: [before.grad=True, between.grad=True]
      guard.restore.not-a-toggle.enable-grad: [undone.grad=True]
      guard.restore.not-a-toggle.no-grad: [inside.grad=True]
      guard.restore.not-a-toggle.set-false: [inside.grad=True]
      guard.restore.ten-deep.no-grad-and-enable-grad: [depth-1.grad=True, depth-10.grad=True, depth-3.grad=True, depth-4.grad=True, depth-8.grad=True]
      guard.restore.ten-deep.set-grad-enabled: [depth-1.grad=True, depth-10.grad=True, depth-3.grad=True, depth-4.grad=True, depth-8.grad=True]
      mode.control-flow.callers-mode: [body.grad=True]
      object.by-hand.enable-grad: [left.grad=True]
      object.by-hand.no-grad: [entered.grad=True]
      object.by-hand.set-false: [entered.grad=True]
      object.one-slot.entered-twice.no-grad: [after.grad=True, between.grad=True, end.grad=True, inner.grad=True]
      object.out-of-order.enable-grad: [end.grad=True, second-left.grad=True]
      object.out-of-order.no-grad: [both.grad=True, end.grad=True, second-left.grad=True]
      object.saves-on-entry.reused.enable-grad: [after-second.grad=True]
      object.saves-on-entry.reused.inference: [after-second.grad=True, first.grad=True, second.grad=True, third.grad=True]
      object.saves-on-entry.reused.no-grad: [after-second.grad=True, first.grad=True, second.grad=True, third.grad=True]
      regression.pytorch-10858: [after-call.grad=True]
      regression.pytorch-31497: [first.grad=True, second.grad=True]
      regression.pytorch-31792: ["loop.grad#2=True", loop.grad=True]
      regression.pytorch-44531: [after-call.grad=True]
      regression.vision-5424: [result.requires_grad=True]
      tensor.not-recorded.in-decorated-function: [result.requires_grad=True]
      tensor.not-recorded.inputs-unchanged: [sum.requires_grad=True]
      tensor.operators.follow-the-mode: [inverse.requires_grad=True]
      tensor.recorded.any-input: [neither.grad_fn=True, neither.requires_grad=True]
      tensor.recorded.by-mode.add: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.by-mode.clone: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.by-mode.mul: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.by-mode.number-first: [inside.grad_fn=True, inside.requires_grad=True]
      tensor.recorded.follows-the-flag.enable-grad: [after.grad=True, unguarded.requires_grad=True]
      tensor.recorded.follows-the-flag.set-false: [guarded.requires_grad=True, inside.grad=True]
      tensor.recorded.follows-the-flag.set-true: [after.grad=True, unguarded.requires_grad=True]
      tensor.requires-grad.leaf.grad-off: [frozen.requires_grad=True]
      tensor.requires-grad.leaf.grad-on: [frozen.requires_grad=True]
      tensor.unrecorded-view.no-gradient.no-grad: [view.grad_fn=True]
      tensor.view.history-read-under-no-grad: ["leaf=end grad=True error=TypeError: zeros() received an invalid combination of arguments - got (dtype=torch.dtype, device=torch.device, ), but expected one of:", view.grad=True]
      user.guard.saves-and-restores: [again.grad=True, inside.grad=True, still-off.grad=True]
    programs:
      - difference: ""
        case:
          id: every-result-requires-grad
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - mul: [t, 2]
                  as: a
                - with: no_grad()
                  body:
                    - mul: [t, 3]
                      as: b
                - tuple: [a, b]
                  as: both
                - return: both
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: both
            - item: both
              index: 1
              as: result
            - probe: result
              value: result
              read: [value, requires_grad, grad_fn]

  - id: guard-restores-callers-mode
    title: "A guard goes back to the mode of the function's caller, and not to the one in which it was entered"
    status: bug
    link: ""
    when:
      - has: ["guard entry twice | mode.set", guard]
        shows: [gradient, grad, requires_grad=False, grad_fn=False]
    cases:
      compiled.graph.enabled-factor: [leaf.gradient=36]
      decorator.call.no-grad.from-off: [after-second.grad=False]
      decorator.call.set-false.from-off: [after-second.grad=False]
      generator.resume.consumer-changes-mode.enable-grad: ["consumer.grad#2=True", "consumer.grad#3=True", "consumer.grad#5=True", "consumer.grad#8=True", end.grad=True]
      generator.resume.consumer-changes-mode.no-grad: ["body.grad#2=True", "body.grad#3=True", "body.grad#4=True", "body.grad#5=True", "body.grad#6=True", "body.grad#7=True", body.grad=True, "consumer.grad#2=True", "consumer.grad#3=True", "consumer.grad#5=True", "consumer.grad#8=True", end.grad=True]
      guard.restore.after-an-error.enable-grad: [after.grad=False, end.grad=False]
      guard.restore.after-an-error.no-grad: [after.grad=True, end.grad=True]
      guard.restore.after-an-error.set-false: [after.grad=True, end.grad=True]
      object.one-slot.entered-twice.enable-grad: [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-off: [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.enable-grad.made-on: [after.grad=True, end.grad=True]
      object.saves-on-entry.made-under-other-mode.no-grad.made-off: [after.grad=False, end.grad=False]
      object.saves-on-entry.made-under-other-mode.no-grad.made-on: [after.grad=True, end.grad=True]
    programs:
      - difference: ""
        case:
          id: guard-restores-callers-mode
          program:
            - def: work
              decorators: [compile]
              params: [t]
              body:
                - with: no_grad()
                  body:
                    - with: enable_grad()
                      body:
                        - mul: [t, 2]
                          as: a
                    - mul: [t, 3]
                      as: b
                - mul: [a, b]
                  as: out
                - return: out
            - tensor: 3
              requires_grad: true
              as: x
            - call: work
              args: [x]
              as: result
            - backward: result
            - probe: leaf
              value: x
              read: [value, requires_grad, grad_fn, gradient]

  - id: autocast-dropped
    title: "An autocast block inside the function leaves nothing in the trace, so nothing is cast"
    status: bug
    reason: Thunder looks at autocast only when the function is called.
    link: ""
    when:
      - has: [autocast.enter]
        shows: [dtype, autocast, autocast_dtype, autocast_cache]
      - has: [autocast.stale-cache]
        shows: [value]
    cases:
      autocast.dtype.product.bfloat16: [product.dtype=float32, unrecorded.dtype=float32, unrecorded.grad_fn=True]
      autocast.dtype.product.float16: [product.dtype=float32, unrecorded.dtype=float32, unrecorded.grad_fn=True]
      autocast.policies.dtypes.low-copy: [result.dtype=float32]
      autocast.shared-guard.recursion: [end.autocast=False]
      autocast.stale-cache.update-in-block.cached: [product.value=8]
    programs:
      - difference: "expected dtype='bfloat16', got dtype='float32'"
        case:
          id: autocast-dropped
          program:
            - matrix: 1
              as: x
            - def: model
              decorators: [compile]
              params: [x]
              body:
                - with: autocast()
                  body:
                    - matmul: [x, x]
                      as: product
                - return: product
            - call: model
              args: [x]
              as: product
            - probe: result
              value: product
              read: [autocast, autocast_dtype, autocast_cache, value, requires_grad, grad_fn, dtype]

unsupported:
  edition: 4
  features:
    - apply_keywords
    - checkpointed
    - clear_saved_tensors_on_access
    - custom_ops
    - forward_grad
    - global_hooks
    - grad_layout
    - mul_into
    - multithreading
    - no_early_stop
    - type_params
    - view_replay
  cases:
    - autocast.cache.modes-alternate
    - autocast.cache.shared-cast
    - autocast.custom-bwd.pass-in-block
    - autocast.custom-fwd.phases.cast-inputs
    - autocast.custom-fwd.phases.plain
    - autocast.decorator.call
    - autocast.decorator.generator
    - autocast.dtype.after-the-block
    - autocast.enter.beside-grad-guards.inference
    - autocast.enter.beside-grad-guards.no-grad
    - autocast.enter.flags.float16
    - autocast.enter.flags.no-cache
    - autocast.enter.flags.plain
    - autocast.enter.inherits
    - autocast.enter.object
    - autocast.enter.thread
    - autocast.float32.turns-off.disabled
    - autocast.float32.turns-off.enabled
    - autocast.object.early-dtype
    - autocast.restore.error
    - backward.gradient.sums-paths.grad-off
    - backward.mode.seventy-passes-deep
    - backward.retained-output.changed
    - checkpoint.contexts-skipped.under-no-grad
    - checkpoint.contexts.error-swallowed
    - checkpoint.contexts.first-guard-turns-grad-off
    - checkpoint.contexts.left-on-error
    - checkpoint.contexts.one-for-each-run
    - checkpoint.early-stop.leaves-guards
    - checkpoint.early-stop.longer-second-run
    - checkpoint.first-run.constant-result
    - checkpoint.first-run.nothing-saved
    - checkpoint.first-run.under-no-grad.plain
    - checkpoint.first-run.under-no-grad.reentrant
    - checkpoint.inner-pass.derivative-inside.alone
    - checkpoint.inner-pass.derivative-inside.nested
    - checkpoint.inputs.changed.plain
    - checkpoint.inputs.changed.reentrant
    - checkpoint.keywords.get-gradients
    - checkpoint.keywords.reentrant
    - checkpoint.mismatch.other-mode
    - checkpoint.reads.outside-a-pass
    - checkpoint.reads.twice-in-a-pass
    - checkpoint.recomputation.autocast.plain
    - checkpoint.recomputation.autocast.reentrant
    - checkpoint.recomputation.custom-function
    - checkpoint.recomputation.each-pass
    - checkpoint.recomputation.error.plain
    - checkpoint.recomputation.error.reentrant
    - checkpoint.recomputation.first-graph
    - checkpoint.recomputation.generator.plain
    - checkpoint.recomputation.generator.reentrant
    - checkpoint.recomputation.hooks-run-once
    - checkpoint.recomputation.inner-guard.plain
    - checkpoint.recomputation.inner-guard.reentrant
    - checkpoint.recomputation.mixed-values
    - checkpoint.recomputation.modes.plain
    - checkpoint.recomputation.modes.reentrant
    - checkpoint.recomputation.module.plain
    - checkpoint.recomputation.module.reentrant
    - checkpoint.recomputation.nested
    - checkpoint.recomputation.nested-values
    - checkpoint.recomputation.pass-in-hook
    - checkpoint.recomputation.same-constant
    - checkpoint.reentrant-refusals.constant
    - checkpoint.reentrant-refusals.constant-argument
    - checkpoint.reentrant-refusals.grad
    - checkpoint.reentrant-refusals.next-pass
    - checkpoint.reentrant.captured-weight.plain
    - checkpoint.reentrant.captured-weight.reentrant
    - checkpoint.reentrant.not-tensors
    - checkpoint.reentrant.one-constant-result
    - checkpoint.reentrant.pass-for-each-result
    - checkpoint.reentrant.pass-in-hook-of-input
    - checkpoint.reentrant.several-results
    - compiled.forward-on-constant
    - compiled.function-returned
    - compiled.generator-returned
    - compiled.guard-around-callee
    - compiled.guard-object-from-outside
    - compiled.guard-object-returned
    - compiled.kernel-error-caught-inside
    - compiled.kernel-error-in-block
    - compiled.kernel-error-uncaught
    - compiled.kernel-error-under-caller
    - compiled.pytorch-169477
    - compiled.pytorch-176934.attribute.cache.annotations
    - compiled.pytorch-176934.attribute.cache.dict
    - compiled.pytorch-176934.attribute.cache.doc
    - compiled.pytorch-176934.attribute.cache.name
    - compiled.pytorch-176934.attribute.stacked.annotations
    - compiled.pytorch-176934.attribute.stacked.dict
    - compiled.pytorch-176934.attribute.stacked.doc
    - compiled.pytorch-176934.attribute.stacked.name
    - compiled.pytorch-176934.code
    - compiled.pytorch-176934.wraps-cache
    - compiled.setup-context-default
    - compiled.wrapped-defined-inside
    - decorator.cache.mode-is-not-a-key.first-off
    - decorator.cache.mode-is-not-a-key.first-on
    - decorator.cache.with-guard.guard-above
    - decorator.cache.with-guard.guard-below
    - decorator.call.error.generator-exit
    - decorator.call.error.interrupt
    - decorator.call.error.runtime-error
    - decorator.call.error.stop-iteration
    - decorator.call.error.value-error
    - decorator.call.stacked.under-inference
    - decorator.context-manager.holds-guard.error
    - decorator.set-grad-enabled.generator
    - function.backward.error-in-inner-pass
    - function.backward.graph-from-forward
    - function.backward.inner-pass-keeps-mode.create-graph
    - function.backward.inner-pass-keeps-mode.plain
    - function.backward.inner-passes-first
    - function.backward.mode-lasts-one-node
    - function.backward.mode.combined.from-off.create-graph
    - function.backward.mode.combined.from-off.plain
    - function.backward.mode.combined.from-on.create-graph
    - function.backward.mode.combined.from-on.plain
    - function.backward.recomputes
    - function.backward.replaces-derivative.combined
    - function.dirty-view.made-with-grad-off
    - function.dirty-view.of-leaf
    - function.dirty-view.of-part
    - function.dirty-view.refusals.no-input
    - function.dirty-view.refusals.two-outputs
    - function.dirty.constant-input
    - function.dirty.leaf.recorded
    - function.dirty.not-returned
    - function.forward.constant-input.combined
    - function.forward.grad-off.combined.from-off
    - function.forward.grad-off.combined.from-on
    - function.forward.nested-apply.combined
    - function.forward.records-on-request.combined
    - function.gradient-shape.scalar-for-matrix
    - function.keywords.keyword-only.combined
    - function.keywords.keyword-only.separate
    - function.materialize.under-transform.forward
    - function.materialize.under-transform.reverse
    - function.materialize.unused-output-under-transform
    - function.once-differentiable.grad-off.combined
    - function.output.only-views-refuse-change.view-of-copy
    - function.output.only-views-refuse-change.view-of-input
    - function.output.view-refuses-change.constant
    - function.output.view-refuses-change.no-grad
    - function.output.view-refuses-change.recorded
    - function.restore.error-alone.from-off
    - function.restore.error-alone.from-on
    - function.restore.error-in-forward.combined.from-off
    - function.restore.error-in-forward.combined.from-on
    - function.restore.error-in-forward.combined.interrupt
    - function.restore.error-in-forward.combined.stop-iteration
    - function.restore.error-in-forward.separate.from-off
    - function.restore.error-in-forward.separate.from-on
    - function.restore.error-in-forward.separate.interrupt
    - function.restore.error-in-forward.separate.stop-iteration
    - function.restore.error-in-setup-context.from-off
    - function.restore.error-in-setup-context.from-on
    - function.restore.error-in-setup-context.interrupt
    - function.restore.error-in-setup-context.stop-iteration
    - function.saved-alias.for-forward
    - function.saved-alias.setup-context
    - function.saved.changed-in-place.combined
    - function.saved.changed-in-place.separate
    - function.saved.context-per-apply
    - function.saved.freed.combined
    - function.saved.freed.separate
    - function.saved.kept-context
    - function.saved.none-keeps-place
    - function.setup-arguments.not-tensors
    - function.setup-arguments.one-of-each
    - function.setup-arguments.tuple-output.mixed
    - function.setup-arguments.tuple-output.one
    - function.setup-context.not-after-error
    - function.setup-defaults.filled-in.both
    - function.setup-defaults.filled-in.last
    - function.shared-guard.inference-escapes
    - function.vjp.as-backward
    - function.wrong-call.arguments.combined.too-few
    - function.wrong-call.arguments.combined.too-many
    - function.wrong-call.arguments.separate.too-few
    - function.wrong-call.arguments.separate.too-many
    - function.wrong-gradients.no-backward
    - functional.create-graph.at-a-constant.hessian
    - functional.create-graph.at-a-constant.hvp
    - functional.create-graph.at-a-constant.jacobian
    - functional.create-graph.at-a-constant.vhp
    - functional.create-graph.differentiable.hessian
    - functional.create-graph.differentiable.hvp
    - functional.create-graph.differentiable.jacobian
    - functional.create-graph.differentiable.jvp
    - functional.create-graph.differentiable.vhp
    - functional.create-graph.differentiable.vjp
    - functional.create-graph.under-no-grad.hessian
    - functional.create-graph.under-no-grad.hvp
    - functional.create-graph.under-no-grad.jacobian
    - functional.create-graph.under-no-grad.jvp
    - functional.create-graph.under-no-grad.vhp
    - functional.create-graph.under-no-grad.vjp
    - functional.derivative.constant
    - functional.derivative.inner-guard.jvp
    - functional.derivative.inner-guard.vjp
    - functional.derivative.linear.hessian
    - functional.derivative.linear.hvp
    - functional.derivative.linear.jacobian
    - functional.derivative.linear.jvp
    - functional.derivative.linear.vhp
    - functional.derivative.linear.vjp
    - functional.derivative.no-history.hessian
    - functional.derivative.no-history.hvp
    - functional.derivative.no-history.jacobian
    - functional.derivative.no-history.vhp
    - functional.in-inference.zero
    - functional.mode.error
    - functional.mode.under-no-grad.hessian
    - functional.mode.under-no-grad.hvp
    - functional.mode.under-no-grad.jacobian
    - functional.mode.under-no-grad.jvp
    - functional.mode.under-no-grad.vhp
    - functional.mode.under-no-grad.vjp
    - functional.strict.guarded-function.hessian
    - functional.strict.guarded-function.hvp
    - functional.strict.guarded-function.jacobian
    - functional.strict.guarded-function.jvp
    - functional.strict.guarded-function.vhp
    - functional.strict.guarded-function.vjp
    - functional.strict.linear.hessian
    - functional.strict.linear.jacobian
    - functional.strict.linear.vhp
    - functional.strict.linear.vjp
    - functional.strict.other-leaf.hessian
    - functional.strict.other-leaf.hvp
    - functional.strict.other-leaf.jacobian
    - functional.strict.other-leaf.jvp
    - functional.strict.other-leaf.vhp
    - functional.strict.other-leaf.vjp
    - functional.vectorize.under-no-grad.hessian
    - functional.vectorize.under-no-grad.jacobian
    - functional.wants-tensors.plain-values.hessian
    - functional.wants-tensors.plain-values.hvp
    - functional.wants-tensors.plain-values.jacobian
    - functional.wants-tensors.plain-values.jvp
    - functional.wants-tensors.plain-values.vhp
    - functional.wants-tensors.plain-values.vjp
    - generator.hidden.behind-wrapper.cache
    - generator.lazy.creation.enable-grad
    - generator.lazy.creation.no-grad
    - generator.send.tuple
    - guard.other-flags.in-inference-mode.enable-grad
    - guard.other-flags.in-inference-mode.set-true
    - guard.propagates.every-guard.interrupt
    - guard.propagates.every-guard.type-error
    - guard.propagates.uncaught
    - guard.restore-on-error.from-kernel
    - guard.restore.while-handling
    - inference-tensor.alias.chain-of-normal.constant
    - inference-tensor.alias.chain-of-normal.leaf
    - inference-tensor.alias.drops-flag
    - inference-tensor.frozen.outside.in-place
    - inference-tensor.frozen.outside.in-place-grad-off
    - inference-tensor.not-recorded.own-leaf.constant
    - inference-tensor.not-recorded.own-leaf.leaf
    - inference-tensor.refused-write.happens
    - inference-tensor.requires-grad.gets-gradient
    - inference-tensor.requires-grad.needs-normal-operand
    - inference-tensor.saved.in-place-factor.recorded
    - inference-tensor.saved.product.left
    - inference-tensor.saved.product.right
    - inference.enter.again-after-enable-grad
    - inference.restore.discards-changes.enabled
    - inference.restore.eight-deep
    - metadata.kept.async
    - metadata.kept.function.bare
    - metadata.kept.function.bare-inference
    - metadata.kept.function.enable-grad
    - metadata.kept.function.inference
    - metadata.kept.function.no-grad
    - metadata.kept.function.set-true
    - metadata.kept.function.stacked
    - metadata.kept.generator.inference
    - metadata.kept.generator.no-grad
    - metadata.kept.generator.stacked
    - metadata.kept.nested-function
    - metadata.kept.nothing-added
    - metadata.kept.wrapped-is-unguarded
    - metadata.method.no-grad
    - metadata.method.plain
    - metadata.plain.function
    - metadata.wraps.context-manager.alone
    - metadata.wraps.context-manager.guard-above
    - metadata.wraps.context-manager.guard-below
    - metadata.wraps.left-out
    - metadata.wraps.stack.cache
    - metadata.wraps.stack.cache-over-guard
    - metadata.wraps.stack.five
    - metadata.wraps.stack.guard-over-cache
    - metadata.wraps.stack.guard-over-user
    - metadata.wraps.stack.once-differentiable
    - metadata.wraps.stack.other-module
    - metadata.wraps.stack.user
    - metadata.wraps.stack.user-over-guard
    - mode.initial.grad
    - mode.set.not-counted
    - module.always-call.after-failing-hook
    - module.always-call.after-failing-pre-hook
    - module.always-call.caught-by-caller
    - module.always-call.leaves-guard
    - module.backward-hooks.after-forward-hooks
    - module.backward-hooks.after-parameter
    - module.backward-hooks.arguments
    - module.backward-hooks.constant-input
    - module.backward-hooks.in-place.input
    - module.backward-hooks.in-place.output
    - module.backward-hooks.input-goes-stale
    - module.backward-hooks.input-keeps-flag
    - module.backward-hooks.last-input-requires-grad
    - module.backward-hooks.mode.create-graph
    - module.backward-hooks.mode.plain
    - module.backward-hooks.order
    - module.backward-hooks.plain-values
    - module.backward-hooks.pre-hook
    - module.backward-hooks.pre-hook-reaches-parameter.constant
    - module.backward-hooks.pre-hook-reaches-parameter.leaf
    - module.backward-hooks.second-derivative
    - module.backward-hooks.under-no-grad
    - module.call.decorated-method.inference
    - module.call.decorated-method.no-grad
    - module.call.follows-mode
    - module.forward-hooks.as-a-guard
    - module.forward-hooks.differentiated
    - module.forward-hooks.order
    - module.forward-hooks.outside-the-guard.guard-on-caller
    - module.forward-hooks.outside-the-guard.guard-on-forward
    - module.prepend.backward.hook
    - module.prepend.backward.pre-hook
    - module.prepend.forward.hook
    - module.prepend.forward.pre-hook
    - module.unused-input.zero
    - module.wrong-gradients.one-too-many.hook
    - module.wrong-gradients.one-too-many.pre-hook
    - object.unmatched-exit.raises.enable-grad
    - object.unmatched-exit.raises.inference
    - optimizer.closure.before-update
    - optimizer.closure.by-keyword
    - optimizer.closure.grad-on.adagrad
    - optimizer.closure.grad-on.adam
    - optimizer.closure.grad-on.adamw
    - optimizer.closure.grad-on.rmsprop
    - optimizer.closure.grad-on.sgd
    - optimizer.metadata.built-in
    - optimizer.metadata.user
    - optimizer.own.closure-fails.grad-off
    - optimizer.own.closure-fails.grad-on
    - optimizer.own.closure.grad-off
    - optimizer.own.closure.grad-on
    - optimizer.restore.closure-fails.adagrad
    - optimizer.restore.closure-fails.adam
    - optimizer.restore.closure-fails.adamw
    - optimizer.restore.closure-fails.rmsprop
    - optimizer.restore.closure-fails.sgd
    - optimizer.restore.nested-steps
    - optimizer.restore.user.error.default
    - optimizer.restore.user.error.differentiable
    - optimizer.restore.user.interrupt.default
    - optimizer.restore.user.interrupt.differentiable
    - optimizer.restore.user.return.default
    - optimizer.restore.user.return.differentiable
    - optimizer.step-mode.differentiable.adagrad
    - optimizer.step-mode.differentiable.adam
    - optimizer.step-mode.differentiable.adamw
    - optimizer.step-mode.differentiable.rmsprop
    - optimizer.step-mode.differentiable.sgd
    - optimizer.step-mode.in-inference-mode
    - optimizer.step-mode.per-instance
    - optimizer.step-mode.user.default.from-off
    - optimizer.step-mode.user.default.from-on
    - optimizer.step-mode.user.differentiable.from-off
    - optimizer.step-mode.user.differentiable.from-on
    - optimizer.update.differentiable-leaf
    - optimizer.update.not-recorded.adagrad
    - optimizer.update.not-recorded.adam
    - optimizer.update.not-recorded.adamw
    - optimizer.update.not-recorded.rmsprop
    - optimizer.update.not-recorded.sgd
    - optimizer.update.sgd.enable-grad
    - optimizer.update.sgd.inference
    - optimizer.update.sgd.no-grad
    - optimizer.update.through-sgd
    - regression.pytorch-103566
    - regression.pytorch-108529
    - regression.pytorch-113298
    - regression.pytorch-176934
    - regression.pytorch-20528
    - regression.pytorch-31715
    - regression.pytorch-89522
    - regression.pytorch-89859
    - tensor.detach.alias.grad-off
    - tensor.detach.alias.grad-on
    - tensor.factory.any-mode.full
    - tensor.factory.any-mode.scalar-tensor
    - tensor.factory.any-mode.tensor
    - tensor.in-place-on-leaf.refused.add
    - tensor.in-place-on-leaf.refused.mul
    - tensor.in-place-on-leaf.under-enable-grad
    - tensor.parts.changed-under-no-grad
    - tensor.parts.only-recorded-changes.grad-off.base-requires-grad
    - tensor.parts.only-recorded-changes.grad-off.term-requires-grad
    - tensor.parts.only-recorded-changes.grad-on.base-requires-grad
    - tensor.parts.only-recorded-changes.grad-on.term-requires-grad
    - tensor.parts.refuses-change.chunk
    - tensor.parts.refuses-change.split
    - tensor.parts.refuses-change.unbind
    - tensor.parts.through-views.part-of-view
    - tensor.parts.through-views.view-of-part
    - tensor.requires-grad.gradient-in-leaf-hook
    - tensor.stale-view.changed-under-no-grad.base
    - tensor.stale-view.changed-under-no-grad.view
    - tensor.stale-view.made-in-inference
    - tensor.unrecorded-view.changed-in-inference
    - tensor.view-in-place.made-with-grad-off.inference
    - tensor.view-in-place.made-with-grad-off.no-grad
    - tensor.view-in-place.of-leaf
    - thread.fresh.after-other-threads
    - thread.fresh.inherits-nothing.inference
    - thread.fresh.inherits-nothing.no-grad
    - thread.fresh.inherits-nothing.set-false
    - thread.local.crossed-blocks
    - thread.local.generator-changes-thread
    - thread.local.guard-in-live-thread.inference
    - thread.local.guard-in-live-thread.no-grad
    - thread.local.guard-in-live-thread.set-false
    - thread.local.one-decorated-function.enable-grad
    - thread.local.one-decorated-function.inference
    - thread.local.one-decorated-function.no-grad
    - thread.local.recording
    - thread.local.set-in-child.disables
    - thread.local.set-in-child.enables
    - thread.local.set-in-child.fails
    - transform.derivative.captured-result.grad
    - transform.derivative.captured-result.jacfwd
    - transform.derivative.captured-result.jacrev
    - transform.derivative.captured-result.jvp
    - transform.derivative.captured-result.vjp
    - transform.derivative.module-learns.jacfwd
    - transform.derivative.module-learns.jacrev
    - transform.derivative.new-constant.forward
    - transform.derivative.new-constant.reverse
    - transform.derivative.recorded.forward
    - transform.derivative.recorded.reverse
    - transform.derivative.square.grad
    - transform.derivative.square.jacfwd
    - transform.derivative.square.jacrev
    - transform.derivative.square.jvp
    - transform.derivative.square.vjp
    - transform.derivative.through-view
    - transform.derivative.unrelated.forward
    - transform.derivative.unrelated.reverse
    - transform.forward-mode.detach.forward
    - transform.forward-mode.detach.reverse
    - transform.function-jvp.input-returned
    - transform.function-jvp.not-tensors
    - transform.function-jvp.saved-for-forward.forward
    - transform.function-jvp.saved-for-forward.reverse
    - transform.function-vmap.dimensions
    - transform.function-vmap.no-pair.four
    - transform.function-vmap.no-pair.one
    - transform.function-vmap.order.no-grad
    - transform.function-vmap.order.recorded
    - transform.function-vmap.same-for-all
    - transform.function.jacobians-need-setup-context.jacfwd
    - transform.function.jacobians-need-setup-context.jacrev
    - transform.function.needs-input-grad
    - transform.function.needs-setup-context
    - transform.function.no-rule.jvp
    - transform.function.no-rule.vmap
    - transform.function.once-differentiable
    - transform.function.order.forward
    - transform.function.order.reverse
    - transform.function.saved-alias
    - transform.function.saved-alias-in-forward-mode
    - transform.function.second-derivative
    - transform.function.under-no-grad
    - transform.generated-rule.beside-own-rule
    - transform.generated-rule.differentiated.forward
    - transform.generated-rule.differentiated.reverse
    - transform.generated-rule.phases
    - transform.generated-rule.under-no-grad
    - transform.in-place.for-each-sample.grad
    - transform.in-place.for-each-sample.jvp-of-base
    - transform.in-place.for-each-sample.jvp-of-view
    - transform.in-place.of-constant.forward
    - transform.in-place.of-constant.reverse
    - transform.in-place.own-tensor.grad
    - transform.in-place.own-tensor.jacfwd
    - transform.in-place.own-tensor.jacrev
    - transform.in-place.own-tensor.jvp
    - transform.in-place.own-tensor.vmap
    - transform.in-place.recorded-outside
    - transform.in-place.through-view.forward.base
    - transform.in-place.through-view.forward.view
    - transform.in-place.through-view.reverse.base
    - transform.in-place.through-view.reverse.view
    - transform.in-place.under-no-grad.forward
    - transform.in-place.under-no-grad.reverse
    - transform.inference.around-and-inside
    - transform.inference.nested.grad-of-grad
    - transform.inference.nested.grad-of-vmap
    - transform.inference.nested.jacrev-of-grad
    - transform.inference.nested.vmap-of-grad
    - transform.inference.true-derivative.grad
    - transform.inference.true-derivative.jacfwd
    - transform.inference.true-derivative.jacrev
    - transform.inference.true-derivative.jvp
    - transform.inference.true-derivative.vjp
    - transform.inference.under-no-grad
    - transform.inner-guard.higher-derivatives
    - transform.inner-guard.inference-mode
    - transform.inner-guard.modes-differ.grad
    - transform.inner-guard.modes-differ.jacfwd
    - transform.inner-guard.modes-differ.jacrev
    - transform.inner-guard.modes-differ.jvp
    - transform.inner-guard.modes-differ.vjp
    - transform.inner-guard.turned-on-again
    - transform.mode.under-no-grad.grad
    - transform.mode.under-no-grad.jacfwd
    - transform.mode.under-no-grad.jacrev
    - transform.mode.under-no-grad.jvp
    - transform.mode.under-no-grad.vjp
    - transform.nesting.for-each-sample
    - transform.nesting.guard-between
    - transform.nesting.jacobian-for-each-sample.jacfwd
    - transform.nesting.jacobian-for-each-sample.jacrev
    - transform.nesting.jacobians.grad-of-vmap
    - transform.nesting.jacobians.jacfwd-of-jacfwd
    - transform.nesting.jacobians.jacfwd-of-jacrev
    - transform.nesting.jacobians.jacrev-of-jacrev
    - transform.nesting.jacobians.vmap-of-grad
    - transform.nesting.linear
    - transform.nesting.outer-argument.forward
    - transform.nesting.outer-argument.reverse
    - transform.nesting.reads-number
    - transform.nesting.second-derivative.forward-over.forward
    - transform.nesting.second-derivative.forward-over.reverse
    - transform.nesting.second-derivative.reverse-over.forward
    - transform.nesting.second-derivative.reverse-over.reverse
    - transform.nesting.three-deep
    - transform.nesting.with-vmap.vjp-of-vmap
    - transform.nesting.with-vmap.vmap-of-vjp
    - transform.nesting.with-vmap.vmap-of-vmap
    - transform.outer-guard.one-of-two
    - transform.pullback.gradient-from-argument
    - transform.pullback.guard-inside-function
    - transform.pullback.inside-later-transform.grad
    - transform.pullback.inside-later-transform.vjp
    - transform.pullback.of-a-derivative
    - transform.pullback.of-a-derivative-later.grad
    - transform.pullback.of-a-derivative-later.vmap
    - transform.pullback.only-vjp-under-no-grad
    - transform.pullback.two-modes.both-off
    - transform.pullback.two-modes.call-in-inference
    - transform.pullback.two-modes.call-off
    - transform.pullback.value-and-two-calls
    - transform.refusals.empty-result.jacfwd
    - transform.refusals.empty-result.jacrev
    - transform.refusals.functional.grad.jacobian
    - transform.refusals.functional.grad.jvp
    - transform.refusals.functional.grad.vjp
    - transform.refusals.functional.vmap.jacobian
    - transform.refusals.functional.vmap.jvp
    - transform.refusals.functional.vmap.vjp
    - transform.refusals.no-tensor
    - transform.refusals.plain-result.jacfwd.none
    - transform.refusals.plain-result.jacfwd.number
    - transform.refusals.plain-result.jacrev.none
    - transform.refusals.plain-result.jacrev.number
    - transform.refusals.plain-result.jvp.none
    - transform.refusals.plain-result.jvp.number
    - transform.refusals.plain-result.vjp.none
    - transform.refusals.plain-result.vjp.number
    - transform.refusals.retain-grad
    - transform.refusals.steps.backward
    - transform.refusals.steps.captured
    - transform.refusals.steps.functional
    - transform.refusals.steps.requires-grad
    - transform.refusals.under-vmap
    - transform.restore.error.grad
    - transform.restore.error.jvp
    - transform.restore.error.vjp
    - transform.restore.error.vmap
    - transform.strict.detached-result
    - transform.vmap-refusals.tensor-by-keyword
    - transform.vmap-refusals.two-dimensions
    - transform.vmap.follows-mode.guard-around
    - transform.vmap.follows-mode.guard-inside
    - transform.vmap.follows-mode.plain
    - transform.vmap.nothing-batched
    - untracked.array.follows-mode.inference
    - untracked.array.follows-mode.no-grad
    - untracked.array.of-constant
    - untracked.version.hides-change.raises
    - untracked.version.hides-change.returns
    - untracked.version.only-its-own
    - user.decorator.recursion
    - user.guard-error.swallowed.no
