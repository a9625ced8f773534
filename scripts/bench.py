"""The measurements of scripts/bench. It runs under the interpreter that has PyTorch."""

from __future__ import annotations

import contextlib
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
import types
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

GRADSPEC = "build/bin/gradspec"
TORCH = ["--impl", "torch", "--python", sys.executable, "--strict"]
BEYOND_GUARDS = (
    "tensors threads hand_off async python values forward_grad multithreading kernel_error "
    "autocast view_replay grad_layout user_guards guard_base modules global_hooks"
)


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


def recording_python(folder: Path) -> list[str]:
    """The flag for an interpreter that keeps what its worker is sent."""
    wrapper = folder / "python"
    wrapper.write_text(
        f'#!/bin/sh\ncase "$*" in *worker.py*) ;; *) exec "{sys.executable}" "$@" ;; esac\n'
        f'tee "{folder}/requests" | "{sys.executable}" "$@"\n'
    )
    wrapper.chmod(0o755)
    return ["--python", str(wrapper)]


def recorded_programs(folder: Path) -> tuple[dict[str, Any], list[str]]:
    """The worker's set-up, and each program that it was sent."""
    hello, *batches = map(json.loads, (folder / "requests").read_text().split("\n")[:-1])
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
    fuzz_results(folder, "--impl", "torch", *recording_python(folder), "--time", "12")
    setup, sources = recorded_programs(folder)
    results = fuzz_results(folder, *TORCH, "--time", "10")
    rate = results["programs"] / results["seconds"]
    engine = engine_rate(folder)
    sources = sources[: results["programs"]]
    bare = bare_loop(setup, sources)
    lines = statistics.mean(source.count("\n") for source in sources)
    print(f"bare loop: {bare:.0f} programs a second, of {lines:.0f} lines on average")
    print(f"fuzz: {rate:.0f} a second, {rate / bare:.0%} of the bare loop")
    print(f"engine: {engine:.0f} a second, {engine / bare:.0f} times the bare loop")


def hypothesis(folder: Path) -> None:
    profile = folder / "guards.yaml"
    left_out = dict.fromkeys(BEYOND_GUARDS.split(), False)
    profile.write_text(json.dumps({"extends": "torch", "features": left_out}))
    command = [sys.executable, "scripts/hypothesis_baseline.py"]
    rounds = []
    for _ in range(3):
        baseline = float(subprocess.run(command, capture_output=True, check=True).stdout)
        results = fuzz_results(folder, "--impl", str(profile), *TORCH[2:], "--time", "10")
        rate = results["programs"] / results["seconds"]
        rounds.append((rate / baseline, rate, baseline))
    ratio, rate, baseline = sorted(rounds)[1]
    print(f"fuzz: {rate:.0f} programs a second, {ratio:.1f} times Hypothesis's {baseline:.0f}")


def bare_compilations(setup: dict[str, Any], sources: list[str]) -> None:
    """Each program once, in this process, with nothing watched, judged or confirmed."""
    sys.modules["program"] = types.ModuleType("program")
    names = vars(sys.modules["program"])
    for source in (setup["import"], setup["runtime"], "prepare_compiler()"):
        exec(source, names)
    sys.unraisablehook = lambda unraisable: None
    names["warnings"].simplefilter("ignore")
    helpers, broken = dict(names), 0
    for source in sources:
        with eval(setup["isolate"], names):
            with contextlib.suppress(BaseException):
                exec(compile(source, "<program>", "exec", dont_inherit=True), names)
            broken += bool(helpers["internal_errors"])
            helpers["forget_compilation"]()
            for name in names.keys() - helpers.keys():
                del names[name]
            names.update(helpers)
    if broken > len(sources) / 10:
        sys.exit(f"the compiler broke down on {broken} programs, so the loop measures nothing")


def seconds_until_search(folder: Path) -> float:
    """Listed programs are sent one at a time, and those of the search in batches."""
    started = time.perf_counter()
    while time.perf_counter() < started + 120:
        time.sleep(0.1)
        batches = (folder / "requests").read_text().split("\n")[1:-1]
        if any(len(json.loads(batch)["run"]) > 1 for batch in batches):
            break
    return time.perf_counter() - started


def compilers(folder: Path) -> None:
    aot = ["--impl", "torch-compile-aot", "--deviations", "bundled"]
    on_aot, _ = cost(GRADSPEC, "run", *aot, *recording_python(folder))
    setup, sent = recorded_programs(folder)
    # A second opinion on a failure is the harness's cost.
    sources = [each for each in dict.fromkeys(sent) if not each.startswith("compiled = ")]

    night = ["--impl", "torch-compile", "--deviations", "bundled", *recording_python(folder)]
    (folder / "requests").write_text("")
    with ThreadPoolExecutor() as pool:
        start = pool.submit(seconds_until_search, folder).result
        fuzz_results(folder, *night, "--time", "120")
    _, sent = recorded_programs(folder)
    print(f"a night starts in {start():.1f} s; {len(set(sent)) / len(sent):.0%} of it is new")

    started = time.perf_counter()
    bare_compilations(setup, sources)
    bare = time.perf_counter() - started
    print(f"{len(sources)} programs on aot: {on_aot:.0f} s, {on_aot / bare:.2f} of a bare loop")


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
    parts = {
        part.__name__: part for part in (suite, fuzz, hypothesis, compilers, scale, faults, memory)
    }
    if sys.argv[1] not in parts:
        sys.exit(f"unknown part {sys.argv[1]!r}; see scripts/bench --help")
    with tempfile.TemporaryDirectory() as scratch:
        parts[sys.argv[1]](Path(scratch))
    sys.stdout.flush()
    os._exit(0)  # The bare loop leaves generators and threads that could hang Python's exit.
