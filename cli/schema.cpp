#include <map>
#include <memory>

#include "cli/common.hpp"
#include "harness/schemas/schemas.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

int print_schema(const std::string& name) {
  const std::map<std::string, std::string (*)()> schemas = {{"cases", schema_of_cases},
                                                            {"deviations", schema_of_deviations},
                                                            {"profile", schema_of_profiles}};
  if (!schemas.contains(name)) {
    std::vector<std::string> names;
    for (const auto& [known, make] : schemas) names.push_back(known);
    throw InputError(unknown_word("schema", name, names));
  }
  print_now(schemas.at(name)());
  return 0;
}

}  // namespace

Command schema_command() {
  const auto name = std::make_shared<std::string>();
  return {
      .name = "schema",
      .summary = "Print a JSON Schema, with which an editor completes and checks a file",
      .examples =
          "  gradspec schema cases > cases.schema.json\n"
          "  gradspec schema profile > profile.schema.json",
      .options = {{"KIND", "", "cases, profile or deviations", name.get(), true}},
      .run = [name] { return print_schema(*name); },
  };
}

}  // namespace gradspec
