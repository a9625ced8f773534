#include "harness/running/suite_job.hpp"

#include <ranges>

#include "harness/protocol/interrupt.hpp"

namespace gradspec {
namespace {

using namespace std::chrono_literals;

constexpr auto kTimeToShortenOne = 5s;
constexpr auto kTimeToSearch = 60s;

// A wrong trace may be a known one, and must not stand in for a crash or a hang.
bool is_milder(const Verdict& again, const Verdict& first) {
  return again.outcome == Outcome::Fail && first.deviates() && first.outcome != Outcome::Fail;
}

}  // namespace

void SuiteJob::run(Trials batch, const std::function<bool(const Done&)>& is_expected) {
  std::vector<Verdict> verdicts = tester_.run_on_both(batch);
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    if (verdicts[i].is_news() && !is_expected({batch[i], verdicts[i]})) {
      std::optional<Verdict> confirmed = tester_.run(*batch[i], Start::Fresh);
      if (!confirmed) return;
      if (confirmed->is_news() && !is_milder(*confirmed, verdicts[i])) {
        verdicts[i] = std::move(*confirmed);
      } else {
        unrepeated_.push_back(done_.size());
      }
    }
    done_.push_back({batch[i], std::move(verdicts[i])});
  }
}

std::optional<History> SuiteJob::history_of(std::size_t index, bool may_search) {
  const Trial& trial = *done_[index].trial;
  for (const auto& earlier : histories_ | std::views::reverse) {
    if (auto found = replay(tester_, earlier, trial)) return found;
  }
  if (!may_search) return std::nullopt;
  std::vector<const Trial*> earlier;
  for (std::size_t i = 0; i < index; ++i) earlier.push_back(done_[i].trial);
  std::optional<History> found = find_history(tester_, earlier, trial, kTimeToShortenOne);
  if (found) histories_.push_back(found->earlier);
  return found;
}

void SuiteJob::find_histories() {
  const auto deadline = std::chrono::steady_clock::now() + kTimeToSearch;
  for (const std::size_t index : unrepeated_) {
    Done& done = done_[index];
    done.history = history_of(index, std::chrono::steady_clock::now() < deadline);
    if (done.history && is_milder(done.history->verdict, done.verdict)) done.history.reset();
    if (done.history) {
      done.verdict = done.history->verdict;
    } else {
      done.verdict = {.outcome = Outcome::Error, .reason = unrepeated(done.verdict)};
    }
  }
  if (!unrepeated_.empty() && !interrupted()) tester_.start_over();
}

}  // namespace gradspec
