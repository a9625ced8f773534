// How an operation or a custom function goes through the transforms that are running, from the
// innermost outwards. Each transform sees tensors of its own, which wrap those of the next.
#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

using Form = Layer::Form;

Layer* running_transform(const Machine& machine) {
  Layer* layer = machine.thread->layer;
  return layer != nullptr && layer->form != Form::Operator ? layer : nullptr;
}

// A graph may still hold the wrappers of a transform that has ended.
Tensor* without_ended_layers(Tensor* tensor) {
  while (tensor != nullptr && has_escaped(*tensor)) tensor = tensor->inner;
  return tensor;
}

bool is_wrapper(const Tensor* tensor) { return tensor != nullptr && tensor->layer != nullptr; }

// Outside a transform, its flag is on only if the transform's caller had it on too.
template <typename Body>
Completion outside(Machine& machine, const Layer& layer, Body body) {
  const Holding outer(machine.thread->layer, layer.outer);
  const Flag flag = layer.form == Form::Forward ? Flag::ForwardGrad : Flag::Grad;
  if (layer.form == Form::Batch || layer.caller.is_on(flag)) return body();
  const SettingFlag off(machine, flag, Setting::Off, Clause::TransformOuterGuard);
  return body();
}

Tensor* tangent_of(const Machine& machine, const Layer& layer, const Tensor* tensor) {
  const bool has_one =
      tensor != nullptr && tensor->layer == &layer && machine.is_on(Flag::ForwardGrad);
  return has_one ? tensor->tangent : nullptr;
}

// PyTorch's formulas, in which a missing tangent is a zero. They decide what the tangent's own
// history is.
Completion push_tangents(Machine& machine, const Operation& operation, Tensor& result,
                         const std::array<Tensor*, 2>& tangents) {
  const Input& left = operation.inputs[0];
  const Input& right = operation.inputs[1];
  Completion failure;
  const auto then = [&](auto operate, const Input& one, const Input& other) {
    const Completion outcome = failure.ok() ? operate(machine, one, other) : failure;
    if (!outcome.ok()) failure = outcome;
    return Input{tensor_in(outcome)};
  };
  const auto tangent = [&](std::size_t i) {
    return Input{tangents.at(i) != nullptr ? tangents.at(i) : &make_tensor(machine, 0)};
  };
  const auto number = [](double value) { return Input{nullptr, value}; };
  Input sum = tangent(0);
  if (operation.form == Node::Form::Linear) {
    sum = then(add, then(multiply, sum, number(operation.factors[0])),
               then(multiply, tangent(1), number(operation.factors[1])));
  } else if (operation.form == Node::Form::Product) {
    const Input by_right = then(multiply, tangent(1), left);
    sum = then(add, by_right, then(multiply, sum, right));
  } else if (operation.form == Node::Form::Quotient) {
    sum = then(divide, then(subtract, sum, then(multiply, tangent(1), {&result})), right);
  } else if (operation.form == Node::Form::Reciprocal) {
    sum = then(multiply, then(multiply, sum, number(-1)), then(multiply, {&result}, {&result}));
  } else if (operation.form == Node::Form::Power && right.tensor == nullptr && right.number != 0) {
    sum = then(multiply, sum, then(multiply, then(power, left, number(right.number - 1)), right));
  } else {
    return machine.unspecified(Clause::TransformOtherSteps);
  }
  if (!failure.ok()) return failure;
  return sum.tensor->layout == result.layout ? give(*sum.tensor)
                                             : convert(machine, *sum.tensor, result.layout);
}

// An `inference_mode` block inside a transform, where its wrappers cannot get in the way.
bool is_like_no_grad(const Machine& machine, const Layer& layer, const Operation& operation) {
  return operation.kind == Operation::Kind::Arithmetic && layer.outer == nullptr &&
         layer.form == Form::Reverse && machine.is_on(Flag::Inference) &&
         !machine.is_on(Flag::Grad);
}

// What such a block makes inside a forward transform. PyTorch may assert when it takes the primal.
bool lacks_primal(const Layer& layer, const Tensor& tensor) {
  return layer.form == Form::Forward && tensor.layer == &layer && tensor.inference;
}

