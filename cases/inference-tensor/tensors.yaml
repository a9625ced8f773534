- id: inference-tensor.made.by-mode
  about: What a factory or an operation makes is an inference tensor only while inference is on.
  clauses: [inference-tensor.made]
  matrix:
    factory: {make: {tensor: 2, as: y}}
    operation: {make: {mul: [x, 2], as: y}}
  program:
    - {tensor: 3, as: x}
    - with: inference_mode()
      body:
        - $make
        - {probe: inside, value: y}
        - with: inference_mode(False)
          body: [$make, {probe: switched-off, value: y}]
    - with: no_grad()
      body: [$make, {probe: no-grad, value: y}]
  expect:
    - inside: {is_inference: true}
    - switched-off: {is_inference: false}
    - no-grad: {is_inference: false}
    - end: {grad: true}

- id: inference-tensor.made.clone-is-normal
  about: An inference tensor stays one outside, and its clone there can be used for training.
  clauses: [inference-tensor.made]
  program:
    - &frozen
      with: inference_mode()
      body: [{tensor: 2, as: frozen}]
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - {clone: frozen, as: copy}
    - {probe: original, value: frozen}
    - {probe: copy, value: copy}
    - {mul: [x, copy], as: y}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - original: {is_inference: true}
    - copy: {value: 2, is_inference: false}
    - leaf: {gradient: 2}
    - end: {grad: true}

- id: inference-tensor.made.by-decorated-function
  about: A decorated function gives real inference tensors, and not only the flag.
  clauses: [inference-tensor.made, decorator.call]
  program:
    - def: predict
      decorators: [inference_mode()]
      params: [t]
      body: [{mul: [t, 2], as: doubled}, return: doubled]
    - *leaf
    - {call: predict, args: [x], as: y}
    - {probe: result, value: y}
  expect:
    - result: {is_inference: true, requires_grad: false}
    - end: {grad: true}

- id: inference-tensor.not-recorded.even-with-grad-on
  about: Nothing is recorded in inference mode, and a leaf may be changed, whatever the grad flag says.
  clauses: [inference-tensor.not-recorded, tensor.in-place-on-leaf]
  matrix:
    grad-off: {mode: false}
    grad-on: {mode: true}
  program:
    - *leaf
    - with: inference_mode()
      body:
        - set_grad_enabled: $mode
        - {mul: [x, 2], as: y}
        - {add_in_place: x, value: 1}
    - {probe: product, value: y}
    - {probe: leaf, value: x}
  expect:
    - product: {value: 6, requires_grad: false, grad_fn: false}
    - leaf: {value: 4, requires_grad: true, grad_fn: false, is_inference: false}
    - end: {grad: true}

- id: inference-tensor.not-recorded.switched-off
  about: inference_mode(False) brings recording back.
  clauses: [inference.off, tensor.recorded]
  program:
    - *leaf
    - with: inference_mode()
      body:
        - with: inference_mode(False)
          body: [{mul: [x, 2], as: y}]
    - {probe: product, value: y}
  expect:
    - product: {requires_grad: true, grad_fn: true}
    - end: {grad: true}

- id: inference-tensor.saved.product
  about: A recorded product cannot have an inference tensor as its other factor.
  clauses: [inference-tensor.saved]
  matrix:
    left: {factors: [frozen, x]}
    right: {factors: [x, frozen]}
  program:
    - *frozen
    - *leaf
    - {mul: $factors, as: y}
  expect:
    - end: {grad: true, error: inference_saved}

- id: inference-tensor.saved.nothing-to-save
  about: A recorded sum, and a product that is not recorded, may use an inference tensor.
  clauses: [inference-tensor.saved]
  program:
    - *frozen
    - *leaf
    - {add: [x, frozen], as: sum}
    - with: no_grad()
      body: [{mul: [x, frozen], as: product}]
    - {probe: sum, value: sum}
    - {probe: product, value: product}
  expect:
    - sum: {value: 5, requires_grad: true, is_inference: false}
    - product: {value: 6, requires_grad: false, is_inference: false}
    - end: {grad: true}

- id: inference-tensor.frozen.outside
  about: Outside inference mode an inference tensor cannot be changed, with grad off either.
  clauses: [inference-tensor.frozen]
  matrix:
    in-place: {change: {add_in_place: frozen, value: 1}, mode: true, error: inference_in_place}
    in-place-grad-off: {change: {mul_in_place: frozen, value: 2}, mode: false, error: inference_in_place}
    flag: {change: {set_requires_grad: frozen, to: true}, mode: true, error: inference_requires_grad}
  program:
    - *frozen
    - set_grad_enabled: $mode
    - $change
  expect:
    - end: {grad: $mode, error: $error}

- id: inference-tensor.frozen.inside
  about: In a later inference_mode block the tensor can be changed again.
  clauses: [inference-tensor.frozen]
  program:
    - *frozen
    - with: inference_mode()
      body:
        - {add_in_place: frozen, value: 1}
        - {set_requires_grad: frozen, to: true}
    - {probe: changed, value: frozen}
  expect:
    - changed: {value: 3, requires_grad: true, is_inference: true}
    - end: {grad: true}

