"""The adapter for Python frameworks: it runs the source that gradspec renders.

This process imports the framework and then only supervises. Programs run in a fork of it, so a
crash, a hang or a clean start costs a fork and not an import. It must run on Python 3.8.
"""

from __future__ import annotations

import contextlib
import gc
import itertools
import json
import linecache
import mmap
import os
import re
import select
import signal
import sys
import threading
import time
import traceback
import types
import warnings
from typing import Any, BinaryIO, NoReturn

PROTOCOL = 1
CLEAN_UP_SECONDS = 2.0
TICK_SECONDS = 0.1
# A tick that takes longer shows that the machine stood still, which is not the program's doing.
LONGEST_TICK_SECONDS = 0.3
STARTED, ANSWERED = 0, 1
PROGRAM = "<program>"
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
# Helpers that raise for their callers, and so would give all errors one origin.
ONLY_RAISES = re.compile(r"/exc\.py:|[:.]_?(unimplemented|raise_)\w*$|:_(check|check_with|assert)$")

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=repr).encode


def send(descriptor: int, message: dict[str, Any]) -> None:
    write_all(descriptor, (encode(message) + "\n").encode())


def write_all(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]


def place_of(frame: types.FrameType) -> str:
    """As "package/module.py:Class.method" on any machine. Empty for made-up code or Python's."""
    file = frame.f_code.co_filename
    if file.startswith(STANDARD_LIBRARY) and "-packages" not in file[len(STANDARD_LIBRARY) :]:
        return ""
    module = str(frame.f_globals.get("__name__")).replace(".", "/")
    function = getattr(frame.f_code, "co_qualname", frame.f_code.co_name)
    for path in (module + ".py", module + "/__init__.py"):
        if file.endswith(path) and not ONLY_RAISES.search(f"{path}:{function}"):
            return f"{path}:{function}"
    return ""


def is_not_in_program(frame: types.FrameType) -> bool:
    return frame.f_code.co_filename != PROGRAM


def origin_of(error: BaseException) -> dict[str, Any]:
    """The innermost line of the program, and the root cause's innermost frame in the framework."""
    line, where = 0, ""
    chain = [error]
    for each in chain:
        frames = list(traceback.walk_tb(each.__traceback__))
        lines = [number for frame, number in frames if frame.f_code.co_filename == PROGRAM]
        # A tracer's error comes out of the call, but may say which line it was tracing.
        traced = getattr(each, "real_stack", None) or ()
        lines += [frame.lineno for frame in traced if frame.filename == PROGRAM]
        line = (lines and lines[-1]) or line
        # Frames around the program's own only passed the error on.
        inside = itertools.takewhile(is_not_in_program, [frame for frame, _ in reversed(frames)])
        where = next(filter(None, map(place_of, inside)), where)
        # Any other context is an earlier error, which this one only interrupted.
        cause = each.__cause__ or (each.__context__ if each.__suppress_context__ else None)
        if cause is not None and cause not in chain:
            chain.append(cause)
    return {"line": line, "where": where}


class UnknownNameError(Exception):
    """A piece of the profile, and what Python said of it."""


