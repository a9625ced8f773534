// Whether a failure is a form of a known cause. A rule says what to suspect, and running variants
// of the program on the implementation decides.
#pragma once

#include "fuzz/reduction/known.hpp"

namespace gradspec::fuzz {

struct Recognition {
  std::optional<std::size_t> cause;
  Failure failure;  // As far as it was reduced: all the way, if no cause is known.
  Facts needed;     // What was left of the program once all else was taken away.
};

Recognition recognise(Lab& lab, Failure failure, const KnownRules& known);

}  // namespace gradspec::fuzz
