// Results as JUnit XML, for CI servers.
#pragma once

#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// One suite for each result file. It has a failure or an error exactly when the run did not exit 0.
// Unsupported cases, and failures that do not count, are skipped tests and never passes.
std::string to_junit(const std::vector<Results>& results);
std::string to_junit(const RunResults& results);

}  // namespace gradspec
