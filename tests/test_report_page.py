"""Drives the HTML report in Chromium. A console error or a network request fails any test."""

import json
import re
import shutil
import textwrap

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from result_files import (
    HOSTILE,
    SCRIPT,
    bad_run,
    case,
    good_run,
    hostile,
    leak,
    night,
    night_with_causes,
    nights,
    run,
    run_with_causes,
    save,
)

VIEWS = [
    "overview",
    "causes",
    "cases",
    "case/generator.leak",
    "fuzzing",
    "finding/f-fresh",
    "specification",
    "clause/generator.resume",
    "search?q=generator",
]

OPEN_EVERYTHING = """async () => {
  for (const button of document.querySelectorAll("[aria-expanded=false]")) button.click();
  for (let closed; (closed = document.querySelectorAll("details:not([open])")).length; ) {
    await Promise.all([...closed].map((details) => new Promise((opened) => {
      details.addEventListener("toggle", opened);
      details.open = true;
    })));
  }
}"""


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium")
    assert program, "Chromium is missing: scripts/test installs it"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_report(browser, gradspec, tmp_path):
    """open_report(results…) gives a page that shows them. Keywords go to its context."""
    problems = []
    report = tmp_path / "report.html"
    contexts = []

    def on_request(request):
        if not request.url.startswith(report.as_uri()):
            problems.append(f"requested {request.url}")

    def open_page(*results, **options):
        files = save(tmp_path, *(results or [bad_run(), good_run(), *nights()]))
        done = gradspec("report", *files, "--html", report)
        assert done.returncode == 0, done.stderr
        permissions = ["clipboard-read", "clipboard-write"]
        contexts.append(browser.new_context(offline=True, permissions=permissions, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("request", on_request)
        page.goto(report.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


def visit(page, view):
    page.evaluate(
        """(view) => location.hash === `#${view}` || new Promise((shown) => {
          addEventListener("hashchange", () => shown(), { once: true });
          location.hash = view;
        })""",
        view,
    )


def cells(page, name):
    return page.locator(".matrix tbody tr", has=page.locator("th", has_text=name)).locator(".tally")


def test_the_first_screen_scores_only_passes(open_report):
    page = open_report()
    expect(page.locator(".matrix .run")).to_have_text(["toy 1.10", "toy 1.9"])
    expect(page.locator(".score strong")).to_have_text(["100%", "25%"])
    expect(page.locator(".score .chip")).to_have_text(["Conforms", "Deviates"])
    expect(cells(page, "Inference").last).to_contain_text("0/1")
    expect(cells(page, "Generator").last).to_contain_text("3 fail")
    icons = page.eval_on_selector_all(".legend use", "all => all.map((use) => use.href.baseVal)")
    assert len(set(icons)) == len(icons) == 6


def test_one_miss_in_many_is_not_a_full_score(open_report):
    cases = [case(f"guard.{index}", "pass", "guard.restore") for index in range(449)]
    page = open_report(run("1", [*cases, case("odd", "unsupported", reason="no threads")]))
    expect(page.locator(".score strong")).to_have_text("99%")
    visit(page, "cases")
    page.get_by_role("button", name="Show more").click()
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".cases tbody tr")).to_have_count(450)


def test_a_failure_is_held_against_the_blamed_clause_only(open_report):
    page = open_report()
    page.get_by_role("button", name="Guard").click()
    page.get_by_role("button", name="Generator").click()
    expect(cells(page, "guard.restore").last).to_have_class("tally partial")
    expect(cells(page, "generator.resume").last).to_have_class("tally fail")
    expect(cells(page, "generator.hidden").last).to_have_class("tally observed")


def test_a_cell_leads_to_the_cause_and_its_evidence(open_report):
    page = open_report()
    cells(page, "Generator").last.click()
    expect(page.locator(".cause")).to_have_count(4)
    page.locator(".cause > summary", has_text="2 cases").click()
    expect(page.locator(".rule")).to_contain_text("A suspended generator holds no guard.")
    expect(page.locator(".marked")).to_have_text('probe("caller")')
    expect(page.locator(".remark")).to_have_text("# expected grad=True, got grad=False")
    expect(page.locator(".first-difference td")).to_have_text(["grad=True", "grad=False"])
    expect(page.locator(".lane")).to_have_text(["@no_grad()"] * 2 + ["rows()"] * 2)
    expected, actual = ["off", "on", "off", "on"], ["off", "off", "off", "on"]
    expect(page.locator(".band")).to_have_text(expected + actual)
    assert (
        page.locator(".wrong").bounding_box()["x"] == page.locator(".spotlight").bounding_box()["x"]
    )


def test_causes_are_titled_by_what_is_wrong_with_silent_harm_first(open_report):
    page = open_report(run_with_causes())
    expect(page.locator(".cause .title")).to_have_text(
        [
            "A suspended generator keeps its guard",
            "It is newly unsupported",
            "A guard is not callable",
            "Inference mode keeps grad on",
            "Inference mode leaks",
            "Guards are lazy",
            "Fixed since the baseline",
        ]
    )
    expect(page.locator(".cause .id").first).to_contain_text(
        "keeps-guard · generator.resume (required)"
    )
    expect(page.locator(".callout b")).to_contain_text(
        ["Baseline", "Filtered", "Notice", "Warning", "Unresolved"]
    )
    expect(page.locator(".score .verdict")).to_have_text("Deviatesfiltered")
    expect(cells(page, "Inference")).to_contain_text("1 pass, 2 known")
    page.evaluate(OPEN_EVERYTHING)
    expect(page.locator(".cause .callout")).to_contain_text(
        ["Known deviation", "it is in the baseline", "Intended difference"]
    )
    expect(page.get_by_text("matches 90 programs, of which 2 differ.")).to_be_visible()
    expect(page.get_by_role("row", name="listed too wide").locator("td")).to_have_text(["90", "2"])
    expect(page.locator(".cause").last).to_contain_text("guard.nested")


def test_an_intended_difference_is_not_called_a_bug(open_report):
    results = run_with_causes()
    results["cases"] = [
        each for each in results["cases"] if each["id"] in ("guard.block", "generator.meant")
    ]
    page = open_report({**results, "rules": []})
    expect(page.locator(".score .chip")).to_have_text("By design")
    page.evaluate(OPEN_EVERYTHING)
    assert not re.search("bug|fail", page.inner_text(".matrix") + page.inner_text("section"), re.I)


def test_an_unexpected_error_is_shown_where_it_was_raised(open_report):
    page = open_report(run_with_causes())
    page.locator(".cause > summary", has_text="not callable").click()
    expect(page.locator(".marked")).to_have_text("next(g)")
    expect(page.locator(".remark")).to_have_text("# raises TypeError")
    expect(page.locator(".details dd")).to_have_text(
        ["toy/guards.py in resume", "earlier.0, earlier.1, earlier.2 and 2 more"]
    )
    page.get_by_role("button", name="Copy bug report").click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("## `toy 2.0`: A guard is not callable\n")
    assert "- id: earlier.0" in copied
    assert "restores the mode" not in copied + page.inner_text("main")


def test_the_terminal_the_page_and_the_bug_report_show_one_script(open_report):
    page = open_report(run_with_causes())
    page.locator(".cause > summary", has_text="keeps its guard").click()
    assert page.locator(".listing").first.text_content() == SCRIPT
    expect(page.locator(".listing").nth(1)).to_have_text("gradspec run --filter generator.leak")
    page.get_by_role("button", name="Copy bug report").click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    assert f"```python\n{SCRIPT}```" in page.evaluate("navigator.clipboard.readText()")
    terminal = open_report(run_with_causes(), java_script_enabled=False).inner_text("main")
    assert textwrap.indent(SCRIPT, "    ") in terminal


def test_a_finding_holds_its_other_forms(open_report):
    page = open_report(*nights(), night_with_causes())
    groups = ["New (1)", "Still there (1)", "and not again (1)", "not checked this night (1)"]
    expect(page.locator("h3")).to_contain_text(groups)
    expect(page.get_by_text("gets 7 programs wrong in the same way")).to_be_visible()
    visit(page, "finding/f-fresh")
    expect(page.locator(".cause .title")).to_have_text("A suspended generator keeps its guard")
    page.get_by_text("1 other form").click()
    expect(page.get_by_text("f-fresh.yaml")).to_be_visible()


def test_a_long_trace_is_drawn_around_its_difference(open_report):
    evidence = leak()
    for side in ("expected", "actual"):
        evidence[side][:0] = [{"label": f"p{index}", "grad": True} for index in range(100)]
    evidence["difference"]["event"] = 101
    page = open_report(run("1", [case("long", "fail", evidence=evidence)]))
    visit(page, "case/long")
    expect(page.locator(".wrong")).to_have_count(1)
    expect(page.get_by_text("Events 91 to 104 of 104.")).to_be_visible()


@pytest.mark.parametrize("has_clipboard_api", [True, False])
def test_copies_a_complete_bug_report(open_report, has_clipboard_api):
    page = open_report()
    page.evaluate("navigator.clipboard.writeText('')")
    if not has_clipboard_api:
        page.evaluate("() => { navigator.clipboard.writeText = undefined; }")
    visit(page, "case/generator.leak")
    page.get_by_role("button", name="Copy bug report").click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    for part in [
        "## `toy 1.9` deviates from `generator.resume`",
        'probe("caller")    # expected grad=True, got grad=False',
        "| `caller: grad=True` | `caller: grad=False` | **differs** |",
        "> A suspended generator holds no guard.",
        "<https://example.org/generators>",
        "gradspec run --filter generator.leak",
        leak()["reproducer"],
    ]:
        assert part in copied


def test_filters_survive_a_reload(open_report):
    page = open_report()
    page.get_by_role("link", name="Cases", exact=True).click()
    rows = page.locator(".cases tbody th a")
    expect(rows).to_have_count(8)
    page.get_by_label("Status").select_option("unsupported")
    expect(page.get_by_label("Status")).to_be_focused()
    page.reload()
    expect(rows).to_have_text(["inference.block"])
    page.get_by_label("Implementation", exact=True).select_option("toy 1.10")
    expect(page.get_by_text("No case matches")).to_be_visible()


def test_search_and_links_work_from_the_keyboard(open_report):
    page = open_report()
    page.keyboard.press("/")
    page.keyboard.type("SEGMENTATION fault")
    expect(page.locator(".cases tbody th a")).to_have_text(["generator.deep"])
    page.get_by_role("searchbox").fill("suspended")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("#clause/generator.resume$"))
    expect(page.locator("h1")).to_contain_text("left at every yield")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("suspended")
    page.get_by_role("searchbox").fill("")
    expect(page.locator("h1")).to_contain_text("left at every yield")


