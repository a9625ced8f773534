"""Tensors: making them, their methods, and optimizers. Every shape becomes a scalar."""

from __future__ import annotations

import ast
from typing import Callable

from . import expressions, guards, matrices
from .literals import constant, is_number, literal
from .translation import Statement, Translation

FILLED = {"ones": 1.0, "zeros": 0.0, "rand": None, "randn": None}
FLOATS = [f"torch.{name}" for name in "float float32 float64 double".split()]
ONE_TENSOR = ("clone", "detach")
PARTS = ("unbind", "split", "chunk")
RESHAPING = ("view", "view_as")
ARITHMETIC = {"add": ast.Add, "sub": ast.Sub, "mul": ast.Mult, "div": ast.Div, "pow": ast.Pow}
IN_PLACE = {"add_": "add_in_place", "mul_": "mul_in_place"}
METHODS = {*ONE_TENSOR, *RESHAPING, *ARITHMETIC, *IN_PLACE, *PARTS, "mm", "matmul", "retain_grad"}
METHODS |= set("sub_ div_ sum mean square neg requires_grad_ backward register_hook".split())
FUNCTIONS = {f"torch.{name}" for name in (*ONE_TENSOR, *ARITHMETIC)}
FUNCTIONS |= {f"torch.{name}" for name in "sum mean square neg mm matmul".split()}

AS_SCALAR = "a tensor with a shape is taken as a scalar"


def by_flag(t: Translation, flag: ast.expr | None, write: Callable[[bool], None]) -> None:
    if flag is None or isinstance(flag, ast.Constant):
        write(t.flag(flag))
    else:
        expressions.branch(t, flag, lambda: write(True), lambda: write(False))


def has_shape(t: Translation, shape: list[ast.expr]) -> bool:
    for each in shape:
        if guards.calls_anything(each):
            raise t.unsupported(each, "write the shape out; it is taken as a scalar anyway")
    return any(not isinstance(each, (ast.Tuple, ast.List)) or each.elts for each in shape)


def drop_shape(t: Translation, call: ast.Call, shape: list[ast.expr]) -> None:
    if has_shape(t, shape):
        t.simplify(call, AS_SCALAR)


def numbers_in(t: Translation, data: ast.expr) -> list[float]:
    if isinstance(data, (ast.List, ast.Tuple)) and data.elts:
        return [number for each in data.elts for number in numbers_in(t, each)]
    if not is_number(literal(data)):
        raise t.unsupported(data, "write a number here, or multiply `torch.ones(())` by it")
    return [literal(data)]


def keeps_matrices(t: Translation) -> bool:
    return t.survey.has_matrices and not t.is_printed


def written_out(t: Translation, call: ast.Call) -> tuple[list[float], bool]:
    """The numbers in `torch.tensor(data)`, and whether it is a matrix."""
    data = t.arguments(call, "data")["data"]
    is_shaped = isinstance(data, (ast.List, ast.Tuple))
    is_matrix = is_shaped and keeps_matrices(t)
    if is_shaped and not (is_matrix and matrices.holds_one_item(data)):
        t.simplify(call, (matrices.AS_MATRIX if is_matrix else AS_SCALAR) + ", its first item")
    return numbers_in(t, data), is_matrix


def makes_matrix(t: Translation, call: ast.Call, shape: list[ast.expr], like: bool) -> bool:
    if like:
        model = expressions.subject(t, shape[0])
        if keeps_matrices(t):
            matrices.assume_float32(t, shape[0], model)
        return keeps_matrices(t)
    if not keeps_matrices(t):
        drop_shape(t, call, shape)
        return False
    if has_shape(t, shape) and not matrices.is_one_by_one(shape):
        t.simplify(call, matrices.AS_MATRIX)
    return has_shape(t, shape)


def random_number(t: Translation, call: ast.Call, kind: str) -> float:
    """Each call has a number of its own, exact in any precision, and neither 0 nor 1."""
    t.simplify(call, "a random tensor is taken as a fixed number")
    turn = t.random_tensors % 6
    t.random_tensors += 1
    if keeps_matrices(t):
        return matrices.RANDOM[turn]
    return (2 * turn + 5) / (16 if kind == "rand" else 8)


