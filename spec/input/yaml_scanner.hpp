// Where YAML's words and scalars end. Each function that passes a scalar also makes its edits.
#pragma once

#include <cstddef>
#include <string_view>

#include "spec/input/yaml_source.hpp"

namespace gradspec::yaml {

// The text, as it reads at one depth of nesting. Arguments and results are offsets.
struct Scanner {
  Source& source;
  bool in_brackets = false;
  std::size_t least_column = 0;  // Of a line that goes on with a scalar.

  char at(std::size_t offset) const;  // A newline past the end.
  bool is_blank(std::size_t offset) const;
  bool ends_word(std::size_t offset) const;
  bool is_colon(std::size_t offset) const;  // One that ends a key.
  bool is_document_marker(std::size_t offset) const;

  std::size_t past(std::string_view characters, std::size_t from) const;
  std::size_t line_start(std::size_t offset) const;
  std::size_t line_end(std::size_t offset) const;

  std::size_t past_property(std::size_t start) const;  // An anchor, an alias or a tag.
  std::size_t past_quoted_scalar(std::size_t start) const;
  std::size_t past_block_scalar(std::size_t start) const;
  std::size_t past_plain_scalar(std::size_t start) const;
};

}  // namespace gradspec::yaml
