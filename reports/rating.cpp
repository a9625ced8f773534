#include "reports/rating.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace gradspec {
namespace {

Rating worst_of(const std::set<Status>& statuses, bool complete) {
  if (statuses.contains(Status::Fail)) return Rating::Deviates;
  if (!complete || statuses.contains(Status::Error)) return Rating::Incomplete;
  if (statuses.contains(Status::Known)) return Rating::Known;
  if (statuses.contains(Status::Intended)) return Rating::Intended;
  return statuses.contains(Status::Unsupported) ? Rating::Partial : Rating::Conforms;
}

bool has_intended_cause(const RunResults& results, const CaseResult& result) {
  return std::ranges::any_of(results.causes, [&](const Cause& cause) {
    return cause.status == CauseStatus::Intended &&
           std::ranges::find(cause.cases, result.id) != cause.cases.end();
  });
}

}  // namespace

Status status_of(const RunResults& results, const CaseResult& result) {
  if (result.outcome == Outcome::Pass) return Status::Pass;
  if (result.outcome == Outcome::Unsupported)
    return result.lost ? Status::Fail : Status::Unsupported;
  if (result.outcome == Outcome::Error) return Status::Error;
  if (result.known) return has_intended_cause(results, result) ? Status::Intended : Status::Known;
  return counts_against(results, result) ? Status::Fail : Status::Observed;
}

Status status_of(const FuzzResults& results, const Finding& finding) {
  if (finding.known)
    return finding.status == CauseStatus::Intended ? Status::Intended : Status::Known;
  return counts_against(results, finding) ? Status::Fail : Status::Observed;
}

std::string_view to_string(Status status) {
  constexpr std::array kNames = {"pass",     "fail",        "observed", "known",
                                 "intended", "unsupported", "error"};
  return kNames[static_cast<std::size_t>(status)];
}

bool is_fixed(const CaseResult& result) {
  return result.outcome == Outcome::Pass && result.baseline && result.baseline != Outcome::Pass;
}

Rating rating_of(const RunResults& results) {
  std::set<Status> statuses;
  for (const CaseResult& result : results.cases) statuses.insert(status_of(results, result));
  const Rating rating = worst_of(statuses, !results.interrupted && statuses.contains(Status::Pass));
  return results.filtered ? std::max(rating, Rating::Partial) : rating;
}

Rating rating_of(const FuzzResults& results) {
  std::set<Status> statuses;
  for (const Finding& finding : results.findings) statuses.insert(status_of(results, finding));
  if (results.in_baseline > 0) statuses.insert(Status::Known);
  return worst_of(statuses, !results.interrupted && results.errors == 0 && results.programs > 0);
}

std::string_view to_string(Rating verdict) {
  constexpr std::array kNames = {"conforms", "partial",    "intended",
                                 "known",    "incomplete", "deviates"};
  return kNames[static_cast<std::size_t>(verdict)];
}

}  // namespace gradspec
