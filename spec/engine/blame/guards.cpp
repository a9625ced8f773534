// Who answers for a flag that a guard has written. guard_clauses.hpp names the clauses.
#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/blame/guard_clauses.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine::blame {
namespace {

bool is_inference_mode(const Guard& guard) { return guard.type() == Wrapper::Kind::InferenceMode; }

// Outside inference mode, inference_mode(False) is promised only to keep on what was on.
void blame_enabling(Machine& machine, const ModeHistory& before, const Mode& written) {
  for (const FlagRow& row : kFlags) {
    if (!row.in_inference || own_inference_clause(row.flag)) continue;
    Attribution& blame = machine.history()[row.flag].blame;
    blame = written[row.flag] == before.mode[row.flag]
                ? blame.after(before[row.flag].blame)
                : by(machine.mention(Clause::InferenceOffEnablesGrad));
  }
}

// False if an earlier guard has been left already, if another thread entered this one, or if it is
// left by hand while a later one is open. The end of a block or a call may abandon later ones.
bool leave_in_order(Machine& machine, const Guard& guard) {
  std::vector<const Guard*>& open = machine.thread->open_guards;
  const auto entry = std::find(open.rbegin(), open.rend(), &guard);
  if (entry == open.rend()) return false;
  const bool is_innermost = entry == open.rbegin();
  open.erase(std::prev(entry.base()), open.end());
  const Activity* top = machine.top;
  return is_innermost || (top != nullptr && (top->held == &guard || top->guard == &guard));
}

// Even a write that changes nothing here would change something if guards shared one stack.
void blame_disorder(Machine& machine, const Guard& guard) {
  for (const FlagRow& row : kFlags) {
    FlagHistory& flag = machine.history()[row.flag];
    const bool is_written =
        is_inference_mode(guard) ? row.in_inference.has_value() : row.flag == flag_of(guard);
    if (is_written && level_of(flag.blame.rule) == Level::Required)
      flag.pass_to(machine.mention(Clause::GuardOutOfOrder));
  }
}

// inference_mode has written its flags back from `saved`, or else anew.
void inference_wrote(Machine& machine, Clause rule, const ModeHistory* saved) {
  for (const FlagRow& row : kFlags) {
    if (!row.in_inference) continue;
    const std::optional<Clause> own = own_inference_clause(row.flag);
    machine.history()[row.flag].restore(saved != nullptr ? (*saved)[row.flag] : FlagHistory{},
                                        own ? machine.mention(*own) : rule);
  }
}

void inference_entered(Machine& machine, Guard& guard, const Mode& before, Clause rule) {
  GuardHistory& history = guard.history;
  if (before[Flag::Grad] != history.when_made[Flag::Grad])
    machine.cite(Clause::ObjectSavesOnEntry, before);
  const std::optional<ModeHistory> earlier = history.saved;
  const ModeHistory met = {before, machine.history().flags};
  history.saved = met;
  history.exit_rule = earlier ? Clause::InferenceReentry : Clause::InferenceRestore;

  inference_wrote(machine, machine.cite(rule, before), nullptr);
  const Mode written = with_inference(before, guard.argument());
  if (guard.argument() == Setting::Off && !before.is_on(Flag::Inference))
    blame_enabling(machine, met, written);
  if (earlier) inference_wrote(machine, machine.cite(Clause::InferenceReentry, written), &*earlier);
}

void one_flag_entered(Machine& machine, Guard& guard, const GuardClauses& clauses,
                      const Mode& before, Clause rule) {
  GuardHistory& history = guard.history;
  FlagHistory& flag = machine.history()[clauses.flag];
  const Setting met = before[clauses.flag];
  bool is_late = met != history.when_made[clauses.flag];
  if (history.saved_when_made) {
    if (met != guard.argument()) rule = clauses.entered_late;
    // When it saved the mode matters only if the mode has been set to another since.
    is_late = is_late && flag.blame.rule != clauses.made;
  } else {
    history.saved = {before, machine.history().flags};
  }
  history.exit_rule = is_late ? std::optional(clauses.left_late) : std::nullopt;
  if (history.open > 0) history.exit_rule = clauses.entered_twice;
  flag.restore(clauses.sets_on_entry ? FlagHistory{} : flag, machine.cite(rule, before));
  other_flags_kept(machine, clauses.flag, clauses.other_flags);
}

Clause exit_rule(Machine& machine, const Guard& guard, const Completion& outcome) {
  const GuardClauses clauses = clauses_of(guard.type());
  const GuardHistory& history = guard.history;
  if (history.open == 0) {
    // Making a guard that saves then is as good as entering it, once.
    const bool was_only_made = history.saved_when_made && !history.was_entered;
    return was_only_made ? clauses.left_late : clauses.left_unentered;
  }
  if (!history.exit_rule) return outcome.raised() ? clauses.left_on_error : clauses.left;
  if (!is_inference_mode(guard)) machine.cite(clauses.left);
  return *history.exit_rule;
}

void share_autocast_history(Machine& machine, const Guard& guard) {
  if (guard.type() != Wrapper::Kind::Autocast) return;
  ModeHistory& now = machine.history();
  for (const Flag flag : {Flag::AutocastDtype, Flag::AutocastCache}) {
    now[flag] = now[Flag::Autocast];
    if (guard.history.saved && guard.history.saved->mode[flag] != guard.history.when_made[flag])
      now[flag].pass_to(machine.mention(Clause::AutocastObject));
  }
}

}  // namespace

