#include "harness/causes/rule.hpp"

#include <gmock/gmock.h>

#include "harness/causes/cures.hpp"
#include "harness/running/faulty_engine.hpp"
#include "harness/suite/bundled.hpp"
#include "spec/input/scratch_folder.hpp"

namespace gradspec {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

const Symptom kGradOff{"grad", Field::Grad, "False"};
const Symptom kRaised{"error", Field::Error, "OSError: no disk", "toy/io.py:save"};

Rule rule(const std::string& text) {
  return read_rule(yaml::read_document(ScratchFolder().write("rule.yaml", text)));
}

bool fits(const std::string& text, const Symptom& symptom) {
  return rule(text).at(0).fits(symptom);
}

Facts facts(const std::string& statements) {
  const Program program = program_of(statements);
  return facts_of(program, Engine().run(program));
}

std::string after_cure(std::string_view name, const std::string& statements) {
  const std::optional<Program> healed = cured(*find_cure(name), program_of(statements));
  return healed ? print_program(*healed).text : "no cure";
}

std::string printed(const std::string& statements) {
  return print_program(program_of(statements)).text;
}

TEST(Facts, AnErrorThatAUsersGuardSwallowsIsAnError) {
  const std::string start =
      "{class: Quiet, methods: [{def: __enter__, params: [self], body: []}, "
      "{def: __exit__, params: [self, kind, error, traceback], body: [return: true]}]}, "
      "{call: Quiet, as: quiet}, {tensor: 1, as: x}, {with: quiet, body: ";
  EXPECT_THAT(facts(start + "[backward: x]}"), Contains("error"));
  EXPECT_THAT(facts(start + "[clone: x]}"), Not(Contains("error")));
}

TEST(Facts, ACacheCountsItsCallsHoweverTheyAreMade) {
  const std::string start = "{def: f, decorators: [lru_cache], body: []}, {repeat: ";
  EXPECT_THAT(facts(start + "2, body: [call: f]}"), Contains("decorator.cache twice"));
  EXPECT_THAT(facts(start + "1, body: [call: f]}"), Not(Contains("decorator.cache twice")));
}

TEST(Facts, CompileIsWrappedOnlyByWhatStandsAboveIt) {
  EXPECT_THAT(facts("{def: f, decorators: [no_grad(), compile], body: []}"),
              Contains("wrapped @compile"));
  EXPECT_THAT(facts("{def: f, decorators: [compile, no_grad()], body: []}"),
              Not(Contains("wrapped @compile")));
}

TEST(Facts, TheyAreOfTheTextAndOfWhatTheEngineDid) {
  EXPECT_THAT(
      facts("{def: f, decorators: [no_grad], body: [{with: no_grad(), body: []}]}, call: f"),
      IsSupersetOf({"def", "no_grad() twice", "bare @guard", "redundant guard", "guard entry twice",
                    "decorator.call"}));
  EXPECT_THAT(facts("{def: f, decorators: [no_grad()], body: []}"), Not(Contains("guard entry")));
}

TEST(Facts, AStoredGuardDecoratesAsAnyOther) {
  const std::string generator = ", {def: f, decorators: [c], body: [yield]}";
  EXPECT_THAT(facts("{make: no_grad(), as: c}" + generator),
              IsSupersetOf({"@guard", "guarded generator"}));
  EXPECT_THAT(facts("{decorator: c, body: []}" + generator), Not(Contains("guarded generator")));
}

TEST(Facts, SomeHoldByWhatAStatementDoesInside) {
  EXPECT_TRUE(holds(facts("{def: f, body: [yield]}, {decorate: f, decorators: [no_grad()], as: g}, "
                          "{call: g, as: steps}, next: steps"),
                    "guarded generator"));
  EXPECT_FALSE(holds(facts("{def: f, body: [yield]}, {call: f, as: steps}, next: steps"),
                     "guarded generator"));
  EXPECT_TRUE(holds(facts("{def: f, params: [t], body: [{mul: [t, t], as: u}, return: u]}, "
                          "{tensor: 1, as: x}, {functional: hessian, of: f, at: x}"),
                    "create_graph"));
}

TEST(Facts, ARuleCanNameEachThatTheSuiteHas) {
  const std::vector<std::string> names = fact_names();
  std::set<std::string> stems;
  Engine engine;
  for (const Case& each : bundled_cases()) {
    for (const std::string& fact : facts_of(each.program, engine.run(each.program)))
      stems.emplace(stem_of(fact));
  }
  std::erase_if(stems, [&](const auto& stem) { return std::ranges::count(names, stem) > 0; });
  EXPECT_THAT(stems, testing::IsEmpty());
}

TEST(Rule, ItNeedsEveryFactAndOneOfAlternatives) {
  const Trigger trigger = rule("has: [no_grad() | enable_grad(), thread]").at(0);
  EXPECT_TRUE(trigger.holds_for({"enable_grad()", "thread", "def"}));
  EXPECT_FALSE(trigger.holds_for({"enable_grad()", "no_grad()"}));
  EXPECT_FALSE(trigger.holds_for({"inference_mode()", "thread"}));
}

TEST(Rule, AnyResultIsNoCrashAndNoErrorOfAnUnknownKind) {
  const std::string any = "{has: guard, shows: result}";
  EXPECT_TRUE(fits(any, kGradOff));
  EXPECT_TRUE(fits(any, {"events"}));
  EXPECT_TRUE(fits(any, {"error", Field::Error, "none"}));
  EXPECT_TRUE(fits(any, {"error", Field::Error, "no_graph"}));
  EXPECT_FALSE(fits(any, {"error", Field::Error, "KeyError: #"}));
  EXPECT_FALSE(fits(any, {"crash"}));
}

TEST(Rule, ItShowsAFieldItsValueOrAnyFlag) {
  for (const std::string shows : {"grad", "grad=False", "mode", "[value, grad]"})
    EXPECT_TRUE(fits("{has: guard, shows: " + shows + "}", kGradOff)) << shows;
  for (const std::string shows : {"grad=True", "inference", "error"})
    EXPECT_FALSE(fits("{has: guard, shows: " + shows + "}", kGradOff)) << shows;
  EXPECT_FALSE(fits("{has: guard, shows: error}", {"error", Field::Error, "none"}));
}

TEST(Rule, ACrashAHangOrLostSupportIsExcusedOnlyByName) {
  for (const std::string outcome : {"crash", "timeout", "unsupported", "history"}) {
    EXPECT_FALSE(fits("has: guard", {outcome})) << outcome;
    EXPECT_TRUE(fits("{has: guard, shows: " + outcome + "}", {outcome})) << outcome;
  }
}

TEST(Rule, AnErrorIsKnownByItsWordsAndItsPlace) {
  EXPECT_TRUE(fits("{error: no disk, raised_in: io.py}", kRaised));
  EXPECT_FALSE(fits("{error: no disk, raised_in: net.py}", kRaised));
  EXPECT_FALSE(fits("error: no memory", kRaised));
}

TEST(Rule, ItIsTooWideIfMostOfManyMatchesPass) {
  const auto reach = [wide = rule("has: guard")](int passes, int failures) {
    Reach sum;
    for (int i = 0; i < passes + failures; ++i)
      count_reach(sum, wide, {"guard"}, i < passes ? nullptr : &kGradOff);
    count_reach(sum, wide, {"thread"}, &kGradOff);
    return std::tuple(static_cast<int>(sum.matched), static_cast<int>(sum.failed), sum.too_wide);
  };
  EXPECT_EQ(reach(40, 1), std::tuple(41, 1, true));
  EXPECT_EQ(reach(40, 10), std::tuple(50, 10, false));
  EXPECT_EQ(reach(5, 0), std::tuple(5, 0, false));
}

TEST(Cures, EachMakesItsOwnChange) {
  const auto decorated = [](const std::string& decorators) {
    return "{def: f, decorators: [" + decorators + "], body: [{probe: a, read: [grad]}]}, call: f";
  };
  const std::string block = "{with: no_grad(), body: [{probe: a, read: [grad]}]}";
  const auto applied = [](const std::string& forward) {
    return "{function: F, methods: [{def: forward, params: [ctx, t], body: [" + forward +
           "]}]}, {tensor: 1, as: x}, {apply: F, args: [x]}";
  };
  const std::vector<std::array<std::string, 3>> rows = {
      {"fresh-output", applied("return: t"), applied("{clone: t, as: t_clone0}, return: t_clone0")},
      {"brackets", decorated("no_grad"), decorated("no_grad()")},
      {"inner-guard", decorated("enable_grad(), no_grad()"), decorated("no_grad()")},
      {"no-grad", "{with: inference_mode(), body: []}", "{with: no_grad(), body: []}"},
      {"fresh-guard", "{make: no_grad(), as: c}, {with: c, body: [{probe: a, read: [grad]}]}",
       block},
      {"no-graph-break", "graph_break, " + block, block},
      {"define-outside", "{with: no_grad(), body: [{def: f, body: [probe: a]}, call: f]}",
       "{def: f, body: [probe: a]}, {with: no_grad(), body: [call: f]}"}};
  EXPECT_EQ(rows.size(), cures().size());
  for (const auto& [cure, before, after] : rows) {
    EXPECT_EQ(after_cure(cure, before), printed(after)) << cure;
    EXPECT_EQ(after_cure(cure, after), "no cure") << cure;
  }
}

TEST(Cures, AnInputThatIsReturnedTwiceStaysTwoTensors) {
  EXPECT_NE(after_cure("fresh-output",
                       "{function: F, methods: [{def: forward, params: [ctx, t], body: ["
                       "{tuple: [t, t], as: both}, return: both]}, "
                       "{def: backward, params: [ctx, g, h], body: [{probe: second, value: h}]}]}, "
                       "{tensor: 1, requires_grad: true, as: x}, {apply: F, args: [x], as: both}, "
                       "{item: both, as: first}, backward: first"),
            "no cure");
}

TEST(Cures, NoneMayChangeTheTrace) {
  EXPECT_EQ(
      after_cure("no-grad", "{with: inference_mode(), body: [{probe: a, read: [inference]}]}"),
      "no cure");
}

}  // namespace
}  // namespace gradspec
