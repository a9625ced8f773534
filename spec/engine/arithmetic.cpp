// What each built-in operation computes. rules/tensor.cpp decides whether it is recorded.
#include <cmath>

#include "spec/engine/rules/rules.hpp"
#include "spec/language/operators.hpp"

namespace gradspec::engine {
namespace {

using Form = Node::Form;

Completion perform_if_finite(Machine& machine, const Operation& operation) {
  return std::isfinite(operation.value)
             ? perform(machine, operation)
             : machine.out_of_scope("a result that is not a known number");
}

// `+=` and its like.
Completion augment(Machine& machine, std::string_view sign, Tensor& tensor, const Input& other) {
  if (sign == "+=" || sign == "-=")
    return add_in_place(machine, tensor, other, sign == "+=" ? 1 : -1);
  if (sign == "*=") return multiply_in_place(machine, tensor, other);
  if (other.value() == 0 ||
      (other.tensor != nullptr && is_recorded(machine, std::array{Input{&tensor}, other})))
    return machine.out_of_scope("dividing in place by zero, or by a tensor while that is recorded");
  return multiply_in_place(machine, tensor, other, true);
}

}  // namespace

std::optional<Input> input_of(const Value& value) {
  if (auto* tensor = value.as<Tensor>()) return Input{tensor};
  if (const double* number = value.number()) return Input{nullptr, *number};
  return std::nullopt;
}

Tensor* only_tensor_in(const Arguments& arguments) {
  const bool has_one = arguments.positional.size() == 1 && arguments.keywords.empty();
  return has_one ? arguments.positional.front().as<Tensor>() : nullptr;
}

Completion add(Machine& machine, const Input& left, const Input& right) {
  return perform(machine, {Form::Linear, {left, right}, left.value() + right.value()});
}

Completion subtract(Machine& machine, const Input& left, const Input& right) {
  return perform(machine, {Form::Linear, {left, right}, left.value() - right.value(), {1, -1}});
}

Completion multiply(Machine& machine, const Input& left, const Input& right) {
  return perform(machine, {Form::Product, {left, right}, left.value() * right.value()});
}

// A number over a tensor is its reciprocal times that number.
Completion divide(Machine& machine, const Input& left, const Input& right) {
  if (left.tensor != nullptr)
    return perform_if_finite(machine,
                             {Form::Quotient, {left, right}, left.value() / right.value()});
  const Completion inverse =
      perform_if_finite(machine, {Form::Reciprocal, {right, {}}, 1 / right.value()});
  return inverse.ok() ? multiply(machine, {tensor_in(inverse)}, left) : inverse;
}

Completion power(Machine& machine, const Input& base, const Input& exponent) {
  if (exponent.tensor != nullptr && base.value() <= 0)
    return machine.out_of_scope("a tensor as the power of a number that is not above zero");
  // PyTorch leaves a term out of the second derivative there.
  if (exponent.value() == 0 && wants_grad(base) && is_recorded(machine, std::array{exponent}))
    return machine.out_of_scope("a power of zero in which both tensors require grad");
  return perform_if_finite(
      machine, {Form::Power, {base, exponent}, std::pow(base.value(), exponent.value())});
}

Completion logarithm(Machine& machine, const Input& input) {
  return perform_if_finite(machine, {Form::Logarithm, {input, {}}, std::log(input.value())});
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
  return perform(machine,
                 {Form::Linear, {Input{&tensor}}, tensor.storage->value * factor, {factor, 1}});
}

Completion clone(Machine& machine, Tensor& tensor) { return scale(machine, tensor, 1); }

Completion convert(Machine& machine, Tensor& tensor, const Layout& layout) {
  return perform(machine,
                 {.inputs = {Input{&tensor}}, .value = tensor.storage->value, .layout = layout});
}

Completion view(Machine& machine, Tensor& tensor) {
  if (tensor.layout == kBatch) return machine.unspecified(Clause::TransformOtherSteps);
  return perform(machine, {.inputs = {Input{&tensor}}, .kind = Operation::Kind::View});
}

Completion detach(Machine& machine, Tensor& tensor) {
  return perform(machine, {.inputs = {Input{&tensor}}, .kind = Operation::Kind::Detach});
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

}  // namespace gradspec::engine
