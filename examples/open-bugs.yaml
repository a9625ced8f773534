# Bugs that PyTorch has today. Each case expects the right result, and so fails:
#   gradspec run examples/open-bugs.yaml --impl torch
# They cite no clause, because the specification has each bug as an `observed` rule or an
# unspecified step. The last two are crashes, and are reported with their signals.

- id: open-bug.inference-output
  about: A custom function's output is an inference tensor that has a grad_fn.
  link: https://github.com/pytorch/pytorch/issues/77967
  program:
    - function: Triple
      methods:
        - def: forward
          params: [ctx, t]
          body: [{with: inference_mode(), body: [&triple {mul: [t, 3], as: out}]}, return: out]
        - {def: backward, params: [ctx, t], body: [*triple, return: out]}
    - &leaf {tensor: 2, requires_grad: true, as: x}
    - {apply: Triple, args: [x], as: y}
    - {get: is_inference, value: y, as: is_inference}
    - {get: grad_fn, value: y, as: has_history}
    - {let: false, as: both}
    - {if: is_inference, then: [{let: has_history, as: both}]}
    - {probe: both, value: both}
  expect:
    - both: {value: false}

- id: open-bug.custom-fwd-with-setup-context
  about: A function that has custom_fwd, custom_bwd and setup_context cannot be differentiated.
  link: https://github.com/pytorch/pytorch/issues/132388
  program:
    - function: Triple
      methods:
        - {def: forward, decorators: [custom_fwd], params: [t], body: [*triple, return: out]}
        - {def: setup_context, params: [ctx, inputs, output], body: []}
        - {def: backward, decorators: [custom_bwd], params: [ctx, t], body: [*triple, return: out]}
    - *leaf
    - {apply: Triple, args: [x], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 3}

- id: open-bug.functional-in-inference-mode
  about: In inference mode autograd.functional gives the derivative zero, as torch.func once did.
  link: https://github.com/pytorch/pytorch/issues/128264
  program:
    - {def: triple, params: [t], body: [*triple, return: out]}
    - {tensor: 2, as: x}
    - {with: inference_mode(), body: [{functional: vjp, of: triple, at: x, as: slope}]}
    - {probe: slope, value: slope}
  expect:
    - slope: {value: 3}

- id: open-bug.autocast-stale-weight
  about: Autocast goes on using a weight's old number after an update in the same block.
  program:
    - {matrix: 3, requires_grad: true, as: w}
    - with: autocast()
      body:
        - {matmul: [w, w]}
        - {with: no_grad(), body: [{add_in_place: w, value: 1}]}
        - {matmul: [w, w], as: y}
    - {probe: product, value: y}
  expect:
    - product: {value: 16}

- id: open-bug.autocast-recursion
  about: Autocast stays on after a decorated function has called itself.
  program:
    - {def: walk, decorators: [autocast()], body: [recurse: 2]}
    - call: walk
    - probe: after
  expect:
    - after: {autocast: false}

- id: open-bug.multithreading-decorator
  about: Decorating a function with set_multithreading_enabled changes the flag, with no call.
  link: https://github.com/pytorch/pytorch/issues/183867
  program:
    - {def: work, decorators: [set_multithreading_enabled(False)], body: []}
    - probe: defined
  expect:
    - defined: {multithreading: true}

- id: open-bug.retained-second-output
  about: An internal assertion fails when a second output that retains its gradient is changed.
  program:
    - function: Twins
      methods:
        - def: forward
          params: [ctx, t]
          body: [*triple, {clone: out, as: twin}, {tuple: [out, twin], as: both}, return: both]
    - *leaf
    - {apply: Twins, args: [x], as: both}
    - {item: both, index: 1, as: second}
    - retain_grad: second
    - {add_in_place: second, value: 1}
  expect:
    - end: {error: none}

- id: open-bug.replayed-view-in-inference-mode
  about: An internal assertion fails when inference mode reads a replayed view whose base has changed.
  judge_all: true
  program:
    - *leaf
    - {mul: [x, 3], as: base}
    - {with: force_original_view_tracking(True), body: [{view: base, as: view}]}
    - {add_in_place: base, value: 1}
    - {with: inference_mode(), body: [{get: grad_fn, value: view}]}
  expect:
    - end: {error: none}

- id: open-bug.inference-tensor-made-in-jvp
  about: An internal assertion fails when jvp, in inference mode, uses an inference tensor that its function made.
  judge_all: true
  program:
    - def: scale
      params: [t]
      body:
        - {with: inference_mode(), body: [{tensor: 3, as: factor}]}
        - {mul: [factor, t], as: out}
        - return: out
    - {tensor: 2, as: x}
    - {with: inference_mode(), body: [{transform: jvp, of: scale, at: x}]}
  expect:
    - end: {error: none}

- id: open-bug.hook-on-changed-view
  about: The process crashes when a hook is added to a view whose base has changed.
  link: https://github.com/pytorch/pytorch/issues/196459
  program:
    - *leaf
    - {mul: [x, 3], as: base}
    - {view: base, as: view}
    - {add_in_place: base, value: 1}
    - {def: watch, params: [g], body: []}
    - {hook: view, calls: watch}
    - backward: view
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 3}

- id: open-bug.frozen-dirty-leaf
  about: The process crashes in a pass through a function whose forward freezes a leaf and marks it dirty.
  program:
    - function: Freeze
      methods:
        - def: forward
          params: [ctx, t]
          body: [{set_requires_grad: t, to: false}, {mark_dirty: ctx, args: [t]}, return: t]
        - {def: backward, params: [ctx, g], body: [return: g]}
    - *leaf
    # To refuse the change is as right as to differentiate it.
    - {try: [{apply: Freeze, args: [x], as: y}, backward: y], except: {Exception: []}}
    - probe: after
  expect:
    - after: {grad: true}
