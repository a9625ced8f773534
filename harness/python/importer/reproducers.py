"""Finds the program in a short reproducer. Whatever goes into its `got` is a probe again."""

from __future__ import annotations

import ast
import re

from .printed import call_in, called_by, fold, idiom, target_of
from .scopes import path_of
from .tables import Tables, names_defined_by

STARTING_AND_ENDING = ("sys.exit", "os._exit", "signal.alarm")


def assigns(statement: ast.stmt, dotted: str) -> bool:
    target = target_of(statement)
    return target is not None and ".".join(path_of(target)) == dotted


def is_short_reproducer(tree: ast.Module) -> bool:
    hooks = [each for each in tree.body if assigns(each, "sys.excepthook")]
    exits = any(getattr(node, "value", None) == 125 for each in hooks for node in ast.walk(each))
    return exits and mentions(tree, "got")


def field_in(tree: ast.Module) -> str:
    """What the script says that it expects, where it prints `got`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and path_of(node.func) == ["print"] and mentions(node, "got"):
            for each in node.args:
                if expected := re.match(r"expected (\w+)", str(getattr(each, "value", ""))):
                    return expected[1].replace("is_bool", "value")
    return ""


def mentions(node: ast.AST, name: str) -> bool:
    return any(isinstance(each, ast.Name) and each.id == name for each in ast.walk(node))


def subject_of(node: ast.expr) -> ast.expr:
    """The `x` of any way to read a field: `x.grad.item()`, `len(x)`, `"tag" in getattr(x, …)`."""
    if isinstance(node, (ast.Attribute, ast.Subscript)):
        return subject_of(node.value)
    if isinstance(node, ast.IfExp):
        return subject_of(node.test)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return subject_of(node.operand)
    if isinstance(node, ast.Compare):
        return subject_of(node.comparators[0] if isinstance(node.ops[0], ast.In) else node.left)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
        return subject_of(node.right)
    if isinstance(node, ast.Call):
        return subject_of(node.args[0] if node.args else node.func)
    return node


class Rewriter(ast.NodeTransformer):
    def __init__(self, field: str, is_flag: bool, is_fullgraph: bool) -> None:
        self.field, self.is_flag = field, is_flag
        self.compiler = "compiled_fullgraph" if is_fullgraph else "compiled"
        self.in_module = False

    def probe(self, at: ast.stmt, read: ast.expr | None) -> ast.stmt:
        if self.field == "order" and isinstance(read, ast.Constant):
            return idiom(at, "probe", None, [], (read.value, "grad"))
        if self.is_flag:
            return idiom(at, "probe", None, [], ("got", self.field))
        # Another module cannot see the leaf, whose product only shows the grad flag.
        if read is None or (self.in_module and mentions(read, "leaf")):
            return idiom(at, "probe", None, [], ("got", "grad"))
        return idiom(at, "probe", subject_of(read), [], ("got", self.field))

    def visit_Name(self, node: ast.Name) -> ast.Name:
        node.id = self.compiler if node.id == "compiler" else node.id
        return node

    def visit_Idiom(self, node: ast.stmt) -> ast.AST:
        outer = self.in_module
        self.in_module = outer or getattr(node, "key", "") == "module"
        self.generic_visit(node)
        self.in_module = outer
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        return self.probe(node, node.value) if assigns(node, "got") else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        call, name = call_in(node), called_by(node)
        given = call.args[0] if call and call.args else None
        if name in ("got.append", "note"):
            return self.probe(node, given)
        if name == "print" and given is None:
            return idiom(node, "graph_break", None, [])
        if name == "kept.append" and given is not None and mentions(given, "leaf"):
            return idiom(node, "probe", None, [], ("kept", "grad"))
        if name in ("print", "kept.append") and given is not None:
            node.value = given
        return self.generic_visit(node)

    def without_return(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """The compiled function may end by returning what is to be read."""
        last = body[-1] if body else None
        if isinstance(last, ast.With):
            last.body = self.without_return(last.body)
        return [*body[:-1], self.probe(last, last.value)] if isinstance(last, ast.Return) else body


def is_scaffolding(statement: ast.stmt, tables: Tables) -> bool:
    """Of the statements around a program, those that would not stand in its case."""
    call, value = call_in(statement), getattr(statement, "value", None)
    if isinstance(statement, ast.Assert) or assigns(statement, "sys.excepthook"):
        return True
    if isinstance(statement, ast.If):
        return isinstance(statement.test, ast.Call) and path_of(statement.test.func)[-1:] == [
            "fork"
        ]
    if assigns(statement, "got") and value is not None:
        is_blank = isinstance(value, ast.List) or getattr(value, "value", "") == "no error"
        return is_blank or mentions(value, "got")
    if called_by(statement) == "print":
        return call is not None and mentions(call, "got")
    own = {"kept", "note", *tables.eager_helpers}
    return called_by(statement) in STARTING_AND_ENDING or bool(own & {*names_defined_by(statement)})


def without_catching(statement: ast.stmt) -> list[ast.stmt]:
    """The case's `end` has the error."""
    handlers = statement.handlers if isinstance(statement, ast.Try) else []
    is_ours = len(handlers) == 1 and assigns(handlers[0].body[0], "got")
    return statement.body if is_ours and isinstance(statement, ast.Try) else [statement]


def adds_hook(statement: ast.stmt) -> bool:
    return called_by(statement).endswith("_hook")


def one_run(loop: ast.For, main: ast.FunctionDef | None, rewriter: Rewriter) -> list[ast.stmt]:
    """What the compiled run does, after it has put back what the eager one left."""
    body = list(loop.body)
    first = body[0].value if isinstance(body[0], ast.Assign) else None
    if isinstance(first, ast.Constant) and first.value is None and not assigns(body[0], "got"):
        del body[0]
    if main is None:
        return body
    call = next((at for at, each in enumerate(body) if mentions(each, "program")), len(body))
    inputs = [each for each in body[:call] if not isinstance(each, ast.Expr) or adds_hook(each)]
    inside = [each for each in main.body if not isinstance(each, ast.Global)]
    return inputs + rewriter.without_return(inside)


def unwrap(tree: ast.Module, tables: Tables) -> None:
    field = field_in(tree)
    body = fold(tree.body)
    loop = next(
        (e for e in body if isinstance(e, ast.For) and mentions(e.target, "compiler")), None
    )
    options = (
        [each.arg for each in ast.walk(loop.iter) if isinstance(each, ast.keyword)] if loop else []
    )
    is_flag = field in (*tables.flags.values(), "autocast_dtype")
    rewriter = Rewriter(field, is_flag, "fullgraph" in options)
    if loop is not None:
        at = body.index(loop)
        main = body[at - 1]
        if isinstance(main, ast.FunctionDef) and main.name == "program":
            body = body[: at - 1] + one_run(loop, main, rewriter)
        else:
            body = body[:at] + one_run(loop, None, rewriter)
    kept = [each for each in body if not is_scaffolding(each, tables)]
    tree.body = [rewriter.visit(inner) for each in kept for inner in without_catching(each)]
