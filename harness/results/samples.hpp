// Results for tests and benchmarks.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec::samples {

inline Event event(const std::string& label, bool grad) { return {label, {{Field::Grad, grad}}}; }

// A guard that leaks across a `yield`.
inline Evidence leak(Level level = Level::Required) {
  return {.clause = "generator.resume",
          .level = level,
          .program = "- id: leak\n",
          .source =
              "@paddle.no_grad()\ndef rows():\n    yield\ng = rows()\nnext(g)\nprobe(\"caller\")\n",
          .language = "python",
          .expected = {event("caller", true), event("end", true)},
          .places = {{6, {"with enable_grad()"}}, {0, {}}},
          .actual = {event("caller", false), event("end", false)},
          .difference = Difference{0, Field::Grad, "grad=True", "grad=False", 6},
          .rerun = "gradspec run --filter leak",
          .reproducer = "import paddle" + std::string(200, '\n')};  // Too long to be shown.
}

inline CaseResult result(const std::string& id, Outcome outcome, const std::string& reason = "") {
  CaseResult made{.id = id, .clauses = {"generator.resume"}, .outcome = outcome, .reason = reason};
  if (outcome == Outcome::Fail) made.evidence = leak();
  return made;
}

inline CaseResult observed(const std::string& id) {
  return {.id = id, .outcome = Outcome::Fail, .evidence = leak(Level::Observed)};
}

inline CaseResult known(CaseResult result) {
  result.known = Excuse{"reported", "https://example.org/1"};
  return result;
}

inline std::vector<ClauseText> clauses() {
  return {{"generator.resume",
           Level::Required,
           "a decorated generator's guard is left at every yield",
           "Every `yield` leaves the guard.",
           {"https://example.org/rule (a test)"}}};
}

inline RunResults run(std::vector<CaseResult> cases) {
  return {.provenance = {"2026-01-31T23:59:59Z", "0.1.0", "gradspec run"},
          .implementation = {"paddle", "3.0"},
          .seconds = 1.5,
          .clauses = clauses(),
          .cases = std::move(cases)};
}

inline Finding finding(const std::string& id, Level level = Level::Required) {
  return {.id = id,
          .is_new = true,
          .statements = 4,
          .found_after_s = 0.25,
          .first_seen = "2026-01-31T23:59:59Z",
          .case_file = "findings/a.yaml",
          .reproducer = "findings/a.py",
          .evidence = leak(level)};
}

inline FuzzResults night(std::vector<Finding> findings) {
  return {.implementation = {"paddle", "3.0"},
          .programs = 100,
          .seconds = 2,
          .clauses = clauses(),
          .covered = {"generator.resume"},
          .findings = std::move(findings)};
}

}  // namespace gradspec::samples
