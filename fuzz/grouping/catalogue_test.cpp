#include "fuzz/grouping/catalogue.hpp"

#include <gmock/gmock.h>

#include "harness/running/faulty_engine.hpp"

namespace gradspec::fuzz {
namespace {

using Kind = Wrapper::Kind;

constexpr const char* kBlock = "{with: no_grad(), body: [probe: a]}";
constexpr const char* kInThread = "thread: [{with: no_grad(), body: [probe: a]}]";
constexpr const char* kOtherGuard = "{with: inference_mode(), body: [{probe: a, read: [grad]}]}";

class Causes : public testing::Test {
 protected:
  Failure failure(const std::string& statements) {
    return Lab(tester_).failure(program_of(statements)).value();
  }
  Form form(const std::string& statements) {
    Lab lab(tester_);
    return draft_form(lab, failure(statements));
  }
  Diagnosis diagnosis(const std::string& statements) {
    return diagnose(tester_, failure(statements), catalogue_.known(), [] { return false; });
  }

  Tester tester_ = tester_with(
      {acts_as(Kind::NoGrad, Kind::EnableGrad), ends_at(Op::GraphBreak, Outcome::Crash)});
  Catalogue catalogue_{false};
};

TEST_F(Causes, ARuleExplainsALargerFormButNotASmallerOne) {
  EXPECT_TRUE(matches(form(kBlock).rule, failure(kInThread)));
  EXPECT_FALSE(matches(form(kInThread).rule, failure(kBlock)));
}

TEST_F(Causes, ARuleExplainsAProgramThatSetsItOffInAnotherWay) {
  EXPECT_TRUE(matches(form(kBlock).rule,
                      failure("{def: f, decorators: [no_grad()], body: [probe: a]}, call: f")));
}

TEST_F(Causes, ARuleDoesNotExplainAnotherGuardOrSymptom) {
  const Rule rule = form(kBlock).rule;
  Failure other = failure(kBlock);
  other.symptom = {"value", Field::Value};
  EXPECT_FALSE(matches(rule, other));
  EXPECT_FALSE(matches(rule, failure(kBlock + std::string(", graph_break"))));
  EXPECT_FALSE(matches(rule, failure_of(program_of(kOtherGuard), failure(kBlock).verdict)));
}

TEST_F(Causes, FormsOfOneBugAreOneCauseWhicheverComesFirst) {
  const std::size_t first = catalogue_.add(form(kInThread));
  const std::size_t second = catalogue_.add(form(kBlock));
  ASSERT_EQ(catalogue_.root_of(first), catalogue_.root_of(second));
  EXPECT_EQ(catalogue_.entries()[catalogue_.root_of(first)].id(), form(kBlock).id);
  EXPECT_NE(catalogue_.root_of(catalogue_.add(form("graph_break"))), catalogue_.root_of(first));
}

// A function that clears what it saved, and whose forward takes this step, raises saved_twice.
Form cleared_twice(const std::string& step, const std::string& place) {
  const Program program = program_of(
      "{function: F, clear_saved_tensors_on_access: true, methods: [{def: forward, params: [ctx], "
      "body: [" +
      step + "]}]}, apply: F");
  Failure failure{program,
                  {.outcome = Outcome::Fail},
                  {"error", Field::Error, "saved_twice", place},
                  facts_of(program, Engine().run(program))};
  const Rule rule = {{.has = {{step.substr(1, step.find(':') - 1)}}}};
  return {step + place, std::move(failure), rule};
}

TEST(CausesOfACompiler, OneErrorFromOnePlaceIsOneCauseAndItsTitleNamesTheOption) {
  Catalogue catalogue(true);
  const std::size_t first =
      catalogue.add(cleared_twice("{set_attribute: ctx, name: a, value: 1}", "a.py:f"));
  EXPECT_EQ(catalogue.add(cleared_twice("{set_materialize_grads: ctx, to: false}", "a.py:f")),
            first);
  EXPECT_NE(catalogue.add(cleared_twice("{tensor: 1, as: x}", "b.py:g")), first);
  EXPECT_THAT(catalogue.entries()[first].title(),
              testing::HasSubstr("clear_saved_tensors_on_access"));
}

// An error passes through these statements, and grad is left off.
Form leak_through(const std::string& statements) {
  const Program program = program_of(statements);
  Failure failure{program,
                  {.outcome = Outcome::Fail},
                  {"grad", Field::Grad, "False"},
                  facts_of(program, Engine().run(program))};
  return {statements, std::move(failure), {}};
}

TEST_F(Causes, ALeakThroughOnePartIsOneCauseWhateverIsAroundIt) {
  const std::string failing =
      "{function: F, methods: [{def: forward, params: [ctx], body: [raise: ValueError]}]}, ";
  const std::size_t first = catalogue_.add(leak_through(failing + "apply: F"));
  EXPECT_EQ(catalogue_.add(leak_through(failing + "thread: [apply: F]")), first);
  EXPECT_NE(catalogue_.add(leak_through("{def: f, body: [raise: ValueError]}, {checkpoint: f}")),
            first);
}

TEST_F(Causes, AGuardAroundALeakThatNeedsNoneMakesNoNewCause) {
  const auto leak = [](const std::string& decorators, Clause clause) {
    Form made = leak_through("{function: F, methods: [{def: forward, params: [ctx], decorators: [" +
                             decorators + "], body: [raise: ValueError]}]}, apply: F");
    made.failure.verdict.clause = clause;
    if (!decorators.empty()) made.guards = {decorators};
    return made;
  };
  const std::size_t first = catalogue_.add(leak("", Clause::FunctionRestore));
  EXPECT_EQ(catalogue_.add(leak("no_grad()", Clause::FunctionRestore)), first);
  EXPECT_NE(catalogue_.add(leak("enable_grad()", Clause::GuardRestoreOnError)), first);
}

TEST_F(Causes, ClosingAGeneratorCountsAsAnErrorThroughItsGuard) {
  const auto leak = [](const std::string& statements) {
    Form made = leak_through(statements);
    made.guards = {"no_grad()"};
    return made;
  };
  const std::size_t first = catalogue_.add(leak("{with: no_grad(), body: [raise: ValueError]}"));
  EXPECT_EQ(catalogue_.add(leak("{def: f, body: [{with: no_grad(), body: [yield]}]}, "
                                "{call: f, as: g}, next: g, close: g")),
            first);
  EXPECT_NE(catalogue_.add(leak("{with: no_grad(), body: []}")), first);
}

TEST_F(Causes, WrongModesUnderOneRareTransformAreOneCause) {
  const auto under = [](const std::string& transform, const std::string& guard) {
    Form made = leak_through("{def: f, params: [t], decorators: [" + guard +
                             "], body: [return: t]}, {tensor: 1, as: x}, {transform: " + transform +
                             ", of: f, at: x}");
    made.guards = {guard};
    return made;
  };
  const std::size_t first = catalogue_.add(under("jacfwd", "no_grad()"));
  EXPECT_EQ(catalogue_.add(under("jacfwd", "enable_grad()")), first);
  EXPECT_NE(catalogue_.add(under("vmap", "inference_mode()")), first);
}

TEST_F(Causes, NoNewFormJoinsAListedCauseByItsLooks) {
  const ListedCause listed{.id = form(kBlock).id, .when = {{.has = {{"thread"}}}}};
  const std::size_t cause = catalogue_.add_listed(listed);
  EXPECT_NE(catalogue_.unused_id(listed.id), listed.id);
  EXPECT_NE(catalogue_.add(form(kBlock)), catalogue_.root_of(cause));
}

TEST_F(Causes, AFailureThatOutlivesATriggerIsNotItsCause) {
  const ListedCause innocent{.id = "threads", .when = {{.has = {{"thread"}}}}};
  catalogue_.add_listed(innocent);
  EXPECT_EQ(diagnosis(kInThread).cause, std::nullopt);

  const ListedCause guilty{.id = "guard", .when = {{.has = {{"no_grad()"}}}}};
  const std::size_t cause = catalogue_.add_listed(guilty);
  EXPECT_EQ(diagnosis(kInThread).cause, cause);
}

TEST_F(Causes, ACureThatDoesNotHelpNamesNoCause) {
  const ListedCause bare{.id = "bare", .when = {{.cure = "brackets"}}};
  catalogue_.add_listed(bare);
  const Diagnosis found = diagnosis("{def: f, decorators: [no_grad], body: [probe: a]}, call: f");
  EXPECT_EQ(found.cause, std::nullopt);
  EXPECT_TRUE(found.form);
}

}  // namespace
}  // namespace gradspec::fuzz
