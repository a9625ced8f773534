"""Raising errors and catching them."""

from __future__ import annotations

import ast

from . import (
    assignments,
    calls,
    observations,
    statements,
)
from .translation import Block, Translation


def must_raise(t: Translation, node: ast.With, raises: ast.Call, items: list[ast.withitem]) -> None:
    given = t.arguments(raises, "expected_exception", "* match")
    if items[0].optional_vars is not None:
        raise t.unsupported(items[0].optional_vars, "leave out the `as`")
    if "match" in given:
        t.note(raises, "'match' is left out: the specification gives the kind of each error")
    errors = handled_by(t, given["expected_exception"])
    kind = t.temporary()
    with t.catching(errors), t.new_block() as body:
        statements.with_block(t, node, items[1:])
        observations.mark(t, raises, unreachable=True)
    label = observations.label_for(t, given["expected_exception"])
    t.observations[label] = {"field": "value", "present": True}
    with t.new_block() as handler:
        t.emit(raises, {"probe": label, "value": kind, "read": ["value"]})
    t.emit(node, {"try": body, "except": dict.fromkeys(errors, handler)}, kind)


def handled_by(t: Translation, kinds: ast.expr | None) -> list[str]:
    if kinds is None:
        return ["BaseException"]
    if isinstance(kinds, ast.Tuple):
        return [name for each in kinds.elts for name in handled_by(t, each)]
    if t.scope.dotted(kinds) not in t.tables.handlers:
        raise t.unsupported(kinds, "`except` takes " + ", ".join(t.tables.handlers))
    return [t.scope.dotted(kinds)]


def handler_block(t: Translation, handler: ast.ExceptHandler, kind: str) -> Block:
    if t.is_printed and handler.name == "caught":
        return statements.nested(t, handler.body[1:])
    outer = t.caught
    t.caught = {**outer, handler.name: kind} if handler.name else outer
    body = statements.nested(t, handler.body)
    t.caught = outer
    return body


def try_block(t: Translation, node: ast.Try) -> None:
    kind = ""
    for handler in node.handlers:
        first = handler.body[0] if handler.body else None
        if t.is_printed and handler.name == "caught" and isinstance(first, ast.Assign):
            kind = assignments.name_of(t, first.targets[0])
        elif handler.name in t.loaded:
            kind = kind or t.temporary()
    errors: dict[str, ast.ExceptHandler] = {}
    for handler in node.handlers:
        with t.going_on():
            for error in handled_by(t, handler.type):
                errors.setdefault(error, handler)
    with t.catching(list(errors)):
        body = statements.nested(t, node.body)
    handlers = {error: handler_block(t, handler, kind) for error, handler in errors.items()}
    if not node.orelse:
        parts = {"try": body, "except": handlers, "finally": statements.nested(t, node.finalbody)}
        return t.emit(node, parts, kind)
    completed = t.temporary()
    with t.new_block() as inner:
        t.let(node, True, completed)
        body.append(inner.pop())
        t.let(node, False, completed)
        t.emit(node, {"try": body, "except": handlers}, kind)
        t.emit(node, {"if": completed, "then": statements.nested(t, node.orelse)})
    t.emit(node, {"try": inner, "finally": statements.nested(t, node.finalbody)})


def raising(t: Translation, node: ast.Raise) -> None:
    if node.exc is None or node.cause is not None:
        raise t.unsupported(node, "name the error, as in `raise ValueError`, or use `finally`")
    if t.scope.dotted(getattr(node.exc, "func", node.exc)) == "AssertionError":
        observations.refuse_if_caught(t, node)
        observations.mark(t, node, unreachable=True)
    else:
        t.emit(node, {"raise": calls.error_named(t, node.exc)})
