#include "harness/running/history.hpp"

#include <fmt/format.h>

#include "harness/protocol/interrupt.hpp"

namespace gradspec {
namespace {

using Clock = std::chrono::steady_clock;

// What ran just before is the likeliest culprit, and the cheapest to try.
std::optional<History> latest_that_suffice(Tester& tester, Trials earlier, const Trial& trial) {
  for (std::size_t count = 1; !interrupted(); count *= 4) {
    auto found = replay(tester, earlier.last(std::min(count, earlier.size())), trial);
    if (found || count >= earlier.size()) return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<History> replay(Tester& tester, Trials earlier, const Trial& trial) {
  constexpr std::size_t kBatch = 100;
  tester.start_over();
  for (Trials rest = earlier; !rest.empty() && !interrupted();) {
    const std::size_t count = std::min(kBatch, rest.size());
    tester.run_on_both(rest.first(count));
    rest = rest.subspan(count);
  }
  std::vector<Verdict> last = tester.run_on_both(std::array{&trial});
  if (last.empty() || !(last.front().deviates() || last.front().is_news())) return std::nullopt;
  return History{{earlier.begin(), earlier.end()}, std::move(last.front())};
}

std::optional<History> find_history(Tester& tester, Trials earlier, const Trial& trial,
                                    std::chrono::seconds time) {
  // With nothing before it, it has been tried: a failure there now would be chance.
  if (earlier.empty()) return std::nullopt;
  std::optional<History> best = latest_that_suffice(tester, earlier, trial);
  if (!best || !best->verdict.is_news()) return best;

  const Clock::time_point deadline = Clock::now() + time;
  for (std::size_t chunk = best->earlier.size() / 2; chunk > 0; chunk /= 2) {
    for (std::size_t first = 0; first < best->earlier.size();) {
      if (interrupted() || Clock::now() >= deadline) return best;
      std::vector<const Trial*> fewer = best->earlier;
      fewer.erase(fewer.begin() + first, fewer.begin() + std::min(first + chunk, fewer.size()));
      auto found = fewer.empty() ? std::nullopt : replay(tester, fewer, trial);
      if (found && found->verdict.is_news()) {
        best = std::move(found);
      } else {
        first += chunk;
      }
    }
  }
  return best;
}

void add_history(Evidence& evidence, const History& history) {
  evidence.reproducer.clear();
  for (const Trial* trial : history.earlier) {
    evidence.history.push_back(trial->subject->id);
    evidence.history_programs += print_case(*trial->subject);
  }
}

std::string what_went_wrong(const Verdict& verdict) {
  if (!verdict.difference) return verdict.reason;
  return fmt::format("expected {}, got {}", verdict.difference->expected,
                     verdict.difference->actual);
}

std::string unrepeated(const Verdict& verdict) {
  return fmt::format(
      "a {} that did not happen again, from a clean start or after the same programs: {}",
      verdict.outcome == Outcome::Crash     ? "crash"
      : verdict.outcome == Outcome::Timeout ? "time-out"
                                            : "failure",
      what_went_wrong(verdict));
}

}  // namespace gradspec
