"""Reading or changing a tensor where the graph cannot follow."""

from __future__ import annotations

import ast

from . import expressions
from .translation import Statement, Translation

KEEPS_VERSION = (
    "torch.autograd._unsafe_preserve_version_counter",
    "torch.autograd.grad_mode._unsafe_preserve_version_counter",
)


def array(t: Translation, call: ast.Call, of: ast.expr, target: str) -> None:
    t.arguments(call)
    t.simplify(call, "an array is taken as the number that it holds now")
    t.emit(call, {"numpy": expressions.subject(t, of)}, target)


def has_out(call: ast.Call) -> bool:
    return any(each.arg == "out" for each in call.keywords)


def product_into(t: Translation, call: ast.Call, target: str) -> None:
    given = t.arguments(call, "input other", "* out")
    *args, out = (expressions.subject(t, given[key]) for key in ("input", "other", "out"))
    t.emit(call, {"mul_into": out, "args": args})
    t.let(call, out, target)


def keeping_version(t: Translation, item: ast.withitem) -> Statement:
    """Nothing for any other block."""
    call = item.context_expr
    if not isinstance(call, ast.Call) or t.scope.dotted(call.func) not in KEEPS_VERSION:
        return {}
    if item.optional_vars is not None:
        raise t.unsupported(item.optional_vars, "this guard gives nothing; leave out `as`")
    return {"keep_version": expressions.subject(t, t.arguments(call, "tensors")["tensors"])}
