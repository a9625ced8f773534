"""Exported tests, run by pytest with nothing of gradspec's around it."""

import copy
import importlib.util
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import ROOT
from test_worker import NAMES, case_using

TOY = ROOT / "tests/toy"
ON_TOY = ["--impl", TOY / "toy.yaml", "--python", sys.executable]
FAULTS = ROOT / "tests/faults"

GUARDED = {"id": "guarded", "program": [{"with": "no_grad()", "body": [{"probe": "in"}]}]}
RAISES = [{"with": "no_grad()", "body": [{"raise": "ValueError"}]}]
LEAKS = {"id": "leaks", "about": "It raises.", "clauses": ["guard.restore"], "program": RAISES}


@pytest.fixture(scope="module")
def torch(python_of):
    return python_of("torch-2.14.1")


@pytest.fixture(scope="module")
def run_pytest(tmp_path_factory):
    """Gives each test's outcome and message. It lends our own pytest to the other interpreter."""
    lent = tmp_path_factory.mktemp("pytest")
    for name in ("pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments"):
        file = Path(importlib.util.find_spec(name).origin)
        module = file.parent if file.name == "__init__.py" else file
        (lent / module.name).symlink_to(module)

    def run(python, folder, *arguments, env=None):
        env = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", **(env or {})}
        env["PYTHONPATH"] = os.pathsep.join([str(lent), str(TOY), str(FAULTS)])
        command = [python, "-m", "pytest", "-q", "--junitxml=report.xml", *arguments]
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
        assert done.returncode in (0, 1), done.stdout + done.stderr
        outcomes = {}
        for test in ElementTree.parse(folder / "report.xml").iter("testcase"):
            outcome = "pass"
            for detail in test:
                word = "xfail" if detail.get("type") == "pytest.xfail" else detail.tag
                outcome = f"{word}: {detail.get('message')}"
            outcomes[test.get("name").removeprefix("test_")] = outcome
        return outcomes

    return run


@pytest.fixture
def export(gradspec, tmp_path):
    """Exports cases to the test's folder."""

    def run(cases, *arguments, faults=""):
        (tmp_path / "mine.yaml").write_text(json.dumps(cases, indent=1))
        env = {"PYTHONPATH": TOY, "TOY_FAULTS": faults}
        return gradspec("export", "mine.yaml", "--out", ".", *arguments, env=env, cwd=tmp_path)

    return run


def kinds(outcomes):
    return {outcome.split(":")[0] for outcome in outcomes.values()}


