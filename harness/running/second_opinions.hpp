// Runs what else a compiler's verdict needs: a variant of the program, and its source uncompiled.
#pragma once

#include "harness/judging/judge.hpp"
#include "harness/running/implementation.hpp"

namespace gradspec {

// Judges a compiler's reply, and runs the program in other ways to see whether it is to blame.
Verdict judge_compiled(Implementation& compiler, const Trial& trial, Reply reply, Start start);

}  // namespace gradspec
