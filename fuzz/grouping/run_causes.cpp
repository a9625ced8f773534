#include "fuzz/grouping/run_causes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fuzz/grouping/catalogue.hpp"
#include "fuzz/grouping/title.hpp"
#include "fuzz/reduction/finding.hpp"
#include "fuzz/reduction/rewrites.hpp"
#include "harness/causes/deviations.hpp"
#include "harness/protocol/interrupt.hpp"
#include "harness/running/last_witness.hpp"

namespace gradspec::fuzz {
namespace {

using Clock = std::chrono::steady_clock;

struct Failed {
  const CaseResult* result;
  const Case* subject;
  Failure failure;
};

// Of the highest level and the smallest first, so that their rules catch the others.
std::vector<Failed> failures_of(const RunResults& results, std::span<const Judged> judged) {
  std::vector<Failed> all;
  for (std::size_t i = 0; i < judged.size(); ++i) {
    if (!judged[i].verdict.deviates()) continue;
    Failure failure = failure_of(judged[i].trial->program(), judged[i].verdict);
    if (!results.cases[i].evidence->history.empty()) failure = history_form(failure).failure;
    all.push_back({&results.cases[i], judged[i].trial->subject, std::move(failure)});
  }
  std::ranges::stable_sort(all, {}, [](const Failed& each) {
    return std::pair(each.failure.verdict.level, cost_of(each.failure.program));
  });
  return all;
}

std::vector<Reach> reach_of(const std::vector<const ListedCause*>& causes,
                            std::span<const Judged> judged) {
  std::vector<Reach> all;
  for (const ListedCause* cause : causes) all.push_back({cause->id});
  Engine engine;
  for (const auto& [trial, verdict] : causes.empty() ? std::span<const Judged>() : judged) {
    if (verdict.outcome != Outcome::Pass && !verdict.deviates()) continue;
    const Facts facts =
        after_running(facts_of(trial->program(), engine.run(trial->program())), verdict);
    const Symptom symptom = symptom_of(trial->program(), verdict);
    for (std::size_t i = 0; i < causes.size(); ++i)
      count_reach(all[i], causes[i]->when, facts, verdict.deviates() ? &symptom : nullptr);
  }
  std::erase_if(all, [](const Reach& each) { return each.matched == 0; });
  return all;
}

class Sorter {
 public:
  Sorter(const RunResults& results, Tester& tester, const Deviations& list, const Effort& effort)
      : results_(results),
        tester_(tester),
        list_(list),
        effort_(effort),
        end_(Clock::now() + std::chrono::duration_cast<Clock::duration>(effort.time)),
        catalogue_(tester.tested().is_compiler()) {
    for (const ListedCause* cause : causes_for(list, results.implementation))
      place_of_[cause] = catalogue_.add_listed(*cause);
  }

  void sort(const Failed& failed) {
    const ListedCause* listed = cause_that_pins(list_, results_.implementation, *failed.result);
    if (const auto cause = listed != nullptr ? place_of_.at(listed) : cause_of(failed)) {
      placed_.emplace_back(&failed, *cause);
      return;
    }
    const Symptom& symptom = failed.failure.symptom;
    const std::string clause = symptom.is_foreign_error() ? "" : failed.result->evidence->clause;
    by_looks_[{failed.result->known.has_value(), clause, symptom.what,
               symptom.is_foreign_error() ? symptom.value + symptom.raised_in : ""}]
        .push_back(&failed);
  }

  void finish(std::vector<Cause>& causes, std::vector<ListedCause>& drafts) const {
    std::map<std::pair<std::size_t, bool>, std::vector<const Failed*>> groups;
    for (const auto& [failed, cause] : placed_)
      groups[{catalogue_.root_of(cause), failed->result->known.has_value()}].push_back(failed);
    for (const auto& [key, members] : groups) {
      const Entry& entry = catalogue_.entries()[key.first];
      add(causes, cause_from(entry, *members.front()), members);
      add(drafts, entry.listed != nullptr ? *entry.listed : entry.draft(), members);
    }
    for (const auto& [looks, members] : by_looks_) {
      const Failure& first = members.front()->failure;
      Cause cause{.id = catalogue_.unused_id(id_of(first)),
                  .title = title_of(first),
                  .known = members.front()->result->known,
                  .remark = first.verdict.in_baseline ? "" : std::string(kNotReduced)};
      add_smallest(cause, *members.front(), std::nullopt);
      add(causes, cause, members);
      add(drafts,
          {.id = causes.back().id, .title = cause.title, .reason = std::string(kUnexplained)},
          members);
    }
  }

 private:
  static constexpr std::string_view kNotReduced =
      "These cases were not reduced, and are grouped only by how they fail.";

  bool is_late() const { return interrupted() || Clock::now() >= end_; }

