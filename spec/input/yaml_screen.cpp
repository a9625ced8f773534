// screen: finds where tokens begin and end, and leaves their meaning to yaml-cpp.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "spec/input/unicode.hpp"
#include "spec/input/words.hpp"
#include "spec/input/yaml.hpp"
#include "spec/input/yaml_source.hpp"

namespace gradspec::yaml {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::array<std::string_view, 5> kCurlyQuotes = {"“", "”", "‘", "’", "„"};

bool is_one_of(char c, std::string_view set) { return std::ranges::find(set, c) != set.end(); }

// Text may begin with a quotation, as in `“Off” is the default`.
bool is_curly_quoted(std::string_view scalar) {
  const auto opens = [&](std::string_view mark) { return scalar.starts_with(mark); };
  const auto closes = [&](std::string_view mark) { return scalar.ends_with(mark); };
  const auto follows = [&](std::string_view mark) { return scalar.find(mark, 1) != kNone; };
  return std::ranges::any_of(kCurlyQuotes, opens) &&
         (std::ranges::any_of(kCurlyQuotes, closes) || std::ranges::none_of(kCurlyQuotes, follows));
}

// The value of the `\uXXXX` with which the text starts, or 0.
char32_t escaped_unit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() >= 6 && text.starts_with("\\u")) {
    std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
  }
  return unit;
}

class Screen {
 public:
  explicit Screen(Source& source) : source_(source), text_(source.text()) {}

  void run() {
    for (skip_space(); at_ < text_.size(); skip_space()) token();
    require_closed_brackets();
    start_line();
  }

 private:
  // A list or map that is written with indentation.
  struct Block {
    std::size_t column;
    bool is_map;
  };

