"""Guards, and the other things that a case can write after `@`."""

from __future__ import annotations

import ast

from . import autocast, checkpoints, classes, expressions, modules, tensors
from .literals import NOT_LITERAL, literal
from .translation import Translation

BARE_DECORATORS = {
    "compiled": "compile",
    "compiled_fullgraph": "compile(fullgraph=True)",
    "tag": "tag",
    "use_grad_for_differentiable": "use_grad_for_differentiable",
    "torch.optim.optimizer._use_grad_for_differentiable": "use_grad_for_differentiable",
    "torch.autograd.function.once_differentiable": "once_differentiable",
    "contextlib.contextmanager": "contextmanager",
    "functools.cache": "lru_cache",
}
SIBLINGS = ("force_original_view_tracking", "enforce_grad_layout_policy")


def guard_named(t: Translation, node: ast.expr) -> str:
    name = t.scope.dotted(node)
    return "autocast" if name == autocast.CPU_GUARD else t.tables.guards.get(name, "")


def sets_when_made(spelled: str) -> bool:
    return "(" in spelled and spelled.split("(")[0] in ("set_grad_enabled", *SIBLINGS)


def guard_called(t: Translation, node: ast.AST | None) -> str:
    return guard_named(t, node.func) if isinstance(node, ast.Call) else ""


def users_guard_called(t: Translation, node: ast.AST | None) -> bool:
    """Whether this makes an instance of a class that derives from the base of PyTorch's guards."""
    return isinstance(node, ast.Call) and classes.is_guard_class(t, t.scope.only_binding(node.func))


def mode_of(t: Translation, call: ast.Call) -> ast.expr | None:
    key = guard_called(t, call)
    if key == "enforce_grad_layout_policy":
        return t.arguments(call, "", "enable").get("enable", ast.Constant(True))
    if key + "()" not in t.tables.wrappers:
        return t.arguments(call, "mode")["mode"]
    return t.arguments(call, "", "mode" if key + "(False)" in t.tables.wrappers else "").get("mode")


def spelled_guard(t: Translation, node: ast.expr) -> str:
    """A guard whose mode is written out, as a case spells it."""
    key = guard_called(t, node)
    if not key or not isinstance(node, ast.Call):
        return ""
    if key == "autocast":
        return autocast.spelled(t, node)
    mode = mode_of(t, node)
    if mode is None:
        return key + "()"
    flag = literal(mode)
    return f"{key}({flag})" if isinstance(flag, bool) else ""


def construct(t: Translation, call: ast.Call, target: str) -> None:
    key = guard_called(t, call)
    if key == "autocast":
        return autocast.construct(t, call, target)
    spelled, mode = spelled_guard(t, call), mode_of(t, call)
    if key == "set_grad_enabled" and mode is not None and not target:
        flag = expressions.operand(t, mode)
        t.emit(call, {"set_grad_enabled" if spelled else "set_grad_from": flag})
    elif spelled or mode is None:
        t.emit(call, {"make": spelled}, target)
    elif key in SIBLINGS and literal(mode) is NOT_LITERAL:
        tensors.by_flag(t, mode, lambda on: t.emit(call, {"make": f"{key}({on})"}, target))
    elif key not in t.tables.choices["guard"]:
        raise t.unsupported(mode, "write True or False here")
    else:
        t.emit(call, {"guard": key, "mode": expressions.operand(t, mode)}, target)


def compiler(t: Translation, node: ast.expr, options: list[ast.keyword]) -> str:
    """`node` is the function that compiles."""
    if t.scope.dotted(node) == "torch.jit.script" and not options:
        t.note(node, "torch.jit.script marks what to compile; `--impl torch-script` compiles it")
        return "compile"
    if t.scope.dotted(node) != "torch.compile":
        return ""
    spelled = "compile"
    for option in options:
        if option.arg == "fullgraph":
            spelled = "compile(fullgraph=True)" if t.flag(option.value) else spelled
        elif option.arg in ("backend", "mode", "dynamic") and not calls_anything(option.value):
            t.note(option.value, f"'{option.arg}' is left out: --impl chooses how to compile")
        else:
            raise t.unsupported(option.value, "the options are fullgraph, backend, mode, dynamic")
    return spelled


def calls_anything(node: ast.expr) -> bool:
    return any(isinstance(e, (ast.Call, ast.Yield, ast.Await, ast.Lambda)) for e in ast.walk(node))


def spelled_decorator(t: Translation, node: ast.expr) -> str:
    """A decorator that a case has a word for."""
    if not isinstance(node, ast.Call):
        key = guard_named(t, node)
        if key in t.tables.wrappers:
            return key
        return compiler(t, node, []) or BARE_DECORATORS.get(t.scope.dotted(node), "")
    if t.scope.dotted(node.func) == "functools.lru_cache":
        size = t.arguments(node, "", "maxsize").get("maxsize")
        return "lru_cache" if size is not None and literal(size) is None else ""
    if t.scope.dotted(node.func) == "torch.compile" and not node.args:
        return compiler(t, node.func, node.keywords)
    if spelled := autocast.function_decorator(t, node) or checkpoints.decorator(t, node):
        return spelled
    is_bare_call = guard_called(t, node) in ("no_grad", "enable_grad") and node.args
    return "" if is_bare_call else spelled_guard(t, node)


def is_guard_object(t: Translation, node: ast.expr) -> bool:
    made = t.scope.only_binding(node) or node
    return bool(guard_called(t, made)) or users_guard_called(t, made)


def decorate(t: Translation, call: ast.Call, target: str) -> bool:
    """A decorator that is called like a function, as in `torch.compile(f)`."""
    if len(call.args) != 1:
        return False
    if guard_called(t, call) == "inference_mode":
        bound = t.scope.only_binding(call.args[0])
        if not isinstance(bound, (ast.FunctionDef, ast.AsyncFunctionDef)):
            return False
    spelled = compiler(t, call.func, call.keywords)
    if not spelled and not call.keywords:
        spelled = spelled_decorator(t, call.func)
        if not spelled and is_guard_object(t, call.func):
            spelled = expressions.subject(t, call.func)
    if spelled:
        is_compiled = spelled.startswith("compile") and not t.is_printed
        function = (modules.as_function if is_compiled else expressions.subject)(t, call.args[0])
        t.emit(call, {"decorate": function, "decorators": [spelled]}, target)
    return bool(spelled)
