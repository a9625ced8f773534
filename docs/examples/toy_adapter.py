"""A whole adapter, for a toy framework that has one flag and one guard."""

import contextlib
import json
import sys
from collections.abc import Iterator
from typing import Any


class Toy:
    """Stands for your framework."""

    grad = True

    @classmethod
    @contextlib.contextmanager
    def grad_mode(cls, mode: bool) -> Iterator[None]:
        before, cls.grad = cls.grad, mode
        try:
            yield
        finally:
            cls.grad = before


class Unsupported(Exception):
    pass


def run_block(block: list[Any], trace: list[Any]) -> None:
    for statement in block:
        if statement["op"] == "probe" and statement["value"] is None:
            trace.append({"label": statement["label"], "grad": Toy.grad})
        elif statement["op"] == "set_grad_enabled":
            Toy.grad = statement["to"]
        elif statement["op"] == "with":
            with Toy.grad_mode(statement["guard"]["kind"] == "enable_grad"):
                run_block(statement["body"], trace)
        else:
            raise Unsupported(f"the toy cannot run this {statement['op']}")


def answer(request: dict[str, Any]) -> dict[str, Any]:
    Toy.grad = True  # No program may affect the next.
    trace: list[Any] = []
    try:
        run_block(request["program"], trace)
    except Unsupported as reason:
        return {"id": request["id"], "unsupported": str(reason)}
    trace.append({"label": "end", "grad": Toy.grad, "error": "none"})
    return {"id": request["id"], "trace": trace}


def send(message: dict[str, Any]) -> None:
    print(json.dumps(message), flush=True)


FEATURES = ["no_grad", "enable_grad", "set_mode"]

sys.stdin.buffer.readline()
send({"protocol": 1, "name": "toy", "version": "1.0", "takes": "programs", "features": FEATURES})
for line in sys.stdin.buffer:
    for request in json.loads(line)["run"]:
        send(answer(request))
