# Coroutines and async generators.

- id: async.unguarded
  level: observed
  title: a guard on an async def does not cover its body
  rule: >-
    A guard treats an `async def` function, an async generator too, as a plain one: it covers the
    call, which only creates the coroutine. The body runs later, under the mode of whoever resumes
    it. Users tend to expect otherwise.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, by driving a decorated coroutine and async generator by
      hand.
    - https://github.com/vllm-project/vllm/pull/49153

- id: async.shares-mode
  level: observed
  title: coroutines on one thread share its mode
  rule: >-
    The mode belongs to the thread, not to a coroutine or a task. A guard that is open when a
    coroutine pauses stays in force for whatever runs next on the thread, and a mode set meanwhile
    is what the coroutine finds when it resumes.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by resuming two coroutines in turn.
