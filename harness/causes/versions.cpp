#include "harness/causes/versions.hpp"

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

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

// "2.1 2.5" and "2.1-2.5" are two versions, where "2.1-rc1" is one.
bool is_one_version(std::string_view text) {
  const std::size_t dash = text.find('-');
  return !leading_numbers(text).empty() && text.find_first_of("<>=!|;/ ") == std::string::npos &&
         text.find("..") == std::string::npos && !text.ends_with('+') && !text.ends_with('-') &&
         (dash == std::string::npos || leading_numbers(text.substr(dash + 1)).empty());
}

std::optional<std::vector<Comparison>> parse_range(std::string_view range) {
  std::vector<Comparison> comparisons;
  for (std::size_t at = 0; at <= range.size();) {
    const std::string_view written = range.substr(at, range.find(',', at) - at);
    const std::string_view part = trimmed(written);
    const std::string relation(part.substr(0, part.find_first_not_of("<>=!")));
    const std::string_view bound = trimmed(part.substr(relation.size()));
    const auto relations = {"", "==", "!=", "<", "<=", ">", ">="};
    if (!is_one_version(bound) || std::ranges::count(relations, relation) == 0) return std::nullopt;
    comparisons.push_back({relation, leading_numbers(bound)});
    at += written.size() + 1;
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

bool is_same_release(std::string_view left, std::string_view right) {
  const Numbers numbers = leading_numbers(left);
  return numbers.empty() ? left == right : numbers == leading_numbers(right);
}

bool in_range(std::string_view version, std::string_view range) {
  if (range.empty()) return true;
  const auto comparisons = parse_range(range);
  const Numbers numbers = leading_numbers(version);
  return comparisons && !numbers.empty() &&
         std::ranges::all_of(*comparisons,
                             [&](const Comparison& each) { return holds(numbers, each); });
}

}  // namespace gradspec
