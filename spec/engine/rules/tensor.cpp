// tensor.yaml.
#include <algorithm>
#include <cmath>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

using Form = Node::Form;

// A scalar takes the dtype of a matrix beside it, and two matrices that differ give float32.
Layout layout_of_result(Inputs inputs) {
  Layout result = kScalar;
  for (const Input& input : inputs) {
    if (input.tensor == nullptr) continue;
    const Layout& layout = input.tensor->layout;
    if (layout.rank > result.rank) result = layout;
    if (layout.rank == kMatrix.rank && layout != result) result = kMatrix;
  }
  return result;
}

Completion check_value(Machine& machine, double value, const Layout& layout, Inputs inputs = {}) {
  if (std::abs(value) > kLargestValue)
    return machine.out_of_scope("a tensor beyond plus or minus a million");
  if (layout.dtype == Setting::Float64) return {};
  for (const Input& input : inputs) {
    if (!check_exact(machine, input.value(), layout).ok()) return kStop;
  }
  return check_exact(machine, value, layout);
}

bool is_stale(const Tensor& tensor) {
  return tensor.base != nullptr && tensor.version_seen != tensor.storage->version &&
         (tensor.grad_fn.node != nullptr || requires_grad(*tensor.base));
}

Completion refresh_all(Machine& machine, Inputs inputs, bool recorded) {
  for (const Input& input : inputs) {
    if (input.tensor == nullptr) continue;
    const Completion refreshed = refresh_unless_stale(machine, *input.tensor, recorded);
    if (!refreshed.ok()) return refreshed;
  }
  return {};
}

// What an operation keeps for its gradients, in the places where ../gradients.cpp looks for it.
std::vector<std::optional<Input>> saved_by(const Operation& operation, const Node& node,
                                           Tensor& result) {
  const auto& [left, right] = operation.inputs;
  const auto when = [](bool needed, const Input& input) {
    return needed ? std::optional(input) : std::nullopt;
  };
  if (node.form == Form::Product)
    return {when(node.edges[0].node != nullptr, right), when(node.edges[1].node != nullptr, left)};
  if (node.form == Form::Quotient) return {when(wants_grad(right), left), right, std::nullopt};
  if (node.form == Form::Reciprocal) return {std::nullopt, std::nullopt, Input{&result}};
  return {left, when(node.form == Form::Power, right), when(right.tensor != nullptr, {&result})};
}

Node& make_history(Machine& machine, const Operation& operation, const Attribution& why) {
  Node& node = make_node(machine, operation.form);
  blame::node_made(machine, node, operation.inputs, why);
  node.factors = operation.factors;
  node.edges.reserve(operation.inputs.size());
  for (const Input& input : operation.inputs)
    node.edges.push_back(input.tensor != nullptr ? edge_to(machine, *input.tensor) : Edge{});
  return node;
}

Completion save_operands(Machine& machine, const Operation& operation, Node& node, Tensor& result) {
  if (node.form == Form::Linear) return {};
  const std::vector<std::optional<Input>> kept = saved_by(operation, node, result);
  node.saved.resize(kept.size());
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const std::optional<Input>& input = kept[i];
    const Completion saving = input ? save(machine, *input, node, node.saved[i]) : Completion{};
    if (!saving.ok()) return saving;
  }
  return {};
}

Completion compute(Machine& machine, const Operation& operation) {
  const Inputs inputs = operation.inputs;
  const Layout layout = operation.layout.value_or(layout_of_result(inputs));
  const bool recorded = is_recorded(machine, inputs);
  if (const Completion fresh = refresh_all(machine, inputs, recorded); !fresh.ok()) return fresh;
  if (!check_value(machine, operation.value, layout, inputs).ok()) return kStop;
  const Attribution why = blame::recording(machine, inputs, recorded);
  Tensor& result = make_tensor(machine, operation.value, layout);
  blame::computed(result, inputs, recorded, why);
  if (!recorded) return give(result);
  Node& node = make_history(machine, operation, why);
  result.grad_fn = {&node};
  const Completion saving = save_operands(machine, operation, node, result);
  return saving.ok() ? give(result) : saving;
}

Tensor& make_alias(Machine& machine, Tensor& tensor) {
  auto& alias = machine.make<Tensor>();
  alias.storage = tensor.storage;
  alias.layout = tensor.layout;
  alias.serial = ++machine.serial;
  alias.is_alias = true;
  set_inference_of_alias(alias, tensor);
  return alias;
}

