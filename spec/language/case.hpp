// A case: a program, and what its trace must be.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "spec/input/mistakes.hpp"
#include "spec/language/clause.hpp"
#include "spec/language/program.hpp"

namespace gradspec {

struct Case {
  std::string id;
  std::string about;
  std::string link;
  std::vector<Clause> clauses;
  Program program;              // Its probes read what will be judged, and no more.
  std::optional<Trace> expect;  // It ends with `end`, which has `grad` and `error`.
  bool judge_all = false;       // The `expect` holds past an unspecified step too.
  Location location;
  std::vector<Position> expect_positions;  // One for each event that was written.
};

// Throws InputError, with the nearest id.
Clause read_clause_id(const yaml::Node& node);

// The cases that one item of a list stands for. Throws InputError.
std::vector<Case> expand_case(const yaml::Node& written);

// The cases of a file's text, with matrices expanded. Throws InputError.
std::vector<Case> parse_cases(const std::string& text, const std::string& file);

// The cases of files, and of the YAML and JSON files under folders. Ids must be unique.
std::vector<Case> read_cases(const std::vector<std::filesystem::path>& paths);

// The same two, for a caller that may want every mistake. They leave out the cases that cannot run.
std::vector<Case> parse_cases(const std::string& text, const std::string& file, Mistakes& mistakes);
std::vector<Case> read_cases(const std::vector<std::filesystem::path>& paths, Mistakes& mistakes);

}  // namespace gradspec
