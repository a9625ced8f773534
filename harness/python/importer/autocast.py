"""Autocast's guard, and the decorators that carry it through a custom function."""

from __future__ import annotations

import ast

from . import matrices, tensors
from .literals import NOT_LITERAL, constant, literal
from .translation import Translation

GUARD, CPU_GUARD = "torch.autocast", "torch.cpu.amp.autocast"
FORWARD, BACKWARD = "torch.amp.custom_fwd", "torch.amp.custom_bwd"


def check_device(t: Translation, device: ast.expr) -> None:
    if constant(t, device) != {"text": "cpu"}:
        raise t.unsupported(device, 'tensors are on the CPU; write "cpu"')


def options_of(t: Translation, call: ast.Call) -> dict[str, ast.expr]:
    """Without those that are None, and so stay as the thread has them."""
    if t.scope.dotted(call.func) == CPU_GUARD:
        given = t.arguments(call, "", "enabled dtype cache_enabled")
    else:
        given = t.arguments(call, "device_type", "dtype enabled cache_enabled")
        check_device(t, given["device_type"])
    return {key: e for key, e in given.items() if key == "enabled" or literal(e) is not None}


def dtype_in(t: Translation, call: ast.Call) -> str:
    given = options_of(t, call).get("dtype")
    if given is None:
        return "bfloat16" if t.scope.dotted(call.func) == CPU_GUARD else ""
    dtype = matrices.dtype_named(t, given)
    if dtype not in ("bfloat16", "float16", "float32"):
        raise t.unsupported(given, "autocast casts to torch.bfloat16 or torch.float16")
    return dtype


def spelling(t: Translation, call: ast.Call, enabled: bool) -> str:
    """A case's guard sets one option. Another may go if nothing in the file changes its flag."""
    given, dtype = options_of(t, call), dtype_in(t, call)
    options = [] if enabled else ["enabled=False"]
    if "cache_enabled" in given and not t.flag(given["cache_enabled"]):
        options.append("cache_enabled=False")
    elif "cache_enabled" in given or t.scope.dotted(call.func) == CPU_GUARD:
        if t.survey.turns_cache_off:
            raise t.unsupported(call, "a case cannot turn autocast's cache back on")
    if dtype and (dtype != "bfloat16" or not options or t.survey.has_float16):
        options.append("dtype=" + dtype)
    spelled = f"autocast({', '.join(options)})"
    if spelled not in t.tables.wrappers:
        raise t.unsupported(call, f"a guard sets one of {' and '.join(options)}; nest two guards")
    return spelled


def spelled(t: Translation, call: ast.Call) -> str:
    """Nothing, if `enabled` is not written out."""
    enabled = options_of(t, call).get("enabled", ast.Constant(True))
    if literal(enabled) is NOT_LITERAL:
        return ""
    if not isinstance(literal(enabled), bool):
        raise t.unsupported(enabled, "write True or False here")
    return spelling(t, call, literal(enabled))


def construct(t: Translation, call: ast.Call, target: str) -> None:
    if written := spelled(t, call):
        return t.emit(call, {"make": written}, target)
    enabled = options_of(t, call)["enabled"]
    tensors.by_flag(t, enabled, lambda on: t.emit(call, {"make": spelling(t, call, on)}, target))


def function_decorator(t: Translation, call: ast.Call) -> str:
    """`custom_fwd(…)` or `custom_bwd(…)` as a case spells it, and nothing for any other call."""
    name = t.scope.dotted(call.func)
    if name not in (FORWARD, BACKWARD):
        return ""
    given = t.arguments(call, "", "* device_type" + (" cast_inputs" if name == FORWARD else ""))
    if "device_type" not in given:
        raise t.unsupported(call, 'give it `device_type="cpu"`')
    check_device(t, given["device_type"])
    cast = given.get("cast_inputs")
    if cast is None or literal(cast) is None:
        return name.rpartition(".")[2]
    if matrices.dtype_named(t, cast) != "float32":
        raise t.unsupported(cast, "inputs are cast to torch.float32, or not at all")
    return "custom_fwd(cast_inputs=float32)"
