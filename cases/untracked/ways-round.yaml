- id: untracked.array.follows-mode
  about: A leaf gives an array under a guard that turns grad off, and not after it.
  clauses: [untracked.array]
  matrix: &guards
    no-grad: {guard: no_grad()}
    inference: {guard: inference_mode()}
  program:
    - &leaf {tensor: 3, requires_grad: true, as: x}
    - {with: $guard, body: [{numpy: x, as: n}, {probe: inside, value: n}]}
    - numpy: x
  expect:
    - inside: {value: 3}
    - end: {error: not_recordable}

- id: untracked.array.of-constant
  about: What is detached from a leaf gives an array with grad on.
  clauses: [untracked.array]
  program: [*leaf, {detach: x, as: plain}, {numpy: plain, as: n}, {probe: array, value: n}]
  expect:
    - array: {value: 3}

- id: untracked.out.refused
  about: With grad on, any one of the three tensors that requires grad is enough for a refusal.
  clauses: [untracked.out]
  matrix:
    first: {a: x, b: c, out: buffer}
    second: {a: c, b: x, out: buffer}
    output: {a: c, b: c, out: x}
  program:
    - *leaf
    - &constant {tensor: 5, as: c}
    - &buffer {tensor: 1, as: buffer}
    - {mul_into: $out, args: [$a, $b]}
  expect:
    - end: {error: not_recordable}

- id: untracked.out.with-grad-off
  about: With grad off, the product of a leaf goes into a constant, which stays one.
  clauses: [untracked.out]
  matrix: *guards
  program:
    - *leaf
    - *constant
    - *buffer
    - {with: $guard, body: [{mul_into: buffer, args: [x, c]}]}
    - {probe: written, value: buffer}
  expect:
    - written: {value: 15, requires_grad: false}

- id: untracked.out.counts-as-change
  about: A pass refuses a leaf that was written with out= after it was saved.
  clauses: [untracked.out, backward.version]
  program:
    - *leaf
    - *constant
    - &square {mul: [x, x], as: y}
    - {with: no_grad(), body: [{mul_into: x, args: [c, c]}]}
    - backward: y
  expect:
    - end: {error: modified_in_place}

- id: untracked.version.hides-change
  about: A pass uses the new number of a saved leaf, however the block that changed it has ended.
  clauses: [untracked.version]
  matrix:
    returns: {last: []}
    raises: {last: [raise: ValueError]}
  program:
    - *leaf
    - *square
    - try:
        - keep_version: x
          body: [probe: inside, &change {with: no_grad(), body: [{add_in_place: x, value: 2}]}, $last]
      except: {ValueError: []}
    - backward: y
    - {probe: leaf, value: x}
  expect:
    - inside: {grad: true}
    - leaf: {value: 5, gradient: 10}

- id: untracked.version.only-its-own
  about: A change from before the block still shows.
  clauses: [untracked.version, backward.version]
  program: [*leaf, *square, *change, {keep_version: x, body: [*change]}, backward: y]
  expect:
    - end: {error: modified_in_place}
