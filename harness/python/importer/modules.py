"""What an `nn.Module` has beyond a plain class."""

from __future__ import annotations

import ast

from . import closures, contexts, definitions, expressions
from .literals import literal, text_of
from .translation import Refusal, Statement, Translation

HOOKS = {
    "register_forward_hook": "forward",
    "register_forward_pre_hook": "forward_pre",
    "register_full_backward_hook": "backward",
    "register_full_backward_pre_hook": "backward_pre",
}
GLOBAL_HOOKS = {
    name.replace("register", "torch.nn.modules.module.register_module"): when
    for name, when in HOOKS.items()
}
REGISTERING = ("register_buffer", "register_parameter")
METHODS = (*HOOKS, *REGISTERING, "train", "eval")
# PyTorch calls or reads these itself.
OWN_NAMES = (*METHODS, "training", "_call_impl", "_parameters", "_buffers", "_modules")


def timing(t: Translation, call: ast.Call, when: str, options: str = "") -> tuple[str, Statement]:
    """When the hook runs, and the statement's other parts."""
    given = t.arguments(call, "hook", f"* {options} {'always_call' if when == 'forward' else ''}")
    parts: Statement = {"calls": expressions.subject(t, given["hook"])}
    if t.flag(given.get("prepend")):
        parts["prepend"] = True
    return "forward_always" if t.flag(given.get("always_call")) else when, parts


def hook(t: Translation, call: ast.Call, module: ast.expr, name: str, target: str) -> None:
    if target in t.loaded:
        raise t.unsupported(call, "a hook cannot be removed; leave out its handle")
    subject = expressions.subject(t, module)
    when, parts = timing(t, call, HOOKS[name], "prepend")
    t.emit(call, {"module_hook": subject, "when": when, **parts})


def global_hook(t: Translation, item: ast.withitem) -> Statement:
    """Of `with register_module_forward_hook(f):` and its like. Nothing for any other block."""
    call = item.context_expr
    if not isinstance(call, ast.Call) or t.scope.dotted(call.func) not in GLOBAL_HOOKS:
        return {}
    if item.optional_vars is not None:
        raise t.unsupported(item.optional_vars, "the block removes the hook; leave out its handle")
    when, parts = timing(t, call, GLOBAL_HOOKS[t.scope.dotted(call.func)])
    return {"global_hook": when, **parts}


def register(t: Translation, call: ast.Call, module: ast.expr) -> None:
    given = t.arguments(call, "name tensor")
    name = text_of(literal(given["name"]))
    attribute = ast.copy_location(ast.Attribute(module, name, ast.Store()), call)
    if not contexts.is_attribute(t, attribute):
        raise t.unsupported(call, "write `self.name = …`, with a name that is no tensor's")
    contexts.write(t, attribute, expressions.operand(t, given["tensor"]))


def method(t: Translation, call: ast.Call, module: ast.expr, name: str, target: str) -> None:
    if name in HOOKS:
        hook(t, call, module, name, target)
    elif name in REGISTERING:
        register(t, call, module)
        t.let(call, None, target)
    else:
        held = expressions.subject(t, module)
        for mode in t.arguments(call, "", "mode" if name == "train" else "").values():
            expressions.operand(t, mode)
        t.note(call, "train() and eval() are left out: they do not change grad mode")
        t.let(call, held, target)


def is_parameter(t: Translation, node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and t.scope.dotted(node.func) == "torch.nn.Parameter"


def check_assignment(t: Translation, target: ast.Attribute, value: ast.expr) -> None:
    """A module raises if a plain tensor replaces a parameter, and a case does not."""
    held = t.survey.assigned.get(target.attr, [])
    if t.survey.modules and any(is_parameter(t, each) for each in held):
        if not is_parameter(t, value) and literal(value) is not None:
            raise Refusal(
                target,
                f"'{target.attr}' holds a Parameter, which only another can replace; "
                "change it in place, under `torch.no_grad()`",
            )


def without_mode(node: ast.AST | None) -> ast.AST | None:
    """`Net()`, of `Net().eval()`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return node.func.value if node.func.attr in ("train", "eval") else node
    return node


def forward_of(t: Translation, node: ast.expr) -> ast.FunctionDef | None:
    """The method, if this is an instance of one module."""
    owner = t.scope.owner(node.id) if isinstance(node, ast.Name) else None
    values = owner.bindings.get(getattr(node, "id", ""), []) if owner else [node]
    made = [each for each in map(without_mode, values) if isinstance(each, ast.Call)]
    types = {t.scope.only_binding(each.func) for each in made}
    modules = [each for each in t.survey.modules if each in types]
    for each in modules[0].body if len(modules) == 1 else []:
        if isinstance(each, ast.FunctionDef) and each.name == "forward":
            return each
    return None


def as_function(t: Translation, node: ast.expr) -> str:
    """A decorator takes only a function, so `torch.compile(model)` gets one that calls it."""
    given, forward = expressions.subject(t, node), forward_of(t, node)
    if forward is None:
        return given
    signature = definitions.signature(t, forward.args, None)
    signature.update(params=signature["params"][1:], annotations={})

    def write(module: str, made: str) -> None:
        parts = {"call": module, **closures.passing_on(signature)}
        closures.define(t, node, signature, lambda result: t.emit(node, parts, result), made)

    function = t.temporary()
    closures.holding(t, node, given, write, function)
    return function
