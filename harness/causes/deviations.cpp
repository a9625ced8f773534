#include "harness/causes/deviations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <regex>

#include "harness/causes/versions.hpp"
#include "spec/language/editions.hpp"

namespace gradspec {
namespace {

using Index = std::map<std::string_view, const CaseResult*>;

// An error's message may hold addresses, and after its first line a traceback with paths. Neither
// is the same in the next run.
std::string lasting_part(const std::string& actual) {
  static const std::regex later_lines(R"(([^:] |[^ ])\\n.*)");
  static const std::regex address("0x[0-9a-f]{6,}");
  constexpr std::size_t kLongest = 4000;  // std::regex recurses on each character.
  if (actual.size() > kLongest) return actual;
  return std::regex_replace(std::regex_replace(actual, later_lines, "$1…"), address, "0x…");
}

bool deviates(const CaseResult& result) {
  return result.evidence && result.outcome != Outcome::Error;
}

Places places_of(const CaseResult& result) {
  return places_of(result.outcome, result.evidence->expected, result.evidence->actual);
}

// A second bug in a listed case shows as a difference in a new place, or of a new value.
Places new_places(const Pin& pin, const CaseResult& result) {
  if (pin.places.empty()) return {};
  const Evidence& evidence = *result.evidence;
  if (result.outcome != Outcome::Fail) {
    const bool is_listed =
        !pin.difference.empty() || std::ranges::includes(pin.places, places_of(result));
    return is_listed ? Places{} : places_of(result);
  }
  Places places;
  for (const Difference& each : differences_beyond(pin.places, evidence.expected, evidence.actual))
    places.insert(place_of(each, evidence.expected, evidence.actual));
  return places;
}

// Whatever else it now does wrong.
bool still_shows(const Pin& pin, const CaseResult& result) {
  if (!deviates(result)) return false;
  if (!pin.difference.empty())
    return pin.difference == difference_of(result.outcome, result.evidence->difference);
  return new_places(pin, result).size() < places_of(result).size();
}

bool is_allowed(const Gaps& gaps, const CaseResult& result) {
  if (gaps.cases && gaps.cases->contains(result.id)) return true;
  // Even if the feature has come since, the case did not run when the list was written.
  const auto was_missing = [&](const std::string& each) { return gaps.features.contains(each); };
  if (std::ranges::any_of(result.needs, was_missing)) return true;
  if (result.lacks.empty()) return !gaps.cases;
  return std::ranges::any_of(result.lacks,
                             [&](const std::string& each) { return gaps.allows(each); });
}

void apply_to_case(RunResults& results, CaseResult& result, const Deviations& list) {
  if (result.outcome == Outcome::Unsupported && list.unsupported)
    result.lost = result.lost || !is_allowed(*list.unsupported, result);
  if (const ListedCause* cause = cause_that_pins(list, results.implementation, result)) {
    result.known = cause->excuse();
    return;
  }
  for (const ListedCause* cause : causes_for(list, results.implementation)) {
    const auto pin = cause->cases.find(result.id);
    if (pin == cause->cases.end()) continue;
    if (result.outcome == Outcome::Pass) {
      (must_still_happen(list, *cause, results.implementation) ? results.stale : results.notices)
          .push_back(fmt::format("{} passes, but is listed with: {}", result.id, cause->title));
    } else if (result.outcome == Outcome::Fail && !result.known && deviates(result) &&
               !new_places(pin->second, result).empty()) {
      result.reason = fmt::format("this case is listed, but now differs at {}",
                                  fmt::join(new_places(pin->second, result), ", "));
    }
  }
}

Index index_of(const RunResults& results) {
  Index index;
  for (const CaseResult& result : results.cases) index[result.id] = &result;
  return index;
}

void note_missing_cases(RunResults& results, const Deviations& list) {
  if (results.filtered || results.interrupted) return;
  const Index index = index_of(results);
  std::set<std::string> missing;
  for (const ListedCause* cause : causes_for(list, results.implementation)) {
    for (const auto& [id, pin] : cause->cases) {
      if (!index.contains(id)) missing.insert(id);
    }
  }
  if (missing.empty()) return;
  results.notices.push_back(fmt::format(
      "The list of deviations names {}{}, which this run does not have.", *missing.begin(),
      missing.size() > 1 ? fmt::format(" and {} more", missing.size() - 1) : ""));
}

// Pins anew the cases that still show the cause, and drops those that ran and do not.
void update_cases(ListedCause& cause, const Index& index, std::set<std::string>& listed) {
  std::map<std::string, Pin> kept;
  for (const auto& [id, pin] : cause.cases) {
    const auto found = index.find(id);
    if (found == index.end() || found->second->outcome == Outcome::Unsupported ||
        found->second->outcome == Outcome::Error) {
      kept[id] = pin;
    } else if (still_shows(pin, *found->second) && listed.insert(id).second) {
      kept[id] = {places_of(*found->second)};
    }
  }
  cause.cases = std::move(kept);
}

void add_draft(Deviations& list, ListedCause draft, const Identity& implementation) {
  const auto same = std::ranges::find(list.causes, draft.id, &ListedCause::id);
  if (same != list.causes.end() && in_range(implementation.version, same->versions))
    return same->cases.merge(draft.cases);
  draft.id = unused_id(list.causes, draft.id);
  list.causes.push_back(std::move(draft));
}

Gaps updated_gaps(const RunResults& results, Gaps gaps) {
  gaps.set_features(results.lacks);
  if (!gaps.cases) gaps.cases.emplace();
  for (const CaseResult& result : results.cases) {
    if (result.outcome == Outcome::Unsupported && result.lacks.empty()) {
      gaps.cases->insert(result.id);
    } else if (result.outcome != Outcome::Error) {
      gaps.cases->erase(result.id);
    }
  }
  return gaps;
}

}  // namespace

std::string difference_of(Outcome outcome, const std::optional<Difference>& difference) {
  if (!difference) return std::string(to_string(outcome));
  return fmt::format("expected {}, got {}", difference->expected, lasting_part(difference->actual));
}

std::vector<const ListedCause*> causes_for(const Deviations& list, const Identity& implementation) {
  std::vector<const ListedCause*> causes;
  for (const ListedCause& cause : list.causes) {
    if (in_range(implementation.version, cause.versions)) causes.push_back(&cause);
  }
  return causes;
}

const ListedCause* cause_that_pins(const Deviations& list, const Identity& implementation,
                                   const CaseResult& result) {
  if (!deviates(result)) return nullptr;
  for (const ListedCause* cause : causes_for(list, implementation)) {
    const auto pin = cause->cases.find(result.id);
    if (pin != cause->cases.end() && still_shows(pin->second, result) &&
        new_places(pin->second, result).empty())
      return cause;
  }
  return nullptr;
}

bool must_still_happen(const Deviations& list, const ListedCause& cause,
                       const Identity& implementation) {
  return !cause.versions.empty() || list.written_for.empty() ||
         is_same_release(list.written_for, implementation.version);
}

std::optional<std::string> notice_of_versions(const Deviations& list,
                                              const Identity& implementation) {
  if (list.causes.empty() || !causes_for(list, implementation).empty()) return std::nullopt;
  return fmt::format("Nothing in the list of deviations holds for version {}: see its 'versions'.",
                     implementation.version);
}

void apply_deviations(RunResults& results, const Deviations& list) {
  for (CaseResult& result : results.cases) apply_to_case(results, result, list);
  if (auto notice = notice_of_versions(list, results.implementation))
    results.notices.push_back(std::move(*notice));
  note_missing_cases(results, list);
  if (list.unsupported && list.unsupported->edition < kEdition) {
    results.notices.emplace_back(
        "The list of deviations is older than some features, and would not show their loss. "
        "--write-deviations brings it up to date.");
  }
}

Deviations update_deviations(const RunResults& results, Deviations earlier,
                             std::vector<ListedCause> drafts,
                             const std::function<bool(const Case&)>& passes) {
  const Index index = index_of(results);
  std::set<std::string> listed;
  std::set<std::string> had_cases;
  for (ListedCause& cause : earlier.causes) {
    if (!in_range(results.implementation.version, cause.versions)) continue;
    if (!cause.cases.empty()) had_cases.insert(cause.id);
    update_cases(cause, index, listed);
  }
  for (ListedCause& draft : drafts) {
    std::erase_if(draft.cases, [&](const auto& each) { return listed.contains(each.first); });
    for (auto& [id, pin] : draft.cases) pin = {places_of(*index.at(id))};
    if (!draft.cases.empty() || !draft.programs.empty())
      add_draft(earlier, std::move(draft), results.implementation);
  }

  const auto lost_its_cases = [&](const ListedCause& cause) {
    return cause.cases.empty() && had_cases.contains(cause.id);
  };
  for (ListedCause& cause : earlier.causes) {
    if (lost_its_cases(cause))
      std::erase_if(cause.programs,
                    [&](const ListedProgram& each) { return passes(each.subject); });
  }
  std::erase_if(earlier.causes, [&](const ListedCause& cause) {
    return lost_its_cases(cause) && cause.programs.empty();
  });
  earlier.written_for = results.implementation.version;
  earlier.unsupported = updated_gaps(results, earlier.unsupported.value_or(Gaps{}));
  return earlier;
}

}  // namespace gradspec
