- id: function.backward.replaces-derivative
  about: backward gets the gradient from above once, and what it returns is the gradient below.
  clauses: [function.backward]
  matrix: &forms
    combined: {ctx: [ctx], setup: []}
    separate: {ctx: [], setup: [{def: setup_context, params: [ctx, inputs, output], body: []}]}
  program:
    - function: Double
      methods:
        - {def: forward, params: [$ctx, t], body: [&double {mul: [t, 2], as: out}, return: out]}
        - $setup
        - def: backward
          params: [ctx, g]
          body: [{probe: incoming, value: g}, {mul: [g, 10], as: back}, return: back]
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - {apply: Double, args: [x], as: y}
    - {mul: [y, y], as: z}
    - backward: z
    - {probe: leaf, value: x}
  expect:
    - incoming: {value: 12}
    - leaf: {gradient: 120}
    - end: {grad: true}

- id: function.backward.several-inputs
  about: Gradients go to the inputs by position, and None leaves a leaf without one.
  clauses: [function.backward]
  program:
    - function: Double
      methods:
        - {def: forward, params: [ctx, t, n, b, c], body: [*double, return: out]}
        - def: backward
          params: [ctx, g]
          body: [{mul: [g, 7], as: last}, {tuple: [g, null, null, last], as: back}, return: back]
    - *leaf
    - {tensor: 4, requires_grad: true, as: v}
    - {tensor: 5, requires_grad: true, as: w}
    - {apply: Double, args: [x, 2, v, w], as: y}
    - backward: y
    - {probe: first, value: x}
    - {probe: third, value: v}
    - {probe: fourth, value: w}
  expect:
    - first: {gradient: 1}
    - third: {gradient: null}
    - fourth: {gradient: 7}
    - end: {grad: true}

- id: function.backward.unused-output
  about: An output that was not used gets a gradient of zero.
  clauses: [function.backward, function.output]
  matrix: *forms
  program:
    - function: Split
      methods:
        - def: forward
          params: [$ctx, t]
          body: [*double, {mul: [t, 5], as: other}, {tuple: [out, other], as: both}, return: both]
        - $setup
        - &two-gradients
          def: backward
          params: [ctx, first, second]
          body: [{probe: first, value: first}, {probe: second, value: second}, return: second]
    - *leaf
    - {apply: Split, args: [x], as: outputs}
    - {item: outputs, index: 1, as: y}
    - {probe: output, value: y}
    - backward: y
  expect:
    - output: {value: 15, requires_grad: true}
    - first: {value: 0}
    - second: {value: 1}
    - end: {grad: true}

- id: function.backward.non-tensor-output
  about: An output that is not a tensor passes through, and gets None for a gradient.
  clauses: [function.backward, function.output]
  matrix: *forms
  program:
    - function: Split
      methods:
        - {def: forward, params: [$ctx, t], body: [*double, {tuple: [7, out], as: both}, return: both]}
        - $setup
        - *two-gradients
    - *leaf
    - {apply: Split, args: [x], as: outputs}
    - {item: outputs, index: 0, as: count}
    - {item: outputs, index: 1, as: y}
    - {probe: count, value: count}
    - backward: y
  expect:
    - count: {value: 7}
    - first: {value: null}
    - second: {value: 1}
    - end: {grad: true}

- id: function.non-differentiable.marked
  about: A marked output does not require grad, the other does, and backward gets zero for it.
  clauses: [function.non-differentiable]
  matrix:
    combined: {ctx: [ctx], mark: [{mark_non_differentiable: ctx, args: [index]}], setup: []}
    separate:
      ctx: []
      mark: []
      setup:
        - def: setup_context
          params: [ctx, inputs, output]
          body: [{item: output, as: index}, {mark_non_differentiable: ctx, args: [index]}]
  program:
    - function: Split
      methods:
        - def: forward
          params: [$ctx, t]
          body: [*double, {mul: [t, 5], as: index}, $mark, {tuple: [index, out], as: both}, return: both]
        - $setup
        - *two-gradients
    - *leaf
    - {apply: Split, args: [x], as: outputs}
    - {item: outputs, index: 0, as: marked}
    - {item: outputs, index: 1, as: y}
    - {probe: marked, value: marked}
    - {probe: other, value: y}
    - backward: y
  expect:
    - marked: {requires_grad: false, grad_fn: false}
    - other: {requires_grad: true, grad_fn: true}
    - first: {value: 0}
    - second: {value: 1}
    - end: {grad: true}

