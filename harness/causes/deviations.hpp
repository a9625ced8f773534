// Holding a run's results against a list of known deviations.
#pragma once

#include <functional>

#include "harness/causes/listed.hpp"

namespace gradspec {

// The words by which a list names a program's first difference.
std::string difference_of(Outcome outcome, const std::optional<Difference>& difference);

// The causes that hold for this version.
std::vector<const ListedCause*> causes_for(const Deviations& list, const Identity& implementation);

// The cause that lists a case, and all that the case now does wrong. Null if there is none.
const ListedCause* cause_that_pins(const Deviations& list, const Identity& implementation,
                                   const CaseResult& result);

// On the version that a list was written for, what is fixed must leave it. Another may lack it.
bool must_still_happen(const Deviations& list, const ListedCause& cause,
                       const Identity& implementation);

// That none of the list holds for this version, or nothing.
std::optional<std::string> notice_of_versions(const Deviations& list,
                                              const Identity& implementation);

// Marks the cases that are known or lost, and says which listed cases pass or do not exist.
void apply_deviations(RunResults& results, const Deviations& list);

// The list that excuses exactly this run. `drafts` are the causes of the failures that `earlier`
// lacks, and one that has a listed id joins that cause. What `earlier` says of other versions and
// of cases that did not run stays. A cause that loses its last case keeps the programs that fail.
Deviations update_deviations(const RunResults& results, Deviations earlier,
                             std::vector<ListedCause> drafts,
                             const std::function<bool(const Case&)>& passes);

}  // namespace gradspec
