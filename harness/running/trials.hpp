// Running trials on an implementation, for `run` and for the fuzzer alike.
#pragma once

#include "harness/judging/judge.hpp"
#include "harness/running/implementation.hpp"

namespace gradspec {

using Trials = std::span<const Trial* const>;

// A verdict for each trial. After an interrupt there may be fewer.
std::vector<Verdict> run_and_judge(Implementation& implementation, Trials trials, Start start);
std::optional<Verdict> run_and_judge(Implementation& implementation, const Trial& trial,
                                     Start start);

// All that a report shows of a verdict, but for the command that runs it again.
Evidence gather_evidence(const Implementation& implementation, const Trial& trial,
                         const Verdict& verdict);

}  // namespace gradspec
