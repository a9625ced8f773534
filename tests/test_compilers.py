"""The suite under the real torch.compile and TorchScript."""

import functools
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import IS_WEEKLY, ROOT, seeded_sample

COMPILERS = ["torch-compile", "torch-compile-aot", "torch-script"]


@pytest.fixture(scope="module")
def run(gradspec, python_of, tmp_path_factory):
    """Gives the exit status, and the cases by their ids."""

    def run_cases(implementation, *arguments, version="2.14.1", env=None):
        out = tmp_path_factory.mktemp("run") / "results.json"
        python = python_of(f"torch-{version}")
        target = ["--impl", implementation, "--python", python]
        done = gradspec("run", *target, "--out", out, *arguments, env=env, timeout=1800)
        assert out.is_file(), done.stderr
        results = json.loads(out.read_text())
        assert results["strict"]
        return done, {case["id"]: case for case in results["cases"]}

    return run_cases


@pytest.fixture(scope="module")
def suite(gradspec, run):
    @functools.cache
    def run_suite(name):
        filters = []
        if name == "torch-compile-aot" and not IS_WEEKLY:
            filters = seeded_sample(gradspec, name, 150, "compiled.", "guard.block.", "tensor.")
        return run(name, "--jobs", 2, "--deviations", "bundled", *filters)

    return run_suite


def got(case):
    assert case["outcome"] == "fail", case
    return case["evidence"]["difference"]["actual"]


@pytest.mark.slow
@pytest.mark.parametrize("name", COMPILERS)
def test_only_the_listed_deviations_happen(suite, name):
    done, cases = suite(name)
    assert done.returncode == 0, done.stdout
    # That reason would mean that compiling it whole changed what a program does.
    assert not [id for id, case in cases.items() if "uncompiled" in case.get("reason", "")]
    reasons = {case["excuse"]["reason"] for case in cases.values() if case["known"]}
    assert reasons and "Not explained yet." not in reasons


@pytest.mark.slow
def test_a_breakdown_at_an_unspecified_step_does_not_fail_the_steps_before_it(run, tmp_path):
    case = tmp_path / "case.yaml"
    case.write_text(
        """
- {id: open, program: [&make {make: autocast(), as: g}, probe: before, exit: g]}
- {id: specified, program: [*make, {with: g, body: [exit: g, enter: g]}, probe: before, exit: g]}
"""
    )
    _, cases = run("torch-compile", case)
    assert cases["open"]["outcome"] == "unsupported"
    assert "is unspecified" in cases["open"]["reason"]
    assert "AutocastModeVariable" in got(cases["specified"])


