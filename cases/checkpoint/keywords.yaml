# Keywords through a checkpoint, and the checkpoint as a decorator.

- id: checkpoint.keywords.get-gradients
  about: A tensor that comes by keyword is there in both runs, and gets its gradient.
  clauses: [checkpoint.keywords]
  program:
    - &product
      def: product
      params: [x, weight]
      body: &body [{probe: run, value: weight}, {mul: [x, weight], as: y}, return: y]
    - &input {tensor: 3, requires_grad: true, as: x}
    - &weight {tensor: 5, requires_grad: true, as: w}
    - {checkpoint: product, args: [x], kwargs: {weight: w}, as: y}
    - backward: y
    - {probe: weight, value: w}
  expect:
    - run: {grad: true, value: 5}
    - run: {grad: true, value: 5}
    - weight: {gradient: 3}
    - end: {grad: true}

- id: checkpoint.keywords.reentrant
  about: A reentrant checkpoint refuses a keyword, and does not run the function.
  clauses: [checkpoint.keywords]
  program:
    - *product
    - *input
    - *weight
    - {checkpoint: product, args: [x], kwargs: {weight: w}, reentrant: true, as: y}
  expect:
    - end: {grad: true, error: ValueError}

- id: checkpoint.decorator.each-call
  about: The mode of a call decides whether it runs again, and the mode of the definition does not.
  clauses: [checkpoint.decorator]
  matrix:
    plain: {decorator: checkpointed(reentrant=False), first: true}
    reentrant: {decorator: checkpointed(reentrant=True), first: false}
  program:
    - with: no_grad()
      body: [{def: product, decorators: [$decorator], params: [x, weight], body: *body}]
    - *input
    - *weight
    - {call: product, args: [x, w], as: y}
    - backward: y
    - {probe: weight, value: w}
    - {with: no_grad(), body: [{call: product, args: [x, w], as: constant}]}
    - {probe: constant, value: constant}
  expect:
    - run: {grad: $first}
    - run: {grad: true}
    - weight: {gradient: 3}
    - run: {grad: false}
    - constant: {value: 15, requires_grad: false}
    - end: {grad: true}

- id: checkpoint.decorator.own-keyword
  about: A keyword with the name of one of the checkpoint's options still goes to the function.
  clauses: [checkpoint.decorator, checkpoint.keywords]
  program:
    - def: scale
      decorators: [checkpointed(reentrant=False)]
      params: [x, debug]
      body: [{mul: [x, debug], as: y}, return: y]
    - *input
    - *weight
    - {call: scale, args: [x], kwargs: {debug: w}, as: y}
    - backward: y
    - {probe: input, value: x}
  expect:
    - input: {gradient: 5}
    - end: {grad: true}

- id: checkpoint.decorator.method
  about: A method under the decorator gets its instance, and runs again in the pass.
  clauses: [checkpoint.decorator]
  program:
    - class: Layer
      methods:
        - {def: run, decorators: [checkpointed(reentrant=False)], params: [self, x, weight], body: *body}
    - {call: Layer, as: layer}
    - {method: layer, name: run, as: run}
    - *input
    - *weight
    - {call: run, args: [x, w], as: y}
    - backward: y
    - {probe: input, value: x}
  expect:
    - run: {grad: true}
    - run: {grad: true}
    - input: {gradient: 5}
    - end: {grad: true}
