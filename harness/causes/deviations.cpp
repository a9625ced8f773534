#include "harness/causes/deviations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "harness/causes/versions.hpp"
#include "harness/judging/judge.hpp"

namespace gradspec {
namespace {

const Evidence* evidence_of_deviation(const CaseResult& result) {
  return result.evidence && result.outcome != Outcome::Error ? &*result.evidence : nullptr;
}

// "LABEL.FIELD", with "#2" for the label's second event, and with a wrong number after "=".
std::string place_of(const Evidence& evidence, const Difference& difference) {
  const std::span before = std::span(evidence.expected).first(difference.event);
  std::string place = evidence.expected[difference.event].label;
  const auto earlier = std::ranges::count(before, place, &Event::label);
  if (difference.field) place += fmt::format(".{}", row_of(*difference.field).name);
  if (earlier > 0) place += fmt::format("#{}", earlier + 1);
  const Datum* seen =
      difference.field ? evidence.actual[difference.event].find(*difference.field) : nullptr;
  if (const double* number = std::get_if<double>(seen)) place += fmt::format("={:.5g}", *number);
  return place;
}

Places places_of(const Evidence& evidence) {
  Places places;
  if (!evidence.difference) return places;
  for (const Difference& difference : differences(evidence.expected, evidence.actual))
    places.insert(place_of(evidence, difference));
  return places;
}

bool names_difference(const Deviation& deviation, const CaseResult& result) {
  const Evidence* evidence = evidence_of_deviation(result);
  return evidence != nullptr && deviation.difference == difference_of(result.outcome, *evidence);
}

// A second bug in a listed case shows as a difference in a new place.
Places new_places(const Places& allowed, const Evidence& evidence) {
  Places places = places_of(evidence);
  std::erase_if(places,
                [&](const std::string& at) { return allowed.empty() || allowed.contains(at); });
  return places;
}

// An error's message may hold addresses, and after its first line a traceback with paths. Neither
// is the same in the next run.
std::string lasting_part(const std::string& actual) {
  static const std::regex later_lines(R"(([^:] |[^ ])\\n.*)");
  static const std::regex address("0x[0-9a-f]{6,}");
  constexpr std::size_t kLongest = 4000;  // std::regex recurses on each character.
  if (actual.size() > kLongest) return actual;
  return std::regex_replace(std::regex_replace(actual, later_lines, "$1…"), address, "0x…");
}

template <typename Cases>
auto by_id(Cases& cases) {
  std::map<std::string_view, decltype(&cases.front())> index;
  for (auto& result : cases) index[result.id] = &result;
  return index;
}

}  // namespace

std::string difference_of(Outcome outcome, const Evidence& evidence) {
  if (!evidence.difference) return std::string(to_string(outcome));
  return fmt::format("expected {}, got {}", evidence.difference->expected,
                     lasting_part(evidence.difference->actual));
}

void apply_deviations(RunResults& results, const Deviations& deviations) {
  const auto index = by_id(results.cases);
  for (const Deviation& deviation : deviations) {
    if (!in_range(results.implementation.version, deviation.versions)) continue;
    for (const auto& [id, places] : deviation.cases) {
      const auto found = index.find(id);
      if (found == index.end()) continue;
      CaseResult& result = *found->second;
      if (result.outcome == Outcome::Pass)
        results.stale.push_back(
            fmt::format("{} passes, but is listed with: {}", id, deviation.difference));
      if (!result.evidence || !names_difference(deviation, result)) continue;
      if (const Places added = new_places(places, *result.evidence); added.empty()) {
        result.known = deviation.excuse;
      } else {
        result.reason =
            fmt::format("this difference is listed, but the case now also differs at {}",
                        fmt::join(added, ", "));
      }
    }
  }
}

Deviations update_deviations(const RunResults& results, Deviations earlier) {
  const auto index = by_id(results.cases);
  std::set<std::string> listed;
  for (Deviation& deviation : earlier) {
    if (!in_range(results.implementation.version, deviation.versions)) continue;
    std::map<std::string, Places> kept;
    for (const auto& [id, places] : deviation.cases) {
      const auto found = index.find(id);
      const CaseResult* result = found != index.end() ? found->second : nullptr;
      if (result == nullptr || result->outcome == Outcome::Unsupported ||
          result->outcome == Outcome::Error) {
        kept[id] = places;
      } else if (result->evidence && names_difference(deviation, *result)) {
        kept[id] = places_of(*result->evidence);
        listed.insert(id);
      }
    }
    deviation.cases = std::move(kept);
  }
  std::erase_if(earlier, [](const Deviation& deviation) {
    return deviation.cases.empty() && !deviation.finding;
  });

  // A new case never joins an earlier entry, whose reason may not be its own.
  const auto first_new = static_cast<std::ptrdiff_t>(earlier.size());
  for (const CaseResult& result : results.cases) {
    const Evidence* evidence = evidence_of_deviation(result);
    if (evidence == nullptr || listed.contains(result.id)) continue;
    auto entry =
        std::find_if(earlier.begin() + first_new, earlier.end(), [&](const Deviation& deviation) {
          return deviation.clause == evidence->clause && names_difference(deviation, result);
        });
    if (entry == earlier.end()) {
      entry = earlier.insert(entry, {evidence->clause,
                                     difference_of(result.outcome, *evidence),
                                     {std::string(kUnexplained)}});
    }
    entry->cases[result.id] = places_of(*evidence);
  }
  return earlier;
}

}  // namespace gradspec
