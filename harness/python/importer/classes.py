"""Classes: plain ones, guards, modules, custom functions and optimizers."""

from __future__ import annotations

import ast
import copy

from . import closures, definitions, expressions, guards, modules
from .definitions import Function
from .scopes import FUNCTIONS, is_read, path_of
from .translation import Block, Refusal, Statement, Translation

BASES = {
    "function_base": "function",
    "optimizer_base": "optimizer_class",
    "guard_base": "guard_class",
    "module_base": "module_class",
}
SPECIAL = ("__init__", "__enter__", "__exit__")
FUNCTION_FLAGS = ("generate_vmap_rule", "clear_saved_tensors_on_access")


def key_of(t: Translation, node: ast.ClassDef) -> str:
    keys: dict[tuple[str, ...], str] = {(): "class", ("object",): "class"}
    keys.update({(t.tables.spellings[base],): key for base, key in BASES.items()})
    bases = tuple(t.scope.dotted(base) for base in node.bases)
    if node.keywords or bases not in keys:
        raise Refusal(
            node,
            "a class has no base, or one of nn.Module, autograd.Function, optim.Optimizer and "
            "_DecoratorContextManager; copy in what it needs from any other",
        )
    return keys[bases]


def is_guard_class(t: Translation, node: ast.AST | None) -> bool:
    bases = [t.scope.dotted(each) for each in node.bases] if isinstance(node, ast.ClassDef) else []
    return bases == [t.tables.spellings["guard_base"]]


def own_class(t: Translation, node: ast.expr) -> ast.Name | None:
    """The class that `self.__class__` or `type(self)` is, as none has a subclass."""
    of = node.value if isinstance(node, ast.Attribute) and node.attr == "__class__" else None
    if isinstance(node, ast.Call) and t.scope.dotted(node.func) == "type" and len(node.args) == 1:
        of = node.args[0]
    owner = t.scope.owner(of.id) if isinstance(of, ast.Name) else None
    if of is None or owner is None or owner.type is None or path_of(of) != [owner.instance]:
        return None
    name = ast.copy_location(ast.Name(owner.type.name, ast.Load()), node)
    return name if t.scope.only_binding(name) is owner.type else None


def calls_base(t: Translation, line: ast.stmt, owner: ast.ClassDef) -> bool:
    """`super().__init__()`, in any of its spellings."""
    call = line.value if isinstance(line, ast.Expr) else None
    if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Attribute):
        return False
    base = call.func.value
    if call.func.attr != "__init__" or call.keywords:
        return False
    if isinstance(base, ast.Call) and path_of(base.func) == ["super"]:
        return not call.args and (not base.args or path_of(base.args[0]) == [owner.name])
    return len(call.args) == 1 and ast.dump(base) in map(ast.dump, owner.bases)


def without_call_of_base(
    t: Translation, node: Function, owner: ast.ClassDef, key: str
) -> list[ast.stmt]:
    """A case's module makes that call first, and the other bases have nothing to set up."""
    for line in node.body:
        if calls_base(t, line, owner):
            return [each for each in node.body if each is not line]
        is_idle = isinstance(line, (ast.Expr, ast.AnnAssign)) and (
            line.value is None or isinstance(line.value, ast.Constant)
        )
        if key == "module_class" and not is_idle:
            break
    if key == "module_class":
        raise Refusal(node, "start a module's '__init__' with `super().__init__()`")
    return node.body


def with_three_arguments(t: Translation, node: Function) -> ast.arguments:
    """`__exit__(self, *unused)` is always given three."""
    given = copy.copy(node.args)
    if given.vararg is not None and not is_read(node.body, given.vararg.arg, set()):
        given.args = given.args + [ast.arg(t.temporary()) for _ in range(4 - len(given.args))]
        given.vararg = None
    return given


def instance_method(t: Translation, node: Function, owner: ast.ClassDef, key: str) -> None:
    plain = copy.copy(node)
    if node.name == "__init__" and key != "optimizer_class":
        plain.body = without_call_of_base(t, node, owner, key)
    elif node.name == "__exit__":
        plain.args = with_three_arguments(t, node)
    scope = definitions.scope_of(t, plain)
    if node.args.args and key != "optimizer_class":
        scope.instance, scope.type = node.args.args[0].arg, owner
    parts = definitions.function_parts(t, plain, scope)
    is_special = node.name.startswith("__") and node.name not in SPECIAL
    overrides = key == "module_class" and node.name in modules.OWN_NAMES and not t.is_printed
    if is_special or overrides:
        raise Refusal(node, f"cannot take '{node.name}': give it a plain name, and call that")
    t.emit(node, {**parts, "decorators": definitions.written_decorators(t, node.decorator_list)})


