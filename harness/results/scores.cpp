#include "harness/results/scores.hpp"

#include <algorithm>
#include <set>

namespace gradspec {
namespace {

std::vector<std::string> clauses_that_count(const RunResults& results, const CaseResult& result) {
  if (result.outcome != Outcome::Fail) return result.clauses;
  const std::string blamed = blame_of(results, result).clause;
  return blamed.empty() ? result.clauses : std::vector{blamed};
}

void add(Score& score, Outcome outcome) {
  switch (outcome) {
    case Outcome::Pass: ++score.passed; return;
    case Outcome::Fail:
    case Outcome::Crash:
    case Outcome::Timeout: ++score.failed; return;
    case Outcome::Unsupported:
    case Outcome::Error: ++score.not_run; return;
  }
}

}  // namespace

std::optional<Scores> scores_of(const RunResults& results) {
  std::set<std::string> general;
  for (const ClauseText& clause : results.clauses) {
    if (clause.general) general.insert(clause.id);
  }
  if (general.empty()) return std::nullopt;
  const auto is_general = [&](const std::string& clause) { return general.contains(clause); };
  Scores scores;
  for (const CaseResult& result : results.cases) {
    if (result.clauses.empty()) continue;
    const bool all_general = std::ranges::all_of(clauses_that_count(results, result), is_general);
    add(all_general ? scores.general : scores.pytorch, result.outcome);
  }
  return scores;
}

}  // namespace gradspec
