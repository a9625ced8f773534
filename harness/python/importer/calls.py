"""Calls: of PyTorch, of Python's own functions, and of the program's."""

from __future__ import annotations

import ast

from . import (
    advice,
    checkpoints,
    contexts,
    custom_ops,
    expressions,
    guards,
    lists,
    matrices,
    modules,
    observations,
    optimizers,
    products,
    tensors,
    transforms,
    untracked,
)
from .literals import literal
from .translation import Statement, Translation

# These change nothing that a case can see: each run starts afresh, and nothing is random.
IDLE = ("torch.manual_seed", "torch._dynamo.reset", "torch.compiler.reset")
GRAPH_BREAKS = ("torch._dynamo.graph_break", "torch.compiler.graph_break")
ON_CONTEXT = {
    "save_for_backward": "save",
    "mark_non_differentiable": "mark_non_differentiable",
    "mark_dirty": "mark_dirty",
    "save_for_forward": "save_for_forward",
}


def is_users_call(t: Translation, node: ast.expr) -> bool:
    """Whether this may give an object that the program made, such as a generator."""
    if not isinstance(node, ast.Call) or t.scope.dotted(node.func):
        return False
    return not isinstance(node.func, ast.Attribute) or node.func.attr in t.methods


def arguments(t: Translation, call: ast.Call) -> Statement:
    if any(each.arg is None for each in call.keywords):
        raise t.unsupported(call, "write the arguments out")
    args = [expressions.operand(t, each) for each in call.args]
    kwargs = {t.name(each.arg or ""): expressions.operand(t, each.value) for each in call.keywords}
    return {"args": args, "kwargs": kwargs}


def error_named(t: Translation, node: ast.expr) -> str:
    """`ValueError` or `ValueError("why")`. A case's errors have no message."""
    call = node if isinstance(node, ast.Call) else ast.Call(node, [], [])
    name, choices = t.scope.dotted(call.func), t.tables.choices["raise"]
    if name not in choices:
        raise t.unsupported(node, "the errors are " + ", ".join(choices))
    if call.keywords or any(guards.calls_anything(each) for each in call.args):
        raise t.unsupported(node, "give the error only a plain message")
    if name == "StopIteration" and call.args:
        raise t.unsupported(node, "raise it with no value")
    return name


def gradient(t: Translation, call: ast.Call, target: str) -> None:
    """The one item of `torch.autograd.grad(y, x)`."""
    given = t.arguments(call, "outputs inputs", "grad_outputs retain_graph create_graph")
    tensors.check_seed(t, given.get("grad_outputs"))
    of, wrt = (
        expressions.subject(t, tensors.only_item(t, given[key])) for key in ("outputs", "inputs")
    )
    t.emit(call, {"grad": of, "wrt": wrt, **tensors.graph_options(t, given)}, target)


def calls_wrapped(t: Translation, call: ast.Call) -> bool:
    if len(call.args) != 1 or len(call.keywords) != 1 or call.keywords[0].arg:
        return False
    starred = call.args[0].value if isinstance(call.args[0], ast.Starred) else None
    names = [getattr(each, "id", "") for each in (call.func, starred, call.keywords[0].value)]
    return tuple(names) == t.scope.wrapped_call


def built_in(t: Translation, call: ast.Call, name: str, target: str) -> None:
    if name == "print":
        observations.printing(t, call)
        t.let(call, None, target)
    elif name in ("probe", "look", "look_at") and not target:
        observations.printed_probe(t, call)
    elif name in observations.ASSERTING and not target:
        observations.asserting_call(t, call)
    elif name == "next":
        t.emit(
            call,
            {"next": expressions.subject(t, t.arguments(call, "generator")["generator"])},
            target,
        )
    elif name in ("finish", "asyncio.run"):
        t.emit(call, {"finish": expressions.subject(t, t.arguments(call, "main")["main"])}, target)
    elif name == "bool" and len(call.args) == 1 and isinstance(call.args[0], ast.Compare):
        expressions.assign(t, call.args[0], target)
    elif name == "bool":
        test = t.arguments(call, "x")["x"]
        expressions.branch(
            t, test, lambda: t.let(call, True, target), lambda: t.let(call, False, target)
        )
    elif name == "list" and not target:
        lists.exhaust(t, call)
    elif name == "keep" and t.is_printed:
        expressions.assign(t, t.arguments(call, "result")["result"], target)
    elif name == "hand_back" or name in GRAPH_BREAKS:
        t.arguments(call)
        t.emit(call, {"hand_back" if name == "hand_back" else "graph_break": None})
        t.let(call, None, target)
    elif name not in IDLE or target or any(map(guards.calls_anything, call.args)):
        raise t.unsupported(call, advice.for_name(name))


def imported(t: Translation, call: ast.Call, name: str, target: str) -> None:
    if guards.guard_called(t, call):
        guards.construct(t, call, target)
    elif tensors.factory_named(t, call.func):
        tensors.make(t, call, target)
    elif name == "torch.mul" and untracked.has_out(call):
        untracked.product_into(t, call, target)
    elif name in tensors.FUNCTIONS:
        tensors.function(t, call, name.split(".")[1], target)
    elif name in matrices.OPERATIONS:
        matrices.operation(t, call, name, target)
    elif name == "torch.nn.Parameter":
        tensors.parameter(t, call, target)
    elif name == "torch.autograd.grad":
        result = t.temporary() if target else ""
        gradient(t, call, result)
        if target:
            t.emit(call, {"tuple": [result]}, target)
    elif optimizers.built_in_named(t, call.func):
        optimizers.built_in(t, call, target)
    elif name == t.tables.function("set_forward_grad") and not target:
        flag = t.arguments(call, "mode")["mode"]
        tensors.by_flag(t, flag, lambda on: t.emit(call, {"set_forward_grad": on}))
    elif ast.dump(call) == t.tables.kernel_error:
        t.emit(call, {"kernel_error": None})
    else:
        higher_order(t, call, name, target)


