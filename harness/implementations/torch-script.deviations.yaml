- difference: "expected grad=False, got grad=True"
  clause: decorator.call
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.break-in-decorated-callee: [before.grad, resumed.grad]
    decorator.call.no-grad.from-off: ["body.grad#2"]
    decorator.call.no-grad.from-on: [body.grad, "body.grad#3"]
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
    decorator.call.enable-grad.from-off: [body.grad, "body.grad#3"]
    decorator.call.enable-grad.from-on: ["body.grad#2"]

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
    decorator.user-wrapper.holds-guard: [body.grad, "body.grad#2"]

- difference: "expected probe 'result', got probe 'skipped'"
  clause: decorator.user-wrapper
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  cases:
    decorator.user-wrapper.replaces-call: [result]

- difference: "expected the end, got probe 'p1'"
  clause: decorator.user-wrapper
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.user-wrapper-5709cc4c
    about: "Reduced by gradspec: expected the end, got probe 'p1'."
    clauses: [decorator.user-wrapper]
    program:
      - decorator: logged
        body: []
      - def: f
        decorators: [logged]
        body:
          - probe: p1
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: decorator.call
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-b6bf3f7f
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - probe: p1
      - call: f
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-a9e56e8c
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [no_grad(), compile, enable_grad()]
        body:
          - probe: p1
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "TorchScript compiles the function under a wrapper, so a guard or a user's decorator is dropped."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-3b09e177
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - set_grad_enabled: false
      - def: f
        decorators: [enable_grad()]
        body:
          - probe: p1
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: false, error: none}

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

- difference: "expected error=none, got error=refused: undefined value torch"
  clause: decorator.call
  reason: "TorchScript looks up a decorated function's names in the module of its wrapper."
  link: "https://github.com/pytorch/pytorch/issues/44768"
  versions: "2.14.1"
  finding:
    id: decorator.call-0dbdefaa
    about: "Reduced by gradspec: expected error=none, got error=refused: undefined value torch."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - set_grad_enabled: false
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=refused: undefined value torch"
  clause: decorator.call
  reason: "TorchScript looks up a decorated function's names in the module of its wrapper."
  link: "https://github.com/pytorch/pytorch/issues/44768"
  versions: "2.14.1"
  finding:
    id: decorator.call-eec65069
    about: "Reduced by gradspec: expected error=none, got error=refused: undefined value torch."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [enable_grad()]
        body:
          - set_grad_enabled: false
      - call: f
    expect:
      - end: {grad: true, error: none}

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

- difference: "expected error=in_place_on_leaf, got error=none"
  clause: tensor.in-place-on-leaf
  reason: "TorchScript leaves out an operation whose result is not used, and with it the error that it raises or causes."
  link: ""
  versions: "2.14.1"
  finding:
    id: tensor.in-place-on-leaf-43f0b2e7
    about: "Reduced by gradspec: expected error=in_place_on_leaf, got error=none."
    clauses: [tensor.in-place-on-leaf]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - add_in_place: x
        value: 1
    expect:
      - end: {grad: true, error: in_place_on_leaf}

- difference: "expected error=no_graph, got error=none"
  clause: backward.needs-graph
  reason: "TorchScript leaves out an operation whose result is not used, and with it the error that it raises or causes."
  link: ""
  versions: "2.14.1"
  finding:
    id: backward.needs-graph-6c7c0585
    about: "Reduced by gradspec: expected error=no_graph, got error=none."
    clauses: [backward.needs-graph]
    program:
      - tensor: 1
        as: x
      - grad: x
        wrt: x
    expect:
      - end: {grad: true, error: no_graph}

- difference: "expected error=none, got error=refused: Compiled functions can't take variable number of arguments or use keyword-only arguments with defaults"
  clause: decorator.user-wrapper
  reason: "TorchScript refuses a wrapper that takes *args and does not use functools.wraps."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.user-wrapper-36997fba
    about: "Reduced by gradspec: expected error=none, got error=refused: Compiled functions can't take variable number of arguments or use keyword-only arguments with defaults."
    clauses: [decorator.user-wrapper]
    program:
      - decorator: logged
        plain: true
        body: []
      - def: f
        decorators: [logged]
        body: []
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=differentiate_twice, got error=none"
  clause: backward.saves-number
  reason: "TorchScript replaces x * 1 by x, so the product has the flags and the history of x."
  link: ""
  versions: "2.14.1"
  finding:
    id: backward.saves-number-17c863a0
    about: "Reduced by gradspec: expected error=differentiate_twice, got error=none."
    clauses: [backward.saves-number]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - mul: [x, 1]
        as: x2
      - backward: x2
      - backward: x2
    expect:
      - end: {grad: true, error: differentiate_twice}

