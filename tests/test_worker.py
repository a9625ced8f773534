"""The Python that gradspec writes and the worker that runs it, on real PyTorch."""

import ast
import json
import keyword
import os
import signal
import subprocess
import sys
import time

import pytest
from conftest import ROOT

# PyTorch, where two operations that no other case here uses crash and hang.
MISBEHAVING = """
extends: torch
import: import ctypes, time, torch
seconds: 1
spellings:
  clone: ctypes.string_at(0)
  detach: time.sleep(1000)
"""

NAMES = [
    *keyword.kwlist,
    *"torch probe events print next type isinstance super object staticmethod Exception".split(),
    *"sys os functools args kwargs wrapped wrapper caught error_kind thread_body self T _".split(),
    *"__name__ __builtins__ __class__ __debug__ class_ 1st a.b é ﬁ fi match 2.10".split(),
    "two words",
    "it's",
    "back\\",
    "{probe}",
    "$x",
    "a\rb\u2028c",
    "coding: rot13",
    'x"); open("ran", "w"); ("',
    '"""\nopen("ran", "w")\n"""',
    'x\nopen("ran", "w")\n#',
]


def case_using(name):
    """A case with this text as a label, a doc, a module, and each kind of name."""
    metadata = ["name", "qualname", "doc", "module", "code"]
    text = {"text": name}
    body = [{"thread": [{"tensor": 1, "as": name}]}, {"probe": name, "value": name}]
    program = [
        {"decorator": "other", "module": name, "body": [{"probe": name}, "call_wrapped"]},
        {"def": name, "doc": name, "decorators": ["no_grad()", "other"], "body": [{"recurse": 2}]},
        {"probe": name, "value": name, "read": metadata},
        {"call": name},
        {"def": "takes", "params": [name], "defaults": {name: text}, "body": body},
        {"probe": name, "value": "takes", "read": ["signature"]},
        {"call": "takes", "kwargs": {name: 1}},
        {"class": "Owner", "methods": [{"def": name, "params": ["me"], "body": [{"probe": name}]}]},
        {"call": "Owner", "as": name},
        {"method": name, "name": name, "as": name},
        {"call": name},
        {"try": [{"raise": "ValueError"}], "except": {"Exception": []}, "as": name},
        {"probe": name, "value": text},
    ]
    return {"id": name, "about": name, "program": program}


@pytest.fixture
def torch(python_of):
    return python_of("torch-2.14.1")


@pytest.fixture
def run(gradspec, torch, tmp_path):
    """Runs cases, and gives the exit status and their results."""

    def run_cases(cases, profile="extends: torch", python=torch):
        (tmp_path / "cases.yaml").write_text(json.dumps(cases, indent=1))
        (tmp_path / "mine.yaml").write_text(profile)
        options = ["--impl", "mine.yaml", "--python", python, "--out", "out.json"]
        done = gradspec("run", "cases.yaml", *options, cwd=tmp_path)
        assert done.returncode in (0, 1), done.stdout + done.stderr
        return done.returncode, json.loads((tmp_path / "out.json").read_bytes())["cases"]

    return run_cases


@pytest.fixture
def script(tmp_path):
    def run_script(python, text, *flags):
        (tmp_path / "script.py").write_text(text, encoding="utf-8")
        command = [python, *flags, "script.py"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)

    return run_script


def test_a_crash_a_hang_or_a_leak_costs_one_case(run, script, torch):
    leak = [{"make": "inference_mode()", "as": "c"}, {"enter": "c"}, {"set_grad_enabled": False}]
    fine = [{"probe": "a", "read": ["inference"]}]
    programs = [[{"tensor": 1, "as": "x"}, {step: "x"}] for step in ("clone", "detach")]
    programs = [fine, programs[0], fine, programs[1], fine, leak, fine]
    cases = [{"id": f"c{n}", "program": program} for n, program in enumerate(programs)]
    status, results = run(cases, MISBEHAVING)
    assert status == 1
    assert [r["outcome"] for r in results] == "pass crash pass timeout pass pass pass".split()
    assert "signal 11" in results[1]["reason"]
    assert not results[-1].get("reason")  # It did not need a clean start to pass.
    for result, word in ((results[1], "crashed"), (results[3], "hung")):
        done = script(torch, result["evidence"]["reproducer"])
        assert (done.returncode, done.stdout.split()[-1]) == (1, word)


def test_users_text_runs_no_code_and_changes_no_verdict(run, tmp_path):
    status, results = run([case_using(name) for name in NAMES])
    wrong = {r["id"]: r.get("evidence", r).get("difference") for r in results if "evidence" in r}
    assert wrong == {}
    assert [r["outcome"] for r in results] == ["pass"] * len(NAMES)
    assert status == 0
    assert not (tmp_path / "ran").exists()


