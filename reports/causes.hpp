// A run's troubles, grouped so that one bug is read once.
#pragma once

#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// It points into its run.
struct Section {
  Outcome outcome = Outcome::Fail;
  BlamedClause blame;
  const Excuse* known = nullptr;
  std::vector<const CaseResult*> cases;  // The best example first.
};

// Every case that is neither a pass nor unsupported is in exactly one cause. Failures share one by
// their clause, the others by their last words, and known ones only if their excuse is the same
// too. Causes that count come first and known ones last.
std::vector<Section> sections_of(const RunResults& results);

struct Gap {
  std::string reason;
  std::size_t cases = 0;
};

// Unsupported cases by their reason, the most common first.
std::vector<Gap> gaps_of(const RunResults& results);

// A clause's title, or nothing if the result file does not have it.
std::string title_of(const std::string& clause, const std::vector<ClauseText>& clauses);

}  // namespace gradspec
