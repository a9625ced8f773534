"""The measurements of scripts/bench. It runs under the interpreter that has PyTorch."""

from __future__ import annotations

import gc
import json
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

GRADSPEC = "build/bin/gradspec"
TORCH = ["--impl", "torch", "--python", sys.executable, "--strict"]


def cost(*command: str | Path) -> tuple[float, float]:
    """A command's seconds, and its peak megabytes."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def fuzz_results(folder: Path, *arguments: str, env: dict[str, str] | None = None) -> Any:
    out = folder / "fuzz.json"
    command = [GRADSPEC, "fuzz", "--no-seeds", "--seed", "1", "--out", str(out), *arguments]
    with tempfile.TemporaryDirectory() as state:
        subprocess.run(
            [*command, "--state", state], stdout=subprocess.DEVNULL, env=env, check=False
        )
    return json.loads(out.read_text())


def suite(_: Path) -> None:
    commands = [
        [sys.executable, "-c", "import torch, torch._dynamo"],
        [GRADSPEC, "run", *TORCH],
        [GRADSPEC, "run"],
    ]
    rounds = [[cost(*command)[0] for command in commands] for _ in range(5)]
    imports, on_torch, on_reference = map(statistics.median, zip(*rounds, strict=True))
    print(f"suite on torch: {on_torch:.2f} s, {on_torch / imports:.2f} of the import's time")
    print(f"suite on reference: {on_reference:.2f} s")


def record_programs(folder: Path) -> tuple[dict[str, Any], list[str]]:
    """What the worker is sent: its set-up, and the programs that the seed gives."""
    log, wrapper = folder / "requests", folder / "python"
    wrapper.write_text(f'#!/bin/sh\ntee "{log}" | "{sys.executable}" "$@"\n')
    wrapper.chmod(0o755)
    fuzz_results(folder, "--impl", "torch", "--python", str(wrapper), "--time", "12")
    hello, *batches = map(json.loads, log.read_text().split("\n")[:-1])
    return hello["setup"], [request["source"] for batch in batches for request in batch["run"]]


def bare_loop(setup: dict[str, Any], sources: list[str]) -> float:
    """Programs a second when they are only compiled and run."""
    names: dict[str, Any] = {"__name__": "program"}
    for source in (setup["import"], setup["runtime"], *setup["preload"].values()):
        exec(source, names)
    # Left to itself, a mode that one program leaks would make the next ones fail early.
    isolate = eval("lambda: " + setup["isolate"], names)
    sys.unraisablehook = lambda unraisable: None
    names["warnings"].simplefilter("ignore")
    gc.freeze()
    started = time.perf_counter()
    for source in sources:
        names["events"].clear()
        with isolate():
            try:
                exec(compile(source, "<program>", "exec", dont_inherit=True), dict(names))
            except BaseException:
                continue
    return len(sources) / (time.perf_counter() - started)


def engine_rate(folder: Path) -> float:
    """On the corpus that the same seed builds, whose programs are larger than most."""
    state = folder / "state"
    cost(GRADSPEC, "fuzz", "--no-seeds", "--seed", "1", "--time", "2", "--state", state)
    command = ["build/bin/engine_bench", "--benchmark_filter=engine", "--benchmark_format=json"]
    env = {**os.environ, "GRADSPEC_BENCH_CASES": str(state / "reference/corpus")}
    report = json.loads(subprocess.run(command, env=env, capture_output=True, check=True).stdout)
    return float(report["benchmarks"][0]["items_per_second"])


def fuzz(folder: Path) -> None:
    setup, sources = record_programs(folder)
    results = fuzz_results(folder, *TORCH, "--time", "10")
    rate = results["programs"] / results["seconds"]
    engine = engine_rate(folder)
    sources = sources[: results["programs"]]
    bare = bare_loop(setup, sources)
    lines = statistics.mean(source.count("\n") for source in sources)
    print(f"bare loop: {bare:.0f} programs a second, of {lines:.0f} lines on average")
    print(f"fuzz: {rate:.0f} a second, {rate / bare:.0%} of the bare loop")
    print(f"engine: {engine:.0f} a second, {engine / bare:.0f} times the bare loop")


def scale(folder: Path) -> None:
    costs = []
    for count in (5_000, 50_000):
        path = folder / f"{count}.yaml"
        program = "[{with: no_grad(), body: [probe: in]}, probe: out]"
        path.write_text("".join(f"- id: c{i}\n  program: {program}\n" for i in range(count)))
        costs.append(cost(GRADSPEC, "run", path, "--out", folder / "results.json"))
    (small_time, small_memory), (time_, memory_) = costs
    print(f"ten times the cases: {time_ / small_time:.1f} times the time ({time_:.1f} s), ", end="")
    print(f"{memory_ / small_memory:.1f} times the memory ({memory_:.0f} MB)")


def faults(folder: Path) -> None:
    names = re.findall(r"^def ([a-z]\w+)", Path("tests/faults/planted_faults.py").read_text(), re.M)
    found = []
    for name in names:
        env = {**os.environ, "PYTHONPATH": "tests/faults", "PLANTED_FAULT": name}
        results = fuzz_results(folder, *TORCH, "--time", "60", "--max-findings", "1", env=env)
        found += results["findings"][:1]
        if not results["findings"]:
            print(f"not found: {name}")
    seconds = statistics.median(finding["found_after_s"] for finding in found)
    statements = statistics.median(finding["statements"] for finding in found)
    print(f"{len(found)} of {len(names)} planted faults found in 60 s; ", end="")
    print(f"medians: {seconds:.1f} s, {statements:g} statements")


def resident_megabytes(pid: int) -> float:
    """Of a process and all below it, with shared pages counted once."""
    try:
        own = re.findall(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
        tasks = Path(f"/proc/{pid}/task").glob("*/children")
        children = [int(child) for task in tasks for child in task.read_text().split()]
    except OSError:
        return 0
    return sum(map(int, own)) / 1024 + sum(map(resident_megabytes, children))


def memory(folder: Path) -> None:
    command = [GRADSPEC, "fuzz", *TORCH, "--no-seeds", "--time", "1200", "--state", str(folder)]
    with subprocess.Popen(command) as process:
        for minute in range(2, 21, 2):
            samples = []
            for _ in range(24):
                time.sleep(5)
                samples.append(resident_megabytes(process.pid))
            print(f"minute {minute}: {statistics.median(samples):.0f} MB", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (suite, fuzz, scale, faults, memory)}
    if sys.argv[1] not in parts:
        sys.exit(f"unknown part {sys.argv[1]!r}; see scripts/bench --help")
    with tempfile.TemporaryDirectory() as scratch:
        parts[sys.argv[1]](Path(scratch))
    sys.stdout.flush()
    os._exit(0)  # The bare loop leaves generators and threads that could hang Python's exit.