- difference: "expected grad_fn=True, got grad_fn=False"
  clause: tensor.recorded
  reason: "TorchScript replaces x * 1 by x, so the product has the flags and the history of x."
  link: ""
  versions: "2.14.1"
  finding:
    id: tensor.recorded-2b47f39e
    about: "Reduced by gradspec: expected grad_fn=True, got grad_fn=False."
    clauses: [tensor.recorded]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - mul: [x, 1]
        as: x2
      - probe: p1
        value: x2
    expect:
      - p1: {grad: true, grad_fn: true}
      - end: {grad: true, error: none}

- difference: "expected requires_grad=False, got requires_grad=True"
  clause: tensor.not-recorded
  reason: "TorchScript replaces x * 1 by x, so the product has the flags and the history of x."
  link: ""
  versions: "2.14.1"
  finding:
    id: tensor.not-recorded-afb1b4ec
    about: "Reduced by gradspec: expected requires_grad=False, got requires_grad=True."
    clauses: [tensor.not-recorded]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - set_grad_enabled: false
      - mul: [x, 1]
        as: x2
      - probe: p1
        value: x2
    expect:
      - p1: {grad: false, requires_grad: false}
      - end: {grad: false, error: none}

- difference: "expected value=1, got value=True"
  clause: decorator.user-wrapper
  reason: "TorchScript converts an argument to the type of its annotation."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.user-wrapper-aeea5f4e
    about: "Reduced by gradspec: expected value=1, got value=True."
    clauses: [decorator.user-wrapper]
    program:
      - decorator: logged
        body:
          - call_wrapped:
      - def: f
        decorators: [logged, compile]
        params: [a]
        annotations: {a: bool}
        body:
          - probe: p1
            value: a
      - call: f
        args: [1]
    expect:
      - p1: {grad: true, value: 1}
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=refused: Can't get source for <class 'functools._lru_cache_wrapper'>. TorchScript requires source access in order to carry out compilation, make sure original .py files are available"
  clause: decorator.cache
  reason: "TorchScript cannot compile a function under lru_cache, and takes the result of calling one for None."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.cache-7b33fac0
    about: "Reduced by gradspec: expected error=none, got error=refused: Can't get source for <class 'functools._lru_cache_wrapper'>. TorchScript requires source access in order to carry out compilation, make sure original .py files are available."
    clauses: [decorator.cache]
    program:
      - def: f
        decorators: [compile, lru_cache]
        body: []
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=refused: expected value of type NoneType for return value but instead got value of type int"
  clause: decorator.user-wrapper
  reason: "TorchScript cannot compile a function under lru_cache, and takes the result of calling one for None."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.user-wrapper-17dc757d
    about: "Reduced by gradspec: expected error=none, got error=refused: expected value of type NoneType for return value but instead got value of type int."
    clauses: [decorator.user-wrapper]
    program:
      - decorator: logged
        body:
          - return: 1
      - def: f
        decorators: [lru_cache, logged]
        body: []
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=refused: expected value of type NoneType for return value but instead got value of type int"
  clause: decorator.cache
  reason: "TorchScript cannot compile a function under lru_cache, and takes the result of calling one for None."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.cache-b9094c5f
    about: "Reduced by gradspec: expected error=none, got error=refused: expected value of type NoneType for return value but instead got value of type int."
    clauses: [decorator.cache]
    program:
      - def: f
        decorators: [lru_cache]
        body:
          - return: 1
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected gradient=None, got gradient=1"
  clause: backward.gradient
  reason: "TorchScript merges equal calls of torch.tensor, so two leaves are one and share a gradient."
  link: ""
  versions: "2.14.1"
  finding:
    id: backward.gradient-ea5baac4
    about: "Reduced by gradspec: expected gradient=None, got gradient=1."
    clauses: [backward.gradient]
    program:
      - tensor: 2
        requires_grad: true
        as: x
      - tensor: 2
        requires_grad: true
        as: x2
      - add: [x2, 1]
        as: x3
      - backward: x3
      - probe: p1
        value: x
    expect:
      - p1: {grad: true, gradient: null}
      - end: {grad: true, error: none}

- difference: "expected error=differentiate_twice, got error=none"
  clause: backward.saves-number
  reason: "A product with a plain number saves nothing, so it can be differentiated twice."
  link: ""
  versions: "2.14.1"
  cases:
    backward.saves-number.freed: [end.error]