- id: inference-tensor.alias.follows-source
  about: An alias takes after its source, not after the mode in which it is made.
  clauses: [inference-tensor.alias]
  matrix:
    view: {outside: {view: frozen, as: a}, inside: {view: normal, as: b}}
    detach: {outside: {detach: frozen, as: a}, inside: {detach: normal, as: b}}
  program:
    - *frozen
    - {tensor: 3, as: normal}
    - $outside
    - with: inference_mode()
      body: [$inside]
    - {probe: of-inference, value: a}
    - {probe: of-normal, value: b}
  expect:
    - of-inference: {is_inference: true, requires_grad: false}
    - of-normal: {is_inference: false}
    - end: {grad: true}

- id: inference-tensor.refused-write.happens
  about: The number has changed by the time that the change is refused.
  clauses: [inference-tensor.refused-write]
  program:
    - *frozen
    - try: [{add_in_place: frozen, value: 1}]
      except: {Exception: [{probe: refused, value: frozen}]}
  expect:
    - refused: {value: 3}
    - end: {grad: true}

- id: inference-tensor.detached-write.allowed
  about: detach opens a way to change an inference tensor outside inference mode.
  clauses: [inference-tensor.detached-write]
  program:
    - *frozen
    - {detach: frozen, as: alias}
    - {add_in_place: alias, value: 1}
    - {probe: original, value: frozen}
  expect:
    - original: {value: 3}
    - end: {grad: true}

- id: inference-tensor.requires-grad.needs-normal-operand
  about: Such a tensor plus itself is not recorded, and plus a number is.
  clauses: [inference-tensor.requires-grad, inference-tensor.beside-constant, tensor.factory]
  program:
    - with: inference_mode()
      body: [*leaf]
    - {probe: made, value: x}
    - {add: [x, x], as: twice}
    - {add: [x, 1], as: shifted}
    - {probe: twice, value: twice}
    - {probe: shifted, value: shifted}
  expect:
    - made: {requires_grad: true, is_inference: true}
    - twice: {value: 6, requires_grad: false}
    - shifted: {value: 4, requires_grad: true}
    - end: {grad: true}

- id: inference-tensor.requires-grad.gets-gradient
  about: Added to a normal tensor that requires grad, such a tensor gets a gradient too.
  clauses: [inference-tensor.requires-grad]
  program:
    - with: inference_mode()
      body: [*leaf]
    - {tensor: 5, requires_grad: true, as: w}
    - {add: [x, w], as: y}
    - backward: y
    - {probe: inference, value: x}
    - {probe: normal, value: w}
  expect:
    - inference: {gradient: 1}
    - normal: {gradient: 1}
    - end: {grad: true}

- id: inference-tensor.not-recorded.own-leaf
  about: In inference mode a tensor from there keeps its flag through a change, and passes it to no result or view.
  clauses: [inference-tensor.not-recorded, inference-tensor.made, inference-tensor.alias, inference-tensor.frozen]
  matrix: &flags
    leaf: {requires: true}
    constant: {requires: false}
  program:
    - with: inference_mode()
      body:
        - {tensor: 3, requires_grad: $requires, as: x}
        - {mul: [x, x], as: y}
        - {probe: product, value: y}
        - {view: x, as: v}
        - {probe: view, value: v}
        - {add_in_place: x, value: 4}
        - {probe: changed, value: x}
  expect:
    - product: {is_inference: true, requires_grad: false}
    - view: {is_inference: true, requires_grad: false}
    - changed: {value: 7, is_inference: true, requires_grad: $requires}
    - end: {grad: true}

- id: inference-tensor.alias.drops-flag
  about: With grad on, a view of an inference tensor that requires grad is still not recorded.
  clauses: [inference-tensor.alias]
  program:
    - {with: inference_mode(), body: [{tensor: 3, requires_grad: true, as: x}]}
    - {view: x, as: v}
    - {probe: view, value: v}
  expect:
    - view: {is_inference: true, requires_grad: false, grad_fn: false}
    - end: {grad: true}

- id: inference-tensor.alias.chain-of-normal
  about: In inference mode a changed normal tensor, its view and a view of that stay normal, with the base's flag.
  clauses: [inference-tensor.alias, inference-tensor.made]
  matrix: *flags
  program:
    - {tensor: 4, requires_grad: $requires, as: x}
    - {mul: [x, 2], as: base}
    - with: inference_mode()
      body:
        - {add_in_place: base, value: 1}
        - {probe: base, value: base}
        - {view: base, as: v}
        - {probe: view, value: v}
        - {view: v, as: inner}
        - {probe: inner, value: inner}
        - {mul_in_place: inner, value: 3}
        - {probe: changed, value: inner}
  expect:
    - base: {is_inference: false, requires_grad: $requires}
    - view: {is_inference: false, requires_grad: $requires}
    - inner: {is_inference: false, requires_grad: $requires, grad_fn: false}
    - changed: {value: 27, is_inference: false, requires_grad: $requires}
    - end: {grad: true}
