"""What a name stands for: a variable of the program, or something that is imported or built in."""

from __future__ import annotations

import ast
import builtins
from typing import Iterable, Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

# A pasted snippet often leaves out its imports.
MODULES = ("torch", "asyncio", "contextlib", "functools", "inspect", "threading", "warnings")

# Other paths to the same thing.
SAME_PATHS = [
    ("torch.autograd.grad_mode.set_multi", "torch.autograd.set_multi"),
    ("torch.autograd.grad_mode._force", "torch.autograd._force"),
    ("torch.autograd.grad_mode.enforce", "torch.autograd.enforce"),
    ("torch.autograd.grad_mode._Decorator", "torch.autograd.grad_mode._Decorator"),
    ("torch.utils._contextlib._Decorator", "torch.autograd.grad_mode._Decorator"),
    ("torch.autograd.grad_mode.", "torch."),
    ("torch.autograd.no_grad", "torch.no_grad"),
    ("torch.autograd.enable_grad", "torch.enable_grad"),
    ("torch.autograd.set_grad_enabled", "torch.set_grad_enabled"),
    ("torch.autograd.inference_mode", "torch.inference_mode"),
    ("torch.autograd.function.Function", "torch.autograd.Function"),
    ("torch.optim.optimizer.Optimizer", "torch.optim.Optimizer"),
    ("torch.nn.parameter.Parameter", "torch.nn.Parameter"),
    ("torch._C.is_grad_enabled", "torch.is_grad_enabled"),
    ("torch.compiler.compile", "torch.compile"),
    ("torch.nn.modules.module.Module", "torch.nn.Module"),
    ("torch.amp.autocast_mode.autocast", "torch.autocast"),
    ("torch.amp.autocast_mode.", "torch.amp."),
    ("torch.amp.autocast", "torch.autocast"),
    ("torch.vmap", "torch.func.vmap"),
    ("functorch.", "torch.func."),
    ("nn.", "torch.nn."),
    ("builtins.", ""),
]


def nodes_in_scope(body: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Every node, but for those inside a function, a class or a comprehension."""
    for node in body:
        yield node
        if not isinstance(node, (*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef, ast.Lambda)):
            yield from nodes_in_scope(ast.iter_child_nodes(node))


def path_of(node: ast.expr) -> list[str]:
    """["a", "b"] for `a.b`, and nothing for any other kind of expression."""
    if isinstance(node, ast.Name):
        return [node.id]
    start = path_of(node.value) if isinstance(node, ast.Attribute) else []
    return [*start, node.attr] if start and isinstance(node, ast.Attribute) else []


def is_read(body: Iterable[ast.AST], name: str, ignored: set[ast.expr]) -> bool:
    """Whether anything but the `ignored` nodes may read this block's variable."""
    for node in nodes_in_scope(body):
        if isinstance(node, ast.AugAssign) and path_of(node.target) == [name]:
            return True
        if isinstance(node, ast.Name) and node.id == name and node not in ignored:
            if not isinstance(node.ctx, ast.Store):
                return True
        if isinstance(node, (*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef, ast.Lambda)):
            if not hides(node, name) and is_read(ast.iter_child_nodes(node), name, ignored):
                return True
    return False


def hides(node: ast.AST, name: str) -> bool:
    """Whether this is a function with a variable of its own by that name."""
    if not isinstance(node, (*FUNCTIONS, ast.Lambda)):
        return False
    parameters = [each for each in ast.walk(node.args) if isinstance(each, ast.arg)]
    return name in Scope(None, ast.iter_child_nodes(node), parameters).bindings


class Scope:
    def __init__(
        self, outer: Scope | None, body: Iterable[ast.AST], parameters: Iterable[ast.arg] = ()
    ) -> None:
        self.outer, self.body = outer, list(body)
        self.imports: dict[str, set[str]] = {}
        self.starred: list[str] = []
        # What binds each name: an assigned value, a definition, or else the name's own node.
        self.bindings: dict[str, list[ast.AST]] = {each.arg: [each] for each in parameters}
        self.context = ""  # The parameter that is a custom function's ctx.
        self.instance = ""  # The parameter that is a method's `self`.
        self.type: ast.ClassDef | None = None  # The class of that.
        self.wrapped_call: tuple[str, ...] = ()  # In a decorator: wrapped, args and kwargs.
        self.logs: dict[str, list[str]] = {}  # For a list that is appended to, its probes.
        values: dict[ast.AST, ast.AST] = {}
        for node in nodes_in_scope(self.body):
            if isinstance(node, ast.Assign):
                values[node.targets[0]] = node.value
            elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                self.bindings.setdefault(node.id, []).append(values.get(node, node))
            elif isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.ExceptHandler)) and node.name:
                self.bindings.setdefault(node.name, []).append(node)
            elif isinstance(node, (ast.Import, ast.ImportFrom)):
                self.add_imports(node)

    def add_imports(self, node: ast.Import | ast.ImportFrom) -> None:
        for each in node.names:
            name, path = each.asname or each.name, each.name
            if isinstance(node, ast.ImportFrom):
                path = f"{'.' * node.level}{node.module or ''}.{each.name}"
            elif not each.asname:
                name = path = each.name.split(".")[0]
            if name == "*":
                self.starred.append(path[:-1])
            else:
                self.imports.setdefault(name, set()).add(path)

    def owner(self, name: str) -> Scope | None:
        if name in self.bindings or name in self.imports:
            return self
        return self.outer.owner(name) if self.outer else None

    def only_binding(self, node: ast.expr) -> ast.AST | None:
        """What a name is bound to, if that is done in one place."""
        if not isinstance(node, ast.Name):
            return None
        owner = self.owner(node.id)
        bindings = owner.bindings.get(node.id, []) if owner else []
        return bindings[0] if len(bindings) == 1 else None

    def is_ambiguous(self, name: str) -> bool:
        owner = self.owner(name)
        paths = owner.imports.get(name, ()) if owner else ()
        return len(paths) > 1 or bool(owner and paths and name in owner.bindings)

    def dotted(self, node: ast.expr, seen: tuple[str, ...] = ()) -> str:
        """ "torch.no_grad" however it is spelled, and "" for what starts with a variable."""
        path = path_of(node)
        if not path or path[0] in seen or self.is_ambiguous(path[0]):
            return ""
        start = self.start_of(path[0], seen)
        if not start:
            return ""
        dotted = ".".join([start, *path[1:]])
        for other, usual in SAME_PATHS:
            if dotted.startswith(other):
                return usual + dotted[len(other) :]
        return dotted

    def start_of(self, name: str, seen: tuple[str, ...]) -> str:
        owner = self.owner(name)
        if owner is None:
            top = self
            while top.outer:
                top = top.outer
            is_known = name in MODULES or hasattr(builtins, name)
            return top.starred[-1] + name if top.starred and not is_known else name
        if name in owner.imports:
            return next(iter(owner.imports[name]))
        bound, *others = owner.bindings[name]
        if others or not isinstance(bound, (ast.Name, ast.Attribute)):
            return ""
        # An alias, as in `off = torch.no_grad`.
        alias = owner.dotted(bound, (*seen, name)) if isinstance(bound.ctx, ast.Load) else ""
        return alias if alias.split(".")[0] in MODULES else ""
