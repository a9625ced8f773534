"""Undoes what gradspec puts around a program when it prints one, and its idioms inside."""

from __future__ import annotations

import ast
from typing import Any

from .scopes import path_of
from .source import TYPE_PARAMETER
from .tables import Tables, names_defined_by

# The harness's own steps, which are no part of a program.
SCAFFOLDING = ("prepare_compiler", "look_outside", "note_refusal")


class Idiom(ast.stmt):
    """Several lines that stand for one statement of a case."""

    _fields = ("target", "body")
    key: str
    detail: Any
    target: ast.expr | None
    body: list[ast.stmt]


def idiom(at: ast.stmt, key: str, target: Any, body: list[ast.stmt], detail: Any = None) -> Idiom:
    made = Idiom()
    made.key, made.detail, made.target, made.body = key, detail, target, body
    return ast.copy_location(made, at)


def call_in(statement: ast.stmt | None) -> ast.Call | None:
    value = statement.value if isinstance(statement, (ast.Expr, ast.Assign)) else None
    return value if isinstance(value, ast.Call) else None


def called_by(statement: ast.stmt | None) -> str:
    call = call_in(statement)
    return ".".join(path_of(call.func)) if call else ""


def target_of(statement: ast.stmt | None) -> ast.expr | None:
    return statement.targets[0] if isinstance(statement, ast.Assign) else None


def has_helpers(tree: ast.Module) -> bool:
    return any(
        isinstance(each, ast.AnnAssign)
        and names_defined_by(each) == ["events"]
        and getattr(each.annotation, "value", None) == "list[dict[str, Any]]"
        for each in tree.body
    )


def is_listing(tree: ast.Module) -> bool:
    """Whether it calls `probe` and does not define it, as a failure's listing does."""
    nodes = list(ast.walk(tree))
    statements = [node for node in nodes if isinstance(node, ast.stmt)]
    return (
        any(called_by(each) in ("probe", "look", "look_at") for each in statements)
        and not any({"probe", "look", "look_at"} & set(names_defined_by(e)) for e in statements)
        and not any(isinstance(e, ast.alias) and "probe" in (e.name, e.asname) for e in nodes)
    )


def prints_events(statement: ast.stmt) -> bool:
    call = call_in(statement)
    starred = [e.value for e in call.args if isinstance(e, ast.Starred)] if call else []
    return called_by(statement) == "print" and list(map(path_of, starred)) == [["events"]]


def without_helpers(body: list[ast.stmt], tables: Tables) -> list[ast.stmt]:
    for at, each in enumerate(body[:-1]):
        following = body[at + 1]
        if names_defined_by(each) == ["uncaught"] and isinstance(following, ast.Try):
            return following.body  # A long reproducer: the rest starts it and compares.
    calls = [called_by(each) for each in body]
    if "prepare_compiler" in calls:
        body = body[calls.index("prepare_compiler") :]
    kept = [each for each in body if tables.eager_helpers.isdisjoint(names_defined_by(each))]
    return [each for each in kept if not prints_events(each)]


def without_main_function(body: list[ast.stmt]) -> list[ast.stmt]:
    """For a compiler, a program with no compiled function is printed as one."""
    main = body[-2] if len(body) > 1 and called_by(body[-1]) == "program" else None
    if not isinstance(main, ast.FunctionDef) or main.name != "program" or not main.decorator_list:
        return body
    shared = [name for each in main.body if isinstance(each, ast.Global) for name in each.names]
    before = body[: len(body) - 2 - len(shared)]
    return before + [each for each in main.body if not isinstance(each, ast.Global)]


def recursion(statement: ast.stmt) -> ast.stmt | None:
    test = statement.test if isinstance(statement, ast.If) else None
    if not isinstance(test, ast.Compare) or not isinstance(test.left, ast.Subscript):
        return None
    attempt = statement.body[-1] if isinstance(statement, ast.If) else None
    if path_of(test.left.value) != ["active_calls"] or not isinstance(attempt, ast.Try):
        return None
    calls = getattr(test.comparators[0], "value", None)
    return idiom(statement, "recurse", target_of(attempt.body[0]), [], calls)


def module(statement: ast.stmt) -> ast.stmt | None:
    value = statement.value if isinstance(statement, ast.Assign) else None
    call = value.value if isinstance(value, ast.Attribute) else None
    if not isinstance(call, ast.Call) or path_of(call.func) != ["load_module"]:
        return None
    try:
        name, lines = map(ast.literal_eval, call.args)
        inner = ast.parse("\n".join(TYPE_PARAMETER.sub(r"\1(", line) for line in lines))
    except (SyntaxError, TypeError, ValueError):
        return None
    for node in ast.walk(inner):
        if hasattr(node, "decorator_list") and TYPE_PARAMETER.match(
            lines[vars(node)["lineno"] - 1]
        ):
            vars(node)["type_params"] = ["T"]  # Only Python 3.12 and later can parse it.
        ast.copy_location(node, statement)
    return idiom(statement, "module", None, fold(inner.body), name)


def pair(first: ast.stmt, second: ast.stmt | None) -> ast.stmt | None:
    if isinstance(first, ast.FunctionDef) and first.name == "thread_body" and second:
        body = [each for each in first.body if not isinstance(each, (ast.Global, ast.Nonlocal))]
        return idiom(
            first, "spawn" if called_by(second) == "Spawned" else "thread", target_of(second), body
        )
    if isinstance(first, ast.With) and isinstance(first.body[-1], ast.ClassDef):
        bound = first.items[0].optional_vars
        if bound is not None and path_of(bound) == ["warned_of"] and target_of(second):
            return idiom(first, "warned", target_of(second), first.body[-1:])
    return None


def fold(body: list[ast.stmt]) -> list[ast.stmt]:
    folded: list[ast.stmt] = []
    waiting = body[::-1]
    while waiting:
        each = waiting.pop()
        if called_by(each) in SCAFFOLDING or names_defined_by(each) == ["active_calls"]:
            continue
        for owner in [each, *getattr(each, "handlers", ())]:
            for field in ("body", "orelse", "finalbody"):
                if hasattr(owner, field):
                    setattr(owner, field, fold(getattr(owner, field)))
        joined = pair(each, waiting[-1] if waiting else None)
        if joined:
            waiting.pop()
        folded.append(joined or recursion(each) or module(each) or each)
    return folded


def unwrap(tree: ast.Module, tables: Tables) -> bool:
    """Whether this is from `show`, a long reproducer or a listing."""
    if has_helpers(tree):
        tree.body = without_helpers(tree.body, tables)
    elif not is_listing(tree):
        return False
    tree.body = without_main_function(fold(tree.body))
    return True
