"""Assignments: plain, unpacking and augmented."""

from __future__ import annotations

import ast
from typing import Callable

from . import (
    advice,
    contexts,
    expressions,
    lists,
    modules,
    observations,
    products,
    readings,
    tensors,
)
from .literals import OPERATORS, literal
from .scopes import path_of
from .translation import Operand, Translation


def name_of(t: Translation, target: ast.expr | None) -> str:
    """What `as` or a loop binds."""
    if target is None:
        return ""
    if not isinstance(target, ast.Name):
        raise t.unsupported(target, "bind one name here, and unpack it on the next line")
    return "" if target.id == "_" and "_" not in t.loaded else t.name(target.id)


def store(t: Translation, target: ast.expr, value: Operand) -> None:
    if isinstance(target, ast.Name):
        t.let(target, value, t.name(target.id))
    elif isinstance(target, (ast.Tuple, ast.List)) and isinstance(value, str):
        if any(isinstance(e, ast.Name) and t.name(e.id) == value for e in ast.walk(target)):
            held = t.temporary()
            t.let(target, value, held)
            return store(t, target, held)
        count = len(target.elts)
        why = f"this unpacks a tuple of {count}, and the value is not one when it runs"
        observations.assume(t, target, value, ("length", count), why)
        for index, each in enumerate(target.elts):
            bind(t, each, lambda name, i=index: t.emit(target, {"item": value, "index": i}, name))
        t.release(target, [value])
    elif isinstance(target, ast.Attribute) and contexts.is_attribute(t, target):
        contexts.write(t, target, value)
    elif isinstance(target, ast.Attribute) and contexts.is_of_self(t, target):
        raise t.unsupported(target, f"'{target.attr}' has a meaning already; choose another name")
    elif isinstance(target, ast.Attribute) and target.attr == "grad":
        t.emit(target, {"set_gradient": expressions.subject(t, target.value), "value": value})
    elif isinstance(target, ast.Attribute):
        raise t.unsupported(target, advice.FOR_NAMES.get("." + target.attr, advice.ATTRIBUTES))
    else:
        raise t.unsupported(target, "assign to a name; to change a tensor, write `x.add_(1)`")


def bind(t: Translation, target: ast.expr, write: Callable[..., None]) -> None:
    """`write` leaves a value in the name that it is given."""
    if isinstance(target, ast.Name):
        return write(t.name(target.id))
    held = t.temporary()
    write(held)
    store(t, target, held)


def assignment(t: Translation, target: ast.expr, value: ast.expr) -> None:
    parts = target.elts if isinstance(target, (ast.Tuple, ast.List)) else None
    is_gradient = (
        isinstance(value, ast.Call) and t.scope.dotted(value.func) == "torch.autograd.grad"
    )
    if isinstance(target, ast.Name):
        is_alias = bool(path_of(value)) and bool(t.scope.dotted(target))
        if not is_alias and lists.log_named(t, target) is None:
            expressions.assign(t, value, t.name(target.id))
    elif (
        isinstance(target, ast.Attribute)
        and target.attr == "requires_grad"
        and not contexts.is_of_self(t, target)
    ):
        tensor = expressions.subject(t, target.value)
        if literal(value) is not False:
            why = "this tensor is no leaf when this runs; write `x.requires_grad_(flag)`"
            observations.assume(t, target, tensor, ("grad_fn", False), why)
        tensors.set_requires_grad(t, target, tensor, value)
    elif parts is not None and isinstance(value, ast.Tuple) and len(value.elts) == len(parts):
        together(t, parts, value.elts)
    elif parts is not None and (readings.is_attribute(value, "saved_tensors") or is_gradient):
        for index, each in enumerate(parts):
            bind(t, each, lambda name, i=index: expressions.pick(t, target, value, i, name))
    elif parts and isinstance(value, ast.Call) and t.scope.dotted(value.func) in products.PAIRS:
        store(t, parts[-1], products.unpack(t, parts, value))
    else:
        if isinstance(target, ast.Attribute) and not t.is_printed:
            modules.check_assignment(t, target, value)
        store(t, target, expressions.operand(t, value))


def together(t: Translation, targets: list[ast.expr], values: list[ast.expr]) -> None:
    """`a, b = b, a`: every value comes before the first name is bound."""
    held = [t.temporary() for _ in values]
    for value, name in zip(values, held):
        expressions.assign(t, value, name)
    for target, name in zip(targets, held):
        store(t, target, name)
        t.emit(target, {"drop": name})


def augmented(t: Translation, node: ast.AugAssign) -> None:
    sign = OPERATORS.get(type(node.op), ("",))[0] + "="
    if sign not in t.tables.choices["by"]:
        raise t.unsupported(node, "the operators that assign are += -= *= and /=")
    if isinstance(node.target, ast.Name):
        name = expressions.variable(t, node.target)
        t.emit(node, {"compute": [name, expressions.operand(t, node.value)], "by": sign}, name)
    elif isinstance(node.target, ast.Attribute) and path_of(node.target):
        name = expressions.subject(t, node.target)
        t.emit(node, {"compute": [name, expressions.operand(t, node.value)], "by": sign}, name)
        store(t, node.target, name)
    else:
        raise t.unsupported(node.target, "give it a name first")
