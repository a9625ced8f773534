#include "reports/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "reports/caveats.hpp"
#include "reports/sections.hpp"
#include "reports/shown_code.hpp"
#include "reports/wording.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

constexpr std::size_t kMaxSourceLines = 30;
constexpr std::size_t kLinesAroundMark = 6;
constexpr std::size_t kMaxLastWords = 12;  // In lines.
constexpr std::size_t kMaxGaps = 12;
constexpr std::size_t kMaxRemarks = 5;
constexpr std::size_t kMaxFixed = 12;

enum class Ink : std::uint8_t { Faint = 2, Red = 31, Green = 32, Yellow = 33 };

std::string paint(Style style, Ink ink, const std::string& text) {
  return style.colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text) : text;
}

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

std::string note(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format("  {}: {}\n", name, printable(value));
}

// " [one; other]", of the facts that are not empty.
std::string bracketed(const std::vector<std::string>& facts) {
  std::string text;
  for (const std::string& fact : facts) {
    if (!fact.empty()) text += (text.empty() ? "" : "; ") + printable(fact);
  }
  return text.empty() ? "" : " [" + text + "]";
}

std::string more_kept(std::size_t left_out, std::string_view noun) {
  return fmt::format("  and {}, which --html and --out keep\n",
                     counted(left_out, fmt::format("more {}", noun)));
}

// The heading, the code and what is said of it.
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

// A title says what a list's reason would.
std::string reason_of_known(const FailureView& failure) {
  if (!failure.title.empty()) return "";
  std::string reason = failure.known->reason;
  while (reason.ends_with('\n')) reason.pop_back();
  std::ranges::replace(reason, '\n', ' ');
  return reason;
}

std::string describe_known(const Section& section, const RunResults& results, Style style) {
  const FailureView& failure = section.failure;
  const bool intended = is_intended(failure);
  const std::string standing(standing_of(failure));
  return fmt::format(
      "{} {}{}\n",
      paint(style, intended ? Ink::Faint : Ink::Yellow, intended ? "INTENDED" : "KNOWN"),
      printable(headline_of(failure, results.clauses)),
      bracketed({std::string(failure.id), counted(section.cases.size(), "case"),
                 intended || standing == "known" ? "" : standing,
                 reach_of(failure.id, results.rules), reason_of_known(failure),
                 failure.known->link}));
}

std::string in_the_baseline(const CaseResult& result) {
  if (!result.baseline) return "";
  const bool is_alike = result.baseline == result.outcome && result.outcome != Outcome::Error;
  return fmt::format("{}{}", to_string(*result.baseline), is_alike ? ", in another way" : "");
}

std::string describe_section(const Section& section, const RunResults& results, Style style) {
  const CaseResult& first = *section.cases.front();
  const bool counts = section.status != Status::Observed;
  std::string text =
      describe_failure(section.failure, results.clauses, counts ? Ink::Red : Ink::Yellow, style);
  if (section.cause != nullptr) {
    text += note("cause", section.cause->id) + note("remark", section.cause->remark);
  }
  text += note("case", first.id) + note("in the baseline", in_the_baseline(first)) +
          note("run it again", section.failure.rerun);
  if (section.cases.size() > 1) {
    text +=
        fmt::format("  and {} with this cause\n", counted(section.cases.size() - 1, "more case"));
  }
  if (!counts)
    text += "  This does not fail the run: an observed clause counts only with --strict.\n";
  return text + "\n";
}

std::string describe_sections(const RunResults& results, Style style) {
  std::string text;
  std::string known;
  for (const Section& section : sections_of(results)) {
    if (section.failure.known == nullptr) {
      text += describe_section(section, results, style);
    } else if (!style.quiet) {
      known += describe_known(section, results, style);
    }
  }
  return known.empty() ? text : text + known + "\n";
}

std::string describe_fixed(const RunResults& results, Style style) {
  std::string text;
  std::size_t all = 0;
  for (const CaseResult& result : results.cases) {
    if (!is_fixed(result) || ++all > kMaxFixed) continue;
    text +=
        fmt::format("  {} (in the baseline: {})\n", printable(result.id), in_the_baseline(result));
  }
  if (all == 0) return "";
  if (all > kMaxFixed) text += more_kept(all - kMaxFixed, "case");
  return fmt::format("{} {}\n{}\n", paint(style, Ink::Green, "FIXED"), counted(all, "case"), text);
}

std::string describe_gaps(const RunResults& results, Style style) {
  const std::vector<Gap> gaps = gaps_of(results);
  if (gaps.empty()) return "";
  std::size_t cases = 0;
  for (const Gap& gap : gaps) cases += gap.cases;
  std::string text = fmt::format(
      "{} {}{}\n", paint(style, results.require_all ? Ink::Red : Ink::Yellow, "UNSUPPORTED"),
      counted(cases, "case"), results.require_all ? ", which --require-all does not allow" : "");
  for (std::size_t index = 0; index < std::min(gaps.size(), kMaxGaps); ++index) {
    text += fmt::format("{:6}  {}\n", gaps[index].cases, printable(first_line(gaps[index].reason)));
  }
  if (gaps.size() > kMaxGaps) text += more_kept(gaps.size() - kMaxGaps, "reason");
  return text + "\n";
}

