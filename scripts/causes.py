"""Rewrites docs/causes.md between its two marks, from the shipped lists and the open bugs."""

from collections import Counter
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/causes.md"
PROFILES = ROOT / "harness/implementations"
OPEN_BUGS = "examples/open-bugs.yaml"
SUFFIX = ".deviations.yaml"
START = "<!-- scripts/causes.py makes what follows from the lists. -->\n"
END = "<!-- End of what is made. -->\n"

Fields = dict[str, Any]


def read(path: Path) -> Fields:
    """A list, with what its causes take from the one that it extends filled in."""
    listed: Fields = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    base = read(path.parent / listed["extends"])["causes"] if "extends" in listed else []
    shared = {cause["id"]: {**cause, "cases": {}, "shared": True} for cause in base}
    listed["causes"] = [
        cause if "title" in cause else {**shared[cause["id"]], **cause}
        for cause in listed["causes"]
    ]
    return listed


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


def link_of(entry: Fields) -> str:
    link = entry.get("link")
    return f" ([{link.rstrip('/').rpartition('/')[2]}]({link}))" if link else ""


def cause_row(cause: Fields) -> list[str]:
    words = as_markdown(f"{cause['title'].rstrip('.')}. {cause.get('reason', '')}")
    if status_of(cause) != "bug":
        words = f"**{status_of(cause).capitalize()}.** {words}"
    return [f"`{cause['id']}`", words + link_of(cause)]


def summary_row(name: str, listed: Fields) -> list[str]:
    statuses = Counter(map(status_of, listed["causes"]))
    cases = sum(len(cause.get("cases", {})) for cause in listed["causes"])
    counts = [statuses.total(), statuses["intended"], cases]
    return [f"[{name}](#{name})", listed["written_for"], *map(str, counts)]


def section(name: str, listed: Fields) -> str:
    """What it shares with the list that it extends is not said twice."""
    own = [cause for cause in listed["causes"] if "shared" not in cause]
    text = f"## {name}\n"
    if shared := len(listed["causes"]) - len(own):
        parent = listed["extends"].removesuffix(SUFFIX)
        text += f"\nIt has {shared} of the causes of [{parent}](#{parent})"
        text += ", and these.\n" if own else ".\n"
    if own:
        text += "\n" + table(["Cause", "What goes wrong"], [cause_row(cause) for cause in own])
    return text


def open_bugs() -> str:
    cases = yaml.load((ROOT / OPEN_BUGS).read_bytes(), yaml.CSafeLoader)
    rows = [[f"`{case['id']}`", as_markdown(case["about"]) + link_of(case)] for case in cases]
    return (
        "## Eager PyTorch\n\n"
        "The specification describes these bugs of PyTorch's own, or leaves their step open, "
        "so the\n"
        f"suite passes. [{OPEN_BUGS}](../{OPEN_BUGS}) expects the right results, and fails.\n\n"
    ) + table(["Case", "What goes wrong"], rows)


def page() -> str:
    names = sorted(path.name.removesuffix(SUFFIX) for path in PROFILES.glob("*" + SUFFIX))
    lists = {name: read(PROFILES / (name + SUFFIX)) for name in names}
    heads = ["Implementation", "Version", "Causes", "Intended", "Cases that differ"]
    summary = table(heads, [summary_row(name, listed) for name, listed in lists.items()])
    before, rest = PAGE.read_text(encoding="utf-8").split(START)
    _, after = rest.split(END)
    sections = [section(name, listed) for name, listed in lists.items()]
    return "\n".join([before + START, summary, open_bugs(), *sections, END + after])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
