"""`gradspec report`, `gradspec diff` and the schemas of result files."""

import json
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from result_files import (
    bad_run,
    good_run,
    hostile,
    night_with_causes,
    nights,
    run_with_causes,
    save,
)

SCHEMAS = Path(__file__).resolve().parent.parent / "docs/schemas"


def schema_of(kind):
    return json.loads((SCHEMAS / f"{kind}.schema.json").read_text())


def closed(schema):
    """The schema, refusing any field that it does not describe."""
    if not isinstance(schema, dict):
        return schema
    result = {key: closed(value) for key, value in schema.items()}
    return {"additionalProperties": False, **result} if "properties" in schema else result


def check(results):
    jsonschema.validate(results, closed(schema_of(results["kind"])))


def test_the_schemas_agree_with_each_other_and_refuse_wrong_files():
    assert schema_of("run")["$defs"].items() <= schema_of("fuzz")["$defs"].items()
    for results in (bad_run(), run_with_causes(), *nights(), night_with_causes()):
        check(results)
    for wrong in ({"format": 2}, {"cases": [{"id": "a"}]}, {"summary": {}}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate({**bad_run(), **wrong}, schema_of("run"))


@pytest.mark.slow
def test_a_real_run_fits_its_schema_and_its_reports(gradspec, python_of, tmp_path):
    old, new, junit = tmp_path / "old.json", tmp_path / "new.json", tmp_path / "junit.xml"
    torch = ["run", "--impl", "torch", "--python", python_of("torch-1.13.1")]
    assert gradspec("run", "--out", old).returncode == 0
    assert gradspec(*torch, "--out", new, "--junit", junit).returncode == 1
    check(json.loads(old.read_text()))
    results = json.loads(new.read_text())
    check(results)
    passed = results["summary"]["pass"]
    assert sum(len(test) == 0 for test in ElementTree.parse(junit).iter("testcase")) == passed
    assert (
        f"{len(results['cases']) - passed} broke, {passed} unchanged"
        in gradspec("diff", old, new).stdout
    )


@pytest.mark.slow
def test_a_real_night_fits_its_schema(gradspec, python_of, tmp_path):
    out = tmp_path / "fuzz.json"
    torch = ["--impl", "torch", "--python", python_of("torch-1.13.1")]
    limits = ["--time", 60, "--max-findings", 1, "--seed", 1]
    done = gradspec("fuzz", *torch, *limits, "--state", tmp_path / "state", "--out", out)
    assert done.returncode == 1, done.stderr
    results = json.loads(out.read_text())
    assert results["findings"][0]["evidence"]["difference"]
    check(results)


def test_junit_names_causes_and_caveats(gradspec, tmp_path):
    junit = tmp_path / "junit.xml"
    files = save(tmp_path, run_with_causes(), night_with_causes())
    assert gradspec("report", *files, "--junit", junit).returncode == 0
    run, night = ElementTree.parse(junit).getroot()
    said = {test.get("name"): test[0] for test in run.iter("testcase") if len(test)}
    assert {
        name: (each.tag, each.get("message", "").split(":")[0]) for name, each in said.items()
    } == {
        "guard.nested": ("system-out", ""),
        "guard.raises": ("failure", "A guard is not callable"),
        "generator.leak": ("failure", "A suspended generator keeps its guard"),
        "generator.twice": ("failure", "A suspended generator keeps its guard"),
        "generator.meant": ("skipped", "intended"),
        "generator.hooks": ("failure", "it is newly unsupported"),
        "inference.listed": ("skipped", "known deviation"),
        "inference.old": ("skipped", "in the baseline"),
    }
    assert said["guard.nested"].text == "fixed; in the baseline: crash\n"
    for part in ["next(g)    # raises TypeError", "toy/guards.py", "earlier.2 and 2 more"]:
        assert part in said["guard.raises"].text
    assert run.findtext("system-out").startswith("baseline: toy 1.9\nfiltered: ")
    assert "is too wide" in run.findtext("system-err")
    assert "unresolved: toy.no_gard" in run.findtext("system-err")
    assert "other form: f-fresh" in night.findtext("testcase[@name='f-stays']/failure")
    assert "Bus error" in night.findtext("system-err")


def test_xml_and_svg_keep_users_text_as_text(gradspec, tmp_path):
    junit, badge = tmp_path / "junit.xml", tmp_path / "badge.svg"
    files = save(tmp_path, hostile(bad_run()))
    assert gradspec("report", *files, "--junit", junit, "--badge", badge).returncode == 0
    tests = ElementTree.parse(junit).findall("testsuite/testcase")
    assert len(tests) == 8
    assert tests[0].get("name").startswith("guard.block</script><img src=x")
    texts = [text.text for text in ElementTree.parse(badge).iterfind(".//{*}text")]
    assert texts[0].startswith("gradspec: toy</script><img src=x")
    assert texts[1] == "2/8 pass"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps(bad_run(), indent=1)[:900], "cut short"),
        (json.dumps({**bad_run(), "format": 2}), "later format"),
        (json.dumps({**bad_run(), "kind": "bench"}), "kind of result file"),
        ("- id: a.case\n", "not a result file"),
    ],
    ids=["cut", "later", "kind", "yaml"],
)
def test_a_wrong_file_is_named_and_costs_no_earlier_page(gradspec, tmp_path, text, message):
    [good] = save(tmp_path, good_run())
    wrong, page = tmp_path / "wrong.json", tmp_path / "page.html"
    wrong.write_text(text)
    page.write_text("earlier")
    for done in (gradspec("report", good, wrong, "--html", page), gradspec("diff", good, wrong)):
        assert done.returncode == 2
        assert f"{wrong}:" in done.stderr
        assert message in done.stderr
    assert page.read_text() == "earlier"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_reads_a_file_as_windows_saves_it(gradspec, tmp_path, encoding):
    [clean] = save(tmp_path, bad_run())
    saved = tmp_path / "saved again.json"
    saved.write_text(clean.read_text(), encoding=encoding, newline="\r\n")
    assert "0 broke, 8 unchanged" in gradspec("diff", clean, saved).stdout


