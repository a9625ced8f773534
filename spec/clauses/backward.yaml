# Computing gradients, and the mode in which that runs.

- id: backward.gradient
  level: required
  general: true
  title: backward gives each leaf the derivative along the recorded operations
  rule: >-
    `y.backward()` starts with a gradient of 1 at `y`, and applies the chain rule along the recorded
    operations, summing over paths. What reaches a leaf that requires grad is added to its `.grad`,
    which starts as `None`. `grad(y, x)` returns what reaches `x`, a leaf or not, and changes no
    `.grad`. The caller's grad mode has no effect on the numbers.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.backward.html
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad.html

- id: backward.needs-graph
  level: required
  title: a result that was not recorded cannot be differentiated
  rule: >-
    `backward` and `grad` raise `no_graph` when the output does not require grad, and `grad` does
    when its input does not. `grad` raises `unused_input` when no recorded path leads from the
    output to the input.
  sources:
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_no_grad
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad.html

- id: backward.frees
  level: required
  title: a backward pass frees what the graph saved, unless it is retained
  rule: >-
    A pass frees the values saved by each operation that it runs, unless `retain_graph` or
    `create_graph` is set. A later pass that needs them raises `differentiate_twice`. A product of
    tensors saves values, and so does a custom function that calls `save_for_backward`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.backward.html
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#saved-tensors
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_python_thread_in_middle

- id: backward.saves-nothing
  level: observed
  title: a graph that saved nothing can be differentiated again
  rule: >-
    A pass frees saved values alone, though the documentation says that it frees the graph. An
    addition, a `clone` and a view save nothing, so a second pass through them works without
    `retain_graph`. So does one through a custom `backward` that does not read `saved_tensors`.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1, by calling backward twice on x + x.

- id: backward.saves-number
  level: observed
  title: a product with a plain number, and a change through a view, save something too
  rule: >-
    `x * 2` saves the 2 as if it were a tensor. A recorded in-place change through a view saves the
    change itself, even if it only adds. A pass frees these, and a later one raises
    `differentiate_twice`.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1. PyTorch's C++ operator saves nothing.

- id: backward.version
  level: required
  title: backward refuses a saved tensor that has been changed in place
  rule: >-
    A tensor and its aliases share a version, which every in-place change raises, in every mode.
    Saving a tensor notes its version. A pass that needs a saved tensor whose version has moved
    raises `modified_in_place`. A change to a tensor that was not saved does no harm.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#in-place-correctness-checks
    - https://github.com/pytorch/pytorch/blob/main/test/cpp/api/inference_mode.cpp#:~:text=TestExistingAutogradSession

- id: backward.create-graph
  level: required
  general: true
  title: create_graph records the backward pass, so gradients can be differentiated
  rule: >-
    With `create_graph`, the operations that compute gradients are recorded like any others, even if
    the caller has `grad` off. A gradient that depends on a tensor that requires grad then has a
    `grad_fn`, and can be differentiated in turn. Without it, the gradients that a pass computes do
    not require grad.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.autograd.grad.html
    - https://docs.pytorch.org/tutorials/intermediate/custom_function_double_backward_tutorial.html

- id: backward.mode
  level: required
  title: hooks and custom backward run with grad mode equal to create_graph
  rule: >-
    During a pass, each hook and each custom function's `backward` starts with `grad` equal to
    `create_graph`, and the other flags as the caller has them. Neither the caller's grad mode nor
    the mode of the forward computation counts. Guards work inside them as anywhere else.
  sources:
    - https://docs.pytorch.org/tutorials/intermediate/custom_function_double_backward_tutorial.html
    - https://github.com/pytorch/pytorch/pull/63115

- id: backward.restore
  level: required
  general: true
  title: a backward pass leaves its caller's mode as it was
  rule: >-
    When `backward` or `grad` returns or raises, the caller has the mode that it had before,
    whatever hooks and custom functions set. An error from one of them ends the pass and reaches the
    caller. This holds for a pass started inside another too.
  sources:
    - https://github.com/pytorch/pytorch/issues/31715
    - https://github.com/pytorch/pytorch/pull/63115

- id: backward.node-mode
  level: observed
  title: a mode set during a backward pass lasts for that node alone
  rule: >-
    A node is one recorded operation, or one leaf, together with the hooks on its result. A mode
    that a hook or a custom `backward` sets is seen by the later hooks of that node and by its
    computation. The next node starts from `create_graph` again.
  sources:
    - >-
      Measured on PyTorch 2.5.1 and 2.14.1, with a bare set_grad_enabled call in a hook and in a
      custom backward.

