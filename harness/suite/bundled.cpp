#include "harness/suite/bundled.hpp"

#include "spec/input/files.hpp"

namespace gradspec {

std::vector<ClauseText> bundled_clauses() { return read_clauses(data_folder() / "clauses"); }
std::vector<Case> bundled_cases() { return read_cases({data_folder() / "cases"}); }

}  // namespace gradspec
