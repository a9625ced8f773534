#include "fuzz/night/triage.hpp"

#include <algorithm>

namespace gradspec::fuzz {
namespace {

// A few still run, since a new bug may need the parts of a known one.
constexpr std::uint64_t kMostSkippedPercent = 90;

bool is_hang(const Trigger& trigger) {
  return std::ranges::count(trigger.shows, to_string(Outcome::Timeout)) > 0;
}

}  // namespace

void Triage::know(const KnownRules& known) {
  for (; known_ < known.size(); ++known_) suspects_.push_back({known[known_]});
}

bool Triage::is_worth_running(const Facts& facts, std::uint64_t dice) {
  std::vector<Suspect*> present;
  for (Suspect& suspect : suspects_) {
    const Trigger& trigger = suspect.looks.trigger;
    if (trigger.has.empty() || !trigger.holds_for(facts)) continue;
    // Each hang costs a whole time limit.
    if (is_hang(trigger)) return false;
    if (dice % 100 < std::min(kMostSkippedPercent, 100 * suspect.failures / (suspect.runs + 5)))
      return false;
    present.push_back(&suspect);
  }
  for (Suspect* suspect : present) suspect->runs += 1;
  return true;
}

bool Triage::looks_known(const Failure& failure) {
  bool is_known = false;
  for (Suspect& suspect : suspects_) {
    if (!suspect.looks.resembles(failure)) continue;
    suspect.failures += 1;
    is_known = true;
  }
  return is_known;
}

void Triage::learn(const Failure& unreduced, const Facts& needed) {
  const auto resembles = [&](const Suspect& each) { return each.looks.resembles(unreduced); };
  if (std::ranges::any_of(suspects_, resembles)) return;
  Trigger looks{.shows = {unreduced.symptom.text()}};
  for (const std::string& fact : needed) {
    if (unreduced.facts.contains(fact) && !fact.starts_with(kReads) && fact != kBrokenGraph)
      looks.has.push_back({fact});
  }
  if (!looks.has.empty())
    suspects_.push_back({{.trigger = std::move(looks), .level = unreduced.verdict.level}});
}

}  // namespace gradspec::fuzz
