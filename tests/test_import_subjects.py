"""Python files about transforms, operators, checkpoints, autocast, guard classes and modules."""

import json
import re
import subprocess

import pytest
from test_import_snippets import RUN_PLAINLY, outcomes, snippets, with_each_assert_negated

# The last word of a heading says whether the snippet's asserts hold.
SNIPPETS = r"""
#### nested_grad holds
import torch
from torch.func import grad

def cube(x):
    assert torch.is_grad_enabled()
    return x * x * x

x = torch.tensor(2.0)
assert grad(cube)(x) == 12
assert grad(grad(cube))(x) == 12
third = grad(grad(grad(cube)))
with torch.no_grad():
    assert third(x) == 6
with torch.inference_mode():
    assert grad(lambda y: y * y)(x) == 4
assert torch.func.hessian(cube)(x) == 12

#### forward_mode_ignores_no_grad holds
import torch
from torch.func import jacfwd, jacrev

def f(x):
    with torch.no_grad():
        c = x * 3
    return x + c

x = torch.randn(())
seen = []
for transform in (jacrev, jacfwd):
    seen.append(transform(f)(x).item())
assert seen == [1, 4]

#### generated_vmap_rule holds
import torch

class Double(torch.autograd.Function):
    generate_vmap_rule = True

    @staticmethod
    def forward(x):
        assert not torch.is_grad_enabled()
        return x * 2

    @staticmethod
    def setup_context(ctx, inputs, output):
        pass

    @staticmethod
    def backward(ctx, gradient):
        return gradient * 5

x = torch.ones(1, requires_grad=True)
torch.func.vmap(Double.apply)(x).sum().backward()
assert x.grad == 5

#### retained_part holds
import pytest
import torch

x = torch.ones(1, requires_grad=True)
part = (x * 2).unbind()[0]
part.retain_grad()
(part * 3).backward()
assert part.grad == 3
with pytest.raises(RuntimeError):
    part.mul_(2)

#### checkpoint_by_keyword_and_decorator holds
import torch
from torch.utils.checkpoint import checkpoint

def product(x, weight):
    return x * weight

@checkpoint(use_reentrant=True)
def square(x):
    return x * x

x = torch.tensor(3.0, requires_grad=True)
w = torch.tensor(2.0, requires_grad=True)
square(checkpoint(product, x, weight=w, use_reentrant=False)).backward()
assert w.grad == 36
with torch.autocast("cpu", dtype=torch.float32, enabled=False):
    assert not torch.is_autocast_cpu_enabled()

#### ways_round_the_graph holds
import pytest
import torch

x = torch.tensor(3.0, requires_grad=True)
y = x * x
with pytest.raises(RuntimeError):
    x.numpy()
with torch.no_grad(), torch.autograd._unsafe_preserve_version_counter(x):
    torch.mul(x, x, out=x)
    assert x.numpy() == 9
y.backward()
assert x.grad == 18

#### strict_and_vectorized holds
import pytest
import torch
from torch.autograd.functional import jacobian

def f(x):
    y = x.clone()
    y *= x
    return y

x = torch.tensor(3.0)
assert torch.func.grad(f)(x) == 6
assert jacobian(f, x, vectorize=True) == 6
with pytest.raises(RuntimeError):
    jacobian(torch.no_grad()(f), x, strict=True)

#### jvp_under_no_grad fails
import torch

@torch.no_grad()
def f(x):
    return x * 3

x = torch.tensor(1.0)
out, tangent = torch.func.jvp(f, (x,), (torch.ones_like(x),))
assert tangent == 0

#### transform_keeps_its_function holds
import torch

def f(x):
    return x**3

f = torch.func.grad(f)
f = torch.func.grad(f)
assert f(torch.tensor(3.0)) == 18

@torch.func.grad
def slope(x):
    return x * x

assert slope(torch.tensor(4.0)) == 8

#### other_arguments holds
import torch
from torch.func import grad, vmap

def loss(w, x, scale=2):
    return (w * x - 1) ** 2 * scale

w = torch.tensor(2.0, requires_grad=True)
x = torch.tensor(3.0)
by_x = grad(loss, argnums=1)(w, x)
assert by_x == 40 and by_x.requires_grad
by_w = grad(loss)
assert by_w(w, x, scale=1) == 30
each = vmap(grad(loss), in_dims=(None, 0, None))(w, torch.tensor([3.0]), 1)
assert each == 30

#### products holds
import torch
from torch.func import jvp, vjp

def square(x):
    y = x * x
    return y

x = torch.tensor(3.0, requires_grad=True)
y, pull = vjp(square, x)
(back,) = pull(torch.ones_like(y))
assert back == 6 and back.requires_grad
with torch.no_grad():
    assert not vjp(square, x)[1](torch.tensor(1.0))[0].requires_grad
v = torch.tensor(0.5)
_, forth = jvp(square, (x,), (v,))
assert forth == 3

#### vmap_keeps_the_mode holds
import torch

def f(x):
    assert not torch.is_grad_enabled()
    return x * 2

x = torch.ones(3, requires_grad=True)
with torch.no_grad():
    y = torch.vmap(f)(x)
assert not y.requires_grad

#### functional holds
import torch
import torch.autograd.functional as AF
from torch.autograd.functional import hessian, jacobian

def f(x):
    assert torch.is_grad_enabled()
    return x.pow(3)

x = torch.tensor(2.0, requires_grad=True)
with torch.no_grad():
    assert jacobian(f, x) == 12
assert hessian(f, x, create_graph=True).requires_grad
_, back = AF.vjp(f, x)
assert back == 12 and not back.requires_grad
assert AF.jvp(f, x, v=torch.tensor(2.0), create_graph=True)[1] == 24

#### function_under_transforms holds
import torch

class Square(torch.autograd.Function):
    @staticmethod
    def forward(x):
        return x * x

    @staticmethod
    def setup_context(ctx, inputs, output):
        (x,) = inputs
        ctx.save_for_backward(x)
        ctx.save_for_forward(x)

    @staticmethod
    def backward(ctx, grad):
        (x,) = ctx.saved_tensors
        return grad * x * 2

    @staticmethod
    def jvp(ctx, tangent):
        (x,) = ctx.saved_tensors
        return tangent * x * 7

    @staticmethod
    def vmap(info, in_dims, x):
        return x * 5, in_dims[0]

x = torch.tensor(3.0)
assert torch.func.grad(Square.apply)(x) == 6
assert torch.func.jvp(Square.apply, (x,), (torch.ones(()),))[1] == 21
assert torch.func.vmap(Square.apply)(torch.stack([x])) == 15

#### dirty_and_unmaterialized holds
import pytest
import torch

class Bump(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.mark_dirty(x)
        ctx.set_materialize_grads(False)
        return x.add_(1), x * 2

    @staticmethod
    def backward(ctx, first, second):
        assert second is None
        return first * 3

leaf = torch.tensor(1.0, requires_grad=True)
x = leaf.clone()
Bump.apply(x)
x.backward()
assert x == 2 and leaf.grad == 3
with pytest.raises(RuntimeError):
    Bump.apply(leaf)

#### custom_operator holds
import torch
from torch import Tensor

@torch.library.custom_op("demo::triple", mutates_args=())
def triple(x: Tensor) -> Tensor:
    return x * 3

@triple.register_fake
def _(x):
    return torch.empty_like(x)

def setup(ctx, inputs, output):
    ctx.recording = torch.is_grad_enabled()
    ctx.save_for_backward(output)

def backward(context, grad):
    assert not context.recording
    return grad * context.saved_tensors[0]

triple.register_autograd(backward, setup_context=setup)
x = torch.tensor(2.0, requires_grad=True)
torch.ops.demo.triple(x).backward()
assert x.grad == 6

#### operator_from_a_call holds
import pytest
import torch

half = torch.library.custom_op(
    "demo::half", lambda x: x / 2, mutates_args=[], schema="(Tensor x) -> Tensor"
)
x = torch.tensor(2.0, requires_grad=True)
with pytest.raises(RuntimeError):
    half(x).backward()
torch.library.register_autograd(half, lambda ctx, grad: grad * 9)
half(x).backward()
assert x.grad == 9

#### checkpoint_modes holds
import torch
from torch.utils.checkpoint import checkpoint

seen = []

def block(x, scale):
    seen.append(torch.is_grad_enabled())
    return x * x * scale

for reentrant in (True, False):
    x = torch.tensor(3.0, requires_grad=True)
    checkpoint(block, x, 2, use_reentrant=reentrant).backward()
    assert x.grad == 12
assert seen == [False, True, True, True]

#### checkpoint_of_a_constant fails
import torch
import torch.utils.checkpoint as cp

w = torch.ones(3, requires_grad=True)
assert cp.checkpoint(lambda x: x * w, torch.ones(3)).requires_grad

#### autocast_cache holds
import torch

w = torch.randn(4, 4, requires_grad=True)
x = torch.randn(2, 4)
b = torch.zeros(4)
with torch.autocast(device_type="cpu", dtype=torch.bfloat16):
    with torch.no_grad():
        first = torch.mm(x, w)
    second = x @ w
    assert (second + b).dtype == torch.float32
assert first.dtype is torch.bfloat16 and not first.requires_grad
second.sum().backward()
assert w.grad.dtype == torch.float32

#### autocast_forms holds
import torch
from torch.amp import autocast

device = "cpu"
m = torch.tensor([[2.0]])

@torch.cpu.amp.autocast()
def product():
    return m.matmul(m)

assert product().dtype == torch.bfloat16
narrow = autocast(device, torch.float16)
assert not torch.is_autocast_enabled("cpu")
with narrow:
    assert torch.get_autocast_dtype("cpu") == torch.float16
    for on in (True, False):
        with torch.autocast("cpu", enabled=on):
            assert torch.is_autocast_cpu_enabled() == on
assert torch.is_autocast_cache_enabled()

#### autocast_without_a_cache holds
import torch

with torch.autocast("cpu", dtype=torch.bfloat16, cache_enabled=False):
    assert not torch.is_autocast_cache_enabled()

#### custom_fwd holds
import torch
from torch.amp import custom_bwd, custom_fwd

class Product(torch.autograd.Function):
    @staticmethod
    @custom_fwd(device_type="cpu", cast_inputs=torch.float32)
    def forward(ctx, a):
        assert a.dtype == torch.float32
        return a.mm(a)

    @staticmethod
    @custom_bwd(device_type="cpu")
    def backward(ctx, grad):
        assert not torch.is_autocast_enabled("cpu")
        return grad

w = torch.ones(1, 1, requires_grad=True)
with torch.autocast("cpu"):
    y = Product.apply(w @ w)
    y.backward()
assert y.dtype == torch.float32

#### siblings holds
import torch
from torch.autograd.grad_mode import _force_original_view_tracking

@torch.autograd.enforce_grad_layout_policy(enable=False)
def relaxed():
    return torch._C._is_grad_layout_enforcement_enabled()

assert torch._C._is_grad_layout_enforcement_enabled()
assert not relaxed()
for mode in (True, False):
    with _force_original_view_tracking(mode):
        assert torch._C._is_view_replay_enabled() == mode

#### plain_guard holds
import torch

class Frozen(object):
    def __enter__(self):
        self.before = torch.is_grad_enabled()
        torch.set_grad_enabled(False)
        return self

    def __exit__(self, kind, error, traceback):
        torch.set_grad_enabled(self.before)
        return kind is not None

with Frozen() as guard:
    assert guard.before and not torch.is_grad_enabled()
    raise ValueError("swallowed")
assert torch.is_grad_enabled()

#### derived_guard holds
import torch
from torch.utils._contextlib import _DecoratorContextManager

class recording(_DecoratorContextManager):
    def __init__(self, mode):
        super().__init__()
        self.mode = mode

    def __enter__(self):
        self.inner = torch.set_grad_enabled(self.mode)

    def __exit__(self, *exc):
        self.inner.__exit__(None, None, None)

    def clone(self):
        return self.__class__(self.mode)

@recording(False)
def copies(x):
    yield x.clone()

class Runner:
    @recording(True)
    def run(self):
        return torch.is_grad_enabled()

for copy in copies(torch.ones(2, requires_grad=True)):
    assert torch.is_grad_enabled() and not copy.requires_grad
with recording(False):
    assert Runner().run()

#### module holds
import torch
import torch.nn as nn
from torch.utils.checkpoint import checkpoint

class Scale(nn.Module):
    def __init__(self, value):
        super(Scale, self).__init__()
        self.weight = nn.Parameter(torch.tensor(2.0))
        self.register_buffer("shift", torch.tensor(1.0) * value)
        self.calls = 0

    def forward(self, x):
        self.calls += 1
        return x * self.weight + self.shift

    @torch.no_grad()
    def decay(self):
        self.weight -= 0.5

class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = Scale(3)

    def forward(self, x):
        return checkpoint(self.layer, x, use_reentrant=False)

model = Net().eval()
y = model(torch.tensor(4.0))
assert y == 11 and y.requires_grad
y.backward()
assert model.layer.weight.grad == 4 and model.layer.calls == 2
model.layer.decay()
assert model.layer.weight.is_leaf and model.layer.weight == 1.5
model = torch.compile(model, backend="eager")
with torch.no_grad():
    assert not model(torch.tensor(4.0)).requires_grad

#### module_hooks holds
import torch
from torch import nn

class Double(nn.Module):
    def forward(self, x):
        return x * 2

seen = []

def after(module, grad_input, grad_output):
    seen.append(torch.is_grad_enabled())
    return (grad_input[0] + 1,)

m = Double()
m.register_forward_pre_hook(lambda module, args: args[0] + 1)
m.register_forward_hook(lambda module, args, out: out * 3)
m.register_full_backward_pre_hook(lambda module, grads: (grads[0] * 10,))
handle = m.register_full_backward_hook(after)
x = torch.tensor(1.0, requires_grad=True)
with torch.no_grad():
    assert m(x) == 12
m(x).backward()
assert x.grad == 61
assert seen == [False]

#### hooks_for_every_module holds
import torch
from torch import nn
from torch.nn.modules.module import register_module_forward_hook

class Failing(nn.Module):
    def forward(self, x):
        raise ValueError

seen = []
m = Failing()
m.register_forward_hook(lambda module, args, out: seen.append(2), always_call=True)
with register_module_forward_hook(lambda module, args, out: seen.append(1), always_call=True):
    try:
        m(torch.tensor(1.0))
    except ValueError:
        seen.append(3)
assert seen == [1, 2, 3]

#### pullback_later holds
import torch

x = torch.tensor(3.0, requires_grad=True)
y, pull = torch.func.vjp(lambda a: a * a, x)
assert y == 9
with torch.no_grad():
    (first,) = pull(y)
assert first == 54 and not first.requires_grad
assert pull(torch.tensor(1.0))[0].requires_grad

#### checkpoint_contexts holds
import torch
import torch.nn.functional as F
from torch.utils.checkpoint import checkpoint

def contexts():
    return torch.autocast("cpu"), torch.autocast("cpu")

w = torch.tensor([[3.0]], requires_grad=True)
y = checkpoint(lambda a: F.linear(a, a), w, use_reentrant=False, context_fn=contexts)
assert y.dtype == torch.bfloat16
with torch.autocast("cpu"):
    assert F.mse_loss(y, w, reduction="none").dtype == torch.float32

#### eval_is_not_no_grad fails
import torch

class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.w = torch.nn.Parameter(torch.randn(3, 3))

    def forward(self, x):
        return x @ self.w

net = Net()
net.eval()
assert not net(torch.ones(2, 3)).requires_grad
"""


