"""What gradspec says of its language, and of how it prints a program."""

from __future__ import annotations

import ast
import re
from typing import Any

from .templates import Template


def names_defined_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    if isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name):
        return [statement.target.id]
    if isinstance(statement, ast.Assign):
        return [each.id for each in statement.targets if isinstance(each, ast.Name)]
    return []


class Tables:
    def __init__(self, given: dict[str, Any]) -> None:
        self.choices: dict[str, list[str]] = given["choices"]  # By a part's key, as "raise".
        self.handlers: list[str] = given["handlers"]
        self.annotations: list[str] = given["annotations"]
        self.wrappers: list[str] = given["wrappers"]
        self.fields: list[str] = given["fields"]
        self.spellings: dict[str, str] = given["spellings"]
        self.templates: dict[str, Template] = {}
        called = {each.split("(")[0] for each in self.wrappers if "(" in each}
        called -= {"custom_fwd", "checkpointed"}
        self.guards: dict[str, str] = {
            self.function(key): key for key in called if key in self.spellings
        }
        self.flags = {
            self.function(field + "_enabled"): field
            for field in self.fields
            if field + "_enabled" in self.spellings
        }
        eager, *compilers = (
            {name for statement in ast.parse(source).body for name in names_defined_by(statement)}
            for source in given["runtimes"]
        )
        self.eager_helpers = eager  # No program's own name is among these.
        self.helpers = eager.union(*compilers)
        self.kernel_error = ast.dump(ast.parse(self.spellings["kernel_error"], mode="eval").body)

    def function(self, key: str) -> str:
        """The dotted name that a spelling starts with."""
        return re.split(r"\(", self.spellings[key])[0]

    def template(self, key: str) -> Template:
        if key not in self.templates:
            self.templates[key] = Template(self.spellings[key])
        return self.templates[key]
