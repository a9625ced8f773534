"""How to compile with torch.compile. gradspec cuts this file into pieces, like runtime.py."""

import contextlib
import inspect
import types
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import torch

    BACKEND = ""
    FRAMEWORK_ERRORS: "list[tuple[str, str]]" = []
    events: "list[dict[str, Any]]" = []
    compiled_calls: "list[bool]" = []
    eager_probes: "list[str]" = []

    def error_kind(error: BaseException) -> str: ...
    def grad_enabled() -> bool: ...
    def later(read: Any, value: Any) -> Any: ...
    def value_of(value: Any) -> Any: ...


def prepare_compiler() -> None:
    """Dynamo may inline a helper, but need not spend time on one that eager code calls."""
    import torch._dynamo

    torch._dynamo.config.suppress_errors = False  # Else a crash would look like a fall-back.
    compile_function(lambda: None, False)  # An unknown backend or Python raises here.
    # Else Dynamo compiles this one function when eager code calls it, and it answers True.
    torch._dynamo.eval_frame.skip_code(torch._dynamo.is_compiling.__code__)
    compiled_too = ("run_thread", "warm_up_sample")
    for helper in list(globals().values()):
        if isinstance(helper, types.FunctionType) and helper.__globals__ is globals():
            for code in [helper.__code__, *helper.__code__.co_consts]:
                if isinstance(code, types.CodeType) and code.co_name not in compiled_too:
                    torch._dynamo.eval_frame.skip_code(code)


def compile_function(function: Any, fullgraph: bool) -> Any:
    return torch.compile(function, backend=BACKEND, fullgraph=fullgraph)


def is_tracing() -> bool:
    return bool(torch._dynamo.is_compiling())


def probe(label: str, **fields: Any) -> None:
    """Compiled code passes `grad`, because Dynamo skips a frame that never names torch."""
    if is_tracing():
        torch.ones(1)  # With no tensor operation in a frame, Dynamo throws its trace away.
    elif compiled_calls:
        eager_probes.append(label)
    if "grad" not in fields:
        fields["grad"] = grad_enabled()
    events.append({"label": label, **fields})


def foreseen_in(error: BaseException) -> str:
    """Tracing runs each operation on fake tensors, so it may raise the program's own error."""
    errors = torch._dynamo.exc
    if not isinstance(error, (errors.TorchRuntimeError, errors.BackendCompilerFailed)):
        return ""
    cause: BaseException | None = error
    while cause is not None:
        if error_kind(cause) in dict(FRAMEWORK_ERRORS):
            return error_kind(cause)
        cause = cause.__cause__ or cause.__context__
    return ""


REFUSAL_CLASSES = [
    "Unsupported",
    "UserError",
    "UncapturedHigherOrderOpError",
    "UnknownPropertiesDuringBackwardTrace",
    "InfiniteGeneratorError",
    "FailOnRecompileLimitHit",
]


REFUSAL_WORDS = ["support double backward", "donated buffer", "found no compiled frames"]


def refusal_in(error: BaseException) -> str:
    """Why the compiler refused, if it did so on purpose. A backend does by NotImplementedError."""
    from_backend = isinstance(error, torch._dynamo.exc.BackendCompilerFailed)
    cause = getattr(error, "inner_exception", error)
    text = str(cause).strip()
    on_purpose = (
        any(kind.__name__ in REFUSAL_CLASSES for kind in type(cause).__mro__)
        or any(words in text for words in REFUSAL_WORDS)
        or (from_backend and isinstance(cause, NotImplementedError) and text != "")
    )
    return (text.split("\n")[0] or type(cause).__name__) if on_purpose else ""


traces: "list[tuple[types.CodeType, str]]" = []


class Traced:
    """In a class, because Dynamo may walk these globals, and a list would lead it in a circle."""

    namespaces: "list[dict[str, Any]]" = []  # noqa: RUF012


