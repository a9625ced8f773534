# Guard classes that users write, which usually set a mode in `__enter__` and restore it in `__exit__`.

- id: user.guard
  level: required
  general: true
  title: a user's guard is entered and left like the framework's
  rule: >-
    `with` calls `__enter__` before its block and `__exit__` after it, however the block ends. A
    mode that these set is the thread's: it holds in the block, and nothing else restores it.
  sources:
    - https://docs.python.org/3/reference/compound_stmts.html#the-with-statement

- id: user.guard-error
  level: required
  general: true
  title: a user's guard is told of an error, and may swallow it
  rule: >-
    After an error, `__exit__` gets it, and the error goes on unless `__exit__` gives a true value.
    If `__enter__` raises, neither the block nor `__exit__` runs.
  sources:
    - https://docs.python.org/3/reference/compound_stmts.html#the-with-statement

- id: user.decorator
  level: required
  title: a guard derived from the framework's base also decorates
  rule: >-
    Decorating enters nothing. Each call, and each resume of a generator, runs inside a new
    instance, which comes from `clone` or else from calling the class with no arguments. So the
    function may call itself.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/torch/utils/_contextlib.py
