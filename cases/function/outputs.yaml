- id: function.dirty.becomes-history
  about: An input that forward has changed in place is differentiated by the function's backward.
  clauses: [function.dirty]
  matrix:
    combined: {ctx: [ctx], mark: [{mark_dirty: ctx, args: [t]}], setup: []}
    separate:
      ctx: []
      mark: []
      setup: [{def: setup_context, params: [ctx, inputs, output], body: [{mark_dirty: ctx, args: [output]}]}]
  program:
    - function: Triple
      methods:
        - {def: forward, params: [$ctx, t], body: [{mul_in_place: t, value: 3}, $mark, return: t]}
        - $setup
        - &backward {def: backward, params: [ctx, g], body: [{mul: [g, 7], as: out}, return: out]}
    - &leaf {tensor: 2, requires_grad: true, as: x}
    - &copy {add: [x, 0], as: y}
    - &apply {apply: Triple, args: [y]}
    - {probe: input, value: y}
    - backward: y
    - &gradient {probe: leaf, value: x}
  expect:
    - input: {value: 6}
    - leaf: {gradient: 7}
    - end: {grad: true}

- id: function.dirty.leaf
  about: A leaf that requires grad may be marked dirty only under no_grad.
  clauses: [function.dirty]
  matrix:
    recorded: {guard: enable_grad(), error: in_place_on_leaf}
    no-grad: {guard: no_grad(), error: none}
  program:
    - &marking
      function: Triple
      methods:
        - {def: forward, params: [ctx, t], body: [{mark_dirty: ctx, args: [t]}, return: t]}
        - *backward
    - *leaf
    - {with: $guard, body: [{apply: Triple, args: [x]}]}
  expect:
    - end: {error: $error}

- id: function.dirty.saved-earlier
  about: The mark alone makes a graph that saved the input refuse to run.
  clauses: [function.dirty, backward.version]
  program: [*marking, *leaf, *copy, {mul: [y, y], as: z}, *apply, backward: z]
  expect:
    - end: {error: modified_in_place}

- id: function.dirty.not-returned
  about: An input that is marked dirty must be an output.
  clauses: [function.dirty]
  program:
    - function: Triple
      methods:
        - def: forward
          params: [ctx, t]
          body: [{mark_dirty: ctx, args: [t]}, {mul: [t, 3], as: out}, return: out]
    - *leaf
    - *copy
    - *apply
  expect:
    - end: {error: dirty_not_returned}

- id: function.materialize.unused-output
  about: The gradient of an unused output is zero or None, as the context asks.
  clauses: [function.materialize]
  matrix:
    zero: {materialize: true, unused: 0}
    none: {materialize: false, unused: null}
  program:
    - function: Split
      methods:
        - def: forward
          params: [ctx, t]
          body:
            - {set_materialize_grads: ctx, to: $materialize}
            - {mul: [t, 2], as: first}
            - {mul: [t, 3], as: second}
            - {tuple: [first, second], as: both}
            - return: both
        - {def: backward, params: [ctx, g, h], body: [{probe: unused, value: h}, return: g]}
    - *leaf
    - &split {apply: Split, args: [x], as: both}
    - &first {item: both, as: first}
    - backward: first
  expect:
    - unused: {value: $unused}
    - end: {grad: true}

- id: function.same-outputs.last-place
  about: The gradient of a tensor that is returned twice goes to its later place.
  clauses: [function.same-outputs]
  program:
    - function: Split
      methods:
        - def: forward
          params: [ctx, t]
          body: [{mul: [t, 2], as: out}, {tuple: [out, out], as: both}, return: both]
        - def: backward
          params: [ctx, g, h]
          body: [{probe: earlier, value: g}, {probe: later, value: h}, return: h]
    - *leaf
    - *split
    - *first
    - backward: first
  expect:
    - earlier: {value: 0}
    - later: {value: 1}
    - end: {grad: true}

- id: function.output.input-twice
  about: An input that is returned twice gives two outputs, each with a gradient of its own.
  clauses: [function.output]
  program:
    - function: Split
      methods:
        - {def: forward, params: [ctx, t], body: [{tuple: [t, t], as: both}, return: both]}
        - def: backward
          params: [ctx, g, h]
          body: [{probe: earlier, value: g}, {probe: later, value: h}, return: g]
    - *leaf
    - *split
    - *first
    - backward: first
  expect:
    - earlier: {value: 1}
    - later: {value: 0}
    - end: {grad: true}

- id: function.saved-alias.setup-context
  about: setup_context may not save an input that forward returns as it is.
  clauses: [function.saved-alias]
  program:
    - function: Same
      methods:
        - {def: forward, params: [t], body: [return: t]}
        - {def: setup_context, params: [ctx, inputs, output], body: [{save: ctx, args: [output]}]}
    - *leaf
    - {apply: Same, args: [x]}
  expect:
    - end: {error: saved_alias}

- id: function.saved.returned-input
  about: A forward that takes ctx may both save and return its input.
  clauses: [function.saved, function.output]
  program:
    - function: Same
      methods:
        - {def: forward, params: [ctx, t], body: [{save: ctx, args: [t]}, return: t]}
        - {def: backward, params: [ctx, g], body: [{saved: ctx, as: t}, {mul: [g, t], as: out}, return: out]}
    - *leaf
    - {apply: Same, args: [x], as: y}
    - backward: y
    - *gradient
  expect:
    - leaf: {gradient: 2}
    - end: {grad: true}

- id: function.wrong-call.arguments
  about: Arguments that do not fit run no phase, and leave grad on.
  clauses: [function.wrong-call]
  matrix:
    - combined: {ctx: [ctx], setup: []}
      separate: {ctx: [], setup: [{def: setup_context, params: [ctx, inputs, output], body: [probe: setup]}]}
    - too-few: {args: []}
      too-many: {args: [x, x]}
  program:
    - function: Same
      methods: [{def: forward, params: [$ctx, t], body: [probe: forward, return: t]}, $setup]
    - *leaf
    - {apply: Same, args: $args}
  expect:
    - end: {grad: true, error: TypeError}

- id: function.wrong-gradients.results
  about: backward needs a result for each input, and may add only None.
  clauses: [$clause]
  matrix:
    too-few: {results: [g], error: wrong_gradients, clause: function.wrong-gradients}
    for-a-number: {results: [g, g], error: wrong_gradients, clause: function.wrong-gradients}
    extra-none: {results: [g, null, null], error: none, clause: function.backward}
  program:
    - function: Scale
      methods:
        - &scale {def: forward, params: [ctx, t, factor], body: [{mul: [t, factor], as: out}, return: out]}
        - {def: backward, params: [ctx, g], body: [{tuple: $results, as: all}, return: all]}
    - *leaf
    - &scaled {apply: Scale, args: [x, 3], as: y}
    - backward: y
  expect:
    - end: {error: $error}

- id: function.wrong-gradients.no-backward
  about: A function with no backward fails loudly when a pass reaches it.
  clauses: [function.wrong-gradients]
  program: [{function: Scale, methods: [*scale]}, *leaf, *scaled, backward: y]
  expect:
    - end: {error: no_rule}
