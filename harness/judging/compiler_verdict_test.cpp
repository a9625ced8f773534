#include "harness/judging/compiler_verdict.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace gradspec {
namespace {

using testing::HasSubstr;
using Kind = Refusal::Kind;

constexpr const char* kPlain = "probe: a, probe: b";
constexpr const char* kDecorated = "{def: f, decorators: [no_grad()], body: [probe: a]}, call: f";
constexpr const char* kMarked =
    "probe: a, {def: f, body: [yield]}, {call: f, as: g}, {throw: g, error: StopIteration}";
constexpr const char* kCatches =
    "{tensor: 1, as: x}, {try: [backward: x], except: {RuntimeError: []}}";

class CompilerVerdict : public testing::Test {
 protected:
  void load(const std::string& program) {
    subject_ = parse_cases("- {id: a, program: [" + program + "]}", "a.yaml").at(0);
    trial_ = prepare_trial(engine_, subject_);
  }

  static Event end(const std::string& error) {
    return {"end", {{Field::Grad, true}, {Field::Error, error}}};
  }

  // With the grad flag turned over at these events.
  Reply reply(const std::vector<std::size_t>& wrong = {}) const {
    Reply reply{.trace = trial_.prediction.trace};
    if (trial_.prediction.mark) reply.trace.push_back(end("none"));
    for (const std::size_t at : wrong) {
      Datum& grad = reply.trace[at].readings.front().datum;
      grad = !std::get<bool>(grad);
    }
    return reply;
  }

  static Reply refused(Kind kind, const std::string& why = "no") {
    return {.trace = {end("Unsupported: no")}, .refusal = Refusal{kind, why}};
  }

  static Reply broken(Reply reply) {
    reply.internal_error = "KeyError: 1";
    return reply;
  }

  Outcome outcome(const Reply& reply, const SecondOpinions& opinions = {}) const {
    return compiler_verdict(trial_, reply, opinions).outcome;
  }