- id: function.saved.second-derivative
  about: A backward that uses its saved input can be differentiated, as part of a cube.
  clauses: [function.saved, backward.create-graph]
  matrix: &saving
    combined: {ctx: [ctx], save: [{save: ctx, args: [t]}], setup: []}
    separate:
      ctx: []
      save: []
      setup:
        - def: setup_context
          params: [ctx, inputs, output]
          body: [{item: inputs, as: t}, {save: ctx, args: [t]}]
  program:
    - &square
      function: Square
      methods:
        - {def: forward, params: [$ctx, t], body: [$save, {mul: [t, t], as: out}, return: out]}
        - $setup
        - &square-backward
          def: backward
          params: [ctx, g]
          body:
            - {saved: ctx, as: kept}
            - {add: [kept, kept], as: slope}
            - {mul: [g, slope], as: back}
            - return: back
    - *leaf
    - &apply {apply: Square, args: [x], as: y}
    - {mul: [y, x], as: cube}
    - {grad: cube, wrt: x, create_graph: true, as: first}
    - {probe: first, value: first}
    - {grad: first, wrt: x, as: second}
    - {probe: second, value: second}
  expect:
    - first: {value: 27}
    - second: {value: 18}
    - end: {grad: true}

- id: function.saved.context-per-apply
  about: Two applies of one function each find their own tensors, in order, and their own note.
  clauses: [function.saved]
  program:
    - function: Scale
      methods:
        - def: forward
          params: [ctx, t, factor]
          body:
            - {mul: [t, factor], as: out}
            - {save: ctx, args: [t, out]}
            - {remember: ctx, value: factor}
            - return: out
        - def: backward
          params: [ctx, g]
          body:
            - {saved: ctx, index: 0, as: input}
            - {saved: ctx, index: 1, as: output}
            - {recall: ctx, as: factor}
            - {probe: input, value: input}
            - {probe: output, value: output}
            - {mul: [g, factor], as: scaled}
            - {tuple: [scaled, null], as: back}
            - return: back
    - *leaf
    - {apply: Scale, args: [x, 2], as: y}
    - {probe: made, value: y}
    - {apply: Scale, args: [y, 5], as: z}
    - backward: z
    - {probe: leaf, value: x}
  expect:
    - made: {requires_grad: true}
    - input: {value: 6, requires_grad: true}
    - output: {value: 30, requires_grad: true}
    - input: {value: 3, requires_grad: true}
    - output: {value: 6, requires_grad: true}
    - leaf: {gradient: 10}
    - end: {grad: true}

- id: function.saved.changed-in-place
  about: A saved input that has been changed is refused.
  clauses: [backward.version]
  matrix: *saving
  program:
    - *square
    - *leaf
    - *apply
    - with: no_grad()
      body: [{add_in_place: x, value: 1}]
    - backward: y
  expect:
    - end: {grad: true, error: modified_in_place}

- id: function.saved.freed
  about: Saved tensors are freed by the first pass.
  clauses: [backward.frees]
  matrix: *saving
  program:
    - *square
    - *leaf
    - *apply
    - backward: y
    - {probe: leaf, value: x}
    - backward: y
  expect:
    - leaf: {gradient: 6}
    - end: {grad: true, error: differentiate_twice}

