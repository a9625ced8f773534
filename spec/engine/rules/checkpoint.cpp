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

// checkpoint.contexts
Completion under_context(Machine& machine, Object* context,
                         const std::function<Completion()>& body) {
  if (context == nullptr) return body();
  blame::steer(machine, Clause::CheckpointContexts);
  const Doing doing(machine, {.kind = Activity::Kind::Try, .held = context, .cleans_up = true});
  if (const Completion entered = enter(machine, *context); !entered.ok()) return entered;
  const Completion outcome = body();
  const Completion left = exit(machine, *context, outcome);
  if (!outcome.raised() || !left.ok()) return left;
  const Checkpoint& checkpoint = *machine.thread->checkpoint;
  if (checkpoint.recomputing != nullptr) return leave_open(machine);
  return machine.raise(ErrorKind::CheckpointSwallowed, Clause::CheckpointContexts);
}

// checkpoint.recomputation: with grad on, and with autocast as it was in the first run.
Completion run_again(Machine& machine, Object& function, const Arguments& arguments,
                     const Mode& first, Object* context = nullptr) {
  const SettingFlag on(machine, Flag::Grad, Setting::On, Clause::CheckpointRecomputation);
  blame::steer(machine, Clause::CheckpointRecomputation);
  return under_autocast(machine, first, Clause::CheckpointRecomputation, [&] {
    return under_context(machine, context,
                         [&] { return call_in_backward(machine, function, arguments); });
  });
}

using Contexts = std::array<Object*, 2>;  // For the first run and the second. Null for none.

Completion make_contexts(Machine& machine, Object& context_fn, Contexts& contexts) {
  blame::steer(machine, Clause::CheckpointContexts);
  const Completion made = call(machine, context_fn, {});
  if (!made.ok()) return made;
  const std::vector<Value> pair = items_of(made.value);
  if (pair.size() != 2 || !is_of(pair[0], Sort::Guard) || !is_of(pair[1], Sort::Guard))
    return machine.trap("'context_fn' must give a tuple of two guards");
  contexts = {pair[0].object(), pair[1].object()};
  machine.perhaps_held.insert(machine.perhaps_held.end(), contexts.begin(), contexts.end());
  return {};
}

// checkpoint.first-run. With grad on it keeps its inputs, and nothing that the function saves.
Completion run_first(Machine& machine, Object& function, const Arguments& arguments,
                     const Contexts& contexts, bool stops_early) {
  blame::steer(machine, Clause::CheckpointFirstRun);
  if (!machine.is_on(Flag::Grad)) {
    if (contexts[0] != nullptr) {  // checkpoint.contexts-skipped
      blame::steer(machine, Clause::CheckpointContextsSkipped);
      blame::keep_mode(machine, Clause::CheckpointContextsSkipped);
    }
    return call(machine, function, arguments);
  }
  auto& checkpoint = machine.make<Checkpoint>();
  checkpoint.function = &function;
  checkpoint.context = contexts[1];
  checkpoint.arguments = arguments;
  checkpoint.mode = machine.mode();
  checkpoint.stops_early = stops_early;
  const Node& keeper = make_node(machine, Node::Form::Custom);
  for (Value& argument : checkpoint.arguments.positional) {
    auto* tensor = argument.as<Tensor>();
    if (tensor == nullptr) continue;
    std::optional<Saved> saved;
    if (!refresh(machine, *tensor).ok()) return kStop;
    if (const Completion kept = save(machine, {tensor}, keeper, saved); !kept.ok()) return kept;
    argument.data = checkpoint.inputs.emplace_back(saved.value_or(Saved{})).input.tensor;
  }
  for (const auto& [name, value] : arguments.keywords) {
    if (auto* tensor = value.as<Tensor>())
      checkpoint.keywords.push_back({{tensor}, tensor->storage->version});
  }
  const Holding innermost(machine.thread->checkpoint, &checkpoint);
  const Completion outcome =
      under_context(machine, contexts[0], [&] { return call(machine, function, arguments); });
  checkpoint.has_failed = !outcome.ok();
  return outcome;
}

// checkpoint.inputs and checkpoint.mismatch
Completion recompute(Machine& machine, Checkpoint& checkpoint, std::vector<Tensor*>& recomputed) {
  for (const Saved& input : checkpoint.inputs) {
    blame::cite(machine, Clause::CheckpointInputs);
    const Completion same = unpack(machine, input, blame::of(*input.input.tensor));
    if (!same.ok()) return same;
  }
  for (const Saved& keyword : checkpoint.keywords) {
    if (keyword.version != keyword.input.tensor->storage->version) return leave_open(machine);
  }
  const Holding innermost(machine.thread->checkpoint, &checkpoint);
  const Holding recomputing(checkpoint.recomputing, &recomputed);
  const Completion outcome = run_again(machine, *checkpoint.function, checkpoint.arguments,
                                       checkpoint.mode, checkpoint.context);
  if (!outcome.ok() && !outcome.raised(ErrorKind::StopRecomputation)) return outcome;
  if (recomputed.size() == checkpoint.layouts.size()) return {};
  return machine.raise(ErrorKind::CheckpointMismatch, Clause::CheckpointMismatch);
}

