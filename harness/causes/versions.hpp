// Ranges of an implementation's versions.
#pragma once

#include <string_view>

namespace gradspec {

// A range is comparisons joined by commas, as in ">=2.1, <2.5". A version alone, such as "2.14",
// stands for every version that starts so.
bool is_version_range(std::string_view range);

// Only the leading numbers count: 2.15.0a0+git1234 is 2.15.0. The empty range holds everything.
bool in_range(std::string_view version, std::string_view range);

// 2.14.1 and 2.14.1+cpu are, and 2.14.1 and 2.15.0a0 are not.
bool is_same_release(std::string_view left, std::string_view right);

}  // namespace gradspec
