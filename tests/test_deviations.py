"""A list of known deviations, as a team uses it from day to day, and the manual's recipes."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

DOCS = Path(__file__).parent.parent / "docs"
TOY = (DOCS / "examples/toygrad.py").read_text(encoding="utf-8")

CASES = """
- id: error
  program:
    - try: [{with: no_grad(), body: [raise: ValueError]}]
      except: {ValueError: [probe: caught]}
    - set_grad_enabled: true
    - {with: no_grad(), body: [{with: no_grad(), body: []}, probe: nested]}
- id: plain
  program: [{with: no_grad(), body: [probe: inside]}]
"""

LEAKS_ON_ERROR = ("    finally:\n", "    except ZeroDivisionError:\n        pass\n    else:\n")
RESTORES_TRUE = ("set_recording(before)", "set_recording(True)")


def toy_with(*faults, version="1.0"):
    source = TOY.replace('"1.0"', repr(version))
    for right, wrong in faults:
        assert right in source
        source = source.replace(right, wrong)
    return source


@pytest.fixture
def known(tmp_path):
    return tmp_path / "known.yaml"


@pytest.fixture
def run(gradspec, tmp_path, known):
    """Runs the cases on the toy with these faults. It reads the list, or else writes it."""
    (tmp_path / "cases.yaml").write_text(CASES)

    def run_toy(*faults, version="1.0", write=False, options=()):
        (tmp_path / "toygrad.py").write_text(toy_with(*faults, version=version))
        return gradspec(
            *["run", "cases.yaml", "--impl", DOCS / "examples/toygrad.yaml", *options],
            *["--write-deviations" if write else "--deviations", known],
            env={"PYTHONPATH": tmp_path, "PYTHONDONTWRITEBYTECODE": 1},
            cwd=tmp_path,
        )

    assert run_toy(LEAKS_ON_ERROR, write=True).returncode == 1
    return run_toy


def test_a_written_list_works_as_it_is(run, known, golden, tmp_path):
    golden("known.yaml", known.read_text().partition("\nunsupported:")[0])
    assert run(LEAKS_ON_ERROR, options=["--out", "out.json"]).returncode == 0
    cases = json.loads((tmp_path / "out.json").read_text())["cases"]
    assert [(case["outcome"], case["known"]) for case in cases] == [("fail", True), ("pass", False)]


def test_a_fix_makes_the_entry_stale_until_the_list_is_written_again(run, known):
    done = run()
    assert done.returncode == 1
    assert "error passes, but is listed" in done.stdout
    assert run(options=["--filter", "plain"]).returncode == 0
    run(write=True)
    assert yaml.safe_load(known.read_text())["causes"] == []
    assert run().returncode == 0


def test_writing_again_keeps_reasons_links_and_comments(run, known):
    edited = "# Ask first.\n" + known.read_text().replace("Not explained yet.", "No finally.")
    edited = edited.replace('link: ""', 'link: "https://example.org/1"')
    known.write_text(edited)
    for options in ([], ["--filter", "plain"]):
        run(LEAKS_ON_ERROR, write=True, options=options)
        assert yaml.safe_load(known.read_text()) == yaml.safe_load(edited)
        assert known.read_text().startswith("# Ask first.\n")


def test_a_second_bug_in_a_listed_case_is_not_excused(run):
    done = run(LEAKS_ON_ERROR, RESTORES_TRUE)
    assert done.returncode == 1
    # The report must show the new difference, and not only the one that is listed.
    assert "nested.grad" in done.stdout


@pytest.mark.parametrize(
    ("version", "applies"), [("1.9.1", False), ("1.10.0a0+git12", True), ("2.0.dev1", False)]
)
def test_an_entry_holds_only_for_its_versions(run, known, version, applies):
    known.write_text(known.read_text().replace('link: ""', 'versions: ">=1.10, <2"'))
    assert run(LEAKS_ON_ERROR, version=version).returncode == (0 if applies else 1)
    assert run(version=version).returncode == (1 if applies else 0)


def test_a_list_that_cannot_be_read_is_not_written_over(run, known):
    broken = known.read_text().replace("reason", "raeson")
    known.write_text(broken)
    assert run(LEAKS_ON_ERROR, write=True).returncode == 2
    assert known.read_text() == broken


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)


@pytest.fixture
def shell(gradspec):
    def run_script(script, folder, **variables):
        path = [gradspec.path.parent, Path(sys.executable).parent, os.environ["PATH"]]
        env = {**os.environ, "PATH": os.pathsep.join(map(str, path)), **variables}
        env |= {"GIT_CONFIG_GLOBAL": os.devnull, "LC_ALL": "C"}
        command = ["bash", "-c", script]
        return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)

    return run_script


def test_the_guide_to_profiles_does_what_it_says(shell):
    assert (DOCS / "examples/toygrad.yaml").read_text() in blocks("implementations.md", "yaml")
    [script] = [text for text in blocks("implementations.md", "sh") if "toygrad" in text]
    done = shell(script, DOCS.parent, PYTHONDONTWRITEBYTECODE="1")
    assert done.returncode == 1, done.stderr
    assert "@toygrad.paused()" in done.stdout
    assert "clause: generator.resume" in done.stdout
    assert re.search(r"toygrad 1.0: \d+ passed, \d+ failed, \d+ unsupported", done.stdout)


def test_the_recipe_for_git_bisect_finds_the_commit(shell, tmp_path):
    checkout = tmp_path / "checkout"
    checkout.mkdir()
    shutil.copy(DOCS / "examples/toygrad.yaml", tmp_path / "mine.yaml")
    shell("git init && git config user.name Toy && git config user.email toy@example.org", checkout)
    history = [toy_with()] * 2 + ["does not import"] * 2 + [toy_with()]
    history += [toy_with(RESTORES_TRUE)] * 3
    for number, source in enumerate(history):
        (checkout / "toygrad.py").write_text(f"{source}\n# {number}\n")
        shell(f"git add toygrad.py && git commit -m 'Change {number}'", checkout)

    [recipe] = [text for text in blocks("deviations.md", "sh") if "bisect" in text]
    done = shell(recipe, checkout, GOOD="HEAD~7", CASE="guard.restore.nested.no-grad")
    assert "SyntaxError" in done.stderr
    assert re.search(r"is the first bad commit\n.*?Change 5\n", done.stdout, re.S), done.stdout
