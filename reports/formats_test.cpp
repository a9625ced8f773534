#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "harness/results/samples.hpp"
#include "reports/badge.hpp"
#include "reports/bug_report.hpp"
#include "reports/html.hpp"
#include "reports/junit.hpp"
#include "reports/rating.hpp"

namespace gradspec {
namespace {

using enum Outcome;
using namespace samples;
using testing::HasSubstr;
using testing::Not;

std::string query(const std::string& xml, const char* path) {
  pugi::xml_document document;
  EXPECT_TRUE(document.load_string(xml.c_str()));
  return pugi::xpath_query(path).evaluate_string(document);
}

TEST(Junit, CountsWhatItLists) {
  const std::string xml = to_junit(
      run({result("a", Pass), result("b", Fail), result("c", Crash), result("d", Error),
           result("e", Unsupported, "no hooks"), known(result("f", Fail)), observed("g")}));
  EXPECT_EQ(query(xml,
                  "concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors, "
                  "//testsuite/@skipped)"),
            "7213");
  EXPECT_EQ(
      query(xml, "concat(count(//testcase), count(//failure), count(//error), count(//skipped))"),
      "7213");
  EXPECT_EQ(query(xml, "//testcase[@name='b']/failure/@message"),
            "generator.resume (required): expected grad=True, got grad=False");
  EXPECT_EQ(query(xml, "//testcase[@name='e']/skipped/@message"), "unsupported: no hooks");
}

TEST(Junit, IsRedExactlyWhenTheRunIs) {
  for (const Outcome outcome : kOutcomes) {
    for (unsigned flags = 0; flags < 256; ++flags) {
      RunResults results = run({result("a", outcome)});
      if (flags & 1U) results.cases[0].known = Excuse{};
      if (flags & 2U) results.cases[0].evidence = leak(Level::Observed);
      if (flags & 4U) results.cases.push_back(result("b", Pass));
      if (flags & 8U) results.stale = {"stale"};
      results.strict = flags & 16U;
      results.require_all = flags & 32U;
      results.interrupted = flags & 64U;
      results.cases[0].lost = outcome == Unsupported && (flags & 128U) != 0;
      ASSERT_EQ(query(to_junit(results), "count(//failure | //error)") != "0",
                exit_code(results) != 0)
          << to_string(outcome) << " " << flags;
    }
  }
  EXPECT_EQ(query(to_junit({night({finding("a")}), night({}), FuzzResults{}}),
                  "concat(/*/@failures, /*/@errors)"),
            "11");
}

TEST(Rating, OnlyAFullPassConforms) {
  const auto beside_a_pass = [](const CaseResult& other) {
    return rating_of(run({result("passes", Pass), other}));
  };
  EXPECT_EQ(beside_a_pass(observed("a")), Rating::Conforms);
  EXPECT_EQ(beside_a_pass(result("a", Unsupported)), Rating::Partial);
  EXPECT_EQ(beside_a_pass(known(result("a", Fail))), Rating::Known);
  EXPECT_EQ(beside_a_pass(result("a", Error)), Rating::Incomplete);
  EXPECT_EQ(beside_a_pass(result("a", Timeout)), Rating::Deviates);
  EXPECT_EQ(rating_of(run({result("a", Unsupported)})), Rating::Incomplete);
}

TEST(Rating, WhatIsLostDeviatesInEveryReport) {
  RunResults results = run({result("a", Pass), result("b", Unsupported, "no hooks")});
  results.cases[1].lost = true;
  FuzzResults fuzzed = night({finding("f", Level::Observed)});
  fuzzed.findings[0].outcome = Unsupported;
  EXPECT_EQ(rating_of(results), Rating::Deviates);
  EXPECT_EQ(rating_of(fuzzed), Rating::Deviates);
  for (const Results& each : {Results(results), Results(fuzzed)}) {
    EXPECT_EQ(query(to_junit({each}), "//failure/@type"), "lost");
    EXPECT_THAT(to_badge({each}), HasSubstr("#c22f2f"));
  }
}

TEST(Rating, AnIntendedDifferenceIsNoBug) {
  RunResults results = run({result("a", Pass), known(result("b", Fail))});
  results.causes = {{"c", "Title", CauseStatus::Intended, results.cases[1].known, {"b"}}};
  EXPECT_EQ(rating_of(results), Rating::Intended);
  EXPECT_THAT(query(to_junit(results), "//skipped/@message"),
              testing::StartsWith("intended: Title"));
}

TEST(Rating, AFilteredRunDoesNotConform) {
  RunResults results = run({result("a", Pass)});
  results.filtered = true;
  EXPECT_EQ(rating_of(results), Rating::Partial);
  EXPECT_EQ(query(to_badge({results}), "/svg/title"), "gradspec: paddle 3.0: 1/1 pass, filtered");
}

TEST(Rating, ANightWithAdapterErrorsIsNotGreen) {
  FuzzResults results = night({});
  EXPECT_EQ(rating_of(results), Rating::Conforms);
  results.errors = 2;
  EXPECT_EQ(rating_of(results), Rating::Incomplete);
  EXPECT_EQ(query(to_junit({results}), "//error/@message"), "2 programs could not be judged");
}

TEST(Badge, CountsOnlyPasses) {
  const RunResults partial =
      run({result("a", Pass), result("b", Unsupported), known(result("c", Fail))});
  EXPECT_EQ(query(to_badge({partial}), "/svg/title"), "gradspec: paddle 3.0: 1/3 pass");
  EXPECT_EQ(query(to_badge({partial, run({result("a", Pass)}), night({})}), "/svg/title"),
            "gradspec: 1 of 2 conform");
}

TEST(BugReport, ItsTextCannotCloseAFence) {
  Finding found = finding("leak");
  found.evidence.source += "```\n# not a heading\n";
  const std::string text = to_bug_report(failure_of(found), "leak", {"<b>", "1"}, {}, clauses());
  EXPECT_THAT(text, HasSubstr("## `<b> 1` deviates from `generator.resume`\n"));
  EXPECT_THAT(text, HasSubstr("````python\n"));
  EXPECT_THAT(text, HasSubstr("# not a heading\n````\n"));
  EXPECT_THAT(text, HasSubstr("| `caller: grad=True` | `caller: grad=False` | **differs** |\n"));
  EXPECT_THAT(text, HasSubstr("- <https://example.org/rule> (a test)\n"));
}

TEST(Html, HoldsRepeatedTextOnce) {
  RunResults results = run({result("a", Fail), result("b", Fail)});
  for (CaseResult& each : results.cases)
    each.evidence->reproducer += "a_shared_helper\n\n" + each.id;
  const std::string page = to_html({results, results});
  ASSERT_THAT(page, HasSubstr("a_shared_helper"));
  EXPECT_EQ(page.find("a_shared_helper"), page.rfind("a_shared_helper"));
}

TEST(Html, NoTextCanEndItsElement) {
  RunResults results = run({result("</script><i>", Crash, "<!--\xff{{title}}")});
  results.implementation.name = "</title><i>";
  const std::string page = to_html({results});
  EXPECT_THAT(page, Not(HasSubstr("<i>")));
  EXPECT_THAT(page, Not(HasSubstr("<!--")));
  EXPECT_THAT(page, Not(HasSubstr("\xff")));
}

}  // namespace
}  // namespace gradspec
