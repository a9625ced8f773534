// A failure as Markdown that can be filed as it is.
#pragma once

#include <string>
#include <vector>

#include "reports/failure_view.hpp"

namespace gradspec {

// The failure must have evidence. `found_as` is the id of its case or finding.
std::string to_bug_report(const FailureView& failure, std::string_view found_as,
                          const Identity& implementation, const Provenance& provenance,
                          const std::vector<ClauseText>& clauses);

}  // namespace gradspec
