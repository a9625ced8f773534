# Changes of one line to how Dynamo and AOTAutograd in PyTorch 2.14.1 handle the mode. Each is the
# first `old` after the text `after`, what replaces it, and a case that must then fail.
#
# Two more change nothing that a program can see. Dynamo checks the mode of each call without
# GradModeVariable's guard, and a graph leaves inference mode when it drops the guard object.

- file: torch/_dynamo/variables/ctx_manager.py
  after: "class GradModeVariable"
  mutants:
    saves_on:
      old: "[torch.is_grad_enabled()]"
      new: "[True]"
      case: guard.block.no-grad.from-on@again
    call_is_inert:
      old: "if initialized:"
      new: "if False:"
      case: guard.block.no-grad.from-off
    every_guard_sets_when_made:
      old: "if initialized:"
      new: "if True:"
      case: object.inert.made-and-dropped.no-grad
    enter_is_inert:
      old: "self._call_func(tx, self.target_values)"
      new: "pass"
      case: guard.block.no-grad.from-on
    exit_is_inert:
      old: "self._call_func(tx, self.initial_values)"
      new: "pass"
      case: decorator.set-grad-enabled.stacked@inside
    exit_turns_on:
      old: "(tx, self.initial_values)"
      new: "(tx, [True])"
      case: guard.block.no-grad.from-on@again
    decorating_keeps_mode:
      old: "self._call_func(tx, self.initial_values)  #"
      new: "#"
      case: decorator.set-grad-enabled.generator@inside
    only_turns_off:
      old: "torch.is_grad_enabled() != value"
      new: "not value"
      case: decorator.set-grad-enabled.stacked@inside
    graph_gets_opposite:
      old: "(value,), {}"
      new: "(not value,), {}"
      case: decorator.set-grad-enabled.stacked@inside
    tracer_keeps_mode:
      old: "torch._C._set_grad_enabled(value)"
      new: "pass"
      case: decorator.set-grad-enabled.stacked@inside
    resumes_in_wrong_guard:
      old: "\"set_grad_enabled\""
      new: "\"inference_mode\""
      case: guard.block.no-grad.from-on@break

- file: torch/_dynamo/variables/ctx_manager.py
  after: "class InferenceModeVariable"
  mutants:
    inference_always_on:
      old: "[target_value],"
      new: "[True],"
      case: inference.block.disabled.from-on
    inference_not_cleaned:
      old: "self.cleanup_assert()"
      new: "pass"
      case: inference.block.enabled.from-on
    inference_off_as_on:
      old: "and self.target_values[0]"
      new: "and True"
      case: inference.block.disabled.from-on
    inference_saves_on:
      old: "prior = torch.is_grad_enabled()"
      new: "prior = True"
      case: inference.block.enabled.from-off
    inference_keeps_grad:
      old: "torch._C._set_grad_enabled(False)"
      new: "pass"
      case: inference.block.enabled.from-on
    inference_keeps_off:
      old: "torch._C._set_grad_enabled(prior)"
      new: "pass"
      case: inference.block.enabled.from-on
    inference_off_not_left:
      old: "torch.autograd.grad_mode._exit_inference_mode(ctx)"
      new: "pass"
      case: inference.block.disabled.from-on@again
    graph_enters_off:
      old: "(*self.target_values,),"
      new: "(False,),"
      case: inference-tensor.made.by-mode.factory
    inference_resumes_wrong:
      old: "\"inference_mode\""
      new: "\"set_grad_enabled\""
      case: inference.block.enabled.from-on

- file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
  after: ""
  mutants:
    aot_assumes_on:
      old: "prior_grad_enabled = torch.is_grad_enabled()"
      new: "prior_grad_enabled = True"
      case: object.sets-at-construction.never-entered.set-true@break
    aot_misses_change:
      old: "torch.is_grad_enabled() != prior_grad_enabled"
      new: "False"
      case: compiled.mode-set-at-every-call
    aot_notes_off:
      old: "mutation = torch.is_grad_enabled()"
      new: "mutation = False"
      case: object.sets-at-construction.never-entered.set-true@break
    aot_traces_on_in_new_mode:
      old: "prior_grad_enabled\n            )  #"
      new: "grad_enabled_mutation\n            )  #"
      case: backward.gradient.sums-paths.grad-off

- file: torch/_functorch/_aot_autograd/runtime_wrappers.py
  after: ""
  mutants:
    aot_graph_runs_with_grad:
      old: "if grad_enabled: torch._C._set_grad_enabled(False)"
      new: "pass"
      case: inference-tensor.made.by-decorated-function
    aot_leaves_off:
      old: "if grad_enabled: torch._C._set_grad_enabled(True)"
      new: "pass"
      case: compiled.generator-returned
    aot_leaves_on:
      old: "if grad_enabled: torch._C._set_grad_enabled(True)"
      new: "torch._C._set_grad_enabled(True)"
      case: guard.block.no-grad.from-on@again
    aot_drops_change:
      old: "if runtime_metadata.grad_enabled_mutation is not None"
      new: "if False"
      case: compiled.mode-set-at-every-call
