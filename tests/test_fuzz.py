"""The fuzzer on real PyTorch with planted faults, and its state across nights."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

ROOT = Path(__file__).resolve().parent.parent
# A framework that starts at once, and has the faults that TOY_FAULTS names.
TOY = ROOT / "tests/toy"
ON_TOY = ["--impl", TOY / "toy.yaml", "--python", sys.executable]


def toy_env(*faults):
    return {"PYTHONPATH": str(TOY), "TOY_FAULTS": " ".join(faults)}


@pytest.fixture
def night(gradspec, tmp_path):
    """One run on the toy, in the test's own state. Gives the exit status and the result file."""

    def run(*arguments, faults=(), state="state", seconds=1):
        out = tmp_path / "fuzz.json"
        options = ["--state", tmp_path / state, "--out", out, "--time", seconds, "--no-seeds"]
        done = gradspec("fuzz", *ON_TOY, "--seed", 1, *options, *arguments, env=toy_env(*faults))
        assert out.is_file(), done.stdout + done.stderr
        results = json.loads(out.read_text())
        out.unlink()
        return done.returncode, results

    return run


def first_finding(night, *arguments, faults, **options):
    status, results = night("--max-findings", 1, *arguments, faults=faults, seconds=120, **options)
    assert status == 1
    return results


def ids(findings):
    return sorted(finding["id"] for finding in findings)


def exit_status(python, script, env):
    done = subprocess.run([python, script], env={**os.environ, **env}, check=False)
    return done.returncode


def test_unchanged_pytorch_gives_no_finding(gradspec, python_of):
    torch = ["--impl", "torch", "--python", python_of("torch-2.14.1")]
    done = gradspec("fuzz", *torch, "--strict", "--time", 8, "--seed", 1)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "0 new findings" in done.stdout


@pytest.mark.parametrize("fault", ["interrupt_skips_restore", "saved_tensors_lose_history"])
def test_a_fault_in_pytorch_becomes_a_case_and_a_reproducer(gradspec, python_of, tmp_path, fault):
    python = python_of("torch-2.14.1")
    torch = ["--impl", "torch", "--python", python, "--strict"]
    env = {"PYTHONPATH": str(ROOT / "tests/faults"), "PLANTED_FAULT": fault}
    out = tmp_path / "fuzz.json"
    options = ["--no-seeds", "--seed", 1, "--time", 300, "--max-findings", 1]
    done = gradspec("fuzz", *torch, *options, "--state", tmp_path, "--out", out, env=env)
    assert done.returncode == 1, done.stdout + done.stderr

    results = json.loads(out.read_text())
    jsonschema.validate(results, json.loads((ROOT / "docs/schemas/fuzz.schema.json").read_text()))
    [finding] = results["findings"]
    assert finding["new"]
    assert finding["statements"] <= 16
    assert exit_status(python, tmp_path / finding["reproducer"], env) == 1
    assert exit_status(python, tmp_path / finding["reproducer"], {}) == 0
    assert gradspec("check", tmp_path / finding["case"]).returncode == 0
    assert gradspec("run", tmp_path / finding["case"], *torch, env=env).returncode == 1


def test_a_finding_is_new_then_still_there_then_fixed_then_new(night):
    [found] = first_finding(night, faults=["skips_restore_on_error"])["findings"]
    assert (found["new"], found["clause"]) == (True, "guard.restore-on-error")

    status, results = night(faults=["skips_restore_on_error"])
    [again] = [each for each in results["findings"] if each["id"] == found["id"]]
    assert (status, again["new"]) == (1, False)

    status, results = night()
    assert (status, results["findings"]) == (0, [])
    assert found["id"] in ids(results["fixed"])
    assert night()[1]["fixed"] == []

    [back] = first_finding(night, faults=["skips_restore_on_error"])["findings"]
    assert (back["id"], back["new"]) == (found["id"], True)


def test_a_listed_cause_is_excused_and_another_under_its_clause_is_not(night, tmp_path):
    listed = tmp_path / "known.yaml"
    first_finding(night, "--write-deviations", listed, faults=["skips_restore_on_error"])
    listed.write_text(listed.read_text().replace("Not explained yet.", "Reported upstream."))

    both = ["--deviations", listed, "--write-deviations", listed]
    status, results = night(*both, faults=["skips_restore_on_error"], state="other", seconds=3)
    assert status == 0
    assert [finding["known"] for finding in results["findings"]] == [True]
    assert "Reported upstream." in listed.read_text()

    faults = ["skips_restore_on_error", "enable_grad_skips_restore_on_error"]
    results = first_finding(night, "--deviations", listed, faults=faults, state="third")
    assert [(each["known"], each["clause"]) for each in results["findings"]] == [
        (True, "guard.restore-on-error"),
        (False, "guard.restore-on-error"),
    ]

    status, results = night("--deviations", listed, state="fourth")
    assert (status, len(results["stale"])) == (1, 1)


