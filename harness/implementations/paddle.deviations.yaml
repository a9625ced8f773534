- difference: "expected grad=True, got grad=False"
  clause: decorator.fresh-guard
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "3.3.1"
  cases:
    decorator.fresh-guard.error-in-recursion: [caught.grad, end.grad]
    decorator.fresh-guard.recursion.no-grad: [after.grad, end.grad]
    thread.local.one-decorated-function.enable-grad: [worker.grad]
    thread.local.one-decorated-function.no-grad: [worker.grad]

- difference: "expected grad=False, got grad=True"
  clause: decorator.fresh-guard
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "3.3.1"
  cases:
    decorator.fresh-guard.recursion-under-other-mode: [after.grad, end.grad]
    decorator.fresh-guard.recursion.enable-grad: [after.grad, end.grad]
    regression.pytorch-44531: [after-call.grad]

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "3.3.1"
  cases:
    decorator.fresh-guard.one-object: [after-block.grad, after-call.grad, end.grad]

- difference: "expected value=True, got value=False"
  clause: decorator.class
  reason: Decorating a class gives no warning.
  link: ""
  versions: "3.3.1"
  cases:
    decorator.class.warns.no-grad: [class.documented, defined.value]
    regression.pytorch-89522: [defined.value]

- difference: "expected grad=True, got grad=False"
  clause: decorator.set-grad-enabled
  reason: "set_grad_enabled sets the mode only when it is made, so as a decorator it acts at the definition and not in the call."
  link: ""
  versions: "3.3.1"
  cases:
    decorator.call.set-false.from-on: [after-second.grad, "body.grad#3", defined.grad]
    decorator.set-grad-enabled.generator: [defined.grad, end.grad]
    generator.resume.caller-untouched.set-false.from-on: [caller-again.grad, caller.grad, defined.grad, end.grad]
    regression.pytorch-113298: [defined.grad, end.grad]

- difference: "expected grad=False, got grad=True"
  clause: decorator.call
  reason: "set_grad_enabled sets the mode only when it is made, so as a decorator it acts at the definition and not in the call."
  link: ""
  versions: "3.3.1"
  cases:
    decorator.call.set-false.from-off: [after-second.grad, "body.grad#2"]

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "set_grad_enabled sets the mode only when it is made, so as a decorator it acts at the definition and not in the call."
  link: ""
  versions: "3.3.1"
  cases:
    decorator.call.error.generator-exit: [body.grad, caught.grad, end.grad]
    decorator.call.set-true.from-on: [after-second.grad, "body.grad#2"]

- difference: "expected grad=False, got grad=True"
  clause: decorator.set-grad-enabled
  reason: "set_grad_enabled sets the mode only when it is made, so as a decorator it acts at the definition and not in the call."
  link: ""
  versions: "3.3.1"
  cases:
    decorator.call.set-true.from-off: [after-second.grad, "body.grad#3", defined.grad]
    generator.resume.caller-untouched.set-true.from-off: [caller-again.grad, caller.grad, defined.grad, end.grad]

- difference: "expected grad=False, got grad=True"
  clause: object.sets-on-entry
  reason: "set_grad_enabled sets the mode only when it is made, and not on entry."
  link: ""
  versions: "3.3.1"
  cases:
    object.sets-on-entry.after-a-change.set-false: [inside.grad]

- difference: "expected grad=True, got grad=False"
  clause: object.sets-on-entry
  reason: "set_grad_enabled sets the mode only when it is made, and not on entry."
  link: ""
  versions: "3.3.1"
  cases:
    object.sets-on-entry.after-a-change.set-true: [inside.grad]

- difference: "expected grad=True, got grad=False"
  clause: generator.resume
  reason: "A decorated generator loses its return value, and keeps its guard entered while it is suspended."
  link: ""
  versions: "3.3.1"
  cases:
    generator.finish.return-value.number: [loop.grad, returned.value]
    generator.finish.return-value.zero: [loop.grad, returned.value]

