// Sorting the failures of a run into causes. That never changes a verdict.
#pragma once

#include <chrono>

#include "harness/causes/listed.hpp"
#include "harness/running/run.hpp"

namespace gradspec::fuzz {

struct Effort {
  // Failures are reduced for so long, and the rest are sorted by their looks.
  std::chrono::duration<double> time{};
  bool scripts_of_known = false;  // Known causes get a reproducer too.
};

// Fills in the results' causes and the reach of the list's rules, once the list has been applied.
// Gives the causes as a list would have them, with their cases' ids but no pins.
std::vector<ListedCause> sort_into_causes(RunResults& results, std::span<const Judged> judged,
                                          Tester& tester, const Deviations& list,
                                          const Effort& effort);

}  // namespace gradspec::fuzz
