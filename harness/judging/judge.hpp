// Compares what an implementation did with what it should have done, and finds the clause to blame.
#pragma once

#include <optional>
#include <string>

#include "harness/results/reply.hpp"
#include "spec/engine/engine.hpp"
#include "spec/language/case.hpp"

namespace gradspec {

// A case with the engine's view of it. The case must outlive it.
struct Trial {
  const Case* subject = nullptr;
  Prediction prediction;

  const Program& program() const { return subject->program; }
  FeatureSet features() const;
  // The written expectation or else the engine's trace, up to the first unspecified step.
  std::span<const Event> specified() const;
  // The same, or all of the expectation if the case says `judge_all`.
  std::span<const Event> expected() const;
};

// Throws InputError if the program has no meaning.
Trial prepare_trial(Engine& engine, const Case& subject);

// Also throws InputError if their traces together are too large to keep.
std::vector<Trial> prepare_trials(const std::vector<Case>& cases);

struct Verdict {
  Outcome outcome = Outcome::Pass;
  std::string reason;
  Clause clause = Clause::ModeControlFlow;
  Level level = Level::Required;
  std::optional<Difference> difference;  // Without its line.
  Trace actual;
  std::optional<Origin> origin;  // Of the error that ended the program, or of a compiler's first.
  std::string error_due;  // The error that should have ended the program at the difference, if any.
  std::optional<Outcome> baseline;  // What the baseline made of the same program, if it was asked.
  bool in_baseline = false;         // It goes wrong in all these ways too.
  bool broke_graph = false;         // As in the compiler's reply.

  bool is_lost() const { return outcome == Outcome::Unsupported && baseline == Outcome::Pass; }
  // Something is wrong that is not wrong in the baseline.
  bool is_news() const { return (deviates() && !in_baseline) || is_lost(); }
  // A failure, a crash or a time-out.
  bool deviates() const {
    return outcome == Outcome::Fail || outcome == Outcome::Crash || outcome == Outcome::Timeout;
  }
};

Verdict judge(const Trial& trial, Reply reply);

// Has a failure blame the first of these differences that is required, or else the first of all.
void blame(Verdict& verdict, const Trial& trial, const std::vector<Difference>& found);

// A crash or a hang in a program that has an unspecified step, once it is known to need that step.
Verdict after_unspecified_step(const Trial& trial, const Verdict& verdict);

// Every difference in order, as far as the same events came.
std::vector<Difference> differences(std::span<const Event> expected, const Trace& actual);

}  // namespace gradspec
