// Programs and cases as YAML that reads back as the same.
#pragma once

#include <string>
#include <unordered_map>

#include "spec/language/case.hpp"

namespace gradspec {

// A program in some language, and the line (from 1) of each of its probes.
struct Listing {
  std::string text;
  std::unordered_map<const Statement*, int> probe_lines;
};

Listing print_program(const Program& program);

// A file with this one case.
std::string print_case(const Case& each);

}  // namespace gradspec
