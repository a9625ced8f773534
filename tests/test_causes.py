"""One bug is one cause, which `run` and `fuzz` share through a list."""

import json
import os
import subprocess
import sys

import pytest
import yaml

LEAK = "skips_restore_on_error"
THREE = f"{LEAK} loses_return_value saves_at_construction"
LISTED = ["--deviations", "known.yaml"]
WRITE = ["--write-deviations", "known.yaml"]
RUN = ["run", "--filter", "guard.*", "--filter", "decorator.*", "--filter", "object.*"]


@pytest.fixture
def write_list(tmp_path):
    def write(**cause):
        known = {"format": 2, "causes": [{"id": "mine", "title": "My title", **cause}]}
        (tmp_path / "known.yaml").write_text(json.dumps(known))

    return write


@pytest.fixture
def edit_list(tmp_path):
    def edit(old, new):
        text = (tmp_path / "known.yaml").read_text()
        assert old in text
        (tmp_path / "known.yaml").write_text(text.replace(old, new))

    return edit


def test_three_faults_are_three_causes_each_with_a_script(toy, tmp_path):
    results = toy(*RUN, "--reproducers", "scripts", faults=THREE, status=1)
    assert len(results["causes"]) == 3, results["printed"]
    failed = [case["id"] for case in results["cases"] if case["outcome"] == "fail"]
    assert sorted(id for cause in results["causes"] for id in cause["cases"]) == sorted(failed)

    def shown_by(script):
        for fault in THREE.split():
            env = {**os.environ, **toy.env(fault)}
            if subprocess.run([sys.executable, script], env=env, check=False).returncode == 1:
                yield fault

    shown = [list(shown_by(script)) for script in (tmp_path / "scripts").iterdir()]
    assert sorted(shown) == [[fault] for fault in sorted(THREE.split())]


def test_one_error_is_one_cause_and_is_shown_where_it_was_raised(toy):
    results = toy(*RUN, faults="enable_grad_is_unfinished", status=1)
    [cause] = results["causes"]
    assert len(cause["cases"]) > 5
    assert "not written yet" in cause["title"]
    assert "toy_framework.py:Guard.__enter__" in results["printed"]


def test_a_cause_that_a_run_listed_is_known_to_a_night(toy, tmp_path):
    toy(*RUN, *WRITE, faults=LEAK, status=1)
    [cause] = yaml.safe_load((tmp_path / "known.yaml").read_text())["causes"]
    [found] = toy.fuzz(*LISTED, faults=LEAK, seconds=2, status=0)["findings"]
    assert (found["id"], found["known"]) == (cause["id"], True)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_second_bug_is_not_reduced_into_a_listed_one(toy, seed):
    second = "enabling_decorator_leaks_on_error"
    toy(*RUN, *WRITE, faults=LEAK, status=1)
    results = toy.fuzz(*LISTED, faults=f"{LEAK} {second}", seconds=None, seed=seed, status=1)
    [found] = [each for each in results["findings"] if not each["known"]]
    assert toy.again(found["evidence"]["rerun"], second).returncode == 1
    assert toy.again(found["evidence"]["rerun"], LEAK).returncode == 0


@pytest.mark.parametrize(
    ("fault", "rule", "status"),
    [
        (LEAK, {"has": ["no_grad()", "guard.restore-on-error"], "shows": "mode"}, 0),
        (LEAK, {"has": ["no_grad()", "guard.restore-on-error"], "shows": "value"}, 1),
        (LEAK, {"has": ["thread"]}, 1),
        (LEAK, {"cure": "fresh-guard"}, 1),
        ("saves_at_construction", {"cure": "fresh-guard"}, 0),
        ("enable_grad_is_unfinished", {"error": "not written", "raised_in": "__enter__"}, 0),
        ("enable_grad_runs_out", {"error": "not written", "raised_in": "__enter__"}, 1),
        ("crashes_on_interrupt", {"has": ["guard"]}, 1),
    ],
)
def test_a_rule_that_a_person_wrote_excuses_only_its_cause(toy, write_list, fault, rule, status):
    write_list(when=rule)
    toy.fuzz(faults=fault, seconds=None, status=1)
    results = toy.fuzz(*LISTED, faults=fault, seconds=0.2, status=status)
    assert {each["known"] for each in results["findings"]} == {status == 0}


def test_a_rule_that_is_too_wide_is_called_so(toy, write_list):
    write_list(when={"has": "guard"})
    results = toy(*RUN, *LISTED, status=0)
    [reach] = results["rules"]
    assert (reach["cause"], reach["failed"], reach["too_wide"]) == ("mine", 0, True)
    assert "mine" in results["printed"]


