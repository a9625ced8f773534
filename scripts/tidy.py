"""Runs clang-tidy from the source root, on the files that have not passed before as they are now.

A pass is remembered under a hash of all that decides it: the file and every header that it
includes, its flags, its configuration, clang-tidy's version and this script. The checkout's own
path is left out, so every clone shares the cache.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# The flags are g++'s, and the compiler's own warnings are the build's business.
TIDY = ["clang-tidy", "--quiet", "--extra-arg=-w"]


@dataclass(frozen=True)
class Unit:
    source: Path
    folder: Path
    compiler: str
    flags: list[str]


def read_units(build: Path) -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        compiler, *flags = shlex.split(entry["command"])
        output = flags.index("-o")
        del flags[output : output + 2]
        source = Path(entry["file"])
        units[source.resolve()] = Unit(source, Path(entry["directory"]), compiler, flags)
    return units


def output_of(command: list[str], folder: Path | None = None) -> str:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def inputs_of(unit: Unit) -> list[Path]:
    rule = output_of([unit.compiler, *unit.flags, "-w", "-M", "-MT", "unit"], unit.folder)
    words = re.findall(r"(?:\\.|[^\s\\])+", rule.removeprefix("unit:"))
    return [unit.folder / re.sub(r"\\(.)", r"\1", word).replace("$$", "$") for word in words]


def key_of(unit: Unit) -> str:
    parts = [
        *re.findall(r"version \S+", output_of([*TIDY, "--version"])),
        digest(Path(__file__)),
        *(digest(config) for config in configs_of(unit.source)),
        *unit.flags,
        *(f"{path} {digest(path)}" for path in inputs_of(unit)),
    ]
    text = re.sub(re.escape(str(Path.cwd())) + r"(?=[/\n\"])", "ROOT", "\n".join(parts))
    return hashlib.sha256(text.encode()).hexdigest()


def configs_of(source: Path) -> list[Path]:
    candidates = (folder / ".clang-tidy" for folder in source.parents)
    return [path for path in candidates if path.is_file()]


def check(unit: Unit, build: Path, cache: Path) -> str:
    """Gives "cached", "passed" or "failed", and prints why it failed."""
    try:
        stamp = cache / key_of(unit)
        if stamp.exists():
            return "cached"
        output_of([*TIDY, "-p", str(build), str(unit.source)])
    except subprocess.CalledProcessError as error:
        print(error.stdout + error.stderr, flush=True)
        return "failed"
    if stamp.name == key_of(unit):  # Nothing was edited while clang-tidy ran.
        stamp.touch()
    return "passed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of compile_commands.json")
    parser.add_argument("cache", type=Path)
    parser.add_argument("sources", type=Path, nargs="+")
    arguments = parser.parse_args()
    arguments.cache.mkdir(parents=True, exist_ok=True)

    known = read_units(arguments.build)
    units = []
    for source in arguments.sources:
        if source.resolve() in known:
            units.append(known[source.resolve()])
        else:
            print(f"{source} is not part of this build, so clang-tidy does not check it")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda unit: check(unit, arguments.build, arguments.cache), units))
    print(", ".join(f"{results.count(word)} {word}" for word in ("passed", "cached", "failed")))
    return 1 if "failed" in results or not results else 0


if __name__ == "__main__":
    sys.exit(main())
