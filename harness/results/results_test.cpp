#include "harness/results/results.hpp"

#include <gtest/gtest.h>

#include "harness/results/samples.hpp"

namespace gradspec {
namespace {

using enum Outcome;
using namespace samples;

RunResults with_a_pass(const CaseResult& other) { return run({result("passes", Pass), other}); }

TEST(ExitCode, FollowsTheOutcome) {
  EXPECT_EQ(exit_code(with_a_pass(result("a", Pass))), 0);
  EXPECT_EQ(exit_code(with_a_pass(result("a", Unsupported))), 0);
  EXPECT_EQ(exit_code(with_a_pass(result("a", Error))), 3);
  for (const Outcome outcome : {Fail, Crash, Timeout}) {
    EXPECT_EQ(exit_code(with_a_pass(result("a", outcome))), 1);
    EXPECT_EQ(exit_code(with_a_pass(known(result("a", outcome)))), 0);
  }
}

TEST(ExitCode, IsNeverZeroForARunThatShowsTooLittle) {
  EXPECT_EQ(exit_code(run({})), 3);
  EXPECT_EQ(exit_code(run({result("a", Unsupported)})), 3);
  EXPECT_EQ(exit_code(run({known(result("a", Fail)), observed("b")})), 3);
  EXPECT_EQ(exit_code(with_a_pass(known(result("a", Error)))), 3);
  RunResults stopped = run({result("a", Pass)});
  stopped.interrupted = true;
  EXPECT_EQ(exit_code(stopped), 3);
}

TEST(ExitCode, OneWinsOverThree) {
  RunResults results = run({result("a", Error), result("b", Fail)});
  results.interrupted = true;
  EXPECT_EQ(exit_code(results), 1);
}

TEST(ExitCode, FollowsTheFlagsAndStaleDeviations) {
  RunResults lenient = with_a_pass(observed("a"));
  EXPECT_EQ(exit_code(lenient), 0);
  lenient.strict = true;
  EXPECT_EQ(exit_code(lenient), 1);

  RunResults partial = with_a_pass(result("a", Unsupported));
  partial.require_all = true;
  EXPECT_EQ(exit_code(partial), 1);

  RunResults stale = run({result("a", Pass)});
  stale.stale = {"a passes"};
  EXPECT_EQ(exit_code(stale), 1);
}

TEST(ExitCode, TakesTheLevelFromTheGroupWhenThereIsNoEvidence) {
  RunResults results = with_a_pass({.id = "a", .outcome = Fail});
  EXPECT_EQ(exit_code(results), 1);
  results.groups = {{"object.one-slot", Level::Observed, {"a"}}};
  EXPECT_EQ(exit_code(results), 0);
}

TEST(ExitCode, OfFuzzingCountsUnlistedFindings) {
  EXPECT_EQ(exit_code(night({})), 0);
  EXPECT_EQ(exit_code(FuzzResults{}), 3);
  FuzzResults results = night({finding("a", Level::Observed)});
  EXPECT_EQ(exit_code(results), 0);
  results.findings[0].outcome = Crash;
  EXPECT_EQ(exit_code(results), 1);
  results.findings[0].outcome = Fail;
  results.strict = true;
  results.findings[0].is_new = false;
  EXPECT_EQ(exit_code(results), 1);
  results.findings[0].known = Excuse{};
  EXPECT_EQ(exit_code(results), 0);
  results.interrupted = true;
  EXPECT_EQ(exit_code(results), 3);
  results.stale = {"gone"};
  EXPECT_EQ(exit_code(results), 1);
}

}  // namespace
}  // namespace gradspec
