// checkpoint.yaml.
#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

// checkpoint.other-steps
Completion leave_open(Machine& machine) {
  return machine.unspecified(Clause::CheckpointOtherSteps);
}

// checkpoint.recomputation: with grad on, and with autocast as it was in the first run.
Completion run_again(Machine& machine, Object& function, const Arguments& arguments,
                     const Mode& first) {
  const SettingFlag on(machine, Flag::Grad, Setting::On, Clause::CheckpointRecomputation);
  blame::steer(machine, Clause::CheckpointRecomputation);
  return under_autocast(machine, first, Clause::CheckpointRecomputation,
                        [&] { return call_in_backward(machine, function, arguments); });
}

// checkpoint.first-run. With grad on it keeps its inputs, and nothing that the function saves.
Completion run_first(Machine& machine, Object& function, const Arguments& arguments) {
  blame::steer(machine, Clause::CheckpointFirstRun);
  if (!machine.is_on(Flag::Grad)) return call(machine, function, arguments);
  auto& checkpoint = machine.make<Checkpoint>();
  checkpoint.function = &function;
  checkpoint.arguments = arguments;
  checkpoint.mode = machine.mode();
  const Node& keeper = make_node(machine, Node::Form::Custom);
  for (Value& argument : checkpoint.arguments.positional) {
    auto* tensor = argument.as<Tensor>();
    if (tensor == nullptr) continue;
    std::optional<Saved> saved;
    if (!refresh(machine, *tensor).ok()) return kStop;
    if (const Completion kept = save(machine, {tensor}, keeper, saved); !kept.ok()) return kept;
    argument.data = checkpoint.inputs.emplace_back(saved.value_or(Saved{})).input.tensor;
  }
  const Holding innermost(machine.thread->checkpoint, &checkpoint);
  const Completion outcome = call(machine, function, arguments);
  checkpoint.has_run = outcome.ok();
  return outcome;
}

// checkpoint.inputs and checkpoint.mismatch
Completion recompute(Machine& machine, Checkpoint& checkpoint) {
  for (const Saved& input : checkpoint.inputs) {
    blame::cite(machine, Clause::CheckpointInputs);
    const Completion same = unpack(machine, input, blame::of(*input.input.tensor));
    if (!same.ok()) return same;
  }
  checkpoint.recomputed.clear();
  const Holding innermost(machine.thread->checkpoint, &checkpoint);
  const Holding recomputing(checkpoint.is_recomputing, true);
  const Completion outcome =
      run_again(machine, *checkpoint.function, checkpoint.arguments, checkpoint.mode);
  if (!outcome.ok() && !outcome.raised(ErrorKind::StopRecomputation)) return outcome;
  checkpoint.pass = machine.pass;
  if (checkpoint.recomputed.size() == checkpoint.count) return {};
  return machine.raise(ErrorKind::CheckpointMismatch, Clause::CheckpointMismatch);
}

// checkpoint.reentrant and checkpoint.reentrant-refusals
Completion differentiate_again(Machine& machine, Node& node, Object& function, const Mode& first,
                               const Value& gradient) {
  if (machine.partial_passes > 0)
    return machine.raise(ErrorKind::CheckpointGrad, Clause::CheckpointReentrantRefusals);
  if (const Completion same = unpack_saved(machine, node); !same.ok()) return same;
  Arguments arguments{node.inputs};
  auto saved = node.saved.begin();
  for (Value& argument : arguments.positional) {
    if (argument.as<Tensor>() == nullptr) continue;
    Tensor& input = *(saved++)->value_or(Saved{}).input.tensor;
    Tensor& leaf = make_detached(machine, input);
    leaf.is_marked_leaf = requires_grad(input);
    argument.data = &leaf;
  }
  const Completion output = run_again(machine, function, arguments, first);
  if (!output.ok()) return output;
  Tensor* tensor = tensor_in(output);
  if (tensor == nullptr || tensor->layout != node.outputs.front()) return leave_open(machine);
  if (!requires_grad(*tensor))
    return machine.raise(ErrorKind::CheckpointNoGraph, Clause::CheckpointReentrantRefusals);
  const Completion pass = run_pass(machine, *tensor, {.seed = gradient.as<Tensor>()});
  if (!pass.ok()) return pass;
  for (Value& argument : arguments.positional) {
    const auto* leaf = argument.as<Tensor>();
    argument = tensor_or_null(leaf != nullptr ? leaf->gradient : nullptr);
  }
  return give(make_tuple(machine, arguments.positional));
}

