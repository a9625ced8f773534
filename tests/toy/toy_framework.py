"""Two guards and a flag, with the faults that TOY_FAULTS names. It starts faster than torch."""

import functools
import itertools
import os
import threading

FAULTS = os.environ.get("TOY_FAULTS", "").split()
state = threading.local()
exits = itertools.count()


def is_enabled():
    return getattr(state, "enabled", "starts_off" not in FAULTS)


def set_enabled(mode):
    state.enabled = mode


def is_first_time():
    """Of all processes that share the file $TOY_ONCE."""
    try:
        os.close(os.open(os.environ["TOY_ONCE"], os.O_CREAT | os.O_EXCL))
    except FileExistsError:
        return False
    return True


def misbehave_on_interrupt():
    if "crashes_on_interrupt" in FAULTS or ("crashes_once" in FAULTS and is_first_time()):
        os.abort()
    if "exits_on_interrupt" in FAULTS:
        os._exit(0)
    if "hangs_on_interrupt" in FAULTS or ("stalls_once" in FAULTS and is_first_time()):
        threading.Event().wait()


class Guard:
    def __init__(self, mode):
        self.mode = mode
        if not mode:
            self.saved = False
        self.at_construction = is_enabled()

    def __enter__(self):
        if self.mode and "enable_grad_is_unfinished" in FAULTS:
            raise NotImplementedError("not written yet")
        if self.mode and "enable_grad_runs_out" in FAULTS:
            raise MemoryError("no room")
        self.saved = self.at_construction if "saves_at_construction" in FAULTS else is_enabled()
        set_enabled(self.mode)

    def __exit__(self, kind, *rest):
        if kind is KeyboardInterrupt:
            misbehave_on_interrupt()
        if "wears_out" in FAULTS and next(exits) > 200:
            return
        fault = "enable_grad_skips_restore_on_error" if self.mode else "skips_restore_on_error"
        if kind is None or fault not in FAULTS:
            set_enabled(self.saved)

    def __call__(self, function):
        @functools.wraps(function)
        def guarded(*args):
            try:
                with Guard(self.mode):
                    result = function(*args)
            except BaseException:
                if self.mode and "enabling_decorator_leaks_on_error" in FAULTS:
                    set_enabled(True)
                raise
            return None if "loses_return_value" in FAULTS else result

        return guarded


if "is_no_decorator" in FAULTS:
    del Guard.__call__

if "has_no_guard" in FAULTS:
    del Guard
