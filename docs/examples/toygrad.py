"""A toy framework: a grad flag for each thread, and one guard."""

import contextlib
import threading
from collections.abc import Iterator

__version__ = "1.0"
state = threading.local()


def is_recording() -> bool:
    return getattr(state, "recording", True)


def set_recording(mode: bool) -> None:
    state.recording = bool(mode)


@contextlib.contextmanager
def paused() -> Iterator[None]:
    before = is_recording()
    set_recording(False)
    try:
        yield
    finally:
        set_recording(before)
