#include "spec/language/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "spec/input/words.hpp"
#include "spec/language/modes.hpp"

namespace gradspec {
namespace {

using About = FieldRow::About;
using Type = FieldRow::Type;

constexpr FieldRow field_row(const FlagRow& flag) {
  return {flag.field, flag.name, About::Thread, flag.type, flag.feature, flag.meaning};
}

constexpr std::array kRows = {
#define FLAG(name, ...) field_row(row_of(Flag::name)),
#include "spec/language/modes.def"
#undef FLAG
#define FIELD(name, text, about, type, feature, meaning) \
  FieldRow{Field::name, text, About::about, Type::type, Feature::feature, meaning},
#include "spec/language/fields.def"
#undef FIELD
};

// Wide enough for a framework that computes in single precision.
constexpr double kTolerance = 1e-5;

struct Spell {
  std::string operator()(std::monostate /*none*/) const { return "None"; }
  std::string operator()(bool flag) const { return flag ? "True" : "False"; }
  std::string operator()(double number) const { return fmt::format("{}", number); }
  std::string operator()(const std::string& text) const { return "'" + printable(text) + "'"; }
  std::string operator()(const Opaque& object) const { return "<" + printable(object.kind) + ">"; }
};

}  // namespace

std::span<const FieldRow> field_table() { return kRows; }

const FieldRow& row_of(Field field) { return kRows[index_of(field)]; }

std::optional<Field> find_field(std::string_view name) {
  for (const FieldRow& row : kRows) {
    if (row.name == name) return row.field;
  }
  return std::nullopt;
}

std::vector<std::string> names_of(const FieldSet& fields) {
  std::vector<std::string> names;
  for (const FieldRow& row : kRows) {
    if (fields[index_of(row.field)]) names.emplace_back(row.name);
  }
  return names;
}

bool agree(const Datum& expected, const Datum& actual) {
  const auto* left = std::get_if<double>(&expected);
  const auto* right = std::get_if<double>(&actual);
  if (left == nullptr || right == nullptr) return expected == actual;
  return std::abs(*left - *right) <= kTolerance * std::max(1.0, std::abs(*left));
}

std::string to_string(const Datum& datum) { return std::visit(Spell{}, datum); }

std::string to_string(const Reading& reading) {
  const auto* error =
      reading.field == Field::Error ? std::get_if<std::string>(&reading.datum) : nullptr;
  return fmt::format("{}={}", row_of(reading.field).name,
                     error != nullptr ? printable(*error) : to_string(reading.datum));
}

const Datum* Event::find(Field field) const {
  for (const Reading& reading : readings) {
    if (reading.field == field) return &reading.datum;
  }
  return nullptr;
}

bool Event::is_on(Field flag) const {
  const Datum* datum = find(flag);
  return datum != nullptr && *datum == Datum{true};
}

}  // namespace gradspec
