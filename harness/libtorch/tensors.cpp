// Tensors, which are float64 scalars, and their gradients.
#include <torch/csrc/autograd/autograd.h>
#include <torch/types.h>

#include "interpreter.hpp"

namespace adapter {
namespace {

Tensor make_tensor(const Step& step) {
  const auto number = expect<double>(step.evaluate(step["value"]));
  const auto options =
      torch::dtype(torch::kFloat64).requires_grad(step["requires_grad"].get<bool>());
  if (step["factory"] == "full") return torch::full({}, number, options);
  if (step["factory"] == "scalar_tensor") return torch::scalar_tensor(number, options);
  return torch::tensor(number, options);
}

// Calls `action` with a tensor or a number, so that C++ picks the overload for each.
Tensor with_operand(const Value& operand, const auto& action) {
  if (const auto* tensor = std::get_if<Tensor>(&operand)) return action(*tensor);
  return action(expect<double>(operand));
}

Tensor arithmetic(const Step& step, const auto& operation) {
  const Values pair = step.arguments();
  if (const auto* left = std::get_if<double>(&pair.at(0))) {
    return operation(*left, expect<Tensor>(pair.at(1)));
  }
  const auto left = expect<Tensor>(pair.at(0));
  return with_operand(pair.at(1), [&](const auto& right) { return operation(left, right); });
}

bool retains_graph(const Step& step) {
  return step["retain_graph"].get<bool>() || step["create_graph"].get<bool>();
}

}  // namespace

bool Interpreter::run_tensor_statement(const std::string& op, const Step& step) {
  const auto tensor = [&] { return step.named<Tensor>(); };
  const auto value = [&] { return step.evaluate(step["value"]); };
  if (op == "tensor") {
    step.bind(leaves_.emplace_back(make_tensor(step)));
  } else if (op == "add") {
    step.bind(arithmetic(step, std::plus()));
  } else if (op == "mul") {
    step.bind(arithmetic(step, std::multiplies()));
  } else if (op == "clone") {
    step.bind(tensor().clone());
  } else if (op == "view") {
    step.bind(tensor().view(at::IntArrayRef()));
  } else if (op == "detach") {
    step.bind(tensor().detach());
  } else if (op == "add_in_place") {
    with_operand(value(), [&](const auto& other) { return tensor().add_(other); });
  } else if (op == "mul_in_place") {
    with_operand(value(), [&](const auto& other) { return tensor().mul_(other); });
  } else if (op == "mul_into") {
    const Values pair = step.arguments();
    Tensor out = tensor();
    torch::mul_out(out, expect<Tensor>(pair.at(0)), expect<Tensor>(pair.at(1)));
  } else if (op == "set_requires_grad") {
    tensor().requires_grad_(step["to"].get<bool>());
  } else if (op == "backward") {
    tensor().backward({}, retains_graph(step), step["create_graph"].get<bool>());
  } else if (op == "grad") {
    step.bind(torch::autograd::grad({tensor()}, {step.named<Tensor>("wrt")}, {},
                                    retains_graph(step), step["create_graph"].get<bool>())[0]);
  } else if (op == "gradient_of") {
    step.bind(or_none(tensor().grad()));
  } else if (op == "set_gradient") {
    tensor().mutable_grad() = or_undefined(value());
  } else if (op == "hook") {
    tensor().register_hook([this, hook = step.named<Closure>("calls")](const Tensor& gradient) {
      return or_undefined(call(hook, {or_none(gradient)}));
    });
  } else if (op == "kernel_error") {
    torch::div(torch::ones({}, torch::kLong), torch::zeros({}, torch::kLong), "trunc");
  } else {
    return false;
  }
  return true;
}

}  // namespace adapter
