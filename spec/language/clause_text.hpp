// The specification as it is written in spec/clauses.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "spec/input/error.hpp"
#include "spec/language/clause.hpp"

namespace gradspec {

struct ClauseText {
  std::string id;  // Its topic is the part before the first dot.
  Level level = Level::Required;
  std::string title;                 // One line, which heads a failure.
  std::string rule;                  // Paragraphs, with `code` in backticks.
  std::vector<std::string> sources;  // Links, or for an observed clause how it was measured.
  Location location;
  bool general = false;  // Any framework's users rely on it. Otherwise it is PyTorch's own choice.
};

// Every clause in a folder's YAML files, in the order of clauses.def. Throws InputError.
std::vector<ClauseText> read_clauses(const std::filesystem::path& folder);

}  // namespace gradspec
