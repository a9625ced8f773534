#include "reports/terminal.hpp"

#include <gmock/gmock.h>

#include "harness/results/samples.hpp"
#include "reports/wording.hpp"

namespace gradspec {
namespace {

using enum Outcome;
using namespace samples;
using testing::HasSubstr;
using testing::Not;

Cause listed(const std::string& id, CauseStatus status, std::vector<std::string> cases) {
  return {id, "Title of " + id, status, Excuse{"reported", "https://example.org/1"},
          std::move(cases)};
}

// `next(g)` raises, and so the probe after it never comes.
CaseResult raises(const std::string& id) {
  CaseResult made = result(id, Fail);
  Evidence& evidence = *made.evidence;
  evidence.actual = {{"end", {{Field::Error, std::string("TypeError\nand advice")}}}};
  evidence.difference = Difference{0, std::nullopt, "probe 'caller'", "the end", 6};
  evidence.raised_at = 5;
  evidence.raised_in = "paddle/base.py in wrap";
  return made;
}

TEST(Terminal, AFailureReadsLikeACompilerError) {
  RunResults results = run({result("long", Fail), result("leak", Fail), result("fine", Pass)});
  results.groups = {{"generator.resume", Level::Required, {"leak", "long"}}};
  EXPECT_EQ(
      describe_run(results, {}),
      R"(FAIL generator.resume (required): a decorated generator's guard is left at every yield
    @paddle.no_grad()
    def rows():
        yield
    g = rows()
    next(g)
    probe("caller")    # expected grad=True, got grad=False
  case: leak
  run it again: gradspec run --filter leak
  and 1 more case with this cause

paddle 3.0: 1 passed, 2 failed in 1.5 s
)");
}

TEST(Terminal, ADifferenceAtTheEndFollowsTheSource) {
  RunResults results = run({result("a", Fail)});
  results.cases[0].evidence->difference->line = 0;
  EXPECT_THAT(
      describe_run(results, {}),
      HasSubstr("probe(\"caller\")\n    # at the end: expected grad=True, got grad=False\n"));
}

TEST(Terminal, ALongSourceKeepsItsStartAndItsDifference) {
  RunResults results = run({result("a", Fail)});
  Evidence& evidence = *results.cases[0].evidence;
  evidence.source.clear();
  for (int line = 1; line <= 200; ++line) evidence.source += "step" + std::to_string(line) + "\n";
  evidence.difference->line = 100;
  const std::string text = describe_run(results, {});
  EXPECT_THAT(text, HasSubstr("step15\n    ... 78 lines ...\n    step94\n"));
  EXPECT_THAT(text, HasSubstr("step100    # expected"));
  EXPECT_LT(lines_of(text).size(), 40U);
}

TEST(Terminal, AKnownFailureIsBriefAndHidesNoOtherUnderItsClause) {
  const std::string text = describe_run(run({known(result("old", Fail)), result("new", Fail)}), {});
  EXPECT_THAT(text, HasSubstr("case: new\n"));
  EXPECT_THAT(text, HasSubstr("yield [1 case; reported; https://example.org/1]\n"));
  EXPECT_THAT(text, HasSubstr("2 failed (1 known)"));
}

TEST(Terminal, SaysWhenAFailureDoesNotCount) {
  RunResults results = run({observed("a")});
  EXPECT_THAT(describe_run(results, {}), HasSubstr("only with --strict"));
  results.strict = true;
  EXPECT_THAT(describe_run(results, {}), Not(HasSubstr("--strict")));
}

TEST(Terminal, SumsUnsupportedCasesByReason) {
  const std::string text = describe_run(
      run({result("a", Unsupported, "no hooks"), result("b", Unsupported, "no threads"),
           result("c", Unsupported, "no threads")}),
      {});
  EXPECT_THAT(text, HasSubstr("UNSUPPORTED 3 cases\n     2  no threads\n     1  no hooks\n"));
  EXPECT_THAT(text, HasSubstr("No case passed"));
}

TEST(Terminal, ShowsLastWordsWithoutTheirControlCharacters) {
  for (const Outcome outcome : {Crash, Timeout, Error}) {
    const std::string text = describe_run(run({result("a", outcome, "died\n\x1b[2Jsegfault")}), {});
    EXPECT_THAT(text, HasSubstr("  | died\n"));
    EXPECT_THAT(text, HasSubstr("segfault"));
    EXPECT_THAT(text, Not(HasSubstr("\x1b")));
  }
  EXPECT_THAT(describe_run(run({result("a", Fail)}), {.colour = true}), HasSubstr("\x1b[31mFAIL"));
}

TEST(Terminal, ACauseHasItsOwnTitleAndItsSmallestProgram) {
  RunResults results = run({result("long", Fail), result("leak", Fail)});
  Evidence smallest = leak();
  smallest.source = "probe(\"small\")\n";
  smallest.difference->line = 1;
  smallest.rerun.clear();
  results.causes = {{.id = "keeps-guard",
                     .title = "A suspended generator keeps its guard",
                     .cases = {"leak", "long"},
                     .remark = "it looks like old-leak",
                     .smallest = smallest}};
  results.cases[1].baseline = Pass;
  EXPECT_EQ(describe_run(results, {}), R"(FAIL A suspended generator keeps its guard
    probe("small")    # expected grad=True, got grad=False
  clause: generator.resume (required)
  cause: keeps-guard
  remark: it looks like old-leak
  case: leak
  in the baseline: pass
  run it again: gradspec run --filter leak
  and 1 more case with this cause

paddle 3.0: 0 passed, 2 failed in 1.5 s
)");
}

TEST(Terminal, AnUnexpectedErrorIsShownWhereItWasRaised) {
  const std::string text = describe_run(run({raises("a")}), {});
  EXPECT_THAT(text, HasSubstr("FAIL the program raises TypeError\n"));
  EXPECT_THAT(text, HasSubstr("next(g)    # raises TypeError\n    probe(\"caller\")\n"
                              "  raised in: paddle/base.py in wrap\n"));
  EXPECT_THAT(text, Not(HasSubstr("left at every yield")));
}

TEST(Terminal, AWrongValueBeforeAnErrorKeepsItsMark) {
  RunResults results = run({result("a", Fail)});
  results.cases[0].evidence->raised_at = 5;
  EXPECT_THAT(describe_run(results, {}), HasSubstr("got grad=False\n  raised at: next(g)\n"));
}

TEST(Terminal, AShortScriptIsShownAsItIs) {
  RunResults results = run({raises("a")});
  results.cases[0].evidence->reproducer = "import paddle\n\nnext(rows())\n";
  EXPECT_THAT(describe_run(results, {}),
              HasSubstr("TypeError\n    import paddle\n\n    next(rows())\n"
                        "  symptom: raises TypeError\n  raised at: next(g)\n"));
}

TEST(Terminal, SilentHarmComesFirstAndLoudErrorsLast) {
  RunResults results = run({known(result("listed", Fail)), observed("mild"), raises("error"),
                            result("name", Fail), result("mode", Fail)});
  results.cases[3].evidence->difference->field = Field::Name;
  for (const CaseResult& each : results.cases) {
    results.causes.push_back(
        {each.id, "<" + each.id + ">", CauseStatus::Bug, each.known, {each.id}});
  }
  EXPECT_THAT(describe_run(results, {}),
              testing::ContainsRegex("<mode>.*<name>.*<error>.*<mild>.*<listed>"));
}

TEST(Terminal, ACauseCountsIfAnyOfItsCasesDoes) {
  RunResults results = run({observed("short"), result("long", Fail)});
  results.causes = {
      {.id = "c", .title = "T", .cases = {"short", "long"}, .smallest = leak(Level::Observed)}};
  const std::string text = describe_run(results, {});
  EXPECT_THAT(text, HasSubstr("(required)\n  cause: c\n  case: long\n"));
  EXPECT_THAT(text, Not(HasSubstr("--strict")));
}

TEST(Terminal, AKnownCauseTakesOneLineAndNoneWhenQuiet) {
  RunResults results = run({known(result("a", Fail)), known(result("b", Fail)),
                            known(result("c", Fail)), result("d", Pass)});
  results.causes = {
      listed("meant", CauseStatus::Intended, {"a"}),
      listed("bug", CauseStatus::Bug, {"b"}),
      {"old", "Title\nof old\n", CauseStatus::Bug, Excuse{.in_baseline = true}, {"c"}}};
  results.rules = {{"bug", 9, 7}};
  const std::string closing =
      "paddle 3.0: 1 passed, 2 failed (2 known), 1 intended difference in 1.5 s\n";
  EXPECT_EQ(describe_run(results, {}),
            "KNOWN Title of bug [bug; 1 case; its rule matches 9 programs, of which 7 differ; "
            "https://example.org/1]\n"
            "KNOWN Title of old [old; 1 case; in the baseline]\n"
            "INTENDED Title of meant [meant; 1 case; https://example.org/1]\n\n" +
                closing);
  EXPECT_EQ(describe_run(results, {.quiet = true}), closing);
}

TEST(Terminal, SaysWhatWasLostAndWhatWasFixed) {
  RunResults results =
      run({result("a", Unsupported, "no hooks"), result("b", Unsupported, "no threads"),
           result("c", Pass), result("d", Pass)});
  results.cases[0].lost = true;
  results.cases[2].baseline = Crash;
  results.cases[3].baseline = Pass;
  EXPECT_EQ(describe_run(results, {}), R"(LOST it is newly unsupported
  | no hooks
  case: a

FIXED 1 case
  c (in the baseline: crash)

UNSUPPORTED 1 case
     1  no threads

paddle 3.0: 2 passed (1 fixed), 2 unsupported (1 lost) in 1.5 s
)");
}

TEST(Terminal, NamesTheFirstCasesOfAHistory) {
  RunResults results = run({result("a", Fail)});
  results.cases[0].evidence->history = {"p", "q", "r", "s", "t"};
  EXPECT_THAT(describe_run(results, {}), HasSubstr("  only after: p, q, r and 2 more\n"));
}

TEST(Terminal, CaveatsAreShownEvenWhenQuiet) {
  RunResults results = run({result("a", Pass)});
  results.baseline = {"paddle", "2.6"};
  results.filtered = true;
  results.notices = {"old-leak is gone"};
  results.rules = {{"narrow", 2, 2}, {"wide", 90, 1, true}};
  results.unresolved = {"paddle.no_gard names nothing"};
  EXPECT_EQ(describe_run(results, {.quiet = true}), R"(BASELINE paddle 2.6
FILTERED only 1 case ran, and the others were left out
NOTICE old-leak is gone
WARNING the listed cause wide is too wide, and may hide another bug: its rule matches 90 programs, of which 1 differs
UNRESOLVED paddle.no_gard names nothing

paddle 3.0: 1 passed in 1.5 s
)");
}

TEST(Terminal, ANightListsCauses) {
  FuzzResults results = night({finding("meant"), finding("lost"), finding("leak")});
  for (Finding& each : results.findings) each.title = "Title of " + each.id;
  results.findings[0].known = Excuse{};
  results.findings[0].status = CauseStatus::Intended;
  results.findings[1].outcome = Unsupported;
  results.findings[2].forms = {{"older", "findings/older.yaml"}};
  results.baseline = {"paddle", "2.6"};
  results.in_baseline = 7;
  results.unrepeatable = {{Crash, "died\nbadly", "", "once/1.yaml"}};
  EXPECT_EQ(describe_fuzz(results, {}), R"(NEW         leak  Title of leak [1 other form]
NEW         lost  Title of lost
NEW         meant  Title of meant [intended]

BASELINE paddle 2.6, which gets 7 programs wrong in the same way
UNREPEATABLE a crash that did not happen again, kept in the state folder as once/1.yaml: died

paddle 3.0: 100 programs, 1 clause exercised, 3 new findings (1 known), 0 still there, 0 fixed in 2.0 s
)");
  EXPECT_THAT(describe_fuzz(results, {.quiet = true}), Not(HasSubstr("meant")));
  EXPECT_EQ(describe_finding(results.findings[0], {}, "state", {}), "");
  EXPECT_THAT(describe_finding(results.findings[1], {}, "state", {}),
              testing::ContainsRegex("^LOST Title of lost\n.*  finding: lost, "));
}

TEST(Terminal, DescribesFindings) {
  EXPECT_THAT(describe_finding(finding("f1"), clauses(), "state", {}),
              HasSubstr("  reproducer: state/findings/a.py\n"));
  FuzzResults results = night({finding("f1"), finding("f2")});
  results.findings[1].is_new = false;
  results.fixed = {finding("f3")};
  const std::string text = describe_fuzz(results, {});
  EXPECT_THAT(text, HasSubstr("NEW         f1"));
  EXPECT_THAT(text, HasSubstr("STILL THERE f2"));
  EXPECT_THAT(text, HasSubstr("FIXED       f3"));
  EXPECT_THAT(text, HasSubstr("1 new finding, 1 still there, 1 fixed"));
}

}  // namespace
}  // namespace gradspec
