"""Fixtures for the tests that run the program as a user does."""

import functools
import json
import os
import random
import resource
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
QUICK_ENVIRONMENT = "torch-2.14.1"
IS_WEEKLY = bool(os.environ.get("GRADSPEC_WHOLE_SUITES"))
IS_SLOW = pytest.StashKey[bool]()

# Runs each script in a fork, to pay for the framework's import once.
RUN_EACH = """
import os, runpy, sys
__import__(sys.argv[1])
for script in sys.argv[2:]:
    if os.fork() == 0:
        runpy.run_path(script, run_name="__main__")
        os._exit(99)
    print("\\n=== exit", os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    item.config.stash[IS_SLOW] = item.get_closest_marker("slow") is not None


@pytest.fixture(scope="session")
def gradspec():
    """Runs the program: gradspec("run", path, env={...}, cwd=folder) gives a CompletedProcess.

    `env` is added to the environment, and None there removes a variable. The default folder is
    the source root. Other keywords go to subprocess.run. `gradspec.path` is the program.
    """
    program = Path(os.environ.get("GRADSPEC", ROOT / "build/bin/gradspec")).absolute()
    if not program.is_file():
        pytest.fail(f"{program} is missing: run scripts/test, or set GRADSPEC", pytrace=False)

    def run(*arguments, env=None, cwd=ROOT, **options):
        variables = {**os.environ, **(env or {})}
        defaults = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 600}
        if "input" not in options:
            defaults["stdin"] = subprocess.DEVNULL
        return subprocess.run(
            [str(program), *map(str, arguments)],
            env={name: str(value) for name, value in variables.items() if value is not None},
            cwd=cwd,
            encoding="utf-8",
            check=False,
            **{**defaults, **options},
        )

    run.path = program
    return run


def seeded_sample(gradspec, seed, count, *prefixes):
    """The filters for some cases, and for all that start with one of the prefixes."""
    ids = [line.split()[0] for line in gradspec("list", "cases").stdout.splitlines()]
    sample = [*prefixes, *random.Random(seed).sample(ids, count)]
    return [word for id in sample for word in ("--filter", id + "*")]


class Toy:
    """Runs the program on tests/toy, in a folder of its own."""

    def __init__(self, gradspec, folder):
        self.gradspec, self.folder = gradspec, folder
        self.flags = ["--impl", "toy.yaml", "--python", sys.executable]
        self.set_profile()

    def set_profile(self, **keys):
        profile = {"extends": str(ROOT / "tests/toy/toy.yaml"), "name": "toy", **keys}
        (self.folder / "toy.yaml").write_text(json.dumps(profile))

    def env(self, faults):
        once = str(self.folder / "happened")
        return {"PYTHONPATH": str(ROOT / "tests/toy"), "TOY_FAULTS": faults, "TOY_ONCE": once}

    def baseline(self, faults=""):
        """The flags for a baseline that has these faults."""
        script = self.folder / "accepted"
        python = shlex.quote(sys.executable)
        script.write_text(f'#!/bin/sh\nTOY_FAULTS="{faults}" exec {python} "$@"\n')
        script.chmod(0o755)
        return ["--baseline", script]

    def __call__(self, *arguments, status, faults=""):
        """Checks the exit status. Gives the result file, with the output as its "printed"."""
        out = self.folder / "out.json"
        out.unlink(missing_ok=True)
        command = [*arguments, *self.flags, "--out", out]
        done = self.gradspec(*command, env=self.env(faults), cwd=self.folder)
        printed = done.stdout + done.stderr
        assert done.returncode == status, printed
        return {**(json.loads(out.read_text()) if status != 2 else {}), "printed": printed}

    def fuzz(self, *arguments, seconds=0.5, seed=1, **options):
        """With `seconds=None`, until the first new finding."""
        limit = ["--time", seconds] if seconds else ["--time", 480, "--max-findings", 1]
        flags = ["--state", "state", "--seed", seed, "--no-seeds", *limit]
        return self("fuzz", *flags, *arguments, **options)

    def again(self, command, faults=""):
        """Runs a command that a report gave."""
        return self.gradspec(*shlex.split(command)[1:], env=self.env(faults), cwd=self.folder)


@pytest.fixture
def toy(gradspec, tmp_path):
    return Toy(gradspec, tmp_path)


@pytest.fixture(scope="session")
def python_of(pytestconfig):
    """python_of("torch-2.14.1") is that environment's interpreter, installed first if need be.

    Only a test that is marked `slow` may ask for another environment.
    """

    def interpreter(name):
        if name != QUICK_ENVIRONMENT and not pytestconfig.stash[IS_SLOW]:
            pytest.fail(f"a test that needs {name} must have @pytest.mark.slow", pytrace=False)
        return installed(name)

    @functools.cache
    def installed(name):
        made = subprocess.run(
            [ROOT / "scripts/env", name], capture_output=True, text=True, check=False
        )
        if made.returncode != 0:
            pytest.fail(f"scripts/env {name} failed:\n{made.stderr}", pytrace=False)
        return made.stdout.rstrip("\n")

    return interpreter


@pytest.fixture(scope="session")
def cap_memory():
    """With `preexec_fn=cap_memory`, a process has 1 GB of address space."""

    def cap():
        if not os.environ.get("GRADSPEC_SANITIZED"):
            resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    return cap


@pytest.fixture(scope="session")
def golden():
    """golden(name, text) compares text with tests/golden/NAME. UPDATE_GOLDEN=1 rewrites it."""

    def compare(name, text):
        path = ROOT / "tests/golden" / name
        if os.environ.get("UPDATE_GOLDEN") == "1":
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        advice = f"if the output is right, UPDATE_GOLDEN=1 writes it to {path}"
        assert path.is_file(), advice
        assert text == path.read_text(encoding="utf-8"), advice

    return compare


@pytest.fixture(scope="session")
def check_reproducers():
    """check_reproducers(python, module, scripts): each exits 1, and says what it expected."""

    def check(python, module, scripts):
        command = [python, "-c", RUN_EACH, module, *scripts]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        # A script that raises exits 1 too, so each must also give its verdict.
        *outputs, rest = printed.split("=== exit 1\n")
        assert (len(outputs), rest) == (len(scripts), ""), printed
        for script, output in zip(scripts, outputs, strict=True):
            assert "expected" in output, script

    return check
