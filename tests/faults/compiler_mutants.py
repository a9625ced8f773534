"""Changes of one line to how Dynamo and AOTAutograd in PyTorch 2.14.1 handle the mode."""

from importlib.machinery import SourceFileLoader
from pathlib import Path

GUARDS = "torch/_dynamo/variables/ctx_manager.py"
ANALYSIS = "torch/_functorch/_aot_autograd/collect_metadata_analysis.py"
WRAPPERS = "torch/_functorch/_aot_autograd/runtime_wrappers.py"
GRAD, INFERENCE = "class GradModeVariable", "class InferenceModeVariable"

# name: (file, text to search from, old, new)
MUTANTS = {
    "saves_on": (GUARDS, GRAD, "[torch.is_grad_enabled()]", "[True]"),
    "call_is_inert": (GUARDS, GRAD, "if initialized:", "if False:"),
    "every_guard_sets_when_made": (GUARDS, GRAD, "if initialized:", "if True:"),
    "no_check_of_mode": (GUARDS, GRAD, "install_guard(self._guards_singleton)", "pass"),
    "enter_is_inert": (GUARDS, GRAD, "self._call_func(tx, self.target_values)", "pass"),
    "exit_is_inert": (GUARDS, GRAD, "self._call_func(tx, self.initial_values)", "pass"),
    "exit_turns_on": (GUARDS, GRAD, "(tx, self.initial_values)", "(tx, [True])"),
    "decorating_keeps_mode": (GUARDS, GRAD, "self._call_func(tx, self.initial_values)  #", "#"),
    "only_turns_off": (GUARDS, GRAD, "torch.is_grad_enabled() != value", "not value"),
    "graph_gets_opposite": (GUARDS, GRAD, "(value,), {}", "(not value,), {}"),
    "tracer_keeps_mode": (GUARDS, GRAD, "torch._C._set_grad_enabled(value)", "pass"),
    "resumes_in_wrong_guard": (GUARDS, GRAD, '"set_grad_enabled"', '"inference_mode"'),
    "inference_always_on": (GUARDS, INFERENCE, "[target_value],", "[True],"),
    "inference_not_cleaned": (GUARDS, INFERENCE, "self.cleanup_assert()", "pass"),
    "inference_never_left": (
        GUARDS,
        INFERENCE,
        "torch.autograd.grad_mode._exit_inference_mode,",
        "id,",
    ),
    "inference_off_as_on": (GUARDS, INFERENCE, "and self.target_values[0]", "and True"),
    "inference_saves_on": (GUARDS, INFERENCE, "prior = torch.is_grad_enabled()", "prior = True"),
    "inference_keeps_grad": (GUARDS, INFERENCE, "torch._C._set_grad_enabled(False)", "pass"),
    "inference_keeps_off": (GUARDS, INFERENCE, "torch._C._set_grad_enabled(prior)", "pass"),
    "inference_off_not_left": (
        GUARDS,
        INFERENCE,
        "torch.autograd.grad_mode._exit_inference_mode(ctx)",
        "pass",
    ),
    "graph_enters_off": (GUARDS, INFERENCE, "(*self.target_values,),", "(False,),"),
    "inference_resumes_wrong": (GUARDS, INFERENCE, '"inference_mode"', '"set_grad_enabled"'),
    "aot_assumes_on": (
        ANALYSIS,
        "",
        "prior_grad_enabled = torch.is_grad_enabled()",
        "prior_grad_enabled = True",
    ),
    "aot_misses_change": (ANALYSIS, "", "torch.is_grad_enabled() != prior_grad_enabled", "False"),
    "aot_notes_off": (ANALYSIS, "", "mutation = torch.is_grad_enabled()", "mutation = False"),
    "aot_traces_on_in_new_mode": (
        ANALYSIS,
        "",
        "prior_grad_enabled\n            )  #",
        "grad_enabled_mutation\n            )  #",
    ),
    "aot_graph_runs_with_grad": (
        WRAPPERS,
        "",
        "if grad_enabled: torch._C._set_grad_enabled(False)",
        "pass",
    ),
    "aot_leaves_off": (WRAPPERS, "", "if grad_enabled: torch._C._set_grad_enabled(True)", "pass"),
    "aot_leaves_on": (
        WRAPPERS,
        "",
        "if grad_enabled: torch._C._set_grad_enabled(True)",
        "torch._C._set_grad_enabled(True)",
    ),
    "aot_drops_change": (
        WRAPPERS,
        "",
        "if runtime_metadata.grad_enabled_mutation is not None",
        "if False",
    ),
}


def plant(name):
    file, start, old, new = MUTANTS[name]
    get_code = SourceFileLoader.get_code

    def get_mutated_code(loader, module):
        if not loader.path.endswith(file):
            return get_code(loader, module)
        text = Path(loader.path).read_text(encoding="utf-8")
        place = text.index(old, text.index(start))
        mutated = text[:place] + new + text[place + len(old) :]
        return compile(mutated, loader.path, "exec", dont_inherit=True)

    SourceFileLoader.get_code = get_mutated_code
