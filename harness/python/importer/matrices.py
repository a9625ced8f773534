"""Matrices of one row and one column, their product and their dtype."""

from __future__ import annotations

import ast

from . import expressions, observations
from .literals import literal
from .translation import Operand, Translation

DTYPES = {
    "torch.bfloat16": "bfloat16",
    "torch.float16": "float16",
    "torch.half": "float16",
    "torch.float32": "float32",
    "torch.float": "float32",
    "torch.float64": "float64",
    "torch.double": "float64",
}
# With so few bits, products of several are still exact in bfloat16.
RANDOM = (0.5, 0.75, 0.25, 0.375, 0.125, 0.625)

OPERATIONS = {
    "torch.nn.functional.linear": "input weight",
    "torch.nn.functional.mse_loss": "input target",
    "torch.cdist": "x1 x2",
}

AS_MATRIX = "a tensor with a shape is taken as a matrix of one item"


def dtype_named(t: Translation, node: ast.expr) -> str:
    return DTYPES.get(t.scope.dotted(node), "")


def literal_or_dtype(t: Translation, node: ast.expr) -> Operand:
    """An event has a dtype as text."""
    dtype = dtype_named(t, node)
    return {"text": dtype} if dtype else literal(node)


def product(t: Translation, node: ast.expr, left: ast.expr, right: ast.expr, target: str) -> None:
    t.emit(node, {"matmul": [expressions.operand(t, left), expressions.operand(t, right)]}, target)


def operation(t: Translation, call: ast.Call, name: str, target: str) -> None:
    word = name.rpartition(".")[2]
    option = {"linear": "bias", "mse_loss": "* reduction"}.get(word, "")
    given = t.arguments(call, OPERATIONS[name], option)
    if "bias" in given:
        raise t.unsupported(given["bias"], "leave out the bias, or write `x @ weight + bias`")
    if word == "mse_loss" and literal(given.get("reduction", call)) != {"text": "none"}:
        raise t.unsupported(call, 'give it `reduction="none"`, so that its result is a matrix')
    args = [expressions.operand(t, given[key]) for key in OPERATIONS[name].split()]
    t.emit(call, {"matrix_op": word, "args": args}, target)


def is_one_by_one(shape: list[ast.expr]) -> bool:
    sizes = getattr(shape[0], "elts", shape) if len(shape) == 1 else shape
    return [literal(each) for each in sizes] == [1, 1]


def holds_one_item(data: ast.expr) -> bool:
    """Whether this is `[[x]]`."""
    rows = getattr(data, "elts", [])
    items = getattr(rows[0], "elts", []) if len(rows) == 1 else []
    return len(items) == 1 and not hasattr(items[0], "elts")


def assume_float32(t: Translation, node: ast.expr, name: str) -> None:
    why = "this is no float32 matrix when it runs; write the shape out, as in `torch.ones(1, 1)`"
    observations.assume(t, node, name, ("dtype", "float32"), why)
