// The keys of a profile, for its reader and its schema.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "spec/language/errors.hpp"

namespace gradspec {

inline constexpr int kMaxProfileSeconds = 3600;

struct ProfileKey {
  enum class Shape : std::uint8_t {
    Text,
    Flag,
    Seconds,
    Words,
    Texts,
    Placements,
    Spellings,
    ByFeature,
    ByError
  };

  std::string_view name;
  Shape shape;
  std::string_view meaning;
};

// clang-format off
inline constexpr auto kProfileKeys = [] {
  using enum ProfileKey::Shape;
  return std::to_array<ProfileKey>({
      {"name", Text, "The name in results."},
      {"about", Text, "A sentence for `gradspec list implementations`."},
      {"install", Text, "Advice to print when the implementation does not start."},
      {"extends", Text, "A bundled name, or a file relative to this one, that this profile adds to."},
      {"seconds", Seconds, "The time limit for one program."},
      {"command", Words, "An adapter's command."},
      {"import", Text, "Python statements that import the framework."},
      {"version", Text, "An expression for its version."},
      {"spellings", Spellings, "One line of Python each. `null` removes an inherited one."},
      {"features", ByFeature, "For a feature: true, false, or an expression that is true if the installed version has it."},
      {"absent", ByFeature, "For a feature, an expression that is true of the releases that lack what its spellings name."},
      {"preload", ByFeature, "For a feature, a slow import that its cases would make anyway."},
      {"errors", ByError, "A regular expression for each kind of error."},
      {"hidden_state", Text, "An expression for state that no flag shows, and no program may leave changed."},
      {"isolate", Text, "A context manager that restores the whole mode."},
      {"reset", Text, "Statements that put back hidden state, or a mode that `isolate` does not restore."},
      {"turn_on", Text, "For a framework in which grad is off by default, a statement that turns it on."},
      {"compiler", Text, "A Python file, relative to this one, that says how to compile a function."},
      {"tracer", Text, "In place of `compiler`: an expression that makes a graph of $function, given the tuple $inputs."},
      {"refusals", Texts, "Regular expressions for the errors by which a compiler declines a program."},
      {"placements", Placements, "The other places in which the suite's cases run under a compiler."},
      {"backend", Text, "The compiler's backend."},
      {"graph_break", Text, "The compiler's statement that ends a graph."},
      {"traces", Flag, "False for a compiler that reads source."},
      {"compile", Text, "How a reproducer compiles a function."},
      {"callback", Text, "The decorator with which compiled source calls back into Python."},
  });
}();
// clang-format on

// The keys under `errors`.
inline std::vector<std::string> error_kinds_of_profiles() {
  std::vector<std::string> kinds = framework_error_names();
  kinds.insert(kinds.end(), {"RuntimeError", "TypeError", "AttributeError", "ValueError"});
  return kinds;
}

}  // namespace gradspec
