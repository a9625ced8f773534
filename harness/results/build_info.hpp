// Which gradspec this is, and when a result was made.
#pragma once

#include <string>
#include <string_view>

namespace gradspec {

std::string_view version();

// As 2026-01-31T23:59:59Z.
std::string utc_now();

}  // namespace gradspec
