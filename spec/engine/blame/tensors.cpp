// Who answers for a tensor's number, for its history, and for whether it is an inference tensor.
#include <algorithm>

#include "spec/engine/blame/blame.hpp"

namespace gradspec::engine::blame {
namespace {

Attribution under_mode(Machine& machine, Clause rule) {
  const ModeHistory& mode = machine.history();
  return by(rule).after(mode[Flag::Grad].blame).after(mode[Flag::Inference].blame);
}

Attribution from_numbers(Inputs inputs, Clause rule) {
  Attribution blame = by(rule);
  for (const Input& input : inputs) {
    if (input.tensor != nullptr) blame = blame.after(input.tensor->storage->blame);
  }
  return blame;
}

Attribution from_histories(Machine& machine, Inputs inputs, Clause rule) {
  Attribution blame = under_mode(machine, machine.cite(rule));
  for (const Input& input : inputs) {
    if (input.tensor != nullptr) blame = blame.after(input.tensor->blame);
  }
  return blame;
}

Clause recording_rule(Machine& machine, Inputs inputs, bool recorded) {
  if (machine.is_on(Flag::Inference)) return Clause::InferenceTensorNotRecorded;
  const auto any_variable = [&](bool inference) {
    return std::ranges::any_of(inputs, [&](const Input& each) {
      return is_inference(each) == inference && wants_grad(each);
    });
  };
  if (!machine.is_on(Flag::Grad) || !any_variable(true))
    return recorded ? Clause::TensorRecorded : Clause::TensorNotRecorded;
  if (!recorded || any_variable(false)) return Clause::InferenceTensorRequiresGrad;
  machine.cite(Clause::InferenceTensorRequiresGrad);
  return Clause::InferenceTensorBesideConstant;
}

void alias_made(Machine& machine, Tensor& alias, const Tensor& original, Clause rule) {
  alias.storage->writes = rule;
  const bool meets_inference = original.inference || machine.is_on(Flag::Inference);
  alias.inference_blame = by(meets_inference ? machine.cite(Clause::InferenceTensorAlias) : rule)
                              .after(original.inference_blame);
  alias.blame = by(machine.cite(rule));
}

}  // namespace

Attribution recording(Machine& machine, Inputs inputs, bool recorded) {
  return from_histories(machine, inputs, recording_rule(machine, inputs, recorded));
}

void tensor_made(Machine& machine, Tensor& tensor) {
  if (tensor.inference) machine.cite(Clause::InferenceTensorMade);
  tensor.inference_blame =
      by(Clause::InferenceTensorMade).after(machine.history()[Flag::Inference].blame);
}

void made_by_factory(Machine& machine, Tensor& tensor) {
  tensor.blame = tensor.storage->blame = by(machine.cite(Clause::TensorFactory));
}

void made_by(Tensor& tensor, Clause rule) { tensor.blame = by(rule).after(tensor.blame); }

void computed(Tensor& result, Inputs inputs, bool recorded, const Attribution& why) {
  result.blame = why;
  result.storage->blame =
      from_numbers(inputs, recorded ? Clause::TensorRecorded : Clause::TensorNotRecorded);
}

void node_made(Machine& machine, Node& node, Inputs inputs, const Attribution& why) {
  node.blame = why;
  if (node.form == Node::Form::Linear && std::ranges::any_of(inputs, is_inference))
    machine.cite(Clause::InferenceTensorSaved);
}

void view_made(Machine& machine, Tensor& view, const Tensor& original) {
  alias_made(machine, view, original,
             original.inference ? Clause::InferenceTensorAlias : Clause::TensorView);
}

void detached(Machine& machine, Tensor& alias, const Tensor& original) {
  alias_made(machine, alias, original, Clause::TensorDetach);
}

void viewed(Machine& machine, Tensor& view, const Tensor& original, bool records) {
  const Clause rule =
      !records && requires_grad(original) ? Clause::TensorUnrecordedView : Clause::TensorView;
  view.blame = under_mode(machine, machine.cite(rule)).after(original.blame);
}

void view_recorded(Node& node, const Tensor& view) { node.blame = view.blame; }

void view_refreshed(Tensor& view) { view.blame = by(Clause::TensorView).after(view.base->blame); }

void changing(Machine& machine, Tensor& tensor, bool recorded, const Attribution& why) {
  Tensor& root = root_of(tensor);
  if (tensor.base != nullptr) machine.cite(Clause::TensorViewInPlace);
  if (requires_grad(root) && root.grad_fn.node == nullptr)
    machine.cite(Clause::TensorInPlaceOnLeaf);
  if (recorded) return;
  // Had it been recorded, it might have been refused.
  if (why.has_premise()) machine.steer(why.premise);
  root.blame = root.blame.after(why);
  tensor.storage->blame = tensor.storage->blame.after(why);
}

void change_refused(Tensor& tensor, const Completion& refusal) {
  tensor.storage->blame = refusal.value.blame.after(tensor.storage->blame);
}

void change_recorded(Tensor& tensor, const Attribution& why) {
  tensor.blame = root_of(tensor).blame =
      by(Clause::TensorInPlace)
          .after(why)
          .after(tensor.inference ? tensor.storage->blame : Attribution{});
}

void writing(Machine& machine, Tensor& tensor, const Input& other) {
  machine.cite(Clause::TensorInPlace);
  tensor.storage->blame = from_numbers(std::array{Input{&tensor}, other}, tensor.storage->writes);
}

void written_by(Tensor& tensor, const Tensor& source, Clause rule) {
  tensor.storage->blame = number_of(tensor, rule).after(source.storage->blame);
}

Attribution number_of(const Tensor& tensor, Clause rule) {
  return by(rule).after(tensor.storage->blame);
}

Attribution escaping(Machine& machine, Inputs inputs, Clause rule) {
  const Attribution why = from_histories(machine, inputs, rule);
  machine.steer(why.has_premise() ? why.premise : rule);
  return why;
}

void inference_tensor_written(Machine& machine, Tensor& tensor) {
  if (machine.is_on(Flag::Inference)) {
    machine.cite(Clause::InferenceTensorFrozen);
  } else if (tensor.counts_versions) {
    tensor.storage->blame = by(machine.cite(Clause::InferenceTensorDetachedWrite));
  } else {
    tensor.storage->blame = by(Clause::InferenceTensorRefusedWrite);
  }
}

Attribution frozen(Machine& machine, const Tensor& tensor) {
  return under_mode(machine, Clause::InferenceTensorFrozen).after(tensor.inference_blame);
}

Completion given_by(Machine& machine, Completion outcome, Clause rule) {
  machine.cite(rule);
  if (Tensor* tensor = tensor_in(outcome)) {
    tensor->blame = by(rule).after(tensor->blame);
    tensor->storage->blame = by(rule).after(tensor->storage->blame);
    outcome.value = {tensor, by(Clause::ModeControlFlow).after(outcome.value.blame)};
  }
  return outcome;
}

void wrapped(Tensor& wrapper, const Tensor& inner) {
  wrapper.blame = by(Clause::TransformDerivative).after(inner.blame);
  wrapper.inference_blame = inner.inference_blame;
}

void met_under_layer(Machine& machine, const Layer& layer, const Operation& operation) {
  if (layer.outer != nullptr && layer.outer->form != Layer::Form::Batch)
    machine.cite(Clause::TransformNesting);
  if (operation.kind != Operation::Kind::Arithmetic) return;
  const bool grad = machine.is_on(Flag::Grad);
  if (layer.form == Layer::Form::Forward && !(grad && machine.is_on(Flag::ForwardGrad)))
    machine.cite(Clause::TransformForwardMode);
  if (layer.form != Layer::Form::Reverse) return;
  if (!grad) machine.cite(Clause::TransformInnerGuard);
  if (!layer.caller.is_on(Flag::Grad)) machine.cite(Clause::TransformOuterGuard);
}

Attribution setting_requires_grad(Machine& machine, const Tensor& tensor) {
  return by(machine.cite(Clause::TensorRequiresGrad)).after(tensor.blame);
}

void requires_grad_set(Machine& machine, Tensor& tensor, const Attribution& why) {
  if (why.has_premise()) machine.steer(why.premise);  // It might have been refused.
  if (tensor.inference) machine.cite(Clause::InferenceTensorFrozen);
  tensor.blame = why;
}

}  // namespace gradspec::engine::blame
