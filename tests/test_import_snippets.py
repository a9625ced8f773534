"""Snippets as they stand in bug reports are judged as plain Python runs them on real PyTorch."""

import ast
import json
import re
import subprocess

import pytest

# The last word of a heading says whether the snippet's asserts hold.
SNIPPETS = r'''
#### decorated_generator holds
import torch

@torch.no_grad()
def batches(n):
    for i in range(n):
        assert not torch.is_grad_enabled()
        yield i * 2 + 1

total = 0
for batch in batches(3):
    assert torch.is_grad_enabled(), "no_grad leaked into the training loop"
    total += batch
assert total == 9

#### import_spellings holds
import torch as th
import torch.autograd.grad_mode as modes
from torch import is_grad_enabled as recording, tensor
from torch.autograd import no_grad

on = th.enable_grad
x = tensor(2.0, requires_grad=True)
with no_grad():
    assert recording() is False
    with on():
        y = x * x
    with modes.set_grad_enabled(mode=True), th.inference_mode():
        z = x * x
assert y.requires_grad and not z.requires_grad
assert z.is_inference()

#### arithmetic holds
import torch

a = torch.tensor(3.0, requires_grad=True)
b = torch.tensor(2.0, requires_grad=True)
loss = (a - b) ** 3 + a / b - 1 / a * -b + (2 - a) ** 2
loss.backward()
assert torch.allclose(a.grad, torch.tensor(3 + 1 / 2 - 2 / 9 + 2))
torch.testing.assert_close(b.grad, torch.tensor(-3 - 3 / 4 + 1 / 3))
assert loss.item() > 4

#### difference_saves_nothing holds
import torch

x = torch.tensor(1.0, requires_grad=True)
y = torch.tensor(5.0, requires_grad=True)
gap = -(x - y)
gap.backward()
gap.backward()
assert x.grad == -2
assert y.grad.item() == 2.0

#### manual_update holds
import torch

w = torch.tensor(4.0, requires_grad=True)
same = w
for step in range(1, 3):
    (w**2).backward()
    with torch.no_grad():
        w -= 0.125 * step * w.grad
    w.grad = None
assert w.is_leaf and w.requires_grad
assert same == 1.5

#### update_of_a_leaf fails
import torch

w = torch.ones(3, requires_grad=True)
w += 1
assert w.requires_grad

#### accumulated_under_no_grad holds
import torch

x = torch.randn(2, 3, requires_grad=True)
total = 0
total += x.sum()
with torch.no_grad():
    total += x.mean()
    fresh = total + 1
assert total.grad_fn is not None
assert fresh.grad_fn is None

#### train_flag holds
import torch

def run_epoch(x, train):
    with torch.set_grad_enabled(train):
        out = (x * 3).sum()
        if torch.is_grad_enabled():
            out.backward()
        elif x.grad is not None:
            x.grad = None
    return out

x = torch.ones(5, requires_grad=True)
for train in (True, False):
    out = run_epoch(x, train)
    assert out.requires_grad == train
    assert (x.grad is None) != train

#### saved_mode holds
import contextlib
import torch

@contextlib.contextmanager
def frozen():
    before = torch.is_grad_enabled()
    torch.set_grad_enabled(False)
    try:
        yield before
    finally:
        torch.set_grad_enabled(before)

try:
    with frozen() as was_on:
        assert was_on
        raise ValueError("out of data")
except ValueError as error:
    print("caught", error)
assert torch.is_grad_enabled()

#### custom_function holds
import torch
from torch.autograd import Function

class Scale(Function):
    """y = factor * x ** power"""

    @staticmethod
    def forward(ctx, x, factor, power):
        assert not torch.is_grad_enabled()
        ctx.save_for_backward(x)
        ctx.factor, ctx.power = factor, power
        return factor * x**power

    @staticmethod
    def backward(ctx, grad_output):
        (x,) = ctx.saved_tensors
        grad = None
        if ctx.needs_input_grad[0]:
            grad = grad_output * ctx.factor * ctx.power * x ** (ctx.power - 1)
        return grad, None, None

x = torch.tensor(2.0, requires_grad=True)
(first,) = torch.autograd.grad(Scale.apply(x, 5, 3), x, create_graph=True)
assert first == 60
second = torch.autograd.grad(first, [x])[0]
assert second == 60 and not second.requires_grad

#### setup_context fails
import torch

class Double(torch.autograd.Function):
    @staticmethod
    def forward(x):
        return x * 2

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.recording = torch.is_grad_enabled()

    @staticmethod
    def backward(ctx, grad):
        assert ctx.recording, "setup_context ran with grad off"
        return grad * 2

Double.apply(torch.rand(3, requires_grad=True)).sum().backward()

#### hook_modes holds
import torch

seen = []
x = torch.tensor([1.0, 2.0], requires_grad=True)
x.register_hook(lambda grad: seen.append(torch.is_grad_enabled()))
(x * x).sum().backward()
torch.autograd.grad((x * x).sum(), x, create_graph=True)
assert seen == [False, True]

#### users_decorator holds
import functools
import torch

def evaluating(fn):
    @functools.wraps(fn)
    def inner(*a, **kw):
        with torch.no_grad():
            return fn(*a, **kw)
    return inner

@evaluating
def predict(x: torch.Tensor, scale: float = 2.0) -> torch.Tensor:
    """Runs the model."""
    return x * scale

assert predict.__name__ == "predict"
assert predict.__doc__ == "Runs the model."
x = torch.zeros(2, requires_grad=True)
assert not predict(x, scale=3).requires_grad
assert predict.__wrapped__(x).requires_grad

#### decorator_with_an_argument holds
import torch

def with_grad(enabled):
    def decorate(fn):
        def call(x):
            with torch.inference_mode(not enabled):
                return fn(x)
        return call
    return decorate

@torch.no_grad()
@with_grad(True)
def modes(x):
    return torch.is_grad_enabled(), torch.is_inference_mode_enabled(), (x + 1).requires_grad

assert modes(torch.ones(1, requires_grad=True)) == (True, False, True)

#### undecorated_wrapper_of_a_generator fails
import torch

def evaluating(fn):
    def wrapper(*args, **kwargs):
        with torch.no_grad():
            return fn(*args, **kwargs)
    return wrapper

@evaluating
def flags():
    yield torch.is_grad_enabled()
    yield torch.is_grad_enabled()

assert list(flags()) == [False, False]

#### guard_inside_a_generator holds
import torch

def stream():
    with torch.no_grad():
        yield 1
        yield 2

next(stream())  # Closed at once, as nothing holds it.
assert torch.is_grad_enabled()
kept = stream()
next(kept)
assert not torch.is_grad_enabled()
kept.close()
assert torch.is_grad_enabled()

#### send_and_throw holds
import torch

@torch.inference_mode()
def server():
    request = yield
    try:
        yield request * 2
    except RuntimeError:
        yield torch.is_inference_mode_enabled()

s = server()
s.send(None)
reply = s.send(torch.ones(2))
assert torch.is_inference(reply)
assert s.throw(RuntimeError("cancelled")) is True
assert [flag for flag in s] == []

#### inference_tensor_is_not_saved holds
import pytest
import torch

w = torch.nn.Parameter(torch.randn(3))
with torch.inference_mode():
    cached = torch.ones(3) * 2
with pytest.raises(RuntimeError):
    w * cached
try:
    w / cached
except RuntimeError:
    pass
else:
    raise AssertionError("a quotient saves its divisor")
assert (w - cached).requires_grad

#### error_that_does_not_come fails
import torch

x = torch.ones(2, requires_grad=True)
y = x.clone()
try:
    y.mul_(2)
    assert False, "expected an error"
except RuntimeError:
    pass

#### new_thread holds
import threading
import torch

seen = []

def work(x):
    seen.append((x * 2).requires_grad)

x = torch.ones(1, requires_grad=True)
with torch.no_grad():
    work(x)
    t = threading.Thread(target=work, args=(x,))
    t.start()
    t.join()
assert seen == [False, True]

#### coroutine fails
import asyncio
import torch

@torch.no_grad()
async def handler():
    await asyncio.sleep(0)
    return torch.is_grad_enabled()

assert asyncio.run(handler()) == False

#### optimizer holds
import torch

w = torch.tensor(1.0, requires_grad=True)
opt = torch.optim.SGD([w], lr=0.5)

def closure():
    opt.zero_grad()
    loss = (w - 3).pow(2)
    loss.backward()
    return loss

with torch.no_grad():
    loss = opt.step(closure)
assert loss.requires_grad
assert w.item() == 3.0

#### methods holds
import torch

class Evaluator:
    @torch.no_grad
    def step(self, x):
        return x.square()

    def train(self, x):
        return torch.enable_grad()(lambda y: self.step(y))(x), x.detach(), x.view(-1)

def main():
    x = torch.full((2,), 3.0).requires_grad_()
    stepped, detached, viewed = Evaluator().train(x)
    assert stepped.grad_fn is None
    assert not (detached.requires_grad or viewed.is_leaf)

if __name__ == "__main__":
    main()

#### recursion holds
import torch

@torch.no_grad()
def descend(depth):
    if depth == 0:
        return torch.is_grad_enabled()
    with torch.enable_grad():
        inner = descend(depth - 1)
        return inner if torch.is_grad_enabled() else None

assert descend(3) is False
assert torch.is_grad_enabled()

#### guard_made_early fails
import torch

off = torch.set_grad_enabled(False)
try:
    assert torch.is_grad_enabled(), "making the guard changed the mode"
finally:
    off.__exit__(None, None, None)

#### eager_against_compiled holds
import torch

def f(x):
    with torch.no_grad():
        y = x * 2
    return y, (x - y).mean()

x = torch.randn(8, requires_grad=True)
expected, expected_loss = f(x)
actual, actual_loss = torch.compile(f, backend="eager", fullgraph=True)(x)
print(f"torch {torch.__version__}: {actual.requires_grad=}")
assert actual.requires_grad == expected.requires_grad
assert torch.allclose(actual_loss, expected_loss)

#### detached_target fails
import torch

online = torch.randn(3, requires_grad=True)
target = torch.randn(3, requires_grad=True)
((online - target.detach()) ** 2).mean().backward()
assert target.grad is not None
'''