  Engine engine_;
  Case subject_;
  Trial trial_;
};

TEST_F(CompilerVerdict, AFallBackIsNoPassAndNoExcuse) {
  load(kPlain);
  EXPECT_EQ(outcome(reply()), Outcome::Pass);
  Reply right = reply();
  Reply wrong = reply({0});
  right.untraced = wrong.untraced = "f ran eagerly";
  EXPECT_EQ(outcome(right), Outcome::Unsupported);
  EXPECT_EQ(outcome(wrong), Outcome::Fail);
}

TEST_F(CompilerVerdict, OnlyTheFieldMakesARefusal) {
  load(kPlain);
  EXPECT_EQ(outcome(refused(Kind::Declined)), Outcome::Unsupported);
  EXPECT_EQ(outcome({.trace = {end("refused: no")}}), Outcome::Fail);
}

TEST_F(CompilerVerdict, ARefusalDoesNotExcuseAnEarlierWrongResult) {
  load(kPlain);
  Reply late = refused(Kind::Declined);
  late.trace.insert(late.trace.begin(), reply().trace[0]);
  EXPECT_EQ(outcome(late), Outcome::Unsupported);
  late.trace[0] = reply({0}).trace[0];
  EXPECT_EQ(outcome(late), Outcome::Fail);
}

TEST_F(CompilerVerdict, RefusingOnlyTheDecoratorsFails) {
  load(kDecorated);
  const Reply refusal = refused(Kind::Declined);
  EXPECT_TRUE(variant_to_try(trial_, refusal));
  EXPECT_EQ(outcome(refusal, {.variant = reply()}), Outcome::Fail);
  EXPECT_EQ(outcome(refusal, {.variant = refusal}), Outcome::Unsupported);
  EXPECT_EQ(outcome(refusal, {.variant = Reply{Outcome::Error}}), Outcome::Error);
}

TEST_F(CompilerVerdict, RefusingAWholeGraphFailsUnlessProbesAreTheCause) {
  load(kDecorated);
  const Reply refusal = refused(Kind::Fullgraph);
  EXPECT_EQ(outcome(refusal, {.variant = reply()}), Outcome::Unsupported);
  for (const Reply& variant : {refusal, broken(reply()), Reply{Outcome::Crash}})
    EXPECT_EQ(outcome(refusal, {.variant = variant}), Outcome::Fail);
}

TEST_F(CompilerVerdict, AWholeGraphIsJudgedByWhatIsRefusedWithoutItsProbes) {
  load(kCatches);
  const Reply probe = refused(Kind::Fullgraph, "a probe");
  const Verdict verdict =
      compiler_verdict(trial_, probe, {.variant = refused(Kind::Fullgraph, "backward")});
  EXPECT_THAT(verdict.difference.value_or(Difference{}).actual, HasSubstr("True: backward"));
  EXPECT_EQ(outcome(probe, {.variant = refused(Kind::Foresaw, "no_graph")}), Outcome::Unsupported);
  EXPECT_EQ(outcome(probe, {.variant = refused(Kind::Foresaw, "in_place_on_leaf")}), Outcome::Fail);
}

TEST_F(CompilerVerdict, AnExcusedRefusalDoesNotOutrankTheObservedDifferenceBeforeIt) {
  load(
      "set_grad_enabled: false, {with: inference_mode(False), body: [probe: a]}, "
      "{tensor: 1, as: x}, backward: x");
  Reply early = reply({0});
  early.refusal = Refusal{Kind::Foresaw, "no_graph"};
  const Verdict verdict = compiler_verdict(trial_, early, {});
  EXPECT_EQ(verdict.level, Level::Observed);
  EXPECT_EQ(verdict.difference.value_or(Difference{}).actual, "grad=False");
}

TEST_F(CompilerVerdict, AnEarlyErrorMustBeOneThatTheProgramRaises) {
  for (const char* program : {"{tensor: 1, as: x}, backward: x", kCatches}) {
    load(program);
    EXPECT_EQ(outcome(refused(Kind::Foresaw, "no_graph")), Outcome::Unsupported);
    EXPECT_EQ(outcome(refused(Kind::Foresaw, "in_place_on_leaf")), Outcome::Fail);
  }
}

TEST_F(CompilerVerdict, AnInternalErrorFailsThoughItWasCaughtOrARefusalCameToo) {
  load(kCatches);
  Reply caught = broken(reply());
  caught.origin = Origin{2, "a.py:f"};
  const Verdict verdict = compiler_verdict(trial_, caught, {.uncompiled = reply()});
  EXPECT_EQ(verdict.outcome, Outcome::Fail);
  EXPECT_THAT(verdict.difference.value_or(Difference{}).actual, HasSubstr("KeyError"));
  EXPECT_EQ(verdict.origin, caught.origin);
  EXPECT_EQ(outcome(broken(refused(Kind::Declined))), Outcome::Fail);
  EXPECT_EQ(outcome(caught, {.uncompiled = caught}), Outcome::Pass);
}

TEST_F(CompilerVerdict, AnUnspecifiedStepExcusesAnErrorOnlyIfItRaisesUncompiledToo) {
  load(kMarked);
  Reply raising = reply();
  raising.trace.back() = end("StopIteration");
  EXPECT_EQ(outcome(broken(reply()), {.uncompiled = reply()}), Outcome::Crash);
  EXPECT_EQ(outcome(broken(reply()), {.uncompiled = raising}), Outcome::Unsupported);
}

TEST_F(CompilerVerdict, ATracerIsExcusedOnlyForAProbeInACustomFunction) {
  load(kDecorated);
  EXPECT_FALSE(variant_for_tracer(trial_, broken(reply())));
  load(
      "{function: F, methods: [{def: forward, params: [ctx], body: [probe: a]}, "
      "{def: backward, params: [ctx, g], body: []}]}");
  EXPECT_TRUE(variant_for_tracer(trial_, broken(reply())));
  EXPECT_EQ(outcome(broken(reply()), {.variant = reply()}), Outcome::Unsupported);
  EXPECT_EQ(outcome(broken(reply()), {.variant = broken(reply())}), Outcome::Fail);
}

TEST_F(CompilerVerdict, AFaultOfEagerModeExcusesOnlyItself) {
  load(kPlain);
  EXPECT_EQ(outcome(reply({0}), {.uncompiled = reply({0})}), Outcome::Unsupported);
  EXPECT_EQ(outcome(reply({0, 1}), {.uncompiled = reply({0})}), Outcome::Fail);
  EXPECT_EQ(outcome(broken(reply({0})), {.uncompiled = reply({0})}), Outcome::Fail);
  EXPECT_EQ(outcome({Outcome::Crash}, {.uncompiled = reply({0})}), Outcome::Crash);
  EXPECT_EQ(outcome(reply({0}), {.uncompiled = Reply{Outcome::Crash}}), Outcome::Fail);
  EXPECT_EQ(outcome(reply({0}), {.uncompiled = Reply{Outcome::Error}}), Outcome::Error);
}

}  // namespace
}  // namespace gradspec
