"""Recognises a profile's spelling, such as `torch.mm($a, $b)`, in an expression."""

from __future__ import annotations

import ast
from typing import Any

HOLE = "hole_"
# A keyword with one of these is printed only where its option is set.
OPTIONAL = (HOLE + "strict", HOLE + "vectorize")


class Template:
    def __init__(self, spelling: str) -> None:
        self.tree = ast.parse(spelling.replace("$", HOLE), mode="eval").body

    def match(self, node: ast.expr) -> dict[str, ast.expr] | None:
        """What stands for each `$name`, or None if this is another expression."""
        filled: dict[str, ast.expr] = {}
        return filled if fits(self.tree, node, filled) else None


def is_left_out(part: Any, given: list[Any]) -> bool:
    if not isinstance(part, ast.keyword) or getattr(part.value, "id", "") not in OPTIONAL:
        return False
    return all(each.arg != part.arg for each in given)


def fits(pattern: Any, given: Any, filled: dict[str, ast.expr]) -> bool:
    if isinstance(pattern, ast.Name) and pattern.id.startswith(HOLE):
        first = filled.setdefault(pattern.id[len(HOLE) :], given)
        return first is given or ast.dump(first) == ast.dump(given)
    if type(pattern) is not type(given):
        return False
    if isinstance(pattern, list):
        pattern = [part for part in pattern if not is_left_out(part, given)]
        return len(pattern) == len(given) and all(
            fits(part, each, filled) for part, each in zip(pattern, given)
        )
    if isinstance(pattern, ast.AST):
        parts = ast.iter_fields(pattern)
        return all(fits(part, getattr(given, name, None), filled) for name, part in parts)
    return bool(pattern == given)
