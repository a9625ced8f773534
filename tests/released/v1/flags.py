"""Two guards and a flag, with the faults that FLAGS_FAULTS names."""

import functools
import os
import threading

FAULTS = os.environ.get("FLAGS_FAULTS", "").split()
VERSION = os.environ.get("FLAGS_VERSION", "1.2.0")
state = threading.local()


def is_enabled():
    return getattr(state, "enabled", True)


def set_enabled(mode):
    state.enabled = mode


class Guard:
    def __init__(self, mode):
        self.mode = mode

    def __enter__(self):
        self.saved = is_enabled()
        if not (self.mode and "stays_off" in FAULTS):
            set_enabled(self.mode)

    def __exit__(self, kind, *rest):
        if kind is KeyboardInterrupt and "crashes" in FAULTS:
            os.abort()
        if kind is None or self.mode or "leaks" not in FAULTS:
            set_enabled(self.saved)

    def __call__(self, function):
        @functools.wraps(function)
        def guarded(*args):
            with Guard(self.mode):
                return function(*args)

        return guarded