- id: backward.hook
  level: required
  title: a hook gets its tensor's gradient, and may replace it
  rule: >-
    A hook is called once in each pass that computes its tensor's gradient, with the sum over all
    paths, before that is passed on or added to `.grad`. A tensor that it returns replaces the
    gradient, and `None` keeps it. Hooks on one tensor run in the order in which they were
    registered, each on the result of the last.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.register_hook.html
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#backward-hooks-execution

- id: backward.hook-before-change
  level: required
  title: a hook stays with the value that its tensor had
  rule: >-
    After a recorded change in place, a hook from before still gets the gradient of the old value,
    and a later hook that of the new one. A hook on a view is not called by a pass from the changed
    view.
  sources:
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#behavior-of-tensor-hooks-when-tensor-is-modified-in-place
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_tensor_hooks_inplace_over_view

- id: backward.unused-late
  level: observed
  title: a pass runs the hooks that it meets before it finds that it must raise
  rule: >-
    When no recorded path leads from the output to the input, the pass still starts. The hooks on
    the output run, nothing else does, and then `grad` raises `unused_input`. Likewise an operation
    that is freed, or whose saved tensor has changed, raises only when the pass gets to it.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1.

- id: backward.youngest-first
  level: observed
  title: of two independent branches, the one recorded last is differentiated first
  rule: >-
    A node runs after every node that feeds it a gradient. Of the nodes that are ready, a leaf runs
    first, and otherwise the one that was recorded last. The order shows in hooks, in custom
    functions, and in which gradients are stored while they run or when an error ends the pass.
  sources:
    - Measured on PyTorch 2.5.1 and 2.14.1.

- id: backward.order
  level: unspecified
  title: some nodes of a backward pass run in no fixed order
  rule: >-
    `backward.youngest-first` leaves four orders open: between the hooks of two leaves, between
    hooks on two outputs of one node, between nodes that different threads recorded, and between the
    casts that autocast makes for one operation.
  sources:
    - Depends on how the framework schedules the nodes that are ready.

- id: backward.retain-grad
  level: required
  title: retain_grad makes a tensor that is no leaf store its gradient
  rule: >-
    After `retain_grad()`, in any mode, each pass that reaches the tensor adds to its `.grad` what its
    hooks have left. After a recorded change in place, that is the gradient of its new value. On a
    leaf the call does nothing, and on a tensor that does not require grad it raises `no_graph`.
  sources:
    - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.retain_grad.html
    - https://docs.pytorch.org/docs/stable/notes/autograd.html#backward-hooks-execution
    - https://github.com/pytorch/pytorch/blob/main/test/test_autograd.py#:~:text=test_retain_grad_inplace

- id: backward.retained-output
  level: observed
  title: a later output that retains its gradient cannot be changed
  rule: >-
    If one output of a custom function retains its gradient, and is not the first, a recorded change
    to it in place raises `retained_output`.
  sources:
    - A bug of PyTorch 2.1 to 2.14, which fails an internal assertion. No public report was found.
    - https://github.com/pytorch/pytorch/blob/main/torch/csrc/autograd/variable.cpp#:~:text=pop_retains_grad_hook

- id: backward.view-hook
  level: observed
  title: a hook on a view sees the gradient of the view alone
  rule: >-
    A hook on a recorded view belongs to the history that the view has at that moment. It gets the
    gradient that flows through the view, and not what reaches the base by other ways.
  sources:
    - Measured on PyTorch 2.14.1, with a hook on a view and a sum of the view and its base.

- id: backward.changed-view-hook
  level: unspecified
  title: a hook on a view whose base has changed is left open
  rule: >-
    Nothing is specified once a hook is added to a view whose base has changed since the view was
    made. PyTorch 2.14.1 crashes there, unless something has read the view's `grad_fn` in between.
    The same goes for a hook on a base that has been changed through a view since an earlier hook.
  sources:
    - https://github.com/pytorch/pytorch/issues/196459

- id: backward.in-inference
  level: unspecified
  title: a backward pass in inference mode is left open
  rule: >-
    Nothing is specified once a backward pass starts in inference mode, or a hook or a `backward`
    hands on an inference tensor or leaves inference mode on.
  sources:
    - Depends on which tensors the gradient formulas of a release save, or change in place.

- id: backward.gradient-identity
  level: unspecified
  title: which gradients are the same tensor is left open
  rule: >-
    A framework may hand one tensor to several hooks and leaves, or copy it. So nothing is specified
    once a program changes a gradient in place, gives it a hook, sets its `requires_grad`, or makes
    a `.grad` an alias of another tensor. Nor once it adds any hook during a pass. What is detached
    from a gradient may be made a leaf.
  sources:
    - Depends on reference counts, by which PyTorch decides whether to copy a gradient.
