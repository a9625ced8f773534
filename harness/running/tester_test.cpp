#include "harness/running/tester.hpp"

#include <gmock/gmock.h>

#include "harness/running/faulty_engine.hpp"

namespace gradspec {
namespace {

using Kind = Wrapper::Kind;

constexpr const char* kTwoGuards =
    "{with: no_grad(), body: [probe: a]}, {with: inference_mode(), body: [probe: b]}, thread: []";
// Throwing StopIteration into a generator is unspecified.
constexpr const char* kMarked =
    "probe: a, thread: [], {def: rows, body: [yield]}, {call: rows, as: g}, "
    "{throw: g, error: StopIteration}";

const Fault kFirst = acts_as(Kind::NoGrad, Kind::EnableGrad);
const Fault kSecond = acts_as(Kind::InferenceMode, Kind::EnableGrad);
const Fault kCrash = ends_at(Op::Thread, Outcome::Crash);
const Fault kRefusal = ends_at(Op::Thread, Outcome::Unsupported);

Verdict verdict_of(Tester tester, const std::string& statements = kTwoGuards) {
  const Case subject{.program = program_of(statements)};
  Engine engine;
  return tester.run(prepare_trial(engine, subject), Start::Warm).value_or(Verdict{});
}

TEST(Trials, ACrashCountsUnlessItNeedsAnUnspecifiedStep) {
  for (const Outcome outcome : {Outcome::Crash, Outcome::Timeout}) {
    EXPECT_EQ(verdict_of(tester_with({ends_at(Op::Thread, outcome)}), kMarked).outcome, outcome);
    EXPECT_EQ(verdict_of(tester_with({ends_at(Op::Throw, outcome)}), kMarked).outcome,
              Outcome::Unsupported);
  }
}

TEST(Baseline, WhatItGetsWrongInTheSameWayIsNoNews) {
  for (const Fault& fault : {kFirst, kCrash, kRefusal})
    EXPECT_FALSE(verdict_of(tester_with({fault}, {fault})).is_news());
  EXPECT_TRUE(verdict_of(tester_with({kFirst}, {kFirst, kSecond})).in_baseline);
}

TEST(Baseline, AnyChangeForTheWorseIsNews) {
  EXPECT_TRUE(verdict_of(tester_with({kFirst}, {})).is_news());
  EXPECT_TRUE(verdict_of(tester_with({kFirst}, {kSecond})).is_news());
  EXPECT_TRUE(verdict_of(tester_with({kFirst}, {kRefusal})).is_news());
  EXPECT_TRUE(verdict_of(tester_with({kCrash}, {kFirst})).is_news());
  EXPECT_TRUE(verdict_of(tester_with({kRefusal}, {})).is_lost());
}

TEST(Baseline, TheNewDifferenceIsTheOneThatIsBlamed) {
  const Verdict verdict = verdict_of(tester_with({kFirst, kSecond}, {kFirst}));
  EXPECT_TRUE(verdict.is_news());
  EXPECT_EQ(verdict.difference.value_or(Difference{}).event, 1);
}

TEST(Baseline, OneThatCannotTellExcusesNothing) {
  const Fault broken = ends_at(Op::Thread, Outcome::Error);
  EXPECT_TRUE(verdict_of(tester_with({kFirst}, {broken})).is_news());
  EXPECT_EQ(verdict_of(tester_with({kRefusal}, {broken})).outcome, Outcome::Error);
}

}  // namespace
}  // namespace gradspec
