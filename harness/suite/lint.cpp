#include "harness/suite/lint.hpp"

#include <fmt/format.h>

#include "harness/judging/judge.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

Location place_of_event(const Case& subject, std::size_t event) {
  if (event >= subject.expect_positions.size()) return subject.location;
  return {subject.location.file, subject.expect_positions[event]};
}

void lint_case(const Trial& trial, std::vector<InputError>& problems) {
  const Case& subject = *trial.subject;
  const Prediction& prediction = trial.prediction;
  const auto report = [&](const Location& location, const std::string& message) {
    problems.emplace_back(location,
                          fmt::format("{} (in the case '{}')", message, printable(subject.id)));
  };
  const Verdict verdict = judge(trial, {.trace = prediction.trace});
  if (const auto& difference = verdict.difference) {
    report(place_of_event(subject, difference->event),
           fmt::format("this expects {}, but by {} it is {}", difference->expected,
                       id_of(verdict.clause), difference->actual));
    for (const Difference& other : differences(trial.specified(), prediction.trace)) {
      if (other.event == difference->event && other.field == difference->field) continue;
      report(place_of_event(subject, other.event),
             fmt::format("this expects {}, but by the specification it is {}", other.expected,
                         other.actual));
    }
  }
  if (verdict.outcome == Outcome::Unsupported && !subject.judge_all)
    report(subject.location, verdict.reason);
  if (prediction.mark && !subject.judge_all &&
      subject.expect_positions.size() > prediction.trace.size()) {
    report(place_of_event(subject, prediction.trace.size()),
           fmt::format("this event is never judged: the step at line {} is unspecified ({})",
                       prediction.mark->position.line, id_of(prediction.mark->clause)));
  }
  for (const Clause clause : subject.clauses) {
    if (!prediction.exercised[index_of(clause)])
      report(subject.location,
             fmt::format("the program does not exercise {}, which it cites", id_of(clause)));
  }
}

}  // namespace

std::vector<InputError> lint_cases(const std::vector<Case>& cases) {
  Engine engine;
  std::vector<InputError> problems;
  for (const Case& subject : cases) {
    try {
      lint_case(prepare_trial(engine, subject), problems);
    } catch (const InputError& error) {
      problems.push_back(error);
    }
  }
  return problems;
}

std::vector<InputError> lint_coverage(const std::vector<Case>& cases,
                                      const std::vector<ClauseText>& clauses) {
  ClauseSet cited;
  for (const Case& subject : cases) {
    for (const Clause clause : subject.clauses) cited.set(index_of(clause));
  }
  std::vector<InputError> problems;
  for (const ClauseText& text : clauses) {
    const auto clause = find_clause(text.id);
    if (clause && text.level != Level::Unspecified && !cited[index_of(*clause)]) {
      problems.emplace_back(text.location, fmt::format("no case cites {}", text.id));
    }
  }
  return problems;
}

}  // namespace gradspec
