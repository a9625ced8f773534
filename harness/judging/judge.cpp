#include "harness/judging/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/input/words.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/needs.hpp"

namespace gradspec {
namespace {

std::string describe(const Event& event) {
  if (event.label != kEndLabel) return fmt::format("probe '{}'", printable(event.label));
  const Datum* error = event.find(Field::Error);
  if (error == nullptr || *error == Datum{std::string(kNoError)}) return "the end";
  return "the end, with " + to_string(Reading{Field::Error, *error});
}

void compare_fields(std::vector<Difference>& found, std::size_t index, const Event& expected,
                    const Event& actual) {
  const std::size_t first = found.size();
  for (const Reading& reading : expected.readings) {
    const Datum* seen = actual.find(reading.field);
    if (seen != nullptr && agree(reading.datum, *seen)) continue;
    // A wrong error explains a wrong mode, and not the other way round.
    const auto at = found.begin() + static_cast<std::ptrdiff_t>(
                                        reading.field == Field::Error ? first : found.size());
    found.insert(at, {index, reading.field, to_string(reading),
                      seen != nullptr ? to_string(Reading{reading.field, *seen}) : "nothing"});
  }
}

// Whether an event shows that the implementation did there what the engine did.
bool confirms(const Prediction& prediction, const Trace& actual, std::size_t event) {
  return std::ranges::all_of(prediction.trace[event].readings, [&](const Reading& reading) {
    const Datum* seen = actual[event].find(reading.field);
    return seen != nullptr && agree(reading.datum, *seen);
  });
}

Clause clause_to_blame(const Prediction& prediction, const Trace& actual,
                       const Difference& difference) {
  if (difference.event >= prediction.trace.size()) return Clause::ModeControlFlow;
  const Explanation& explanation = prediction.explanations[difference.event];
  const std::vector<Reading>& readings = prediction.trace[difference.event].readings;
  const auto reading = std::ranges::find(
      readings, difference.field, [](const Reading& each) { return std::optional(each.field); });
  if (reading == readings.end()) return explanation.cause;

  // An observed step may raise an error of its own, in place of the one that was to come later.
  if (difference.field == Field::Error && level_of(explanation.cause) == Level::Observed &&
      describe(actual[difference.event]) != "the end")
    return explanation.cause;

  const engine::Attribution& blame =
      prediction.blames[explanation.first_blame + (reading - readings.begin())];
  if (!blame.has_premise() || level_of(blame.rule) == Level::Observed) return blame.rule;
  const bool has_witness = blame.witness != engine::Attribution::kNoWitness &&
                           static_cast<std::size_t>(blame.witness) < difference.event;
  return has_witness && confirms(prediction, actual, blame.witness) ? blame.rule : blame.premise;
}

// Whether a tensor operation may have raised here, as it does for a wrong mode or a wrong tensor.
bool may_be_refusal(const Trial& trial, const Trace& actual, const Difference& difference) {
  if (difference.event >= actual.size() || (difference.field && difference.field != Field::Error))
    return false;
  const auto* error = std::get_if<std::string>(actual[difference.event].find(Field::Error));
  if (error != nullptr && *error != kNoError)
    return std::ranges::count(framework_error_names(), *error) > 0;
  // A handler or a `finally` shows it as other events.
  const FeatureSet used = trial.features();
  return !difference.field && used[index_of(Feature::Tensors)] &&
         used[index_of(Feature::Exceptions)];
}

std::string mark_remark(const Mark& mark) {
  return fmt::format("the step at line {} is unspecified ({})", mark.position.line,
                     id_of(mark.clause));
}

Verdict judge_without_trace(const Trial& trial, Outcome outcome, std::string reason) {
  Verdict verdict{outcome, std::move(reason)};
  if (!trial.subject->clauses.empty()) verdict.clause = trial.subject->clauses.front();
  return verdict;
}

}  // namespace

Verdict after_unspecified_step(const Trial& trial, const Verdict& verdict) {
  return {Outcome::Unsupported,
          fmt::format("{}, and then: {}", mark_remark(*trial.prediction.mark), verdict.reason)};
}

void blame(Verdict& verdict, const Trial& trial, const std::vector<Difference>& found) {
  verdict.difference.reset();
  const bool all_required = trial.subject->expect && trial.subject->clauses.empty();
  for (const Difference& difference : found) {
    const Clause clause = clause_to_blame(trial.prediction, verdict.actual, difference);
    const Level level = all_required ? Level::Required : level_of(clause);
    if (verdict.difference && level != Level::Required) continue;
    // The program has gone on from what an observed step did otherwise.
    if (verdict.difference && may_be_refusal(trial, verdict.actual, difference)) return;
    verdict.clause = clause;
    verdict.level = level;
    verdict.difference = difference;
    const auto* due =
        std::get_if<std::string>(trial.expected()[difference.event].find(Field::Error));
    verdict.error_due = due != nullptr && *due != kNoError ? *due : "";
    // After another error, or none, the mode at the end is no independent difference.
    if (level == Level::Required || difference.field == Field::Error) return;
  }
}

FeatureSet Trial::features() const { return features_of(program(), prediction.exercised); }

std::span<const Event> Trial::expected() const {
  return subject->judge_all && subject->expect ? *subject->expect : specified();
}

std::span<const Event> Trial::specified() const {
  const std::span<const Event> all = subject->expect ? *subject->expect : prediction.trace;
  if (!prediction.mark || !subject->expect) return all;
  // The `end` that the reader adds comes after the mark too.
  return all.first(std::min(all.size() - 1, prediction.trace.size()));
}

Trial prepare_trial(Engine& engine, const Case& subject) {
  Trial trial{&subject, engine.run(subject.program)};
  if (const auto& trap = trial.prediction.trap) {
    throw InputError({subject.location.file, trap->position},
                     fmt::format("{} (in the case '{}')", trap->message, printable(subject.id)));
  }
  trial.prediction.decisions = {};  // Only the fuzzer wants them, and they are most of its size.
  return trial;
}

std::vector<Trial> prepare_trials(const std::vector<Case>& cases) {
  Engine engine;
  std::vector<Trial> trials;
  trials.reserve(cases.size());
  std::size_t events = 0;
  std::size_t text_bytes = 0;
  for (const Case& each : cases) {
    const Prediction& prediction = trials.emplace_back(prepare_trial(engine, each)).prediction;
    events += prediction.trace.size();
    text_bytes += prediction.text_bytes;
    if (events > kMaxEventsInRun || text_bytes > kMaxTextBytes) {
      throw InputError(each.location,
                       fmt::format("the cases up to '{}' log more than a run's limit of {} events "
                                   "or {} MiB of text; run them in parts, with --filter",
                                   excerpt(each.id), kMaxEventsInRun, kMaxTextBytes >> 20));
    }
  }
  return trials;
}

std::vector<Difference> differences(std::span<const Event> expected, const Trace& actual) {
  std::vector<Difference> found;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (i >= actual.size() || actual[i].label != expected[i].label) {
      found.push_back({i, std::nullopt, describe(expected[i]),
                       i < actual.size() ? describe(actual[i]) : "nothing"});
      break;
    }
    compare_fields(found, i, expected[i], actual[i]);
  }
  return found;
}

