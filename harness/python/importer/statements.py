"""Blocks, and the choice of a translation for each statement."""

from __future__ import annotations

import ast

from . import (
    advice,
    assignments,
    classes,
    definitions,
    errors,
    expressions,
    guards,
    loops,
    modules,
    observations,
    readings,
    threads,
    untracked,
)
from .literals import literal
from .printed import Idiom
from .scopes import FUNCTIONS, path_of
from .translation import NOTHING, Block, Refusal, Statement, Translation


def block(t: Translation, body: list[ast.stmt]) -> None:
    at = 0
    while at < len(body):
        joined = threads.count_lines(t, body[at : at + 3])
        with t.going_on():
            if joined:
                threads.run_and_join(t, body[at])
            else:
                statement(t, body[at])
        at += joined or 1


def nested(t: Translation, body: list[ast.stmt]) -> Block:
    with t.new_block() as made:
        block(t, body)
    return made


def expression(t: Translation, node: ast.Expr) -> None:
    value = node.value
    is_answered = node.lineno in t.source.answers and t.scope.outer is None
    is_print = isinstance(value, ast.Call) and t.scope.dotted(value.func) == "print"
    # A notebook or the prompt shows what a line gives, and such a line has no other use.
    is_looked_at = isinstance(value, (ast.Name, ast.Attribute)) or readings.find(t, value)
    if isinstance(value, ast.Constant):
        return
    if is_looked_at and not t.is_printed:
        observations.show(t, value)
    elif is_answered and not is_print and not guards.guard_called(t, value):
        observations.show(t, value)
    else:
        expressions.assign(t, value, "")


def with_block(t: Translation, node: ast.With, items: list[ast.withitem]) -> None:
    if not items:
        return block(t, node.body)
    manager = items[0].context_expr
    if isinstance(manager, ast.Call) and t.scope.dotted(manager.func) == "pytest.raises":
        return errors.must_raise(t, node, manager, items)
    parts: Statement = {"with": ""}
    target = ""
    with t.going_on():
        parts = (
            modules.global_hook(t, items[0])
            or untracked.keeping_version(t, items[0])
            or {"with": guards.spelled_guard(t, manager) or expressions.subject(t, manager)}
        )
        target = assignments.name_of(t, items[0].optional_vars)
    with t.new_block() as body:
        with_block(t, node, items[1:])
    t.emit(manager, {**parts, "body": body}, target)


def is_main_test(test: ast.expr) -> bool:
    if not isinstance(test, ast.Compare) or [type(each) for each in test.ops] != [ast.Eq]:
        return False
    sides = [path_of(each) or literal(each) for each in (test.left, *test.comparators)]
    return ["__name__"] in sides and {"text": "__main__"} in sides


def printed_idiom(t: Translation, node: Idiom) -> None:
    if node.key == "probe":
        label, field = node.detail
        value = {"value": expressions.operand(t, node.target)} if node.target else {}
        return t.emit(node, {"probe": label, **value, "read": [field]})
    target = assignments.name_of(t, node.target)
    first = node.body[0] if node.body else None
    if node.key == "warned" and isinstance(first, ast.ClassDef):
        t.emit(node, {**classes.class_parts(t, first), "warned": target})
    elif node.key == "module":
        wrapper = definitions.wrapper_in(first)
        if wrapper is None or not isinstance(first, ast.FunctionDef) or len(node.body) > 1:
            raise Refusal(node, "this module holds more than a decorator")
        t.emit(node, {**definitions.users_decorator(t, first, wrapper), "module": node.detail})
    elif node.key in ("thread", "spawn"):
        t.emit(node, {node.key: nested(t, node.body)}, target)
    else:
        t.emit(node, {node.key: node.detail}, target)


def statement(t: Translation, node: ast.stmt) -> None:
    if isinstance(node, ast.Expr):
        expression(t, node)
    elif isinstance(node, ast.Assign) and len(node.targets) == 1:
        assignments.assignment(t, node.targets[0], node.value)
    elif isinstance(node, ast.Assign):
        held = t.temporary()
        expressions.assign(t, node.value, held)
        for target in node.targets:
            assignments.store(t, target, held)
        t.emit(node, {"drop": held})
    elif isinstance(node, ast.AnnAssign):
        if node.value is not None:
            assignments.assignment(t, node.target, node.value)
    elif isinstance(node, ast.AugAssign):
        assignments.augmented(t, node)
    elif isinstance(node, FUNCTIONS):
        definitions.function(t, node)
    elif isinstance(node, ast.ClassDef):
        t.emit(node, classes.class_parts(t, node))
    elif isinstance(node, ast.Return):
        t.emit(node, {"return": expressions.operand(t, node.value) if node.value else NOTHING})
    elif isinstance(node, ast.With):
        with_block(t, node, node.items)
    elif isinstance(node, ast.Try):
        errors.try_block(t, node)
    elif isinstance(node, (ast.For, ast.AsyncFor)):
        loops.for_block(t, node)
    elif isinstance(node, ast.If) and is_main_test(node.test):
        block(t, node.body)
    elif isinstance(node, ast.If):
        then, otherwise = node.body, node.orelse
        expressions.branch(t, node.test, lambda: block(t, then), lambda: block(t, otherwise))
    elif isinstance(node, ast.Assert):
        observations.asserting(t, node)
    elif isinstance(node, ast.Raise):
        errors.raising(t, node)
    elif isinstance(node, ast.Delete):
        for each in node.targets:
            if not isinstance(each, ast.Name):
                raise t.unsupported(node, "`del` takes names")
            t.emit(node, {"drop": expressions.variable(t, each)})
    elif isinstance(node, Idiom):
        printed_idiom(t, node)
    elif not isinstance(node, (ast.Pass, ast.Import, ast.ImportFrom)):
        with t.going_on():
            raise t.unsupported(node, advice.for_syntax(node))
        nested(t, getattr(node, "body", []))
