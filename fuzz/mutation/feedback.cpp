#include "fuzz/mutation/feedback.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

enum class Kind : std::uint8_t { Times, Surroundings, Sequence, Reading, Statement, Decorator };

class Collector {
 public:
  void add(Kind kind, std::size_t first, std::size_t second) {
    const auto key = static_cast<std::uint32_t>(
        (second >> 8U) << 20U | static_cast<std::size_t>(kind) << 16U | first << 8U | second % 256);
    const auto trait = static_cast<std::uint16_t>((key * 0x9e3779b1U) >> 17U);
    static_assert(kTraitCount == 1 << (32 - 17));
    if (seen_[trait]) return;
    traits.push_back(trait);
    seen_[trait] = true;
  }

  Traits traits;

 private:
  std::bitset<kTraitCount> seen_;
};

// Part of a hash, so it does little harm if two surroundings share a number.
std::size_t surroundings_of(const Decision& decision) {
  std::size_t number =
      8 * static_cast<std::size_t>(decision.inner) + static_cast<std::size_t>(decision.outer);
#pragma GCC unroll 16
  for (const FlagRow& row : kFlags) {
    if (row.guides_fuzzer) number = 2 * number + static_cast<std::size_t>(decision.mode[row.flag]);
  }
  return number;
}

}  // namespace

Traits traits_of(const Program& program, const Prediction& prediction) {
  Collector found;
  found.traits.reserve(128);
  std::array<std::uint32_t, kClauses.size()> times{};
  std::size_t previous = index_of(Clause::ModeInitial);
  for (const Decision& decision : prediction.decisions) {
    const std::size_t clause = index_of(decision.clause);
    // Each doubling is new, which rewards deep nesting and many resumes.
    found.add(Kind::Times, clause, std::bit_width(std::min(++times.at(clause), 16U)));
    found.add(Kind::Surroundings, clause, surroundings_of(decision));
    found.add(Kind::Sequence, clause, previous);
    previous = clause;
  }
  auto blame = prediction.blames.begin();
  for (const Event& event : prediction.trace) {
    for (const Reading& reading : event.readings) {
      const bool* flag = std::get_if<bool>(&reading.datum);
      const bool is_true = flag != nullptr && *flag;
      found.add(Kind::Reading, index_of((blame++)->rule),
                2 * index_of(reading.field) + (is_true ? 1 : 0));
    }
  }
  for_each_statement(program.body, [&](const Statement& statement) {
    found.add(Kind::Statement, static_cast<std::size_t>(statement.op), 0);
    for (std::size_t i = 0; i < statement.decorators.size(); ++i) {
      const auto inner = i + 1 < statement.decorators.size()
                             ? static_cast<std::size_t>(statement.decorators[i + 1].kind) + 1
                             : 0;
      found.add(Kind::Decorator, static_cast<std::size_t>(statement.decorators[i].kind), inner);
    }
  });
  return std::move(found.traits);
}

bool Tally::add(const Traits& traits) {
  bool any_new = false;
  for (const std::uint16_t trait : traits) {
    any_new = any_new || counts_[trait] == 0;
    if (counts_[trait] < UINT32_MAX) ++counts_[trait];
  }
  return any_new;
}

double Tally::rarity(const Traits& traits) const {
  double sum = 0;
  for (const std::uint16_t trait : traits) sum += 1.0 / (1.0 + counts_[trait]);
  return sum;
}

}  // namespace gradspec::fuzz
