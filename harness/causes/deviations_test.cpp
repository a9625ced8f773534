#include "harness/causes/deviations.hpp"

#include <gmock/gmock.h>

#include "harness/causes/deviations_file.hpp"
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

constexpr const char* kCause = R"(format: 2
causes:
  - id: leak
    title: It leaks.
    cases:
      a: [first.grad=False]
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

// All that fails is drafted as one cause, with this id.
Deviations updated(const RunResults& results, const Deviations& list,
                   const std::string& id = "new") {
  ListedCause draft{.id = id, .title = "New", .reason = std::string(kUnexplained)};
  for (const CaseResult& result : results.cases) {
    if (result.evidence) draft.cases[result.id];
  }
  return update_deviations(results, list, {draft}, [](const Case& /*subject*/) { return true; });
}

CaseResult unsupported(const std::string& id, std::vector<std::string> lacks = {}) {
  return {.id = id, .outcome = Outcome::Unsupported, .lacks = std::move(lacks)};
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
  const Deviations listed = updated(run_of({repeating(12.0)}), {});
  EXPECT_THAT(listed.causes.at(0).cases.at("a").places,
              ElementsAre("first.grad#2=12", "first.grad=False"));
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
  EXPECT_THAT(applied(list, ran("a", true)).notices, ElementsAre(HasSubstr("version 2.5.1")));
  EXPECT_EQ(updated(run_of({ran("a", true)}), read(list)).causes.size(), 1);
}

TEST(Deviations, ADifferenceLeavesOutWhatChangesFromRunToRun) {
  const auto named = [](const std::string& error) {
    return difference_of(Outcome::Fail, Difference{.expected = "x", .actual = error});
  };
  EXPECT_EQ(named("OSError: Node(0x557be0cc23a0) failed\\n at /home/a.py"),
            "expected x, got OSError: Node(0x…) failed…");
  EXPECT_EQ(named("RuntimeError: \\nundefined value\\n at /home/a.py"),
            "expected x, got RuntimeError: \\nundefined value…");
}

TEST(Deviations, ACausePinsEveryWrongValue) {
  EXPECT_TRUE(excuses(kCause, ran("a", false)));
  EXPECT_FALSE(excuses(kCause, ran("a", std::string("None"))));
  EXPECT_FALSE(excuses(kCause, ran("a", true, false)));
  EXPECT_FALSE(excuses(kCause, {.id = "a", .outcome = Outcome::Crash, .evidence = Evidence{}}));
  EXPECT_THAT(applied(kCause, ran("a", false, false)).cases[0].reason,
              HasSubstr("now differs at second.grad=False"));
}

TEST(Deviations, ARuleExcusesNoCaseThatIsNotListed) {
  EXPECT_FALSE(excuses(kCause + std::string("    when: {has: guard}\n"), ran("b", false)));
}

TEST(Deviations, WhatIsGoneFromAnotherVersionIsANotice) {
  const RunResults same = applied(kCause + std::string("written_for: 2.5.1+cpu"), ran("a", true));
  EXPECT_THAT(same.stale, ElementsAre(HasSubstr("a passes")));
  const RunResults later = applied(kCause + std::string("written_for: 2.4.0"), ran("a", true));
  EXPECT_THAT(later.stale, IsEmpty());
  EXPECT_THAT(later.notices, ElementsAre(HasSubstr("a passes")));
}

TEST(Deviations, OnlyWhatIsListedMayBeUnsupported) {
  const auto is_lost = [](const std::string& list, const CaseResult& result) {
    return applied(list, result).cases[0].lost;
  };
  const std::string list = kCause + std::string("unsupported: {features: [threads], cases: [c]}");
  EXPECT_FALSE(is_lost(list, unsupported("b", {"generators", "threads"})));
  EXPECT_FALSE(is_lost(list, unsupported("c")));
  EXPECT_TRUE(is_lost(list, unsupported("b", {"generators"})));
  EXPECT_TRUE(is_lost(list, unsupported("a")));
  EXPECT_FALSE(is_lost(kCause, unsupported("b")));
  EXPECT_FALSE(is_lost(kListed, unsupported("a")));
}

TEST(Deviations, ACaseThatNeverRanIsNotLostWhenItsFeatureComes) {
  const std::string list = kCause + std::string("unsupported: {features: [threads], cases: []}");
  CaseResult refused = unsupported("b");
  refused.needs = {"generators", "threads"};
  EXPECT_FALSE(applied(list, refused).cases[0].lost);
  refused.needs = {"generators", "pullback"};
  EXPECT_TRUE(applied(list, refused).cases[0].lost);
}

