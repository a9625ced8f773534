"""Folders of cases, and small inputs that stand for a great deal."""

import json
from datetime import date, timedelta

import pytest
from result_files import night


def case(name):
    return json.dumps([{"id": name, "program": [{"probe": "p"}]}], indent=1)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def ids_under(gradspec, *paths):
    done = gradspec("list", *paths)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_linked_folders_are_read_once_and_loops_end(gradspec, tmp_path):
    write(tmp_path, {"mine/a.yaml": case("a"), "shared/b.yml": case("b"), "profile.yaml": "name:"})
    links = {
        "mine/one": "../shared",
        "mine/two": "../shared",
        "mine/same.yaml": "a.yaml",
        "mine/here": ".",
        "mine/up": "..",
        "mine/itself": "itself",
        "shared/back": "../mine",
    }
    for name, target in links.items():
        (tmp_path / name).symlink_to(target)
    assert ids_under(gradspec, tmp_path / "mine") == ["a", "b"]
    assert ids_under(gradspec, tmp_path / "shared", tmp_path / "mine") == ["b", "a"]


def test_json_cases_are_read_and_other_json_is_not(gradspec, tmp_path):
    write(tmp_path, {"a.json": case("a"), "b/c.yaml": case("c"), "data.json": "[1, 2]"})
    (tmp_path / "d.JSON").write_text(case("d"), encoding="utf-16")
    assert gradspec("run", tmp_path, "--out", tmp_path / "results.json").returncode == 0
    assert ids_under(gradspec, tmp_path) == ["a", "c", "d"]

    write(tmp_path, {"e.json": case("e")[:-1]})
    done = gradspec("run", tmp_path)
    assert done.returncode == 2
    assert "e.json:1:1: this '[' is not closed" in done.stderr


def thousands_of(statement):
    """Runs a statement 8,100 times."""
    calls = ", ".join(["call: inner"] * 90)
    body = ", ".join(["call: once"] * 90)
    return f"{{def: once, body: [{statement}]}}, {{def: inner, body: [{body}]}}, {calls}"


def variants(count, variables=""):
    return "{" + ", ".join(f"v{n}: {{{variables}}}" for n in range(count)) + "}"


LONG = "x" * (1 << 20)
TOO_MUCH = {
    "events of a run": f"matrix: {variants(1000)}, program: [{thousands_of('probe: p')}]",
    "text of a run": f"matrix: {variants(99)}, program: [{thousands_of('probe: ' + 'x' * 999)}]",
    "label": f"program: [{thousands_of('probe: ' + LONG)}]",
    "value": f"program: [{thousands_of(f'{{probe: p, value: {{text: {LONG}}}}}')}]",
    "variable": f"matrix: {variants(1, 'x: ' + LONG)}, program: [{'probe: $x, ' * 8000}]",
    "variants": f"matrix: {variants(1000)}, about: {LONG}, program: []",
    "variant's name": f"matrix: [{{? {LONG} : }}, {variants(1000)}], program: []",
    "aliases": f"about: &x {LONG}, program: [{'probe: *x, ' * 8000}]",
    "fewer aliases": f"about: &x {LONG}, program: [{'probe: *x, ' * 180}]",
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_a_small_file_that_would_fill_the_memory_is_refused(gradspec, cap_memory, tmp_path, kind):
    write(tmp_path, {"a.yaml": f"- {{id: a, {TOO_MUCH[kind]}}}"})
    done = gradspec("run", "a.yaml", cwd=tmp_path, preexec_fn=cap_memory)
    assert done.returncode == 2
    assert done.stderr.startswith("a.yaml:1:") and "limit of" in done.stderr


def test_a_long_label_runs(gradspec, cap_memory, tmp_path):
    write(tmp_path, {"a.yaml": f"- {{id: a, program: [probe: &x {LONG}, probe: *x]}}"})
    assert gradspec("run", "a.yaml", cwd=tmp_path, preexec_fn=cap_memory).returncode == 0


def save_nights(folder, count):
    """Each has the same 90 findings, with reproducers of 300 lines."""
    results = night(1, 1000, still=[f"f-{n}" for n in range(90)])
    helpers = "".join(
        f"def helper_{n}(value):\n" + "    value = value + 1\n" * 8 + "\n" for n in range(30)
    )
    for finding in results["findings"]:
        finding["evidence"]["reproducer"] = f"{helpers}# {finding['id']}\n"
    for day in range(count):
        results["created"] = f"{date(2026, 1, 1) + timedelta(day)}T03:00:00Z"
        results["implementation"]["version"] = f"2.0.dev{day}"
        (folder / f"{day}.json").write_text(json.dumps(results))
    return sorted(folder.glob("*.json"))


@pytest.mark.slow
def test_a_year_of_nights_makes_a_report(gradspec, cap_memory, tmp_path):
    page = tmp_path / "page.html"
    done = gradspec("report", *save_nights(tmp_path, 365), "--html", page, preexec_fn=cap_memory)
    assert done.returncode == 0, done.stderr
    assert all(f'"2.0.dev{day}"' in page.read_text() for day in (0, 364))
