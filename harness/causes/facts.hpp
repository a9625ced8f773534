// What can be said of a program, right or wrong: its statements, guards and options, the engine's
// decisions, and whether it broke a compiler's graph. A cause's rule is written in these words.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "harness/judging/judge.hpp"
#include "spec/engine/engine.hpp"

namespace gradspec {

// One about the text that holds more than once is also there with kTwice after it, as are
// kGuardEntry and the clause of a cached function's call.
using Facts = std::set<std::string, std::less<>>;

inline constexpr std::string_view kTwice = " twice";
inline constexpr std::string_view kInner = "inner ";  // Defined where a compiler traces it.
inline constexpr std::string_view kReads = "read ";   // Before a field.
inline constexpr std::string_view kGuard = "guard";
inline constexpr std::string_view kGuardAsDecorator = "@guard";
inline constexpr std::string_view kBareGuard = "bare @guard";
inline constexpr std::string_view kStackedGuards = "stacked @guard";
inline constexpr std::string_view kWrappedCompile = "wrapped @compile";
inline constexpr std::string_view kGuardEntry = "guard entry";
inline constexpr std::string_view kRedundantGuard = "redundant guard";
inline constexpr std::string_view kGenerator = "generator";
inline constexpr std::string_view kGuardedGenerator = "guarded generator";
inline constexpr std::string_view kSetupContext = "setup_context";
inline constexpr std::string_view kRaises = "error";
inline constexpr std::string_view kBrokenGraph = "broken graph";

// The prediction must have its decisions.
Facts facts_of(const Program& program, const Prediction& prediction);

// Whether it is among them, or is true of what one of them does inside.
bool holds(const Facts& facts, std::string_view fact);

// Adds those that only the implementation can tell.
Facts after_running(Facts facts, const Verdict& verdict);

// "no_grad()" for a guard, with brackets even if it is bare; "@lru_cache" for another decorator.
std::string fact_of(const Wrapper& wrapper);

// Without kInner and kTwice.
std::string_view stem_of(std::string_view fact);

// Every stem that there is.
std::vector<std::string> fact_names();

}  // namespace gradspec
