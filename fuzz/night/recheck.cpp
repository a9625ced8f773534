#include "fuzz/night/recheck.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fuzz/grouping/recognition.hpp"
#include "fuzz/grouping/title.hpp"
#include "fuzz/reduction/finding.hpp"
#include "fuzz/reduction/guard_swaps.hpp"
#include "fuzz/reduction/rewrites.hpp"
#include "harness/causes/deviations.hpp"
#include "harness/results/build_info.hpp"
#include "harness/running/history.hpp"

namespace gradspec::fuzz {
namespace {

using Clock = std::chrono::steady_clock;

// After this, stored findings are sorted by their looks alone.
constexpr auto kTimeForVariants = std::chrono::seconds(30);

class Rechecker {
 public:
  Rechecker(Tester& tester, const Deviations& list, const std::vector<StoredFinding>& stored,
            Ledger& ledger)
      : tester_(tester), list_(list), stored_(stored), ledger_(ledger) {}

  Recheck run() && {
    for (const ListedCause* cause : causes_for(list_, identity())) recheck_listed(*cause);
    for (const auto& [id, failure] : changed_) sort(id, failure, fresh());

    std::vector<const StoredFinding*> by_size;
    for (const StoredFinding& each : stored_) by_size.push_back(&each);
    std::ranges::stable_sort(by_size, {}, [](const StoredFinding* each) {
      return std::tuple(each->fixed, each->finding.evidence.level, cost_of(each->subject.program));
    });
    for (const StoredFinding* each : by_size) recheck_stored(*each);
    return std::move(found_);
  }

 private:
  struct Times {
    bool is_new;
    std::string first_seen;
  };

  const Identity& identity() const { return tester_.tested().handshake().identity; }
  bool is_compiler() const { return tester_.tested().is_compiler(); }
  static Times fresh() { return {true, utc_now()}; }

  Times times_of(const std::string& id) const {
    const auto twin = std::ranges::find_if(
        stored_, [&](const StoredFinding& each) { return each.finding.id == id && !each.fixed; });
    return {false, twin != stored_.end() ? twin->finding.first_seen : utc_now()};
  }

  Finding dated(const Form& form, const Times& times, Witness witness = Witness::Run) const {
    Finding finding = finding_for(tester_.tested(), form, witness);
    finding.is_new = times.is_new;
    finding.first_seen = times.first_seen;
    return finding;
  }

  // A clean start costs more, and is needed only for a surprise.
  template <typename Expected>
  std::optional<Verdict> run_again(const Case& subject, Expected is_expected) {
    const Trial trial = prepare_trial(engine_, subject);
    std::optional<Verdict> verdict = tester_.run(trial, Start::Warm);
    return !verdict || is_expected(*verdict) ? verdict : tester_.run(trial, Start::Fresh);
  }

  // For a cause with no rule, whose programs stand for it. An entry of format 1 excuses one
  // difference, and a bug that spreads to every guard is another.
  std::optional<Form> form_as_listed(const ListedProgram& listed, const Failure& failure) {
    Lab lab(tester_);
    std::string difference = difference_of(failure.verdict.outcome, failure.verdict.difference);
    if (listed.difference.empty()) return draft_form(lab, failure);
    const bool any_guard =
        failure.verdict.outcome == Outcome::Fail && fails_with_any_guard(lab, failure.program);
    if (any_guard) difference += fmt::format(", {}", kAnyGuard);
    if (difference != listed.difference) return std::nullopt;
    return any_guard ? draft_form(lab, failure) : plain_form(failure, is_compiler());
  }

  void recheck_listed(const ListedCause& cause) {
    std::vector<Form> forms;
    std::optional<std::string> why_not_run;
    for (const ListedProgram& listed : cause.programs) {
      const Case& subject = listed.subject;
      const auto is_as_listed = [&](const Verdict& verdict) {
        return verdict.deviates() &&
               (listed.difference.starts_with(difference_of(verdict.outcome, verdict.difference)) ||
                matches(cause.when, failure_of(subject.program, verdict)));
      };
      const std::optional<Verdict> verdict = run_again(subject, is_as_listed);
      if (!verdict) return;
      if (verdict->outcome == Outcome::Pass) {
        note_gone(cause, subject.id);
        continue;
      }
      if (!verdict->deviates()) {
        why_not_run = verdict->reason;
        not_run_.insert(subject.id);
        continue;
      }
      const Failure failure = failure_of(subject.program, *verdict);
      // A listed id may be any text, and a form's id names its folder.
      const std::string id = file_name_for(subject.id) == subject.id ? subject.id : id_of(failure);
      std::optional<Form> form;
      if (cause.when.empty()) form = form_as_listed(listed, failure);
      if (!cause.when.empty() && is_as_listed(*verdict)) form = plain_form(failure, is_compiler());
      if (form) {
        forms.emplace_back(std::move(*form)).id = id;
      } else if (verdict->is_news()) {
        found_.outdated.insert(subject.id);
        changed_.emplace_back(id, failure);
      }
    }
    if (forms.empty() && why_not_run) {
      found_.remarks.push_back(
          fmt::format("The listed cause {} could not be checked, and still counts as known: {}",
                      cause.id, *why_not_run));
    }
    // The rule of a cause that is gone would only hide the next bug.
    if (forms.empty() && !why_not_run && !cause.programs.empty()) return;
    const std::size_t place = ledger_.add_listed(cause);
    std::ranges::stable_sort(forms, {}, &Form::rank);
    for (const Form& form : forms)
      ledger_.add_to(place, form, dated(form, times_of(form.id), Witness::Skip),
                     cause.when.empty());
    if (!forms.empty()) found_.unwitnessed.push_back(forms.front());
  }

