#include "fuzz/night/job.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/reduction/finding.hpp"
#include "fuzz/reduction/reducer.hpp"
#include "harness/results/build_info.hpp"
#include "harness/running/history.hpp"

namespace gradspec::fuzz {
namespace {

// A failure that is found at the last moment still deserves reducing. Half reduced, a known cause
// would be mistaken for news.
constexpr double kGraceSeconds = 20;
constexpr double kGraceSecondsOfCompiler = 120;
// A new cause may look like a known one, so for every so many programs, one goes to checking.
constexpr std::uint64_t kSearchedPerDoubted = 4;
constexpr std::uint64_t kSearchedPerDoubtedOfCompiler = 8;

constexpr std::size_t kRecentPrograms = 5000;
constexpr std::size_t kRecentProgramsOfCompiler = 200;
constexpr int kMostBatchesToBegin = 25;
constexpr int kMostHistoriesSought = 5;
constexpr std::size_t kMostUnrepeatableKept = 20;

bool leaves_no_trace(const Verdict& verdict) {
  return verdict.outcome == Outcome::Crash || verdict.outcome == Outcome::Timeout;
}

}  // namespace

Job::Job(Tester tester, Night& night, std::vector<const ListedCause*> listed)
    : tester_(std::move(tester)),
      night_(night),
      listed_(std::move(listed)),
      recent_(is_compiler() ? kRecentProgramsOfCompiler : kRecentPrograms) {
  tester_.tested().set_stop_at_hang(true);
  for (const ListedCause* cause : listed_) totals_.reach.push_back({cause->id});
}

void Job::catch_up() {
  night_.ledger.share(known_);
  triage_.know(known_);
}

void Job::run(Batch batch) {
  catch_up();
  recent_.start_batch();
  std::vector<Trial> trials;
  std::vector<const Trial*> order;
  std::vector<Facts> facts;
  std::vector<std::string> encoded;
  trials.reserve(batch.size());
  for (const auto& specimen : batch) {
    Facts own = triage_.knows_nothing() ? Facts{}
                                        : facts_of(specimen->subject.program, specimen->prediction);
    if (!triage_.is_worth_running(own, stable_hash(specimen->bytes))) continue;
    facts.push_back(std::move(own));
    encoded.push_back(std::move(specimen->bytes));
    order.push_back(
        &trials.emplace_back(Trial{&specimen->subject, std::move(specimen->prediction)}));
  }
  std::vector<Verdict> verdicts = tester_.run(order, Start::Warm);
  // However short a night is, it should not end on a few programs that were all unsupported.
  const auto has_run = [](const Verdict& each) { return each.outcome != Outcome::Unsupported; };
  if (std::ranges::any_of(verdicts, has_run) || ++batches_ >= kMostBatchesToBegin)
    night_.has_begun = true;

  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    recent_.add(std::move(encoded[i]));
    count(trials[i], after_running(std::move(facts[i]), verdicts[i]), verdicts[i]);
    if (verdicts[i].is_news() && !night_.cut_short)
      investigate(failure_of(trials[i].program(), std::move(verdicts[i])));
  }
}

void Job::add_error(const std::string& reason) {
  if (totals_.errors++ == 0) totals_.first_error = reason;
}

void Job::count(const Trial& trial, const Facts& facts, const Verdict& verdict) {
  searched_ += 1;
  if (verdict.outcome == Outcome::Error && !interrupted()) {
    add_error(verdict.reason);
    if (!std::exchange(has_unjudged_, true))
      night_.archive.keep_unjudged(print_case({.id = "unjudged", .program = trial.program()}));
  }
  if (verdict.outcome != Outcome::Pass && !verdict.deviates()) return;
  night_.programs += 1;
  totals_.covered |= trial.prediction.exercised;
  totals_.in_baseline += verdict.in_baseline ? 1 : 0;
  const Symptom symptom = verdict.deviates() ? symptom_of(trial.program(), verdict) : Symptom{};
  for (std::size_t i = 0; i < listed_.size(); ++i)
    count_reach(totals_.reach[i], listed_[i]->when, facts, verdict.deviates() ? &symptom : nullptr);
}

bool Job::has_time_for(const Failure& failure, bool looks_known) const {
  if (looks_known) {
    const auto share = is_compiler() ? kSearchedPerDoubtedOfCompiler : kSearchedPerDoubted;
    return failure.verdict.outcome != Outcome::Timeout && !night_.is_over() &&
           doubted_ * share < searched_;
  }
  // A night that is over and red already need not go on for ever.
  return night_.elapsed() < night_.seconds + kGraceSeconds / 2 ||
         night_.ledger.count_new(night_.strict) == 0;
}

