// The Python in a profile. Only an interpreter can check it, so the worker does as it starts.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spec/input/yaml.hpp"

namespace gradspec {

struct Snippet {
  std::string kind;  // "statement", "expression" or "pattern".
  std::string text;
  Location location;
};

// Adds those of a profile whose keys have been read.
void add_snippets(std::vector<Snippet>& snippets, const yaml::Node& profile);

// Throws InputError if this message of the worker's is about one of the snippets.
void refuse_named_snippet(const std::vector<Snippet>& snippets, const std::string& message);

}  // namespace gradspec
