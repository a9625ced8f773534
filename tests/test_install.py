"""An installed gradspec works from any folder, once it is moved and its checkout is gone."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def run(*command, cwd=None, env=None):
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def check_loads_nothing_from_the_current_folder(program, folder):
    folder.mkdir()
    for name in re.findall(r"(\S+) => ", run("ldd", program)):
        (folder / name).write_text("This is no library, so loading it would fail.\n")
    assert (folder / "libstdc++.so.6").exists()
    run(program, "--version", cwd=folder)


def test_the_built_program_loads_nothing_from_the_current_folder(gradspec, tmp_path):
    check_loads_nothing_from_the_current_folder(gradspec.path, tmp_path / "decoys")


def check_installation(prefix, folder, python):
    check_loads_nothing_from_the_current_folder(prefix / "bin/gradspec", folder / "decoys")
    program = folder / "gradspec"
    program.symlink_to(prefix / "bin/gradspec")
    assert not [path for path in (prefix / "share/gradspec").rglob("*") if path.is_symlink()]

    run(program, "run", "--out", "run.json", cwd=folder)
    assert json.loads((folder / "run.json").read_text())["summary"]["pass"] > 100
    run(program, "run", "--impl", "torch", "--python", python, "--filter", "guard.*", cwd=folder)
    run(program, "fuzz", "--time", "1", "--state", "state", "--out", "fuzz.json", cwd=folder)
    assert json.loads((folder / "fuzz.json").read_text())["programs"] > 0
    run(program, "report", "run.json", "--html", "report.html", cwd=folder)
    assert "</html>" in (folder / "report.html").read_text()


def test_cmake_install(gradspec, python_of, tmp_path):
    run("cmake", "--install", gradspec.path.parent.parent, "--prefix", tmp_path / "first")
    moved = (tmp_path / "first").rename(tmp_path / "moved here")
    check_installation(moved, tmp_path, python_of("torch-2.14.1"))


def commit_working_tree(checkout):
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, checkout / name)
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["GIT_CONFIG_GLOBAL"] = os.devnull
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        run("git", *step, cwd=checkout, env=env)


@pytest.mark.slow
def test_wheel_from_a_git_url(python_of, tmp_path):
    """The build is quick because ccache has seen the same commands in build/."""
    checkout, prefix = tmp_path / "checkout", tmp_path / "environment"
    commit_working_tree(checkout)
    pip = [sys.executable, "-m", "pip"]
    env = {"CXX": "c++", **os.environ}  # CMake's own default, and not the name that built Python.
    run(*pip, "wheel", "--wheel-dir", tmp_path, f"git+{checkout.as_uri()}", env=env)
    shutil.rmtree(checkout)
    (wheel,) = tmp_path.glob("gradspec-*-py3-none-*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", prefix)
    run(*pip, "--python", prefix / "bin/python", "install", "--no-index", wheel)

    check_installation(prefix, tmp_path, python_of("torch-2.14.1"))
    assert wheel.name.split("-")[1] in run(prefix / "bin/gradspec", "--version")
    libraries = re.findall(r"(lib[\w+-]+)\.so\S* => (.+) \(", run("ldd", prefix / "bin/gradspec"))
    outside = {name for name, path in libraries if not path.startswith(str(prefix))}
    assert "libc" in outside
    assert outside <= {"libc", "libgcc_s", "libm", "libstdc++"}
