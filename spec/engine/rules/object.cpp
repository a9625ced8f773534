// object.yaml. A guard has one `saved` (object.one-slot), and the entries and exits in guard.cpp
// are object.saves-on-entry, object.sets-on-entry and object.restores-construction.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::engine {

// object.inert
void NoGrad::make(Machine& /*machine*/, Guard& /*guard*/) {}
void EnableGrad::make(Machine& /*machine*/, Guard& /*guard*/) {}
void InferenceMode::make(Machine& /*machine*/, Guard& /*guard*/) {}

// object.sets-at-construction
void SetGradEnabled::make(Machine& machine, Guard& guard) {
  guard.saved = machine.mode();
  machine.mode()[Flag::Grad] = guard.argument();
}

// object.unmatched-exit
Completion exit_without_entry(Machine& machine, const Guard& guard) {
  if (guard.type() != Wrapper::Kind::NoGrad)
    return machine.raise(ErrorKind::AttributeError, Clause::ObjectUnmatchedExit);
  machine.mode()[Flag::Grad] = Setting::Off;
  return {};
}

Completion run_make(const Step& step) {
  Guard& guard = make_guard(step.machine, step.statement.guard);
  blame::guard_held(step.machine, guard);
  return give(guard);
}

Completion run_guard(const Step& step) {
  const Value mode = step.value();
  const bool* flag = std::get_if<bool>(&mode.data);
  if (flag == nullptr) return step.machine.out_of_scope("a guard whose mode is not a bool");
  blame::branching_on(step.machine, mode);
  Guard& guard = make_guard(step.machine, guard_made_by(step.statement, *flag));
  blame::guard_held(step.machine, guard);
  return give(guard);
}

}  // namespace gradspec::engine
