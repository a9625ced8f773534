// Places in UTF-8 text.
#pragma once

#include <string_view>

#include "spec/input/error.hpp"

namespace gradspec {

// Where `text` ends if it begins at `start`. Columns count characters, as editors do.
inline Position position_after(std::string_view text, Position start = {1, 1}) {
  for (const char byte : text) {
    if (byte == '\n') {
      start = {start.line + 1, 1};
    } else if ((byte & 0xC0) != 0x80) {
      ++start.column;
    }
  }
  return start;
}

}  // namespace gradspec
