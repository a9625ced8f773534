// A list of known deviations, and its YAML. docs/deviations.md has the format.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "spec/language/case.hpp"

namespace gradspec {

// Where a trace differs, as "caller.grad", or "caller" if that event did not come.
using Places = std::set<std::string>;

struct Deviation {
  std::string clause;
  std::string difference;  // "expected grad=True, got grad=False", "crash" or "timeout".
  Excuse excuse;
  std::string versions;
  std::string comment;  // The comment lines above it.

  // Either cases, each with the places where it may differ, or anywhere if none is given…
  std::map<std::string, Places> cases;
  // …or a finding, whose id is that of its case.
  std::optional<Case> finding;
};

using Deviations = std::vector<Deviation>;

// Throws InputError.
Deviations read_deviations(const std::filesystem::path& path);
std::string print_deviations(const Deviations& deviations);

}  // namespace gradspec
