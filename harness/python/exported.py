"""The helpers of exported tests. Like runtime.py, this file is cut into pieces."""

import gc
import sys
from typing import TYPE_CHECKING, Any
from unittest.mock import ANY

import pytest

__all__ = ["ANY"]

if TYPE_CHECKING:
    events: "list[dict[str, Any]]" = []
    refusals: "list[dict[str, str]]" = []
    internal_errors: "list[str]" = []

    def error_kind(error: BaseException) -> str: ...
    def note_refusal() -> None: ...
    def look_outside() -> None: ...
    def fall_backs() -> "list[str]": ...


class Near:
    """Like pytest.approx, except that True is never 1."""

    def __init__(self, number: float) -> None:
        self.number = number

    def __eq__(self, other: object) -> bool:
        same_kind = isinstance(other, bool) == isinstance(self.number, bool)
        return same_kind and other == pytest.approx(self.number, rel=1e-5, abs=1e-5)

    def __repr__(self) -> str:
        return repr(self.number)


class Raises:
    """Like pytest.raises, for one of the kinds of error in the tables above."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: Any, error: Any, traceback: Any) -> bool:
        raised = "nothing" if error is None else error_kind(error)
        assert raised == self.kind
        return True


def collect_garbage(names_before: "set[str]") -> None:
    """Finalizes what a test leaves, such as a suspended generator. Pytest keeps a failed one's."""
    for name in ("last_type", "last_value", "last_traceback", "last_exc"):
        setattr(sys, name, None)
    for name in [name for name in globals() if name not in names_before]:
        del globals()[name]
    gc.collect()


class Ending:
    """Notes the kind of the error that a block ends with."""

    error = "none"

    def __enter__(self) -> "Ending":
        return self

    def __exit__(self, _: Any, error: Any, traceback: Any) -> bool:
        if error is not None:
            note_refusal()
            self.error = error_kind(error)
        return True


def assert_compiled_with(*expected: "dict[str, Any]") -> None:
    """The probes saw this, and the compiler left nothing to eager mode."""
    look_outside()
    assert not refusals and not internal_errors
    seen = [
        {field: events[index].get(field) for field in expected[index]}
        for index in range(min(len(events), len(expected)))
    ]
    assert seen == list(expected)
    assert not fall_backs()