class Framework:
    """The imported framework, with the helpers that programs call."""

    programs_per_fork = 20_000  # Keeps memory flat, whatever a framework caches.

    def __init__(self, setup: dict[str, Any], names: dict[str, Any]) -> None:
        self.names = names
        self.execute(setup["import"])
        self.execute(setup["runtime"])
        if setup["turn_on"]:
            self.turn_on(setup["turn_on"])
        self.lacks: dict[str, str] = dict(setup["lacks"])
        self.unresolved: list[str] = []
        for feature, needs in setup["features"].items():
            self.look_for(feature, needs)
        for feature, needs in setup["features"].items():
            self.follow_relatives(feature, needs)
        self.features = [feature for feature in setup["features"] if feature not in self.lacks]
        for feature, statement in setup["preload"].items():
            if feature in self.features:
                # Only a saving: an older version may not have the module.
                with contextlib.suppress(ImportError):
                    self.execute(statement)

        flags = [
            f"{field}={text}"
            for field, (feature, text) in setup["flags"].items()
            if feature not in self.lacks
        ]
        self.read_mode = self.evaluate(f"lambda: dict({', '.join(flags)})")
        self.initial_mode = self.read_mode()
        # A flag that is no bool from the start is a mistake in the profile, and is sent as it is.
        mistaken = {flag for flag, value in self.initial_mode.items() if type(value) is not bool}
        self.booleans = set(setup["booleans"]) - mistaken
        self.isolate = self.choose_isolation(setup["isolate"])
        has_state = setup["hidden_state"] and self.holds(f"[{setup['hidden_state']}]")
        self.read_state = self.evaluate(f"lambda: ({setup['hidden_state'] if has_state else ''})")
        self.initial_state = self.read_state()
        # It may be an assignment, and so no lambda.
        self.set_mode = setup["set_mode"] if "set_mode" in self.features else None
        self.reset = compile(setup["reset"], "<profile>", "exec", dont_inherit=True)

    def execute(self, source: str) -> None:
        exec(compile(source, "<profile>", "exec", dont_inherit=True), self.names)

    def turn_on(self, statement: str) -> None:
        if self.evaluate("grad_enabled()"):
            raise RuntimeError("the profile has 'turn_on', but grad is on by default")
        self.execute(statement)

    def evaluate(self, expression: str) -> Any:
        return eval(expression, self.names)

    def holds(self, condition: str) -> bool:
        try:
            return bool(self.evaluate(condition))
        except (AttributeError, KeyError):
            return False
        except NameError as error:
            raise UnknownNameError(condition, str(error)) from error

    def look_for(self, feature: str, needs: dict[str, Any]) -> None:
        """Notes why a feature is missing, and whether the profile has foreseen that."""
        # A condition comes first, because it may import what a name needs.
        unmet = [condition for condition in needs["conditions"] if not self.holds(condition)]
        missing = {
            (key, name): why for key, name in needs["names"] if (why := self.why_missing(name))
        }
        if missing:
            self.lacks[feature] = f"this version has no {next(iter(missing))[1]}"
        elif unmet:
            self.lacks[feature] = f"it needs {unmet[0]}"
        if missing and not unmet and not any(map(self.holds, needs["absent"])):
            self.unresolved += [
                f"the spelling '{key}' uses {name}, which does not resolve: {why}"
                for (key, name), why in missing.items()
            ]

    def follow_relatives(self, feature: str, needs: dict[str, Any]) -> None:
        """A part is missing if its whole is, and a whole that is only its parts if all are."""
        for relatives in ([needs["whole"]], needs["any_of"]):
            if relatives and all(each in self.lacks for each in relatives):
                self.lacks.setdefault(feature, self.lacks[relatives[0]])

    def why_missing(self, name: str) -> str:
        try:
            return "it is None" if self.evaluate(name) is None else ""
        except (AttributeError, KeyError) as error:
            return f"{type(error).__name__}: {error}"
        except NameError as error:
            raise UnknownNameError(name, str(error)) from error

    def choose_isolation(self, expression: str) -> Any:
        """The profile's context manager, unless it is missing or would hide the initial mode."""
        if expression and self.holds(expression + " is not None"):
            isolate = self.evaluate(f"lambda: {expression}")
            with isolate():
                if self.read_mode() == self.initial_mode:
                    return isolate
        return contextlib.nullcontext

    def names_for_program(self) -> dict[str, Any]:
        return dict(self.names)

    def note_error(self, error: BaseException) -> dict[str, Any]:
        """Called while the error that a program did not catch is being handled."""
        return {"origin": origin_of(error)}

    def trace(self, source: str, names: dict[str, Any]) -> dict[str, Any]:
        events = self.names["events"]
        events.clear()
        try:
            code = compile(source, PROGRAM, "exec", dont_inherit=True)
        except (SyntaxError, RecursionError, MemoryError) as error:
            advice = "check the profile's spellings"
            return {"error": f"Python cannot compile the program; {advice}: {error!r}"}
        kind, notes = "none", {}
        try:
            exec(code, names)
        except BaseException as error:
            kind = self.names["error_kind"](error)
            notes = self.note_error(error)
        # Only now is the error released, and with it the guards that its traceback kept alive.
        events.append({"label": "end", **self.read_mode(), "error": kind})
        for event in events:
            self.read_by_truth(event)
        return {"trace": events, **notes}

    def read_by_truth(self, event: dict[str, Any]) -> None:
        """A framework may keep a 0 or None that it got for a mode, and copy it to tensors."""
        for field in self.booleans.intersection(event):
            value = event[field]
            if type(value) in (int, float, str) or (value is None and field in self.initial_mode):
                event[field] = bool(value)

    def clean_up(self, names: dict[str, Any]) -> None:
        """Leaves nothing that could be finalized in the middle of a later program."""
        while threading.active_count() > 1 and self.abandon_a_thread():
            pass
        self.release(names)
        gc.collect()
        gc.freeze()  # Or each collection would walk all that the framework has kept so far.

    def release(self, names: dict[str, Any]) -> None:
        names.clear()

    def abandon_a_thread(self) -> bool:
        for thread in threading.enumerate():
            if isinstance(thread, self.names["Spawned"]):
                thread.abandoned = True
                with contextlib.suppress(BaseException):
                    thread.hand_over()
                return True
        return False

    def is_as_at_start(self) -> bool:
        try:
            return (self.read_state(), self.read_mode()) == (self.initial_state, self.initial_mode)
        except Exception:
            return False

    def restore_mode(self) -> bool:
        """Whether the mode is as it was at the start, or could be made so."""
        if self.is_as_at_start():
            return True
        # Only a saving: an older version may not have what it calls.
        with contextlib.suppress(Exception):
            exec(self.reset, dict(self.names))
        if self.set_mode is not None:
            exec(self.set_mode, self.names, {"mode": self.initial_mode["grad"]})
        return self.is_as_at_start()


