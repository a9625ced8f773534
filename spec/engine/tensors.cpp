// Making and changing tensors: the clauses tensor.* and inference-tensor.*.
#include <cmath>

#include "spec/engine/rules.hpp"
#include "spec/engine/tape.hpp"

namespace gradspec::engine {
namespace {

using Form = Node::Form;
using Inputs = std::span<const Input>;

// Beyond this, frameworks' rounding could pass the tolerance.
constexpr double kLargestValue = 1e6;

Completion check_value(Machine& machine, double value) {
  return std::abs(value) > kLargestValue
             ? machine.out_of_scope("a tensor beyond plus or minus a million")
             : Completion{};
}

Blame under_mode(Machine& machine, Clause rule) {
  return by(rule).after(machine.mode().grad.blame).after(machine.mode().inference.blame);
}

bool is_inference(const Input& input) { return input.tensor != nullptr && input.tensor->inference; }
bool wants_grad(const Input& input) {
  return input.tensor != nullptr && requires_grad(*input.tensor);
}

struct Recording {
  bool on = false;
  Blame blame;
};

// An operation on inference tensors alone is never recorded. A number counts as a normal tensor.
Recording decide_recording(Machine& machine, Inputs inputs) {
  const Mode& mode = machine.mode();
  const bool wanted = std::ranges::any_of(inputs, wants_grad);
  const bool on =
      wanted && mode.grad.on && !mode.inference.on && !std::ranges::all_of(inputs, is_inference);
  Clause rule = on ? Clause::TensorRecorded : Clause::TensorNotRecorded;
  if (mode.inference.on) {
    rule = Clause::InferenceTensorNotRecorded;
  } else if (mode.grad.on && std::ranges::any_of(inputs, [](const Input& each) {
               return is_inference(each) && wants_grad(each);
             })) {
    rule = Clause::InferenceTensorRequiresGrad;
    const auto is_normal_variable = [](const Input& each) {
      return !is_inference(each) && wants_grad(each);
    };
    if (on && std::ranges::none_of(inputs, is_normal_variable)) {
      machine.cite(rule);
      rule = Clause::InferenceTensorBesideConstant;
    }
  }
  Blame blame = under_mode(machine, machine.cite(rule));
  for (const Input& input : inputs) {
    if (input.tensor != nullptr) blame = blame.after(input.tensor->blame);
  }
  return {on, blame};
}

Completion refresh_all(Machine& machine, Inputs inputs) {
  for (const Input& input : inputs) {
    if (input.tensor != nullptr && !refresh(machine, *input.tensor).ok()) return kStop;
  }
  return {};
}

// A product saves each factor for the gradient of the other. The result is the node.
Completion record(Machine& machine, Form form, Inputs inputs, const Blame& blame) {
  Node& node = make_node(machine, form);
  node.blame = blame;
  node.edges.reserve(inputs.size());
  for (const Input& input : inputs)
    node.edges.push_back(input.tensor != nullptr ? edge_to(machine, *input.tensor) : Edge{});
  if (form != Form::Product) {
    if (std::ranges::any_of(inputs, is_inference)) machine.cite(Clause::InferenceTensorSaved);
    return give(node);
  }
  node.saved.resize(2);
  for (std::size_t i = 0; i < 2; ++i) {
    const Input& other = inputs[1 - i];
    if (node.edges[i].node == nullptr) continue;
    if (is_inference(other))
      return machine.raise(ErrorKind::InferenceSaved,
                           by(Clause::InferenceTensorSaved).after(blame));
    node.saved[i] = Saved{other, other.tensor != nullptr ? other.tensor->storage->version : 0};
  }
  return give(node);
}

Blame value_blame(Inputs inputs, Clause rule) {
  Blame blame = by(rule);
  for (const Input& input : inputs) {
    if (input.tensor != nullptr) blame = blame.after(input.tensor->storage->blame);
  }
  return blame;
}

Completion operate(Machine& machine, Form form, const std::array<Input, 2>& inputs, double value) {
  if (!refresh_all(machine, inputs).ok() || !check_value(machine, value).ok()) return kStop;
  const Recording recording = decide_recording(machine, inputs);
  Tensor& result = make_tensor(machine, value);
  result.blame = recording.blame;
  result.storage->blame =
      value_blame(inputs, recording.on ? Clause::TensorRecorded : Clause::TensorNotRecorded);
  if (recording.on) {
    const Completion node = record(machine, form, inputs, recording.blame);
    if (!node.ok()) return node;
    result.grad_fn = {node.value.as<Node>()};
  }
  return give(result);
}

Tensor& make_alias(Machine& machine, Tensor& tensor, Clause rule) {
  auto& alias = machine.make<Tensor>();
  alias.storage = tensor.storage;
  alias.storage->writes = rule;
  alias.serial = ++machine.serial;
  alias.is_alias = true;
  alias.inference = tensor.inference;
  if (tensor.inference || machine.mode().inference.on) {
    alias.inference_blame =
        by(machine.cite(Clause::InferenceTensorAlias)).after(tensor.inference_blame);
  } else {
    alias.inference_blame = by(rule).after(tensor.inference_blame);
  }
  alias.blame = by(machine.cite(rule));
  return alias;
}

void record_view(Machine& machine, Tensor& view, Tensor& of) {
  Node& node = make_node(machine, Form::Linear);
  node.is_view = true;
  node.blame = view.blame;
  node.edges = {edge_to(machine, of)};
  view.grad_fn = {&node};
}

Completion refuse_recorded_change(Machine& machine, const Tensor& tensor, const Blame& blame) {
  const bool is_leaf = (tensor.base != nullptr ? tensor.base : &tensor)->grad_fn.node == nullptr;
  if (tensor.base != nullptr && (tensor.is_restricted || (is_leaf && requires_grad(tensor)))) {
    return machine.raise(ErrorKind::InPlaceOnView, by(Clause::TensorViewInPlace).after(blame));
  }
  if (is_leaf && requires_grad(tensor))
    return machine.raise(ErrorKind::InPlaceOnLeaf, by(Clause::TensorInPlaceOnLeaf).after(blame));
  return {};
}

// Writes, and only then refuses an inference tensor.
Completion write(Machine& machine, Tensor& tensor, const Input& other, double value) {
  Storage& storage = *tensor.storage;
  machine.cite(Clause::TensorInPlace);
  storage.blame = value_blame(std::array{Input{&tensor}, other}, storage.writes);
  storage.value = value;
  storage.version += 1;
  if (!tensor.inference) return {};
  if (machine.mode().inference.on) {
    machine.cite(Clause::InferenceTensorFrozen);
    return {};
  }
  if (tensor.counts_versions) {
    storage.blame = by(machine.cite(Clause::InferenceTensorDetachedWrite));
    return {};
  }
  storage.blame = by(Clause::InferenceTensorRefusedWrite);
  return machine.raise(
      ErrorKind::InferenceInPlace,
      under_mode(machine, Clause::InferenceTensorFrozen).after(tensor.inference_blame));
}

// A change through a view becomes its base's history.
Completion change_in_place(Machine& machine, Form form, Tensor& tensor, const Input& other,
                           double value, double factor) {
  std::array inputs{Input{&tensor}, other};
  Tensor& root = tensor.base != nullptr ? *tensor.base : tensor;
  if (tensor.storage->is_gradient) return machine.out_of_scope("changing a gradient in place");
  if (!refresh_all(machine, inputs).ok() || !check_value(machine, value).ok()) return kStop;
  const Recording recording = decide_recording(machine, inputs);
  if (tensor.base != nullptr) machine.cite(Clause::TensorViewInPlace);
  if (requires_grad(root) && root.grad_fn.node == nullptr)
    machine.cite(Clause::TensorInPlaceOnLeaf);
  if (!recording.on) {
    // Had it been recorded, it might have been refused.
    if (recording.blame.has_premise()) machine.steer(recording.blame.premise);
    root.blame = root.blame.after(recording.blame);
    tensor.storage->blame = tensor.storage->blame.after(recording.blame);
    return write(machine, tensor, other, value);
  }

  if (const Completion refusal = refuse_recorded_change(machine, tensor, recording.blame);
      !refusal.ok()) {
    tensor.storage->blame = refusal.value.blame.after(tensor.storage->blame);
    return refusal;
  }
  // PyTorch refuses this as a change to a leaf, unless something has read the view's grad_fn.
  if (tensor.may_seem_leaf)
    return machine.out_of_scope("changing a view whose history began with a change to its base");
  if (root.has_hooks) return machine.out_of_scope("changing a tensor that has a hook in place");
  if (form == Form::Product && other.tensor != nullptr && other.tensor->storage == tensor.storage) {
    return machine.out_of_scope("multiplying a tensor by itself in place");
  }
  // A product saves a copy of what it is about to overwrite.
  if (form == Form::Product && wants_grad(other))
    inputs[0].tensor = clone(machine, tensor).value.as<Tensor>();
  const Completion recorded = record(machine, form, inputs, recording.blame);
  if (!recorded.ok()) return recorded;
  Node& node = *recorded.value.as<Node>();
  node.edges[0] = edge_to(machine, root);
  node.factors[1] = factor;
  node.is_view = tensor.base != nullptr;
  // PyTorch wraps such a change in a node that saves the change itself.
  if (node.is_view && node.saved.empty()) node.saved.emplace_back(Saved{});
  if (const Completion written = write(machine, tensor, other, value); !written.ok())
    return written;
  root.grad_fn = {&node};
  tensor.blame = root.blame = by(Clause::TensorInPlace)
                                  .after(recording.blame)
                                  .after(tensor.inference ? tensor.storage->blame : Blame{});
  const Completion refreshed = refresh(machine, tensor);
  tensor.may_seem_leaf = false;
  return refreshed;
}

std::optional<Input> input_of(const Value& value) {
  if (auto* tensor = value.as<Tensor>()) return Input{tensor};
  if (const double* number = value.number()) return Input{nullptr, *number};
  return std::nullopt;
}

}  // namespace

Tensor& make_tensor(Machine& machine, double value) {
  auto& tensor = machine.make<Tensor>();
  tensor.storage = &machine.make<Storage>();
  tensor.storage->value = value;
  tensor.storage->is_gradient = machine.backward_passes > 0;
  tensor.serial = ++machine.serial;
  tensor.inference = machine.mode().inference.on;
  if (tensor.inference) machine.cite(Clause::InferenceTensorMade);
  tensor.inference_blame = by(Clause::InferenceTensorMade).after(machine.mode().inference.blame);
  return tensor;
}

Node& make_node(Machine& machine, Form form) {
  auto& node = machine.make<Node>();
  node.form = form;
  node.serial = ++machine.serial;
  node.thread = machine.thread;
  return node;
}

bool requires_grad(const Tensor& tensor) {
  return tensor.is_marked_leaf || tensor.grad_fn.node != nullptr ||
         (tensor.base != nullptr && requires_grad(*tensor.base));
}

Edge edge_to(Machine& machine, Tensor& tensor) {
  if (tensor.grad_fn.node != nullptr || !tensor.is_marked_leaf) return tensor.grad_fn;
  if (tensor.accumulator == nullptr) {
    tensor.accumulator = &make_node(machine, Form::Accumulate);
    tensor.accumulator->leaf = &tensor;
  }
  return {tensor.accumulator};
}

Completion refresh(Machine& machine, Tensor& tensor) {
  if (tensor.base == nullptr || tensor.version_seen == tensor.storage->version ||
      !requires_grad(tensor))
    return {};
  if (tensor.is_restricted) {
    return machine.out_of_scope(
        "using a view that was not recorded as one, after a change to it or to its base");
  }
  if (tensor.grad_fn.node == nullptr) tensor.may_seem_leaf = true;
  tensor.version_seen = tensor.storage->version;
  tensor.blame = by(Clause::TensorView).after(tensor.base->blame);
  record_view(machine, tensor, *tensor.base);
  return {};
}

Completion add(Machine& machine, const Input& left, const Input& right) {
  return operate(machine, Form::Linear, {left, right}, left.value() + right.value());
}

Completion multiply(Machine& machine, const Input& left, const Input& right) {
  return operate(machine, Form::Product, {left, right}, left.value() * right.value());
}

Completion scale(Machine& machine, Tensor& tensor, double factor) {
  const Completion result =
      operate(machine, Form::Linear, {Input{&tensor}, Input{}}, tensor.storage->value * factor);
  if (Node* node = result.ok() ? result.value.as<Tensor>()->grad_fn.node : nullptr)
    node->factors[0] = factor;
  return result;
}

Completion clone(Machine& machine, Tensor& tensor) { return scale(machine, tensor, 1); }

// An inference tensor's views know nothing of their base.
Tensor& make_view(Machine& machine, Tensor& tensor) {
  if (tensor.inference) return make_alias(machine, tensor, Clause::InferenceTensorAlias);
  Tensor& result = make_alias(machine, tensor, Clause::TensorView);
  result.base = tensor.base != nullptr ? tensor.base : &tensor;
  result.base->has_views = true;
  result.version_seen = tensor.storage->version;
  return result;
}

Completion view(Machine& machine, Tensor& tensor) {
  if (!refresh(machine, tensor).ok()) return kStop;
  Tensor& result = make_view(machine, tensor);
  if (tensor.inference) return give(result);
  const bool records = machine.mode().grad.on && !machine.mode().inference.on;
  const Clause rule =
      !records && requires_grad(tensor) ? Clause::TensorUnrecordedView : Clause::TensorView;
  result.blame = under_mode(machine, machine.cite(rule)).after(tensor.blame);
  result.is_restricted = !records || tensor.is_restricted;
  if (records && requires_grad(tensor)) record_view(machine, result, tensor);
  return give(result);
}

Tensor& detach(Machine& machine, Tensor& tensor) {
  Tensor& result = make_alias(machine, tensor, Clause::TensorDetach);
  result.counts_versions = !machine.mode().inference.on;
  return result;
}

Completion add_in_place(Machine& machine, Tensor& tensor, const Input& other, double factor) {
  return change_in_place(machine, Form::Linear, tensor, other,
                         tensor.storage->value + factor * other.value(), factor);
}

Completion run_tensor(const Step& step) {
  const double value = *step.value().number();
  if (!check_value(step.machine, value).ok()) return kStop;
  Tensor& tensor = make_tensor(step.machine, value);
  tensor.is_marked_leaf = step.statement.requires_grad;
  tensor.blame = tensor.storage->blame = by(step.machine.cite(Clause::TensorFactory));
  return give(tensor);
}

Completion run_arithmetic(const Step& step) {
  const auto left = input_of(step.value_of(step.statement.args[0]));
  const auto right = input_of(step.value_of(step.statement.args[1]));
  if (!left || !right || (left->tensor == nullptr && right->tensor == nullptr)) {
    return step.machine.trap("arithmetic needs two tensors, or a tensor and a number");
  }
  return step.statement.op == Op::Add ? add(step.machine, *left, *right)
                                      : multiply(step.machine, *left, *right);
}

Completion run_in_place(const Step& step) {
  auto& tensor = step.subject<Tensor>();
  const auto other = input_of(step.value());
  if (!other) return step.machine.trap("'value' must be a tensor or a number");
  if (step.statement.op == Op::AddInPlace) return add_in_place(step.machine, tensor, *other);
  return change_in_place(step.machine, Form::Product, tensor, *other,
                         tensor.storage->value * other->value(), 1);
}

Completion run_set_requires_grad(const Step& step) {
  Machine& machine = step.machine;
  auto& tensor = step.subject<Tensor>();
  const bool wanted = step.statement.enabled;
  if (tensor.base != nullptr || tensor.has_views || tensor.storage->is_gradient) {
    return machine.out_of_scope("changing whether a gradient, a view or its base requires grad");
  }
  const Blame blame = by(machine.cite(Clause::TensorRequiresGrad)).after(tensor.blame);
  if (!wanted && tensor.grad_fn.node != nullptr)
    return machine.raise(ErrorKind::NonLeafFlag, blame);
  if (wanted && tensor.inference && !machine.mode().inference.on) {
    return machine.raise(
        ErrorKind::InferenceRequiresGrad,
        under_mode(machine, Clause::InferenceTensorFrozen).after(tensor.inference_blame));
  }
  if (blame.has_premise()) machine.steer(blame.premise);  // It might have been refused.
  if (tensor.inference) machine.cite(Clause::InferenceTensorFrozen);
  tensor.is_marked_leaf = wanted && tensor.grad_fn.node == nullptr;
  tensor.blame = blame;
  return {};
}

}  // namespace gradspec::engine
