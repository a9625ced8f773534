// The rules that a well-formed program must also keep before it runs.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "spec/language/program.hpp"

namespace gradspec {

struct Problem {
  Position position;
  std::string message;
};

// The first misplaced statement, unknown name or exceeded limit.
std::optional<Problem> find_problem(const Program& program);

// The first `most` of them, if these names are bound as well.
std::vector<Problem> find_problems(const Program& program, std::size_t most,
                                   const std::set<std::string>& also_bound);

}  // namespace gradspec
