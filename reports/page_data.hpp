// The JSON that the page's scripts read. reports/page/data.js unpacks it.
#pragma once

#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// Safe inside a <script> element.
std::string page_data(const std::vector<Results>& results);

}  // namespace gradspec
