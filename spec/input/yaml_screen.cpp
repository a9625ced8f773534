// screen: follows the nesting of the tokens, and leaves their meaning to yaml-cpp.
#include <fmt/core.h>

#include <algorithm>

#include "spec/input/words.hpp"
#include "spec/input/yaml.hpp"
#include "spec/input/yaml_scanner.hpp"
#include "spec/input/yaml_source.hpp"

namespace gradspec::yaml {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

// A list or map that is written with indentation.
struct Block {
  std::size_t column = 0;
  bool is_map = false;
};

// A node outside brackets, which a colon on its line would make a key.
struct Candidate {
  std::size_t offset = kNone;
  std::size_t column = 0;
  bool follows_value = false;
  bool needs_colon = false;  // It stands where only a key can.
};

class Screen {
 public:
  explicit Screen(Source& source) : source_(source), text_(source.text()), scan_{source} {}

  void run() {
    for (skip_space(); at_ < text_.size(); skip_space()) token();
    require_closed_brackets();
    end_line();
  }

 private:
  void skip_space() {
    std::size_t tab = kNone;
    while (at_ < text_.size() && (scan_.is_blank(at_) || text_[at_] == '#')) {
      if (text_[at_] == '#') {
        at_ = scan_.line_end(at_);
        continue;
      }
      if (text_[at_] == '\t') {
        tab = std::min(tab, at_);
        source_.replace(at_, 1, " ");
      } else if (text_[at_] == '\n' && !scan_.in_brackets) {
        tab = kNone;
        end_line();
      }
      ++at_;
    }
    if (tab != kNone && indenting_ && at_ < text_.size()) source_.fail(tab, kTabMessage);
  }

  void end_line() {
    if (node_.needs_colon) {
      source_.fail(node_.offset,
                   fmt::format("unexpected text '{}'; write `key: value` or `- item`, "
                               "or start a comment with #",
                               rest_of_line(node_.offset)));
    }
    node_ = {};
    line_ = at_ + 1;
    indenting_ = true;
    after_key_ = false;
  }

  void token() {
    const char c = text_[at_];
    // yaml-cpp holds all that is in brackets, and a node's anchors and tags, before it reads any.
    if (scan_.in_brackets && ++bracket_tokens_ > kMaxBracketTokens) {
      source_.fail(brackets_[0], fmt::format("these brackets hold more than the limit of {} words "
                                             "and signs; write the list with `- ` or split it",
                                             kMaxBracketTokens));
    }
    properties_ = c == '&' || c == '!' ? properties_ + 1 : 0;
    if (properties_ > 4) source_.fail(at_, "a value can have only one anchor and one tag");

    if (scan_.is_document_marker(at_)) return document_marker();
    if (c == ',') return comma();
    if (c == ']' || c == '}') return close_bracket();
    if (scan_.is_colon(at_) || (c == ':' && scan_.in_brackets && after_value_)) return colon();
    if ((c == '-' || c == '?') && scan_.is_blank(at_ + 1)) return dash();
    if (c == '%' && at_ == line_) {
      at_ = scan_.line_end(at_);
      return;
    }
    begin_node();
    if (c == '[' || c == '{') return open_bracket();
    at_ = past_scalar(c);
    after_value_ = properties_ == 0;
  }

  std::size_t past_scalar(char first) {
    scan_.least_column = blocks_.empty() ? 0 : blocks_.back().column + 1;
    // yaml-cpp takes an anchor or a tag that could start a key for the start of a map.
    const bool could_be_key = node_.offset != at_ && !after_key_;
    if (could_be_key || node_.needs_colon) scan_.least_column = node_.column + 1;

    if (first == '&' || first == '!' || first == '*') return scan_.past_property(at_);
    if (first == '"' || first == '\'') return scan_.past_quoted_scalar(at_);
    if ((first == '|' || first == '>') && !scan_.in_brackets) return scan_.past_block_scalar(at_);
    return scan_.past_plain_scalar(at_);
  }

  void document_marker() {
    require_closed_brackets();
    blocks_.clear();
    after_value_ = indenting_ = false;
    at_ += 3;
  }

  void begin_node() {
    if (scan_.in_brackets) {
      if (after_value_) source_.fail(at_, "expected a comma or a closing bracket before this");
    } else if (node_.offset == kNone) {
      const std::size_t column = at_ - line_;
      const bool outside = !after_key_ && !blocks_.empty() && column <= blocks_.back().column;
      node_ = {at_, column, after_value_, after_value_ || outside};
      after_value_ = indenting_ = false;
    } else if (after_value_) {
      source_.fail(at_, fmt::format("unexpected text '{}' after a value; put the whole value in "
                                    "quotes, or start a comment with #",
                                    rest_of_line(at_)));
    }
  }

