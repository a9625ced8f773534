// Results as one page that needs no other file and no network.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// Shows each result to a visitor once, so that a year of nights need not be in memory together.
using ResultsSource = std::function<void(const std::function<void(const Results&)>&)>;

// Runs and fuzz nights, in any mix. Reads the page's parts from data_folder().
std::string to_html(const std::vector<Results>& results);
std::string to_html_from(const ResultsSource& source);

}  // namespace gradspec
