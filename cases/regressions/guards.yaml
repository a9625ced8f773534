- id: regression.pytorch-10858
  about: A no_grad function called inside a no_grad block turned grad on when it returned.
  link: https://github.com/pytorch/pytorch/issues/10858
  clauses: [guard.restore]
  program:
    - {def: evaluate, decorators: [no_grad()], body: []}
    - with: no_grad()
      body: [call: evaluate, probe: after-call]
  expect:
    - after-call: {grad: false}
    - end: {grad: true}

- id: regression.pytorch-44531
  about: An enable_grad function that called itself left grad on.
  link: https://github.com/pytorch/pytorch/issues/44531
  clauses: [decorator.fresh-guard]
  program:
    - {def: descend, decorators: [enable_grad()], body: [recurse: 3]}
    - with: no_grad()
      body: [call: descend, probe: after-call]
  expect:
    - after-call: {grad: false}
    - end: {grad: true}

- id: regression.pytorch-113298
  about: A function decorated with set_grad_enabled(False) turned grad off without being called.
  link: https://github.com/pytorch/pytorch/issues/113298
  clauses: [decorator.set-grad-enabled]
  program:
    - {def: evaluate, decorators: [set_grad_enabled(False)], body: []}
    - probe: defined
  expect:
    - defined: {grad: true}
    - end: {grad: true}

- id: regression.pytorch-74094
  about: As a decorator, inference_mode(False) forgot its argument.
  link: https://github.com/pytorch/pytorch/issues/74094
  clauses: [inference.off]
  program:
    - {def: train, decorators: [inference_mode(False)], body: [probe: body]}
    - call: train
  expect:
    - body: {inference: false}
    - end: {grad: true}

- id: regression.pytorch-20528
  about: A thread started inside no_grad records, which surprises users and is by design.
  link: https://github.com/pytorch/pytorch/issues/20528
  clauses: [thread.fresh]
  program:
    - {tensor: 3, requires_grad: true, as: x}
    - with: no_grad()
      body:
        - thread: [{mul: [x, 2], as: y}, {probe: worker, value: y}]
  expect:
    - worker: {grad: true, requires_grad: true}
    - end: {grad: true}

- id: regression.pytorch-11390
  about: A view taken under no_grad requires grad, which surprises users and is by design.
  link: https://github.com/pytorch/pytorch/issues/11390
  clauses: [tensor.unrecorded-view]
  program:
    - {tensor: 3, requires_grad: true, as: x}
    - with: no_grad()
      body: [{view: x, as: v}, {probe: view, value: v}]
  expect:
    - view: {requires_grad: true, grad_fn: false}
    - end: {grad: true}

- id: regression.pytorch-89522
  about: Decorating a class turned it into a function with no warning.
  link: https://github.com/pytorch/pytorch/pull/89522
  clauses: [decorator.class]
  program:
    - class: Model
      decorators: [no_grad()]
      warned: warned
      methods: [{def: run, params: [self], body: []}]
    - {probe: defined, value: warned}
  expect:
    - defined: {value: true}
    - end: {grad: true}

- id: regression.vllm-49153
  about: A function became async, and its inference_mode decorator silently stopped covering it.
  link: https://github.com/vllm-project/vllm/pull/49153
  clauses: [async.unguarded]
  program:
    - {def: preprocess, async: true, decorators: [inference_mode()], body: [probe: body]}
    - {call: preprocess, as: task}
    - finish: task
  expect:
    - body: {grad: true, inference: false}
    - end: {grad: true}
