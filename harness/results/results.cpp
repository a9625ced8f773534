#include "harness/results/results.hpp"

#include <algorithm>

namespace gradspec {

std::string_view to_string(Outcome outcome) {
  switch (outcome) {
    case Outcome::Pass: return "pass";
    case Outcome::Fail: return "fail";
    case Outcome::Unsupported: return "unsupported";
    case Outcome::Error: return "error";
    case Outcome::Crash: return "crash";
    case Outcome::Timeout: return "timeout";
  }
  return {};
}

std::string_view to_string(CauseStatus status) {
  switch (status) {
    case CauseStatus::Bug: return "bug";
    case CauseStatus::Intended: return "intended";
    case CauseStatus::WontFix: return "wont-fix";
  }
  return {};
}

std::size_t count(const RunResults& results, Outcome outcome) {
  return static_cast<std::size_t>(std::ranges::count(results.cases, outcome, &CaseResult::outcome));
}

BlamedClause blame_of(const RunResults& results, const CaseResult& result) {
  if (result.evidence) return {result.evidence->clause, result.evidence->level};
  for (const Group& group : results.groups) {
    if (std::ranges::find(group.cases, result.id) != group.cases.end()) {
      return {group.clause, group.level};
    }
  }
  return {};
}

bool counts_against(const RunResults& results, const CaseResult& result) {
  switch (result.outcome) {
    case Outcome::Pass:
    case Outcome::Error: return false;
    case Outcome::Unsupported: return results.require_all || result.lost;
    case Outcome::Crash:
    case Outcome::Timeout: return !result.known;
    case Outcome::Fail:
      return !result.known &&
             (results.strict || blame_of(results, result).level == Level::Required);
  }
  return true;
}

bool counts_against(const FuzzResults& results, const Finding& finding) {
  return !finding.known && (finding.outcome != Outcome::Fail || results.strict ||
                            finding.evidence.level == Level::Required);
}

int exit_code(const RunResults& results) {
  const auto counts = [&](const CaseResult& result) { return counts_against(results, result); };
  if (!results.stale.empty() || std::ranges::any_of(results.cases, counts)) return 1;
  const bool complete = !results.interrupted && count(results, Outcome::Error) == 0;
  return complete && count(results, Outcome::Pass) > 0 ? 0 : 3;
}

int exit_code(const FuzzResults& results) {
  const auto counts = [&](const Finding& finding) { return counts_against(results, finding); };
  if (!results.stale.empty() || std::ranges::any_of(results.findings, counts)) return 1;
  return !results.interrupted && results.errors == 0 && results.programs > 0 ? 0 : 3;
}

}  // namespace gradspec
