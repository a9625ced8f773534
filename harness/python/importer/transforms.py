"""The transforms of torch.func that make a function of a function, such as `grad` and `vmap`."""

from __future__ import annotations

import ast
from typing import NamedTuple, Union

from . import calls, closures, definitions, expressions, guards, tensors
from .literals import NOT_LITERAL, constant, literal
from .translation import Statement, Translation

Definition = Union[ast.FunctionDef, ast.Lambda]

OPTIONS = {
    "grad": "argnums has_aux",
    "jacrev": "argnums * has_aux",
    "jacfwd": "argnums has_aux",
    "hessian": "argnums",
    "vmap": "in_dims out_dims",
}
# These wrap every tensor that they are given, and not only the one that they differentiate by.
WRAPPING = ("grad", "jacrev", "hessian")
# A wrapped tensor gives the same as a captured one here.
PLAIN_USES = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.If, ast.IfExp)
MAX_ALIASES = 8


class Transform(NamedTuple):
    node: ast.expr
    word: str
    position: int = 0  # Of the argument that it is about.
    dimensions: int = 1  # For vmap, how many arguments `in_dims` is for.


def named(t: Translation, node: ast.AST | None) -> str:
    module, _, word = (t.scope.dotted(node) if isinstance(node, ast.expr) else "").rpartition(".")
    return word if module == "torch.func" and word in OPTIONS else ""


def called(t: Translation, node: ast.AST | None) -> str:
    return named(t, node.func) if isinstance(node, ast.Call) else ""


def definition_of(t: Translation, node: ast.AST | None) -> Definition | None:
    """The one function that this is, or that it is a transform of."""
    for _ in range(MAX_ALIASES):
        if isinstance(node, ast.Name):
            node = t.scope.only_binding(node)
        elif isinstance(node, ast.Call) and called(t, node) and node.args:
            node = node.args[0]
    if isinstance(node, ast.FunctionDef):
        keeps_signature = all(
            named(t, each) or guards.is_guard_object(t, each) for each in node.decorator_list
        )
        return node if keeps_signature else None
    return node if isinstance(node, ast.Lambda) else None


def batched(t: Translation, call: ast.Call, given: dict[str, ast.expr]) -> Transform:
    in_dims = given.get("in_dims", ast.Constant(0))
    dimensions = list(map(literal, in_dims.elts if isinstance(in_dims, ast.Tuple) else [in_dims]))
    if [each for each in dimensions if each is not None] != [0]:
        raise t.unsupported(in_dims, "batch one argument, by dimension 0, and give None for others")
    if "out_dims" in given and literal(given["out_dims"]) != 0:
        raise t.unsupported(given["out_dims"], "the batch is dimension 0; leave this out")
    return Transform(call, "vmap", dimensions.index(0), len(dimensions))


def refuse_aux(t: Translation, given: dict[str, ast.expr]) -> None:
    if t.flag(given.get("has_aux")):
        raise t.unsupported(given["has_aux"], "leave out has_aux, and return one tensor")


def parse(t: Translation, call: ast.Call) -> tuple[Transform, ast.expr]:
    """The transform, and the function that it is applied to."""
    word = called(t, call)
    given = t.arguments(call, "func", OPTIONS[word])
    refuse_aux(t, given)
    if word == "vmap":
        return batched(t, call, given), given["func"]
    position = literal(given["argnums"]) if "argnums" in given else 0
    if type(position) is not int or position < 0:
        raise t.unsupported(given["argnums"], "argnums is one of 0, 1, 2 and so on")
    return Transform(call, word, position), given["func"]


def is_only_computed_with(definition: Definition, parameter: str) -> bool:
    return all(
        isinstance(parent, PLAIN_USES)
        for parent in ast.walk(definition)
        for child in ast.iter_child_nodes(parent)
        if isinstance(child, ast.Name) and child.id == parameter
    )


def check_other(t: Translation, node: ast.expr, definition: Definition | None, index: int) -> None:
    """A case's function takes one tensor, and so it captures any other."""
    parameters = definitions.parameters_of(definition.args) if definition else []
    name = parameters[index].arg if index < len(parameters) else ""
    if definition is None or not is_only_computed_with(definition, name):
        raise t.unsupported(
            node,
            "the transform wraps its other arguments, and the function may see that; "
            "give it one argument, as in `lambda x: f(x, y)`",
        )


