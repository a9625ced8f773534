// The built-in optimizers. C++ has no decorator for a user's own `step`.
#include <torch/optim/adagrad.h>
#include <torch/optim/adam.h>
#include <torch/optim/adamw.h>
#include <torch/optim/rmsprop.h>
#include <torch/optim/sgd.h>

#include "interpreter.hpp"

namespace adapter {
namespace {

constexpr double kLearningRate = 0.5;

Optimizer make_optimizer(const Step& step) {
  namespace optim = torch::optim;
  if (step["differentiable"].get<bool>()) throw Unsupported("no C++ optimizer is differentiable");
  const std::vector<Tensor> parameters = {step.named<Tensor>("parameter")};
  const Json& kind = step["kind"];
  if (kind == "SGD") return std::make_shared<optim::SGD>(parameters, kLearningRate);
  if (kind == "Adam") return std::make_shared<optim::Adam>(parameters, kLearningRate);
  if (kind == "AdamW") return std::make_shared<optim::AdamW>(parameters, kLearningRate);
  if (kind == "Adagrad") return std::make_shared<optim::Adagrad>(parameters, kLearningRate);
  if (kind == "RMSprop") return std::make_shared<optim::RMSprop>(parameters, kLearningRate);
  throw Unsupported("C++ has no optimizer " + kind.dump());
}

Value take_step(const Step& step, Interpreter& interpreter) {
  const auto optimizer = step.named<Optimizer>();
  if (step["closure"].is_null()) return or_none(optimizer->step());
  return or_none(optimizer->step([&interpreter, closure = step.named<Closure>("closure")] {
    const Value loss = interpreter.call(closure, {});
    if (!std::holds_alternative<Tensor>(loss) && !std::holds_alternative<None>(loss)) {
      throw Unsupported("a C++ optimizer's closure can return only a tensor");
    }
    return or_undefined(loss);
  }));
}

}  // namespace

bool Interpreter::run_optimizer_statement(const std::string& op, const Step& step) {
  if (op == "optimizer") {
    step.bind(make_optimizer(step));
  } else if (op == "step") {
    step.bind(take_step(step, *this));
  } else {
    return false;
  }
  return true;
}

}  // namespace adapter
