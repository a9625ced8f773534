#include "harness/causes/listed.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gradspec {

std::string unused_id(const std::vector<ListedCause>& causes, const std::string& wanted) {
  std::string id = wanted;
  for (int number = 2; std::ranges::count(causes, id, &ListedCause::id) > 0; ++number)
    id = fmt::format("{}-{}", wanted, number);
  return id;
}

}  // namespace gradspec