def test_each_is_judged_as_plain_python_runs_it(gradspec, python_of, tmp_path):
    python = python_of("torch-2.14.1")
    wanted = {name: "pass" if word == "holds" else "fail" for name, word, _ in snippets(SNIPPETS)}
    for name, _, text in snippets(SNIPPETS):
        (tmp_path / f"{name}.py").write_text(text)
    files = [f"{name}.py" for name in wanted]
    plain = subprocess.run(
        [python, "-c", RUN_PLAINLY, *files], cwd=tmp_path, capture_output=True, text=True
    )
    assert plain.returncode == 0, plain.stderr
    failed = json.loads(plain.stdout)
    assert {file[:-3]: "fail" if file in failed else "pass" for file in files} == wanted, failed

    judged, done = outcomes(gradspec, tmp_path, *files, "--impl", "torch", "--python", python)
    assert judged == wanted, done.stdout
    assert "leaves this step open" not in done.stderr


def test_every_assert_counts(gradspec, tmp_path):
    """Turned round, each is reported on its own line. That a dtype differs is refused there."""
    places = []
    for name, word, text in snippets(SNIPPETS):
        for line, changed in with_each_assert_negated(text) if word == "holds" else ():
            (tmp_path / f"{name}-{line}.py").write_text(changed)
            places.append((f"{name}-{line}.py", line, "dtype" in text.split("\n")[line - 1]))
    done = gradspec("check", *(file for file, _, _ in places), cwd=tmp_path)
    assert done.returncode == 2 and len(places) > 50
    for file, line, is_of_dtype in places:
        words = "cannot take" if is_of_dtype else "this (expects|assert does not hold)"
        assert re.search(rf"^{file}:{line}:\d+: {words}", done.stderr, re.M), (file, done.stderr)