  void note_gone(const ListedCause& cause, const std::string& id) {
    found_.outdated.insert(id);
    (must_still_happen(list_, cause, identity()) ? found_.stale : found_.remarks)
        .push_back(fmt::format("the finding {} no longer happens{}", id,
                               id == cause.id ? "" : ", of the listed cause " + cause.id));
  }

  void sort(const std::string& id, const Failure& failure, const Times& times) {
    ledger_.share(known_);
    const bool is_late = Clock::now() >= deadline_ || failure.verdict.outcome == Outcome::Timeout;
    Lab lab(tester_, Start::Warm, [&] { return is_late || Clock::now() >= deadline_; });
    std::optional<std::size_t> cause = recognise(lab, failure, known_).cause;
    for (const KnownTrigger& each : known_) {
      if (!cause && lab.is_stopping() && each.resembles(failure)) cause = each.cause;
    }
    Form form = cause || is_late ? plain_form(failure, is_compiler()) : draft_form(lab, failure);
    form.id = times.is_new ? ledger_.unused_id(id) : id;
    const Finding finding = dated(form, times, cause ? Witness::Skip : Witness::Run);
    cause ? ledger_.add_to(*cause, form, finding) : ledger_.add(form, finding);
  }

  std::optional<Verdict> run_after_history(const StoredFinding& stored) {
    const std::vector<Case> cases =
        parse_cases(stored.finding.evidence.history_programs, stored.finding.id);
    const std::vector<Trial> trials = prepare_trials(cases);
    std::vector<const Trial*> earlier;
    for (const Trial& trial : trials) earlier.push_back(&trial);
    const Trial trial = prepare_trial(engine_, stored.subject);
    const std::optional<History> history = replay(tester_, earlier, trial);
    tester_.start_over();
    return history ? history->verdict : tester_.run(trial, Start::Fresh);
  }

  void reopen_with_history(const StoredFinding& stored, Failure failure, const Times& times) {
    Form form = history_form(std::move(failure));
    form.id = stored.finding.id;
    Finding finding = dated(form, times);
    finding.evidence.reproducer.clear();
    finding.evidence.history = stored.finding.evidence.history;
    finding.evidence.history_programs = stored.finding.evidence.history_programs;
    ledger_.share(known_);
    const auto known = std::ranges::find_if(
        known_, [&](const KnownTrigger& each) { return each.resembles(form.failure); });
    known != known_.end() ? ledger_.add_to(known->cause, form, finding)
                          : ledger_.add(form, finding);
  }

  void recheck_stored(const StoredFinding& stored) {
    const std::string& id = stored.finding.id;
    if (ledger_.has_form(id) || not_run_.contains(id)) return;
    const bool has_history = !stored.finding.evidence.history_programs.empty();
    const std::optional<Verdict> verdict =
        has_history ? run_after_history(stored)
                    : run_again(stored.subject, [&](const Verdict& each) {
                        return stored.fixed ? each.outcome == Outcome::Pass : each.deviates();
                      });
    if (!verdict || (stored.fixed && !verdict->is_news())) return;
    if (verdict->outcome == Outcome::Pass) return found_.fixed.push_back(stored);
    if (!verdict->deviates() && !verdict->is_news()) {
      // It is not known to be fixed, so it stays in the state.
      return found_.unjudged.push_back(fmt::format("the finding {}: {}", id, verdict->reason));
    }
    Failure failure = failure_of(stored.subject.program, *verdict);
    const Times times = stored.fixed ? fresh() : Times{false, stored.finding.first_seen};
    if (verdict->in_baseline) {
      Finding& finding = found_.in_baseline.emplace_back(stored.finding);
      finding.is_new = false;
      finding.title = title_of(failure);
      finding.known = baseline_excuse();
    } else if (has_history) {
      reopen_with_history(stored, std::move(failure), times);
    } else {
      sort(id, failure, times);
    }
  }

  Tester& tester_;
  const Deviations& list_;
  const std::vector<StoredFinding>& stored_;
  Ledger& ledger_;
  Engine engine_;
  KnownRules known_;
  Clock::time_point deadline_ = Clock::now() + kTimeForVariants;
  std::vector<std::pair<std::string, Failure>> changed_;  // Listed, and now wrong in another way.
  std::set<std::string> not_run_;                         // Listed, and unsupported tonight.
  Recheck found_;
};

}  // namespace

Recheck recheck(Tester& tester, const Deviations& list, const std::vector<StoredFinding>& stored,
                Ledger& ledger) {
  return Rechecker(tester, list, stored, ledger).run();
}

}  // namespace gradspec::fuzz
