"""`vjp` and `jvp`, of torch.func and of autograd.functional, and the latter's matrices.

Python gives the function's value beside each product. Except for torch.func's `vjp`, a case has
only the product, with ones.
"""

from __future__ import annotations

import ast

from . import expressions, observations, tensors, transforms
from .literals import literal
from .scopes import is_read
from .translation import Operand, Statement, Translation

FUNCTIONAL = "torch.autograd.functional."
JVP, VJP = "torch.func.jvp", "torch.func.vjp"
PAIRS = (JVP, *(FUNCTIONAL + word for word in ("vjp", "jvp", "vhp", "hvp")))
WHOLE = (FUNCTIONAL + "jacobian", FUNCTIONAL + "hessian")
OPTIONS = ("create_graph", "strict", "vectorize")

ONLY_PRODUCT = "a case has only the derivative; bind the function's value to `_`, or take item 1"


def name_called(t: Translation, node: ast.AST | None) -> str:
    return t.scope.dotted(node.func) if isinstance(node, ast.Call) else ""


def point_of(t: Translation, node: ast.expr) -> str:
    if isinstance(node, (ast.Tuple, ast.List)):
        raise t.unsupported(node, "give one tensor here, and no tuple")
    return expressions.subject(t, node)


def factor_of(t: Translation, vector: ast.expr | None) -> str:
    """The name of a vector that is not ones."""
    if vector is None or literal(vector) is None or tensors.is_ones(t, vector):
        return ""
    name = point_of(t, vector)
    why = "this vector must be a tensor that does not require grad; multiply the result by it"
    observations.assume(t, vector, name, ("requires_grad", False), why)
    t.simplify(vector, "a product is taken with ones, and then multiplied by its vector")
    return name


def emit_times(t: Translation, node: ast.expr, parts: Statement, factor: str, target: str) -> None:
    if not factor:
        return t.emit(node, parts, target)
    product = t.temporary()
    t.emit(node, parts, product)
    t.emit(node, {"mul": [product, factor]}, target)


def only_of_tuple(t: Translation, node: ast.expr) -> ast.expr:
    if not isinstance(node, ast.Tuple):
        raise t.unsupported(node, "write a tuple of one tensor here, as in `(x,)`")
    return tensors.only_item(t, node)


def derivative(t: Translation, call: ast.Call, target: str) -> Operand:
    """Of one of PAIRS or WHOLE. Gives the point."""
    name = name_called(t, call)
    parts: Statement
    if name == JVP:
        given = t.arguments(call, "func primals tangents", "* strict has_aux")
        given.update(inputs=only_of_tuple(t, given["primals"]))
        given.update(v=only_of_tuple(t, given["tangents"]))
        parts = {"transform": "jvp"}
    else:
        options = "v create_graph strict" if name in PAIRS else "create_graph strict vectorize"
        given = t.arguments(call, "func inputs", options)
        parts = {"functional": name[len(FUNCTIONAL) :]}
    parts.update({option: t.flag(given[option]) for option in OPTIONS if option in given})
    transforms.refuse_aux(t, given)
    parts.update(of=expressions.subject(t, given["func"]), at=point_of(t, given["inputs"]))
    emit_times(t, call, parts, factor_of(t, given.get("v")), target)
    return parts["at"]


def is_shape_of(t: Translation, node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and tensors.factory_named(t, node.func).endswith("_like")


def check_value_unused(t: Translation, name: ast.expr) -> None:
    """Only `ones_like` and its kin may read the name that the function's value is bound to."""
    if not isinstance(name, ast.Name):
        raise t.unsupported(name, ONLY_PRODUCT)
    shapes = [e for e in ast.walk(t.source.tree) if isinstance(e, ast.Call) and is_shape_of(t, e)]
    if is_read(t.scope.body, name.id, {arg for each in shapes for arg in each.args}):
        raise t.unsupported(name, ONLY_PRODUCT + ", and call the function for its value")


def bind_shape(t: Translation, name: ast.expr, point: Operand) -> None:
    """The point stands in for the value, as both are scalars."""
    if isinstance(name, ast.Name) and is_read(t.scope.body, name.id, set()):
        t.let(name, point, t.name(name.id))


def unpack(t: Translation, names: list[ast.expr], call: ast.Call) -> str:
    """`value, product = jvp(…)`. Gives the name that holds the product."""
    if len(names) != 2:
        raise t.unsupported(call, ONLY_PRODUCT)
    check_value_unused(t, names[0])
    product = t.temporary()
    bind_shape(t, names[0], derivative(t, call, product))
    return product


def pullback(t: Translation, call: ast.Call, target: str) -> None:
    if len(call.args) != 2:
        raise t.unsupported(call, "give it a function and one tensor")
    given = t.arguments(call, "func primal", "* has_aux")
    transforms.refuse_aux(t, given)
    of, point = expressions.subject(t, given["func"]), point_of(t, given["primal"])
    t.emit(call, {"pullback": of, "at": point}, target)


def call(t: Translation, node: ast.Call, target: str) -> None:
    name = name_called(t, node)
    if name == VJP:
        return pullback(t, node, target)
    if name in PAIRS and target:
        raise t.unsupported(node, ONLY_PRODUCT)
    derivative(t, node, target)
