// untracked.yaml.
#include <cmath>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {

// untracked.array
Completion run_numpy(const Step& step) {
  Machine& machine = step.machine;
  auto& tensor = step.subject<Tensor>();
  if (tensor.layout != kScalar) return machine.trap("'numpy' needs a scalar");
  if (!check_may_overwrite(machine, tensor).ok() ||
      !refresh_unless_stale(machine, tensor, false).ok())
    return kStop;
  const Attribution why =
      blame::escaping(machine, std::array{Input{&tensor}}, Clause::UntrackedArray);
  if (machine.is_on(Flag::Grad) && requires_grad(tensor))
    return machine.raise(ErrorKind::NotRecordable, why);
  if (std::isnan(tensor.storage->value))
    return machine.out_of_scope("using a number that an optimizer other than SGD gave");
  return give({tensor.storage->value, blame::number_of(tensor, Clause::UntrackedArray)});
}

// untracked.out
Completion run_mul_into(const Step& step) {
  Machine& machine = step.machine;
  auto& out = step.subject<Tensor>();
  const std::array inputs = {Input{step.value_of(step.statement.args[0]).as<Tensor>()},
                             Input{step.value_of(step.statement.args[1]).as<Tensor>()},
                             Input{&out}};
  for (const Input& input : inputs) {
    if (input.tensor == nullptr || input.tensor->layout != kScalar)
      return machine.trap("'mul_into' needs three scalar tensors");
    if (!refresh_unless_stale(machine, *input.tensor, false).ok()) return kStop;
  }
  const Attribution why = blame::escaping(machine, inputs, Clause::UntrackedOut);
  if (is_recorded(machine, inputs)) return machine.raise(ErrorKind::NotRecordable, why);
  const Completion outcome =
      overwrite(machine, out, inputs[0], inputs[0].value() * inputs[1].value());
  if (outcome.ok()) blame::written_by(out, *inputs[1].tensor, Clause::UntrackedOut);
  return outcome;
}

// untracked.version and untracked.other-steps
Completion run_keep_version(const Step& step) {
  Machine& machine = step.machine;
  auto& tensor = step.subject<Tensor>();
  Storage& storage = *tensor.storage;
  if (tensor.inference || storage.is_gradient)
    return machine.unspecified(Clause::UntrackedOtherSteps);
  Activity activity = step.in_framework(&tensor);
  activity.cleans_up = true;
  const Doing doing(machine, activity);
  const int version = storage.version;
  const Completion outcome = step.run(step.statement.body);
  if (outcome.stopped() || storage.version == version) return outcome;
  // A view compares versions too, but only when something asks for its history.
  if (storage.has_views) return machine.unspecified(Clause::UntrackedOtherSteps);
  storage.version = version;
  blame::steer(machine, Clause::UntrackedVersion);
  return outcome;
}

}  // namespace gradspec::engine
