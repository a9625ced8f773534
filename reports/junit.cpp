#include "reports/junit.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "reports/causes.hpp"
#include "reports/markup.hpp"
#include "reports/wording.hpp"

namespace gradspec {
namespace {

struct Test {
  std::string group;
  std::string name;
  std::string verdict;  // "failure", "error" or "skipped". Empty for a pass.
  std::string type;
  std::string message;
  std::string details;
};

void set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = xml_safe(value).c_str();
}

std::string details_of(const Evidence& evidence) {
  std::string text;
  for (const std::string& line : marked_source(evidence).lines) text += line + "\n";
  const auto add = [&](std::string_view title, const Trace& trace) {
    if (!trace.empty()) text += fmt::format("\n{}:\n", title);
    for (const Event& event : trace) text += "  " + to_string(event) + "\n";
  };
  add("Expected", evidence.expected);
  add("Actual", evidence.actual);
  return evidence.rerun.empty() ? text : text + "\nRun it again: " + evidence.rerun + "\n";
}

// Fills in what a failed case and a finding have in common.
void explain(Test& test, Outcome outcome, const std::string& reason, const Evidence& evidence,
             const std::optional<Excuse>& known, const std::vector<ClauseText>& clauses) {
  test.type = to_string(outcome);
  test.message = reason.empty() ? test.type : reason.substr(0, reason.find('\n'));
  test.details = details_of(evidence) + (reason.empty() ? "" : "\n" + reason);
  if (outcome == Outcome::Fail) {
    test.message = fmt::format("{} ({})", evidence.clause.empty() ? "expectation" : evidence.clause,
                               to_string(evidence.level));
    if (evidence.difference) test.message += ": " + to_string(*evidence.difference);
    test.details = title_of(evidence.clause, clauses) + "\n\n" + test.details;
  }
  if (test.verdict != "skipped") return;
  if (outcome == Outcome::Unsupported) {
    test.message = "unsupported: " + test.message;
  } else if (known) {
    test.message =
        fmt::format("known deviation: {}; {} {}", test.message, known->reason, known->link);
  } else {
    test.message = "counts only with --strict: " + test.message;
  }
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

std::vector<Test> tests_of(const RunResults& run) {
  std::vector<Test> tests;
  for (const CaseResult& result : run.cases) {
    const std::string& clause = result.clauses.empty() ? result.id : result.clauses.front();
    Test& test = tests.emplace_back(Test{clause.substr(0, clause.find('.')), result.id});
    if (result.outcome == Outcome::Pass) continue;
    test.verdict = counts_against(run, result) ? "failure" : "skipped";
    if (result.outcome == Outcome::Error) test.verdict = "error";
    const BlamedClause blame =
        result.outcome == Outcome::Fail ? blame_of(run, result) : BlamedClause{};
    explain(test, result.outcome, result.reason,
            result.evidence.value_or(Evidence{blame.clause, blame.level}), result.known,
            run.clauses);
  }
  add_run_faults(tests, run, count(run, Outcome::Pass) == 0);
  return tests;
}

std::vector<Test> tests_of(const FuzzResults& fuzz) {
  std::vector<Test> tests;
  if (fuzz.programs > 0) tests.push_back({"fuzz", "programs ran"});
  for (const Finding& finding : fuzz.findings) {
    Test& test = tests.emplace_back(
        Test{"fuzz", finding.id, counts_against(fuzz, finding) ? "failure" : "skipped"});
    explain(test, finding.outcome, finding.reason, finding.evidence, finding.known, fuzz.clauses);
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
  if (test.verdict.empty()) return;
  pugi::xml_node verdict = node.append_child(test.verdict.c_str());
  if (test.verdict != "skipped") set(verdict, "type", test.type);
  set(verdict, "message", test.message);
  std::string details;
  for (const std::string& line : lines_of(test.details)) details += xml_safe(line) + "\n";
  if (!details.empty()) verdict.text() = details.c_str();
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
