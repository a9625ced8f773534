// Which features a profile gives its framework.
#include <fmt/format.h>

#include <algorithm>

#include "harness/profile/profile.hpp"

namespace gradspec {
namespace {

// No spelling shows that a framework has these, so its profile must say so.
bool needs_condition(Feature feature) {
  using enum Feature;
  constexpr std::array kUnshown = {BareDecorators,   BareInferenceMode, SetGradEnabledDecorator,
                                   SetupContext,     ApplyKeywords,     CheckpointKeywords,
                                   GenerateVmapRule, AutocastFloat32,   GradientChecks,
                                   VjpMethod,        ClearSavedTensors, CheckpointReads,
                                   VmapChecks,       FunctionalChecks};
  return std::ranges::count(kUnshown, feature) > 0;
}

// What `features` says of it, or null.
const std::string* condition_of(const Profile& profile, Feature feature) {
  auto found = profile.conditions.find(feature);
  if (found == profile.conditions.end() && feature == Feature::BareInferenceMode)
    found = profile.conditions.find(Feature::BareDecorators);
  return found != profile.conditions.end() ? &found->second : nullptr;
}

std::string why_unspelled(const Profile& profile, Feature feature) {
  // A compiler's probes copy the tensors that they look at, whatever the program does.
  const bool needs_parts = feature == Feature::Tensors && profile.is_compiler();
  for (const SpellingRow& row : spelling_table()) {
    if ((needs_parts ? whole_of(row.feature) : row.feature) == feature &&
        !profile.spellings.contains(row.key))
      return fmt::format("its profile has no spelling '{}'", row.key);
  }
  return "";
}

std::string why_no_option(const Profile& profile, Feature feature) {
  const std::string hole = option_of_backward(feature);
  if (hole.empty()) return "";
  const auto backward = profile.spellings.find("backward");
  if (backward == profile.spellings.end()) return why_unspelled(profile, Feature::BackwardCall);
  const std::vector<std::string> holes = holes_in(backward->second);
  if (std::ranges::count(holes, hole) > 0) return "";
  // A framework that never frees a graph needs no option to retain it. A released profile with
  // $create_graph alone is taken to mean that, and any other can say so.
  if (feature == Feature::RetainGraph &&
      (std::ranges::count(holes, "$create_graph") > 0 || profile.conditions.contains(feature)))
    return "";
  return "its profile's 'backward' has no " + hole;
}

// An option that is a feature of its own: every spelling that may have its placeholder must.
std::string why_no_keyword(const Profile& profile, Feature feature) {
  static const std::map<Feature, std::string> keywords = {{Feature::Strict, "$strict"},
                                                          {Feature::Vectorize, "$vectorize"},
                                                          {Feature::Prepend, "$prepend"},
                                                          {Feature::NoEarlyStop, "$early_stop"}};
  const auto keyword = keywords.find(feature);
  if (keyword == keywords.end()) return "";
  const std::string& hole = keyword->second;
  std::string why = "no spelling of its profile has " + hole;
  for (const auto& [key, text] : profile.spellings) {
    if (std::ranges::count(find_spelling(key)->holes, hole) == 0) continue;
    if (std::ranges::count(holes_in(text), hole) == 0)
      return fmt::format("its profile's '{}' has no {}", key, hole);
    why.clear();
  }
  return why;
}

// Whatever its whole or its parts may lack.
std::string why_not_itself(const Profile& profile, Feature feature) {
  if (std::string why = why_unspelled(profile, feature); !why.empty()) return why;
  if (std::string why = why_no_option(profile, feature); !why.empty()) return why;
  if (std::string why = why_no_keyword(profile, feature); !why.empty()) return why;
  const std::string* condition = condition_of(profile, feature);
  const bool denied = condition == nullptr ? needs_condition(feature) : *condition == "False";
  return denied ? "its profile does not give it this feature" : "";
}

}  // namespace

std::string option_of_backward(Feature feature) {
  if (feature == Feature::RetainGraph) return "$retain_graph";
  return feature == Feature::BackwardCreateGraph ? "$create_graph" : "";
}

std::vector<Feature> parts_that_make(Feature whole) {
  std::vector<Feature> parts;
  if (std::ranges::count(spelling_table(), whole, &SpellingRow::feature) > 0) return parts;
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    if (kWholes[i] == whole && i != index_of(whole)) parts.push_back(static_cast<Feature>(i));
  }
  return parts;
}

std::string why_never(const Profile& profile, Feature feature) {
  for (const Feature each : {whole_of(feature), feature}) {
    if (std::string why = why_not_itself(profile, each); !why.empty()) return why;
  }
  // A matrix is made by a statement of its own, but probes read it as a tensor.
  if (feature == Feature::Matrices) return why_not_itself(profile, Feature::Tensors);
  const std::vector<Feature> parts = parts_that_make(feature);
  const auto is_there = [&](Feature part) { return why_not_itself(profile, part).empty(); };
  if (parts.empty() || std::ranges::any_of(parts, is_there)) return "";
  return why_not_itself(profile, parts.front());
}

std::string why_not_about(const Profile& profile, const std::vector<Clause>& clauses) {
  const auto is_about_default = [](Clause clause) {
    return clause == Clause::ModeInitial || clause == Clause::ThreadFresh;
  };
  if (profile.turn_on.empty() || std::ranges::none_of(clauses, is_about_default)) return "";
  return "it tests the default mode, and the profile says that grad is off by default";
}

std::vector<std::pair<std::string, std::string>> spelled_names_of(const Profile& profile,
                                                                  Feature feature) {
  std::vector<std::pair<std::string, std::string>> names;
  for (const auto& [key, text] : profile.spellings) {
    if (find_spelling(key)->feature != feature) continue;
    for (const std::string& name : dotted_names_in(text)) names.emplace_back(key, name);
  }
  return names;
}

std::vector<std::string> stated_conditions_of(const Profile& profile, Feature feature) {
  std::vector<std::string> conditions;
  if (feature == Feature::TypeParams) conditions.emplace_back("sys.version_info >= (3, 12)");
  const std::string* own = condition_of(profile, feature);
  if (own != nullptr && *own != "True") conditions.push_back(*own);
  return conditions;
}

std::vector<std::string> conditions_of(const Profile& profile, Feature feature) {
  std::vector<std::string> conditions = stated_conditions_of(profile, feature);
  for (const auto& [key, name] : spelled_names_of(profile, feature)) {
    const std::string condition = name + " is not None";
    if (std::ranges::count(conditions, condition) == 0) conditions.push_back(condition);
  }
  return conditions;
}

}  // namespace gradspec
