#include "reports/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "reports/markup.hpp"
#include "reports/wording.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

using Kind = Change::Kind;

struct Heading {
  Kind kind;
  std::string_view title;
  std::string_view word;
};

constexpr std::array<Heading, 5> kHeadings = {{{Kind::Broke, "Broke", "broke"},
                                               {Kind::Fixed, "Fixed", "fixed"},
                                               {Kind::Changed, "Changed", "changed"},
                                               {Kind::New, "New", "new"},
                                               {Kind::Gone, "Gone", "gone"}}};

// GitHub takes 65,536 characters in a comment.
constexpr std::size_t kMaxTableBytes = 12'000;

constexpr const char* kOldErrors = "The old run could not judge some cases that do not pass now.";

std::string state_of(Outcome outcome, bool known, const std::string& clause) {
  return fmt::format("{}{}{}", known ? "known " : "", to_string(outcome),
                     outcome == Outcome::Fail && !clause.empty() ? ": " + clause : "");
}

std::string state_of(const RunResults& run, const CaseResult& result) {
  return state_of(result.outcome, result.known.has_value(),
                  result.outcome == Outcome::Fail ? blame_of(run, result).clause : "");
}

std::string state_of(const Finding& finding) {
  return state_of(finding.outcome, finding.known.has_value(), finding.evidence.clause);
}

std::string difference_of(const Evidence& evidence) {
  return evidence.difference ? to_string(*evidence.difference) : "";
}

std::string difference_of(const CaseResult& result) {
  return result.evidence ? difference_of(*result.evidence) : "";
}

std::string detail_of(const std::string& difference, const std::string& reason) {
  return difference.empty() ? reason.substr(0, reason.find('\n')) : difference;
}

template <typename T>
std::unordered_map<std::string_view, const T*> by_id(const std::vector<T>& items) {
  std::unordered_map<std::string_view, const T*> index;
  for (const T& item : items) index.emplace(item.id, &item);
  return index;
}

// A result file without evidence cannot say that a failure is another one.
bool fails_otherwise(const CaseResult& before, const CaseResult& after) {
  return before.evidence && after.evidence && difference_of(before) != difference_of(after);
}

std::size_t count(const Diff& diff, Kind kind) {
  return static_cast<std::size_t>(std::ranges::count(diff.changes, kind, &Change::kind));
}

std::string tally_of(const Diff& diff) {
  std::string text;
  for (const Heading& heading : kHeadings) {
    const std::size_t changes = count(diff, heading.kind);
    if (changes > 0 || heading.kind == Kind::Broke)
      text += fmt::format("{} {}, ", changes, heading.word);
  }
  return text + fmt::format("{} unchanged", diff.unchanged);
}

std::string markdown_table(const Diff& diff, Kind kind) {
  std::string text = "| Id | Before | After | Detail |\n|---|---|---|---|\n";
  std::size_t left_out = 0;
  for (const Change& change : diff.changes) {
    if (change.kind != kind) continue;
    const std::string row = fmt::format("| {} | {} | {} | {} |\n", markdown_cell(change.id),
                                        markdown_cell(change.before), markdown_cell(change.after),
                                        markdown_cell(change.detail));
    if (text.size() + row.size() <= kMaxTableBytes) {
      text += row;
    } else {
      ++left_out;
    }
  }
  if (left_out > 0)
    text +=
        fmt::format("\nAnd {} more, which `gradspec diff` lists without `--markdown`.\n", left_out);
  return text;
}

}  // namespace

