"""The helpers that every compiler adds to runtime.py. Like that file, it is cut into pieces."""

import functools
import re
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    events: "list[dict[str, Any]]" = []

    # The file that a profile names as its `compiler` has these.
    def compile_function(function: Any, fullgraph: bool) -> Any: ...
    def is_tracing() -> bool: ...
    def refusal_in(error: BaseException) -> str: ...
    def fall_backs() -> "list[str]": ...
    def watch_compiler() -> None: ...


compiled_calls: "list[bool]" = []


refusals: "list[str]" = []


def compiled(function: Any, fullgraph: bool = False) -> Any:
    """Compiles a function, and notes a refusal before the program can catch it."""
    optimized = compile_function(function, fullgraph)

    @functools.wraps(optimized)
    def call(*args: Any, **kwargs: Any) -> Any:
        compiled_calls.append(True)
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

    @functools.wraps(optimized)
    def call(*args: Any, **kwargs: Any) -> Any:
        if compiled_calls:
            return function(*args, **kwargs)
        before = fall_backs()
        result = optimized(*args, **kwargs)
        for why in fall_backs():
            if why not in before:
                refusals.append(f"refused with fullgraph=True: {why}")
        return result

    return call


def note_refusal(fullgraph: bool = False) -> None:
    """Notes the error that is being handled, if the compiler raised it on purpose."""
    if is_tracing():
        return
    error = sys.exc_info()[1]
    why = re.sub(r"(?<=0x)[0-9a-f]+|(?<= )/\S*/", "", refusal_in(error) if error else "")[:200]
    if why.startswith("foresaw: "):
        refusals.append(why)
    elif why:
        refusals.append(f"refused{' with fullgraph=True' if fullgraph else ''}: {why}")


def look_outside() -> None:
    """Takes the readings that were left for later, and puts a refusal in place of the error."""
    for event in events:
        for field, reading in event.items():
            event[field] = taken_now(reading)
    if events and "error" in events[-1]:
        # Later lines quote the source, which differs between a run and its reproducer.
        events[-1]["error"] = refusals[0] if refusals else events[-1]["error"].split("\n")[0]


def taken_now(reading: Any) -> Any:
    """A list is a reading that was left for later: a function, and then its arguments."""
    return reading[0](*map(taken_now, reading[1:])) if isinstance(reading, list) else reading