def of_one_argument(t: Translation, transform: Transform, function: str, given: Statement) -> str:
    if len(given["args"]) == 1 and not given["kwargs"]:
        return function

    def write(point: str, result: str) -> None:
        args = list(given["args"])
        args[transform.position] = point
        t.emit(transform.node, {"call": function, **given, "args": args}, result)

    return closures.maker(t, transform.node, write, "")


def apply(
    t: Translation, transform: Transform, function: str, given: Statement, target: str
) -> None:
    node, word, count = transform.node, transform.word, len(given["args"])
    if count <= transform.position:
        raise t.unsupported(node, f"its function gets no argument {transform.position}")
    if word == "vmap" and count != transform.dimensions:
        raise t.unsupported(node, "batch one argument only, as with `in_dims=(0, None)`")
    if word == "vmap":
        t.note(node, "vmap's batch is stacked, and its results are summed, in the caller's mode")
    of = of_one_argument(t, transform, function, given)
    if word == "hessian":
        inner = {"transform": "jacrev", "of": of}
        of = closures.maker(t, node, lambda x, y: t.emit(node, {**inner, "at": x}, y), "")
        word = "jacfwd"
    t.emit(node, {"transform": word, "of": of, "at": given["args"][transform.position]}, target)


def without_stack(t: Translation, node: ast.expr) -> ast.expr:
    """A case's vmap makes its own batch of one."""
    if isinstance(node, ast.Call) and t.scope.dotted(node.func) == "torch.stack":
        return tensors.only_item(t, t.arguments(node, "tensors")["tensors"])
    return node


def call_at_once(t: Translation, call: ast.Call, made: ast.Call, target: str) -> None:
    """`grad(f)(x)`"""
    transform, of = parse(t, made)
    if call.keywords:
        raise t.unsupported(call, "give the arguments by position")
    args = [without_stack(t, e) for e in call.args] if transform.word == "vmap" else call.args
    for index, each in enumerate(args if transform.word in WRAPPING else []):
        if index != transform.position and constant(t, each) is NOT_LITERAL:
            check_other(t, each, definition_of(t, of), index)
    function = expressions.subject(t, of)
    apply(t, transform, function, calls.arguments(t, ast.Call(made, args, [])), target)


def guessed_signature(t: Translation, node: ast.expr, target: str) -> Statement:
    for each in ast.walk(t.source.tree):
        if isinstance(each, ast.Call) and getattr(each.func, "id", None) == target:
            if len(each.args) != 1 or each.keywords:
                raise t.unsupported(node, "call it at once, or transform a `def` or a `lambda`")
    t.note(node, "what this transform gives is taken as a function of one tensor")
    return {"params": [t.temporary()]}


def signature_for(
    t: Translation, transform: Transform, definition: Definition | None, target: str
) -> Statement:
    if definition is None:
        return guessed_signature(t, transform.node, target)
    for index in range(len(definitions.parameters_of(definition.args))):
        if index != transform.position and transform.word in WRAPPING:
            check_other(t, transform.node, definition, index)
    return definitions.signature(t, definition.args, None)


def define(
    t: Translation, transform: Transform, function: str, signature: Statement, target: str
) -> None:
    given = closures.passing_on(signature)
    closures.define(
        t, transform.node, signature, lambda y: apply(t, transform, function, given, y), target
    )


def make(t: Translation, call: ast.Call, target: str) -> None:
    """`grad(f)`, as a function to call later."""
    transform, of = parse(t, call)
    definition = definition_of(t, of)
    signature = signature_for(t, transform, definition, target)
    function = expressions.subject(t, of)

    def write(held: str, result: str) -> None:
        define(t, transform, held, signature, result)

    hidden = [*signature["params"], *signature.get("keyword_only", ())]
    if definition is not None and function not in hidden:
        write(function, target)
    else:
        closures.holding(t, call, function, write, target)


def as_value(t: Translation, node: ast.expr, target: str) -> str:
    """`grad` itself, as a decorator or in `for transform in (grad, jacrev)`."""
    transform = Transform(node, named(t, node))
    signature = guessed_signature(t, node, "")
    return closures.maker(
        t, node, lambda held, result: define(t, transform, held, signature, result), target
    )