def higher_order(t: Translation, call: ast.Call, name: str, target: str) -> None:
    """Those of PyTorch's functions that take one of the program's."""
    if transforms.called(t, call):
        transforms.make(t, call, target)
    elif name in (*products.PAIRS, *products.WHOLE, products.VJP):
        products.call(t, call, target)
    elif name == checkpoints.NAME:
        checkpoints.call(t, call, target)
    elif name == custom_ops.MAKE:
        custom_ops.make(t, call, None, target)
    elif name == custom_ops.REGISTER and not target:
        custom_ops.register_autograd(t, call, None)
    elif custom_ops.in_registry(t, call.func):
        t.emit(call, {"call": expressions.subject(t, call.func), **arguments(t, call)}, target)
    else:
        built_in(t, call, name, target)


def resume(t: Translation, call: ast.Call, of: ast.expr, name: str, target: str) -> None:
    parts: Statement = {"next" if name == "__next__" else name: expressions.subject(t, of)}
    if name == "send":
        parts["value"] = expressions.operand(t, t.arguments(call, "value")["value"])
    elif name == "throw":
        parts["error"] = error_named(t, t.arguments(call, "error")["error"])
    else:
        t.arguments(call)
    t.emit(call, parts, target)


def method(t: Translation, call: ast.Call, of: ast.expr, name: str, target: str) -> None:
    if name in tensors.METHODS:
        tensors.method(t, call, of, name, target)
    elif name == "numpy":
        untracked.array(t, call, of, target)
    elif name in ("send", "throw", "close", "__next__"):
        resume(t, call, of, name, target)
    elif name == "apply":
        t.emit(call, {"apply": expressions.subject(t, of), **arguments(t, call)}, target)
    elif name == "__enter__":
        t.arguments(call)
        t.emit(call, {"enter": expressions.subject(t, of)}, target)
    elif name == "step":
        optimizers.step(t, call, of, target)
    elif name in modules.HOOKS or (name in modules.METHODS and t.survey.modules):
        modules.method(t, call, of, name, target)
    elif name == "append" and lists.log_named(t, of) is not None:
        lists.append(t, call, of)
        t.let(call, None, target)
    elif target:
        raise t.unsupported(call, advice.for_name("." + name))
    else:
        procedure(t, call, of, name)


def procedure(t: Translation, call: ast.Call, of: ast.expr, name: str) -> None:
    """A method whose result a case does not have."""
    if name == "__exit__":
        if call.keywords or [literal(each) for each in call.args] != [None] * 3:
            raise t.unsupported(call, "write `__exit__(None, None, None)`")
        t.emit(call, {"exit": expressions.subject(t, of)})
    elif name in ON_CONTEXT and not call.keywords:
        t.emit(
            call, {ON_CONTEXT[name]: expressions.subject(t, of), "args": arguments(t, call)["args"]}
        )
    elif name == "set_materialize_grads":
        parts = {name: expressions.subject(t, of)}
        flag = t.arguments(call, "value")["value"]
        tensors.by_flag(t, flag, lambda on: t.emit(call, {**parts, "to": on}))
    elif name == "register_autograd":
        custom_ops.register_autograd(t, call, of)
    elif name == "hand_over" and t.is_printed:
        t.emit(call, {"hand_over": expressions.subject(t, of)})
    elif name == "zero_grad":
        optimizers.zero_grad(t, call, of)
    else:
        raise t.unsupported(call, advice.for_name("." + name))


def call(t: Translation, node: ast.Call, target: str) -> None:
    function = node.func
    if calls_wrapped(t, node):
        t.emit(node, {"call_wrapped": None}, target)
    elif guards.decorate(t, node, target):
        return
    elif name := t.scope.dotted(function):
        imported(t, node, name, target)
    elif isinstance(function, ast.Call) and transforms.called(t, function):
        transforms.call_at_once(t, node, function, target)
    elif isinstance(function, ast.Call) and custom_ops.is_made_by(t, function):
        custom_ops.make(t, function, t.arguments(node, "fn")["fn"], target)
    elif optimizers.is_users(node):
        optimizers.users(t, node, target)
    elif isinstance(function, ast.Attribute) and not is_held_function(t, function):
        method(t, node, function.value, function.attr, target)
    else:
        t.emit(node, {"call": expressions.subject(t, function), **arguments(t, node)}, target)


def is_held_function(t: Translation, node: ast.Attribute) -> bool:
    """Whether `a.b(…)` calls something of the program's. gradspec never prints that in one step."""
    if t.is_printed:
        return False
    # An instance may have a field called `mean` or `step`, and tensors and optimizers keep theirs.
    if node.attr in {*tensors.METHODS, "step"} & t.survey.fields - t.methods:
        return contexts.is_of_self(t, node)
    is_special = node.attr in ("__wrapped__", "__class__")
    return is_special or node.attr in t.methods or contexts.is_attribute(t, node)
