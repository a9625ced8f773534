// optimizer.yaml. The decorator on `step` is a wrapper as in metadata.cpp (optimizer.metadata).
#include <cmath>
#include <utility>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

constexpr double kLearningRate = 0.5;

Instance* optimizer_in(const Arguments& arguments) {
  auto* self = arguments.positional.empty() ? nullptr : arguments.positional.front().as<Instance>();
  return self != nullptr && self->parameter != nullptr ? self : nullptr;
}

// optimizer.closure
Completion call_closure(Machine& machine, const Value& closure) {
  if (closure.as<Function>() == nullptr) return machine.trap("a closure must be a function");
  const ModeHistory why = blame::starting_closure(machine);
  const Setting before = std::exchange(machine.mode()[Flag::Grad], Setting::On);
  const Completion outcome = call(machine, *closure.object(), {});
  machine.mode()[Flag::Grad] = before;
  blame::grad_put_back(machine, why);
  return blame::closure_ended(machine, outcome);
}

// Any update but SGD's is some unknown number that is made from the gradient.
Completion unknown_change(Machine& machine, Instance& optimizer, Tensor& gradient) {
  if (optimizer.state_unknown || machine.is_on(Flag::Inference) || optimizer.parameter->inference ||
      gradient.inference) {
    return machine.out_of_scope(
        "this optimizer's state after a differentiable step, or in inference mode");
  }
  // How many tensors it saves is not known either.
  if (optimizer.differentiable && machine.thread->checkpoint != nullptr)
    return machine.unspecified(Clause::CheckpointOtherSteps);
  optimizer.state_unknown = optimizer.differentiable;
  return scale(machine, gradient, std::nan(""));
}

// Only a plain step is known to leave a leaf as one, with some number (optimizer.own-details).
Completion update_by_own_optimizer(Machine& machine, const Instance& optimizer) {
  Tensor& parameter = *optimizer.parameter;
  if (optimizer.state_unknown || machine.is_on(Flag::Inference) || parameter.inference ||
      parameter.gradient == nullptr || parameter.gradient->inference || !parameter.is_marked_leaf)
    return machine.unspecified(Clause::OptimizerOwnDetails);
  return blame::updated(machine, parameter,
                        add_in_place(machine, parameter, {nullptr, std::nan("")}));
}

// optimizer.update
Completion update(Machine& machine, Instance& optimizer) {
  Tensor& parameter = *optimizer.parameter;
  if (!refresh(machine, parameter).ok()) return kStop;
  if (optimizer.algorithm == "own") return update_by_own_optimizer(machine, optimizer);
  if (parameter.gradient == nullptr) return {};
  const bool is_sgd = optimizer.algorithm == "SGD";
  Completion outcome =
      is_sgd ? give(*parameter.gradient) : unknown_change(machine, optimizer, *parameter.gradient);
  if (!outcome.ok()) return outcome;

  const Node* before = parameter.grad_fn.node;
  outcome = add_in_place(machine, parameter, {outcome.value.as<Tensor>()}, -kLearningRate);
  outcome = blame::updated(machine, parameter, outcome);
  if (!is_sgd && outcome.raised()) parameter.storage->value = std::nan("");
  if (!outcome.ok()) return outcome;
  if (!is_sgd && parameter.grad_fn.node != before)
    parameter.grad_fn.node->form = Node::Form::Unknown;
  return {};
}

}  // namespace

Completion run_optimizer(const Step& step) {
  const Statement& statement = step.statement;
  auto& optimizer = step.machine.make<Instance>();
  optimizer.parameter = step.value_of(statement.other).as<Tensor>();
  optimizer.differentiable = statement.differentiable;
  optimizer.algorithm = statement.word;
  optimizer.state_unknown = step.machine.is_on(Flag::Inference);
  if (statement.op == Op::UserOptimizer) optimizer.type = &step.subject<Class>();
  if (optimizer.parameter->base != nullptr || optimizer.parameter->layout != kScalar)
    return step.machine.out_of_scope("optimizing a view or a matrix");
  if (optimizer.parameter->grad_fn.node != nullptr && !optimizer.differentiable) {
    return step.machine.trap(
        "only an optimizer with 'differentiable: true' takes a tensor that is not a leaf");
  }
  return give(optimizer);
}

Completion run_step(const Step& step) {
  auto& optimizer = step.subject<Instance>();
  Arguments arguments{{Value{&optimizer}}};
  if (!step.statement.other.empty())
    arguments.positional.push_back(step.value_of(step.statement.other));
  const Doing doing(
      step.machine,
      {.kind = Activity::Kind::Framework, .statement = &step.statement, .arguments = &arguments});
  return call(step.machine, *find_method_of(step.machine, optimizer, "step"), arguments);
}

// optimizer.step-mode, and optimizer.restore whatever the step has set (optimizer.discards-mode).
Completion call_with_step_mode(Machine& machine, Function& wrapper, const Arguments& arguments) {
  const Instance* optimizer = optimizer_in(arguments);
  if (optimizer == nullptr)
    return machine.trap("'use_grad_for_differentiable' is for an optimizer's 'step'");
  // A step that is called as a method is as open as the `step` statement.
  if (machine.transforms > 0) return machine.unspecified(Clause::TransformOtherSteps);
  if (machine.thread->layer != nullptr) return machine.unspecified(Clause::OperatorOtherSteps);
  const ModeHistory why = blame::starting_step(machine);
  const Setting before =
      std::exchange(machine.mode()[Flag::Grad], on_if(optimizer->differentiable));
  const Completion outcome = call(machine, *wrapper.wrapped, arguments);
  blame::ending_step(machine, *optimizer, why);
  machine.mode()[Flag::Grad] = before;
  return outcome;
}

Completion call_built_in_step(Machine& machine, const Arguments& arguments) {
  Value closure = arguments.positional.size() > 1 ? arguments.positional[1] : Value{};
  if (!arguments.keywords.empty()) closure = arguments.keywords.front().second;
  if (arguments.positional.size() + arguments.keywords.size() > 2 ||
      (!arguments.keywords.empty() && arguments.keywords.front().first != "closure")) {
    return machine.trap("a built-in 'step' takes only a closure");
  }
  const Completion loss = closure.is_null() ? Completion{} : call_closure(machine, closure);
  if (!loss.ok()) return loss;
  const Completion updated = update(machine, *optimizer_in(arguments));
  return updated.ok() ? loss : updated;
}

}  // namespace gradspec::engine