// What limits a pass, such as that it was judged only in part.
std::string describe_remarks(const RunResults& results, Style style) {
  std::string text;
  std::size_t all = 0;
  for (const CaseResult& result : results.cases) {
    if (result.outcome != Outcome::Pass || result.reason.empty() || ++all > kMaxRemarks) continue;
    text += fmt::format("{} {}: {}\n", paint(style, Ink::Yellow, "NOTE"), printable(result.id),
                        printable(result.reason));
  }
  if (all > kMaxRemarks) text += more_kept(all - kMaxRemarks, "note");
  return text.empty() ? "" : text + "\n";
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

// " (2 known)", or nothing for none.
std::string of_which(std::size_t number, std::string_view word) {
  return number > 0 ? fmt::format(" ({} {})", number, word) : "";
}

std::string tally_of(const RunResults& results) {
  std::map<Outcome, std::size_t> all;
  std::map<Outcome, std::size_t> known;
  std::size_t intended = 0;
  std::size_t lost = 0;
  std::size_t fixed = 0;
  for (const CaseResult& result : results.cases) {
    const Status status = status_of(results, result);
    ++(status == Status::Intended ? intended : all[result.outcome]);
    if (status == Status::Known) ++known[result.outcome];
    if (result.lost) ++lost;
    if (is_fixed(result)) ++fixed;
  }
  std::string text = fmt::format("{} passed{}", all[Outcome::Pass], of_which(fixed, "fixed"));
  const auto add = [&](Outcome outcome, std::string_view word) {
    if (all[outcome] == 0) return;
    text += fmt::format(", {} {}{}", all[outcome], word, of_which(known[outcome], "known"));
  };
  add(Outcome::Fail, "failed");
  add(Outcome::Crash, "crashed");
  add(Outcome::Timeout, "timed out");
  if (intended > 0) text += ", " + counted(intended, "intended difference");
  add(Outcome::Error, all[Outcome::Error] == 1 ? "error" : "errors");
  add(Outcome::Unsupported, "unsupported");
  text += of_which(lost, "lost");
  if (!results.stale.empty()) text += ", " + counted(results.stale.size(), "stale deviation");
  return text;
}

std::string tally_of(const FuzzResults& results) {
  const auto count_of = [&](bool is_new, bool only_known) {
    return static_cast<std::size_t>(std::ranges::count_if(
        results.findings,
        [&](const Finding& each) { return each.is_new == is_new && (each.known || !only_known); }));
  };
  return fmt::format(
      "{}, {} exercised, {}{}, {} still there{}, {} fixed", counted(results.programs, "program"),
      counted(results.covered.size(), "clause"), counted(count_of(true, false), "new finding"),
      of_which(count_of(true, true), "known"), count_of(false, false),
      of_which(count_of(false, true), "known"), results.fixed.size());
}

std::string other_forms(const Finding& finding) {
  return finding.forms.empty() ? "" : counted(finding.forms.size(), "other form");
}

std::string finding_line(const Finding& finding, const FuzzResults& results, Ink ink,
                         std::string_view word, const std::vector<std::string>& facts,
                         Style style) {
  return fmt::format(
      "{} {}  {}{}\n", paint(style, ink, fmt::format("{:11}", word)), printable(finding.id),
      printable(headline_of(failure_of(finding), results.clauses)), bracketed(facts));
}

std::string describe_open(const Finding& finding, const FuzzResults& results, Style style) {
  const std::string_view word = finding.is_new ? "NEW" : "STILL THERE";
  if (!finding.known) {
    const bool counts = counts_against(results, finding);
    return finding_line(finding, results, counts ? Ink::Red : Ink::Yellow, word,
                        {counts ? "" : "counts only with --strict", other_forms(finding)}, style);
  }
  if (style.quiet) return "";
  const FailureView failure = failure_of(finding);
  return finding_line(
      finding, results, Ink::Yellow, word,
      {std::string(standing_of(failure)), other_forms(finding), reach_of(finding.id, results.rules),
       reason_of_known(failure), finding.known->link},
      style);
}

}  // namespace

Style style_of_standard_output() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return {.colour = isatty(STDOUT_FILENO) == 1 && (no_colour == nullptr || *no_colour == '\0') &&
                    (terminal == nullptr || std::string_view(terminal) != "dumb")};
}

std::string describe_run(const RunResults& results, Style style) {
  std::string text = describe_sections(results, style) + describe_fixed(results, style) +
                     describe_gaps(results, style) + describe_remarks(results, style) +
                     describe_stale(results.stale, style) +
                     describe_caveats(caveats_of(results), style);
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
  if (finding.known) return "";
  const auto path_of = [&](const std::string& file) {
    return file.empty() ? "" : (std::filesystem::path(state_folder) / file).string();
  };
  return describe_failure(failure_of(finding), clauses, Ink::Red, style) +
         note("finding",
              fmt::format("{}, {}, found after {:.1f} s", finding.id,
                          counted(finding.statements, "statement"), finding.found_after_s)) +
         note("case", path_of(finding.case_file)) +
         note("reproducer", path_of(finding.reproducer.value_or(""))) +
         note("run it again", finding.evidence.rerun) + "\n";
}

std::string describe_fuzz(const FuzzResults& results, Style style) {
  std::string text;
  for (const Finding* finding : ordered_findings(results))
    text += describe_open(*finding, results, style);
  for (const Finding& finding : results.fixed) {
    text += finding_line(finding, results, Ink::Green, "FIXED", {}, style);
  }
  if (!text.empty()) text += "\n";
  text += describe_stale(results.stale, style) + describe_caveats(caveats_of(results), style);
  if (results.interrupted) text += "Interrupted before its time was up.\n";
  if (results.errors > 0) {
    text += fmt::format("{} could not be judged. The first: {}\n",
                        counted(results.errors, "program"), printable(results.first_error));
  }
  for (const std::string& remark : results.remarks) text += printable(remark) + "\n";
  if (results.programs == 0) text += "No program ran, so this run does not show conformance.\n";
  return text + closing_line(results.implementation, tally_of(results), results.seconds,
                             exit_code(results), style);
}

}  // namespace gradspec
