#include "fuzz/grouping/recognition.hpp"

#include <gmock/gmock.h>

#include "fuzz/grouping/form.hpp"
#include "fuzz/reduction/reducer.hpp"
#include "harness/running/faulty_engine.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

using Kind = Wrapper::Kind;

Fault each_becomes(Op op, const Statement& other) {
  return [=](Program& program) {
    for_each_statement(program.body, [&](Statement& each) {
      if (each.op == op) each = other;
    });
    return std::optional<Outcome>();
  };
}

const Fault kDetachRaises = each_becomes(Op::Detach, {.op = Op::Raise, .word = "ValueError"});
const Fault kCloneRaises = each_becomes(Op::Clone, {.op = Op::Raise, .word = "RuntimeError"});
const Fault kNoGradEnables = acts_as(Kind::NoGrad, Kind::EnableGrad);

const Trigger kDetach{.has = {{"detach"}}, .shows = {"error=ValueError"}};
const Trigger kNoGrad{.has = {{"no_grad()"}}, .shows = {"grad"}};

Diagnosis diagnosis(std::vector<Fault> faults, const Rule& rule, const std::string& statements) {
  Tester tester = tester_with(std::move(faults));
  KnownRules known;
  for (const Trigger& trigger : rule) known.push_back({0, trigger});
  const Failure failure = Lab(tester).failure(program_of(statements)).value();
  return diagnose(tester, failure, known, [] { return false; });
}

std::string swallowed(const std::string& step) {
  return "{tensor: 1, as: x}, {try: [{" + step +
         ": x, as: y}], except: {Exception: []}}, {probe: a, value: y}";
}

TEST(Recognition, ANameErrorAfterASwallowedErrorIsThatErrorsCause) {
  EXPECT_EQ(diagnosis({kDetachRaises}, {kDetach}, swallowed("detach")).cause, 0);
}

TEST(Recognition, AnotherSwallowedErrorIsNewAndIsShownUncaught) {
  const Diagnosis found = diagnosis({kDetachRaises, kCloneRaises}, {kDetach}, swallowed("clone"));
  EXPECT_EQ(found.form.value().failure.symptom.text(), "error=RuntimeError");
}

TEST(Recognition, AnErrorThatAUsersGuardSwallowsIsThatErrorsCause) {
  const std::string program =
      "{class: Quiet, methods: [{def: __enter__, params: [self], body: []}, "
      "{def: __exit__, params: [self, kind, error, traceback], body: [return: true]}]}, "
      "{call: Quiet, as: quiet}, {tensor: 1, as: x}, "
      "{with: quiet, body: [{detach: x}, {add_in_place: x, value: 1}]}, {probe: a, value: x}";
  Tester tester = tester_with({kDetachRaises});
  Lab lab(tester);
  const KnownRules nothing;
  Reducer reducer(lab, lab.failure(program_of(program)).value(), nothing);
  EXPECT_TRUE(reducer.move_to_first_difference());
  EXPECT_EQ(reducer.best().symptom.text(), "error=ValueError");
}

TEST(Recognition, AFinallyThatRunsTooEarlyIsTheErrorsCause) {
  const std::string program =
      "{tensor: 1, as: x}, {try: [{raise: RuntimeError}], "
      "except: {RuntimeError: [{detach: x}, {probe: a}]}, finally: [{probe: b}]}";
  Tester tester = tester_with({kDetachRaises});
  Lab lab(tester);
  const KnownRules nothing;
  Reducer reducer(lab, lab.failure(program_of(program)).value(), nothing);
  EXPECT_TRUE(reducer.move_to_first_difference());
  EXPECT_EQ(reducer.best().symptom.text(), "error=ValueError");
}

TEST(Recognition, AnErrorThatFollowsFromAWrongModeIsThatModesCause) {
  const std::string program =
      "{tensor: 1, requires_grad: true, as: x}, "
      "{with: no_grad(), body: [{add_in_place: x, value: 1}]}";
  EXPECT_EQ(diagnosis({kNoGradEnables}, {kNoGrad}, program).cause, 0);
}

TEST(Recognition, AnInferenceTensorThatFollowsFromAWrongModeIsThatModesCause) {
  const Fault turns_it_on = [](Program& program) {
    for_each_statement(program.body, [](Statement& each) {
      if (each.guard.kind == Kind::InferenceMode) each.guard = plainest(Kind::InferenceMode);
    });
    return std::optional<Outcome>();
  };
  Tester tester = tester_with({turns_it_on});
  Lab lab(tester);
  Program program =
      program_of("{with: inference_mode(False), body: [{tensor: 1, as: x}]}, {probe: a, value: x}");
  program.end_reads.reset();
  const KnownRules nothing;
  Reducer reducer(lab, lab.failure(program).value(), nothing);
  EXPECT_TRUE(reducer.move_to_first_difference());
  EXPECT_TRUE(reducer.best().symptom.is_flag());
}

