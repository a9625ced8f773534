#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/results/scores.hpp"
#include "reports/sections.hpp"
#include "reports/terminal.hpp"
#include "reports/terminal_parts.hpp"
#include "reports/wording.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

using namespace terminal_parts;

constexpr std::size_t kMaxGaps = 12;
constexpr std::size_t kMaxRemarks = 5;
constexpr std::size_t kMaxFixed = 12;

std::string more_kept(std::size_t left_out, std::string_view noun) {
  return fmt::format("  and {}, which --html and --out keep\n",
                     counted(left_out, fmt::format("more {}", noun)));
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

// Rounded down, so that only a full pass reads 100%.
std::string describe_score(std::string_view name, const Score& score) {
  const std::string ran = score.ran() == 0
                              ? "no case ran"
                              : fmt::format("{} of {} pass ({}%)", score.passed, score.ran(),
                                            100 * score.passed / score.ran());
  return fmt::format("{:<22} {}{}\n", name, ran,
                     score.not_run == 0 ? "" : fmt::format("; {} did not run", score.not_run));
}

// They say nothing that the last line does not when every case passes, or all are of one kind.
std::string describe_scores(const RunResults& results) {
  const std::optional<Scores> scores = scores_of(results);
  const auto has_cases = [](const Score& score) { return score.ran() + score.not_run > 0; };
  if (!scores || !has_cases(scores->general) || !has_cases(scores->pytorch) ||
      count(results, Outcome::Pass) == results.cases.size())
    return "";
  return describe_score("General rules:", scores->general) +
         describe_score("PyTorch's own choices:", scores->pytorch);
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

}  // namespace

std::string describe_run(const RunResults& results, Style style) {
  std::string text = describe_sections(results, style) + describe_fixed(results, style) +
                     describe_gaps(results, style) + describe_remarks(results, style) +
                     describe_stale(results.stale, style) +
                     describe_caveats(caveats_of(results), style) + describe_scores(results);
  if (results.interrupted) {
    text += "Interrupted: the other cases did not run.\n";
  } else if (exit_code(results) == 3 && count(results, Outcome::Pass) == 0) {
    text += "No case passed, so this run does not show conformance.\n";
  }
  return text + closing_line(results.implementation, tally_of(results), results.seconds,
                             exit_code(results), style);
}

}  // namespace gradspec