- difference: "expected grad=False, got grad=True"
  clause: generator.finish
  reason: "A decorated generator loses its return value, and keeps its guard entered while it is suspended."
  link: ""
  versions: "3.3.1"
  cases:
    generator.finish.by-any-resume.send: [end.grad, returned.grad, returned.value]
    generator.finish.by-any-resume.throw: [end.grad, returned.grad, returned.value]

- difference: "expected grad=True, got grad=False"
  clause: generator.resume
  reason: "A decorated generator keeps its guard entered while it is suspended, so its caller runs under the guard."
  link: ""
  versions: "3.3.1"
  cases:
    compiled.called-from-generator: ["work.grad#2"]
    compiled.generator-defined-inside: [loop.grad]
    compiled.generator-returned: [loop.grad]
    compiled.whole-graph: [recorded.grad]
    decorator.context-manager.guard-below: [block.grad]
    generator.close.clean-up-fails: [started.grad]
    generator.close.clean-up.no-grad.close: [started.grad]
    generator.close.clean-up.no-grad.drop: [started.grad]
    generator.close.clean-up.no-grad.throw: [started.grad]
    generator.close.under-other-mode: [closed.grad, started.grad]
    generator.delegation.eight-deep: [after.grad, consumer.grad, end.grad]
    generator.delegation.every-resume.inner-guarded: [consumer.grad]
    generator.delegation.every-resume.outer-guarded: [consumer.grad]
    generator.finish.afterwards.closed: [started.grad]
    generator.finish.afterwards.exhausted: [started.grad]
    generator.finish.error.generator-exit: [started.grad]
    generator.finish.error.interrupt: [started.grad]
    generator.finish.error.stop-iteration: [started.grad]
    generator.finish.error.value-error: [started.grad]
    generator.finish.exhausted.no-grad: [loop.grad]
    generator.finish.second-generator: [first-loop.grad, second-loop.grad]
    generator.ignored-exit.yields.close: [started.grad]
    generator.ignored-exit.yields.throw: [started.grad]
    generator.mode-not-kept.bare-call.enable-grad: [caller.grad, end.grad, resumed.grad]
    generator.open-guard.overridden.enable-grad: [consumer.grad, resumed.grad]
    generator.open-guard.overridden.no-grad: [end.grad, resumed.grad]
    generator.resume.block-between-yields: [consumer.grad, end.grad]
    generator.resume.caller-untouched.no-grad.from-on: [caller-again.grad, caller.grad, end.grad]
    generator.resume.consumer-changes-mode.enable-grad: [body.grad, "body.grad#2", "body.grad#4", "body.grad#7"]
    generator.resume.consumer-changes-mode.no-grad: ["body.grad#3", "body.grad#5", "body.grad#6", consumer.grad]
    generator.resume.method: [caller.grad, end.grad]
    generator.resume.other-forms.stacked: [caller.grad, end.grad]
    generator.resume.pipeline.no-grad: [consumer.grad, end.grad]
    generator.resume.tensors: [caller.grad, end.grad, outer.requires_grad]
    generator.resume.two-alive.no-grad: [after-a.grad, "second.grad#2"]
    generator.send.answer.no-grad: [end.grad, first.grad, second.grad]
    generator.send.before-start: [end.grad]
    generator.send.values.no-grad: [caller.grad, end.grad, started.grad]
    generator.throw.again-and-again: [sent.grad, started.grad, third.grad]
    generator.throw.answered.raise: [started.grad]
    generator.throw.answered.return: [started.grad]
    generator.throw.handled.no-grad.interrupt: [caller.grad, end.grad, started.grad]
    generator.throw.handled.no-grad.stop-iteration: [caller.grad, end.grad, started.grad]
    generator.throw.handled.no-grad.value-error: [caller.grad, end.grad, started.grad]
    generator.throw.unhandled.interrupt: [started.grad]
    generator.throw.unhandled.runtime-error: [started.grad]
    generator.throw.unhandled.stop-iteration: [started.grad]
    generator.throw.unhandled.value-error: [started.grad]
    regression.pytorch-31497: [loop.grad, "loop.grad#2"]