TEST(Deviations, AFeatureThatIsNewerThanTheListIsNotLost) {
  const CaseResult lacking = unsupported("b", {"pullback"});
  const RunResults older = applied(kCause + std::string("unsupported: {features: []}"), lacking);
  EXPECT_FALSE(older.cases[0].lost);
  EXPECT_THAT(older.notices, testing::Contains(testing::HasSubstr("older than some features")));
  EXPECT_TRUE(applied(kCause + std::string("unsupported: {edition: 2}"), lacking).cases[0].lost);
}

TEST(Deviations, AnUpdateKeepsReasonsAndLendsThemToNoOtherCause) {
  const RunResults results = run_of({ran("a", false), ran("b", false), ran("c", false)});
  const std::vector<ListedCause> causes = updated(results, read(kListed)).causes;
  ASSERT_EQ(causes.size(), 2);
  EXPECT_EQ(causes[0].reason, "It leaks.");
  EXPECT_THAT(causes[0].cases, ElementsAre(Key("a")));
  EXPECT_EQ(causes[1].reason, kUnexplained);
  EXPECT_THAT(causes[1].cases, ElementsAre(Key("b"), Key("c")));
}

TEST(Deviations, ACaseOfAListedCauseJoinsIt) {
  const Deviations list = updated(run_of({ran("a", false), ran("b", false)}), read(kCause), "leak");
  ASSERT_EQ(list.causes.size(), 1);
  EXPECT_EQ(list.causes[0].title, "It leaks.");
  EXPECT_THAT(list.causes[0].cases, ElementsAre(Key("a"), Key("b")));
}

TEST(Deviations, AnUpdateListsTheNewPlacesOfAListedCase) {
  for (const char* text : {kListed, kCause}) {
    const Deviations list = updated(run_of({ran("a", false, false)}), read(text));
    ASSERT_EQ(list.causes.size(), 1);
    EXPECT_THAT(list.causes[0].cases.at("a").places,
                ElementsAre("first.grad=False", "second.grad=False"));
  }
}

TEST(Deviations, AnUpdateDropsWhatPassedAndKeepsWhatDidNotRun) {
  for (const char* text : {kListed, kCause}) {
    EXPECT_THAT(updated(run_of({ran("a", true)}), read(text)).causes, IsEmpty());
    const Deviations kept = updated(run_of({ran("b", true)}), read(text));
    EXPECT_TRUE(excuses(print_deviations(kept), ran("a", false)));
    EXPECT_FALSE(excuses(print_deviations(kept), ran("a", false, false)));
  }
}

TEST(DeviationsFile, WhatIsPrintedReadsBack) {
  Deviations list = read(kListed + std::string(R"(  versions: 2.10
- difference: crash
  reason: "no: \"it\" isn't\n# mine"
  finding: {id: f, program: [{with: no_grad(), body: [probe: a]}]}
)"));
  list.causes[0].cases["on: [#]"] = {{"a, b.grad", "null"}};
  list.causes[1].status = CauseStatus::WontFix;
  list.causes[1].when = {{.has = {{"no_grad()", "@guard"}}, .error = "a: #"}, {.cure = "brackets"}};
  const std::string text = print_deviations(list);
  const std::vector<ListedCause> again = read(text).causes;
  ASSERT_EQ(again.size(), 2);
  EXPECT_EQ(again[0].comment, "# Seen on Tuesday.\n");
  EXPECT_EQ(again[0].versions, "2.10");
  EXPECT_EQ(again[0].link, "https://example.org/1");
  EXPECT_EQ(again[0].cases, list.causes[0].cases);
  EXPECT_EQ(again[1].excuse().reason, "no: \"it\" isn't\n# mine");
  EXPECT_EQ(again[1].status, CauseStatus::WontFix);
  EXPECT_EQ(again[1].when, list.causes[1].when);
  EXPECT_EQ(again[1].programs.at(0).subject.id, "f");
  EXPECT_EQ(print_deviations(read(text)), text);
  EXPECT_THAT(read(print_deviations({})).causes, IsEmpty());
}

TEST(DeviationsFile, AWrongEntryIsRefusedAtItsPlace) {
  const std::string start = "- difference: crash\n  reason: r\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {start + "  clause: guard.restore", ":1:3: a deviation has either 'cases' or"},
           {"- crash", ":1:3: "},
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
