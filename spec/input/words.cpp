#include "spec/input/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>
#include <cctype>
#include <numeric>

namespace gradspec {
namespace {

constexpr std::size_t kMaxListedChoices = 12;
constexpr std::size_t kExcerptCharacters = 80;

// Case, and `-` for `_`, are slips that cost nothing.
std::string folded(std::string_view word) {
  return boost::to_lower_copy(boost::replace_all_copy(std::string(word), "-", "_"));
}

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, replace});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

struct Character {
  char32_t code = 0;
  std::size_t bytes = 1;
  bool valid = false;  // Otherwise it is one byte that starts no UTF-8.
};

Character first_character(std::string_view text) {
  namespace utf = boost::locale::utf;
  auto end = text.begin();
  const utf::code_point code = utf::utf_traits<char>::decode(end, text.end());
  if (code == utf::illegal || code == utf::incomplete) return {static_cast<unsigned char>(text[0])};
  return {code, static_cast<std::size_t>(end - text.begin()), true};
}

// Control characters, line separators, and the marks that reorder a line.
bool disturbs_a_line(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

std::string escaped(char32_t code) {
  if (code == '\n') return "\\n";
  if (code == '\r') return "\\r";
  if (code == '\t') return "\\t";
  const auto number = static_cast<unsigned>(code);
  return code < 0x100 ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
}

}  // namespace

std::optional<std::string> nearest_word(std::string_view word,
                                        const std::vector<std::string>& choices) {
  const std::string typed = folded(word.substr(0, 2 * kExcerptCharacters));
  std::optional<std::string> nearest;
  std::size_t least = std::clamp<std::size_t>((typed.size() + 1) / 3, 1, 4) + 1;
  for (const std::string& choice : choices) {
    if (choice.size() >= typed.size() + least || typed.size() >= choice.size() + least) continue;
    const std::size_t distance = edit_distance(typed, folded(choice));
    if (distance < least && distance < std::max(typed.size(), choice.size())) {
      least = distance;
      nearest = choice;
    }
  }
  return nearest;
}

std::string unknown_word(std::string_view what, std::string_view word,
                         const std::vector<std::string>& choices) {
  std::string message = fmt::format("unknown {} '{}'", what, excerpt(word));
  if (const auto nearest = nearest_word(word, choices)) {
    return fmt::format("{}; did you mean '{}'?", message, printable(*nearest));
  }
  if (choices.empty() || choices.size() > kMaxListedChoices) return message;
  message += choices.size() == 1 ? "; expected " : "; expected one of ";
  return message + printable(fmt::format("{}", fmt::join(choices, ", ")));
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const Character next = first_character(text);
    if (!next.valid || disturbs_a_line(next.code)) {
      result += escaped(next.code);
    } else {
      result += text.substr(0, next.bytes);
    }
    text.remove_prefix(next.bytes);
  }
  return result;
}

std::string excerpt(std::string_view text) {
  std::size_t end = 0;
  for (std::size_t count = 0; count < kExcerptCharacters && end < text.size(); ++count) {
    end += first_character(text.substr(end)).bytes;
  }
  return printable(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

std::string shell_word(std::string_view text) {
  const auto safe = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("_-+=.,:/@%").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, safe)) return std::string(text);
  return "'" + boost::replace_all_copy(std::string(text), "'", R"('\'')") + "'";
}

bool glob_matches(const std::string& glob, const std::string& text) {
  return fnmatch(glob.c_str(), text.c_str(), 0) == 0;
}

}  // namespace gradspec