SHOWN_BY_A_HANDLER = """
    - {def: rows, decorators: [no_grad()], body: [yield]}
    - {call: rows, as: g}
    - next: g
    - try: [{throw: g, error: ValueError}]
      except: {BaseException: [{probe: caught, value: error, read: [inference]}]}
      as: error
"""
SWALLOWED = """
    - {tensor: 1, as: x}
    - try:
        - def: outer
          params: [t]
          body:
            - {def: inner, params: [u], body: [probe: reached, graph_break]}
            - {transform: vmap, of: inner, at: t}
        - {transform: grad, of: outer, at: x}
      except: {BaseException: []}
"""
UNREADABLE = """
    - {tensor: 1, as: x}
    - {function: F, methods: [{def: forward, params: [t], body: [return: t]}]}
    - def: f
      params: [t]
      body: [{apply: F, args: [t], as: u}, {probe: reached, value: u, read: [value]}]
    - {try: [{transform: vmap, of: f, at: x}], except: {BaseException: []}}
"""
WRONG_MODE_IN_A_FALL_BACK = """
    - def: shifted
      params: [t]
      body:
        - {make: set_grad_enabled(False), as: guard}
        - {add: [t, 1], as: early}
        - exit: guard
        - {add: [t, early], as: out}
        - return: out
    - {tensor: 1, as: x}
    - {functional: vjp, of: shifted, at: x, as: slope}
    - {probe: result, value: slope, read: [value]}
"""
CURED_TO_A_FALL_BACK = """
    - class: Model
      methods:
        - def: run
          params: [self]
          body:
            - def: work
              body:
                - {tensor: 1, as: x}
                - {def: same, decorators: [inference_mode], params: [t], body: [return: t]}
                - {functional: vjp, of: same, at: x}
            - call: work
    - {call: Model, as: model}
    - {method: model, name: run, as: run}
    - call: run
"""
BROKEN_BY_A_CHECKPOINT = """
    - {def: turn_on, params: [t], body: [set_grad_enabled: true, probe: inside]}
    - {with: no_grad(), body: [{checkpoint: turn_on, args: [1]}, probe: after]}
"""
SKIPPED_BEFORE_A_DUE_ERROR = """
    - function: F
      methods:
        - {def: forward, body: []}
        - {def: setup_context, params: [ctx, inputs, output], body: [probe: set-up]}
    - {def: wrong, params: [t], body: [{apply: F, args: [1]}]}
    - apply: F
    - {tensor: 1, as: x}
    - {functional: vjp, of: wrong, at: x}
"""
FORESEEN = """
    - {tensor: 1, requires_grad: true, as: weight}
    - {def: layer, params: [t], body: [{add_in_place: weight, value: 1}]}
    - {checkpoint: layer, args: [1], reentrant: true}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cause", "program"),
    [
        pytest.param("escaping-generator-run-to-end", SHOWN_BY_A_HANDLER, id="handler"),
        pytest.param("break-in-transform-fails-assertion", SWALLOWED, id="swallowed"),
        pytest.param("bare-inference-mode-gives-guard", CURED_TO_A_FALL_BACK, id="cure"),
        pytest.param("guard-object-rebuilt-as-call", WRONG_MODE_IN_A_FALL_BACK, id="value"),
        pytest.param("custom-rules-ignored", UNREADABLE, id="unreadable"),
        pytest.param("unrecorded-apply-is-plain-call", SKIPPED_BEFORE_A_DUE_ERROR, id="skipped"),
        pytest.param("reentrant-checkpoint-is-not-reentrant", FORESEEN, id="foreseen"),
        pytest.param("break-enters-guard-again", BROKEN_BY_A_CHECKPOINT, id="broken-graph"),
    ],
)
def test_a_failure_is_known_as_a_form_of_its_cause(run, tmp_path, cause, program):
    case = tmp_path / "case.yaml"
    case.write_text("- id: form\n  program:" + program)
    done, _ = run("torch-compile", case, "--deviations", "bundled")
    assert cause in done.stdout


@pytest.mark.slow
def test_a_graph_that_raises_inside_a_transform_spoils_no_later_program(run, tmp_path):
    cases = tmp_path / "cases.yaml"
    cases.write_text("""
- id: a-nested
  program:
    - {tensor: 1, as: x}
    - def: outer
      params: [t]
      body:
        - {def: inner, params: [u], body: [{mul: [u, x]}]}
        - {transform: jacfwd, of: inner, at: t}
    - {try: [{transform: jacfwd, of: outer, at: x}], except: {BaseException: [probe: caught]}}
- id: b-plain
  program:
    - {tensor: 1, as: x}
    - {def: square, params: [t], body: [{mul: [t, t], as: out}, return: out]}
    - {transform: jacfwd, of: square, at: x, as: slope}
    - {probe: result, value: slope, read: [value]}
""")
    _, results = run("torch-compile", cases, "--deviations", "bundled")
    assert "INTERNAL ASSERT" in results["a-nested"]["reason"]
    assert results["b-plain"]["outcome"] == "pass"


@pytest.mark.slow
def test_what_a_compilers_error_kept_alive_logs_nothing_after_the_end(run, tmp_path):
    case = tmp_path / "case.yaml"
    case.write_text(
        """