void record_view(Machine& machine, Tensor& view, Tensor& of) {
  Node& node = make_node(machine, Form::Linear);
  node.is_view = true;
  node.view = &view;
  node.edges = {edge_to(machine, of)};
  view.grad_fn = {&node};
  blame::view_recorded(node, view);
}

// tensor.view. One that is not recorded still requires grad if its base does
// (tensor.unrecorded-view).
Completion take_view(Machine& machine, Tensor& tensor) {
  if (tensor.layout.rank == kMatrix.rank) return machine.out_of_scope("a view of a matrix");
  if (root_of(tensor).has_leaf_view) return machine.unspecified(Clause::TensorUnclearHistory);
  const bool records = machine.is_on(Flag::Grad) && !machine.is_on(Flag::Inference);
  if (const Completion fresh = refresh_unless_stale(machine, tensor, records); !fresh.ok())
    return fresh;
  Tensor& result = make_view(machine, tensor);
  if (tensor.inference) return give(result);
  blame::viewed(machine, result, tensor, records);
  result.is_restricted = !records || tensor.is_restricted;
  if (records && requires_grad(tensor)) record_view(machine, result, tensor);
  return give(result);
}

Completion write(Machine& machine, Tensor& tensor, const Input& other, double value) {
  blame::writing(machine, tensor, other);
  tensor.storage->value = value;
  tensor.storage->version += 1;
  return check_may_have_written(machine, tensor);
}

// A change through a view becomes its base's history.
Completion record_change(Machine& machine, Operation operation, const Attribution& why) {
  Tensor& tensor = *operation.inputs[0].tensor;
  const Input other = operation.inputs[1];
  Tensor& root = root_of(tensor);
  // tensor.unclear-history. PyTorch takes such a view for a leaf until its grad_fn is read.
  if (tensor.may_seem_leaf || (root.has_hooks && root.grad_fn.node == nullptr))
    return machine.unspecified(Clause::TensorUnclearHistory);
  // backward.hook-before-change: its hooks stay where they are, on the old history.
  if (root.has_hooks) blame::cite(machine, Clause::BackwardHookBeforeChange);
  root.may_share_hooks = root.may_share_hooks || (root.has_hooks && tensor.base != nullptr);
  const bool is_product = operation.form == Form::Product;
  if (is_product && other.tensor != nullptr && other.tensor->storage == tensor.storage)
    return machine.out_of_scope("multiplying a tensor by itself in place");
  // A product saves a copy of what it is about to overwrite.
  if (is_product && wants_grad(other))
    operation.inputs[0].tensor = tensor_in(clone(machine, tensor));
  Node& node = make_history(machine, operation, why);
  if (const Completion saving = save_operands(machine, operation, node, tensor); !saving.ok())
    return saving;
  node.edges[0] = edge_to(machine, root);
  node.is_view = tensor.base != nullptr;
  // PyTorch wraps such a change in a node that saves the change itself.
  if (node.is_view && node.saved.empty()) node.saved.emplace_back(Saved{});
  if (const Completion written = write(machine, tensor, other, operation.value); !written.ok())
    return written;
  if (root.retains_grad && root.grad_fn.output != 0) return change_retained_output(machine, tensor);
  root.grad_fn = {&node};
  blame::change_recorded(tensor, why);
  const Completion refreshed = refresh(machine, tensor);
  tensor.may_seem_leaf = false;
  return refreshed;
}

// tensor.in-place, on the operation's first input.
Completion change_in_place(Machine& machine, const Operation& operation) {
  const Inputs inputs = operation.inputs;
  Tensor& tensor = *inputs[0].tensor;
  if (tensor.storage->is_gradient) return machine.unspecified(Clause::BackwardGradientIdentity);
  if (tensor.layer != nullptr) return change_wrapper(machine, operation);
  if (root_of(tensor).has_leaf_view) return machine.unspecified(Clause::TensorUnclearHistory);
  if (!check_may_overwrite(machine, tensor).ok()) return kStop;
  if (layout_of_result(inputs).rank != tensor.layout.rank)
    return machine.trap("a scalar cannot be changed in place by a matrix");
  if (!refresh_unless_stale(machine, tensor, false).ok() ||
      !check_value(machine, operation.value, tensor.layout, inputs).ok())
    return kStop;
  const bool recorded = is_recorded(machine, inputs);
  const Attribution why = blame::recording(machine, inputs, recorded);
  blame::changing(machine, tensor, recorded, why);
  if (!recorded) return write(machine, tensor, inputs[1], operation.value);

  if (const Completion refusal = refuse_recorded_change(machine, tensor, why); !refusal.ok()) {
    blame::change_refused(tensor, refusal);
    return refusal;
  }
  const Completion fresh = refresh_all(machine, inputs, true);
  return fresh.ok() ? record_change(machine, operation, why) : fresh;
}

