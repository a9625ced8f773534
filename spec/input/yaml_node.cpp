// Reading a Node as the shape that its reader wants, and writing a scalar.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdint>

#include "spec/input/words.hpp"
#include "spec/input/yaml.hpp"

namespace gradspec::yaml {
namespace {

bool is_plain(const Node& node) { return node.kind == Node::Kind::Scalar && !node.quoted; }

std::string describe(const Node& node) {
  switch (node.kind) {
    case Node::Kind::Empty: return "nothing";
    case Node::Kind::List: return "a list";
    case Node::Kind::Map: return "a map";
    case Node::Kind::Scalar: break;
  }
  return fmt::format("{}'{}'", node.quoted ? "the quoted text " : "", excerpt(node.scalar));
}

[[noreturn]] void wrong_shape(const Node& node, std::string_view what, std::string_view shape) {
  node.fail(fmt::format("{} must be {}, but here is {}", what, shape, describe(node)));
}

// Words that some reader takes for a boolean or null.
bool is_reserved(std::string_view text) {
  constexpr std::array kWords = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"};
  return std::ranges::any_of(kWords, [&](const char* word) { return boost::iequals(text, word); });
}

bool needs_no_quotes(std::string_view text) {
  const auto letter = [](unsigned char c) { return std::isalpha(c) != 0 || c == '_'; };
  const auto safe = [&](char c) {
    return letter(c) || std::string_view("0123456789 .-/()=").find(c) != std::string_view::npos;
  };
  return !text.empty() && letter(text.front()) && text.back() != ' ' &&
         std::ranges::all_of(text, safe) && !is_reserved(text);
}

}  // namespace

Location Node::location() const { return {file ? *file : std::string(), position}; }

void Node::fail(const std::string& message) const { throw InputError(location(), message); }

bool Node::is_null() const {
  return kind == Kind::Empty || (is_plain(*this) && is_null_word(scalar));
}

std::optional<bool> Node::as_boolean() const {
  if (!is_plain(*this)) return std::nullopt;
  if (scalar == "true" || scalar == "True" || scalar == "TRUE") return true;
  if (scalar == "false" || scalar == "False" || scalar == "FALSE") return false;
  return std::nullopt;
}

std::optional<double> Node::as_number() const {
  if (!is_plain(*this)) return std::nullopt;
  const char* const end = scalar.data() + scalar.size();
  if (scalar.starts_with("0x") || scalar.starts_with("0o")) {
    std::uint64_t whole = 0;
    const auto [stop, error] =
        std::from_chars(scalar.data() + 2, end, whole, scalar[1] == 'x' ? 16 : 8);
    if (error != std::errc() || stop != end) return std::nullopt;
    return static_cast<double>(whole);
  }
  const bool plus = scalar.starts_with('+') && !scalar.starts_with("+-");
  double value = 0;
  const auto [stop, error] = std::from_chars(scalar.data() + (plus ? 1 : 0), end, value);
  if (error != std::errc() || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

const std::string& Node::text(std::string_view what) const {
  if (kind != Kind::Scalar) wrong_shape(*this, what, "text");
  return scalar;
}

bool Node::boolean(std::string_view what) const {
  if (const std::optional<bool> value = as_boolean()) return *value;
  wrong_shape(*this, what, "true or false");
}

double Node::number(std::string_view what) const {
  if (const std::optional<double> value = as_number()) return *value;
  wrong_shape(*this, what, "a number");
}

int Node::integer(std::string_view what, int least, int most) const {
  const std::optional<double> value = as_number();
  if (value && *value >= least && *value <= most && *value == std::floor(*value)) {
    return static_cast<int>(*value);
  }
  wrong_shape(*this, what, fmt::format("a whole number from {} to {}", least, most));
}

const std::vector<Node>& Node::list(std::string_view what) const {
  if (kind != Kind::List && !is_null()) wrong_shape(*this, what, "a list (`- item` or `[item]`)");
  return items;
}

const std::vector<Entry>& Node::map(std::string_view what) const {
  if (kind != Kind::Map && !is_null()) wrong_shape(*this, what, "a map (`key: value`)");
  return entries;
}

const Node* Node::find(std::string_view key) const {
  for (const Entry& entry : entries) {
    if (entry.key.scalar == key) return &entry.value;
  }
  return nullptr;
}

const Node& Node::require(std::string_view key, std::string_view what) const {
  map(what);
  if (const Node* value = find(key)) return *value;
  fail(fmt::format("{} needs '{}'", what, key));
}

void Node::allow_keys(const std::vector<std::string>& keys, std::string_view what) const {
  for (const Entry& entry : map(what)) {
    if (std::ranges::find(keys, entry.key.scalar) == keys.end()) {
      entry.key.fail(fmt::format("in {}, {}", what, unknown_word("key", entry.key.scalar, keys)));
    }
  }
}

bool is_null_word(std::string_view text) {
  return text == "null" || text == "Null" || text == "NULL" || text == "~";
}

std::string quote(std::string_view text) {
  if (needs_no_quotes(text)) return std::string(text);
  std::string inner;
  for (const char c : text) {
    if (c == '"' || c == '\\') inner += '\\';
    inner += c;
  }
  return '"' + printable(inner) + '"';  // Its escapes are YAML's too.
}

}  // namespace gradspec::yaml
