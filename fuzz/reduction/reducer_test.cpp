#include "fuzz/reduction/reducer.hpp"

#include <gmock/gmock.h>

#include "fuzz/reduction/finding.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

// The engine with one fault: no_grad, as a block or as a decorator, turns grad on.
class Inverted : public Implementation {
 public:
  const Handshake& handshake() const override { return handshake_; }

  std::vector<Reply> run(std::span<const Program* const> programs, Start /*start*/) override {
    std::vector<Reply> replies;
    for (const Program* program : programs) {
      Program faulty = *program;
      const auto invert = [](Wrapper& guard) {
        if (guard.kind == Wrapper::Kind::NoGrad) guard.kind = Wrapper::Kind::EnableGrad;
      };
      for_each_statement(faulty.body, [&](Statement& each) {
        invert(each.guard);
        std::ranges::for_each(each.decorators, invert);
      });
      replies.push_back({.trace = engine_.run(faulty).trace});
    }
    return replies;
  }

 private:
  Handshake handshake_{.features = FeatureSet().set()};
  Engine engine_;
};

Program program_of(const std::string& statements) {
  return parse_cases("- {id: a, program: [" + statements + "]}", "test").front().program;
}

Signature cause(const std::string& statements, Clause clause = Clause::GuardRestore,
            const std::string& symptom = "grad=False") {
  return {clause, symptom, ingredients_of(program_of(statements))};
}

TEST(Reducer, TheFormsOfOneBugMeet) {
  Inverted implementation;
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
    const auto failure = confirm(implementation, program_of(form));
    ASSERT_TRUE(failure) << form;
    const Failure reduced = Reduction{implementation}.reduce(failure.value_or(Failure{}));
    EXPECT_EQ(print_program(tidied(reduced.program)).text,
              "- with: no_grad()\n  body:\n    - probe: p1\n")
        << form;
  }
}

TEST(Signature, ExplainsALargerFormButNotASmallerOne) {
  const Signature small = cause("{with: no_grad(), body: []}");
  const Signature large = cause("{with: no_grad(), body: [raise: ValueError]}");
  EXPECT_TRUE(small.explains(large));
  EXPECT_FALSE(large.explains(small));
}

TEST(Signature, DoesNotExplainAnotherGuardSymptomOrClause) {
  const std::string block = "{with: no_grad(), body: []}";
  EXPECT_FALSE(cause(block).explains(cause("{with: enable_grad(), body: []}")));
  EXPECT_FALSE(cause(block).explains(cause(block, Clause::GuardRestore, "grad=True")));
  EXPECT_FALSE(cause(block).explains(cause(block, Clause::GuardNoGrad)));
}

TEST(Signature, ExplainsAProgramThatSetsItOffInAnotherWayAndShowsItElsewhere) {
  const auto whole = [](const std::string& statements, Clause clause, Field field = Field::Grad) {
    const Difference difference{0, field, "", "grad=True"};
    return cause_of(program_of(statements), {.clause = clause, .difference = difference}, false);
  };
  const Signature plain =
      whole("set_grad_enabled: false, {with: no_grad(), body: []}", Clause::GuardRestore);
  const std::string call = "{def: f, decorators: [no_grad()], body: []}, ";
  const std::string with_grad_off = call + "{with: inference_mode(), body: [call: f]}";
  EXPECT_TRUE(plain.explains(whole(with_grad_off, Clause::DecoratorCall)));
  EXPECT_FALSE(plain.explains(whole(with_grad_off, Clause::DecoratorCall, Field::Value)));
  EXPECT_FALSE(plain.explains(whole(call + "call: f", Clause::DecoratorCall)));
}

TEST(Signature, ItsSymptomIgnoresTheNamesInAnErrorsText) {
  const auto symptom = [](const std::string& name) {
    const Difference difference{0, Field::Error, "error=none",
                                "error=OSError: " + name + "() failed"};
    return symptom_of(program_of("{def: " + name + ", body: []}"), {.difference = difference});
  };
  EXPECT_EQ(symptom("look"), "error=OSError: () failed");
  EXPECT_EQ(symptom("f2"), symptom("look"));
}

TEST(Signature, ItsIdIgnoresNamesAndLabels) {
  EXPECT_EQ(cause("{make: no_grad(), as: c}, enter: c, probe: a").id(),
            cause("{make: no_grad(), as: d}, enter: d").id());
}

}  // namespace
}  // namespace gradspec::fuzz
