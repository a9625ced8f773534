// The rules that a well-formed program must also keep before it runs.
#pragma once

#include <optional>
#include <string>

#include "spec/language/program.hpp"

namespace gradspec {

struct Problem {
  Position position;
  std::string message;
};

// The first misplaced statement, unknown name or exceeded limit.
std::optional<Problem> find_problem(const Program& program);

}  // namespace gradspec
