// What a program leaves behind: one event for each probe that ran, then `end`.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "spec/language/feature.hpp"

namespace gradspec {

enum class Field : std::uint8_t {
#define FLAG(name, ...) name,
#include "spec/language/modes.def"
#undef FLAG
#define FIELD(name, ...) name,
#include "spec/language/fields.def"
#undef FIELD
};

inline constexpr std::array kFields = {
#define FLAG(name, ...) Field::name,
#include "spec/language/modes.def"
#undef FLAG
#define FIELD(name, ...) Field::name,
#include "spec/language/fields.def"
#undef FIELD
};

inline constexpr std::size_t kFieldCount = kFields.size();
using FieldSet = std::bitset<kFieldCount>;

constexpr std::size_t index_of(Field field) { return static_cast<std::size_t>(field); }

struct FieldRow {
  enum class About { Thread, End, AnyValue, Tensor, Function };
  enum class Type { Boolean, Number, Text, Any };  // A field of a value may also be null.

  Field field;
  std::string_view name;
  About about;
  Type type;
  Feature feature;
  std::string_view meaning;
};

std::span<const FieldRow> field_table();
const FieldRow& row_of(Field field);
std::optional<Field> find_field(std::string_view name);
std::vector<std::string> names_of(const FieldSet& fields);

// A value that has no spelling, known by its kind: "tuple", "function", "generator" or "other".
struct Opaque {
  std::string kind;
  bool operator==(const Opaque&) const = default;
};

// In JSON: null, true, 1.5, "text", {"object": "tuple"}. A number that is not finite is
// {"object": "nan"} or {"object": "inf"}.
using Datum = std::variant<std::monostate, bool, double, std::string, Opaque>;

// Numbers agree to a relative tolerance. Nothing else converts: true is not 1.
bool agree(const Datum& expected, const Datum& actual);

// As Python prints it: None, True, 1.5, 'text', <tuple>.
std::string to_string(const Datum& datum);

struct Reading {
  Field field = Field::Grad;
  Datum datum;
  bool operator==(const Reading&) const = default;
};

// "grad=True", "error=ValueError".
std::string to_string(const Reading& reading);

// In JSON: {"label": "caller", "grad": true}.
struct Event {
  std::string label;
  std::vector<Reading> readings;

  const Datum* find(Field field) const;
  bool is_on(Field flag) const;  // False if it was not read.
  bool operator==(const Event&) const = default;
};

using Trace = std::vector<Event>;

inline constexpr std::string_view kEndLabel = "end";
inline constexpr std::string_view kNoError = "none";

}  // namespace gradspec