def test_a_listed_finding_may_have_any_id_and_leaves_the_list_once_fixed(night, tmp_path):
    listed, faults = tmp_path / "known.yaml", ["skips_restore_on_error"]
    [found] = first_finding(night, "--write-deviations", listed, faults=faults)["findings"]
    original = listed.read_text()
    listed.write_text(original.replace(found["id"], "../../../bug-12"))
    assert night("--deviations", listed, faults=faults, state="other", seconds=0.1)[0] == 0
    for _ in range(2):
        assert ids(night(faults=faults, state="other", seconds=0.1)[1]["findings"]) == [found["id"]]
    assert not (tmp_path / "bug-12").exists()

    listed.write_text(original)
    night("--write-deviations", listed, seconds=0.1)
    assert yaml.safe_load(listed.read_text())["causes"] == []


def test_a_finding_that_cannot_run_is_neither_there_nor_fixed(night, tmp_path):
    listed = tmp_path / "known.yaml"
    first_finding(night, "--write-deviations", listed, faults=["skips_restore_on_error"])
    # Without `unsupported`, a list says nothing of what must run.
    listed.write_text(listed.read_text().partition("\nunsupported:")[0])
    assert night("--deviations", listed, faults=["has_no_guard"], seconds=0.2)[0] == 0
    status, results = night(faults=["has_no_guard"], seconds=0.2)
    assert (status, results["findings"], results["fixed"]) == (3, [], [])
    assert "the finding guard.restore-on-error" in results["first_error"]
    assert "no_grad" in results["remarks"][0]


@pytest.mark.parametrize(
    ("fault", "outcome"), [("crashes", "crash"), ("exits", "crash"), ("hangs", "timeout")]
)
def test_a_crash_or_a_hang_is_reduced_and_has_a_reproducer(gradspec, tmp_path, fault, outcome):
    profile, out, env = tmp_path / "hasty.yaml", tmp_path / "out", toy_env(f"{fault}_on_interrupt")
    profile.write_text(f"extends: {json.dumps(str(TOY / 'toy.yaml'))}\nseconds: 2\n")
    options = ["--time", 480, "--max-findings", 1, "--seed", 1, "--state", tmp_path, "--out", out]
    gradspec("fuzz", "--impl", profile, "--python", sys.executable, *options, env=env)
    [found] = json.loads(out.read_text())["findings"]
    assert found["outcome"] == outcome
    assert exit_status(sys.executable, tmp_path / found["reproducer"], env) == 1
    assert exit_status(sys.executable, tmp_path / found["reproducer"], toy_env()) == 0


def test_a_seed_gives_the_same_programs(gradspec, tmp_path):
    def programs(seed, name):
        wrapper = tmp_path / f"{name}.sh"
        wrapper.write_text(f'#!/bin/sh\ntee "{tmp_path / name}" | "{sys.executable}" "$@"\n')
        wrapper.chmod(0o755)
        options = ["--python", wrapper, "--seed", seed, "--time", 1.5]
        gradspec("fuzz", *ON_TOY[:2], *options, env=toy_env("skips_restore_on_error"))
        return (tmp_path / name).read_text().split("\n")[1:-1]

    first, second, other = programs(0, "first"), programs(0, "second"), programs(1, "other")
    common = min(len(first), len(second))
    assert common > 5
    assert first[:common] == second[:common]
    assert first[:common] != other[:common]


def start_fuzzing(gradspec, state, *faults):
    command = [gradspec.path, "fuzz", *ON_TOY, "--time", "120", "--seed", "1", "--state", state]
    env = {**os.environ, **toy_env(*faults)}
    return subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)


def announced(process):
    return next(
        match[1] for line in process.stdout if (match := re.search(r"finding: (\S+),", line))
    )


def test_one_cause_does_not_hide_another(gradspec, tmp_path):
    faults = ["skips_restore_on_error", "saves_at_construction"]
    awaited = {"guard.restore-on-error", "object.saves-on-entry"}
    with start_fuzzing(gradspec, tmp_path, *faults) as process:
        for _ in range(6):
            awaited.discard(announced(process).rpartition("-")[0])
            if not awaited:
                break
        process.kill()
    assert not awaited


