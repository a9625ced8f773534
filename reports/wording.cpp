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

std::string explanation(Outcome outcome) {
  if (outcome == Outcome::Crash) return "the implementation's process died";
  if (outcome == Outcome::Timeout) return "the implementation did not answer in time";
  return "the adapter could not run the program";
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

MarkedSource marked_source(const Evidence& evidence) {
  MarkedSource source{lines_of(evidence.source)};
  if (!evidence.difference) return source;
  const Difference& difference = *evidence.difference;
  const auto line = static_cast<std::size_t>(difference.line);
  if (line >= 1 && line <= source.lines.size()) {
    source.marked = line - 1;
    source.lines[line - 1] += "    # " + to_string(difference);
  } else {
    source.marked = source.lines.size();
    source.lines.push_back((line == 0 ? "# at the end: " : "# ") + to_string(difference));
  }
  return source;
}

}  // namespace gradspec