# An average of weights, kept by a generator that a compiled step makes. Dynamo loses its guard.
LOST_GUARD = """\
import torch

weight = torch.rand(3, requires_grad=True)
average = torch.rand(3, requires_grad=True)


@torch.compile(backend="eager")
def penalty():
    @torch.no_grad()
    def anchors():
        yield average / 2

    total = 0
    for anchor in anchors():
        total += ((weight - anchor) ** 2).sum()
    return total


penalty().backward()
assert average.grad is None
"""

RUN_PLAINLY = """
import contextlib, json, sys, types
import torch

@contextlib.contextmanager
def raises(kind):
    try:
        yield
    except kind:
        return
    raise AssertionError

sys.modules["pytest"] = types.SimpleNamespace(raises=raises)  # This environment has only PyTorch.
failed = {}
for path in sys.argv[1:]:
    try:
        with torch.enable_grad(), contextlib.redirect_stdout(sys.stderr):
            exec(compile(open(path).read(), path, "exec"), {"__name__": "__main__"})
    except (AssertionError, RuntimeError) as error:
        failed[path] = repr(error)
print(json.dumps(failed))
"""


def snippets(text=SNIPPETS):
    parts = re.split(r"^#### (\w+) (holds|fails)\n", text, flags=re.M)[1:]
    return list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))


