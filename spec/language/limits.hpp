// Every valid program ends, and stays below Python's own limits. docs/limits.md lists these.
#pragma once

#include <cstddef>

namespace gradspec {

inline constexpr int kMaxStatements = 10'000;
inline constexpr int kMaxStatementsInFile = 500'000;
inline constexpr int kMaxNesting = 60;       // Python allows 100 levels of indentation.
inline constexpr int kMaxPythonBlocks = 18;  // It allows 20 in a function; a reproducer adds one.
inline constexpr int kMaxNestedFinally = 8;  // It compiles each `finally` block twice.
inline constexpr int kMaxListItems = 100;    // Parameters, arguments, decorators.
inline constexpr int kMaxSteps = 100'000;
inline constexpr int kMaxEvents = 10'000;
inline constexpr int kMaxCallDepth = 400;  // Python allows 1,000. A decorator's wrapper counts.
inline constexpr int kMaxDepth = 1'000;    // Calls and blocks together.
inline constexpr int kMaxSuspended = 200;  // Generators and threads that have not ended.
inline constexpr int kMaxMatrixCases = 1'000;
inline constexpr std::size_t kMaxEventsInRun = 1'000'000;
// In a file once it is expanded, and in the events of a program or a run.
inline constexpr std::size_t kMaxTextBytes = std::size_t{64} << 20;

}  // namespace gradspec
