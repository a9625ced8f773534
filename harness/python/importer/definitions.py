"""Functions, users' decorators and classes."""

from __future__ import annotations

import ast
from typing import Any, Union

from . import custom_ops, expressions, guards, statements, transforms
from .literals import NOT_LITERAL, literal
from .scopes import FUNCTIONS, Scope, path_of
from .translation import Refusal, Statement, Translation

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]


def split_doc(body: list[ast.stmt]) -> tuple[Statement, list[ast.stmt]]:
    first = literal(body[0].value) if body and isinstance(body[0], ast.Expr) else None
    return ({"doc": first["text"]}, body[1:]) if isinstance(first, dict) else ({}, body)


def signature(t: Translation, given: ast.arguments, returns: ast.expr | None) -> Statement:
    for odd in (*given.posonlyargs, given.vararg, given.kwarg):
        if odd is not None:
            raise Refusal(
                odd, "name each parameter; only a decorator's wrapper has *args, **kwargs"
            )
    defaults, annotations = {}, {}
    last = given.args[len(given.args) - len(given.defaults) :]
    for each, default in zip(last + given.kwonlyargs, [*given.defaults, *given.kw_defaults]):
        if default is not None:
            defaults[t.name(each.arg)] = literal(default)
            if literal(default) is NOT_LITERAL:
                raise t.unsupported(default, "a default is a constant")
    annotated = [(t.name(each.arg), each.annotation) for each in given.args + given.kwonlyargs]
    for name, annotation in [*annotated, ("return", returns)]:
        # Other annotations change nothing that an imported program can read.
        if annotation is not None and t.scope.dotted(annotation) in t.tables.annotations:
            annotations[name] = t.scope.dotted(annotation)
    return {
        "params": [t.name(each.arg) for each in given.args],
        "keyword_only": [t.name(each.arg) for each in given.kwonlyargs],
        "defaults": defaults,
        "annotations": annotations,
    }


def parameters_of(given: ast.arguments) -> list[ast.arg]:
    every = [*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg]
    return [each for each in every if each is not None]


def scope_of(t: Translation, node: Function | ast.Lambda) -> Scope:
    body: list[Any] = [node.body] if isinstance(node, ast.Lambda) else node.body
    scope = Scope(t.scope, body, parameters_of(node.args))
    if node.args.args and custom_ops.takes_context(t, getattr(node, "name", ""), node.args):
        scope.context = node.args.args[0].arg
    return scope


def function_parts(t: Translation, node: Function, scope: Scope) -> Statement:
    parts: Statement = {"def": t.name(node.name), "async": isinstance(node, ast.AsyncFunctionDef)}
    with t.going_on():
        parts.update(signature(t, node.args, node.returns))
        if len(getattr(node, "type_params", ())) > 1:
            raise Refusal(node, "a function can have one type parameter")
    generic = bool(getattr(node, "type_params", ())) or node.lineno in t.source.generic_lines
    doc, body = split_doc(node.body)
    with t.inside(scope) as block:
        statements.block(t, body)
    return {**parts, "generic": generic, **doc, "body": block}


def anonymous(t: Translation, node: ast.Lambda, name: str) -> None:
    parts = {"def": name, **signature(t, node.args, None)}
    t.lost_names.append(node)
    with t.inside(scope_of(t, node)) as block:
        statements.block(t, [ast.copy_location(ast.Return(node.body), node.body)])
    t.emit(node, {**parts, "body": block})


def wrapper_in(node: ast.AST | None) -> ast.FunctionDef | None:
    """The inner function, if this is `def d(f)` that returns a `def w(*args, **kwargs)`."""
    if not isinstance(node, ast.FunctionDef) or len(parameters_of(node.args)) != 1:
        return None
    inner, result, *rest = [*split_doc(node.body)[1], None, None]
    if len(rest) != 2 or not isinstance(inner, ast.FunctionDef) or not node.args.args:
        return None
    is_returned = isinstance(result, ast.Return) and getattr(result.value, "id", "") == inner.name
    given = inner.args
    takes_anything = given.vararg and given.kwarg and len(parameters_of(given)) == 2
    return inner if is_returned and takes_anything else None


