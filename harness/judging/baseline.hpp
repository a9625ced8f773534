// Holding a verdict against that of a build which is already accepted.
#pragma once

#include "harness/judging/judge.hpp"

namespace gradspec {

// Notes whether the baseline goes wrong in every way that the verdict does. If it does not, the
// verdict comes to blame a difference that is new.
void compare_with_baseline(Verdict& verdict, const Trial& trial, const Verdict& accepted);

}  // namespace gradspec
