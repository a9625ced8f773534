// A profile: the YAML file that describes an implementation. docs/implementations.md has its keys.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "harness/profile/snippets.hpp"
#include "harness/profile/spellings.hpp"
#include "spec/language/clause.hpp"

namespace gradspec {

struct Profile {
  enum class Kind { Reference, Python, Command };

  Kind kind = Kind::Reference;
  std::string name;
  std::string about;
  std::string install;  // How to get it, for when it is missing.
  double seconds = 10;  // For one program.
  std::filesystem::path folder;

  std::vector<std::string> command;

  std::vector<Snippet> snippets;
  std::string imports;
  std::string version;  // An expression.
  Spellings spellings;
  std::map<Feature, std::string> conditions;  // Expressions that are true if it has the feature.
  std::map<Feature, std::string> absences;    // True of a release from before its spellings came.
  std::map<Feature, std::string> preloads;    // Slow imports that a feature would make anyway.
  std::map<std::string, std::string> errors;  // A pattern for each kind.
  std::string isolate;                        // A context manager that restores the whole mode.
  std::string hidden_state;                   // An expression that a program must leave as it was.
  std::string reset;                          // Statements that may restore what those two miss.
  std::string turn_on;                        // A statement, if grad is off by default.

  std::filesystem::path compiler;       // The Python file that says how to compile, if it does.
  std::string tracer;                   // Or an expression that makes a graph of a function.
  std::vector<std::string> refusals;    // Patterns of the errors that it raises on purpose.
  std::vector<std::string> placements;  // Where else the suite's cases run.
  // Decorators as people write them: one that compiles, and one that keeps a function in Python.
  std::string compile;
  std::string callback;
  std::string backend;
  std::string graph_break;  // A statement.
  bool traces = true;       // Otherwise it compiles source, and its probes call back into Python.

  // What a script does before its program.
  std::string opening() const { return turn_on.empty() ? imports : imports + "\n" + turn_on; }
  // A compiler must match eager mode, so it is always judged strictly.
  bool is_compiler() const { return !compiler.empty() || is_tracer(); }
  // It drops Python's side effects, so it is judged by what its graph gives the caller.
  bool is_tracer() const { return !tracer.empty(); }
};

// A bundled profile by its name, or a file. Throws InputError.
Profile load_profile(const std::string& name_or_file);

std::vector<std::string> bundled_profile_names();

// The expression with the profile's version written out in place of the helper `release()`.
std::string with_release_spelled(const Profile& profile, const std::string& expression);

// The rest is in abilities.cpp.

// Why a Python profile can never have a feature, or nothing if an installed version may.
std::string why_never(const Profile& profile, Feature feature);

// Why it cannot take a case about these clauses although it has its features, or nothing.
std::string why_not_about(const Profile& profile, const std::vector<Clause>& clauses);

// The placeholder that `backward` must have for this feature, or nothing.
std::string option_of_backward(Feature feature);

// The parts of a feature that has no spelling of its own, and is there if one of them is.
std::vector<Feature> parts_that_make(Feature whole);

// The dotted names that a feature's spellings use, each after its spelling's key.
std::vector<std::pair<std::string, std::string>> spelled_names_of(const Profile& profile,
                                                                  Feature feature);

// Python expressions that must be true beside the existence of those names.
std::vector<std::string> stated_conditions_of(const Profile& profile, Feature feature);

// Python expressions that are all true if the installed version has the feature.
std::vector<std::string> conditions_of(const Profile& profile, Feature feature);

}  // namespace gradspec
