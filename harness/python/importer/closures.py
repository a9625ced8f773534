"""Functions that the file does not write out, such as the one that `torch.func.grad(f)` gives."""

from __future__ import annotations

import ast
from typing import Callable

from .translation import Statement, Translation


def define(
    t: Translation, node: ast.AST, signature: Statement, write: Callable[[str], None], target: str
) -> str:
    """Gives the function's name. `write` leaves the result in the name that it is given."""
    name, result = target or t.temporary(), t.temporary()
    with t.new_block() as body:
        write(result)
        t.emit(node, {"return": result})
    t.lost_names.append(node)
    t.emit(node, {"def": name, **signature, "body": body})
    return name


def maker(t: Translation, node: ast.AST, write: Callable[[str, str], None], target: str) -> str:
    """A function of one value. `write` gets that value's name, and then the result's."""
    held = t.temporary()
    return define(t, node, {"params": [held]}, lambda result: write(held, result), target)


def holding(
    t: Translation, node: ast.AST, name: str, write: Callable[[str, str], None], target: str
) -> None:
    """What `write` defines keeps the value that `name` has now, whatever it is bound to later."""
    t.emit(node, {"call": maker(t, node, write, ""), "args": [name]}, target)


def passing_on(signature: Statement) -> Statement:
    """The arguments of a call that hands over each parameter."""
    kwargs = {name: name for name in signature.get("keyword_only", ())}
    return {"args": signature["params"], "kwargs": kwargs}
