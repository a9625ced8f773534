// Whether a bug is in one guard, or in what guards share.
#pragma once

#include <map>

#include "fuzz/reduction/lab.hpp"

namespace gradspec::fuzz {

inline constexpr std::string_view kAnyGuard = "with any guard";

// The same failure with another guard, or under the other mode.
struct Swap {
  std::string from;  // Both are facts, such as "no_grad()".
  std::string to;
  Failure failure;
};

// The guards that the implementation has, and that set grad mode.
std::vector<Wrapper> guards_to_try(const Lab& lab);

// Each of the program's guards in turn is replaced by each guard, itself among them.
std::vector<Swap> failing_swaps(Lab& lab, const Failure& failure);

// The guards that some swap puts in.
std::set<std::string> guards_that_fail(Lab& lab, const Failure& failure);

// Whether the program still fails with each of three kinds of guard in place of all its own. Lists
// of format 1 say so of a finding.
bool fails_with_any_guard(Lab& lab, const Program& program);

}  // namespace gradspec::fuzz
