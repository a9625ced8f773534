"""Tensors: making them, their methods, and optimizers. Every shape becomes a scalar."""

from __future__ import annotations

import ast
from typing import Callable

from . import expressions, guards
from .literals import is_number, literal
from .translation import Statement, Translation

FILLED = {"ones": 1.0, "zeros": 0.0, "rand": None, "randn": None}
FLOATS = [f"torch.{name}" for name in "float float32 float64 double".split()]
ONE_TENSOR = ("clone", "detach")
RESHAPING = ("view", "view_as")
ARITHMETIC = {"add": ast.Add, "sub": ast.Sub, "mul": ast.Mult, "div": ast.Div, "pow": ast.Pow}
IN_PLACE = {"add_": "add_in_place", "mul_": "mul_in_place"}
METHODS = {*ONE_TENSOR, *RESHAPING, *ARITHMETIC, *IN_PLACE}
METHODS |= set("sub_ div_ sum mean square neg requires_grad_ backward register_hook".split())
FUNCTIONS = {f"torch.{name}" for name in (*ONE_TENSOR, *ARITHMETIC, "sum", "mean", "square", "neg")}

AS_SCALAR = "a tensor with a shape is taken as a scalar"


def by_flag(t: Translation, flag: ast.expr | None, write: Callable[[bool], None]) -> None:
    if flag is None or isinstance(flag, ast.Constant):
        write(t.flag(flag))
    else:
        expressions.branch(t, flag, lambda: write(True), lambda: write(False))


def drop_shape(t: Translation, call: ast.Call, shape: list[ast.expr]) -> None:
    for each in shape:
        if guards.calls_anything(each):
            raise t.unsupported(each, "write the shape out; it is taken as a scalar anyway")
    if any(not isinstance(each, (ast.Tuple, ast.List)) or each.elts for each in shape):
        t.simplify(call, AS_SCALAR)


def numbers_in(t: Translation, data: ast.expr) -> list[float]:
    if isinstance(data, (ast.List, ast.Tuple)) and data.elts:
        return [number for each in data.elts for number in numbers_in(t, each)]
    if not is_number(literal(data)):
        raise t.unsupported(data, "write a number here, or multiply `torch.ones(())` by it")
    return [literal(data)]


def fill_of(t: Translation, call: ast.Call, name: str) -> list[float]:
    """The numbers that a factory fills its tensor with."""
    plain = ast.copy_location(ast.Call(call.func, call.args, []), call)
    plain.keywords = [e for e in call.keywords if e.arg not in ("dtype", "device", "requires_grad")]
    kind, _, like = name.partition("_")
    if name in ("tensor", "scalar_tensor"):
        data = t.arguments(plain, "data")["data"]
        if isinstance(data, (ast.List, ast.Tuple)):
            t.simplify(call, AS_SCALAR + ", its first item")
        return numbers_in(t, data)
    shape = plain.args
    if kind == "full":
        own = t.arguments(plain, "size fill_value")
        shape = [own["size"]]
    elif plain.keywords or not shape:
        shape = [t.arguments(plain, "size")["size"]]
    if like:
        expressions.subject(t, shape[0])
    else:
        drop_shape(t, call, shape)
    if kind == "full":
        return numbers_in(t, own["fill_value"])
    fill = FILLED[kind]
    if fill is None:
        # Each call has a number of its own, exact in any precision, and neither 0 nor 1.
        t.simplify(call, "a random tensor is taken as a fixed number")
        fill = (2 * (t.random_tensors % 6) + 5) / (16 if kind == "rand" else 8)
        t.random_tensors += 1
    return [fill]


def factory_named(t: Translation, node: ast.expr) -> str:
    module, _, name = t.scope.dotted(node).partition(".")
    kind = name[: -len("_like")] if name.endswith("_like") else name
    is_factory = kind in FILLED or kind == "full" or name in ("tensor", "scalar_tensor")
    return name if module == "torch" and is_factory else ""


def make(t: Translation, call: ast.Call, target: str, as_parameter: bool = False) -> None:
    name = factory_named(t, call.func)
    given = {each.arg or "": each.value for each in call.keywords}
    if "dtype" in given and t.scope.dotted(given["dtype"]) not in FLOATS:
        raise t.unsupported(given["dtype"], "tensors are torch.float32 or torch.float64")
    if "device" in given and literal(given["device"]) != {"text": "cpu"}:
        raise t.unsupported(given["device"], "tensors are on the CPU; leave the device out")
    numbers = fill_of(t, call, name)
    are_whole = all(isinstance(each, int) for each in numbers)
    if are_whole and "dtype" not in given and name in ("tensor", "full"):
        raise t.unsupported(call, f"this tensor holds integers; write {float(numbers[0])}")
    parts: Statement = {"tensor": numbers[0]}
    # Compilers trace `torch.tensor` in a way of its own. Outside functions, any factory will do.
    is_traced = t.is_printed or t.scope.outer is not None
    if name == "scalar_tensor" or (name != "tensor" and is_traced):
        parts["factory"] = name if name in t.tables.choices["factory"] else "full"

    def write(flag: bool) -> None:
        t.emit(call, {**parts, "requires_grad": flag or as_parameter}, target)

    by_flag(t, given.get("requires_grad"), write)