Completion perform_under(Machine& machine, Layer& layer, const Operation& operation) {
  // Each forward transform multiplies the work of those around it.
  if (++machine.steps > machine.options.max_steps)
    return machine.trap("these nested transforms take more than the limit on steps");
  blame::met_under_layer(machine, layer, operation);
  if (layer.open_inference_guards > 0 && !is_like_no_grad(machine, layer, operation))
    return machine.unspecified(Clause::TransformOtherSteps);
  Operation lifted = operation;
  Operation lowered = operation;
  std::array<Tensor*, 2> tangents{};
  bool has_own_input = false;
  for (std::size_t i = 0; i < operation.inputs.size(); ++i) {
    Tensor* tensor = operation.inputs.at(i).tensor;
    if (tensor == nullptr) continue;
    if (!may_enter(*tensor) || lacks_primal(layer, *tensor))
      return machine.unspecified(Clause::TransformOtherSteps);
    has_own_input = has_own_input || tensor->layer == &layer;
    lifted.inputs.at(i).tensor = &lift(machine, layer, *tensor);
    lowered.inputs.at(i).tensor = &unwrap(layer, *tensor);
    tangents.at(i) = tangent_of(machine, layer, tensor);
  }
  const bool may_record_outside = layer.form == Form::Forward || layer.caller.is_on(Flag::Grad);
  if (may_record_outside && layer.caller.is_on(Flag::Inference) &&
      is_recorded(machine, lowered.inputs))
    return machine.unspecified(Clause::TransformOtherSteps);
  const Completion own =
      layer.form == Form::Reverse ? perform_plainly(machine, lifted) : Completion{};
  if (!own.ok()) return own;
  const Completion inner = outside(machine, layer, [&] { return perform(machine, lowered); });
  if (!inner.ok() || (layer.form == Form::Batch && !has_own_input)) return inner;

  Tensor& result =
      tensor_in(own) != nullptr ? *tensor_in(own) : make_wrapper(machine, layer, *tensor_in(inner));
  result.layer = &layer;
  result.inner = tensor_in(inner);
  result.storage = result.inner->storage;
  set_inference_of_new(machine, result);  // An alias gets a new wrapper too.
  const bool is_new = operation.kind == Operation::Kind::Arithmetic;
  if (is_new) result.storage->owner = &layer;
  if (operation.kind == Operation::Kind::Detach || tangents == std::array<Tensor*, 2>{})
    return give(result);
  const Completion tangent = outside(machine, layer, [&] {
    return operation.kind == Operation::Kind::View
               ? view(machine, *tangents[0])
               : push_tangents(machine, lowered, *result.inner, tangents);
  });
  if (!into(result.tangent, tangent).ok()) return tangent;
  if (is_new) result.tangent->storage->owner = &layer;
  return give(result);
}

template <typename Change>
std::vector<Value> with_tensors(std::vector<Value> values, Change change) {
  for (Value& value : values) {
    if (auto* tensor = value.as<Tensor>()) value.data = change(*tensor);
  }
  return values;
}

// A function's several results, or its one.
template <typename Change>
Value with_tensors(Machine& machine, const Value& result, Change change) {
  const std::vector<Value> items = with_tensors(items_of(result), change);
  return result.as<Tuple>() != nullptr ? Value{&make_tuple(machine, items)} : items.front();
}

// transform.function-jvp
Completion call_jvp(Machine& machine, Layer& layer, Class& function, Node& context,
                    const Value& result) {
  Arguments arguments{{Value{&context}}};
  bool has_tangent = false;
  for (const Value& input : context.inputs) {
    Tensor* tangent = tangent_of(machine, layer, input.as<Tensor>());
    has_tangent = has_tangent || tangent != nullptr;
    if (tangent == nullptr && input.as<Tensor>() != nullptr && context.materializes_grads)
      tangent = &make_tensor(machine, 0);
    arguments.positional.push_back(tangent != nullptr ? Value{&lift(machine, layer, *tangent)}
                                                      : Value{});
  }
  if (!has_tangent) return {};
  if (function.method("jvp") == nullptr)
    return lack_rule(machine, function, Clause::TransformFunctionJvp);
  const SettingFlag off(machine, Flag::ForwardGrad, Setting::Off, Clause::TransformFunctionJvp);
  const Holding phase(context.phase, Node::Phase::Jvp);
  blame::steer(machine, Clause::TransformFunctionJvp);
  const Completion outcome = call_phase(machine, function, "jvp", context, arguments);
  if (!outcome.ok()) return outcome;
  Tensor* tangent = tensor_in(outcome);
  if (result.as<Tensor>() == nullptr || tangent == nullptr || tangent->tangent != nullptr ||
      tangent->layout != result.as<Tensor>()->layout)
    return machine.unspecified(Clause::TransformOtherSteps);
  result.as<Tensor>()->tangent = &unwrap(layer, *tangent);
  return {};
}

