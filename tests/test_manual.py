"""The manual's examples run, and what it says is true."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


@pytest.fixture
def shell(gradspec, python_of, tmp_path):
    """Runs commands with gradspec and PyTorch on the path, beside the files of these pages."""
    for page in PAGES:
        for block in blocks(page, "yaml") + blocks(page, "python"):
            if name := re.match(r"# (\S+\.(?:yaml|py))\n", block):
                (tmp_path / name[1]).write_text(block)
    path = [gradspec.path.parent, Path(python_of("torch-2.14.1")).parent, os.environ["PATH"]]
    env = {**os.environ, "PATH": os.pathsep.join(map(str, path))}

    def run(script):
        return subprocess.run(
            ["sh", "-ec", script],
            cwd=tmp_path,
            env=env,
            capture_output=True,
            text=True,
            check=False,
        )

    return run


@pytest.mark.parametrize(
    "page", ["README.md", "docs/cases.md", "docs/commands.md", "docs/python.md", "docs/fuzzing.md"]
)
def test_the_commands_of_a_page_succeed(shell, page):
    scripts = [block for block in blocks(ROOT / page, "sh") if block.startswith("gradspec ")]
    assert scripts
    # How long the fuzzer searches is not what is being checked.
    done = shell(re.sub(r"--time \d+", "--time 1", "".join(scripts)))
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_the_readmes_failure_is_real(gradspec, python_of):
    [shown] = blocks(ROOT / "README.md", "text")
    old = ["--impl", "torch", "--python", python_of("torch-1.13.1")]
    below_the_title = shown.partition("\n")[2]
    assert below_the_title in gradspec("run", *old, "--filter", "*113298*").stdout


def test_the_language_page_is_the_programs_own_table(gradspec):
    page = ROOT / "docs/language.md"
    introduction = page.read_text().split("## ")[0]
    text = introduction + gradspec("list", "statements").stdout
    if os.environ.get("UPDATE_GOLDEN") == "1":
        page.write_text(text)
    assert page.read_text() == text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_flags_exist(gradspec, page):
    text = page.read_text()
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for command, rest in re.findall(r"^(?:\$ )?gradspec ([a-z-]+) (.*)", text, re.M):
        usage = gradspec(command, "--help").stdout
        for flag in re.findall(r"(?<!\S)--[a-z-]+", rest):
            assert flag in usage, f"gradspec {command} {flag}"