  std::optional<std::size_t> cause_by_looks(const Failure& failure) const {
    const KnownRules& known = catalogue_.known();
    const auto found = std::ranges::find_if(known, [&](const KnownTrigger& each) {
      return each.trigger.cure.empty() && each.resembles(failure);
    });
    return found != known.end() ? std::optional(found->cause) : std::nullopt;
  }

  std::optional<std::size_t> cause_of(const Failed& failed) {
    const Failure& failure = failed.failure;
    if (failure.verdict.in_baseline) return std::nullopt;
    if (failure.symptom.what == kNeedsHistory) {
      const std::optional<std::size_t> cause = cause_by_looks(failure);
      return cause ? cause : catalogue_.add(history_form(failure));
    }
    if (is_late()) return cause_by_looks(failure);
    // A reduction that has begun is worth finishing.
    const auto overdue = [&] { return Clock::now() >= end_ + std::chrono::seconds(30); };
    Diagnosis diagnosis = diagnose(tester_, failure, catalogue_.known(), overdue);
    if (!diagnosis.form) return diagnosis.cause;
    diagnosis.form->id = catalogue_.unused_id(diagnosis.form->id);
    return catalogue_.add(std::move(*diagnosis.form));
  }

  Cause cause_from(const Entry& entry, const Failed& first) const {
    Cause cause{.id = entry.id(), .title = entry.title(), .known = first.result->known};
    if (entry.listed != nullptr) cause.status = entry.listed->status;
    if (entry.listed != nullptr && !cause.known &&
        cause_that_pins(list_, results_.implementation, *first.result) == nullptr) {
      cause.status = CauseStatus::Bug;
      cause.id += ".unlisted";
      cause.remark = fmt::format(
          "It looks like the listed cause {}, but the list does not have these failures.",
          entry.id());
    }
    add_smallest(cause, first,
                 entry.forms.empty() ? listed_form(entry, cause) : entry.forms.front());
    return cause;
  }

  bool wants_script(const Cause& cause) const { return !cause.known || effort_.scripts_of_known; }

  std::optional<Form> listed_form(const Entry& entry, const Cause& cause) const {
    if (!cause.known || !wants_script(cause) || entry.listed->programs.empty()) return std::nullopt;
    std::optional<Failure> failure =
        Lab(tester_, Start::Fresh).failure(entry.listed->programs.front().subject.program);
    return failure ? std::optional(Form{entry.id(), std::move(*failure)}) : std::nullopt;
  }

  // Without a reduced form, its first case stands for it.
  void add_smallest(Cause& cause, const Failed& first, const std::optional<Form>& form) const {
    if (!wants_script(cause) || first.failure.symptom.what == kNeedsHistory) return;
    Finding finding{.outcome = first.result->outcome, .evidence = *first.result->evidence};
    if (form) {
      finding = finding_for(tester_.tested(), *form, Witness::Run);
    } else {
      add_witness(finding, tester_.tested(), *first.subject);
    }
    if (finding.reason.ends_with(kOnlyLongForm))
      cause.remark += (cause.remark.empty() ? "" : " ") + std::string(kOnlyLongForm);
    cause.smallest = std::move(finding.evidence);
    cause.smallest->rerun = first.result->evidence->rerun;
  }

  static void add(std::vector<Cause>& causes, Cause cause,
                  const std::vector<const Failed*>& members) {
    const std::string wanted = cause.id;
    for (int number = 2; std::ranges::count(causes, cause.id, &Cause::id) > 0; ++number)
      cause.id = fmt::format("{}-{}", wanted, number);
    for (const Failed* each : members) cause.cases.push_back(each->result->id);
    causes.push_back(std::move(cause));
  }

  static void add(std::vector<ListedCause>& drafts, ListedCause draft,
                  const std::vector<const Failed*>& members) {
    draft.cases.clear();
    for (const Failed* each : members) draft.cases[each->result->id];
    drafts.push_back(std::move(draft));
  }

  const RunResults& results_;
  Tester& tester_;
  const Deviations& list_;
  Effort effort_;
  Clock::time_point end_;
  Catalogue catalogue_;
  std::map<const ListedCause*, std::size_t> place_of_;
  std::vector<std::pair<const Failed*, std::size_t>> placed_;
  std::map<std::tuple<bool, std::string, std::string, std::string>, std::vector<const Failed*>>
      by_looks_;
};

}  // namespace

std::vector<ListedCause> sort_into_causes(RunResults& results, std::span<const Judged> judged,
                                          Tester& tester, const Deviations& list,
                                          const Effort& effort) {
  results.rules = reach_of(causes_for(list, results.implementation), judged);
  const std::vector<Failed> failures = failures_of(results, judged);
  Sorter sorter(results, tester, list, effort);
  for (const Failed& failed : failures) sorter.sort(failed);
  std::vector<ListedCause> drafts;
  sorter.finish(results.causes, drafts);
  return drafts;
}

}  // namespace gradspec::fuzz
