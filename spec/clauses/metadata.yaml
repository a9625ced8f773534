# What a function says about itself after it is decorated.

- id: metadata.plain
  level: required
  general: true
  title: a function reports the metadata of its definition
  rule: >-
    An undecorated function has the `__name__`, `__qualname__`, `__doc__`, `__module__`,
    `__annotations__`, `__defaults__`, `__type_params__`, `__code__` and signature that Python gives
    its definition, and no `__wrapped__`. A bound method reports those of its function, without the
    first parameter in its signature.
  sources:
    - https://docs.python.org/3/reference/datamodel.html#user-defined-functions
    - https://github.com/pytorch/pytorch/pull/176934

- id: metadata.kept
  level: required
  general: true
  title: a guard keeps the name, docstring and attributes of the function
  rule: >-
    A function under a guard has the `__name__`, `__qualname__`, `__doc__`, `__module__`,
    `__annotations__` and `__type_params__` of the original, and the entries of its `__dict__`. Its
    `__wrapped__` is the original, which runs unguarded. It is a generator function exactly when the
    original is.
  sources:
    - https://github.com/pytorch/pytorch/pull/7737
    - https://github.com/pytorch/pytorch/blob/main/torch/utils/_contextlib.py

- id: metadata.signature
  level: required
  general: true
  title: a guard keeps the signature of the function
  rule: >-
    `inspect.signature` of a function under any number of guards is that of the original: the same
    parameters, of the same kinds, with the same defaults.
  sources:
    - https://github.com/pytorch/pytorch/pull/7737
    - https://github.com/pytorch/pytorch/issues/103566

- id: metadata.wraps
  level: required
  general: true
  title: functools.wraps copies the metadata of the function
  rule: >-
    A wrapper under `functools.wraps` takes the `__name__`, `__qualname__`, `__doc__`, `__module__`,
    `__annotations__`, `__type_params__`, `__dict__` entries and signature of what it wraps, and
    `__wrapped__` is set to that. `lru_cache`, `contextmanager` and `once_differentiable` do the
    same, in any stack. The wrapper's code and defaults stay its own, and so does whether it is a
    generator function. A wrapper without `wraps` takes nothing.
  sources:
    - https://docs.python.org/3/library/functools.html#functools.update_wrapper
    - https://github.com/pytorch/pytorch/pull/176934

- id: metadata.not-kept
  level: observed
  title: a guard's wrapper has defaults and code of its own
  rule: >-
    A function under a guard has no `__defaults__`, though the original's defaults still apply and
    show in its signature. Its `__code__` is the wrapper's, whose name is not specified.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by reading __defaults__ and __code__ of a decorated
      function.