watching: "list[bool]" = []


def watch_compiler() -> None:
    """Notes how each frame's trace ends. This only watches."""
    translator = torch._dynamo.symbolic_convert.InstructionTranslator
    run = translator.run

    def watched_run(self: Any) -> None:
        Traced.namespaces.append(self.f_globals)
        try:
            run(self)
        except torch._dynamo.exc.RestartAnalysis:
            raise
        except Exception as error:
            is_empty = "no content in" in str(error) or "No ops traced" in str(error)
            traces.append((self.f_code, "" if is_empty else str(error).strip().split("\n")[0]))
            raise
        ending = getattr(self.output, "compile_subgraph_reason", None)
        no_resume = getattr(ending, "reason", "") == "step_unsupported"
        traces.append((self.f_code, "it cannot resume after a graph break" if no_resume else ""))

    if not watching:
        watching.append(True)
        translator.run = watched_run


def fall_backs() -> "list[str]":
    """What ran eagerly inside a compiled call."""
    frames = torch._dynamo.convert_frame
    found = []
    for reference in frames.input_codes.seen:
        code = reference()
        own_files = ("<program>", "<module ", probe.__code__.co_filename)
        if code is None or code in frames.output_codes:
            continue
        if not code.co_filename.startswith(own_files):
            continue
        endings = [why for traced, why in traces if traced is code]
        if code.co_flags & (inspect.CO_GENERATOR | inspect.CO_COROUTINE):
            endings.append("it is a generator or a coroutine")
        elif not endings or code.co_name == "run_thread":
            endings.append("Dynamo skipped the frame")
        elif len(endings) >= torch._dynamo.config.cache_size_limit:
            endings.append("it reached the recompile limit")
        found += [f"{code.co_name} ran eagerly: {why}" for why in endings if why]
    return found + [f"the probe {label!r} ran eagerly" for label in eager_probes]


def has_compiled() -> bool:
    return bool(traces)


def has_broken_graph() -> bool:
    return bool(torch._dynamo.utils.counters["graph_break"])


def reset_compiler() -> None:
    torch._dynamo.reset()
    torch._dynamo.utils.counters.clear()
    # It remembers modules by name, and the next program may have another of the same name.
    importer = getattr(torch._dynamo.symbolic_convert, "_import_module", None)
    if importer is not None:
        importer.cache_clear()
    # It also keeps them among the globals of any frame that it traced, the framework's too.
    for names in Traced.namespaces:
        for alias in [name for name in names if name.startswith(f"__import_{__name__}_dot_")]:
            del names[alias]
    Traced.namespaces.clear()
    traces.clear()


def skip_statistics() -> None:
    """Dynamo spends a third of its time on figures and stacks that only its logs would show."""
    dynamo = torch._dynamo
    for owner, name, result in [
        (dynamo.guards, "profile_guard_manager", 0.0),
        (dynamo.utils, "_scrubbed_inductor_config_for_logging", None),
        (dynamo.utils, "_get_dynamo_config_for_logging", None),
        (dynamo.side_effects.SideEffects, "_format_side_effect_message", ""),
    ]:
        if hasattr(owner, name):
            setattr(owner, name, lambda *args, result=result, **kwargs: result)


def warm_up_compiler() -> None:
    """Makes the imports of a first compilation. Other backends may start threads or processes."""
    skip_statistics()
    if torch.cuda.device_count() > 0 or getattr(torch.version, "xpu", None):
        return  # Dynamo would start the GPU, which no fork could then use.
    backend = "eager" if BACKEND == "eager" else "aot_eager"
    # What is wrong with the compiler will show in the programs.
    with contextlib.suppress(Exception):
        torch.compile(warm_up_sample, backend=backend)(torch.ones(1, requires_grad=True))


def warm_up_sample(x: Any) -> Any:
    probe("sample", value=later(value_of, x + x))
    torch._dynamo.graph_break()
    return x * x
