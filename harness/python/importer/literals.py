"""Constants, and the operators between them."""

from __future__ import annotations

import ast
import math
import operator
from typing import Any, Callable

from .translation import Operand, Refusal, Translation

NOT_LITERAL = object()

OPERATORS: dict[type, tuple[str, Callable[[Any, Any], Any]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.Pow: ("**", math.pow),
}
COMPARISONS: dict[type, str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
}


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def literal(node: ast.expr) -> Operand:
    """A constant as a case writes it, or NOT_LITERAL."""
    value: Any = NOT_LITERAL
    if isinstance(node, ast.Constant):
        value = node.value
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, (ast.USub, ast.UAdd)):
        inner = literal(node.operand)
        if is_number(inner):
            value = -inner if isinstance(node.op, ast.USub) else inner
    elif isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
        right = literal(node.right)
        left = literal(node.left) if is_number(right) else NOT_LITERAL
        try:
            value = OPERATORS[type(node.op)][1](left, right) if is_number(left) else value
        except (ArithmeticError, ValueError):
            raise Refusal(node, "this has no finite value") from None
    if isinstance(value, str):
        return {"text": value.encode(errors="replace").decode()}
    if is_number(value) and not abs(value) < 1e300:
        raise Refusal(node, "this number is too large")
    return value if value is None or isinstance(value, (int, float)) else NOT_LITERAL


def constant(t: Translation, node: ast.expr) -> Operand:
    """The same, or that of a name which is bound only to a constant."""
    bound = t.scope.only_binding(node)
    return literal(bound if isinstance(bound, ast.expr) else node)


def text_of(value: Operand) -> str:
    """Empty for any other kind of constant."""
    return str(value["text"]) if isinstance(value, dict) else ""
