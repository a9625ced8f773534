// What a Python file defines at its top level.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/python/text.hpp"

namespace gradspec::python {

// A function, a class, an assignment, or the import of one name.
struct Definition {
  std::string name;
  std::string text;  // With its decorators, and one line end.
  Words uses;        // The names in its code: not attributes, comments or plain strings.
  bool is_import = false;
};

// In the file's order. Other statements, such as `if TYPE_CHECKING`, are left out.
std::vector<Definition> definitions_in(std::string_view source);

}  // namespace gradspec::python
