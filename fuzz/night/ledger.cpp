#include "fuzz/night/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/causes/deviations.hpp"
#include "harness/causes/versions.hpp"
#include "harness/results/build_info.hpp"

namespace gradspec::fuzz {
namespace {

std::string stale_line(const std::string& id) {
  return fmt::format("the finding {} no longer happens", id);
}

bool is_judged(const Verdict& verdict) {
  return verdict.outcome == Outcome::Pass || verdict.deviates();
}

bool has_id(const std::vector<Finding>& findings, const std::string& id) {
  return std::ranges::find(findings, id, &Finding::id) != findings.end();
}

}  // namespace

std::optional<Verdict> Ledger::run_again(Implementation& implementation, const Case& subject) {
  return run_and_judge(implementation, prepare_trial(engine_, subject), Start::Fresh);
}

void Ledger::recheck_listed(Implementation& implementation, const Deviation& deviation,
                            const std::vector<StoredFinding>& stored) {
  if (!deviation.finding ||
      !in_range(implementation.handshake().identity.version, deviation.versions))
    return;
  const Case& subject = *deviation.finding;
  const std::optional<Verdict> verdict = run_again(implementation, subject);
  if (verdict && verdict->outcome == Outcome::Pass) stale_.push_back(stale_line(subject.id));
  if (verdict && !is_judged(*verdict)) listed_unjudged_.insert(subject.id);
  if (!verdict || !verdict->deviates()) return;

  Finding finding = finding_of(implementation, subject, *verdict);
  const Signature cause = cause_of(subject.program, *verdict, compiler_);
  // An entry excuses one difference. If its program now goes wrong in another way, that is news.
  if (difference_of(finding) == deviation.difference) {
    finding.known = deviation.excuse;
    listed_.emplace_back(cause, deviation.excuse);
  }
  const auto twin = std::ranges::find(stored, subject.id,
                                      [](const StoredFinding& each) { return each.finding.id; });
  const bool was_open = twin != stored.end() && !twin->fixed;
  // A listed id may be any text, and a finding's id names its folder.
  if (!was_open) finding.id = cause.id();
  finding.first_seen = was_open ? twin->finding.first_seen : utc_now();
  causes_.push_back(cause);
  if (has_id(findings_, finding.id)) return;
  state_.save(finding, run_flags_);
  findings_.push_back(std::move(finding));
}

void Ledger::recheck_stored(Implementation& implementation, const StoredFinding& stored) {
  if (stored.fixed || has_id(findings_, stored.finding.id) ||
      listed_unjudged_.contains(stored.subject.id))
    return;
  const std::optional<Verdict> verdict = run_again(implementation, stored.subject);
  if (!verdict) return;
  if (!is_judged(*verdict)) {
    // It is not known to be fixed, so it stays in the state.
    unjudged_.push_back(fmt::format("the finding {}: {}", stored.finding.id, verdict->reason));
    return;
  }
  if (verdict->outcome == Outcome::Pass) {
    fixed_.push_back(stored);
    return;
  }
  Finding finding = finding_of(implementation, stored.subject, *verdict);
  finding.id = stored.finding.id;
  finding.first_seen = stored.finding.first_seen;
  causes_.push_back(cause_of(stored.subject.program, *verdict, compiler_));
  unlisted_.emplace(finding.id, causes_.back());
  state_.save(finding, run_flags_);
  for (const auto& [cause, excuse] : listed_) {
    if (cause.explains(causes_.back())) finding.known = excuse;
  }
  findings_.push_back(std::move(finding));
}

void Ledger::recheck(Implementation& implementation, const Deviations& deviations) {
  const std::scoped_lock lock(mutex_);
  const std::vector<StoredFinding> stored = state_.findings();
  for (const Deviation& deviation : deviations) recheck_listed(implementation, deviation, stored);
  for (const StoredFinding& each : stored) recheck_stored(implementation, each);
}

std::optional<Signature> Ledger::explanation(const Signature& cause) const {
  const std::scoped_lock lock(mutex_);
  const auto known =
      std::ranges::find_if(causes_, [&](const Signature& each) { return each.explains(cause); });
  return known == causes_.end() ? std::nullopt : std::optional(*known);
}

void Ledger::add(Implementation& implementation, const Failure& failure, double seconds) {
  const Signature cause = cause_of(failure.program, failure.verdict, compiler_);
  Finding finding = finding_of(implementation, case_of(failure, cause.id()), failure.verdict);
  finding.is_new = true;
  finding.found_after_s = seconds;
  finding.first_seen = utc_now();

  const std::scoped_lock lock(mutex_);
  if (std::ranges::any_of(causes_, [&](const Signature& each) { return each.explains(cause); })) return;
  causes_.push_back(cause);
  unlisted_.insert_or_assign(finding.id, cause);
  // An earlier finding may have this id, though its own program now passes or fails otherwise.
  std::erase_if(fixed_, [&](const StoredFinding& each) { return each.finding.id == finding.id; });
  std::erase_if(findings_, [&](const Finding& each) { return each.id == finding.id; });
  state_.save(finding, run_flags_);
  announce_(finding);
  findings_.push_back(std::move(finding));
}

bool Ledger::has_plainer_form(const Finding& finding) const {
  const auto own = unlisted_.find(finding.id);
  return own != unlisted_.end() && std::ranges::any_of(causes_, [&](const Signature& other) {
           return other.explains(own->second) && !own->second.explains(other);
         });
}

void Ledger::store_fixed() const {
  for (const StoredFinding& each : fixed_) state_.mark_fixed(each.finding.id, each.saved);
}

void Ledger::report(FuzzResults& results) const {
  const std::scoped_lock lock(mutex_);
  std::ranges::remove_copy_if(findings_, std::back_inserter(results.findings),
                              [&](const Finding& each) { return has_plainer_form(each); });
  for (const StoredFinding& each : fixed_) {
    Finding& finding = results.fixed.emplace_back(each.finding);
    finding.is_new = false;
    finding.found_after_s = 0;
    finding.known.reset();
  }
  results.errors = unjudged_.size();
  if (!unjudged_.empty()) results.first_error = unjudged_.front();
  results.stale = stale_;
}

std::size_t Ledger::count_new(bool strict) const {
  const std::scoped_lock lock(mutex_);
  const FuzzResults rules{.strict = strict};
  return std::ranges::count_if(findings_, [&](const Finding& finding) {
    return finding.is_new && counts_against(rules, finding) && !has_plainer_form(finding);
  });
}

Deviations update_deviations(const FuzzResults& results, Deviations earlier) {
  const auto applies = [&](const Deviation& each) {
    return each.finding && in_range(results.implementation.version, each.versions);
  };
  std::erase_if(earlier, [&](const Deviation& each) {
    return applies(each) && (std::ranges::count(results.stale, stale_line(each.finding->id)) > 0 ||
                             has_id(results.fixed, each.finding->id));
  });
  for (const Finding& finding : results.findings) {
    Case subject = parse_cases(finding.evidence.program, finding.case_file).front();
    const std::string difference = difference_of(finding);
    const auto listed = std::ranges::find_if(earlier, [&](const Deviation& each) {
      return applies(each) && each.finding->id == subject.id;
    });
    if (listed != earlier.end()) {
      listed->difference = difference;
    } else {
      earlier.push_back({.clause = finding.evidence.clause,
                         .difference = difference,
                         .excuse = finding.known.value_or(Excuse{std::string(kUnexplained)}),
                         .finding = std::move(subject)});
    }
  }
  return earlier;
}

}  // namespace gradspec::fuzz
