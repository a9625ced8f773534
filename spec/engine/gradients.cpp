// What each kind of node does in a backward pass. It computes with ordinary operations, so whether
// a gradient is itself recorded follows from the mode.
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

using Form = Node::Form;

// The derivative of a quotient, a power or the like by one of its inputs.
Completion slope(Machine& machine, const Node& node, std::size_t by) {
  const auto saved = [&](std::size_t index) { return node.saved[index].value_or(Saved{}).input; };
  const auto times = [&](const Completion& first, const Input& second) {
    return first.ok() ? multiply(machine, {first.value.as<Tensor>()}, second) : first;
  };
  const Input one{nullptr, 1};
  const Input minus_one{nullptr, -1};
  if (node.form == Form::Logarithm) return divide(machine, one, saved(0));
  if (node.form == Form::Reciprocal) return times(multiply(machine, saved(2), saved(2)), minus_one);
  if (node.form == Form::Quotient) {
    const Completion once = divide(machine, saved(0), saved(1));
    return times(once.ok() ? divide(machine, {once.value.as<Tensor>()}, saved(1)) : once,
                 minus_one);
  }
  if (by == 1) return times(logarithm(machine, saved(0)), saved(2));
  Input lower{nullptr, saved(1).number - 1};
  if (saved(1).tensor != nullptr && !into(lower.tensor, add(machine, saved(1), minus_one)).ok())
    return kStop;
  return times(power(machine, saved(0), lower), saved(1));
}

Completion pass_through(Machine& machine, const Node& node, std::size_t by, Tensor& gradient) {
  const Input second = node.saved[1].value_or(Saved{}).input;
  if (node.form == Form::Quotient && by == 0) return divide(machine, {&gradient}, second);
  if (node.form == Form::Power && second.tensor == nullptr && second.number == 0)
    return give(make_tensor(machine, 0));
  const Completion factor = slope(machine, node, by);
  return factor.ok() ? multiply(machine, {&gradient}, {factor.value.as<Tensor>()}) : factor;
}

Completion differentiate_built_in(Machine& machine, Node& node, Gradients& gradients) {
  Tensor* gradient = gradients.front();
  gradients.assign(node.edges.size(), nullptr);
  if (const Completion saved = unpack_saved(machine, node); !saved.ok()) {
    return gradient == nullptr && node.is_view
               ? machine.out_of_scope("a missing gradient for a changed view")
               : saved;
  }
  if (gradient == nullptr) return {};
  if (node.is_view && !machine.is_on(Flag::Grad) && requires_grad(*gradient)) {
    return machine.out_of_scope(
        "a gradient that requires grad passing through a view with grad off");
  }
  if (node.is_view) note_possible_alias(machine, *gradient);
  for (std::size_t i = node.edges.size(); i-- > 0;) {
    if (node.edges[i].node == nullptr) continue;
    Completion outcome = give(*gradient);
    if (node.is_matmul) {
      outcome = matmul(machine, *gradient, *node.saved[i].value_or(Saved{}).input.tensor, true);
    } else if (node.form == Form::Product) {
      outcome = multiply(machine, {gradient}, node.saved[i].value_or(Saved{}).input);
    } else if (node.form != Form::Linear) {
      outcome = pass_through(machine, node, i, *gradient);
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
    case Form::Product:
    case Form::Quotient:
    case Form::Reciprocal:
    case Form::Power:
    case Form::Logarithm: break;
  }
  return differentiate_built_in(machine, node, gradients);
}

}  // namespace gradspec::engine
