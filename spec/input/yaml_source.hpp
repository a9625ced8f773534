// The text that yaml-cpp is given: the user's, with small edits where yaml-cpp would misread it,
// and the way back from a place in one to a place in the other.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "spec/input/error.hpp"

namespace gradspec::yaml {

// No UTF-8 has these bytes, so they can stand for something else in a scalar.
inline constexpr char kNullShield = '\xF8';    // Before `null`, whose spelling yaml-cpp would drop.
inline constexpr char kQuestionMark = '\xF9';  // For `?`, at which yaml-cpp would end the scalar.

class Source {
 public:
  Source(std::string_view text, std::string file) : text_(text), file_(std::move(file)) {}

  std::string_view text() const { return text_; }
  const std::string& file() const { return file_; }

  std::size_t line_start(std::size_t offset) const;
  std::size_t line_end(std::size_t offset) const;
  std::size_t past(std::string_view characters, std::size_t offset) const;

  // Edits must be made from left to right.
  void replace(std::size_t offset, std::size_t length, std::string_view replacement);
  std::string take_edited();
  std::size_t original_offset(std::size_t edited_offset) const;

  // Cheap when the offset is near the one that was last asked for.
  Position position(std::size_t offset);
  [[noreturn]] void fail(std::size_t offset, const std::string& message);

 private:
  struct Shift {
    std::size_t edited;
    std::size_t original;
  };

  std::string_view text_;
  std::string file_;
  std::string edited_;
  std::size_t copied_ = 0;
  std::vector<Shift> shifts_ = {{0, 0}};
  std::size_t last_offset_ = 0;
  Position last_position_ = {1, 1};
};

// Makes the edits. Throws InputError for the few mistakes that yaml-cpp would accept, or would
// need unbounded memory to find.
void patch(Source& source);

}  // namespace gradspec::yaml
