"""What must be known of a whole file before its first line."""

from __future__ import annotations

import ast

from .scopes import FUNCTIONS, Scope, path_of

# A statement has a word of its own for these.
GUARD_METHODS = {"__enter__", "__exit__"}


class Survey:
    def __init__(self, tree: ast.Module, scope: Scope) -> None:
        self.scope = scope
        self.methods: set[str] = set()  # That are called on an instance.
        self.fields: set[str] = set()  # Attributes that a method gives its instance.
        self.assigned: dict[str, list[ast.expr]] = {}  # The values that each attribute is given.
        self.modules: list[ast.ClassDef] = []
        self.registered: set[str] = set()  # The names that `register_autograd` is given.
        self.has_matrices = False  # It multiplies matrices, or reads a dtype.
        self.has_transforms = False
        self.has_float16 = False
        self.turns_cache_off = False
        for node in ast.walk(tree):
            self.look_at(node)

    def look_at(self, node: ast.AST) -> None:
        if isinstance(node, ast.ClassDef):
            self.add_class(node)
        elif isinstance(node, ast.Call):
            self.add_call(node)
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Attribute):
            self.assigned.setdefault(node.targets[0].attr, []).append(node.value)
        elif isinstance(node, (ast.Name, ast.Attribute)):
            self.add_name(self.scope.dotted(node) or "." + getattr(node, "attr", ""))
        elif isinstance(node, ast.MatMult):
            self.has_matrices = True

    def add_name(self, dotted: str) -> None:
        self.has_matrices |= dotted.endswith((".mm", ".matmul", ".dtype"))
        self.has_float16 |= dotted.endswith(("float16", "half")) and "bfloat" not in dotted
        self.has_transforms |= dotted.startswith(("torch.func.", "torch.library.custom_op"))

    def add_call(self, call: ast.Call) -> None:
        name = self.scope.dotted(call.func) or getattr(call.func, "attr", "")
        values = [*call.args, *(each.value for each in call.keywords)]
        if name.endswith("register_autograd"):
            self.registered.update(getattr(each, "id", "") for each in values)
        if name.endswith("autocast"):
            given = call.args[2 if "cpu.amp" in name else 3 :]
            given += [each.value for each in call.keywords if each.arg == "cache_enabled"]
            self.turns_cache_off |= any(getattr(e, "value", None) is False for e in given)

    def add_class(self, node: ast.ClassDef) -> None:
        base = "".join(self.scope.dotted(each) for each in node.bases)
        if base.endswith(("Function", "Optimizer")):
            return
        if base.endswith("Module"):
            self.modules.append(node)
        # PyTorch calls a guard's `clone`. In the file, `.clone()` is a tensor's.
        hidden = GUARD_METHODS | ({"clone"} if base.endswith("ContextManager") else set())
        for method in node.body:
            if isinstance(method, FUNCTIONS):
                self.methods |= {method.name} - hidden
                for first in method.args.args[:1]:
                    self.fields.update(fields_set_by(method, first.arg))


def fields_set_by(method: ast.AST, instance: str) -> list[str]:
    fields = []
    for node in ast.walk(method):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            fields += [node.attr] if path_of(node.value) == [instance] else []
        elif isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            if path_of(node.func) in (
                [instance, "register_buffer"],
                [instance, "register_parameter"],
            ):
                fields.append(str(node.args[0].value))
    return fields