TEST(Recognition, AnotherFlagThatFollowsFromAWrongModeIsThatModesCause) {
  // An operator turns forward mode off only if its call is recorded.
  const std::string program =
      "{def: f, params: [t], body: [{probe: a, read: [forward_grad]}]}, "
      "{custom_op: f, as: op}, {tensor: 1, requires_grad: true, as: x}, "
      "{with: no_grad(), body: [{call: op, args: [x]}]}";
  EXPECT_EQ(diagnosis({kNoGradEnables}, {kNoGrad}, program).cause, 0);
}

TEST(Recognition, AnErrorFromUnwrappingIsTheCauseThatLosesWhatIsWrapped) {
  const Fault wraps_nothing = [](Program& program) {
    for_each_statement(program.body, [](Statement& each) { each.decorators.clear(); });
    return std::optional<Outcome>();
  };
  const Trigger known{.has = {{"@guard"}}, .shows = {"wrapped"}};
  const std::string program = "{def: f, decorators: [no_grad()], body: []}, unwrap: f";
  EXPECT_EQ(diagnosis({wraps_nothing}, {known}, program).cause, 0);
}

TEST(Recognition, AnErrorThatOnlyComesAfterAWrongModeIsNew) {
  const std::string program = "{tensor: 1, as: x}, {with: no_grad(), body: [clone: x]}";
  const Diagnosis found = diagnosis({kNoGradEnables, kCloneRaises}, {kNoGrad}, program);
  EXPECT_EQ(found.form.value().failure.symptom.text(), "error=RuntimeError");
}

TEST(Recognition, AValueThatIsReadFromAWrongTensorIsThatTensorsCause) {
  const Fault does_nothing = each_becomes(Op::SetRequiresGrad, {.op = Op::GraphBreak});
  const Trigger known{.has = {{"set_requires_grad"}}, .shows = {"requires_grad"}};
  const std::string program =
      "{tensor: 1, as: x}, {set_requires_grad: x, to: true}, "
      "{get: requires_grad, value: x, as: v}, {probe: a, value: v}";
  EXPECT_EQ(diagnosis({does_nothing}, {known}, program).cause, 0);
}

struct FaultyCompiler : FaultyEngine {
  using FaultyEngine::FaultyEngine;
  bool is_compiler() const override { return true; }
  std::optional<Reply> run_uncompiled(const Program& program, Start /*start*/) override {
    return Reply{.trace = Engine().run(program).trace};
  }
};

TEST(Recognition, ALaterErrorInPlaceOfOneThatACompilerSkipsIsThatCause) {
  const Fault skips_backward = each_becomes(Op::Backward, {.op = Op::Clone, .name = "x"});
  Tester tester(std::make_unique<FaultyCompiler>(std::vector{skips_backward}));
  const KnownRules known = {{0, {.has = {{"backward"}}, .shows = {"error=none"}}}};
  const Program program = program_of("{tensor: 1, as: x}, backward: x, raise: ValueError");
  EXPECT_EQ(
      diagnose(tester, Lab(tester).failure(program).value(), known, [] { return false; }).cause, 0);
}

TEST(Recognition, ACaughtErrorThatACompilerRaisesOnlyInsideTryIsThatErrorsCause) {
  const Fault in_try = [](Program& program) {
    const bool tries =
        any_statement(program, [](const Statement& each) { return each.op == Op::Try; });
    return tries ? kDetachRaises(program) : std::nullopt;
  };
  Tester tester(std::make_unique<FaultyCompiler>(std::vector{in_try}));
  const Program program =
      program_of("{tensor: 1, as: x}, {try: [detach: x, probe: a], except: {Exception: []}}");
  const Failure failure = Lab(tester).failure(program).value();
  EXPECT_EQ(diagnose(tester, failure, {{0, kDetach}}, [] { return false; }).cause, 0);
}

TEST(Recognition, AProbeTooManyIsKnownAsThatThoughAnErrorIsDue) {
  const Fault logs = each_becomes(Op::Detach, {.op = Op::Probe, .name = "a"});
  const Trigger known{.has = {{"detach"}, {"raise"}}, .shows = {"events"}};
  EXPECT_EQ(diagnosis({logs}, {known}, "{tensor: 1, as: x}, detach: x, raise: ValueError").cause,
            0);
}

