#include "reports/markup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/input/error.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string with_entities(std::string_view text) {
  std::string result = replaced(text, "&", "&amp;");
  result = replaced(replaced(result, "<", "&lt;"), ">", "&gt;");
  return replaced(replaced(result, "\"", "&quot;"), "'", "&apos;");
}

// More backticks than the text has in a row.
std::string fence_for(std::string_view text, std::size_t least) {
  std::size_t run = 0;
  for (const char letter : text) {
    run = letter == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  std::string fence(least, '`');
  return fence;
}

}  // namespace

std::string xml_safe(std::string_view line) {
  return replaced(replaced(printable(line), "\xEF\xBF\xBE", "\uFFFD"), "\xEF\xBF\xBF", "\uFFFD");
}

std::string markdown_code(std::string_view line) {
  if (line.empty()) return "";
  const std::string text = printable(line);
  const std::string fence = fence_for(text, 1);
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", text);
}

std::string markdown_cell(std::string_view line) {
  return replaced(markdown_code(line), "|", "\\|");
}

std::string markdown_block(std::string_view text, std::string_view language) {
  return fmt::format("{0}{1}\n{2}{3}{0}\n", fence_for(text, 3), language, text,
                     text.ends_with('\n') ? "" : "\n");
}

std::string read_page_file(const std::string& name) {
  try {
    return read_text(data_folder() / "page" / name);
  } catch (const InputError& error) {
    throw RunError(fmt::format("gradspec is not installed in full: {}", error.what()));
  }
}

std::string fill_template(const std::string& name,
                          const std::map<std::string, std::string>& values) {
  const std::string page = read_page_file(name);
  std::string_view rest = page;
  std::string text;
  for (std::size_t at = rest.find("{{"); at != std::string_view::npos; at = rest.find("{{")) {
    text.append(rest.substr(0, at));
    rest.remove_prefix(at);
    const bool is_raw = rest.starts_with("{{{");
    const std::string_view closing = is_raw ? "}}}" : "}}";
    rest.remove_prefix(closing.size());
    const std::size_t end = rest.find(closing);
    const auto value = values.find(std::string(rest.substr(0, end)));
    if (end == std::string_view::npos || value == values.end())
      throw RunError(fmt::format("the template {} has a tag that gradspec does not know", name));
    text += is_raw ? value->second : with_entities(value->second);
    rest.remove_prefix(end + closing.size());
  }
  return text.append(rest);
}

}  // namespace gradspec