- id: kept
  program:
    - {def: rows, body: [{try: [yield], finally: [probe: closed]}]}
    - def: broken
      decorators: [compile]
      body: [{def: f, decorators: [inference_mode], body: []}, call: f]
    - {def: work, body: [{call: rows, as: g}, next: g, call: broken, close: g]}
    - {try: [call: work], except: {Exception: []}}
"""
    )
    _, cases = run("torch-compile", case)
    assert cases["kept"]["outcome"] == "fail", cases["kept"]
    assert "broke down" in cases["kept"]["reason"]


@pytest.mark.slow
def test_an_internal_error_that_spoils_later_readings_is_reported_as_itself(run, tmp_path):
    case = tmp_path / "case.yaml"
    case.write_text(
        """
- id: spoiled
  program:
    - {tensor: 1, as: x}
    - {probe: outside, value: x, read: [value]}
    - {with: inference_mode(), body: [{probe: inside, value: x, read: [value]}]}
    - backward: x
"""
    )
    _, cases = run("torch-compile-aot", case)
    assert "Cannot set version_counter" in got(cases["spoiled"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "case", "wrong"),
    [
        ("torch-compile", "guard-object-used-later", "grad=False"),
        ("torch-compile", "generator-defined-inside", "grad=True"),
        ("torch-compile", "wrapped-defined-inside", "wrapped=False"),
        ("torch-compile", "forward-on-constant", "grad=True"),
        ("torch-compile", "setup-context-default", "length=1"),
        ("torch-compile", "second-derivative", "value=6"),
        ("torch-compile", "kernel-error-in-block", "grad=False"),
        ("torch-script", "script.helper-under-guard", "undefined value double"),
        ("torch-script", "script.helper-under-wrapper", "undefined value double"),
        ("torch-script", "script.guard-decorator-kept", "requires_grad=True"),
        ("torch-script", "script.same-product-twice", "requires_grad=False"),
        ("torch-script", "script.wrapper-runs", "probe 'result'"),
    ],
)
def test_a_bug_of_today_is_found(suite, name, case, wrong):
    assert got(suite(name)[1][f"compiled.{case}"]).endswith(wrong)


@pytest.mark.slow
@pytest.mark.parametrize("name", COMPILERS[:2])
def test_the_core_of_the_suite_is_really_traced(suite, name):
    cases = suite(name)[1]
    core = ("guard.block.", "tensor.recorded.", "compiled.whole-graph", "compiled.break-in-block.")
    assert {case["outcome"] for id, case in cases.items() if id.startswith(core)} == {"pass"}


@pytest.mark.slow
def test_fixed_bugs_tell_the_releases_apart(run, suite):
    wraps = ["compiled.pytorch-176934.wraps-cache", "compiled.pytorch-176934.code"]
    for name, ids in [
        ("torch-compile", ["compiled.guard-object-is-inert", *wraps]),
        ("torch-compile-aot", ["compiled.mode-set-at-every-call"]),
    ]:
        filters = [word for id in [*ids, "regression.pytorch-108529"] for word in ("--filter", id)]
        done, old = run(name, *filters, version="2.1.2")
        assert done.returncode == 1
        for id in ids:
            assert (old[id]["outcome"], suite(name)[1][id]["outcome"]) == ("fail", "pass")
        # This release gets it wrong in eager mode too, so the compiler is not to blame.
        assert old["regression.pytorch-108529"]["outcome"] == "unsupported"
        assert "fails uncompiled too" in old["regression.pytorch-108529"]["reason"]


def test_each_workaround_cures_its_cause(run):
    cases = run("torch-compile", "examples/compile-workarounds.yaml")[1]
    outcomes = {(id.rpartition(".")[2], case["outcome"]) for id, case in cases.items()}
    assert outcomes == {("wrong", "fail"), ("cured", "pass")}


RULES = """
- id: traced
  program: [{with: no_grad(), body: [probe: inside]}]
- id: no-graph
  program: [{def: f, decorators: [compile], body: [return: 1]}, call: f]
- id: never-called
  program: [{def: f, decorators: [compile], body: [probe: body]}, probe: outside]
- id: generator
  program: [{def: f, decorators: [compile], body: [probe: body, yield]}, {call: f, as: g}, next: g]
