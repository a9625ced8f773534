// From YAML to statements.
#pragma once

#include <set>
#include <string>

#include "spec/input/mistakes.hpp"
#include "spec/language/statements.hpp"

namespace gradspec {

struct ProgramAsRead {
  Program program;  // After a mistake it is not whole, and must not run.
  // The words in what could not be read. Any of them may be a name or a label, so that its use is
  // no second mistake.
  std::set<std::string> unread_words;
};

// Throws InputError if the program is malformed or invalid.
Program read_program(const yaml::Node& node);

// Each malformed or invalid statement goes to `mistakes`.
ProgramAsRead read_program(const yaml::Node& node, Mistakes& mistakes);

// Whether `- key` means `- key:`.
bool may_be_bare(const StatementRow& row);

}  // namespace gradspec