// transform.function. Each transform has a context of its own, and `forward` runs outside them all.
Completion apply_and_differentiate(Machine& machine, Layer& layer, Class& function,
                                   const std::vector<Value>& inputs) {
  Node& context = make_context(
      machine, function, with_tensors(inputs, [&](Tensor& x) { return &lift(machine, layer, x); }));
  const std::vector<Value> lowered =
      with_tensors(inputs, [&](Tensor& x) { return &unwrap(layer, x); });
  const auto is_input = [&](const Value& output) {
    return output.as<Tensor>() != nullptr &&
           std::ranges::count(lowered, output.object(), &Value::object) > 0;
  };
  const auto apply_outside = [&] {
    const SettingFlag grad(machine, Flag::Grad, Setting::On, Clause::TransformFunction);
    const SettingFlag forward(machine, Flag::ForwardGrad, Setting::On, Clause::TransformFunction);
    return outside(machine, layer, [&] { return apply(machine, function, lowered); });
  };
  const auto phases = [&] {
    const Completion inner = apply_outside();
    if (!inner.ok()) return inner;
    if (std::ranges::any_of(items_of(inner.value), is_input))  // It is dirty.
      return machine.unspecified(Clause::TransformOtherSteps);
    const Value output = with_tensors(machine, inner.value,
                                      [&](Tensor& x) { return &make_wrapper(machine, layer, x); });
    const Completion setup = run_setup(machine, function, context, output);
    return setup.ok() ? give(output) : setup;
  };
  const Completion outcome = record_call(machine, context, phases, true);
  if (!outcome.ok() || layer.form != Form::Forward) return outcome;
  const Completion pushed = call_jvp(machine, layer, function, context, outcome.value);
  return pushed.ok() ? outcome : pushed;
}

// transform.function-vmap. The rule gets each batch whole, and gives an output and its dimension.
Completion apply_to_batch(Machine& machine, Layer& layer, Class& function,
                          const std::vector<Value>& inputs) {
  if (layer.is_unclear) return machine.unspecified(Clause::TransformOtherSteps);
  Function* rule = function.method("vmap");
  if (function.code->generates_vmap_rule) {
    if (rule != nullptr) return machine.raise(ErrorKind::NoRule, Clause::TransformGeneratedRule);
    return apply_generated_rule(machine, layer, function, inputs);
  }
  if (rule == nullptr) return machine.raise(ErrorKind::NoRule, Clause::TransformFunctionVmap);
  std::vector<Value> dimensions;
  for (const Value& input : inputs) {
    const auto* tensor = input.as<Tensor>();
    dimensions.push_back(tensor != nullptr && tensor->layer == &layer ? Value{0.0} : Value{});
  }
  if (std::ranges::all_of(dimensions, &Value::is_null))
    return outside(machine, layer, [&] { return apply(machine, function, inputs); });

  Arguments arguments{with_tensors(inputs, [&](Tensor& x) { return &unwrap(layer, x); })};
  Tuple& info = make_tuple(machine, {{1.0}, {std::string_view("error")}});  // Size, and randomness.
  arguments.positional.insert(arguments.positional.begin(),
                              {{&info}, {&make_tuple(machine, dimensions)}});
  blame::steer(machine, Clause::TransformFunctionVmap);
  const Completion outcome =
      outside(machine, layer, [&] { return call(machine, *rule, arguments); });
  if (!outcome.ok()) return outcome;
  const std::vector<Value> pair = items_of(outcome.value);
  if (pair.size() != 2)
    return machine.raise(ErrorKind::TransformOutput, Clause::TransformFunctionVmap);
  auto* output = pair[0].as<Tensor>();
  if (output != nullptr && pair[1].as<Tuple>() != nullptr)
    return machine.raise(ErrorKind::TransformOutput, Clause::TransformVmapRefusals);
  if (output != nullptr && !is_batched(output)) {
    if (output->layout == kScalar && pair[1].is_null()) return give(*output);
    if (output->layout == kBatch && pair[1].data == Value{0.0}.data)
      return give(make_wrapper(machine, layer, *output));
  }
  return machine.unspecified(Clause::TransformOtherSteps);
}

