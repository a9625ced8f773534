"""Attributes of a custom function's ctx, and of an instance."""

from __future__ import annotations

import ast

from . import expressions
from .translation import Operand, Translation

# PyTorch gives these a meaning.
RESERVED = """saved_tensors saved_variables saved_for_forward needs_input_grad next_functions
    to_save dirty_tensors non_differentiable materialize_grads metadata name requires_grad apply
    save_for_backward save_for_forward mark_non_differentiable mark_dirty
    set_materialize_grads""".split()
# On anything but `ctx`, these are read as a tensor's or a module's.
NOT_FIELDS = """grad grad_fn requires_grad is_leaf dtype item is_inference training
    saved_tensors needs_input_grad""".split()


def is_of_context(t: Translation, node: ast.Attribute) -> bool:
    name = node.value.id if isinstance(node.value, ast.Name) else ""
    owner = t.scope.owner(name)
    return owner is not None and owner.context == name


def is_of_self(t: Translation, node: ast.Attribute) -> bool:
    name = getattr(node.value, "id", "")
    owner = t.scope.owner(name)
    return owner is not None and owner.instance == name and not t.is_printed


def is_attribute(t: Translation, node: ast.Attribute) -> bool:
    if t.is_printed:
        return node.attr.split("_")[0] == "note"
    if node.attr.startswith("__"):
        return False
    if is_of_context(t, node):
        return node.attr not in RESERVED and node.attr in t.attributes
    return node.attr in t.survey.fields - t.methods and node.attr not in NOT_FIELDS


def is_note(t: Translation, node: ast.Attribute) -> bool:
    """Every implementation with custom functions has one attribute, whatever it is called."""
    if t.is_printed:
        return node.attr == "note"
    is_only = node.attr == "note" or t.attributes <= {node.attr, "grad"}
    return is_only and node.attr not in t.survey.fields


def name_of(t: Translation, node: ast.Attribute) -> str:
    return t.name(node.attr[len("note_") :] if t.is_printed else node.attr)


def read(t: Translation, node: ast.Attribute, target: str) -> None:
    context = expressions.subject(t, node.value)
    named = {"attribute": context, "name": name_of(t, node)}
    t.emit(node, {"recall": context} if is_note(t, node) else named, target)


def write(t: Translation, node: ast.Attribute, value: Operand) -> None:
    context = expressions.subject(t, node.value)
    named = {"set_attribute": context, "name": name_of(t, node)}
    t.emit(node, {**({"remember": context} if is_note(t, node) else named), "value": value})
