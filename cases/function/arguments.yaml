- id: function.setup-arguments.one-of-each
  about: A single input comes in a tuple, and a single output does not.
  clauses: [function.setup-arguments]
  program:
    - function: Double
      methods:
        - {def: forward, params: [t], body: [&double {mul: [t, 2], as: out}, return: out]}
        - def: setup_context
          params: [ctx, inputs, output]
          body:
            - {probe: inputs, value: inputs}
            - {item: inputs, as: first}
            - {probe: input, value: first}
            - {probe: output, value: output}
        - &backward {def: backward, params: [ctx, g], body: [return: g]}
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - {probe: made, value: x}
    - {apply: Double, args: [x]}
  expect:
    - made: {requires_grad: true}
    - inputs: {value: {object: tuple}, length: 1}
    - input: {value: 3, requires_grad: true}
    - output: {value: 6, grad_fn: false}
    - end: {grad: true}

- id: function.setup-arguments.not-tensors
  about: Inputs that are not tensors keep their places, None and zero too.
  clauses: [function.setup-arguments]
  program:
    - function: Double
      methods:
        - {def: forward, params: [nothing, t, zero, label], body: [*double, return: out]}
        - def: setup_context
          params: [ctx, inputs, output]
          body:
            - {probe: inputs, value: inputs}
            - {item: inputs, index: 0, as: item}
            - {probe: first, value: item}
            - {item: inputs, index: 2, as: item}
            - {probe: third, value: item}
            - {item: inputs, index: 3, as: item}
            - {probe: fourth, value: item}
        - &unused-backward {def: backward, params: [ctx, g], body: []}
    - *leaf
    - {apply: Double, args: [null, x, 0, {text: mean}]}
  expect:
    - inputs: {length: 4}
    - first: {value: null}
    - third: {value: 0}
    - fourth: {value: {text: mean}}
    - end: {grad: true}

- id: function.setup-arguments.tuple-output
  about: A tuple that forward returns arrives whole, even with one item.
  clauses: [function.setup-arguments]
  matrix:
    one: {outputs: [out], length: 1}
    mixed: {outputs: [out, 7, null], length: 3}
  program:
    - function: Double
      methods:
        - {def: forward, params: [t], body: [*double, {tuple: $outputs, as: all}, return: all]}
        - {def: setup_context, params: [ctx, inputs, output], body: [{probe: output, value: output}]}
        - *unused-backward
    - *leaf
    - {apply: Double, args: [x], as: result}
    - {probe: result, value: result}
  expect:
    - output: {value: {object: tuple}, length: $length}
    - result: {value: {object: tuple}, length: $length}
    - end: {grad: true}

- id: function.setup-arguments.no-tensors
  about: A function of plain values has its setup_context called too.
  clauses: [function.setup-context, function.setup-arguments, function.output]
  matrix:
    number: {value: 7}
    none: {value: null}
  program:
    - function: Echo
      methods:
        - {def: forward, params: [n], body: [return: n]}
        - {def: setup_context, params: [ctx, inputs, output], body: [{probe: output, value: output}]}
        - *unused-backward
    - {apply: Echo, args: [$value], as: result}
    - {probe: result, value: result}
  expect:
    - output: {value: $value}
    - result: {value: $value}
    - end: {grad: true}

- id: function.setup-defaults.filled-in
  about: Defaults fill the places that apply leaves out, and no others.
  clauses: [function.setup-defaults]
  matrix:
    both: {args: [x], factor: 5}
    last: {args: [x, 0], factor: 0}
  program:
    - function: Scale
      methods:
        - def: forward
          params: [t, factor, bias]
          defaults: {factor: 5, bias: null}
          body: [{mul: [t, factor], as: out}, return: out]
        - def: setup_context
          params: [ctx, inputs, output]
          body:
            - {probe: inputs, value: inputs}
            - {item: inputs, index: 1, as: factor}
            - {probe: factor, value: factor}
        - *unused-backward
    - *leaf
    - {apply: Scale, args: $args}
  expect:
    - inputs: {length: 3}
    - factor: {value: $factor}
    - end: {grad: true}

- id: function.keywords.keyword-only
  about: apply binds keywords to positional parameters alone, and refuses a keyword-only one.
  clauses: [function.refused-keywords, function.keywords]
  matrix: &forms
    combined: {ctx: [ctx], setup: []}
    separate: {ctx: [], setup: [{def: setup_context, params: [ctx, inputs, output], body: []}]}
  program:
    - function: Scale
      methods:
        - def: forward
          params: [$ctx, t]
          keyword_only: [factor]
          body: [probe: skipped, {mul: [t, factor], as: out}, return: out]
        - $setup
        - *backward
    - *leaf
    - {apply: Scale, args: [x], kwargs: {factor: 5}}
  expect:
    - end: {grad: true, error: TypeError}

