// The four guards, as blocks and as objects: the clauses mode.*, guard.*, object.* and inference.*.
#include <algorithm>

#include "spec/engine/rules.hpp"

namespace gradspec::engine {
namespace {

using Type = Wrapper::Kind;

Clause entry_rule(const Guard& guard) {
  switch (guard.type) {
    case Type::NoGrad: return Clause::GuardNoGrad;
    case Type::EnableGrad: return Clause::GuardEnableGrad;
    case Type::SetGradEnabled: return Clause::GuardSetGradEnabled;
    default: return guard.mode ? Clause::InferenceEnter : Clause::InferenceOff;
  }
}

void keep_other_flags(Machine& machine) {
  Mode& mode = machine.mode();
  if (mode.inference.on || !mode.forward_grad.on) machine.cite(Clause::GuardOtherFlags);
  mode.inference.keep(Clause::GuardOtherFlags);
  mode.forward_grad.keep(Clause::GuardOtherFlags);
}

// Outside inference mode, inference_mode(False) is promised only to keep on what was on.
void blame_enabling(Machine& machine, const Mode& before) {
  for (Flag Mode::*member : kFlags) {
    Flag& flag = machine.mode().*member;
    flag.blame = flag.on == (before.*member).on
                     ? flag.blame.after((before.*member).blame)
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
  for (Flag Mode::*member : kFlags) {
    Flag& flag = machine.mode().*member;
    const bool is_written = member == &Mode::grad || guard.type == Type::InferenceMode;
    if (is_written && level_of(flag.blame.rule) == Level::Required)
      flag.restore(flag, machine.mention(Clause::GuardOutOfOrder));
  }
}

// set_grad_enabled saved the mode when it was made. The others save it now.
void enter_grad_guard(Machine& machine, Guard& guard, Clause rule) {
  Mode& mode = machine.mode();
  guard.exit_rule = Clause::GuardRestore;
  if (guard.type == Type::SetGradEnabled) {
    if (mode.grad.on != guard.mode) rule = Clause::ObjectSetsOnEntry;
    // When it saved the mode matters only if the mode has been set to another since.
    if (guard.saved && guard.saved->grad.on != mode.grad.on &&
        mode.grad.blame.rule != Clause::ObjectSetsAtConstruction)
      guard.exit_rule = Clause::ObjectRestoresConstruction;
  } else {
    if (mode.grad.on != guard.grad_when_made) guard.exit_rule = Clause::ObjectSavesOnEntry;
    guard.saved = mode;
  }
  if (guard.open > 0) guard.exit_rule = Clause::ObjectOneSlot;
  mode.grad.write(guard.type == Type::EnableGrad || guard.mode, machine.cite(rule));
  keep_other_flags(machine);
}

Completion enter_inference_guard(Machine& machine, Guard& guard, Clause rule) {
  Mode& mode = machine.mode();
  const std::optional<Mode> earlier = guard.saved;
  if (earlier && guard.entered_on != machine.thread)
    return machine.unspecified(Clause::InferenceOtherThread);
  if (mode.grad.on != guard.grad_when_made) machine.cite(Clause::ObjectSavesOnEntry);
  guard.saved = mode;
  guard.entered_on = machine.thread;
  guard.exit_rule = earlier ? Clause::InferenceReentry : Clause::InferenceRestore;
  machine.may_need_clean_up = true;

  machine.cite(rule);
  mode.inference.write(guard.mode, rule);
  mode.grad.write(!guard.mode, rule);
  mode.forward_grad.write(!guard.mode, rule);
  if (!guard.mode && !guard.saved->inference.on) blame_enabling(machine, *guard.saved);
  // The new entry replaces the earlier one, which restores its mode as it goes.
  if (earlier) mode.restore(*earlier, machine.cite(Clause::InferenceReentry));
  return {};
}

Completion exit_inference_guard(Machine& machine, Guard& guard, Clause rule) {
  if (guard.entered_on == nullptr)
    return machine.raise(ErrorKind::AttributeError, Clause::ObjectUnmatchedExit);
  if (!guard.saved) {
    machine.mode().restore(machine.mode(), machine.cite(rule));
    return {};
  }
  if (guard.entered_on != machine.thread) return machine.unspecified(Clause::InferenceOtherThread);
  machine.mode().restore(*guard.saved, machine.cite(rule));
  guard.saved.reset();
  return {};
}

Completion exit_grad_guard(Machine& machine, const Guard& guard, Clause rule) {
  Flag& grad = machine.mode().grad;
  if (guard.saved) {
    grad.restore(guard.saved->grad, machine.cite(rule));
  } else if (guard.type == Type::NoGrad) {
    grad.write(false, machine.cite(rule));
  } else {
    return machine.raise(ErrorKind::AttributeError, rule);
  }
  keep_other_flags(machine);
  return {};
}

Clause exit_rule(Machine& machine, const Guard& guard, const Completion& outcome) {
  if (guard.open == 0) {
    // Making a set_grad_enabled is as good as entering it, once.
    const bool was_only_made =
        guard.type == Type::SetGradEnabled && guard.exit_rule == Clause::ObjectSetsAtConstruction;
    return was_only_made ? Clause::ObjectRestoresConstruction : Clause::ObjectUnmatchedExit;
  }
  if (guard.exit_rule != Clause::GuardRestore) {
    if (guard.type != Type::InferenceMode) machine.cite(Clause::GuardRestore);
    return guard.exit_rule;
  }
  return outcome.raised() ? Clause::GuardRestoreOnError : Clause::GuardRestore;
}

Completion enter(Machine& machine, Object& object) {
  if (auto* guard = cast<Guard>(&object)) return enter_guard(machine, *guard);
  return enter_manager(machine, *cast<Manager>(&object));
}

Completion exit(Machine& machine, Object& object, const Completion& outcome) {
  if (auto* guard = cast<Guard>(&object)) return exit_guard(machine, *guard, outcome);
  return exit_manager(machine, *cast<Manager>(&object), outcome);
}

}  // namespace

Mode fresh_mode(Clause rule) { return {{true, by(rule)}, {false, by(rule)}, {true, by(rule)}}; }

Guard& make_guard(Machine& machine, Type type, bool mode) {
  auto& guard = machine.make<Guard>();
  guard.type = type;
  guard.mode = mode;
  guard.grad_when_made = machine.mode().grad.on;
  if (type == Type::SetGradEnabled) {
    guard.saved = machine.mode();
    guard.exit_rule = Clause::ObjectSetsAtConstruction;
    machine.mode().grad.write(mode, Clause::ObjectSetsAtConstruction);
  }
  return guard;
}

Completion run_make(const Step& step) {
  const Wrapper& spelled = step.statement.guard;
  Guard& guard = make_guard(step.machine, spelled.kind, spelled.arguments[0] == Setting::On);
  step.machine.keep_mode(guard.saved ? Clause::ObjectSetsAtConstruction : Clause::ObjectInert);
  return give(guard);
}

Completion enter_guard(Machine& machine, Guard& guard, std::optional<Clause> rule) {
  // A decorator's rule takes the blame, and the guard's own rule applies all the same.
  if (rule) machine.cite(entry_rule(guard));
  Completion outcome;
  if (guard.type == Type::InferenceMode) {
    outcome = enter_inference_guard(machine, guard, rule.value_or(entry_rule(guard)));
  } else {
    enter_grad_guard(machine, guard, rule.value_or(entry_rule(guard)));
  }
  guard.open += 1;
  machine.thread->open_guards.push_back(&guard);
  return outcome;
}

Completion exit_guard(Machine& machine, Guard& guard, const Completion& outcome,
                      std::optional<Clause> rule) {
  if (outcome.stopped()) return outcome;
  const Clause own = machine.cite(exit_rule(machine, guard, outcome));
  guard.open = std::max(0, guard.open - 1);
  const Completion exited = guard.type == Type::InferenceMode
                                ? exit_inference_guard(machine, guard, rule.value_or(own))
                                : exit_grad_guard(machine, guard, rule.value_or(own));
  if (!exited.ok()) return exited;
  if (!leave_in_order(machine, guard)) blame_disorder(machine, guard);
  if (!outcome.raised() || rule) return outcome;
  machine.cite(Clause::GuardPropagates);
  // A framework's error keeps its own rule: it is more often missing than swallowed.
  if (outcome.value.blame.rule != Clause::ModeControlFlow) return outcome;
  return {outcome.kind, outcome.error,
          outcome.value.passed_by(machine.steer(Clause::GuardPropagates))};
}

Completion run_set_mode(const Step& step) {
  Machine& machine = step.machine;
  if (step.statement.op == Op::SetForwardGrad) {
    machine.mode().forward_grad.write(step.statement.enabled,
                                      machine.cite(Clause::ModeForwardFlag));
    return {};
  }
  const Value value = step.statement.value ? step.value() : Value{step.statement.enabled};
  const bool* flag = std::get_if<bool>(&value.data);
  if (value.object() != nullptr) return machine.out_of_scope("an object as a mode");
  if (flag == nullptr) {
    machine.mode().grad.restore(machine.mode().grad, Clause::ModeWantsBool);
    return machine.raise(ErrorKind::TypeError, Clause::ModeWantsBool);
  }
  machine.mode().grad.restore({*flag, value.blame}, machine.cite(Clause::ModeSet));
  keep_other_flags(machine);
  return {};
}

Completion run_with(const Step& step) {
  Machine& machine = step.machine;
  const Wrapper& spelled = step.statement.guard;
  Object& object = spelled.is_guard()
                       ? make_guard(machine, spelled.kind, spelled.arguments[0] == Setting::On)
                       : *step.value_of(spelled.name).object();
  const Doing doing(machine, {.kind = Activity::Kind::Guard,
                              .statement = &step.statement,
                              .held = &object,
                              .cleans_up = true});
  const Completion entered = enter(machine, object);
  if (!entered.ok()) return entered;
  step.bind(step.statement.target, entered.value);
  return exit(machine, object, step.run(step.statement.body));
}

Completion run_enter(const Step& step) { return enter(step.machine, step.subject<Object>()); }

Completion run_exit(const Step& step) { return exit(step.machine, step.subject<Object>(), {}); }

}  // namespace gradspec::engine
