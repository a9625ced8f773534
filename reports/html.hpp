// Results as one page that needs no other file and no network.
#pragma once

#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// Runs and fuzz nights, in any mix. Reads the page's parts from data_folder().
std::string to_html(const std::vector<Results>& results);

}  // namespace gradspec
