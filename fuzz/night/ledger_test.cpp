#include "fuzz/night/ledger.hpp"

#include <gmock/gmock.h>

#include "fuzz/night/triage.hpp"
#include "harness/running/faulty_engine.hpp"
#include "spec/input/scratch_folder.hpp"

namespace gradspec::fuzz {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr const char* kBlock = "{with: no_grad(), body: [probe: a]}";
constexpr const char* kInThread = "thread: [{with: no_grad(), body: [probe: a]}]";

Tester faulty() {
  return tester_with({acts_as(Wrapper::Kind::NoGrad, Wrapper::Kind::EnableGrad),
                      ends_at(Op::GraphBreak, Outcome::Crash)});
}

Failure failure(const std::string& statements) {
  Tester tester = faulty();
  return Lab(tester).failure(program_of(statements)).value();
}

class Ledgers : public testing::Test {
 protected:
  static Finding finding(const Form& form, bool is_new) {
    Finding made = finding_for(faulty().tested(), form, Witness::Skip);
    made.is_new = is_new;
    return made;
  }
  std::string add(const std::string& statements, bool is_new = true) {
    const Form form = plain_form(failure(statements), false);
    ledger_.add(form, finding(form, is_new));
    return form.id;
  }

  ScratchFolder folder_;
  Archive archive_{State(folder_.write("marker", "") + ".state", "faulty"), ""};
  std::vector<std::string> announced_;
  Ledger ledger_{archive_, false, [this](const Finding& each) { announced_.push_back(each.id); }};
};

TEST_F(Ledgers, ACauseIsSavedAndAnnouncedOnce) {
  const std::string block = add(kBlock);
  add(kBlock);
  add(kInThread);
  const std::string crash = add("graph_break");
  EXPECT_THAT(announced_, ElementsAre(block, crash));
  EXPECT_THAT(archive_.findings(), SizeIs(2));
  EXPECT_EQ(ledger_.count_new(false), 2);
}

TEST_F(Ledgers, APlainerFormStandsForAnOldFindingAndIsNoNews) {
  const std::string old = add(kInThread, false);
  const std::string plainer = add(kBlock);
  const std::vector<Finding> findings = ledger_.findings();
  ASSERT_THAT(findings, SizeIs(1));
  EXPECT_EQ(findings[0].id, plainer);
  EXPECT_FALSE(findings[0].is_new);
  EXPECT_THAT(findings[0].forms, ElementsAre(testing::Field(&OtherForm::id, old)));
  EXPECT_THAT(announced_, IsEmpty());
  EXPECT_THAT(archive_.findings(), SizeIs(2));
}

TEST_F(Ledgers, AListedCauseIsAKnownFindingOnceItIsMet) {
  const ListedCause listed{.id = "mine", .title = "Mine", .status = CauseStatus::Intended};
  const std::size_t cause = ledger_.add_listed(listed);
  EXPECT_THAT(ledger_.findings(), IsEmpty());
  const Form form = plain_form(failure(kBlock), false);
  ledger_.add_to(cause, form, finding(form, true));
  const Finding found = ledger_.findings().at(0);
  EXPECT_EQ(std::tie(found.id, found.title, found.status),
            std::tie(listed.id, listed.title, listed.status));
  EXPECT_TRUE(found.known);
  EXPECT_EQ(ledger_.count_new(true), 0);
}

int run_of_hundred(Triage& triage, const Facts& facts) {
  int count = 0;
  for (int dice = 0; dice < 100; ++dice) count += triage.is_worth_running(facts, dice) ? 1 : 0;
  return count;
}

TEST(Triage, ItLeavesOutMostButNotAllOfWhatKeepsFailing) {
  Triage triage;
  triage.know({{.trigger = {.has = {{"no_grad()"}}}}});
  const Failure known = failure(kBlock);
  EXPECT_EQ(run_of_hundred(triage, known.facts), 100);
  for (int i = 0; i < 100; ++i) ASSERT_TRUE(triage.looks_known(known));
  EXPECT_THAT(run_of_hundred(triage, known.facts), testing::AllOf(testing::Gt(0), testing::Lt(50)));
  EXPECT_EQ(run_of_hundred(triage, {"enable_grad()"}), 100);
  EXPECT_FALSE(triage.looks_known(failure(kBlock + std::string(", graph_break"))));
}

TEST(Triage, AKnownHangIsNotRunAgain) {
  Triage triage;
  triage.know({{.trigger = {.has = {{"thread"}}, .shows = {"timeout"}}}});
  EXPECT_EQ(run_of_hundred(triage, {"thread"}), 0);
}

TEST(Triage, ItLearnsTheLooksOfWhatWasReduced) {
  Triage triage;
  triage.learn(failure(kInThread), {"no_grad()"});
  EXPECT_TRUE(triage.looks_known(failure(kBlock)));
}

}  // namespace
}  // namespace gradspec::fuzz
