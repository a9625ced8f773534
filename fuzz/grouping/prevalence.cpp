#include "fuzz/grouping/prevalence.hpp"

#include <algorithm>
#include <map>

#include "harness/suite/bundled.hpp"

namespace gradspec::fuzz {
namespace {

// Fewer cases could share a fact by chance.
constexpr std::size_t kEnoughCases = 5;

using Holders = std::vector<std::size_t>;  // The numbers of the cases that have a fact.

struct Census {
  std::size_t cases = 0;
  std::map<std::string, Holders> holders;
};

const Census& census() {
  static const Census taken = [] {
    Census counted;
    Engine engine;
    for (const Case& each : bundled_cases()) {
      for (const std::string& fact : facts_of(each.program, engine.run(each.program)))
        counted.holders[fact].push_back(counted.cases);
      ++counted.cases;
    }
    return counted;
  }();
  return taken;
}

const Holders& holders_of(const std::string& fact) {
  static const Holders none;
  const auto found = census().holders.find(fact);
  return found != census().holders.end() ? found->second : none;
}

bool implies(const std::string& fact, const std::string& other) {
  return fact != other && holders_of(fact).size() >= kEnoughCases &&
         std::ranges::includes(holders_of(other), holders_of(fact));
}

}  // namespace

double share_in_suite(const std::string& fact) {
  return static_cast<double>(holders_of(fact).size()) / static_cast<double>(census().cases);
}

Facts without_implied(Facts facts) {
  // Of a clause and a statement that always go together, the statement stays.
  std::vector<std::string> candidates(facts.begin(), facts.end());
  std::ranges::stable_partition(
      candidates, [](const std::string& each) { return find_clause(each).has_value(); });
  for (const std::string& candidate : candidates) {
    if (std::ranges::any_of(facts,
                            [&](const std::string& each) { return implies(each, candidate); }))
      facts.erase(candidate);
  }
  return facts;
}

}  // namespace gradspec::fuzz
