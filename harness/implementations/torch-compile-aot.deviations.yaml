- difference: "expected probe 'of-inference', got the end, with error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"
  clause: inference.restore
  reason: "AOTAutograd breaks down on a view or a detach that involves inference mode."
  link: ""
  versions: "2.14.1"
  cases:
    inference-tensor.alias.follows-source.detach: [of-inference]
    inference-tensor.alias.follows-source.view: [of-inference]

- difference: "expected probe 'view', got the end, with error=BackendCompilerFailed: backend='aot_eager' raised: RuntimeError: Cannot set version_counter for inference tensor"
  clause: inference.restore
  reason: "AOTAutograd breaks down on a view or a detach that involves inference mode."
  link: ""
  versions: "2.14.1"
  cases:
    tensor.unrecorded-view.no-gradient.inference: [view]

- difference: "expected grad=True, got grad=False"
  clause: object.saves-on-entry
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.guard-object-used-later: [caller.grad, end.grad]
    object.saves-on-entry.made-under-other-mode.enable-grad.made-off: [after.grad, end.grad]
    object.saves-on-entry.made-under-other-mode.no-grad.made-off: [after.grad, end.grad]

- difference: "expected grad=False, got grad=True"
  clause: object.saves-on-entry
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  cases:
    object.saves-on-entry.made-under-other-mode.enable-grad.made-on: [after.grad, end.grad]
    object.saves-on-entry.made-under-other-mode.no-grad.made-on: [after.grad, end.grad]
    object.saves-on-entry.reused.enable-grad: [after-second.grad]
    object.saves-on-entry.reused.no-grad: [after-second.grad]

- difference: "expected grad=False, got grad=True"
  clause: object.one-slot
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  cases:
    object.one-slot.entered-twice.no-grad: [after.grad, between.grad, end.grad]

- difference: "expected grad=True, got grad=False"
  clause: object.one-slot
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  cases:
    object.one-slot.entered-twice.enable-grad: [after.grad, between.grad, end.grad]

- difference: "expected grad=True, got grad=False"
  clause: object.unmatched-exit
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  cases:
    object.unmatched-exit.second.no-grad: [end.grad, left-again.grad]

- difference: "expected grad=False, got grad=True"
  clause: decorator.fresh-guard
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.fresh-guard-704e532f
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [decorator.fresh-guard]
    program:
      - make: no_grad()
        as: guard
      - def: f
        decorators: [guard]
        body:
          - def: f2
            decorators: [guard]
            body: []
          - probe: p1
      - call: f
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True, with any guard"
  clause: decorator.fresh-guard
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.fresh-guard-956b4c9f
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [decorator.fresh-guard]
    program:
      - try:
          - raise: ValueError
        except:
          BaseException:
            - def: f
              decorators: [no_grad()]
              body:
                - recurse: 2
                - probe: p1
            - call: f
    expect:
      - p1: {grad: false}
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-97c488c0
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore]
    program:
      - with: no_grad()
        body:
          - def: f
            decorators: [no_grad()]
            body: []
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: mode.set
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-0c75f247
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [mode.set]
    program:
      - make: no_grad()
        as: guard
      - set_grad_enabled: false
      - def: f
        decorators: [guard]
        body: []
    expect:
      - end: {grad: false, error: none}

- difference: "expected grad=True, got grad=False"
  clause: object.saves-on-entry
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.saves-on-entry-26352fbd
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [object.saves-on-entry]
    program:
      - with: set_grad_enabled(False)
        body:
          - make: enable_grad()
            as: guard
      - with: guard
        body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: object.saves-on-entry
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.saves-on-entry-480b30bb
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [object.saves-on-entry]
    program:
      - make: no_grad()
        as: guard
      - set_grad_enabled: false
      - with: guard
        body: []
    expect:
      - end: {grad: false, error: none}

- difference: "expected grad=True, got grad=False"
  clause: object.saves-on-entry
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.saves-on-entry-6e5ae5a7
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [object.saves-on-entry]
    program:
      - set_grad_enabled: false
      - make: enable_grad()
        as: guard
      - set_grad_enabled: true
      - with: guard
        body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: object.saves-on-entry
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.saves-on-entry-a0580134
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [object.saves-on-entry]
    program:
      - make: enable_grad()
        as: guard
      - set_grad_enabled: false
      - with: guard
        body: []
    expect:
      - end: {grad: false, error: none}

- difference: "expected grad=True, got grad=False"
  clause: object.saves-on-entry
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.saves-on-entry-d0e47442
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [object.saves-on-entry]
    program:
      - with: inference_mode()
        body:
          - make: enable_grad()
            as: guard
      - with: guard
        body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True, with any guard"
  clause: object.saves-on-entry
  reason: "A guard goes back to the mode in which it was made, and not to the one in which it was entered."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.saves-on-entry-dd72b983
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [object.saves-on-entry]
    program:
      - make: no_grad()
        as: guard
      - def: f
        decorators: [guard]
        body:
          - with: guard
            body: []
          - probe: p1
      - call: f
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: mode.set
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.break-after-mode-set: [resumed.grad]

- difference: "expected grad=False, got grad=True"
  clause: backward.restore
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: backward.restore-8e887e05
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [backward.restore]
    program:
      - with: enable_grad()
        body:
          - tensor: 1
            requires_grad: true
            as: x
          - set_grad_enabled: false
          - backward: x
          - probe: p1
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.enable-grad
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.enable-grad-a53d20b5
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.enable-grad]
    program:
      - with: no_grad()
        body:
          - def: f
            body:
              - make: enable_grad()
                as: guard
              - enter: guard
          - call: f
          - probe: p1
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: guard.restore
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-9a0801f9
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [guard.restore]
    program:
      - with: enable_grad()
        body:
          - decorator: logged
            body:
              - set_grad_enabled: false
              - call_wrapped:
          - def: f
            decorators: [logged, set_grad_enabled(True)]
            body: []
          - call: f
          - probe: p1
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-dfb2bd72
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore]
    program:
      - with: set_grad_enabled(False)
        body:
          - make: set_grad_enabled(False)
            as: guard
          - def: f
            body:
              - enter: guard
          - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: guard.set-grad-enabled
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.set-grad-enabled-56e73275
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [guard.set-grad-enabled]
    program:
      - def: f
        body:
          - make: set_grad_enabled(False)
            as: guard
          - enter: guard
      - with: enable_grad()
        body:
          - call: f
          - probe: p1
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.set-grad-enabled
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.set-grad-enabled-5b453a6d
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.set-grad-enabled]
    program:
      - with: inference_mode()
        body:
          - def: f
            body:
              - make: set_grad_enabled(True)
                as: guard
              - enter: guard
          - call: f
          - probe: p1
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected forward_grad=False, got forward_grad=True"
  clause: mode.forward-flag
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.forward-flag-efc1c079
    about: "Reduced by gradspec: expected forward_grad=False, got forward_grad=True."
    clauses: [mode.forward-flag]
    program:
      - with: inference_mode(False)
        body:
          - set_forward_grad: false
          - probe: p1
    expect:
      - p1: {grad: true, forward_grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False, with any guard"
  clause: mode.set
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-328ceb6b
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [mode.set]
    program:
      - with: no_grad()
        body:
          - set_grad_enabled: true
          - probe: p1
          - probe: p2
    expect:
      - p1: {grad: true, inference: false}
      - p2: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True, with any guard"
  clause: mode.set
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-e1c8e842
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [mode.set]
    program:
      - with: enable_grad()
        body:
          - set_grad_enabled: false
          - probe: p1
          - probe: p2
    expect:
      - p1: {grad: false, inference: false}
      - p2: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.enable-grad
  reason: "After a graph break inside a guard the guard is entered again, which undoes a mode set in its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.enable-grad-d6bf3aa3
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.enable-grad]
    program:
      - with: set_grad_enabled(False)
        body:
          - def: f
            body:
              - make: enable_grad()
                as: guard
              - enter: guard
          - call: f
          - probe: p1
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected probe 'caught', got the end, with error=RuntimeError"
  clause: guard.propagates
  reason: "An error from an operation, in the graph or while it is traced, skips the handlers around it."
  link: "https://github.com/pytorch/pytorch/issues/175608"
  versions: "2.14.1"
  cases:
    compiled.kernel-error-caught-inside: [caught]

