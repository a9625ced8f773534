// functional.yaml. These are ordinary backward passes, so in inference mode nothing is recorded and
// every derivative is zero (functional.in-inference).
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

using Body = std::function<Completion(Tensor&)>;

// One call of a function of autograd.functional.
class Functional {
 public:
  Functional(Machine& machine, bool create_graph)
      : machine_(machine), create_graph_(create_graph) {}

  // functional.derivative
  Completion vjp(const Body& function, Tensor& point) {
    const Completion output = evaluate(function, point);
    return output.ok() ? finish(derivative(machine_, *tensor_in(output), options(argument_)))
                       : output;
  }

  Completion vhp(const Body& function, Tensor& point) { return vjp(slope_of(function), point); }
  Completion hvp(const Body& function, Tensor& point) { return jvp(slope_of(function), point); }

  // The derivative of a backward pass by the gradient that it starts from.
  Completion jvp(const Body& function, Tensor& point) {
    Completion outcome = evaluate(function, point);
    if (!outcome.ok()) return outcome;
    Tensor& seed = make_tensor(machine_, 0);
    seed.is_marked_leaf = true;
    outcome = derivative(machine_, *tensor_in(outcome), {argument_, &seed, true});
    return outcome.ok() ? finish(derivative(machine_, *tensor_in(outcome), options(&seed)))
                        : outcome;
  }

  // It stacks the rows, and gives a view of the stack.
  Completion jacobian(const Body& function, Tensor& point) {
    const SettingFlag on(machine_, Flag::Grad, Setting::On, Clause::FunctionalMode);
    Completion outcome = evaluate(function, point);
    if (outcome.ok()) outcome = view(machine_, *tensor_in(outcome));
    if (outcome.ok())
      outcome =
          derivative(machine_, *tensor_in(outcome), {argument_, nullptr, create_graph_, true});
    if (outcome.ok()) outcome = clone(machine_, *tensor_in(outcome));
    return finish(outcome.ok() ? view(machine_, *tensor_in(outcome)) : outcome);
  }

  Completion hessian(const Body& function, Tensor& point) {
    return jacobian([&](Tensor& x) { return Functional(machine_, true).jacobian(function, x); },
                    point);
  }

 private:
  Body slope_of(const Body& function) {
    return [&](Tensor& x) {
      const Completion output = function(x);
      return output.ok() ? derivative(machine_, *tensor_in(output), {&x, nullptr, true}) : output;
    };
  }

  PassOptions options(Tensor* input) const { return {input, nullptr, create_graph_}; }

  // functional.mode. Only create_graph ties the argument to the caller's tensor.
  Completion evaluate(const Body& function, Tensor& point) {
    const SettingFlag on(machine_, Flag::Grad, Setting::On, Clause::FunctionalMode);
    if (create_graph_ && requires_grad(point)) {
      if (const Completion made = into(argument_, view(machine_, point)); !made.ok()) return made;
    } else {
      argument_ = &make_detached(machine_, point);
      if (const Completion may = check_may_require_grad(machine_, *argument_); !may.ok())
        return may;
      argument_->is_marked_leaf = true;
    }
    const Completion outcome = function(*argument_);
    if (outcome.ok() && !machine_.is_on(Flag::Grad))
      return machine_.out_of_scope("a function that leaves grad off while it is differentiated");
    return outcome;
  }

  // functional.create-graph
  Completion finish(const Completion& outcome) {
    if (!outcome.ok() || create_graph_) return outcome;
    return detach(machine_, *tensor_in(outcome));
  }

  Machine& machine_;
  bool create_graph_;
  Tensor* argument_ = nullptr;
};

Completion call_for_scalar(Machine& machine, Object& function, Tensor& argument) {
  blame::steer(machine, Clause::FunctionalMode);
  const Completion outcome = call(machine, function, {{Value{&argument}}});
  const Tensor* output = tensor_in(outcome);
  if (outcome.ok() && (output == nullptr || output->layout != kScalar || output->layer != nullptr))
    return machine.trap("the function in 'of' must give a scalar tensor");
  return outcome;
}

}  // namespace

Completion run_functional(const Step& step) {
  Machine& machine = step.machine;
  Object& callee = *step.value_of(step.statement.other).object();
  auto* point = step.value().as<Tensor>();
  if (point == nullptr || point->layout != kScalar) return machine.trap("'at' must be a scalar");
  const Doing doing(machine, step.in_framework(&callee));
  const Body function = [&](Tensor& x) { return call_for_scalar(machine, callee, x); };
  const std::string& word = step.statement.word;
  const auto rule = word == "vjp"        ? &Functional::vjp
                    : word == "jvp"      ? &Functional::jvp
                    : word == "vhp"      ? &Functional::vhp
                    : word == "hvp"      ? &Functional::hvp
                    : word == "jacobian" ? &Functional::jacobian
                                         : &Functional::hessian;
  Functional functional(machine, step.statement.create_graph);
  if (step.statement.create_graph) blame::cite(machine, Clause::FunctionalCreateGraph);
  return blame::given_by(machine, (functional.*rule)(function, *point),
                         machine.is_on(Flag::Inference) ? Clause::FunctionalInInference
                                                        : Clause::FunctionalDerivative);
}

}  // namespace gradspec::engine