class Compiler(Framework):
    """Compilers look for a function's module and source, so programs run in a real module."""

    programs_per_fork = 500

    def __init__(self, setup: dict[str, Any]) -> None:
        sys.modules["program"] = types.ModuleType("program")
        super().__init__(setup, vars(sys.modules["program"]))
        self.execute("prepare_compiler(); watch_compiler()")
        self.helpers = dict(self.names)
        self.execute("warm_up_compiler()")
        self.clean_up(self.names)
        self.restore_mode()

    def execute(self, source: str) -> None:
        exec(compile(source, self.file_for(source), "exec", dont_inherit=True), self.names)

    def file_for(self, source: str, name: str = "") -> str:
        file = name or f"<profile {abs(hash(source))}>"
        linecache.cache[file] = (len(source), None, source.splitlines(True), file)
        return file

    def names_for_program(self) -> dict[str, Any]:
        return self.names

    def note_error(self, error: BaseException) -> dict[str, Any]:
        self.names["note_refusal"]()
        return self.first_origin() or super().note_error(error)

    def first_origin(self) -> dict[str, Any]:
        """That of the compiler's first error. It lets go of them, as they keep guards alive."""
        errors = self.names["compiler_errors"]
        notes = {"origin": origin_of(errors[0])} if errors else {}
        errors.clear()
        return notes

    def trace(self, source: str, names: dict[str, Any]) -> dict[str, Any]:
        self.file_for(source, PROGRAM)
        # A generator of the program before may have run compiled code as it was cleared away.
        names["forget_notes"]()
        reply = super().trace(source, names)
        if "trace" in reply:
            names["look_outside"]()
            # Letting go of the compiler's errors may close a generator, which logs too late.
            reply["trace"] = list(reply["trace"])
            reply.update(self.first_origin())
            if names["refusals"]:
                reply["refusal"] = names["refusals"][0]
            if names["internal_errors"]:
                reply["internal_error"] = names["internal_errors"][0]
            if names["has_broken_graph"]():
                reply["broke_graph"] = True
            untraced = names["fall_backs"]()
            if untraced or not names["has_compiled"]():
                reply["untraced"] = untraced[0] if untraced else "no compiled function was called"
        return reply

    def release(self, names: dict[str, Any]) -> None:
        # The program's generators may call helpers as they close, and may hold compiled code.
        for name in [name for name in names if name not in self.helpers]:
            names[name] = None
        gc.collect()
        self.helpers["forget_compilation"]()
        for name in [name for name in names if name not in self.helpers]:
            names.pop(name, None)
        names.update(self.helpers)


def run_batches(
    framework: Framework, batches: BinaryIO, replies: int, done: int, progress: memoryview
) -> NoReturn:
    """The fork's life. It exits when it is no longer clean, and another takes over."""
    budget = framework.programs_per_fork
    for line in batches:
        batch = json.loads(line)
        fresh = batch.get("fresh", False)
        for request in batch["run"][progress[ANSWERED] :]:
            progress[STARTED] += 1
            names = framework.names_for_program()
            with contextlib.nullcontext() if fresh else framework.isolate():
                send(replies, {"id": request["id"], **framework.trace(request["source"], names)})
                progress[ANSWERED] += 1
                if fresh:
                    os._exit(0)
                framework.clean_up(names)
            budget -= 1
            if budget == 0 or not framework.restore_mode():
                os._exit(0)
        os.write(done, b".")
    os._exit(0)


