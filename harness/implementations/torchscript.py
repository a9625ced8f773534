"""How to compile with torch.jit.script. gradspec cuts this file into pieces, like runtime.py."""

import builtins
import functools
import types
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import torch

    def probe(label: str, **fields: Any) -> None: ...
    def value_of(value: Any) -> Any: ...
    def length_of(value: Any) -> Any: ...
    def gradient_of(value: Any) -> Any: ...
    def requires_grad_of(value: Any) -> Any: ...
    def grad_fn_of(value: Any) -> Any: ...


def prepare_compiler() -> None:
    """Scripted code calls these in Python. As builtins, they are found from any module."""
    if not torch.jit._state._enabled:
        raise RuntimeError("PYTORCH_JIT=0 turns TorchScript off")
    for helper in (look, look_at, keep):
        setattr(builtins, helper.__name__, torch.jit.ignore(helper))


def look(label: str) -> None:
    """A probe that sees the thread's real mode."""
    probe(label)


def look_at(label: str, value: Any, fields: str) -> None:
    readers = {"value": value_of, "length": length_of, "gradient": gradient_of}
    readers.update(requires_grad=requires_grad_of, grad_fn=grad_fn_of)
    probe(label, **{field: readers[field](value) for field in fields.split()})


def keep(result: Any) -> None:
    """A compiler may leave out an operation whose result is not used."""


scripts: "list[Any]" = []


class NotScriptableError(Exception):
    pass


class ScriptingError(Exception):
    pass


def is_diagnostic(error: Exception) -> bool:
    """Whether torch.jit.script says what is wrong with the source, and has not broken down."""
    text = str(error)
    if isinstance(error, RuntimeError):
        is_about_source = "<--- HERE" in text or text.startswith("Expected a single top-level")
        return is_about_source and "INTERNAL ASSERT FAILED" not in text
    has_no_source = "Can't get source for" in text or text.endswith(" is a built-in class")
    return isinstance(error, torch.jit.frontend.FrontendError) or has_no_source


def compile_function(function: Any, fullgraph: bool) -> Any:
    """Scripts at the first call, when the helpers that come later in the file are there too."""
    # torch.jit.script gives back its own result, and would look through our wrapper of that.
    ours = compile_function.__code__.co_consts
    if isinstance(function, types.FunctionType) and function.__code__ in ours:
        return function
    script: list[Any] = []

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if not script:
            try:
                script.append(torch.jit.script(function))
            except Exception as error:
                if is_diagnostic(error):
                    raise NotScriptableError(first_words(error)) from error
                # So that it cannot pass for an error of the program's.
                raise ScriptingError(f"{type(error).__name__}: {error}") from error
            scripts.extend(script)
        try:
            return script[0](*args, **kwargs)
        except RuntimeError as error:
            # The interpreter quotes the source, in which a pattern could match by chance.
            error.args = (str(error).split("\nRuntimeError: ")[-1].strip(),)
            raise

    return call


def is_tracing() -> bool:
    return False


def first_words(error: BaseException) -> str:
    """The lines before the quoted source, without the signature that may come first."""
    lines = str(error).strip().split("\n  File ")[0].split("\n")
    return next((line for line in lines if line and ") -> " not in line), lines[0]).rstrip(":.")


def refusal_in(error: BaseException) -> str:
    """Why the compiler refused, if it did."""
    if isinstance(error, torch.jit.Error):
        return "a scripted function can raise only torch.jit.Error"
    # A type is checked when a value crosses from Python, as an argument or as a result.
    wrong_type = "\nDeclaration: " in str(error) or "for return value but instead" in str(error)
    # A scripted function that called the refused one through Python keeps only the error's text.
    passed_on = str(error).startswith(f"{NotScriptableError.__name__}: ")
    refused = isinstance(error, NotScriptableError) or wrong_type or passed_on
    return (first_words(error) or type(error).__name__) if refused else ""


def watch_compiler() -> None:
    """There is nothing to watch: TorchScript compiles a function or refuses it."""


def fall_backs() -> "list[str]":
    return []


def has_compiled() -> bool:
    return bool(scripts)


def reset_compiler() -> None:
    scripts.clear()


def warm_up_compiler() -> None:
    torch.jit.CompilationUnit("def sample(x):\n    return x * x\n").sample(torch.ones(1))
