"""Expressions. Each step of a nested one is a statement of its own, in Python's order."""

from __future__ import annotations

import ast
from typing import Any, Callable

from . import (
    advice,
    calls,
    classes,
    contexts,
    custom_ops,
    definitions,
    matrices,
    products,
    readings,
    spelled,
    transforms,
)
from .literals import COMPARISONS, NOT_LITERAL, OPERATORS, is_number, literal
from .translation import NOTHING, Operand, Translation


def index_of(t: Translation, node: ast.Subscript) -> int:
    index: Any = node.slice
    value = literal(index.value if type(index).__name__ == "Index" else index)  # Python 3.8.
    if type(value) is not int or value < 0:
        raise t.unsupported(node, "an index is 0, 1, 2 and so on, and picks from a tuple")
    return value


def variable(t: Translation, node: ast.Name) -> str:
    owner = t.scope.owner(node.id)
    if t.scope.is_ambiguous(node.id):
        raise t.unsupported(node, "it is imported, and also bound to something else; rename one")
    if owner is None or t.scope.dotted(node):
        raise t.unsupported(node, advice.for_name(t.scope.dotted(node)))
    if node.id in owner.wrapped_call:
        raise t.unsupported(
            node, "a wrapper can only call `{}(*{}, **{})`".format(*owner.wrapped_call)
        )
    if node.id in owner.logs:
        raise t.unsupported(node, "this list can be appended to, printed, and asserted with ==")
    if any(isinstance(each, ast.ExceptHandler) for each in owner.bindings[node.id]):
        if node.id in t.caught:
            raise t.unsupported(node, "a caught error can only be printed")
    return t.name(node.id)


def operand(t: Translation, node: ast.expr) -> Operand:
    value = literal(node)
    if value is not NOT_LITERAL:
        return value
    if transforms.named(t, node):
        return transforms.as_value(t, node, "")
    if isinstance(node, ast.Name):
        return variable(t, node)
    target = t.temporary()
    assign(t, node, target)
    last = t.block[-1] if t.block else {}
    if "make" in last or "guard" in last or (t.suspends and calls.is_users_call(t, node)):
        t.loose.add(target)
    return target


def subject(t: Translation, node: ast.expr) -> str:
    """A name that holds the value, for a statement that takes no constant."""
    value = operand(t, node)
    if not isinstance(value, str):
        raise t.unsupported(node, "a constant cannot stand here")
    return value


def branch(
    t: Translation, test: ast.expr, then: Callable[[], None], otherwise: Callable[[], None]
) -> None:
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return branch(t, test.operand, otherwise, then)
    condition = None
    with t.going_on():
        condition = readings.truth(t, test)
    with t.new_block() as first:
        then()
    with t.new_block() as second:
        otherwise()
    t.emit(test, {"if": condition, "then": first, "else": second})


def arithmetic(t: Translation, node: ast.BinOp, target: str) -> None:
    if isinstance(node.op, ast.MatMult):
        return matrices.product(t, node, node.left, node.right, target)
    if type(node.op) not in OPERATORS:
        raise t.unsupported(node, "the operators are + - * / ** and @")
    sign = OPERATORS[type(node.op)][0]
    left, right = operand(t, node.left), operand(t, node.right)
    if sign == "-" and is_number(right):
        sign, right = "+", -right
    key = {"+": "add", "*": "mul"}.get(sign)
    t.emit(node, {key: [left, right]} if key else {"compute": [left, right], "by": sign}, target)


def comparison(t: Translation, node: ast.Compare, target: str) -> None:
    if len(node.ops) > 1 or type(node.ops[0]) not in COMPARISONS:
        raise t.unsupported(node, "write single comparisons, joined with `and` or `or`")
    pair = [operand(t, node.left), operand(t, node.comparators[0])]
    t.emit(node, {"compute": pair, "by": COMPARISONS[type(node.ops[0])]}, target)


def short_circuit(t: Translation, node: ast.BoolOp, values: list[ast.expr], result: str) -> None:
    assign(t, values[0], result)
    if len(values) > 1:
        with t.new_block() as rest:
            short_circuit(t, node, values[1:], result)
        then, otherwise = (rest, []) if isinstance(node.op, ast.And) else ([], rest)
        t.emit(node, {"if": result, "then": then, "else": otherwise})


