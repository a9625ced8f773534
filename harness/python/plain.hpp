// Python as a person would write it: what short scripts and exported tests have in common.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "harness/python/expressions.hpp"
#include "harness/python/render.hpp"

namespace gradspec::python {

// What the engine says that a probe finds, over all the times that it runs.
struct Found {
  bool ran = false;
  bool only_tensors = true;
  bool only_literals = true;
  bool records_unlike_flag = false;  // Grad is on, and yet operations are not recorded.
  FieldSet null;                     // The fields that are ever null.
};

class PlainPython {
 public:
  // The runtime and the program must outlive it.
  PlainPython(const Runtime& runtime, const Program& program);

  const Expressions& words() const { return words_; }
  const Found& found_by(const Statement& probe) const { return found_.at(&probe); }
  // Whether the program leaves anything that would affect one that runs after it.
  bool leaves_clean_up() const { return leaves_clean_up_; }
  bool leaves_mode_changed() const { return leaves_mode_changed_; }
  bool ends_in_inference_mode() const { return ends_in_inference_mode_; }

  std::string value_of(const Statement& probe) const;
  // An expression for a field of `value`: a plain attribute where the engine knows that one will
  // do. `probe` is null for the end.
  std::string reading(const Statement* probe, Field field, const std::string& value) const;

  // A decorator that compiles.
  std::string compiler(bool fullgraph) const;

  // Without the arguments that only repeat a default, and with the standard library in place of
  // helpers where that is as short.
  std::string render(std::span<const Statement* const> statements, Dialect dialect) const;

 private:
  std::string function_reading(const Found& found, Field field, const std::string& value) const;

  const Runtime& runtime_;
  const Program& program_;
  Expressions words_;
  std::map<const Statement*, Found> found_;
  bool leaves_clean_up_ = false;
  bool leaves_mode_changed_ = false;
  bool ends_in_inference_mode_ = false;
};

// What stands before some source, apart from the framework's own imports.
struct Preamble {
  Words modules;        // Those of the standard library that take a plain `import`.
  std::string imports;  // The other lines.
  std::string helpers;  // Each after two empty lines.
};

Preamble preamble_of(const Runtime& runtime, std::string_view source);

// A `with` on a guard, whose body runs once and whose errors go on.
inline bool is_plain_guard(const Statement& statement) {
  return statement.op == Op::With && statement.guard.is_guard();
}

// The error kind at the end of a trace, or nothing if it has no end.
std::string error_at_end(std::span<const Event> trace);

// A regular expression for "Class: message" that errors of this kind match.
std::string error_pattern(const Profile& profile, const std::string& kind);

// As datum_literal, with whole numbers as integers.
std::string plain_literal(const Datum& datum);

}  // namespace gradspec::python