- difference: "expected grad=False, got grad=True"
  clause: generator.resume
  reason: "A decorated generator keeps its guard entered while it is suspended, so its caller runs under the guard."
  link: ""
  versions: "3.3.1"
  cases:
    function.forward.generator-inside: [resumed.grad]
    generator.close.clean-up.enable-grad.close: [started.grad]
    generator.close.clean-up.enable-grad.drop: [started.grad]
    generator.close.clean-up.enable-grad.throw: [started.grad]
    generator.finish.error.runtime-error: [started.grad]
    generator.finish.exhausted.enable-grad: [loop.grad]
    generator.mode-not-kept.bare-call.no-grad: [caller.grad, end.grad, resumed.grad]
    generator.resume.caller-untouched.enable-grad.from-off: [caller-again.grad, caller.grad, end.grad]
    generator.resume.pipeline.enable-grad: [consumer.grad, end.grad]
    generator.resume.two-alive.enable-grad: [after-a.grad, "second.grad#2"]
    generator.send.values.enable-grad: [caller.grad, end.grad, started.grad]
    generator.throw.handled.enable-grad.interrupt: [caller.grad, end.grad, started.grad]
    generator.throw.handled.enable-grad.stop-iteration: [caller.grad, end.grad, started.grad]
    generator.throw.handled.enable-grad.value-error: [caller.grad, end.grad, started.grad]
    regression.pytorch-31792: [loop.grad, "loop.grad#2"]
    thread.local.generator-changes-thread: [second.grad]

- difference: "expected grad=True, got grad=False"
  clause: generator.send
  reason: "A decorated generator keeps its guard entered while it is suspended, so its caller runs under the guard."
  link: ""
  versions: "3.3.1"
  cases:
    generator.mode-not-kept.any-resume: [after-send.grad, after-throw.grad, end.grad]
    generator.send.tensor: [end.grad]
    regression.pytorch-48713.send: [end.grad]

- difference: "expected grad=True, got grad=False"
  clause: generator.throw
  reason: "A decorated generator keeps its guard entered while it is suspended, so its caller runs under the guard."
  link: ""
  versions: "3.3.1"
  cases:
    regression.pytorch-48713.throw: [end.grad]

- difference: "expected probe 'refused', got the end"
  clause: mode.wants-bool
  reason: set_grad_enabled takes 0 and None for False.
  link: ""
  versions: "3.3.1"
  cases:
    mode.wants-bool.refused.none: [refused]
    mode.wants-bool.refused.zero: [refused]

- difference: "expected probe 'after', got the end, with error=AttributeError"
  clause: object.unmatched-exit
  reason: "A no_grad object has no saved mode until it is entered, so an exit before that raises."
  link: ""
  versions: "3.3.1"
  cases:
    object.unmatched-exit.writes.no-grad: [after]

- difference: "expected error=no_graph, got error=none"
  clause: backward.needs-graph
  reason: "backward on a tensor with no graph does nothing, and raises no error."
  link: ""
  versions: "3.3.1"
  cases:
    backward.needs-graph.not-recorded.backward: [end.error]

- difference: "expected error=no_graph, got error=unused_input"
  clause: backward.needs-graph
  reason: "paddle.grad refuses an output with no graph, but with its error for an unused input."
  link: ""
  versions: "3.3.1"
  cases:
    backward.needs-graph.not-recorded.grad: [end.error]

- difference: "expected error=differentiate_twice, got error=none"
  clause: backward.frees
  reason: paddle.grad with retain_graph=False leaves the graph usable.
  link: ""
  versions: "3.3.1"
  cases:
    backward.frees.unless-retained.grad: [end.error]

