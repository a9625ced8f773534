// The names and levels of the specification's rules.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gradspec {

enum class Level : std::uint8_t { Required, Observed, Unspecified };

enum class Clause : std::uint8_t {
#define CLAUSE(name, id, level) name,
#include "spec/language/clauses.def"
#undef CLAUSE
};

struct ClauseRow {
  Clause clause;
  std::string_view id;
  Level level;
};

inline constexpr std::array kClauses = {
#define CLAUSE(name, id, level) ClauseRow{Clause::name, id, Level::level},
#include "spec/language/clauses.def"
#undef CLAUSE
};

using ClauseSet = std::bitset<kClauses.size()>;

constexpr std::size_t index_of(Clause clause) { return static_cast<std::size_t>(clause); }
constexpr std::string_view id_of(Clause clause) { return kClauses[index_of(clause)].id; }
constexpr Level level_of(Clause clause) { return kClauses[index_of(clause)].level; }

std::optional<Clause> find_clause(std::string_view id);
std::string_view to_string(Level level);
std::optional<Level> find_level(std::string_view name);

}  // namespace gradspec
