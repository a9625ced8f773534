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
  EXPECT_THAT(text,
              HasSubstr("yield [1 case]\n  reason: reported\n  link: https://example.org/1\n"));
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