- difference: "expected probe 'inside', got the end, with error=RuntimeError"
  clause: guard.no-grad
  reason: "An error from an operation, in the graph or while it is traced, skips the handlers around it."
  link: "https://github.com/pytorch/pytorch/issues/175608"
  versions: "2.14.1"
  cases:
    guard.restore-on-error.from-kernel: [inside]

- difference: "expected probe 'refused', got the end, with error=TypeError"
  clause: mode.wants-bool
  reason: "An error from an operation, in the graph or while it is traced, skips the handlers around it."
  link: "https://github.com/pytorch/pytorch/issues/175608"
  versions: "2.14.1"
  cases:
    mode.wants-bool.refused.none: [refused]
    mode.wants-bool.refused.text: [refused]
    mode.wants-bool.refused.zero: [refused]

- difference: "expected error=none, got error=inference_in_place"
  clause: inference-tensor.frozen
  reason: "An error from an operation, in the graph or while it is traced, skips the handlers around it."
  link: "https://github.com/pytorch/pytorch/issues/175608"
  versions: "2.14.1"
  finding:
    id: inference-tensor.frozen-2d74b58a
    about: "Reduced by gradspec: expected error=none, got error=inference_in_place."
    clauses: [inference-tensor.frozen]
    program:
      - with: inference_mode()
        body:
          - tensor: 1
            as: x
      - try:
          - add_in_place: x
            value: 1
        except:
          BaseException: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=RuntimeError"
  clause: mode.control-flow
  reason: "An error from an operation, in the graph or while it is traced, skips the handlers around it."
  link: "https://github.com/pytorch/pytorch/issues/175608"
  versions: "2.14.1"
  finding:
    id: mode.control-flow-0fa6890a
    about: "Reduced by gradspec: expected error=none, got error=RuntimeError."
    clauses: [mode.control-flow]
    program:
      - try:
          - kernel_error:
        except:
          BaseException: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=RuntimeError"
  clause: mode.set
  reason: "An error from an operation, in the graph or while it is traced, skips the handlers around it."
  link: "https://github.com/pytorch/pytorch/issues/175608"
  versions: "2.14.1"
  finding:
    id: mode.set-f462a78f
    about: "Reduced by gradspec: expected error=none, got error=RuntimeError."
    clauses: [mode.set]
    program:
      - set_grad_enabled: false
      - try:
          - kernel_error:
        except:
          BaseException: []
    expect:
      - end: {grad: false, error: none}

- difference: "expected probe 'left-again', got the end, with error=AttributeError"
  clause: object.unmatched-exit
  reason: "When an operation raises, the Python side effects that came before it in the frame are lost."
  link: ""
  versions: "2.14.1"
  cases:
    object.unmatched-exit.second.inference: [left-again]

- difference: "expected probe 'set', got the end, with error=non_leaf_flag"
  clause: tensor.requires-grad
  reason: "When an operation raises, the Python side effects that came before it in the frame are lost."
  link: ""
  versions: "2.14.1"
  cases:
    tensor.requires-grad.not-a-leaf: [set]

- difference: "expected probe 'p1', got the end, with error=inference_in_place"
  clause: inference.restore
  reason: "When an operation raises, the Python side effects that came before it in the frame are lost."
  link: ""
  versions: "2.14.1"
  finding:
    id: inference.restore-478b5c3e
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=inference_in_place."
    clauses: [inference.restore]
    program:
      - with: inference_mode()
        body:
          - tensor: 1
            as: x
      - probe: p1
      - add_in_place: x
        value: 1
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: inference_in_place}

- difference: "expected probe 'p1', got the end, with error=TypeError"
  clause: mode.control-flow
  reason: "When an operation raises, the Python side effects that came before it in the frame are lost."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.control-flow-b03eb423
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=TypeError."
    program:
      - probe: p1
      - set_grad_from: 7
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: TypeError}

- difference: "expected probe 'p1', got the end, with error=TypeError"
  clause: mode.set
  reason: "When an operation raises, the Python side effects that came before it in the frame are lost."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-1495a79f
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=TypeError."
    clauses: [mode.set]
    program:
      - set_grad_enabled: true
      - probe: p1
      - set_grad_from: 0
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: TypeError}

- difference: "expected grad=False, got grad=True"
  clause: mode.set
  reason: "When an operation raises, the Python side effects that came before it in the frame are lost."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-61168599
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [mode.set]
    program:
      - set_grad_enabled: false
      - set_grad_from: 1
    expect:
      - end: {grad: false, error: TypeError}

- difference: "expected probe 'p1', got the end, with error=RuntimeError"
  clause: mode.set
  reason: "When an operation raises, the Python side effects that came before it in the frame are lost."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-d1e5b2aa
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=RuntimeError."
    clauses: [mode.set]
    program:
      - set_grad_enabled: false
      - probe: p1
      - kernel_error:
    expect:
      - p1: {grad: false}
      - end: {grad: false, error: RuntimeError}