def test_a_kill_loses_no_finding_and_two_runs_share_a_state(gradspec, night, tmp_path):
    faults = ["skips_restore_on_error", "saves_at_construction"]
    with (
        start_fuzzing(gradspec, tmp_path / "state", faults[0]) as one,
        start_fuzzing(gradspec, tmp_path / "state", faults[1]) as other,
    ):
        found = {announced(one), announced(other)}
        one.kill()
        other.kill()
    status, results = night(faults=faults)
    assert status == 1
    old = [each for each in results["findings"] if not each["new"]]
    assert {form["id"] for each in old for form in [each, *each.get("forms", [])]} >= found


def test_a_finding_that_another_run_has_just_seen_is_not_marked_fixed(gradspec, night, tmp_path):
    first_finding(night, faults=["skips_restore_on_error"])
    with start_fuzzing(gradspec, tmp_path / "state", "saves_at_construction") as cured:
        announced(cured)
        night(faults=["skips_restore_on_error"], seconds=0.1)
        cured.send_signal(signal.SIGHUP)
        assert "FIXED" in cured.stdout.read()
    assert not list(tmp_path.glob("state/toy/findings/guard.restore-on-error*/fixed"))


def test_an_interrupt_keeps_the_results_and_is_no_pass(gradspec, tmp_path):
    with start_fuzzing(gradspec, tmp_path, "skips_restore_on_error") as process:
        found = announced(process)
        process.send_signal(signal.SIGINT)
        assert re.search(rf"NEW +{found}.*Interrupted", process.stdout.read(), re.S)
    assert process.returncode == 1


def test_merge_joins_findings_and_corpora(gradspec, night, tmp_path):
    faults = ["skips_restore_on_error", "saves_at_construction"]
    found = [first_finding(night, faults=[each], state=each)["findings"][0] for each in faults]
    merge = ["merge", *(tmp_path / each for each in faults), "--state", tmp_path / "state"]
    assert re.search("findings 2, programs [1-9]", gradspec(*merge).stdout)
    assert "findings 0, programs 0" in gradspec(*merge).stdout
    _, results = night(faults=faults)
    assert ids(each for each in results["findings"] if not each["new"]) == ids(found)
    assert gradspec("merge", TOY, "--state", tmp_path / "state").returncode == 2


def test_a_state_from_a_later_release_is_refused(gradspec, tmp_path):
    (tmp_path / "gradspec-state.yaml").write_text("format: 2\n")
    done = gradspec("fuzz", "--time", 1, "--state", tmp_path)
    assert done.returncode == 2
    assert "gradspec-state.yaml:1:9: this state is from a later gradspec" in done.stderr


def test_reduce_shrinks_a_users_case(gradspec, tmp_path):
    case, script = tmp_path / "case.yaml", tmp_path / "bug.py"
    case.write_text(
        """
        - id: mine
          program:
            - {def: load, decorators: [no_grad()], body: [probe: loading, raise: RuntimeError]}
            - with: enable_grad()
              body:
                - {try: [call: load], except: {Exception: [probe: caught]}}
        """
    )
    env = toy_env("skips_restore_on_error")
    done = gradspec("reduce", case, *ON_TOY, "--reproducer", script, env=env)
    assert done.returncode == 1
    [reduced] = yaml.safe_load(done.stdout)
    assert reduced["program"] == [{"with": "no_grad()", "body": [{"raise": "ValueError"}]}]
    assert exit_status(sys.executable, script, env) == 1
    assert gradspec("reduce", case, *ON_TOY, env=toy_env()).returncode == 0


def test_the_nightly_script_keeps_each_night(gradspec, tmp_path):
    env = {**os.environ, **toy_env(), "GRADSPEC": str(gradspec.path), "NIGHTLY_SECONDS": "0.5"}
    for seed in ("1", "2"):
        nightly = [ROOT / "scripts/nightly", "nightly", *ON_TOY, "--seed", seed]
        subprocess.run(nightly, cwd=tmp_path, env=env, check=True)
    assert len(list(tmp_path.glob("nightly/nights/*.json"))) == 2
    assert list(tmp_path.glob("nightly/state/toy/corpus/*.yaml"))
    assert (tmp_path / "nightly/report.html").is_file()
