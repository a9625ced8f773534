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
