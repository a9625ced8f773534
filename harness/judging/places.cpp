#include "harness/judging/places.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <regex>

#include "harness/judging/judge.hpp"

namespace gradspec {
namespace {

std::string lasting_value(const Datum* datum) {
  if (datum == nullptr) return "nothing";
  if (const auto* number = std::get_if<double>(datum)) return fmt::format("{:.5g}", *number);
  const auto* text = std::get_if<std::string>(datum);
  if (text == nullptr) return to_string(*datum);
  // An error that no pattern knows is "Type: message", also where a handler has bound it.
  return text->find(": ") == std::string::npos ? *text : lasting_text(*text);
}

// An implementation reports all the flags that it has, and a later gradspec may know more of them.
bool is_untouched_flag(const Reading& reading) {
  return std::ranges::any_of(kFlags, [&](const FlagRow& row) {
    return row.field == reading.field && row.field != Field::Grad &&
           reading.datum == datum_of(row.first);
  });
}

std::string lasting_events(std::span<const Event> events) {
  constexpr std::size_t kMostShown = 2;
  std::vector<std::string> texts;
  for (const Event& event : events) {
    std::string& text = texts.emplace_back(event.label);
    for (const Reading& reading : event.readings) {
      if (!is_untouched_flag(reading))
        text += fmt::format(" {}={}", row_of(reading.field).name, lasting_value(&reading.datum));
    }
  }
  std::string all = fmt::format("{}", fmt::join(texts, "; "));
  if (texts.size() <= kMostShown) return all;
  boost::crc_32_type sum;
  sum.process_bytes(all.data(), all.size());
  return fmt::format("{}; {} more, {:08x}", texts.front(), texts.size() - 1, sum.checksum());
}

std::string where(const Difference& difference, std::span<const Event> expected) {
  std::string place = expected[difference.event].label;
  const auto earlier = std::ranges::count(expected.first(difference.event), place, &Event::label);
  if (difference.field) place += fmt::format(".{}", row_of(*difference.field).name);
  return earlier > 0 ? fmt::format("{}#{}", place, earlier + 1) : place;
}

}  // namespace

std::string lasting_text(const std::string& error) {
  // A line that ends in a colon only announces the next.
  static const std::regex announcement(R"(: *\n\s*)");
  static const std::regex folders(R"((/[^ /'"]+)+/)");
  static const std::regex numbers("0x[0-9a-f]+|[0-9a-f]{8}([-_][0-9a-f]{4,}){4}|[0-9]+");
  constexpr std::size_t kLongest = 400;  // std::regex recurses on each character.
  std::string text = std::regex_replace(error.substr(0, kLongest), announcement, ": ");
  text = std::regex_replace(text.substr(0, text.find('\n')), folders, "");
  return std::regex_replace(text, numbers, "#");
}

std::string place_of(const Difference& difference, std::span<const Event> expected,
                     const Trace& actual) {
  const std::size_t event = std::min(difference.event, actual.size());
  return where(difference, expected) + "=" +
         (difference.field ? lasting_value(actual[event].find(*difference.field))
                           : lasting_events(std::span(actual).subspan(event)));
}

Places places_of(Outcome outcome, std::span<const Event> expected, const Trace& actual) {
  if (outcome != Outcome::Fail) return {std::string(to_string(outcome))};
  Places places;
  for (const Difference& difference : differences(expected, actual))
    places.insert(place_of(difference, expected, actual));
  return places;
}

std::vector<Difference> differences_beyond(const Places& allowed, std::span<const Event> expected,
                                           const Trace& actual) {
  std::vector<Difference> found = differences(expected, actual);
  std::erase_if(found, [&](const Difference& each) {
    const bool is_number =
        each.field && std::get_if<double>(actual[each.event].find(*each.field)) != nullptr;
    return allowed.contains(place_of(each, expected, actual)) ||
           (!is_number && allowed.contains(where(each, expected)));
  });
  return found;
}

}  // namespace gradspec
