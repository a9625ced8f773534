#include "harness/results/json_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <sstream>

#include "spec/input/position.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

constexpr std::size_t kMaxDepth = 64;
constexpr std::size_t kMaxKeys = 1000;  // Keys are searched one by one.
constexpr std::size_t kUsualKeys = 16;

// The path from `from` to `target`. Adds the number of values before `target` to `ordinal`.
std::optional<std::string> path_to(const Json& target, const Json& from, std::size_t& ordinal) {
  if (&from == &target) return "";
  ++ordinal;
  if (!from.is_structured()) return std::nullopt;
  for (const auto& item : from.items()) {
    if (const auto rest = path_to(target, item.value(), ordinal)) {
      return (from.is_array() ? "[" + item.key() + "]" : "." + printable(item.key())) + *rest;
    }
  }
  return std::nullopt;
}

// The parser's message without its own code and position, or the bytes that it read.
std::string explanation_of(const std::string& what) {
  const std::size_t dash = what.find(" - ");
  const std::string rest = what.substr(dash != std::string::npos ? dash + 3 : what.find("] ") + 2);
  return printable(rest.substr(0, std::min<std::size_t>(rest.find("; last read"), 120)));
}

}  // namespace

// The library's own builder keeps no positions, and lets a repeated key replace the first.
class JsonDocument::Builder : public nlohmann::json_sax<Json> {
 public:
  Builder(JsonDocument& document, std::streambuf& input) : document_(document), input_(input) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_array(std::size_t /*size*/) override { return add(Json::array()); }
  bool end_array() override { return close(); }
  bool end_object() override { return close(); }

  bool start_object(std::size_t /*size*/) override {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(kUsualKeys);  // To grow, it copies its values.
    return add(std::move(object));
  }

  bool key(string_t& name) override {
    const std::size_t offset = take_token();
    if (open_.back()->contains(name)) {
      document_.fail_at_byte(offset, fmt::format("duplicate key '{}'", printable(name)));
    }
    if (open_.back()->size() == kMaxKeys) {
      document_.fail_at_byte(offset, fmt::format("an object has over {} keys", kMaxKeys));
    }
    key_ = name;
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view text = document_.text_;
    const std::size_t offset = std::min(bytes_read - 1, text.size());
    const std::string_view rest = text.substr(offset);
    std::string message = "not valid JSON: " + explanation_of(error.what());
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
      message = "the file is empty";
    } else if (document_.offsets_.empty()) {
      message = "not a result file: expected the JSON that `gradspec run --out` writes";
    } else if (!open_.empty() && rest.find_first_not_of("\r\n") == std::string_view::npos) {
      message = "the file is cut short: its JSON ends too early";
    } else if (rest.starts_with("“") || rest.starts_with("”")) {
      message = "not valid JSON: write straight quotes (\") for curly quotes";
    }
    document_.fail_at_byte(offset, message);
  }

 private:
  // Where the token that was just read starts.
  std::size_t take_token() {
    const std::size_t start = document_.text_.find_first_not_of(" \t\r\n,:", token_end_);
    token_end_ = static_cast<std::size_t>(input_.pubseekoff(0, std::ios::cur, std::ios::in));
    return start;
  }

  bool add(Json value) {
    document_.offsets_.push_back(take_token());
    Json* place = &document_.root_;
    if (!open_.empty()) {
      Json& parent = *open_.back();
      place = parent.is_array() ? &parent.emplace_back() : &parent[key_];
    }
    *place = std::move(value);
    if (place->is_structured()) open_.push_back(place);
    if (open_.size() > kMaxDepth) {
      document_.fail_at_byte(document_.offsets_.back(),
                             fmt::format("nested over {} levels deep", kMaxDepth));
    }
    return true;
  }

  bool close() {
    take_token();
    open_.pop_back();
    return true;
  }

  JsonDocument& document_;
  std::streambuf& input_;
  std::vector<Json*> open_;
  std::string key_;
  std::size_t token_end_ = 0;
};

JsonDocument::JsonDocument(const std::string& text, std::string file)
    : text_(text), file_(std::move(file)) {
  std::istringstream input(text);
  Builder builder(*this, *input.rdbuf());
  Json::sax_parse(input, &builder);
}

void JsonDocument::fail_at(const Json& value, const std::string& message) const {
  std::size_t ordinal = 0;
  std::string path = path_to(value, root_, ordinal).value_or("");
  if (path.starts_with('.')) path.erase(0, 1);
  fail_at_byte(offsets_.at(ordinal), path.empty() ? message : path + ": " + message);
}

void JsonDocument::fail_at_byte(std::size_t offset, const std::string& message) const {
  throw InputError({file_, position_after(text_.substr(0, offset))}, message);
}

void JsonValue::expect(bool holds, std::string_view what) const {
  if (holds) return;
  const bool brief = json_->is_number() || json_->is_boolean() || json_->is_null();
  const std::string_view kind = json_->is_string()  ? "text"
                                : json_->is_array() ? "a list"
                                                    : "an object";
  fail(fmt::format("expected {}, found {}", what, brief ? json_->dump() : std::string(kind)));
}

const std::string& JsonValue::text() const {
  expect(json_->is_string(), "text");
  return json_->get_ref<const std::string&>();
}

bool JsonValue::boolean() const {
  expect(json_->is_boolean(), "true or false");
  return json_->get<bool>();
}

double JsonValue::number() const {
  expect(json_->is_number(), "a number");
  return json_->get<double>();
}

std::uint64_t JsonValue::whole() const {
  expect(json_->is_number_unsigned(), "a whole number");
  return json_->get<std::uint64_t>();
}

int JsonValue::integer() const {
  expect(whole() <= std::numeric_limits<int>::max(), "a smaller number");
  return json_->get<int>();
}

std::vector<JsonValue> JsonValue::items() const {
  expect(json_->is_array(), "a list");
  std::vector<JsonValue> values;
  values.reserve(json_->size());
  for (const Json& item : *json_) values.emplace_back(*document_, item);
  return values;
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  expect(json_->is_object(), "an object");
  const auto found = json_->find(key);
  if (found == json_->end() || found->is_null()) return std::nullopt;
  return JsonValue(*document_, *found);
}

JsonValue JsonValue::require(std::string_view key) const {
  const std::optional<JsonValue> value = find(key);
  if (!value) fail(fmt::format("'{}' is missing", key));
  return *value;
}

}  // namespace gradspec
