"""Lists that only collect what is to be printed or asserted. Each item is a probe."""

from __future__ import annotations

import ast
import copy

from . import loops, matrices, observations
from .literals import NOT_LITERAL
from .scopes import Scope
from .translation import Translation


def find_logs(scope: Scope) -> None:
    """The top level's names that are bound once, to `[]`."""
    for name, (bound, *others) in scope.bindings.items():
        if isinstance(bound, ast.List) and not bound.elts and not others:
            scope.logs[name] = []


def log_named(t: Translation, node: ast.expr) -> list[str] | None:
    owner = t.scope.owner(node.id) if isinstance(node, ast.Name) else None
    return owner.logs.get(getattr(node, "id", "")) if owner else None


def is_list_call(t: Translation, node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and t.scope.dotted(node.func) == "list"


def is_list(t: Translation, node: ast.expr) -> bool:
    return log_named(t, node) is not None or isinstance(node, ast.ListComp) or is_list_call(t, node)


def item(t: Translation, node: ast.expr) -> str:
    reading = observations.exact_reading(t, node)
    return observations.probe(t, reading, printed=True)


def append(t: Translation, call: ast.Call, log: ast.expr) -> None:
    probes = log_named(t, log)
    if probes is not None:
        probes.append(item(t, t.arguments(call, "item")["item"]))


def exhaust(t: Translation, call: ast.Call) -> None:
    loops.loop(t, call, t.arguments(call, "generator")["generator"], "", lambda: None)


def probes_of(t: Translation, node: ast.expr) -> list[str] | None:
    """The labels of a list's items, after the statements that make it. None for what is no list."""
    if not isinstance(node, ast.ListComp) and not is_list_call(t, node):
        return log_named(t, node)
    labels: list[str] = []
    shown: ast.expr
    if isinstance(node, ast.Call):
        source = t.arguments(node, "generator")["generator"]
        variable = t.temporary()
        shown = ast.copy_location(ast.Name(variable, ast.Load()), node)
    elif isinstance(node, ast.ListComp):
        first = node.generators[0]
        if node.generators[1:] or first.ifs or first.is_async or type(first.target) is not ast.Name:
            raise t.unsupported(node, "write a `for` loop")
        source, variable, shown = first.iter, t.temporary(), node.elt
        shown = renamed(shown, first.target.id, variable)
    t.scope.bindings[variable] = [node]
    loops.loop(t, node, source, variable, lambda: labels.append(item(t, shown)))
    return labels


def renamed(node: ast.expr, old: str, new: str) -> ast.expr:
    """A comprehension's variable is its own."""
    copied = copy.deepcopy(node)
    for each in ast.walk(copied):
        if isinstance(each, ast.Name) and each.id == old:
            each.id = new
        elif isinstance(each, ast.arg) and each.arg == old:
            each.arg = new
    return copied


def expect_items(t: Translation, made: ast.expr, written: ast.expr) -> None:
    items = [matrices.literal_or_dtype(t, each) for each in getattr(written, "elts", ())]
    if not isinstance(written, ast.List) or any(each is NOT_LITERAL for each in items):
        raise t.unsupported(written, "compare a list with a list of constants")
    # A log's labels may still grow: a function further down can append to it too.
    labels = probes_of(t, made)
    observations.mark(t, written, items=items, of=labels, afresh=log_named(t, made) is None)
