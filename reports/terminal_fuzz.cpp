#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "reports/sections.hpp"
#include "reports/terminal.hpp"
#include "reports/terminal_parts.hpp"
#include "reports/wording.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

using namespace terminal_parts;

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
