// Two scores for a run: on the rules that any framework's users rely on, and on PyTorch's choices.
#pragma once

#include "harness/results/results.hpp"

namespace gradspec {

struct Score {
  std::size_t passed = 0;
  std::size_t failed = 0;   // With crashes and time-outs, and whether they are known or not.
  std::size_t not_run = 0;  // Unsupported, or in error.

  std::size_t ran() const { return passed + failed; }
};

struct Scores {
  Score general;
  Score pytorch;
};

// A failure counts under the clause that is blamed for it. Any other case is general if all that it
// cites is. A case that cites nothing is left out, and a file from before the marks has no scores.
std::optional<Scores> scores_of(const RunResults& results);

}  // namespace gradspec
