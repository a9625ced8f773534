// Users' text as Python that is only ever text: literals and identifiers.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "spec/language/trace.hpp"

namespace gradspec::python {

using Words = std::set<std::string, std::less<>>;

bool is_keyword(std::string_view word);

std::string string_literal(std::string_view text);
std::string number_literal(double number);  // 2, 2.5
std::string float_literal(double number);   // 2.0, 2.5
std::string bool_literal(bool flag);
std::string datum_literal(const Datum& datum);

// A case's name as an identifier. One that Python or `taken` has for itself, or that is not an
// identifier, gets a trailing underscore and escapes. Different names never meet.
std::string identifier(std::string_view name, const Words& taken);

// Everything in some source that looks like an identifier, but not attributes.
Words words_in(std::string_view source);
// Some source without its comments and its one-line strings.
std::string without_text(std::string_view source);

std::vector<std::string_view> lines_of(std::string_view text);
std::string indented(std::string_view text);

}  // namespace gradspec::python
