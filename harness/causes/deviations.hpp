// Holding a run's failures against a list of known deviations.
#pragma once

#include "harness/causes/deviations_file.hpp"

namespace gradspec {

inline constexpr std::string_view kUnexplained = "Not explained yet.";

// The words by which an entry names what it excuses.
std::string difference_of(Outcome outcome, const Evidence& evidence);

// Marks the cases that are excused, and lists as stale those that are listed and passed.
void apply_deviations(RunResults& results, const Deviations& deviations);

// The list that excuses exactly this run's deviations. What `earlier` says of findings, of other
// versions and of cases that did not run stays, as does the reason for whatever still happens.
Deviations update_deviations(const RunResults& results, Deviations earlier);

}  // namespace gradspec
