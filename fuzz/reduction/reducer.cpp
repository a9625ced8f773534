#include "fuzz/reduction/reducer.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/reduction/consequences.hpp"
#include "fuzz/reduction/guard_swaps.hpp"
#include "fuzz/reduction/probing.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

bool is_programs_own(const std::string& error) {
  return std::ranges::count(raisable_names(), error) > 0;
}

// A symptom may give way to one that is nearer to its source. Another error is another bug.
bool may_become(const Failure& before, const Failure& after) {
  const Symptom& from = before.symptom;
  const Symptom& to = after.symptom;
  if (from.field == Field::Error && to.field == Field::Error) {
    const auto is_alike = [](const std::string& left, const std::string& right) {
      return left == right || (is_programs_own(left) && is_programs_own(right));
    };
    return from.raised_in == to.raised_in && is_alike(from.value, to.value) &&
           (from.value != kNoError || is_alike(before.verdict.error_due, after.verdict.error_due));
  }
  if (from.is_foreign_error() || to.is_foreign_error()) return false;
  return to.what == from.what || from.what == kWrongEvents || from.field == Field::Error ||
         to.is_flag();
}

bool brings_in_a_guard(const Lab& lab, const Failure& before, const Failure& after) {
  return std::ranges::any_of(guards_to_try(lab), [&](const Wrapper& guard) {
    return after.facts.contains(fact_of(guard)) && !before.facts.contains(fact_of(guard));
  });
}

bool ends_in_wrong_mode(Lab& lab, const Failure& failure) {
  const Trace& actual = failure.verdict.actual;
  return !actual.empty() && *actual.back().find(Field::Grad) !=
                                *lab.engine().run(failure.program).trace.back().find(Field::Grad);
}

// A compiler may lose a mode that is set for good, whatever it does to the block that this
// replaces.
bool brings_in_a_leak(Lab& lab, const Failure& before, const Failure& after) {
  const std::string_view sets = id_of(Clause::ModeSet);
  return lab.tests_compiler() && after.facts.contains(sets) && !before.facts.contains(sets) &&
         ends_in_wrong_mode(lab, after) && !ends_in_wrong_mode(lab, before);
}

int count_without_probes(const Program& program) {
  int count = 0;
  for_each_statement(program.body, [&](const Statement& each) { count += each.op != Op::Probe; });
  return count;
}

}  // namespace

// A plainer program that asks more of the guards could fail for a reason of its own, and the bug at
// hand would be lost behind that one.
bool Reducer::asks_more(const Facts& before, const Facts& after) {
  return std::ranges::any_of(std::array{kRedundantGuard, id_of(Clause::GuardPropagates),
                                        id_of(Clause::GuardRestoreOnError)},
                             [&](std::string_view fact) {
                               // One clause covers every exit from inference mode.
                               const bool had_it =
                                   before.contains(fact) ||
                                   (fact == id_of(Clause::GuardRestoreOnError) &&
                                    before.contains(id_of(Clause::GuardPropagates)));
                               return !had_it && after.contains(fact);
                             });
}

bool Reducer::is_as_bad(const Failure& next) const {
  const Verdict& verdict = next.verdict;
  // A program that is itself at odds with Python would make a poor report.
  if (verdict.difference && verdict.clause == Clause::ModeControlFlow &&
      best_.verdict.clause != verdict.clause && !next.symptom.is_foreign_error())
    return false;
  // Python never leaves out its own TypeError, so one that is missing is the framework's.
  const bool lacks_refusal =
      verdict.clause == best_.verdict.clause && last_error(verdict.actual) == kNoError;
  if (verdict.error_due == "TypeError" && best_.verdict.error_due != verdict.error_due &&
      !lacks_refusal)
    return false;
  return verdict.outcome == best_.verdict.outcome && verdict.level <= best_.verdict.level;
}

bool Reducer::comes_to_be_known(const Failure& next) const {
  return std::ranges::any_of(known_, [&](const KnownTrigger& each) {
    // Another trigger of a cause that it already resembles is no news.
    return each.resembles(next) && std::ranges::none_of(known_, [&](const KnownTrigger& other) {
             return other.cause == each.cause && other.resembles(best_);
           });
  });
}

