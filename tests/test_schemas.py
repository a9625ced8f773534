"""The schemas accept what gradspec reads, and refuse what it refuses."""

import json
import os
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

ROOT = Path(__file__).resolve().parent.parent
BOOLEAN = "tag:yaml.org,2002:bool"


class Loader(yaml.CSafeLoader):
    """As in YAML 1.2 and in editors, `on` is text, and so is every key."""

    yaml_implicit_resolvers = {
        first: [
            (tag, re.compile("(?i)(true|false)$") if tag == BOOLEAN else pattern)
            for tag, pattern in resolvers
        ]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def documents(text):
    return json.loads(json.dumps(list(yaml.load_all(text, Loader))))


@pytest.fixture(scope="module")
def validator_of(gradspec):
    return lambda kind: jsonschema.Draft7Validator(json.loads(gradspec("schema", kind).stdout))


@pytest.mark.parametrize("kind", ["cases", "deviations", "profile"])
def test_the_stored_schema_is_the_programs_own(gradspec, kind):
    text = gradspec("schema", kind).stdout
    jsonschema.Draft7Validator.check_schema(json.loads(text))
    if os.environ.get("UPDATE_GOLDEN") == "1":
        (ROOT / f"docs/schemas/{kind}.schema.json").write_text(text)
    shipped = gradspec.path.parent.parent / f"share/gradspec/schemas/{kind}.schema.json"
    assert shipped.read_text() == text, "UPDATE_GOLDEN=1 writes it to docs/schemas"


def test_every_bundled_case_is_valid(validator_of):
    validator = validator_of("cases")
    files = [*ROOT.glob("cases/**/*.yaml"), *ROOT.glob("examples/*.yaml")]
    assert len(files) > 30
    for file in [*files, ROOT / "tests/released/v1/cases.yaml"]:
        # PyYAML cannot read `[return:]`.
        for document in documents(file.read_text().replace(":]", ": ]")):
            validator.validate(document)


def test_every_bundled_profile_is_valid(validator_of):
    validator = validator_of("profile")
    files = [*ROOT.glob("harness/implementations/*.yaml"), *ROOT.glob("docs/examples/*.yaml")]
    profiles = [file for file in files if "." not in file.stem]
    assert len(profiles) > 7
    for file in profiles:
        validator.validate(*documents(file.read_text()))


BAD_CASES = [
    "programme: []",
    "program: [prob: a]",
    "program: [probe]",
    "program: [{probe: a, as: b}]",
    "program: [{probe: a, raise: ValueError}]",
    "program: [{probe: a, read: [infernce]}]",
    "program: [{probe: a, value: {mul: [1, 2]}}]",
    "program: [with: no_grad()]",
    "program: [{with: nograd(), body: []}]",
    "program: [{make: no_grad}]",
    "program: [thread: [raise: Error]]",
    "program: [set_grad_enabled: 1]",
    "program: [{def: f, decorators: [jit()], body: []}]",
    "program: [{try: [], except: {Error: []}}]",
    "program: [], clauses: [guard.nograd]",
    "program: [], expect: [end: {gard: true}]",
    "program: [], expect: [end: {grad: on}]",
    "program: [], expect: [end: {error: Error}]",
    "program: [], matrix: {a: 1}",
]


@pytest.mark.parametrize("text", BAD_CASES)
def test_a_bad_case_is_refused_by_both(gradspec, validator_of, tmp_path, text):
    text = f"- {{id: a, {text}}}"
    (tmp_path / "bad.yaml").write_text(text)
    assert gradspec("check", tmp_path / "bad.yaml").returncode == 2
    assert not validator_of("cases").is_valid(*documents(text))


BAD_PROFILES = [
    "name: alone",
    "{name: a, command: []}",
    "{extends: torch, spelings: {}}",
    "{extends: torch, spellings: {nograd: a}}",
    "{extends: torch, spellings: {no_grad: [a]}}",
    "{extends: torch, features: {thread: false}}",
    "{extends: torch, errors: {NameError: a}}",
    "{extends: torch, seconds: 0}",
    "{extends: torch-compile, traces: 1}",
]


@pytest.mark.parametrize("text", BAD_PROFILES)
def test_a_bad_profile_is_refused_by_both(gradspec, validator_of, tmp_path, text):
    (tmp_path / "bad.yaml").write_text(text)
    done = gradspec("run", "--impl", tmp_path / "bad.yaml")
    assert (done.returncode, "bad.yaml:1:" in done.stderr) == (2, True)
    assert not validator_of("profile").is_valid(*documents(text))


def test_every_list_of_the_second_format_is_valid(validator_of):
    files = [
        *ROOT.glob("harness/implementations/*.deviations.yaml"),
        ROOT / "tests/golden/known.yaml",
    ]
    texts = [file.read_text() for file in files]
    texts += re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/deviations.md").read_text(), re.S)
    lists = [text for text in texts if re.search("^format: 2$", text, re.M)]
    assert len(lists) > 1
    validator = validator_of("deviations")
    for text in lists:
        validator.validate(*documents(text.replace(":]", ": ]")))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cause: []", "did you mean 'causes'?"),
        ("causes: [{id: a, when: {has: guard}}]", "'title'"),
        ("causes: [{id: a, title: b, status: wontfix}]", "did you mean 'wont-fix'?"),
        ("causes: [{id: a, title: b, when: {have: guard}}]", "'have'"),
        ("causes: [{id: a, title: b, when: {has: guard | nograd()}}]", "did you mean 'no_grad()'?"),
        ("causes: [{id: a, title: b, when: {has: guard, shows: gard=True}}]", "'grad'"),
        ("causes: [{id: a, title: b, when: {cure: bracket}}]", "did you mean 'brackets'?"),
        ("causes: [{id: a, title: b, cases: [a]}]", "'cases'"),
        ("causes: [{id: a, title: b, programs: [{difference: crash}]}]", "'case'"),
        ("unsupported: {features: [thread]}", "did you mean 'threads'?"),
    ],
)
def test_a_bad_list_is_refused_by_both(gradspec, validator_of, tmp_path, text, words):
    text = f"format: 2\n{text}\n"
    (tmp_path / "bad.yaml").write_text(text)
    done = gradspec("run", "--deviations", tmp_path / "bad.yaml")
    assert done.returncode == 2
    assert re.search(rf"bad.yaml:2:\d+: .*{re.escape(words)}", done.stderr)
    assert not validator_of("deviations").is_valid(*documents(text))
