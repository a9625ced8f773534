// Which rule is to blame if a value turns out differently.
#pragma once

#include <cstdint>

#include "spec/language/clause.hpp"

namespace gradspec::engine {

struct Attribution {
  static constexpr std::int16_t kNoWitness = -1;

  Clause rule = Clause::ModeControlFlow;  // The last rule that wrote the value.
  // An observed rule that the value also depends on. An implementation may differ there, and then
  // `rule` is not at fault, unless the event `witness` shows that it did not differ.
  Clause premise = Clause::ModeControlFlow;
  std::int16_t witness = kNoWitness;

  bool has_premise() const { return level_of(premise) == Level::Observed; }

  // This blame, for a value that was made from one with the blame `source`.
  Attribution after(const Attribution& source) const {
    if (!source.has_premise() || (has_premise() && witness == kNoWitness)) return *this;
    return {rule, source.premise, source.witness};
  }
};

constexpr Attribution by(Clause rule) { return {rule, rule}; }

}  // namespace gradspec::engine
