// UTF-8, one character at a time.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "spec/input/error.hpp"

namespace gradspec {

struct Character {
  char32_t code = 0;
  std::size_t bytes = 0;
};

// Nothing if the text does not start with valid UTF-8.
std::optional<Character> first_character(std::string_view text);

void append_utf8(std::string& text, char32_t code);

// The character that two UTF-16 units stand for, if they are a surrogate pair.
std::optional<char32_t> join_surrogates(char32_t high, char32_t low);

// Where `text` ends if it begins at `start`. Columns count characters, as editors do.
Position position_after(std::string_view text, Position start = {1, 1});

}  // namespace gradspec
