#include "spec/language/feature.hpp"

namespace gradspec {

std::string_view to_string(Feature feature) { return kFeatureNames[index_of(feature)]; }

std::optional<Feature> find_feature(std::string_view name) {
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    if (kFeatureNames[i] == name) return static_cast<Feature>(i);
  }
  return std::nullopt;
}

std::vector<std::string> names_of(const FeatureSet& features) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    if (features[i]) names.emplace_back(kFeatureNames[i]);
  }
  return names;
}

std::vector<std::string> names_of_missing(const FeatureSet& there, const FeatureSet& needed) {
  FeatureSet missing = needed & ~there;
  if (missing.none()) return {};
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    if (const std::size_t whole = index_of(kWholes[i]); whole != i && missing[whole])
      missing.reset(i);
  }
  return names_of(missing);
}

}  // namespace gradspec
