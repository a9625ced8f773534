"""Other frameworks, as profiles alone: each passes with its list, which has what fails and no more.

test_bundled_deviations.py checks that what is listed is real.
"""

import json

import pytest
import yaml
from conftest import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("name", ["paddle", "mindspore", "oneflow", "mygrad"])
def test_it_passes_with_its_list(gradspec, python_of, tmp_path, name):
    out = tmp_path / "results.json"
    options = ["--python", python_of(name), "--strict", "--deviations", "bundled", "--out", out]
    done = gradspec("run", "--impl", name, *options)
    assert done.returncode == 0, done.stdout + done.stderr
    results = json.loads(out.read_bytes())
    assert results["summary"]["pass"] > 100
    assert [c["id"] for c in results["cases"] if "clean start" in c.get("reason", "")] == []
    assert [rule["cause"] for rule in results["rules"] if rule["too_wide"]] == []

    listed = yaml.safe_load((ROOT / f"harness/implementations/{name}.deviations.yaml").read_bytes())
    pinned = {cause["id"]: set(cause["cases"]) for cause in listed["causes"] if "cases" in cause}
    assert {cause["id"]: set(cause["cases"]) for cause in results["causes"]} == pinned
