#include "reports/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>

#include "reports/causes.hpp"
#include "reports/wording.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

constexpr std::size_t kMaxSourceLines = 30;
constexpr std::size_t kLinesAroundMark = 6;
constexpr std::size_t kMaxLastWords = 12;  // In lines.
constexpr std::size_t kMaxGaps = 12;
constexpr std::size_t kMaxRemarks = 5;

enum class Ink : std::uint8_t { Faint = 2, Red = 31, Green = 32, Yellow = 33 };

std::string paint(Style style, Ink ink, const std::string& text) {
  return style.colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text) : text;
}

std::string capitals(std::string_view word) {
  std::string text(word);
  for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
  return text;
}

// "generator.resume (required): a decorated generator's guard is left at every yield".
std::string headline(const BlamedClause& blame, const std::vector<ClauseText>& clauses) {
  const std::string title = title_of(blame.clause, clauses);
  return printable(fmt::format("{} ({}){}", blame.clause.empty() ? "expectation" : blame.clause,
                               to_string(blame.level), title.empty() ? "" : ": " + title));
}

// A long source keeps its start, where the definitions are, and the lines around the difference.
std::string source_text(const Evidence& evidence, Style style) {
  const auto [lines, marked] = marked_source(evidence);
  const auto is_kept = [&, &lines = lines, &marked = marked](std::size_t line) {
    if (lines.size() <= kMaxSourceLines) return true;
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
    }
  }
  return text;
}

// A long text keeps its first line, which says what happened, and its end.
std::string last_words(const std::string& reason) {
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

std::string note(std::string_view name, const std::string& value) {
  return value.empty() ? "" : fmt::format("  {}: {}\n", name, printable(value));
}

std::string excuse_text(const Excuse& excuse) {
  return note("reason", excuse.reason) + note("link", excuse.link);
}

std::string describe_cause(const Section& cause, const RunResults& results, Style style) {
  const CaseResult& first = *cause.cases.front();
  const bool failed = cause.outcome == Outcome::Fail;
  const std::string what =
      failed ? headline(cause.blame, results.clauses) : explanation(cause.outcome);
  if (cause.known != nullptr) {
    return fmt::format("{} {} [{}]\n{}", paint(style, Ink::Yellow, "KNOWN"), what,
                       counted(cause.cases.size(), "case"), excuse_text(*cause.known));
  }
  const bool lenient = failed && !counts_against(results, first);
  const Ink ink = lenient ? Ink::Yellow : Ink::Red;
  std::string text = paint(style, ink, capitals(to_string(cause.outcome))) + " " + what + "\n";
  if (first.evidence) text += source_text(*first.evidence, style);
  text += last_words(first.reason) + note("case", first.id);
  if (first.evidence) text += note("run it again", first.evidence->rerun);
  if (cause.cases.size() > 1) {
    text += fmt::format("  and {} with this cause\n", counted(cause.cases.size() - 1, "more case"));
  }
  if (lenient)
    text += "  This does not fail the run: an observed clause counts only with --strict.\n";
  return text;
}

std::string describe_gaps(const RunResults& results, Style style) {
  const std::vector<Gap> gaps = gaps_of(results);
  if (gaps.empty()) return "";
  std::string text = fmt::format(
      "{} {}{}\n", paint(style, results.require_all ? Ink::Red : Ink::Yellow, "UNSUPPORTED"),
      counted(count(results, Outcome::Unsupported), "case"),
      results.require_all ? ", which --require-all does not allow" : "");
  for (std::size_t index = 0; index < std::min(gaps.size(), kMaxGaps); ++index) {
    const std::string& reason = gaps[index].reason;
    text += fmt::format("{:6}  {}\n", gaps[index].cases,
                        printable(reason.substr(0, reason.find('\n'))));
  }
  if (gaps.size() > kMaxGaps) {
    text += fmt::format("  and {}, which --html and --out keep\n",
                        counted(gaps.size() - kMaxGaps, "more reason"));
  }
  return text + "\n";
}

// What limits a pass: it was judged only in part, or needed a clean start.
std::string describe_remarks(const RunResults& results, Style style) {
  std::string text;
  std::size_t all = 0;
  for (const CaseResult& result : results.cases) {
    if (result.outcome != Outcome::Pass || result.reason.empty() || ++all > kMaxRemarks) continue;
    text += fmt::format("{} {}: {}\n", paint(style, Ink::Yellow, "NOTE"), printable(result.id),
                        printable(result.reason));
  }
  if (all > kMaxRemarks)
    text += fmt::format("  and {}, which --html and --out keep\n",
                        counted(all - kMaxRemarks, "more note"));
  return text.empty() ? "" : text + "\n";
}

std::string describe_stale(const std::vector<std::string>& stale, Style style) {
  std::string text;
  for (const std::string& line : stale) {
    text += paint(style, Ink::Red, "STALE") + " " + printable(line) + "\n";
  }
  return text.empty() ? "" : text + "\n";
}

std::string closing_line(const Identity& identity, const std::string& tally, double seconds,
                         int code, Style style) {
  const Ink ink = code == 0 ? Ink::Green : code == 1 ? Ink::Red : Ink::Yellow;
  return fmt::format("{}: {} in {:.1f} s\n", printable(to_string(identity)),
                     paint(style, ink, tally), seconds);
}

std::string tally_of(const RunResults& results) {
  std::string text = fmt::format("{} passed", count(results, Outcome::Pass));
  const auto add = [&](Outcome outcome, std::string_view word) {
    const std::size_t all = count(results, outcome);
    const auto known = std::ranges::count_if(results.cases, [&](const CaseResult& result) {
      return result.outcome == outcome && result.known;
    });
    if (all > 0) text += fmt::format(", {} {}", all, word);
    if (known > 0) text += fmt::format(" ({} known)", known);
  };
  add(Outcome::Fail, "failed");
  add(Outcome::Crash, "crashed");
  add(Outcome::Timeout, "timed out");
  add(Outcome::Error, count(results, Outcome::Error) == 1 ? "error" : "errors");
  add(Outcome::Unsupported, "unsupported");
  if (!results.stale.empty()) text += ", " + counted(results.stale.size(), "stale deviation");
  return text;
}

std::string headline(const Finding& finding, const std::vector<ClauseText>& clauses) {
  if (finding.outcome != Outcome::Fail) return explanation(finding.outcome);
  return headline(BlamedClause{finding.evidence.clause, finding.evidence.level}, clauses);
}

}  // namespace

