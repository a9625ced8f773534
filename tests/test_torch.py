"""The bundled suite on real PyTorch: it passes today, finds past bugs, and finds planted ones."""

import json
from pathlib import Path

import pytest

FAULTS = Path(__file__).parent / "faults"


@pytest.fixture
def run_suite(gradspec, python_of, tmp_path):
    """Runs cases on a release, and gives the exit status and the result file."""

    def run(version, *arguments, env=None, may_crash=False):
        out = tmp_path / "results.json"
        python = python_of(f"torch-{version}")
        done = gradspec(
            "run", *arguments, "--impl", "torch", "--python", python, "--out", out, env=env
        )
        assert out.is_file(), done.stdout + done.stderr
        results = json.loads(out.read_text(encoding="utf-8"))
        assert results["implementation"]["version"].startswith(version)
        allowed = {"pass", "fail", "unsupported"} | ({"crash"} if may_crash else set())
        assert set(outcomes(results)) <= allowed, done.stdout
        return done.returncode, results

    return run


def outcomes(results, clause=None):
    """The outcome of each case, or of each that cites a clause."""
    return [case["outcome"] for case in results["cases"] if clause in (None, *case["clauses"])]


def blamed(results):
    return {group["clause"] for group in results["groups"]}


def failed(results):
    return {case["id"] for case in results["cases"] if case["outcome"] == "fail"}


def test_the_current_release_passes_every_case(run_suite):
    status, results = run_suite("2.14.1", "--strict", "--require-all")
    assert [case["id"] for case in results["cases"] if case["outcome"] != "pass"] == []
    assert results["summary"]["pass"] > 900
    assert status == 0


def test_each_open_bug_is_still_there(run_suite):
    status, results = run_suite("2.14.1", "examples/open-bugs.yaml", may_crash=True)
    assert status == 1
    others = [case for case in results["cases"] if case["outcome"] != "fail"]
    assert {case["id"]: case["outcome"] for case in others} == {
        "open-bug.hook-on-changed-view": "crash",
        "open-bug.frozen-dirty-leaf": "crash",
    }
    reasons = {case["id"]: case["reason"] for case in others}
    assert "signal 11" in reasons["open-bug.hook-on-changed-view"]
    assert "killed by signal" in reasons["open-bug.frozen-dirty-leaf"]
    assert len(failed(results)) > 7


@pytest.mark.slow
def test_2_5_1_fails_only_for_bugs_that_were_fixed_later(run_suite):
    _, results = run_suite("2.5.1", "--strict")
    assert {".".join(case.split(".")[:2]) for case in failed(results)} == {
        "transform.inference",
        "autocast.cache",
        "sibling.decorator",
        "sibling.object",
        "checkpoint.contexts",
        "function.dirty-view",
    }
    reasons = [case["reason"] for case in results["cases"] if case["outcome"] == "unsupported"]
    assert {reason.split(":")[0] for reason in reasons} == {
        "needs apply_keywords",
        "needs checkpointed",
        "needs clear_saved_tensors_on_access",
        "needs grad_layout",
        "needs no_early_stop",
    }


REPORTS = {
    "transform.inference.true-derivative.grad": ["2.0.0", "2.1.2", "2.5.1"],
    "autocast.cache.first-use-unrecorded.no-grad": ["1.13.1", "2.0.0", "2.1.2", "2.5.1"],
    "module.backward-hooks.under-no-grad": ["1.8.0"],
    "tensor.stale-view.changed-under-no-grad.view": ["1.6.0", "1.8.0"],
    "decorator.bare.function.inference": ["1.13.1", "2.0.0"],
}


@pytest.mark.slow
@pytest.mark.parametrize("version", ["1.6.0", "1.8.0", "1.13.1", "2.0.0", "2.1.2", "2.5.1"])
def test_a_reported_bug_fails_on_its_releases_and_on_no_other(run_suite, version):
    _, results = run_suite(version, *(word for case in REPORTS for word in ("--filter", case)))
    assert failed(results) == {case for case, versions in REPORTS.items() if version in versions}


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
        ("grad_transform_follows_no_grad", "transform", "transform.derivative"),
        ("vjp_leaves_grad_on_after_an_error", "transform", "guard.no-grad"),
        ("jacfwd_uses_reverse_mode", "transform", "transform.derivative"),
        ("jvp_result_loses_history", "transform", "transform.derivative"),
        ("vmap_turns_grad_on", "transform", "guard.no-grad"),
        ("jacrev_gives_zero_in_inference_mode", "transform", "transform.derivative"),
        ("custom_jvp_runs_with_grad_off", "transform", "function.restore"),
        ("jacobian_ignores_create_graph_under_no_grad", "functional", "functional.derivative"),
        ("mark_dirty_does_nothing", "function", "function.dirty"),
        ("gradients_are_always_materialized", "function", "function.materialize"),
        ("operator_setup_runs_with_grad_on", "operator", "function.forward"),
        ("checkpoint_turns_grad_on", "checkpoint", "function.output"),
        ("checkpoint_never_stops_early", "checkpoint", "checkpoint.early-stop"),
        ("recomputation_forgets_autocast", "checkpoint", "checkpoint.recomputation"),
        ("autocast_keeps_its_dtype", "autocast", "autocast.restore"),
        ("autocast_never_empties_its_cache", "autocast", "tensor.recorded"),
        ("autocast_caches_unrecorded_casts", "autocast", "tensor.recorded"),
        ("custom_bwd_does_nothing", "autocast", "autocast.custom-bwd"),
        ("view_replay_decorator_leaks", "sibling", "sibling.decorator"),
        ("user_guard_is_never_cloned", "user", "user.decorator"),
        ("forward_hooks_run_with_grad_off", "module", "guard.restore"),
        ("backward_hook_result_is_dropped", "module", "backward.gradient"),
        ("parameter_follows_the_mode", "module", "backward.gradient"),
        ("strict_is_ignored", "functional", "functional.strict"),
        ("prepend_is_ignored", "module", "module.forward-hooks"),
        ("array_ignores_the_mode", "untracked", "untracked.array"),
        ("checkpoint_always_stops_early", "checkpoint", "checkpoint.no-early-stop"),
        ("change_in_transform_is_not_recorded", "transform", "transform.derivative"),
    ],
)
def test_a_planted_fault_is_blamed_on_its_clause(run_suite, fault, topic, clause):
    planted = {"PYTHONPATH": FAULTS, "PLANTED_FAULT": fault, "PYTHONDONTWRITEBYTECODE": "1"}
    status, results = run_suite("2.14.1", f"cases/{topic}", env=planted)
    assert status == 1
    assert clause in blamed(results)


def test_a_fault_of_all_guards_is_one_cause_with_a_users_guard_too(run_suite):
    fault = "generator_is_never_guarded"
    planted = {"PYTHONPATH": FAULTS, "PLANTED_FAULT": fault, "PYTHONDONTWRITEBYTECODE": "1"}
    cases = ["--filter", "generator.resume.*", "--filter", "user.decorator.generator"]
    _, results = run_suite("2.14.1", *cases, env=planted)
    [cause] = results["causes"]
    assert "user.decorator.generator" in cause["cases"] and len(cause["cases"]) > 1
