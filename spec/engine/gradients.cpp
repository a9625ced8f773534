// What each kind of node does in a backward pass. It computes with ordinary operations, so whether
// a gradient is itself recorded follows from the mode.
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

using Form = Node::Form;

Completion differentiate_built_in(Machine& machine, Node& node, Gradients& gradients) {
  Tensor* gradient = gradients.front();
  gradients.assign(node.edges.size(), nullptr);
  if (const Completion saved = check_saved(machine, node); !saved.ok()) {
    return gradient == nullptr && node.is_view
               ? machine.out_of_scope("a missing gradient for a changed view")
               : saved;
  }
  if (gradient == nullptr) return {};
  if (node.is_view && !machine.is_on(Flag::Grad) && requires_grad(*gradient)) {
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

}  // namespace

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
    case Form::Linear:
    case Form::Product: break;
  }
  return differentiate_built_in(machine, node, gradients);
}

}  // namespace gradspec::engine
