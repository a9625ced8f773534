"""Expressions that read a field of an event, such as `x.requires_grad`."""

from __future__ import annotations

import ast
from typing import NamedTuple

from . import expressions
from .literals import COMPARISONS, constant, literal
from .translation import Operand, Statement, Translation

ATTRIBUTES = {
    "requires_grad": "requires_grad",
    "dtype": "dtype",
    "__name__": "name",
    "__qualname__": "qualname",
    "__doc__": "doc",
}
METHODS = {"is_inference": "is_inference", "item": "value"}
FUNCTIONS = {
    "float": "value",
    "len": "length",
    "torch.is_inference": "is_inference",
    "inspect.isgeneratorfunction": "is_generator",
}
# Autocast's flags, by the device that they are asked of or by their own names.
OF_DEVICE = {"torch.is_autocast_enabled": "autocast", "torch.get_autocast_dtype": "autocast_dtype"}
OF_CPU = {"torch.get_autocast_cpu_dtype": "autocast_dtype"}


class Reading(NamedTuple):
    node: ast.expr
    field: str
    of: ast.expr | None = None
    negated: bool = False


def is_attribute(node: ast.expr, name: str) -> bool:
    return isinstance(node, ast.Attribute) and node.attr == name


def find_in_call(t: Translation, node: ast.Call) -> Reading | None:
    function, count = t.scope.dotted(node.func), len(node.args)
    if node.keywords:
        return None
    if count == 0 and function in t.tables.flags:
        return Reading(node, t.tables.flags[function])
    if count == 0 and function in OF_CPU:
        return Reading(node, OF_CPU[function])
    if count == 1 and function in OF_DEVICE and constant(t, node.args[0]) == {"text": "cpu"}:
        return Reading(node, OF_DEVICE[function])
    if count == 1 and function in FUNCTIONS:
        return Reading(node, FUNCTIONS[function], node.args[0])
    if count == 2 and function == "hasattr":
        if literal(node.args[1]) == {"text": "__wrapped__"}:
            return Reading(node, "wrapped", node.args[0])
    if count == 0 and not function and isinstance(node.func, ast.Attribute):
        if node.func.attr in METHODS and node.func.attr not in t.methods:
            return Reading(node, METHODS[node.func.attr], node.func.value)
    return None


def find(t: Translation, node: ast.expr) -> Reading | None:
    if isinstance(node, ast.Call):
        return find_in_call(t, node)
    if t.is_printed and t.tables.template("autocast_dtype").match(node) is not None:
        return Reading(node, "autocast_dtype")
    if isinstance(node, ast.Attribute) and not t.scope.dotted(node):
        if node.attr == "is_leaf":
            return Reading(node, "grad_fn", node.value, negated=True)
        if node.attr in ATTRIBUTES and node.attr not in t.methods:
            return Reading(node, ATTRIBUTES[node.attr], node.value)
    if isinstance(node, ast.Compare) and isinstance(node.left, ast.Attribute):
        sign = COMPARISONS.get(type(node.ops[0]))
        is_none = len(node.ops) == 1 and literal(node.comparators[0]) is None
        if node.left.attr == "grad_fn" and is_none and sign in ("is", "==", "is not", "!="):
            return Reading(node, "grad_fn", node.left.value, negated=sign in ("is", "=="))
    return None


def find_truth(t: Translation, node: ast.expr) -> Reading | None:
    """Where only its truth counts, `x.grad_fn` is a reading too."""
    if isinstance(node, ast.Attribute) and node.attr == "grad_fn":
        return Reading(node, "grad_fn", node.value)
    return find(t, node)


def get(t: Translation, reading: Reading, target: str) -> None:
    if reading.field not in t.tables.choices["get"]:
        raise t.unsupported(reading.node, "this can only be printed, or asserted with ==")
    parts: Statement = {"get": reading.field}
    if reading.of is not None:
        parts["value"] = expressions.operand(t, reading.of)
    result = t.temporary() if reading.negated else target
    t.emit(reading.node, parts, result)
    if reading.negated:
        t.emit(reading.node, {"compute": [result, False], "by": "is"}, target)


def truth(t: Translation, node: ast.expr) -> Operand:
    reading = find_truth(t, node)
    if reading is None:
        return expressions.operand(t, node)
    result = t.temporary()
    get(t, reading, result)
    return result
