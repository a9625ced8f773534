"""Result files with every kind of entry, for the tests of reports."""

import json

CLAUSES = [
    {
        "id": "guard.restore",
        "level": "required",
        "title": "a guard restores the mode",
        "rule": "Leaving a `with` block brings back the mode from before it.",
        "sources": ["https://example.org/guards (a remark)"],
    },
    {
        "id": "generator.resume",
        "level": "required",
        "title": "a decorated generator's guard is left at every yield",
        "rule": "A suspended generator holds no guard.",
        "sources": ["https://example.org/generators"],
    },
    {"id": "generator.hidden", "level": "observed", "title": "a hidden generator is unguarded"},
    {"id": "inference.enter", "level": "required", "title": "inference mode turns grad off"},
]

SOURCE = """\
@no_grad()
def rows():
    probe("first")
    yield
    probe("second")
g = rows()
next(g)
probe("caller")
next(g, None)
"""


def trace(**modes):
    return [{"label": label, "grad": grad} for label, grad in modes.items()]


def leak(clause="generator.resume", level="required"):
    inside = ["@no_grad()", "rows()"]
    return {
        "clause": clause,
        "level": level,
        "program": "- id: generator.leak\n",
        "source": SOURCE,
        "language": "python",
        "expected": trace(first=False, caller=True, second=False, end=True),
        "actual": trace(first=False, caller=False, second=False, end=True),
        "places": [
            {"line": 3, "nesting": inside},
            {"line": 8, "nesting": []},
            {"line": 5, "nesting": inside},
            {"line": 0, "nesting": []},
        ],
        "difference": {
            "event": 1,
            "field": "grad",
            "expected": "grad=True",
            "actual": "grad=False",
            "line": 8,
        },
        "rerun": "gradspec run --filter generator.leak",
        "reproducer": "import toy\n" + "\n\ndef probe(label):\n    pass\n" * 10 + SOURCE,
    }


def case(name, outcome, *clauses, **more):
    return {"id": name, "outcome": outcome, "known": False, "clauses": list(clauses), **more}


def common(kind, version):
    return {
        "format": 1,
        "kind": kind,
        "implementation": {"name": "toy", "version": version},
        "created": "2026-01-01T00:00:00Z",
        "gradspec": "0.1.0",
        "command": f"gradspec {kind}",
        "clauses": CLAUSES,
    }


def run(version, cases):
    outcomes = [each["outcome"] for each in cases]
    names = ["pass", "fail", "unsupported", "error", "crash", "timeout"]
    summary = {name: outcomes.count(name) for name in names}
    return {**common("run", version), "summary": summary, "cases": cases, "groups": []}


def bad_run():
    """Two of its eight cases pass."""
    excuse = {"known": True, "excuse": {"reason": "reported", "link": "https://example.org/1"}}
    hidden = leak("generator.hidden", "observed")
    return run(
        "1.9",
        [
            case("guard.block", "pass", "guard.restore", about="One block."),
            case("guard.nested", "pass", "guard.restore"),
            case("generator.leak", "fail", "generator.resume", "guard.restore", evidence=leak()),
            case("generator.twice", "fail", "generator.resume", evidence=leak()),
            case("generator.listed", "fail", "generator.resume", evidence=leak(), **excuse),
            case("generator.wrapped", "fail", "generator.hidden", evidence=hidden),
            case("generator.deep", "crash", "generator.resume", reason="Segmentation fault"),
            case("inference.block", "unsupported", "inference.enter", reason="no inference mode"),
        ],
    )


def good_run():
    cases = bad_run()["cases"]
    return run("1.10", [case(each["id"], "pass", *each["clauses"]) for each in cases])


SCRIPT = """\
import toy

rows = toy.no_grad()(lambda: (yield))()
next(rows)
print(toy.is_grad_enabled())
"""


def raises():
    """`next(g)` raises, so the probe after it never comes."""
    difference = {"event": 0, "expected": "probe 'first'", "actual": "the end", "line": 3}
    return {
        **leak("guard.restore"),
        "actual": [{"label": "end", "grad": True, "error": "TypeError"}],
        "difference": difference,
        "raised_at": 7,
        "raised_in": "toy/guards.py in resume",
        "history": [f"earlier.{index}" for index in range(5)],
        "history_programs": "- id: earlier.0\n",
    }


def cause(name, title, *cases, status="bug", **more):
    return {"id": name, "title": title, "status": status, "cases": list(cases), **more}


