// Who answers for the mode in a custom function, and for its outputs.
#include "spec/engine/blame/blame.hpp"

namespace gradspec::engine::blame {
namespace {

constexpr std::array kTurnedOff = {Flag::Grad, Flag::ForwardGrad};  // By `apply`.

}  // namespace

void keywords_refused(Machine& machine) {
  machine.history().pass_to(Clause::FunctionRestore);
  machine.cite(Clause::FunctionKeywords);
}

void applied(Machine& machine, Node& node, bool recorded) {
  node.is_asked_for.assign(node.inputs.size(), machine.is_on(Flag::Grad));
  Attribution source = machine.history()[Flag::Grad].blame;
  for (const Value& input : node.inputs) {
    if (const auto* tensor = input.as<Tensor>()) source = source.after(tensor->blame);
  }
  const bool in_inference = recorded && machine.is_on(Flag::Inference);
  node.blame =
      by(machine.cite(in_inference ? Clause::FunctionInferenceOutput : Clause::FunctionOutput))
          .after(source);
}

ModeHistory starting_forward(Machine& machine) {
  ModeHistory& now = machine.history();
  const ModeHistory caller = now;
  now.keep(Clause::FunctionForward);
  now[Flag::Grad].write(machine.steer(Clause::FunctionForward));
  now[Flag::ForwardGrad].write(Clause::ModeForwardFlag);
  return caller;
}

Value starting_setup(Machine& machine, Tuple& inputs) {
  bool has_defaults = false;
  for (const Flag flag : kTurnedOff) {
    machine.history()[flag].pass_to(machine.is_on(flag) ? machine.cite(Clause::FunctionSharedGuard)
                                                        : Clause::FunctionSetupContext);
  }
  for (Value& input : inputs.items) {
    const bool is_default = input.blame.rule == Clause::FunctionSetupDefaults;
    if (!is_default) input = input.passed_by(Clause::FunctionSetupArguments);
    has_defaults = has_defaults || is_default;
  }
  machine.cite(Clause::FunctionSetupArguments);
  machine.steer(Clause::FunctionSetupContext);
  return {&inputs,
          by(has_defaults ? Clause::FunctionSetupDefaults : Clause::FunctionSetupArguments)};
}

void ending_phases(Machine& machine, Node& node, const ModeHistory& caller) {
  machine.cite(Clause::FunctionRestore);
  for (const Flag flag : kTurnedOff) {
    // If it is on, the program's own code did that.
    const bool discards = machine.is_on(flag) && !caller.mode.is_on(flag);
    machine.history()[flag].restore(
        caller[flag],
        discards ? machine.mention(Clause::FunctionDiscardsMode) : Clause::FunctionRestore);
    if (discards && flag == Flag::Grad)
      node.blame = node.blame.after(by(Clause::FunctionDiscardsMode));
  }
}

// The guard around the phases lets any other flag leak.
void phases_ended(Machine& machine, const ModeHistory& caller) {
  for (const FlagRow& row : kFlags) {
    if (machine.mode()[row.flag] != caller.mode[row.flag])
      machine.history()[row.flag].pass_to(machine.cite(Clause::FunctionSharedGuard));
  }
}

// Where keywords are not taken, the next event is missing.
void phases_ran(Machine& machine, const Arguments& arguments) {
  if (!arguments.keywords.empty()) machine.steer(Clause::FunctionKeywords);
}

// Python's own error, if it is about the arguments.
Completion forward_called(Machine& machine, const Completion& outcome) {
  if (!outcome.raised(ErrorKind::TypeError) || !outcome.raised_by(Clause::ModeControlFlow))
    return outcome;
  return machine.raise(ErrorKind::TypeError, Clause::FunctionWrongCall);
}

void output_made(Machine& machine, const Node& node, Tensor& output, const OutputFacts& facts) {
  const Attribution own =
      facts.marked ? by(machine.cite(Clause::FunctionNonDifferentiable)) : node.blame;
  if (facts.is_repeated) {
    output.blame = by(machine.cite(Clause::FunctionSameOutputs));
  } else if (facts.keeps_history) {
    output.blame = by(machine.cite(Clause::FunctionInferenceOutput));
  } else if (facts.differentiable && output.inference) {
    output.blame = output.inference_blame = by(machine.cite(Clause::FunctionInferenceOutput));
  } else if (facts.differentiable || !requires_grad(output)) {
    output.blame = own.after(node.blame);
  } else {
    output.blame = by(machine.mention(Clause::FunctionViewOutput));
  }
}

Value needs_input_grad(Machine& machine, const Node& context, int index, Value answer) {
  Attribution blame = by(machine.cite(Clause::FunctionNeedsInputGrad));
  if (context.needs_input_grad[index]) {
    if (!context.is_asked_for[index]) blame = by(machine.mention(Clause::FunctionUnaskedGrad));
    blame = blame.after(context.blame);
  }
  if (const auto* tensor = context.inputs[index].as<Tensor>()) blame = blame.after(tensor->blame);
  return {answer.data, blame};
}

ModeHistory starting_once_differentiable(Machine& machine) {
  const ModeHistory before = machine.history();
  machine.history()[Flag::Grad].write(machine.cite(Clause::FunctionOnceDifferentiable));
  return before;
}

void left_without_refusal(Machine& machine, const Value& result) {
  for (const Value& each : items_of(result)) {
    auto* tensor = each.as<Tensor>();
    if (tensor != nullptr && tensor->storage->is_gradient)
      tensor->blame = by(Clause::FunctionOnceSilent);
  }
  machine.mention(Clause::FunctionOnceSilent);
}

}  // namespace gradspec::engine::blame
