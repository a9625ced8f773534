"""What users of a released version have stored still opens whole, and means what it meant."""

import json
import re
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

V1 = Path(__file__).parent / "released/v1"
RESULTS = ["run-healthy.json", "run-known.json", "night-1.json", "night-2.json"]
RUN = ["run", "cases.yaml", "--impl", "flags.yaml", "--python", sys.executable]
FUZZ = ["fuzz", "--impl", "flags.yaml", "--python", sys.executable, "--no-seeds", "--time", "0.1"]
ALL_FAULTS = "leaks stays_off crashes"
LEAK = "guard.restore-on-error-0e8a50a6"
STAYS_OFF = "guard.enable-grad-8a5776b9"
EXCUSE = {
    "reason": "The guard forgets its mode after an error.",
    "link": "https://example.org/issues/7",
}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(V1, tmp_path / "v1")


@pytest.fixture
def here(gradspec, folder):
    """Runs the program in a copy of the files, and checks its exit status."""

    def run(*arguments, status=0, faults="", version=None):
        env = {"PYTHONPATH": ".", "FLAGS_FAULTS": faults, "FLAGS_VERSION": version}
        done = gradspec(*arguments, cwd=folder, env=env)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture
def results_of(here, folder):
    def run(*arguments, **options):
        here(*arguments, "--out", "now.json", **options)
        return json.loads((folder / "now.json").read_text())

    return run


def stored(name):
    return json.loads((V1 / name).read_text())


def outcomes(results):
    return {case["id"]: (case["outcome"], case["known"]) for case in results["cases"]}


def ids(findings):
    return {finding["id"] for finding in findings}


def texts_of(results):
    """What a result file says that a reader of its page may want."""
    yield from (results["command"], results["created"], *results["stale"])
    yield from (clause["rule"] for clause in results["clauses"])
    for entry in (each for key in ("cases", "findings", "fixed") for each in results.get(key, [])):
        yield from (entry.get(key, "") for key in ("id", "about", "reason", "first_seen"))
        yield from entry.get("excuse", {}).values()
        for key in ("source", "program", "reproducer", "rerun"):
            yield from entry.get("evidence", {}).get(key, "").split("\n")


@pytest.mark.parametrize("name", RESULTS)
def test_a_page_holds_all_of_a_result_file(here, folder, name):
    here("report", name, "--html", "page.html")
    page = (folder / "page.html").read_text()
    for text in texts_of(stored(name)):
        assert json.dumps(text, ensure_ascii=False)[1:-1].replace("<", "\\u003c") in page


@pytest.mark.parametrize(
    ("name", "failures", "skipped"),
    [
        ("run-healthy.json", 0, 1),
        ("run-known.json", 0, 5),
        ("night-1.json", 2, 0),
        ("night-2.json", 1, 1),
    ],
)
def test_a_result_file_keeps_its_verdicts(here, folder, name, failures, skipped):
    here("report", name, "--junit", "junit.xml")
    root = ElementTree.parse(folder / "junit.xml")
    counts = [len(root.findall(f".//{kind}")) for kind in ("failure", "skipped", "error")]
    assert counts == [failures, skipped, 0]


def test_results_are_compared_with_each_other(here):
    assert "4 broke" in here("diff", "run-healthy.json", "run-known.json", status=1)
    assert "4 fixed" in here("diff", "run-known.json", "run-healthy.json")
    assert re.search(rf"Fixed.*\n.*{STAYS_OFF}", here("diff", "night-1.json", "night-2.json"))


def test_cases_and_a_profile_give_the_results_that_they_gave(here, results_of):
    assert outcomes(results_of(*RUN)) == outcomes(stored("run-healthy.json"))
    assert "8 unchanged" in here("diff", "run-healthy.json", "now.json")

    now = results_of(*RUN, faults=ALL_FAULTS, status=1)
    for old, new in zip(stored("run-known.json")["cases"], now["cases"], strict=True):
        assert (old["id"], old.get("about")) == (new["id"], new.get("about"))
        for trace in ("expected", "actual"):
            assert old.get("evidence", {}).get(trace) == new.get("evidence", {}).get(trace)


