#include "fuzz/reduction/finding.hpp"

#include <map>
#include <set>

#include "fuzz/mutation/edits.hpp"
#include "harness/causes/deviations.hpp"
#include "harness/running/last_witness.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {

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
      "Reduced by gradspec: " + difference_of(failure.verdict.outcome, failure.verdict.difference) +
      ".";
  return subject;
}

Finding finding_of(const Implementation& implementation, const Case& subject,
                   const Verdict& verdict) {
  Engine engine;
  return {.id = subject.id,
          .outcome = verdict.outcome,
          .reason = verdict.reason,
          .statements = count_statements(subject.program.body),
          .evidence = gather_evidence(implementation, prepare_trial(engine, subject), verdict)};
}

void add_witness(Finding& finding, Implementation& implementation, const Case& subject) {
  Engine engine;
  if (shorten_reproducer(implementation, prepare_trial(engine, subject), finding.outcome,
                         finding.evidence) == Reproducer::Long)
    finding.reason += (finding.reason.empty() ? "" : "\n") + std::string(kOnlyLongForm);
}

}  // namespace gradspec::fuzz
