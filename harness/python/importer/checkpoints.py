"""`torch.utils.checkpoint.checkpoint`"""

from __future__ import annotations

import ast

from . import expressions, tensors
from .literals import literal
from .translation import Translation

NAME = "torch.utils.checkpoint.checkpoint"
OPTIONS = ("use_reentrant", "preserve_rng_state", "context_fn", "early_stop")
OTHER_OPTIONS = (None, "function", "determinism_check", "debug")


def reentrant_in(t: Translation, node: ast.Call) -> ast.expr:
    given = {each.arg: each.value for each in node.keywords}
    t.flag(given.get("preserve_rng_state"))  # Either will do, as nothing is random.
    reentrant = given.get("use_reentrant")
    if reentrant is not None and literal(reentrant) is not None:
        return reentrant
    t.note(node, "use_reentrant is taken as True, which is PyTorch's default")
    return ast.Constant(True)


def decorator(t: Translation, node: ast.Call) -> str:
    """`checkpoint(use_reentrant=…)` as a case spells it, and nothing for any other call."""
    if t.scope.dotted(node.func) != NAME or node.args:
        return ""
    t.arguments(node, "", "* use_reentrant preserve_rng_state")
    return f"checkpointed(reentrant={t.flag(reentrant_in(t, node))})"


def call(t: Translation, node: ast.Call, target: str) -> None:
    given = {each.arg: each.value for each in node.keywords}
    if not node.args or any(each in OTHER_OPTIONS for each in given):
        raise t.unsupported(node, "give it a function, that one's arguments, and use_reentrant")
    reentrant = reentrant_in(t, node)
    function = expressions.subject(t, node.args[0])
    args = [expressions.operand(t, each) for each in node.args[1:]]
    kwargs = {
        t.name(key or ""): expressions.operand(t, value)
        for key, value in given.items()
        if key not in OPTIONS
    }
    runs_whole = not t.flag(given.get("early_stop", ast.Constant(True)))
    if "context_fn" in given:
        if literal(reentrant) is not False or kwargs or runs_whole:
            raise t.unsupported(node, "context_fn needs use_reentrant=False, and no other keyword")
        contexts = expressions.subject(t, given["context_fn"])
        t.emit(node, {"checkpoint_under": function, "context_fn": contexts, "args": args}, target)
        return
    parts = {"checkpoint": function, "args": args, "kwargs": kwargs, "no_early_stop": runs_whole}
    tensors.by_flag(t, reentrant, lambda on: t.emit(node, {**parts, "reentrant": on}, target))
