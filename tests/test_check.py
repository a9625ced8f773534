"""`check` reports every mistake in one go, and none that only follows from another."""

import re

# Each line that has a mistake says what the message must hold, once for each mistake.
FILES = {
    "a.yaml": """\
- id: statements
  abuot: A slip.                             # 'about'
  clauses: [guard.nograd, mode.sett]         # 'guard.no-grad' & 'mode.set'
  program:
    - tensr: 1                               # 'tensor'
      as: x
    - tensor: one                            # a number
      requires_grad: yes                     # true or false
      ass: y                                 # 'as'
    - with: nograd()                         # 'no_grad()'
      body:
        - mul: [x, y]
        - add: [left, right]                 # 'left' & 'right'
        - yield                              # belongs in
    - deff: f                                # 'def'
      body:
        - raise: Valueerror                  # 'ValueError'
        - probe: inside
    - call: f
    - with: no_grad()
      bdoy: [probe: hidden]                  # 'body'
    - {probe: sum, value: {add: [x, y]}}     # is a statement
    - try: [recurse: 0]                      # a whole number
      except: {Eror: [clone: nothing]}       # unknown error & 'nothing'
  expect:
    - inside: {gard: true, inference: 3}     # 'grad' & true or false
    - hidden
    - sum: {value: 2}
    - nowhere                                # unknown label
- id: repeated
  matrix: {a: {}, b: {}, c: {}}
  program: [prob: p]                         # 'probe'
- id: misspelt
  programme: []                              # 'program'
- id: expectations
  clauses: [mode.intial]                     # 'mode.initial'
  program: [probe: p, probe: q]
  expect:
    - p: {grad: false}                       # expects grad=False
    - q: {inference: true}                   # expects inference=True
- id: meaningless
  program: [{tensor: 1, as: x}, call: x]     # needs a function
""",
    "b.yaml": """\
- id: sound
  program: [probe: p]
- id: before
  program: [porbe: p]                        # 'probe'
- id: broken
  about: one: two                            # cannot hold
""",
    "c.yaml": """\
- id: sound                                  # duplicate id
  program: [probe: p]
""",
}


def test_check_reports_every_mistake_once(gradspec, tmp_path):
    expected = []
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
        for number, line in enumerate(text.splitlines(), 1):
            if "# " in line:
                expected += [
                    (f"{name}:{number}", words) for words in line.split("# ")[1].split(" & ")
                ]
    done = gradspec("check", *FILES, "missing.yaml", cwd=tmp_path)
    assert done.returncode == 2
    found = re.findall(r"^(\S+:\d+):\d+: (.*)", done.stderr, re.M)
    assert [place for place, _ in found] == [place for place, _ in expected], done.stderr
    for (_, message), (_, words) in zip(found, expected, strict=True):
        assert words in message
    assert "missing.yaml: cannot read" in done.stderr
    assert done.stderr.endswith(f"\n{len(expected) + 1} problems\n")


def test_run_stops_at_the_first(gradspec, tmp_path):
    (tmp_path / "a.yaml").write_text(FILES["a.yaml"])
    done = gradspec("run", "a.yaml", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
