// A short script as the last witness of a failure: it shows the same without the harness.
#pragma once

#include <cstdint>

#include "harness/judging/judge.hpp"
#include "harness/running/implementation.hpp"

namespace gradspec {

enum class Reproducer : std::uint8_t { None, Short, Long };

// What a report should say beside a long script.
inline constexpr std::string_view kOnlyLongForm =
    "No short script without gradspec's helpers fails in the same way, so the harness may be the "
    "reason.";

// Runs short scripts for a failure, a crash or a time-out until one fails in the same way, and
// makes that the evidence's reproducer. If none does it is the long one, with kOnlyLongForm as a
// comment. Gives None, and changes nothing, for an implementation that takes no Python and after an
// interrupt.
Reproducer shorten_reproducer(Implementation& implementation, const Trial& trial, Outcome outcome,
                              Evidence& evidence);

}  // namespace gradspec
