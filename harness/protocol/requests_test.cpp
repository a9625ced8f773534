#include "harness/protocol/requests.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

using nlohmann::json;
using Names = std::set<std::string>;

json sent(const Statement& statement) {
  const Program program = {{statement}};
  const Request request = {&program};
  return json::parse(batch_line({{&request, 1}}))["run"][0]["program"][0];
}

json schema_for(const std::string& name) {
  return json::parse(std::ifstream("docs/schemas/protocol.schema.json"))["$defs"].at(name);
}

TEST(Requests, ABatchIsOneLine) {
  const Program program = {
      {{.op = Op::With,
        .guard = {Wrapper::Kind::InferenceMode, {Setting::Off}},
        .body = {{.op = Op::Probe, .name = "a", .value = Operand::name("x")},
                 {.op = Op::Mul, .target = "y", .args = {Operand::of(0.1), Operand::boolean(true)}},
                 {.op = Op::Return}}}},
      FieldSet().set(index_of(Field::Inference))};
  const Request request = {&program};
  const std::string line =
      batch_line({{&request, 1}, 7, false, Start::Fresh, std::chrono::milliseconds(1500)});
  EXPECT_EQ(line.find('\n'), line.size() - 1);
  EXPECT_EQ(json::parse(line), json::parse(R"({"fresh": true, "seconds": 1.5, "run": [
      {"id": 7, "end": ["inference"], "program": [
        {"op": "with", "guard": {"kind": "inference_mode", "mode": false}, "as": null, "body": [
          {"op": "probe", "label": "a", "value": {"name": "x"}, "read": []},
          {"op": "mul", "args": [{"literal": 0.1}, {"literal": true}], "as": "y"},
          {"op": "return", "value": {"literal": null}}]}]}]})"));
}

TEST(Requests, TextStaysText) {
  std::string text = "é";
  for (int letter = 0; letter < 128; ++letter) text += static_cast<char>(letter);
  const Request request = {nullptr, text};
  EXPECT_EQ(json::parse(batch_line({{&request, 1}, 1, true}))["run"][0]["source"], text);
  EXPECT_EQ(sent({.op = Op::Probe, .name = text})["label"], text);
}

TEST(Schema, HasEveryStatementWithTheKeysThatAreSent) {
  const json schema = schema_for("statement");
  std::map<std::string, Names> required;
  for (const json& rule : schema["allOf"]) {
    for (const json& op : rule["if"]["properties"]["op"]["enum"]) {
      required[op] = rule["then"]["required"].get<Names>();
    }
  }
  Names ops;
  for (const StatementRow& row : statement_table()) {
    json statement = sent({.op = row.op});
    statement.erase("op");
    Names keys;
    for (const auto& item : statement.items()) {
      keys.insert(item.key());
      EXPECT_TRUE(schema["properties"].contains(item.key())) << item.key();
    }
    EXPECT_EQ(std::ssize(keys), std::ranges::count_if(row.parts, [](const Part& part) {
                return part.slot != Slot::Nothing && !part.feature;
              }));
    EXPECT_EQ(required[std::string(row.key())], keys) << row.key();
    ops.emplace(row.key());
  }
  EXPECT_EQ(schema["properties"]["op"]["enum"].get<Names>(), ops);
}

TEST(Schema, APartWithAFeatureOfItsOwnIsSentOnlyWhereItIsSet) {
  EXPECT_FALSE(sent({.op = Op::Function}).contains("generate_vmap_rule"));
  EXPECT_EQ(sent({.op = Op::Function, .generates_vmap_rule = true})["generate_vmap_rule"], true);
}

TEST(Schema, HasEveryFeatureFieldAndWrapper) {
  EXPECT_EQ(schema_for("feature")["enum"], json(names_of(FeatureSet().set())));
  EXPECT_EQ(schema_for("fields")["items"]["enum"], json(names_of(FieldSet().set())));
  const json event = schema_for("event")["properties"];
  for (const FieldRow& row : field_table()) EXPECT_TRUE(event.contains(row.name)) << row.name;

  Names kinds = {"named"};
  for (const WrapperForm& form : wrapper_forms()) {
    kinds.insert(sent({.op = Op::With, .guard = form.wrapper})["guard"]["kind"].get<std::string>());
  }
  EXPECT_EQ(schema_for("wrapper")["properties"]["kind"]["enum"].get<Names>(), kinds);
}

}  // namespace
}  // namespace gradspec
