"""The recipes of docs/ci.md, in a repository that has only a framework and its profile."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from github_runner import ACTION, ROOT, GitHub, Job, expand

PAGE = (ROOT / "docs/ci.md").read_text()
RECIPES = re.findall(r"^```yaml\n(.*?)^```", PAGE, re.M | re.S)
JOBS = {name: job for text in RECIPES for name, job in yaml.safe_load(text)["jobs"].items()}
RESTORES = "if kind is None or fault not in FAULTS:"


@pytest.fixture(scope="module")
def wheel(gradspec, tmp_path_factory) -> Path:
    """The program under test, packed as a wheel. test_wheel.py has the real one."""
    name = "gradspec-" + gradspec("--version").stdout.split()[1]
    path = tmp_path_factory.mktemp("index") / f"{name}-py3-none-any.whl"
    prefix = gradspec.path.parent.parent
    with zipfile.ZipFile(path, "w") as packed:
        packed.write(gradspec.path, f"{name}.data/data/bin/gradspec")
        for folder, _, files in os.walk(prefix / "share", followlinks=True):
            for file in (Path(folder, each) for each in files):
                packed.write(file, f"{name}.data/data/{file.relative_to(prefix)}")
        metadata = "Metadata-Version: 2.1\nName: {}\nVersion: {}".format(*name.split("-"))
        packed.writestr(f"{name}.dist-info/METADATA", metadata)
        packed.writestr(f"{name}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        packed.writestr(f"{name}.dist-info/RECORD", "")
    return path


@pytest.fixture
def github(wheel: Path, tmp_path: Path) -> GitHub:
    repository = tmp_path / "repository"
    repository.mkdir()
    shutil.copy(ROOT / "tests/toy/toy_framework.py", repository)
    shutil.copy(ROOT / "tests/toy/toy.yaml", repository / "mine.yaml")
    env = {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "PYTHONPATH": ".",  # In place of the recipes' `pip install .`.
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(wheel.parent),
    }
    return GitHub(repository, tmp_path, env)


def write_list(gradspec, github: GitHub) -> None:
    flags = ["--impl", "mine.yaml", "--write-deviations", "known.yaml"]
    gradspec("run", *flags, cwd=github.repository, env=github.env)


def break_a_guard(github: GitHub) -> None:
    source = github.repository / "toy_framework.py"
    assert RESTORES in source.read_text()
    source.write_text(source.read_text().replace(RESTORES, "if kind is None:"))


def run_job(github: GitHub, job: str, status: int, index=0, start_from="", **changes: str) -> Job:
    [step] = [each for each in JOBS[job]["steps"] if "/gradspec@" in each.get("uses", "")]
    inputs = expand(step["with"], {"inputs.start-from": start_from})
    done = Job(github, {**inputs, **changes}, index)
    assert done.status == status, done.log
    return done


def failures_in(artifact: Path) -> int:
    assert "</html>" in (artifact / "report.html").read_text()
    return len(ElementTree.parse(artifact / "junit.xml").findall(".//failure"))


def test_a_gate_with_a_list_is_green_until_a_guard_breaks(gradspec, github: GitHub) -> None:
    github.env["TOY_FAULTS"] = "loses_return_value"
    write_list(gradspec, github)
    summary = run_job(github, "gate", 0).summary
    assert "passed\n" in summary and "KNOWN" in summary
    assert failures_in(github.artifact("gradspec-results-run-0")) == 0

    break_a_guard(github)
    summary = run_job(github, "gate", 1).summary
    assert "failed\n" in summary and "it breaks guard.restore-on-error" in summary
    assert failures_in(github.artifact("gradspec-results-run-0")) > 0


@pytest.mark.slow
def test_a_gate_with_a_baseline_a_wheel_on_disk_and_no_pip(github: GitHub, wheel: Path) -> None:
    github.env.update(TOY_FAULTS="loses_return_value", PIP_FIND_LINKS="")
    without_pip = github.storage / "without pip"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", without_pip], check=True)
    github.env["PATH"] = f"{without_pip}/bin:{os.environ['PATH']}"
    released = shutil.copytree(github.repository, github.storage / "released")
    python = released / "python"
    python.write_text(f'#!/bin/sh\nPYTHONPATH="{released}" exec python3 "$@"\n')
    python.chmod(0o755)
    inputs = {"deviations": "", "baseline": str(python), "wheel": f"{wheel.parent}/*.whl"}
    assert "KNOWN" in run_job(github, "gate", 0, **inputs).summary
    break_a_guard(github)
    assert "guard.restore-on-error" in run_job(github, "gate", 1, **inputs).summary


@pytest.mark.slow
def test_inputs_are_never_read_as_shell(github: GitHub) -> None:
    name = 'it\'s $(touch ran) `touch ran`; "mine".yaml'
    (github.repository / "mine.yaml").rename(github.repository / name)
    arguments = "--filter 'guard.*' --exclude \"$(touch ran)\""
    job = run_job(github, "gate", 0, impl=name, deviations="", arguments=arguments)
    assert "FILTERED" in job.summary
    assert not (job.workspace / "ran").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"wheel": "dist/*.whl"}, "matches 0 files"),
        ({"wheel": "mine.yaml", "version": "1"}, "not both"),
        ({"version": "99"}, "could not install gradspec==99"),
        ({"command": "fuz"}, "must be run, fuzz or merge"),
        ({"name": "../up"}, "must be one word"),
        ({"impl": ""}, "Give the input 'impl'"),
        ({"arguments": "--filter 'open"}, "No closing quotation"),
        ({"deviations": "missing.yaml"}, "missing.yaml"),
    ],
)
def test_a_wrong_input_is_named(github: GitHub, inputs: dict[str, str], message: str) -> None:
    assert message in run_job(github, "gate", 2, **inputs).log
    assert not github.artifacts


def night(github: GitHub, status: int, index=0, start_from="") -> tuple[str, Path]:
    """Runs a night's last machine and the merge. Gives its summary, and the merge's artifact."""
    summary = run_job(github, "fuzz", status, index, start_from, time="1").summary
    run_job(github, "merge", 0)
    merged = github.artifact("gradspec-results")
    assert "</html>" in (merged / "report.html").read_text()
    github.run_number += 1
    return summary, merged


def corpus_of(folder: Path) -> set[str]:
    return {path.name for path in folder.glob("state/toy/corpus/*")}


@pytest.mark.slow
def test_nights_build_on_each_other_and_notice_an_evicted_cache(gradspec, github: GitHub) -> None:
    write_list(gradspec, github)
    summary, merged = night(github, 0)
    assert "starts from nothing" in summary
    corpus = corpus_of(merged)
    assert corpus

    # Only the second machine finds the bug, so the nights that follow have it from the merge.
    assert "starts from nothing" not in run_job(github, "fuzz", 0, time="1").summary
    assert corpus & corpus_of(github.artifact("gradspec-results-machine-0"))
    break_a_guard(github)
    summary, merged = night(github, 1, index=1)
    assert "\nNEW" in summary
    assert failures_in(github.artifacts["9002", "gradspec-results-machine-1"]) > 0
    seeds = [json.loads(path.read_text())["seed"] for path in merged.glob("nights/*")]
    assert len(set(seeds)) == 3

    github.caches.clear()
    assert "the cache was evicted" in run_job(github, "fuzz", 3, time="1").summary
    assert "No machine left a state" in run_job(github, "merge", 3).summary
    assert not github.caches
    github.run_number += 1

    summary, merged = night(github, 1, start_from="9002")
    assert "\nSTILL THERE" in summary
    assert len(list(merged.glob("nights/*"))) == 4

    summary, merged = night(github, 1, start_from="nothing")
    assert "starts from nothing" in summary and "\nSTILL THERE" not in summary
    assert len(list(merged.glob("nights/*"))) == 1


def test_the_page_has_every_input_and_this_version(gradspec) -> None:
    first_column = " ".join(re.findall(r"^\| (`.*?) \|", PAGE.partition("## Inputs")[2], re.M))
    assert set(re.findall("`(.*?)`", first_column)) == ACTION["inputs"].keys()
    assert set(re.findall(r"/gradspec@v(\S+)", PAGE)) == {gradspec("--version").stdout.split()[1]}


@pytest.mark.slow
def test_the_recipes_pass_actionlint(python_of) -> None:
    actionlint = Path(python_of("actionlint")).with_name("actionlint")
    assert len(RECIPES) == 2
    for recipe in RECIPES:
        subprocess.run([actionlint, "-"], input=recipe, text=True, check=True)
