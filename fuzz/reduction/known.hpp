// The rules of the causes that are known so far.
#pragma once

#include <vector>

#include "fuzz/reduction/lab.hpp"
#include "harness/causes/rule.hpp"

namespace gradspec::fuzz {

struct KnownTrigger {
  std::size_t cause = 0;
  Trigger trigger;
  // A cause that only breaks an observed clause must not swallow a failure that counts.
  Level level = Level::Required;

  // By looks alone: whether the cause is really at work takes running variants.
  bool resembles(const Failure& failure) const {
    return failure.verdict.level >= level && trigger.fits(failure.symptom) &&
           trigger.holds_for(failure.facts);
  }
};

using KnownRules = std::vector<KnownTrigger>;

}  // namespace gradspec::fuzz
