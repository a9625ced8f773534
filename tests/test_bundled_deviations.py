"""The lists of deviations that ship: they are explained, documented, and still true."""

import functools
import json
import os
import runpy
import statistics
from pathlib import Path

import pytest
from conftest import IS_WEEKLY, ROOT, seeded_sample

SUFFIX = ".deviations.yaml"
PROFILES = ROOT / "harness/implementations"
NAMES = sorted(path.name.removesuffix(SUFFIX) for path in PROFILES.glob("*" + SUFFIX))
CAUSES = runpy.run_path(str(ROOT / "scripts/causes.py"))
LONG_FORM = "def framework_version("  # One of the helpers that only a long reproducer carries.


@functools.cache
def list_of(name):
    return CAUSES["read"](PROFILES / (name + SUFFIX))


def causes_with_programs(name):
    return [cause for cause in list_of(name)["causes"] if cause.get("programs")]


def environment_of(name):
    return "torch-2.14.1" if "torch" in name else name


@pytest.mark.parametrize("name", NAMES)
def test_each_cause_is_explained_and_holds_for_any_version(name):
    listed = list_of(name)
    assert listed["format"] == 2
    assert listed["written_for"] and "unsupported" in listed
    assert listed["causes"]
    for cause in listed["causes"]:
        assert cause.get("reason") != "Not explained yet.", cause["id"]
        assert "versions" not in cause, cause["id"]
        assert cause.get("when"), cause["id"]
        assert cause["status"] != "intended" or cause.get("reason"), cause["id"]


def test_the_page_of_causes_is_up_to_date():
    page = CAUSES["page"]()
    if os.environ.get("UPDATE_GOLDEN") == "1":
        CAUSES["PAGE"].write_text(page, encoding="utf-8")
    assert CAUSES["PAGE"].read_text(encoding="utf-8") == page, "UPDATE_GOLDEN=1 rewrites it"
    for name in NAMES:
        assert all(f"| `{cause['id']}` |" in page for cause in list_of(name)["causes"])


@pytest.fixture
def check_suite(gradspec, python_of):
    def check(name, *filters):
        target = ["--impl", name, "--python", python_of(environment_of(name))]
        done = gradspec("run", *target, "--deviations", "bundled", *filters, timeout=3600)
        assert done.returncode == 0, done.stdout

    return check


@pytest.mark.slow
@pytest.mark.parametrize("name", ["torch-fx", "torch-export"])
def test_the_whole_suite_gives_what_is_listed(check_suite, name):
    check_suite(name)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["torch-inductor", "torch-compiled-autograd", "thunder"])
def test_a_seeded_sample_gives_what_is_listed(gradspec, check_suite, name):
    """These take minutes each. With GRADSPEC_WHOLE_SUITES, as once a week, it runs every case."""
    check_suite(name, *([] if IS_WEEKLY else seeded_sample(gradspec, name, 30, "compiled.graph.")))


@pytest.fixture(scope="module")
def night_of(gradspec, python_of, tmp_path_factory):
    """A night with no time to search, which only runs the listed programs again."""

    @functools.cache
    def night(name):
        state = tmp_path_factory.mktemp(name)
        target = ["--impl", name, "--python", python_of(environment_of(name))]
        options = ["--deviations", "bundled", "--no-seeds", "--seed", 1, "--time", 0.001]
        out = state / "fuzz.json"
        done = gradspec("fuzz", *target, *options, "--state", state, "--out", out, timeout=1800)
        assert out.is_file(), done.stdout + done.stderr
        findings = {each["id"]: each for each in json.loads(out.read_bytes())["findings"]}
        scripts = [state / each["reproducer"] for each in findings.values() if each["reproducer"]]
        return done, findings, scripts

    return night


# These two take minutes, and most of their causes are those of the lists that they extend.
WEEKLY = ["torch-inductor", "torch-compiled-autograd"]
RECHECKED = [name for name in NAMES if IS_WEEKLY or name not in WEEKLY]


@pytest.mark.slow
@pytest.mark.parametrize("name", RECHECKED)
def test_every_listed_program_still_happens(night_of, name):
    done, findings, _ = night_of(name)
    assert done.returncode == 0, done.stdout
    causes = causes_with_programs(name)
    assert set(findings) == {cause["id"] for cause in causes}
    for cause in causes:
        finding = findings[cause["id"]]
        assert finding["known"]
        seen = {Path(each["case"]).parent.name for each in [finding, *finding["forms"]]}
        assert seen == {each["case"]["id"] for each in cause["programs"]}


PYTHON_NAMES = [name for name in RECHECKED if name != "libtorch"]


@pytest.mark.slow
@pytest.mark.parametrize("name", PYTHON_NAMES)
def test_the_reproducer_of_every_cause_shows_it(night_of, python_of, check_reproducers, name):
    *_, scripts = night_of(name)
    assert len(scripts) == len(causes_with_programs(name))
    module = "torch._dynamo" if "torch" in name else name
    check_reproducers(python_of(environment_of(name)), module, scripts)


@pytest.mark.slow
def test_reproducers_are_short(night_of):
    texts = [path.read_text("utf-8") for name in PYTHON_NAMES for path in night_of(name)[2]]
    assert statistics.median(len(text.splitlines()) for text in texts) <= 20
    assert sum(LONG_FORM not in text for text in texts) >= 0.9 * len(texts)
