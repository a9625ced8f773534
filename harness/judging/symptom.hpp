// What went wrong in a program, without its names, labels and numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/judging/judge.hpp"

namespace gradspec {

inline constexpr std::string_view kWrongEvents = "events";
inline constexpr std::string_view kAnyFlag = "mode";
inline constexpr std::string_view kNeedsHistory = "history";

struct Symptom {
  // A field's name, kWrongEvents, kNeedsHistory, or an outcome that has no trace.
  std::string what;
  std::optional<Field> field;
  // A flag's wrong value; the error that came, or "none"; why a program is unsupported.
  std::string value;
  std::string raised_in;  // For an error that came.

  // "grad=False", "doc", "error=none", "crash".
  std::string text() const;
  bool is_flag() const { return field && row_of(*field).about == FieldRow::About::Thread; }
  bool is_metadata() const { return field && row_of(*field).about == FieldRow::About::Function; }
  bool is_unexpected_error() const { return field == Field::Error && value != kNoError; }
  // An error that is none of the specification's, and so has its message.
  bool is_foreign_error() const;

  bool operator==(const Symptom&) const = default;
};

Symptom symptom_of(const Program& program, const Verdict& verdict);

// What else the same wrong trace could be called, which a rule may name in place of its symptom.
std::vector<Symptom> other_symptoms_of(const Program& program, const Verdict& verdict);

}  // namespace gradspec