def test_a_known_cause_takes_a_line_that_says_its_status(toy, edit_list):
    [cause] = toy(*RUN, *WRITE, faults=LEAK, status=1)["causes"]
    assert f"KNOWN {cause['title']}" in toy(*RUN, *LISTED, faults=LEAK, status=0)["printed"]
    assert "KNOWN" not in toy(*RUN, *LISTED, "--quiet", faults=LEAK, status=0)["printed"]
    edit_list("status: bug", "status: wont-fix")
    assert toy(*RUN, *LISTED, faults=LEAK, status=0)["causes"][0]["status"] == "wont-fix"
    edit_list("status: wont-fix", "status: intended")
    printed = toy(*RUN, *LISTED, faults=LEAK, status=0)["printed"]
    assert f"INTENDED {cause['title']}" in printed
    assert "failed" not in printed


def test_a_cause_that_is_gone_fails_only_on_the_version_of_the_list(toy, edit_list):
    toy(*RUN, *WRITE, faults=LEAK, status=1)
    assert toy(*RUN, *LISTED, status=1)["stale"]
    assert toy.fuzz(*LISTED, seconds=0.1, status=1)["stale"]
    edit_list('written_for: "1.0"', 'written_for: "0.9"')
    assert toy(*RUN, *LISTED, status=0)["notices"]
    assert "no longer happens" in toy.fuzz(*LISTED, seconds=0.1, status=0)["printed"]
    toy(*RUN, *LISTED, faults=LEAK, status=0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 3", "1:9: this list is from a later gradspec"),
        ("causes: []", "1:1: "),
        ("format: 2\ncauses: [{id: a, title: b}]", "2:10: this cause excuses nothing"),
        ("format: 2\ncauses: [{id: a, title: b, when: {shows: grad}}]", "2:34: this rule would"),
        ("format: 2\ncauses: [{id: a, title: b, cases: {c: []}}]", "2:39: say where"),
        ("format: 2\ncauses:" + "\n- {id: a, title: b, when: {has: guard}}" * 2, "4:3: the id 'a'"),
    ],
)
def test_a_wrong_list_is_refused_at_its_place(gradspec, tmp_path, text, message):
    (tmp_path / "known.yaml").write_text(text)
    done = gradspec("run", *LISTED, cwd=tmp_path)
    assert done.returncode == 2
    assert f"known.yaml:{message}" in done.stderr


def test_bundled_names_an_implementations_own_list_from_any_folder(gradspec, toy, tmp_path):
    """No interpreter is needed to see which file is read: it may not be written over."""
    assert "needs a bundled" in toy("run", "--deviations", "bundled", status=2)["printed"]
    bundled = ["run", "--deviations", "bundled", "--filter", "mode.*"]
    assert gradspec(*bundled, cwd=tmp_path).returncode == 0
    own = gradspec.path.parent.parent / "share/gradspec/implementations/paddle.deviations.yaml"
    (tmp_path / "link").symlink_to(own)
    paddle = ["--impl", "paddle", "--python", "./gone", "--out", "link"]
    assert "is named twice" in gradspec(*bundled, *paddle, cwd=tmp_path).stderr


def test_what_follows_from_a_wrong_factory_is_that_cause(gradspec, python_of, tmp_path):
    made = "torch.tensor(float($value), requires_grad=$requires_grad and torch.is_grad_enabled())"
    (tmp_path / "p.yaml").write_text(
        json.dumps({"extends": "torch", "spellings": {"tensor": made}})
    )
    start = [{"set_grad_enabled": False}, {"tensor": 1, "requires_grad": True, "as": "x"}]
    read = {"get": "requires_grad", "value": "x", "as": "v"}
    ends = {
        "probed": [{"probe": "p", "value": "x"}],
        "differentiated": [{"backward": "x"}],
        "asked": [read, {"if": "v", "then": [{"probe": "p"}]}],
    }
    cases = [{"id": name, "program": start + end} for name, end in ends.items()]
    (tmp_path / "cases.yaml").write_text(json.dumps(cases))
    target = ["--impl", "p.yaml", "--python", python_of("torch-2.14.1")]
    gradspec("run", "cases.yaml", *target, "--out", "out.json", cwd=tmp_path)
    [cause] = json.loads((tmp_path / "out.json").read_bytes())["causes"]
    assert set(cause["cases"]) == set(ends)
