"""`print` and `assert`. Both become probes, and an assert also says what its probe must read.

The engine's trace turns these into the case's `expect`: see harness/importing/expectation.cpp.
"""

from __future__ import annotations

import ast
from typing import Any

from . import expressions, lists, matrices, readings, tensors
from .literals import COMPARISONS, NOT_LITERAL, is_number, literal
from .translation import Refusal, Statement, Translation, place_of

CLOSE = ("torch.equal", "torch.allclose", "math.isclose")
ASSERTING = ("torch.testing.assert_close",)
TOLERANCES = "* rtol atol rel_tol abs_tol"


def label_for(t: Translation, node: ast.expr | ast.stmt) -> str:
    label = first = f"line {node.lineno}: {t.source.text_of(node)}"
    count = 1
    while label in t.observations:
        count += 1
        label = f"{first} ({count})"
    return label


def reading_of(t: Translation, node: ast.expr) -> readings.Reading:
    """Any expression is at least the value of itself."""
    if isinstance(node, ast.Attribute) and node.attr == "grad":
        return readings.Reading(node, "gradient", node.value)
    return readings.find(t, node) or readings.Reading(node, "value", node)


def probe(t: Translation, reading: readings.Reading, **purpose: Any) -> str:
    parts: Statement = {}
    if reading.of is not None:
        parts["value"] = expressions.operand(t, reading.of)
    t.reads_names = t.reads_names or reading.field in ("name", "qualname")
    label = label_for(t, reading.node)
    # The whole of a value is a tuple's items, and what printing a tensor shows.
    t.observations[label] = {"field": reading.field, "whole": reading.of is reading.node, **purpose}
    t.emit(reading.node, {"probe": label, **parts, "read": [reading.field]})
    return label


def mark(t: Translation, node: ast.expr | ast.stmt, **purpose: Any) -> None:
    """A probe that shows only that this line is reached, and in which mode."""
    label = label_for(t, node)
    t.observations[label] = {"field": "grad", **purpose}
    t.emit(node, {"probe": label})


def parts_of_text(node: ast.expr) -> list[ast.expr]:
    """The values in `"%s" % x`, `"a" + x` or `"{}".format(x)`."""
    if isinstance(node, ast.BinOp) and isinstance(literal(node.left), dict):
        return [node.right]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        if node.func.attr == "format" and isinstance(literal(node.func.value), dict):
            return [*node.args, *(each.value for each in node.keywords)]
    return []


def show(t: Translation, node: ast.expr) -> list[str]:
    """Probes what printing an expression shows."""
    if isinstance(node, (ast.JoinedStr, ast.Tuple, ast.List)):
        items = node.values if isinstance(node, ast.JoinedStr) else node.elts
        return [label for each in items for label in show(t, each)]
    if parts := parts_of_text(node):
        return [label for each in parts for label in show(t, each)]
    if isinstance(node, ast.FormattedValue):
        return show(t, node.value)
    if isinstance(node, ast.Call) and t.scope.dotted(node.func) in ("str", "repr"):
        return show(t, t.arguments(node, "object")["object"])
    if literal(node) is not NOT_LITERAL or t.scope.dotted(node) == "torch.__version__":
        return []
    if isinstance(node, ast.Name) and node.id in t.caught:
        label = label_for(t, node)
        t.observations[label] = {"field": "value"}
        t.emit(node, {"probe": label, "value": t.caught[node.id], "read": ["value"]})
        return [label]
    if (items_shown := lists.probes_of(t, node)) is not None:
        return items_shown
    return [probe(t, readings.find_truth(t, node) or reading_of(t, node), printed=True)]


def printing(t: Translation, call: ast.Call) -> None:
    if any(each.arg not in ("sep", "end", "flush", "file") for each in call.keywords):
        raise t.unsupported(call, "write the arguments out")
    if not [label for each in call.args for label in show(t, each)]:
        mark(t, call)


def constant_of(t: Translation, node: ast.expr) -> Any:
    """A literal, or the number in a tensor that is made only to be compared with."""
    if isinstance(node, ast.Call) and tensors.factory_named(t, node.func):
        with t.new_block() as made:
            tensors.make(t, node, "")
        steps = [each for each in made if "probe" not in each]
        if len(steps) == 1 and "rand" not in tensors.factory_named(t, node.func):
            return steps[0].get("tensor", steps[0].get("matrix"))
    return matrices.literal_or_dtype(t, node)


def assume(t: Translation, node: ast.expr, name: str, reading: tuple[str, Any], why: str) -> None:
    """Has the engine confirm what a translation rests on. This probe is taken out again."""
    label = label_for(t, node)
    t.observations[label] = {"field": reading[0], "assumed": reading[1], "otherwise": why}
    t.block.append({"probe": label, "value": name, "read": [reading[0]], "place": place_of(node)})


def expect_equal(t: Translation, left: ast.expr, right: ast.expr) -> None:
    sequences = (ast.Tuple, ast.List)
    if matrices.literal_or_dtype(t, left) is not NOT_LITERAL or lists.is_list(t, right):
        left, right = right, left
    elif isinstance(right, ast.Tuple) and NOT_LITERAL not in map(literal, right.elts):
        left, right = right, left  # The second is held to the first.
    if lists.is_list(t, left):
        return lists.expect_items(t, left, right)
    if isinstance(left, sequences) and isinstance(right, sequences) and type(left) is type(right):
        if len(left.elts) == len(right.elts):
            for pair in zip(left.elts, right.elts):
                expect_equal(t, *pair)
            return
    first, constant = reading_of(t, left), constant_of(t, right)
    if constant is not NOT_LITERAL and not first.negated:
        probe(t, first, equals=constant)
    elif isinstance(constant, bool):
        probe(t, first, equals=not constant)
    else:
        second = reading_of(t, right)
        if first.negated != second.negated:
            first, second = (readings.Reading(each, "value", each) for each in (left, right))
        probe(t, second, like=probe(t, first))