- difference: crash
  clause: backward.frees
  reason: A second backward pass through a PyLayer that saved a tensor crashes the process.
  link: ""
  versions: "3.3.1"
  cases:
    function.saved.freed.combined: []

- difference: "expected requires_grad=False, got requires_grad=True"
  clause: backward.create-graph
  reason: "A stored gradient has stop_gradient=False, though no graph was created."
  link: ""
  versions: "3.3.1"
  cases:
    backward.create-graph.stored-gradient.plain: [slope.requires_grad]

- difference: "expected probe 'second', got the end, with error=unused_input"
  clause: backward.frees
  reason: "create_graph does not turn grad on, so with grad off the backward pass is not recorded."
  link: ""
  versions: "3.3.1"
  cases:
    backward.create-graph.derivatives-of-cube.grad-off: [second]

- difference: "expected grad=True, got grad=False"
  clause: backward.mode
  reason: "create_graph does not turn grad on, so with grad off the backward pass is not recorded."
  link: ""
  versions: "3.3.1"
  cases:
    function.backward.mode.combined.from-off.create-graph: [backward.grad]

- difference: "expected grad=False, got grad=True"
  clause: backward.mode
  reason: "Tensor hooks run in the caller's mode, whatever create_graph is."
  link: ""
  versions: "3.3.1"
  cases:
    backward.mode.each-pass: [hook.grad, "hook.grad#3"]
    backward.mode.in-hook.plain.from-on: [hook.grad]

- difference: "expected grad=False, got grad=True"
  clause: backward.restore
  reason: "A mode that a hook sets is not restored: it lasts through the pass and reaches the caller."
  link: ""
  versions: "3.3.1"
  cases:
    backward.node-mode.set-in-hook.enables: [after.grad, end.grad, next-node.grad]

- difference: "expected value='ValueError', got value='OSError: (External) ValueError: <EMPTY MESSAGE>…"
  clause: backward.restore
  reason: "An error in a hook or in a PyLayer's backward reaches the caller as an OSError."
  link: ""
  versions: "3.3.1"
  cases:
    backward.restore.after-error.from-on: [caught.value]

- difference: "expected value='ValueError', got value='OSError: (External) …"
  clause: backward.restore
  reason: "An error in a hook or in a PyLayer's backward reaches the caller as an OSError."
  link: ""
  versions: "3.3.1"
  cases:
    function.backward.error.from-on: [caught.value]

- difference: "expected value='RuntimeError', got value='OSError: (External) …"
  clause: backward.restore
  reason: "An error in a hook or in a PyLayer's backward reaches the caller as an OSError."
  link: ""
  versions: "3.3.1"
  cases:
    function.backward.error.from-off: [caught.value]

- difference: "expected value='KeyboardInterrupt', got value='OSError: (External) …"
  clause: backward.restore
  reason: "An error in a hook or in a PyLayer's backward reaches the caller as an OSError."
  link: ""
  versions: "3.3.1"
  cases:
    function.backward.error.interrupt: [caught.value]

- difference: "expected value='StopIteration', got value='OSError: (External) …"
  clause: backward.restore
  reason: "An error in a hook or in a PyLayer's backward reaches the caller as an OSError."
  link: ""
  versions: "3.3.1"
  cases:
    function.backward.error.stop-iteration: [caught.value]

- difference: "expected error=modified_in_place, got error=none"
  clause: backward.version
  reason: A PyLayer does not notice that a saved tensor was changed in place.
  link: ""
  versions: "3.3.1"
  cases:
    function.saved.changed-in-place.combined: [end.error]

- difference: "expected probe 'first', got the end, with error=ValueError: (InvalidArgument) GradNodePyLayer_Double : The number of outputs of `PyLayer.backward` should be 3, but received 4. (at /paddle/paddle/fluid/eager/pylayer/py_layer_node.cc:196)…"
  clause: function.backward
  reason: "A PyLayer's backward takes and gives gradients for tensors only, with no None for other outputs and inputs."
  link: ""
  versions: "3.3.1"
  cases:
    function.backward.several-inputs: [first]