@pytest.fixture(scope="module")
def suite(gradspec, torch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("suite")
    done = gradspec("export", "--impl", "torch", "--python", torch, "--out", folder)
    assert done.returncode == 0, done.stderr
    return folder


def test_the_suite_passes_and_each_test_names_a_clause(suite, torch, run_pytest):
    outcomes = run_pytest(torch, suite)
    assert kinds(outcomes) == {"pass"}
    assert {file.stem for file in suite.glob("*.py")} == {
        "test_" + topic.name.replace("-", "_") for topic in (ROOT / "cases").iterdir()
    }
    source = "".join(file.read_text() for file in suite.glob("*.py"))
    assert len(re.findall(r"^    Clauses?: [a-z-]+\.", source, re.M)) == len(outcomes) > 600


@pytest.mark.parametrize(
    ("fault", "topic"),
    [("generator_loses_return_value", "generator"), ("inference_off_swallows_errors", "inference")],
)
def test_the_suite_fails_on_a_fault(suite, torch, run_pytest, fault, topic):
    outcomes = run_pytest(torch, suite, "-x", f"test_{topic}.py", env={"PLANTED_FAULT": fault})
    assert "failure" in kinds(outcomes)


def others_than(field, value):
    if field == "error":
        return ["none", "RuntimeError"]
    if field == "value":
        return [3, 1 if value is True else True]
    return [1 if value is None else not value]


def wrong_in_one_way(expect):
    """The expectation with each reading changed, each event left out, and each two swapped."""
    for index, event in enumerate(expect):
        [(label, readings)] = event.items()
        for field, value in readings.items():
            for other in others_than(field, value):
                changed = copy.deepcopy(expect)
                changed[index][label][field] = other
                yield changed
        if label != "end":
            yield expect[:index] + expect[index + 1 :]
        if index + 2 < len(expect):
            yield [*expect[:index], expect[index + 1], event, *expect[index + 2 :]]


def test_a_test_checks_all_that_its_case_does(export, torch, run_pytest, tmp_path):
    rows = [{"probe": "first", "value": True}, "yield", {"probe": "second", "value": 1}]
    program = [
        {"tensor": 2, "requires_grad": True, "as": "x"},
        {"def": "rows", "decorators": ["no_grad()"], "body": rows},
        {"call": "rows", "as": "g"},
        {"probe": "made", "value": "x"},
        {"next": "g"},
        {"with": "no_grad()", "body": [{"probe": "inside", "value": 1}]},
        {"next": "g"},
    ]
    expect = [
        {"made": {"grad": True, "value": 2, "grad_fn": False, "gradient": None}},
        {"first": {"grad": False, "value": True}},
        {"inside": {"grad": False, "value": 1}},
        {"second": {"grad": False, "value": 1}},
        {"end": {"grad": True, "error": "StopIteration"}},
    ]
    cases = [
        {"id": f"wrong{n}", "program": program, "expect": wrong}
        for n, wrong in enumerate(wrong_in_one_way(expect))
    ]
    cases += [{"id": "right", "program": program, "expect": expect}]
    cases += [{**case_using(name), "id": f"right{n}-{name}"} for n, name in enumerate(NAMES)]
    done = export(cases, "--impl", "torch", "--python", torch)
    assert done.returncode == 0, done.stderr
    outcomes = run_pytest(torch, tmp_path)
    assert len(outcomes) == len(cases)
    for name, outcome in outcomes.items():
        assert outcome.startswith("pass" if name.startswith("right") else "failure"), name
    assert not (tmp_path / "ran").exists()


def test_a_failed_test_leaves_nothing_to_the_next(export, torch, run_pytest, tmp_path):
    closing = {"try": ["yield"], "finally": [{"set_grad_enabled": False}]}
    litter = [
        {"def": "rows", "body": [closing]},
        {"call": "rows", "as": "g"},
        {"next": "g"},
        {"make": "inference_mode()", "as": "guard"},
        {"enter": "guard"},
        {"probe": "here"},
    ]
    clean = [{"probe": "here", "read": ["inference", "forward_grad"]}]
    cases = [
        {"id": "litters", "program": litter, "expect": [{"here": {"grad": True}}]},
        {"id": "clean", "program": clean},
    ]
    assert export(cases, "--impl", "torch", "--python", torch).returncode == 0
    outcomes = run_pytest(torch, tmp_path)
    assert outcomes["litters"].startswith("failure")
    assert outcomes["clean"] == "pass"


def test_causes_are_strict_xfails_and_gaps_are_skips(gradspec, export, run_pytest, tmp_path):
    interrupted = [{"with": "no_grad()", "body": [{"raise": "KeyboardInterrupt"}]}]
    cases = [
        LEAKS,
        GUARDED,
        {"id": "crashes", "program": interrupted},
        {"id": "tensor", "program": [{"tensor": 1}]},
    ]
    faults = "skips_restore_on_error crashes_on_interrupt"
    assert "2 more fail today" in export(cases, *ON_TOY, faults=faults).stdout
    known = tmp_path / "known.yaml"
    env = {"PYTHONPATH": TOY, "TOY_FAULTS": faults}
    gradspec("run", tmp_path / "mine.yaml", *ON_TOY, "--write-deviations", known, env=env)
    known.write_text(re.sub(r"(title|reason): .*", r"\1: 'It \"leaks\".'", known.read_text()))
    done = export(cases, *ON_TOY, "--deviations", known, faults=faults)
    assert done.stdout == ".: 4 tests in 1 file, 1 skipped, 2 expected to fail\n"

    outcomes = run_pytest(sys.executable, tmp_path, env={"TOY_FAULTS": faults})
    assert outcomes["guarded"] == "pass"
    assert outcomes["leaks"].startswith("xfail: It ")
    assert outcomes["crashes"].startswith("xfail: [NOTRUN] It ")
    assert outcomes["tensor"].startswith("skipped: needs tensors")
    assert "XPASS(strict)" in run_pytest(sys.executable, tmp_path)["leaks"]


def test_it_replaces_only_its_own_files(export, tmp_path):
    assert export([GUARDED], *ON_TOY).returncode == 0
    assert export([LEAKS], *ON_TOY).returncode == 0
    assert "def test_leaks" in (tmp_path / "test_mine.py").read_text()
    (tmp_path / "test_mine.py").write_text("# Mine.\n")
    done = export([LEAKS], *ON_TOY)
    assert (done.returncode, "will not replace" in done.stderr) == (2, True)
    assert (tmp_path / "test_mine.py").read_text() == "# Mine.\n"


def test_it_needs_a_python_implementation(export):
    done = export([GUARDED], "--impl", "libtorch")
    assert (done.returncode, "needs a Python implementation" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "globs"),
    [
        ("torch-script", ["*"]),
        pytest.param("torch-compile", ["compiled.*", "object.*"], marks=pytest.mark.slow),
    ],
)
def test_a_compilers_tests_agree_with_its_list(gradspec, torch, run_pytest, tmp_path, name, globs):
    listed = ROOT / f"harness/implementations/{name}.deviations.yaml"
    options = ["--impl", name, "--python", torch, "--deviations", listed, "--out", tmp_path]
    done = gradspec("export", *options, *(f"--filter={glob}" for glob in globs))
    assert done.returncode == 0, done.stderr
    assert kinds(run_pytest(torch, tmp_path)) == {"pass", "xfail", "skipped"}