- id: function.once-differentiable.grad-off
  about: The backward runs with grad off in spite of create_graph, and gives the right gradient.
  clauses: [function.once-differentiable]
  matrix: *forms
  program:
    - function: Double
      methods:
        - {def: forward, params: [$ctx, t], body: [*double, return: out]}
        - $setup
        - def: backward
          decorators: [once_differentiable]
          params: [ctx, g]
          body: [probe: backward, {mul: [g, 2], as: back}, return: back]
    - *leaf
    - {apply: Double, args: [x], as: y}
    - {grad: y, wrt: x, create_graph: true, as: slope}
    - {probe: slope, value: slope}
  expect:
    - backward: {grad: false}
    - slope: {grad: true, value: 2}
    - end: {grad: true}

- id: function.once-differentiable.second-pass
  about: A second backward is refused when the incoming gradient had a history.
  clauses: [function.once-differentiable]
  program:
    - &once
      function: Square
      methods:
        - def: forward
          params: [ctx, t]
          body: [{save: ctx, args: [t]}, {mul: [t, t], as: out}, return: out]
        - {<<: *square-backward, decorators: [once_differentiable]}
    - *leaf
    - *apply
    - {mul: [y, x], as: cube}
    - {grad: cube, wrt: x, create_graph: true, as: first}
    - {probe: first, value: first}
    - backward: first
  expect:
    - first: {value: 27}
    - end: {grad: true, error: once_differentiable}

- id: function.once-silent.constant-gradient
  about: The second derivative of two squares is 2, not 4, when one is once differentiable.
  clauses: [function.once-silent]
  program:
    - *once
    - *leaf
    - *apply
    - {mul: [x, x], as: plain}
    - {add: [y, plain], as: sum}
    - {grad: sum, wrt: x, create_graph: true, as: first}
    - backward: first
    - {probe: leaf, value: x}
  expect:
    - leaf: {gradient: 2}
    - end: {grad: true}

- id: function.once-silent.with-grad
  about: grad does not reach the error, and gives 6 for a second derivative that is 18.
  clauses: [function.once-silent]
  program:
    - *once
    - *leaf
    - *apply
    - {mul: [y, x], as: cube}
    - {grad: cube, wrt: x, create_graph: true, as: first}
    - {grad: first, wrt: x, as: second}
    - {probe: second, value: second}
  expect:
    - second: {value: 6}
    - end: {grad: true}

- id: function.non-differentiable.several
  about: One call marks any number of outputs.
  clauses: [function.non-differentiable]
  program:
    - function: Split
      methods:
        - def: forward
          params: [ctx, t]
          body:
            - *double
            - {mul: [t, 5], as: other}
            - {mark_non_differentiable: ctx, args: [out, other]}
            - {tuple: [out, other], as: both}
            - return: both
        - *two-gradients
    - *leaf
    - {apply: Split, args: [x], as: outputs}
    - {item: outputs, index: 0, as: a}
    - {item: outputs, index: 1, as: b}
    - {probe: one, value: a}
    - {probe: other, value: b}
  expect:
    - one: {requires_grad: false}
    - other: {requires_grad: false}
    - end: {grad: true}

- id: function.keeps-attributes
  about: Each attribute that forward gives its context reaches backward.
  clauses: [function.saved]
  program:
    - function: Scale
      methods:
        - def: forward
          params: [ctx, x]
          body:
            - {set_attribute: ctx, name: factor, value: 3}
            - {set_attribute: ctx, name: offset, value: 4}
            - {mul: [x, 3], as: y}
            - return: y
        - def: backward
          params: [ctx, grad]
          body:
            - {attribute: ctx, name: factor, as: factor}
            - {mul: [grad, factor], as: result}
            - return: result
    - {tensor: 2, requires_grad: true, as: x}
    - {apply: Scale, args: [x], as: y}
    - backward: y
    - {probe: x, value: x}
  expect:
    - x: {gradient: 3}
