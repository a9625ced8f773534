#include "reports/causes.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

namespace gradspec {
namespace {

struct Trouble {
  const CaseResult* result;
  BlamedClause blame;
};

// In the order of the groups, which put their shortest case first, and then of the run.
std::vector<Trouble> troubles_of(const RunResults& results) {
  std::unordered_map<std::string_view, const CaseResult*> left;
  for (const CaseResult& result : results.cases) {
    if (result.outcome != Outcome::Pass && result.outcome != Outcome::Unsupported) {
      left.emplace(result.id, &result);
    }
  }
  std::vector<Trouble> troubles;
  const auto take = [&](const std::string& id, const BlamedClause& of_group) {
    const auto entry = left.extract(id);
    if (entry.empty()) return;
    const CaseResult& result = *entry.mapped();
    troubles.push_back({&result, result.evidence ? blame_of(results, result) : of_group});
  };
  for (const Group& group : results.groups) {
    for (const std::string& id : group.cases) take(id, {group.clause, group.level});
  }
  for (const CaseResult& result : results.cases) take(result.id, {});
  return troubles;
}

int rank_of(const Section& cause, bool strict) {
  if (cause.known != nullptr) return 3;
  if (cause.outcome != Outcome::Fail) return 1;
  return strict || cause.blame.level == Level::Required ? 0 : 2;
}

}  // namespace

std::vector<Section> sections_of(const RunResults& results) {
  using Key = std::tuple<Outcome, std::string, Level, std::optional<std::string>>;
  std::map<Key, std::size_t> places;
  std::vector<Section> causes;
  for (const auto& [result, blame] : troubles_of(results)) {
    const bool failed = result->outcome == Outcome::Fail;
    const Excuse* known =
        result->known && result->outcome != Outcome::Error ? &*result->known : nullptr;
    const Key key{result->outcome, failed ? blame.clause : result->reason,
                  failed ? blame.level : Level::Required,
                  known != nullptr ? std::optional(known->reason + known->link) : std::nullopt};
    const auto [place, is_new] = places.emplace(key, causes.size());
    if (is_new) causes.push_back({result->outcome, failed ? blame : BlamedClause{}, known});
    causes[place->second].cases.push_back(result);
  }
  std::ranges::stable_sort(causes, {},
                           [&](const Section& cause) { return rank_of(cause, results.strict); });
  return causes;
}

std::vector<Gap> gaps_of(const RunResults& results) {
  std::map<std::string, std::size_t> counts;
  for (const CaseResult& result : results.cases) {
    if (result.outcome == Outcome::Unsupported) ++counts[result.reason];
  }
  std::vector<Gap> gaps;
  gaps.reserve(counts.size());
  for (const auto& [reason, cases] : counts) gaps.push_back({reason, cases});
  std::ranges::stable_sort(gaps, std::greater{}, &Gap::cases);
  return gaps;
}

std::string title_of(const std::string& clause, const std::vector<ClauseText>& clauses) {
  const auto found = std::ranges::find(clauses, clause, &ClauseText::id);
  return found != clauses.end() ? found->title : "";
}

}  // namespace gradspec
