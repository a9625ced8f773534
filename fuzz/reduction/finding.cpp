#include "fuzz/reduction/finding.hpp"

#include <map>
#include <set>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/reduction/any_guard.hpp"
#include "harness/causes/deviations.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {

std::optional<Failure> confirm(Implementation& implementation, const Program& program) {
  Engine engine;
  std::optional<Verdict> verdict = try_program(implementation, engine, program, Start::Fresh);
  if (!verdict || !verdict->deviates()) return std::nullopt;
  return Failure{program, std::move(*verdict)};
}

std::optional<Failure> reduce_and_confirm(Reduction& reduction, const Failure& failure,
                                          const std::function<bool(const Failure&)>& is_known) {
  reduction.start = Start::Warm;
  Failure reduced = reduction.reduce(failure);
  if (is_known(reduced)) return reduced;
  if (auto confirmed = confirm(reduction.implementation, reduced.program)) return confirmed;

  const std::optional<Failure> original = confirm(reduction.implementation, failure.program);
  if (!original || original->verdict.outcome == Outcome::Timeout) return original;
  reduction.start = Start::Fresh;
  return reduction.reduce(*original);
}

Program tidied(Program program) {
  relabel(program);
  std::map<std::string, int> uses;
  std::set<std::string> parameters;
  for_each_statement(program.body, [&](const Statement& def) {
    for (const auto* names : {&def.params, &def.keyword_only}) {
      for (const std::string& name : *names) parameters.insert(name);
    }
  });
  rename_all(program, [&](const std::string& name) {
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    std::string chosen;
    do {
      const int number = ++uses[stem];
      chosen = number == 1 && !stem.empty() ? stem : stem + std::to_string(number);
    } while (parameters.contains(chosen));
    return chosen;
  });
  return program;
}

Case case_of(const Failure& failure, std::string id) {
  Case subject{
      .id = std::move(id), .clauses = {failure.verdict.clause}, .program = failure.program};
  const Prediction prediction = Engine().run(subject.program);
  if (!prediction.mark) subject.expect = prediction.trace;
  // A crash is blamed on no clause, and the one that stands in may not apply.
  if (!prediction.exercised[index_of(failure.verdict.clause)]) subject.clauses.clear();
  subject.about =
      "Reduced by gradspec: " +
      gradspec::difference_of(failure.verdict.outcome, {.difference = failure.verdict.difference}) +
      ".";
  return subject;
}

Finding finding_of(Implementation& implementation, const Case& subject, const Verdict& verdict) {
  Engine engine;
  const bool any_guard = verdict.outcome == Outcome::Fail &&
                         fails_with_any_guard(implementation, subject.program, Start::Warm);
  return {.id = subject.id,
          .outcome = verdict.outcome,
          .reason = any_guard ? std::string(kAnyGuard) : verdict.reason,
          .statements = count_statements(subject.program.body),
          .evidence = gather_evidence(implementation, prepare_trial(engine, subject), verdict)};
}

std::string difference_of(const Finding& finding) {
  const std::string difference = gradspec::difference_of(finding.outcome, finding.evidence);
  return finding.reason == kAnyGuard ? difference + ", " + finding.reason : difference;
}

}  // namespace gradspec::fuzz
