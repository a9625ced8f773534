// transform.generated-rule: another custom function, which is applied outside vmap to the whole
// batch, and which runs each phase of the user's under a vmap of its own.
#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

Completion leave_open(Machine& machine) { return machine.unspecified(Clause::TransformOtherSteps); }

Value with_each_tensor(Machine& machine, Value value,
                       const std::function<Tensor*(Tensor&)>& replacement) {
  if (auto* tensor = value.as<Tensor>()) value.data = replacement(*tensor);
  if (value.as<Tuple>() == nullptr) return value;
  std::vector<Value> items = items_of(value);
  for (Value& item : items) item = with_each_tensor(machine, item, replacement);
  value.data = &make_tuple(machine, std::move(items));
  return value;
}

Value as_items(Machine& machine, Layer& batch, const Value& value) {
  return with_each_tensor(machine, value,
                          [&](Tensor& tensor) { return as_item_of(machine, &batch, &tensor); });
}

Value as_batches(Machine& machine, const Layer& batch, const Value& value) {
  return with_each_tensor(machine, value, [&](Tensor& tensor) { return &unwrap(batch, tensor); });
}

Layout layout_of(const Tensor* tensor) { return tensor != nullptr ? tensor->layout : kScalar; }

// PyTorch keeps one list of dimensions for both kinds of saved tensors.
bool saves_alike(const Node& context) {
  return std::ranges::equal(context.to_save, context.for_jvp, {}, layout_of, layout_of);
}

// The saved tensors are read before the user's code, whether or not that asks for them.
Completion before_phase(Machine& machine, std::string_view name, const Node& context,
                        const Arguments& arguments) {
  if (is_under_vmap(machine) || machine.thread->checkpoint != nullptr) return leave_open(machine);
  if (name != "backward" && name != "jvp") return {};
  if (!context.materializes_grads || arguments.positional.back().is_null() ||
      !(saves_alike(context) || (name == "backward" && context.for_jvp.empty())))
    return leave_open(machine);
  return name == "backward" ? unpack_saved(machine, context) : Completion{};
}

// One for each input, and a batch for a batch.
bool fit_inputs(const Value& gradients, const Node& context) {
  return std::ranges::equal(
      items_of(gradients), context.inputs, [](const Value& gradient, const Value& input) {
        return gradient.is_null() ||
               (gradient.as<Tensor>() != nullptr && input.as<Tensor>() != nullptr &&
                gradient.as<Tensor>()->layout.rank >= input.as<Tensor>()->layout.rank);
      });
}

Completion after_phase(Machine& machine, std::string_view name, Node& context, const Layer& batch,
                       const Value& result) {
  for (auto* saved : {&context.to_save, &context.for_jvp}) {
    for (Tensor*& tensor : *saved) {
      if (tensor != nullptr) tensor = &unwrap(batch, *tensor);
    }
  }
  const bool keeps_object = std::ranges::any_of(
      context.attributes, [](const auto& note) { return note.second.object() != nullptr; });
  const Value whole = as_batches(machine, batch, result);
  const bool fits = name == "backward" ? fit_inputs(whole, context)
                                       : name == "setup_context" || whole.as<Tensor>() != nullptr;
  return fits && !keeps_object && batch.open_inference_guards == 0 ? give(whole)
                                                                   : leave_open(machine);
}

Completion call_over_batch(Machine& machine, Function& method, std::string_view name, Node& context,
                           Arguments arguments) {
  if (const Completion ready = before_phase(machine, name, context, arguments); !ready.ok())
    return ready;
  Layer& batch = make_layer(machine, Layer::Form::Batch);
  const Holding innermost(machine.thread->layer, &batch);
  const Holding running(machine.transforms, machine.transforms + 1);
  const Holding saved_are_items(context.batch, &batch);
  for (Value& argument : arguments.positional) argument = as_items(machine, batch, argument);
  blame::steer(machine, Clause::TransformGeneratedRule);
  const Completion outcome = name == "backward" ? call_in_backward(machine, method, arguments)
                                                : call(machine, method, arguments);
  batch.has_ended = true;
  return outcome.ok() ? after_phase(machine, name, context, batch, outcome.value) : outcome;
}

}  // namespace

Tensor* as_item_of(Machine& machine, Layer* batch, Tensor* tensor) {
  if (batch == nullptr || tensor == nullptr || tensor->layout != kBatch) return tensor;
  return &make_wrapper(machine, *batch, *tensor);
}

Completion call_phase(Machine& machine, const Class& function, std::string_view name, Node& context,
                      const Arguments& arguments) {
  Function& method = *function.method(name);
  if (function.is_over_batch) return call_over_batch(machine, method, name, context, arguments);
  return name == "backward" || name == "vjp" ? call_in_backward(machine, method, arguments)
                                             : call(machine, method, arguments);
}

// A generated phase can fail over the saved tensors before it looks for the user's.
Completion lack_rule(Machine& machine, const Class& function, Clause rule) {
  return function.is_over_batch ? leave_open(machine) : machine.raise(ErrorKind::NoRule, rule);
}

Completion apply_generated_rule(Machine& machine, Layer& layer, const Class& function,
                                const std::vector<Value>& inputs) {
  const Holding outer(machine.thread->layer, layer.outer);
  // Under a second vmap, a layout would not say whose batch a tensor is.
  if (is_under_vmap(machine)) return leave_open(machine);
  std::vector<Value> batches;
  for (const Value& input : inputs) {
    const auto* tensor = input.as<Tensor>();
    if (tensor == nullptr ? input.object() != nullptr
                          : tensor->layout != kScalar ||
                                (tensor->layer == &layer && tensor->inner->layout != kBatch))
      return leave_open(machine);
    batches.push_back(as_batches(machine, layer, input));
  }
  auto& rule = machine.make<Class>();
  rule.code = function.code;
  rule.methods = function.methods;
  rule.is_over_batch = true;
  const Completion outcome = apply(machine, rule, std::move(batches));
  return outcome.ok() ? give(as_items(machine, layer, outcome.value)) : outcome;
}

}  // namespace gradspec::engine
