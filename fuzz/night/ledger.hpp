// A night's findings, one for each cause. Jobs share one ledger. It runs nothing.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "fuzz/grouping/catalogue.hpp"
#include "fuzz/night/archive.hpp"

namespace gradspec::fuzz {

class Ledger {
 public:
  Ledger(Archive& archive, bool of_compiler, std::function<void(const Finding&)> announce)
      : archive_(archive), catalogue_(of_compiler), announce_(std::move(announce)) {}

  std::size_t add_listed(const ListedCause& listed);
  // Saves a form of a known cause. Its rule joins the cause's only if `widens`.
  void add_to(std::size_t cause, Form form, Finding finding, bool widens = false);
  // Saves a form that no rule matches, and announces it if it is new and so is its cause.
  void add(Form form, Finding finding);
  // Replaces the finding of a form that it has, and keeps its dates.
  void renew(Finding finding);

  std::string unused_id(const std::string& wanted) const;
  bool has_form(const std::string& id) const;
  bool lacks_form(std::size_t cause) const;
  // Brings a job's copy up to date.
  void share(KnownRules& known) const;

  std::vector<Finding> findings() const;
  std::size_t count_new(bool strict) const;
  // Only once the jobs have ended.
  const Catalogue& catalogue() const { return catalogue_; }

 private:
  Finding finding_of(const Entry& entry) const;

  Archive& archive_;
  mutable std::mutex mutex_;
  Catalogue catalogue_;
  std::map<std::string, Finding> by_form_;
  std::function<void(const Finding&)> announce_;
};

}  // namespace gradspec::fuzz
