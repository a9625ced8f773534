// A JSON text whose values can say where in the text they are.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gradspec {

using Json = nlohmann::ordered_json;

// `text` must outlive the document.
class JsonDocument {
 public:
  // Throws InputError for bad syntax, a repeated key, or nesting that no result file has.
  JsonDocument(const std::string& text, std::string file);

  const Json& root() const { return root_; }

  // Throws an InputError with the line, column and path ("cases[3].outcome") of a value.
  [[noreturn]] void fail_at(const Json& value, const std::string& message) const;

 private:
  class Builder;

  [[noreturn]] void fail_at_byte(std::size_t offset, const std::string& message) const;

  std::string_view text_;
  std::string file_;
  Json root_;
  std::vector<std::size_t> offsets_;  // Of each value, in the order of the text.
};

// Each accessor fails at this value when it is of another type.
class JsonValue {
 public:
  JsonValue(const JsonDocument& document, const Json& json) : document_(&document), json_(&json) {}

  const Json& json() const { return *json_; }
  [[noreturn]] void fail(const std::string& message) const { document_->fail_at(*json_, message); }

  const std::string& text() const;
  bool boolean() const;
  double number() const;
  std::uint64_t whole() const;
  int integer() const;  // Not negative.
  std::vector<JsonValue> items() const;

  std::optional<JsonValue> find(std::string_view key) const;  // Null counts as absent.
  JsonValue require(std::string_view key) const;

 private:
  void expect(bool holds, std::string_view what) const;

  const JsonDocument* document_;
  const Json* json_;
};

}  // namespace gradspec