def static_method(t: Translation, node: Function, owner: ast.ClassDef) -> None:
    sets_up = any(isinstance(e, FUNCTIONS) and e.name == "setup_context" for e in owner.body)
    scope = definitions.scope_of(t, node)
    if node.args.args and node.name != "vmap" and not (sets_up and node.name == "forward"):
        scope.context = node.args.args[0].arg
    parts = definitions.function_parts(t, node, scope)
    if [t.scope.dotted(each) for each in node.decorator_list[:1]] != ["staticmethod"]:
        raise Refusal(node, f"put @staticmethod first above '{node.name}'")
    listed = definitions.written_decorators(t, node.decorator_list[1:])
    t.emit(node, {**parts, "decorators": listed})


def with_named_guards(t: Translation, node: ast.stmt) -> ast.stmt:
    """A class holds only methods, so a user's guard that decorates one is made ahead of it."""
    if not isinstance(node, FUNCTIONS):
        return node
    named = copy.copy(node)
    named.decorator_list = list(node.decorator_list)
    for index, each in enumerate(node.decorator_list):
        if guards.users_guard_called(t, each):
            with t.going_on():
                name = expressions.subject(t, each)
                t.scope.bindings[name] = [each]
                named.decorator_list[index] = ast.copy_location(ast.Name(name, ast.Load()), each)
    return named


def flag_set_by(node: ast.stmt) -> dict[str, ast.expr]:
    """The attribute of a custom function that this member sets, if any."""
    if not isinstance(node, ast.Assign) or len(node.targets) != 1:
        return {}
    return {name: node.value for name in FUNCTION_FLAGS if path_of(node.targets[0]) == [name]}


def methods(t: Translation, owner: ast.ClassDef, body: list[ast.stmt], key: str) -> Block:
    members = [with_named_guards(t, each) for each in body]
    with t.new_block() as block:
        for each in members:
            with t.going_on():
                if isinstance(each, FUNCTIONS) and key == "function":
                    static_method(t, each, owner)
                elif isinstance(each, FUNCTIONS):
                    instance_method(t, each, owner, key)
                elif not isinstance(each, ast.Pass):
                    raise t.unsupported(each, "a class holds only methods")
    return block


def class_parts(t: Translation, node: ast.ClassDef) -> Statement:
    key = key_of(t, node)
    doc, body = definitions.split_doc(node.body)
    parts: Statement = {key: t.name(node.name)}
    if key == "class":
        parts.update(doc, decorators=definitions.written_decorators(t, node.decorator_list))
    elif node.decorator_list:
        raise t.unsupported(node.decorator_list[0], "decorate its methods instead")
    if key == "function":
        for flags in map(flag_set_by, body):
            parts.update({name: t.flag(value) for name, value in flags.items()})
        body = [each for each in body if not flag_set_by(each)]
    return {**parts, "methods": methods(t, node, body, key)}


def apply_as_function(t: Translation, node: ast.Attribute, target: str) -> None:
    """`F.apply` that is not called here, as in `grad(F.apply)` or `square = Square.apply`."""
    owner = t.scope.only_binding(node.value)
    body = owner.body if isinstance(owner, ast.ClassDef) else []
    found = {each.name: each for each in body if isinstance(each, ast.FunctionDef)}
    if "forward" not in found or found["forward"].args.defaults:
        raise t.unsupported(node, "call it here, or write `lambda x: F.apply(x)`")
    names = [t.name(each.arg) for each in found["forward"].args.args]
    params = names if "setup_context" in found else names[1:]
    parts = {"apply": expressions.subject(t, node.value), "args": params}
    if parts["apply"] in params:
        raise t.unsupported(node, "a parameter of its `forward` has the class's name; rename it")
    closures.define(t, node, {"params": params}, lambda y: t.emit(node, parts, y), target)
