"""A misbehaving adapter for adapter_test.cpp. A request's source names what it does."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

END = {"label": "end", "grad": True, "error": "none"}


def write(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


def line(**message: Any) -> str:
    return json.dumps(message) + "\n"


def hang() -> None:
    time.sleep(600)


def start_descendants() -> str:
    """A child, and an orphan in a session of its own with a child. Gives every process id."""
    child = subprocess.Popen(["sleep", "600"])
    script = "(sleep 600 >/dev/null & echo $!; exec sleep 600 >/dev/null) & echo $!"
    orphans = subprocess.check_output(["sh", "-c", script], start_new_session=True, text=True)
    return " ".join([str(os.getpid()), str(child.pid), *orphans.split()])


def misbehave(act: str, number: int) -> None:
    print("about to", act, file=sys.stderr, flush=True)
    good = line(id=number, trace=[END])
    match act:
        case "exit":
            os._exit(3)
        case "exit quietly":
            os._exit(0)
        case "die":
            os.kill(os.getpid(), signal.SIGKILL)
        case "exit and leave a child":
            start_descendants()
            os._exit(3)
        case "hang":
            hang()
        case "close":
            os.close(1)
            hang()
        case "half a line and exit":
            write(good[:20])
            os._exit(0)
        case "half a line and hang":
            write(good[:20])
            hang()
        case "drip":
            while True:
                write(" ")
                time.sleep(0.01)
        case "flood":
            while True:
                write("x" * 65536)
        case "flood lines":
            while True:
                write("spam\n" * 1000)
        case "flood errors":
            while True:
                sys.stderr.write("about to flood errors\n" * 10000)
        case "wrong id":
            write(line(id=number + 1, trace=[END]))
        case "noise":
            write("Loading plug-ins\n" + good)
        case "twice":
            write(good + good)
        case "deep":
            write(f'{{"id": {number}, "trace": ' + "[" * 1000000 + "\n")
        case "no end":
            write(line(id=number, trace=[]))
        case _:
            write(line(id=number, **{act: "it says so"}))


def main() -> None:
    setup = json.loads(sys.stdin.readline())["setup"]
    if "once" in setup:
        Path(setup["once"]).touch(exist_ok=False)
    supervises = setup.get("supervises", False)
    write(
        line(
            protocol=1, name="mock", version="1", takes="source", features=[], supervises=supervises
        )
    )
    if setup.get("deaf"):
        hang()
    for batch in map(json.loads, sys.stdin):
        for request in batch["run"]:
            number, act = request["id"], request["source"].strip()
            if act == "slow":
                time.sleep(0.2)
            if act == "chatter":
                sys.stderr.write("warning\n" * 100000)
            if act in ("ok", "slow", "chatter"):
                write(line(id=number, trace=[END]))
            elif act == "pid":
                write(line(id=number, unsupported=str(os.getpid())))
            elif act == "batch":
                write(line(id=number, unsupported=f"{batch['fresh']} {batch['seconds']}"))
            elif act == "descriptors":
                write(line(id=number, unsupported=" ".join(sorted(os.listdir("/proc/self/fd")))))
            elif act == "descendants":
                write(line(id=number, unsupported=start_descendants()))
            else:
                misbehave(act, number)
    if setup.get("lingers"):
        hang()


main()