START = """\
from torch.func import grad, jvp, vjp, vmap
x = torch.tensor(2.0, requires_grad=True)
def f(x, y=1):
    return x * y
"""
MODULE = """\
class M(nn.Module):
    def __init__(self):
        super().__init__()
        self.w = nn.Parameter(torch.ones(3))
    def forward(self, x):
        return x * self.w
m = M()
"""
OPERATOR = '@torch.library.custom_op("a::b", mutates_args=())\n'
BODY = "def b(x: torch.Tensor) -> torch.Tensor:\n    return x * 2\n"

# The line that is refused ends with `#`.
REFUSED = [
    ("grad(f, has_aux=True)(x)#", "leave out has_aux"),
    ("grad(f, argnums=(0, 1))(x, x)#", "argnums is one of"),
    ("grad(f, argnums=1)(x)#", "gets no argument 1"),
    ("grad(lambda a, b: a * b.requires_grad)(x, x)#", "wraps its other arguments"),
    ("def of(h):\n    g = grad(h)#\n    return g(x, x)", "call it at once"),
    ("vmap(f)(x, x)#", "batch one argument only"),
    ("vmap(f, in_dims=1)(x)#", "by dimension 0"),
    ("vmap(f, out_dims=1)(x)#", "the batch is dimension 0"),
    ("print(jvp(f, (x,), (x,)))#", "only the derivative"),
    ("y, t = jvp(f, (x,), (torch.ones(()),))#\nprint(y)", "only the derivative"),
    ("y, t = jvp(f, (x,), (torch.ones(()),))#\ng = lambda: y", "only the derivative"),
    ("_, t = jvp(f, (x,), (x,))#", "does not require grad"),
    ("_, t = jvp(f, (x, x), (x, x))#", "give one tensor"),
    ("torch.nn.modules.module.register_module_forward_hook(f)#", "in a block"),
    ("torch.utils.checkpoint.checkpoint(f, x, context_fn=f)#", "use_reentrant=False"),
    ("torch.nn.functional.mse_loss(x, x)#", 'reduction="none"'),
    ("torch.func.grad_and_value(f)(x)#", "call `f(x)` for the value"),
    ("torch.autograd.functional.jacobian(f, (x, x))#", "no tuple"),
    ("torch.autograd.functional.jacobian(f, x, strategy='forward-mode')#", "give it only func"),
    ("class F(torch.autograd.Function):\n    factor = 2#", "holds only methods"),
    (OPERATOR.replace("())\n", '["x"])#\n') + BODY, "mutates_args=()"),
    (OPERATOR[:-1] + "#\ndef b(x, y):\n    return x", "def f(x: torch.Tensor)"),
    (OPERATOR + BODY + "torch.ops.a.c(x)#", "the variable that `custom_op` gave"),
    ("torch.utils.checkpoint.checkpoint(f, x, debug=True, use_reentrant=False)#", "use_reentrant"),
    ('with torch.autocast("cuda"):#\n    pass', "tensors are on the CPU"),
    ("with torch.cuda.amp.autocast():#\n    pass", "tensors are on the CPU"),
    ('torch.autocast("cpu", dtype=torch.float64)#', "casts to torch.bfloat16 or"),
    ('torch.autocast("cpu", torch.float16, cache_enabled=False)#', "nest two guards"),
    ('torch.autocast("cpu", cache_enabled=False)\ntorch.cpu.amp.autocast()#', "cache back on"),
    ("print(torch.is_autocast_enabled())#", "asks about CUDA"),
    ('@torch.amp.custom_fwd(device_type="cpu", cast_inputs=torch.half)#\n' + BODY, "float32"),
    ("print(x.dtype)#", "only a matrix's dtype"),
    ("print(x @ x)#", "needs two matrices"),
    ("m = torch.ones(1, 1, dtype=torch.float64)#\nm @ m", "a matrix is torch.float32"),
    ("m = torch.ones_like(x)#\nm @ m", "no float32 matrix"),
    ("class G(torch.no_grad):#\n    pass", "a class has no base, or one of"),
    ("class G:\n    def __exit__(self, *e):#\n        print(e)", "name each parameter"),
    ("class G:\n    def __init__(self):\n        self.grad = 1#", "has a meaning already"),
    (MODULE.replace("):\n        super().__init__()", "):#"), "start a module's '__init__'"),
    (MODULE.replace("forward(self, x):", "train(self, x):#"), "cannot take 'train'"),
    (MODULE + "m.w = m.w * 2#", "holds a Parameter"),
    (MODULE + "m.extra = 1#", "set on `self` by a method"),
    (MODULE + "print(m.training)#", "pass a flag"),
    (MODULE + "for p in m.parameters():#\n    pass", "by its name"),
    (MODULE + "m.register_backward_hook(f)#", "register_full_backward_hook"),
    (MODULE + "m.register_forward_hook(f, with_kwargs=True)#", "give it only hook"),
    (MODULE + "h = m.register_forward_hook(f)#\nh.remove()", "cannot be removed"),
]


