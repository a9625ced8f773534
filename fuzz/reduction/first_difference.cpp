// The reducer's steps from a symptom back to its source. Each needs evidence that the one follows
// from the other, or a new bug would be lost behind a known one that its program cannot avoid.
#include <algorithm>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/reduction/consequences.hpp"
#include "fuzz/reduction/probing.hpp"
#include "fuzz/reduction/reducer.hpp"
#include "spec/language/reads.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

// Wrong tensors that are replaced, one by one, because a failure does not follow from them.
constexpr int kMostDetours = 3;

Program with_replaced(Program program, int place, Block statements) {
  statement_sites(program)[place].replace(std::move(statements));
  erase_dangling(program);
  return program;
}

bool ends_as_it_should(Lab& lab, const Failure& failure) {
  return last_error(lab.engine().run(failure.program).trace) == last_error(failure.verdict.actual);
}

// Whether an error that is raised at this place gets out of the program as it should.
bool lets_errors_out(Lab& lab, const Program& program, int place) {
  const std::optional<Failure> failure =
      lab.failure(with_replaced(program, place, {{.op = Op::Raise, .word = "ValueError"}}));
  return !failure || failure->symptom.is_flag();
}

// The error that this block has caught. A compiler may raise it only where it meets a `try`,
// so it also gets one that catches next to nothing.
std::optional<Failure> without_handlers(Lab& lab, const Program& program, int place,
                                        const Block& body) {
  const auto error_with = [&](Block statements) {
    std::optional<Failure> failure =
        lab.failure(with_replaced(program, place, std::move(statements)));
    return failure && failure->symptom.field == Field::Error ? failure : std::nullopt;
  };
  std::optional<Failure> uncaught = error_with(body);
  if (uncaught || !lab.tests_compiler()) return uncaught;
  return error_with({{.op = Op::Try, .body = body, .handlers = {{"GeneratorExit"}}}});
}

// A guard of the user's own can swallow an error too.
bool may_catch(const Statement& statement, const Facts& facts) {
  return statement.op == Op::Try ||
         (statement.op == Op::With && statement.guard.kind == Wrapper::Kind::Named &&
          facts.contains(id_of(Clause::UserGuard)));
}

// Reducing drops the readings of flags that the symptom does not need, and one may be its source.
// A compiler gets none back, because asking for a flag can break its graph.
Program reading_its_flags(const Lab& lab, Program program) {
  if (lab.tests_compiler()) return program;
  Program curious = program;
  read_defaults(curious);
  for (const FieldRow& row : field_table()) {
    if (curious.end_reads[index_of(row.field)] && lab.features()[index_of(row.feature)])
      program.end_reads.set(index_of(row.field));
  }
  return program;
}

bool takes_another_path(const Symptom& symptom) {
  return symptom.field == Field::Error || symptom.what == kWrongEvents;
}

// A wrong value, or an error that does not come: the program goes on, and may end in any way.
bool can_lead_on(const Symptom& symptom) { return symptom.field && !symptom.is_unexpected_error(); }

// `unwrap` asks for what a wrapper wraps, and `apply` binds arguments by forward's signature.
std::optional<Field> metadata_in_use(const Facts& facts) {
  if (facts.contains(row_of(Op::Unwrap).key())) return Field::Wrapped;
  const bool binds = facts.contains(id_of(Clause::FunctionKeywords)) ||
                     facts.contains(id_of(Clause::FunctionSetupDefaults));
  return binds ? std::optional(Field::Signature) : std::nullopt;
}

}  // namespace

bool Reducer::is_covered(const Failure& next) const {
  return std::ranges::any_of(known_, [&](const KnownTrigger& each) {
    return each.level <= best_.verdict.level && each.trigger.cure.empty() && each.resembles(next);
  });
}

bool Reducer::move_to(Failure source) {
  const bool counts = is_as_bad(source);
  if (!counts && (source.verdict.outcome != best_.verdict.outcome || !is_covered(source)))
    return false;
  Reducer moved(lab_, std::move(source), known_);
  moved.remove();
  if (!counts && !is_covered(moved.best_)) return false;
  best_ = std::move(moved.best_);
  return true;
}

// A `finally` that runs on an error's way out shows first as code that runs too early.
bool Reducer::move_to_error_before_finally() {
  if (best_.symptom.what != kWrongEvents || ends_as_it_should(lab_, best_)) return false;
  Program program = best_.program;
  for_each_statement(program.body, [](Statement& each) {
    erase_where(each.finally, [](const Statement& inner) { return inner.op == Op::Probe; });
  });
  std::optional<Failure> bare = lab_.failure(std::move(program));
  return bare && bare->symptom.field == Field::Error &&
         last_error(bare->verdict.actual) == last_error(best_.verdict.actual) &&
         move_to(std::move(*bare));
}

