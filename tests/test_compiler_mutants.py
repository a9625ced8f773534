"""With its list, the suite goes red when one line of a compiler's handling of the mode breaks."""

import json

import pytest
import yaml
from conftest import IS_WEEKLY, ROOT

FAULTS = ROOT / "tests/faults"
MUTANTS = {
    name: ([place["file"], place["after"], each["old"], each["new"]], each["case"])
    for place in yaml.safe_load((FAULTS / "compiler_mutants.yaml").read_bytes())
    for name, each in place["mutants"].items()
}
# Each takes seconds, so only the weekly run has them all.
SAMPLE = ["decorating_keeps_mode", "inference_saves_on", "aot_drops_change"]


@pytest.mark.slow
@pytest.mark.parametrize("name", MUTANTS if IS_WEEKLY else SAMPLE)
def test_a_mutant_is_caught(gradspec, python_of, name):
    change, case = MUTANTS[name]
    compiler = "torch-compile-aot" if name.startswith("aot") else "torch-compile"
    target = ["--impl", compiler, "--python", python_of("torch-2.14.1")]
    env = {"PYTHONPATH": FAULTS, "MUTANT": json.dumps(change)}
    done = gradspec("run", *target, "--deviations", "bundled", "--filter", case, env=env)
    assert done.returncode == 1 and "1 failed in" in done.stdout, done.stdout + done.stderr
