// Who answers for each field that a probe reads.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine::blame {
namespace {

using Form = Function::Form;

// The rule that handed a tensor on comes first: it may have handed on another.
Attribution handed_on(const Value& value, const Attribution& own) {
  return value.blame.rule == Clause::ModeControlFlow ? own.after(value.blame)
                                                     : value.blame.after(own);
}

std::pair<bool, Node*> history_of(const Tensor& tensor) {
  return {requires_grad(tensor), tensor.grad_fn.node};
}

// The framework's wrappers take the blame before Python's own.
Clause rule_of(const Function& function, Field field) {
  if (function.origin->form == Form::ClassShim) return Clause::MetadataNotKept;
  if (field == Field::Defaults && function.form == Form::Guarded) return Clause::MetadataNotKept;
  Clause rule = Clause::MetadataPlain;
  for (const Function* each = &function; each != function.origin;
       each = cast<Function>(each->wrapped)) {
    if (each->form == Form::StepMode) return Clause::OptimizerMetadata;
    if (each->form == Form::Guarded)
      return field == Field::Signature ? Clause::MetadataSignature : Clause::MetadataKept;
    rule = Clause::MetadataWraps;
  }
  return rule;
}

}  // namespace

Attribution flag_read(Machine& machine, Flag flag) {
  FlagHistory& history = machine.history()[flag];
  const Attribution blame = history.blame;
  history.seen = true;
  if (blame.witness == Attribution::kNoWitness)
    history.blame.witness = static_cast<std::int16_t>(machine.prediction.trace.size() - 1);
  if (flag != Flag::Grad || !machine.is_on(Flag::Grad) || !machine.is_on(Flag::Inference))
    return blame;
  machine.mention(blame.rule);
  return by(Clause::GuardInInference);
}

Attribution flag_taken(Machine& machine, Flag flag) {
  if (flag == Flag::Grad && machine.is_on(Flag::Grad) && machine.is_on(Flag::Inference))
    return by(Clause::GuardInInference);
  return machine.history()[flag].blame;
}

Value derived(Value result, const Value& left, const Value& right) {
  const auto blame_of = [](const Value& value) {
    return value.as<Tensor>() != nullptr ? number_read(value) : value.blame;
  };
  result.blame = handed_on({{}, blame_of(left)}, blame_of(right));
  return result;
}

void branching_on(Machine& machine, const Value& value) {
  machine.steer(value.blame.rule);
  if (value.blame.has_premise()) machine.steer(value.blame.premise);
}

Attribution number_read(const Value& value) {
  return handed_on(value, value.as<Tensor>()->storage->blame);
}

// If a probe has found its history right before, only the rule that handed it on is left.
Attribution history_read(const Value& value) {
  const Tensor& tensor = *value.as<Tensor>();
  return tensor.probed == history_of(tensor) ? handed_on(value, tensor.blame)
                                             : tensor.blame.after(value.blame);
}

Attribution inference_read(const Value& value) {
  return value.as<Tensor>()->inference_blame.after(value.blame);
}

Attribution dtype_read(const Value& value) {
  return by(Clause::AutocastDtype).after(value.as<Tensor>()->storage->blame).after(value.blame);
}

Attribution gradient_read(const Value& value) {
  const Tensor& tensor = *value.as<Tensor>();
  const Attribution blame = of_gradient(tensor).after(history_read(value));
  return tensor.gradient != nullptr ? blame.after(tensor.gradient->storage->blame) : blame;
}

void tensor_probed(Tensor& tensor) { tensor.probed = history_of(tensor); }

Attribution metadata_read(const Value& value, Field field) {
  const Function& function = *value.as<Function>();
  Clause rule = rule_of(unbound(function), field);
  if (rule == Clause::MetadataPlain && is_optimizers_step(function))
    rule = Clause::OptimizerMetadata;
  return by(rule).after(value.blame);
}

Value unwrapped(Machine& machine, const Function& wrapper, Value wrapped) {
  return wrapped.passed_by(
      machine.steer(wrapper.form == Form::Guarded ? Clause::MetadataKept : Clause::MetadataWraps));
}

}  // namespace gradspec::engine::blame