  char peek(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\n'; }
  bool blank(std::size_t offset) const { return is_one_of(peek(offset), " \t\n"); }
  bool in_brackets() const { return !brackets_.empty(); }
  bool ends_word(std::size_t offset) const {
    return blank(offset) || (in_brackets() && is_one_of(peek(offset), ",[]{}"));
  }
  bool is_colon(std::size_t offset) const { return peek(offset) == ':' && ends_word(offset + 1); }
  std::size_t line_end(std::size_t from) const {
    return std::min(text_.find('\n', from), text_.size());
  }
  std::size_t line_start(std::size_t offset) const {
    return text_.substr(0, offset).rfind('\n') + 1;
  }
  std::size_t past(std::string_view set, std::size_t from) const {
    return std::min(text_.find_first_not_of(set, from), text_.size());
  }
  std::string rest_of_line(std::size_t from) const {
    return excerpt(text_.substr(from, line_end(from) - from));
  }
  bool is_document_marker(std::size_t offset) const {
    const std::string_view word = text_.substr(offset, 3);
    return (word == "---" || word == "...") && blank(offset + 3) &&
           (offset == 0 || text_[offset - 1] == '\n');
  }
  // Whether the line on which text starts at `offset` can go on with the current scalar.
  bool is_inside_block(std::size_t offset) const {
    return !is_document_marker(offset) &&
           (in_brackets() || blocks_.empty() ||
            past(" ", line_start(offset)) - line_start(offset) > blocks_.back().column);
  }

  void skip_space() {
    std::size_t tab = kNone;
    while (at_ < text_.size() && (blank(at_) || peek(at_) == '#')) {
      if (peek(at_) == '#') {
        at_ = line_end(at_);
        continue;
      }
      if (peek(at_) == '\t') {
        tab = std::min(tab, at_);
        source_.replace(at_, 1, " ");
      } else if (peek(at_) == '\n') {
        tab = kNone;
        line_ = at_ + 1;
        if (!in_brackets()) start_line();
      }
      ++at_;
    }
    if (tab != kNone && indenting_ && at_ < text_.size()) fail_at_tab(tab);
  }

  void start_line() {
    // A finished value is followed by a key or a dash. Text with no colon is neither.
    if (needs_colon_ && node_ != kNone) {
      source_.fail(node_, fmt::format("unexpected text '{}'; write `key: value` or `- item`, or "
                                      "start a comment with #",
                                      rest_of_line(node_)));
    }
    node_ = kNone;
    indenting_ = true;
    after_key_ = false;
  }

  void token() {
    const char c = peek(at_);
    if (in_brackets() && ++bracket_tokens_ > kMaxBracketTokens) {
      source_.fail(brackets_[0], fmt::format("these brackets hold more than the limit of {} words "
                                             "and signs; write the list with `- ` or split it",
                                             kMaxBracketTokens));
    }
    if (is_document_marker(at_)) return document_marker();
    if (c == '%' && at_ == line_ && !in_brackets()) return skip_to(line_end(at_));
    if (c == ',') return comma();
    if (c == ']' || c == '}') return close_bracket();
    if (is_colon(at_) || (c == ':' && in_brackets() && after_value_)) return colon();
    if ((c == '-' || c == '?') && blank(at_ + 1)) return dash();
    begin_node();
    if (c == '[' || c == '{') return open_bracket();
    if (c == '&' || c == '!') return skip_word();
    if (c == '*') {
      skip_word();
    } else if (c == '"' || c == '\'') {
      quoted_scalar();
    } else if ((c == '|' || c == '>') && !in_brackets()) {
      block_scalar();
    } else {
      plain_scalar();
    }
    after_value_ = true;
  }

  void skip_to(std::size_t offset) { at_ = offset; }

  void skip_word() {
    while (!ends_word(++at_)) {
    }
  }

  void document_marker() {
    require_closed_brackets();
    blocks_.clear();
    after_value_ = indenting_ = needs_colon_ = false;
    at_ += 3;
  }

  void begin_node() {
    if (in_brackets()) {
      if (after_value_) source_.fail(at_, "expected a comma or a closing bracket before this");
      return;
    }
    if (node_ != kNone) {
      if (!after_value_) return;
      source_.fail(at_, fmt::format("unexpected text '{}' after a value; put the whole value in "
                                    "quotes, or start a comment with #",
                                    rest_of_line(at_)));
    }
    node_ = at_;
    node_column_ = at_ - line_;
    follows_value_ = after_value_;
    needs_colon_ =
        after_value_ || (!after_key_ && !blocks_.empty() && node_column_ <= blocks_.back().column);
    after_value_ = indenting_ = false;
  }

  void open_block(std::size_t offset, Block block, bool follows_value) {
    while (!blocks_.empty() && blocks_.back().column > block.column) blocks_.pop_back();
    // A list may stand in the same column as the keys of the map that holds it.
    if (block.is_map && blocks_.size() > 1 && blocks_.end()[-2].column == block.column) {
      blocks_.pop_back();
    }
    const bool deeper = blocks_.empty() || blocks_.back().column < block.column;
    if (deeper && follows_value) fail_at_indentation(offset);
    if (deeper || (blocks_.back().is_map && !block.is_map)) blocks_.push_back(block);
    if (blocks_.size() > kMaxDepth) source_.fail(offset, too_deep_message());
    last_column_ = block.column;
    last_is_map_ = block.is_map;
    node_ = kNone;
    needs_colon_ = false;
  }

  void dash() {
    if (!in_brackets()) {
      open_block(at_, {at_ - line_, peek(at_) == '?'}, after_value_);
      indenting_ = true;
    }
    after_value_ = false;
    ++at_;
  }

  void colon() {
    if (in_brackets()) {
      if (!blank(at_ + 1)) source_.replace(at_ + 1, 0, " ");  // yaml-cpp misreads `[yield:]`.
    } else if (after_key_) {
      source_.fail(at_, "a value cannot hold ': '; put it in quotes, or start a new line");
    } else if (node_ == kNone) {
      open_block(at_, {at_ - line_, true}, false);
    } else {
      open_block(node_, {node_column_, true}, follows_value_);
      after_key_ = true;
    }
    after_value_ = indenting_ = false;
    ++at_;
  }

  void comma() {
    const char before = peek(text_.substr(0, at_).find_last_not_of(" \t\n"));
    if (!in_brackets() || is_one_of(before, "[{,")) source_.fail(at_, "stray comma; remove it");
    after_value_ = false;
    ++at_;
  }

  void open_bracket() {
    if (!in_brackets()) bracket_tokens_ = 0;
    brackets_.push_back(at_++);
    if (brackets_.size() > kMaxDepth) source_.fail(at_ - 1, too_deep_message());
  }

  void close_bracket() {
    if (!in_brackets()) source_.fail(at_, fmt::format("this '{}' closes nothing", peek(at_)));
    if ((peek(brackets_.back()) == '[') != (peek(at_) == ']')) require_closed_brackets();
    brackets_.pop_back();
    after_value_ = true;
    ++at_;
  }

  void require_closed_brackets() {
    if (!in_brackets()) return;
    source_.fail(brackets_.back(), fmt::format("this '{}' is not closed", peek(brackets_.back())));
  }

  void quoted_scalar() {
    const std::size_t start = at_++;
    const char mark = peek(start);
    while (at_ < text_.size()) {
      if (mark == '"' && peek(at_) == '\\') {
        escape();
      } else if (mark == '\'' && text_.substr(at_, 2) == "''") {
        at_ += 2;
      } else if (peek(at_++) == mark) {
        // A quote that was left open runs on to the next line that opens one.
        const bool lines = text_.substr(start, at_ - start).find('\n') != kNone;
        if (!lines || ends_word(at_)) return;
        break;
      }
    }
    source_.fail(start, "this quote is not closed");
  }

  // yaml-cpp makes invalid UTF-8 of `\_` and `\N`, and refuses JSON's surrogate pairs.
  void escape() {
    const std::string_view rest = text_.substr(at_);
    std::optional<char32_t> code;
    if (rest.size() > 6) code = join_surrogates(escaped_unit(rest), escaped_unit(rest.substr(6)));
    const std::size_t length = code ? 12 : 2;
    if (rest.starts_with("\\_")) code = 0xA0;
    if (rest.starts_with("\\N")) code = 0x85;
    if (code) source_.replace(at_, length, fmt::format("\\U{:08X}", unsigned{*code}));
    at_ += length;
  }

  void block_scalar() {
    at_ = line_end(at_);
    for (std::size_t next = past(" \n", at_); next < text_.size() && is_inside_block(next);
         next = past(" \n", at_)) {
      at_ = line_end(next);
    }
  }

  void plain_scalar() {
    const std::size_t start = at_;
    std::size_t part = start;
    skip_plain_line();
    const std::string_view first = text_.substr(start, at_ - start);
    if (is_curly_quoted(first)) {
      source_.fail(start, "curly quotes do not quote in YAML; write straight ones (\" or ')");
    }
    if (first.starts_with("\u00A0")) {
      source_.fail(start, "a no-break space (U+00A0) stands here; write an ordinary space");
    }
    while (peek(past(" \t", at_)) == '\n' && (in_brackets() || !needs_colon_)) {
      const std::size_t next = past(" \t\n", at_);
      if (next == text_.size() || ends_plain(next) || !is_inside_block(next)) break;
      part = at_ = next;
      skip_plain_line();
    }
    if (part != start && is_colon(past(" \t", at_))) {
      if (!in_brackets()) fail_at_indentation(part);
      source_.fail(part, "expected a comma or a closing bracket before this");
    }
    if (is_null_word(text_.substr(start, at_ - start)))
      source_.replace(start, 0, {&kNullShield, 1});
    for (std::size_t i = start; in_brackets() && i < at_; ++i) {
      if (text_[i] == '?') source_.replace(i, 1, {&kQuestionMark, 1});
    }
  }

  bool ends_plain(std::size_t offset) const {
    return peek(offset) == '\n' || peek(offset) == '#' || is_colon(offset) || ends_word(offset);
  }

  // Stops before the spaces that follow the last word.
  void skip_plain_line() {
    for (std::size_t next = at_; next == at_ || !ends_plain(next); next = past(" \t", at_)) {
      at_ = next + 1;
      while (!ends_word(at_) && !is_colon(at_)) ++at_;
      if (!is_one_of(peek(at_), " \t")) return;
    }
  }

  [[noreturn]] void fail_at_tab(std::size_t offset) {
    source_.fail(offset, "a tab cannot indent in YAML; write spaces");
  }

  // The key or dash at `offset` lines up with no map or list that is open.
  [[noreturn]] void fail_at_indentation(std::size_t offset) {
    const std::size_t start = line_start(offset);
    if (const std::size_t tab = past(" ", start); peek(tab) == '\t') fail_at_tab(tab);
    if (offset - start <= last_column_ || last_column_ == kNone) {
      source_.fail(offset, "the indentation of this line matches no list or map above it");
    }
    const bool item = peek(offset) == '-' && blank(offset + 1);
    if (!item && !last_is_map_) {
      source_.fail(offset,
                   "the item above needs a colon after its first word, and this key must "
                   "line up with that word");
    }
    const auto sibling = std::ranges::find(blocks_.rbegin(), blocks_.rend(), !item, &Block::is_map);
    const std::size_t column = sibling == blocks_.rend() ? last_column_ : sibling->column;
    source_.fail(offset, fmt::format("this line is indented under the value above it; line it up "
                                     "with the {} above, after {} spaces:\n{}{}",
                                     item ? "dash" : "key", column,
                                     std::string(std::min<std::size_t>(column, 1000), ' '),
                                     rest_of_line(offset)));
  }

  Source& source_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;  // Where the current line starts.
  std::vector<Block> blocks_;
  std::size_t last_column_ = kNone;
  bool last_is_map_ = false;
  std::vector<std::size_t> brackets_;  // Where each open one stands.
  std::size_t bracket_tokens_ = 0;
  bool indenting_ = true;     // This line has had only dashes.
  bool after_key_ = false;    // This line has had a key.
  bool after_value_ = false;  // The last token ended a scalar, an alias or brackets.
  // The node on this line that a colon would make a key.
  std::size_t node_ = kNone;
  std::size_t node_column_ = 0;
  bool follows_value_ = false;
  bool needs_colon_ = false;
};

}  // namespace

void screen(Source& source) { Screen(source).run(); }

}  // namespace gradspec::yaml
