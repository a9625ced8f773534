- id: checkpoint.recomputation.nested-values
  about: A checkpoint whose argument and result are inside tuples gives a captured weight its gradient.
  clauses: [checkpoint.recomputation]
  program:
    - {tensor: 5, requires_grad: true, as: weight}
    - def: layer
      params: [batch]
      body: [{item: batch, as: t}, {mul: [t, weight], as: out}, {tuple: [out], as: all}, return: all]
    - {tensor: 4, as: x}
    - {tuple: [x], as: batch}
    - {checkpoint: layer, args: [batch], as: all}
    - {item: all, as: y}
    - {probe: output, value: y}
    - backward: y
    - {probe: weight, value: weight}
  expect:
    - output: {value: 20}
    - weight: {gradient: 4}
    - end: {grad: true}

- id: checkpoint.reentrant.pass-in-hook-of-input
  about: A hook on the input of autograd.grad may run a whole pass through a reentrant checkpoint.
  clauses: [checkpoint.reentrant]
  program:
    - {tensor: 3, requires_grad: true, as: w}
    - {def: square, params: [t], body: [{mul: [t, t], as: out}, return: out]}
    - {checkpoint: square, args: [w], reentrant: true, as: side}
    - {def: watch, params: [g], body: [backward: side]}
    - {tensor: 2, requires_grad: true, as: x}
    - {hook: x, calls: watch}
    - {add: [x, 1], as: y}
    - {grad: y, wrt: x}
    - {probe: weight, value: w}
  expect:
    - weight: {gradient: 6}
    - end: {grad: true}
