#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/causes/deviations_file.hpp"
#include "harness/python/text.hpp"
#include "spec/language/print.hpp"

namespace gradspec {
namespace {

using yaml::quote;

std::string indented(const std::string& text, int spaces) {
  std::string all;
  for (const std::string_view line : python::lines_of(text))
    all += fmt::format("{:{}}{}\n", "", spaces, line);
  return all;
}

std::string flow_list(const std::set<std::string>& words) {
  std::vector<std::string> quoted;
  for (const std::string& word : words) quoted.push_back(quote(word));
  return fmt::format("[{}]", fmt::join(quoted, ", "));
}

// A line each, so that a change shows in a diff.
std::string block_list(std::string_view key, const std::set<std::string>& words) {
  std::string text = fmt::format("{}:{}\n", key, words.empty() ? " []" : "");
  for (const std::string& word : words) text += fmt::format("  - {}\n", quote(word));
  return text;
}

std::string print_pin(const Pin& pin) {
  if (pin.difference.empty()) return flow_list(pin.places);
  return fmt::format("{{difference: {}, places: {}}}", quote(pin.difference),
                     flow_list(pin.places));
}

std::string print_listed(const ListedProgram& program) {
  // The case without the dash of its list.
  const std::string subject = "  " + print_case(program.subject).substr(2);
  return fmt::format("- difference: {}\n  case:\n{}", quote(program.difference),
                     indented(subject, 2));
}

std::string print_explanation(const ListedCause& cause) {
  std::string text =
      fmt::format("title: {}\nstatus: {}\n", quote(cause.title), to_string(cause.status));
  if (!cause.reason.empty() && cause.reason != cause.title)
    text += fmt::format("reason: {}\n", quote(cause.reason));
  text += fmt::format("link: {}\n", quote(cause.link));
  if (!cause.versions.empty()) text += fmt::format("versions: {}\n", quote(cause.versions));
  if (!cause.when.empty()) text += "when:\n" + indented(print_rule(cause.when), 2);
  return text;
}

std::string print_programs(const ListedCause& cause) {
  std::string text = cause.programs.empty() ? "programs: []\n" : "programs:\n";
  for (const ListedProgram& program : cause.programs) text += indented(print_listed(program), 2);
  return text;
}

std::string print_cause(const ListedCause& cause, const std::vector<ListedCause>& base) {
  const auto shared = std::ranges::find(base, cause.id, &ListedCause::id);
  const bool is_shared =
      shared != base.end() && print_explanation(*shared) == print_explanation(cause);
  std::string text = is_shared ? "" : print_explanation(cause);
  if (!cause.cases.empty()) text += "cases:\n";
  for (const auto& [id, pin] : cause.cases)
    text += fmt::format("  {}: {}\n", quote(id), print_pin(pin));
  if (print_programs(cause) != print_programs(is_shared ? *shared : ListedCause{}))
    text += print_programs(cause);
  return fmt::format("{}- id: {}\n{}", cause.comment, quote(cause.id), indented(text, 2));
}

}  // namespace

std::string print_deviations(const Deviations& deviations) {
  std::string text = fmt::format("{}format: {}\n", deviations.comment, kDeviationsFormat);
  if (!deviations.extends.empty()) text += fmt::format("extends: {}\n", quote(deviations.extends));
  if (!deviations.written_for.empty())
    text += fmt::format("written_for: {}\n", quote(deviations.written_for));
  text += deviations.causes.empty() ? "causes: []\n" : "causes:\n";
  for (const ListedCause& cause : deviations.causes)
    text += indented(print_cause(cause, deviations.base), 2) + "\n";
  if (const auto& gaps = deviations.unsupported) {
    text += fmt::format("unsupported:\n  edition: {}\n", gaps->edition);
    text += indented(block_list("features", gaps->features), 2);
    if (gaps->cases) text += indented(block_list("cases", *gaps->cases), 2);
  }
  return text;
}

}  // namespace gradspec
