// Results as a small SVG picture for a README.
#pragma once

#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// One result gives its score, and several give how many conform. The colour is the worst verdict's.
std::string to_badge(const std::vector<Results>& files);

}  // namespace gradspec
