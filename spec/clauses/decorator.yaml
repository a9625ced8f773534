# Guards as decorators, and the decorators of Python that they are stacked with.

- id: decorator.definition
  level: required
  general: true
  title: decorating a function changes no mode
  rule: >-
    Applying a guard to a function, as a decorator, runs none of the function and leaves the mode as
    it was. The mode at that time has no effect on later calls.
  sources:
    - https://github.com/pytorch/pytorch/pull/7737
    - https://github.com/pytorch/pytorch/issues/113298

- id: decorator.set-grad-enabled
  level: required
  general: true
  title: decorating with set_grad_enabled does not leak its mode
  rule: >-
    Constructing `set_grad_enabled(flag)` sets the mode, so applying the new object to a function
    undoes that. After a definition under `@set_grad_enabled(flag)` the mode is what it was before.
    Python constructs stacked decorators from the top and applies them from the bottom, so this
    holds for a stack too.
  sources:
    - https://github.com/pytorch/pytorch/issues/113298
    - https://github.com/pytorch/pytorch/pull/113359

- id: decorator.call
  level: required
  general: true
  title: a decorated function runs under its guard
  rule: >-
    Each call of a decorated function or method enters the guard, runs the body, and leaves the
    guard, as a `with` block around the call would. Stacked guards are entered from the outermost,
    so the body sees the innermost. Generator functions follow `generator.resume` instead.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.no_grad.html
    - https://docs.pytorch.org/docs/stable/generated/torch.enable_grad.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad_mode.inference_mode.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_no_grad

- id: decorator.fresh-guard
  level: required
  general: true
  title: each call of a decorated function has a guard of its own
  rule: >-
    A decorator makes a new guard, with the same argument, for every call. Calls that overlap, by
    recursion or on two threads, each restore the mode of their own caller. A guard object used as a
    decorator is only a pattern for these guards: it is not entered, and may decorate other
    functions or head a block meanwhile.
  sources:
    - https://github.com/pytorch/pytorch/issues/44531
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_set_grad_generator_functions_recursive

- id: decorator.bare
  level: required
  title: a guard decorates without brackets too
  rule: >-
    `@no_grad`, `@enable_grad` and `@inference_mode` mean the same as `@no_grad()`, `@enable_grad()`
    and `@inference_mode()`, on functions and on generator functions. `set_grad_enabled` has no such
    form.
  sources:
    - https://github.com/pytorch/pytorch/pull/107086
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_enable_grad_decorator_no_paren

- id: decorator.passes-values
  level: required
  general: true
  title: a decorated function gets its arguments and gives back its result
  rule: >-
    A guard passes positional and keyword arguments to the function as they are, whatever their
    names and values, and returns its result as it is. Defaults apply as they would without the
    guard. A tensor is neither copied nor detached on the way in or out.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.no_grad.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_no_grad

- id: decorator.class
  level: observed
  title: decorating a class warns, and guards its construction alone
  rule: >-
    Applying a guard to a class gives a warning. The result is a function, with none of the class's
    metadata, that constructs an instance under the guard. The instance's methods are not guarded.
    PyTorch has deprecated this, and says that it will become an error.
  sources:
    - https://github.com/pytorch/pytorch/pull/89522
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_grad_mode_class_decoration

- id: decorator.no-warning
  level: required
  title: decorating a method gives no warning
  rule: >-
    Defining a class whose methods are under guards, `__init__` among them, gives no warning.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_grad_mode_class_decoration

- id: decorator.user-wrapper
  level: required
  general: true
  title: a user's wrapper runs at every call
  rule: >-
    A function under a user's decorator is the wrapper that the decorator returned. Calling it runs
    the wrapper, every time, and the original runs only when and as often as the wrapper calls it.
    `functools.wraps` changes none of this. A guard above the decorator covers the wrapper, and one
    below it covers the original alone.
  sources:
    - https://github.com/pytorch/vision/pull/5424
    - https://docs.python.org/3/reference/compound_stmts.html#function-definitions

- id: decorator.own-module
  level: required
  general: true
  title: a decorated function finds names in its own module
  rule: >-
    A function looks up its helpers in the module that defines it, and a wrapper in the module that
    defines the decorator. Decorating a function with something from another module changes neither.
  sources:
    - https://github.com/pytorch/vision/pull/5424
    - https://docs.python.org/3/reference/executionmodel.html

- id: decorator.cache
  level: required
  general: true
  title: a cached function returns what its first call made
  rule: >-
    `functools.lru_cache` runs the function once for each set of arguments, under the mode of that
    call. Later calls return the same object and run nothing, whatever the mode is then: the mode is
    not part of the key. A call that raises stores nothing.
  sources:
    - https://docs.python.org/3/library/functools.html#functools.lru_cache

- id: decorator.context-manager
  level: required
  general: true
  title: a guard held open by a contextmanager covers the block
  rule: >-
    `with` on a `contextlib.contextmanager` function runs its generator up to the `yield`, then the
    block, then the rest of the generator. An error from the block is thrown in at the `yield`, and
    is swallowed if the generator catches it. A guard that is open at the `yield` therefore covers
    the block, and is left after it.
  sources:
    - https://docs.python.org/3/library/contextlib.html#contextlib.contextmanager
    - https://github.com/pytorch/pytorch/issues/8621
