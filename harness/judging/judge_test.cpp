#include "harness/judging/judge.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace gradspec {
namespace {

using testing::HasSubstr;

// `slot` is off by an observed rule, and `guarded` by a required one that does not depend on it.
constexpr const char* kTwoLevels = R"(
  program:
    - {make: no_grad(), as: c}
    - {with: c, body: [{with: c, body: []}]}
    - probe: slot
    - set_grad_enabled: true
    - {with: no_grad(), body: [probe: guarded]}
)";

constexpr const char* kMarked = R"(
    - {def: rows, body: [yield]}
    - {call: rows, as: g}
    - {throw: g, error: StopIteration}
    - probe: after
)";

class Judge : public testing::Test {
 protected:
  void load(const std::string& rest) {
    subject_ = parse_cases("- id: a" + rest, "a.yaml").at(0);
    trial_ = prepare_trial(engine_, subject_);
    trace_ = trial_.prediction.trace;
  }

  void set(const std::string& label, Field field, const Datum& datum) {
    Event& event = *std::ranges::find(trace_, label, &Event::label);
    std::ranges::find(event.readings, field, &Reading::field)->datum = datum;
  }

  Verdict verdict() const { return judge(trial_, {.trace = trace_}); }
  Difference difference() const { return verdict().difference.value_or(Difference{}); }

  Engine engine_;
  Case subject_;
  Trial trial_;
  Trace trace_;
};

TEST_F(Judge, TheEnginesOwnTracePasses) {
  load(kTwoLevels);
  EXPECT_EQ(verdict().outcome, Outcome::Pass);
  EXPECT_EQ(verdict().reason, "");
}

TEST_F(Judge, AFailureHasTheLevelOfItsClause) {
  load(kTwoLevels);
  set("slot", Field::Grad, true);
  EXPECT_EQ(verdict().outcome, Outcome::Fail);
  EXPECT_EQ(id_of(verdict().clause), "object.one-slot");
  EXPECT_EQ(verdict().level, Level::Observed);
}

TEST_F(Judge, AnObservedDifferenceDoesNotHideALaterRequiredOne) {
  load(kTwoLevels);
  set("slot", Field::Grad, true);
  set("guarded", Field::Grad, true);
  EXPECT_EQ(id_of(verdict().clause), "guard.no-grad");
  EXPECT_EQ(verdict().level, Level::Required);
  EXPECT_EQ(difference().event, 1);
}

TEST_F(Judge, WhatFollowsFromAnObservedDifferenceStaysObserved) {
  load(R"(
  program:
    - {make: no_grad(), as: c}
    - {with: c, body: [{with: c, body: []}]}
    - probe: slot
    - {with: enable_grad(), body: []}
    - probe: restored
)");
  for (const char* label : {"slot", "restored", "end"}) set(label, Field::Grad, true);
  EXPECT_EQ(verdict().level, Level::Observed);
  EXPECT_EQ(difference().event, 0);
}

TEST_F(Judge, WhatFollowsFromAMissingObservedErrorStaysObserved) {
  load("\n  program: [{try: [set_grad_from: 0], finally: [probe: last]}, probe: never]");
  trace_.insert(trace_.end() - 1, {"never", {{Field::Grad, false}}});
  EXPECT_EQ(verdict().clause, Clause::ModeWantsBool);

  load("\n  program: [set_grad_from: 0]");
  set("end", Field::Error, std::string(kNoError));
  set("end", Field::Grad, false);
  EXPECT_EQ(verdict().clause, Clause::ModeWantsBool);

  load("\n  program: [{try: [set_grad_from: 0], except: {Exception: []}}]");
  set("end", Field::Grad, false);
  EXPECT_EQ(verdict().clause, Clause::ModeWantsBool);
}

TEST_F(Judge, ATensorThatWasUsedUnderAnObservedModeStaysObserved) {
  const std::string start =
      "\n  program: [{make: no_grad(), as: c}, exit: c, {tensor: 1, requires_grad: true, as: x}, ";
  load(start + "{add_in_place: x, value: 1}, {probe: x, value: x}]");
  set("x", Field::Value, 1.0);
  EXPECT_EQ(verdict().level, Level::Observed);

  load(start +
       "{add: [x, 1], as: y}, {try: [backward: y], except: {Exception: []}}, {probe: x, value: x, "
       "read: [gradient]}]");
  set("x", Field::Gradient, 1.0);
  EXPECT_EQ(verdict().level, Level::Observed);
}

TEST_F(Judge, AnErrorThatMayComeFromAnObservedStepIsBlamedOnIt) {
  load("\n  program: [{make: no_grad(), as: c}, exit: c, raise: ValueError]");
  set("end", Field::Error, std::string("AttributeError"));
  EXPECT_EQ(verdict().clause, Clause::ObjectUnmatchedExit);
}

