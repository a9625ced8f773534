"""What a framework could do otherwise than PyTorch. These are changes to PyTorch 2.14.

`unpromised` breaks no promise, and each function after it breaks one.
"""

import functools
import inspect
import sys
import threading
import warnings

import torch
from planted_faults import _replace
from torch.utils import _contextlib

_applying = []


def _around_apply(change):
    """Makes F.apply(…) run change(apply, …)."""
    original = inspect.getattr_static(torch.autograd.Function, "apply")

    def apply(cls, *args, **kwargs):
        return change(original.__get__(None, cls), *args, **kwargs)

    torch.autograd.Function.apply = classmethod(apply)


def _leaving_a_guard_leaves_later_ones():
    local = threading.local()

    def enter(self):
        vars(local).setdefault("entries", []).append((self, torch.is_grad_enabled()))
        torch._C._set_grad_enabled(isinstance(self, torch.enable_grad))

    def leave(self, *error):
        entries = getattr(local, "entries", [])
        if own := [place for place, (guard, _) in enumerate(entries) if guard is self]:
            torch._C._set_grad_enabled(entries[own[-1]][1])
            del entries[own[-1] :]

    for guard in (torch.no_grad, torch.enable_grad):
        guard.__enter__, guard.__exit__ = enter, leave


def _classes_are_refused():
    @_replace(_contextlib._DecoratorContextManager, "__call__")
    def decorate(original, self, target):
        if inspect.isclass(target):
            raise RuntimeError("decorate its methods instead")
        return original(self, target)


def _inference_off_keeps_grad():
    @_replace(torch.inference_mode, "__enter__")
    def enter(original, self):
        keeps = not self.mode and not torch.is_inference_mode_enabled()
        grad = torch.is_grad_enabled()
        original(self)
        if keeps:
            torch._C._set_grad_enabled(grad)


def _inference_outputs_are_cloned():
    def change(apply, *args, **kwargs):
        output = apply(*args, **kwargs)
        if isinstance(output, torch.Tensor) and output.is_inference() and output.grad_fn:
            with torch.inference_mode(False):
                return output.detach().clone()
        return output

    _around_apply(change)


def _apply_with_grad_off_is_a_plain_call():
    """It needs the spellings `set_mode` and `is_recording`."""

    def change(apply, *args, **kwargs):
        call = {"records": torch.is_grad_enabled(), "left": False}
        _applying.append(call)
        try:
            return apply(*args, **kwargs)
        finally:
            _applying.pop()
            if call["left"]:
                torch._C._set_grad_enabled(True)

    _around_apply(change)


def set_mode(mode):
    torch.set_grad_enabled(mode)
    if _applying:
        _applying[-1]["left"] = mode


def is_recording():
    return not _applying or _applying[-1]["records"]


def _every_graph_is_freed():
    @_replace(torch.Tensor, "backward")
    def backward(original, self, retain_graph=False, create_graph=False):
        if getattr(self, "freed", False):
            raise RuntimeError("backward through the graph a second time")
        original(self, retain_graph=retain_graph, create_graph=create_graph)
        self.freed = self.grad_fn is not None and not (retain_graph or create_graph)


def _step_skips_a_guard_that_changes_nothing():
    optimizers = sys.modules["torch.optim.optimizer"]

    @_replace(optimizers, "_use_grad_for_differentiable")
    def decorate(original, step):
        guarded = original(step)

        @functools.wraps(step)
        def call(self, *args, **kwargs):
            is_set = self.defaults["differentiable"] == torch.is_grad_enabled()
            return (step if is_set else guarded)(self, *args, **kwargs)

        return call


def unpromised():
    _leaving_a_guard_leaves_later_ones()
    _classes_are_refused()
    _inference_off_keeps_grad()
    _inference_outputs_are_cloned()
    _apply_with_grad_off_is_a_plain_call()
    _every_graph_is_freed()
    _step_skips_a_guard_that_changes_nothing()


def unrecorded_views_are_detached():
    @_replace(torch.Tensor, "view")
    def view(original, self, shape):
        return original(self if torch.is_grad_enabled() else self.detach(), shape)


def sums_of_inference_tensors_are_recorded():
    @_replace(torch.Tensor, "__add__")
    def add(original, self, other):
        return original(self.clone() if self.is_inference() else self, other)


def apply_takes_no_keywords():
    _around_apply(lambda apply, *args: apply(*args))


def decorating_a_method_warns():
    @_replace(_contextlib._DecoratorContextManager, "__call__")
    def decorate(original, self, target):
        warnings.warn("decorating is deprecated", FutureWarning, stacklevel=2)
        return original(self, target)


def failed_apply_turns_grad_on():
    def change(apply, *args, **kwargs):
        try:
            return apply(*args, **kwargs)
        except ValueError:
            torch.set_grad_enabled(True)
            raise

    _around_apply(change)
