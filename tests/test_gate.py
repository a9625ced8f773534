"""In CI, a regression is never green, and a stalled machine is no failure."""

import re

import pytest

LEAK = "skips_restore_on_error"
OTHER_LEAK = "enable_grad_skips_restore_on_error"

CASES = """
- id: plain
  program: [probe: a]
- id: errors
  program:
    - try: [{with: no_grad(), body: [raise: ValueError]}]
      except: {ValueError: [probe: first]}
    - set_grad_enabled: false
    - try: [{with: enable_grad(), body: [raise: KeyboardInterrupt]}]
      except: {KeyboardInterrupt: [probe: second]}
    - set_grad_enabled: true
"""


@pytest.fixture
def run(toy, tmp_path):
    def run_cases(*arguments, cases=CASES, **options):
        (tmp_path / "cases.yaml").write_text(cases)
        return toy("run", "cases.yaml", *arguments, **options)

    return run_cases


def outcomes(results):
    return {case["id"]: case["outcome"] for case in results["cases"]}


def test_a_failure_that_needs_a_history_comes_with_it(run, toy):
    guards = ", ".join(["{with: no_grad(), body: []}"] * 120)
    cases = f"{CASES}- {{id: wears, program: [{guards}]}}\n- {{id: worn, program: [{guards}]}}\n"
    results = run(cases=cases, faults="wears_out", status=1)
    [case] = [each for each in results["cases"] if each["outcome"] != "pass"]
    assert (case["id"], case["evidence"]["history"]) == ("worn", ["wears"])
    assert toy.again(case["evidence"]["rerun"], "wears_out").returncode == 1
    assert toy.again(case["evidence"]["rerun"]).returncode == 0

    run(*toy.baseline("wears_out"), cases=cases, faults="wears_out", status=0)
    run(*toy.baseline(), cases=cases, faults="wears_out", status=1)
    run("--write-deviations", "known.yaml", cases=cases, faults="wears_out", status=1)
    run("--deviations", "known.yaml", cases=cases, faults="wears_out", status=0)


def test_a_finding_that_needs_a_history_comes_with_it(toy):
    [found] = toy.fuzz(seconds=None, faults="wears_out", status=1)["findings"]
    assert found["evidence"]["history"]
    assert toy.again(found["evidence"]["rerun"], "wears_out").returncode == 1
    assert toy.again(found["evidence"]["rerun"]).returncode == 0
    [again] = toy.fuzz(seconds=0.01, faults="wears_out", status=1)["findings"]
    assert (again["id"], again["new"]) == (found["id"], False)
    assert [each["id"] for each in toy.fuzz(status=0)["fixed"]] == [found["id"]]


@pytest.mark.parametrize("fault", ["stalls_once", "crashes_once"])
def test_what_does_not_happen_again_is_neither_a_pass_nor_a_failure(run, toy, fault):
    toy.set_profile(seconds=2)
    results = run(faults=fault, status=3)
    assert outcomes(results) == {"plain": "pass", "errors": "error"}
    assert "did not happen again" in results["printed"]


@pytest.mark.parametrize("gate", ["list", "baseline"])
def test_a_known_failure_does_not_stand_in_for_a_rare_crash(run, toy, gate):
    run("--write-deviations", "known.yaml", faults=LEAK, status=1)
    flags = toy.baseline(LEAK) if gate == "baseline" else ["--deviations", "known.yaml"]
    results = run(*flags, faults=f"{LEAK} crashes_once", status=3)
    assert "a crash that did not happen again" in results["printed"]


