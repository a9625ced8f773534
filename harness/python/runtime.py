"""The helpers that generated programs call.

This file is never imported. gradspec cuts it into its top-level definitions, and puts before a
program those that the program names. It must run on Python 3.8.
"""

import asyncio
import contextlib
import functools
import inspect
import linecache
import math
import os
import re
import signal
import sys
import threading
import types
import warnings
from typing import TYPE_CHECKING, Any

__all__ = ["asyncio", "contextlib", "functools", "warnings"]

if TYPE_CHECKING:
    # gradspec writes these from the profile.
    FRAMEWORK_ERRORS: "list[tuple[str, str]]" = []

    def framework_version() -> str: ...
    def grad_enabled() -> bool: ...
    def is_tensor(x: Any) -> bool: ...
    def tensor_number(x: Any) -> float: ...
    def tensor_gradient(x: Any) -> Any: ...


events: "list[dict[str, Any]]" = []


def probe(label: str, **fields: Any) -> None:
    events.append({"label": label, "grad": grad_enabled(), **fields})


def release() -> "tuple[int, ...]":
    return tuple(int(part) for part in re.findall(r"\d+", framework_version())[:3])


PYTHON_ERRORS = [
    ("ValueError", r"^ValueError: (generator already executing)?$"),
    ("RuntimeError", r"^RuntimeError: ($|.* (ignored GeneratorExit|raised StopIteration)$)"),
    ("KeyboardInterrupt", r"^KeyboardInterrupt: $"),
    ("GeneratorExit", r"^GeneratorExit: $"),
    ("StopIteration", r"^StopIteration: "),
    ("TypeError", r"^TypeError: .*(just-started|(positional|keyword|-only|for) argument)"),
    ("AttributeError", r"^AttributeError: .* '__wrapped__'"),
    ("NameError", r"^(NameError|UnboundLocalError): "),
]


def error_kind(error: BaseException) -> str:
    """The kind that a pattern gives, or else the error as it is."""
    # A StopIteration may hold a tensor, and printing that would enter a guard.
    text = f"{type(error).__name__}: {'' if type(error) is StopIteration else error}"
    for kind, pattern in PYTHON_ERRORS + FRAMEWORK_ERRORS:
        if re.search(pattern, text):
            return kind
    return text[:400].encode(errors="replace").decode()


def number_of(number: float) -> Any:
    return number if math.isfinite(number) else {"object": "nan" if math.isnan(number) else "inf"}


def value_of(value: Any) -> Any:
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, float):
        return number_of(value)
    if is_tensor(value):
        return number_of(tensor_number(value))
    if isinstance(value, tuple):
        return {"object": "tuple"}
    if isinstance(value, types.GeneratorType):
        return {"object": "generator"}
    return {"object": "function" if inspect.isroutine(value) else "other"}


def length_of(value: Any) -> Any:
    return len(value) if isinstance(value, tuple) else None


def gradient_of(value: Any) -> Any:
    gradient = tensor_gradient(value) if is_tensor(value) else None
    return None if gradient is None else number_of(tensor_number(gradient))


def attribute_of(value: Any, name: str, default: Any) -> Any:
    """Some compilers cannot trace a default, and a plain function needs none."""
    if isinstance(value, types.FunctionType):
        return getattr(value, name)
    return getattr(value, name, default)


def name_of(function: Any) -> Any:
    return attribute_of(function, "__name__", None)


def qualname_of(function: Any) -> Any:
    return attribute_of(function, "__qualname__", None)


def doc_of(function: Any) -> Any:
    return function.__doc__


def documented_of(function: Any) -> bool:
    return function.__doc__ is not None


def module_of(function: Any) -> Any:
    """The program's own module is "program", however it is run."""
    name = attribute_of(function, "__module__", None)
    return "program" if name == __name__ else name and name.replace(__name__ + ".", "", 1)


def annotations_of(function: Any) -> str:
    annotations = attribute_of(function, "__annotations__", {})
    # From Python 3.14 `functools.wraps` copies only the function that computes them.
    if not annotations and sys.version_info >= (3, 14):
        annotate = getattr(function, "__annotate__", None)
        annotations = annotate(1) if annotate else {}
    return ", ".join(
        [f"{name}: {getattr(kind, '__name__', repr(kind))}" for name, kind in annotations.items()]
    )


def signature_of(function: Any) -> str:
    """Without annotations, and with text unescaped."""
    parts: list[str] = []
    for each in inspect.signature(function).parameters.values():
        if each.kind == each.KEYWORD_ONLY and not any(part.startswith("*") for part in parts):
            parts.append("*")
        stars = (
            "*"
            if each.kind == each.VAR_POSITIONAL
            else "**"
            if each.kind == each.VAR_KEYWORD
            else ""
        )
        default = f"'{each.default}'" if isinstance(each.default, str) else each.default
        parts.append(stars + each.name + ("" if default is each.empty else f"={default}"))
    return f"({', '.join(parts)})"


