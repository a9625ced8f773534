"""A whole file."""

from __future__ import annotations

import ast
from typing import Any

from . import lists, observations, printed, reproducers, statements
from .scopes import FUNCTIONS
from .source import Source
from .tables import Tables
from .translation import Refusal, Translation


def session_line(t: Translation, node: ast.stmt) -> None:
    """The prompt goes on after an error."""
    del t.source.answers[node.lineno]
    with t.new_block() as handler:
        observations.mark(t, node)
    t.emit(node, {"try": statements.nested(t, [node]), "except": {"Exception": handler}})


def top_level(t: Translation) -> None:
    body = t.source.tree.body
    lists.find_logs(t.scope)
    if t.source.answers:
        t.note(body[0], "what the prompt answered is left out: the specification gives each value")
    start = 0
    for at, node in enumerate(body):
        if t.source.answers.get(node.lineno, "").startswith("Traceback"):
            statements.block(t, body[start:at])
            session_line(t, node)
            start = at + 1
    statements.block(t, body[start:])


def check_whole(t: Translation) -> None:
    for node in t.lost_names if t.reads_names else []:
        with t.going_on():
            advice = "call it `wrapper`" if isinstance(node, FUNCTIONS) else "write a `def`"
            raise Refusal(node, f"this file reads names, and a case would lose this one; {advice}")
    for node in [] if t.is_printed else t.source.tree.body:
        if isinstance(node, FUNCTIONS) and node.name.startswith("test"):
            if node.name not in t.loaded:
                with t.going_on():
                    raise Refusal(node, f"nothing calls this test; add `{node.name}()` at the end")


def unwrap(tree: ast.Module, tables: Tables) -> bool:
    """If gradspec printed this file, leaves only its program."""
    if not reproducers.is_short_reproducer(tree):
        return printed.unwrap(tree, tables)
    reproducers.unwrap(tree, tables)
    return True


def refused(line: int, column: int, message: str) -> dict[str, Any]:
    return {"refusals": [{"at": [line, column], "text": message}]}


def translate(text: str, tables: Tables) -> dict[str, Any]:
    try:
        source = Source(text)
        t = Translation(source, tables, unwrap(source.tree, tables))
        top_level(t)
        check_whole(t)
    except SyntaxError as error:
        return refused(error.lineno or 1, error.offset or 1, f"this is not Python: {error.msg}")
    except (MemoryError, RecursionError):
        return refused(1, 1, "this file is nested too deeply; split its longest expression")
    if t.refusals:
        found = sorted(t.refusals.items())
        return {"refusals": [{"at": [line, at], "text": why} for line, (at, why) in found]}
    if not t.block and not t.is_printed:
        return refused(1, 1, "this file has no program")
    about = ast.get_docstring(source.tree) or ""
    return {
        "program": t.block,
        "observations": t.observations,
        "changes_numbers": t.changes_numbers,
        "about": about.encode(errors="replace").decode().split("\n")[0],
        "notes": [{"lines": sorted(set(at)), "text": note} for note, at in t.notes.items()],
    }
