"""Runs the scripts that every_short_script prints in one process, and prints those that fail."""

import contextlib
import gc
import io
import json
import linecache
import os
import sys
import types
import warnings

import torch


def reset_autocast() -> None:
    """Leaving `inference_mode` puts back every other flag."""
    torch.set_autocast_dtype("cpu", torch.bfloat16)
    torch.set_autocast_cache_enabled(True)
    torch.clear_autocast_cache()
    torch.autocast_increment_nesting()
    while (depth := torch.autocast_decrement_nesting()) > 0:
        pass
    for _ in range(-depth):
        torch.autocast_increment_nesting()


def status_of(script: str) -> "tuple[object, str]":
    """The first exit counts, as a real one would have ended the process."""
    exits = []

    def leave(status: object) -> None:
        exits.append(status)
        raise SystemExit

    module = sys.modules["script"] = types.ModuleType("script")
    linecache.cache["<script>"] = (len(script), None, script.splitlines(True), "<script>")
    output = io.StringIO()
    with contextlib.redirect_stdout(output), torch.inference_mode(False):
        vars(os)["_exit"] = vars(sys)["exit"] = leave
        try:
            exec(compile(script, "<script>", "exec"), vars(module))
        except BaseException as error:
            exits.append(repr(error))
        vars(module).clear()
        gc.collect()
    reset_autocast()
    return exits[0], output.getvalue()


def main() -> None:
    end = os._exit
    warnings.simplefilter("ignore")
    sys.unraisablehook = lambda unraisable: None
    __import__("torch._dynamo")
    gc.freeze()
    gc.disable()
    count = 0
    for line in sys.stdin:
        entry = json.loads(line)
        status, output = status_of(entry["script"])
        count += 1
        if status != 0 or ", got" not in output:
            print(json.dumps({**entry, "status": str(status), "output": output}))
    print(count, flush=True)
    end(0)


main()