def test_what_show_prints_runs_and_keeps_text_as_text(gradspec, script, torch, tmp_path):
    name = NAMES[-1]
    (tmp_path / "cases.yaml").write_text(json.dumps([case_using(name)], indent=1))
    done = script(torch, gradspec("show", tmp_path / "cases.yaml", "--impl", "torch").stdout)
    assert done.returncode == 0, done.stderr
    events = [ast.literal_eval(line) for line in done.stdout.splitlines()]
    assert events[-1] == {"label": name, "grad": True, "value": name}
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
def test_a_reproducer_tells_broken_from_fixed_from_unable(run, script, torch, python_of, tmp_path):
    name = NAMES[-1]
    program = [
        {"def": name, "decorators": ["set_grad_enabled(False)"], "body": []},
        {"probe": name},
    ]
    old = python_of("torch-1.13.1")
    _, [result] = run([{"id": name, "program": program}], python=old)
    reproducer = result["evidence"]["reproducer"]

    broken = script(old, reproducer)
    assert broken.returncode == 1
    assert "1.13.1" in broken.stdout and "expected grad=True, got grad=False" in broken.stdout
    assert script(torch, reproducer).returncode == 0
    assert script(torch, reproducer, "-S", "-E").returncode == 125  # No PyTorch.
    assert script(python_of("torch-1.6.0"), reproducer).returncode == 125  # No such decorator.
    assert not (tmp_path / "ran").exists()


TOY = f"extends: {ROOT / 'tests/toy/toy.yaml'}\n"
TOY_PATH = {"PYTHONPATH": ROOT / "tests/toy"}


@pytest.mark.parametrize(
    ("rest", "status"),
    [
        ("", 1),
        ("absent: {enable_grad: 'release() < (1,)'}", 1),
        ("absent: {enable_grad: 'release() < (2,)'}", 0),
        ("features: {enable_grad: 'release() >= (2,)'}", 0),
    ],
)
def test_a_spelling_must_resolve_unless_the_profile_knows_why_not(gradspec, tmp_path, rest, status):
    profile = tmp_path / "mine.yaml"
    profile.write_text(TOY + "spellings: {enable_grad: toy_framework.Gaurd(True)}\n" + rest)
    done = gradspec("check-adapter", "--impl", profile, "--python", sys.executable, env=TOY_PATH)
    assert done.returncode == status, done.stdout
    assert ("'enable_grad' uses toy_framework.Gaurd" in done.stdout) == (status == 1)


FRAMEWORK = """
import json
entries = 0
depth = 0
def read():
    return json.loads("{")
def wrap():
    try:
        read()
    except Exception as error:
        raise RuntimeError("wrapped") from error
def call(function):
    function()
def interrupt():
    try:
        read()
    except Exception:
        raise RuntimeError("another")
"""


@pytest.fixture
def worker(gradspec, tmp_path):
    """Starts a worker as gradspec would, sends each source with its keys, and gives the replies."""

    def talk(batches, more=""):
        (tmp_path / "little.py").write_text(FRAMEWORK)
        (tmp_path / "python").write_text("#!/bin/sh\nhead -n 1 > greeting\n")
        (tmp_path / "python").chmod(0o755)
        (tmp_path / "mine.yaml").write_text(
            "name: little\nimport: import little\nversion: '1'\nspellings: {grad_enabled: 'True'}"
            f"\n{more}"
        )
        gradspec("check-adapter", "--impl", "mine.yaml", "--python", "./python", cwd=tmp_path)
        lines = [
            json.dumps({"run": [{"id": 1, "source": source}], "seconds": 60, **keys}) + "\n"
            for source, keys in batches
        ]
        printed = subprocess.check_output(
            [sys.executable, ROOT / "harness/python/worker.py"],
            input=(tmp_path / "greeting").read_text() + "".join(lines),
            env={"PYTHONPATH": str(tmp_path)},
            text=True,
        )
        return [json.loads(line) for line in printed.splitlines()[1:]]

    return talk


def test_an_error_says_where_it_came_from(worker):
    sources = ["pass", "pass\nraise ValueError", "def f():\n    little.wrap()\nf()"]
    sources += ["little.interrupt()", "def f():\n    raise ValueError\nlittle.call(f)"]
    replies = worker([(source, {}) for source in sources])
    assert [reply.get("origin") for reply in replies] == [
        None,
        {"line": 2, "where": ""},
        {"line": 2, "where": "little.py:read"},
        {"line": 1, "where": "little.py:interrupt"},
        {"line": 2, "where": ""},
    ]


def test_warm_programs_share_a_history_until_they_start_over(worker):
    count = "little.entries += 1; probe('n', value=little.entries)"
    keys = [{}, {}, {"fresh": True}, {}, {"start_over": True}, {}]
    replies = worker([(count, each) for each in keys])
    assert [reply["trace"][0]["value"] for reply in replies] == [1, 2, 1, 3, 1, 2]


@pytest.mark.parametrize(
    ("reset", "entries"),
    [("little.depth = 0", [1, 2]), ("little.depth = 5", [1, 1]), ("little.absent()", [1, 1])],
)
def test_a_reset_saves_the_process_only_if_it_works(worker, reset, entries):
    source = "little.entries += 1; probe('n', value=little.entries, depth=little.depth)"
    more = f"hidden_state: little.depth\nreset: {reset}"
    replies = worker([(source + "; little.depth += 1", {})] * 2, more)
    seen = [(reply["trace"][0]["value"], reply["trace"][0]["depth"]) for reply in replies]
    assert seen == [(each, 0) for each in entries]


