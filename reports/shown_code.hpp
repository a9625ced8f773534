// The code that shows a failure, and what is said beside it. Every kind of report shows the same.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// Whether what went wrong is that the program ended with an error that it should not have.
bool is_unexpected_error(const Evidence& evidence);

// "raises TypeError", or "expected grad=True, got grad=False". Empty after a crash or a time-out.
std::string symptom_of(const Evidence& evidence);

// The line of the source where the symptom shows, from 1. Zero stands for the end.
int symptom_line(const Evidence& evidence);

// Whether the reproducer is short enough to be read, and is then shown in place of the source.
bool has_short_script(const Evidence& evidence);

struct ShownCode {
  std::vector<std::string> lines;
  std::optional<std::size_t> marked;  // An index into `lines`.
};

// The short script as it is, or else the source with the symptom as a comment on its line.
ShownCode shown_code(const Evidence& evidence);

struct Detail {
  std::string name;
  std::string value;
};

// What that code does not say: where an error came from, and the cases that must run first.
std::vector<Detail> details_of(const Evidence& evidence);

}  // namespace gradspec
