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
std::string to_string(const Reach& reach);  // "its rule matches 9 programs, of which 7 differ".

// That for the rule of one cause. Empty if it has none.
std::string reach_of(std::string_view cause, const std::vector<Reach>& rules);

// "a, b, c and 12 more".
std::string some_of(const std::vector<std::string>& names);

std::vector<std::string> lines_of(std::string_view text);
std::string first_line(std::string_view text);
std::string on_one_line(std::string_view text);  // Its lines, joined by spaces.

}  // namespace gradspec
