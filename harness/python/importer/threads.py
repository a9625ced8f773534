"""A thread that is made, started and joined on three lines in a row."""

from __future__ import annotations

import ast

from . import expressions
from .printed import call_in, called_by, target_of
from .translation import Translation


def count_lines(t: Translation, lines: list[ast.stmt]) -> int:
    """Three, if these statements are such a thread."""
    made, name = call_in(lines[0]), getattr(target_of(lines[0]), "id", "")
    if made is None or t.scope.dotted(made.func) != "threading.Thread":
        return 0
    plain = all(not (call and (call.args or call.keywords)) for call in map(call_in, lines[1:]))
    steps = [called_by(each) for each in lines[1:] if isinstance(each, ast.Expr)]
    return 3 if plain and steps == [f"{name}.start", f"{name}.join"] else 0


def run_and_join(t: Translation, first: ast.stmt) -> None:
    made = call_in(first)
    given = t.arguments(made, "", "* target args") if made else {}
    arguments = given.get("args", ast.Tuple([], ast.Load()))
    if "target" not in given or not isinstance(arguments, (ast.Tuple, ast.List)):
        raise t.unsupported(first, "write `threading.Thread(target=f, args=(x,))`")
    function = expressions.subject(t, given["target"])
    values = [expressions.operand(t, each) for each in arguments.elts]
    with t.new_block() as attempt:
        t.emit(first, {"call": function, "args": values})
    with t.new_block() as body:
        # Python prints a thread's error, and goes on.
        t.emit(first, {"try": attempt, "except": {"BaseException": []}})
    t.emit(first, {"thread": body})
