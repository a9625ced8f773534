# torch.utils.checkpoint: a function runs once for its result, and again in the backward pass.
# Clauses that do not say "reentrant" are about use_reentrant=False.

- id: checkpoint.first-run
  level: required
  title: a checkpoint first runs in the caller's mode
  rule: >-
    The first run is a plain call: it has the caller's mode, its guards apply, and its operations
    are recorded. But the graph does not keep the tensors that they save. With grad off the function
    never runs again.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html

- id: checkpoint.recomputation
  level: required
  title: a checkpoint runs again with grad on, and with its first autocast
  rule: >-
    When a backward pass first needs a tensor that was not kept, the function runs again, once in
    each pass. It has `grad` on and autocast's flags as they were at the call, whatever the mode of
    the pass. The gradients are those of a plain call, and a saved constant comes back as the same
    tensor. An error ends the pass, whose caller has its own mode again.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html

- id: checkpoint.early-stop
  level: required
  title: the second run stops when it has what it needs
  rule: >-
    The second run ends at the operation that saves the last tensor. It ends as by an `Exception`,
    so `finally` blocks run and guards are left.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html#torch.utils.checkpoint.set_checkpoint_early_stop

- id: checkpoint.no-early-stop
  level: required
  title: without early stop, the second run goes to the end
  rule: >-
    With `early_stop=False` the second run is the whole function.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_nested_checkpoint_set_early_stop

- id: checkpoint.reads
  level: observed
  title: a pass may read a recomputed tensor once
  rule: >-
    In a checkpoint, a `backward` that reads `saved_tensors` a second time in one pass raises
    `saved_twice`. Outside a pass, each read runs the function again.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_checkpointing_without_reentrant_custom_function_works
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_access_saved_tensor_twice_without_recomputation_works

- id: checkpoint.inner-pass
  level: required
  title: a checkpoint may run a backward pass of its own
  rule: >-
    A pass inside the first run gets its tensors from a second run, which goes as far as the first
    has come. Any later run makes that pass again, and the gradients are those of a plain call.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_nested_checkpoint

- id: checkpoint.inputs
  level: required
  title: a checkpoint saves its inputs
  rule: >-
    Tensor arguments are saved like those of any operation: running again raises `modified_in_place`
    if one has changed since the call.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#in-place-correctness-checks

- id: checkpoint.keywords
  level: required
  title: keywords reach the function in both runs
  rule: >-
    A keyword that the checkpoint does not know goes to the function, and a tensor among them gets its
    gradient. A reentrant checkpoint raises `ValueError` for one, before the function runs.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_nested_checkpoint_kwargs

- id: checkpoint.decorator
  level: required
  title: as a decorator, checkpoint applies to each call
  rule: >-
    With no function, `checkpoint` gives a decorator, for a method too. Each call is then a checkpoint
    in the mode of that call, and all its keywords go to the function.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_checkpoint_curried_method

- id: checkpoint.mismatch
  level: required
  title: a second run that saves less is an error
  rule: >-
    If the second run saves fewer tensors than the first, as when it has moved a generator on or
    takes another branch, the pass raises `checkpoint_mismatch`.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_checkpoint_detects_non_determinism

- id: checkpoint.contexts
  level: required
  title: context_fn gives each run a guard of its own
  rule: >-
    `context_fn` is called once, before the first run. The first run is inside the first guard that it
    gives, and each later run inside the second. An error leaves the guard as it leaves a block. If
    the first guard swallows one, the call raises `checkpoint_swallowed`.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_checkpointing_without_reentrant_with_context_fn

- id: checkpoint.contexts-skipped
  level: observed
  title: with grad off, a checkpoint enters neither guard
  rule: >-
    With `grad` off, `context_fn` is still called, but the function runs outside the first guard. So
    an autocast guard there casts in training, and not in evaluation.
  sources:
    - Measured on PyTorch 2.14.1, with a checkpoint under no_grad.

- id: checkpoint.reentrant
  level: required
  title: a reentrant checkpoint first runs with grad off
  rule: >-
    With `use_reentrant=True` the call is a custom function whose `forward` is the function, so the
    result requires grad only if an argument does. Its `backward` runs the whole function again on
    detached arguments, in the mode of `checkpoint.recomputation`, and then a backward pass of its
    own, from each result that requires grad.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html

- id: checkpoint.reentrant-refusals
  level: required
  title: a reentrant checkpoint refuses autograd.grad and constant results
  rule: >-
    A pass of `autograd.grad` that reaches a reentrant checkpoint raises `checkpoint_grad`. A second
    run whose result does not require grad raises `checkpoint_no_graph`.
  sources:
    - https://docs.pytorch.org/docs/stable/checkpoint.html
    - https://github.com/pytorch/pytorch/blob/main/test/test_utils.py#:~:text=test_checkpoint_valid

- id: checkpoint.other-steps
  level: unspecified
  title: other steps inside a checkpoint are left open
  rule: >-
    Nothing is specified once a transform starts inside a checkpoint, a second run saves more
    tensors or other kinds than the first, a guard of the user's sees the early stop or swallows an
    error of the second run, or the function raises `StopIteration`. Nor if a tensor that came by
    keyword has changed, or a keyword has the name of one of the checkpoint's options. Nor after a
    differentiable step of an optimizer other than SGD, or when a saved tensor is read during a pass
    by other code than its `backward`. Nor once a saved leaf gets a hook, two items of
    `saved_tensors` are read, or a pass in the second run needs a tensor that has changed or that a
    custom function saved. The metadata of a function under the decorator is left open too.
  sources:
    - Depends on which checks a release makes, and on how it nests its hooks for saved tensors.