Completion differentiate_together(Machine& machine, const std::vector<Value>& outputs,
                                  const std::vector<Value>& seeds) {
  std::vector<Edge> edges;
  for (const Value& output : outputs) {
    if (!refresh(machine, *output.as<Tensor>()).ok()) return kStop;
    edges.push_back(edge_to(machine, *output.as<Tensor>()));
    if (edges.back().node == nullptr) return leave_open(machine);
  }
  Node& root = make_node(machine, Node::Form::Custom);
  root.inputs = outputs;
  root.edges = std::move(edges);
  root.backward = [&machine, seeds](const auto& /*none*/) {
    return give(make_tuple(machine, seeds));
  };
  Tensor& all = make_tensor(machine, 0);
  all.grad_fn = {&root};
  return run_pass(machine, all, {});
}

// One pass from each result of the second run that requires grad.
Completion differentiate_results(Machine& machine, const Node& node, const Value& result,
                                 const std::vector<Value>& gradients) {
  const std::vector<Value> results = items_of(result);
  if (results.size() != gradients.size()) return leave_open(machine);
  std::vector<Value> outputs;
  std::vector<Value> seeds;
  for (std::size_t i = 0; i < results.size(); ++i) {
    auto* tensor = results[i].as<Tensor>();
    if ((tensor != nullptr ? std::optional(tensor->layout) : std::nullopt) != node.outputs[i])
      return leave_open(machine);
    if (!wants_grad({tensor})) continue;
    outputs.push_back(results[i]);
    seeds.push_back(gradients[i]);
  }
  if (seeds.empty())
    return machine.raise(ErrorKind::CheckpointNoGraph, Clause::CheckpointReentrantRefusals);
  if (results.size() > 1) return differentiate_together(machine, outputs, seeds);
  return run_pass(machine, *outputs.front().as<Tensor>(), {.seed = seeds.front().as<Tensor>()});
}

// checkpoint.reentrant and checkpoint.reentrant-refusals
Completion differentiate_again(Machine& machine, Node& node, Object& function, const Mode& first,
                               const std::vector<Value>& gradients) {
  if (machine.thread->partial_passes > 0)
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
  const Completion pass = differentiate_results(machine, node, output.value, gradients);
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
    return differentiate_again(machine, node, function, first, gradients);
  };
  return record_call(machine, node, [&] {
    const SettingFlag off(machine, Flag::Grad, Setting::Off, Clause::CheckpointReentrant);
    blame::steer(machine, Clause::CheckpointReentrant);
    return call(machine, function, arguments);
  });
}

struct Options {
  bool reentrant = false;
  bool stops_early = true;
  Object* context_fn = nullptr;
};

// checkpoint.keywords
Completion call_in_checkpoint(Machine& machine, Object& function, const Arguments& arguments,
                              const Options& options) {
  const auto [reentrant, stops_early, context_fn] = options;
  machine.perhaps_held.push_back(&function);
  for (const Value& argument : arguments.positional)
    machine.perhaps_held.push_back(argument.object());
  for (const auto& [name, value] : arguments.keywords) {
    blame::cite(machine, Clause::CheckpointKeywords);
    machine.perhaps_held.push_back(value.object());
  }
  if (reentrant && !arguments.keywords.empty())
    return machine.raise(ErrorKind::ValueError, Clause::CheckpointKeywords);
  if (reentrant) return run_reentrant(machine, function, arguments);
  Contexts contexts{};
  Completion outcome;
  if (context_fn != nullptr) outcome = make_contexts(machine, *context_fn, contexts);
  if (outcome.ok()) outcome = run_first(machine, function, arguments, contexts, stops_early);
  return outcome.raised(ErrorKind::StopIteration) ? leave_open(machine) : outcome;
}

// The checkpoint would take such a keyword for itself.
bool is_own_option(const Binding& keyword) {
  static constexpr std::array<std::string_view, 8> kOptions = {
      "function",          "use_reentrant", "preserve_rng_state", "context_fn",
      "determinism_check", "debug",         "early_stop",         "respect_saved_tensors_hooks"};
  return std::ranges::count(kOptions, keyword.name) > 0;
}

