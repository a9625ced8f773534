#include "reports/terminal_parts.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cctype>
#include <cstdlib>

#include "reports/shown_code.hpp"
#include "reports/wording.hpp"
#include "spec/input/words.hpp"

namespace gradspec {

Style style_of_standard_output() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return {.colour = isatty(STDOUT_FILENO) == 1 && (no_colour == nullptr || *no_colour == '\0') &&
                    (terminal == nullptr || std::string_view(terminal) != "dumb")};
}

namespace terminal_parts {
namespace {

constexpr std::size_t kMaxSourceLines = 30;
constexpr std::size_t kLinesAroundMark = 6;
constexpr std::size_t kMaxLastWords = 12;  // In lines.

std::string capitals(std::string_view word) {
  std::string text(word);
  for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
  return text;
}

// "FAIL", "CRASH" or "LOST".
std::string word_for(Outcome outcome) {
  return outcome == Outcome::Unsupported ? "LOST" : capitals(to_string(outcome));
}

// A long source keeps its start, where the definitions are, and the lines around the difference.
std::string code_text(const Evidence& evidence, Style style) {
  const auto [lines, marked] = shown_code(evidence);
  const bool is_whole = has_short_script(evidence) || lines.size() <= kMaxSourceLines;
  const auto is_kept = [&, &lines = lines, &marked = marked](std::size_t line) {
    if (is_whole) return true;
    const std::size_t centre = marked.value_or(lines.size() - 1);
    return line < kMaxSourceLines / 2 ||
           (line + kLinesAroundMark >= centre && line <= centre + kLinesAroundMark / 2);
  };
  std::string text;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    std::size_t end = line;
    while (end < lines.size() && !is_kept(end)) ++end;
    if (end > line + 1) {
      text += paint(style, Ink::Faint, fmt::format("    ... {} lines ...", end - line)) + "\n";
      line = end - 1;
    } else if (!lines[line].empty()) {
      const std::string shown = "    " + printable(lines[line]);
      text += (line == marked ? paint(style, Ink::Red, shown) : shown) + "\n";
    } else if (has_short_script(evidence)) {
      text += "\n";
    }
  }
  return text;
}

// A long text keeps its first line, which says what happened, and its end.
std::string last_words(std::string_view reason) {
  const std::vector<std::string> lines = lines_of(reason);
  std::string text;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (line == 0 || line + kMaxLastWords >= lines.size()) {
      text += "  | " + printable(lines[line]) + "\n";
    } else if (line == 1) {
      text += "  | ...\n";
    }
  }
  return text;
}

}  // namespace

std::string paint(Style style, Ink ink, const std::string& text) {
  return style.colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text) : text;
}

std::string note(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format("  {}: {}\n", name, printable(value));
}

std::string bracketed(const std::vector<std::string>& facts) {
  std::string text;
  for (const std::string& fact : facts) {
    if (!fact.empty()) text += (text.empty() ? "" : "; ") + printable(fact);
  }
  return text.empty() ? "" : " [" + text + "]";
}

std::string of_which(std::size_t number, std::string_view word) {
  return number > 0 ? fmt::format(" ({} {})", number, word) : "";
}

std::string describe_failure(const FailureView& failure, const std::vector<ClauseText>& clauses,
                             Ink ink, Style style) {
  std::string text = fmt::format("{} {}\n", paint(style, ink, word_for(failure.outcome)),
                                 printable(headline_of(failure, clauses)));
  if (failure.evidence != nullptr) text += code_text(*failure.evidence, style);
  text += last_words(failure.reason);
  if (failure.evidence != nullptr) {
    for (const auto& [name, value] : details_of(*failure.evidence)) text += note(name, value);
  }
  return title_of(failure).empty() ? text : text + note("clause", rule_of(failure));
}

std::string reason_of_known(const FailureView& failure) {
  return failure.title.empty() ? on_one_line(failure.known->reason) : "";
}

std::string describe_stale(const std::vector<std::string>& stale, Style style) {
  std::string text;
  for (const std::string& line : stale) {
    text += paint(style, Ink::Red, "STALE") + " " + printable(line) + "\n";
  }
  return text.empty() ? "" : text + "\n";
}

std::string describe_caveats(const std::vector<Caveat>& caveats, Style style) {
  std::string text;
  for (const Caveat& caveat : caveats) {
    text += paint(style, caveat.is_loud ? Ink::Red : Ink::Yellow, capitals(caveat.label)) + " " +
            printable(caveat.text) + "\n";
  }
  return text.empty() ? "" : text + "\n";
}

std::string closing_line(const Identity& identity, const std::string& tally, double seconds,
                         int code, Style style) {
  const Ink ink = code == 0 ? Ink::Green : code == 1 ? Ink::Red : Ink::Yellow;
  return fmt::format("{}: {} in {:.1f} s\n", printable(to_string(identity)),
                     paint(style, ink, tally), seconds);
}

}  // namespace terminal_parts
}  // namespace gradspec
