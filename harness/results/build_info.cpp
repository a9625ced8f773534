#include "harness/results/build_info.hpp"

#include <fmt/chrono.h>

#include <ctime>

namespace gradspec {

std::string_view version() { return GRADSPEC_VERSION; }

std::string utc_now() {
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
}

}  // namespace gradspec
