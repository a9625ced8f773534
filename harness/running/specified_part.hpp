// A crash leaves no trace, so in a program with an unspecified step it is not known which came
// first. The same program without that step tells.
#pragma once

#include <vector>

#include "harness/judging/judge.hpp"

namespace gradspec {

// Versions of a marked program that stop before its unspecified step.
std::vector<Program> specified_parts(const Trial& trial);

}  // namespace gradspec