- id: thread
  program: [thread: [{with: no_grad(), body: [probe: inside]}]]
- id: fell-back
  program:
    - {tensor: 1, as: x}
    - {try: [graph_break, {mul: [x, 2]}], finally: [{add: [x, 2]}]}
    - raise: ValueError
- id: recompile-limit
  program:
    - {def: f, decorators: [compile], params: [word], body: [{probe: body, value: word}]}
CALLS
- id: fullgraph-refused
  program:
    - {def: f, decorators: [compile(fullgraph=True)], body: [thread: []]}
    - {try: [call: f], except: {Exception: []}}
- id: fullgraph-with-break
  program:
    - {def: f, decorators: [compile(fullgraph=True)], body: [graph_break, probe: body]}
    - call: f
- id: sees-wrapper
  program:
    - {def: f, decorators: [compile], body: []}
    - call: f
    - {probe: f, value: f, read: [wrapped]}
- id: changed-after-probe
  program:
    - {tensor: 1, as: x}
    - {probe: old, value: x}
    - {add_in_place: x, value: 1}
    - {probe: new, value: x}
- id: shared-name
  program: [{def: f, body: [{probe: seen, value: y}]}, {tensor: 1, as: y}, call: f]
- id: defined-twice
  program: [{def: f, body: [probe: first]}, call: f, {def: f, body: [probe: second]}, call: f]
- id: qualname
  program: [{with: no_grad(), body: [{def: f, body: []}]}, {probe: f, value: f, read: [qualname]}]
- id: compiled-twice
  program: [{def: f, decorators: [compile, compile(fullgraph=True)], body: [probe: body]}, call: f]
- id: guard-outlives
  program: [{make: inference_mode(), as: c}, enter: c]
""".replace("CALLS", "\n".join(f"    - {{call: f, args: [{{text: w{i}}}]}}" for i in range(10)))


def test_what_counts_as_compiled_with_a_backend_of_ones_own(run, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "name: mine\nextends: torch-compile\nbackend: eager_noexcept\n"
    )
    (tmp_path / "cases.yaml").write_text(RULES)
    cases = run(tmp_path / "mine.yaml", tmp_path / "cases.yaml")[1]
    for id in [
        "traced",
        "no-graph",
        "changed-after-probe",
        "shared-name",
        "defined-twice",
        "qualname",
        "compiled-twice",
    ]:
        assert cases[id]["outcome"] == "pass", cases[id]
    for id, reason in {
        "never-called": "no compiled function was called",
        "generator": "ran eagerly",
        "thread": "ran eagerly",
        "fell-back": "ran eagerly",
        "recompile-limit": "recompile limit",
        "fullgraph-with-break": "only a probe or a graph_break",
        "sees-wrapper": "wrapper",
    }.items():
        assert cases[id]["outcome"] == "unsupported" and reason in cases[id]["reason"], cases[id]
    assert "refused with fullgraph=True" in got(cases["fullgraph-refused"])
    assert "uncompiled" not in cases["guard-outlives"].get("reason", "")


def test_a_refusal_that_the_program_catches_is_no_failure(run, tmp_path):
    (tmp_path / "cases.yaml").write_text(
        """
        - id: caught
          program:
            - {tensor: 1, requires_grad: true, as: x}
            - {mul: [x, x], as: y}
            - {grad: y, wrt: x, create_graph: true, as: slope}
            - {try: [backward: slope], except: {Exception: [probe: caught]}}
        """
    )
    case = run("torch-compile-aot", tmp_path / "cases.yaml")[1]["caught"]
    assert case["outcome"] == "unsupported" and "double backward" in case["reason"]


BACKEND = """
import torch._dynamo


def lower_sum():
    return {}["add"]


def lower_clone():
    return [][0]


@torch._dynamo.register_backend
def fragile(graph, inputs):
    targets = " ".join(str(node.target) for node in graph.graph.nodes)
    if "add" in targets:
        lower_sum()
    if "clone" in targets:
        lower_clone()
    if "detach" in targets:
        raise NotImplementedError("no aliases yet")
    return graph.forward