def test_a_report_never_overwrites_results(gradspec, tmp_path):
    first, second = save(tmp_path, good_run(), bad_run())
    page = tmp_path / "page"
    for arguments in (
        [first, "--html", first],
        ["--html", first, second],
        [first, "--html", page, "--junit", page],
        [first],
    ):
        assert gradspec("report", *arguments).returncode == 2
    assert json.loads(first.read_text()) == good_run()


def test_diff_exits_1_only_on_a_regression(gradspec, tmp_path, golden):
    good, bad, night = save(tmp_path, good_run(), bad_run(), nights()[0])
    worse = gradspec("diff", good, bad, "--markdown")
    assert worse.returncode == 1
    golden("diff.md", worse.stdout)
    better = gradspec("diff", bad, good)
    assert better.returncode == 0
    assert "0 broke, 6 fixed, 2 unchanged" in better.stdout
    mixed = gradspec("diff", good, night)
    assert mixed.returncode == 2
    assert "compare two of one kind" in mixed.stderr


def test_diff_of_a_whole_run_and_a_filtered_one_is_in_doubt(gradspec, tmp_path):
    whole, part = tmp_path / "whole.json", tmp_path / "part.json"
    assert (
        gradspec("run", "--filter", "mode.*", "--filter", "guard.*", "--out", whole).returncode == 0
    )
    assert gradspec("run", "--filter", "mode.*", "--out", part).returncode == 0
    check(json.loads(part.read_text()))
    done = gradspec("diff", whole, part)
    assert (done.returncode, "The new run lacks" in done.stdout) == (3, True)
    assert gradspec("diff", part, whole).returncode == 0


@pytest.mark.parametrize(
    ("name", "becomes"),
    [("inference.block", "crash"), ("inference.block", "fail"), ("generator.listed", "crash")],
)
def test_diff_exits_1_when_what_did_not_pass_gets_worse(gradspec, tmp_path, name, becomes):
    worse = bad_run()
    next(each for each in worse["cases"] if each["id"] == name)["outcome"] = becomes
    done = gradspec("diff", *save(tmp_path, bad_run(), worse))
    assert (done.returncode, f"Broke (1)\n  {name}" in done.stdout) == (1, True)


def test_diff_knows_a_finding_by_its_forms(gradspec, tmp_path):
    done = gradspec("diff", *save(tmp_path, nights()[2], night_with_causes()))
    assert "Broke (1)\n  f-lost" in done.stdout
    assert done.stdout.endswith(": 1 broke, 1 unchanged\n")
