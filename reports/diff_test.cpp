#include "reports/diff.hpp"

#include <gmock/gmock.h>

#include "harness/results/samples.hpp"

namespace gradspec {
namespace {

using enum Outcome;
using namespace samples;
using Kind = Change::Kind;
using testing::HasSubstr;

TEST(Diff, OnlyLeavingPassIsARegression) {
  for (const Outcome before : kOutcomes) {
    for (const Outcome after : kOutcomes) {
      const Diff diff = diff_of(run({result("a", before)}), run({result("a", after)}));
      const bool in_doubt = before == Error && after != Pass && after != Error;
      EXPECT_EQ(exit_code(diff), before == Pass && after != Pass ? 1 : in_doubt ? 3 : 0);
      EXPECT_EQ(diff.unchanged, before == after ? 1U : 0U);
    }
  }
  EXPECT_EQ(exit_code(diff_of(run({result("a", Pass)}), run({known(result("a", Fail))}))), 1);
}

TEST(Diff, ListsEveryKindOfChange) {
  const Diff diff = diff_of(run({result("a", Pass), result("b", Fail), result("c", Fail),
                                 result("d", Pass), result("f", Pass)}),
                            run({result("a", Unsupported, "no hooks"), result("b", Pass),
                                 result("c", Crash), result("e", Fail), result("f", Pass)}));
  EXPECT_EQ(to_text(diff), R"(Broke (1)
  a  pass -> unsupported (no hooks)

Fixed (1)
  b  fail: generator.resume -> pass

Changed (1)
  c  fail: generator.resume -> crash

New (1)
  e  fail: generator.resume (expected grad=True, got grad=False)

Gone (1)
  d  pass

paddle 3.0 -> paddle 3.0: 1 broke, 1 fixed, 1 changed, 1 new, 1 gone, 1 unchanged
)");
}

TEST(Diff, SeesAFailureThatBecameAnother) {
  RunResults after = run({result("a", Fail)});
  after.cases[0].evidence->difference->actual = "error=TypeError";
  EXPECT_EQ(diff_of(run({result("a", Fail)}), after).changes.at(0).kind, Kind::Changed);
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
