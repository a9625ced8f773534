"""A framework that is not shaped like PyTorch keeps most of the suite, and is told what to add."""

import json
import re

LACKING = ["set_mode", "detach", "set_requires_grad", "step_decorator"]


def passes(results):
    return {case["id"] for case in results["cases"] if case["outcome"] == "pass"}


def advice(toy, faults=""):
    return toy.gradspec("check-adapter", *toy.flags, env=toy.env(faults), cwd=toy.folder)


def test_four_missing_spellings_leave_three_quarters(gradspec, python_of, tmp_path):
    profile, out = tmp_path / "less.yaml", tmp_path / "results.json"
    profile.write_text(json.dumps({"extends": "torch", "spellings": dict.fromkeys(LACKING)}))
    target = ["--impl", profile, "--python", python_of("torch-2.14.1")]
    assert gradspec("run", *target, "--strict", "--out", out).returncode == 0
    results = json.loads(out.read_bytes())
    assert len(passes(results)) >= 0.75 * len(results["cases"])


def test_grad_may_be_off_by_default(toy):
    usual = passes(toy("run", "--exclude", "object.*", status=0))
    toy("run", "--exclude", "object.*", faults="starts_off", status=1)
    toy.set_profile(turn_on="toy_framework.set_enabled(True)")
    turned_on = toy("run", "--exclude", "object.*", faults="starts_off", status=0)
    left_out = [case for case in turned_on["cases"] if case["id"] in usual - passes(turned_on)]
    assert left_out
    assert all({"mode.initial", "thread.fresh"} & set(case["clauses"]) for case in left_out)


def test_a_profile_may_not_turn_on_what_is_on_already(toy):
    toy.set_profile(turn_on="toy_framework.set_enabled(True)")
    done = toy.gradspec("run", *toy.flags, env=toy.env(""), cwd=toy.folder)
    assert (done.returncode, "grad is on by default" in done.stderr) == (3, True)


def test_a_leak_lowers_the_general_score(toy):
    def general(**options):
        printed = toy("run", "--filter", "guard.*", **options)["printed"]
        return tuple(map(int, re.search(r"General rules: +(\d+) of (\d+)", printed).groups()))

    passed, ran = general(status=0)
    assert passed == ran
    assert general(faults="skips_restore_on_error", status=1) < (passed, ran)


def test_a_spelling_gains_the_cases_that_check_adapter_promised(toy):
    printed = advice(toy).stdout
    gains = [int(gain) for gain in re.findall(r"^ +(\d+) +\d+  \w", printed, re.M)]
    assert len(gains) > 10 and gains == sorted(gains, reverse=True)
    assert "protocol" not in printed and "handshake" not in printed

    def running():
        toy.gradspec("run", *toy.flags, "--out", "all.json", env=toy.env(""), cwd=toy.folder)
        cases = json.loads((toy.folder / "all.json").read_bytes())["cases"]
        return sum(case["outcome"] != "unsupported" for case in cases)

    promised = int(re.search(r"(\d+) +\d+  set_grad_enabled$", printed, re.M)[1])
    before = running()
    toy.set_profile(spellings={"set_grad_enabled": "toy_framework.Guard($mode)"})
    assert running() - before == promised > 0


def test_guards_that_cannot_be_called_are_named(toy):
    done = advice(toy, faults="is_no_decorator")
    assert (done.returncode, "decorators: false" in done.stdout) == (1, True)
    toy.set_profile(features={"decorators": False})
    assert advice(toy, faults="is_no_decorator").returncode == 0


def test_a_mode_that_is_kept_as_it_was_given_is_a_cause_and_no_error(gradspec, tmp_path):
    (tmp_path / "loose.py").write_text("on = True\n")
    spellings = {"grad_enabled": "loose.on", "set_mode": "loose.on = $mode"}
    profile = {"name": "loose", "import": "import loose", "version": "1", "spellings": spellings}
    (tmp_path / "loose.yaml").write_text(json.dumps(profile))

    def run(*flags):
        target = ["--impl", "loose.yaml", "--filter", "mode.*", "--strict"]
        return gradspec("run", *target, *flags, env={"PYTHONPATH": tmp_path}, cwd=tmp_path)

    first = run("--write-deviations", "known.yaml")
    assert first.returncode == 1 and "ERROR" not in first.stdout, first.stdout
    listed = (tmp_path / "known.yaml").read_text()
    assert "mode.wants-bool.refused.none" in listed and "shows: [error=none]" in listed
    assert run("--deviations", "known.yaml").returncode == 0

    (tmp_path / "loose.py").write_text("on = 'train'\n")
    assert run("--deviations", "known.yaml").returncode == 3
