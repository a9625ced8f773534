#include "spec/input/yaml_source.hpp"

#include <algorithm>

#include "spec/input/position.hpp"

namespace gradspec::yaml {

std::size_t Source::line_start(std::size_t offset) const {
  return text_.substr(0, offset).rfind('\n') + 1;
}

std::size_t Source::line_end(std::size_t offset) const {
  return std::min(text_.find('\n', offset), text_.size());
}

std::size_t Source::past(std::string_view characters, std::size_t offset) const {
  return std::min(text_.find_first_not_of(characters, offset), text_.size());
}

void Source::replace(std::size_t offset, std::size_t length, std::string_view replacement) {
  edited_ += text_.substr(copied_, offset - copied_);
  edited_ += replacement;
  copied_ = offset + length;
  if (length != replacement.size()) shifts_.push_back({edited_.size(), copied_});
}

std::string Source::take_edited() {
  edited_ += text_.substr(copied_);
  return std::move(edited_);
}

std::size_t Source::original_offset(std::size_t edited_offset) const {
  const Shift& shift = *(std::ranges::upper_bound(shifts_, edited_offset, {}, &Shift::edited) - 1);
  return std::min(shift.original + (edited_offset - shift.edited), text_.size());
}

Position Source::position(std::size_t offset) {
  if (offset >= last_offset_) {
    const std::string_view between = text_.substr(last_offset_, offset - last_offset_);
    last_position_ = position_after(between, last_position_);
  } else if (const Position back = position_after(text_.substr(offset, last_offset_ - offset));
             back.line == 1) {
    last_position_.column -= back.column - 1;
  } else {
    last_position_ = position_after(text_.substr(0, offset).substr(line_start(offset)),
                                    {last_position_.line - (back.line - 1), 1});
  }
  last_offset_ = offset;
  return last_position_;
}

void Source::fail(std::size_t offset, const std::string& message) {
  throw InputError({file_, position(offset)}, message);
}

}  // namespace gradspec::yaml