"""

FRAGILE = """
- id: fine
  program: [{tensor: 1, as: x}, {mul: [x, 2], as: y}, {probe: y, value: y}]
- id: sum
  program: [{tensor: 1, as: x}, {add: [x, 2], as: y}, {probe: y, value: y}]
- id: caught
  program:
    - {def: f, decorators: [compile], params: [x], body: [{clone: x, as: y}, return: y]}
    - {tensor: 1, as: x}
    - {try: [{call: f, args: [x]}], except: {Exception: []}}
- id: swallowed
  program:
    - {def: f, decorators: [compile], params: [x], body: [{clone: x, as: y}, return: y]}
    - {def: g, params: [x], body: [{try: [{call: f, args: [x]}], finally: [return: 1]}]}
    - {tensor: 1, as: x}
    - {call: g, args: [x]}
- id: declined
  program: [{tensor: 1, as: x}, {detach: x, as: y}, {probe: y, value: y}]
"""


def test_a_backend_that_breaks_down_fails_and_one_that_declines_does_not(run, tmp_path):
    (tmp_path / "fragile.py").write_text(BACKEND)
    (tmp_path / "mine.yaml").write_text(
        "extends: torch-compile\nbackend: fragile\nimport: import torch, fragile\n"
    )
    (tmp_path / "cases.yaml").write_text(FRAGILE)
    done, cases = run(tmp_path / "mine.yaml", tmp_path / "cases.yaml", env={"PYTHONPATH": tmp_path})
    assert done.returncode == 1
    assert cases["fine"]["outcome"] == "pass"
    assert got(cases["sum"]).endswith("KeyError: 'add'")
    for id in ("caught", "swallowed"):
        assert "IndexError" in got(cases[id]) and "broke down" in cases[id]["reason"]
    assert cases["declined"]["outcome"] == "unsupported"
    assert cases["declined"]["reason"] == "the compiler refused: no aliases yet"


def test_torchscript_is_judged_alike_behind_a_second_compile(run, tmp_path):
    case = tmp_path / "case.yaml"
    case.write_text(
        """
- id: twice
  program: [{def: f, decorators: [compile, compile, lru_cache], body: [probe: p]}, call: f, call: f]
- id: passed-on
  program:
    - {def: f, decorators: [lru_cache, compile], body: [recurse: 2]}
    - {def: model, decorators: [compile], body: [call: f]}
    - call: model
"""
    )
    _, cases = run("torch-script", case)
    assert "refused: Can't get source" in got(cases["twice"])
    assert cases["passed-on"]["outcome"] == "unsupported", cases["passed-on"]


def test_torchscript_fails_when_it_breaks_down(run, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "extends: torch-script\nimport: |\n  import torch\n"
        "  del torch.jit.frontend.StmtBuilder.build_With\n"
        "  torch.jit.frontend.ExprBuilder.build_BinOp = lambda *parts: parts.no_such_part\n"
    )
    (tmp_path / "cases.yaml").write_text(
        "- {id: with, program: [{with: no_grad(), body: [probe: inside]}]}\n"
        "- {id: sum, program: [{tensor: 1, as: x}, {add: [x, 2], as: y}]}\n"
    )
    cases = run(tmp_path / "mine.yaml", tmp_path / "cases.yaml")[1]
    assert "no_such_part" in got(cases["sum"])
    assert cases["with"]["outcome"] == "unsupported" and "refused" in cases["with"]["reason"]


# With only the functions that the first release asked for.
PLAIN_COMPILER = """
def compile_function(function, fullgraph):
    def call():
        if function.__name__ != "fine":
            raise LookupError(function.__name__)
        return function()
    return call
def refusal_in(error):
    return {"declined": "too long", "early": "foresaw: ValueError"}.get(str(error), "")
