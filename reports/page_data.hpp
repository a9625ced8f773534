// The JSON that the page's scripts read. reports/page/data.js unpacks it.
#pragma once

#include <string>

#include "reports/html.hpp"

namespace gradspec {

// Safe inside a <script> element.
std::string page_data(const ResultsSource& source);

}  // namespace gradspec
