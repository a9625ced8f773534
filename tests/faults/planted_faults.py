"""Mistakes that a framework could make. Each public function plants one in PyTorch 2.5 or later."""

import functools
import inspect

import torch
from torch._functorch import autograd_function
from torch.autograd import function as custom
from torch.utils import _contextlib, checkpoint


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


def generator_is_never_guarded():
    @_replace(_contextlib, "_wrap_generator")
    def wrap(_original, _guard, func):
        return func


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


def grad_transform_follows_no_grad():
    @_replace(torch.func, "grad")
    def grad(original, function):
        return original(function if torch.is_grad_enabled() else torch.no_grad()(function))


def vjp_leaves_grad_on_after_an_error():
    @_replace(torch.func, "vjp")
    def vjp(original, *args):
        try:
            return original(*args)
        except Exception:
            torch.set_grad_enabled(True)
            raise


def jacfwd_uses_reverse_mode():
    torch.func.jacfwd = torch.func.jacrev


def jvp_result_loses_history():
    @_replace(torch.func, "jvp")
    def jvp(original, *args, **options):
        return tuple(map(_detached, original(*args, **options)))


def vmap_turns_grad_on():
    @_replace(torch.func, "vmap")
    def vmap(original, function):
        return torch.enable_grad()(original(function))


def jacrev_gives_zero_in_inference_mode():
    @_replace(torch.func, "jacrev")
    def jacrev(original, function):
        if torch.is_inference_mode_enabled():
            return lambda x: original(function)(x) * 0
        return original(function)


def custom_jvp_runs_with_grad_off():
    @_replace(custom.BackwardCFunction, "apply_jvp")
    def apply_jvp(original, self, *tangents):
        with torch.no_grad():
            return original(self, *tangents)


def jacobian_ignores_create_graph_under_no_grad():
    @_replace(torch.autograd.functional, "jacobian")
    def jacobian(original, *args, create_graph=False, **kwargs):
        return original(*args, create_graph=create_graph and torch.is_grad_enabled(), **kwargs)


def mark_dirty_does_nothing():
    custom.FunctionCtx.mark_dirty = lambda self, *tensors: None


def gradients_are_always_materialized():
    custom.FunctionCtx.set_materialize_grads = lambda self, value: None


def operator_setup_runs_with_grad_on():
    @_replace(torch.library.CustomOpDef, "register_autograd")
    def register(original, self, backward, setup_context=None):
        setup = setup_context and torch.enable_grad()(setup_context)
        original(self, backward, setup_context=setup)


def checkpoint_turns_grad_on():
    @_replace(checkpoint, "checkpoint")
    def run(original, *args, **kwargs):
        with torch.enable_grad():
            return original(*args, **kwargs)


def checkpoint_never_stops_early():
    @_replace(checkpoint, "checkpoint")
    def run(original, *args, **kwargs):
        with checkpoint.set_checkpoint_early_stop(False):
            return original(*args, **kwargs)


def recomputation_forgets_autocast():
    @_replace(checkpoint, "_get_autocast_kwargs")
    def note(original, *args, **kwargs):
        with torch.autocast("cpu", enabled=False):
            return original(*args, **kwargs)


def autocast_keeps_its_dtype():
    @_replace(torch.autocast, "__exit__")
    def leave(original, self, *error):
        self.prev_fastdtype = self.fast_dtype
        return original(self, *error)


def autocast_never_empties_its_cache():
    torch.clear_autocast_cache = lambda: None


def autocast_caches_unrecorded_casts():
    @_replace(torch, "mm")
    def multiply(original, *operands):
        return (
            original(*map(_detached, operands)) if any(map(seen, operands)) else original(*operands)
        )

    def seen(tensor):
        if torch.is_autocast_enabled("cpu") and not torch.is_grad_enabled():
            tensor.was_cast = True
        return hasattr(tensor, "was_cast")


def custom_bwd_does_nothing():
    torch.amp.custom_bwd = lambda device_type: lambda backward: backward


def view_replay_decorator_leaks():
    torch.autograd._force_original_view_tracking.__call__ = (
        _contextlib._DecoratorContextManager.__call__
    )


def user_guard_is_never_cloned():
    @_replace(_contextlib._DecoratorContextManager, "__call__")
    def decorate(original, self, function):
        if type(self).__module__.startswith("torch"):
            return original(self, function)
        return _contextlib.context_decorator(lambda: self, function)


def forward_hooks_run_with_grad_off():
    @_replace(torch.nn.Module, "register_forward_hook")
    def register(original, self, hook, **options):
        return original(self, torch.no_grad()(hook), **options)


def backward_hook_result_is_dropped():
    @_replace(torch.nn.Module, "register_full_backward_hook")
    def register(original, self, hook, **options):
        return original(self, lambda *args: hook(*args) and None, **options)


def parameter_follows_the_mode():
    @_replace(torch.nn.Parameter, "__new__")
    def new(original, cls, data=None, requires_grad=True):
        return original(cls, data, requires_grad and torch.is_grad_enabled())


def pullback_keeps_mode_of_vjp():
    @_replace(torch.func, "vjp")
    def vjp(original, *args):
        value, pull = original(*args)
        mode = torch.is_grad_enabled()
        return value, lambda gradient: pull(gradient, create_graph=mode)


def always_call_is_ignored():
    @_replace(torch.nn.Module, "register_forward_hook")
    def register(original, self, hook, always_call=False, **options):
        return original(self, hook, **options)


def checkpoint_swaps_its_contexts():
    @_replace(checkpoint, "checkpoint")
    def run(original, *args, **kwargs):
        if contexts := kwargs.get("context_fn"):
            kwargs["context_fn"] = lambda: contexts()[::-1]
        return original(*args, **kwargs)


def retain_grad_needs_grad_on():
    @_replace(torch.Tensor, "retain_grad")
    def retain(original, self):
        return original(self) if torch.is_grad_enabled() or not self.requires_grad else None


def generated_rule_skips_backward():
    @_replace(autograd_function, "custom_function_call_vmap_generate_rule")
    def apply(original, interpreter, function, *inputs):
        return function.forward(*inputs)


def strict_is_ignored():
    @_replace(torch.autograd.functional, "vjp")
    def vjp(original, *args, strict=False, **options):
        return original(*args, **options)


def prepend_is_ignored():
    @_replace(torch.nn.Module, "register_forward_pre_hook")
    def register(original, self, hook, prepend=False):
        return original(self, hook)


def array_ignores_the_mode():
    @_replace(torch.Tensor, "numpy")
    def numpy(original, self):
        with torch.enable_grad():
            return original(self)


def checkpoint_always_stops_early():
    @_replace(checkpoint, "checkpoint")
    def run(original, *args, early_stop=True, **options):
        return original(*args, **options)


def change_in_transform_is_not_recorded():
    @_replace(torch.Tensor, "mul_")
    def multiply(original, self, other):
        if not torch._C._are_functorch_transforms_active():
            return original(self, other)
        with torch.no_grad():
            return original(self, other)