- difference: "expected probe 'p1', got the end, with error=no_graph"
  clause: tensor.factory
  reason: "When an operation raises, the Python side effects that came before it in the frame are lost."
  link: ""
  versions: "2.14.1"
  finding:
    id: tensor.factory-0e5facd7
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=no_graph."
    clauses: [tensor.factory]
    program:
      - tensor: 1
        as: x
      - def: f
        body:
          - probe: p1
          - def: f2
            body: []
          - hook: x
            calls: f2
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: no_graph}

- difference: "expected probe 'p1', got the end, with error=no_graph"
  clause: tensor.factory
  reason: "When an operation raises, the Python side effects that came before it in the frame are lost."
  link: ""
  versions: "2.14.1"
  finding:
    id: tensor.factory-ac397a09
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=no_graph."
    clauses: [tensor.factory]
    program:
      - tensor: 1
        as: x
      - probe: p1
      - def: f
        body: []
      - hook: x
        calls: f
    expect:
      - p1: {grad: true, inference: false}
      - end: {grad: true, error: no_graph}

- difference: "expected grad=False, got grad=True"
  clause: generator.resume
  reason: "A guard that decorates a generator inside compiled code covers only the call that makes the generator."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.generator-defined-inside: [body.grad]

- difference: "expected grad=False, got grad=True, with any guard"
  clause: generator.resume
  reason: "A guard that decorates a generator inside compiled code covers only the call that makes the generator."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.resume-0f02be87
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [generator.resume]
    program:
      - make: no_grad()
        as: guard
      - def: f
        decorators: [guard]
        body:
          - yield:
          - probe: p1
      - call: f
        as: g
      - for: g
        body: []
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: generator.resume
  reason: "A guard that decorates a generator inside compiled code covers only the call that makes the generator."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.resume-408df407
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [generator.resume]
    program:
      - with: no_grad()
        body:
          - def: f
            decorators: [enable_grad()]
            body:
              - probe: p1
              - yield:
          - call: f
            as: g
          - next: g
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: generator.resume
  reason: "A guard that decorates a generator inside compiled code covers only the call that makes the generator."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.resume-5cd2b6f7
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [generator.resume]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - def: f
        params: [gradient]
        body:
          - def: f2
            decorators: [contextmanager, set_grad_enabled(True)]
            body:
              - probe: p1
              - yield:
          - call: f2
            as: guard
          - enter: guard
      - hook: x
        calls: f
      - backward: x
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True, with any guard"
  clause: generator.resume
  reason: "A guard that decorates a generator inside compiled code covers only the call that makes the generator."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.resume-cbc8cf71
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [generator.resume]
    program:
      - try:
          - def: f
            decorators: [no_grad()]
            body:
              - probe: p1
              - yield:
          - call: f
            as: g
          - next: g
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: generator.resume
  reason: "A guard that decorates a generator inside compiled code covers only the call that makes the generator."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.resume-e03357d9
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [generator.resume]
    program:
      - with: no_grad()
        body:
          - def: f
            decorators: [set_grad_enabled(True)]
            body:
              - yield:
              - probe: p1
          - call: f
            as: g
          - for: g
            body: []
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected probe 'returned', got probe 'body'"
  clause: mode.control-flow
  reason: "A generator that leaves compiled code is run to its end first, and replaced by an iterator over its items."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.generator-returned: [returned]

- difference: "expected probe 'suspended', got the end, with error=AttributeError: 'tuple_iterator' object has no attribute 'close'"
  clause: generator.open-guard
  reason: "A generator that leaves compiled code is run to its end first, and replaced by an iterator over its items."
  link: ""
  versions: "2.14.1"
  cases:
    generator.open-guard.inference-leaks: [suspended]

- difference: "expected the end, got probe 'p1', with any guard"
  clause: generator.lazy
  reason: "A generator that leaves compiled code is run to its end first, and replaced by an iterator over its items."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.lazy-3a99cc10
    about: "Reduced by gradspec: expected the end, got probe 'p1'."
    clauses: [generator.lazy]
    program:
      - def: f
        decorators: [compile, no_grad()]
        body:
          - yield:
          - probe: p1
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True, with any guard"
  clause: generator.undecorated
  reason: "A generator that leaves compiled code is run to its end first, and replaced by an iterator over its items."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.undecorated-5ce7cfc0
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [generator.undecorated]
    program:
      - def: f
        body:
          - with: no_grad()
            body:
              - yield:
      - call: f
        as: g
      - next: g
    expect:
      - end: {grad: false, error: none}

- difference: "expected the end, got probe 'p2'"
  clause: generator.undecorated
  reason: "A generator that leaves compiled code is run to its end first, and replaced by an iterator over its items."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.undecorated-b5e186ea
    about: "Reduced by gradspec: expected the end, got probe 'p2'."
    clauses: [generator.undecorated]
    program:
      - def: f
        body:
          - decorator: logged
            body:
              - probe: p1
              - call_wrapped:
                as: result
              - return: result
          - def: f2
            decorators: [logged]
            body:
              - yield:
              - probe: p2
          - call: f2
            as: g
          - yield_from: g
      - call: f
        as: v
      - next: v
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: mode.initial
  reason: "A generator that leaves compiled code is run to its end first, and replaced by an iterator over its items."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.initial-eae266fb
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [mode.initial]
    program:
      - decorator: logged
        body:
          - call_wrapped:
            as: result
          - return: result
      - def: f
        decorators: [compile, logged]
        body:
          - set_grad_enabled: false
          - yield:
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected the end, got probe 'p1'"
  clause: optimizer.closure
  reason: "A generator that leaves compiled code is run to its end first, and replaced by an iterator over its items."
  link: ""
  versions: "2.14.1"
  finding:
    id: optimizer.closure-e7438b40
    about: "Reduced by gradspec: expected the end, got probe 'p1'."
    clauses: [optimizer.closure]
    program:
      - tensor: 1
        as: x
      - optimizer: SGD
        parameter: x
        as: optimizer
      - def: f
        body:
          - yield:
          - probe: p1
      - step: optimizer
        closure: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected probe 'clean-up', got probe 'after'"
  clause: generator.close
  reason: "Deleting a generator does not close it until the compiled frame ends."
  link: ""
  versions: "2.14.1"
  cases:
    generator.close.clean-up.enable-grad.drop: [clean-up]
    generator.close.clean-up.no-grad.drop: [clean-up]

- difference: "expected grad=True, got grad=False"
  clause: generator.undecorated
  reason: "Deleting a generator does not close it until the compiled frame ends."
  link: ""
  versions: "2.14.1"
  cases:
    generator.undecorated.open-guard.dropped: [after.grad]

- difference: "expected wrapped=True, got wrapped=False"
  clause: metadata.kept
  reason: "A function that a guard decorates inside compiled code has no __wrapped__."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.wrapped-defined-inside: [function.wrapped]