// tensor.view-flag: a view with no history to lose becomes a leaf of its own.
Completion check_flag_of_view(Machine& machine, Tensor& tensor, bool wanted) {
  if (tensor.base == nullptr && !tensor.has_views) return {};
  if (!refresh(machine, tensor).ok()) return kStop;
  if (tensor.may_seem_leaf) return machine.unspecified(Clause::TensorUnclearHistory);
  blame::steer(machine, Clause::TensorViewFlag);
  if (tensor.grad_fn.node != nullptr || (!wanted && !requires_grad(tensor))) return {};
  // The views of a base go on to require grad through it, with no history of their own.
  if (tensor.base == nullptr && wanted && !tensor.has_leaf_view) return {};
  if (tensor.base == nullptr || requires_grad(*tensor.base))
    return machine.unspecified(Clause::TensorUnclearHistory);
  tensor.base->has_leaf_view = true;
  return {};
}

}  // namespace

// tensor.recorded and tensor.not-recorded
bool is_recorded(const Machine& machine, Inputs inputs) {
  const Layer* layer = machine.thread->layer;
  return machine.is_on(Flag::Grad) && std::ranges::any_of(inputs, wants_grad) &&
         !inference_prevents_recording(machine, inputs) &&
         (layer == nullptr || layer->form != Layer::Form::Operator);
}

Tensor& make_tensor(Machine& machine, double value, const Layout& layout) {
  auto& tensor = machine.make<Tensor>();
  tensor.storage = &machine.make<Storage>();
  tensor.storage->value = value;
  tensor.storage->is_gradient = machine.backward_passes > 0;
  tensor.layout = layout;
  tensor.serial = ++machine.serial;
  set_inference_of_new(machine, tensor);
  blame::tensor_made(machine, tensor);
  return tensor;
}

Completion refresh(Machine& machine, Tensor& tensor) {
  // tensor.unclear-history. A replay records nothing in inference mode, and PyTorch then asserts.
  if (tensor.is_replayed && machine.is_on(Flag::Inference) &&
      (is_stale(tensor) || tensor.was_refreshed))
    return machine.unspecified(Clause::TensorUnclearHistory);
  if (!is_stale(tensor)) return {};
  if (tensor.is_restricted) return machine.unspecified(Clause::TensorUnclearHistory);
  if (tensor.grad_fn.node == nullptr) tensor.may_seem_leaf = true;
  tensor.version_seen = tensor.storage->version;
  tensor.was_refreshed = true;
  blame::view_refreshed(tensor);
  record_view(machine, tensor, *tensor.base);
  return {};
}

// tensor.stale-view
Completion refresh_unless_stale(Machine& machine, Tensor& tensor, bool needs_history) {
  if (!tensor.is_restricted || !is_stale(tensor)) return refresh(machine, tensor);
  if (needs_history)
    return machine.raise(ErrorKind::StaleView, Clause::TensorStaleView, blame::of(tensor));
  blame::cite(machine, Clause::TensorStaleView);
  return {};
}

Completion perform_plainly(Machine& machine, const Operation& operation) {
  Tensor* first = operation.inputs[0].tensor;
  if (operation.kind == Operation::Kind::View) return take_view(machine, *first);
  if (operation.kind == Operation::Kind::Detach) return give(make_detached(machine, *first));
  return compute(machine, operation);
}

Completion save(Machine& machine, const Input& input, const Node& node,
                std::optional<Saved>& into) {
  if (const Completion may = check_may_save(machine, input, node); !may.ok()) return may;
  if (input.tensor != nullptr) input.tensor->storage->owner = nullptr;
  into = Saved{input, input.tensor != nullptr ? input.tensor->storage->version : 0};
  return hand_to_checkpoint(machine, *into);
}

// An inference tensor's views know nothing of their base.
Tensor& make_view(Machine& machine, Tensor& tensor) {
  Tensor& result = make_alias(machine, tensor);
  blame::view_made(machine, result, tensor);
  if (tensor.inference) return result;
  result.base = &root_of(tensor);
  result.base->has_views = result.storage->has_views = true;
  result.is_replayed = tensor.is_replayed || machine.is_on(Flag::ViewReplay);
  // PyTorch fails an assertion when it replays a view of what a transform has changed.
  if (result.is_replayed) result.storage->owner = nullptr;
  result.version_seen = tensor.storage->version;
  return result;
}