def fill_of(t: Translation, call: ast.Call, name: str) -> tuple[list[float], bool]:
    """The numbers that a factory fills its tensor with, and whether that is a matrix."""
    plain = ast.copy_location(ast.Call(call.func, call.args, []), call)
    plain.keywords = [e for e in call.keywords if e.arg not in ("dtype", "device", "requires_grad")]
    kind, _, like = name.partition("_")
    if name in ("tensor", "scalar_tensor"):
        return written_out(t, plain)
    shape = plain.args
    if kind == "full":
        own = t.arguments(plain, "size fill_value")
        shape = [own["size"]]
    elif plain.keywords or not shape:
        shape = [t.arguments(plain, "size")["size"]]
    is_matrix = makes_matrix(t, call, shape, bool(like))
    if kind == "full":
        return numbers_in(t, own["fill_value"]), is_matrix
    fill = FILLED[kind]
    return [random_number(t, call, kind) if fill is None else fill], is_matrix


def factory_named(t: Translation, node: ast.expr) -> str:
    module, _, name = t.scope.dotted(node).partition(".")
    kind = name[: -len("_like")] if name.endswith("_like") else name
    is_factory = kind in FILLED or kind == "full" or name in ("tensor", "scalar_tensor")
    return name if module == "torch" and is_factory else ""


def parts_of(t: Translation, call: ast.Call) -> Statement:
    """The statement for a factory's call, but for `requires_grad`."""
    name = factory_named(t, call.func)
    given = {each.arg or "": each.value for each in call.keywords}
    if "dtype" in given and t.scope.dotted(given["dtype"]) not in FLOATS:
        raise t.unsupported(given["dtype"], "tensors are torch.float32 or torch.float64")
    if "device" in given and constant(t, given["device"]) != {"text": "cpu"}:
        raise t.unsupported(given["device"], "tensors are on the CPU; leave the device out")
    numbers, is_matrix = fill_of(t, call, name)
    are_whole = all(isinstance(each, int) for each in numbers)
    if are_whole and "dtype" not in given and name in ("tensor", "full"):
        raise t.unsupported(call, f"this tensor holds integers; write {float(numbers[0])}")
    if is_matrix:
        if "dtype" in given and matrices.dtype_named(t, given["dtype"]) != "float32":
            raise t.unsupported(given["dtype"], "a matrix is torch.float32")
        return {"matrix": numbers[0]}
    # Compilers trace `torch.tensor` in a way of its own. Outside functions any factory will do,
    # and under a transform only that one is specified.
    is_traced = t.is_printed or (t.scope.outer is not None and not t.survey.has_transforms)
    if name == "scalar_tensor" or (name != "tensor" and is_traced):
        return {"tensor": numbers[0], "factory": name if name == "scalar_tensor" else "full"}
    return {"tensor": numbers[0]}


def emit_tensor(
    t: Translation, call: ast.Call, parts: Statement, flag: ast.expr | None, target: str
) -> None:
    by_flag(t, flag, lambda on: t.emit(call, {**parts, "requires_grad": on}, target))


def make(t: Translation, call: ast.Call, target: str) -> None:
    flag = next((each.value for each in call.keywords if each.arg == "requires_grad"), None)
    emit_tensor(t, call, parts_of(t, call), flag, target)


def parameter(t: Translation, call: ast.Call, target: str) -> None:
    given = t.arguments(call, "data", "requires_grad")
    data = given["data"]
    if not isinstance(data, ast.Call) or not factory_named(t, data.func):
        raise t.unsupported(call, "make its tensor in place, as in `Parameter(torch.ones(3))`")
    parts = parts_of(t, data)
    # With no module to hold it, the case need not ask an implementation for modules.
    if t.survey.modules and "tensor" in parts:
        parts["factory"] = "parameter"
    else:
        t.note(call, "a Parameter is taken as a plain tensor that requires grad")
    emit_tensor(t, data, parts, given.get("requires_grad", ast.Constant(True)), target)


def is_ones(t: Translation, node: ast.expr) -> bool:
    """Whether this surely is a tensor of ones that does not require grad."""
    made = t.scope.only_binding(node) or node
    if not isinstance(made, ast.Call) or any(map(guards.calls_anything, made.args)):
        return False
    name = factory_named(t, made.func)
    is_one = name == "tensor" and [literal(each) for each in made.args] == [1]
    is_plain = all(each.arg == "dtype" for each in made.keywords)
    return is_plain and (is_one or name in ("ones", "ones_like"))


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
    if name in ("mm", "matmul"):
        return matrices.product(t, call, of, t.arguments(call, "other")["other"], target)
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
    elif name in PARTS:
        drop_shape(t, call, [*call.args, *(each.value for each in call.keywords)])
        part = t.temporary()
        t.emit(call, {"part": tensor, "way": name}, part)
        t.emit(call, {"tuple": [part]}, target)
    elif name == "retain_grad":
        t.arguments(call)
        t.emit(call, {name: tensor})
        t.let(call, None, target)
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