// A handler turns an error that should not come, or one that does not, into any symptom at all,
// such as a NameError for a result that was never set.
bool Reducer::move_to_caught_error() {
  if (best_.symptom.is_foreign_error()) return false;
  Program program = best_.program;
  const std::vector<Site> sites = statement_sites(program);
  for (int place = 0; place < std::ssize(sites); ++place) {
    const Statement& statement = sites[place].statement();
    if (!may_catch(statement, best_.facts)) continue;
    std::optional<Failure> uncaught = without_handlers(lab_, program, place, statement.body);
    if (!uncaught) continue;
    // Then the handler hid nothing, and may itself be what goes wrong.
    if (best_.symptom.field == Field::Error && ends_as_it_should(lab_, *uncaught)) continue;
    // An error that now passes through a guard may set off another bug there.
    if (asks_more(best_.facts, uncaught->facts) && !uncaught->symptom.is_foreign_error() &&
        !lets_errors_out(lab_, program, place))
      continue;
    if (move_to(std::move(*uncaught))) return true;
  }
  return false;
}

bool Reducer::move_to_first_reading(int detours) {
  // A compiler's own error comes before anything runs.
  if (lab_.tests_compiler() && best_.symptom.is_foreign_error()) return false;
  // Only `get` lets a tensor decide the mode.
  const bool reads_tensors =
      !best_.symptom.is_flag() || (best_.facts.contains(row_of(Op::Get).key()) &&
                                   best_.facts.contains(row_of(Op::Tensor).key()));
  std::optional<Failure> first;
  const Program program =
      best_.symptom.is_flag() ? best_.program : reading_its_flags(lab_, best_.program);
  if (reads_tensors)
    first = lab_.failure(with_mode_probes(with_value_probes(program, lab_.features())));
  if (!first) first = lab_.failure(with_mode_probes(program));
  const auto is_other = [&](const std::optional<Failure>& next) {
    return next && !next->symptom.is_foreign_error() &&
           (next->verdict.clause != best_.verdict.clause || next->symptom != best_.symptom);
  };
  if (!is_other(first)) return false;

  // What goes wrong earlier may be another bug, which this one's program cannot avoid.
  if (first->symptom.is_flag() && !best_.symptom.is_flag()) {
    if (follows_from_modes(lab_.engine(), best_, first->program, first->verdict.actual))
      return move_to(std::move(*first));
    Mended mended = with_right_modes(lab_, *first);
    if (mended.is_whole) return move_to(std::move(*first));
    // The wrong mode was beside the point, and a wrong tensor may stand behind it.
    first = std::move(mended.rest);
    if (lab_.tests_compiler() || !is_other(first) || first->symptom.is_flag() ||
        takes_another_path(first->symptom))
      return false;
  }
  if (comes_to_be_known(*first)) {
    // Once other code runs than should, any mode can come of it.
    if (best_.symptom.is_flag() && (!reads_tensors || first->symptom.is_flag()))
      return !lab_.tests_compiler() &&
             (takes_another_path(first->symptom) ||
              follows_from_grad(lab_, *first, *best_.symptom.field)) &&
             move_to(std::move(*first));
    // Probes can change what a compiler does.
    if (lab_.tests_compiler() &&
        !(can_lead_on(first->symptom) && goes_as_before(best_, first->verdict.actual)))
      return false;
    if (std::optional<Failure> survivor = without_wrong_tensor(lab_, best_, *first)) {
      if (detours == 0 || !is_as_bad(*survivor)) return false;
      best_ = std::move(*survivor);
      remove();
      move_to_first_reading(detours - 1);
      return true;
    }
  }
  return move_to(std::move(*first));
}

// An operation's error can keep a compiler's probes from running. They do run without it.
bool Reducer::move_to_mode_before_error() {
  if (!lab_.tests_compiler() || !is_about_tensors(best_.symptom)) return false;
  Program probed = with_mode_probes(best_.program);
  const std::vector<Site> sites = statement_sites(probed);
  for (int place = static_cast<int>(sites.size()) - 1; place >= 0; --place) {
    const Statement& statement = sites[place].statement();
    if (statement.op == Op::Probe || !statement.body.empty()) continue;
    std::optional<Failure> before = lab_.failure(with_replaced(probed, place, {}));
    if (before && before->symptom.is_flag() &&
        follows_from_modes(lab_.engine(), best_, probed, before->verdict.actual))
      return move_to(std::move(*before));
  }
  return false;
}

// The program needs a guard as a decorator, and uses metadata that this guard loses.
bool Reducer::move_to_lost_metadata() {
  const std::optional<Field> field = metadata_in_use(best_.facts);
  if (!field || best_.symptom.is_flag() || lab_.tests_compiler()) return false;
  Statement def{.op = Op::Def, .name = "f"};
  for_each_statement(best_.program.body, [&](const Statement& each) {
    std::ranges::copy_if(each.decorators, std::back_inserter(def.decorators), &Wrapper::is_guard);
  });
  Statement look{.op = Op::Probe, .name = "look", .value = Operand::name("f")};
  look.reads.set(index_of(*field));
  std::optional<Failure> lost = lab_.failure({{def, look}});
  return lost && lost->symptom.field == field && move_to(std::move(*lost));
}

bool Reducer::move_to_first_difference() {
  if (best_.verdict.outcome != Outcome::Fail || best_.symptom.is_metadata()) return false;
  if (move_to_lost_metadata()) return true;
  const bool was_hidden = move_to_error_before_finally() || move_to_caught_error();
  // A known error is source enough.
  if (was_hidden && is_covered(best_)) return true;
  return move_to_first_reading(kMostDetours) || move_to_mode_before_error() || was_hidden;
}

}  // namespace gradspec::fuzz
