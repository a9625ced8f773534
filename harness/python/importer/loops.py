"""Loops over a range, a written list or a generator."""

from __future__ import annotations

import ast
from typing import Callable

from . import (
    assignments,
    expressions,
    statements,
)
from .literals import NOT_LITERAL, literal
from .translation import Refusal, Translation


def counted_loop(t: Translation, call: ast.Call, variable: str, body: Callable[[], None]) -> None:
    if call.keywords or len(call.args) not in (1, 2):
        raise t.unsupported(call, "write `range(n)` or `range(start, stop)`")
    stop = call.args[-1]
    if t.is_printed and isinstance(stop, ast.Call) and t.scope.dotted(stop.func) == "int":
        stop = t.arguments(stop, "x")["x"]
    start = literal(call.args[0]) if len(call.args) == 2 else 0
    if type(start) is not int:
        raise t.unsupported(call.args[0], "write the start of a range out")
    if start:
        stop = ast.copy_location(ast.BinOp(stop, ast.Sub(), call.args[0]), call)
    count = expressions.operand(t, stop)
    with t.new_block() as made:
        if start and variable:
            t.emit(call, {"compute": [variable, start], "by": "+"}, variable)
        body()
    t.emit(call, {"repeat": count, "body": made}, variable)


def loop(
    t: Translation, node: ast.AST, source: ast.expr, variable: str, body: Callable[[], None]
) -> None:
    if isinstance(source, ast.Call) and t.scope.dotted(source.func) == "range":
        return counted_loop(t, source, variable, body)
    if isinstance(source, (ast.Tuple, ast.List)):
        values = [literal(each) for each in source.elts]
        for index, each in enumerate(source.elts):
            if values[index] is NOT_LITERAL:
                values[index] = t.temporary()
                expressions.assign(t, each, values[index])
        for value in values:
            t.let(node, value, variable)
            body()
        return
    generator = expressions.subject(t, source)
    with t.new_block() as made:
        body()
    key = "async_for" if isinstance(node, ast.AsyncFor) else "for"
    with t.new_block() as whole:
        t.emit(node, {key: generator, "body": made}, variable)
    with t.new_block() as release:
        t.release(node, [generator])
    # Python closes a generator that has no name as soon as an error leaves its loop.
    if release and t.handlers:
        t.emit(node, {"try": whole, "finally": release})
    else:
        t.block += whole + release


def for_block(t: Translation, node: ast.For | ast.AsyncFor) -> None:
    unpacks = not isinstance(node.target, ast.Name)
    variable = t.temporary() if unpacks else assignments.name_of(t, node.target)

    def body() -> None:
        if unpacks:
            assignments.store(t, node.target, variable)
        statements.block(t, node.body)

    try:
        loop(t, node, node.iter, variable, body)
    except Refusal:
        statements.nested(t, node.body)  # Its lines may be refused too.
        raise
    statements.block(t, node.orelse)  # With no `break`, it always runs.
