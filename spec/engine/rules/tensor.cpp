// tensor.yaml.
#include <algorithm>
#include <cmath>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/language/operators.hpp"

namespace gradspec::engine {
namespace {

using Form = Node::Form;

Completion check_value(Machine& machine, double value) {
  return std::abs(value) > kLargestValue
             ? machine.out_of_scope("a tensor beyond plus or minus a million")
             : Completion{};
}

// tensor.recorded and tensor.not-recorded
bool is_recorded(const Machine& machine, Inputs inputs) {
  return machine.is_on(Flag::Grad) && std::ranges::any_of(inputs, wants_grad) &&
         !inference_prevents_recording(machine, inputs);
}

Completion refresh_all(Machine& machine, Inputs inputs) {
  for (const Input& input : inputs) {
    if (input.tensor != nullptr && !refresh(machine, *input.tensor).ok()) return kStop;
  }
  return {};
}

// A product saves each factor for the gradient of the other. The result is the node.
Completion record(Machine& machine, Form form, Inputs inputs, const Attribution& why) {
  Node& node = make_node(machine, form);
  blame::node_made(machine, node, inputs, why);
  node.edges.reserve(inputs.size());
  for (const Input& input : inputs)
    node.edges.push_back(input.tensor != nullptr ? edge_to(machine, *input.tensor) : Edge{});
  if (form != Form::Product) return give(node);
  node.saved.resize(2);
  for (std::size_t i = 0; i < 2; ++i) {
    const Input& other = inputs[1 - i];
    if (node.edges[i].node == nullptr) continue;
    if (const Completion saving = check_may_save(machine, other, node); !saving.ok()) return saving;
    node.saved[i] = Saved{other, other.tensor != nullptr ? other.tensor->storage->version : 0};
  }
  return give(node);
}

Completion operate(Machine& machine, Form form, const std::array<Input, 2>& inputs, double value) {
  if (!refresh_all(machine, inputs).ok() || !check_value(machine, value).ok()) return kStop;
  const bool recorded = is_recorded(machine, inputs);
  const Attribution why = blame::recording(machine, inputs, recorded);
  Tensor& result = make_tensor(machine, value);
  blame::computed(result, inputs, recorded, why);
  if (recorded) {
    const Completion node = record(machine, form, inputs, why);
    if (!node.ok()) return node;
    result.grad_fn = {node.value.as<Node>()};
  }
  return give(result);
}

Tensor& make_alias(Machine& machine, Tensor& tensor) {
  auto& alias = machine.make<Tensor>();
  alias.storage = tensor.storage;
  alias.serial = ++machine.serial;
  alias.is_alias = true;
  set_inference_of_alias(alias, tensor);
  return alias;
}

void record_view(Machine& machine, Tensor& view, Tensor& of) {
  Node& node = make_node(machine, Form::Linear);
  node.is_view = true;
  node.edges = {edge_to(machine, of)};
  view.grad_fn = {&node};
  blame::view_recorded(node, view);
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

Completion write(Machine& machine, Tensor& tensor, const Input& other, double value) {
  blame::writing(machine, tensor, other);
  tensor.storage->value = value;
  tensor.storage->version += 1;
  return check_may_have_written(machine, tensor);
}

// tensor.in-place. A change through a view becomes its base's history.
Completion change_in_place(Machine& machine, Form form, Tensor& tensor, const Input& other,
                           double value, double factor) {
  std::array inputs{Input{&tensor}, other};
  Tensor& root = root_of(tensor);
  if (tensor.storage->is_gradient) return machine.out_of_scope("changing a gradient in place");
  if (!refresh_all(machine, inputs).ok() || !check_value(machine, value).ok()) return kStop;
  const bool recorded = is_recorded(machine, inputs);
  const Attribution why = blame::recording(machine, inputs, recorded);
  blame::changing(machine, tensor, recorded, why);
  if (!recorded) return write(machine, tensor, other, value);

  if (const Completion refusal = refuse_recorded_change(machine, tensor, why); !refusal.ok()) {
    blame::change_refused(tensor, refusal);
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
  const Completion made = record(machine, form, inputs, why);
  if (!made.ok()) return made;
  Node& node = *made.value.as<Node>();
  node.edges[0] = edge_to(machine, root);
  node.factors[1] = factor;
  node.is_view = tensor.base != nullptr;
  // PyTorch wraps such a change in a node that saves the change itself.
  if (node.is_view && node.saved.empty()) node.saved.emplace_back(Saved{});
  if (const Completion written = write(machine, tensor, other, value); !written.ok())
    return written;
  root.grad_fn = {&node};
  blame::change_recorded(tensor, why);
  const Completion refreshed = refresh(machine, tensor);
  tensor.may_seem_leaf = false;
  return refreshed;
}

// Of its two inputs and its result, those that an operation saves.
std::array<bool, 3> saved_by(Form form, const std::array<Input, 2>& inputs) {
  if (form == Form::Quotient) return {wants_grad(inputs[1]), true, false};
  if (form == Form::Reciprocal) return {false, false, true};
  return {true, form == Form::Power, inputs[1].tensor != nullptr};
}

Completion operate_and_save(Machine& machine, Form form, const std::array<Input, 2>& inputs,
                            double value) {
  if (!std::isfinite(value)) return machine.out_of_scope("a result that is not a known number");
  const Completion result = operate(machine, form, inputs, value);
  Node* node = result.ok() ? result.value.as<Tensor>()->grad_fn.node : nullptr;
  if (node == nullptr) return result;
  const std::array all{inputs[0], inputs[1], Input{result.value.as<Tensor>()}};
  node->saved.resize(all.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!saved_by(form, inputs)[i]) continue;
    if (const Completion saving = check_may_save(machine, all[i], *node); !saving.ok())
      return saving;
    node->saved[i] = Saved{all[i], all[i].tensor != nullptr ? all[i].tensor->storage->version : 0};
  }
  return result;
}

Completion subtract(Machine& machine, const Input& left, const Input& right) {
  const Completion result =
      operate(machine, Form::Linear, {left, right}, left.value() - right.value());
  if (Node* node = result.ok() ? result.value.as<Tensor>()->grad_fn.node : nullptr)
    node->factors[1] = -1;
  return result;
}

// `+=` and its like.
Completion augment(Machine& machine, std::string_view sign, Tensor& tensor, const Input& other) {
  if (sign == "+=" || sign == "-=")
    return add_in_place(machine, tensor, other, sign == "+=" ? 1 : -1);
  const double value = calculate(sign, tensor.storage->value, other.value());
  if (sign == "*=") return change_in_place(machine, Form::Product, tensor, other, value, 1);
  if (other.value() == 0 ||
      (other.tensor != nullptr && is_recorded(machine, std::array{Input{&tensor}, other})))
    return machine.out_of_scope("dividing in place by zero, or by a tensor while that is recorded");
  const Input factor = other.tensor != nullptr ? other : Input{nullptr, 1 / other.number};
  return change_in_place(machine, Form::Product, tensor, factor, value, 1);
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
  set_inference_of_new(machine, tensor);
  blame::tensor_made(machine, tensor);
  return tensor;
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
  blame::view_refreshed(tensor);
  record_view(machine, tensor, *tensor.base);
  return {};
}

Completion add(Machine& machine, const Input& left, const Input& right) {
  return operate(machine, Form::Linear, {left, right}, left.value() + right.value());
}

Completion multiply(Machine& machine, const Input& left, const Input& right) {
  return operate(machine, Form::Product, {left, right}, left.value() * right.value());
}

// A number over a tensor is its reciprocal times that number.
Completion divide(Machine& machine, const Input& left, const Input& right) {
  if (left.tensor != nullptr)
    return operate_and_save(machine, Form::Quotient, {left, right}, left.value() / right.value());
  const Completion inverse =
      operate_and_save(machine, Form::Reciprocal, {right, {}}, 1 / right.value());
  return inverse.ok() ? multiply(machine, {inverse.value.as<Tensor>()}, left) : inverse;
}

Completion power(Machine& machine, const Input& base, const Input& exponent) {
  if (exponent.tensor != nullptr && base.value() <= 0)
    return machine.out_of_scope("a tensor as the power of a number that is not above zero");
  // PyTorch leaves a term out of the second derivative there.
  if (exponent.value() == 0 && wants_grad(base) && is_recorded(machine, std::array{exponent}))
    return machine.out_of_scope("a power of zero in which both tensors require grad");
  return operate_and_save(machine, Form::Power, {base, exponent},
                          std::pow(base.value(), exponent.value()));
}

Completion logarithm(Machine& machine, const Input& input) {
  return operate_and_save(machine, Form::Logarithm, {input, {}}, std::log(input.value()));
}

Completion compute_on_tensors(Machine& machine, std::string_view sign, const Value& left,
                              const Value& right) {
  const auto first = input_of(left);
  const auto second = input_of(right);
  if (!first || !second) return machine.trap("arithmetic needs tensors or numbers");
  if (is_augmented(sign) && first->tensor != nullptr) {
    const Completion changed = augment(machine, sign, *first->tensor, *second);
    return changed.ok() ? give(left) : changed;
  }
  if (sign.starts_with('+')) return add(machine, *first, *second);
  if (sign == "*" || sign == "*=") return multiply(machine, *first, *second);
  if ((is_inference(*first) && wants_grad(*first)) ||
      (is_inference(*second) && wants_grad(*second)))
    return machine.out_of_scope("this operator on an inference tensor that requires grad");
  if (sign.starts_with('-')) return subtract(machine, *first, *second);
  return sign == "**" ? power(machine, *first, *second) : divide(machine, *first, *second);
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
  Tensor& result = make_alias(machine, tensor);
  blame::view_made(machine, result, tensor);
  if (tensor.inference) return result;
  result.base = &root_of(tensor);
  result.base->has_views = true;
  result.version_seen = tensor.storage->version;
  return result;
}

// tensor.view. One that is not recorded still requires grad if its base does
// (tensor.unrecorded-view).
Completion view(Machine& machine, Tensor& tensor) {
  if (!refresh(machine, tensor).ok()) return kStop;
  Tensor& result = make_view(machine, tensor);
  if (tensor.inference) return give(result);
  const bool records = machine.is_on(Flag::Grad) && !machine.is_on(Flag::Inference);
  blame::viewed(machine, result, tensor, records);
  result.is_restricted = !records || tensor.is_restricted;
  if (records && requires_grad(tensor)) record_view(machine, result, tensor);
  return give(result);
}

// tensor.detach
Tensor& detach(Machine& machine, Tensor& tensor) {
  Tensor& result = make_alias(machine, tensor);
  result.counts_versions = !machine.is_on(Flag::Inference);
  blame::detached(machine, result, tensor);
  return result;
}

Completion add_in_place(Machine& machine, Tensor& tensor, const Input& other, double factor) {
  return change_in_place(machine, Form::Linear, tensor, other,
                         tensor.storage->value + factor * other.value(), factor);
}

// tensor.factory: the mode has no say in whether it requires grad.
Completion run_tensor(const Step& step) {
  const double value = *step.value().number();
  if (!check_value(step.machine, value).ok()) return kStop;
  Tensor& tensor = make_tensor(step.machine, value);
  tensor.is_marked_leaf = step.statement.requires_grad;
  blame::made_by_factory(step.machine, tensor);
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

// tensor.requires-grad
Completion run_set_requires_grad(const Step& step) {
  Machine& machine = step.machine;
  auto& tensor = step.subject<Tensor>();
  const bool wanted = step.statement.enabled;
  if (tensor.base != nullptr || tensor.has_views || tensor.storage->is_gradient) {
    return machine.out_of_scope("changing whether a gradient, a view or its base requires grad");
  }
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
