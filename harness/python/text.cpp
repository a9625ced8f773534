#include "harness/python/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gradspec::python {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_word(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

const Words& keywords() {
  static const Words words = words_in(
      "False None True and as assert async await break class continue def del elif else except "
      "finally for from global if import in is lambda nonlocal not or pass raise return try while "
      "with yield");
  return words;
}

}  // namespace

bool is_keyword(std::string_view word) { return keywords().contains(word); }

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') {
      literal += {'\\', c};
    } else if (c == '\n') {
      literal += "\\n";
    } else if (byte < 0x20 || byte == 0x7f) {
      literal += fmt::format("\\x{:02x}", byte);
    } else if (byte >= 0x80 && byte < 0xa0 && literal.ends_with('\xc2')) {
      literal.pop_back();  // U+0080 to U+009F control a terminal too.
      literal += fmt::format("\\x{:02x}", byte);
    } else {
      literal += c;
    }
  }
  return literal += '"';
}

std::string number_literal(double number) { return fmt::format("{}", number); }

std::string float_literal(double number) {
  const std::string text = number_literal(number);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string bool_literal(bool flag) { return flag ? "True" : "False"; }

std::string datum_literal(const Datum& datum) {
  if (const auto* flag = std::get_if<bool>(&datum)) return bool_literal(*flag);
  if (const auto* number = std::get_if<double>(&datum)) return float_literal(*number);
  if (const auto* text = std::get_if<std::string>(&datum)) return string_literal(*text);
  if (const auto* object = std::get_if<Opaque>(&datum))
    return "{\"object\": " + string_literal(object->kind) + "}";
  return "None";
}

std::string identifier(std::string_view name, const Words& taken) {
  // In a class, Python renames what starts with two underscores.
  const bool is_plain = !name.empty() && std::ranges::all_of(name, is_word) &&
                        !is_digit(name.front()) && !name.starts_with("__") && !name.ends_with('_');
  if (is_plain && !is_keyword(name) && !taken.contains(name)) return std::string(name);
  std::string escaped;
  for (const char c : name) {
    const bool stays = is_letter(c) || (is_digit(c) && !escaped.empty());
    escaped += stays ? std::string(1, c) : fmt::format("_{:02x}", static_cast<unsigned char>(c));
  }
  return escaped += '_';
}

Words words_in(std::string_view source) {
  Words words;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const std::size_t start = at;
    while (at < source.size() && is_word(source[at])) ++at;
    if (at > start && (start == 0 || source[start - 1] != '.'))
      words.emplace(source.substr(start, at - start));
  }
  return words;
}

std::string without_text(std::string_view source) {
  std::string code;
  for (const std::string_view line : lines_of(source)) {
    char quote = 0;
    for (std::size_t at = 0; at < line.size() && (quote != 0 || line[at] != '#'); ++at) {
      const char c = line[at];
      if (quote == 0 && c != '"' && c != '\'') {
        code += c;
      } else if (c == '\\') {
        ++at;
      } else if (quote == 0 || c == quote) {
        quote = quote == 0 ? c : '\0';
        code += ' ';
      }
    }
    code += '\n';
  }
  return code;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::string indented(std::string_view text) {
  std::string result;
  for (const std::string_view line : lines_of(text))
    result += fmt::format("{}{}\n", line.empty() ? "" : "    ", line);
  return result;
}

}  // namespace gradspec::python
