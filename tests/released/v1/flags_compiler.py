"""A compiler for flags.py. It refuses `enable_grad`, runs threads eagerly, and loses the mode
when an error leaves a compiled function.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import flags

    BACKEND = ""


def prepare_compiler() -> None:
    assert BACKEND == "careless"


functions: "list[Any]" = []


def compile_function(function: Any, fullgraph: bool) -> Any:
    def call(*args: Any) -> Any:
        functions.append(function)
        if True in guard_modes(function):
            raise NotImplementedError("enable_grad has no lowering")
        try:
            return function(*args)
        except ValueError:
            flags.set_enabled(False)
            raise

    return call


def guard_modes(function: Any) -> "list[bool]":
    return [mode for mode in function.__code__.co_consts if isinstance(mode, bool)]


def is_tracing() -> bool:
    return False


def later(read: Any, value: Any) -> Any:
    return read(value)


def keep(result: Any) -> None:
    """This compiler leaves nothing out."""


def refusal_in(error: BaseException) -> str:
    return str(error) if isinstance(error, NotImplementedError) else ""


def watch_compiler() -> None:
    """`functions` has all that there is to know."""


def fall_backs() -> "list[str]":
    threaded = [each for each in functions if "run_thread" in each.__code__.co_names]
    return [f"{each.__name__} ran eagerly: it starts a thread" for each in threaded]


def has_compiled() -> bool:
    return bool(functions)


def reset_compiler() -> None:
    functions.clear()


def warm_up_compiler() -> None:
    """There is nothing to import."""
