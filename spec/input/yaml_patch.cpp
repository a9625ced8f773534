// patch: mends what yaml-cpp misreads. For that it finds where scalars and brackets are; what they
// mean, and whether they are in order, is left to yaml-cpp.
#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <charconv>

#include "spec/input/yaml_mistakes.hpp"

namespace gradspec::yaml {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool is_one_of(char c, std::string_view set) { return std::ranges::find(set, c) != set.end(); }

// The value of the `\uXXXX` at this offset, or 0.
std::uint16_t escaped_unit(std::string_view text, std::size_t offset) {
  std::uint16_t unit = 0;
  if (offset + 6 <= text.size() && text.substr(offset).starts_with("\\u"))
    std::from_chars(text.data() + offset + 2, text.data() + offset + 6, unit, 16);
  return unit;
}

class Patcher {
 public:
  explicit Patcher(Source& source) : source_(source), text_(source.text()) {}

  void run() {
    for (skip_space(); at_ < text_.size(); skip_space()) {
      const char first = text_[at_];
      at_ = past_token(first);
      previous_ = first;
    }
    if (in_brackets()) refuse_open_bracket();
    end_line();
    if (!text_.ends_with('\n') && !ends_in_block_) source_.replace(text_.size(), 0, "\n");
  }

 private:
  char at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\n'; }
  bool in_brackets() const { return !brackets_.empty(); }
  bool is_blank(std::size_t offset) const { return is_one_of(at(offset), " \t\n"); }
  bool ends_word(std::size_t offset) const {
    return is_blank(offset) || (in_brackets() && is_one_of(at(offset), ",[]{}"));
  }
  bool is_colon(std::size_t offset) const { return at(offset) == ':' && ends_word(offset + 1); }
  bool is_document_marker(std::size_t offset) const {
    const std::string_view word = text_.substr(offset, 3);
    return (word == "---" || word == "...") && is_blank(offset + 3) &&
           (offset == 0 || at(offset - 1) == '\n');
  }
  // The spaces before the text of this line.
  std::size_t indentation(std::size_t offset) const {
    const std::size_t line = source_.line_start(offset);
    return source_.past(" ", line) - line;
  }

  // yaml-cpp refuses some tabs that indent nothing.
  void skip_space() {
    while (at_ < text_.size() && (is_blank(at_) || at(at_) == '#')) {
      const std::size_t end = at(at_) == '#' ? source_.line_end(at_) : source_.past(" \t", at_);
      if (const std::size_t tab = text_.substr(at_, end - at_).find('\t');
          tab != kNone && at(at_) != '#') {
        if (indenting_ && !is_one_of(at(end), "#\n")) source_.fail(at_ + tab, kTabMessage);
        source_.replace(at_, end - at_, std::string(end - at_, ' '));
      }
      if (end == at_ && !in_brackets()) end_line();
      at_ = std::max(end, at_ + 1);
    }
  }

  // yaml-cpp would take a last line with no colon for a key.
  void end_line() {
    if (node_ != kNone && node_ - line_ < least_indentation_)
      refuse_stray_text(source_, node_, "write `key: value` or `- item`");
    line_ = at_ + 1;
    node_ = kNone;
    indenting_ = true;
    held_ = 0;
  }

  std::size_t past_token(char first) {
    // yaml-cpp holds all that is in brackets, or on one line, before it reads any.
    if (++held_ > kMaxBracketTokens) {
      source_.fail(in_brackets() ? brackets_[0] : line_,
                   fmt::format("these brackets, or this line, hold more than the limit of {} words "
                               "and signs; write the list with `- ` or split it",
                               kMaxBracketTokens));
    }
    if (first == '%' && at_ == line_) return source_.line_end(at_);
    if (is_document_marker(at_)) {
      if (in_brackets()) refuse_open_bracket();
      least_indentation_ = 0;
      indenting_ = false;
      return at_ + 3;
    }
    if (is_colon(at_) || (first == ':' && in_brackets() && is_one_of(previous_, "\"']}*")) ||
        (is_one_of(first, "-?") && is_blank(at_ + 1))) {
      return past_colon_or_dash();
    }
    if (node_ == kNone) node_ = at_;
    indenting_ = false;
    if (is_one_of(first, "[]{},")) return past_bracket_or_comma(first);
    if (is_one_of(first, "&*!")) return past_anchor_or_tag();
    if (is_one_of(first, "\"'")) return past_quoted_scalar(first);
    if (is_one_of(first, "|>") && !in_brackets()) return past_block_scalar();
    return past_plain_scalar();
  }

  std::size_t past_colon_or_dash() {
    if (!in_brackets()) {
      least_indentation_ = std::min(node_, at_) - line_ + 1;
      node_ = kNone;
    } else if (is_one_of(at(at_ + 1), "[]{") || previous_ == '*') {
      source_.replace(at_ + 1, 0, " ");  // yaml-cpp misreads `[yield:]`.
    }
    return at_ + 1;
  }

  std::size_t past_bracket_or_comma(char sign) {
    if (sign == ',') {
      if (!in_brackets() || is_one_of(previous_, "[{,"))
        source_.fail(at_, "stray comma; remove it");
    } else if (sign == '[' || sign == '{') {
      if (brackets_.size() == kMaxDepth) source_.fail(at_, too_deep_message());
      brackets_.push_back(at_);
    } else {
      if (!in_brackets()) source_.fail(at_, fmt::format("this '{}' closes nothing", sign));
      if ((at(brackets_.back()) == '[') != (sign == ']')) refuse_open_bracket();
      brackets_.pop_back();
    }
    return at_ + 1;
  }

