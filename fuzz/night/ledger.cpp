#include "fuzz/night/ledger.hpp"

#include <algorithm>

namespace gradspec::fuzz {

std::size_t Ledger::add_listed(const ListedCause& listed) {
  const std::scoped_lock lock(mutex_);
  return catalogue_.add_listed(listed);
}

void Ledger::add_to(std::size_t cause, Form form, Finding finding, bool widens) {
  const std::scoped_lock lock(mutex_);
  if (by_form_.contains(form.id)) return;  // Another job was first.
  archive_.save(finding);
  by_form_[form.id] = std::move(finding);
  catalogue_.add_to(cause, std::move(form), widens);
}

void Ledger::add(Form form, Finding finding) {
  const std::scoped_lock lock(mutex_);
  const auto is_found = [&](const KnownTrigger& each) {
    return each.trigger.cure.empty() && each.resembles(form.failure);
  };
  // Another job may have been first.
  if (by_form_.contains(form.id) ||
      (finding.is_new && std::ranges::any_of(catalogue_.known(), is_found)))
    return;
  const std::string id = form.id;
  archive_.save(finding);
  by_form_[id] = finding;
  const Entry& entry = catalogue_.entries()[catalogue_.add(std::move(form))];
  const auto is_of_its_level = [&](const Form& each) {
    return each.failure.verdict.level <= finding.evidence.level;
  };
  if (finding.is_new && std::ranges::count_if(entry.forms, is_of_its_level) == 1)
    announce_(finding_of(entry));
}

void Ledger::renew(Finding finding) {
  const std::scoped_lock lock(mutex_);
  const auto old = by_form_.find(finding.id);
  if (old == by_form_.end()) return;
  finding.is_new = old->second.is_new;
  finding.first_seen = old->second.first_seen;
  archive_.save(finding);
  old->second = std::move(finding);
}

std::string Ledger::unused_id(const std::string& wanted) const {
  const std::scoped_lock lock(mutex_);
  return catalogue_.unused_id(wanted);
}

bool Ledger::has_form(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  return by_form_.contains(id);
}

bool Ledger::lacks_form(std::size_t cause) const {
  const std::scoped_lock lock(mutex_);
  return catalogue_.entries()[catalogue_.root_of(cause)].forms.empty();
}

void Ledger::share(KnownRules& known) const {
  const std::scoped_lock lock(mutex_);
  known.insert(known.end(), catalogue_.known().begin() + known.size(), catalogue_.known().end());
}

Finding Ledger::finding_of(const Entry& entry) const {
  Finding finding = by_form_.at(entry.forms.front().id);
  finding.id = entry.id();
  finding.title = entry.title();
  for (const Form& form : entry.forms) {
    const Finding& own = by_form_.at(form.id);
    if (form.id != finding.id || &form != &entry.forms.front())
      finding.forms.push_back({form.id, own.case_file});
    // An old form of a lower level did not count, and so does not make this one old.
    if (own.evidence.level > finding.evidence.level) continue;
    finding.is_new = finding.is_new && own.is_new;
    finding.found_after_s = std::min(finding.found_after_s, own.found_after_s);
    finding.first_seen = std::min(finding.first_seen, own.first_seen);
  }
  if (entry.listed != nullptr) {
    finding.is_new = false;
    finding.known = entry.listed->excuse();
    finding.status = entry.listed->status;
  }
  return finding;
}

std::vector<Finding> Ledger::findings() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Finding> all;
  for (const Entry& entry : catalogue_.entries()) {
    if (!entry.forms.empty()) all.push_back(finding_of(entry));
  }
  return all;
}

std::size_t Ledger::count_new(bool strict) const {
  const FuzzResults rules{.strict = strict};
  return std::ranges::count_if(findings(), [&](const Finding& finding) {
    return finding.is_new && counts_against(rules, finding);
  });
}

}  // namespace gradspec::fuzz