bool Reducer::is_same_bug(const Failure& next, Step step) {
  if (!is_as_bad(next)) return false;
  const bool known = comes_to_be_known(next);
  if (!may_become(best_, next)) return false;
  if (next.symptom != best_.symptom && (step == Step::SameSymptom || known)) return false;
  if (step != Step::Simplification && !known) return true;

  if (asks_more(best_.facts, next.facts) || brings_in_a_leak(lab_, best_, next)) return false;
  if (!known && !brings_in_a_guard(lab_, best_, next)) return true;
  // Guards whose loss changes nothing that the implementation does were not at fault.
  if (step != Step::Simplification && !next.facts.contains(kGuard) &&
      next.verdict.actual == best_.verdict.actual)
    return true;
  // Two bugs can look alike under one guard. They seldom do under all.
  return std::ranges::includes(guards_that_fail(lab_, next), guards_that_fail(lab_, best_));
}

bool Reducer::accept(Program program, Step step) {
  std::optional<Failure> next = lab_.failure(with_unique_labels(std::move(program)));
  if (!next || !is_same_bug(*next, step)) return false;
  met_known_ = met_known_ || comes_to_be_known(*next);
  best_ = std::move(*next);
  return true;
}

// The plainer statement may go as wrong where there is no probe: `next` does not reach a handler.
bool Reducer::accept_with_probes(Program program) {
  if (lab_.tests_compiler() || !best_.symptom.is_flag()) return false;
  const Verdict* unprobed = lab_.judge(with_unique_labels(program));
  if (unprobed == nullptr || unprobed->outcome != Outcome::Pass) return false;
  Reducer probed = *this;
  if (!probed.accept(with_mode_probes(std::move(program)), Step::Simplification)) return false;
  probed.remove();
  if (cost_of(probed.best_.program) >= cost_of(best_.program)) return false;
  best_ = std::move(probed.best_);
  met_known_ = probed.met_known_;
  return true;
}

bool Reducer::rewrite_at(Rewrite rewrite, std::size_t place, Step step) {
  const int cost = cost_of(best_.program);
  for (std::size_t variant = 0; !lab_.is_stopping(); ++variant) {
    Program candidate = best_.program;
    if (!rewrite(candidate, statement_sites(candidate)[place], variant)) break;
    if (cost_of(candidate) >= cost) continue;
    if (accept(candidate, step) ||
        (step == Step::Simplification && accept_with_probes(std::move(candidate))))
      return true;
  }
  return false;
}

// Until none of the rewrites helps. Whether any did.
bool Reducer::shrink(Step step) {
  const int at_first = cost_of(best_.program);
  for (int before = 0; before != cost_of(best_.program);) {
    before = cost_of(best_.program);
    for (const Rewrite rewrite : step == Step::Simplification ? simplifications() : removals()) {
      for (int place = 0; place < count_statements(best_.program.body);) {
        if (!rewrite_at(rewrite, place, step)) ++place;
        if (met_known_ && step == Step::Simplification) return true;
      }
    }
  }
  return cost_of(best_.program) < at_first;
}

void Reducer::remove() { shrink(Step::SameSymptom); }

bool Reducer::simplify() {
  met_known_ = false;
  shrink(Step::Simplification);
  while (!met_known_ && shrink(Step::Removal) && !met_known_ && shrink(Step::Simplification)) {
  }
  if (met_known_) remove();
  return std::exchange(met_known_, false);
}

void Reducer::mark_what_is_compiled() {
  if (!lab_.tests_compiler() || has_compile_decorator(best_.program) ||
      std::ranges::none_of(best_.facts, [](const auto& fact) { return fact.starts_with(kInner); }))
    return;
  Program marked = best_.program;
  marked.body = {{.op = Op::Def,
                  .name = "compiled_part",
                  .decorators = {{.kind = Wrapper::Kind::Compile}},
                  .body = marked.body},
                 {.op = Op::Call, .name = "compiled_part"}};
  const int added = count_without_probes(marked) - count_without_probes(best_.program);
  Reducer other = *this;
  if (!other.accept(std::move(marked), Step::SameSymptom)) return;
  other.remove();
  other.simplify();
  if (count_without_probes(other.best_.program) - added < count_without_probes(best_.program))
    best_ = std::move(other.best_);
}

Failure reduce(Lab& lab, Failure failure) {
  const KnownRules nothing;
  Reducer reducer(lab, std::move(failure), nothing);
  reducer.remove();
  reducer.move_to_first_difference();
  reducer.simplify();
  if (reducer.move_to_first_difference()) reducer.simplify();
  reducer.mark_what_is_compiled();
  return reducer.best();
}

}  // namespace gradspec::fuzz