def test_the_specification_gives_sources_cases_and_who_passes(open_report):
    page = open_report()
    visit(page, "specification")
    clause = page.locator("article", has_text="A guard restores the mode")
    expect(clause.locator(".sources a")).to_have_attribute("href", "https://example.org/guards")
    expect(clause.locator(".tally.pass")).to_contain_text(["toy 1.10"])
    clause.get_by_role("link", name="3 cases").click()
    page.get_by_role("link", name="guard.block").click()
    expect(page.locator(".lead")).to_have_text("One block.")


def test_a_wrong_link_says_so(open_report):
    page = open_report()
    for view in ["case/absent", "clause/%E0", "constructor", "finding/__proto__"]:
        visit(page, view)
        expect(page.locator("h1")).to_have_text("Not in this report")


def test_nights_are_plotted_in_order_and_lose_no_finding(open_report):
    page = open_report(*reversed(nights()))
    groups = ["New (1)", "Still there (1)", "Fixed (1)", "not checked this night (1)"]
    expect(page.locator("h3")).to_contain_text(groups)
    expect(page.get_by_role("img", name="oldest night first: 1, 2, 3")).to_be_visible()
    expect(page.get_by_role("img", name="oldest night first: 1,000, 3,000, 2,500")).to_be_visible()
    page.get_by_text("All 3 nights").click()
    page.get_by_role("link", name="2026-01-01").click()
    expect(page.locator("h3")).to_have_text(["New (2)"])