// tensor.detach
Tensor& make_detached(Machine& machine, Tensor& tensor) {
  Tensor& result = make_alias(machine, tensor);
  result.counts_versions = !machine.is_on(Flag::Inference);
  blame::detached(machine, result, tensor);
  return result;
}

Completion add_in_place(Machine& machine, Tensor& tensor, const Input& other, double factor) {
  const double value = tensor.storage->value + factor * other.value();
  return change_in_place(machine, {Form::Linear, {Input{&tensor}, other}, value, {1, factor}});
}

Completion multiply_in_place(Machine& machine, Tensor& tensor, Input other, bool by_inverse) {
  const double value = calculate(by_inverse ? "/" : "*", tensor.storage->value, other.value());
  if (by_inverse && other.tensor == nullptr) other.number = 1 / other.number;
  return change_in_place(machine, {Form::Product, {Input{&tensor}, other}, value});
}

Completion overwrite(Machine& machine, Tensor& tensor, const Input& source, double value) {
  return change_in_place(machine, {Form::Product, {Input{&tensor}, source}, value});
}

// tensor.view-in-place and tensor.in-place-on-leaf
Completion refuse_recorded_change(Machine& machine, Tensor& tensor, const Attribution& why) {
  const bool changes_leaf = root_of(tensor).grad_fn.node == nullptr && requires_grad(tensor);
  if (tensor.base != nullptr && (tensor.is_restricted || changes_leaf))
    return machine.raise(ErrorKind::InPlaceOnView, Clause::TensorViewInPlace, why);
  if (changes_leaf)
    return machine.raise(ErrorKind::InPlaceOnLeaf, Clause::TensorInPlaceOnLeaf, why);
  return {};
}

// tensor.factory: the mode has no say in whether it requires grad.
Completion run_tensor(const Step& step) {
  const double value = *step.value().number();
  const Layout layout = step.statement.op == Op::Matrix ? kMatrix : kScalar;
  if (!check_value(step.machine, value, layout).ok()) return kStop;
  Tensor& tensor = make_tensor(step.machine, value, layout);
  tensor.is_marked_leaf = step.statement.requires_grad;
  tensor.is_parameter = step.statement.word == "parameter";
  blame::made_by_factory(step.machine, tensor);
  Layer* layer = step.machine.thread->layer;
  const bool is_wrapped =
      layer != nullptr && layer->form != Layer::Form::Operator && layer->form != Layer::Form::Batch;
  if (!is_wrapped) return give(tensor);
  tensor.storage->owner = layer;
  return give(make_wrapper(step.machine, *layer, tensor));
}

// tensor.parts
Completion run_part(const Step& step) {
  const Completion outcome = view(step.machine, step.subject<Tensor>());
  Tensor* part = tensor_in(outcome);
  if (part == nullptr) return outcome;
  part->is_restricted = part->base != nullptr;
  blame::cite(step.machine, Clause::TensorParts);
  if (part->grad_fn.node != nullptr) blame::made_by(*part, Clause::TensorParts);
  return outcome;
}

Completion run_in_place(const Step& step) {
  auto& tensor = step.subject<Tensor>();
  const auto other = input_of(step.value());
  if (!other) return step.machine.trap("'value' must be a tensor or a number");
  return step.statement.op == Op::AddInPlace ? add_in_place(step.machine, tensor, *other)
                                             : multiply_in_place(step.machine, tensor, *other);
}

// tensor.requires-grad
Completion run_set_requires_grad(const Step& step) {
  Machine& machine = step.machine;
  auto& tensor = step.subject<Tensor>();
  const bool wanted = step.statement.enabled;
  // What is detached from a gradient is surely the program's own.
  if (tensor.storage->is_gradient && (!tensor.is_alias || tensor.base != nullptr))
    return machine.unspecified(Clause::BackwardGradientIdentity);
  if (!check_flag_of_view(machine, tensor, wanted).ok()) return kStop;
  const Attribution why = blame::setting_requires_grad(machine, tensor);
  if (!wanted && tensor.grad_fn.node != nullptr) return machine.raise(ErrorKind::NonLeafFlag, why);
  if (wanted) {
    if (const Completion may = check_may_require_grad(machine, tensor); !may.ok()) return may;
  }
  tensor.is_marked_leaf = wanted && tensor.grad_fn.node == nullptr;
  blame::requires_grad_set(machine, tensor, why);
  return {};
}

}  // namespace gradspec::engine