// transform.in-place: a custom function may keep what it gets and gives, or make views of it.
void disown(const std::vector<Value>& values) {
  for (const Value& value : values) {
    if (auto* tensor = value.as<Tensor>()) tensor->storage->owner = nullptr;
  }
}

bool any_layer(const Machine& machine, bool (*holds)(const Layer&)) {
  const Layer* layer = machine.thread->layer;
  while (layer != nullptr && !holds(*layer)) layer = layer->outer;
  return layer != nullptr;
}

}  // namespace

Layer& make_layer(Machine& machine, Form form) {
  auto& layer = machine.make<Layer>();
  layer.form = form;
  layer.outer = machine.thread->layer;
  layer.caller = machine.mode();
  layer.began = layer.outer != nullptr ? layer.outer->began : machine.serial;
  machine.has_layers = true;
  return layer;
}

bool may_enter(const Tensor& tensor) {
  return tensor.layout.rank != kMatrix.rank && !(tensor.inference && requires_grad(tensor));
}

bool is_under_vmap(const Machine& machine) {
  return any_layer(machine, [](const Layer& layer) { return layer.form == Form::Batch; });
}

bool is_batch_unclear(const Machine& machine) {
  return any_layer(machine, [](const Layer& layer) { return layer.is_unclear; });
}

bool is_batched(const Tensor* tensor) {
  return is_wrapper(tensor) && (tensor->layer->form == Form::Batch || is_batched(tensor->inner));
}

Tensor& make_wrapper(Machine& machine, Layer& layer, Tensor& inner) {
  auto& wrapper = machine.make<Tensor>();
  wrapper.storage = inner.storage;
  wrapper.layout = layer.form == Form::Batch ? kScalar : inner.layout;
  wrapper.serial = ++machine.serial;
  wrapper.layer = &layer;
  wrapper.inner = &inner;
  set_inference_of_new(machine, wrapper);
  blame::wrapped(wrapper, inner);
  return wrapper;
}

Tensor& lift(Machine& machine, Layer& layer, Tensor& tensor) {
  return tensor.layer == &layer ? tensor : make_wrapper(machine, layer, tensor);
}

Tensor& unwrap(const Layer& layer, Tensor& tensor) {
  return tensor.layer == &layer ? *tensor.inner : tensor;
}

Completion perform(Machine& machine, Operation operation) {
  if (!machine.has_layers) return perform_plainly(machine, operation);
  for (Input& input : operation.inputs) input.tensor = without_ended_layers(input.tensor);
  if (Layer* layer = running_transform(machine)) return perform_under(machine, *layer, operation);
  const Layer* body = machine.thread->layer;
  if (body != nullptr && body->open_inference_guards > 0)
    return machine.unspecified(Clause::OperatorOtherSteps);
  return std::ranges::any_of(operation.inputs, is_wrapper, &Input::tensor)
             ? machine.unspecified(Clause::TransformOtherSteps)
             : perform_plainly(machine, operation);
}

Completion apply(Machine& machine, Class& function, std::vector<Value> inputs) {
  inputs = with_tensors(std::move(inputs), [](Tensor& x) { return without_ended_layers(&x); });
  Layer* layer = running_transform(machine);
  if (layer == nullptr) {
    return std::ranges::any_of(inputs, is_wrapper, &Value::as<Tensor>)
               ? machine.unspecified(Clause::TransformOtherSteps)
               : apply_plainly(machine, function, inputs);
  }
  if (function.method("setup_context") == nullptr)
    return machine.raise(ErrorKind::NoSetupContext, Clause::TransformFunction);
  if (layer->open_inference_guards > 0 || layer->caller.is_on(Flag::Inference) ||
      function.method("vjp") != nullptr || function.code->clears_saved)
    return machine.unspecified(Clause::TransformOtherSteps);
  disown(inputs);
  const Completion outcome = layer->form == Form::Batch
                                 ? apply_to_batch(machine, *layer, function, inputs)
                                 : apply_and_differentiate(machine, *layer, function, inputs);
  if (outcome.ok()) disown(items_of(outcome.value));
  return outcome;
}

}  // namespace gradspec::engine
