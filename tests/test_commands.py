"""run, check, show and list: what they print, how they exit, and what they say of bad input."""

import json
import os
import pty
import re
import sys
from pathlib import Path

import pytest
import yaml

EXAMPLES = Path(__file__).parent.parent / "docs/examples"

CASES = """\
- id: rows
  about: A decorated generator runs under its guard.
  program:
    - def: rows
      decorators: [no_grad()]
      body:
        - probe: intérieur
        - yield:
    - call: rows
      as: g
    - next: g
  expect:
    - intérieur: {grad: false}
- id: block
  program:
    - with: no_grad()
      body:
        - probe: inside
- id: inference
  program:
    - with: inference_mode()
      body: []
"""
PROFILE = (EXAMPLES / "toygrad.yaml").read_text()
KNOWN = """\
- difference: "expected grad=False, got grad=True"
  reason: Générateurs.
  cases:
    rows: [intérieur.grad]
"""
FILES = {"cases.yaml": CASES, "toy.yaml": PROFILE, "known.yaml": KNOWN}
RUN = ["run", "cases.yaml", "--impl", "toy.yaml"]
RUN_ALL = [*RUN, "--deviations", "known.yaml"]
ON_TOY = {"PYTHONPATH": EXAMPLES, "PYTHONDONTWRITEBYTECODE": 1, "NO_COLOR": None, "TERM": "xterm"}