  [[noreturn]] void refuse_open_bracket() {
    source_.fail(brackets_.back(), fmt::format("this '{}' is not closed", at(brackets_.back())));
  }

  std::size_t past_anchor_or_tag() const {
    std::size_t end = at_;
    if (text_.substr(at_).starts_with("!<"))
      end = std::min(text_.find_first_of("> \n", at_), text_.size());
    while (!ends_word(end)) ++end;
    return end;
  }

  // yaml-cpp accepts a quote that is still open at the end of the file.
  std::size_t past_quoted_scalar(char quote) {
    for (std::size_t end = at_ + 1; end < text_.size();) {
      if (quote == '"' && at(end) == '\\') {
        end = past_escape(end);
      } else if (quote == '\'' && at(end) == quote && at(end + 1) == quote) {
        end += 2;
      } else if (at(end++) == quote) {
        // A quote that was left open runs on to the next line that opens one.
        if (ends_word(end) || text_.substr(at_, end - at_).find('\n') == kNone) return end;
        break;
      }
    }
    source_.fail(at_, "this quote is not closed");
  }

  // yaml-cpp makes invalid UTF-8 of `\_` and `\N`, and refuses JSON's surrogate pairs.
  std::size_t past_escape(std::size_t start) {
    using Utf16 = boost::locale::utf::utf_traits<char16_t>;
    const std::uint16_t high = escaped_unit(text_, start);
    const std::uint16_t low = escaped_unit(text_, start + 6);
    if (Utf16::is_first_surrogate(high) && Utf16::is_second_surrogate(low)) {
      source_.replace(start, 12, fmt::format("\\U{:08X}", Utf16::combine_surrogate(high, low)));
      return start + 12;
    }
    if (at(start + 1) == '_') source_.replace(start, 2, "\\u00A0");
    if (at(start + 1) == 'N') source_.replace(start, 2, "\\u0085");
    return start + 2;
  }

  // yaml-cpp loses one of the empty lines at the end of `>+`, unless the last text is indented.
  std::size_t past_block_scalar() {
    const std::string_view header = text_.substr(at_, source_.past("|>+-123456789", at_) - at_);
    std::size_t end = source_.line_end(at_);
    std::size_t margin = std::max<std::size_t>(least_indentation_, 1);
    if (const std::size_t digit = header.find_first_of("123456789"); digit != kNone) {
      margin += header[digit] - '1';
    } else {
      margin = std::max(margin, indentation(source_.past(" \n", end)));
    }
    bool loses_a_line = false;
    std::size_t line = end + 1;
    for (; line < text_.size(); line = source_.line_end(line) + 1) {
      const std::size_t spaces = source_.past(" ", line) - line;
      if (spaces <= margin && at(line + spaces) == '\n') continue;
      if (spaces < margin) break;
      end = source_.line_end(line);
      loses_a_line =
          header.starts_with('>') && header.find('+') != kNone && !is_blank(line + margin);
    }
    if (loses_a_line && line > end + 1) source_.replace(end, 0, "\n");
    ends_in_block_ = end == text_.size();
    return end;
  }

  bool starts_plain_word(std::size_t offset) const {
    return at(offset) != '#' && !is_colon(offset) && !ends_word(offset);
  }

  // Stops before the spaces that follow the last word.
  std::size_t past_plain_line(std::size_t word) const {
    while (true) {
      std::size_t end = word + 1;
      while (!ends_word(end) && !is_colon(end)) ++end;
      word = source_.past(" \t", end);
      if (!starts_plain_word(word)) return end;
    }
  }

  std::size_t past_plain_scalar() {
    std::size_t end = past_plain_line(at_);
    refuse_pasted_text(source_, at_, end);
    for (std::size_t next = source_.past(" \t\n", end);
         starts_plain_word(next) && !is_document_marker(next) &&
         (in_brackets() || indentation(next) >= least_indentation_);
         next = source_.past(" \t\n", end)) {
      end = past_plain_line(next);
    }
    if (is_null_word(text_.substr(at_, end - at_))) source_.replace(at_, 0, {&kNullShield, 1});
    for (std::size_t i = at_; in_brackets() && i < end; ++i) {
      if (at(i) == '?') source_.replace(i, 1, {&kQuestionMark, 1});
    }
    return end;
  }

  Source& source_;
  std::string_view text_;
  std::size_t at_ = 0;
  char previous_ = 0;                  // The first character of the last token.
  std::vector<std::size_t> brackets_;  // Where each open one stands.
  std::size_t held_ = 0;               // Tokens since the line's start.
  // A line, for these, goes on to the end of its brackets and scalars.
  std::size_t line_ = 0;               // Where it starts.
  bool indenting_ = true;              // It has had no node yet.
  std::size_t node_ = kNone;           // Where its last node starts, which may become a key.
  std::size_t least_indentation_ = 0;  // Of what belongs to the last key or dash.
  bool ends_in_block_ = false;         // A line end after the text would become part of a scalar.
};

}  // namespace

void patch(Source& source) { Patcher(source).run(); }

}  // namespace gradspec::yaml
