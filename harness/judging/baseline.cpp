#include "harness/judging/baseline.hpp"

#include "harness/judging/places.hpp"

namespace gradspec {

void compare_with_baseline(Verdict& verdict, const Trial& trial, const Verdict& accepted) {
  verdict.baseline = accepted.outcome;
  if (verdict.outcome == Outcome::Unsupported && accepted.outcome == Outcome::Error) {
    verdict.outcome = Outcome::Error;
    verdict.reason = "it is unsupported, and on the baseline " + accepted.reason;
  }
  if (!verdict.deviates() || verdict.outcome != accepted.outcome) return;
  if (verdict.outcome != Outcome::Fail) {
    verdict.in_baseline = true;
    return;
  }
  const std::vector<Difference> added =
      differences_beyond(places_of(accepted.outcome, trial.expected(), accepted.actual),
                         trial.expected(), verdict.actual);
  verdict.in_baseline = added.empty();
  if (added.empty()) return;
  blame(verdict, trial, added);
  verdict.reason = "the baseline fails too, but not in this way";
}

}  // namespace gradspec
