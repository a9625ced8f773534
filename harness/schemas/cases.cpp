#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/schemas/parts.hpp"
#include "harness/schemas/schemas.hpp"
#include "spec/language/clause.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/limits.hpp"
#include "spec/language/read_program.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

using namespace schema;

// A matrix's `$variable` may stand for any value or key.
constexpr const char* kVariable = "^\\$";

Json or_variable(const Json& schema) { return any_of({schema, defined("variable")}); }

Json with_keys(const Json& properties) {
  Json map = map_of(properties);
  map["patternProperties"][kVariable] = true;
  return map;
}

Json with_any_keys(const Json& value) { return or_variable(map_of(Json::object(), value)); }

// The table's spellings, for completion, and the other ways to write their calls.
Json wrappers(bool guards_only, bool may_be_name) {
  std::vector<std::string> spellings;
  for (const WrapperForm& form : wrapper_forms()) {
    if (!guards_only || (form.wrapper.is_guard() && !form.wrapper.bare))
      spellings.emplace_back(form.spelling);
  }
  std::vector<std::string_view> names;
  for (const WrapperRow& row : wrapper_table()) {
    if (row.is_guard || !guards_only) names.push_back(row.name);
  }
  Json name = text();
  name["pattern"] = "^[^()]+$";
  return any_of(
      {one_of(spellings),
       matching(fmt::format(R"(^(torch\.[a-z_.]*)?({}) *\(.*\)$)", fmt::join(names, "|"))),
       may_be_name ? name : defined("variable")});
}

Json handlers() {
  Json properties = Json::object();
  for (const std::string& error : handler_names()) properties[error] = defined("block");
  return or_variable(with_keys(properties));
}

Json value_of(const Part& part) {
  switch (part.slot) {
    case Slot::Nothing: return or_variable(of_type("null"));
    case Slot::Label:
    case Slot::Use:
    case Slot::Define:
    case Slot::UseOther:
    case Slot::DefineOther:
    case Slot::Target:
    case Slot::Doc: return defined("text");
    case Slot::Word:
      return part.choices.empty() ? defined("text") : or_variable(one_of(part.choices));
    case Slot::Guard: return wrappers(true, false);
    case Slot::GuardOrName: return wrappers(true, true);
    case Slot::Value: return defined("value");
    case Slot::Number: return or_variable(of_type("number"));
    case Slot::Args:
    case Slot::Pair: return defined("values");
    case Slot::Kwargs:
    case Slot::Defaults: return with_any_keys(defined("value"));
    case Slot::Count:
      return or_variable(
          {{"type", "integer"}, {"minimum", part.required ? 1 : 0}, {"maximum", kMaxCallDepth}});
    case Slot::Flag: return defined("flag");
    case Slot::Reads:
      return or_variable(
          list_of(or_variable(one_of(names_of(FieldSet().set().reset(index_of(Field::Error)))))));
    case Slot::Decorators: return or_variable(list_of(defined("decorator")));
    case Slot::Params:
    case Slot::KeywordOnly: return or_variable(list_of(defined("text")));
    case Slot::Annotations: return with_any_keys(or_variable(one_of(annotation_names())));
    case Slot::Handlers: return handlers();
    case Slot::Body:
    case Slot::Methods:
    case Slot::Finally: break;
  }
  return defined("block");
}

Json parts_of(const StatementRow& row) {
  Json properties = Json::object();
  std::vector<std::string_view> required;
  for (const Part& part : row.parts) {
    properties[std::string(part.key)] = value_of(part);
    if (part.required) required.push_back(part.key);
  }
  Json statement = with_keys(properties);
  statement["required"] = required;
  return statement;
}

// The key that names a statement decides which others it may have.
Json statement() {
  Json map = {{"type", "object"}};
  std::vector<std::string> keys;
  std::vector<std::string> bare;
  for (const StatementRow& row : statement_table()) {
    const std::string& key = keys.emplace_back(row.key());
    if (may_be_bare(row)) bare.push_back(key);
    map["properties"][key]["description"] = row.meaning;
    map["dependencies"][key] = parts_of(row);
  }
  map["not"]["propertyNames"]["not"] = or_variable(one_of(keys));  // It has one of them.
  return any_of({map, one_of(bare), defined("variable")});
}

Json reading(const FieldRow& row) {
  if (row.field == Field::Error) {
    std::vector<std::string> errors = error_names();
    errors.insert(errors.end(), {std::string(kNoError), "None"});
    return any_of({one_of(errors), of_type("null"), defined("variable")});
  }
  const Json worded = with_keys({{"text", defined("text")}, {"object", defined("text")}});
  switch (row.type) {
    case FieldRow::Type::Boolean: return any_of({defined("flag"), of_type("null")});
    case FieldRow::Type::Number: return or_variable({{"type", Json::array({"number", "null"})}});
    case FieldRow::Type::Text: return any_of({defined("text"), worded});
    case FieldRow::Type::Any: break;
  }
  return any_of({defined("flag"), of_type("number"), worded});
}

Json event() {
  Json fields = Json::object();
  for (const FieldRow& row : field_table())
    fields[std::string(row.name)] = described(row.meaning, reading(row));
  Json labelled = map_of(Json::object(), or_variable(with_keys(fields)));
  labelled.update({{"minProperties", 1}, {"maxProperties", 1}});
  return any_of({labelled, defined("text")});
}

Json one_case() {
  std::vector<std::string> clauses;
  for (const ClauseRow& row : kClauses) clauses.emplace_back(row.id);
  const Json matrix = map_of(Json::object(), map_of(Json::object(), true));
  Json map = with_keys({
      {"id", described("Unique among the cases of a run.", defined("text"))},
      {"about", described("One sentence.", defined("text"))},
      {"link", described("The address of a public report.", defined("text"))},
      {"clauses", described("The rules that the case is about.",
                            or_variable(list_of(or_variable(one_of(clauses)))))},
      {"matrix", described("Variants of the case, each with its `$variables`. A list multiplies.",
                           any_of({matrix, list_of(matrix)}))},
      {"program", described("The statements.", defined("block"))},
      {"expect", described("Every event in order, with the fields that are judged.",
                           or_variable(list_of(event())))},
      {"judge_all", described("Judge `expect` past an unspecified step too.", defined("flag"))},
  });
  map["type"] = "object";
  map["required"] = Json::array({"id", "program"});
  return map;
}

}  // namespace

std::string schema_of_cases() {
  Json cases = list_of(defined("case"));
  cases["definitions"] = {
      {"case", one_case()},
      {"block", or_variable(list_of(defined("statement")))},
      {"statement", statement()},
      {"decorator", wrappers(false, true)},
      {"value", any_of({defined("text"), with_keys({{"text", defined("text")}})})},
      {"values", or_variable(list_of(defined("value")))},
      {"flag", or_variable(of_type("boolean"))},
      {"text", text()},
      {"variable", matching(kVariable)},
  };
  return document("A file of gradspec cases", cases);
}

}  // namespace gradspec
