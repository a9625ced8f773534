"""Statements that gradspec prints as several operations, or otherwise than people write them."""

from __future__ import annotations

import ast

from . import expressions, products
from .literals import is_number, literal
from .translation import Statement, Translation


def keys(t: Translation) -> list[str]:
    return [
        *("func_" + word for word in t.tables.choices["transform"]),
        *("functional_" + word for word in t.tables.choices["functional"]),
        *t.tables.choices["way"],
        *("custom_op", "own_optimizer", "matrix", "parameter", "index_copy", "numpy"),
    ]


def tensor(t: Translation, key: str, given: dict[str, ast.expr]) -> Statement:
    number = literal(given["value"])
    if not is_number(number):
        raise t.unsupported(given["value"], "write a number here")
    parts = {"matrix": number} if key == "matrix" else {"tensor": number, "factory": key}
    return {**parts, "requires_grad": t.flag(given["requires_grad"])}


def statement(t: Translation, key: str, given: dict[str, ast.expr]) -> Statement:
    if key in ("matrix", "parameter"):
        return tensor(t, key, given)
    if key in t.tables.choices["way"]:
        return {"part": expressions.subject(t, given["x"]), "way": key}
    if key == "index_copy":
        return {"matrix_op": key, "args": [expressions.operand(t, given[each]) for each in "ab"]}
    if key == "numpy":
        return {key: expressions.subject(t, given["x"])}
    if key == "own_optimizer":
        return {"optimizer": "own", "parameter": expressions.subject(t, given["x"])}
    function = expressions.subject(t, given["function"])
    if key == "custom_op":
        return {key: function}
    family, _, word = key.partition("_")
    parts = {"of": function, "at": expressions.operand(t, given["x"])}
    options = {name: t.flag(value) for name, value in given.items() if name in products.OPTIONS}
    return {"transform" if family == "func" else family: word, **parts, **options}


def read_back(t: Translation, node: ast.expr, target: str) -> bool:
    """Whether this is one of them."""
    for key in keys(t):
        if (given := t.tables.template(key).match(node)) is not None:
            t.emit(node, statement(t, key, given), target)
            return True
    return False