  void add_to_block(std::size_t offset, Block block, bool follows_value) {
    const auto columns_from = [&](std::size_t column) {
      return std::ranges::lower_bound(blocks_, column, {}, &Block::column);
    };
    const auto same = columns_from(block.column);
    if (follows_value && (same == blocks_.end() || same->column != block.column)) {
      fail_at_indentation(offset, block);
    }
    // A list may stand in the same column as the keys of the map that holds it.
    const bool in_map =
        !block.is_map && same != blocks_.end() && same->is_map && same->column == block.column;
    blocks_.erase(in_map ? same + 1 : same, blocks_.end());
    blocks_.push_back(block);
    if (blocks_.size() > kMaxDepth) source_.fail(offset, too_deep_message());
    node_ = {};
  }

  void dash() {
    if (!scan_.in_brackets) {
      if (!indenting_) source_.fail(at_, "`- ` must start a line; if it is text, put it in quotes");
      add_to_block(at_, {at_ - line_, text_[at_] == '?'}, after_value_);
    }
    after_value_ = false;
    ++at_;
  }

  void colon() {
    if (scan_.in_brackets) {
      // yaml-cpp misreads `[yield:]`.
      if (!scan_.is_blank(at_ + 1)) source_.replace(at_ + 1, 0, " ");
    } else if (after_key_) {
      source_.fail(at_, "a value cannot hold ': '; put it in quotes, or start a new line");
    } else if (node_.offset == kNone) {
      add_to_block(at_, {at_ - line_, true}, false);
    } else {
      add_to_block(node_.offset, {node_.column, true}, node_.follows_value);
      after_key_ = true;
    }
    after_value_ = false;
    ++at_;
  }

  void comma() {
    const char before = scan_.at(text_.substr(0, at_).find_last_not_of(" \t\n"));
    if (!scan_.in_brackets || before == '[' || before == '{' || before == ',') {
      source_.fail(at_, "stray comma; remove it");
    }
    after_value_ = false;
    ++at_;
  }

  void open_bracket() {
    if (brackets_.size() == kMaxDepth) source_.fail(at_, too_deep_message());
    if (brackets_.empty()) bracket_tokens_ = 0;
    brackets_.push_back(at_++);
    scan_.in_brackets = true;
  }

  void close_bracket() {
    if (brackets_.empty()) source_.fail(at_, fmt::format("this '{}' closes nothing", text_[at_]));
    if ((text_[brackets_.back()] == '[') != (text_[at_] == ']')) require_closed_brackets();
    brackets_.pop_back();
    scan_.in_brackets = !brackets_.empty();
    after_value_ = true;
    ++at_;
  }

  void require_closed_brackets() {
    if (brackets_.empty()) return;
    source_.fail(brackets_.back(), fmt::format("this '{}' is not closed", text_[brackets_.back()]));
  }

  std::string rest_of_line(std::size_t from) const {
    return excerpt(text_.substr(from, scan_.line_end(from) - from));
  }

  // The key or dash at `offset` follows a value, and lines up with no map or list that is open.
  [[noreturn]] void fail_at_indentation(std::size_t offset, Block block) {
    if (blocks_.empty() || block.column < blocks_.back().column) {
      source_.fail(offset, "the indentation of this line matches no list or map above it");
    }
    if (block.is_map && !blocks_.back().is_map) {
      source_.fail(offset,
                   "the item above needs a colon after its first word, and this key must "
                   "line up with that word");
    }
    const auto sibling =
        std::ranges::find(blocks_.rbegin(), blocks_.rend(), block.is_map, &Block::is_map);
    if (sibling == blocks_.rend())
      source_.fail(offset, "the key above has a value, and so no list");
    source_.fail(offset, fmt::format("this line is indented under the value above it; line it up "
                                     "with the {} above, after {} spaces:\n{}{}",
                                     block.is_map ? "key" : "dash", sibling->column,
                                     std::string(sibling->column, ' '), rest_of_line(offset)));
  }

  Source& source_;
  std::string_view text_;
  Scanner scan_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;  // Where the current line starts.
  std::vector<Block> blocks_;
  std::vector<std::size_t> brackets_;  // Where each open one stands.
  std::size_t bracket_tokens_ = 0;
  int properties_ = 0;  // Anchors and tags in a row: a map and its first key may each have both.
  Candidate node_;
  bool indenting_ = true;     // This line has had no node yet.
  bool after_key_ = false;    // This line has had a key.
  bool after_value_ = false;  // The last token ended a scalar, an alias or brackets.
};

}  // namespace

void screen(Source& source) { Screen(source).run(); }

}  // namespace gradspec::yaml