class Fork:
    """A fork that runs programs, as the supervisor sees it."""

    def __init__(self, framework: Framework, replies: int) -> None:
        # How many of the batch's programs it has started, and answered.
        self.progress = memoryview(mmap.mmap(-1, 16)).cast("q")
        batches, self.batches = os.pipe()
        self.done, done = os.pipe()
        self.pid = os.fork()
        if self.pid == 0:
            try:
                os.close(self.batches)
                run_batches(framework, os.fdopen(batches, "rb"), replies, done, self.progress)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(1)
        os.close(batches)
        os.close(done)

    def run(self, line: bytes, first: int, seconds: float) -> dict[str, str] | None:
        """Runs a batch from its program `first`. If the fork ends or hangs, says how."""
        self.progress[STARTED] = self.progress[ANSWERED] = first
        with contextlib.suppress(BrokenPipeError):
            write_all(self.batches, line)
        last, waited, now = self.progress.tolist(), 0.0, time.monotonic()
        while not select.select([self.done], [], [], TICK_SECONDS)[0]:
            before, now = now, time.monotonic()
            waited += min(now - before, LONGEST_TICK_SECONDS)
            if self.progress.tolist() != last:
                last, waited = self.progress.tolist(), 0.0
            limit = (
                seconds
                if self.is_in_program() or last[STARTED] == first
                else min(seconds, CLEAN_UP_SECONDS)
            )
            if waited > limit:
                self.end()
                return {"timeout": f"the program did not end in {seconds:g} s"}
        return None if os.read(self.done, 1) else {"crash": self.end()}

    def is_in_program(self) -> bool:
        return bool(self.progress[STARTED] > self.progress[ANSWERED])

    def end(self) -> str:
        os.close(self.batches)
        os.close(self.done)
        os.kill(self.pid, signal.SIGKILL)
        status = os.waitpid(self.pid, 0)[1]
        if os.WIFSIGNALED(status):
            number = os.WTERMSIG(status)
            return f"Python was killed by signal {number} ({signal.strsignal(number)})"
        return f"Python exited with status {os.WEXITSTATUS(status)}"


def supervise(framework: Framework, requests: BinaryIO, replies: int) -> None:
    # A clean start has forks of its own, so that it leaves the warm one warm.
    forks: dict[bool, Fork] = {}
    for line in requests:
        batch = json.loads(line)
        fresh, first = batch.get("fresh", False), 0
        if batch.get("start_over") and False in forks:
            forks.pop(False).end()
        while first < len(batch["run"]):
            fork = forks.get(fresh) or forks.setdefault(fresh, Fork(framework, replies))
            ending = fork.run(line, first, batch["seconds"])
            if ending is None:
                break
            del forks[fresh]
            answered = fork.progress[ANSWERED]
            # An end during clean-up, after the trace went out, is not the program's fault.
            if fork.is_in_program() or answered == first:
                send(replies, {"id": batch["run"][answered]["id"], **ending})
                answered += 1
            first = answered
    for fork in forks.values():
        fork.end()


def take_standard_streams() -> tuple[BinaryIO, int]:
    """Frameworks print, so only the protocol keeps the real standard input and output."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, replies


def find_mistake(snippets: list[list[str]]) -> str:
    """Names the first piece of the profile that Python cannot read."""
    for index, (kind, text) in enumerate(snippets):
        try:
            if kind == "pattern":
                re.compile(text)
            else:
                compile(text, "<profile>", "eval" if kind == "expression" else "exec")
        except (SyntaxError, re.error) as error:
            return f"snippet {index} of the profile: this is not a Python {kind}: {error.msg}"
    return ""


def describe_failure(error: Exception, snippets: list[list[str]]) -> str:
    if not isinstance(error, UnknownNameError):
        return f"{type(error).__name__}: {error}"
    piece, complaint = error.args
    for index, (_, text) in enumerate(snippets):
        if text == piece:
            return f"snippet {index} of the profile: {complaint}; write true, false or Python"
    return f"NameError: {complaint}, in {piece}"


def main() -> None:
    if sys.flags.optimize:
        # It strips the docstrings and the assertions of the framework under test.
        os.environ.pop("PYTHONOPTIMIZE")
        os.execv(sys.executable, [sys.executable, __file__])
    if sys.path and sys.path[0] == os.path.dirname(os.path.realpath(__file__)):
        del sys.path[0]
    requests, replies = take_standard_streams()
    setup = json.loads(requests.readline())["setup"]
    warnings.simplefilter("ignore")
    if mistake := find_mistake(setup["snippets"]):
        send(replies, {"protocol": PROTOCOL, "error": mistake})
        return
    gc.disable()
    try:
        framework = (
            Compiler(setup) if setup["compiles"] else Framework(setup, {"__name__": "program"})
        )
        version = str(framework.names["framework_version"]())
    except Exception as error:
        send(replies, {"protocol": PROTOCOL, "error": describe_failure(error, setup["snippets"])})
        return
    warnings.simplefilter("ignore")
    sys.unraisablehook = lambda unraisable: None
    gc.freeze()
    hello = {"protocol": PROTOCOL, "name": setup["name"], "version": version, "takes": "source"}
    found = {"features": framework.features, "lacks": framework.lacks}
    send(replies, {**hello, **found, "unresolved": framework.unresolved, "supervises": True})
    supervise(framework, requests, replies)


if __name__ == "__main__":
    main()
    os._exit(0)
