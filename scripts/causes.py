"""Rewrites docs/causes.md between its two marks, from the shipped lists."""

from collections import Counter
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/causes.md"
PROFILES = ROOT / "harness/implementations"
SUFFIX = ".deviations.yaml"
START = "<!-- scripts/causes.py makes what follows from the lists. -->\n"
END = "<!-- End of what is made. -->\n"

Fields = dict[str, Any]


def read(path: Path) -> Fields:
    fields: Fields = yaml.safe_load(path.read_bytes())
    return fields


def as_markdown(text: str) -> str:
    """Plain text in a table's cell. What is in backticks stays code."""
    parts = " ".join(text.split()).split("`")
    for sign in "\\*<[":
        parts[::2] = [part.replace(sign, "\\" + sign) for part in parts[::2]]
    parts[::2] = [part.replace("__", r"\_\_") for part in parts[::2]]
    return "`".join(parts).replace("|", r"\|")


def table(heads: list[str], rows: list[list[str]]) -> str:
    lines = [f"| {' | '.join(row)} |\n" for row in [heads, *rows]]
    return "".join([lines[0], "|---" * len(heads) + "|\n", *lines[1:]])


def status_of(cause: Fields) -> str:
    return str(cause.get("status", "bug"))


def cause_row(cause: Fields) -> list[str]:
    words = as_markdown(f"{cause['title'].rstrip('.')}. {cause.get('reason', '')}")
    if status_of(cause) != "bug":
        words = f"**{status_of(cause).capitalize()}.** {words}"
    if link := cause.get("link"):
        words += f" ([{link.rstrip('/').rpartition('/')[2]}]({link}))"
    return [f"`{cause['id']}`", words]


def summary_row(name: str, listed: Fields) -> list[str]:
    statuses = Counter(map(status_of, listed["causes"]))
    cases = sum(len(cause.get("cases", {})) for cause in listed["causes"])
    counts = [statuses.total(), statuses["intended"], cases]
    return [f"[{name}](#{name})", listed["written_for"], *map(str, counts)]


def section(name: str, lists: dict[str, Fields]) -> str:
    """What it shares with the implementation that it extends is not said twice."""
    causes = lists[name]["causes"]
    parent = read(PROFILES / f"{name}.yaml").get("extends")
    inherited = {cause["id"] for cause in lists[parent]["causes"]} if parent in lists else set()
    own = [cause for cause in causes if cause["id"] not in inherited]
    text = f"## {name}\n\n"
    if shared := len(causes) - len(own):
        text += f"It has {shared} of the causes of [{parent}](#{parent}), and these.\n\n"
    return text + table(["Cause", "What goes wrong"], [cause_row(cause) for cause in own])


def page() -> str:
    names = sorted(path.name.removesuffix(SUFFIX) for path in PROFILES.glob("*" + SUFFIX))
    lists = {name: read(PROFILES / (name + SUFFIX)) for name in names}
    heads = ["Implementation", "Version", "Causes", "Intended", "Cases that differ"]
    summary = table(heads, [summary_row(name, listed) for name, listed in lists.items()])
    before, rest = PAGE.read_text(encoding="utf-8").split(START)
    _, after = rest.split(END)
    sections = [section(name, lists) for name in names]
    return "\n".join([before + START, summary, *sections, END + after])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
