#include "spec/input/yaml_scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "spec/input/unicode.hpp"
#include "spec/input/words.hpp"
#include "spec/input/yaml.hpp"

namespace gradspec::yaml {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::array<std::string_view, 5> kCurlyQuotes = {"“", "”", "‘", "’", "„"};
constexpr std::array kTags = {"!!str",  "!!int", "!!float", "!!bool",
                              "!!null", "!!seq", "!!map",   "!!merge"};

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

// yaml-cpp makes invalid UTF-8 of `\_` and `\N`, and refuses JSON's surrogate pairs.
std::size_t past_escape(Source& source, std::size_t start) {
  const std::string_view rest = source.text().substr(start);
  std::optional<char32_t> code;
  if (rest.size() > 6) code = join_surrogates(escaped_unit(rest), escaped_unit(rest.substr(6)));
  const std::size_t length = code ? 12 : 2;
  if (rest.starts_with("\\_")) code = 0xA0;
  if (rest.starts_with("\\N")) code = 0x85;
  if (code) source.replace(start, length, fmt::format("\\U{:08X}", unsigned{*code}));
  return start + length;
}

// Whether the line whose text starts at `offset` is indented enough to go on with a scalar.
bool goes_on(const Scanner& scan, std::size_t offset) {
  if (offset == scan.source.text().size() || scan.is_document_marker(offset)) return false;
  const std::size_t line = scan.line_start(offset);
  return scan.in_brackets || scan.past(" ", line) - line >= scan.least_column;
}

bool starts_plain_word(const Scanner& scan, std::size_t offset) {
  return scan.at(offset) != '#' && !scan.is_colon(offset) && !scan.ends_word(offset);
}

// Stops before the spaces that follow the last word.
std::size_t past_plain_line(const Scanner& scan, std::size_t word) {
  while (true) {
    std::size_t end = word + 1;
    while (!scan.ends_word(end) && !scan.is_colon(end)) ++end;
    word = scan.past(" \t", end);
    if (!starts_plain_word(scan, word)) return end;
  }
}

}  // namespace

char Scanner::at(std::size_t offset) const {
  return offset < source.text().size() ? source.text()[offset] : '\n';
}

bool Scanner::is_blank(std::size_t offset) const { return is_one_of(at(offset), " \t\n"); }

bool Scanner::ends_word(std::size_t offset) const {
  return is_blank(offset) || (in_brackets && is_one_of(at(offset), ",[]{}"));
}

bool Scanner::is_colon(std::size_t offset) const {
  return at(offset) == ':' && ends_word(offset + 1);
}

bool Scanner::is_document_marker(std::size_t offset) const {
  if (offset > 0 && at(offset - 1) != '\n') return false;
  const std::string_view word = source.text().substr(offset, 3);
  return (word == "---" || word == "...") && is_blank(offset + 3);
}

std::size_t Scanner::past(std::string_view characters, std::size_t from) const {
  while (from < source.text().size() && is_one_of(at(from), characters)) ++from;
  return from;
}

std::size_t Scanner::line_start(std::size_t offset) const {
  return source.text().substr(0, offset).rfind('\n') + 1;
}

std::size_t Scanner::line_end(std::size_t offset) const {
  return std::min(source.text().find('\n', offset), source.text().size());
}

std::size_t Scanner::past_property(std::size_t start) const {
  std::size_t end = start;
  while (!ends_word(end)) ++end;
  const std::string_view word = source.text().substr(start, end - start);
  const bool is_tag = word.starts_with('!');
  if (is_tag ? std::ranges::find(kTags, word) == kTags.end()
             : word.find_first_of(",[]{}") != kNone) {
    source.fail(start, fmt::format("unknown {} '{}'; if it is text, put it in quotes",
                                   is_tag ? "tag" : "anchor", excerpt(word)));
  }
  return end;
}

std::size_t Scanner::past_quoted_scalar(std::size_t start) const {
  const char mark = at(start);
  for (std::size_t end = start + 1; end < source.text().size();) {
    if (mark == '"' && at(end) == '\\') {
      end = past_escape(source, end);
    } else if (mark == '\'' && at(end) == mark && at(end + 1) == mark) {
      end += 2;
    } else if (at(end++) == mark) {
      // A quote that was left open runs on to the next line that opens one.
      if (ends_word(end) || source.text().substr(start, end - start).find('\n') == kNone)
        return end;
      break;
    }
  }
  source.fail(start, "this quote is not closed");
}

std::size_t Scanner::past_block_scalar(std::size_t start) const {
  std::size_t end = line_end(start);
  while (goes_on(*this, past(" \n", end))) end = line_end(past(" \n", end));
  return end;
}

std::size_t Scanner::past_plain_scalar(std::size_t start) const {
  std::size_t end = past_plain_line(*this, start);
  const auto scalar = [&] { return source.text().substr(start, end - start); };
  if (is_curly_quoted(scalar())) {
    source.fail(start, "curly quotes do not quote in YAML; write straight ones (\" or ')");
  }
  // Where a key would stand, `key:` and such a space would become one piece of text.
  const std::size_t before = start == 0 ? kNone : source.text().find_last_not_of(" -", start - 1);
  const bool opens_line = before == kNone || at(before) == '\n';
  const std::size_t colon = opens_line ? scalar().find(":\u00A0") : kNone;
  if (scalar().starts_with("\u00A0") || colon != kNone) {
    source.fail(colon == kNone ? start : start + colon + 1,
                "a no-break space (U+00A0) stands here; write an ordinary space");
  }
  if (opens_line && scalar().starts_with("```")) {
    source.fail(start, "this is Markdown's fence around code; remove the lines with ```");
  }
  while (at(past(" \t", end)) == '\n') {
    const std::size_t next = past(" \t\n", end);
    if (!goes_on(*this, next) || !starts_plain_word(*this, next)) break;
    const std::size_t next_end = past_plain_line(*this, next);
    if (is_colon(past(" \t", next_end))) break;  // A key in the wrong place, for screen to report.
    end = next_end;
  }
  if (is_null_word(scalar())) source.replace(start, 0, {&kNullShield, 1});
  for (std::size_t i = start; in_brackets && i < end; ++i) {
    if (at(i) == '?') source.replace(i, 1, {&kQuestionMark, 1});
  }
  return end;
}

}  // namespace gradspec::yaml
