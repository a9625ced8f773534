// guard.yaml. These rules write the grad flag alone (guard.other-flags), and do so in inference
// mode too (guard.in-inference).
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {

// guard.no-grad
Completion NoGrad::enter(Machine& machine, Guard& guard) {
  guard.saved = machine.mode();
  machine.mode()[Flag::Grad] = Setting::Off;
  return {};
}

// guard.enable-grad
Completion EnableGrad::enter(Machine& machine, Guard& guard) {
  guard.saved = machine.mode();
  machine.mode()[Flag::Grad] = Setting::On;
  return {};
}

// guard.set-grad-enabled. It saved the mode when it was made.
Completion SetGradEnabled::enter(Machine& machine, Guard& guard) {
  machine.mode()[Flag::Grad] = guard.argument();
  return {};
}

// guard.restore, whatever has been entered or left since (guard.out-of-order).
static Completion restore_grad(Machine& machine, const Guard& guard) {
  if (!guard.saved) return exit_without_entry(machine, guard);
  machine.mode()[Flag::Grad] = (*guard.saved)[Flag::Grad];
  return {};
}

Completion NoGrad::exit(Machine& machine, Guard& guard) { return restore_grad(machine, guard); }

Completion EnableGrad::exit(Machine& machine, Guard& guard) { return restore_grad(machine, guard); }

Completion SetGradEnabled::exit(Machine& machine, Guard& guard) {
  return restore_grad(machine, guard);
}

// However the block ends, the guard is left (guard.restore-on-error), and an error goes on from
// there (guard.propagates).
Completion run_with(const Step& step) {
  Machine& machine = step.machine;
  const Wrapper& spelled = step.statement.guard;
  Object& guard =
      spelled.is_guard() ? make_guard(machine, spelled) : *step.value_of(spelled.name).object();
  const Doing doing(machine, {.kind = Activity::Kind::Guard,
                              .statement = &step.statement,
                              .held = &guard,
                              .cleans_up = true});
  const Completion entered = enter(step, guard);
  if (!entered.ok()) return entered;
  step.bind(step.statement.target, entered.value);
  const Completion outcome = step.run(step.statement.body);
  return exit(machine, guard, outcome);
}

}  // namespace gradspec::engine
