// Reproducers that can be pasted into an issue: the program, and one comparison.
#pragma once

#include <string>
#include <vector>

#include "harness/python/runtime.hpp"
#include "harness/results/results.hpp"
#include "spec/language/program.hpp"

namespace gradspec::python {

// Exits 1 while the difference (or, with none, the crash or the hang) is there, 0 once it is gone,
// and 125 if it cannot run.
struct ShortScript {
  std::string text;
  std::string uncompiled;  // For a compiler: the same with nothing compiled, which must exit 0.
  // If it fails as the evidence says, what it prints after its last `verdict` matches `symptom`.
  std::string verdict;
  std::string symptom;
};

// The ways to write it, the plainest first. Each leaves out some of what the harness does, which
// may hide the fault, so only a run can tell which of them show it.
std::vector<ShortScript> short_scripts(const Runtime& runtime, const Program& program,
                                       Outcome outcome, const Evidence& evidence);

}  // namespace gradspec::python