- difference: "expected probe 'first', got the end, with error=OSError: (External) …"
  clause: function.backward
  reason: "A PyLayer's backward takes and gives gradients for tensors only, with no None for other outputs and inputs."
  link: ""
  versions: "3.3.1"
  cases:
    function.backward.non-tensor-output.combined: [first]

- difference: "expected probe 'input', got the end, with error=ValueError: (InvalidArgument) GradNodePyLayer_Scale : The number of outputs of `PyLayer.backward` should be 1, but received 2. (at /paddle/paddle/fluid/eager/pylayer/py_layer_node.cc:196)…"
  clause: function.saved
  reason: "A PyLayer's backward takes and gives gradients for tensors only, with no None for other outputs and inputs."
  link: ""
  versions: "3.3.1"
  cases:
    function.saved.context-per-apply: ["input#2"]

- difference: "expected probe 'output', got the end, with error=in_place_on_leaf"
  clause: function.forward
  reason: "A PyLayer that returns its input counts as an in-place operation, which a leaf refuses."
  link: ""
  versions: "3.3.1"
  cases:
    function.output.input-returned.combined: [output]

- difference: "expected the end, with error=TypeError, got probe 'skipped'"
  clause: function.keywords
  reason: "apply takes a keyword-only argument, which PyTorch refuses."
  link: ""
  versions: "3.3.1"
  cases:
    function.keywords.keyword-only.combined: [end]

- difference: "expected grad_fn=False, got grad_fn=True"
  clause: function.non-differentiable
  reason: "An output marked non-differentiable stops gradients, but keeps its node and is no leaf."
  link: ""
  versions: "3.3.1"
  cases:
    function.non-differentiable.marked.combined: [marked.grad_fn]

- difference: "expected error=once_differentiable, got error=none"
  clause: function.once-differentiable
  reason: "once_differentiable only turns grad off, so a second pass silently leaves its term out."
  link: ""
  versions: "3.3.1"
  cases:
    function.once-differentiable.second-pass: [end.error]

- difference: "expected name='scale', got name='wrapper'"
  clause: metadata.wraps
  reason: once_differentiable does not use functools.wraps.
  link: ""
  versions: "3.3.1"
  cases:
    metadata.wraps.stack.once-differentiable: [attributes.tagged, attributes.wrapped, identity.annotations, identity.doc, identity.module, identity.name, identity.qualname, signature.signature]

- difference: "expected value=3, got value=5"
  clause: tensor.factory
  reason: An in-place change to a leaf is refused only after it has been written.
  link: ""
  versions: "3.3.1"
  cases:
    tensor.in-place-on-leaf.refused.add: [leaf.value=5]

- difference: "expected value=3, got value=6"
  clause: tensor.factory
  reason: An in-place change to a leaf is refused only after it has been written.
  link: ""
  versions: "3.3.1"
  cases:
    tensor.in-place-on-leaf.refused.mul: [leaf.value=6]

- difference: "expected error=non_leaf_flag, got error=none"
  clause: tensor.requires-grad
  reason: requires_grad can be turned off on a tensor that is not a leaf.
  link: ""
  versions: "3.3.1"
  cases:
    tensor.requires-grad.not-a-leaf: [end.error]

- difference: "expected gradient=5, got gradient=1"
  clause: backward.gradient
  reason: "A view shares its base's numbers but not its history: an in-place change to one is neither recorded for the other nor refused."
  link: ""
  versions: "3.3.1"
  cases:
    tensor.view.shares-history.through-base: [leaf.gradient=1]
    tensor.view.shares-history.through-view: [leaf.gradient=1]

- difference: "expected probe 'refused', got probe 'base'"
  clause: tensor.view-in-place
  reason: "A view shares its base's numbers but not its history: an in-place change to one is neither recorded for the other nor refused."
  link: ""
  versions: "3.3.1"
  cases:
    tensor.view-in-place.of-leaf: [refused]

