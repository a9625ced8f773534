"""The native adapter, built by its launcher against the real libtorch."""

import json
import subprocess
import sys

import jsonschema
import pytest
from conftest import ROOT

pytestmark = pytest.mark.slow  # The adapter is compiled first.


@pytest.fixture(scope="module")
def python(python_of):
    return python_of("torch-2.14.1")


def test_it_differs_only_where_its_deviations_say(gradspec, python, tmp_path):
    target = ["--impl", "libtorch", "--python", python, "--strict", "--jobs", 2]
    done = gradspec("run", *target, "--deviations", "bundled", "--out", "out.json", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    results = json.loads((tmp_path / "out.json").read_text())
    assert results["implementation"] == {"name": "libtorch", "version": "2.14.1"}
    assert results["summary"]["pass"] >= 230
    passed = [case for case in results["cases"] if case["outcome"] == "pass"]
    topics = {clause.split(".")[0] for case in passed for clause in case["clauses"]}
    assert topics >= {"guard", "inference", "thread", "tensor", "backward", "function", "optimizer"}


def test_check_adapter_finds_nothing_wrong(gradspec, python):
    done = gradspec("check-adapter", "--impl", "libtorch", "--python", python)
    assert done.returncode == 0, done.stdout
    assert "unchecked" not in done.stdout


def test_its_answers_fit_the_schema(gradspec, python, tmp_path):
    command = ["sh", "-c", '"$0" "$1" | tee -a said', python, "{data_folder}/libtorch/launch.py"]
    (tmp_path / "tee.yaml").write_text(f"name: tee\ncommand: {json.dumps(command)}\n")
    gradspec("run", "--impl", "tee.yaml", cwd=tmp_path)
    definitions = json.loads((ROOT / "docs/schemas/protocol.schema.json").read_text())["$defs"]
    answers = [{"$ref": "#/$defs/handshake"}, {"$ref": "#/$defs/reply"}]
    validator = jsonschema.Draft202012Validator({"$defs": definitions, "anyOf": answers})
    lines = (tmp_path / "said").read_text().splitlines()
    assert len(lines) > 200
    for line in lines:
        validator.validate(json.loads(line))
    assert not validator.is_valid({"id": 1, "trace": [{"label": "end", "grad": True}]})


def test_what_cpp_lacks_is_unsupported_and_not_caught(gradspec, python, tmp_path):
    (tmp_path / "case.yaml").write_text("""
- id: returns-a-number
  program:
    - function: F
      methods:
        - def: forward
          params: [ctx, t]
          body: [{clone: t, as: c}, {tuple: [c, 1], as: r}, return: r]
        - {def: backward, params: [ctx, g, n], body: [return: g]}
    - {tensor: 1, as: x}
    - try: [{apply: F, args: [x]}]
      except: {BaseException: []}
""")
    done = gradspec("run", tmp_path / "case.yaml", "--impl", "libtorch", "--python", python)
    assert done.returncode == 3
    assert "can return only tensors" in done.stdout


def test_an_interpreter_without_torch_is_named(gradspec, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    bare = tmp_path / "bare/bin/python"
    done = gradspec("run", "--impl", "libtorch", "--python", bare, env={"PYTHONPATH": None})
    assert done.returncode == 3
    assert f"{bare} has no torch" in done.stderr


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"PATH": "/nowhere"}, "needs cmake, a C++20 compiler, make or ninja"),
        ({"CXX": "false"}, "the build failed; see "),
    ],
)
def test_a_build_that_cannot_be_made_says_why(gradspec, python, tmp_path, variables, words):
    variables = {"XDG_CACHE_HOME": tmp_path, **variables}
    done = gradspec("run", "--impl", "libtorch", "--python", python, env=variables)
    assert done.returncode == 3
    assert words in done.stderr