Verdict judge(const Trial& trial, Reply reply) {
  if (reply.outcome) return judge_without_trace(trial, *reply.outcome, std::move(reply.reason));
  const std::optional<Mark>& mark = trial.prediction.mark;
  // Only the reference engine stops at the mark.
  const bool has_ended = !reply.trace.empty() && reply.trace.back().label == kEndLabel;
  const std::span<const Event> expected = has_ended ? trial.expected() : trial.specified();
  if (mark && expected.empty())
    return {Outcome::Unsupported, "nothing is judged, because " + mark_remark(*mark)};

  Verdict verdict{.actual = std::move(reply.trace), .origin = std::move(reply.origin)};
  const std::vector<Difference> found = differences(expected, verdict.actual);
  if (found.empty()) {
    const bool expects_more =
        !trial.subject->expect || trial.subject->expect_positions.size() > expected.size();
    if (mark && expects_more) verdict.reason = "judged only in part, because " + mark_remark(*mark);
    return verdict;
  }
  verdict.outcome = Outcome::Fail;
  blame(verdict, trial, found);
  if (trial.subject->expect && !differences(trial.specified(), trial.prediction.trace).empty()) {
    verdict.reason =
        "this case's expectation also disagrees with the specification; see `gradspec check`";
  } else if (mark && found.front().event >= trial.specified().size()) {
    verdict.reason = "only this case's own expectation says so, because " + mark_remark(*mark);
  }
  return verdict;
}

}  // namespace gradspec