- difference: "expected probe 'p1', got probe 'p2', with any guard"
  clause: metadata.kept
  reason: "A function that a guard decorates inside compiled code has no __wrapped__."
  link: ""
  versions: "2.14.1"
  finding:
    id: metadata.kept-e781f00f
    about: "Reduced by gradspec: expected probe 'p1', got probe 'p2'."
    clauses: [metadata.kept]
    program:
      - try:
          - def: f
            decorators: [no_grad()]
            body: []
          - unwrap: f
          - probe: p1
        except:
          BaseException: []
      - probe: p2
    expect:
      - p1: {grad: true}
      - p2: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: function.forward
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.forward-on-constant: [forward.grad]
    function.forward.constant-input.combined: [forward.grad]
    function.forward.constant-input.separate: [forward.grad]
    function.setup-context.always-runs.from-on.constant: [forward.grad, setup]

- difference: "expected probe 'output', got probe 'result'"
  clause: function.setup-context
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.setup-arguments.no-tensors.none: [output]
    function.setup-arguments.no-tensors.number: [output]

- difference: "expected grad=False, got grad=True"
  clause: function.restore
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.restore.error-in-forward.combined.from-off: [caught.grad, end.grad]
    function.restore.error-in-forward.combined.stop-iteration: [caught.grad, end.grad]
    function.restore.error-in-forward.separate.from-off: [caught.grad, end.grad]
    function.restore.error-in-forward.separate.stop-iteration: [caught.grad, end.grad]
    function.restore.mode-set-in-forward.combined: [after.grad]
    function.restore.mode-set-in-forward.separate: [after.grad]

- difference: "expected probe 'caught', got the end"
  clause: function.setup-context
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.restore.error-in-setup-context.from-off: [caught]
    function.restore.error-in-setup-context.stop-iteration: [caught]

- difference: "expected probe 'setup', got probe 'after'"
  clause: function.setup-context
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.setup-context.always-runs.from-off.constant: [setup]
    function.setup-context.always-runs.from-off.leaf: [setup]

- difference: "expected probe 'setup', got the end"
  clause: function.setup-context
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.setup-context.in-inference-mode: [setup]

- difference: "expected grad=True, got grad=False"
  clause: function.restore
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  cases:
    function.shared-guard.inference-escapes: [after.grad]

- difference: "expected grad=False, got grad=True"
  clause: function.forward
  reason: "When a call is not recorded, apply becomes a plain call of forward: no guard around it, and no setup_context."
  link: ""
  versions: "2.14.1"
  finding:
    id: function.forward-7a373210
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [function.forward]
    program:
      - function: Function
        methods:
          - def: forward
            params: [ctx]
            body:
              - probe: p1
      - apply: Function
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected length=2, got length=1"
  clause: function.setup-defaults
  reason: "setup_context does not get the defaults of forward."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.setup-context-default: [inputs.length=1]
    regression.pytorch-108529: [inputs.length=1]

- difference: "expected length=3, got length=2"
  clause: function.setup-defaults
  reason: "setup_context does not get the defaults of forward."
  link: ""
  versions: "2.14.1"
  cases:
    function.setup-defaults.filled-in.last: [inputs.length=2]

- difference: "expected error=modified_in_place, got error=none"
  clause: backward.version
  reason: "What a custom function saves is cut off from its history, so a second derivative is wrong, and nothing is freed or checked."
  link: "https://github.com/pytorch/pytorch/issues/185976"
  versions: "2.14.1"
  cases:
    function.saved.changed-in-place.combined: [end.error]
    function.saved.changed-in-place.separate: [end.error]

- difference: "expected requires_grad=False, got requires_grad=True"
  clause: function.non-differentiable
  reason: "An output marked non-differentiable in forward still requires grad."
  link: ""
  versions: "2.14.1"
  cases:
    function.non-differentiable.marked.combined: [marked.grad_fn, marked.requires_grad]
    function.non-differentiable.several: [one.requires_grad, other.requires_grad]

- difference: "expected requires_grad=False, got requires_grad=True"
  clause: function.non-differentiable
  reason: "An output marked non-differentiable in forward still requires grad."
  link: ""
  versions: "2.14.1"
  finding:
    id: function.non-differentiable-11d76381
    about: "Reduced by gradspec: expected requires_grad=False, got requires_grad=True."
    clauses: [function.non-differentiable]
    program:
      - function: Function
        methods:
          - def: forward
            params: [ctx, x]
            body:
              - add: [1, x]
                as: x2
              - mark_non_differentiable: ctx
                args: [x2]
              - return: x2
      - tensor: 1
        requires_grad: true
        as: x3
      - apply: Function
        args: [x3]
        as: x4
      - probe: p1
        value: x4
    expect:
      - p1: {grad: true, requires_grad: false}
      - end: {grad: true, error: none}

- difference: "expected probe 'result', got probe 'computed'"
  clause: decorator.cache
  reason: "Dynamo ignores lru_cache, and traces the function at every call."
  link: "https://github.com/pytorch/pytorch/issues/152994"
  versions: "2.14.1"
  cases:
    decorator.cache.mode-is-not-a-key.first-off: [result]
    decorator.cache.mode-is-not-a-key.first-on: [result]

- difference: "expected probe 'after', got probe 'computed'"
  clause: decorator.cache
  reason: "Dynamo ignores lru_cache, and traces the function at every call."
  link: "https://github.com/pytorch/pytorch/issues/152994"
  versions: "2.14.1"
  cases:
    decorator.cache.with-guard.guard-above: [after]
    decorator.cache.with-guard.guard-below: [after]

- difference: "expected the end, got probe 'p1'"
  clause: decorator.cache
  reason: "Dynamo ignores lru_cache, and traces the function at every call."
  link: "https://github.com/pytorch/pytorch/issues/152994"
  versions: "2.14.1"
  finding:
    id: decorator.cache-4cc3c058
    about: "Reduced by gradspec: expected the end, got probe 'p1'."
    clauses: [decorator.cache]
    program:
      - def: f
        decorators: [lru_cache]
        body:
          - probe: p1
      - call: f
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected annotations='key: int, return: int', got annotations=''"
  clause: metadata.wraps
  reason: "A function under lru_cache has no annotations."
  link: ""
  versions: "2.14.1"
  cases:
    compiled.pytorch-176934.attribute.cache.annotations: [function.annotations]

- difference: "expected annotations='x: float, factor: int, return: float', got annotations=''"
  clause: metadata.kept
  reason: "A function under lru_cache has no annotations."
  link: ""
  versions: "2.14.1"
  cases:
    metadata.wraps.stack.cache-over-guard: [identity.annotations]

- difference: "expected grad=True, got grad=False"
  clause: backward.node-mode
  reason: "A mode that one hook sets does not reach the next hook of the same tensor."
  link: ""
  versions: "2.14.1"
  cases:
    backward.node-mode.set-in-hook.enables: [same-node.grad]

