#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/placing/placements.hpp"
#include "harness/profile/keys.hpp"
#include "harness/profile/spellings.hpp"
#include "harness/schemas/parts.hpp"
#include "harness/schemas/schemas.hpp"

namespace gradspec {
namespace {

using namespace schema;

Json text_for_each(const std::vector<std::string>& keys) {
  Json properties = Json::object();
  for (const std::string& key : keys) properties[key] = defined("text");
  return map_of(properties);
}

Json spellings() {
  Json properties = Json::object();
  for (const SpellingRow& row : spelling_table()) {
    std::string meaning = fmt::format("For the feature `{}`.", to_string(row.feature));
    if (!row.holes.empty()) meaning += fmt::format(" May use {}.", fmt::join(row.holes, ", "));
    properties[std::string(row.key)] = described(meaning, defined("text"));
  }
  return map_of(properties);
}

Json value_of(ProfileKey::Shape shape) {
  using enum ProfileKey::Shape;
  switch (shape) {
    case Text: return defined("text");
    case Flag: return of_type("boolean");
    case Seconds:
      return {{"type", "number"}, {"exclusiveMinimum", 0}, {"maximum", kMaxProfileSeconds}};
    case Words: return {{"type", "array"}, {"items", defined("text")}, {"minItems", 1}};
    case Texts: return list_of(defined("text"));
    case Placements: return list_of(one_of(placement_names()));
    case Spellings: return spellings();
    case ByFeature: return defined("by_feature");
    case ByError: break;
  }
  return text_for_each(error_kinds_of_profiles());
}

Json having(const std::vector<std::string>& keys) { return {{"required", keys}}; }

}  // namespace

std::string schema_of_profiles() {
  Json properties = Json::object();
  for (const ProfileKey& key : kProfileKeys)
    properties[std::string(key.name)] = described(key.meaning, value_of(key.shape));
  Json profile = map_of(properties);
  profile["type"] = "object";
  profile.update(any_of({having({"extends"}), having({"name", "command"}),
                         having({"name", "import", "version", "spellings"})}));
  profile["definitions"] = {{"text", text()},
                            {"by_feature", text_for_each(names_of(FeatureSet().set()))}};
  return document("A gradspec profile", profile);
}

}  // namespace gradspec
