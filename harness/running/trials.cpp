#include "harness/running/trials.hpp"

#include "harness/running/second_opinions.hpp"
#include "spec/language/needs.hpp"

namespace gradspec {
namespace {

std::vector<EventPlace> places_of(const Trial& trial, const Listing& listing) {
  Prediction nested = Engine().run(trial.program(), {.nesting = true});
  std::vector<EventPlace> places(trial.expected().size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::string& label = trial.expected()[i].label;
    if (i < nested.trace.size() && nested.trace[i].label == label) {
      const auto line = listing.probe_lines.find(nested.explanations[i].probe);
      places[i] = {line != listing.probe_lines.end() ? line->second : 0,
                   std::move(nested.explanations[i].nesting)};
      continue;
    }
    // The expectation has left the engine's path, so take the first probe with that label.
    for (const auto& [probe, line] : listing.probe_lines) {
      if (probe->name == label && (places[i].line == 0 || line < places[i].line))
        places[i].line = line;
    }
  }
  return places;
}

}  // namespace

std::vector<Verdict> run_and_judge(Implementation& implementation, Trials trials, Start start) {
  std::vector<std::string> refusals;
  std::vector<const Program*> programs;
  for (const Trial* trial : trials) {
    refusals.push_back(why_unsupported(implementation.handshake(), features_of(trial->program())));
    if (refusals.back().empty()) refusals.back() = implementation.why_declined(trial->program());
    if (refusals.back().empty()) programs.push_back(&trial->program());
  }
  std::vector<Reply> replies = implementation.run(programs, start);

  std::vector<Verdict> verdicts;
  verdicts.reserve(trials.size());
  auto reply = replies.begin();
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (!refusals[i].empty()) {
      verdicts.push_back({Outcome::Unsupported, refusals[i]});
    } else if (reply != replies.end()) {
      verdicts.push_back(implementation.is_compiler()
                             ? judge_compiled(implementation, *trials[i], std::move(*reply), start)
                             : judge(*trials[i], std::move(*reply)));
      ++reply;
    } else {
      break;
    }
  }
  return verdicts;
}

std::optional<Verdict> run_and_judge(Implementation& implementation, const Trial& trial,
                                     Start start) {
  std::vector<Verdict> verdicts = run_and_judge(implementation, std::array{&trial}, start);
  return verdicts.empty() ? std::nullopt : std::optional(std::move(verdicts.front()));
}

std::vector<Verdict> run_and_confirm(Implementation& implementation, Trials trials) {
  std::vector<Verdict> verdicts = run_and_judge(implementation, trials, Start::Warm);
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    if (!verdicts[i].deviates()) continue;
    std::optional<Verdict> confirmed = run_and_judge(implementation, *trials[i], Start::Fresh);
    if (!confirmed) {
      verdicts.resize(i);
      break;
    }
    if (confirmed->outcome == Outcome::Pass && verdicts[i].outcome != Outcome::Fail) {
      // Another program can leave a wrong mode behind, but it cannot excuse a crash or a hang.
      verdicts[i].reason += " (it did not happen again from a clean start)";
      continue;
    }
    if (confirmed->outcome == Outcome::Pass)
      confirmed->reason = "it failed after other programs, but not from a clean start";
    verdicts[i] = std::move(*confirmed);
  }
  return verdicts;
}

Evidence gather_evidence(const Implementation& implementation, const Trial& trial,
                         const Verdict& verdict) {
  const Listing listing = implementation.source(trial.program());
  Evidence evidence{
      .clause = std::string(id_of(verdict.clause)),
      .level = verdict.level,
      .program = print_case(*trial.subject),
      .source = listing.text,
      .language = implementation.language(),
      .expected = {trial.expected().begin(), trial.expected().end()},
      .places = places_of(trial, listing),
      .actual = verdict.actual,
      .difference = verdict.difference,
  };
  if (evidence.difference)
    evidence.difference->line = evidence.places[evidence.difference->event].line;
  if (verdict.deviates())
    evidence.reproducer = implementation.reproducer(trial.program(), evidence);
  return evidence;
}

}  // namespace gradspec
