// What each kind of node does in a backward pass. It computes with ordinary operations, so whether
// a gradient is itself recorded follows from the mode.
#include "spec/engine/rules.hpp"
#include "spec/engine/tape.hpp"

namespace gradspec::engine {
namespace {

using Form = Node::Form;

// Stores a result that is a tensor.
Completion into(Tensor*& gradient, const Completion& outcome) {
  if (outcome.ok()) gradient = outcome.value.as<Tensor>();
  return outcome;
}

Completion check_gradient(Machine& machine, const Value& value) {
  auto* tensor = value.as<Tensor>();
  if (tensor == nullptr && !value.is_null())
    return machine.trap("a gradient must be a tensor or null");
  if (machine.mode().inference.on || (tensor != nullptr && tensor->inference)) {
    return machine.out_of_scope("inference mode or an inference tensor in a backward pass");
  }
  return tensor != nullptr ? refresh(machine, *tensor) : Completion{};
}

Value value_of(Tensor* gradient, Clause rule) {
  return gradient != nullptr ? Value{gradient, by(rule)} : Value{{}, by(rule)};
}

// The program's own code runs with grad mode equal to create_graph, or as a hook before it left it.
Completion call_in_backward(Machine& machine, Object& function, const Arguments& arguments) {
  const bool before = machine.mode().grad.on;
  machine.cite(Clause::BackwardMode);
  const Completion outcome = call(machine, function, arguments);
  Flag& grad = machine.mode().grad;
  if (grad.on != before) grad.restore(grad, machine.cite(Clause::BackwardNodeMode));
  return outcome;
}

Completion accumulate(Machine& machine, Tensor& leaf, Tensor* gradient) {
  if (gradient == nullptr || !requires_grad(leaf)) return {};
  if (leaf.grad_fn.node != nullptr)
    return machine.out_of_scope("a leaf that has since been changed in place");
  if (gradient->is_alias)
    return machine.out_of_scope("a view or a detached tensor as a leaf's gradient");
  Tensor* earlier = leaf.gradient;
  if (earlier == nullptr) return into(leaf.gradient, clone(machine, *gradient));
  if (machine.mode().grad.on) return into(leaf.gradient, add(machine, {earlier}, {gradient}));
  if (earlier->inference || earlier->has_views)
    return machine.out_of_scope("adding to a gradient that is an inference tensor or has views");
  earlier->storage->value += gradient->storage->value;
  earlier->storage->version += 1;
  earlier->storage->blame = earlier->storage->blame.after(gradient->storage->blame);
  return {};
}

Completion differentiate_built_in(Machine& machine, Node& node, Gradients& gradients) {
  Tensor* gradient = gradients.front();
  gradients.assign(node.edges.size(), nullptr);
  if (const Completion saved = check_saved(machine, node); !saved.ok()) {
    return gradient == nullptr && node.is_view
               ? machine.out_of_scope("a missing gradient for a changed view")
               : saved;
  }
  if (gradient == nullptr) return {};
  if (node.is_view && !machine.mode().grad.on && requires_grad(*gradient)) {
    return machine.out_of_scope(
        "a gradient that requires grad passing through a view with grad off");
  }
  for (std::size_t i = node.edges.size(); i-- > 0;) {
    if (node.edges[i].node == nullptr) continue;
    Completion outcome = give(*gradient);
    if (node.form == Form::Product) {
      outcome = multiply(machine, {gradient}, node.saved[i].value_or(Saved{}).input);
    } else if (node.factors.at(i) != 1 || node.is_view) {
      outcome = scale(machine, *gradient, node.factors.at(i));
    }
    if (!into(gradients[i], outcome).ok()) return outcome;
  }
  return {};
}

// An unused tensor output gets zero, and any other output gets null.
Arguments backward_arguments(Machine& machine, Node& node, const Gradients& gradients) {
  Arguments arguments{{Value{&node}}};
  for (std::size_t i = 0; i < node.output_is_tensor.size(); ++i) {
    Tensor* gradient = gradients[i];
    if (gradient == nullptr && node.output_is_tensor[i]) {
      gradient = &make_tensor(machine, 0);
      gradient->blame = by(Clause::FunctionBackward);
    }
    arguments.positional.push_back(value_of(gradient, Clause::FunctionBackward));
  }
  return arguments;
}

Completion differentiate_custom(Machine& machine, Node& node, Gradients& gradients) {
  Function* backward = node.function->method("backward");
  if (backward == nullptr) return machine.trap("this custom function has no 'backward'");
  const Arguments arguments = backward_arguments(machine, node, gradients);
  machine.steer(Clause::FunctionBackward);
  const Completion outcome = call_in_backward(machine, *backward, arguments);
  if (!outcome.ok()) return outcome;

  const std::vector<Value> results = items_of(outcome.value);
  if (results.size() < node.inputs.size())
    return machine.trap("'backward' must return a gradient, or null, for each input");
  gradients.assign(node.inputs.size(), nullptr);
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (!check_gradient(machine, results[i]).ok()) return kStop;
    if (results[i].is_null()) continue;
    if (i >= node.inputs.size() || node.inputs[i].as<Tensor>() == nullptr) {
      return machine.trap("'backward' must return null for an input that is not a tensor");
    }
    gradients[i] = results[i].as<Tensor>();
  }
  return {};
}

}  // namespace

