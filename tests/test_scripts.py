"""scripts/env and clang-tidy's cache, each in a small project of its own."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


class Environments:
    """A copy of scripts/env whose one environment installs a wheel from the disk."""

    def __init__(self, folder):
        self.scripts = shutil.copytree(ROOT / "scripts", folder / "scripts")
        self.cache = folder / "cache"
        self.prefix = self.cache / "gradspec/envs/toy"
        self.wheel = folder / "toy-1-py3-none-any.whl"
        version = "{}.{}".format(*sys.version_info)
        (self.scripts / "environments.txt").write_text(
            f"toy | {version} | | --no-index {self.wheel.name} | import toy\n"
        )

    def publish_wheel(self):
        with zipfile.ZipFile(self.wheel, "w") as wheel:
            wheel.writestr("toy.py", "")
            wheel.writestr(
                "toy-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1"
            )
            wheel.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
            wheel.writestr("toy-1.dist-info/RECORD", "")

    def get(self, name):
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        env = {**os.environ, "XDG_CACHE_HOME": str(self.cache), "PATH": path}
        return subprocess.run([self.scripts / "env", name], env=env, capture_output=True, text=True)


def test_env_names_what_it_can_install(tmp_path):
    result = Environments(tmp_path).get("../toy")
    assert (result.returncode, result.stdout) == (2, "")
    assert "  toy\n" in result.stderr


def test_env_redoes_a_half_made_environment_and_keeps_a_whole_one(tmp_path):
    environments = Environments(tmp_path)
    python = environments.prefix / "bin/python"
    failed = environments.get("toy")
    assert (failed.returncode, failed.stdout) == (3, "")

    # Even one that passes its check is half-made if its installation did not end.
    (next(environments.prefix.glob("lib/*/site-packages")) / "toy.py").touch()
    witness = environments.prefix / "witness"
    witness.touch()
    environments.publish_wheel()
    assert environments.get("toy").stdout == f"{python}\n"
    assert not witness.exists()

    witness.touch()
    (environments.prefix / ".gradspec-ready").unlink()
    assert environments.get("toy").stdout == f"{python}\n"
    assert witness.exists()
    assert environments.get("toy").stderr == ""


def test_a_quick_test_gets_only_one_pytorch(python_of):
    with pytest.raises(pytest.fail.Exception, match="needs paddle must have @pytest.mark.slow"):
        python_of("paddle")


@pytest.fixture
def tidy(python_of):
    env = {**os.environ, "PATH": f"{Path(python_of('clang-tidy')).parent}:{os.environ['PATH']}"}

    def run(project, flags=""):
        source = project / "spec/a.cpp"
        command = f"c++ '-I{project}' {flags} -o a.o -c '{source}'"
        entry = {"directory": str(project), "file": str(source), "command": command}
        (project / "compile_commands.json").write_text(json.dumps([entry]))
        script = [sys.executable, ROOT / "scripts/tidy.py", ".", "../cache", "spec/a.cpp"]
        return subprocess.run(script, cwd=project, env=env, capture_output=True, text=True)

    return run


@pytest.mark.slow
@pytest.mark.parametrize("change", ["header", "flags", "config"])
def test_tidy_shares_passes_between_checkouts_until_something_changes(tidy, tmp_path, change):
    first = tmp_path / "first"
    (first / "spec").mkdir(parents=True)
    shutil.copy(ROOT / ".clang-tidy", first)
    (first / "spec/a.hpp").write_text("#ifdef BAD\ninline int* bad = 0;\n#endif\n")
    (first / "spec/a.cpp").write_text('#include "spec/a.hpp"\ntypedef int Number;\n')
    assert tidy(first).stdout == "1 passed, 0 cached, 0 failed\n"

    second = shutil.copytree(first, tmp_path / "second one")
    assert tidy(second).stdout == "0 passed, 1 cached, 0 failed\n"

    if change == "header":
        (second / "spec/a.hpp").write_text("inline int* bad = 0;\n")
    if change == "config":
        (second / ".clang-tidy").write_text("{Checks: modernize-use-using, WarningsAsErrors: '*'}")
    for _ in range(2):
        result = tidy(second, "-DBAD" if change == "flags" else "")
        assert result.returncode == 1
        assert "[modernize-use-" in result.stdout