def test_machines_that_ran_together_are_one_night(open_report):
    first, second = night(1, 1000, new=["f-one"]), night(1, 500, new=["f-one", "f-other"])
    page = open_report(first, second, {**night(1, 7), "created": "2026-01-01T03:00:20Z"})
    expect(page.locator("h3")).to_contain_text(["New (2)"])
    expect(page.locator(".section-head")).to_contain_text("1,507 programs")
    expect(page.locator(".plot")).to_have_count(0)  # One night would be a chart of one bar.


def test_the_theme_follows_the_system_and_the_button(open_report):
    page = open_report(color_scheme="dark")
    expect(page.locator(".bar")).not_to_have_css("background-color", "rgb(255, 255, 255)")
    page.get_by_role("button", name="light and dark").click()
    expect(page.locator(".bar")).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_every_view_is_accessible_and_fits_the_screen(open_report, scheme, width):
    results = [bad_run(), good_run(), run_with_causes(), *nights(), night_with_causes()]
    page = open_report(*results, color_scheme=scheme, viewport={"width": width, "height": 800})
    for view in VIEWS:
        visit(page, view)
        page.evaluate(OPEN_EVERYTHING)
        found = Axe().run(page)
        assert found.violations_count == 0, f"{view}: {found.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") <= width, view


