"""Mistakes that a framework could make. Each public function plants one in PyTorch 2.5 or later."""

import functools
import inspect

import torch
from torch.autograd import function as custom
from torch.utils import _contextlib


def _replace(owner, name):
    """Decorates new(original, …), which then stands in for owner.name."""

    def install(new):
        original = getattr(owner, name)

        @functools.wraps(original)
        def replacement(*args, **kwargs):
            return new(original, *args, **kwargs)

        setattr(owner, name, replacement)

    return install


def _change_generators(change):
    """Makes a guard run change(generator) in place of each generator that it decorates."""

    @_replace(_contextlib, "_wrap_generator")
    def wrap(original, guard, func):
        @functools.wraps(func)
        def changed(*args, **kwargs):
            return change(func(*args, **kwargs))

        return original(guard, changed)


def _detached(value):
    return value.detach() if isinstance(value, torch.Tensor) else value


def saved_modes_on_one_stack():
    saved = []

    def enter(self):
        saved.append(torch.is_grad_enabled())
        torch._C._set_grad_enabled(False)

    torch.no_grad.__enter__ = enter
    torch.no_grad.__exit__ = lambda self, *error: torch._C._set_grad_enabled(saved.pop())


def interrupt_skips_restore():
    @_replace(torch.enable_grad, "__exit__")
    def leave(original, self, kind, *rest):
        if kind is None or issubclass(kind, Exception):
            original(self, kind, *rest)


def no_grad_stops_forward_mode():
    @_replace(torch.no_grad, "__enter__")
    def enter(original, self):
        self.forward = torch._C._is_fwd_grad_enabled()
        torch._C._set_fwd_grad_enabled(False)
        original(self)

    @_replace(torch.no_grad, "__exit__")
    def leave(original, self, *error):
        torch._C._set_fwd_grad_enabled(getattr(self, "forward", True))
        original(self, *error)


def inference_off_swallows_errors():
    @_replace(torch.inference_mode, "__exit__")
    def leave(original, self, *error):
        original(self, *error)
        return not self.mode


def decorator_drops_false_keywords():
    @_replace(_contextlib, "context_decorator")
    def decorate(original, guard, func):
        guarded = original(guard, func)
        if inspect.isgeneratorfunction(func):
            return guarded

        @functools.wraps(func)
        def call(*args, **kwargs):
            return guarded(*args, **{key: value for key, value in kwargs.items() if value})

        return call


def class_loses_its_arguments():
    @_replace(_contextlib._DecoratorContextManager, "__call__")
    def decorate(original, self, target):
        made = original(self, target)
        return (lambda *args, **kwargs: made()) if inspect.isclass(target) else made


def generator_loses_return_value():
    def change(generator):
        yield from generator

    _change_generators(change)


def generator_detaches_sent_tensors():
    class Detaching:
        def __init__(self, generator):
            self.throw, self.close = generator.throw, generator.close
            self.send = lambda value: generator.send(_detached(value))

    _change_generators(Detaching)


def factory_follows_the_mode():
    @_replace(torch, "full")
    def full(original, *args, requires_grad=False, **kwargs):
        return original(*args, requires_grad=requires_grad and torch.is_grad_enabled(), **kwargs)


def detach_copies():
    @_replace(torch.Tensor, "detach")
    def detach(original, self):
        return original(self).clone()


def hook_keeps_mode_of_registration():
    @_replace(torch.Tensor, "register_hook")
    def register(original, self, hook):
        return original(self, torch.set_grad_enabled(torch.is_grad_enabled())(hook))


def create_graph_frees_the_graph():
    @_replace(torch.Tensor, "backward")
    def backward(original, self, retain_graph=False, create_graph=False):
        original(self, retain_graph=bool(retain_graph), create_graph=create_graph)


def saved_tensors_lose_history():
    @_replace(custom.FunctionCtx, "save_for_backward")
    def save(original, self, *tensors):
        original(self, *map(_detached, tensors))


def only_first_output_is_marked():
    @_replace(custom.FunctionCtx, "mark_non_differentiable")
    def mark(original, self, *outputs):
        original(self, *outputs[:1])


def closure_runs_twice():
    @_replace(torch.optim.RMSprop, "step")
    def step(original, self, closure=None):
        if closure is not None:
            torch.enable_grad()(closure)()
        return original(self, closure)
