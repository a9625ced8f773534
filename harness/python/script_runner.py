"""Runs whole scripts, each in a fork of this process, which has only imported the framework.

It reads {"import": …}, and then a line for each script with the arguments of `run`, which it
answers with a line. It must run on Python 3.8.
"""

from __future__ import annotations

import contextlib
import importlib
import json
import os
import re
import runpy
import signal
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NoReturn

TICK_SECONDS = 0.005


def status_of_script(file: Path) -> int:
    """As the interpreter itself ends a script."""
    try:
        try:
            runpy.run_path(str(file), run_name="__main__")
        except SystemExit:
            raise
        except BaseException as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return 1
    except SystemExit as stop:
        return int(stop.code or 0) if stop.code is None or isinstance(stop.code, int) else 1
    return 0


def run_as_child(folder: Path) -> NoReturn:
    status = 125
    try:
        os.setpgid(0, 0)
        os.dup2(os.open(folder / "output", os.O_WRONLY), 1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        known = set(sys.modules)
        status = status_of_script(folder / "reproducer.py")
        sys.stdout.flush()
        (folder / "modules").write_text(" ".join(name for name in sys.modules if name not in known))
    finally:
        os._exit(status)


def wait_for(child: int, seconds: float) -> int:
    """Its exit status, or -1 after a signal or the time limit."""
    deadline = time.monotonic() + seconds
    ended, status = 0, 0
    while not ended and time.monotonic() < deadline:
        time.sleep(TICK_SECONDS)
        ended, status = os.waitpid(child, os.WNOHANG)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child, signal.SIGKILL)
    if not ended:
        status = os.waitpid(child, 0)[1]
    return os.WEXITSTATUS(status) if os.WIFEXITED(status) else -1


def run(
    script: str, verdict: str, symptom: str, seconds: float
) -> tuple[dict[str, Any], list[str]]:
    """Whether `symptom` matches what follows the last `verdict`, and the modules it imported."""
    with tempfile.TemporaryDirectory(prefix="gradspec-") as name:
        folder = Path(name)
        (folder / "reproducer.py").write_text(script, encoding="utf-8")
        (folder / "output").touch()
        (folder / "modules").touch()
        sys.stdout.flush()
        child = os.fork()
        if child == 0:
            run_as_child(folder)
        status = wait_for(child, seconds)
        output = (folder / "output").read_text(encoding="utf-8", errors="replace")
        _, said, got = output.rpartition(verdict)
        answer = {"status": status, "has_symptom": bool(said and re.search(symptom, got))}
        return answer, (folder / "modules").read_text().split()


def main() -> None:
    if sys.flags.optimize:
        os.environ.pop("PYTHONOPTIMIZE")
        os.execv(sys.executable, [sys.executable, __file__])
    if sys.path and sys.path[0] == os.path.dirname(os.path.realpath(__file__)):
        del sys.path[0]
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    exec(json.loads(requests.readline())["import"], {})
    imported: list[str] = []
    for line in requests:
        # A compiler's first use imports for seconds, which the next script need not do again.
        for module in imported:
            with contextlib.suppress(Exception):
                importlib.import_module(module)
        answer, imported = run(**json.loads(line))
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
    os._exit(0)