def test_a_list_excuses_what_it_excused(here, results_of):
    now = results_of(*RUN, "--deviations", "known.yaml", faults=ALL_FAULTS)
    assert outcomes(now) == outcomes(stored("run-known.json"))
    [error] = [case for case in now["cases"] if case["id"] == "error"]
    assert error["excuse"].items() >= EXCUSE.items()
    assert "0 broke" in here("diff", "run-known.json", "now.json")


def test_a_list_is_stale_or_passed_over_as_it_was(results_of):
    listed = [*RUN, "--deviations", "known.yaml"]
    assert results_of(*listed, faults="stays_off crashes", status=1)["stale"]
    later = outcomes(results_of(*listed, faults=ALL_FAULTS, version="2.0.0", status=1))
    assert (later["error"], later["nested"]) == (("fail", False), ("fail", True))


def test_writing_a_list_again_loses_nothing(here, results_of, folder):
    here(*RUN, "--write-deviations", "known.yaml", faults=ALL_FAULTS, status=1)
    text = (folder / "known.yaml").read_text()
    for kept in [*EXCUSE.values(), "# Ours since 1.0.", ">=1.0, <2", LEAK, STAYS_OFF]:
        assert kept in text
    now = results_of(*RUN, "--deviations", "known.yaml", faults=ALL_FAULTS)
    assert outcomes(now) == outcomes(stored("run-known.json"))


def test_a_list_excuses_its_findings(results_of):
    listed = [*FUZZ, "--seed", 1, "--state", "new", "--deviations", "known.yaml"]
    now = results_of(*listed, faults="leaks stays_off")
    assert {each["id"]: each["known"] for each in now["findings"]} == {LEAK: True, STAYS_OFF: True}
    assert STAYS_OFF in "".join(results_of(*listed, faults="leaks", status=1)["stale"])


def test_a_state_has_its_findings(results_of):
    night = [*FUZZ, "--seed", 1, "--state", "state"]
    [finding] = results_of(*night, faults="leaks", status=1)["findings"]
    [before] = stored("night-2.json")["findings"]
    assert (finding["id"], finding["new"]) == (LEAK, False)
    assert finding["first_seen"] == before["first_seen"]
    assert ids(results_of(*night)["fixed"]) == {LEAK}  # The other was reported fixed before.


def corpus_of(state):
    files = state.glob("flags/corpus/*.yaml")
    return sorted(
        str(case["program"]) for file in files for case in yaml.safe_load(file.read_text())
    )


def test_a_state_is_merged_whole(here, results_of, folder):
    here("merge", "state", "--state", "all")
    assert len(corpus_of(V1 / "state")) == 12
    assert corpus_of(folder / "all") == corpus_of(V1 / "state")
    now = results_of(*FUZZ, "--seed", 1, "--state", "all", faults="leaks", status=1)
    assert [(each["id"], each["new"]) for each in now["findings"]] == [(LEAK, False)]
    assert (folder / "all/flags/findings" / STAYS_OFF / "case.yaml").is_file()
    assert now["fixed"] == []


def test_a_stored_finding_runs_as_a_case(here):
    case = f"state/flags/findings/{LEAK}/case.yaml"
    here("run", case, *RUN[2:])
    here("run", case, *RUN[2:], faults="leaks", status=1)


def test_a_compiler_file_of_ones_own(results_of):
    compiled = ["--impl", "flags-compiled.yaml", "--python", sys.executable]
    now = results_of("run", "cases.yaml", *compiled, status=1)
    assert {case["id"]: case["outcome"] for case in now["cases"]} == {
        "block.no-grad": "pass",
        "block.enable-grad": "unsupported",  # It refuses.
        "error": "pass",
        "uncaught": "fail",
        "interrupt": "pass",
        "nested": "pass",
        "thread": "unsupported",  # It falls back.
        "tensor": "unsupported",
    }


def test_a_copy_of_the_releases_own_compiler_file(results_of, python_of):
    compiled = ["--impl", "own-dynamo.yaml", "--python", python_of("torch-2.14.1")]
    now = results_of("run", "cases.yaml", *compiled, "--filter", "block.*", "--filter", "tensor")
    assert [case["outcome"] for case in now["cases"]] == ["pass"] * 3
