"""Runs action.yml's own steps as a GitHub runner would. Caches and artifacts are folders."""

import fnmatch
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parent.parent
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
OPERATORS = {"&&": " and ", "||": " or ", "!": " not ", "!=": "!=", "cancelled()": "False"}


def evaluate(expression: str, context: dict[str, str]) -> object:
    """Unlike on GitHub, a name that the context lacks is an error, unless it is a step's output."""

    def in_python(match: re.Match[str]) -> str:
        token = match[0]
        if token in OPERATORS or token.startswith("'"):
            return OPERATORS.get(token, token)
        return repr(context.get(token, "") if token.startswith("steps.") else context[token])

    tokens = r"'[^']*'|&&|\|\||!=?|cancelled\(\)|[a-z][\w.-]*"
    return eval(re.sub(tokens, in_python, expression).strip())


def expand(values: dict[str, object], context: dict[str, str]) -> dict[str, str]:
    return {
        name: re.sub(r"\$\{\{(.*?)\}\}", lambda at: str(evaluate(at[1], context)), str(value))
        for name, value in values.items()
    }


def should_run(step: dict, context: dict[str, str], has_failed: bool) -> bool:
    condition = step.get("if", "${{ 1 }}").removeprefix("${{").removesuffix("}}")
    return bool(evaluate(condition, context)) and (not has_failed or "cancelled()" in condition)


@dataclass
class GitHub:
    """A repository, and what GitHub keeps for it from one run of a workflow to the next."""

    repository: Path
    storage: Path
    env: dict[str, str]
    run_number: int = 1
    caches: dict[str, Path] = field(default_factory=dict)
    artifacts: dict[tuple[str, str], Path] = field(default_factory=dict)

    @property
    def run_id(self) -> str:
        return str(9000 + self.run_number)

    def artifact(self, name: str) -> Path:
        return self.artifacts[self.run_id, name]

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.storage))


class Job:
    """One use of the Action, on a new machine. It leaves `status`, `log` and `summary`."""

    def __init__(self, github: GitHub, inputs: dict[str, str], index: int = 0) -> None:
        assert inputs.keys() <= ACTION["inputs"].keys()
        self.github, self.temp = github, github.new_folder()
        self.workspace = shutil.copytree(github.repository, github.new_folder() / "work space")
        self.status, self.log = 0, ""
        self.context = {
            "github.run_id": github.run_id,
            "github.run_attempt": "1",
            "github.token": "token",
            "runner.temp": str(self.temp),
            "strategy.job-index": str(index),
        }
        for name, declared in ACTION["inputs"].items():
            self.context[f"inputs.{name}"] = inputs.get(name, declared.get("default", ""))

        (self.temp / "summary").touch()
        for step in ACTION["runs"]["steps"]:
            if not should_run(step, self.context, self.status != 0):
                continue
            if "run" in step:
                self.run(step)
            else:
                stand_in = getattr(self, re.sub(r"\W", "_", step["uses"]))
                stand_in(expand(step["with"], self.context))
        self.summary = (self.temp / "summary").read_text()

    def run(self, step: dict) -> None:
        assert step["shell"] == "bash" and "${{" not in step["run"]
        output = self.temp / "output"
        output.write_text("")
        env = {
            **os.environ,
            **self.github.env,
            **expand(step["env"], self.context),
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_OUTPUT": str(output),
            "GITHUB_RUN_NUMBER": str(self.github.run_number),
            "GITHUB_STEP_SUMMARY": str(self.temp / "summary"),
            "RUNNER_TEMP": str(self.temp),
        }
        command = ["bash", "-eo", "pipefail", "-c", step["run"]]
        done = subprocess.run(command, cwd=self.workspace, env=env, capture_output=True, text=True)
        self.status = self.status or done.returncode
        self.log += done.stdout + done.stderr
        for line in output.read_text().splitlines():
            name, value = line.split("=", 1)
            self.context[f"steps.{step['id']}.outputs.{name}"] = value

    def fetch(self, stored: Path, path: str | Path) -> None:
        shutil.copytree(stored, self.workspace / path, dirs_exist_ok=True)

    def actions_cache_restore_v4(self, given: dict[str, str]) -> None:
        keys = [key for key in self.github.caches if key.startswith(given["restore-keys"])]
        if keys:
            self.fetch(self.github.caches[keys[-1]], given["path"])

    def actions_cache_save_v4(self, given: dict[str, str]) -> None:
        assert given["key"] not in self.github.caches, "a cache cannot be replaced"
        stored = self.github.new_folder() / "cache"
        self.github.caches[given["key"]] = shutil.copytree(self.workspace / given["path"], stored)

    def actions_upload_artifact_v4(self, given: dict[str, str]) -> None:
        """As the real one, it drops hidden files and empty folders, and refuses some names."""
        source, stored = self.workspace / given["path"], self.github.new_folder()
        for file in filter(Path.is_file, source.rglob("[!.]*")):
            copy = stored / file.relative_to(source)
            assert not set(str(copy)) & set('":<>|*?')
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        self.github.artifacts[self.github.run_id, given["name"]] = stored

    def actions_download_artifact_v4(self, given: dict[str, str]) -> None:
        run_id = given.get("run-id", self.github.run_id)
        if "name" in given:
            self.fetch(self.github.artifacts[run_id, given["name"]], given["path"])
            return
        for (run, name), stored in self.github.artifacts.items():
            if run == run_id and fnmatch.fnmatch(name, given["pattern"]):
                self.fetch(stored, Path(given["path"], name))
