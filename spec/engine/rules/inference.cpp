// inference.yaml. modes.def has each flag's value in inference mode, and its first one.
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

// inference.other-thread. A transform has state of its own, as a thread has.
bool is_entered_elsewhere(const Machine& machine, const Guard& guard) {
  return guard.saved &&
         (guard.entered_on != machine.thread || guard.entered_under != machine.thread->layer);
}

// inference.restore
void restore(Mode& mode, const Mode& saved) {
  for (const FlagRow& row : kFlags) {
    if (row.restored_by_inference) mode[row.flag] = saved[row.flag];
  }
}

void count_entry(const Machine& machine, Layer& layer) {
  if (layer.open_inference_guards++ == 0)
    layer.inference_without_guards = machine.is_on(Flag::Inference);
}

// Guards that are left out of order can change the flag for the rest of a transform or an operator.
Completion count_exit(Machine& machine, Layer& layer) {
  if (--layer.open_inference_guards > 0 ||
      machine.is_on(Flag::Inference) == layer.inference_without_guards)
    return {};
  return machine.unspecified(layer.form == Layer::Form::Operator ? Clause::OperatorOtherSteps
                                                                 : Clause::TransformOtherSteps);
}

}  // namespace

// inference.enter, inference.off and inference.off-enables-grad
Mode with_inference(Mode mode, Setting inference) {
  for (const FlagRow& row : kFlags) {
    if (row.in_inference) mode[row.flag] = inference == Setting::On ? *row.in_inference : row.first;
  }
  return mode;
}

Completion InferenceMode::enter(Machine& machine, Guard& guard) {
  if (is_entered_elsewhere(machine, guard))
    return machine.unspecified(Clause::InferenceOtherThread);
  if (guard.saved && machine.has_layers) return machine.unspecified(Clause::TransformOtherSteps);
  const std::optional<Mode> earlier = guard.saved;
  guard.saved = machine.mode();
  guard.entered_on = machine.thread;
  guard.entered_under = machine.thread->layer;
  if (!earlier && guard.entered_under != nullptr) count_entry(machine, *guard.entered_under);
  machine.mode() = with_inference(machine.mode(), guard.argument());
  // inference.reentry: the new entry replaces the earlier one, which restores its mode as it goes.
  if (earlier) restore(machine.mode(), *earlier);
  return {};
}

Completion InferenceMode::exit(Machine& machine, Guard& guard) {
  if (guard.entered_on == nullptr) return exit_without_entry(machine, guard);
  if (is_entered_elsewhere(machine, guard))
    return machine.unspecified(Clause::InferenceOtherThread);
  if (!guard.saved) return {};
  restore(machine.mode(), *guard.saved);
  guard.saved.reset();
  return guard.entered_under != nullptr ? count_exit(machine, *guard.entered_under) : Completion{};
}

// inference.drop
Completion release_guard(Machine& machine, Guard& guard) {
  if (is_entered_elsewhere(machine, guard))
    return machine.unspecified(Clause::InferenceOtherThread);
  return exit_guard(machine, guard, {}, Clause::InferenceDrop);
}

}  // namespace gradspec::engine