Flag flag_of(const Guard& guard) { return clauses_of(guard.type()).flag; }

void guard_made(Machine& machine, Guard& guard, const Mode& before) {
  guard.history.when_made = before;
  if (!guard.saved) return;
  guard.history.saved_when_made = true;
  guard.history.saved = {before, machine.history().flags};
  const GuardClauses clauses = clauses_of(guard.type());
  machine.history()[clauses.flag].write(clauses.made);
}

void guard_held(Machine& machine, const Guard& guard) {
  keep_mode(machine, clauses_of(guard.type()).made);
}

void guard_entered(Machine& machine, Guard& guard, const Mode& before, std::optional<Clause> rule) {
  const GuardClauses clauses = clauses_of(guard.type());
  const bool ends_inference = is_inference_mode(guard) && guard.argument() == Setting::Off;
  const Clause own = ends_inference ? Clause::InferenceOff : clauses.entered;
  // A decorator's rule takes the blame, and the guard's own rule applies all the same.
  if (rule) machine.cite(own, before);
  if (is_inference_mode(guard)) {
    inference_entered(machine, guard, before, rule.value_or(own));
  } else {
    one_flag_entered(machine, guard, clauses, before, rule.value_or(own));
  }
  share_autocast_history(machine, guard);
  guard.history.was_entered = true;
  guard.history.open += 1;
  std::vector<const Guard*>& open = machine.thread->open_guards;
  if (open.capacity() == 0) open.reserve(8);
  open.push_back(&guard);
}

Clause leaving_guard(Machine& machine, Guard& guard, const Completion& outcome) {
  const Clause rule = machine.cite(exit_rule(machine, guard, outcome));
  guard.history.open = std::max(0, guard.history.open - 1);
  return rule;
}

void guard_left(Machine& machine, Guard& guard, const Mode& before, Clause rule) {
  std::optional<ModeHistory>& saved = guard.history.saved;
  machine.cite(rule, before);
  if (is_inference_mode(guard)) {
    inference_wrote(machine, rule, saved ? &*saved : &machine.history());
    saved.reset();
  } else {
    const GuardClauses clauses = clauses_of(guard.type());
    machine.history()[clauses.flag].restore(saved ? (*saved)[clauses.flag] : FlagHistory{}, rule);
    other_flags_kept(machine, clauses.flag, clauses.other_flags);
  }
  if (!leave_in_order(machine, guard)) blame_disorder(machine, guard);
  share_autocast_history(machine, guard);
}

Completion passed_through_guard(Machine& machine, const Completion& outcome) {
  if (!outcome.raised()) return outcome;
  machine.cite(Clause::GuardPropagates);
  // A framework's error keeps its own rule: it is more often missing than swallowed.
  if (outcome.value.blame.rule != Clause::ModeControlFlow) return outcome;
  return {outcome.kind, outcome.error,
          outcome.value.passed_by(machine.steer(Clause::GuardPropagates))};
}

void guard_applied(Machine& machine, Guard& guard, const Mode& before) {
  GuardHistory& history = guard.history;
  if (history.saved_when_made && history.saved) {
    const GuardClauses clauses = clauses_of(guard.type());
    const Setting met = before[clauses.flag];
    Clause rule = machine.cite(clauses.applied, before);
    // Undoing its own construction is promised. Undoing what the program has set since is not.
    const bool is_stale = history.has_decorated || history.was_entered || met != guard.argument();
    if (is_stale && met != history.when_made[clauses.flag])
      rule = machine.mention(clauses.left_late);
    machine.history()[clauses.flag].restore((*history.saved)[clauses.flag], rule);
  }
  history.has_decorated = true;
  keep_mode(machine, Clause::DecoratorDefinition);
}

}  // namespace gradspec::engine::blame
