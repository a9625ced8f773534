// What a reader should know of a run or a night as a whole, though it changes no exit code.
#pragma once

#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

struct Caveat {
  std::string label;  // One word: "unresolved", "warning", "notice".
  std::string text;
  bool is_loud = false;  // It may hide a regression.
};

// The loud ones come last, which in a terminal is next to the closing line.
std::vector<Caveat> caveats_of(const RunResults& results);
std::vector<Caveat> caveats_of(const FuzzResults& results);

}  // namespace gradspec
