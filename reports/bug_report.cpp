#include "reports/bug_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/markup.hpp"
#include "reports/shown_code.hpp"
#include "reports/wording.hpp"

namespace gradspec {
namespace {

// A clause's text is prose with `code` in backticks, and nothing else in it is markup.
std::string prose(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t close = text.front() == '`' ? text.find('`', 1) : std::string_view::npos;
    if (close != std::string_view::npos) {
      result += markdown_code(text.substr(1, close - 1));
      text.remove_prefix(close + 1);
      continue;
    }
    const char letter = text.front();
    if (std::string_view("\\`*_[]<>&#|~@$").find(letter) != std::string_view::npos) result += '\\';
    result += letter == '\r' ? ' ' : letter;
    text.remove_prefix(1);
  }
  return result;
}

// A source may be a link with a remark after it.
std::string citation(std::string_view source) {
  const std::size_t end =
      source.starts_with("https://") ? std::min(source.find_first_of(" <>\r\n"), source.size()) : 0;
  const std::string_view remark = source.substr(end);
  return (end > 0 ? fmt::format("<{}>", source.substr(0, end)) : "") +
         prose(remark.substr(0, remark.find('\n')));
}

std::string rule_section(const ClauseText& clause) {
  std::string text = fmt::format("### The rule\n\n{} ({}):\n\n", markdown_code(clause.id),
                                 to_string(clause.level));
  for (const std::string& line : lines_of(clause.title + "\n\n" + clause.rule)) {
    text += line.empty() ? ">\n" : "> " + prose(line) + "\n";
  }
  text += "\n";
  for (const std::string& source : clause.sources) text += "- " + citation(source) + "\n";
  return text + "\n";
}

std::string traces_section(const Evidence& evidence) {
  if (!evidence.difference) return "";
  const auto cell = [](const Trace& trace, std::size_t index) {
    return index < trace.size() ? markdown_cell(to_string(trace[index])) : "";
  };
  std::string text = "### Expected and actual\n\n| Expected | Actual | |\n|---|---|---|\n";
  for (std::size_t index = 0; index < std::max(evidence.expected.size(), evidence.actual.size());
       ++index) {
    text += fmt::format("| {} | {} | {} |\n", cell(evidence.expected, index),
                        cell(evidence.actual, index),
                        index == evidence.difference->event ? "**differs**" : "");
  }
  return text + "\n";
}

std::string section(std::string_view title, std::string_view code, std::string_view language) {
  return code.empty() ? "" : fmt::format("### {}\n\n{}\n", title, markdown_block(code, language));
}

std::string folded(std::string_view title, std::string_view code, std::string_view language) {
  if (code.empty()) return "";
  return fmt::format("<details><summary>{}</summary>\n\n{}\n</details>\n\n", title,
                     markdown_block(code, language));
}

std::string heading(const FailureView& failure, const Identity& implementation) {
  const std::string name = "## " + markdown_code(to_string(implementation));
  const std::string title = title_of(failure);
  if (!title.empty()) return name + ": " + prose(title) + "\n\n";
  const std::string& clause = failure.blame.clause;
  return name + " deviates from " + (clause.empty() ? "an expectation" : markdown_code(clause)) +
         "\n\n";
}

std::string summary(const Evidence& evidence) {
  std::string text;
  if (evidence.difference && !has_short_script(evidence)) {
    text += fmt::format("Expected {}, got {}.\n\n", markdown_code(evidence.difference->expected),
                        markdown_code(evidence.difference->actual));
  }
  const std::vector<Detail> details = details_of(evidence);
  for (const auto& [name, value] : details)
    text += fmt::format("- {}: {}\n", name, markdown_code(value));
  return details.empty() ? text : text + "\n";
}

// The traces name the probes of the source, which a short script does not have.
std::string program_sections(const Evidence& evidence) {
  std::string code;
  for (const std::string& line : shown_code(evidence).lines) code += line + "\n";
  if (has_short_script(evidence)) return section("To reproduce", code, "python");
  return section("The program", code, evidence.language == "yaml" ? "yaml" : "python") +
         traces_section(evidence);
}

}  // namespace

std::string to_bug_report(const FailureView& failure, std::string_view found_as,
                          const Identity& implementation, const Provenance& provenance,
                          const std::vector<ClauseText>& clauses) {
  const Evidence& evidence = *failure.evidence;
  std::string text =
      heading(failure, implementation) + summary(evidence) + program_sections(evidence);
  text += section("The implementation's words", failure.reason, "text");
  if (const ClauseText* clause = broken_clause(failure, clauses)) text += rule_section(*clause);
  text += section("To run it again", failure.rerun, "sh");
  if (!has_short_script(evidence)) {
    text += folded("A stand-alone reproducer, which exits 1 while the fault is there",
                   evidence.reproducer, "python");
  }
  text += folded("The cases that must run before it", evidence.history_programs, "yaml");
  text += folded("The gradspec case", evidence.program, "yaml");
  text += "Found as " + markdown_code(found_as) + " by " +
          markdown_code("gradspec " + provenance.gradspec);
  return text + (provenance.created.empty() ? "" : " at " + markdown_code(provenance.created)) +
         ".\n";
}

}  // namespace gradspec