- difference: "expected error=in_place_on_view, got error=none"
  clause: tensor.unrecorded-view
  reason: "A view shares its base's numbers but not its history: an in-place change to one is neither recorded for the other nor refused."
  link: ""
  versions: "3.3.1"
  cases:
    tensor.view-in-place.made-with-grad-off.no-grad: [end.error]

- difference: "expected requires_grad=True, got requires_grad=False"
  clause: tensor.unrecorded-view
  reason: "A view made with grad off does not require grad, though its base does."
  link: ""
  versions: "3.3.1"
  cases:
    regression.pytorch-11390: [view.requires_grad]
    tensor.unrecorded-view.no-gradient.no-grad: [view.requires_grad]

- difference: "expected probe 'younger', got probe 'older'"
  clause: backward.youngest-first
  reason: "Of two nodes that are ready, the backward pass may run the older one first."
  link: ""
  versions: "3.3.1"
  cases:
    backward.youngest-first.two-branches.older-on-the-left: [younger]

- difference: "expected probe 'hook', got the end, with error=unused_input"
  clause: backward.unused-late
  reason: paddle.grad refuses an unused input before it runs any hook.
  link: ""
  versions: "3.3.1"
  cases:
    backward.hook.root-of-a-failed-grad: [hook]

- difference: "expected value=10, got value=2"
  clause: backward.gradient
  reason: "A view shares its base's numbers but not its history: an in-place change to one is neither recorded for the other nor refused."
  link: ""
  versions: "3.3.1"
  cases:
    function.output.changed-through-view.combined: [slope.value=2]

- difference: "expected grad=True, got grad=False, with any guard"
  clause: generator.resume
  reason: "A decorated generator keeps its guard entered while it is suspended, so its caller runs under the guard."
  link: ""
  versions: "3.3.1"
  finding:
    id: generator.resume-68cc8c9d
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [generator.resume]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - yield:
      - call: f
        as: g
      - next: g
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.fresh-guard
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "3.3.1"
  finding:
    id: decorator.fresh-guard-588be3ae
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.fresh-guard]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - recurse: 2
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: object.sets-on-entry
  reason: "set_grad_enabled sets the mode only when it is made, and not on entry."
  link: ""
  versions: "3.3.1"
  finding:
    id: object.sets-on-entry-c73482b2
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [object.sets-on-entry]
    program:
      - make: set_grad_enabled(False)
        as: guard
      - set_grad_enabled: true
      - with: guard
        body:
          - probe: p1
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected error=TypeError, got error=OSError: (External) TypeError: f() takes 0 positional arguments but 1 was given…"
  clause: backward.restore
  reason: "An error in a hook or in a PyLayer's backward reaches the caller as an OSError."
  link: ""
  versions: "3.3.1"
  finding:
    id: backward.restore-385a9af2
    about: "Reduced by gradspec: expected error=TypeError, got error=OSError: (External) TypeError: f() takes 0 positional arguments but 1 was given…."
    clauses: [backward.restore]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - def: f
        body: []
      - hook: x
        calls: f
      - backward: x
    expect:
      - end: {grad: true, error: TypeError}

- difference: "expected grad=True, got grad=False"
  clause: decorator.set-grad-enabled
  reason: "set_grad_enabled sets the mode only when it is made, so as a decorator it acts at the definition and not in the call."
  link: ""
  versions: "3.3.1"
  finding:
    id: decorator.set-grad-enabled-d9158a02
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.set-grad-enabled]
    program:
      - def: f
        decorators: [set_grad_enabled(False)]
        body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AttributeError"
  clause: object.unmatched-exit
  reason: "A no_grad object has no saved mode until it is entered, so an exit before that raises."
  link: ""
  versions: "3.3.1"
  finding:
    id: object.unmatched-exit-8be1a8a6
    about: "Reduced by gradspec: expected error=none, got error=AttributeError."
    clauses: [object.unmatched-exit]
    program:
      - make: no_grad()
        as: guard
      - exit: guard
    expect:
      - end: {grad: false, error: none}

