// The causes that one run knows: those of its list, and those that it has found. It runs nothing.
#pragma once

#include <deque>

#include "fuzz/grouping/form.hpp"
#include "harness/causes/listed.hpp"

namespace gradspec::fuzz {

struct Entry {
  const ListedCause* listed = nullptr;
  std::vector<Form> forms;  // The one that stands for it first: of the highest level, the smallest.
  std::optional<std::size_t> merged_into;

  // Of a cause that is listed or has a form.
  std::string id() const;
  std::string title() const;
  // What its forms need, the triggers that others cover left out.
  Rule drafted_rule() const;
  // As a list would have it, without cases.
  ListedCause draft() const;
};

class Catalogue {
 public:
  // Forms that do not reduce to each other stay apart for a compiler, which has many bugs alike.
  explicit Catalogue(bool of_compiler) : of_compiler_(of_compiler) {}

  // It must outlive the catalogue.
  std::size_t add_listed(const ListedCause& listed);

  // Gives the cause that a new form joins, which may be one of its own. Earlier causes that turn
  // out to be forms of it join too.
  std::size_t add(Form form);
  // For a form whose cause is known. It adds its rule only if `widens`.
  void add_to(std::size_t cause, Form form, bool widens = false);

  // An id that no form has.
  std::string unused_id(const std::string& wanted) const;

  // It only grows.
  const KnownRules& known() const { return known_; }
  // The cause that this one is now part of.
  std::size_t root_of(std::size_t cause) const;
  const std::deque<Entry>& entries() const { return entries_; }

 private:
  bool belongs_to(const Form& form, const Entry& entry) const;

  bool of_compiler_;
  std::deque<Entry> entries_;
  KnownRules known_;
};

// By looks alone.
bool matches(const Rule& rule, const Failure& failure);
// The same, but a cure counts only where it is known to help.
bool explains(const Rule& rule, const Form& form);

}  // namespace gradspec::fuzz