def defaults_of(function: Any) -> int:
    return len(attribute_of(function, "__defaults__", None) or ())


def type_params_of(function: Any) -> int:
    return len(getattr(function, "__type_params__", ()))


def code_of(function: Any) -> Any:
    return function.__code__.co_name if hasattr(function, "__code__") else None


def wrapped_of(function: Any) -> bool:
    return hasattr(function, "__wrapped__")


def tagged_of(function: Any) -> bool:
    return "tag" in attribute_of(function, "__dict__", {})


def is_generator_of(function: Any) -> bool:
    return inspect.isgeneratorfunction(function)


def as_written(text: Any, renamed: "dict[str, str]") -> Any:
    """Puts back the case's own names where Python could not have them. Quoted text stays."""
    return text and re.sub(r"'[^']*'|\w+", lambda word: renamed.get(word[0], word[0]), text)


def tag(function: Any) -> Any:
    function.tag = True
    return function


def load_module(name: str, lines: "list[str]", **imported: Any) -> Any:
    module = types.ModuleType(f"{__name__}.{name}")
    vars(module).update(imported)
    source, file = "\n".join(lines) + "\n", f"<module {name!r} {hash(tuple(lines))}>"
    linecache.cache[file] = (len(source), None, source.splitlines(True), file)
    sys.modules[module.__name__] = module
    exec(compile(source, file, "exec"), vars(module))
    return module


operators_made = [0]


def operator_name() -> str:
    """A framework keeps every operator, so that names must come round again in a long run."""
    operators_made[0] += 1
    return f"gradspec::operator{operators_made[0] % 64}"


def finish(coroutine: Any) -> Any:
    try:
        while True:
            coroutine.send(None)
    except StopIteration as stop:
        return stop.value


def run_thread(block: Any) -> None:
    """Runs a block on a new thread, and raises its error here."""
    errors = []

    def run() -> None:
        try:
            block()
        except BaseException as error:
            errors.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join()
    if errors:
        raise errors.pop()


class Spawned(threading.Thread):
    """A thread that runs only while another waits for it."""

    abandoned = False

    def __init__(self, block: Any) -> None:
        super().__init__(daemon=True)
        self.block = block
        self.errors: list[BaseException] = []
        self.turn, self.waiting = threading.Semaphore(0), threading.Semaphore(0)
        self.start()
        self.hand_over()

    def run(self) -> None:
        self.turn.acquire()
        try:
            self.block()
        except BaseException as error:
            self.errors.append(error)
        self.block = None
        self.waiting.release()

    def hand_over(self) -> None:
        if self.block is None:
            return
        self.turn.release()
        self.waiting.acquire()
        if self.block is None:
            self.join()
        if self.errors:
            raise self.errors.pop()


def hand_back() -> None:
    thread = threading.current_thread()
    if isinstance(thread, Spawned):
        thread.waiting.release()
        thread.turn.acquire()
        if thread.abandoned:
            raise SystemExit


def leave(status: int, message: str) -> None:
    """Python's own exit could hang on a suspended generator, or change the status."""
    print("".join(c if c.isprintable() else repr(c)[1:-1] for c in message), flush=True)
    os._exit(status)


def supervise(seconds: int) -> None:
    """Turns a crash or a hang of the rest of this script into the exit status 1.

    The script says with the status 100 that it came to its end, since a crash may exit with 0.
    """
    if os.fork() == 0:
        signal.alarm(seconds)
        return
    status = os.wait()[1]
    if os.WIFSIGNALED(status):
        hung = os.WTERMSIG(status) == signal.SIGALRM
        leave(1, "expected the program to end, and it " + ("hung" if hung else "crashed"))
    if os.WEXITSTATUS(status) not in (100, 125):
        leave(1, f"expected the program to end, and Python exited with {os.WEXITSTATUS(status)}")
    os._exit(0 if os.WEXITSTATUS(status) == 100 else 125)


def compare(labels: "list[str]", field: str, expected: Any) -> None:
    """Exits with 1 unless the trace starts with these events, and the last has this value."""
    seen = [event["label"] for event in events[: len(labels)]]
    if seen != labels:
        leave(1, f"expected the events {labels}, got {seen}; error: {events[-1]['error']}")
    actual = events[len(labels) - 1][field]
    if isinstance(expected, float) and type(actual) in (int, float):
        right = abs(actual - expected) <= 1e-5 * max(1, abs(expected))
    else:
        right = type(actual) is type(expected) and actual == expected
    leave(0 if right else 1, f"{labels[-1]}: expected {field}={expected!r}, got {field}={actual!r}")
