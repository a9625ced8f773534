// What of a program a compiler gets, and how its probes read. docs/compilers.md has the rules.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "harness/profile/profile.hpp"
#include "spec/language/program.hpp"

namespace gradspec::python {

// It points into its program.
struct Compilation {
  // A program with no `compile` decorator becomes one function, after its definitions.
  bool whole = false;
  std::vector<const Statement*> outside;
  std::vector<const Statement*> inside;
  std::set<std::string_view> globals;  // The names that this function must not keep to itself.

  // The probes that compiled code may run, each with the fields that may change after it.
  std::map<const Statement*, FieldSet> probes;
};

// Whether a guard among a definition's decorators leaves the mode changed as it decorates.
bool changes_mode(const Statement& definition);

Compilation plan_compilation(const Profile& profile, const Program& program);

// Why no compiler could be held to this program's eager trace, or nothing.
std::string why_not_compilable(const Profile& profile, const Program& program);

}  // namespace gradspec::python
