#include "fuzz/grouping/recognition.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "fuzz/mutation/encoding.hpp"
#include "fuzz/reduction/reducer.hpp"
#include "harness/causes/cures.hpp"
#include "harness/judging/compiler_verdict.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

constexpr std::size_t kDisarmingsTried = 6;

// The slightest cuts after which a trigger no longer holds.
std::vector<Program> disarmed(Engine& engine, const Program& program, const Trigger& trigger) {
  // Nothing says which cut would mend a broken graph, so such a program must be reduced.
  if (!trigger.holds_for(facts_of(program, engine.run(program)))) return {};
  std::map<std::pair<int, std::string>, Program> by_size;
  for (const Rewrite cut : cuts()) {
    for (int place = 0; place < count_statements(program.body); ++place) {
      for (std::size_t variant = 0;; ++variant) {
        Program changed = program;
        if (!cut(changed, statement_sites(changed)[place], variant)) break;
        by_size.try_emplace({-cost_of(changed), encode(changed)}, std::move(changed));
      }
    }
  }
  std::vector<Program> variants;
  for (Program& changed : by_size | std::views::values) {
    if (changed.body.empty() || find_problem(changed)) continue;
    const Prediction prediction = engine.run(changed);
    if (prediction.trap || prediction.mark || trigger.holds_for(facts_of(changed, prediction)))
      continue;
    variants.push_back(std::move(changed));
    if (variants.size() == kDisarmingsTried) break;
  }
  return variants;
}

struct Test {
  bool is_the_cause = false;
  std::optional<Failure> survivor;  // It fails without the trigger, so something else is wrong.
};

Test test_variants(Lab& lab, const Failure& failure, const std::vector<Program>& variants) {
  Test test;
  for (const Program& variant : variants) {
    const Verdict* verdict = lab.judge(variant);
    if (verdict == nullptr) continue;
    if (verdict->is_news()) {
      Failure other = failure_of(variant, *verdict);
      if (other.symptom.what == failure.symptom.what) return {false, std::move(other)};
    }
    test.is_the_cause = test.is_the_cause || verdict->outcome == Outcome::Pass;
  }
  return test;
}

// A compiler that does so no longer breaks down, and gives the right trace.
bool falls_back(Lab& lab, const Program& program) {
  const Verdict* verdict = lab.judge(program);
  return verdict != nullptr && verdict->reason.starts_with(kNotCompiled);
}

// In a program that is already as small as it gets, every part is known to matter.
Test test_trigger(Lab& lab, const Failure& failure, const Trigger& trigger, bool is_bare) {
  if (!trigger.cure.empty()) {
    const std::optional<Program> healed = cured(*find_cure(trigger.cure), failure.program);
    if (!healed) return {};
    if (is_bare && failure.symptom.is_foreign_error() && falls_back(lab, *healed)) return {true};
    return test_variants(lab, failure, {*healed});
  }
  if (is_bare || trigger.is_only_a_symptom()) return {true};
  return test_variants(lab, failure, disarmed(lab.engine(), failure.program, trigger));
}

std::optional<std::size_t> cause_of_bare(Lab& lab, const Failure& failure,
                                         const KnownRules& known) {
  std::vector<Symptom> symptoms = other_symptoms_of(failure.program, failure.verdict);
  symptoms.insert(symptoms.begin(), failure.symptom);
  Failure seen = failure;
  for (const Symptom& symptom : symptoms) {
    seen.symptom = symptom;
    for (const KnownTrigger& each : known) {
      if (each.resembles(seen) && test_trigger(lab, seen, each.trigger, true).is_the_cause)
        return each.cause;
    }
  }
  return std::nullopt;
}

// Spares most reducing. A failure that outlives a trigger is carried on without it, so that a known
// bug in the same program cannot draw the reducer away from a new one.
std::optional<std::size_t> cause_or_survivor(Lab& lab, Failure& failure, const KnownRules& known) {
  for (std::size_t i = 0; i < known.size();) {
    const KnownTrigger& each = known[i++];
    if (!each.resembles(failure)) continue;
    Test test = test_trigger(lab, failure, each.trigger, false);
    if (test.is_the_cause) return each.cause;
    if (!test.survivor || test.survivor->verdict.level > failure.verdict.level) continue;
    if (cost_of(test.survivor->program) < cost_of(failure.program)) i = 0;
    failure = std::move(*test.survivor);
  }
  return std::nullopt;
}

}  // namespace

Recognition recognise(Lab& lab, Failure failure, const KnownRules& known) {
  if (const auto cause = cause_or_survivor(lab, failure, known)) return {cause, std::move(failure)};

  Reducer reducer(lab, std::move(failure), known);
  reducer.remove();
  const Facts needed = reducer.best().facts;
  std::optional<std::size_t> cause;
  const auto is_known = [&] {
    if (!lab.is_stopping()) cause = cause_of_bare(lab, reducer.best(), known);
    return cause.has_value();
  };
  const auto simplifies_to_known = [&] {
    while (reducer.simplify()) {
      if (is_known()) return true;
    }
    return is_known();
  };
  if (!is_known() && !(reducer.move_to_first_difference() && is_known()) &&
      !simplifies_to_known() &&
      !(reducer.move_to_first_difference() && (is_known() || simplifies_to_known()))) {
    reducer.mark_what_is_compiled();
    is_known();
  }
  return {cause, reducer.best(), needed};
}

}  // namespace gradspec::fuzz
