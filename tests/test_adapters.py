"""check-adapter and run, on the manual's toy adapter with one fault put in at a time."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import jsonschema
import pytest
from conftest import ROOT

EXAMPLES = ROOT / "docs/examples"
SCHEMA = json.loads((ROOT / "docs/schemas/protocol.schema.json").read_text())
FEATURES = '["no_grad", "enable_grad", "set_mode"]'
PROBE = 'trace.append({"label": statement["label"], "grad": Toy.grad})'


def profile(folder, command, seconds=10):
    path = folder / "profile.yaml"
    path.write_text(f"name: toy\nseconds: {seconds}\ncommand: {json.dumps(command)}\n")
    return path


def toy(folder, old, new, seconds=10):
    source = (EXAMPLES / "toy_adapter.py").read_text()
    assert old in source
    (folder / "toy.py").write_text("import os, subprocess, time\n" + source.replace(old, new))
    return profile(folder, [sys.executable, "{profile_folder}/toy.py"], seconds)


def validator(name):
    return jsonschema.Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"})


def test_the_manuals_toy_is_sound_and_passes(gradspec):
    target = ["--impl", EXAMPLES / "toy.yaml", "--python", sys.executable]
    checked = gradspec("check-adapter", *target)
    assert checked.returncode == 0, checked.stdout
    assert re.findall(r"^ok +([^:\n]+)", checked.stdout, re.M) == [
        *["start and handshake", "one program", "ids", "batches", "text", "isolation"],
        *["feature no_grad", "feature enable_grad", "feature set_mode"],
    ]
    assert gradspec("run", *target, "--strict").returncode == 0


def test_the_manuals_conversation_is_true():
    manual = (ROOT / "docs/protocol.md").read_text()
    sent, answered = (re.findall(rf"^{mark} (.*)", manual, re.M) for mark in "><")
    assert len(sent) == 2
    output = subprocess.check_output(
        [sys.executable, EXAMPLES / "toy_adapter.py"], input="\n".join(sent), text=True
    )
    assert output.splitlines() == answered
    for line in sent + answered:
        jsonschema.validate(json.loads(line), SCHEMA)


FAULTS = {
    "no import": ("import json", "import jsno", 3, "ERROR start and handshake", "'jsno'"),
    "banner": ("import json", "import json; print('Hi')", 3, "ERROR start and handshake", "'Hi'"),
    "misspelt": ('["no_grad"', '["nograd"', 3, "ERROR start and handshake", "mean 'no_grad'"),
    "no flush": (
        "send(answer(request))",
        "print(json.dumps(answer(request)))",
        1,
        "TIMEOUT one program",
        "flushed",
    ),
    "no error": (', "error": "none"', "", 3, "ERROR one program", 'left "error" out'),
    "starts off": ("Toy.grad = True ", "Toy.grad = False ", 1, "FAIL one program", "grad=False"),
    "own ids": ('request["id"], "trace"', '1, "trace"', 3, "ERROR ids", "request 2 was due"),
    "first only": ('["run"]:', '["run"][:1]:', 1, "TIMEOUT batches", "each request"),
    "ascii": (
        'statement["label"]',
        'statement["label"].encode().decode("latin-1")',
        3,
        "ERROR text",
        "UTF-8",
    ),
    "no reset": ("Toy.grad = True ", "pass ", 1, "FAIL isolation", "set_grad_enabled: false"),
    "boasts": (FEATURES, '["no_grad", "threads"]', 1, "FAIL feature threads", "not declare"),
    "wrong guard": ('== "enable_grad"', '== "enable"', 1, "FAIL feature enable_grad", "none of"),
    "crashes": ('["guard"]["kind"]', '["guard"]["type"]', 1, "CRASH feature no_grad", "KeyError"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_check_adapter_names_the_step_and_the_fault(gradspec, tmp_path, fault):
    old, new, code, step, words = FAULTS[fault]
    path = toy(tmp_path, old, new, seconds=0.5 if step.startswith("TIMEOUT") else 10)
    done = gradspec("check-adapter", "--impl", path, env={"PYTHONUNBUFFERED": None})
    first_problem = next(line for line in done.stdout.splitlines() if line[:1].isupper())
    assert (done.returncode, " ".join(first_problem.split())) == (code, step), done.stdout
    assert words in done.stdout


def test_noise_after_the_last_reply_is_an_error(gradspec, tmp_path):
    path = toy(tmp_path, "send(answer(request))\n", "send(answer(request))\nprint('Bye')\n")
    done = gradspec("run", "--impl", path, "--filter", "guard.block.*")
    assert done.returncode == 3 and "Bye" in done.stdout, done.stdout


def test_a_case_that_passes_only_from_a_clean_start_fails(gradspec, tmp_path):
    path = toy(tmp_path, "Toy.grad = True ", "pass ")
    cases = tmp_path / "cases.yaml"
    cases.write_text("[{id: a, program: [set_grad_enabled: false]}, {id: b, program: [probe: p]}]")
    done = gradspec("run", cases, "--impl", path)
    assert done.returncode == 1 and "--filter a --filter b" in done.stdout, done.stdout


def test_check_adapter_refuses_wrong_input(gradspec, tmp_path):
    assert gradspec("check-adapter").returncode == 2
    (tmp_path / "bad.yaml").write_text("name: toy\ncomand: [x]\n")
    done = gradspec("check-adapter", "--impl", tmp_path / "bad.yaml")
    assert done.returncode == 2
    assert "bad.yaml:2:1" in done.stderr


def test_check_adapter_passes_a_python_profile(gradspec, python_of):
    done = gradspec("check-adapter", "--impl", "torch", "--python", python_of("torch-2.14.1"))
    assert done.returncode == 0, done.stdout


def test_every_bundled_program_fits_the_schema(gradspec, tmp_path):
    everything = SCHEMA["$defs"]["feature"]["enum"]
    toy(tmp_path, FEATURES, json.dumps(everything))
    source = (tmp_path / "toy.py").read_text()
    refusing = source.replace('run_block(request["program"], trace)', 'raise Unsupported("no")')
    (tmp_path / "toy.py").write_text(refusing)
    path = profile(tmp_path, ["sh", "-c", 'tee -a sent | "$0" toy.py', sys.executable])
    gradspec("run", "--impl", path, cwd=tmp_path)

    greeting, *batches = map(json.loads, (tmp_path / "sent").read_text().splitlines())
    validator("greeting").validate(greeting)
    validator("batch").validate(batches[0])
    # Validation is slow, so take each statement alone, and once for each shape that it has.
    shapes = {}

    def without_blocks(part):
        if isinstance(part, list):
            return [item for item in map(without_blocks, part) if item is not None]
        if not isinstance(part, dict):
            return part
        bare = {key: without_blocks(value) for key, value in part.items()}
        if "op" not in part:
            return bare
        shapes[re.sub(r'"(label|name|on|as)": "[^"]*"', "", json.dumps(bare))] = bare
        return None

    without_blocks(batches)
    assert len({statement["op"] for statement in shapes.values()}) > 50
    statement_validator = validator("statement")
    for statement in shapes.values():
        statement_validator.validate(statement)
    assert not statement_validator.is_valid({"op": "with", "body": []})


def write_cases(folder, labels):
    path = folder / "cases.yaml"
    path.write_text("".join(f"- {{id: {label}, program: [probe: {label}]}}\n" for label in labels))
    return path


@pytest.mark.parametrize(
    ("deed", "outcome", "code"),
    [("os.abort()", "crash", 1), ("time.sleep(600)", "timeout", 1), ("print('hm')", "error", 3)],
)
def test_a_misdeed_costs_one_case(gradspec, tmp_path, deed, outcome, code):
    misdeed = f"statement['label'] == 'b' and (os.write(2, b'farewell'), {deed}); {PROBE}"
    path = toy(tmp_path, PROBE, misdeed, seconds=1 if outcome == "timeout" else 10)
    cases = write_cases(tmp_path, "abc")
    done = gradspec("run", cases, "--impl", path, "--out", "out.json", cwd=tmp_path)
    results = json.loads((tmp_path / "out.json").read_text())
    assert [case["outcome"] for case in results["cases"]] == ["pass", outcome, "pass"]
    assert done.returncode == code
    assert "farewell" in done.stdout


def test_a_night_keeps_a_program_that_it_cannot_judge(gradspec, tmp_path):
    path = toy(tmp_path, PROBE, f"Toy.grad or print('hm'); {PROBE}")
    options = ["--time", 0.5, "--seed", 1, "--state", "state"]
    done = gradspec("fuzz", "--impl", path, *options, cwd=tmp_path)
    assert done.returncode == 3, done.stdout
    [case] = tmp_path.glob("state/toy/unjudged/*.yaml")
    assert case.name in done.stdout
    assert gradspec("run", case, "--impl", path).returncode == 3
    assert gradspec("run", case).returncode == 0


def soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_no_process(gradspec, tmp_path, ending):
    hang = (
        "child = subprocess.Popen(['sleep', '600'], start_new_session=True); "
        "print(os.getppid(), os.getpid(), child.pid, file=open('new', 'w'), flush=True); "
        "os.rename('new', 'ids'); time.sleep(600)"
    )
    path = toy(tmp_path, PROBE, f"statement['label'] == 'c' and exec({hang!r}); {PROBE}", 300)
    command = [gradspec.path, "run", write_cases(tmp_path, "abcd"), "--impl", path]
    run = subprocess.Popen([*command, "--out", "out.json"], cwd=tmp_path, start_new_session=True)
    try:
        assert soon((tmp_path / "ids").exists)
        os.killpg(run.pid, ending)  # As a terminal does.
        run.wait(timeout=30)
    finally:
        run.kill()

    def living():
        states = []
        for process in (tmp_path / "ids").read_text().split():
            try:
                states.append(Path("/proc", process, "stat").read_text().split()[2])
            except OSError:
                pass
        return [state for state in states if state != "Z"]

    if ending == signal.SIGKILL:
        assert soon(lambda: not living())
        return
    assert not living()
    assert run.returncode == 3
    results = json.loads((tmp_path / "out.json").read_text())
    assert results["interrupted"]
    assert [(case["id"], case["outcome"]) for case in results["cases"]] == [
        ("a", "pass"),
        ("b", "pass"),
    ]
