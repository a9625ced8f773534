#include "harness/diagnosis/gains.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "harness/profile/start_mode.hpp"
#include "spec/language/implied.hpp"
#include "spec/language/needs.hpp"

namespace gradspec {
namespace {

struct Addition {
  std::string text;
  Profile profile;  // With it.
};

bool is_turned_off(const Profile& profile, Feature feature) {
  const auto condition = profile.conditions.find(feature);
  return condition != profile.conditions.end() && condition->second == "False";
}

std::optional<Addition> with_spellings(Profile profile, Feature feature) {
  std::vector<std::string_view> keys;
  for (const SpellingRow& row : spelling_table()) {
    if (row.feature != feature || profile.spellings.contains(row.key)) continue;
    profile.spellings.emplace(row.key, fmt::format("{}", fmt::join(row.holes, " ")));
    keys.push_back(row.key);
  }
  if (keys.empty()) return std::nullopt;
  return Addition{fmt::format("{}", fmt::join(keys, ", ")), std::move(profile)};
}

std::optional<Addition> with_option(Profile profile, const std::string& hole) {
  const auto backward = profile.spellings.find("backward");
  if (backward == profile.spellings.end()) return std::nullopt;
  backward->second += " " + hole;
  return Addition{hole + " in backward", std::move(profile)};
}

std::optional<Addition> with_claim(Profile profile, Feature feature) {
  profile.conditions[feature] = "True";
  if (implied_by(feature) != feature || !why_never(profile, feature).empty()) return std::nullopt;
  return Addition{fmt::format("features: {{{}: true}}", to_string(feature)), std::move(profile)};
}

std::optional<Addition> addition_for(const Profile& profile, Feature feature) {
  if (why_never(profile, feature).empty() || is_turned_off(profile, feature) ||
      is_turned_off(profile, whole_of(feature)))
    return std::nullopt;
  if (auto addition = with_spellings(profile, feature)) return addition;
  const std::string hole = option_of_backward(feature);
  return hole.empty() ? with_claim(profile, feature) : with_option(profile, hole);
}

FeatureSet features_spelled(const Profile& profile) {
  FeatureSet features;
  for (std::size_t i = 0; i < kFeatureCount; ++i)
    features.set(i, why_never(profile, static_cast<Feature>(i)).empty());
  return features;
}

std::vector<FeatureSet> needs_of(const std::vector<Case>& cases, const Profile& profile) {
  std::vector<FeatureSet> needs;
  for (const Case& each : cases) {
    if (why_not_about(profile, each.clauses).empty())
      needs.push_back(features_of(with_start_by_guard(each, profile)));
  }
  return needs;
}

std::size_t count_runnable(const std::vector<FeatureSet>& needs, const FeatureSet& there) {
  return std::ranges::count_if(needs,
                               [&](const FeatureSet& each) { return (each & ~there).none(); });
}

}  // namespace

FeatureSet features_of(const Case& subject) {
  ClauseSet cited;
  for (const Clause clause : subject.clauses) cited.set(index_of(clause));
  return features_of(subject.program, cited);
}

std::vector<Gain> gains_for(const Profile& profile, const FeatureSet& there,
                            const std::vector<Case>& cases) {
  const std::vector<FeatureSet> needs = needs_of(cases, profile);
  const std::size_t runnable = count_runnable(needs, there);
  const FeatureSet unspelled = ~features_spelled(profile);
  std::vector<Gain> gains;
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    const auto feature = static_cast<Feature>(i);
    const std::optional<Addition> addition = addition_for(profile, feature);
    if (!addition) continue;
    const FeatureSet then = there | (features_spelled(addition->profile) & unspelled);
    // With `set_mode`, no case needs a guard for the mode that it starts in.
    const std::size_t then_runnable = feature == Feature::SetMode
                                          ? count_runnable(needs_of(cases, addition->profile), then)
                                          : count_runnable(needs, then);
    const std::size_t needed_by =
        std::ranges::count_if(needs, [&](const FeatureSet& each) { return each[i]; });
    if (needed_by > 0) gains.push_back({addition->text, then_runnable - runnable, needed_by});
  }
  std::ranges::stable_sort(gains, std::greater{},
                           [](const Gain& each) { return std::pair(each.gained, each.needed_by); });
  return gains;
}

std::string to_string(const std::vector<Gain>& gains) {
  std::string text = "gains  needed by  missing\n";
  for (const Gain& each : gains)
    text += fmt::format("{:5}  {:9}  {}\n", each.gained, each.needed_by, each.addition);
  return text;
}

}  // namespace gradspec
