#include "harness/causes/listed.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/language/editions.hpp"
#include "spec/language/implied.hpp"

namespace gradspec {
namespace {

bool is_part(const std::string& name) {
  const std::optional<Feature> feature = find_feature(name);
  return feature && implied_by(*feature) != *feature;
}

}  // namespace

bool Gaps::allows(const std::string& feature) const {
  const auto has = [&](Feature each) { return features.contains(std::string(to_string(each))); };
  const std::optional<Feature> found = find_feature(feature);
  if (!found) return false;
  if (edition_of(*found) > edition) return true;
  // A list from before features had parts had only one name for a `backward` with no options.
  if (found == Feature::RetainGraph && has(Feature::BackwardCreateGraph) &&
      std::ranges::none_of(features, is_part))
    return true;
  return has(*found) || has(implied_by(*found));
}

void Gaps::set_features(const std::vector<std::string>& missing) {
  features = {missing.begin(), missing.end()};
  edition = kEdition;
}

std::string unused_id(const std::vector<ListedCause>& causes, const std::string& wanted) {
  std::string id = wanted;
  for (int number = 2; std::ranges::count(causes, id, &ListedCause::id) > 0; ++number)
    id = fmt::format("{}-{}", wanted, number);
  return id;
}

}  // namespace gradspec
