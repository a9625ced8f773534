#include "harness/python/worker.hpp"

#include <nlohmann/json.hpp>

#include "spec/input/files.hpp"
#include "spec/language/modes.hpp"

namespace gradspec::python {
namespace {

using nlohmann::json;

json requirements_of(const Profile& profile, Feature feature) {
  const auto absence = profile.absences.find(feature);
  return {{"names", spelled_names_of(profile, feature)},
          {"conditions", stated_conditions_of(profile, feature)},
          {"absent", absence != profile.absences.end() ? absence->second : "False"}};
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
  setup["snippets"] = json::array();
  for (const Snippet& snippet : profile.snippets)
    setup["snippets"].push_back(json::array({snippet.kind, snippet.text}));
  return {.words = {interpreter, (data_folder() / "python" / "worker.py").string()},
          .setup_json = setup.dump(),
          .can_start_over = true};
}

}  // namespace gradspec::python
