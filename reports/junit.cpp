#include "reports/junit.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>
#include <unordered_map>

#include "reports/caveats.hpp"
#include "reports/failure_view.hpp"
#include "reports/markup.hpp"
#include "reports/rating.hpp"
#include "reports/shown_code.hpp"
#include "reports/wording.hpp"

namespace gradspec {
namespace {

struct Test {
  std::string group;
  std::string name;
  std::string verdict;  // "failure", "error" or "skipped". Empty for a pass.
  std::string type;
  std::string message;
  std::string details;  // For a pass, they go to its standard output.
};

void set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = xml_safe(value).c_str();
}

void set_text(pugi::xml_node node, std::string_view text) {
  std::string safe;
  for (const std::string& line : lines_of(text)) safe += xml_safe(line) + "\n";
  if (!safe.empty()) node.text() = safe.c_str();
}

std::string named(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format("{}: {}\n", name, value);
}

std::string evidence_text(const Evidence& evidence) {
  std::string text;
  for (const auto& [name, value] : details_of(evidence)) text += named(name, value);
  text += "\n";
  for (const std::string& line : shown_code(evidence).lines) text += line + "\n";
  const auto add = [&](std::string_view title, const Trace& trace) {
    if (!trace.empty()) text += fmt::format("\n{}:\n", title);
    for (const Event& event : trace) text += "  " + to_string(event) + "\n";
  };
  add("Expected", evidence.expected);
  add("Actual", evidence.actual);
  return evidence.rerun.empty() ? text : text + "\nRun it again: " + evidence.rerun + "\n";
}

std::string message_of(const FailureView& failure) {
  const std::string title = title_of(failure);
  const bool has_trace = failure.outcome == Outcome::Fail && failure.evidence != nullptr;
  const std::string symptom =
      has_trace ? symptom_of(*failure.evidence) : first_line(failure.reason);
  return (title.empty() ? rule_of(failure) : title) + (symptom.empty() ? "" : ": " + symptom);
}

std::string why_skipped(const FailureView& failure, const std::string& message) {
  if (failure.known == nullptr) return "counts only with --strict: " + message;
  const std::string_view standing = standing_of(failure);
  std::string text =
      fmt::format("{}: {}", standing == "known" ? "known deviation" : standing, message);
  if (failure.known->reason != failure.title && !failure.known->reason.empty()) {
    text += "; " + failure.known->reason;
  }
  return failure.known->link.empty() ? text : text + " " + failure.known->link;
}

// Fills in what a failed case and a finding have in common.
void explain(Test& test, const FailureView& failure, const std::vector<ClauseText>& clauses) {
  test.type = failure.outcome == Outcome::Unsupported ? "lost" : to_string(failure.outcome);
  test.message = message_of(failure);
  if (test.verdict == "skipped") test.message = why_skipped(failure, test.message);
  test.details = headline_of(failure, clauses) + "\n" + named("cause", failure.id) +
                 named("clause", title_of(failure).empty() ? "" : rule_of(failure));
  if (failure.evidence != nullptr) test.details += evidence_text(*failure.evidence);
  if (!failure.reason.empty()) test.details += fmt::format("\n{}\n", failure.reason);
}

// What fails a run without being any one case's fault.
template <typename AnyResults>
void add_run_faults(std::vector<Test>& tests, const AnyResults& results, bool shows_nothing) {
  for (const std::string& line : results.stale) {
    tests.push_back({"deviations", line, "failure", "stale", "stale deviation: " + line});
  }
  if (results.interrupted) {
    tests.push_back({"run", "complete", "error", "interrupted", "the run was interrupted"});
  } else if (shows_nothing && exit_code(results) == 3) {
    tests.push_back({"run", "complete", "error", "empty", "no program passed"});
  }
}

Test test_of(const RunResults& run, const CaseResult& result, const Cause* cause) {
  const std::string& clause = result.clauses.empty() ? result.id : result.clauses.front();
  Test test{clause.substr(0, clause.find('.')), result.id};
  const Status status = status_of(run, result);
  if (status != Status::Pass) test.verdict = counts_against(run, result) ? "failure" : "skipped";
  if (status == Status::Error) test.verdict = "error";
  if (status == Status::Unsupported) {
    test.type = "unsupported";
    test.message = "unsupported: " + first_line(result.reason);
    test.details = result.reason;
    return test;
  }
  if (status != Status::Pass) explain(test, failure_of(run, result, cause), run.clauses);
  if (result.baseline && (status != Status::Pass || is_fixed(result))) {
    test.details += named(is_fixed(result) ? "fixed; in the baseline" : "in the baseline",
                          to_string(*result.baseline));
  }
  return test;
}

std::vector<Test> tests_of(const RunResults& run) {
  std::unordered_map<std::string_view, const Cause*> causes;
  for (const Cause& cause : run.causes) {
    for (const std::string& id : cause.cases) causes.emplace(id, &cause);
  }
  std::vector<Test> tests;
  tests.reserve(run.cases.size());
  for (const CaseResult& result : run.cases)
    tests.push_back(test_of(run, result, causes[result.id]));
  add_run_faults(tests, run, count(run, Outcome::Pass) == 0);
  return tests;
}

std::vector<Test> tests_of(const FuzzResults& fuzz) {
  std::vector<Test> tests;
  if (fuzz.programs > 0) tests.push_back({"fuzz", "programs ran"});
  for (const Finding& finding : fuzz.findings) {
    Test& test = tests.emplace_back(
        Test{"fuzz", finding.id, counts_against(fuzz, finding) ? "failure" : "skipped"});
    explain(test, failure_of(finding), fuzz.clauses);
    for (const OtherForm& form : finding.forms) test.details += named("other form", form.id);
  }
  for (const Finding& finding : fuzz.fixed) tests.push_back({"fuzz", finding.id});
  if (fuzz.errors > 0) {
    tests.push_back({"fuzz", "adapter", "error", "error",
                     counted(fuzz.errors, "program") + " could not be judged", fuzz.first_error});
  }
  add_run_faults(tests, fuzz, fuzz.programs == 0);
  return tests;
}

void add_test(pugi::xml_node suite, const std::string& implementation, const Test& test) {
  pugi::xml_node node = suite.append_child("testcase");
  set(node, "classname", implementation + "." + test.group);
  set(node, "name", test.name);
  set(node, "time", "0");
  if (test.verdict.empty()) {
    if (!test.details.empty()) set_text(node.append_child("system-out"), test.details);
    return;
  }
  pugi::xml_node verdict = node.append_child(test.verdict.c_str());
  if (test.verdict != "skipped") set(verdict, "type", test.type);
  set(verdict, "message", test.message);
  set_text(verdict, test.details);
}

// They change no verdict, so they are the suite's output.
void add_caveats(pugi::xml_node suite, const std::vector<Caveat>& caveats) {
  std::string out;
  std::string err;
  for (const Caveat& caveat : caveats)
    (caveat.is_loud ? err : out) += named(caveat.label, caveat.text);
  if (!out.empty()) set_text(suite.append_child("system-out"), out);
  if (!err.empty()) set_text(suite.append_child("system-err"), err);
}

// Counts a test in a suite, or in the root.
void tally(pugi::xml_node node, const Test& test) {
  const std::string plural = test.verdict == "skipped" ? test.verdict : test.verdict + "s";
  for (const char* name : {"tests", plural.c_str()}) {
    pugi::xml_attribute attribute = node.attribute(name);  // Setting an absent one does nothing.
    attribute = attribute.as_uint() + 1;
  }
}

template <typename AnyResults>
void add_suite(pugi::xml_node root, const AnyResults& results) {
  pugi::xml_node suite = root.append_child("testsuite");
  set(suite, "name", to_string(results.implementation));
  for (const char* name : {"tests", "failures", "errors", "skipped"}) set(suite, name, "0");
  set(suite, "time", fmt::format("{:.3f}", results.seconds));
  const std::string& created = results.provenance.created;
  if (!created.empty()) set(suite, "timestamp", created.substr(0, created.find('Z')));
  for (const Test& test : tests_of(results)) {
    add_test(suite, results.implementation.name, test);
    tally(suite, test);
    tally(root, test);
  }
  add_caveats(suite, caveats_of(results));
}

}  // namespace

std::string to_junit(const std::vector<Results>& results) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set(declaration, "version", "1.0");
  set(declaration, "encoding", "UTF-8");
  pugi::xml_node root = document.append_child("testsuites");
  set(root, "name", "gradspec");
  for (const char* name : {"tests", "failures", "errors"}) set(root, name, "0");
  for (const Results& each : results) {
    std::visit([&](const auto& either) { add_suite(root, either); }, each);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

std::string to_junit(const RunResults& results) { return to_junit(std::vector<Results>{results}); }

}  // namespace gradspec
