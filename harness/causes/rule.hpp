// How the other forms of a cause are recognised. docs/deviations.md has the format.
#pragma once

#include <string>
#include <vector>

#include "harness/causes/facts.hpp"
#include "harness/judging/symptom.hpp"
#include "spec/input/yaml.hpp"

namespace gradspec {

using AnyOf = std::vector<std::string>;

// All of its parts must hold. An empty part asks for nothing.
struct Trigger {
  std::vector<AnyOf> has;  // Facts.
  AnyOf shows;             // A symptom's `what`, or its text.
  std::string error;       // Part of an error's message.
  std::string raised_in;   // Part of where it was raised.
  std::string cure;

  bool holds_for(const Facts& facts) const;
  bool fits(const Symptom& symptom) const;
  // It names an error, and so says nothing of a program until that has run.
  bool is_only_a_symptom() const { return has.empty() && cure.empty(); }

  bool operator==(const Trigger&) const = default;
};

using Rule = std::vector<Trigger>;  // Any of them.

// The words of `shows`, without a value, and those of `cure`.
std::vector<std::string> symptom_names();
std::vector<std::string> cure_names();

// Throws InputError.
Rule read_rule(const yaml::Node& node);
// A list's items, with no indent.
std::string print_rule(const Rule& rule);

// Counts one program that ran. `symptom` is null if it passed.
void count_reach(Reach& reach, const Rule& rule, const Facts& facts, const Symptom* symptom);
void add_reach(Reach& sum, const Reach& more);

}  // namespace gradspec
