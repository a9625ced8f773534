// transform.in-place. The operation goes through the transforms as one that makes a new tensor, and
// the changed one then takes over that tensor's number, histories and tangents.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

bool may_take_over(Tensor& tensor, const Tensor& result);

// A view shares its base's tangent, and so neither can get its first alone.
bool may_take_tangent(const Tensor& tensor, const Tensor& tangent) {
  if (tensor.tangent == nullptr) return !tensor.storage->has_views;
  const Storage& own = *tensor.tangent->storage;
  return own.owner != nullptr && own.value != 0 && may_take_over(*tensor.tangent, tangent);
}

// Both must be wrapped by the same transforms, and none of those may have a reason to refuse.
bool may_take_over(Tensor& tensor, const Tensor& result) {
  if (tensor.layer != result.layer || tensor.layout != result.layout || tensor.inference ||
      tensor.may_seem_leaf || (tensor.is_restricted && result.grad_fn.node != nullptr))
    return false;
  return (result.tangent == nullptr || may_take_tangent(tensor, *result.tangent)) &&
         (tensor.inner == nullptr || may_take_over(*tensor.inner, *result.inner));
}

void take_over(Tensor& tensor, const Tensor& result);

// A change through a view becomes its base's history, and saves something (backward.saves-number).
void take_histories(Tensor& tensor, const Tensor& result) {
  if (Node* node = result.grad_fn.node) {
    node->is_view = tensor.base != nullptr;
    if (node->is_view && node->saved.empty()) node->saved.emplace_back(Saved{});
    tensor.grad_fn = root_of(tensor).grad_fn = result.grad_fn;
    blame::change_recorded(tensor, blame::of(result));
  }
  if (tensor.tangent == nullptr) {
    tensor.tangent = result.tangent;
  } else if (result.tangent != nullptr) {
    take_over(*tensor.tangent, *result.tangent);
  }
  if (tensor.inner != nullptr) take_histories(*tensor.inner, *result.inner);
}

void take_over(Tensor& tensor, const Tensor& result) {
  tensor.storage->value = result.storage->value;
  tensor.storage->version += 1;
  blame::written_by(tensor, result, Clause::TransformInPlace);
  take_histories(tensor, result);
}

}  // namespace

Completion change_wrapper(Machine& machine, Operation operation) {
  Tensor& tensor = *operation.inputs[0].tensor;
  const Tensor* other = operation.inputs[1].tensor;
  if (!check_may_overwrite(machine, tensor).ok()) return kStop;
  if (other != nullptr && other->storage == tensor.storage)
    return machine.unspecified(Clause::TransformOtherSteps);
  blame::cite(machine, Clause::TransformInPlace);
  // A product saves a copy of what it is about to overwrite.
  Completion outcome;
  if (operation.form == Node::Form::Product)
    outcome = into(operation.inputs[0].tensor, clone(machine, tensor));
  if (outcome.ok()) outcome = perform(machine, operation);
  if (!outcome.ok() || !may_take_over(tensor, *tensor_in(outcome)))
    return outcome.stopped() ? kStop : machine.unspecified(Clause::TransformOtherSteps);
  take_over(tensor, *tensor_in(outcome));
  return {};
}

}  // namespace gradspec::engine