def run_with_causes():
    """A filtered run against a baseline, with each thing that the first release did not have."""
    listed = {"known": True, "excuse": {"reason": "reported", "link": "https://example.org/1"}}
    old = {"known": True, "excuse": {"reason": "", "link": "", "in_baseline": True}}
    smallest = {**leak(), "reproducer": SCRIPT, "rerun": ""}
    cases = [
        case("guard.block", "pass", "guard.restore"),
        case("guard.nested", "pass", "guard.restore", baseline="crash"),
        case("guard.raises", "fail", "guard.restore", evidence=raises(), baseline="pass"),
        case("generator.leak", "fail", "generator.resume", evidence=leak()),
        case("generator.twice", "fail", "generator.resume", evidence=leak("generator.hidden")),
        case("generator.meant", "fail", "generator.resume", evidence=leak(), **listed),
        case("generator.hooks", "unsupported", "generator.resume", reason="no hooks", lost=True),
        case("inference.block", "pass", "inference.enter"),
        case("inference.listed", "fail", evidence=leak("inference.enter"), **listed),
        case("inference.old", "fail", evidence=leak("inference.enter"), baseline="fail", **old),
    ]
    causes = [
        cause("not-callable", "A guard is not callable", "guard.raises", remark="It looks new."),
        cause("meant", "Guards are lazy", "generator.meant", status="intended", **listed),
        cause("listed", "Inference mode keeps grad on", "inference.listed", **listed),
        cause("old", "Inference mode leaks", "inference.old", **old),
        cause(
            "keeps-guard",
            "A suspended generator keeps its guard",
            "generator.leak",
            "generator.twice",
            smallest=smallest,
        ),
    ]
    return {
        **run("2.0", cases),
        "baseline": {"name": "toy", "version": "1.9"},
        "filtered": True,
        "causes": causes,
        "rules": [{"cause": "listed", "matched": 90, "failed": 2, "too_wide": True}],
        "notices": ["the listed cause cured is gone"],
        "unresolved": ["toy.no_gard names nothing"],
    }


def finding(name, new):
    return {
        "id": name,
        "clause": "generator.resume",
        "new": new,
        "known": False,
        "statements": 5,
        "found_after_s": 1.5,
        "case": f"{name}.yaml",
        "reproducer": f"{name}.py",
        "evidence": leak(),
    }


def night(day, programs, new=(), still=(), fixed=()):
    return {
        **common("fuzz", f"2.0.dev{day}"),
        "created": f"2026-01-{day:02}T03:00:00Z",
        "programs": programs,
        "seconds": 60.0,
        "covered": [clause["id"] for clause in CLAUSES[:day]],
        "findings": [finding(name, name in new) for name in (*new, *still)],
        "fixed": [finding(name, False) for name in fixed],
    }


def nights():
    return [
        night(1, 1000, new=["f-stays", "f-cured"]),
        night(2, 3000, new=["f-elsewhere"], still=["f-stays", "f-cured"]),
        night(3, 2500, new=["f-fresh"], still=["f-stays"], fixed=["f-cured"]),
    ]


def night_with_causes():
    """The night after nights(), in which two of their findings turn out to have one cause."""
    results = night(4, 2000, new=["f-lost"], still=["f-stays"])
    lost, stays = results["findings"]
    lost.update(title="Hooks are refused", outcome="unsupported", reason="no hooks", evidence={})
    stays.update(title="A suspended generator keeps its guard", status="bug")
    stays["forms"] = [{"id": "f-fresh", "case": "f-fresh.yaml"}]
    once = {"outcome": "crash", "reason": "Bus error", "program": "- id: once\n", "case": "1.yaml"}
    return {
        **results,
        "baseline": {"name": "toy", "version": "1.9"},
        "in_baseline": 7,
        "errors": 1,
        "first_error": "it did not crash again",
        "unrepeatable": [once],
    }


HOSTILE = "</script><img src=x onerror=alert(1)>\"'&amp;]]>`|{{title}}\x1b\uffff é"


def hostile(value, key=None):
    """The same results, with markup after every text that a user or an adapter chooses."""
    if isinstance(value, dict):
        return {name: hostile(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [hostile(item, key) for item in value]
    if key in ("link", "sources"):
        return "javascript:alert(1)"
    words = ("kind", "outcome", "baseline", "status", "level", "field", "language")
    if isinstance(value, str) and key not in words:
        return value + HOSTILE
    return value


def save(folder, *results):
    paths = [folder / f"results-{index}.json" for index in range(len(results))]
    for path, each in zip(paths, results, strict=True):
        path.write_text(json.dumps(each, indent=1))
    return paths