- difference: "expected error=no_graph, got error=none"
  clause: backward.needs-graph
  reason: "backward on a tensor with no graph does nothing, and raises no error."
  link: ""
  versions: "3.3.1"
  finding:
    id: backward.needs-graph-739f47b3
    about: "Reduced by gradspec: expected error=no_graph, got error=none."
    clauses: [backward.needs-graph]
    program:
      - tensor: 1
        as: x
      - backward: x
    expect:
      - end: {grad: true, error: no_graph}

- difference: "expected error=none, got error=ValueError: (InvalidArgument) Function : At least one output of `PyLayer.forward` is a `Tensor`. (at /paddle/paddle/fluid/pybind/eager_py_layer.cc:524)…"
  clause: function.forward
  reason: "A PyLayer must return at least one tensor."
  link: ""
  versions: "3.3.1"
  finding:
    id: function.forward-54d0d6b5
    about: "Reduced by gradspec: expected error=none, got error=ValueError: (InvalidArgument) Function : At least one output of `PyLayer.forward` is a `Tensor`. (at /paddle/paddle/fluid/pybind/eager_py_layer.cc:524)…."
    clauses: [function.forward]
    program:
      - function: Function
        methods:
          - def: forward
            params: [ctx]
            body: []
      - apply: Function
    expect:
      - end: {grad: true, error: none}

- difference: "expected value=1, got value=2"
  clause: tensor.in-place-on-leaf
  reason: "An in-place change to a leaf is refused only after it has been written."
  link: ""
  versions: "3.3.1"
  finding:
    id: tensor.in-place-on-leaf-92fe2f68
    about: "Reduced by gradspec: expected value=1, got value=2."
    clauses: [tensor.in-place-on-leaf]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - try:
          - add_in_place: x
            value: 1
        except:
          BaseException: []
      - probe: p1
        value: x
    expect:
      - p1: {grad: true, value: 1}
      - end: {grad: true, error: none}

- difference: "expected requires_grad=True, got requires_grad=False"
  clause: tensor.unrecorded-view
  reason: "A view made with grad off does not require grad, though its base does."
  link: ""
  versions: "3.3.1"
  finding:
    id: tensor.unrecorded-view-276d8d99
    about: "Reduced by gradspec: expected requires_grad=True, got requires_grad=False."
    clauses: [tensor.unrecorded-view]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - set_grad_enabled: false
      - view: x
        as: x2
      - probe: p1
        value: x2
    expect:
      - p1: {grad: false, requires_grad: true}
      - end: {grad: false, error: none}

- difference: "expected error=none, got error=in_place_on_leaf"
  clause: tensor.in-place-on-leaf
  reason: "An in-place change to a leaf is refused with a ValueError, which a handler for RuntimeError misses."
  link: ""
  versions: "3.3.1"
  finding:
    id: tensor.in-place-on-leaf-f0843eb5
    about: "Reduced by gradspec: expected error=none, got error=in_place_on_leaf."
    clauses: [tensor.in-place-on-leaf]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - try:
          - add_in_place: x
            value: 1
        except:
          RuntimeError: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "set_grad_enabled sets the mode only when it is made, so as a decorator it acts at the definition and not in the call."
  link: ""
  versions: "3.3.1"
  finding:
    id: decorator.call-6b4fcbf7
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [no_grad(), set_grad_enabled(True)]
        body:
          - probe: p1
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: decorator.fresh-guard
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "3.3.1"
  finding:
    id: decorator.fresh-guard-e422d799
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [decorator.fresh-guard]
    program:
      - set_grad_enabled: false
      - def: f
        decorators: [enable_grad()]
        body:
          - recurse: 2
      - call: f
    expect:
      - end: {grad: false, error: none}