TEST_F(Judge, AnOperationThatRefusesAfterAnObservedDifferenceStaysObserved) {
  const std::string start =
      "\n  program: [{tensor: 1, requires_grad: true, as: x}, {make: no_grad(), as: c}, exit: c, "
      "probe: off, ";
  load(start + "{mul: [x, x]}]");
  set("end", Field::Error, std::string("inference_saved"));
  EXPECT_EQ(verdict().level, Level::Required);
  set("off", Field::Grad, true);
  EXPECT_EQ(verdict().clause, Clause::ObjectUnmatchedExit);
  set("end", Field::Error, std::string("AssertionError"));
  EXPECT_EQ(verdict().level, Level::Required);

  load(start + "{try: [{mul: [x, x]}], except: {Exception: [probe: caught]}}]");
  trace_.insert(trace_.end() - 1, {"caught", {{Field::Grad, true}}});
  EXPECT_EQ(verdict().level, Level::Required);
  set("off", Field::Grad, true);
  EXPECT_EQ(verdict().clause, Clause::ObjectUnmatchedExit);
}

TEST_F(Judge, ADerivativeThatIsZeroByAnObservedModeStaysObserved) {
  for (const char* way : {"functional: vjp", "functional: hessian", "transform: grad"}) {
    load(std::string("\n  program: [{def: f, params: [t], decorators: [enable_grad()], body: "
                     "[{make: no_grad(), as: c}, exit: c, {mul: [t, t], as: y}, return: y]}, "
                     "{tensor: 1, as: x}, {of: f, at: x, as: slope, ") +
         way + "}, {probe: slope, value: slope}]");
    set("slope", Field::Value, 2.0);
    EXPECT_EQ(verdict().clause, Clause::ObjectUnmatchedExit) << way;
  }
}

TEST_F(Judge, AnExpectationThatCitesNoClauseIsRequired) {
  const std::string written =
      kTwoLevels + std::string("  expect: [slot: {grad: false}, guarded]\n");
  load(written);
  set("slot", Field::Grad, true);
  EXPECT_EQ(verdict().level, Level::Required);

  load(written + "  clauses: [object.one-slot]\n");
  set("slot", Field::Grad, true);
  EXPECT_EQ(verdict().level, Level::Observed);
}

TEST_F(Judge, OnlyNamedFieldsAreJudgedButTheEndAlwaysIs) {
  load(kTwoLevels + std::string("  expect: [slot, guarded]\n"));
  set("slot", Field::Grad, true);
  EXPECT_EQ(verdict().outcome, Outcome::Pass);
  set("end", Field::Grad, false);
  EXPECT_EQ(difference().expected, "grad=True");
  set("end", Field::Error, std::string("ValueError"));
  EXPECT_EQ(difference().actual, "error=ValueError");
}

TEST_F(Judge, AMissingEventOrFieldOrAnExtraEventFails) {
  load(kTwoLevels);
  const Trace right = trace_;
  trace_.erase(trace_.begin() + 1);
  EXPECT_EQ(difference().expected, "probe 'guarded'");
  EXPECT_EQ(difference().actual, "the end");

  trace_ = right;
  trace_.insert(trace_.end() - 1, right[1]);
  EXPECT_EQ(difference().expected, "the end");

  trace_ = right;
  trace_[1].readings.clear();
  EXPECT_EQ(difference().actual, "nothing");
}

TEST_F(Judge, OneIsNotTrue) {
  load("\n  program: [{probe: a, value: true}]");
  set("a", Field::Value, 1.0);
  EXPECT_EQ(verdict().outcome, Outcome::Fail);
}

TEST_F(Judge, AWrongExpectationFailsAndSaysThatItIsWrong) {
  load("\n  program: [probe: a]\n  expect: [a: {grad: false}]");
  EXPECT_EQ(verdict().outcome, Outcome::Fail);
  EXPECT_THAT(verdict().reason, HasSubstr("disagrees with the specification"));
}

TEST_F(Judge, OnlyWhatComesBeforeAMarkIsJudged) {
  load("\n  program:\n    - probe: before" + std::string(kMarked));
  trace_.push_back({"anything"});
  EXPECT_EQ(verdict().outcome, Outcome::Pass);
  EXPECT_THAT(verdict().reason, HasSubstr("line 6 is unspecified (generator.python-version)"));
  set("before", Field::Grad, false);
  EXPECT_EQ(verdict().outcome, Outcome::Fail);
}

TEST_F(Judge, ACaseWithNothingBeforeItsMarkIsNoPass) {
  load("\n  program:" + std::string(kMarked));
  EXPECT_EQ(verdict().outcome, Outcome::Unsupported);
}

TEST_F(Judge, ACrashStaysOneWhateverComesAfterAMark) {
  const Reply crash{.outcome = Outcome::Crash, .reason = "signal 11"};
  load(kTwoLevels);
  EXPECT_EQ(judge(trial_, crash).outcome, Outcome::Crash);
  load("\n  program:\n    - probe: before" + std::string(kMarked));
  EXPECT_EQ(judge(trial_, crash).outcome, Outcome::Crash);
  EXPECT_EQ(judge(trial_, {.outcome = Outcome::Error}).outcome, Outcome::Error);
}

TEST_F(Judge, AProgramWithNoMeaningIsTheUsersError) {
  EXPECT_THAT(
      [&] { load("\n  program:\n    - {tensor: 1, as: x}\n    - next: x"); },
      testing::ThrowsMessage<InputError>(HasSubstr("a.yaml:4:7: 'next' needs a generator")));
}

}  // namespace
}  // namespace gradspec
