// operator.yaml.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

// A name is used again after this many, which replaces the operator that had it.
constexpr int kMaxOperators = 64;

// Nothing is recorded there, whatever the grad flag says.
Completion call_below_autograd(Machine& machine, Object& function, const Arguments& arguments) {
  Layer& layer = make_layer(machine, Layer::Form::Operator);
  const Holding innermost(machine.thread->layer, &layer);
  const Completion outcome = call(machine, function, arguments);
  const bool is_tidy = layer.open_inference_guards == 0 &&
                       layer.caller[Flag::Autocast] == machine.mode()[Flag::Autocast];
  return is_tidy ? outcome : machine.unspecified(Clause::OperatorOtherSteps);
}

// operator.body and operator.alias
Completion run_body(Machine& machine, const Operator& custom, Tensor& input) {
  const int oldest = machine.serial;
  blame::steer(machine, Clause::OperatorBody);
  const Completion outcome = call_below_autograd(machine, *custom.body, {{Value{&input}}});
  if (!outcome.ok()) return outcome;
  const Tensor* output = tensor_in(outcome);
  if (output != nullptr && output->storage == input.storage)
    return machine.raise(ErrorKind::OperatorAlias, Clause::OperatorAlias);
  if (output == nullptr || output->serial <= oldest || output->is_alias)
    return machine.unspecified(Clause::OperatorOtherSteps);
  return outcome;
}

// operator.setup-context, which unlike a custom function's runs only if the call is recorded.
Completion run_phases(Machine& machine, const Operator& custom, Node& context) {
  const Completion output = run_body(machine, custom, *context.inputs.front().as<Tensor>());
  if (!output.ok() || custom.setup == nullptr) return output;
  blame::steer(machine, Clause::OperatorSetupContext);
  const Completion setup =
      call_below_autograd(machine, *custom.setup,
                          {.keywords = {{"ctx", {&context}},
                                        {"inputs", {&make_tuple(machine, context.inputs)}},
                                        {"output", output.value}}});
  return setup.ok() ? output : setup;
}

// operator.backward. It is looked up only now.
Completion call_backward(Machine& machine, const Operator& custom, Node& context,
                         const Value& gradient) {
  if (custom.backward == nullptr) return machine.raise(ErrorKind::NoRule, Clause::OperatorBackward);
  blame::steer(machine, Clause::OperatorBackward);
  const Completion outcome = call_in_backward(machine, *custom.backward, {{{&context}, gradient}});
  return outcome.value.as<Tuple>() == nullptr ? outcome
                                              : machine.unspecified(Clause::OperatorOtherSteps);
}

}  // namespace

Completion run_custom_op(const Step& step) {
  if (++step.machine.operators > kMaxOperators)
    return step.machine.out_of_scope("more than 64 custom operators");
  auto& custom = step.machine.make<Operator>();
  custom.body = step.value_of(step.statement.name).as<Function>();
  if (custom.body == nullptr) return step.machine.trap("'custom_op' needs a plain function");
  step.machine.perhaps_held.push_back(&custom);  // The framework's table of operators does.
  return give(custom);
}

Completion run_register_autograd(const Step& step) {
  auto& custom = step.subject<Operator>();
  if (!step.value().is_null() && step.value().as<Function>() == nullptr)
    return step.machine.trap("'setup_context' must be a function");
  custom.backward = step.value_of(step.statement.other).object();
  custom.setup = step.value().object();
  return {};
}

Completion call_operator(Machine& machine, Operator& custom, const Arguments& arguments) {
  Tensor* input = only_tensor_in(arguments);
  if (input == nullptr) return machine.trap("a custom operator takes one tensor");
  // operator.other-steps
  if (machine.thread->layer != nullptr || input->layer != nullptr ||
      (input->inference && !machine.is_on(Flag::Inference)))
    return machine.unspecified(Clause::OperatorOtherSteps);
  const Doing doing(machine, {.kind = Activity::Kind::Call, .held = &custom});
  if (!check_depth(machine).ok()) return kStop;
  if (!is_recorded(machine, std::array{Input{input}})) return run_body(machine, custom, *input);

  Node& context = make_node(machine, Node::Form::Custom);
  context.inputs = arguments.positional;
  context.backward = [&machine, &custom, &context](const std::vector<Value>& gradients) {
    return call_backward(machine, custom, context, gradients.front());
  };
  return record_call(machine, context, [&] { return run_phases(machine, custom, context); });
}

}  // namespace gradspec::engine
