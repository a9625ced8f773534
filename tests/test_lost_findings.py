"""A finding outlasts a signal, a full disk and a damaged file."""

import json
import os
import resource
import signal
import subprocess
import time

import pytest

LEAK = "skips_restore_on_error"
OUTPUTS = {"--out": "out", "--junit": "junit", "--html": "html", "--write-deviations": "known"}


def test_a_fixed_finding_is_open_again_before_any_search(toy):
    [found] = toy.fuzz(faults=LEAK, seconds=None, status=1)["findings"]
    assert toy.fuzz(seconds=0.1, status=0)["fixed"]
    [back] = toy.fuzz(faults=LEAK, seconds=0.001, seed=2, status=1)["findings"]
    assert (back["id"], back["new"], back["found_after_s"]) == (found["id"], True, 0)


def test_a_night_names_a_listed_cause_that_it_cannot_check(toy, tmp_path):
    program = [{"transform": "grad", "of": "f", "at": "x"}]
    program = [
        {"def": "f", "params": ["t"], "body": [{"return": "t"}]},
        {"tensor": 1, "as": "x"},
        *program,
    ]
    listed = {
        "difference": "expected grad=True, got grad=False",
        "case": {"id": "p", "program": program},
    }
    cause = {"id": "beyond-the-toy", "title": "Anything", "programs": [listed]}
    (tmp_path / "known.yaml").write_text(json.dumps({"format": 2, "causes": [cause]}))
    printed = toy.fuzz("--deviations", "known.yaml", status=0)["printed"]
    assert "The listed cause beyond-the-toy could not be checked" in printed


def test_a_crash_that_does_not_happen_again_is_kept(toy, gradspec, tmp_path):
    results = toy.fuzz(faults="crashes_once", seconds=3, status=3)
    [kept] = results["unrepeatable"]
    assert (kept["outcome"], results["findings"]) == ("crash", [])
    case = tmp_path / "state" / kept["case"]
    assert "Not repeatable" in case.read_text()
    toy("run", case, faults="crashes_on_interrupt", status=1)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_hang_is_saved_before_it_is_reduced(toy, gradspec, tmp_path, ending):
    toy.set_profile(seconds=1)
    command = [
        gradspec.path,
        "fuzz",
        *toy.flags,
        "--time",
        "120",
        "--seed",
        "1",
        "--state",
        "state",
    ]
    env = {**os.environ, **toy.env("hangs_on_interrupt")}
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.DEVNULL) as process:
        while not (saved := list(tmp_path.glob("state/toy/findings/*/finding.json"))):
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(ending)
    assert saved[0].parent.name.endswith(".unreduced")
    assert process.returncode == (1 if ending == signal.SIGTERM else -ending)
    findings = toy.fuzz(faults="hangs_on_interrupt", seconds=0.001, status=1)["findings"]
    assert ("timeout", False) in [(each["outcome"], each["new"]) for each in findings]


def test_a_state_on_a_full_disk_costs_no_result(toy, gradspec, tmp_path):
    def no_file_can_grow():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    options = ["--time", 480, "--max-findings", 1, "--seed", 1, "--state", "state"]
    done = gradspec(
        *["fuzz", *toy.flags, *options, "--out", "/dev/stderr"],
        env=toy.env(LEAK),
        cwd=tmp_path,
        preexec_fn=no_file_can_grow,
    )
    assert done.returncode == 1, done.stdout + done.stderr
    assert "The state could not be saved" in done.stdout
    [found] = json.loads(done.stderr)["findings"]
    assert "no_grad" in found["evidence"]["program"]


@pytest.mark.parametrize(
    ("command", "full"),
    [*(("run", flag) for flag in OUTPUTS), ("fuzz", "--out"), ("fuzz", "--write-deviations")],
)
def test_an_output_on_a_full_disk_costs_no_other(gradspec, tmp_path, command, full):
    flags = OUTPUTS if command == "run" else ["--out", "--write-deviations"]
    files = {flag: "/dev/full" if flag == full else OUTPUTS[flag] for flag in flags}
    short = ["--filter", "mode.*"] if command == "run" else ["--time", 0.2]
    done = gradspec(command, *short, *(f"{flag}={files[flag]}" for flag in files), cwd=tmp_path)
    assert (done.returncode, "/dev/full" in done.stderr) == (3, True)
    assert "reference" in done.stdout
    assert {file.name for file in tmp_path.iterdir()} == set(files.values()) - {"/dev/full"}


def test_damaged_files_cost_a_warning_and_a_lost_finding_is_no_pass(toy, tmp_path):
    toy.fuzz(status=0)
    [found] = toy.fuzz(faults=LEAK, seconds=None, status=1)["findings"]
    corpus = next(tmp_path.glob("state/toy/corpus/*.yaml"))
    corpus.write_text(corpus.read_text() + "- id: cut\n  program: [{with: no_gr")
    case = tmp_path / "state" / found["case"]
    record = case.with_name("finding.json")
    record.write_text(record.read_text()[:100])

    results = toy.fuzz(faults=LEAK, seconds=0.1, status=1)
    assert corpus.name in results["printed"]
    assert "record is damaged" in results["printed"]
    assert [(each["id"], each["new"]) for each in results["findings"]] == [(found["id"], False)]

    record.write_text("")
    case.write_text("- {")
    assert "record is damaged" in toy.fuzz(seconds=0.1, status=3)["printed"]
