- difference: "expected grad=False, got grad=True"
  clause: decorator.call
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.break-in-decorated-callee: [before.grad, resumed.grad]
    decorator.call.no-grad.from-off: [body.grad]
    decorator.call.no-grad.from-on: [body.grad]
    decorator.call.once: [body.grad]
    decorator.call.stacked.no-grad-inside: [body.grad]
    decorator.call.stacked.same-twice: [body.grad]
    decorator.call.stacked.three: [body.grad]

- difference: "expected requires_grad=False, got requires_grad=True"
  clause: tensor.not-recorded
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.script.guard-decorator-kept: [result.requires_grad]
    tensor.not-recorded.in-decorated-function: [result.requires_grad]
    tensor.recorded.by-mode.add: [inside.grad_fn, inside.requires_grad]
    tensor.recorded.by-mode.clone: [inside.grad_fn, inside.requires_grad]
    tensor.recorded.by-mode.mul: [inside.grad_fn, inside.requires_grad]
    tensor.recorded.by-mode.number-first: [inside.grad_fn, inside.requires_grad]

- difference: "expected probe 'logged', got probe 'result'"
  clause: decorator.user-wrapper
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.script.wrapper-runs: [logged]

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    decorator.call.enable-grad.from-off: [body.grad]
    decorator.call.enable-grad.from-on: [body.grad]

- difference: "expected grad=False, got grad=True"
  clause: decorator.bare
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    decorator.bare.function.no-grad: [body.grad]

- difference: "expected grad=True, got grad=False"
  clause: decorator.bare
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    decorator.bare.function.enable-grad: [body.grad]

- difference: "expected grad=False, got grad=True"
  clause: guard.no-grad
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    decorator.user-wrapper.holds-guard: [body.grad]

- difference: "expected probe 'result', got probe 'skipped'"
  clause: decorator.user-wrapper
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    decorator.user-wrapper.replaces-call: [result]

- difference: "expected probe 'result', got the end, with error=refused: undefined value double"
  clause: decorator.call
  reason: "TorchScript looks up a decorated function's names in the module of its wrapper."
  link: "https://github.com/pytorch/pytorch/issues/44768"
  versions: "2.14.1"
  cases:
    compiled.script.helper-under-guard: [result]

- difference: "expected probe 'result', got the end, with error=refused: undefined value double"
  clause: decorator.own-module
  reason: "TorchScript looks up a decorated function's names in the module of its wrapper."
  link: "https://github.com/pytorch/pytorch/issues/44768"
  versions: "2.14.1"
  cases:
    compiled.script.helper-under-wrapper: [result]

- difference: "expected probe 'changed', got the end, with error=refused: undefined value torch"
  clause: decorator.call
  reason: "TorchScript looks up a decorated function's names in the module of its wrapper."
  link: "https://github.com/pytorch/pytorch/issues/44768"
  versions: "2.14.1"
  cases:
    decorator.call.discards-changes.enable-grad: [changed]
    decorator.call.discards-changes.no-grad: [changed]

- difference: "expected probe 'wrapper', got the end, with error=refused: undefined value helper"
  clause: decorator.own-module
  reason: "TorchScript looks up a decorated function's names in the module of its wrapper."
  link: "https://github.com/pytorch/pytorch/issues/44768"
  versions: "2.14.1"
  cases:
    decorator.own-module.helper.alone: [wrapper]
    decorator.own-module.helper.with-guard: [wrapper]

- difference: "expected probe 'logged', got the end, with error=refused: undefined value double"
  clause: decorator.own-module
  reason: "TorchScript looks up a decorated function's names in the module of its wrapper."
  link: "https://github.com/pytorch/pytorch/issues/44768"
  versions: "2.14.1"
  cases:
    regression.vision-5424: [logged]

- difference: "expected requires_grad=True, got requires_grad=False"
  clause: tensor.recorded
  reason: "TorchScript merges equal operations that run under different modes."
  link: "https://github.com/pytorch/pytorch/issues/75788"
  versions: "2.14.1"
  cases:
    compiled.script.same-product-twice: [result.requires_grad]

- difference: "expected error=no_graph, got error=none"
  clause: backward.needs-graph
  reason: "TorchScript leaves out an operation whose result is not used, and with it the error that it raises or causes."
  link: ""
  versions: "2.14.1"
  cases:
    backward.needs-graph.not-recorded.grad: [end.error]

- difference: "expected error=unused_input, got error=none"
  clause: backward.needs-graph
  reason: "TorchScript leaves out an operation whose result is not used, and with it the error that it raises or causes."
  link: ""
  versions: "2.14.1"
  cases:
    backward.needs-graph.unused-input: [end.error]

- difference: "expected error=differentiate_twice, got error=none"
  clause: backward.frees
  reason: "TorchScript leaves out an operation whose result is not used, and with it the error that it raises or causes."
  link: ""
  versions: "2.14.1"
  cases:
    backward.frees.unless-retained.grad: [end.error]

- difference: "expected error=modified_in_place, got error=none"
  clause: backward.version
  reason: "TorchScript leaves out an operation whose result is not used, and with it the error that it raises or causes."
  link: ""
  versions: "2.14.1"
  cases:
    backward.version.changed-factor.detach: [end.error]
    backward.version.changed-factor.no-grad: [end.error]

- difference: "expected error=in_place_on_view, got error=none"
  clause: tensor.unrecorded-view
  reason: "TorchScript leaves out an operation whose result is not used, and with it the error that it raises or causes."
  link: ""
  versions: "2.14.1"
  cases:
    tensor.view-in-place.made-with-grad-off.no-grad: [end.error]
