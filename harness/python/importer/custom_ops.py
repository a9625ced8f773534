"""Operators from `torch.library.custom_op`, from one tensor to one tensor."""

from __future__ import annotations

import ast
import re

from . import definitions, expressions
from .literals import constant, literal, text_of
from .translation import Refusal, Statement, Translation

MAKE = "torch.library.custom_op"
REGISTER = "torch.library.register_autograd"
REGISTRY = "torch.ops."
SCHEMA = re.compile(r"\(\s*Tensor \w+\s*\)\s*->\s*Tensor")
ONE_TENSOR = "an operator is `def f(x: torch.Tensor) -> torch.Tensor`"


def is_made_by(t: Translation, node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and t.scope.dotted(node.func) == MAKE


def arguments_of(t: Translation, call: ast.Call) -> dict[str, ast.expr]:
    return t.arguments(call, "name", "fn * mutates_args device_types schema")


def is_tensor(t: Translation, annotation: ast.expr | None) -> bool:
    return annotation is not None and t.scope.dotted(annotation) == "torch.Tensor"


def has_schema(t: Translation, function: ast.AST | None) -> bool:
    """Whether PyTorch infers the one schema that a case has."""
    if not isinstance(function, ast.FunctionDef):
        return False
    parameters = [each.annotation for each in definitions.parameters_of(function.args)]
    return len(parameters) == 1 and all(is_tensor(t, e) for e in [*parameters, function.returns])


def check(t: Translation, call: ast.Call, function: ast.AST | None) -> None:
    given = arguments_of(t, call)
    changed = given.get("mutates_args")
    if not isinstance(changed, (ast.Tuple, ast.List)) or changed.elts:
        raise t.unsupported(changed or call, "write `mutates_args=()`, and give a new tensor")
    devices = given.get("device_types")
    if devices is not None and constant(t, devices) not in (None, {"text": "cpu"}):
        raise t.unsupported(devices, "tensors are on the CPU; leave this out")
    if "schema" in given:
        if not SCHEMA.fullmatch(text_of(literal(given["schema"]))):
            raise t.unsupported(given["schema"], 'the one schema is "(Tensor x) -> Tensor"')
    elif not has_schema(t, function):
        raise t.unsupported(call, ONE_TENSOR)


def make(t: Translation, call: ast.Call, function: ast.expr | None, target: str) -> None:
    """`custom_op(name, f, …)`, or `custom_op(name, …)` that is called on `function`."""
    function = function or arguments_of(t, call).get("fn")
    if function is None:
        raise t.unsupported(call, "put it above a `def`, or give it the function")
    check(t, call, t.scope.only_binding(function))
    t.emit(call, {"custom_op": expressions.subject(t, function)}, target)


def registered(t: Translation, node: ast.expr, name: str) -> str:
    """The variable of the operator that PyTorch knows as "library::name"."""
    found = [
        each
        for each in t.source.tree.body
        if isinstance(each, ast.FunctionDef)
        for top in each.decorator_list[:1]
        if isinstance(top, ast.Call) and is_made_by(t, top)
        if text_of(literal(arguments_of(t, top)["name"])) == name
    ]
    variable = ast.copy_location(ast.Name(found[0].name if found else "", ast.Load()), node)
    if [t.scope.only_binding(variable)] != found:
        raise t.unsupported(node, "use the variable that `custom_op` gave")
    return expressions.variable(t, variable)


def in_registry(t: Translation, node: ast.expr) -> str:
    """ "library::name" for `torch.ops.library.name`, unless that is PyTorch's own."""
    dotted = t.scope.dotted(node)
    path = dotted[len(REGISTRY) :].split(".") if dotted.startswith(REGISTRY) else []
    is_users = len(path) > 1 and path[0] != "aten" and path[2:] in ([], ["default"])
    return "::".join(path[:2]) if is_users else ""


def register_autograd(t: Translation, call: ast.Call, operator: ast.expr | None) -> None:
    """With no `operator`, it is the call's first argument."""
    given = t.arguments(call, "backward" if operator else "op backward", "* setup_context")
    operator = operator or given["op"]
    name = text_of(literal(operator))
    parts: Statement = {
        "register_autograd": registered(t, operator, name)
        if name
        else expressions.subject(t, operator),
        "calls": expressions.subject(t, given["backward"]),
    }
    if "setup_context" in given:
        parts["setup_context"] = expressions.operand(t, given["setup_context"])
    t.emit(call, parts)


def is_fake(t: Translation, function: definitions.Function) -> bool:
    """Whether this only tells a compiler the shape of a result. A case leaves it out."""
    for each in function.decorator_list:
        by_name = isinstance(each, ast.Call) and t.scope.dotted(each.func).startswith("torch.lib")
        if getattr(getattr(each, "func", None) if by_name else each, "attr", "") == "register_fake":
            if len(function.decorator_list) > 1:
                raise Refusal(each, "a fake kernel takes no other decorator")
            t.note(each, "a fake kernel is left out")
            return True
    return False


def takes_context(t: Translation, name: str, given: ast.arguments) -> bool:
    """Whether a plain function is an operator's backward or its setup_context."""
    first = given.args[0].arg if given.args else ""
    return bool(t.survey.registered) and (first == "ctx" or name in t.survey.registered)
