#include "harness/running/trials.hpp"

#include "harness/judging/symptom.hpp"
#include "harness/running/second_opinions.hpp"
#include "harness/running/specified_part.hpp"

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

// A user who writes down events after an unspecified step requires the process to get there.
bool must_survive(const Trial& trial) {
  const Case& subject = *trial.subject;
  return subject.clauses.empty() && subject.expect_positions.size() > trial.expected().size();
}

// A compiler looks at the steps ahead, so its error at one can cost the events that come before.
bool is_cut_short(const Verdict& verdict) {
  if (!verdict.difference || verdict.difference->event + 1 != verdict.actual.size()) return false;
  const Datum* error = verdict.actual.back().find(Field::Error);
  return error != nullptr && *error != Datum{std::string(kNoError)};
}

Verdict judge_reply(Implementation& implementation, const Trial& trial, Reply reply, Start start) {
  Verdict verdict = implementation.is_compiler()
                        ? judge_compiled(implementation, trial, std::move(reply), start)
                        : judge(trial, std::move(reply));
  if (!verdict.deviates() || !trial.prediction.mark || trial.subject->judge_all) return verdict;
  if (verdict.outcome == Outcome::Fail && !(implementation.is_compiler() && is_cut_short(verdict)))
    return verdict;
  if (verdict.outcome == Outcome::Crash && must_survive(trial)) return verdict;
  for (const Program& part : specified_parts(trial)) {
    const Case subject{.program = part};
    const auto again =
        run_and_judge(implementation, {&subject, Engine().run(subject.program)}, start);
    if (!again || again->outcome == verdict.outcome) return verdict;
  }
  if (verdict.reason.empty() && verdict.difference) verdict.reason = verdict.difference->actual;
  return after_unspecified_step(trial, verdict);
}

std::string why_refused(const Implementation& implementation, const Trial& trial) {
  std::string why = why_unsupported(implementation.handshake(), trial.features());
  if (const python::Runtime* runtime = implementation.runtime(); why.empty() && runtime != nullptr)
    why = why_not_about(runtime->profile(), trial.subject->clauses);
  return why.empty() ? implementation.why_declined(trial.program()) : why;
}

}  // namespace

std::vector<Verdict> run_and_judge(Implementation& implementation, Trials trials, Start start) {
  std::vector<std::string> refusals;
  std::vector<const Program*> programs;
  for (const Trial* trial : trials) {
    refusals.push_back(why_refused(implementation, *trial));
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
      verdicts.push_back(judge_reply(implementation, *trials[i], std::move(*reply), start));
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
  if (verdict.origin && symptom_of(trial.program(), verdict).is_unexpected_error()) {
    evidence.raised_at = verdict.origin->line;
    evidence.raised_in = verdict.origin->where;
  }
  if (verdict.deviates())
    evidence.reproducer = implementation.reproducer(trial.program(), evidence);
  return evidence;
}

}  // namespace gradspec
