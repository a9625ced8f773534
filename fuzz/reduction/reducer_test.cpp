#include "fuzz/reduction/reducer.hpp"

#include <gmock/gmock.h>

#include "fuzz/reduction/finding.hpp"
#include "harness/running/faulty_engine.hpp"

namespace gradspec::fuzz {
namespace {

using Kind = Wrapper::Kind;

const Fault kNoGradEnables = acts_as(Kind::NoGrad, Kind::EnableGrad);
const Fault kEnableGradDisables = acts_as(Kind::EnableGrad, Kind::NoGrad);

std::string reduced(Tester tester, const std::string& statements) {
  Lab lab(tester);
  const std::optional<Failure> failure = lab.failure(program_of(statements));
  return failure ? print_program(tidied(reduce(lab, *failure).program)).text : "no failure";
}

TEST(Reducer, TheFormsOfOneBugMeet) {
  for (const char* form : {
           "{with: enable_grad(), body: [probe: a, {with: no_grad(), body: [probe: b]}]}, probe: c",
           "{def: f, decorators: [tag, no_grad], params: [a], body: [{probe: a, value: a}]}, "
           "{call: f, args: [2]}",
           "{def: f, decorators: [no_grad()], body: [yield, probe: a]}, {call: f, as: g}, {for: g, "
           "body: []}",
           "{tensor: 2, requires_grad: true, as: x}, {with: no_grad(), body: [{mul: [x, x], as: "
           "y}]}, {probe: y, value: y}",
           "{make: no_grad(), as: c}, {thread: [enter: c, probe: a, exit: c]}",
       }) {
    EXPECT_EQ(reduced(tester_with({kNoGradEnables}), form),
              "- with: no_grad()\n  body:\n    - probe: p1\n")
        << form;
  }
}

TEST(Reducer, AGuardThatIsCalledOnAFunctionBecomesItsDecorator) {
  // Guards do nothing as decorators, however they are applied.
  const Fault inert = [](Program& program) {
    for_each_statement(program.body, [](Statement& each) {
      for (Wrapper& decorator : each.decorators) decorator = {.kind = Kind::Tag};
    });
    return std::optional<Outcome>();
  };
  EXPECT_EQ(reduced(tester_with({inert}),
                    "{def: f, body: [probe: a]}, "
                    "{decorate: f, decorators: [no_grad()], as: g}, call: g"),
            reduced(tester_with({inert}),
                    "{def: g, decorators: [no_grad()], body: [probe: a]}, call: g"));
}

TEST(Reducer, AGeneratorThatAFunctionsEndClosesIsClosedByName) {
  // Closing a generator, in either way, turns grad on.
  const Fault on_close = [](Program& program) {
    const Statement turn_on{.op = Op::SetGradEnabled, .enabled = true};
    for_each_statement(program.body, [&](Statement& each) {
      if (each.op == Op::Close) each = turn_on;
      if (std::ranges::count(each.body, Op::Next, &Statement::op) > 0) each.body.push_back(turn_on);
    });
    return std::optional<Outcome>();
  };
  EXPECT_THAT(reduced(tester_with({on_close}),
                      "{def: outer, body: [{def: f, body: [yield]}, {call: f, as: g}, next: g, "
                      "set_grad_enabled: false]}, call: outer"),
              testing::HasSubstr("close"));
}

TEST(Reducer, ItKeepsWhatTheBaselineGetsRight) {
  const Fault in_threads = [](Program& program) {
    if (ends_at(Op::Thread, Outcome::Fail)(program)) kEnableGradDisables(program);
    return std::optional<Outcome>();
  };
  const Fault old = acts_as(Kind::InferenceMode, Kind::EnableGrad);
  const std::string text = reduced(tester_with({old, in_threads}, {old}),
                                   "{with: inference_mode(), body: [probe: a]}, "
                                   "{thread: [{with: enable_grad(), body: [probe: b]}]}");
  EXPECT_THAT(text, testing::HasSubstr("thread"));
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("inference_mode")));
}

TEST(FindingId, ItIgnoresNamesAndLabelsButNotGuardsOrSymptoms) {
  const auto id = [](const std::string& statements, const std::string& symptom = "False") {
    return id_of(Failure{.program = program_of(statements),
                         .verdict = {.clause = Clause::GuardRestore},
                         .symptom = {"grad", Field::Grad, symptom}});
  };
  const std::string plain = "{make: no_grad(), as: d}, enter: d";
  EXPECT_EQ(id("{make: no_grad(), as: c}, enter: c, probe: a"), id(plain));
  EXPECT_NE(id("{make: enable_grad(), as: d}, enter: d"), id(plain));
  EXPECT_NE(id(plain, "True"), id(plain));
}

}  // namespace
}  // namespace gradspec::fuzz
