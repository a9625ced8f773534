#include "reports/shown_code.hpp"

#include <algorithm>

#include "reports/wording.hpp"

namespace gradspec {
namespace {

constexpr std::ptrdiff_t kMaxShortScriptLines = 30;

// The first line of the error that the trace has at this event, if that is its end, or nothing.
std::string error_at(const Trace& trace, std::size_t event) {
  const Datum* datum = event < trace.size() ? trace[event].find(Field::Error) : nullptr;
  const std::string* name = std::get_if<std::string>(datum);
  return name != nullptr && *name != kNoError ? first_line(*name) : "";
}

std::string last_error(const Trace& trace) { return error_at(trace, trace.size() - 1); }

bool marks_a_raise(const Evidence& evidence) {
  return evidence.raised_at > 0 && is_unexpected_error(evidence);
}

// Without its indentation. Empty if the source has no such line.
std::string source_line(const Evidence& evidence, int number) {
  const std::vector<std::string> lines = lines_of(evidence.source);
  if (number < 1 || static_cast<std::size_t>(number) > lines.size()) return "";
  const std::string& line = lines[number - 1];
  return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

}  // namespace

bool is_unexpected_error(const Evidence& evidence) {
  const std::optional<Difference>& difference = evidence.difference;
  // A wrong value that came before the error is the failure, and the error follows from it.
  if (difference && difference->field && difference->field != Field::Error) return false;
  return evidence.raised_at > 0 || !evidence.raised_in.empty() ||
         (difference && !error_at(evidence.actual, difference->event).empty());
}

std::string symptom_of(const Evidence& evidence) {
  if (!marks_a_raise(evidence)) return evidence.difference ? to_string(*evidence.difference) : "";
  const std::string actual = last_error(evidence.actual);
  const std::string expected = last_error(evidence.expected);
  return "raises " + (actual.empty() ? "an error" : actual) +
         (expected.empty() || expected == actual ? "" : ", not " + expected);
}

int symptom_line(const Evidence& evidence) {
  if (marks_a_raise(evidence)) return evidence.raised_at;
  return evidence.difference ? evidence.difference->line : 0;
}

bool has_short_script(const Evidence& evidence) {
  return !evidence.reproducer.empty() &&
         std::ranges::count(evidence.reproducer, '\n') <= kMaxShortScriptLines;
}

ShownCode shown_code(const Evidence& evidence) {
  if (has_short_script(evidence)) return {lines_of(evidence.reproducer)};
  ShownCode code{lines_of(evidence.source)};
  const std::string symptom = symptom_of(evidence);
  if (symptom.empty()) return code;
  const auto line = static_cast<std::size_t>(symptom_line(evidence));
  if (line >= 1 && line <= code.lines.size()) {
    code.marked = line - 1;
    code.lines[line - 1] += "    # " + symptom;
  } else {
    code.marked = code.lines.size();
    code.lines.push_back((line == 0 ? "# at the end: " : "# ") + symptom);
  }
  return code;
}

std::vector<Detail> details_of(const Evidence& evidence) {
  const bool is_script = has_short_script(evidence);
  const bool raise_is_marked = !is_script && marks_a_raise(evidence);
  std::vector<Detail> details = {
      {"symptom", is_script ? symptom_of(evidence) : ""},
      {"raised at", raise_is_marked ? "" : source_line(evidence, evidence.raised_at)},
      {"raised in", evidence.raised_in},
      {"only after", some_of(evidence.history)}};
  std::erase_if(details, [](const Detail& detail) { return detail.value.empty(); });
  return details;
}

}  // namespace gradspec
