// All that is wrong with one run of a program, in words that are the same on the next run. A list
// of deviations pins these, and a baseline is compared by them.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// "caller.grad=False"; "caller#2=…" with the events that came in place of that label's second one;
// "crash" or "timeout".
using Places = std::set<std::string>;

Places places_of(Outcome outcome, std::span<const Event> expected, const Trace& actual);

// The differences that `allowed` does not have. A place without its "=…" allows any wrong value but
// a number.
std::vector<Difference> differences_beyond(const Places& allowed, std::span<const Event> expected,
                                           const Trace& actual);

std::string place_of(const Difference& difference, std::span<const Event> expected,
                     const Trace& actual);

// An error's first line, without the addresses, folders and counters that vary from run to run.
std::string lasting_text(const std::string& error);

}  // namespace gradspec
