#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>

#include "harness/causes/deviations_file.hpp"
#include "harness/schemas/parts.hpp"
#include "harness/schemas/schemas.hpp"

namespace gradspec {
namespace {

using namespace schema;

Json words(std::string_view meaning) { return described(meaning, defined("text")); }

Json with_keys(const std::vector<std::string>& required, const Json& properties) {
  Json map = map_of(properties);
  map["type"] = "object";
  if (!required.empty()) map["required"] = required;
  return map;
}

Json one_or_list(const std::string& name) {
  return any_of({defined(name), list_of(defined(name))});
}

std::string pattern_of(const std::vector<std::string>& names) {
  static const std::regex special("[().*+]");
  return std::regex_replace(fmt::format("{}", fmt::join(names, "|")), special, R"(\$&)");
}

// The names are there by themselves too, since an editor cannot complete a pattern.
Json fact() {
  const std::vector<std::string> names = fact_names();
  return any_of({one_of(names), matching(fmt::format(R"(^( *({})?({})({})? *(\||$))+$)", kInner,
                                                     pattern_of(names), kTwice))});
}

Json symptom() {
  const std::vector<std::string> names = symptom_names();
  return any_of({one_of(names), matching(fmt::format("^({})=", pattern_of(names)))});
}

Json trigger() {
  return with_keys(
      {}, {{"has", described("Facts that must all hold. `a | b` is either.", one_or_list("fact"))},
           {"shows", described("What goes wrong: any of these.", one_or_list("symptom"))},
           {"error", words("Part of an error's message.")},
           {"raised_in", words("Part of the file and function that raised it.")},
           {"cure", described("A rewrite that makes the failure go.", one_of(cure_names()))}});
}

Json cause() {
  std::vector<std::string> statuses;
  for (const CauseStatus status : kCauseStatuses) statuses.emplace_back(to_string(status));
  const Json places = list_of(defined("text"));
  const Json pin = any_of(
      {places, with_keys({"difference"}, {{"difference", defined("text")}, {"places", places}})});
  const Json program =
      with_keys({"case"}, {{"difference", defined("text")}, {"case", of_type("object")}});
  return with_keys(
      {"id"}, {{"id", words("Its name in reports.")},
               {"title", words("What goes wrong. Without it, `extends` must explain the cause.")},
               {"status", one_of(statuses)},
               {"reason", words("Why it happens.")},
               {"link", words("Your report of it.")},
               {"versions", words(R"(The versions for which it holds, such as ">=2.1, <2.5".)")},
               {"when", described("How its other forms are recognised.", one_or_list("trigger"))},
               {"cases", described("Where each case differs.", map_of(Json::object(), pin))},
               {"programs", described("The smallest programs that show it.", list_of(program))}});
}

}  // namespace

std::string schema_of_deviations() {
  const Json gaps = map_of({{"edition", {{"type", "integer"}}},
                            {"features", list_of(one_of(names_of(FeatureSet().set())))},
                            {"cases", list_of(defined("text"))}});
  Json list = with_keys(
      {"format"},
      {{"format", {{"const", kDeviationsFormat}}},
       {"extends", words("Another list, relative to this one, that explains some of its causes.")},
       {"written_for", words("The version of the implementation that the list was written for.")},
       {"causes", list_of(cause())},
       {"unsupported", described("Anything else that is unsupported fails the run.", gaps)}});
  list["if"] = {{"required", {"extends"}}};
  list["else"]["properties"]["causes"]["items"]["required"] = Json::array({"title"});
  list["definitions"] = {
      {"text", text()}, {"fact", fact()}, {"symptom", symptom()}, {"trigger", trigger()}};
  return document("A gradspec list of known deviations", list);
}

}  // namespace gradspec