// checkpoint.reentrant: a custom function, whose forward runs the function with grad off.
Completion run_reentrant(Machine& machine, Object& function, const Arguments& arguments) {
  Node& node = make_node(machine, Node::Form::Custom);
  node.inputs = arguments.positional;
  for (const Value& input : node.inputs) {
    if (auto* tensor = input.as<Tensor>()) node.to_save.push_back(tensor);
  }
  node.backward = [&machine, &node, &function,
                   first = machine.mode()](const std::vector<Value>& gradients) {
    return differentiate_again(machine, node, function, first, gradients.front());
  };
  return record_call(machine, node, [&] {
    const SettingFlag off(machine, Flag::Grad, Setting::Off, Clause::CheckpointReentrant);
    blame::steer(machine, Clause::CheckpointReentrant);
    const Completion outcome = call(machine, function, arguments);
    return outcome.value.as<Tuple>() == nullptr ? outcome : leave_open(machine);
  });
}

}  // namespace

Completion run_checkpoint(const Step& step) {
  Machine& machine = step.machine;
  auto& function = step.subject<Object>();
  const Arguments arguments = step.arguments();
  machine.perhaps_held.push_back(&function);
  for (const Value& argument : arguments.positional)
    machine.perhaps_held.push_back(argument.object());
  const Doing doing(machine, step.in_framework(&function, &arguments));
  if (step.statement.reentrant) return run_reentrant(machine, function, arguments);
  const Completion outcome = run_first(machine, function, arguments);
  return outcome.raised(ErrorKind::StopIteration) ? leave_open(machine) : outcome;
}

// The graph gets a stand-in, which has the tensor's history and will get its number back.
Completion hand_to_checkpoint(Machine& machine, Saved& saved) {
  Checkpoint* checkpoint = machine.thread->checkpoint;
  Tensor* tensor = saved.input.tensor;
  if (checkpoint == nullptr || tensor == nullptr) return {};
  if (checkpoint->is_recomputing) {
    checkpoint->recomputed.push_back(tensor);
    if (checkpoint->recomputed.size() > checkpoint->count) return leave_open(machine);
    if (checkpoint->recomputed.size() < checkpoint->count) return {};
    // checkpoint.early-stop
    return machine.raise(ErrorKind::StopRecomputation, Clause::CheckpointEarlyStop);
  }
  Tensor& stand_in = make_tensor(machine, tensor->storage->value, tensor->layout);
  stand_in.inference = false;
  stand_in.grad_fn = tensor->grad_fn;
  stand_in.is_marked_leaf = tensor->grad_fn.node == nullptr && requires_grad(*tensor);
  if (tensor->is_marked_leaf) stand_in.accumulator = edge_to(machine, *tensor).node;
  saved = {{&stand_in}, 0, checkpoint, checkpoint->count++};
  return {};
}

Completion take_from_checkpoint(Machine& machine, const Saved& saved) {
  Checkpoint& checkpoint = *saved.checkpoint;
  if (!checkpoint.has_run || checkpoint.is_recomputing) return leave_open(machine);
  if (checkpoint.pass != machine.pass) {
    if (const Completion again = recompute(machine, checkpoint); !again.ok()) return again;
  }
  const Tensor* recomputed = std::exchange(checkpoint.recomputed[saved.index], nullptr);
  if (recomputed == nullptr || recomputed->layout != saved.input.tensor->layout)
    return leave_open(machine);
  saved.input.tensor->storage = recomputed->storage;
  return {};
}

}  // namespace gradspec::engine
