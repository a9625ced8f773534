#include "reports/sections.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

#include "reports/wording.hpp"

namespace gradspec {
namespace {

struct Trouble {
  const CaseResult* result;
  const Cause* cause;
};

// In the order of the causes and the groups, which put their shortest case first, then of the run.
std::vector<Trouble> troubles_of(const RunResults& results) {
  std::unordered_map<std::string_view, const CaseResult*> left;
  for (const CaseResult& result : results.cases) {
    const Status status = status_of(results, result);
    if (status != Status::Pass && status != Status::Unsupported) left.emplace(result.id, &result);
  }
  std::vector<Trouble> troubles;
  const auto take = [&](const std::string& id, const Cause* cause) {
    if (const auto entry = left.extract(id)) troubles.push_back({entry.mapped(), cause});
  };
  for (const Cause& cause : results.causes) {
    for (const std::string& id : cause.cases) take(id, &cause);
  }
  for (const Group& group : results.groups) {
    for (const std::string& id : group.cases) take(id, nullptr);
  }
  for (const CaseResult& result : results.cases) take(result.id, nullptr);
  return troubles;
}

// What cases must share to be in one section. A known case never stands for one that is not.
using SectionKey = std::tuple<const Cause*, bool, Outcome, std::string, Level, std::string>;

SectionKey key_of(const FailureView& failure, const Cause* cause) {
  const bool is_known = failure.known != nullptr;
  if (cause != nullptr) return {cause, is_known, Outcome::Fail, "", Level::Required, ""};
  std::string what(failure.reason);
  if (failure.outcome == Outcome::Unsupported) what = first_line(what);
  if (failure.outcome == Outcome::Fail) what = headline_of(failure, {});
  return {nullptr,
          is_known,
          failure.outcome,
          what,
          failure.blame.level,
          is_known ? failure.known->reason + failure.known->link : ""};
}

void choose_example(Section& section, const RunResults& results) {
  const auto counting = std::ranges::find_if(
      section.cases, [&](const CaseResult* result) { return counts_against(results, *result); });
  if (counting != section.cases.end()) std::rotate(section.cases.begin(), counting, counting + 1);
  const CaseResult& first = *section.cases.front();
  section.status = status_of(results, first);
  FailureView& failure = section.failure = failure_of(results, first, section.cause);
  if (section.cause == nullptr) return;
  if (failure.known != nullptr && section.cause->known) failure.known = &*section.cause->known;
  if (const auto& smallest = section.cause->smallest) {
    failure.evidence = &*smallest;
    if (failure.rerun.empty()) failure.rerun = smallest->rerun;
    // The level that is shown must say whether the cause counts.
    if (smallest->level == failure.blame.level) failure.blame.clause = smallest->clause;
  }
}

std::pair<int, Harm> rank_of(Status status, const FailureView& failure) {
  constexpr std::array kOrder = {Status::Fail, Status::Error, Status::Observed, Status::Known,
                                 Status::Intended};
  return {static_cast<int>(std::ranges::find(kOrder, status) - kOrder.begin()), harm_of(failure)};
}

}  // namespace

std::vector<Section> sections_of(const RunResults& results) {
  std::map<SectionKey, std::size_t> places;
  std::vector<Section> sections;
  for (const auto& [result, cause] : troubles_of(results)) {
    const auto [place, is_new] =
        places.emplace(key_of(failure_of(results, *result, cause), cause), sections.size());
    if (is_new) sections.push_back({cause});
    sections[place->second].cases.push_back(result);
  }
  for (Section& section : sections) choose_example(section, results);
  std::ranges::stable_sort(sections, {}, [](const Section& section) {
    return rank_of(section.status, section.failure);
  });
  return sections;
}

std::vector<const Finding*> ordered_findings(const FuzzResults& results) {
  std::vector<const Finding*> findings;
  findings.reserve(results.findings.size());
  for (const Finding& finding : results.findings) findings.push_back(&finding);
  std::ranges::stable_sort(findings, {}, [&](const Finding* finding) {
    return rank_of(status_of(results, *finding), failure_of(*finding));
  });
  return findings;
}

std::vector<Gap> gaps_of(const RunResults& results) {
  std::map<std::string, std::size_t> counts;
  for (const CaseResult& result : results.cases) {
    if (status_of(results, result) == Status::Unsupported) ++counts[result.reason];
  }
  std::vector<Gap> gaps;
  gaps.reserve(counts.size());
  for (const auto& [reason, cases] : counts) gaps.push_back({reason, cases});
  std::ranges::stable_sort(gaps, std::greater{}, &Gap::cases);
  return gaps;
}

}  // namespace gradspec
