// The statements on a custom function's context. Attributes are kept on instances in the same way.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

// The second call replaces what the first gave.
Completion list_tensors(const Step& step, const Node& context, std::vector<Tensor*>& tensors) {
  if (context.phase != Node::Phase::Forward)
    return step.machine.trap("this belongs in 'forward' or 'setup_context'");
  tensors.clear();
  for (const Value& value : step.arguments().positional) {
    const bool may_be_null =
        (step.statement.op == Op::Save || step.statement.op == Op::SaveForForward) &&
        value.is_null();
    if (value.as<Tensor>() == nullptr && !may_be_null)
      return step.machine.trap("each of 'args' must be a tensor");
    tensors.push_back(value.as<Tensor>());
  }
  return {};
}

Attributes& attributes_of(Object& object) {
  auto* instance = cast<Instance>(&object);
  return instance != nullptr ? instance->attributes : cast<Node>(&object)->attributes;
}

// function.clears-saved and checkpoint.reads. One read in Python may be one statement for each
// index here, so only the same index surely is a second read.
Completion check_may_read_saved(Machine& machine, const Node& context, int index) {
  const bool recomputes = is_checkpointed(context);
  const bool is_in_pass = context.running_on == machine.thread;
  if (recomputes && !is_in_pass) {
    if (machine.backward_passes > 0 || context.saved.size() > 1)
      return machine.unspecified(Clause::CheckpointOtherSteps);
    blame::steer(machine, Clause::CheckpointReads);
  }
  if (context.clears_saved) blame::cite(machine, Clause::FunctionClearsSaved);
  if (!context.last_read) return {};
  const auto [pass, last_index] = *context.last_read;
  if (!context.clears_saved && !(recomputes && is_in_pass && pass == machine.pass)) return {};
  if (index != last_index)
    return machine.unspecified(recomputes ? Clause::CheckpointOtherSteps
                                          : Clause::FunctionOtherOutputs);
  return machine.raise(ErrorKind::SavedTwice, context.clears_saved ? Clause::FunctionClearsSaved
                                                                   : Clause::CheckpointReads);
}

}  // namespace

// function.saved
Completion run_save(const Step& step) {
  auto& context = step.subject<Node>();
  return list_tensors(step, context,
                      step.statement.op == Op::Save ? context.to_save : context.for_jvp);
}

Completion run_saved(const Step& step) {
  Machine& machine = step.machine;
  auto& context = step.subject<Node>();
  const int index = step.statement.count;
  if (context.phase == Node::Phase::Jvp) {
    if (index >= std::ssize(context.for_jvp))
      return machine.trap("fewer tensors than this were saved for 'jvp'");
    Tensor* tensor = as_item_of(machine, context.batch, context.for_jvp[index]);
    return give(blame::passed_by(tensor_or_null(tensor), Clause::TransformFunctionJvp));
  }
  if (context.phase == Node::Phase::Forward)
    return machine.trap("'saved' comes after 'forward' and 'setup_context'");
  if (index >= std::ssize(context.saved)) return machine.trap("fewer tensors than this were saved");
  Completion checked = check_may_read_saved(machine, context, index);
  if (checked.ok()) checked = unpack_saved(machine, context);
  if (!checked.ok()) return checked;
  context.last_read = {machine.pass, index};
  const Saved saved = context.saved[index].value_or(Saved{});
  if (saved.is_unchecked && wants_grad(saved.input))
    return machine.unspecified(Clause::CheckpointOtherSteps);
  Tensor* tensor = as_item_of(machine, context.batch, as_unpacked(saved));
  // A saved output comes back as another tensor, with the same history and no `.grad`.
  if (tensor != nullptr && tensor->grad_fn.node == &context &&
      (tensor->retains_grad || tensor->gradient != nullptr))
    return machine.unspecified(Clause::FunctionOtherOutputs);
  blame::steer(machine, Clause::FunctionSaved);
  return give(blame::passed_by(tensor_or_null(tensor), Clause::FunctionSaved));
}

Completion run_remember(const Step& step) {
  const auto* instance = cast<Instance>(&step.subject<Object>());
  if (is_instance_of(instance, Op::ModuleClass) &&
      may_refuse_attribute(*instance, step.statement.word, step.value()))
    return step.machine.unspecified(Clause::ModuleOtherSteps);
  attributes_of(step.subject<Object>())[step.statement.word] = step.value();
  return {};
}

Completion run_recall(const Step& step) {
  const Attributes& attributes = attributes_of(step.subject<Object>());
  const auto note = attributes.find(step.statement.word);
  if (note == attributes.end())
    return step.machine.trap("nothing has been kept there under this name");
  if (step.subject<Object>().kind == Object::Kind::Instance) return give(note->second);
  blame::cite(step.machine, Clause::FunctionSaved);
  return give(blame::passed_by(note->second, Clause::FunctionSaved));
}

// function.needs-input-grad, whether or not any pass asks for the gradient (function.unasked-grad).
Completion run_needs_input_grad(const Step& step) {
  const auto& context = step.subject<Node>();
  const int index = step.statement.count;
  if (index >= std::ssize(context.inputs))
    return step.machine.trap("there are fewer inputs than this");
  const bool needed = context.needs_input_grad[index];
  return give(blame::needs_input_grad(step.machine, context, index, {needed}));
}

// function.non-differentiable
Completion run_mark_non_differentiable(const Step& step) {
  auto& context = step.subject<Node>();
  return list_tensors(step, context, context.non_differentiable);
}

Completion run_mark_dirty(const Step& step) {
  auto& context = step.subject<Node>();
  return list_tensors(step, context, context.dirty);
}

Completion run_set_materialize_grads(const Step& step) {
  blame::cite(step.machine, Clause::FunctionMaterialize);
  step.subject<Node>().materializes_grads = step.statement.enabled;
  return {};
}

}  // namespace gradspec::engine
