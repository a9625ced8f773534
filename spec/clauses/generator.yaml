# Guards on generator functions, and guards held open across a yield.

- id: generator.lazy
  level: required
  general: true
  title: creating a decorated generator runs nothing
  rule: >-
    Calling a decorated generator function returns a generator, runs none of its body and leaves the
    mode alone. The mode at that time has no effect on the body. A generator that is closed or
    thrown into before its first resume never runs.
  sources:
    - https://github.com/pytorch/pytorch/pull/31792
    - https://github.com/pytorch/pytorch/pull/49017

- id: generator.resume
  level: required
  general: true
  title: a decorated generator's guard is left at every yield
  rule: >-
    Every resume of a decorated generator enters a new guard, runs the body to its next `yield`, and
    leaves the guard. So the body runs under the guard each time, and the consumer gets the yielded
    value with the mode that it had just before this resume. A suspended generator holds no guard.
  sources:
    - https://github.com/pytorch/pytorch/pull/31792
    - https://github.com/pytorch/pytorch/issues/31497
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_set_grad_generator_functions

- id: generator.send
  level: required
  general: true
  title: a value sent to a decorated generator reaches its body
  rule: >-
    `send(value)` is a resume in which the waiting `yield` gives `value`, unchanged, whatever it is;
    `next` sends `None`. As in Python, sending anything but `None` to a generator that has not
    started raises `TypeError`, and the generator can still be started.
  sources:
    - https://github.com/pytorch/pytorch/issues/48713
    - https://github.com/pytorch/pytorch/pull/49017
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_set_grad_coroutines

- id: generator.throw
  level: required
  general: true
  title: an error thrown into a decorated generator is raised in its body, under the guard
  rule: >-
    `throw(error)` is a resume in which the waiting `yield` raises `error`, of any kind. Handlers
    and `finally` blocks in the body run under the guard. If the body yields again, `throw` returns
    that value and the generator lives on. Otherwise the generator finishes (`generator.finish`).
  sources:
    - https://github.com/pytorch/pytorch/issues/48713
    - https://github.com/pytorch/pytorch/pull/49017
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_set_grad_coroutines_benign_exceptions

- id: generator.close
  level: required
  general: true
  title: closing a decorated generator runs its clean-up under the guard
  rule: >-
    `close()` on a suspended decorated generator raises `GeneratorExit` at the waiting `yield`,
    under a new guard. The caller then has its own mode back, and gets any other error that the
    clean-up raised. `throw(GeneratorExit)` closes the body in the same way, and then raises
    `GeneratorExit` in the caller. Closing a finished generator does nothing.
  sources:
    - https://github.com/pytorch/pytorch/pull/49017
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_set_grad_coroutines_exit

- id: generator.finish
  level: required
  general: true
  title: a decorated generator that ends restores its caller's mode
  rule: >-
    When the body returns or raises, the guard of that resume is left first. The caller then gets
    `StopIteration` with the returned value, or the error; as in Python, a `StopIteration` that
    escapes the body becomes `RuntimeError`. After that, `next` and `send` raise `StopIteration`,
    `throw` raises its argument, and none of them touches the mode.
  sources:
    - https://github.com/pytorch/pytorch/pull/49017
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_set_grad_coroutines
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_set_grad_coroutines_critical_exceptions

- id: generator.ignored-exit
  level: observed
  title: a decorated generator that yields while it is closed is finished all the same
  rule: >-
    If the body of a decorated generator yields in answer to `close()` or `throw(GeneratorExit)`,
    the caller gets `RuntimeError`, with its mode restored, and the generator is finished. An
    undecorated one would live on, and its `throw` would return the yielded value.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, with a body that catches GeneratorExit and yields.

- id: generator.mode-not-kept
  level: observed
  title: a mode that a decorated generator sets lasts until its next yield
  rule: >-
    The guard of a resume saves the caller's mode, never the body's. A flag that the body sets, and
    that the guard restores, reaches neither the consumer nor the next resume, which starts from the
    guard's mode again.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, with a bare set_grad_enabled call before a yield.

