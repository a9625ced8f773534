"""Optimizers of one tensor."""

from __future__ import annotations

import ast

from . import expressions, tensors
from .literals import literal
from .translation import Statement, Translation

LEARNING_RATE = 0.5


def built_in_named(t: Translation, node: ast.expr) -> str:
    module, _, name = t.scope.dotted(node).rpartition(".")
    is_known = name in t.tables.choices["optimizer"] and name != "own"
    return name if module == "torch.optim" and is_known else ""


def parameter_of(t: Translation, node: ast.expr) -> str:
    if not isinstance(node, (ast.List, ast.Tuple)):
        raise t.unsupported(node, "write the list out, as in `[w]`")
    return expressions.subject(t, tensors.only_item(t, node))


def built_in(t: Translation, call: ast.Call, target: str) -> None:
    given = t.arguments(call, "params", "lr * differentiable")
    parts: Statement = {"optimizer": built_in_named(t, call.func)}
    parts["parameter"] = parameter_of(t, given["params"])
    if "lr" not in given or literal(given["lr"]) != LEARNING_RATE:
        t.simplify(call, f"an optimizer's learning rate is taken as {LEARNING_RATE}")
    t.emit(call, {**parts, "differentiable": t.flag(given.get("differentiable"))}, target)


def is_users(call: ast.Call) -> bool:
    """Only an optimizer's class is called with a list."""
    return len(call.args) == 2 and isinstance(call.args[0], ast.List) and not call.keywords


def users(t: Translation, call: ast.Call, target: str) -> None:
    defaults = call.args[1]
    flag: ast.expr | None = None
    if isinstance(defaults, ast.Call) and t.scope.dotted(defaults.func) == "dict":
        flag = t.arguments(defaults, "", "* differentiable").get("differentiable")
    elif isinstance(defaults, ast.Dict) and len(defaults.keys) == 1 and defaults.keys[0]:
        flag = (
            defaults.values[0] if literal(defaults.keys[0]) == {"text": "differentiable"} else None
        )
    if flag is None:
        raise t.unsupported(defaults, "write `dict(differentiable=False)`")
    parts = {
        "user_optimizer": expressions.subject(t, call.func),
        "parameter": parameter_of(t, call.args[0]),
    }
    t.emit(call, {**parts, "differentiable": t.flag(flag)}, target)


def step(t: Translation, call: ast.Call, optimizer: ast.expr, target: str) -> None:
    parts = {"step": expressions.subject(t, optimizer)}
    closure = t.arguments(call, "", "closure").get("closure")
    t.emit(
        call, {**parts, "closure": expressions.subject(t, closure)} if closure else parts, target
    )


def zero_grad(t: Translation, call: ast.Call, optimizer: ast.expr) -> None:
    t.arguments(call)
    made = t.scope.only_binding(optimizer)
    listed = made.args[0] if isinstance(made, ast.Call) and made.args else None
    tensor = tensors.only_item(t, listed) if isinstance(listed, ast.List) else None
    if not isinstance(tensor, ast.Name) or not isinstance(optimizer, ast.Name):
        raise t.unsupported(call, "write `w.grad = None`")
    owner = t.scope.owner(tensor.id)
    is_same = owner is t.scope.owner(optimizer.id) and t.scope.only_binding(tensor) is not None
    if not is_same:
        raise t.unsupported(call, f"write `{tensor.id}.grad = None`")
    t.emit(call, {"set_gradient": expressions.subject(t, tensor), "value": None})
