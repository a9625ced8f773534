"""The helpers that every compiler adds to runtime.py. Like that file, it is cut into pieces.

A compiler's own file comes after it, and replaces the pieces that it names.
"""

import functools
import inspect
import re
import sys
import types
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    events: "list[dict[str, Any]]" = []
    PYTHON_ERRORS: "list[tuple[str, str]]" = []
    FRAMEWORK_ERRORS: "list[tuple[str, str]]" = []

    REFUSALS: "list[str]" = []

    def error_kind(error: BaseException) -> str: ...
    def grad_enabled() -> bool: ...
    def is_tensor(x: Any) -> bool: ...
    def tensor_copy(x: Any) -> Any: ...
    def tensor_gradient(x: Any) -> Any: ...
    def leave(status: int, message: str) -> None: ...

    # The file that a profile names as its `compiler` has these.
    def compile_function(function: Any, fullgraph: bool) -> Any: ...
    def is_tracing() -> bool: ...


def prepare_compiler() -> None:
    """Runs once, before any program."""


def watch_compiler() -> None:
    """Runs before `fall_backs` is first asked, and may run again."""


def warm_up_compiler() -> None:
    """Runs once in the process that each program's is forked from."""


def reset_compiler() -> None:
    """Runs after each program."""


def refusal_in(error: BaseException) -> str:
    """Why the compiler refused, if it did so on purpose."""
    text = f"{type(error).__name__}: {error}".strip()
    return text.split("\n")[0] if any(re.search(each, text) for each in REFUSALS) else ""


def fall_backs() -> "list[str]":
    return [f"the probe {label!r} ran eagerly" for label in eager_probes]


def has_compiled() -> bool:
    return bool(calls_made)


def has_broken_graph() -> bool:
    return False


def probe(label: str, **fields: Any) -> None:
    if compiled_calls and not is_tracing():
        eager_probes.append(label)
    events.append({"label": label, "grad": grad_enabled(), **fields})


def later(read: Any, value: Any) -> Any:
    """A tensor is read after the program, so that the real one is seen and no graph breaks."""
    return [read, value] if is_tensor(value) else read(value)


def copy_of(value: Any) -> Any:
    return tensor_copy(value) if is_tensor(value) else value


def copy_of_gradient(value: Any) -> Any:
    return copy_of(tensor_gradient(value)) if is_tensor(value) else None


kept_results: "list[Any]" = []


def keep(result: Any) -> None:
    """A compiler may leave out an operation whose result is not used."""
    kept_results.append(result)


eager_probes: "list[str]" = []


# One item for each call that is under way, and one for each that there has been.
compiled_calls: "list[bool]" = []


calls_made: "list[bool]" = []


refusals: "list[dict[str, str]]" = []


internal_errors: "list[str]" = []


compiler_errors: "list[BaseException]" = []


def compiled(function: Any, fullgraph: bool = False) -> Any:
    """Compiles a function, and notes an error of the compiler's before the program can catch it."""
    optimized = compile_function(without_our_wrappers(function), fullgraph)
    if is_resumable(optimized):
        return optimized

    @functools.wraps(optimized)
    def call(*args: Any, **kwargs: Any) -> Any:
        compiled_calls.append(True)
        calls_made.append(True)
        try:
            return optimized(*args, **kwargs)
        except Exception:
            note_refusal(fullgraph)
            raise
        finally:
            compiled_calls.pop()

    return call


def compiled_fullgraph(function: Any) -> Any:
    """Here a silent fall-back is a refusal too."""
    watch_compiler()
    optimized = compiled(function, fullgraph=True)
    if is_resumable(optimized):
        return optimized

    @functools.wraps(optimized)
    def call(*args: Any, **kwargs: Any) -> Any:
        if compiled_calls:
            return function(*args, **kwargs)
        before = fall_backs()
        result = optimized(*args, **kwargs)
        for why in fall_backs():
            if why not in before:
                refusals.append({"kind": "fullgraph", "why": why})
        return result

    return call


def without_our_wrappers(function: Any) -> Any:
    """A compiler that is given its own result must be able to recognise it."""
    if is_tracing():
        return function
    ours = compiled.__code__.co_consts + compiled_fullgraph.__code__.co_consts
    while isinstance(function, types.FunctionType) and function.__code__ in ours:
        function = vars(function)["__wrapped__"]
    return function


def is_resumable(function: Any) -> bool:
    """A guard treats such a function in its own way, so a plain wrapper must not hide it."""
    return not is_tracing() and (
        inspect.isgeneratorfunction(function)
        or inspect.iscoroutinefunction(function)
        or inspect.isasyncgenfunction(function)
    )


def foreseen_in(error: BaseException) -> str:
    """The kind of the program's own error, if the compiler raised that while it compiled.

    A compiler's file may replace this, or have `refusal_in` answer "foresaw: KIND".
    """
    before, _, kind = refusal_in(error).partition("foresaw: ")
    return "" if before else kind


def headline(text: str) -> str:
    """Later lines quote the source, which differs between a run and its reproducer."""
    lines = text.split("\n")
    return " ".join(lines[:2]) if lines[0].endswith(" raised:") else lines[0]


def without_places(text: str) -> str:
    return re.sub(r"(?<=0x)[0-9a-f]+|(?<= )/\S*/", "", text)[:200]


def note_refusal(fullgraph: bool = False) -> None:
    """Notes the error that is being handled, unless it is one that programs raise."""
    if is_tracing():
        return
    error = sys.exc_info()[1]
    if error is None or error in compiler_errors:
        return
    if foreseen_in(error):
        refusals.append({"kind": "foresaw", "why": without_places(foreseen_in(error))})
    elif refusal_in(error):
        kind = "fullgraph" if fullgraph else "declined"
        refusals.append({"kind": kind, "why": without_places(refusal_in(error))})
    elif type(error).__name__ == "_StopRecomputationError":
        return  # A checkpoint around the call ends its second run with this.
    elif error_kind(error) not in dict(PYTHON_ERRORS + FRAMEWORK_ERRORS):
        internal_errors.append(without_places(headline(error_kind(error))))
    else:
        return
    compiler_errors.append(error)


def forget_compilation() -> None:
    reset_compiler()
    forget_notes()


def forget_notes() -> None:
    for notes in (events, refusals, internal_errors, compiler_errors):
        notes.clear()
    for marks in (compiled_calls, calls_made, eager_probes, kept_results):
        marks.clear()


def look_outside() -> None:
    """Takes the readings that were left for later."""
    for place, event in enumerate(events):
        try:
            event.update({field: taken_now(reading) for field, reading in event.items()})
        except Exception:
            if internal_errors:
                del events[place:-1]  # A compiler that broke down can spoil every tensor.
                break
            # A tensor that got out of vmap has no number. That is a wrong value, and no crash.
            event["value"] = {"object": "other"}
            event.update({field: taken_now(reading) for field, reading in event.items()})
    if events and "error" in events[-1]:
        events[-1]["error"] = headline(events[-1]["error"])


def leave_if_not_compiled(reported: str) -> None:
    """Another refusal than the one that was reported says nothing about what went wrong."""
    for error in internal_errors:
        if error in reported:
            leave(1, f"expected the program to compile, got {error}")
    for refusal in refusals:
        if refusal["why"] in reported:
            leave(1, f"expected the program to compile, got {reported}")
        leave(125, f"cannot run: the compiler refused: {refusal['why']}")


def taken_now(reading: Any) -> Any:
    """A list is a reading that was left for later: a function, and then its arguments."""
    return reading[0](*map(taken_now, reading[1:])) if isinstance(reading, list) else reading