Finding Job::new_finding(Form& form, Witness witness) {
  form.id = night_.ledger.unused_id(form.id);
  Finding finding = finding_for(tester_.tested(), form, witness);
  finding.is_new = true;
  finding.found_after_s = night_.elapsed();
  finding.first_seen = utc_now();
  return finding;
}

void Job::investigate(const Failure& failure) {
  catch_up();
  const bool looks_known = triage_.looks_known(failure);
  if (!has_time_for(failure, looks_known)) return;

  // Reducing these takes long, and whatever ends the night meanwhile must not lose them.
  std::optional<Form> unreduced;
  if (!looks_known && leaves_no_trace(failure.verdict)) {
    unreduced = plain_form(failure, is_compiler());
    unreduced->id += ".unreduced";
    Finding finding = new_finding(*unreduced, Witness::Skip);
    night_.archive.save(finding);
  }

  const double deadline = std::max(night_.seconds, night_.elapsed()) +
                          (is_compiler() ? kGraceSecondsOfCompiler : kGraceSeconds);
  const auto must_stop = [&] { return night_.elapsed() >= deadline; };
  const std::uint64_t before = tester_.programs();
  Diagnosis diagnosis = diagnose(tester_, failure, known_, must_stop);
  night_.programs += tester_.programs() - before;
  if (looks_known) doubted_ += tester_.programs() - before;

  if (diagnosis.cause) {
    show_cause(*diagnosis.cause, failure);
  } else if (diagnosis.form && !(looks_known && must_stop())) {
    const Finding finding = new_finding(*diagnosis.form);
    night_.ledger.add(*diagnosis.form, finding);
  } else if (!diagnosis.form && interrupted() && unreduced) {
    const Finding finding = new_finding(*unreduced, Witness::Skip);
    night_.ledger.add(*unreduced, finding);
  } else if (!diagnosis.form && !interrupted()) {
    look_for_history(failure);
  }
  if (unreduced && !night_.ledger.has_form(unreduced->id)) night_.archive.forget(unreduced->id);
  catch_up();
  triage_.learn(failure, diagnosis.needed);
  if (night_.max_findings > 0 && night_.ledger.count_new(night_.strict) >= night_.max_findings)
    night_.cut_short = true;
}

// A listed cause may have only a rule, and so nothing to show until a program meets it.
void Job::show_cause(std::size_t cause, const Failure& failure) {
  if (!night_.ledger.lacks_form(cause)) return;
  Lab lab(tester_, Start::Warm, [&] { return night_.is_over(); });
  Reducer reducer(lab, failure, known_);
  reducer.remove();
  Form form = plain_form(reducer.best(), is_compiler());
  const Finding finding = new_finding(form);
  night_.ledger.add_to(cause, form, finding);
}

void Job::look_for_history(const Failure& failure) {
  // What wears a process out makes many programs fail, and one finding stands for them all.
  if (has_history_ && !leaves_no_trace(failure.verdict)) return tester_.start_over();
  std::optional<Recent::Found> found;
  if (histories_sought_++ < kMostHistoriesSought) found = recent_.history_of_last(tester_);
  tester_.start_over();
  recent_.forget_on_next_batch();
  if (found && !found->verdict.is_news()) {
    totals_.in_baseline += 1;
    histories_sought_ -= 1;
  } else if (found) {
    Form form = history_form(failure_of(failure.program, found->verdict));
    Finding finding = new_finding(form);
    finding.evidence.reproducer.clear();
    finding.evidence.history = found->history.history;
    finding.evidence.history_programs = found->history.history_programs;
    const auto listed = std::ranges::find_if(
        known_, [&](const KnownTrigger& each) { return each.resembles(form.failure); });
    if (listed == known_.end()) night_.ledger.add(form, finding);
    if (listed != known_.end() && night_.ledger.lacks_form(listed->cause))
      night_.ledger.add_to(listed->cause, form, finding);
    has_history_ = true;
  } else if (!interrupted()) {
    add_error(unrepeated(failure.verdict));
    if (totals_.unrepeatable.size() == kMostUnrepeatableKept) return;
    Case subject = case_of(failure, id_of(failure));
    subject.about = "Not repeatable: " + unrepeated(failure.verdict);
    night_.archive.keep(totals_.unrepeatable.emplace_back(Unrepeatable{
        failure.verdict.outcome, what_went_wrong(failure.verdict), print_case(subject)}));
  }
}

}  // namespace gradspec::fuzz
