"""The findings in the bundled lists of deviations still happen, and so do their reproducers."""

import json

import pytest
import yaml
from conftest import ROOT

ENVIRONMENTS = {"paddle": "paddle", "mindspore": "mindspore"}
NAMES = ["torch-compile", "torch-compile-aot", "torch-script", "libtorch", "paddle", "mindspore"]


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_finding_of_each_cause_is_real(gradspec, python_of, check_reproducers, tmp_path, name):
    entries = yaml.safe_load((ROOT / f"harness/implementations/{name}.deviations.yaml").read_text())
    assert all(entry["reason"].endswith(".") for entry in entries)
    assert "Not explained yet." not in {entry["reason"] for entry in entries}
    # A compiler is slow, so one finding stands for its cause, and a shared cause is tried once.
    chosen = {entry["reason"]: entry for entry in entries if "finding" in entry}
    if name == "torch-compile-aot":
        chosen = {why: entry for why, entry in chosen.items() if why.startswith("AOTAutograd")}
    listed, out = tmp_path / "listed.yaml", tmp_path / "fuzz.json"
    listed.write_text(yaml.safe_dump(list(chosen.values()), sort_keys=False))

    python = python_of(ENVIRONMENTS.get(name, "torch-2.14.1"))
    options = ["--deviations", listed, "--state", tmp_path, "--out", out, "--time", 0.001]
    done = gradspec("fuzz", "--impl", name, "--python", python, "--no-seeds", "--seed", 1, *options)
    findings = [each for each in json.loads(out.read_text())["findings"] if each["known"]]
    assert len(findings) == len(chosen) > 0, done.stdout
    if name != "libtorch":
        scripts = [tmp_path / each["reproducer"] for each in findings]
        check_reproducers(python, ENVIRONMENTS.get(name, "torch._dynamo"), scripts)