- id: generator.undecorated
  level: required
  general: true
  title: an undecorated generator shares the mode of whoever resumes it
  rule: >-
    An undecorated generator has no mode of its own. Its body runs under the mode of the code that
    resumes it, and a bare `set_grad_enabled` call in it sets that code's mode. A block that is open
    at a `yield` is left when the generator is resumed past it or closed. A consumer that has set no
    mode in between then has the mode that it had before the block.
  sources:
    - https://github.com/pytorch/pytorch/pull/49017
    - https://docs.python.org/3/reference/expressions.html#yield-expressions

- id: generator.leak
  level: observed
  title: a guard open across an undecorated generator's yield leaks to the consumer
  rule: >-
    A `yield` does not leave a `with` block, so the guard stays in force for the consumer. A mode
    that the consumer sets meanwhile is the one that the rest of the block runs under, and the
    block's exit overwrites it with what the entry saved. Only `decorator.context-manager` has a use
    for this.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, with a block around a yield in an undecorated generator.

- id: generator.open-guard
  level: observed
  title: a guard open across a decorated generator's yield is overridden at the next resume
  rule: >-
    A block that is open at a `yield` of a decorated generator is neither left nor entered again.
    The decorator's guard restores the consumer's mode, and at the next resume sets its own, so the
    rest of the block runs under the decorator's mode. The block's exit writes back what its entry
    saved. A grad decorator restores `grad` alone: an open `inference_mode` leaks `inference` and
    `forward_grad` to the consumer.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, with a block around a yield in a decorated generator.

- id: generator.delegation
  level: required
  general: true
  title: yield from passes every resume through each generator's guard
  rule: >-
    While a generator waits in `yield from`, each `next`, `send`, `throw` and `close` enters its
    guard, if it has one, and then resumes the inner generator, which enters its own. An undecorated
    inner generator therefore runs under the outer one's guard. The inner one's return value is the
    result of `yield from`.
  sources:
    - https://github.com/pytorch/pytorch/pull/49017
    - https://peps.python.org/pep-0380/

- id: generator.drop
  level: required
  general: true
  title: dropping a suspended generator closes it
  rule: >-
    Dropping the last reference to a suspended generator closes it there and then. A decorated one
    cleans up under its guard and leaves the mode as it was. An undecorated one leaves the blocks
    that it holds open.
  sources:
    - https://github.com/pytorch/pytorch/pull/49017
    - https://docs.python.org/3/reference/expressions.html#yield-expressions

- id: generator.hidden
  level: observed
  title: a guard does not cover a generator that a wrapper hides from it
  rule: >-
    A guard decides when it decorates whether it has a generator function. A plain function that
    returns a generator is not one, nor is a generator function under a user's wrapper, `lru_cache`
    or `contextmanager`. The guard then covers only the call that creates the generator, and the
    body runs as an undecorated one does.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, with a wrapper, lru_cache and contextmanager between the
      guard and the generator function.

- id: generator.release
  level: unspecified
  title: a generator or an entered inference_mode is released at a drop, or not at all
  rule: >-
    Nothing is specified once a suspended generator that has clean-up to do, or an entered
    `inference_mode` object, is released anywhere but at a `drop` of its last reference: by
    rebinding its name, by the end of a call, or by the cycle collector. The same goes for dropping
    a generator that yields while it is closed.
  sources:
    - Depends on the garbage collector, and the references that tracebacks and frames hold.

- id: generator.python-version
  level: unspecified
  title: some corners of generators depend on Python's version
  rule: >-
    Three things are not specified: what `close()` returns when an undecorated generator answers it
    by returning a value, what `throw(StopIteration)` raises in a generator that has not started,
    and a `throw` or `close` into a generator that is still answering another.
  sources:
    - Depends on the version of Python; 3.11 and 3.13 differ.
    - Measured on Python 3.11.7, where the last one crashes the interpreter under `yield from`.
