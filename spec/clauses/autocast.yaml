# torch.autocast on the CPU. A thread has three flags for it: `autocast`, which starts off,
# `autocast_dtype` (bfloat16) and `autocast_cache` (on).

- id: autocast.enter
  level: required
  title: autocast sets its three flags, and no other
  rule: >-
    Entering `autocast(enabled, dtype, cache_enabled)` saves the thread's three flags and sets them.
    A dtype or cache setting that is left out stays as it is. Making the object changes nothing. The
    grad guards and autocast leave each other's flags alone, and a new thread starts with autocast
    off.
  sources:
    - https://docs.pytorch.org/docs/stable/amp.html#torch.autocast

- id: autocast.float32
  level: observed
  title: a guard with the dtype float32 turns autocast off
  rule: >-
    Autocast cannot cast to `float32`. A guard with that dtype sets it, and turns autocast off whatever
    `enabled` says. So does a guard that is made inside it with no dtype of its own.
  sources:
    - Measured on PyTorch 2.14.1, which warns unless `enabled` is false.
    - https://github.com/pytorch/pytorch/blob/main/test/test_autocast.py#:~:text=test_autocast_disabled_with_fp32_dtype

- id: autocast.restore
  level: required
  general: true
  title: leaving autocast restores its flags
  rule: >-
    Leaving the guard, normally or by an error, writes back the three flags that it saved. Such
    guards therefore nest.
  sources:
    - https://docs.pytorch.org/docs/stable/amp.html#torch.autocast

- id: autocast.object
  level: observed
  title: an autocast object keeps the settings of the place where it was made
  rule: >-
    A dtype or cache setting that is left out is read when the object is made, and not when it is
    entered.
  sources:
    - Measured on PyTorch 2.14.1, by making the object in a float16 block and entering it outside.

- id: autocast.decorator
  level: required
  title: autocast as a decorator covers each call
  rule: >-
    Decorating changes no flag. Each call runs inside the guard, and the function keeps its
    metadata. Unlike the grad guards, it does not drive a generator, whose body runs in the mode of
    whoever resumes it.
  sources:
    - https://docs.pytorch.org/docs/stable/amp.html#torch.autocast

- id: autocast.shared-guard
  level: observed
  title: autocast leaks when one object is entered twice
  rule: >-
    The object has one place for the saved flags, and a decorator uses one object for every call. So
    after a decorated function has called itself, autocast stays on.
  sources:
    - Measured on PyTorch 2.14.1, with a decorated function that calls itself.

- id: autocast.dtype
  level: required
  title: autocast casts the operands of a matrix product
  rule: >-
    With `autocast` on, `mm` and `linear` cast their operands to `autocast_dtype`, with grad on or
    off. The casts are recorded, and a leaf's gradient has the leaf's dtype. Sums and elementwise
    products are not cast. With `autocast` off, `mm` of two dtypes raises `dtype_mismatch`.
  sources:
    - https://docs.pytorch.org/docs/stable/amp.html#cpu-op-specific-behavior

- id: autocast.policies
  level: required
  title: autocast keeps losses in float32, and widens mixed operands
  rule: >-
    With `autocast` on, `mse_loss` and `cdist` give float32 whatever they get. `index_copy` gives
    float32 if either operand has it, and else their own dtype. The mode decides whether they are
    recorded, as for any operation.
  sources:
    - https://docs.pytorch.org/docs/stable/amp.html#cpu-op-specific-behavior

- id: autocast.cache
  level: required
  general: true
  title: autocast's cache does not change what is recorded
  rule: >-
    Autocast may keep the cast of a leaf until the outermost block ends. A product with grad on is
    still recorded if the leaf was first cast under `no_grad` or in inference mode.
  sources:
    - https://github.com/pytorch/pytorch/issues/112583

- id: autocast.stale-cache
  level: observed
  title: a cached cast misses a change to its weight
  rule: >-
    If a leaf that requires grad is changed in place inside a block that has cast it, later products
    in that block use the old number. With `cache_enabled=False` they use the new one.
  sources:
    - Measured on PyTorch 2.14.1, with an update under no_grad between two products.

- id: autocast.custom-fwd
  level: required
  title: custom_fwd can cast the inputs and turn autocast off
  rule: >-
    A `forward` under `custom_fwd` runs with the caller's autocast. With `cast_inputs`, and autocast
    on, its matrices are first cast to that dtype, and it runs with autocast off.
  sources:
    - https://docs.pytorch.org/docs/stable/amp.html#torch.amp.custom_fwd

- id: autocast.custom-bwd
  level: required
  title: custom_bwd gives backward the autocast of forward
  rule: >-
    A `backward` under `custom_bwd` runs with the `autocast` and `autocast_dtype` that its `forward`
    ran with, whatever they are in the pass, and restores them.
  sources:
    - https://docs.pytorch.org/docs/stable/amp.html#torch.amp.custom_bwd

- id: autocast.setup-context
  level: observed
  title: custom_bwd fails for a function that has setup_context
  rule: >-
    `custom_fwd` notes the flags on the first argument of `forward`, which with `setup_context` is
    not the context. `custom_bwd` then raises `AttributeError`, as it does with no `custom_fwd` at
    all. This is an open bug.
  sources:
    - Measured on PyTorch 2.14.1, with both decorators on such a function.
    - https://github.com/pytorch/pytorch/issues/132388

- id: autocast.other-steps
  level: unspecified
  title: rounding and unbalanced autocast blocks are left open
  rule: >-
    Nothing is specified once a number does not fit its dtype exactly, a block is left that the
    thread has not entered, a hook leaves one open, what `__enter__` gives is kept, or the cache is
    used from two threads, for two dtypes, or by a product's backward for a weight that it saved
    uncast. An operation of `autocast.policies` is left open in a checkpoint, in a backward pass, on
    an inference tensor, or on a dtype that autocast does not handle at that moment. So is `linear`
    with a weight that is an inference tensor and requires grad.
  sources:
    - Depends on the kernels, and on whether a release keeps one cache for each thread.
