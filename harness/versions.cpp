#include "harness/versions.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <vector>

namespace gradspec {
namespace {

using Numbers = std::vector<unsigned long>;

struct Comparison {
  std::string relation;
  Numbers bound;
};

Numbers leading_numbers(std::string_view text) {
  if (text.starts_with('v')) text.remove_prefix(1);
  Numbers numbers;
  while (true) {
    unsigned long number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{}) return numbers;
    numbers.push_back(number);
    text.remove_prefix(end - text.data());
    if (!text.starts_with('.')) return numbers;
    text.remove_prefix(1);
  }
}

std::optional<std::vector<Comparison>> parse_range(std::string_view range) {
  std::string text(range);
  std::erase(text, ' ');
  std::vector<Comparison> comparisons;
  for (std::size_t at = 0; at <= text.size();) {
    const std::string part = text.substr(at, text.find(',', at) - at);
    const std::string relation = part.substr(0, part.find_first_not_of("<>=!"));
    const Numbers bound = leading_numbers(part.substr(relation.size()));
    const auto relations = {"", "==", "!=", "<", "<=", ">", ">="};
    if (bound.empty() || std::ranges::count(relations, relation) == 0) return std::nullopt;
    if (part.find_first_of("<>=!", relation.size()) != std::string::npos) return std::nullopt;
    comparisons.push_back({relation, bound});
    at += part.size() + 1;
  }
  return comparisons;
}

bool holds(Numbers version, Comparison comparison) {
  auto& [relation, bound] = comparison;
  const bool by_prefix = relation.empty() || relation == "==" || relation == "!=";
  const std::size_t length = by_prefix ? bound.size() : std::max(version.size(), bound.size());
  version.resize(length);
  bound.resize(length);
  if (by_prefix) return (version == bound) == (relation != "!=");
  if (version == bound) return relation.ends_with('=');
  return (version < bound) == relation.starts_with('<');
}

}  // namespace

bool is_version_range(std::string_view range) { return parse_range(range).has_value(); }

bool in_range(std::string_view version, std::string_view range) {
  if (range.empty()) return true;
  const auto comparisons = parse_range(range);
  const Numbers numbers = leading_numbers(version);
  return comparisons && !numbers.empty() &&
         std::ranges::all_of(*comparisons,
                             [&](const Comparison& each) { return holds(numbers, each); });
}

}  // namespace gradspec
