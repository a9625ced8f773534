"""Attributes of a custom function's ctx."""

from __future__ import annotations

import ast

from . import expressions
from .translation import Operand, Translation

# PyTorch gives these a meaning.
RESERVED = """saved_tensors saved_variables saved_for_forward needs_input_grad next_functions
    to_save dirty_tensors non_differentiable materialize_grads metadata name requires_grad apply
    save_for_backward mark_non_differentiable""".split()


def is_attribute(t: Translation, node: ast.Attribute) -> bool:
    if t.is_printed:
        return node.attr.split("_")[0] == "note"
    if node.attr in RESERVED or node.attr.startswith("__") or node.attr not in t.attributes:
        return False
    name = node.value.id if isinstance(node.value, ast.Name) else ""
    owner = t.scope.owner(name)
    return owner is not None and owner.context == name


def is_note(t: Translation, node: ast.Attribute) -> bool:
    """Every implementation with custom functions has one attribute, whatever it is called."""
    return node.attr == "note" or (t.attributes <= {node.attr, "grad"} and not t.is_printed)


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
