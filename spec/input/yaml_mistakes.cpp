#include "spec/input/yaml_mistakes.hpp"

#include <fmt/format.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <array>

#include "spec/input/words.hpp"

namespace gradspec::yaml {
namespace {

namespace says = YAML::ErrorMsg;

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::array<std::string_view, 5> kCurlyQuotes = {"“", "”", "‘", "’", "„"};
constexpr std::array<std::pair<const char*, const char*>, 9> kComplaints = {{
    {"the referenced anchor is not defined",
     "this alias names no anchor above it in its document; if it is text, put it in quotes"},
    {"end of map flow not found", "expected a comma or '}' here"},
    {"end of sequence flow not found", "expected a comma or ']' here"},
    {"illegal block entry", "`- ` must start a line; if it is text, put it in quotes"},
    {"unexpected character in block scalar", "text that starts with > or | must be in quotes"},
    {"illegal map key", "text that starts with ? must be in quotes"},
    {"unknown token", "text that starts with this sign must be in quotes"},
    {"illegal character found while scanning a", "text that starts with & or * must be in quotes"},
    {"illegal tab", kTabMessage},
}};

std::string rest_of_line(const Source& source, std::size_t offset) {
  return excerpt(source.text().substr(offset, source.line_end(offset) - offset));
}

// The line whose text starts at `first` lines up with no list or map that is open.
[[noreturn]] void refuse_indentation(Source& source, std::size_t first, const Node& inside) {
  const std::size_t line = source.line_start(first);
  const std::size_t above = source.line_start(source.text().find_last_not_of(" \n", line - 1));
  const auto wanted = static_cast<std::size_t>(inside.position.column - 1);
  const bool in_list = inside.kind == Node::Kind::List;
  const bool is_item = source.text().substr(first).starts_with('-');
  if (first - line <= wanted) {
    source.fail(first, fmt::format("expected `{}` here; check the indentation",
                                   in_list ? "- item" : "key: value"));
  }
  if (first - line < source.past(" -", above) - above && !(in_list && is_item)) {
    source.fail(first, "the indentation of this line matches no list or map above it");
  }
  if (in_list != is_item) {
    source.fail(first, is_item ? "the key above has a value, and so no list"
                               : "the item above needs a colon after its first word, and this key "
                                 "must line up with that word");
  }
  source.fail(first, fmt::format("this line is indented under the value above it; line it up with "
                                 "the {} above, after {} spaces:\n{}{}",
                                 in_list ? "dash" : "key", wanted, std::string(wanted, ' '),
                                 rest_of_line(source, first)));
}

// Text may begin with a quotation, as in `“Off” is the default`.
bool is_curly_quoted(std::string_view scalar) {
  const auto opens = [&](std::string_view mark) { return scalar.starts_with(mark); };
  const auto closes = [&](std::string_view mark) { return scalar.ends_with(mark); };
  const auto follows = [&](std::string_view mark) { return scalar.find(mark, 1) != kNone; };
  return std::ranges::any_of(kCurlyQuotes, opens) &&
         (std::ranges::any_of(kCurlyQuotes, closes) || std::ranges::none_of(kCurlyQuotes, follows));
}

}  // namespace

std::string too_deep_message() {
  return fmt::format("lists and maps are nested deeper than the limit of {} levels", kMaxDepth);
}

void refuse_syntax(Source& source, std::size_t offset, const std::string& complaint,
                   const Node* inside) {
  for (const auto& [start, message] : kComplaints) {
    if (complaint.starts_with(start)) source.fail(offset, message);
  }
  const std::size_t first = std::min(source.past(" ", source.line_start(offset)), offset);
  const bool in_block = inside != nullptr && !inside->flow;
  if (complaint == says::MAP_VALUE) {
    if (source.text().substr(first, offset - first).find(": ") != kNone)
      source.fail(offset, "a value cannot hold ': '; put it in quotes, or start a new line");
    if (in_block) refuse_indentation(source, first, *inside);
    source.fail(first, "the text above this key needs a colon, or a # if it is a comment");
  }
  if (complaint == says::END_OF_MAP || complaint == says::END_OF_SEQ) {
    if (in_block && offset == first) refuse_indentation(source, first, *inside);
    refuse_stray_text(source, offset, "put the whole value in quotes");
  }
  source.fail(offset, "invalid YAML: " + excerpt(complaint));
}

void refuse_stray_text(Source& source, std::size_t offset, std::string_view advice) {
  source.fail(offset, fmt::format("unexpected text '{}'; {}, or start a comment with #",
                                  rest_of_line(source, offset), advice));
}

void refuse_pasted_text(Source& source, std::size_t start, std::size_t end) {
  const std::string_view scalar = source.text().substr(start, end - start);
  if (is_curly_quoted(scalar))
    source.fail(start, "curly quotes do not quote in YAML; write straight ones (\" or ')");
  // Where a key would stand, `key:` and such a space would become one piece of text.
  const std::size_t before = source.text().substr(0, start).find_last_not_of(" -");
  const bool opens_line = before == kNone || source.text()[before] == '\n';
  const std::size_t colon = opens_line ? scalar.find(":\u00A0") : kNone;
  if (scalar.starts_with("\u00A0") || colon != kNone) {
    source.fail(colon == kNone ? start : start + colon + 1,
                "a no-break space (U+00A0) stands here; write an ordinary space");
  }
  if (opens_line && scalar.starts_with("```"))
    source.fail(start, "this is Markdown's fence around code; remove the lines with ```");
}

}  // namespace gradspec::yaml