TEST(Recognition, ADraftedRuleForAProbeTooFewDoesNotAskForTheErrorAfterIt) {
  const Fault skips = [](Program& program) {
    if (ends_at(Op::Detach, Outcome::Fail)(program) && ends_at(Op::Raise, Outcome::Fail)(program))
      each_becomes(Op::Probe, {.op = Op::GraphBreak})(program);
    return std::optional<Outcome>();
  };
  const std::string before = "{tensor: 1, as: x}, detach: x, probe: a, raise: ";
  const Rule rule = diagnosis({skips}, {}, before + "ValueError").form.value().rule;
  EXPECT_THAT(rule.front().shows, testing::Contains("events"));
  EXPECT_EQ(diagnosis({skips}, rule, before + "RuntimeError").cause, 0);
}

TEST(Recognition, AFieldThatOnlyGetReadsWrongIsKnownByItsName) {
  const Fault reads_false =
      each_becomes(Op::Get, {.op = Op::Let, .target = "v", .value = Operand::boolean(false)});
  const std::string program =
      "{tensor: 1, requires_grad: true, as: x}, {get: requires_grad, value: x, as: v}, "
      "{probe: a, value: v}";
  const auto cause = [&](const std::string& shows) {
    return diagnosis({reads_false}, {{.has = {{"get"}}, .shows = {shows}}}, program).cause;
  };
  EXPECT_EQ(cause("requires_grad=False"), 0);
  EXPECT_EQ(cause("grad_fn"), std::nullopt);
}

class ACloneIsDetached : public testing::Test {
 protected:
  static std::optional<Outcome> detaches(Program& program) {
    for_each_statement(program.body, [](Statement& each) {
      if (each.op == Op::Clone) each.op = Op::Detach;
    });
    return std::nullopt;
  }
  // Only after a guard, so that no smaller program avoids a fault of that guard.
  static std::optional<Outcome> detaches_after_guard(Program& program) {
    return ends_at(Op::With, Outcome::Fail)(program) ? detaches(program) : std::nullopt;
  }
  // Only beside a clone, so that no smaller program avoids the known fault.
  static std::optional<Outcome> view_raises(Program& program) {
    if (!ends_at(Op::Clone, Outcome::Fail)(program)) return std::nullopt;
    return each_becomes(Op::View, {.op = Op::Raise, .word = "ValueError"})(program);
  }
  static Diagnosis diagnosis_of(const std::string& use) {
    return diagnosis({view_raises, detaches}, {{.has = {{"clone"}}, .shows = {"requires_grad"}}},
                     "{tensor: 1, requires_grad: true, as: x}, {clone: x, as: y}, " + use);
  }
};

TEST_F(ACloneIsDetached, AnErrorThatFollowsFromItIsItsCause) {
  EXPECT_EQ(diagnosis_of("backward: y").cause, 0);
}

TEST_F(ACloneIsDetached, ABranchThatFollowsFromItIsItsCauseThoughAWrongModeComesFirst) {
  const Diagnosis found = diagnosis(
      {detaches_after_guard, kNoGradEnables}, {{.has = {{"clone"}}, .shows = {"requires_grad"}}},
      "{tensor: 1, requires_grad: true, as: x}, {with: no_grad(), body: [{tensor: 1, as: z}]}, "
      "{clone: x, as: y}, {get: requires_grad, value: y, as: v}, {if: v, then: [probe: a]}");
  EXPECT_EQ(found.cause, 0);
}

TEST_F(ACloneIsDetached, AnErrorThatARightTensorGivesTooIsNew) {
  EXPECT_EQ(diagnosis_of("view: y").form.value().failure.symptom.text(), "error=ValueError");
}

class TwoGuardsFail : public testing::Test {
 protected:
  static std::set<std::string> guards_of_new_form(const Rule& known) {
    return diagnosis({kNoGradEnables, acts_as(Kind::InferenceMode, Kind::EnableGrad)}, known,
                     "{with: no_grad(), body: [{probe: a, read: [grad]}]}")
        .form.value()
        .guards;
  }

  const Trigger inference_{.has = {{"inference_mode()"}}, .shows = {"mode"}};
};

TEST_F(TwoGuardsFail, AKnownFaultOfAnotherGuardDoesNotWidenANewForm) {
  EXPECT_THAT(guards_of_new_form({inference_}),
              testing::Not(testing::Contains("inference_mode()")));
}

TEST_F(TwoGuardsFail, ACauseThatBothGuardsHaveDoesWidenIt) {
  EXPECT_THAT(guards_of_new_form({inference_, {.has = {{"no_grad()"}, {"thread"}}}}),
              testing::Contains("inference_mode()"));
}

}  // namespace
}  // namespace gradspec::fuzz
