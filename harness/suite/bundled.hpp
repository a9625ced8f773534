// The specification and the suite that ship with gradspec.
#pragma once

#include <vector>

#include "spec/language/case.hpp"
#include "spec/language/clause_text.hpp"

namespace gradspec {

std::vector<ClauseText> bundled_clauses();
std::vector<Case> bundled_cases();

}  // namespace gradspec
