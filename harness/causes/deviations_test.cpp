#include "harness/causes/deviations.hpp"

#include <gmock/gmock.h>

#include "harness/judging/judge.hpp"
#include "spec/input/scratch_folder.hpp"

namespace gradspec {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;

constexpr const char* kListed = R"(# Seen on Tuesday.
- difference: expected grad=True, got grad=False
  clause: guard.restore
  reason: It leaks.
  link: https://example.org/1
  cases:
    a: [first.grad]
)";

Deviations read(const std::string& text) {
  return read_deviations(ScratchFolder().write("known.yaml", text));
}

// A case that expects grad on at `first` and `second`, and saw these.
CaseResult ran(const std::string& id, const Datum& first, const Datum& second = true) {
  Evidence evidence{
      .clause = "guard.restore",
      .expected = {{"first", {{Field::Grad, true}}}, {"second", {{Field::Grad, true}}}},
      .actual = {{"first", {{Field::Grad, first}}}, {"second", {{Field::Grad, second}}}}};
  const std::vector<Difference> found = differences(evidence.expected, evidence.actual);
  if (found.empty()) return {.id = id};
  evidence.difference = found.front();
  return {.id = id, .outcome = Outcome::Fail, .evidence = evidence};
}

RunResults run_of(std::vector<CaseResult> cases) {
  return {.implementation = {"toy", "2.5.1"}, .cases = std::move(cases)};
}

RunResults applied(const std::string& list, const CaseResult& result) {
  RunResults results = run_of({result});
  apply_deviations(results, read(list));
  return results;
}

bool excuses(const std::string& list, const CaseResult& result) {
  return applied(list, result).cases[0].known.has_value();
}

TEST(Deviations, AnEntryExcusesOneDifferenceInItsCasesAndPlaces) {
  EXPECT_TRUE(excuses(kListed, ran("a", false)));
  EXPECT_FALSE(excuses(kListed, ran("b", false)));
  EXPECT_FALSE(excuses(kListed, ran("a", 0.0)));
  EXPECT_FALSE(excuses(kListed, ran("a", false, false)));
  EXPECT_FALSE(excuses(kListed, {.id = "a", .outcome = Outcome::Crash, .evidence = Evidence{}}));
}

TEST(Deviations, APlaceIsOneEventWithItsNumber) {
  const auto repeating = [](const Datum& second) {
    CaseResult result = ran("a", false, second);
    result.evidence->expected[1].label = result.evidence->actual[1].label = "first";
    return result;
  };
  EXPECT_FALSE(excuses(kListed, repeating(false)));
  const Deviations listed = update_deviations(run_of({repeating(12.0)}), {});
  EXPECT_THAT(listed[0].cases.at("a"), ElementsAre("first.grad", "first.grad#2=12"));
  EXPECT_TRUE(excuses(print_deviations(listed), repeating(12.0)));
  EXPECT_FALSE(excuses(print_deviations(listed), repeating(13.0)));
}

TEST(Deviations, APlainListOfCasesAllowsAnyPlace) {
  EXPECT_TRUE(excuses("- {difference: 'expected grad=True, got grad=False', reason: r, cases: [a]}",
                      ran("a", false, false)));
}

TEST(Deviations, ACrashCanBeExcusedAndAnAdaptersErrorCannot) {
  EXPECT_TRUE(excuses("- {difference: crash, reason: r, cases: [a]}",
                      {.id = "a", .outcome = Outcome::Crash, .evidence = Evidence{}}));
  EXPECT_FALSE(excuses("- {difference: error, reason: r, cases: [a]}",
                       {.id = "a", .outcome = Outcome::Error, .evidence = Evidence{}}));
}

TEST(Deviations, AnEntryIsStaleOnlyIfItsCaseRanAndPassed) {
  EXPECT_THAT(applied(kListed, ran("a", true)).stale, ElementsAre(HasSubstr("a passes")));
  EXPECT_THAT(applied(kListed, ran("b", true)).stale, IsEmpty());
  EXPECT_THAT(applied(kListed, {.id = "a", .outcome = Outcome::Unsupported}).stale, IsEmpty());
}