def expect(t: Translation, test: ast.expr, holds: bool = True) -> None:
    sign = ""
    if isinstance(test, ast.Compare) and len(test.ops) == 1:
        sign = COMPARISONS.get(type(test.ops[0]), "")
        left, right = test.left, test.comparators[0]
        if matrices.dtype_named(t, right):
            sign = {"is": "==", "is not": "!="}.get(sign, sign)  # Each dtype is one object.
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        expect(t, test.operand, not holds)
    elif isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) == holds:
        for each in test.values:
            expect(t, each, holds)
    elif reading := readings.find_truth(t, test):
        probe(t, reading, truth=holds != reading.negated)
    elif isinstance(test, ast.Call) and t.scope.dotted(test.func) in CLOSE:
        given = t.arguments(test, "input other", TOLERANCES)
        if holds:
            return expect_equal(t, given["input"], given["other"])
        unequal = ast.Compare(given["input"], [ast.NotEq()], [given["other"]])
        expect(t, ast.copy_location(unequal, test))
    elif isinstance(test, ast.Call) and is_reduction(test):
        expect(t, getattr(test.func, "value", test), holds)
    elif sign == ("==" if holds else "!="):
        expect_equal(t, left, right)
    elif sign in ("is", "is not") and literal(right) in (None, True, False):
        if (sign == "is") == holds and not is_number(literal(right)):
            probe(t, exact_reading(t, left), identical=literal(right))
        else:
            expect_not_identical(t, test, left, right, holds)
    else:
        signs = [type(each) for each in ast.walk(test) if isinstance(each, ast.cmpop)]
        read = readings.find(t, left) if sign else None
        numeric = bool(set(signs) - {ast.Is, ast.IsNot}) and (not read or read.field == "value")
        probe(t, readings.Reading(test, "value", test), truth=holds, numeric=numeric)


def exact_reading(t: Translation, node: ast.expr) -> readings.Reading:
    reading = reading_of(t, node)
    return readings.Reading(node, "value", node) if reading.negated else reading


def expect_not_identical(
    t: Translation, test: ast.expr, left: ast.expr, right: ast.expr, holds: bool
) -> None:
    if literal(right) is None:
        reading = readings.find(t, left) or readings.Reading(left, "value", left)
        probe(t, reading, present=True, whole=False)
    else:
        probe(t, readings.Reading(test, "value", test), truth=holds)


def is_reduction(call: ast.Call) -> bool:
    """`(a == b).all()`, which for a scalar is the comparison."""
    of = call.func.value if isinstance(call.func, ast.Attribute) else None
    name = getattr(call.func, "attr", "")
    return isinstance(of, ast.Compare) and name in ("all", "any", "item") and not call.args


def refuse_if_caught(t: Translation, node: ast.AST) -> None:
    if {"Exception", "BaseException"} & set(t.handlers):
        message = "an `except` around this assert would catch its failure; catch RuntimeError there"
        raise Refusal(node, message)


def asserting(t: Translation, node: ast.Assert) -> None:
    refuse_if_caught(t, node)
    if literal(node.test) in (False, 0, None):
        mark(t, node, unreachable=True)
    else:
        expect(t, node.test)


def asserting_call(t: Translation, call: ast.Call) -> None:
    refuse_if_caught(t, call)
    given = t.arguments(call, "actual expected", TOLERANCES + " msg")
    expect_equal(t, given["actual"], given["expected"])


def printed_value(t: Translation, node: ast.expr) -> ast.expr | None:
    """The `x` of `value_of(x)`, `later(value_of, copy_of(x))`, `x.requires_grad` and the like."""
    if isinstance(node, ast.List):
        return printed_value(t, node.elts[1]) if len(node.elts) > 1 else None
    if not isinstance(node, ast.Call):
        return node
    name = t.scope.dotted(node.func)
    if name not in t.tables.helpers or not node.args:
        return None
    return printed_value(t, node.args[-1 if name == "later" else 0])


def printed_probe(t: Translation, call: ast.Call) -> None:
    """`probe("label", field=field_of(x))`, as gradspec prints it."""
    texts = [literal(each) for each in call.args[::2]]
    if len(call.args) not in (1, 3) or not all(isinstance(each, dict) for each in texts):
        raise t.unsupported(call, "write `print` or `assert`")
    parts: Statement = {"probe": texts[0]["text"], "read": []}
    if len(call.args) == 3:
        parts.update(value=expressions.operand(t, call.args[1]), read=texts[1]["text"].split())
    for keyword in call.keywords:
        flag = readings.find(t, keyword.value)
        value = None if flag and flag.of is None else printed_value(t, keyword.value)
        if value is not None and keyword.arg in t.tables.fields:
            given = expressions.operand(t, value)
            if parts.setdefault("value", given) != given:
                raise t.unsupported(call, "a probe reads one value")
        elif flag is None or flag.of is not None or flag.field != keyword.arg:
            raise t.unsupported(keyword.value, "write `print` or `assert`")
        parts["read"].append(keyword.arg)
    t.emit(call, parts)