// Another tensor with the same history.
Tensor& stand_in_for(Machine& machine, Tensor& tensor) {
  Tensor& stand_in = make_tensor(machine, tensor.storage->value, tensor.layout);
  stand_in.inference = false;
  stand_in.grad_fn = tensor.grad_fn;
  stand_in.is_marked_leaf = tensor.grad_fn.node == nullptr && requires_grad(tensor);
  if (tensor.is_marked_leaf) stand_in.accumulator = edge_to(machine, tensor).node;
  return stand_in;
}

// checkpoint.early-stop and checkpoint.no-early-stop
Completion keep_recomputed(Machine& machine, Checkpoint& checkpoint, Saved& saved) {
  std::vector<Tensor*>& recomputed = *checkpoint.recomputing;
  recomputed.push_back(saved.input.tensor);
  saved.is_unchecked = true;
  if (recomputed.size() > checkpoint.layouts.size() ||
      recomputed.back()->layout != checkpoint.layouts[recomputed.size() - 1])
    return leave_open(machine);
  if (recomputed.size() < checkpoint.layouts.size()) return {};
  if (checkpoint.stops_early)
    return machine.raise(ErrorKind::StopRecomputation, Clause::CheckpointEarlyStop);
  blame::steer(machine, Clause::CheckpointNoEarlyStop);
  return {};
}

}  // namespace

Completion run_checkpoint(const Step& step) {
  const Statement& statement = step.statement;
  if (std::ranges::any_of(statement.kwargs, is_own_option)) return leave_open(step.machine);
  auto& function = step.subject<Object>();
  const Arguments arguments = step.arguments();
  const Doing doing(step.machine, step.in_framework(&function, &arguments));
  return call_in_checkpoint(
      step.machine, function, arguments,
      {statement.reentrant, !statement.no_early_stop,
       statement.other.empty() ? nullptr : step.value_of(statement.other).object()});
}

// checkpoint.decorator
Completion call_checkpointed(Machine& machine, Function& wrapper, const Arguments& arguments) {
  const auto is_wrapper = [](const Value& value) {
    return value.as<Tensor>() != nullptr && value.as<Tensor>()->layer != nullptr;
  };
  if (machine.thread->layer != nullptr || machine.transforms > 0 ||
      std::ranges::any_of(arguments.positional, is_wrapper))
    return leave_open(machine);
  blame::steer(machine, Clause::CheckpointDecorator);
  return call_in_checkpoint(machine, *wrapper.wrapped, arguments, {wrapper.option == Setting::On});
}

// The graph gets a stand-in, which has the tensor's history and will get its number back.
Completion hand_to_checkpoint(Machine& machine, Saved& saved) {
  Checkpoint* checkpoint = machine.thread->checkpoint;
  Tensor* tensor = saved.input.tensor;
  if (checkpoint == nullptr || tensor == nullptr) return {};
  if (checkpoint->recomputing != nullptr) return keep_recomputed(machine, *checkpoint, saved);
  saved = {{&stand_in_for(machine, *tensor)}, 0, checkpoint, checkpoint->layouts.size()};
  checkpoint->layouts.push_back(tensor->layout);
  return {};
}

// Once in each pass, and outside a pass for each read (checkpoint.reads). During the first run it
// is as far as that has come (checkpoint.inner-pass).
Completion take_from_checkpoint(Machine& machine, const Saved& saved) {
  Checkpoint& checkpoint = *saved.checkpoint;
  if (checkpoint.has_failed || checkpoint.recomputing != nullptr) return leave_open(machine);
  const auto [entry, is_first] = checkpoint.recomputed.try_emplace(
      machine.backward_passes > 0 ? machine.pass : ++machine.serial);
  std::vector<Tensor*>& tensors = entry->second;
  if (const Completion again = is_first ? recompute(machine, checkpoint, tensors) : Completion{};
      !again.ok()) {
    tensors.clear();
    return again;
  }
  Tensor& stand_in = *saved.input.tensor;
  Tensor* recomputed =
      saved.index < tensors.size() ? std::exchange(tensors[saved.index], nullptr) : nullptr;
  if (recomputed == nullptr) return leave_open(machine);
  // A constant comes back as itself.
  Tensor& taken = requires_grad(stand_in) || requires_grad(*recomputed)
                      ? stand_in_for(machine, stand_in)
                      : *recomputed;
  taken.storage = stand_in.storage = recomputed->storage;
  checkpoint.taken[saved.index] = &taken;
  return {};
}

Tensor* as_unpacked(const Saved& saved) {
  return saved.checkpoint != nullptr ? saved.checkpoint->taken.at(saved.index) : saved.input.tensor;
}

}  // namespace gradspec::engine
