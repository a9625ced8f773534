// From a failure to a finding that is ready to file.
#pragma once

#include "fuzz/reduction/cause.hpp"
#include "fuzz/reduction/reducer.hpp"

namespace gradspec::fuzz {

// The failure as it is from a clean start, or nothing if it does not happen there.
std::optional<Failure> confirm(Implementation& implementation, const Program& program);

// Reduces a failure quickly, and confirms the result. If that does not hold, reduces again with a
// clean start for every step. `is_known` spares the confirmation for a result that is no news.
std::optional<Failure> reduce_and_confirm(Reduction& reduction, const Failure& failure,
                                          const std::function<bool(const Failure&)>& is_known);

// With plain names and labels, which do not depend on how the fuzzer came by the program.
Program tidied(Program program);

// A case that expects the engine's trace, and cites the clause that the failure is blamed on.
Case case_of(const Failure& failure, std::string id);

// A finding for a case that deviates, as yet without its files and times.
Finding finding_of(Implementation& implementation, const Case& subject, const Verdict& verdict);

// The words by which a known deviation names it. A bug that spreads to every guard is another one.
std::string difference_of(const Finding& finding);

}  // namespace gradspec::fuzz
