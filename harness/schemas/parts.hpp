// The pieces from which schemas are built.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace gradspec::schema {

using Json = nlohmann::ordered_json;

inline Json of_type(std::string_view type) { return {{"type", type}}; }
inline Json one_of(const std::vector<std::string>& words) { return {{"enum", words}}; }
inline Json any_of(const std::vector<Json>& schemas) { return {{"anyOf", schemas}}; }
inline Json matching(std::string_view pattern) {
  return {{"type", "string"}, {"pattern", pattern}};
}
inline Json defined(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }

// gradspec reads any scalar as text, where an editor sees a number in `2.10`.
inline Json text() { return {{"type", {"string", "number", "boolean", "null"}}}; }

// Null is an empty list or map.
inline Json list_of(const Json& item) {
  return {{"type", Json::array({"array", "null"})}, {"items", item}};
}
inline Json map_of(const Json& properties, const Json& other_values = false) {
  return {{"type", Json::array({"object", "null"})},
          {"properties", properties},
          {"additionalProperties", other_values}};
}

inline Json described(std::string_view meaning, Json schema) {
  if (schema.contains("$ref"))
    schema = {{"allOf", Json::array({schema})}};  // It takes no siblings.
  schema["description"] = meaning;
  return schema;
}

inline std::string document(std::string_view title, const Json& schema) {
  Json whole = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
  whole.update(schema);
  return whole.dump(1) + "\n";
}

}  // namespace gradspec::schema
