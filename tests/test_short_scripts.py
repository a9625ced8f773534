"""Reproducers that can be pasted into an issue."""

import json
import os
import subprocess
import sys

import pytest
from conftest import ROOT
from test_worker import NAMES

TOY = ROOT / "tests/toy"
INTERRUPTED = [{"with": "no_grad()", "body": [{"raise": "KeyboardInterrupt"}]}]
MADE_BEFORE = [
    {"make": "no_grad()", "as": "guard"},
    {"set_grad_enabled": False},
    {"with": "guard", "body": []},
]


@pytest.fixture
def reproducers(gradspec, tmp_path):
    """The scripts that `run` writes for these programs."""

    def run(programs, impl, python, env=None):
        cases = [{"id": f"case{n}", "program": program} for n, program in enumerate(programs)]
        (tmp_path / "cases.yaml").write_text(json.dumps(cases, indent=1))
        options = ["--impl", impl, "--python", python, "--reproducers", tmp_path / "scripts"]
        done = gradspec("run", tmp_path / "cases.yaml", "--strict", *options, env=env)
        assert done.returncode == 1, done.stdout + done.stderr
        return sorted((tmp_path / "scripts").glob("*.py"))

    return run


def execute(python, script, **env):
    env = {**os.environ, **env}
    return subprocess.run(
        [python, script], cwd=script.parent, env=env, capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize(
    ("impl", "mutations"),
    [
        ("torch", 300),
        pytest.param("torch", 4000, marks=pytest.mark.slow),
        pytest.param("torch-compile", 600, marks=pytest.mark.slow),
    ],
)
def test_every_short_script_exits_0_where_nothing_is_wrong(gradspec, python_of, impl, mutations):
    driver = [gradspec.path.parent / "every_short_script", impl, str(mutations)]
    scripts = subprocess.run(driver, capture_output=True, check=True).stdout
    runner = [python_of("torch-2.14.1"), ROOT / "tests/drivers/exit_statuses.py"]
    printed = subprocess.run(runner, input=scripts, capture_output=True, check=True).stdout
    *failed, count = printed.splitlines()
    assert [json.loads(line) for line in failed[:3]] == []
    assert int(count) == len(scripts.splitlines()) > 5000


@pytest.mark.parametrize(
    ("fault", "program", "verdict"),
    [
        ("saves_at_construction", MADE_BEFORE, "expected grad=False, got True"),
        ("crashes_on_interrupt", INTERRUPTED, "expected the program to end, got a crash"),
        ("exits_on_interrupt", INTERRUPTED, "expected the program to end, got a crash"),
        ("hangs_on_interrupt", INTERRUPTED, "expected the program to end, got a hang"),
    ],
)
def test_it_tells_broken_from_fixed_from_unable(reproducers, tmp_path, fault, program, verdict):
    profile = tmp_path / "hasty.yaml"
    profile.write_text(json.dumps({"extends": str(TOY / "toy.yaml"), "seconds": 1}))
    broken = {"PYTHONPATH": str(TOY), "TOY_FAULTS": fault}
    [script] = reproducers([program], profile, sys.executable, broken)
    assert len(script.read_text().splitlines()) <= 20

    done = execute(sys.executable, script, **broken)
    assert (done.returncode, done.stdout) == (1, f"1.0 {verdict}\n")
    assert execute(sys.executable, script, PYTHONPATH=str(TOY)).returncode == 0
    assert execute(sys.executable, script, PYTHONPATH="").returncode == 125


def test_users_text_stays_text(reproducers, tmp_path):
    name = "".join(NAMES[-5:])
    guarded = [{"with": "no_grad()", "body": [{"raise": "ValueError"}]}]
    program = [
        {"def": name, "doc": name, "body": guarded},
        {"try": [{"call": name, "as": "got"}], "except": {"ValueError": [{"probe": name}]}},
    ]
    broken = {"PYTHONPATH": str(TOY), "TOY_FAULTS": "skips_restore_on_error"}
    [script] = reproducers([program], TOY / "toy.yaml", sys.executable, broken)
    assert "def probe" not in script.read_text()
    assert execute(sys.executable, script, **broken).returncode == 1
    assert execute(sys.executable, script, PYTHONPATH=str(TOY)).returncode == 0
    assert not list(tmp_path.rglob("ran"))


def test_a_fault_that_needs_the_harness_keeps_the_long_script(reproducers, tmp_path):
    profile = tmp_path / "shy.yaml"
    lie = "toy_framework.is_enabled() or 'events' in globals()"
    profile.write_text(
        json.dumps({"extends": str(TOY / "toy.yaml"), "spellings": {"grad_enabled": lie}})
    )
    program = [{"with": "no_grad()", "body": [{"probe": "inside"}]}]
    [script] = reproducers([program], profile, sys.executable, {"PYTHONPATH": TOY})
    assert "the harness may be the reason" in script.read_text()
    assert execute(sys.executable, script, PYTHONPATH=str(TOY)).returncode == 1


def test_a_compilers_script_prints_both_results_through_a_tensor(reproducers, python_of):
    torch = python_of("torch-2.14.1")
    [script] = reproducers([[*MADE_BEFORE, {"probe": "after"}]], "torch-compile", torch)
    text = script.read_text()
    assert len(text.splitlines()) <= 20
    assert 'torch.compile(backend="eager")' in text
    assert "torch._" not in text.replace("torch.__version__", "")
    done = execute(torch, script)
    assert done.returncode == 1
    assert [line.split(" ", 1)[1] for line in done.stdout.splitlines()] == [
        "eager expected requires_grad=False, got False",
        "compiled expected requires_grad=False, got True",
    ]
