"""One file's program as it is being written, with its refusals and notes."""

from __future__ import annotations

import ast
import contextlib
import re
from typing import Any, Dict, Iterator, List

from .scopes import FUNCTIONS, Scope, path_of
from .source import Source
from .survey import Survey
from .tables import Tables

# These are as in a YAML case. A statement also has "place", its line and column.
Statement = Dict[str, Any]
Block = List[Statement]
Operand = Any

NOTHING: Operand = {}  # The value of a bare `yield` or `return`.

# After these, Python lets go of what the expressions inside them gave.
RELEASING = set(
    "call apply next send throw close enter probe tuple yield_from await finish".split()
)


class Refusal(Exception):
    def __init__(self, node: ast.AST, message: str) -> None:
        super().__init__(message)
        self.node = node


def place_of(node: ast.AST) -> list[int]:
    return [getattr(node, "lineno", 0), getattr(node, "col_offset", -1) + 1]


class Translation:
    def __init__(self, source: Source, tables: Tables, is_printed: bool) -> None:
        self.source, self.tables, self.is_printed = source, tables, is_printed
        self.scope = Scope(None, source.tree.body)
        self.block: Block = []
        self.refusals: dict[int, tuple[int, str]] = {}  # The first of each line.
        self.notes: dict[str, list[int]] = {}  # Each with its lines.
        self.observations: dict[str, dict[str, Any]] = {}  # What each label's probe is for.
        self.changes_numbers = False  # Something was simplified, and so values may differ.
        self.handlers: list[str] = []  # Of the `try` statements around this one, in its function.
        self.caught: dict[str, str] = {}  # For `except … as e`, the name that holds its kind.
        self.lost_names: list[ast.AST] = []  # Functions whose `__name__` is not as in the file.
        self.reads_names = False
        self.random_tensors = 0
        self.temporaries = 0
        self.loose: set[str] = set()  # Temporaries that may hold something with clean-up to do.
        self.survey = Survey(source.tree, self.scope)
        self.methods = self.survey.methods
        self.collect_names()

    def collect_names(self) -> None:
        self.taken: set[str] = set()
        self.loaded: set[str] = set()
        self.attributes: set[str] = set()  # That are assigned.
        self.clashing: set[str] = set()  # Names that a case would read as its own decorators.
        self.suspends = False
        for node in ast.walk(self.source.tree):
            if isinstance(node, ast.Name):
                self.taken.add(node.id)
                if isinstance(node.ctx, ast.Load):
                    self.loaded.add(node.id)
            elif isinstance(node, ast.arg):
                self.taken.add(node.arg)
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                self.attributes.add(node.attr)
            elif isinstance(node, (ast.Yield, ast.YieldFrom, ast.Await)):
                self.suspends = True
            elif isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                self.taken.add(node.name)
                for decorator in node.decorator_list:
                    self.clashing.update(set(path_of(decorator)[:1]) & set(self.tables.wrappers))

    def name(self, identifier: str) -> str:
        """A Python name as the case has it. This undoes what gradspec's printer escapes."""
        if self.is_printed and re.fullmatch(r"([A-Za-z0-9]|_[0-9a-f]{2})+_", identifier):
            spelled = re.sub("_(..)", lambda code: chr(int(code[1], 16)), identifier[:-1])
            return spelled.encode("latin-1").decode(errors="replace")
        return identifier + "_" if identifier in self.clashing else identifier

    def temporary(self) -> str:
        self.temporaries += 1
        name = f"t{self.temporaries}"
        return self.temporary() if name in self.taken else name

    def emit(self, node: ast.AST, parts: Statement, target: str = "") -> None:
        self.block.append({**parts, **({"as": target} if target else {}), "place": place_of(node)})
        key = next(iter(parts))
        if self.loose and key in RELEASING:
            used = [parts["value" if key == "probe" and "value" in parts else key]]
            self.release(node, [*used, *parts.get("args", ()), *parts.get("kwargs", {}).values()])

    def let(self, node: ast.AST, value: Operand, target: str) -> None:
        if target:
            self.emit(node, {"let": value}, target)

    def release(self, node: ast.AST, operands: list[Operand]) -> None:
        for operand in operands:
            if isinstance(operand, list):
                self.release(node, operand)
            elif isinstance(operand, str) and operand in self.loose:
                self.loose.remove(operand)
                self.emit(node, {"drop": operand})

    @contextlib.contextmanager
    def new_block(self) -> Iterator[Block]:
        outer, self.block = self.block, []
        try:
            yield self.block
        finally:
            self.block = outer

    @contextlib.contextmanager
    def inside(self, scope: Scope) -> Iterator[Block]:
        outer = self.scope, self.handlers
        self.scope, self.handlers = scope, []
        try:
            with self.new_block() as block:
                yield block
        finally:
            self.scope, self.handlers = outer

    @contextlib.contextmanager
    def catching(self, errors: list[str]) -> Iterator[None]:
        outer = self.handlers
        self.handlers = [*outer, *errors, "finally"]
        try:
            yield
        finally:
            self.handlers = outer

    @contextlib.contextmanager
    def going_on(self) -> Iterator[None]:
        """Notes a refusal, so that the lines after it are read too."""
        try:
            yield
        except Refusal as refusal:
            line, column = place_of(refusal.node)
            self.refusals.setdefault(line, (column, str(refusal)))

    def note(self, node: ast.AST, text: str) -> None:
        self.notes.setdefault(text, []).append(place_of(node)[0])

    def simplify(self, node: ast.AST, text: str) -> None:
        self.changes_numbers = True
        self.note(node, text)

    def unsupported(self, node: ast.expr | ast.stmt, advice: str) -> Refusal:
        return Refusal(node, f"cannot take `{self.source.text_of(node)}`: {advice}")

    def arguments(
        self, call: ast.Call, required: str = "", optional: str = ""
    ) -> dict[str, ast.expr]:
        """A call's arguments by name. Optional ones after a `*` can be given only by keyword."""
        names = (required + " " + optional).split()
        positional = names[: names.index("*")] if "*" in names else names
        takes = ", ".join(name for name in names if name != "*")
        advice = f"give it only {takes}" if takes else "call it with no arguments"
        given = dict(zip(positional, call.args))
        if len(given) < len(call.args) or any(isinstance(e, ast.Starred) for e in call.args):
            raise self.unsupported(call, advice)
        for keyword in call.keywords:
            if keyword.arg is None or keyword.arg not in names or keyword.arg in given:
                raise self.unsupported(call, advice)
            given[keyword.arg] = keyword.value
        for name in required.split():
            if name not in given:
                raise self.unsupported(call, f"it needs the argument '{name}'")
        return given

    def flag(self, node: ast.expr | None) -> bool:
        """An argument that must be written out. None and absence are False."""
        if node is None:
            return False
        if isinstance(node, ast.Constant) and (node.value is None or isinstance(node.value, bool)):
            return bool(node.value)
        raise self.unsupported(node, "write True or False here")