def parameter(t: Translation, call: ast.Call, target: str) -> None:
    data = t.arguments(call, "data")["data"]
    if not isinstance(data, ast.Call) or not factory_named(t, data.func):
        raise t.unsupported(call, "make its tensor in place, as in `Parameter(torch.ones(3))`")
    t.note(call, "a Parameter is taken as a plain tensor that requires grad")
    make(t, data, target, as_parameter=True)


def graph_options(t: Translation, given: dict[str, ast.expr]) -> Statement:
    create, retain = t.flag(given.get("create_graph")), given.get("retain_graph")
    if create and retain is not None and literal(retain) is False:
        raise t.unsupported(retain, "with create_graph, the graph is retained; leave this out")
    return {"create_graph": create, "retain_graph": t.flag(retain)}


def check_seed(t: Translation, seed: ast.expr | None) -> None:
    """The gradient that a backward pass starts with."""
    if seed is None or literal(seed) is None:
        return
    is_ones = isinstance(seed, ast.Call) and factory_named(t, seed.func) in ("ones", "ones_like")
    if not is_ones or not isinstance(seed, ast.Call) or seed.keywords:
        raise t.unsupported(seed, "give `torch.ones_like(y)`, or multiply y by this first")
    if any(guards.calls_anything(each) for each in seed.args):
        raise t.unsupported(seed, "give `torch.ones_like(y)`")


def only_item(t: Translation, node: ast.expr) -> ast.expr:
    if not isinstance(node, (ast.List, ast.Tuple)):
        return node
    if len(node.elts) != 1:
        raise t.unsupported(node, "give one tensor here, and make a call for each")
    return node.elts[0]


def change(t: Translation, call: ast.Call, tensor: str, name: str) -> None:
    value = expressions.operand(t, t.arguments(call, "other")["other"])
    if name in IN_PLACE:
        t.emit(call, {IN_PLACE[name]: tensor, "value": value})
        return
    same = t.temporary()
    t.let(call, tensor, same)
    t.emit(call, {"compute": [same, value], "by": "-=" if name == "sub_" else "/="}, same)


def as_operator(t: Translation, call: ast.Call, of: ast.expr, name: str, target: str) -> None:
    if name == "neg":
        t.arguments(call)
        written: ast.expr = ast.UnaryOp(ast.USub(), of)
    elif name == "square":
        t.arguments(call)
        written = ast.BinOp(of, ast.Pow(), ast.copy_location(ast.Constant(2), call))
    else:
        written = ast.BinOp(of, ARITHMETIC[name](), t.arguments(call, "other")["other"])
    expressions.assign(t, ast.copy_location(written, call), target)


def method(t: Translation, call: ast.Call, of: ast.expr, name: str, target: str) -> None:
    if name in ARITHMETIC or name in ("neg", "square"):
        return as_operator(t, call, of, name, target)
    tensor = expressions.subject(t, of)
    if name in ONE_TENSOR:
        t.arguments(call)
        t.emit(call, {name: tensor}, target)
    elif name in ("sum", "mean"):
        drop_shape(t, call, list(t.arguments(call, "", "dim keepdim").values()))
        t.note(call, "a sum or a mean is taken as a copy of its scalar")
        t.emit(call, {"clone": tensor}, target)
    elif name in RESHAPING:
        if call.keywords or not call.args or t.scope.dotted(call.args[0]):
            raise t.unsupported(call, "give it only a shape")
        drop_shape(t, call, call.args)
        t.emit(call, {"view": tensor}, target)
    elif name == "backward":
        given = t.arguments(call, "", "gradient retain_graph create_graph")
        check_seed(t, given.get("gradient"))
        t.emit(call, {"backward": tensor, **graph_options(t, given)})
        t.let(call, None, target)
    elif name == "register_hook":
        if target and target in t.loaded:
            raise t.unsupported(call, "a hook cannot be removed; leave out its handle")
        t.emit(
            call,
            {"hook": tensor, "calls": expressions.subject(t, t.arguments(call, "hook")["hook"])},
        )
    elif name == "requires_grad_":
        flag = t.arguments(call, "", "requires_grad").get("requires_grad", ast.Constant(True))
        set_requires_grad(t, call, tensor, flag)
        t.let(call, tensor, target)
    else:
        change(t, call, tensor, name)
        t.let(call, tensor, target)


def set_requires_grad(t: Translation, node: ast.AST, tensor: str, flag: ast.expr) -> None:
    by_flag(t, flag, lambda to: t.emit(node, {"set_requires_grad": tensor, "to": to}))


def function(t: Translation, call: ast.Call, name: str, target: str) -> None:
    """`torch.add(x, y)` as `x.add(y)`."""
    if not call.args:
        raise t.unsupported(call, "give it a tensor first")
    rest = ast.copy_location(ast.Call(call.func, call.args[1:], call.keywords), call)
    method(t, rest, call.args[0], name, target)