def test_the_collector_does_not_walk_what_earlier_programs_left(worker):
    leave = "little.kept = [[] for _ in range(5000)]"
    count = "import gc; probe('n', value=len(gc.get_objects()), kept=len(little.kept))"
    event = worker([(leave, {}), (count, {})])[1]["trace"][0]
    assert event["value"] < event["kept"]


def test_pytorch_keeps_its_process_when_a_program_leaves_autocast_open(gradspec, torch, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "extends: torch\nimport: import os, torch\n"
        "spellings:\n  no_grad: print(os.getpid(), file=open('pids', 'a')) or torch.no_grad()"
    )
    program = [
        {"make": "autocast(dtype=float16)", "as": "guard"},
        {"enter": "guard"},
        {"with": "no_grad()", "body": [{"probe": "inside"}]},
    ]
    cases = [{"id": name, "program": [{"probe": name}, *program]} for name in "abc"]
    (tmp_path / "cases.yaml").write_text(json.dumps(cases))
    options = ["--impl", "mine.yaml", "--python", torch, "--strict", "--require-all"]
    done = gradspec("run", "cases.yaml", *options, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    pids = (tmp_path / "pids").read_text().split()
    assert pids == [pids[0]] * 3


def test_a_reproducer_prints_escape_codes_as_text(run, script, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(TOY_PATH["PYTHONPATH"]))
    program = [{"with": "no_grad()", "body": [{"probe": "a\x1b[2J\x9b1m\u202e"}]}]
    profile = TOY + "spellings: {no_grad: toy_framework.Guard(True)}"
    _, [result] = run([{"id": "a", "program": program}], profile, sys.executable)
    reproducer = result["evidence"]["reproducer"]
    done = script(sys.executable, reproducer)
    assert done.returncode == 1 and r"a\x1b[2J\x9b1m\u202e: expected" in done.stdout
    assert not {"\x1b", "\x9b"} & set(reproducer)


# The guard says which processes wait for it, and needs a little more time once it is let go.
STALLING = """
import os, pathlib, time
def wait():
    pathlib.Path("ids").write_text(f"{os.getppid()} {os.getpid()}")
    os.rename("ids", "waiting")
    while not os.path.exists("go"):
        time.sleep(0.01)
    time.sleep(0.3)
    return False
"""


def test_a_stall_of_the_machine_is_no_time_out(gradspec, tmp_path):
    (tmp_path / "stalling.py").write_text(STALLING)
    (tmp_path / "mine.yaml").write_text(
        TOY + "seconds: 1.5\nimport: import toy_framework, stalling\n"
        "spellings: {no_grad: toy_framework.Guard(stalling.wait())}"
    )
    (tmp_path / "cases.yaml").write_text("- {id: a, program: [{with: no_grad(), body: []}]}")
    with subprocess.Popen(
        [gradspec.path, "run", "cases.yaml", "--impl", "mine.yaml", "--python", sys.executable],
        env={**os.environ, "PYTHONPATH": f"{tmp_path}:{TOY_PATH['PYTHONPATH']}"},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        text=True,
    ) as running:
        while not (tmp_path / "waiting").exists():
            assert running.poll() is None
            time.sleep(0.01)
        ids = [running.pid, *map(int, (tmp_path / "waiting").read_text().split())]
        for each in ids:
            os.kill(each, signal.SIGSTOP)
        time.sleep(7)  # Beyond the worker's limit, and beyond gradspec's limit for the worker.
        (tmp_path / "go").touch()
        for each in ids:
            os.kill(each, signal.SIGCONT)
        printed = running.communicate()[0]
    assert running.returncode == 0 and "1 passed" in printed, printed


@pytest.mark.slow
def test_python_3_14_raises_no_false_alarm(gradspec, python_of):
    python = python_of("torch-2.10.0-python-3.14")
    fixed_later = ["transform.inference.*", "sibling.*.view-replay", "autocast.cache.first-use-*"]
    fixed_later += ["autocast.cache.linear-first-*", "checkpoint.contexts.*error*"]
    excluded = [word for cases in fixed_later for word in ("--exclude", cases)]
    done = gradspec("run", "--impl", "torch", "--python", python, "--strict", *excluded)
    assert done.returncode == 0, done.stdout


def test_a_library_with_its_own_version_keeps_the_cases_of_its_framework(
    gradspec, python_of, tmp_path
):
    profile = tmp_path / "library.yaml"
    profile.write_text("extends: torch\nversion: '\"0.1\"'\n")
    target = ["--impl", profile, "--python", python_of("torch-2.14.1")]
    done = gradspec("run", *target, "--filter", "checkpoint.*", "--require-all")
    assert done.returncode == 0 and "library 0.1: " in done.stdout, done.stdout + done.stderr

    script = gradspec("show", "checkpoint.recomputation.custom-function", *target).stdout
    ran = subprocess.run([target[-1], "-c", script], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
