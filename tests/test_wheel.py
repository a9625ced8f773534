"""The wheel that is published. Building it is also the test of today's compiler and libraries."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from test_install import ROOT, check_loads_nothing_from_the_current_folder, commit_working_tree, run

MANYLINUX = {"libc", "libdl", "libgcc_s", "libm", "libpthread", "librt", "libstdc++"}
CASE = "import torch\n\nwith torch.no_grad():\n    assert not torch.is_grad_enabled()\n"


@pytest.fixture(scope="module")
def prefix(tmp_path_factory) -> Path:
    """A clean environment with the wheel of a checkout that is gone."""
    folder = tmp_path_factory.mktemp("wheel")
    commit_working_tree(folder / "checkout")
    wheel = Path(run(folder / "checkout/scripts/wheel", "dist", cwd=folder).strip())
    shutil.rmtree(folder / "checkout")
    assert list(folder.glob("dist/gradspec-*-py3-none-manylinux_2_28_x86_64.whl")) == [wheel]

    prefix = folder / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", prefix)
    pip = [sys.executable, "-m", "pip", "--python", prefix / "bin/python"]
    run(*pip, "install", "--no-index", wheel)
    return prefix


@pytest.mark.slow
def test_it_takes_no_library_from_the_toolchain(prefix: Path, tmp_path: Path) -> None:
    program = prefix / "bin/gradspec"
    libraries = re.findall(r"(lib[\w+-]+)\.so\S* => (.+) \(", run("ldd", program))
    outside = {name: path for name, path in libraries if not path.startswith(str(prefix))}
    assert "libc" in outside and outside.keys() <= MANYLINUX
    assert all(path.startswith(("/lib", "/usr/lib")) for path in outside.values())
    check_loads_nothing_from_the_current_folder(program, tmp_path / "decoys")


@pytest.mark.slow
def test_it_does_each_job_with_no_compiler(prefix: Path, python_of, tmp_path: Path) -> None:
    shutil.copytree(ROOT / "tests/toy", tmp_path / "toy")
    env = {"PATH": str(prefix / "bin"), "PYTHONPATH": "toy", "TOY_FAULTS": "skips_restore_on_error"}

    def gradspec(*arguments: str, status: int = 0) -> str:
        command = ["gradspec", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    torch = ["--impl", "torch", "--python", python_of("torch-2.14.1")]
    gradspec("run", *torch, "--strict", "--require-all", "--out", "run.json")
    assert json.loads((tmp_path / "run.json").read_text())["summary"]["pass"] > 600

    limits = ["--time", "480", "--max-findings", "1", "--seed", "1", "--no-seeds"]
    toy = ["--impl", "toy/toy.yaml", "--state", "state", "--out", "fuzz.json"]
    assert "guard.restore-on-error" in gradspec("fuzz", *toy, *limits, status=1)

    (tmp_path / "case.py").write_text(CASE)
    assert "no_grad()" in gradspec("import", "case.py")

    gradspec("export", "case.py", *torch, "--out", "exported")
    assert any("torch.no_grad()" in path.read_text() for path in tmp_path.glob("exported/test_*"))

    gradspec("report", "run.json", "fuzz.json", "--html", "page.html", "--junit", "junit.xml")
    assert "</html>" in (tmp_path / "page.html").read_text()
    assert "<failure" in (tmp_path / "junit.xml").read_text()

    (tmp_path / "broken.yaml").write_text("id: [")
    assert "broken.yaml:1:" in gradspec("run", "broken.yaml", status=2)


def test_the_script_says_that_it_needs_conda(tmp_path: Path) -> None:
    (tmp_path / "bin").mkdir()
    for tool in ["awk", "bash", "dirname", "flock", "mkdir", "nproc", "rm", "touch", "uname"]:
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    env = {"PATH": str(tmp_path / "bin"), "HOME": str(tmp_path)}
    command = [ROOT / "scripts/wheel", tmp_path / "dist"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (3, "")
    assert "there is no micromamba, mamba or conda" in done.stderr