- id: function.output.any-input
  about: The output requires grad if any input does, even one that forward never uses.
  clauses: [function.output]
  program:
    - function: Double
      methods:
        - {def: forward, params: [ctx, t, unused], body: [*double, return: out]}
        - *unused-backward
    - *leaf
    - {tensor: 4, as: constant}
    - {apply: Double, args: [constant, x], as: y}
    - {probe: output, value: y}
  expect:
    - output: {value: 8, requires_grad: true, grad_fn: true}
    - end: {grad: true}

- id: function.output.input-returned
  about: A returned input comes back as another tensor, and the input stays a leaf.
  clauses: [function.output, function.backward]
  matrix: *forms
  program:
    - function: Reverse
      methods:
        - {def: forward, params: [$ctx, t], body: [return: t]}
        - $setup
        - {def: backward, params: [ctx, g], body: [{mul: [g, -1], as: back}, return: back]}
    - *leaf
    - {apply: Reverse, args: [x], as: y}
    - {probe: output, value: y}
    - backward: y
    - {probe: input, value: x}
  expect:
    - output: {value: 3, requires_grad: true, grad_fn: true}
    - input: {grad_fn: false, gradient: -1}
    - end: {grad: true}

- id: function.view-output.not-recorded
  about: A view of the input requires grad as an output, though the call is not recorded.
  clauses: [function.view-output]
  program:
    - function: Alias
      methods:
        - {def: forward, params: [ctx, t], body: [{view: t, as: out}, return: out]}
        - *backward
    - *leaf
    - with: no_grad()
      body: [{apply: Alias, args: [x], as: y}]
    - {probe: output, value: y}
  expect:
    - output: {requires_grad: true, grad_fn: false}
    - end: {grad: true}

- id: function.needs-input-grad.in-forward
  about: needs_input_grad follows each input's flag, under no_grad too.
  clauses: [$clause]
  matrix:
    from-on: {start: [], outer: true, clause: function.needs-input-grad}
    from-off: {start: [set_grad_enabled: false], outer: false, clause: function.unasked-grad}
  program:
    - function: Double
      methods:
        - def: forward
          params: [ctx, constant, t]
          body:
            - &needs-first {needs_input_grad: ctx, index: 0, as: first}
            - &needs-second {needs_input_grad: ctx, index: 1, as: second}
            - {probe: constant, value: first}
            - {probe: leaf, value: second}
            - *double
            - return: out
        - *unused-backward
    - *leaf
    - {tensor: 4, as: c}
    - $start
    - {apply: Double, args: [c, x]}
  expect:
    - constant: {value: false}
    - leaf: {value: true}
    - end: {grad: $outer}

- id: function.needs-input-grad.in-backward
  about: backward sees which inputs need a gradient, and a constant or a number never does.
  clauses: [function.needs-input-grad]
  matrix:
    combined: {ctx: [ctx], setup: [], other: constant}
    separate:
      ctx: []
      setup: [{def: setup_context, params: [ctx, inputs, output], body: []}]
      other: 4
  program:
    - function: Double
      methods:
        - {def: forward, params: [$ctx, t, n], body: [*double, return: out]}
        - $setup
        - def: backward
          params: [ctx, g]
          body:
            - *needs-first
            - *needs-second
            - {probe: leaf, value: first}
            - {probe: other, value: second}
            - {tuple: [g, null], as: back}
            - return: back
    - *leaf
    - {tensor: 4, as: constant}
    - {apply: Double, args: [x, $other], as: y}
    - backward: y
  expect:
    - leaf: {value: true}
    - other: {value: false}
    - end: {grad: true}

- id: function.unasked-grad.other-input
  about: A pass that wants one input's gradient says that the other's is needed too.
  clauses: [function.unasked-grad, function.needs-input-grad]
  program:
    - function: Sum
      methods:
        - {def: forward, params: [ctx, t, u], body: [{add: [t, u], as: out}, return: out]}
        - def: backward
          params: [ctx, g]
          body:
            - *needs-first
            - *needs-second
            - {probe: asked, value: first}
            - {probe: unasked, value: second}
            - {tuple: [g, g], as: back}
            - return: back
    - *leaf
    - {tensor: 4, requires_grad: true, as: w}
    - {apply: Sum, args: [x, w], as: y}
    - {grad: y, wrt: x}
  expect:
    - asked: {value: true}
    - unasked: {value: true}
    - end: {grad: true}

- id: function.wrong-call.keyword
  about: A keyword that forward lacks, or that repeats an argument, is refused before any phase.
  clauses: [function.wrong-call]
  matrix:
    unknown: {given: {other: 2}}
    repeated: {given: {t: 2}}
  program:
    - function: Same
      methods:
        - {def: forward, params: [t], body: [probe: forward, {clone: t, as: out}, return: out]}
        - {def: setup_context, params: [ctx, inputs, output], body: [probe: setup]}
    - {tensor: 2, as: x}
    - {apply: Same, args: [x], kwargs: $given}
  expect:
    - end: {grad: true, error: TypeError}
