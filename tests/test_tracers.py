"""Real tracers are judged by what their graphs do, and a new compiler takes a few lines."""

import json

import pytest

GRAPH = "compiled.graph."
BOUNDARY = ["constant-factor", "inference-term", "custom-backward", "enabled-factor"]


@pytest.fixture
def outcomes(gradspec, python_of, tmp_path):
    """For each case, what it got if it fails, and else its outcome."""

    def run(implementation, *arguments, environment="torch-2.14.1"):
        out = tmp_path / "results.json"
        target = ["--impl", implementation, "--python", python_of(environment)]
        done = gradspec("run", *target, "--out", out, *arguments)
        assert out.is_file(), done.stderr
        return {
            case["id"]: case["evidence"]["difference"]["actual"]
            if case["outcome"] == "fail"
            else case["outcome"]
            for case in json.loads(out.read_text())["cases"]
        }

    return run


def slow(*row):
    return pytest.param(*row, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("tracer", "gradients"),
    [
        ("torch-fx", [12, 3, 2, 36]),
        slow("torch-export", ["pass", 3, 2, "pass"]),
        slow("thunder", ["pass", 3, "pass", 36]),
        slow(
            "examples/tracers/strict-export.yaml",
            ["pass", 3, "the end, with error=no_graph", "pass"],
        ),
        slow("examples/tracers/decomposed-export.yaml", [12, 3, 2, 36]),
        slow("examples/tracers/make-fx.yaml", [12, 3, 2, 36]),
        slow("examples/tracers/jit-trace.yaml", [12, 3, "pass", 36]),
    ],
)
def test_a_tracer_is_judged_by_the_gradient_of_its_graph(outcomes, tracer, gradients):
    filters = [word for name in BOUNDARY for word in ("--filter", GRAPH + name)]
    environment = "thunder" if tracer == "thunder" else "torch-2.14.1"
    got = outcomes(tracer, *filters, environment=environment)
    assert [got[GRAPH + name] for name in BOUNDARY] == [
        f"gradient={each}" if isinstance(each, int) else each for each in gradients
    ]


def test_nothing_passes_on_what_happened_while_tracing(outcomes, tmp_path):
    (tmp_path / "cases.yaml").write_text(
        "- {id: dropped, program: [{with: no_grad(), body: [probe: inside]}]}\n"
        "- {id: same, program: [{with: enable_grad(), body: [probe: inside]}]}\n"
        "- {id: raises, program: [{with: no_grad(), body: [raise: ValueError]}]}\n"
    )
    assert outcomes("torch-fx", tmp_path / "cases.yaml") == {
        "dropped": "grad=True",
        "same": "pass",
        "raises": "unsupported",
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("case", "implementation", "wrong_in", "right_in"),
    [
        ("compiled.pytorch-169477", "torch-compile-aot", ["2.5.1", "2.14.1"], []),
        ("compiled.pytorch-134820", "torch-compile", ["2.1.2", "2.5.1"], ["2.14.1"]),
        ("compiled.pytorch-83378", "torch-script", ["1.8.0"], ["2.14.1"]),
        ("backward.mode.each-pass", "torch-compiled-autograd", ["2.14.1"], []),
    ],
)
def test_a_public_report_fails_where_it_was_seen(
    outcomes, case, implementation, wrong_in, right_in
):
    def outcome(release):
        return outcomes(implementation, "--filter", case, environment=f"torch-{release}")[case]

    assert not {outcome(each) for each in wrong_in} & {"pass", "unsupported", "error"}
    assert all(outcome(each) == "pass" for each in right_in)


@pytest.mark.slow
def test_thunder_misreads_the_mode_under_a_decorator(outcomes):
    id = "compiled.thunder-1486"
    assert outcomes("thunder", "--filter", id, environment="thunder") == {id: "value=4"}


@pytest.mark.slow
def test_a_compiler_needs_only_public_calls(outcomes):
    ids = [GRAPH + "constant-factor", "compiled.break-in-block.*", "compiled.second-derivative"]
    filters = [word for id in ids for word in ("--filter", id)]
    got = outcomes("examples/compiler/mine.yaml", *filters)
    assert got.pop("compiled.second-derivative") == "value=6"
    assert set(got.values()) == {"pass"}


def test_a_function_outside_the_graph_may_read_any_field(outcomes, tmp_path):
    (tmp_path / "cases.yaml").write_text(
        "- id: outside\n"
        "  program:\n"
        "    - {def: model, decorators: [compile], body: [probe: inside]}\n"
        "    - {def: report, body: [{probe: outside, value: report, read: [autocast, name]}]}\n"
        "    - call: model\n"
        "    - call: report\n"
    )
    assert outcomes("torch-fx", tmp_path / "cases.yaml")["outside"] == "pass"
