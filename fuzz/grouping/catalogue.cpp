#include "fuzz/grouping/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "fuzz/grouping/kinship.hpp"
#include "fuzz/grouping/title.hpp"
#include "fuzz/reduction/finding.hpp"
#include "fuzz/reduction/rewrites.hpp"
#include "harness/causes/deviations.hpp"

namespace gradspec::fuzz {
namespace {

void insert_in_order(std::vector<Form>& forms, Form form) {
  const auto place = std::ranges::upper_bound(forms, form.rank(), {}, &Form::rank);
  forms.insert(place, std::move(form));
}

}  // namespace

bool matches(const Rule& rule, const Failure& failure) {
  return std::ranges::any_of(rule, [&](const Trigger& trigger) {
    return trigger.fits(failure.symptom) && trigger.holds_for(failure.facts);
  });
}

bool explains(const Rule& rule, const Form& form) {
  return std::ranges::any_of(rule, [&](const Trigger& trigger) {
    const auto cure = form.cures.find(trigger.cure);
    return matches({trigger}, form.failure) &&
           (trigger.cure.empty() || (cure != form.cures.end() && cure->second));
  });
}

std::string Entry::id() const { return listed != nullptr ? listed->id : forms.front().id; }

std::string Entry::title() const {
  return listed != nullptr ? listed->title : title_of(forms.front().failure);
}

Rule Entry::drafted_rule() const {
  Rule rule;
  for (const Form& form : forms) {
    if (explains(rule, form)) continue;
    for (const Trigger& trigger : form.rule) {
      if (std::ranges::count(rule, trigger) == 0) rule.push_back(trigger);
    }
  }
  return rule;
}

ListedCause Entry::draft() const {
  ListedCause cause{
      .id = id(), .title = title(), .reason = std::string(kUnexplained), .when = drafted_rule()};
  Rule so_far;
  for (const Form& form : forms) {
    // One that needs a history would pass when it is run alone, and be called fixed.
    if (explains(so_far, form) || form.failure.symptom.what == kNeedsHistory) continue;
    so_far.insert(so_far.end(), form.rule.begin(), form.rule.end());
    const Verdict& verdict = form.failure.verdict;
    cause.programs.push_back(
        {case_of(form.failure, form.id), difference_of(verdict.outcome, verdict.difference)});
  }
  return cause;
}

std::size_t Catalogue::add_listed(const ListedCause& listed) {
  for (const Trigger& trigger : listed.when) known_.push_back({entries_.size(), trigger});
  entries_.push_back({&listed});
  return entries_.size() - 1;
}

bool Catalogue::belongs_to(const Form& form, const Entry& entry) const {
  if (entry.listed != nullptr || entry.forms.empty()) return false;
  const auto explains_it = [&](const Form& other) { return explains(other.rule, form); };
  // A cause's first form speaks for those that follow from it in another way.
  const Form& first = entry.forms.front();
  if (!of_compiler_ && (leak_alike(form, first) || is_special_case(form, first))) return true;
  const auto is_kin = [&](const Form& other) {
    if (!of_compiler_ && show_alike(form, first) && !show_alike(other, first)) return true;
    return explains(form.rule, other) ||
           (of_compiler_ ? are_kin_on_compiler(form, other) : are_kin(form, other));
  };
  return std::ranges::any_of(entry.forms, explains_it) || std::ranges::all_of(entry.forms, is_kin);
}

std::size_t Catalogue::add(Form form) {
  const auto home =
      std::ranges::find_if(entries_, [&](const Entry& each) { return belongs_to(form, each); });
  const auto cause = static_cast<std::size_t>(home - entries_.begin());
  if (home == entries_.end()) entries_.emplace_back();

  for (std::size_t i = 0; i < entries_.size(); ++i) {
    Entry& other = entries_[i];
    if (i == cause || other.listed != nullptr || other.forms.empty() ||
        !std::ranges::all_of(other.forms,
                             [&](const Form& each) { return explains(form.rule, each); }))
      continue;
    other.merged_into = cause;
    for (Form& each : std::exchange(other.forms, {}))
      insert_in_order(entries_[cause].forms, std::move(each));
  }
  add_to(cause, std::move(form), true);
  return cause;
}

void Catalogue::add_to(std::size_t cause, Form form, bool widens) {
  Entry& entry = entries_[root_of(cause)];
  const Level level = entry.listed != nullptr ? Level::Required : form.failure.verdict.level;
  for (const Trigger& trigger : widens ? form.rule : Rule{})
    known_.push_back({cause, trigger, level});
  insert_in_order(entry.forms, std::move(form));
}

std::string Catalogue::unused_id(const std::string& wanted) const {
  const auto is_used = [&](const std::string& id) {
    return std::ranges::any_of(entries_, [&](const Entry& entry) {
      return (entry.listed != nullptr && entry.listed->id == id) ||
             std::ranges::count(entry.forms, id, &Form::id) > 0;
    });
  };
  std::string id = wanted;
  for (int number = 2; is_used(id); ++number) id = fmt::format("{}-{}", wanted, number);
  return id;
}

std::size_t Catalogue::root_of(std::size_t cause) const {
  while (const std::optional<std::size_t> next = entries_[cause].merged_into) cause = *next;
  return cause;
}

}  // namespace gradspec::fuzz