@pytest.fixture
def here(gradspec, tmp_path):
    """Runs the program in a folder that holds FILES."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    def run(*arguments, env=None, **options):
        return gradspec(*arguments, cwd=tmp_path, env=ON_TOY | (env or {}), **options)

    return run


def timeless(text):
    return re.sub(r" in [\d.]+ m?s", "", text)


@pytest.mark.parametrize(
    ("name", "arguments", "status"),
    [
        ("run", RUN, 1),
        ("run-known", RUN_ALL, 0),
        ("run-help", ["run", "--help"], 0),
        ("check", ["check", "cases.yaml"], 0),
        ("list", ["list", "cases.yaml"], 0),
        ("show", ["show", "cases.yaml"], 0),
        ("show-python", ["show", "generator.resume.method", "--impl", "torch"], 0),
        ("show-clause", ["show", "guard.no-grad"], 0),
    ],
)
def test_output_in_a_pipe(here, golden, name, arguments, status):
    done = here(*arguments)
    assert (done.returncode, done.stderr) == (status, "")
    # known.yaml is the one golden file that has a drafted title.
    golden(f"{name}.txt", re.sub("^FAIL .*", "FAIL (its title)", timeless(done.stdout)))


def test_every_command_has_help_with_examples(here):
    commands = re.findall(r"^  ([a-z][a-z-]+)  ", here("--help").stdout, re.M)
    assert {"run", "check", "show", "list", "report", "diff"} <= set(commands)
    for command in commands:
        assert f"gradspec {command}" in here(command, "--help").stdout.partition("Examples:")[2]


def test_the_bundled_suite_is_found_from_any_folder_and_is_sound(here):
    assert "no problems" in here("check").stdout
    assert here("run", "--strict", "--require-all").returncode == 0
    assert "generator.resume " in here("list", "clauses").stdout
    assert "paddle " in here("list", "implementations").stdout


@pytest.mark.parametrize(("no_color", "coloured"), [(None, True), ("", True), ("1", False)])
def test_a_terminal_gets_progress_and_colour(here, no_color, coloured):
    ours, theirs = pty.openpty()
    here(*RUN, env={"NO_COLOR": no_color}, stdout=theirs, stderr=theirs)
    os.close(theirs)
    shown = b""
    with pytest.raises(OSError):  # That is how a terminal ends.
        while True:
            shown += os.read(ours, 65536)
    os.close(ours)
    assert b"\rtoygrad: 3 of 3 cases" in shown
    assert (b"\x1b[" in shown) == coloured


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([*RUN, "--filter", "block"], 0, "1 passed"),
        ([*RUN_ALL, "--require-all"], 1, "unsupported"),
        ([*RUN, "--filter", "blcok"], 2, "did you mean 'block'?"),
        (["run", "--impl", "troch"], 2, "did you mean 'torch'?"),
        (["run", "--strcit"], 2, "did you mean '--strict'?"),
        (["run", "--jobs", "0"], 2, "--jobs"),
        (["rnu"], 2, "did you mean 'run'?"),
        (["show", "guard.nograd"], 2, "did you mean 'guard.no-grad'?"),
        (["list", "claues"], 2, "did you mean 'clauses'?"),
        (["run", "missing.yaml"], 2, "missing.yaml"),
        ([*RUN, "--deviations", "missing.yaml"], 2, "missing.yaml"),
        ([*RUN, "--out", "cases.yaml"], 2, "would be overwritten"),
        ([*RUN, "--out", "toy.yaml"], 2, "would be overwritten"),
        ([*RUN, "--filter", "inference"], 3, "unsupported"),
        ([*RUN, "--python", "./missing"], 3, "--python"),
        ([*RUN, "--out", "missing/out.json"], 3, "missing/out.json"),
        ([*RUN, "--out", "/dev/full"], 3, "No space left"),
    ],
)
def test_exit_status(here, arguments, status, words):
    done = here(*arguments)
    assert done.returncode == status
    assert words in done.stdout + done.stderr


def test_a_missing_framework_says_how_to_get_it(here):
    done = here("run", "--impl", "paddle", "--python", sys.executable)
    assert done.returncode == 3
    assert "pip install paddlepaddle" in done.stderr


def test_check_refuses_an_expectation_that_the_specification_denies(here, tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES.replace("false", "true"), encoding="utf-8")
    done = here("check", "cases.yaml")
    assert done.returncode == 2
    assert done.stderr.startswith("cases.yaml:13:7: ")


@pytest.mark.parametrize(
    ("name", "right", "wrong", "place", "words"),
    [
        ("cases.yaml", "next:", "nxet:", "11:7", "did you mean 'next'?"),
        ("cases.yaml", "next: g", "next: rows", "11:7", "needs a generator"),
        ("cases.yaml", "id: block", "id: rows", "14:7", "duplicate id"),
        ("cases.yaml", "      as: g", "        as: g", "10:9", ":\n      as: g\n"),
        ("cases.yaml", "body: []", "body: [probe: a, value: 1]", "22:24", "[{probe: a, value: 1}]"),
        ("cases.yaml", "    - next", "\t- next", "11:1", "tab"),
        ("cases.yaml", "as: g", "as: g\n      as: h", "11:7", "duplicate key"),
        ("cases.yaml", "with: no_grad()", "with: “no_grad()”", "16:13", "curly"),
        ("cases.yaml", CASES, "# Nothing yet.\n", "1:1", "no case"),
        ("cases.yaml", "- id: rows", "```yaml\n- id: rows", "1:1", "Markdown"),
        ("cases.yaml", "id: rows", "id:\u00a0rows", "1:6", "no-break space"),
        ("toy.yaml", "no_grad:", "nograd:", "6:3", "did you mean 'no_grad'?"),
        ("toy.yaml", "  no_grad", "\tno_grad", "6:1", "tab"),
        ("toy.yaml", "features:", "name: again\nfeatures:", "8:1", "duplicate key"),
        ("toy.yaml", "toygrad.paused()", "“toygrad.paused()”", "6:12", "curly"),
        ("toy.yaml", "paused()", "paused(", "6:12", "not a Python statement"),
        ("toy.yaml", "false", "1 +", "9:18", "not a Python expression"),
        ("toy.yaml", "false", "no", "9:18", "write true, false"),
        ("known.yaml", "  cases:", "  versions: >=1.0\n  cases:", "3:14", "in quotes"),
        ("toy.yaml", "features:", "errors: {no_graph: (a}\nfeatures:", "8:20", "not a Python pat"),
        ("known.yaml", "reason", "raeson", "2:3", "did you mean 'reason'?"),
        ("known.yaml", "    rows", "\trows", "4:1", "tab"),
        ("known.yaml", "  cases:", "  reason: Again.\n  cases:", "3:3", "duplicate key"),
        ("known.yaml", KNOWN.split(": ")[1][:-9], "“crash”", "1:15", "curly"),
    ],
)
def test_a_mistake_is_refused_at_its_place(here, tmp_path, name, right, wrong, place, words):
    assert right in FILES[name]
    (tmp_path / name).write_text(FILES[name].replace(right, wrong), encoding="utf-8")
    done = here(*RUN_ALL)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"{name}:{place}: ")
    assert words in done.stderr


BOMB = "".join(f", &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12))
TOO_MUCH = {
    "size": lambda: "#" * (33 << 20),
    "nesting": lambda: "- " + "[" * 100_000,
    "aliases": lambda: f"- [&a0 x{BOMB}]",
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("kind", TOO_MUCH)
def test_input_past_a_limit_is_refused(here, cap_memory, tmp_path, name, kind):
    (tmp_path / name).write_text(TOO_MUCH[kind]())
    done = here(*RUN_ALL, preexec_fn=cap_memory)
    assert done.returncode == 2
    assert done.stderr.startswith(name) and "limit" in done.stderr


def in_flow_style(text):
    return json.dumps(yaml.safe_load(text), ensure_ascii=False).encode()


SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip().encode(),
    "comments": lambda text: text.replace("\n", "  # it's “so”\n# more\n\n").encode(),
    "documents": lambda text: ("---\n" + text.replace("\n- id", "\n---\n- id") + "...\n").encode(),
    "capitals": lambda text: text.replace("false", "False").encode(),
    "flow style": in_flow_style,
    "merge keys": lambda text: re.sub(
        r"^( *)(as: g|reason: .*|name: .*)$", r"\1<<: &shared {\2}", text, flags=re.M
    ).encode(),
}


@pytest.mark.parametrize("style", SAVED)
def test_files_as_people_save_them_give_the_same_result(here, tmp_path, golden, style):
    folder = tmp_path / "my files é"
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_bytes(SAVED[style](text))
    done = here(*[folder / word if word in FILES else word for word in RUN_ALL])
    assert (done.returncode, done.stderr) == (0, "")
    golden("run-known.txt", timeless(done.stdout))