TEST(Deviations, AnEntryForOtherVersionsDoesNothing) {
  const std::string list = kListed + std::string("  versions: <2.5\n");
  EXPECT_FALSE(excuses(list, ran("a", false)));
  EXPECT_THAT(applied(list, ran("a", true)).stale, IsEmpty());
  EXPECT_EQ(update_deviations(run_of({ran("a", true)}), read(list)).size(), 1);
}

TEST(Deviations, ADifferenceLeavesOutWhatChangesFromRunToRun) {
  const auto named = [](const std::string& error) {
    const Evidence evidence{.difference = Difference{.expected = "x", .actual = error}};
    return difference_of(Outcome::Fail, evidence);
  };
  EXPECT_EQ(named("OSError: Node(0x557be0cc23a0) failed\\n at /home/a.py"),
            "expected x, got OSError: Node(0x…) failed…");
  EXPECT_EQ(named("RuntimeError: \\nundefined value\\n at /home/a.py"),
            "expected x, got RuntimeError: \\nundefined value…");
}

TEST(Deviations, AnUpdateKeepsReasonsAndLendsThemToNoNewCase) {
  const Deviations updated =
      update_deviations(run_of({ran("a", false), ran("b", false), ran("c", false)}), read(kListed));
  ASSERT_EQ(updated.size(), 2);
  EXPECT_EQ(updated[0].excuse.reason, "It leaks.");
  EXPECT_THAT(updated[0].cases, ElementsAre(Key("a")));
  EXPECT_EQ(updated[1].excuse.reason, kUnexplained);
  EXPECT_THAT(updated[1].cases, ElementsAre(Key("b"), Key("c")));
}

TEST(Deviations, AnUpdateListsTheNewPlacesOfAListedCase) {
  const Deviations updated = update_deviations(run_of({ran("a", false, false)}), read(kListed));
  ASSERT_EQ(updated.size(), 1);
  EXPECT_THAT(updated[0].cases.at("a"), ElementsAre("first.grad", "second.grad"));
}

TEST(Deviations, AnUpdateDropsWhatPassedAndKeepsWhatDidNotRun) {
  EXPECT_THAT(update_deviations(run_of({ran("a", true)}), read(kListed)), IsEmpty());
  EXPECT_EQ(update_deviations(run_of({ran("b", true)}), read(kListed)).size(), 1);
}

TEST(DeviationsFile, WhatIsPrintedReadsBack) {
  Deviations list = read(kListed + std::string(R"(  versions: 2.10
- difference: crash
  reason: "no: \"it\" isn't\n# mine"
  finding: {id: f, program: [{with: no_grad(), body: [probe: a]}]}
)"));
  list[0].cases["on: [#]"] = {"a, b.grad", "null"};
  const std::string text = print_deviations(list);
  const Deviations again = read(text);
  ASSERT_EQ(again.size(), 2);
  EXPECT_EQ(again[0].comment, "# Seen on Tuesday.\n");
  EXPECT_EQ(again[0].versions, "2.10");
  EXPECT_EQ(again[0].excuse.link, "https://example.org/1");
  EXPECT_EQ(again[0].cases, list[0].cases);
  EXPECT_EQ(again[1].excuse.reason, "no: \"it\" isn't\n# mine");
  EXPECT_EQ(again[1].finding.value_or(Case{}).id, "f");
  EXPECT_EQ(print_deviations(again), text);
  EXPECT_THAT(read(print_deviations({})), IsEmpty());
}

TEST(DeviationsFile, AWrongEntryIsRefusedAtItsPlace) {
  const std::string start = "- difference: crash\n  reason: r\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {start + "  clause: guard.restore", ":1:3: a deviation has either 'cases' or"},
           {start + "  cases: []", ":3:10: 'cases' is empty"},
           {start + "  case: [a]", "did you mean 'cases'?"},
           {start + "  cases: [a]\n  clause: guard.restor", "did you mean 'guard.restore'?"},
           {start + "  cases: [a]\n  versions: 2.1-2.5", ":4:13: 'versions' is a range"},
           {"- {difference: crash, reason: '', cases: [a]}", ":1:31: 'reason' is empty"}}) {
    EXPECT_THAT([&text = text] { read(text); },
                testing::ThrowsMessage<InputError>(HasSubstr(message)));
  }
}

}  // namespace
}  // namespace gradspec