- difference: "expected grad=False, got grad=True"
  clause: backward.node-mode
  reason: "A mode that one hook sets does not reach the next hook of the same tensor."
  link: ""
  versions: "2.14.1"
  cases:
    backward.node-mode.set-in-hook.disables: [same-node.grad]

- difference: "expected requires_grad=True, got requires_grad=False"
  clause: backward.node-mode
  reason: "A mode that one hook sets does not reach the next hook of the same tensor."
  link: ""
  versions: "2.14.1"
  finding:
    id: backward.node-mode-92efc773
    about: "Reduced by gradspec: expected requires_grad=True, got requires_grad=False."
    clauses: [backward.node-mode]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - mul: [x, x]
        as: x2
      - def: f
        params: [gradient]
        body:
          - set_grad_enabled: true
      - hook: x2
        calls: f
      - grad: x2
        wrt: x
        as: x3
      - probe: p1
        value: x3
    expect:
      - p1: {grad: true, requires_grad: true}
      - end: {grad: true, error: none}

- difference: "expected probe 'inner', got the end, with error=AssertionError: multiple exits?"
  clause: inference.reentry
  reason: "Entering one inference_mode object twice fails an assertion in Dynamo."
  link: ""
  versions: "2.14.1"
  cases:
    inference.reentry.nested-blocks: [inner]

- difference: "expected probe 'slope', got the end, with error=differentiate_twice"
  clause: backward.gradient
  reason: "AOTAutograd makes one node of the whole graph: its results share saved tensors, and have no edges or order among them."
  link: "https://github.com/pytorch/pytorch/issues/132929"
  versions: "2.14.1"
  cases:
    backward.gradient.accumulates: [slope]

- difference: "expected probe 'slope', got the end, with error=unused_input"
  clause: backward.gradient
  reason: "AOTAutograd makes one node of the whole graph: its results share saved tensors, and have no edges or order among them."
  link: "https://github.com/pytorch/pytorch/issues/132929"
  versions: "2.14.1"
  cases:
    backward.gradient.of-intermediate: [slope]

- difference: "expected probe 'younger', got probe 'older'"
  clause: backward.youngest-first
  reason: "AOTAutograd makes one node of the whole graph: its results share saved tensors, and have no edges or order among them."
  link: "https://github.com/pytorch/pytorch/issues/132929"
  versions: "2.14.1"
  cases:
    backward.youngest-first.two-branches.older-on-the-left: [younger]
    backward.youngest-first.two-branches.older-on-the-right: [younger]

- difference: "expected is_inference=True, got is_inference=False"
  clause: inference-tensor.made
  reason: "AOTAutograd drops inference mode inside the graph, so what is made there is a normal tensor."
  link: ""
  versions: "2.14.1"
  cases:
    function.inference-output.grad-on.combined: [output.is_inference]
    function.inference-output.grad-on.separate: [output.is_inference]
    inference-tensor.frozen.inside: [changed.is_inference]
    inference-tensor.made.by-decorated-function: [result.is_inference]
    inference-tensor.made.by-mode.factory: [inside.is_inference]
    inference-tensor.made.by-mode.operation: [inside.is_inference]
    inference-tensor.made.clone-is-normal: [original.is_inference]

- difference: "expected error=inference_saved, got error=none"
  clause: inference-tensor.saved
  reason: "AOTAutograd drops inference mode inside the graph, so what is made there is a normal tensor."
  link: ""
  versions: "2.14.1"
  cases:
    inference-tensor.saved.product.left: [end.error]
    inference-tensor.saved.product.right: [end.error]

- difference: "expected requires_grad=False, got requires_grad=True"
  clause: inference-tensor.requires-grad
  reason: "AOTAutograd drops inference mode inside the graph, so what is made there is a normal tensor."
  link: ""
  versions: "2.14.1"
  cases:
    inference-tensor.requires-grad.needs-normal-operand: [twice.requires_grad]

- difference: "expected is_inference=True, got is_inference=False"
  clause: inference-tensor.made
  reason: "AOTAutograd drops inference mode inside the graph, so what is made there is a normal tensor."
  link: ""
  versions: "2.14.1"
  finding:
    id: inference-tensor.made-dcfdbdcd
    about: "Reduced by gradspec: expected is_inference=True, got is_inference=False."
    clauses: [inference-tensor.made]
    program:
      - with: inference_mode()
        body:
          - tensor: 1
            as: x
          - probe: p1
            value: x
    expect:
      - p1: {grad: false, is_inference: true}
      - end: {grad: true, error: none}

- difference: "expected grad_fn=False, got grad_fn=True"
  clause: tensor.unrecorded-view
  reason: "AOTAutograd makes a view of an input again after the graph, with grad on."
  link: ""
  versions: "2.14.1"
  cases:
    regression.pytorch-11390: [view.grad_fn]
    tensor.unrecorded-view.no-gradient.no-grad: [view.grad_fn]

