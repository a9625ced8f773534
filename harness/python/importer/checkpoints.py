"""`torch.utils.checkpoint.checkpoint`"""

from __future__ import annotations

import ast

from . import expressions, tensors
from .literals import literal
from .translation import Translation

NAME = "torch.utils.checkpoint.checkpoint"


def call(t: Translation, node: ast.Call, target: str) -> None:
    given = {each.arg: each.value for each in node.keywords}
    if not node.args or set(given) - {"use_reentrant", "preserve_rng_state", "context_fn"}:
        raise t.unsupported(node, "give it a function, arguments by position, and use_reentrant")
    t.flag(given.get("preserve_rng_state"))  # Either will do, as nothing is random.
    reentrant = given.get("use_reentrant")
    if reentrant is None or literal(reentrant) is None:
        t.note(node, "use_reentrant is taken as True, which is PyTorch's default")
        reentrant = ast.Constant(True)
    function = expressions.subject(t, node.args[0])
    args = [expressions.operand(t, each) for each in node.args[1:]]
    if "context_fn" in given:
        if literal(reentrant) is not False:
            raise t.unsupported(node, "context_fn needs use_reentrant=False")
        contexts = expressions.subject(t, given["context_fn"])
        t.emit(node, {"checkpoint_under": function, "context_fn": contexts, "args": args}, target)
        return
    parts = {"checkpoint": function, "args": args}
    tensors.by_flag(t, reentrant, lambda on: t.emit(node, {**parts, "reentrant": on}, target))
