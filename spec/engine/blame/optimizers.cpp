// Who answers for the mode in an optimizer's step, and for the parameter after it.
#include "spec/engine/blame/blame.hpp"

namespace gradspec::engine::blame {

ModeHistory starting_step(Machine& machine) {
  const ModeHistory before = machine.history();
  machine.history()[Flag::Grad].write(machine.steer(Clause::OptimizerStepMode));
  return before;
}

void ending_step(Machine& machine, const Instance& optimizer, const ModeHistory& before) {
  const bool grad = machine.is_on(Flag::Grad);
  Clause rule = machine.cite(Clause::OptimizerRestore);
  if (grad != optimizer.differentiable && grad != before.mode.is_on(Flag::Grad))
    rule = machine.mention(Clause::OptimizerDiscardsMode);
  machine.history()[Flag::Grad].restore(before[Flag::Grad], rule);
}

ModeHistory starting_closure(Machine& machine) {
  const ModeHistory before = machine.history();
  machine.history()[Flag::Grad].write(machine.steer(Clause::OptimizerClosure));
  return before;
}

// The clause also says that the closure is called only once.
Completion closure_ended(Machine& machine, Completion outcome) {
  if (outcome.ok())
    outcome.value = outcome.value.passed_by(machine.steer(Clause::OptimizerClosure));
  return outcome;
}

Completion updated(Machine& machine, Tensor& parameter, Completion outcome) {
  const Attribution blame = by(machine.steer(Clause::OptimizerUpdate));
  if (outcome.raised()) outcome.value.blame = blame.after(outcome.value.blame);
  if (!outcome.ok()) return outcome;
  parameter.blame = blame.after(parameter.blame);
  parameter.storage->blame = blame.after(parameter.storage->blame);
  return outcome;
}

}  // namespace gradspec::engine::blame
