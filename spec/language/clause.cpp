#include "spec/language/clause.hpp"

namespace gradspec {

std::optional<Clause> find_clause(std::string_view id) {
  for (const ClauseRow& row : kClauses) {
    if (row.id == id) return row.clause;
  }
  return std::nullopt;
}

std::string_view to_string(Level level) {
  switch (level) {
    case Level::Required: return "required";
    case Level::Observed: return "observed";
    case Level::Unspecified: break;
  }
  return "unspecified";
}

std::optional<Level> find_level(std::string_view name) {
  for (const Level level : {Level::Required, Level::Observed, Level::Unspecified}) {
    if (to_string(level) == name) return level;
  }
  return std::nullopt;
}

}  // namespace gradspec
