#include "harness/python/worker.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "spec/input/files.hpp"
#include "spec/language/modes.hpp"

namespace gradspec::python {
namespace {

using nlohmann::json;

// What a profile says of a whole, it says of each part too.
json requirements_of(const Profile& profile, Feature feature) {
  json needs = {{"names", spelled_names_of(profile, feature)},
                {"whole", to_string(whole_of(feature))},
                {"conditions", json::array()},
                {"absent", json::array()},
                {"any_of", json::array()}};
  for (const Feature each : std::set{whole_of(feature), feature}) {
    for (const std::string& condition : stated_conditions_of(profile, each))
      needs["conditions"].push_back(condition);
    if (profile.absences.contains(each)) needs["absent"].push_back(profile.absences.at(each));
  }
  for (const Feature part : parts_that_make(feature)) needs["any_of"].push_back(to_string(part));
  return needs;
}

}  // namespace

AdapterCommand worker_command(const Runtime& runtime, const std::string& interpreter,
                              const FeatureSet& wanted) {
  const Profile& profile = runtime.profile();
  json setup = {
      {"name", profile.name},
      {"import", profile.imports},
      {"runtime", runtime.everything()},
      {"isolate", profile.isolate},
      {"hidden_state", profile.hidden_state},
      {"reset", profile.reset},
      {"turn_on", profile.turn_on},
      {"compiles", profile.is_compiler()},
      {"set_mode", spell(profile.spellings, "set_mode", {"mode"})},
      {"features", json::object()},
      {"lacks", json::object()},
      {"preload", json::object()},
  };
  for (std::size_t i = 1; i < kFeatureCount; ++i) {
    const auto feature = static_cast<Feature>(i);
    const std::string name(to_string(feature));
    if (const std::string why = why_never(profile, feature); !why.empty()) {
      setup["lacks"][name] = why;
    } else {
      setup["features"][name] = requirements_of(profile, feature);
    }
    if (wanted[i] && profile.preloads.contains(feature))
      setup["preload"][name] = profile.preloads.at(feature);
  }
  for (const FlagRow& row : kFlags) {
    setup["flags"][std::string(row.name)] =
        json::array({to_string(row.feature), spell(profile.spellings, row.spelling)});
  }
  for (const FieldRow& row : field_table()) {
    if (row.type == FieldRow::Type::Boolean) setup["booleans"].push_back(std::string(row.name));
  }
  setup["snippets"] = json::array();
  for (const Snippet& snippet : profile.snippets)
    setup["snippets"].push_back(json::array({snippet.kind, snippet.text}));
  return {.words = {interpreter, (data_folder() / "python" / "worker.py").string()},
          .setup_json = setup.dump(),
          .can_start_over = true};
}

}  // namespace gradspec::python
