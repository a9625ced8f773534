#include "reports/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "reports/markup.hpp"
#include "reports/shown_code.hpp"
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

std::string detail_of(const Evidence* evidence, const std::string& reason) {
  const std::string symptom = evidence != nullptr ? symptom_of(*evidence) : "";
  return symptom.empty() ? first_line(reason) : symptom;
}

// Another release of gradspec may read more fields, so only those that both have are compared.
bool events_agree(const Event& one, const Event& other) {
  return one.label == other.label && std::ranges::all_of(one.readings, [&](const Reading& reading) {
           const Datum* twin = other.find(reading.field);
           return twin == nullptr || agree(reading.datum, *twin);
         });
}

std::string difference_of(const Evidence& evidence) {
  return evidence.difference ? to_string(*evidence.difference) : "";
}

// A result file without evidence cannot say that a failure is another one.
bool fails_otherwise(const CaseResult& was, const CaseResult& now) {
  if (now.outcome != Outcome::Fail || !was.evidence || !now.evidence) return false;
  const Evidence& before = *was.evidence;
  const Evidence& after = *now.evidence;
  // If the case itself was edited, so are its traces.
  if (before.actual.empty() || !std::ranges::equal(before.expected, after.expected, events_agree)) {
    return difference_of(before) != difference_of(after);
  }
  return !std::ranges::equal(before.actual, after.actual, events_agree);
}

bool is_worse(const CaseResult& was, const CaseResult& now) {
  if (now.outcome == Outcome::Pass) return false;
  if (was.outcome == Outcome::Pass) return true;
  if (was.outcome == Outcome::Error || now.outcome == Outcome::Error) return false;  // A doubt.
  if (now.outcome == Outcome::Unsupported) return was.outcome == Outcome::Fail;
  return was.outcome != now.outcome || fails_otherwise(was, now);
}

bool is_worse(const Finding& was, const Finding& now) {
  return was.outcome != now.outcome ||
         (was.evidence.level != Level::Required && now.evidence.level == Level::Required);
}

std::vector<std::string_view> ids_of(const Finding& finding) {
  std::vector<std::string_view> ids = {finding.id};
  for (const OtherForm& form : finding.forms) ids.emplace_back(form.id);
  return ids;
}

// Findings by their own ids and those of their forms.
class FindingIndex {
 public:
  explicit FindingIndex(const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) by_id_.emplace(finding.id, &finding);
    for (const Finding& finding : findings) {
      for (const OtherForm& form : finding.forms) by_id_.emplace(form.id, &finding);
    }
  }

  // One that has an id in common with `other`, or null.
  const Finding* match(const Finding& other) const {
    for (const std::string_view id : ids_of(other)) {
      if (const auto found = by_id_.find(id); found != by_id_.end()) return found->second;
    }
    return nullptr;
  }

 private:
  std::unordered_map<std::string_view, const Finding*> by_id_;
};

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
  std::unordered_map<std::string_view, const CaseResult*> left;
  for (const CaseResult& was : before.cases) left.emplace(was.id, &was);
  for (const CaseResult& now : after.cases) {
    Change change{counts_against(after, now) ? Kind::Broke : Kind::New, now.id, "",
                  state_of(after, now),
                  detail_of(now.evidence ? &*now.evidence : nullptr, now.reason)};
    if (now.outcome == Outcome::Error) diff.doubt = "The new run could not judge some cases.";
    if (const auto entry = left.extract(now.id)) {
      const CaseResult& was = *entry.mapped();
      const bool passes = now.outcome == Outcome::Pass;
      if (was.outcome == Outcome::Error && !passes) {
        diff.doubt = "The old run could not judge some cases that do not pass now.";
      }
      change.before = state_of(before, was);
      change.kind = is_worse(was, now) ? Kind::Broke : passes ? Kind::Fixed : Kind::Changed;
      if (change.kind != Kind::Broke && change.before == change.after) {
        ++diff.unchanged;
        continue;
      }
      if (change.before == change.after) change.after += ", with another trace";
    }
    diff.changes.push_back(std::move(change));
  }
  for (const CaseResult& was : before.cases) {
    if (left.contains(was.id)) diff.changes.push_back({Kind::Gone, was.id, state_of(before, was)});
  }
  if (!left.empty())
    diff.doubt = fmt::format("The new run lacks {} of the old one.", counted(left.size(), "case"));
  if (left.size() == before.cases.size()) diff.doubt = "The two runs have no case in common.";
  if (before.interrupted) diff.doubt = "The old run was interrupted.";
  if (after.interrupted) diff.doubt = "The new run was interrupted.";
  return diff;
}

Diff diff_of(const FuzzResults& before, const FuzzResults& after) {
  Diff diff{before.implementation, after.implementation};
  const FindingIndex earlier(before.findings);
  for (const Finding& now : after.findings) {
    const bool counts = counts_against(after, now);
    Change change{counts ? Kind::Broke : Kind::New, now.id, "", state_of(now),
                  detail_of(&now.evidence, now.reason)};
    if (const Finding* was = earlier.match(now)) {
      change.kind = counts && is_worse(*was, now) ? Kind::Broke : Kind::Changed;
      change.before = state_of(*was);
    }
    if (change.kind != Kind::Broke && change.before == change.after) {
      ++diff.unchanged;
    } else {
      diff.changes.push_back(std::move(change));
    }
  }
  // A finding that was not met again is fixed only if its program was run again.
  const FindingIndex open(after.findings);
  const FindingIndex fixed(after.fixed);
  for (const Finding& was : before.findings) {
    if (open.match(was) != nullptr) continue;
    const bool is_fixed = fixed.match(was) != nullptr;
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
