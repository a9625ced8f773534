#include "harness/protocol/adapter.hpp"

#include <gmock/gmock.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <future>
#include <sstream>
#include <thread>

#include "harness/protocol/interrupt.hpp"

namespace gradspec {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

AdapterCommand mock(const std::string& setup = "{}", std::chrono::milliseconds limit = 20s) {
  return {{"python3", "-S", "harness/protocol/mock_adapter.py"}, setup, 60s, limit};
}

std::vector<Reply> run(Adapter& adapter, const std::vector<std::string>& acts,
                       Start start = Start::Warm) {
  static const Program empty;
  std::vector<Request> requests;
  requests.reserve(acts.size());
  for (const std::string& act : acts) requests.push_back({&empty, act});
  return adapter.run(requests, start);
}

std::string ask(Adapter& adapter, const std::string& act, Start start = Start::Warm) {
  return run(adapter, {act}, start).at(0).reason;
}

std::filesystem::path scratch_file() {
  const auto path = testing::TempDir() + "adapter_test." + std::to_string(getpid());
  std::filesystem::remove(path);
  return path;
}

int count_living(const std::string& ids) {
  std::istringstream words(ids);
  int living = 0;
  for (pid_t id = 0; words >> id;) living += kill(id, 0) == 0 ? 1 : 0;
  return living;
}

struct Misdeed {
  std::string act;
  Outcome outcome;
  std::string words;
};

class Misbehaving : public testing::TestWithParam<Misdeed> {};

TEST_P(Misbehaving, CostsOneRequestAndKeepsItsLastWords) {
  const auto& [act, outcome, words] = GetParam();
  Adapter adapter(mock("{}", outcome == Outcome::Timeout ? 700ms : 20s));
  const std::vector<Reply> replies = run(adapter, {"ok", act, "ok"});
  ASSERT_EQ(replies.size(), 3);
  EXPECT_FALSE(replies[0].outcome) << replies[0].reason;
  EXPECT_EQ(replies[1].outcome, outcome);
  EXPECT_THAT(replies[1].reason, AllOf(HasSubstr(words), HasSubstr("about to " + act)));
  EXPECT_LT(replies[1].reason.size(), 3000);
  EXPECT_FALSE(replies[2].outcome) << replies[2].reason;
}

INSTANTIATE_TEST_SUITE_P(Adapter, Misbehaving,
                         testing::ValuesIn(std::vector<Misdeed>{
                             {"exit", Outcome::Crash, "exited with status 3"},
                             {"exit quietly", Outcome::Crash, "exited with status 0"},
                             {"exit and leave a child", Outcome::Crash, "exited with status 3"},
                             {"die", Outcome::Crash, "killed by signal 9"},
                             {"half a line and exit", Outcome::Crash, "half a line: '{\"id\": 2"},
                             {"hang", Outcome::Timeout, "no answer in 0.7 s"},
                             {"half a line and hang", Outcome::Timeout, "half a line: '{\"id\": 2"},
                             {"drip", Outcome::Timeout, "half a line"},
                             {"close", Outcome::Error, "closed its standard output"},
                             {"flood", Outcome::Error, "a line of over 16 MiB"},
                             {"flood lines", Outcome::Error, "not a JSON object: 'spam'"},
                             {"flood errors", Outcome::Error, "over 64 MiB to standard error"},
                             {"wrong id", Outcome::Error,
                              "answered request 3 when request 2 was due"},
                             {"noise", Outcome::Error, "'Loading plug-ins'"},
                             {"deep", Outcome::Error, "must be a list of objects"},
                             {"no end", Outcome::Error, "last event is not 'end'"},
                             {"error", Outcome::Error, "it says so"},
                             {"crash", Outcome::Crash, "it says so"},
                             {"timeout", Outcome::Timeout, "it says so"},
                         }),
                         [](const auto& info) {
                           std::string name = info.param.act;
                           std::ranges::replace(name, ' ', '_');
                           return name;
                         });

TEST(Adapter, AnExtraReplyIsAnErrorAndAnswersNothing) {
  Adapter adapter(mock());
  const std::vector<Reply> replies = run(adapter, {"twice", "ok", "ok", "twice"});
  EXPECT_THAT(replies.at(1).reason, HasSubstr("answered request 1 when request 2 was due"));
  EXPECT_FALSE(replies.at(2).outcome);
  EXPECT_THAT(replies.at(3).reason, HasSubstr("more than it was asked for"));
  EXPECT_FALSE(run(adapter, {"ok"}).at(0).outcome);
}

TEST(Adapter, SaysWhyItCannotStart) {
  const auto fails = [](const std::vector<std::string>& words, const std::string& message) {
    EXPECT_THAT(
        [&] {
          Adapter({words, "{}", 500ms});
        },
        ThrowsMessage<RunError>(HasSubstr(message)));
  };
  fails({}, "command is empty");
  fails({"./no-such-adapter"}, "(./no-such-adapter) could not be started: No such file");
  fails({"./LICENSE"}, "could not be started: Permission denied");
  fails({"sh", "-c", "echo no torch >&2; exit 4"}, "status 4\nIts last words:\nno torch");
  fails({"sleep", "600"}, "no answer in 0.5 s");
  fails({"yes"}, "in place of its handshake: 'y'");
  fails({"echo", R"({"protocol": 1, "error": "no GPU"})"}, "cannot start: no GPU");
}

TEST(Adapter, OneThatCannotRestartIsTriedOnce) {
  const std::filesystem::path once = scratch_file();
  Adapter adapter(mock(R"({"once": ")" + once.string() + "\"}"));
  const std::vector<Reply> replies = run(adapter, {"exit", "ok", "ok"});
  EXPECT_EQ(replies.at(0).outcome, Outcome::Crash);
  EXPECT_EQ(replies.at(2).outcome, Outcome::Error);
  EXPECT_THAT(replies.at(2).reason, AllOf(HasSubstr("restart"), HasSubstr("FileExistsError")));
  std::filesystem::remove(once);
  EXPECT_EQ(ask(adapter, "ok"), replies[2].reason);
}