@pytest.mark.parametrize("text, words", REFUSED)
def test_what_a_case_cannot_say_is_refused(gradspec, tmp_path, text, words):
    (tmp_path / "bug.py").write_text(START + text)
    line = (START + text).split("#")[0].count("\n") + 1
    done = gradspec("import", "bug.py", cwd=tmp_path)
    assert done.returncode == 2, done.stdout
    assert re.match(rf"bug\.py:{line}:\d+: .*{re.escape(words)}", done.stderr), done.stderr


@pytest.mark.parametrize(
    "text, note",
    [
        ("print(jvp(f, (x,), (torch.tensor(3.0),))[1])", "multiplied by its vector"),
        ("torch.utils.checkpoint.checkpoint(f, x)", "use_reentrant is taken as True"),
        ("m = torch.ones(2, 3)\nm @ m", "a matrix of one item"),
        ("print(1)\nvmap(lambda y: print(y))(x)", "leaves this step open (transform.other-steps)"),
    ],
)
def test_a_note_says_what_differs_from_the_file(gradspec, tmp_path, text, note):
    (tmp_path / "bug.py").write_text(START + text)
    done = gradspec("import", "bug.py", cwd=tmp_path)
    assert done.returncode == 0 and note in done.stdout, done.stdout + done.stderr
