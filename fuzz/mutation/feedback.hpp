// What the engine's record says is special about a program.
#pragma once

#include <cstdint>
#include <vector>

#include "spec/engine/engine.hpp"

namespace gradspec::fuzz {

inline constexpr std::size_t kTraitCount = 1 << 15;

// Each is an index below kTraitCount, and stands for a clause, a clause in its surroundings or
// after another, a clause behind a field that is read, or a kind of statement.
using Traits = std::vector<std::uint16_t>;

Traits traits_of(const Program& program, const Prediction& prediction);

// How often each trait has occurred.
class Tally {
 public:
  // Whether any of them is new.
  bool add(const Traits& traits);

  // Higher for traits that have been seen less.
  double rarity(const Traits& traits) const;

 private:
  std::vector<std::uint32_t> counts_ = std::vector<std::uint32_t>(kTraitCount);
};

}  // namespace gradspec::fuzz