TEST(Adapter, LargeBatchesAndChatterDoNotDeadlock) {
  Adapter adapter(mock());
  std::vector<std::string> acts(5000, "ok" + std::string(200, ' '));
  acts[1] = "chatter";
  const std::vector<Reply> replies = run(adapter, acts);
  ASSERT_EQ(replies.size(), acts.size());
  for (const Reply& reply : replies) ASSERT_FALSE(reply.outcome) << reply.reason;
}

TEST(Adapter, OneThatDoesNotReadTimesOut) {
  Adapter adapter(mock(R"({"deaf": true})", 200ms));
  EXPECT_EQ(run(adapter, {std::string(1 << 20, ' ')}).at(0).outcome, Outcome::Timeout);
}

TEST(Adapter, TheTimeLimitRunsFromThePreviousReply) {
  Adapter adapter(mock("{}", 900ms));
  for (const Reply& reply : run(adapter, std::vector<std::string>(6, "slow"))) {
    EXPECT_FALSE(reply.outcome) << reply.reason;
  }
}

TEST(Adapter, FreshMeansANewProcessForEachRequest) {
  Adapter adapter(mock());
  const std::string warm = ask(adapter, "pid");
  EXPECT_EQ(ask(adapter, "pid"), warm);
  const std::vector<Reply> fresh = run(adapter, {"pid", "pid"}, Start::Fresh);
  EXPECT_NE(fresh.at(0).reason, warm);
  EXPECT_NE(fresh.at(1).reason, fresh.at(0).reason);
}

TEST(Adapter, StartingOverGivesOneNewProcess) {
  Adapter adapter(mock());
  const std::string before = ask(adapter, "pid");
  adapter.start_over();
  const std::string after = ask(adapter, "pid");
  EXPECT_NE(after, before);
  EXPECT_EQ(ask(adapter, "pid"), after);
}

TEST(Adapter, ABatchCanStopAtItsFirstHang) {
  for (const std::string setup : {"{}", R"({"supervises": true})"}) {
    Adapter adapter(mock(setup));
    adapter.set_stop_at_hang(true);
    const std::vector<Reply> replies = run(adapter, {"crash", "timeout", "ok", "timeout"});
    ASSERT_EQ(replies.size(), 2);
    EXPECT_EQ(replies[1].outcome, Outcome::Timeout);
    EXPECT_FALSE(run(adapter, {"ok"}).at(0).outcome);
  }
}