- difference: "expected grad=True, got grad=False"
  clause: optimizer.step-mode
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  cases:
    optimizer.step-mode.in-inference-mode: [step.grad]

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-032cddb9
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [inference_mode(), set_grad_enabled(True)]
        body:
          - probe: p1
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-5b9758b7
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [inference_mode(), enable_grad()]
        body:
          - probe: p1
      - call: f
    expect:
      - p1: {grad: true, inference: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-5c4a9413
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - with: inference_mode()
        body:
          - def: f
            decorators: [enable_grad()]
            body:
              - probe: p1
          - call: f
    expect:
      - p1: {grad: true, inference: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-a112f888
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - make: inference_mode()
        as: guard
      - enter: guard
      - def: f
        decorators: [set_grad_enabled(True)]
        body:
          - probe: p1
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: false, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-aff1e70b
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [set_grad_enabled(True)]
        body:
          - probe: p1
      - with: inference_mode()
        body:
          - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-e3d130b7
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - with: inference_mode()
        body:
          - function: Function
            methods:
              - def: forward
                params: [ctx]
                body:
                  - def: f
                    decorators: [enable_grad()]
                    body:
                      - probe: p1
                  - call: f
          - apply: Function
    expect:
      - p1: {grad: true, inference: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.call
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-f5564b27
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.call]
    program:
      - with: inference_mode()
        body:
          - function: Function
            methods:
              - def: forward
                decorators: [enable_grad()]
                params: [ctx]
                body:
                  - probe: p1
          - apply: Function
    expect:
      - p1: {grad: true, inference: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-1f24a532
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore]
    program:
      - with: enable_grad()
        body:
          - make: inference_mode()
            as: guard
          - enter: guard
      - decorator: logged
        body:
          - probe: p1
      - def: f
        decorators: [logged]
        body: []
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected error=inference_in_place, got error=foresaw: in_place_on_leaf"
  clause: inference-tensor.frozen
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: inference-tensor.frozen-4d985928
    about: "Reduced by gradspec: expected error=inference_in_place, got error=foresaw: in_place_on_leaf."
    clauses: [inference-tensor.frozen]
    program:
      - with: inference_mode()
        body:
          - tensor: 1
            requires_grad: true
            as: x
      - add_in_place: x
        value: x
    expect:
      - end: {grad: true, error: inference_in_place}

- difference: "expected the end, got probe 'p1'"
  clause: inference.restore
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: inference.restore-837df0e8
    about: "Reduced by gradspec: expected the end, got probe 'p1'."
    clauses: [inference.restore]
    program:
      - tensor: 1
        requires_grad: true
        as: x
      - with: inference_mode()
        body:
          - try:
              - set_grad_enabled: true
              - add_in_place: x
                value: 1
            except:
              BaseException:
                - probe: p1
    expect:
      - end: {grad: true, error: none}

- difference: "expected forward_grad=True, got forward_grad=False"
  clause: inference.restore
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: inference.restore-d418a100
    about: "Reduced by gradspec: expected forward_grad=True, got forward_grad=False."
    clauses: [inference.restore]
    program:
      - with: inference_mode()
        body:
          - set_forward_grad: false
    expect:
      - end: {grad: true, inference: false, forward_grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: mode.set
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-8a8761b2
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [mode.set]
    program:
      - def: f
        body:
          - probe: p1
      - make: inference_mode()
        as: guard
      - enter: guard
      - set_grad_enabled: true
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: optimizer.closure
  reason: "Dynamo traces inference mode as no_grad: grad that is turned on inside it is lost, and its other effects are missing."
  link: ""
  versions: "2.14.1"
  finding:
    id: optimizer.closure-d7174332
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [optimizer.closure]
    program:
      - with: inference_mode()
        body:
          - tensor: 1
            as: x
          - optimizer: SGD
            parameter: x
            as: optimizer
          - def: f
            body:
              - probe: p1
          - step: optimizer
            closure: f
    expect:
      - p1: {grad: true, inference: true}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-029b0f68
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore]
    program:
      - make: set_grad_enabled(False)
        as: guard
      - thread: []
      - with: guard
        body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-35dee751
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore]
    program:
      - make: set_grad_enabled(False)
        as: guard
      - probe: p1
      - with: guard
        body: []
    expect:
      - p1: {grad: false, inference: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: guard.restore
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-8d1aa23a
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [guard.restore]
    program:
      - make: no_grad()
        as: guard
      - probe: p1
      - with: guard
        body: []
    expect:
      - p1: {grad: true, inference: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: inference.restore
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: inference.restore-0eeaa60f
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [inference.restore]
    program:
      - with: inference_mode()
        body: []
      - make: no_grad()
        as: guard
      - with: inference_mode()
        body:
          - exit: guard
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: mode.set
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-9aa1b289
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [mode.set]
    program:
      - make: set_grad_enabled(True)
        as: guard
      - set_grad_enabled: false
      - hand_back:
      - probe: p1
      - with: guard
        body: []
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: mode.set
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-b0c800a3
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [mode.set]
    program:
      - make: set_grad_enabled(False)
        as: guard
      - def: f
        body:
          - yield: guard
      - set_grad_enabled: true
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: object.inert
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.inert-5c908bde
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [object.inert]
    program:
      - make: no_grad()
        as: guard
      - probe: p1
        value: guard
    expect:
      - p1: {grad: true, inference: false, value: {object: other}, requires_grad: null, grad_fn: null, is_inference: null}
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: object.one-slot
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.one-slot-b47dad8b
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [object.one-slot]
    program:
      - def: f
        decorators: [no_grad()]
        body:
          - probe: p1
          - make: set_grad_enabled(True)
            as: guard
          - enter: guard
          - with: guard
            body: []
          - probe: p2
      - call: f
    expect:
      - p1: {grad: false}
      - p2: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: object.restores-construction
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.restores-construction-1b39b3ec
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [object.restores-construction]
    program:
      - probe: p1
      - make: set_grad_enabled(False)
        as: guard
      - exit: guard
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: object.restores-construction
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.restores-construction-6e925aa0
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [object.restores-construction]
    program:
      - set_grad_enabled: false
      - make: set_grad_enabled(True)
        as: guard
      - exit: guard
    expect:
      - end: {grad: false, error: none}

- difference: "expected grad=False, got grad=True"
  clause: object.unmatched-exit
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.unmatched-exit-2966f5cf
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [object.unmatched-exit]
    program:
      - with: inference_mode()
        body: []
      - make: no_grad()
        as: guard
      - exit: guard
    expect:
      - end: {grad: false, error: none}

- difference: "expected grad=False, got grad=True"
  clause: object.unmatched-exit
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: object.unmatched-exit-3089baba
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [object.unmatched-exit]
    program:
      - probe: p1
      - probe: p2
      - make: no_grad()
        as: guard
      - exit: guard
    expect:
      - p1: {grad: true}
      - p2: {grad: true}
      - end: {grad: false, error: none}

- difference: "expected grad=True, got grad=False"
  clause: inference.restore
  reason: "A guard object that outlives its trace is rebuilt as a call of set_grad_enabled, which sets the mode."
  link: ""
  versions: "2.14.1"
  finding:
    id: inference.restore-866e7fd7
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [inference.restore]
    program:
      - with: inference_mode()
        body:
          - make: no_grad()
            as: guard
          - def: f
            decorators: [lru_cache]
            body:
              - with: guard
                body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: decorator.call
  reason: "Of two guards that decorate a function inside compiled code, the inner one is dropped."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-4e712f8f
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [decorator.call]
    program:
      - def: f
        body:
          - def: f2
            decorators: [set_grad_enabled(True), no_grad()]
            body:
              - probe: p1
          - call: f2
      - call: f
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: decorator.fresh-guard
  reason: "Of two guards that decorate a function inside compiled code, the inner one is dropped."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.fresh-guard-d5bb6ba6
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [decorator.fresh-guard]
    program:
      - make: set_grad_enabled(True)
        as: guard
      - def: f
        decorators: [inference_mode(), guard]
        body:
          - probe: p1
      - call: f
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AssertionError: expected exactly 1 arg, got 0"
  clause: decorator.bare
  reason: "A bare @inference_mode inside compiled code gives a guard in place of the function."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.bare-15f7f6f8
    about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected exactly 1 arg, got 0."
    clauses: [decorator.bare]
    program:
      - with: set_grad_enabled(False)
        body:
          - def: f
            decorators: [inference_mode]
            body: []
          - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AssertionError: expected exactly 1 arg, got 0"
  clause: decorator.bare
  reason: "A bare @inference_mode inside compiled code gives a guard in place of the function."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.bare-d374eba3
    about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected exactly 1 arg, got 0."
    clauses: [decorator.bare]
    program:
      - def: f
        body:
          - def: f2
            decorators: [inference_mode]
            body: []
          - call: f2
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.ctx_manager.InferenceModeVariable'>"
  clause: decorator.call
  reason: "A bare @inference_mode inside compiled code gives a guard in place of the function."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-4d74a9f2
    about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.ctx_manager.InferenceModeVariable'>."
    clauses: [decorator.call]
    program:
      - def: f
        body:
          - def: f2
            decorators: [no_grad(), inference_mode]
            body: []
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.ctx_manager.InferenceModeVariable'>"
  clause: decorator.call
  reason: "A bare @inference_mode inside compiled code gives a guard in place of the function."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-6a890e47
    about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.ctx_manager.InferenceModeVariable'>."
    clauses: [decorator.call]
    program:
      - make: no_grad()
        as: guard
      - def: f
        decorators: [no_grad(), inference_mode, guard]
        body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=TypeError, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.constant.ConstantVariable'>"
  clause: guard.propagates
  reason: "A bare @inference_mode inside compiled code gives a guard in place of the function."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.propagates-30549866
    about: "Reduced by gradspec: expected error=TypeError, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.constant.ConstantVariable'>."
    clauses: [guard.propagates]
    program:
      - with: no_grad()
        body:
          - def: f
            decorators: [inference_mode]
            body: []
          - call: f
            args: [1]
    expect:
      - end: {grad: true, error: TypeError}

- difference: "expected error=none, got error=InternalTorchDynamoError: ClosureConversionError: failed to convert closure cell to Python constant"
  clause: guard.restore
  reason: "A bare @inference_mode inside compiled code gives a guard in place of the function."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-1337063d
    about: "Reduced by gradspec: expected error=none, got error=InternalTorchDynamoError: ClosureConversionError: failed to convert closure cell to Python constant."
    clauses: [guard.restore]
    program:
      - with: no_grad()
        body:
          - make: no_grad()
            as: guard
          - def: f
            decorators: [inference_mode]
            body:
              - exit: guard
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.ctx_manager.InferenceModeVariable'>"
  clause: guard.restore
  reason: "A bare @inference_mode inside compiled code gives a guard in place of the function."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-5edb6b44
    about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.ctx_manager.InferenceModeVariable'>."
    clauses: [guard.restore]
    program:
      - with: no_grad()
        body:
          - def: f
            decorators: [no_grad(), inference_mode]
            body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=InternalTorchDynamoError: NotImplementedError: "
  clause: decorator.cache
  reason: "Dynamo fails internally when it decorates or inspects a function under lru_cache."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.cache-841f1944
    about: "Reduced by gradspec: expected error=none, got error=InternalTorchDynamoError: NotImplementedError: ."
    clauses: [decorator.cache]
    program:
      - def: f
        decorators: [contextmanager, lru_cache]
        body:
          - yield:
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>, with any guard"
  clause: decorator.call
  reason: "Dynamo fails internally when it decorates or inspects a function under lru_cache."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-3517afea
    about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>."
    clauses: [decorator.call]
    program:
      - def: f
        body:
          - def: f2
            decorators: [no_grad(), lru_cache]
            body: []
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected probe 'p1', got the end, with error=InternalTorchDynamoError: AttributeError: 'functools._lru_cache_wrapper' object has no attribute '__code__', with any guard"
  clause: decorator.call
  reason: "Dynamo fails internally when it decorates or inspects a function under lru_cache."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-4a2d5d08
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=InternalTorchDynamoError: AttributeError: 'functools._lru_cache_wrapper' object has no attribute '__code__'."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [lru_cache, no_grad()]
        body: []
      - probe: p1
        value: f
    expect:
      - p1: {grad: true, code: null}
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>, with any guard"
  clause: decorator.fresh-guard
  reason: "Dynamo fails internally when it decorates or inspects a function under lru_cache."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.fresh-guard-a0882780
    about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>."
    clauses: [decorator.fresh-guard]
    program:
      - make: no_grad()
        as: guard
      - def: f
        decorators: [guard, lru_cache]
        body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>, with any guard"
  clause: guard.restore
  reason: "Dynamo fails internally when it decorates or inspects a function under lru_cache."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-b631af9f
    about: "Reduced by gradspec: expected error=none, got error=AssertionError: expected a function variable, got <class 'torch._dynamo.variables.lazy.LazyVariableTracker'>."
    clauses: [guard.restore]
    program:
      - with: no_grad()
        body:
          - def: f
            decorators: [no_grad(), lru_cache]
            body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected probe 'p1', got the end, with error=InternalTorchDynamoError: AttributeError: 'functools._lru_cache_wrapper' object has no attribute '__code__', with any guard"
  clause: metadata.kept
  reason: "Dynamo fails internally when it decorates or inspects a function under lru_cache."
  link: ""
  versions: "2.14.1"
  finding:
    id: metadata.kept-f82ce6fc
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=InternalTorchDynamoError: AttributeError: 'functools._lru_cache_wrapper' object has no attribute '__code__'."
    clauses: [metadata.kept]
    program:
      - thread:
          - try:
              - raise: ValueError
            except:
              BaseException:
                - def: f
                  decorators: [no_grad(), lru_cache]
                  body: []
      - unwrap: f
        as: f2
      - probe: p1
        value: f2
    expect:
      - p1: {grad: true, is_generator: false}
      - end: {grad: true, error: none}

- difference: "expected probe 'p1', got the end, with error=InternalTorchDynamoError: AttributeError: 'functools._lru_cache_wrapper' object has no attribute '__code__'"
  clause: mode.control-flow
  reason: "Dynamo fails internally when it decorates or inspects a function under lru_cache."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.control-flow-702852bc
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=InternalTorchDynamoError: AttributeError: 'functools._lru_cache_wrapper' object has no attribute '__code__'."
    clauses: [mode.control-flow]
    program:
      - def: f
        decorators: [lru_cache]
        body: []
      - probe: p1
        value: f
    expect:
      - p1: {grad: true, is_generator: false}
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=AssertionError: compile_wrapper already has a get_compiler_config attribute, with any guard"
  clause: decorator.call
  reason: "Compiling a guard over a compiled function fails an assertion."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-725ef52a
    about: "Reduced by gradspec: expected error=none, got error=AssertionError: compile_wrapper already has a get_compiler_config attribute."
    clauses: [decorator.call]
    program:
      - def: f
        decorators: [compile, no_grad(), compile]
        body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected grad=True, got grad=False"
  clause: mode.initial
  reason: "Calling an async function in compiled code runs its body at once."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.initial-5a488e05
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [mode.initial]
    program:
      - def: f
        async: true
        body:
          - set_grad_enabled: false
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected the end, got probe 'p1'"
  clause: mode.set
  reason: "Calling an async function in compiled code runs its body at once."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-95950985
    about: "Reduced by gradspec: expected the end, got probe 'p1'."
    clauses: [mode.set]
    program:
      - def: f
        async: true
        body:
          - probe: p1
      - call: f
      - set_grad_enabled: false
    expect:
      - end: {grad: false, error: none}

- difference: "expected grad=False, got grad=True, with any guard"
  clause: generator.resume
  reason: "A compiled generator function is not seen as a generator function, so a guard over it does not cover its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.resume-07466903
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [generator.resume]
    program:
      - def: f
        decorators: [no_grad(), compile]
        body:
          - yield:
          - probe: p1
      - call: f
        as: g
      - next: g
      - next: g
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: StopIteration}

- difference: "expected grad=False, got grad=True, with any guard"
  clause: generator.resume
  reason: "A compiled generator function is not seen as a generator function, so a guard over it does not cover its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.resume-40f247f0
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [generator.resume]
    program:
      - def: f
        decorators: [inference_mode(), compile]
        body:
          - yield:
          - probe: p1
      - call: f
        as: g
      - next: g
      - next: g
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: StopIteration}

- difference: "expected grad=False, got grad=True, with any guard"
  clause: generator.resume
  reason: "A compiled generator function is not seen as a generator function, so a guard over it does not cover its body."
  link: ""
  versions: "2.14.1"
  finding:
    id: generator.resume-9838d6e8
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [generator.resume]
    program:
      - def: f
        decorators: [no_grad(), compile]
        body:
          - probe: p1
          - yield:
      - call: f
        as: g
      - next: g
    expect:
      - p1: {grad: false}
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=InternalTorchDynamoError: ValueError: '.defaults' is not a valid parameter name, with any guard"
  clause: decorator.call
  reason: "Defining a function with type parameters and a default in compiled code is an internal error."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.call-bb22f4e6
    about: "Reduced by gradspec: expected error=none, got error=InternalTorchDynamoError: ValueError: '.defaults' is not a valid parameter name."
    clauses: [decorator.call]
    program:
      - def: f
        body:
          - def: f2
            decorators: [no_grad()]
            params: [a, b]
            defaults: {b: 2}
            generic: true
            body: []
      - call: f
    expect:
      - end: {grad: true, error: none}

- difference: "expected error=none, got error=InternalTorchDynamoError: ValueError: '.defaults' is not a valid parameter name, with any guard"
  clause: guard.restore
  reason: "Defining a function with type parameters and a default in compiled code is an internal error."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-11ffee65
    about: "Reduced by gradspec: expected error=none, got error=InternalTorchDynamoError: ValueError: '.defaults' is not a valid parameter name."
    clauses: [guard.restore]
    program:
      - with: no_grad()
        body:
          - def: f
            params: [a, b]
            defaults: {b: 2}
            generic: true
            body: []
    expect:
      - end: {grad: true, error: none}

- difference: "expected probe 'p1', got the end, with error=AssertionError: exception table entry start instruction has no offset, with any guard"
  clause: mode.set
  reason: "Graph breaks inside nested try and with blocks fail an assertion about the exception table."
  link: ""
  versions: "2.14.1"
  finding:
    id: mode.set-8c3c8f9a
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=AssertionError: exception table entry start instruction has no offset."
    clauses: [mode.set]
    program:
      - set_grad_enabled: true
      - probe: p1
      - def: f
        body:
          - yield:
      - with: no_grad()
        body:
          - call: f
            as: g
          - for: g
            body:
              - try:
                  - probe: p2
                  - probe: p3
                  - set_grad_enabled: true
                  - probe: p4
    expect:
      - p1: {grad: true, inference: false}
      - p2: {grad: false, inference: false, forward_grad: true}
      - p3: {grad: false, inference: false, forward_grad: true}
      - p4: {grad: true, inference: false, forward_grad: true}
      - end: {grad: true, error: none}

- difference: "expected grad=False, got grad=True"
  clause: guard.restore
  reason: "A guard object that has passed through compiled code stays alive after del."
  link: ""
  versions: "2.14.1"
  finding:
    id: guard.restore-410ed222
    about: "Reduced by gradspec: expected grad=False, got grad=True."
    clauses: [guard.restore]
    program:
      - thread:
          - make: inference_mode()
            as: guard
      - enter: guard
      - with: no_grad()
        body:
          - drop: guard
    expect:
      - end: {grad: false, error: none}

- difference: "expected grad=True, got grad=False"
  clause: inference.drop
  reason: "A guard object that has passed through compiled code stays alive after del."
  link: ""
  versions: "2.14.1"
  finding:
    id: inference.drop-180e8af0
    about: "Reduced by gradspec: expected grad=True, got grad=False."
    clauses: [inference.drop]
    program:
      - thread:
          - make: inference_mode()
            as: guard
      - enter: guard
      - drop: guard
      - probe: p1
    expect:
      - p1: {grad: true}
      - end: {grad: true, error: none}

- difference: "expected forward_grad=True, got forward_grad=False"
  clause: function.restore
  reason: "Tracing a custom backward leaves the forward-mode flag as that backward set it."
  link: ""
  versions: "2.14.1"
  finding:
    id: function.restore-d56139c2
    about: "Reduced by gradspec: expected forward_grad=True, got forward_grad=False."
    clauses: [function.restore]
    program:
      - function: Function
        methods:
          - def: forward
            params: [ctx, x]
            body:
              - return: x
          - def: backward
            params: [ctx, grad]
            body:
              - set_forward_grad: false
      - tensor: 1
        requires_grad: true
        as: x2
      - apply: Function
        args: [x2]
    expect:
      - end: {grad: true, forward_grad: true, error: none}

- difference: "expected probe 'p1', got the end, with error=NameError"
  clause: decorator.own-module
  reason: "A graph break in a module that is loaded twice looks for its resume function in the wrong copy."
  link: ""
  versions: "2.14.1"
  finding:
    id: decorator.own-module-fb04a890
    about: "Reduced by gradspec: expected probe 'p1', got the end, with error=NameError."
    clauses: [decorator.own-module]
    program:
      - decorator: logged
        body:
          - decorator: logged2
            module: helpers
            body:
              - probe: p1
          - def: f
            decorators: [logged2]
            body: []
          - call: f
          - call_wrapped:
      - def: f2
        decorators: [logged]
        body:
          - recurse: 2
      - call: f2
    expect:
      - p1: {grad: true, inference: false}
      - p1: {grad: true, inference: false}
      - end: {grad: true, error: none}
