#include "fuzz/night/recent.hpp"

#include <fmt/format.h>

#include <utility>

#include "fuzz/mutation/encoding.hpp"
#include "harness/running/history.hpp"

namespace gradspec::fuzz {

void Recent::add(std::string encoded) {
  programs_.push_back(std::move(encoded));
  if (programs_.size() > room_) programs_.pop_front();
}

void Recent::start_batch() {
  if (std::exchange(is_stale_, false)) programs_.clear();
}

std::optional<Recent::Found> Recent::history_of_last(Tester& tester) const {
  constexpr auto kTimeToShorten = std::chrono::seconds(5);
  std::vector<Case> cases;
  for (const std::string& bytes : programs_) {
    cases.push_back({.id = fmt::format("history.{}", cases.size() + 1),
                     .program = decode(bytes).value_or(Program{})});
  }
  const std::vector<Trial> trials = prepare_trials(cases);
  std::vector<const Trial*> earlier;
  for (const Trial& trial : trials) earlier.push_back(&trial);
  earlier.pop_back();
  const std::optional<History> history =
      find_history(tester, earlier, trials.back(), kTimeToShorten);
  if (!history) return std::nullopt;

  // With its expectation, a printed case reads what the program read.
  for (std::size_t i = 0; i < cases.size(); ++i) cases[i].expect = trials[i].prediction.trace;
  Found found{history->verdict};
  add_history(found.history, *history);
  return found;
}

}  // namespace gradspec::fuzz
