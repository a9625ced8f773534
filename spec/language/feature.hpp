// The parts of the language that an implementation may lack.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gradspec {

#define PART(name, text, whole) FEATURE(name, text)

enum class Feature : std::uint8_t {
#define FEATURE(name, text) name,
#include "spec/language/features.def"
#undef FEATURE
};

inline constexpr std::array kFeatureNames = {
#define FEATURE(name, text) std::string_view(text),
#include "spec/language/features.def"
#undef FEATURE
};

#undef PART

inline constexpr std::array kWholes = {
#define FEATURE(name, text) Feature::name,
#define PART(name, text, whole) Feature::whole,
#include "spec/language/features.def"
#undef FEATURE
#undef PART
};

inline constexpr std::size_t kFeatureCount = kFeatureNames.size();
using FeatureSet = std::bitset<kFeatureCount>;

constexpr std::size_t index_of(Feature feature) { return static_cast<std::size_t>(feature); }
// The feature that this one is a part of, or else itself.
constexpr Feature whole_of(Feature feature) { return kWholes[index_of(feature)]; }

// The name in profiles and in the protocol, such as "guard_objects".
std::string_view to_string(Feature feature);
std::optional<Feature> find_feature(std::string_view name);
std::vector<std::string> names_of(const FeatureSet& features);
// What is `needed` and not `there`, without the parts of what is missing whole.
std::vector<std::string> names_of_missing(const FeatureSet& there,
                                          const FeatureSet& needed = FeatureSet().set());

}  // namespace gradspec