Completion check_saved(Machine& machine, const Node& node) {
  for (const std::optional<Saved>& saved : node.saved) {
    if (!saved) continue;
    Tensor* tensor = saved->input.tensor;
    if (node.freed) {
      const bool is_number = node.form != Node::Form::Custom && tensor == nullptr;
      const Clause rule = is_number ? Clause::BackwardSavesNumber : Clause::BackwardFrees;
      return machine.raise(ErrorKind::DifferentiateTwice, by(rule).after(node.blame));
    }
    if (tensor != nullptr && tensor->is_restricted && !refresh(machine, *tensor).ok()) return kStop;
    if (tensor != nullptr && tensor->storage->version != saved->version) {
      return machine.raise(ErrorKind::ModifiedInPlace,
                           by(Clause::BackwardVersion).after(node.blame));
    }
  }
  return {};
}

Completion run_hooks(Machine& machine, Node& node, Gradients& gradients) {
  // By output, and then in the order of registration.
  std::ranges::stable_sort(node.hooks, {}, &Hook::output);
  for (const Hook& hook : node.hooks) {
    Tensor*& gradient = gradients[hook.output];
    if (hook.output != node.hooks.front().output) return machine.unspecified(Clause::BackwardOrder);
    machine.steer(Clause::BackwardHook);
    const Completion outcome =
        call_in_backward(machine, *hook.function, {{value_of(gradient, Clause::BackwardHook)}});
    if (!outcome.ok()) return outcome;
    if (!check_gradient(machine, outcome.value).ok()) return kStop;
    if (outcome.value.is_null()) continue;
    if (gradient == nullptr) return machine.out_of_scope("a hook that replaces a missing gradient");
    gradient = outcome.value.as<Tensor>();
  }
  return {};
}

Completion differentiate(Machine& machine, Node& node, Gradients& gradients) {
  switch (node.form) {
    case Form::Accumulate: {
      const Completion outcome = accumulate(machine, *node.leaf, gradients.front());
      gradients.clear();
      return outcome;
    }
    case Form::Custom: return differentiate_custom(machine, node, gradients);
    case Form::Once:
      return machine.raise(ErrorKind::OnceDifferentiable, Clause::FunctionOnceDifferentiable);
    case Form::Unknown:
      return machine.out_of_scope("differentiating an update by an optimizer other than SGD");
    default: return differentiate_built_in(machine, node, gradients);
  }
}

}  // namespace gradspec::engine
