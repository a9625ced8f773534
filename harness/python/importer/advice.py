"""The nearest thing that works, for what is refused."""

from __future__ import annotations

import ast
import difflib

ARITHMETIC = "use + - * / or ** in its place, as in `x * x`"
CONTAINERS = "use plain variables or a tuple"
ATTRIBUTES = "attributes are on a custom function's ctx, or are set on `self` by a method"
BY_NAME = "use each parameter by its name, as in `model.weight`"
MATRICES = "a case's matrix has one item; write `x @ w`"

FOR_SYNTAX = {
    "While": "write `for _ in range(n):`",
    "Break": "take the items that you want with `next(g)`",
    "Continue": "put the rest of the loop under an `if`",
    "Global": "pass the value in, and return the new one",
    "Nonlocal": "pass the value in, and return the new one",
    "AsyncWith": "write a plain `with`",
    "Match": "write `if` and `elif`",
    "TryStar": "write a plain `except`",
    "NamedExpr": "assign on a line of its own",
    "Dict": CONTAINERS,
    "Set": CONTAINERS,
    "List": "use a tuple, or a list that starts empty at the top level and is only appended to",
    "ListComp": "write a `for` loop, or print or assert the list as it is made",
    "SetComp": "write a `for` loop",
    "DictComp": "write a `for` loop",
    "GeneratorExp": "write a function that yields",
    "Starred": "write the items out",
    "JoinedStr": "an f-string works only in `print`",
}

# By the start of a dotted name, or by a method's or an attribute's name after a dot.
FOR_NAMES = {
    "torch.nn.functional": ARITHMETIC,
    "torch.nn.Module": "derive a class from it",
    "torch.nn.modules.module": "register a global hook in a block, as in `with register_…(f):`",
    "torch.nn.init": "give the parameter its value where it is made",
    "torch.nn": "write an nn.Module of your own, whose `forward` multiplies by an nn.Parameter",
    "torch.func.grad_and_value": "write `grad(f)(x)`, and call `f(x)` for the value",
    "torch.func.functional_call": "write a function that takes the weight",
    "torch.func": "the transforms are grad, vjp, jvp, jacrev, jacfwd, hessian and vmap; call one",
    "torch.autograd.functional": "call vjp, jvp, vhp, hvp, jacobian or hessian",
    "torch.autograd.forward_ad": "use `torch.func.jvp(f, (x,), (torch.ones_like(x),))[1]`",
    "torch.library": "an operator comes from `custom_op`, and may have `register_autograd`",
    "torch.utils.checkpoint": "call `checkpoint(f, x, use_reentrant=False)`",
    "torch.autocast": 'call it, as in `torch.autocast("cpu")`',
    "torch.is_autocast_enabled": 'give it "cpu"; with no device, it asks about CUDA',
    "torch.get_autocast_dtype": 'give it "cpu"',
    "torch.set_autocast_enabled": 'write `with torch.autocast("cpu"):`',
    "torch.amp.custom_fwd": 'put `@custom_fwd(device_type="cpu")` above `forward`',
    "torch.amp.custom_bwd": 'put `@custom_bwd(device_type="cpu")` above `backward`',
    "torch.amp.GradScaler": "leave the scaler out, and call `loss.backward()`",
    "torch.cuda.amp": 'tensors are on the CPU; use `torch.amp`, with the device "cpu"',
    "torch.bmm": MATRICES,
    "torch.addmm": "write `bias + x @ weight`",
    "torch.optim": "the optimizers are SGD, Adam, AdamW, Adagrad and RMSprop",
    "torch.cuda": "tensors are on the CPU; leave this out",
    "torch.Tensor": "write `torch.tensor(1.0)`",
    "torch.arange": "write `torch.ones(3)` or `torch.tensor([1.0, 2.0])`",
    "torch._dynamo.optimize": "write `torch.compile`",
    "torch.autograd.backward": "write `y.backward()`",
    "functools.partial": "write a `def` or a `lambda`",
    "functools.wraps": "write `def wrapper(*args, **kwargs)` under it, and `return wrapper` next",
    "threading": "write `t = threading.Thread(target=f)`, `t.start()` and `t.join()` in a row",
    "list": "print or assert the list as it is made, or write a `for` loop",
    "sum": "write a `for` loop with `+=`",
    "super": "only `super().__init__()` is taken, with no arguments, in `__init__`",
    "sys.exit": "write `assert`",
    "exit": "write `assert`",
    ".data": "use `x.detach()`, or change `x` under `torch.no_grad()`",
    ".zero_": "write `x.grad = None` for a gradient, or `x.mul_(0)`",
    ".copy_": "use `x.add_(y)` or `x.mul_(y)`",
    ".cuda": "tensors are on the CPU; leave this out",
    ".to": "tensors are floating-point scalars on the CPU; leave this out",
    ".float": "only autocast changes a dtype; leave this out",
    ".half": "only autocast changes a dtype; leave this out",
    ".bfloat16": "only autocast changes a dtype; leave this out",
    ".t": MATRICES,
    ".T": MATRICES,
    ".parameters": BY_NAME,
    ".named_parameters": BY_NAME,
    ".training": "pass a flag to `forward`, or keep one of your own on `self`",
    ".register_backward_hook": "write `register_full_backward_hook`",
    ".register_fake": "put it above a `def`, or leave it out",
    ".batch_size": "a case's batch has one item; leave this out",
    ".grad_fn": "print it, or ask whether it `is None`",
    ".saved_tensors": "unpack it, or take one item",
    ".needs_input_grad": "take one item, as in `ctx.needs_input_grad[0]`",
    ".shape": "tensors are taken as scalars; leave this out",
    ".append": "a list must start empty at the top level, and only be printed or asserted",
}

KNOWN = """torch.no_grad torch.enable_grad torch.set_grad_enabled torch.inference_mode
    torch.is_grad_enabled torch.is_inference_mode_enabled torch.compile torch.tensor torch.randn
    torch.autograd.grad torch.autograd.Function .requires_grad .requires_grad_ .backward .detach
    torch.autocast .register_hook .register_forward_hook .register_forward_pre_hook
    .register_full_backward_hook .register_full_backward_pre_hook .mark_dirty
    .save_for_backward .is_inference print""".split()


def for_syntax(node: ast.AST) -> str:
    return FOR_SYNTAX.get(type(node).__name__, "docs/python.md lists what a case may have")


def for_name(name: str) -> str:
    """`name` is dotted, as "torch.sin", or starts with a dot, as ".sin"."""
    for start, advice in FOR_NAMES.items():
        if name == start or name.startswith(start + "."):
            return advice
    for near in difflib.get_close_matches(name, KNOWN, 1, 0.87):
        if near == name:
            return "call it here" if name.startswith(".") else "call it, or use it as a decorator"
        return f"did you mean `{near}`?"
    if name in ("torch.bfloat16", "torch.float16", "torch.float32", "torch.float64"):
        return "a dtype can be given to autocast, or asserted as in `y.dtype == torch.bfloat16`"
    if name.startswith((".", "torch.")):
        return "it is outside the specification; for a tensor operation, " + ARITHMETIC
    if "." in name:
        return "only PyTorch's own names are known; define what you need in this file"
    return "define it in this file; docs/python.md lists what is built in"