def users_decorator(t: Translation, node: ast.FunctionDef, inner: ast.FunctionDef) -> Statement:
    wrapped = node.args.args[0]
    for each in [*node.decorator_list, *inner.decorator_list]:
        is_wraps = isinstance(each, ast.Call) and t.scope.dotted(each.func) == "functools.wraps"
        given = [path_of(arg) for arg in each.args] if isinstance(each, ast.Call) else []
        if not is_wraps or given != [[wrapped.arg]] or getattr(each, "keywords", None):
            raise t.unsupported(each, "put a guard inside the wrapper, as a `with`")
    if split_doc(inner.body)[0] and not inner.decorator_list:
        raise Refusal(inner.body[0], "a wrapper cannot have a docstring; make it a comment")
    if inner.name != "wrapper" and not inner.decorator_list:
        t.lost_names.append(inner)
    hidden = [wrapped, *parameters_of(inner.args)]
    scope = Scope(t.scope, inner.body, hidden)
    scope.wrapped_call = tuple(each.arg for each in hidden)
    if any(len(scope.bindings[each.arg]) > 1 for each in hidden):
        raise Refusal(
            inner, "a wrapper cannot change `{}`, `{}` or `{}`".format(*scope.wrapped_call)
        )
    with t.inside(scope) as block:
        statements.block(t, inner.body)
    return {"decorator": t.name(node.name), "plain": not inner.decorator_list, "body": block}


def written_decorator(t: Translation, node: ast.expr) -> str:
    """What a case can list under `decorators`, or "" for what has to be called."""
    if spelled := guards.spelled_decorator(t, node):
        return spelled
    if not isinstance(node, ast.Name) or transforms.named(t, node):
        return ""
    bound = t.scope.only_binding(node)
    is_plain_function = isinstance(bound, (*FUNCTIONS, ast.Lambda)) and not wrapper_in(bound)
    return "" if is_plain_function and not t.is_printed else expressions.variable(t, node)


def written_decorators(t: Translation, nodes: list[ast.expr]) -> list[str]:
    written = []
    for node in nodes:
        with t.going_on():
            written.append(written_decorator(t, node))
            if not written[-1]:
                with t.new_block():
                    expressions.subject(t, node)  # It may have a better reason.
                raise t.unsupported(node, "bind this decorator to a name first")
    return written


def evaluated_decorator(t: Translation, node: ast.expr, function: Function) -> Statement:
    """For one that a case has no word for: how to apply it, or nothing for `custom_op`."""
    if isinstance(node, ast.Call) and custom_ops.is_made_by(t, node):
        custom_ops.check(t, node, function)
        return {}
    if guards.is_guard_object(t, node):
        return {"decorators": [expressions.subject(t, node)]}
    if transforms.named(t, node) and len(parameters_of(function.args)) != 1:
        raise t.unsupported(node, "as a decorator, it takes a function of one tensor")
    return {"call": expressions.subject(t, node)}


def function(t: Translation, node: Function) -> None:
    inner = wrapper_in(node)
    if inner and isinstance(node, ast.FunctionDef):
        return t.emit(node, users_decorator(t, node, inner))
    if custom_ops.is_fake(t, node):
        return
    # Python evaluates decorators from the top, and applies them from the bottom.
    steps: list[tuple[ast.expr, Statement]] = []
    for each in node.decorator_list:
        with t.going_on():
            above = [word for _, step in steps for word in step.get("decorators", ())]
            if written := written_decorator(t, each):
                steps.append((each, {"decorators": [written]}))
            elif any(map(guards.sets_when_made, above)):
                raise t.unsupported(each, "bind this decorator to a name first")
            else:
                steps.append((each, evaluated_decorator(t, each, node)))
    listed: list[str] = []
    while steps and "decorators" in steps[-1][1]:
        listed[:0] = steps.pop()[1]["decorators"]
    parts = function_parts(t, node, scope_of(t, node))
    t.emit(node, {**parts, "decorators": listed})
    name = parts["def"]
    for each, step in reversed(steps):
        if "call" in step:
            t.emit(each, {**step, "args": [name]}, name)
        else:
            t.emit(each, {"decorate" if step else "custom_op": name, **step}, name)
