"""A broken promise fails a run, and a choice that breaks none fails only a strict one."""

import json
import re

import pytest
import yaml
from conftest import ROOT

# All but the last rest on an observed clause. The first three expect a mode that nobody wants, and
# name required clauses.
STORED_CASES = """
- id: stored.leak-saved-by-the-consumer
  clauses: [guard.restore, generator.undecorated]
  program:
    - def: batches
      body: [{with: enable_grad(), body: [yield]}]
    - set_grad_enabled: false
    - {call: batches, as: g}
    - next: g
    - {with: no_grad(), body: [close: g]}
  expect: [end: {grad: true}]
- id: stored.first-entered-first-left
  clauses: [guard.restore]
  program:
    - {make: no_grad(), as: outer}
    - {make: no_grad(), as: inner}
    - enter: outer
    - enter: inner
    - exit: outer
    - exit: inner
  expect: [end: {grad: false}]
- id: stored.no-grad-undone
  clauses: [inference.off]
  program:
    - set_grad_enabled: false
    - {with: inference_mode(False), body: [{with: inference_mode(False), body: [probe: inside]}]}
  expect: [inside: {grad: true}, end: {grad: false}]
- id: stored.leak-saved-by-a-second-generator
  program:
    - def: rows
      body: [{with: no_grad(), body: [yield]}]
    - {call: rows, as: first}
    - {with: no_grad(), body: [next: first]}
    - close: first
    - {call: rows, as: second}
    - next: second
    - close: second
- id: stored.part-under-no-grad-undone
  program:
    - {tensor: 1, requires_grad: true, as: x}
    - set_grad_enabled: false
    - {with: inference_mode(False), body: [{part: x, way: unbind, as: piece}]}
    - {probe: made, value: piece, read: [grad_fn]}
- id: stored.retained-in-a-second-pass
  program:
    - {tensor: 1, requires_grad: true, as: x}
    - {add: [x, 1], as: total}
    - backward: total
    - retain_grad: total
    - {try: [backward: total], except: {Exception: []}}
    - {probe: kept, value: total, read: [gradient]}
- id: stored.hook-before-refusal
  program:
    - {tensor: 1, requires_grad: true, as: x}
    - {mul: [x, x], as: square}
    - backward: square
    - {def: watch, params: [g], body: [probe: hook]}
    - {hook: square, calls: watch}
    - backward: square
- id: stored.nested
  program: [{with: no_grad(), body: [{with: no_grad(), body: []}]}]
"""


@pytest.fixture
def run_changed(gradspec, python_of, tmp_path):
    """Runs cases without --strict on a PyTorch with a choice of other_choices.py, or other
    spellings. Gives the exit status, and the level of each blamed clause."""

    def run(*arguments, choice=None, **spellings):
        profile = yaml.safe_load((ROOT / "harness/implementations/torch.yaml").read_bytes())
        profile["spellings"].update(spellings)
        if choice:
            profile["import"] += f"; import other_choices; other_choices.{choice}()"
        changed, out = tmp_path / "changed.yaml", tmp_path / "results.json"
        changed.write_text(yaml.safe_dump(profile), encoding="utf-8")
        options = ["--impl", changed, "--python", python_of("torch-2.14.1"), "--out", out]
        env = {"PYTHONPATH": ROOT / "tests/faults", "PYTHONDONTWRITEBYTECODE": "1"}
        done = gradspec("run", *arguments, *options, env=env)
        assert out.is_file(), done.stdout + done.stderr
        results = json.loads(out.read_bytes())
        assert {case["outcome"] for case in results["cases"]} <= {"pass", "fail"}, done.stdout
        return done.returncode, {group["clause"]: group["level"] for group in results["groups"]}

    return run


def test_a_negated_needs_input_grad_fails(run_changed):
    negated = "not $ctx.needs_input_grad[$index]"
    status, levels = run_changed("--filter", "function.*", needs_input_grad=negated)
    assert (status, levels) == (1, {"function.needs-input-grad": "required"})


@pytest.mark.parametrize(
    ("choice", "cases", "clause"),
    [
        ("unrecorded_views_are_detached", "cases/tensor", "tensor.unrecorded-view"),
        (
            "sums_of_inference_tensors_are_recorded",
            "cases/inference-tensor",
            "inference-tensor.requires-grad",
        ),
        ("apply_takes_no_keywords", "examples/recent-releases.yaml", "function.keywords"),
        ("decorating_a_method_warns", "cases/decorator", "decorator.no-warning"),
        ("failed_apply_turns_grad_on", "cases/function", "function.restore"),
    ],
)
def test_a_broken_promise_fails(run_changed, choice, cases, clause):
    status, levels = run_changed(cases, choice=choice)
    assert (status, levels.get(clause)) == (1, "required"), levels


def test_other_choices_pass_the_whole_suite_and_are_reported_as_observed(run_changed):
    status, levels = run_changed(
        choice="unpromised",
        grad_enabled="(torch.is_grad_enabled() and not torch.is_inference_mode_enabled())",
        set_mode="other_choices.set_mode($mode)",
        needs_input_grad="($ctx.needs_input_grad[$index] and other_choices.is_recording())",
    )
    assert set(levels.values()) == {"observed"}, levels
    assert status == 0
    assert set(levels) >= {
        "backward.saves-nothing",
        "decorator.class",
        "function.discards-mode",
        "function.inference-output",
        "function.unasked-grad",
        "guard.in-inference",
        "guard.out-of-order",
        "inference.off-enables-grad",
        "optimizer.discards-mode",
    }


def test_a_stored_case_cannot_require_a_leak(run_changed, tmp_path):
    stored = tmp_path / "stored.yaml"
    stored.write_text(STORED_CASES, encoding="utf-8")
    status, levels = run_changed(stored, choice="unpromised")
    assert set(levels.values()) == {"observed"}, levels
    assert set(levels) >= {
        "guard.out-of-order",
        "inference.off-enables-grad",
        "backward.saves-nothing",
        "backward.unused-late",
    }
    assert status == 0


@pytest.mark.parametrize(
    ("case", "former"),
    [
        ("backward.saves-nothing.sum", "backward.gradient"),
        ("decorator.class.constructor-alone", "decorator.class"),
        ("function.inference-output.made-in-forward", "function.output"),
        ("function.keywords.keyword-only", "function.keywords"),
        ("function.needs-input-grad.in-forward", "function.needs-input-grad"),
        ("function.restore.mode-set-in-forward", "function.restore"),
        ("function.view-output.not-recorded", "function.output"),
        ("generator.undecorated.late-exit", "generator.undecorated"),
        ("inference.off-enables-grad.inside-no-grad", "inference.off"),
        ("object.out-of-order", "guard.restore"),
        ("optimizer.restore.user", "optimizer.restore"),
    ],
)
def test_a_case_may_name_the_clause_that_its_rule_was_split_from(gradspec, tmp_path, case, former):
    files = (ROOT / "cases").glob("*/*.yaml")
    text = next(text for file in files if f"- id: {case}\n" in (text := file.read_text("utf-8")))
    cites = rf"(- id: {re.escape(case)}\n(?: .*\n)*?  clauses:).*"
    stored = tmp_path / "stored.yaml"
    stored.write_text(re.sub(cites, rf"\1 [{former}]", text), encoding="utf-8")
    done = gradspec("check", stored)
    assert done.returncode == 0, done.stdout + done.stderr