def test_users_text_stays_text(open_report):
    page = open_report(*hostile([bad_run(), run_with_causes(), *nights(), night_with_causes()]))
    for view in ["overview", "causes", "cases", "fuzzing", "specification", "search?q=img"]:
        visit(page, view)
        page.evaluate(OPEN_EVERYTHING)
        assert HOSTILE in page.text_content("main")
        assert page.locator("img, a[href^=javascript]").count() == 0
    page.locator(".cases tbody th a").first.click()
    expect(page.locator("h1")).to_contain_text("guard.block</script>")


def test_shows_files_with_only_the_fixed_fields(open_report):
    bare = run("1", [case("a", "fail", "x.y"), case("b", "pass")])
    bare["groups"] = [{"clause": "x.z", "level": "required", "cases": ["a"]}]
    bare_night = nights()[0]
    for each in (bare, bare_night, *bare_night["findings"]):
        for key in ("created", "gradspec", "command", "clauses", "covered", "evidence"):
            each.pop(key, None)
    page = open_report(bare, bare, run("empty", []), bare_night)
    expect(page.locator(".matrix .run")).to_have_text(["toy empty", "toy 1", "toy 1 (2)"])
    for view in ["overview", "causes", "case/a", "clause/x.z", "fuzzing", "specification"]:
        visit(page, view)
        page.evaluate(OPEN_EVERYTHING)
        assert not re.search("undefined|NaN|null|Not in this", page.text_content("main")), view


@pytest.mark.slow
def test_shows_a_real_run(open_report, gradspec, python_of, tmp_path):
    out = tmp_path / "real.json"
    gradspec("run", "--impl", "torch", "--python", python_of("torch-1.13.1"), "--out", out)
    results = json.loads(out.read_text())
    page = open_report(results)
    page.locator(".cause > summary", has_text="decorator.set-grad-enabled").first.click()
    expect(page.locator(".listing").first).to_contain_text("torch.set_grad_enabled(False)")
    page.evaluate(OPEN_EVERYTHING)
    expect(page.locator(".spotlight")).to_have_count(len(results["causes"] or results["groups"]))


def test_without_scripts_it_still_gives_the_failures(open_report):
    page = open_report(java_script_enabled=False)
    assert "FAIL generator.resume (required)" in page.inner_text("main")
