// Whether a bug is in one guard, or in what all guards share.
#pragma once

#include "fuzz/reduction/reducer.hpp"

namespace gradspec::fuzz {

inline constexpr std::string_view kAnyGuard = "with any guard";

// Whether the program still fails with each of three kinds of guard in place of its own. Two kinds
// could as well be two bugs.
bool fails_with_any_guard(Implementation& implementation, const Program& program, Start start);

}  // namespace gradspec::fuzz
