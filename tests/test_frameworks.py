"""Other frameworks, as profiles alone: each passes with its list, and what is listed is real."""

import json
import subprocess
from pathlib import Path

import pytest
import yaml

PROFILES = Path(__file__).parent.parent / "harness/implementations"


@pytest.fixture(scope="module", params=["paddle", "mindspore"])
def framework(request, gradspec, python_of, tmp_path_factory):
    """Its name, its list of deviations, and a strict run with that list."""
    name = request.param
    listed = PROFILES / f"{name}.deviations.yaml"
    out = tmp_path_factory.mktemp(name) / "results.json"
    options = ["--python", python_of(name), "--strict", "--deviations", listed, "--out", out]
    done = gradspec("run", "--impl", name, *options)
    assert out.is_file(), done.stdout + done.stderr
    entries = [entry for entry in yaml.safe_load(listed.read_bytes()) if "cases" in entry]
    return name, entries, done, json.loads(out.read_bytes())


@pytest.mark.slow
def test_it_passes_with_its_list(framework):
    _, entries, done, results = framework
    assert done.returncode == 0, done.stdout
    assert results["summary"]["pass"] > 100
    known = {case["id"] for case in results["cases"] if case["known"]}
    assert known == {case for entry in entries for case in entry["cases"]}
    assert all(entry["versions"] and "Not explained" not in entry["reason"] for entry in entries)
    assert [c["id"] for c in results["cases"] if "clean start" in c.get("reason", "")] == []


@pytest.mark.slow
def test_each_entry_has_a_reproducer_that_shows_it(
    framework, python_of, check_reproducers, tmp_path
):
    name, entries, _, results = framework
    evidence = {case["id"]: case.get("evidence") for case in results["cases"]}
    scripts = [tmp_path / f"{next(iter(entry['cases']))}.py" for entry in entries]
    for script in scripts:
        script.write_text(evidence[script.stem]["reproducer"], encoding="utf-8")

    alone = subprocess.run([python_of(name), scripts[0]], capture_output=True, text=True)
    assert alone.returncode == 1 and "expected" in alone.stdout, alone.stdout + alone.stderr

    check_reproducers(python_of(name), name, scripts)
