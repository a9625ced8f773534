// functional.yaml. These are ordinary backward passes, so in inference mode nothing is recorded and
// every derivative is zero (functional.in-inference).
#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

using Body = std::function<Completion(Tensor&)>;

// One call of a function of autograd.functional.
class Functional {
 public:
  Functional(Machine& machine, bool create_graph, bool strict, bool vectorize)
      : machine_(machine), create_graph_(create_graph), strict_(strict), vectorize_(vectorize) {}

  // functional.derivative
  Completion vjp(const Body& function, Tensor& point) {
    const Completion output = evaluate(function, point);
    return output.ok() ? finish(slope(*tensor_in(output), options(argument_))) : output;
  }

  Completion vhp(const Body& function, Tensor& point) { return vjp(slope_of(function), point); }
  Completion hvp(const Body& function, Tensor& point) { return jvp(slope_of(function), point); }

  // The derivative of a backward pass by the gradient that it starts from.
  Completion jvp(const Body& function, Tensor& point) {
    Completion outcome = evaluate(function, point);
    if (!outcome.ok()) return outcome;
    Tensor& seed = make_tensor(machine_, 0);
    seed.is_marked_leaf = true;
    outcome = slope(*tensor_in(outcome), {argument_, &seed, true});
    return outcome.ok() ? finish(slope(*tensor_in(outcome), options(&seed))) : outcome;
  }

  // It stacks the rows, and gives a view of the stack.
  Completion jacobian(const Body& function, Tensor& point) {
    const SettingFlag on(machine_, Flag::Grad, Setting::On, Clause::FunctionalMode);
    Completion outcome = evaluate(function, point);
    if (outcome.ok() && vectorize_) return finish(all_rows(*tensor_in(outcome)));
    if (outcome.ok()) outcome = view(machine_, *tensor_in(outcome));
    if (outcome.ok())
      outcome = slope(*tensor_in(outcome), {argument_, nullptr, create_graph_, true});
    if (outcome.ok()) outcome = clone(machine_, *tensor_in(outcome));
    return finish(outcome.ok() ? view(machine_, *tensor_in(outcome)) : outcome);
  }

  Completion hessian(const Body& function, Tensor& point) {
    return jacobian(
        [&](Tensor& x) { return Functional(machine_, true, strict_, false).jacobian(function, x); },
        point);
  }

 private:
  // functional.strict
  Completion refuse_independent(const Attribution& why) {
    return machine_.raise(ErrorKind::Independent, Clause::FunctionalStrict, why);
  }

  Completion slope(Tensor& output, const PassOptions& options) {
    if (!strict_) return derivative(machine_, output, options);
    if (!requires_grad(output)) return refuse_independent(blame::of(output));
    const Completion outcome = run_pass(machine_, output, options);
    if (!outcome.ok()) return outcome;
    const Tensor* result = tensor_in(outcome);
    if (result == nullptr) return refuse_independent(blame::of(outcome.value));
    if (options.create_graph && !requires_grad(*result))
      return refuse_independent(blame::of(*result));
    blame::steer(machine_, Clause::FunctionalStrict);
    return outcome;
  }

  // functional.vectorize. One pass gives them, and the result is one of several views of that. The
  // pass may not run the program's code (functional.other-steps).
  Completion all_rows(Tensor& output) {
    blame::steer(machine_, Clause::FunctionalVectorize);
    if (strict_) {
      return requires_grad(output)
                 ? machine_.raise(ErrorKind::RuntimeError, Clause::FunctionalVectorize)
                 : refuse_independent(blame::of(output));
    }
    Completion outcome = view(machine_, output);
    if (outcome.ok())
      outcome = slope(*tensor_in(outcome), {argument_, nullptr, create_graph_, false, true});
    if (outcome.ok()) outcome = view(machine_, *tensor_in(outcome));
    if (Tensor* rows = tensor_in(outcome)) rows->is_restricted = rows->base != nullptr;
    return outcome;
  }

  Body slope_of(const Body& function) {
    return [&](Tensor& x) {
      const Completion output = function(x);
      return output.ok() ? slope(*tensor_in(output), {&x, nullptr, true}) : output;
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
  bool strict_;
  bool vectorize_;
  Tensor* argument_ = nullptr;
};

// functional.wants-tensors
bool holds_only_tensors(const Value& value) {
  return std::ranges::all_of(items_of(value),
                             [](const Value& item) { return item.as<Tensor>() != nullptr; });
}

Completion call_for_scalar(Machine& machine, Object& function, Tensor& argument) {
  blame::steer(machine, Clause::FunctionalMode);
  const Completion outcome = call(machine, function, {{Value{&argument}}});
  if (outcome.ok() && !holds_only_tensors(outcome.value))
    return machine.raise(ErrorKind::TypeError, Clause::FunctionalWantsTensors);
  const Tensor* output = tensor_in(outcome);
  if (outcome.ok() && (output == nullptr || output->layout != kScalar || output->layer != nullptr))
    return machine.trap("the function in 'of' must give a scalar tensor");
  return outcome;
}

}  // namespace

Completion run_functional(const Step& step) {
  Machine& machine = step.machine;
  Object& callee = *step.value_of(step.statement.other).object();
  if (!holds_only_tensors(step.value()))
    return machine.raise(ErrorKind::TypeError, Clause::FunctionalWantsTensors);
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
  Functional functional(machine, step.statement.create_graph, step.statement.strict,
                        step.statement.vectorize);
  if (step.statement.create_graph) blame::cite(machine, Clause::FunctionalCreateGraph);
  return blame::given_by(machine, (functional.*rule)(function, *point),
                         machine.is_on(Flag::Inference) ? Clause::FunctionalInInference
                                                        : Clause::FunctionalDerivative);
}

}  // namespace gradspec::engine
