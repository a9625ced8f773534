// Results as text for a terminal or a pipe.
#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace gradspec {

struct Style {
  bool colour = false;
  bool quiet = false;  // Known causes are only counted.
};

// Colour only on a terminal, and not under NO_COLOR or TERM=dumb.
Style style_of_standard_output();

// Failures by cause, what was fixed, what was unsupported and why, caveats, and a closing line.
std::string describe_run(const RunResults& results, Style style);

// One finding, as it is announced during a run. Its files are under `state_folder`. A known
// one gives nothing: its one line is in describe_fuzz.
std::string describe_finding(const Finding& finding, const std::vector<ClauseText>& clauses,
                             const std::string& state_folder, Style style);

// Which findings are new, still there and fixed, a line each, and a closing line.
std::string describe_fuzz(const FuzzResults& results, Style style);

}  // namespace gradspec