- difference: crash
  clause: mode.control-flow
  reason: "A PyLayer whose backward returns None for an input that is no leaf crashes the process."
  link: ""
  versions: "3.3.1"
  finding:
    id: mode.control-flow-8343e1a1
    about: "Reduced by gradspec: crash."
    clauses: [mode.control-flow]
    program:
      - tensor: 1
        requires_grad: true
        as: x2
      - add: [x2, 1]
        as: x3
      - function: Function
        methods:
          - def: forward
            params: [ctx, x]
            body:
              - return: x
          - def: backward
            params: [ctx, grad]
            body: []
      - apply: Function
        args: [x3]
        as: x4
      - backward: x4
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=TypeError, got error=none"
  clause: mode.wants-bool
  reason: "set_grad_enabled takes 0 and None for False."
  link: ""
  versions: "3.3.1"
  finding:
    id: mode.wants-bool-6c6250c8
    about: "Reduced by gradspec: expected error=TypeError, got error=none."
    clauses: [mode.wants-bool]
    program:
      - set_grad_from: 1
    expect:
      - end: {grad: true, error: TypeError}

- difference: "expected grad=True, got grad=False"
  clause: decorator.fresh-guard
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "3.3.1"
  finding:
    id: decorator.fresh-guard-8a94a0b2
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.fresh-guard]
    program:
      - def: f
        decorators: [enable_grad()]
        body:
          - set_grad_enabled: false
          - recurse: 2
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "A decorator uses one guard for all calls, so a nested or concurrent call overwrites the saved mode."
  link: ""
  versions: "3.3.1"
  finding:
    id: guard.restore-e7f7c26a
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore]
    program:
      - make: no_grad()
        as: guard
      - def: f
        decorators: [guard, guard]
        body: []
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: guard.restore
  reason: "set_grad_enabled sets the mode only when it is made, so as a decorator it acts at the definition and not in the call."
  link: ""
  versions: "3.3.1"
  finding:
    id: guard.restore-54a6276e
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [guard.restore]
    program:
      - def: f
        decorators: [set_grad_enabled(True)]
        body: []
      - set_grad_enabled: false
      - call: f
    expect:
      - end: {grad: false, error: none}

- difference: "expected grad=False, got grad=True"
  clause: guard.set-grad-enabled
  reason: "set_grad_enabled sets the mode only when it is made, and not on entry."
  link: ""
  versions: "3.3.1"
  finding:
    id: guard.set-grad-enabled-90cc7351
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [guard.set-grad-enabled]
    program:
      - make: set_grad_enabled(False)
        as: guard
      - set_grad_enabled: true
      - with: guard
        body:
          - with: guard
            body:
              - probe: p1
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=in_place_on_leaf"
  clause: tensor.in-place-on-leaf
  reason: "An in-place change to a leaf is refused with a ValueError, which a handler for RuntimeError misses."
  link: ""
  versions: "3.3.1"
  finding:
    id: tensor.in-place-on-leaf-322ea214
    about: "Reduced by gradspec: expected error=none, got error=in_place_on_leaf."
    clauses: [tensor.in-place-on-leaf]
    program:
      - tensor: 1
        as: x
      - set_requires_grad: x
        to: true
      - try:
          - add_in_place: x
            value: 1
        except:
          RuntimeError: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=in_place_on_view, got error=none"
  clause: tensor.view-in-place
  reason: "A view shares its base's numbers but not its history: an in-place change to one is neither recorded for the other nor refused."
  link: ""
  versions: "3.3.1"
  finding:
    id: tensor.view-in-place-61bf98c7
    about: "Reduced by gradspec: expected error=in_place_on_view, got error=none."
    clauses: [tensor.view-in-place]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - view: x
        as: x2
      - add_in_place: x2
        value: 1
    expect:
      - end: {grad: true, error: in_place_on_view}
