"""Python files as cases: how they are read, what is refused, and what the commands do with them."""

import codecs
import os
import re
import subprocess

import pytest

BUG = '''\
"""A guard's block is not recorded."""
import torch

x = torch.tensor(2.0, requires_grad=True)
with torch.no_grad():
    y = x * 3  # naïve
print(y)
assert not y.requires_grad
'''


@pytest.fixture
def on_file(gradspec, tmp_path):
    def run(text, command="import", *arguments):
        (tmp_path / "bug.py").write_bytes(text if isinstance(text, bytes) else text.encode())
        return gradspec(command, "bug.py", *arguments, cwd=tmp_path)

    return run


def without_places(yaml):
    return re.sub(r"line \d+: |^#.*\n|  about: .*\n", "", yaml, flags=re.M)


def test_import_prints_a_case_that_runs(gradspec, on_file, golden, tmp_path):
    done = on_file(BUG)
    golden("import.txt", done.stdout)
    (tmp_path / "bug.yaml").write_text(done.stdout)
    assert gradspec("check", tmp_path / "bug.yaml").stdout == "1 case: no problems\n"


def test_the_file_is_never_run(on_file, tmp_path):
    for name in ["torch", "json", "ast", "helper"]:
        (tmp_path / f"{name}.py").write_text("open('ran', 'w')")
    assert on_file("import helper\n" + BUG, "run").returncode == 0
    assert on_file("open('ran', 'w')\n", "run").returncode == 2
    assert not (tmp_path / "ran").exists()


def in_main(text):
    head, body = text.split("\n\n")
    return head + '\nif __name__ == "__main__":\n' + re.sub(r"(?m)^(?=.)", "    ", body)


def at_the_prompt(text):
    return re.sub(r"(?m)^(?=    )", "... ", re.sub(r"(?m)^(?=\S)", ">>> ", text)).replace(
        "print(y)\n", "print(y)\ntensor(6.)\n"
    )


