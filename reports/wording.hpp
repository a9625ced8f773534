// Words that every kind of report shares. Users' text in them is not yet escaped.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

std::string counted(std::uint64_t number, std::string_view noun);  // "1 case", "2 cases".
std::string to_string(const Identity& identity);                   // "torch 2.14.1".
std::string to_string(const Difference& difference);  // "expected grad=True, got grad=False".
std::string to_string(const Event& event);            // "caller: grad=True".

// What a crash, a time-out or an error means.
std::string explanation(Outcome outcome);

std::vector<std::string> lines_of(std::string_view text);

// The evidence's source, with the difference as a comment on its line.
struct MarkedSource {
  std::vector<std::string> lines;
  std::optional<std::size_t> marked;  // An index into `lines`.
};

MarkedSource marked_source(const Evidence& evidence);

}  // namespace gradspec
