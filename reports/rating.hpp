// What a result says of an implementation, in a word.
#pragma once

#include <cstdint>
#include <string_view>

#include "harness/results/results.hpp"

namespace gradspec {

// How a case is shown. A crash, a time-out and a lost case are failures; `Observed` is one that
// does not count.
enum class Status : std::uint8_t { Pass, Fail, Observed, Known, Intended, Unsupported, Error };

Status status_of(const RunResults& results, const CaseResult& result);
Status status_of(const FuzzResults& results, const Finding& finding);
std::string_view to_string(Status status);

// Whether it passes here, and did not in the baseline.
bool is_fixed(const CaseResult& result);

// From the best to the worst.
enum class Rating : std::uint8_t { Conforms, Partial, Intended, Known, Incomplete, Deviates };

// Unlike the exit code, it is about the implementation alone: a list of known deviations does not
// make it `Conforms`, and a stale entry in that list does not make it `Deviates`.
Rating rating_of(const RunResults& results);
Rating rating_of(const FuzzResults& results);
std::string_view to_string(Rating verdict);

}  // namespace gradspec