AS_SAVED = {
    "bom": codecs.BOM_UTF8 + BUG.encode(),
    "utf-16": BUG.encode("utf-16"),
    "crlf": BUG.replace("\n", "\r\n"),
    "cr": BUG.replace("\n", "\r"),
    "tabs": BUG.replace("    ", "\t"),
    "no last line end": BUG.rstrip(),
    "coding line": "#!/usr/bin/env python\n# -*- coding: utf-8 -*-\n" + BUG,
    "indented": re.sub(r"(?m)^(?=.)", "    ", BUG),
    "fenced": f"```python\n{BUG}```\n",
    "no import": BUG.replace("import torch\n", ""),
    "star import": BUG.replace("import torch", "from torch import *").replace("torch.", ""),
    "main": in_main(BUG),
    "prompts": at_the_prompt(BUG),
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_files_as_people_save_them(on_file, form):
    done = on_file(AS_SAVED[form])
    assert done.returncode == 0, done.stderr
    assert without_places(done.stdout) == without_places(on_file(BUG).stdout)


def test_a_session_shows_values_and_goes_on_after_an_error(on_file):
    done = on_file(
        ">>> x = torch.tensor(1.0)\n>>> x.backward()\nTraceback (most recent call last):\n"
        "  ...\nRuntimeError: no\n>>> x * 4\ntensor(4.)\n"
    )
    assert re.search(r"line 2: x.backward\(\)\W+grad: true", done.stdout), done.stdout
    assert re.search(r"line 6: x \* 4\W+grad: true, value: 4,", done.stdout), done.stdout


def test_every_refused_line_is_reported_at_once(on_file, golden):
    done = on_file(
        "import numpy as np\nimport torch\n"
        "model = torch.nn.Linear(2, 2)\n"
        "x = torch.ones(2, device='cuda')\n"
        "while x:\n"
        "    y = x.sin()\n"
        "    break\n"
        "with torch.nograd():\n"
        "    x.data += np.pi\n"
        "def f(*xs):\n"
        "    global y\n"
        "    return xs @ missing\n",
        "run",
    )
    assert (done.returncode, done.stdout) == (2, "")
    golden("import-refusals.txt", done.stderr)


X = "x = torch.ones(3, requires_grad=True)\n"


@pytest.mark.parametrize(
    "text, line, words",
    [
        ("x = (\n", 1, "this is not Python"),
        ("# Nothing.\n", 1, "has no program"),
        ("x = " + "-" * 5000 + "y\n", 1, "too"),
        (b"# coding: latin-1\nx = '\xe9'\n", 2, "UTF-8"),
        (X + "assert x.sum() == 3\n", 2, "does not hold once tensors are fixed scalars"),
        (X + "assert x.sum() > 2\n", 2, "does not hold once tensors are fixed scalars"),
        (X + "print(x.grad.requires_grad)\n", 2, "the value is not one"),
        (X + "print(x[0])\n", 2, "needs a tuple"),
        (X + "a, b = (x, x, x)\n", 2, "unpacks a tuple of 2"),
        (X + "y = x * 2\ny.requires_grad = True\n", 3, "is no leaf"),
        (X + "x.backward(x)\n", 2, "ones_like"),
        (X + "x.backward(create_graph=True, retain_graph=False)\n", 2, "is retained"),
        (X + "x.add_(x, alpha=2)\n", 2, "give it only other"),
        (X + "h = x.register_hook(lambda g: g)\nh.remove()\n", 2, "cannot be removed"),
        (X + "torch.optim.SGD([x], lr=0.5, momentum=0.9)\n", 2, "give it only"),
        (X + "try:\n    assert x.grad\nexcept Exception:\n    pass\n", 3, "catch its failure"),
        (X + "assert x\ndef test_it():\n    assert x.grad\n", 3, "add `test_it()`"),
        ("x = torch.tensor(1, requires_grad=True)\n", 1, "holds integers; write 1.0"),
        ("f = lambda: 1\nprint(f.__name__)\n", 1, "write a `def`"),
        ("from torch import no_grad\nno_grad = 1\nprint(no_grad)\n", 3, "rename one"),
        ("from mine import no_grad\nwith no_grad():\n    pass\n", 2, "only PyTorch's own"),
        ("@functools.lru_cache(1)\ndef f():\n    pass\n", 1, "cannot take"),
        ("g = torch.compile(f, disable=True)\n", 1, "the options are"),
        ("seen = []\nseen.append(1)\nprint(len(seen))\n", 3, "this list can be"),
    ],
)
def test_what_is_in_doubt_is_refused(on_file, text, line, words):
    done = on_file(text)
    assert done.returncode == 2, done.stdout
    assert re.match(rf"bug\.py:{line}:\d+: .*{re.escape(words)}", done.stderr), done.stderr


def test_a_variable_hides_a_built_in_only_in_its_scope(on_file):
    text = "def f(print):\n    return print(1)\ndef g(n):\n    return n + 1\nprint(f(g))\n"
    assert "value: 2}" in on_file(text).stdout


def test_each_item_of_a_printed_tuple_is_judged(on_file):
    text = X + "def f():\n    return x * 2, (None, 7)\nprint(f())\n"
    expect = on_file(text).stdout.split("expect:")[1]
    assert re.search(r"f\(\)\[0\]\W+grad: true, value: 2, requires_grad: true", expect), expect
    assert re.search(r"f\(\)\[1\]\[1\]\W+grad: true, value: 7", expect), expect


def test_notes_say_what_was_simplified(on_file):
    done = on_file("a = torch.randn(4)\nb = torch.ones(2, 2)\nprint((a * b).mean())\n", "run")
    assert done.returncode == 0
    assert done.stderr.splitlines() == [
        "bug.py:1: note: a tensor with a shape is taken as a scalar (also on line 2)",
        "bug.py:1: note: a random tensor is taken as a fixed number",
        "bug.py:3: note: a sum or a mean is taken as a copy of its scalar",
    ]


def test_an_assert_that_the_specification_disagrees_with(on_file):
    wrong = BUG.replace("assert not", "assert")
    checked, ran = on_file(wrong, "check"), on_file(wrong, "run")
    assert (checked.returncode, ran.returncode) == (2, 1)
    assert "bug.py:8:8: this expects requires_grad=True, but by " in checked.stderr
    assert "bug.py:8: note: the specification disagrees with this assert" in ran.stderr


def test_a_folder_does_not_offer_its_python_files(gradspec, on_file, tmp_path):
    (tmp_path / "case.yaml").write_text(on_file(BUG).stdout)
    (tmp_path / "helper.py").write_text("import os\nos.getcwd()\n")
    assert gradspec("check", tmp_path).stdout == "1 case: no problems\n"
    both = gradspec("check", tmp_path, "bug.py", "./bug.py", cwd=tmp_path)
    assert both.stdout == "2 cases: no problems\n"


def test_a_missing_interpreter_is_named(on_file):
    done = on_file(BUG, "check", "--python", "./no-python")
    assert done.returncode == 3
    assert "./no-python" in done.stderr and "Give --python" in done.stderr


@pytest.mark.slow
def test_ten_thousand_fuzzed_programs_come_back_the_same(gradspec):
    done = subprocess.run(
        [gradspec.path.with_name("mutation_test"), "--gtest_filter=PythonRoundTrip.Fuzzed*"],
        env={**os.environ, "GRADSPEC_ROUND_TRIPS": "10000"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "[  PASSED  ] 1 test" in done.stdout, done.stdout