def test_judge_all_holds_an_expectation_past_an_unspecified_step(run, toy, gradspec, tmp_path):
    toy.set_profile(features={"generators": True})
    cases = """
- id: late
  matrix: {own: {all: true}, plain: {all: false}}
  judge_all: $all
  program:
    - probe: early
    - {def: rows, body: [yield]}
    - {call: rows, as: g}
    - {try: [{throw: g, error: StopIteration}], except: {Exception: []}}
    - {try: [{with: no_grad(), body: [raise: ValueError]}], except: {ValueError: []}}
    - probe: late
  expect: [early: {grad: true}, late: {grad: true}]
"""
    assert set(outcomes(run(cases=cases, status=0)).values()) == {"pass"}
    results = run(cases=cases, faults=LEAK, status=1)
    assert outcomes(results) == {"late.own": "fail", "late.plain": "pass"}
    assert "only this case's own expectation" in results["printed"]
    checked = gradspec("check", tmp_path / "cases.yaml").stderr
    assert "late.plain" in checked and "late.own" not in checked
    assert gradspec("run", tmp_path / "cases.yaml").returncode == 0

    (tmp_path / "cases.yaml").write_text("- {id: a, judge_all: true, program: [probe: p]}")
    assert "needs an 'expect'" in gradspec("check", tmp_path / "cases.yaml").stderr


def test_a_crash_before_an_unspecified_step_is_a_crash(run, toy):
    toy.set_profile(features={"generators": True})
    interrupt = """
    - try: [{with: no_grad(), body: [raise: KeyboardInterrupt]}]
      except: {KeyboardInterrupt: [probe: caught]}"""
    unspecified = """
    - {def: rows, body: [yield]}
    - {call: rows, as: g}
    - {throw: g, error: StopIteration}"""
    cases = f"- id: before\n  program:{interrupt}{unspecified}\n"
    assert "unspecified" in run(cases=cases + "    - probe: late\n", status=0)["printed"]
    assert outcomes(run(cases=cases, faults="crashes_on_interrupt", status=1)) == {
        "before": "crash"
    }


@pytest.mark.parametrize("gate", ["list", "baseline"])
def test_a_lost_function_fails_a_run_and_a_night(run, toy, gate):
    run("--write-deviations", "known.yaml", status=0)
    flags = toy.baseline() if gate == "baseline" else ["--deviations", "known.yaml"]
    run(*flags, status=0)
    results = run(*flags, faults="has_no_guard", status=1)
    assert [case["id"] for case in results["cases"] if case.get("lost")] == ["errors"]
    assert "toy_framework.Guard" in results["printed"]

    toy.fuzz(*flags, status=0)
    findings = toy.fuzz(*flags, faults="has_no_guard", status=1)["findings"]
    assert {each["outcome"] for each in findings} == {"unsupported"}


def test_dynamo_falling_back_fails_a_run_with_a_list(gradspec, python_of, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from torch._dynamo import exc, variables\n"
        "variables.GradModeVariable.create = staticmethod(lambda *args, **kwargs:\n"
        "    exc.unimplemented(gb_type='no guards', context='', explanation='', hints=[]))\n"
    )
    (tmp_path / "cases.yaml").write_text(
        """
        - id: guarded
          program:
            - {tensor: 2, requires_grad: true, as: x}
            - {with: no_grad(), body: [{mul: [x, x], as: y}]}
            - {probe: y, value: y}
        """
    )
    command = [
        "run",
        "cases.yaml",
        "--impl",
        "torch-compile",
        "--python",
        python_of("torch-2.14.1"),
    ]
    assert gradspec(*command, "--write-deviations", "known.yaml", cwd=tmp_path).returncode == 0
    done = gradspec(*command, "--deviations", "known.yaml", cwd=tmp_path, env={"PYTHONPATH": "."})
    assert (done.returncode, "1 lost" in done.stdout) == (1, True), done.stdout + done.stderr


def test_one_error_in_place_of_another_is_not_excused(run):
    listed = "enable_grad_is_unfinished"
    run("--write-deviations", "known.yaml", faults=f"{LEAK} {listed}", status=1)
    run("--deviations", "known.yaml", faults=f"{LEAK} {listed}", status=0)
    results = run("--deviations", "known.yaml", faults=f"{LEAK} enable_grad_runs_out", status=1)
    assert "MemoryError" in results["printed"]