def outcomes(gradspec, folder, *arguments):
    done = gradspec("run", *arguments, "--out", "out.json", cwd=folder)
    assert done.returncode in (0, 1), done.stderr
    cases = json.loads((folder / "out.json").read_text())["cases"]
    return {case["id"]: case["outcome"] for case in cases}, done


def test_each_is_judged_as_plain_python_runs_it(gradspec, python_of, tmp_path):
    python = python_of("torch-2.14.1")
    for name, _, text in snippets():
        (tmp_path / f"{name}.py").write_text(text)
    files = [f"{name}.py" for name, _, _ in snippets()]
    plain = subprocess.run(
        [python, "-c", RUN_PLAINLY, *files], cwd=tmp_path, capture_output=True, text=True
    )
    assert plain.returncode == 0, plain.stderr
    failed = json.loads(plain.stdout)
    assert set(failed) == {f"{name}.py" for name, word, _ in snippets() if word == "fails"}, failed

    judged, done = outcomes(gradspec, tmp_path, *files, "--impl", "torch", "--python", python)
    assert judged == {file[:-3]: "fail" if file in failed else "pass" for file in files}, (
        done.stdout
    )
    assert len(judged) >= 20


def with_each_assert_negated(text):
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Assert) and not re.search(r"== \[", ast.unparse(node)):
            lines = text.split("\n")
            lines[node.lineno - 1] = (
                " " * node.col_offset + f"assert not ({ast.unparse(node.test)})"
            )
            yield node.lineno, "\n".join(lines)


def test_every_assert_counts(gradspec, tmp_path):
    """Turned round, each is reported on its own line. `!=` of tuples or names is refused."""
    places = []
    for name, word, text in snippets():
        for line, changed in with_each_assert_negated(text) if word == "holds" else ():
            if "allclose(actual_loss" not in changed.split("\n")[line - 1]:
                (tmp_path / f"{name}-{line}.py").write_text(changed)
                places.append((f"{name}-{line}.py", line))
    done = gradspec("check", *(file for file, _ in places), cwd=tmp_path)
    assert done.returncode == 2
    assert done.stderr.count(": this expects ") >= len(places) - 3 > 30
    for file, line in places:
        assert re.search(rf"^{file}:{line}:\d+: ", done.stderr, re.M), done.stderr


@pytest.mark.parametrize("impl, outcome", [("torch", "pass"), ("torch-compile", "fail")])
def test_a_compilers_bug_fails_only_there(gradspec, python_of, tmp_path, impl, outcome):
    (tmp_path / "average.py").write_text(LOST_GUARD)
    python = python_of("torch-2.14.1")
    judged, done = outcomes(gradspec, tmp_path, "average.py", "--impl", impl, "--python", python)
    assert judged == {"average": outcome}, done.stdout
    place = "average.py:20:8: expected gradient=None, got gradient="
    assert done.stdout.startswith(place) == (outcome == "fail"), done.stdout
