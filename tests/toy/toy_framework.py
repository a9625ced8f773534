"""Two guards and a flag, with the faults that TOY_FAULTS names. It starts faster than torch."""

import functools
import itertools
import os
import threading

FAULTS = os.environ.get("TOY_FAULTS", "").split()
state = threading.local()
exits = itertools.count()


def is_enabled():
    return getattr(state, "enabled", True)


def set_enabled(mode):
    state.enabled = mode


class Guard:
    def __init__(self, mode):
        self.mode = mode
        if not mode:
            self.saved = False
        self.at_construction = is_enabled()

    def __enter__(self):
        self.saved = self.at_construction if "saves_at_construction" in FAULTS else is_enabled()
        set_enabled(self.mode)

    def __exit__(self, kind, *rest):
        if kind is KeyboardInterrupt and "crashes_on_interrupt" in FAULTS:
            os.abort()
        if kind is KeyboardInterrupt and "exits_on_interrupt" in FAULTS:
            os._exit(0)
        if kind is KeyboardInterrupt and "hangs_on_interrupt" in FAULTS:
            threading.Event().wait()
        if "wears_out" in FAULTS and next(exits) > 200:
            return
        fault = "enable_grad_skips_restore_on_error" if self.mode else "skips_restore_on_error"
        if kind is None or fault not in FAULTS:
            set_enabled(self.saved)

    def __call__(self, function):
        @functools.wraps(function)
        def guarded(*args):
            with Guard(self.mode):
                return function(*args)

        return guarded


if "has_no_guard" in FAULTS:
    del Guard