Diff diff_of(const RunResults& before, const RunResults& after) {
  Diff diff{before.implementation, after.implementation};
  auto left = by_id(before.cases);
  for (const CaseResult& now : after.cases) {
    Change change{Kind::New, now.id, "", state_of(after, now),
                  detail_of(difference_of(now), now.reason)};
    if (const auto entry = left.extract(now.id)) {
      const CaseResult& was = *entry.mapped();
      change.before = state_of(before, was);
      const bool passed = was.outcome == Outcome::Pass;
      const bool passes = now.outcome == Outcome::Pass;
      if ((passed && passes) || (change.before == change.after && !fails_otherwise(was, now))) {
        ++diff.unchanged;
        continue;
      }
      if (was.outcome == Outcome::Error && !passes) diff.doubt = kOldErrors;
      change.kind = passed ? Kind::Broke : passes ? Kind::Fixed : Kind::Changed;
    }
    diff.changes.push_back(std::move(change));
  }
  for (const CaseResult& was : before.cases) {
    if (left.contains(was.id)) diff.changes.push_back({Kind::Gone, was.id, state_of(before, was)});
  }
  if (left.size() == before.cases.size()) diff.doubt = "The two runs have no case in common.";
  if (before.interrupted) diff.doubt = "The old run was interrupted.";
  if (after.interrupted) diff.doubt = "The new run was interrupted.";
  return diff;
}

Diff diff_of(const FuzzResults& before, const FuzzResults& after) {
  Diff diff{before.implementation, after.implementation};
  auto left = by_id(before.findings);
  for (const Finding& now : after.findings) {
    Change change{counts_against(after, now) ? Kind::Broke : Kind::New, now.id, "", state_of(now),
                  detail_of(difference_of(now.evidence), now.reason)};
    if (const auto entry = left.extract(now.id)) {
      change.kind = Kind::Changed;
      change.before = state_of(*entry.mapped());
    }
    if (change.before == change.after) {
      ++diff.unchanged;
    } else {
      diff.changes.push_back(std::move(change));
    }
  }
  // A finding that was not met again is fixed only if its program was run again.
  const auto fixed = by_id(after.fixed);
  for (const Finding& was : before.findings) {
    if (!left.contains(was.id)) continue;
    const bool is_fixed = fixed.contains(was.id);
    diff.changes.push_back(
        {is_fixed ? Kind::Fixed : Kind::Gone, was.id, state_of(was), is_fixed ? "pass" : ""});
  }
  if (after.errors > 0) diff.doubt = "The new run could not judge some programs.";
  if (after.programs == 0) diff.doubt = "The new run ran no program.";
  if (after.interrupted) diff.doubt = "The new run was interrupted.";
  return diff;
}

int exit_code(const Diff& diff) {
  if (count(diff, Kind::Broke) > 0) return 1;
  return diff.doubt.empty() ? 0 : 3;
}

std::string to_text(const Diff& diff) {
  std::string text;
  for (const Heading& heading : kHeadings) {
    if (count(diff, heading.kind) == 0) continue;
    text += fmt::format("{} ({})\n", heading.title, count(diff, heading.kind));
    for (const Change& change : diff.changes) {
      if (change.kind != heading.kind) continue;
      const bool has_both = !change.before.empty() && !change.after.empty();
      text += printable(fmt::format("  {}  {}{}{}{}", change.id, change.before,
                                    has_both ? " -> " : "", change.after,
                                    change.detail.empty() ? "" : " (" + change.detail + ")")) +
              "\n";
    }
    text += "\n";
  }
  if (!diff.doubt.empty()) text += diff.doubt + "\n";
  return text + fmt::format("{} -> {}: {}\n", printable(to_string(diff.before)),
                            printable(to_string(diff.after)), tally_of(diff));
}

std::string to_markdown(const Diff& diff) {
  const std::size_t broke = count(diff, Kind::Broke);
  std::string verdict = broke > 0            ? counted(broke, "regression")
                        : diff.doubt.empty() ? "no regression"
                                             : "not compared in full";
  if (const std::size_t gone = count(diff, Kind::Gone); gone > 0)
    verdict += fmt::format(", {} not run again", gone);
  std::string text = fmt::format("## gradspec: {}\n\n{} → {}: {}.\n", verdict,
                                 markdown_code(to_string(diff.before)),
                                 markdown_code(to_string(diff.after)), tally_of(diff));
  if (!diff.doubt.empty()) text += "\n**" + diff.doubt + "**\n";
  for (const Heading& heading : kHeadings) {
    if (count(diff, heading.kind) == 0) continue;
    text += fmt::format("\n### {} ({})\n\n{}", heading.title, count(diff, heading.kind),
                        markdown_table(diff, heading.kind));
  }
  return text;
}

}  // namespace gradspec
