#include "reports/rating.hpp"

#include <array>
#include <set>

namespace gradspec {
namespace {

Rating worst_of(const std::set<Status>& statuses, bool complete) {
  if (statuses.contains(Status::Fail)) return Rating::Deviates;
  if (!complete || statuses.contains(Status::Error)) return Rating::Incomplete;
  if (statuses.contains(Status::Known)) return Rating::Known;
  return statuses.contains(Status::Unsupported) ? Rating::Partial : Rating::Conforms;
}

}  // namespace

Status status_of(const RunResults& results, const CaseResult& result) {
  if (result.outcome == Outcome::Pass) return Status::Pass;
  if (result.outcome == Outcome::Unsupported) return Status::Unsupported;
  if (result.outcome == Outcome::Error) return Status::Error;
  if (result.known) return Status::Known;
  return counts_against(results, result) ? Status::Fail : Status::Observed;
}

Status status_of(const FuzzResults& results, const Finding& finding) {
  if (finding.known) return Status::Known;
  return counts_against(results, finding) ? Status::Fail : Status::Observed;
}

std::string_view to_string(Status status) {
  constexpr std::array kNames = {"pass", "fail", "observed", "known", "unsupported", "error"};
  return kNames[static_cast<std::size_t>(status)];
}

Rating rating_of(const RunResults& results) {
  std::set<Status> statuses;
  for (const CaseResult& result : results.cases) statuses.insert(status_of(results, result));
  return worst_of(statuses, !results.interrupted && statuses.contains(Status::Pass));
}

Rating rating_of(const FuzzResults& results) {
  std::set<Status> statuses;
  for (const Finding& finding : results.findings) statuses.insert(status_of(results, finding));
  return worst_of(statuses, !results.interrupted && results.errors == 0 && results.programs > 0);
}

std::string_view to_string(Rating verdict) {
  constexpr std::array kNames = {"conforms", "partial", "known", "incomplete", "deviates"};
  return kNames[static_cast<std::size_t>(verdict)];
}

}  // namespace gradspec
