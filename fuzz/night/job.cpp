#include "fuzz/night/job.hpp"

#include "harness/protocol/interrupt.hpp"

namespace gradspec::fuzz {
namespace {

// A failure that is found at the last moment still deserves reducing.
constexpr double kGraceSeconds = 20;
// A new cause may look like a known one, so for every so many programs, one goes to checking.
constexpr std::uint64_t kSearchedPerDoubted = 4;

}  // namespace

bool Night::is_over() const { return cut_short || interrupted() || elapsed() >= seconds; }

void Job::run(Batch batch) {
  std::vector<Trial> trials;
  std::vector<const Trial*> order;
  trials.reserve(batch.size());
  for (const auto& specimen : batch) {
    if (!triage_.is_worth_running(specimen->subject.program, stable_hash(specimen->bytes)))
      continue;
    order.push_back(
        &trials.emplace_back(Trial{&specimen->subject, std::move(specimen->prediction)}));
  }
  std::vector<Verdict> verdicts = run_and_judge(*implementation_, order, Start::Warm);

  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    Verdict& verdict = verdicts[i];
    searched_ += 1;
    if (verdict.outcome == Outcome::Error && errors++ == 0) first_error = verdict.reason;
    if (verdict.outcome == Outcome::Error || verdict.outcome == Outcome::Unsupported) continue;
    night_.programs += 1;
    covered |= trials[i].prediction.exercised;
    if (verdict.deviates() && !night_.cut_short)
      investigate({trials[i].program(), std::move(verdict)});
  }
}

void Job::note_unconfirmed(const Verdict& verdict) {
  // Another program can leave a wrong mode behind, but it cannot excuse a crash or a hang.
  if (verdict.outcome == Outcome::Fail) {
    unconfirmed += 1;
  } else if (errors++ == 0) {
    first_error = verdict.reason + " (it did not happen again from a clean start)";
  }
}

void Job::investigate(const Failure& failure) {
  const Signature unreduced = rough_cause_of(failure.program, failure.verdict);
  const bool looks_known =
      triage_.looks_known(unreduced) || night_.ledger.explanation(unreduced).has_value();
  const bool is_slow = failure.verdict.outcome == Outcome::Timeout;
  if (looks_known && (is_slow || doubted_ * kSearchedPerDoubted >= searched_ || night_.is_over()))
    return;
  if (night_.elapsed() >= night_.seconds + kGraceSeconds / 2 &&
      night_.ledger.count_new(night_.strict) > 0)
    return;

  const double deadline = std::max(night_.seconds, night_.elapsed()) + kGraceSeconds;
  const auto must_stop = [&] { return night_.elapsed() >= deadline; };

  Reduction reduction{.implementation = *implementation_, .must_stop = must_stop};
  std::optional<Failure> reduced = reduce_and_confirm(reduction, failure, [&](const Failure& each) {
    return night_.ledger.explanation(each).has_value();
  });
  night_.programs += reduction.programs;
  if (looks_known) doubted_ += reduction.programs;
  if (!reduced && !interrupted()) note_unconfirmed(failure.verdict);
  // Half reduced, what looked known would only be mistaken for news.
  if (!reduced || (looks_known && must_stop())) return;

  if (const auto known = night_.ledger.explanation(*reduced))
    return triage_.learn(unreduced, *known);
  if (is_slow) {
    reduced->program = tidied(reduced->program);
  } else if (auto tidy = confirm(*implementation_, tidied(reduced->program))) {
    reduced = std::move(tidy);
  }
  triage_.learn(unreduced, rough_cause_of(reduced->program, reduced->verdict));
  night_.ledger.add(*implementation_, *reduced, night_.elapsed());
  if (night_.max_findings > 0 && night_.ledger.count_new(night_.strict) >= night_.max_findings)
    night_.cut_short = true;
}

}  // namespace gradspec::fuzz