Style style_of_standard_output() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return {.colour = isatty(STDOUT_FILENO) == 1 && (no_colour == nullptr || *no_colour == '\0') &&
                    (terminal == nullptr || std::string_view(terminal) != "dumb")};
}

std::string describe_run(const RunResults& results, Style style) {
  std::string text;
  for (const Section& cause : sections_of(results))
    text += describe_cause(cause, results, style) + "\n";
  text += describe_gaps(results, style) + describe_remarks(results, style) +
          describe_stale(results.stale, style);
  if (results.interrupted) {
    text += "Interrupted: the other cases did not run.\n";
  } else if (exit_code(results) == 3 && count(results, Outcome::Pass) == 0) {
    text += "No case passed, so this run does not show conformance.\n";
  }
  return text + closing_line(results.implementation, tally_of(results), results.seconds,
                             exit_code(results), style);
}

std::string describe_finding(const Finding& finding, const std::vector<ClauseText>& clauses,
                             const std::string& state_folder, Style style) {
  const std::string what = headline(finding, clauses) + "\n";
  if (finding.known) {
    return paint(style, Ink::Yellow, "KNOWN") + " " + what + note("finding", finding.id) +
           excuse_text(*finding.known) + "\n";
  }
  const auto path_of = [&](const std::string& file) {
    return file.empty() ? "" : (std::filesystem::path(state_folder) / file).string();
  };
  return paint(style, Ink::Red, capitals(to_string(finding.outcome))) + " " + what +
         source_text(finding.evidence, style) + last_words(finding.reason) +
         note("finding",
              fmt::format("{}, {}, found after {:.1f} s", finding.id,
                          counted(finding.statements, "statement"), finding.found_after_s)) +
         note("case", path_of(finding.case_file)) +
         note("reproducer", path_of(finding.reproducer.value_or(""))) +
         note("run it again", finding.evidence.rerun) + "\n";
}

std::string describe_fuzz(const FuzzResults& results, Style style) {
  std::string text;
  const auto add = [&](Ink ink, std::string_view status, const Finding& finding,
                       std::string_view remark) {
    text += fmt::format("{} {}  {}{}\n", paint(style, ink, fmt::format("{:11}", status)),
                        printable(finding.id), headline(finding, results.clauses), remark);
  };
  for (const Finding& finding : results.findings) {
    const bool counts = counts_against(results, finding);
    add(counts ? Ink::Red : Ink::Yellow, finding.is_new ? "NEW" : "STILL THERE", finding,
        finding.known ? " [known]"
        : counts      ? ""
                      : " [counts only with --strict]");
  }
  for (const Finding& finding : results.fixed) add(Ink::Green, "FIXED", finding, "");
  if (!text.empty()) text += "\n";
  text += describe_stale(results.stale, style);
  if (results.interrupted) text += "Interrupted before its time was up.\n";
  if (results.errors > 0) {
    text += fmt::format("{} could not be judged. The first: {}\n",
                        counted(results.errors, "program"), printable(results.first_error));
  }
  for (const std::string& remark : results.remarks) text += printable(remark) + "\n";
  if (results.programs == 0) text += "No program ran, so this run does not show conformance.\n";

  const auto fresh =
      static_cast<std::size_t>(std::ranges::count(results.findings, true, &Finding::is_new));
  const std::string tally = fmt::format(
      "{}, {} exercised, {}, {} still there, {} fixed", counted(results.programs, "program"),
      counted(results.covered.size(), "clause"), counted(fresh, "new finding"),
      results.findings.size() - fresh, results.fixed.size());
  return text +
         closing_line(results.implementation, tally, results.seconds, exit_code(results), style);
}

}  // namespace gradspec