def attribute(t: Translation, node: ast.Attribute, target: str) -> None:
    if operator := custom_ops.in_registry(t, node):
        t.let(node, custom_ops.registered(t, node, operator), target)
    elif t.scope.dotted(node):
        raise t.unsupported(node, advice.for_name(t.scope.dotted(node)))
    elif contexts.is_attribute(t, node):
        contexts.read(t, node, target)
    elif node.attr in t.methods or node.attr in ("step", "__init__"):
        t.emit(node, {"method": subject(t, node.value), "name": t.name(node.attr)}, target)
    elif node.attr == "apply" and not t.is_printed:
        classes.apply_as_function(t, node, target)
    elif node.attr in ("grad", "__wrapped__"):
        key = "gradient_of" if node.attr == "grad" else "unwrap"
        t.emit(node, {key: subject(t, node.value)}, target)
    elif t.is_printed:
        t.emit(node, {"method": subject(t, node.value), "name": t.name(node.attr)}, target)
    elif node.attr in t.attributes and "." + node.attr not in advice.FOR_NAMES:
        raise t.unsupported(node, advice.ATTRIBUTES)
    else:
        raise t.unsupported(node, advice.for_name("." + node.attr))


def pick(t: Translation, node: ast.expr, whole: ast.expr, index: int, target: str) -> None:
    """One item of something that has no value of its own in a case, or else of a tuple."""
    key = {"saved_tensors": "saved", "needs_input_grad": "needs_input_grad"}.get(
        whole.attr if isinstance(whole, ast.Attribute) else ""
    )
    if key and isinstance(whole, ast.Attribute):
        t.emit(node, {key: subject(t, whole.value), "index": index}, target)
    elif isinstance(whole, ast.Call) and t.scope.dotted(whole.func) == "torch.autograd.grad":
        if index != 0:
            raise t.unsupported(node, "ask for one gradient at a time")
        calls.gradient(t, whole, target)
    elif (
        isinstance(whole, ast.Call) and t.scope.dotted(whole.func) in products.PAIRS and index == 1
    ):
        products.derivative(t, whole, target)
    else:
        items = subject(t, whole)
        t.emit(node, {"item": items, "index": index}, target)
        t.release(node, [items])


def suspension(t: Translation, node: ast.Yield | ast.YieldFrom | ast.Await, target: str) -> None:
    value = node.value
    if value is None or isinstance(node, ast.Yield):
        t.emit(node, {"yield": operand(t, value) if value else NOTHING}, target)
    elif isinstance(node, ast.YieldFrom):
        t.emit(node, {"yield_from": subject(t, value)}, target)
    elif isinstance(value, ast.Call) and t.scope.dotted(value.func) == "asyncio.sleep":
        if literal(t.arguments(value, "delay")["delay"]) != 0:
            raise t.unsupported(value, "write `asyncio.sleep(0)`")
        t.emit(node, {"pause": None})
        t.let(node, None, target)
    else:
        t.emit(node, {"await": subject(t, value)}, target)


def assign(t: Translation, node: ast.expr, target: str) -> None:
    """Evaluates an expression. With no target, its value is let go."""
    if literal(node) is not NOT_LITERAL or isinstance(node, ast.Name):
        t.emit(node, {"let": operand(t, node)}, target)
    elif t.is_printed and spelled.read_back(t, node, target):
        return
    elif transforms.named(t, node):
        transforms.as_value(t, node, target)
    elif own := classes.own_class(t, node):
        assign(t, own, target)
    elif reading := readings.find(t, node):
        readings.get(t, reading, target)
    elif isinstance(node, ast.Call):
        calls.call(t, node, target)
    elif isinstance(node, ast.BinOp):
        arithmetic(t, node, target)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        t.emit(node, {"compute": [0, operand(t, node.operand)], "by": "-"}, target)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        branch(t, node, lambda: t.let(node, True, target), lambda: t.let(node, False, target))
    elif isinstance(node, ast.Compare):
        comparison(t, node, target)
    elif isinstance(node, ast.BoolOp):
        result = t.temporary()
        short_circuit(t, node, node.values, result)
        t.let(node, result, target)
    elif isinstance(node, ast.IfExp):
        then, otherwise = node.body, node.orelse
        branch(t, node.test, lambda: assign(t, then, target), lambda: assign(t, otherwise, target))
    elif isinstance(node, ast.Attribute):
        attribute(t, node, target)
    elif isinstance(node, ast.Subscript):
        pick(t, node, node.value, index_of(t, node), target)
    elif isinstance(node, ast.Tuple):
        t.emit(node, {"tuple": [operand(t, each) for each in node.elts]}, target)
    elif isinstance(node, (ast.Yield, ast.YieldFrom, ast.Await)):
        suspension(t, node, target)
    elif isinstance(node, ast.Lambda):
        definitions.anonymous(t, node, target or t.temporary())
    else:
        raise t.unsupported(node, advice.for_syntax(node))
