#include "reports/diff.hpp"

#include <gmock/gmock.h>

#include "harness/results/samples.hpp"

namespace gradspec {
namespace {

using enum Outcome;
using namespace samples;
using Kind = Change::Kind;
using testing::HasSubstr;

TEST(Diff, AnyChangeForTheWorseIsARegression) {
  // A row for each old outcome and a column for each new one: pass, fail, unsupported, error,
  // crash, timeout.
  const std::vector<std::vector<int>> codes = {{0, 1, 1, 1, 1, 1}, {0, 0, 1, 3, 1, 1},
                                               {0, 1, 0, 3, 1, 1}, {0, 3, 3, 3, 3, 3},
                                               {0, 1, 0, 3, 0, 1}, {0, 1, 0, 3, 1, 0}};
  for (std::size_t row = 0; row < kOutcomes.size(); ++row) {
    for (std::size_t column = 0; column < kOutcomes.size(); ++column) {
      const Diff diff =
          diff_of(run({result("a", kOutcomes[row])}), run({result("a", kOutcomes[column])}));
      EXPECT_EQ(exit_code(diff), codes[row][column]) << to_text(diff);
      EXPECT_EQ(diff.unchanged, row == column ? 1U : 0U);
    }
  }
  EXPECT_EQ(exit_code(diff_of(run({result("a", Pass)}), run({known(result("a", Fail))}))), 1);
}

TEST(Diff, ListsEveryKindOfChange) {
  const Diff diff = diff_of(run({result("a", Pass), result("b", Fail), result("c", Fail),
                                 result("d", Pass), result("f", Pass)}),
                            run({result("a", Unsupported, "no hooks"), result("b", Pass),
                                 known(result("c", Fail)), observed("e"), result("f", Pass)}));
  EXPECT_EQ(to_text(diff), R"(Broke (1)
  a  pass -> unsupported (no hooks)

Fixed (1)
  b  fail: generator.resume -> pass

Changed (1)
  c  fail: generator.resume -> known fail: generator.resume (expected grad=True, got grad=False)

New (1)
  e  fail: generator.resume (expected grad=True, got grad=False)

Gone (1)
  d  pass

The new run lacks 1 case of the old one.
paddle 3.0 -> paddle 3.0: 1 broke, 1 fixed, 1 changed, 1 new, 1 gone, 1 unchanged
)");
}

TEST(Diff, AnotherWrongTraceIsARegressionEvenAfterTheSameFirstDifference) {
  const RunResults before = run({known(result("a", Fail))});
  RunResults after = before;
  after.cases[0].evidence->actual[1].readings.push_back({Field::Inference, false});
  EXPECT_EQ(exit_code(diff_of(before, after)), 0) << "only one release reads that field";
  after.cases[0].evidence->actual[1] = event("end", true);
  EXPECT_EQ(exit_code(diff_of(before, after)), 1);
  EXPECT_THAT(to_text(diff_of(before, after)), HasSubstr("with another trace"));
}

TEST(Diff, AnEditedCaseThatFailsAsItDidIsNoRegression) {
  RunResults after = run({result("a", Fail)});
  after.cases[0].evidence->expected[1].label = after.cases[0].evidence->actual[1].label = "last";
  EXPECT_EQ(exit_code(diff_of(run({result("a", Fail)}), after)), 0);
}

TEST(Diff, ANewCaseIsARegressionIfItCounts) {
  const auto code_with = [](const CaseResult& added) {
    return exit_code(diff_of(run({result("a", Pass)}), run({result("a", Pass), added})));
  };
  for (const Outcome outcome : {Fail, Crash, Timeout})
    EXPECT_EQ(code_with(result("b", outcome)), 1);
  EXPECT_EQ(code_with(result("b", Error)), 3);
  EXPECT_EQ(code_with(result("b", Unsupported)), 0);
  EXPECT_EQ(code_with(known(result("b", Fail))), 0);
  EXPECT_EQ(code_with(observed("b")), 0);
}

TEST(Diff, CasesThatAreGoneLeaveADoubt) {
  EXPECT_EQ(
      exit_code(diff_of(run({result("a", Pass), result("b", Pass)}), run({result("a", Pass)}))), 3);
}

TEST(Diff, MatchesFindingsByAnyOfTheirForms) {
  Finding merged = finding("smaller");
  merged.forms = {{"one"}, {"other"}};
  const FuzzResults apart = night({finding("one"), finding("other")});
  EXPECT_THAT(to_text(diff_of(apart, night({merged}))), HasSubstr(": 0 broke, 1 unchanged"));
  EXPECT_THAT(to_text(diff_of(night({merged}), apart)), HasSubstr(": 0 broke, 2 unchanged"));
  FuzzResults cured = night({});
  cured.fixed = {merged};
  EXPECT_THAT(to_text(diff_of(apart, cured)), HasSubstr(": 0 broke, 2 fixed, 0 unchanged"));
  merged.outcome = Crash;
  EXPECT_EQ(exit_code(diff_of(apart, night({merged}))), 1);
}

TEST(Diff, DoesNotPassWhatItCouldNotCompare) {
  EXPECT_EQ(exit_code(diff_of(run({result("a", Pass)}), run({result("b", Pass)}))), 3);
  RunResults stopped = run({result("a", Pass)});
  stopped.interrupted = true;
  EXPECT_EQ(exit_code(diff_of(run({result("a", Pass), result("b", Pass)}), stopped)), 3);
  EXPECT_EQ(exit_code(diff_of(night({}), FuzzResults{})), 3);
  EXPECT_EQ(exit_code(diff_of(night({}), {.programs = 5, .errors = 1})), 3);
}

TEST(Diff, ComparesNights) {
  FuzzResults after = night({finding("stays"), finding("mild", Level::Observed)});
  after.fixed = {finding("cured")};
  const FuzzResults before = night({finding("stays"), finding("cured"), finding("unseen")});
  const Diff diff = diff_of(before, after);
  EXPECT_THAT(to_text(diff), HasSubstr("0 broke, 1 fixed, 1 new, 1 gone, 1 unchanged"));
  EXPECT_EQ(exit_code(diff), 0);
  after.findings.push_back(finding("fresh"));
  EXPECT_EQ(exit_code(diff_of(before, after)), 1);
}

TEST(Diff, MarkdownKeepsTextAsText) {
  const std::string id = "a|`b`\n<img>";
  EXPECT_THAT(to_markdown(diff_of(run({result(id, Pass)}), run({result(id, Crash, "@someone")}))),
              HasSubstr("| `` a\\|`b`\\n<img> `` | `pass` | `crash` | `@someone` |\n"));
}

TEST(Diff, MarkdownFitsInAComment) {
  RunResults before = run({});
  RunResults after = run({});
  for (int index = 0; index < 5000; ++index) {
    before.cases.push_back(result(std::to_string(index), kOutcomes[index % 6]));
    after.cases.push_back(result(std::to_string(index + 1000), kOutcomes[index % 5]));
  }
  const std::string text = to_markdown(diff_of(before, after));
  EXPECT_LT(text.size(), 65536U);
  EXPECT_THAT(text, HasSubstr("more, which `gradspec diff` lists"));
}

}  // namespace
}  // namespace gradspec
