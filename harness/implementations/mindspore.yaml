name: mindspore
about: MindSpore in PyNative mode, which has one guard.
install: Run `pip install mindspore`, or give --python an interpreter that has it, such as the one that `scripts/env mindspore` prints.
import: import mindspore
version: mindspore.__version__

# `_no_grad` is its only guard, and nothing public reads the flag. There are no tensor spellings,
# because it records operations only in a function that `mindspore.grad` calls.
spellings:
  grad_enabled: mindspore.graph.api._pynative_executor.enable_grad()
  no_grad: mindspore._no_grad()
  set_mode: mindspore.graph.api._pynative_executor.set_enable_grad($mode)

errors:
  TypeError: "^TypeError: set_enable_grad"
