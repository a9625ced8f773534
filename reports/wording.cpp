#include "reports/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gradspec {

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::string to_string(const Identity& identity) {
  return identity.version.empty() ? identity.name : identity.name + " " + identity.version;
}

std::string to_string(const Difference& difference) {
  return fmt::format("expected {}, got {}", difference.expected, difference.actual);
}

std::string to_string(const Event& event) {
  std::string text = event.label;
  for (const Reading& reading : event.readings) {
    text += (&reading == &event.readings.front() ? ": " : ", ") + to_string(reading);
  }
  return text;
}

std::string to_string(const Reach& reach) {
  return fmt::format("its rule matches {}, of which {} {}", counted(reach.matched, "program"),
                     reach.failed, reach.failed == 1 ? "differs" : "differ");
}

std::string reach_of(std::string_view cause, const std::vector<Reach>& rules) {
  const auto found = std::ranges::find(rules, cause, &Reach::cause);
  return found != rules.end() ? to_string(*found) : "";
}

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t kNamed = 3;
  std::string text;
  for (std::size_t index = 0; index < std::min(names.size(), kNamed); ++index) {
    text += (index == 0 ? "" : ", ") + names[index];
  }
  return names.size() > kNamed ? fmt::format("{} and {} more", text, names.size() - kNamed) : text;
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::string first_line(std::string_view text) {
  return std::string(text.substr(0, text.find('\n')));
}

std::string on_one_line(std::string_view text) {
  std::string joined;
  for (const std::string& line : lines_of(text)) {
    if (!line.empty()) joined += (joined.empty() ? "" : " ") + line;
  }
  return joined;
}

}  // namespace gradspec
