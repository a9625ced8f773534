// What the terminal's texts of a run and of a night share. Users' text in them is made printable.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reports/caveats.hpp"
#include "reports/failure_view.hpp"
#include "reports/terminal.hpp"

namespace gradspec::terminal_parts {

enum class Ink : std::uint8_t { Faint = 2, Red = 31, Green = 32, Yellow = 33 };

std::string paint(Style style, Ink ink, const std::string& text);

// A line "  name: value", or nothing for an empty value.
std::string note(std::string_view name, std::string_view value);

// " [one; other]", of the facts that are not empty.
std::string bracketed(const std::vector<std::string>& facts);

// " (2 known)", or nothing for none.
std::string of_which(std::size_t number, std::string_view word);

// The heading, the code and what is said of it.
std::string describe_failure(const FailureView& failure, const std::vector<ClauseText>& clauses,
                             Ink ink, Style style);

// The list's reason on one line, unless the failure has a title, which says as much.
std::string reason_of_known(const FailureView& failure);

std::string describe_stale(const std::vector<std::string>& stale, Style style);
std::string describe_caveats(const std::vector<Caveat>& caveats, Style style);

// Its colour is that of the exit code.
std::string closing_line(const Identity& identity, const std::string& tally, double seconds,
                         int code, Style style);

}  // namespace gradspec::terminal_parts
