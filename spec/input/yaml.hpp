// A small YAML tree with positions. Every scalar is text until its reader asks for something else.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spec/input/error.hpp"

namespace gradspec::yaml {

// Input past one of these limits is refused.
inline constexpr std::size_t kMaxDepth = 256;                // Lists and maps inside each other.
inline constexpr std::size_t kMaxValues = 500'000;           // In a tree, or one item of a list.
inline constexpr std::size_t kMaxAliasValues = 2'000'000;    // Copied for a file's aliases.
inline constexpr std::size_t kMaxBracketTokens = 2'000'000;  // Inside one pair of brackets.

struct Entry;

// Aliases and merge keys are already expanded. Each accessor throws an InputError at this node when
// the node is of another shape; `what` names it there ("a label", "'body'").
struct Node {
  enum class Kind { Empty, Scalar, List, Map };

  Kind kind = Kind::Empty;  // Empty: nothing was written. `null` and `~` are unquoted scalars.
  bool quoted = false;      // Quoted or block text, which is never a number, a boolean or null.
  bool flow = false;        // Written with brackets or braces.
  Position position;
  std::shared_ptr<const std::string> file;
  std::string scalar;
  std::vector<Node> items;
  std::vector<Entry> entries;

  Location location() const;
  [[noreturn]] void fail(const std::string& message) const;

  bool is_null() const;                     // Empty, `null`, `Null`, `NULL` or `~`.
  std::optional<bool> as_boolean() const;   // `true`, `True`, `TRUE` and the same for false.
  std::optional<double> as_number() const;  // Finite: decimal, `0x…` or `0o…`.

  const std::string& text(std::string_view what) const;  // Any scalar, `null` too, as written.
  bool boolean(std::string_view what) const;
  double number(std::string_view what) const;
  int integer(std::string_view what, int least, int most) const;
  const std::vector<Node>& list(std::string_view what) const;  // Null is an empty list.
  const std::vector<Entry>& map(std::string_view what) const;  // Null is an empty map.

  const Node* find(std::string_view key) const;
  const Node& require(std::string_view key, std::string_view what) const;
  // Fails at the first other key, with the nearest of these.
  void allow_keys(const std::vector<std::string>& keys, std::string_view what) const;
};

struct Entry {
  Node key;  // Always a scalar.
  Node value;
};

// The documents of decoded text (see decode_text), without those that are empty.
std::vector<Node> parse(const std::string& text, const std::string& file);

// The one document of a file.
Node read_document(const std::filesystem::path& path);

// Calls `visit` on each item of each document, all of which must be lists of `what` ("cases").
// An item is freed after its visit, so a long file costs little memory.
void for_each_item(const std::string& text, const std::string& file, std::string_view what,
                   const std::function<void(const Node&)>& visit);

// Whether these characters, without quotes, mean null.
bool is_null_word(std::string_view text);

// A scalar that any YAML reader reads back as this text, in block and in flow style.
std::string quote(std::string_view text);

}  // namespace gradspec::yaml
