// A custom function's `ctx`, and once_differentiable.
#include <algorithm>

#include "spec/engine/rules.hpp"
#include "spec/engine/tape.hpp"

namespace gradspec::engine {
namespace {

// The second call replaces what the first gave.
Completion list_tensors(const Step& step, const Node& context, std::vector<Tensor*>& tensors) {
  if (context.phase != Node::Phase::Forward)
    return step.machine.trap("this belongs in 'forward' or 'setup_context'");
  tensors.clear();
  for (const Value& value : step.arguments().positional) {
    const bool may_be_null = step.statement.op == Op::Save && value.is_null();
    if (value.as<Tensor>() == nullptr && !may_be_null)
      return step.machine.trap("each of 'args' must be a tensor");
    tensors.push_back(value.as<Tensor>());
  }
  return {};
}

Completion read_saved(Machine& machine, const Node& context, int index) {
  if (!context.running) return machine.trap("'saved' belongs in 'backward'");
  if (index >= std::ssize(context.saved)) return machine.trap("fewer tensors than this were saved");
  if (const Completion checked = check_saved(machine, context); !checked.ok()) return checked;
  Tensor* tensor = context.saved[index].value_or(Saved{}).input.tensor;
  const Blame blame = by(machine.steer(Clause::FunctionSaved));
  return give(tensor != nullptr ? Value{tensor, blame} : Value{{}, blame});
}

Completion read_needs_input_grad(Machine& machine, const Node& context, int index) {
  if (index >= std::ssize(context.inputs)) return machine.trap("there are fewer inputs than this");
  Blame blame = by(machine.cite(Clause::FunctionNeedsInputGrad));
  if (context.needs_input_grad[index] && !context.is_asked_for[index])
    blame = by(machine.mention(Clause::FunctionUnaskedGrad));
  if (context.needs_input_grad[index]) blame = blame.after(context.blame);
  if (const auto* tensor = context.inputs[index].as<Tensor>()) blame = blame.after(tensor->blame);
  return give({static_cast<bool>(context.needs_input_grad[index]), blame});
}

// The results require grad again, but only through a node that refuses, and that leads nowhere.
Completion hide_behind_refusal(Machine& machine, const Value& result) {
  auto& outputs = machine.make<Tuple>();
  outputs.items = items_of(result);
  Node& refusal = make_node(machine, Node::Form::Once);
  for (Value& output : outputs.items) {
    const int index = static_cast<int>(refusal.output_is_tensor.size());
    refusal.output_is_tensor.push_back(true);
    if (output.is_null()) continue;
    auto* tensor = output.as<Tensor>();
    if (tensor == nullptr || tensor->inference)
      return machine.trap("a gradient must be a normal tensor or null");
    Tensor& hidden = make_tensor(machine, tensor->storage->value);
    hidden.storage = tensor->storage;
    hidden.grad_fn = {&refusal, index};
    hidden.blame = by(Clause::FunctionOnceDifferentiable);
    output.data = &hidden;
  }
  return outputs.items.size() == 1 ? give(outputs.items.front()) : give(outputs);
}

}  // namespace

Completion run_on_context(const Step& step) {
  Machine& machine = step.machine;
  auto& context = step.subject<Node>();
  switch (step.statement.op) {
    case Op::Save: return list_tensors(step, context, context.to_save);
    case Op::MarkNonDifferentiable: return list_tensors(step, context, context.non_differentiable);
    case Op::Saved: return read_saved(machine, context, step.statement.count);
    case Op::NeedsInputGrad: return read_needs_input_grad(machine, context, step.statement.count);
    case Op::Remember: context.note = step.value(); return {};
    default: break;
  }
  if (!context.note) return machine.trap("nothing has been remembered in this context");
  return give(context.note->passed_by(machine.cite(Clause::FunctionSaved)));
}

Completion call_once_differentiable(Machine& machine, Function& wrapper,
                                    const Arguments& arguments) {
  if (arguments.positional.empty() || arguments.positional.front().as<Node>() == nullptr) {
    return machine.trap("'once_differentiable' is for a custom function's 'backward'");
  }
  const Flag before = machine.mode().grad;
  machine.mode().grad.write(false, machine.cite(Clause::FunctionOnceDifferentiable));
  const Completion outcome = call(machine, *wrapper.wrapped, arguments);
  machine.mode().grad = before;
  if (!outcome.ok() || !before.on) return outcome;
  if (machine.mode().inference.on) return machine.out_of_scope("inference mode in a backward pass");

  const bool wanted = std::ranges::any_of(arguments.positional, [](const Value& value) {
    return value.as<Tensor>() != nullptr && requires_grad(*value.as<Tensor>());
  });
  if (wanted) return hide_behind_refusal(machine, outcome.value);
  for (const Value& result : items_of(outcome.value)) {
    auto* tensor = result.as<Tensor>();
    if (tensor != nullptr && tensor->storage->is_gradient)
      tensor->blame = by(Clause::FunctionOnceSilent);
  }
  machine.mention(Clause::FunctionOnceSilent);
  return outcome;
}

}  // namespace gradspec::engine