@pytest.mark.parametrize(
    ("accepted", "tested", "status"),
    [
        (LEAK, LEAK, 0),
        (f"{LEAK} {OTHER_LEAK}", LEAK, 0),
        ("crashes_on_interrupt", "crashes_on_interrupt", 0),
        ("has_no_guard", "has_no_guard", 0),
        ("", LEAK, 1),
        (LEAK, OTHER_LEAK, 1),
        (LEAK, f"{LEAK} {OTHER_LEAK}", 1),
        (LEAK, f"{LEAK} crashes_on_interrupt", 1),
        ("enable_grad_is_unfinished", "enable_grad_runs_out", 1),
    ],
)
def test_only_what_is_worse_than_the_baseline_counts(run, toy, accepted, tested, status):
    results = run(*toy.baseline(accepted), faults=tested, status=status)
    case = results["cases"][1]
    if case["outcome"] != "unsupported":
        assert case["known"] == (status == 0)
        assert toy.again(case["evidence"]["rerun"], tested).returncode == (status or 3)


def test_what_a_change_fixed_is_reported(run, toy):
    assert "FIXED 1 case\n  errors" in run(*toy.baseline(LEAK), status=0)["printed"]


def test_a_night_finds_only_what_the_baseline_gets_right(toy):
    results = toy.fuzz(*toy.baseline(LEAK), faults=LEAK, seconds=1, status=0)
    assert (results["findings"], results["in_baseline"] > 0) == ([], True)

    both = f"{LEAK} {OTHER_LEAK}"
    [found] = toy.fuzz(*toy.baseline(LEAK), faults=both, seconds=None, status=1)["findings"]
    assert "enable_grad" in found["evidence"]["program"]
    assert toy.again(found["evidence"]["rerun"], both).returncode == 1
    [accepted] = toy.fuzz(*toy.baseline(both), faults=both, status=0)["findings"]
    assert (accepted["id"], accepted["known"]) == (found["id"], True)


def test_a_baseline_that_cannot_be_one_is_refused(gradspec, toy, tmp_path):
    done = gradspec("run", "--baseline", "python3")
    assert (done.returncode, "replaces the interpreter" in done.stderr) == (2, True)
    done = gradspec("run", *toy.flags, "--baseline", "./gone", env=toy.env(""), cwd=tmp_path)
    assert (done.returncode, "--baseline: " in done.stderr) == (3, True)


def test_a_list_that_names_no_case_or_no_version_says_so(run, tmp_path):
    cause = "format: 2\ncauses:\n- {id: a, title: b, cases: {renamed: [crash]}, versions: '%s'}"
    (tmp_path / "known.yaml").write_text(cause % "1")
    assert "names renamed" in run("--deviations", "known.yaml", status=0)["printed"]
    (tmp_path / "known.yaml").write_text(cause % "2")
    assert "holds for version 1.0" in run("--deviations", "known.yaml", status=0)["printed"]


@pytest.mark.parametrize("name", ["-x", "--strict", "a*[b]", "it's $here"])
def test_the_command_that_runs_a_case_again_takes_any_id(run, toy, name):
    cases = CASES.replace("id: errors", f'id: "{name}"')
    printed = run(cases=cases, faults=LEAK, status=1)["printed"]
    done = toy.again(re.search("run it again: (.*)", printed)[1], LEAK)
    assert (done.returncode, "0 passed, 1 failed" in done.stdout) == (1, True), done.stderr


def test_exclude_leaves_cases_out_and_marks_the_run(run):
    results = run("--exclude", "err*", "--exclude", "typo", faults=LEAK, status=0)
    assert (outcomes(results), results["filtered"]) == ({"plain": "pass"}, True)
    assert "'typo' leaves out no case" in results["printed"]
    assert "leaves no case" in run("--exclude", "*", status=2)["printed"]
