// The places in which a compiler can meet one program. docs/compilers.md describes each.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spec/language/case.hpp"

namespace gradspec {

struct Placement {
  std::string_view name;
  std::string_view meaning;
  // For a program that marks nothing with `compile`. Nothing if it has no such place.
  std::optional<Program> (*place)(const Program&);
  bool keeps_trace = true;
};

std::span<const Placement> placements();
std::vector<std::string> placement_names();

// Between a case's id and its placement's name.
inline constexpr char kPlacementSign = '@';

// The case once more for each of these placements that fits it.
std::vector<Case> placed_copies(const Case& subject, const std::vector<std::string>& names);

// A tracer takes only a function of tensors. The case with one, or as it is if it cannot have one.
Case as_a_function(Case subject);

}  // namespace gradspec