TEST(Adapter, ASupervisorIsLeftToItselfUntilTheBackstop) {
  Adapter adapter(mock(R"({"supervises": true})", 50ms));
  const std::string id = ask(adapter, "pid");
  EXPECT_EQ(ask(adapter, "batch", Start::Fresh), "True 0.05");
  EXPECT_FALSE(run(adapter, {"slow", "crash", "timeout"}).at(0).outcome);
  EXPECT_EQ(ask(adapter, "pid", Start::Fresh), id);
  EXPECT_THAT(ask(adapter, "hang"), HasSubstr("no answer in 2.15 s"));
}

TEST(Adapter, InheritsOnlyItsStandardStreams) {
  const Adapter other(mock());
  const std::ifstream open_file("LICENSE");
  Adapter adapter(mock());
  EXPECT_EQ(ask(adapter, "descriptors"), "0 1 2 3");  // The last is the listing's own.
}

TEST(Adapter, RestartsLeakNoDescriptor) {
  const auto count_open = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
  };
  const auto before = count_open();
  {
    Adapter adapter(mock());
    run(adapter, {"exit", "noise", "ok"});
  }
  EXPECT_EQ(count_open(), before);
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
}

TEST(Adapter, OutlivesTheThreadThatStartedIt) {
  Adapter adapter(mock());
  std::string id;
  std::thread([&] { id = run(adapter, {"exit", "pid"}).at(1).reason; }).join();
  EXPECT_EQ(run(adapter, {"slow", "pid"}).at(1).reason, id);
}

TEST(Adapter, TheDestructorEndsEveryDescendant) {
  std::string ids;
  {
    Adapter adapter(mock(R"({"lingers": true})"));
    ids = ask(adapter, "descendants");
    ASSERT_EQ(count_living(ids), 4);
  }
  EXPECT_EQ(count_living(ids), 0);
}

TEST(AdapterDeathTest, KillingGradspecEndsEveryDescendant) {
  const std::filesystem::path file = scratch_file();
  const auto start_and_die = [&] {
    Adapter adapter(mock(R"({"lingers": true})"));
    const std::string ids = ask(adapter, "descendants");
    std::ofstream(file) << ids;
    if (count_living(ids) == 4) raise(SIGKILL);
  };
  EXPECT_EXIT(start_and_die(), testing::KilledBySignal(SIGKILL), "");
  std::string ids;
  std::getline(std::ifstream(file), ids);
  std::filesystem::remove(file);
  ASSERT_FALSE(ids.empty());
  for (int i = 0; i < 500 && count_living(ids) > 0; ++i) std::this_thread::sleep_for(10ms);
  EXPECT_EQ(count_living(ids), 0);
}

TEST(AdapterDeathTest, AnInterruptKeepsTheRepliesSoFar) {
  const auto interrupt_a_hang = [] {
    catch_interrupts();
    Adapter adapter(mock());
    auto replies = std::async(std::launch::async, [&] {
      return run(adapter, {"descendants", "hang", "ok"});
    });
    std::this_thread::sleep_for(1s);
    raise(SIGINT);
    const std::vector<Reply> kept = replies.get();
    _exit(kept.size() == 1 && count_living(kept[0].reason) == 0 ? 0 : 1);
  };
  EXPECT_EXIT(interrupt_a_hang(), testing::ExitedWithCode(0), "");
}

TEST(AdapterDeathTest, AnAlarmDoesNotDisturbIt) {
  const auto run_under_alarms = [] {
    struct sigaction action = {};
    action.sa_handler = [](int /*signal*/) {};
    sigaction(SIGALRM, &action, nullptr);
    const itimerval often = {{0, 500}, {0, 500}};
    setitimer(ITIMER_REAL, &often, nullptr);
    Adapter adapter(mock());
    const std::vector<Reply> replies = run(adapter, {"slow", "exit", "chatter"});
    _exit(!replies[0].outcome && replies[1].outcome == Outcome::Crash && !replies[2].outcome ? 0
                                                                                             : 1);
  };
  EXPECT_EXIT(run_under_alarms(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace gradspec