def is_tracing(): return False
def has_compiled(): return True
def fall_backs(): return []
def prepare_compiler(): pass
def watch_compiler(): pass
def warm_up_compiler(): pass
def reset_compiler(): pass
"""


def test_a_compiler_file_of_the_first_release_works(gradspec, tmp_path):
    (tmp_path / "plain.py").write_text(PLAIN_COMPILER)
    (tmp_path / "mine.yaml").write_text(f"extends: {ROOT}/tests/toy/toy.yaml\ncompiler: plain.py")
    (tmp_path / "cases.yaml").write_text(
        "".join(
            f"- id: {name}\n  program:\n"
            f"  - {{def: {name}, decorators: [compile], body: [raise: ValueError]}}\n"
            f"  - call: {name}\n"
            for name in ("fine", "declined", "early", "broken")
        )
    )
    options = ["--impl", "mine.yaml", "--python", sys.executable, "--out", "out.json"]
    gradspec("run", "cases.yaml", *options, cwd=tmp_path, env={"PYTHONPATH": ROOT / "tests/toy"})
    cases = json.loads((tmp_path / "out.json").read_text())["cases"]
    assert [(case["outcome"], case.get("reason", "")) for case in cases] == [
        ("pass", ""),
        ("unsupported", "the compiler refused: too long"),
        ("unsupported", "the compiler raised the program's error early: ValueError"),
        ("fail", "the compiler broke down: LookupError: broken"),
    ]
    (tmp_path / "script.py").write_text(cases[-1]["evidence"]["reproducer"])
    done = subprocess.run(
        [sys.executable, tmp_path / "script.py"],
        env={"PYTHONPATH": str(ROOT / "tests/toy")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and "LookupError: broken" in done.stdout, done


def test_a_backend_needs_a_compiler(gradspec, tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: torch\nbackend: inductor\n")
    done = gradspec("run", "--impl", tmp_path / "mine.yaml")
    assert done.returncode == 2
    assert "mine.yaml:2:10" in done.stderr and "extends: torch-compile" in done.stderr


@pytest.mark.slow
def test_scripts_stand_alone(gradspec, suite, python_of, tmp_path):
    def reproducer(name, case):
        return suite(name)[1][f"compiled.{case}"]["evidence"]["reproducer"]

    shown = gradspec("show", "compiled.guard-object-used-later", "--impl", "torch-compile").stdout
    assert (
        suite("torch-compile")[1]["compiled.guard-object-used-later"]["evidence"]["source"] in shown
    )
    leak = reproducer("torch-compile", "kernel-error-in-block")
    trials = [
        (shown, "2.14.1", {}, 0, "{'label': 'caller', 'grad': False}"),
        (leak, "2.14.1", {}, 1, "expected grad=True, got grad=False"),
        (leak, "2.14.1", {"TORCHDYNAMO_DISABLE": "1"}, 0, "got grad=True"),
        (leak, "1.13.1", {}, 125, "cannot run"),
        (
            reproducer("torch-script", "script.helper-under-guard"),
            "2.14.1",
            {},
            1,
            "undefined value",
        ),
    ]

    def check(number):
        source, version, variables, status, words = trials[number]
        script = tmp_path / f"script{number}.py"
        script.write_text(source)
        done = subprocess.run(
            [python_of(f"torch-{version}"), script],
            env={**os.environ, **variables},
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == status and words in done.stdout, done

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, range(len(trials))))


def test_a_checkpoints_early_stop_is_no_error_of_the_compiler(gradspec, python_of, tmp_path):
    (tmp_path / "case.yaml").write_text(
        """
- id: checkpoint-around-compiled
  program:
    - {tensor: 3, requires_grad: true, as: w}
    - {def: square, decorators: [compile], params: [x], body: [{mul: [x, x], as: y}, return: y]}
    - {checkpoint: square, args: [w], as: result}
    - backward: result
    - {probe: weight, value: w, read: [gradient]}
"""
    )
    options = ["--impl", "torch-compile", "--python", python_of("torch-2.14.1"), "--require-all"]
    done = gradspec("run", tmp_path / "case.yaml", *options)
    assert done.returncode == 0, done.stdout
