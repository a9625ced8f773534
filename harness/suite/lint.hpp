// Validating cases and the suite against the specification, with no implementation.
#pragma once

#include <vector>

#include "spec/language/case.hpp"
#include "spec/language/clause_text.hpp"

namespace gradspec {

// Each case must have a meaning, expect what the engine does, and exercise the clauses that it
// cites.
std::vector<InputError> lint_cases(const std::vector<Case>& cases);

// Each judged clause must have a case.
std::vector<InputError> lint_coverage(const std::vector<Case>& cases,
                                      const std::vector<ClauseText>& clauses);

}  // namespace gradspec
