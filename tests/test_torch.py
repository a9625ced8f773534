"""The bundled suite on real PyTorch: it passes today, finds past bugs, and finds planted ones."""

import json
from pathlib import Path

import pytest

FAULTS = Path(__file__).parent / "faults"


@pytest.fixture
def run_suite(gradspec, python_of, tmp_path):
    """Runs cases on a release, and gives the exit status and the result file."""

    def run(version, *arguments, env=None):
        out = tmp_path / "results.json"
        python = python_of(f"torch-{version}")
        done = gradspec(
            "run", *arguments, "--impl", "torch", "--python", python, "--out", out, env=env
        )
        assert out.is_file(), done.stdout + done.stderr
        results = json.loads(out.read_text(encoding="utf-8"))
        assert results["implementation"]["version"].startswith(version)
        assert set(outcomes(results)) <= {"pass", "fail", "unsupported"}, done.stdout
        return done.returncode, results

    return run


def outcomes(results, clause=None):
    """The outcome of each case, or of each that cites a clause."""
    return [case["outcome"] for case in results["cases"] if clause in (None, *case["clauses"])]


def blamed(results):
    return {group["clause"] for group in results["groups"]}


@pytest.mark.parametrize("version", ["2.14.1", pytest.param("2.5.1", marks=pytest.mark.slow)])
def test_current_releases_pass_every_case(run_suite, version):
    status, results = run_suite(version, "--strict", "--require-all")
    assert [case["id"] for case in results["cases"] if case["outcome"] != "pass"] == []
    assert results["summary"]["pass"] > 500
    assert status == 0


def test_the_newest_release_passes_the_cases_that_need_it(run_suite):
    status, _ = run_suite("2.14.1", "examples/recent-releases.yaml", "--strict", "--require-all")
    assert status == 0


@pytest.mark.slow
def test_2_1_2_keeps_the_metadata_of_step_but_loses_defaults(run_suite):
    status, results = run_suite("2.1.2")
    assert status == 1
    assert set(outcomes(results, "optimizer.metadata")) == {"pass"}
    assert set(outcomes(results, "function.setup-defaults")) == {"fail"}
    assert "function.setup-defaults" in blamed(results)


@pytest.mark.slow
def test_2_0_0_loses_the_metadata_of_step(run_suite):
    status, results = run_suite("2.0.0")
    assert status == 1
    assert set(outcomes(results, "optimizer.metadata")) == {"fail"}
    assert "optimizer.metadata" in blamed(results)
    assert set(outcomes(results, "function.setup-context")) == {"pass"}


@pytest.mark.slow
def test_1_13_1_leaks_when_decorating_and_has_no_setup_context(run_suite):
    status, results = run_suite("1.13.1")
    assert status == 1
    assert {"decorator.set-grad-enabled", "decorator.class", "optimizer.metadata"} <= blamed(
        results
    )
    assert set(outcomes(results, "function.setup-context")) == {"unsupported"}


@pytest.mark.slow
def test_1_6_0_forwards_neither_send_nor_throw_and_has_no_inference_mode(run_suite):
    status, results = run_suite("1.6.0")
    assert status == 1
    assert {"generator.send", "generator.throw", "decorator.fresh-guard"} <= blamed(results)
    inference = [case for case in results["cases"] if case["id"].startswith("inference")]
    assert {case["outcome"] for case in inference} == {"unsupported"}


@pytest.mark.parametrize(
    ("fault", "topic", "clause"),
    [
        ("saved_modes_on_one_stack", "thread", "guard.restore"),
        ("interrupt_skips_restore", "guard", "guard.restore-on-error"),
        ("no_grad_stops_forward_mode", "guard", "guard.other-flags"),
        ("inference_off_swallows_errors", "inference", "guard.propagates"),
        ("decorator_drops_false_keywords", "decorator", "decorator.passes-values"),
        ("generator_loses_return_value", "generator", "generator.finish"),
        ("generator_detaches_sent_tensors", "generator", "generator.send"),
        ("factory_follows_the_mode", "tensor", "tensor.factory"),
        ("detach_copies", "tensor", "tensor.detach"),
        ("hook_keeps_mode_of_registration", "backward", "backward.mode"),
        ("create_graph_frees_the_graph", "backward", "backward.frees"),
        ("saved_tensors_lose_history", "function", "function.saved"),
        ("only_first_output_is_marked", "function", "function.non-differentiable"),
        ("closure_runs_twice", "optimizer", "optimizer.closure"),
    ],
)
def test_a_planted_fault_is_blamed_on_its_clause(run_suite, fault, topic, clause):
    planted = {"PYTHONPATH": FAULTS, "PLANTED_FAULT": fault, "PYTHONDONTWRITEBYTECODE": "1"}
    status, results = run_suite("2.14.1", f"cases/{topic}", env=planted)
    assert status == 1
    assert clause in blamed(results)
