"""A step of action.yml: runs one command, and writes its reports and the job's summary."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
import time
import uuid
from collections.abc import Iterable
from pathlib import Path

KEPT_RESULTS = 360  # Ninety nights of four machines.
SUMMARY_CHARACTERS = 100_000  # GitHub drops a summary of more than 1 MiB.
VERDICTS = {0: "passed", 1: "failed", 2: "has a wrong input"}
NO_STATE = (
    "There is no state from an earlier night: the cache was evicted, or no night has been merged. "
    "Set the input 'start-from' for one run: to the id of the last run whose merge succeeded, "
    "or to 'nothing' to begin again."
)


class Stop(Exception):
    """Ends the step with one of gradspec's exit codes."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def given(name: str) -> str:
    return os.environ[f"INPUT_{name.upper()}"]


def append(variable: str, text: str) -> None:
    with open(os.environ[variable], "a", encoding="utf-8") as file:
        file.write(text + "\n")


def summarize(text: str) -> None:
    append("GITHUB_STEP_SUMMARY", text + "\n")


def fenced(text: str) -> str:
    if len(text) > SUMMARY_CHARACTERS:
        half = SUMMARY_CHARACTERS // 2
        text = f"{text[:half]}\n[The log has the rest.]\n{text[-half:]}"
    fence = "`" * max([3] + [len(run) + 1 for run in re.findall("`+", text)])
    return f"{fence}text\n{text.rstrip()}\n{fence}"


def echo(lines: Iterable[bytes]) -> str:
    """Copies each line to the log at once, so that a job that is cancelled still shows it."""
    seen = bytearray()
    for line in lines:
        sys.stdout.buffer.write(line)
        sys.stdout.buffer.flush()
        seen += line
    return seen.decode(errors="replace")


def gradspec(*arguments: str | Path) -> int:
    """Gives the exit code. What the program prints goes to the log and to the summary."""
    command = [os.environ["GRADSPEC"], *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        printed = echo(process.stdout or [])
    if printed or process.returncode:
        verdict = VERDICTS.get(process.returncode, "is incomplete")
        summarize(f"### `gradspec {arguments[0]}` {verdict}\n\n{fenced(printed)}")
    return process.returncode if process.returncode >= 0 else 3


def upload_as(artifact: str) -> None:
    append("GITHUB_OUTPUT", f"artifact={artifact}")
    summarize(f"The artifact `{artifact}` has the page, `report.html`.")


def flags() -> list[str]:
    if not given("impl"):
        raise Stop(2, "Give the input 'impl': your profile, or a bundled implementation.")
    try:
        more = shlex.split(given("arguments"))
    except ValueError as error:
        raise Stop(2, f"The input 'arguments' cannot be read: {error}.") from None
    names = ["impl", "python", "deviations", "baseline"]
    return [f"--{name}={given(name)}" for name in names if given(name)] + more


def machine() -> str:
    return os.environ["GRADSPEC_MACHINE"] or "0"


def has_state(folder: Path) -> bool:
    return (folder / "state/gradspec-state.yaml").is_file()


def report_nights(folder: Path) -> int:
    results = sorted(folder.glob("nights/*.json"))
    for old in results[:-KEPT_RESULTS]:
        old.unlink()
    return gradspec("report", *results[-KEPT_RESULTS:], "--html", folder / "report.html")


def run(folder: Path) -> int:
    files = {"out": "results.json", "junit": "junit.xml", "html": "report.html"}
    folder.mkdir(exist_ok=True)
    for name in files.values():
        (folder / name).unlink(missing_ok=True)
    status = gradspec("run", *flags(), *(f"--{flag}={folder / files[flag]}" for flag in files))
    if (folder / "results.json").exists():
        upload_as(f"{folder}-run-{machine()}")
    return status


def fuzz(folder: Path) -> int:
    arguments = [*flags(), f"--time={given('time')}", f"--state={folder}/state"]
    if not has_state(folder):
        if given("start_from") != "nothing" and os.environ["GITHUB_RUN_NUMBER"] != "1":
            raise Stop(3, NO_STATE)
        summarize("This night starts from nothing.")

    (folder / "nights").mkdir(parents=True, exist_ok=True)
    now = time.strftime("%Y-%m-%dT%H%M%S", time.gmtime())
    result = folder / f"nights/{now}-{uuid.uuid4().hex[:8]}.json"
    statuses = [gradspec("fuzz", *arguments, "--out", result)]
    if result.exists():
        statuses.append(gradspec("report", result, "--junit", folder / "junit.xml"))
        statuses.append(report_nights(folder))
    if has_state(folder):  # Even a night that died may have saved findings.
        upload_as(f"{folder}-machine-{machine()}")
    return next(filter(None, statuses), 0)


def merge(folder: Path) -> int:
    fetched = Path(os.environ["RUNNER_TEMP"], f"{folder}-machines")
    # From version 5, download-artifact gives a lone artifact no folder of its own.
    machines = sorted(filter(has_state, [fetched, *fetched.glob("*")]))
    if not machines:
        raise Stop(3, "No machine left a state, so the saved one stays as it is.")
    (folder / "nights").mkdir(parents=True, exist_ok=True)
    for result in fetched.glob("**/nights/*.json"):
        shutil.copy(result, folder / "nights")
    states = [each / "state" for each in machines]
    status = gradspec("merge", *states, "--state", folder / "state") or report_nights(folder)
    if status == 0:
        upload_as(folder.name)
    return status


def main() -> int:
    commands = {"run": run, "fuzz": fuzz, "merge": merge}
    try:
        if given("command") not in commands:
            raise Stop(2, "The input 'command' must be run, fuzz or merge.")
        if not re.fullmatch(r"\w[\w.-]*", given("name"), re.ASCII):
            raise Stop(2, "The input 'name' must be one word of letters, digits, '_', '.' and '-'.")
        return commands[given("command")](Path(given("name")))
    except Stop as stop:
        print(f"::error title=gradspec::{stop}")
        summarize(f"### gradspec could not start\n\n{stop}")
        return stop.status


if __name__ == "__main__":
    sys.exit(main())
