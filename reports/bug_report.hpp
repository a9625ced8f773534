// A failure as Markdown that can be filed as it is.
#pragma once

#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// What a failed case and a finding have in common.
struct Failure {
  const std::string& id;
  Outcome outcome;
  const std::string& reason;
  const Evidence& evidence;
};

std::string to_bug_report(const Failure& failure, const Identity& implementation,
                          const Provenance& provenance, const std::vector<ClauseText>& clauses);

}  // namespace gradspec
