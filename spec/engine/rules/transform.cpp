// transform.yaml. ../layers.cpp takes each operation through the transforms that are running, which
// gives transform.inner-guard, transform.outer-guard, transform.forward-mode and transform.nesting.
// It also has transform.function, transform.function-jvp, transform.function-vmap and
// transform.vmap-refusals. ../generated_rule.cpp has transform.generated-rule, and
// ../wrapper_changes.cpp has transform.in-place.
#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/language/operators.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::engine {
namespace {

using Form = Layer::Form;

// transform.other-steps
Completion leave_open(Machine& machine) { return machine.unspecified(Clause::TransformOtherSteps); }

// transform.inference: no other flag changes with it.
template <typename Body>
Completion under_layer(Machine& machine, Form form, Body body) {
  Layer& layer = make_layer(machine, form);
  const Holding innermost(machine.thread->layer, &layer);
  const Holding running(machine.transforms, machine.transforms + 1);
  std::optional<SettingFlag> inference;
  if (form != Form::Batch && machine.is_on(Flag::Inference))
    inference.emplace(machine, Flag::Inference, Setting::Off, Clause::TransformInference);
  const Completion outcome = body(layer);
  layer.has_ended = true;
  return layer.open_inference_guards == 0 ? outcome : leave_open(machine);
}

// transform.derivative: it is zero for an output that does not come from the argument.
Completion derivative_at(Machine& machine, Tensor& leaf, Tensor& output, Tensor* seed,
                         bool create_graph) {
  if (output.layer == leaf.layer)
    return derivative(machine, output, {&leaf, seed, create_graph, true});
  const bool may_run_code = output.has_hooks || (requires_grad(output) && output.base != nullptr);
  if (may_run_code) return leave_open(machine);
  return give(blame::unconnected(make_tensor(machine, 0), output));
}

// transform.pullback: the caller's mode decides what is recorded, but for inference mode.
Completion pull_back(Machine& machine, Tensor& leaf, Tensor& output, Tensor& gradient) {
  const Holding state(machine.thread->state, machine.thread->state);
  const Mode caller = machine.mode();
  if (caller.is_on(Flag::Inference)) {
    machine.mode() = with_inference(caller, Setting::Off);
    for (const Flag kept : {Flag::Grad, Flag::ForwardGrad}) machine.mode()[kept] = caller[kept];
    blame::cite(machine, Clause::TransformInference);
  }
  return derivative_at(machine, leaf, output, &gradient, caller.is_on(Flag::Grad));
}

// The transforms around it have taken the same view of what they hold.
void restrict_views(Tensor* tensor) {
  if (tensor == nullptr) return;
  tensor->is_restricted = tensor->base != nullptr;
  restrict_views(tensor->inner);
  restrict_views(tensor->tangent);
}

// It is in the same batches.
Tensor& ones_like(Machine& machine, const Tensor& model) {
  if (model.layer == nullptr) return make_tensor(machine, 1, model.layout);
  Tensor& inner = ones_like(machine, *model.inner);
  return model.layer->form == Form::Batch ? make_wrapper(machine, *model.layer, inner) : inner;
}

// One use of a transform on a function, which runs with its own flag on (transform.mode).
class Transform {
 public:
  Transform(Machine& machine, Object& function, Tensor& point)
      : machine_(machine), function_(function), point_(point) {}

  // The backward pass runs under the transform too, and so is recorded outside it only if the
  // caller has grad on.
  Completion grad() {
    return under_layer(machine_, Form::Reverse, [&](Layer& layer) {
      const SettingFlag on(machine_, Flag::Grad, Setting::On, Clause::TransformMode);
      Completion outcome = call_with_leaf(layer);
      if (outcome.ok())
        outcome = derivative_at(machine_, *leaf_, *tensor_in(outcome), nullptr, true);
      return outcome.ok() ? give(unwrap(layer, *tensor_in(outcome))) : outcome;
    });
  }

  // Here the backward pass runs after the transform has ended, and for jacrev over a batch.
  Completion vjp(bool batched) {
    const Completion output = record();
    if (!output.ok()) return output;
    return with_ones(batched, [&](Tensor& ones) {
      return pull_back(machine_, *leaf_, *tensor_in(output), ones);
    });
  }

  Completion value_and_pullback() {
    const Completion output = record();
    if (!output.ok()) return output;
    auto& pullback = machine_.make<Pullback>();
    pullback.leaf = leaf_;
    pullback.output = tensor_in(output);
    Tensor& value = unwrap(*leaf_->layer, *pullback.output);
    return give(make_tuple(
        machine_, {blame::passed_by(Value{&value}, Clause::TransformPullback), {&pullback}}));
  }

  // A result with no tangent gives zero, or an error (transform.strict).
  Completion jvp(bool batched, bool strict) {
    return with_ones(batched, [&](Tensor& ones) {
      return under_layer(machine_, Form::Forward, [&](Layer& layer) {
        const SettingFlag on(machine_, Flag::ForwardGrad, Setting::On, Clause::TransformMode);
        Completion outcome = view(machine_, point_);
        if (!outcome.ok()) return outcome;
        tensor_in(outcome)->tangent = &ones;
        outcome = call_on(*tensor_in(outcome));
        if (!outcome.ok()) return outcome;
        const Tensor& output = *tensor_in(outcome);
        const bool has_tangent = output.layer == &layer && output.tangent != nullptr;
        if (!machine_.is_on(Flag::ForwardGrad)) return leave_open(machine_);
        if (strict) blame::steer(machine_, Clause::TransformStrict);
        if (strict && !has_tangent)
          return machine_.raise(ErrorKind::Independent, Clause::TransformStrict, blame::of(output));
        return give(has_tangent ? *output.tangent
                                : blame::unconnected(make_tensor(machine_, 0), output));
      });
    });
  }

  // transform.vmap
  Completion vmap() {
    const Completion batch = convert(machine_, point_, kBatch);
    if (!batch.ok()) return batch;
    const Completion outputs =
        over_batch(*tensor_in(batch), [&](Tensor& each) { return call_on(each, false); });
    if (!outputs.ok()) return outputs;
    Tensor& output = *tensor_in(outputs);
    return may_enter(output) ? convert(machine_, output, kScalar) : leave_open(machine_);
  }

 private:
  // transform.refusals
  Completion call_on(Tensor& argument, bool refuses_others = true) {
    blame::steer(machine_, Clause::TransformMode);
    const Completion outcome = call(machine_, function_, {{Value{&argument}}});
    if (!outcome.ok()) return outcome;
    Tensor* output = tensor_in(outcome);
    const bool holds_nothing = outcome.value.object() == nullptr || items_of(outcome.value).empty();
    if (refuses_others && holds_nothing)
      return machine_.raise(ErrorKind::TransformOutput, Clause::TransformRefusals);
    if (output == nullptr || output->layout != kScalar || has_escaped(*output))
      return leave_open(machine_);
    return refresh(machine_, *output).ok() ? outcome : kStop;
  }

  Completion call_with_leaf(Layer& layer) {
    leaf_ = &make_wrapper(machine_, layer, point_);
    leaf_->is_marked_leaf = true;
    return call_on(*leaf_);
  }

  Completion record() {
    return under_layer(machine_, Form::Reverse, [&](Layer& layer) {
      const SettingFlag on(machine_, Flag::Grad, Setting::On, Clause::TransformMode);
      return call_with_leaf(layer);
    });
  }

  template <typename Body>
  Completion over_batch(Tensor& batch, Body body) {
    return under_layer(machine_, Form::Batch, [&](Layer& layer) {
      const Completion outcome = body(make_wrapper(machine_, layer, batch));
      return outcome.ok() ? give(unwrap(layer, *tensor_in(outcome))) : outcome;
    });
  }

  // A Jacobian comes from a batch of such vectors, and is a view that may not be changed.
  template <typename Body>
  Completion with_ones(bool batched, Body body) {
    if (!batched) return body(ones_like(machine_, point_));
    Tensor& ones = make_tensor(machine_, 1);
    const Completion results = over_batch(ones, body);
    const Completion jacobian = results.ok() ? view(machine_, *tensor_in(results)) : results;
    restrict_views(tensor_in(jacobian));
    return jacobian;
  }

  Machine& machine_;
  Object& function_;
  Tensor& point_;
  Tensor* leaf_ = nullptr;  // What the function gets, in reverse mode.
};

// These need nothing of a tensor that a transform's wrapper lacks.
bool works_on_wrappers(const Statement& statement) {
  static constexpr std::array kOthers = {
      Op::Backward,    Op::Grad,       Op::GradientOf, Op::SetGradient,   Op::SetRequiresGrad,
      Op::Hook,        Op::MarkDirty,  Op::Optimizer,  Op::UserOptimizer, Op::MarkNonDifferentiable,
      Op::Step,        Op::Functional, Op::Checkpoint, Op::Matrix,        Op::MatMul,
      Op::Thread,      Op::Spawn,      Op::HandOver,   Op::HandBack,      Op::CheckpointUnder,
      Op::KernelError, Op::MatrixOp,   Op::RetainGrad, Op::Part,          Op::Numpy,
      Op::KeepVersion};
  return std::ranges::count(kOthers, statement.op) == 0 && !changes_in_place(statement) &&
         !(statement.op == Op::Tensor && (statement.requires_grad || !statement.word.empty()));
}

bool uses_wrapper(const Step& step) {
  bool found = false;
  for_each_use(step.statement, [&](const std::string& name) {
    const auto* tensor = step.value_of(name).as<Tensor>();
    found = found || (tensor != nullptr && tensor->layer != nullptr);
  });
  return found;
}

// transform.in-place
bool changes_own_tensor(const Step& step, const Layer& layer) {
  const Statement& statement = step.statement;
  if (!changes_in_place(statement) || statement.op == Op::MulInto || statement.word == "/=")
    return false;
  const std::string& name = statement.op == Op::Compute ? statement.target : statement.name;
  const auto* tensor = step.value_of(name).as<Tensor>();
  return tensor != nullptr && tensor->layer == &layer && tensor->storage->owner == &layer &&
         tensor->layout == kScalar && layer.open_inference_guards == 0;
}

// transform.refusals
bool is_refused(const Step& step, const Layer& layer) {
  const Statement& statement = step.statement;
  if (statement.op == Op::Backward || statement.op == Op::SetRequiresGrad) return true;
  if (statement.op == Op::RetainGrad) {
    const auto& tensor = step.subject<Tensor>();
    return tensor.layer == &layer && layer.form == Form::Reverse && tensor.grad_fn.node != nullptr;
  }
  if (statement.op == Op::Functional)
    return !statement.create_graph && step.value().as<Tensor>() != nullptr;
  if (statement.op != Op::AddInPlace && statement.op != Op::MulInPlace) return false;
  const auto& changed = step.subject<Tensor>();
  return layer.form != Form::Batch && changed.layer == nullptr && changed.serial <= layer.began &&
         input_of(step.value());
}

Completion check_point(Machine& machine, Tensor* point) {
  if (point == nullptr || point->layout != kScalar) return machine.trap("'at' must be a scalar");
  const Layer* layer = machine.thread->layer;
  if (machine.thread->checkpoint != nullptr || has_escaped(*point) || !may_enter(*point) ||
      (layer != nullptr && layer->open_inference_guards > 0))
    return leave_open(machine);
  return refresh(machine, *point);
}

// Whether the transforms around it that were running then still are, on this thread.
bool is_at_home(const Machine& machine, const Pullback& pullback) {
  const Layer* home = pullback.leaf->layer->outer;
  const Layer* layer = machine.thread->layer;
  while (layer != nullptr && layer != home && layer->form != Form::Operator) layer = layer->outer;
  return layer == home;
}

// transform.other-steps. PyTorch starts a derivative from a tensor that is shaped like the batch.
void note_derivative(Machine& machine, const Tensor* result) {
  for (Layer* layer = machine.thread->layer; layer != nullptr; layer = layer->outer) {
    if (result != nullptr && result->layer == layer) {
      result = result->inner;
    } else if (result != nullptr && layer->form == Form::Batch) {
      layer->is_unclear = true;
    }
  }
}

}  // namespace

// transform.restore
Completion run_transform(const Step& step) {
  Machine& machine = step.machine;
  Object& function = *step.value_of(step.statement.other).object();
  auto* point = step.value().as<Tensor>();
  if (!check_point(machine, point).ok()) return kStop;
  const Doing doing(machine, step.in_framework(&function));
  const std::string& word = step.statement.word;
  Transform transform(machine, function, *point);
  const Completion outcome = word == "grad"   ? transform.grad()
                             : word == "vmap" ? transform.vmap()
                             : word == "vjp" || word == "jacrev"
                                 ? transform.vjp(word == "jacrev")
                                 : transform.jvp(word == "jacfwd", step.statement.strict);
  blame::keep_mode(machine, Clause::TransformRestore);
  const Tensor* result = tensor_in(outcome);
  if (result != nullptr && has_escaped(*result)) return leave_open(machine);
  if (word != "vmap") note_derivative(machine, result);
  return blame::given_by(machine, outcome,
                         word == "vmap" ? Clause::TransformVmap : Clause::TransformDerivative);
}

Completion run_pullback(const Step& step) {
  Machine& machine = step.machine;
  auto& function = step.subject<Object>();
  auto* point = step.value().as<Tensor>();
  if (!check_point(machine, point).ok()) return kStop;
  const Doing doing(machine, step.in_framework(&function));
  const Completion outcome = Transform(machine, function, *point).value_and_pullback();
  blame::keep_mode(machine, Clause::TransformRestore);
  return outcome;
}

Completion call_pullback(Machine& machine, Pullback& pullback, const Arguments& arguments) {
  Tensor* gradient = only_tensor_in(arguments);
  if (gradient == nullptr || gradient->layout != kScalar)
    return machine.trap("a pullback takes one scalar tensor");
  if (!is_at_home(machine, pullback) || (gradient->inference && machine.is_on(Flag::Grad)))
    return leave_open(machine);
  if (!check_point(machine, gradient).ok()) return kStop;
  const Doing doing(machine, {.kind = Activity::Kind::Call, .held = &pullback});
  const Completion outcome = pull_back(machine, *pullback.leaf, *pullback.output, *gradient);
  if (!outcome.ok()) return outcome;
  if (has_escaped(*tensor_in(outcome))) return leave_open(machine);
  note_derivative(machine, tensor_in(outcome));
  return give(
      make_tuple(machine, {blame::given_by(machine, outcome, Clause::TransformPullback).value}));
}

Completion check_step_under_layers(const Step& step) {
  const Layer* layer = step.machine.thread->layer;
  const Op op = step.statement.op;
  if (layer != nullptr && layer->form == Form::Operator) {
    const bool is_plain = works_on_wrappers(step.statement) && op != Op::Apply &&
                          op != Op::Transform && op != Op::Pullback && op != Op::View;
    return is_plain ? Completion{} : step.machine.unspecified(Clause::OperatorOtherSteps);
  }
  if (works_on_wrappers(step.statement) || (layer != nullptr && changes_own_tensor(step, *layer)))
    return {};
  if (layer != nullptr && layer->open_inference_guards == 0 && is_refused(step, *layer))
    return step.machine.raise(ErrorKind::InTransform, Clause::TransformRefusals);
  // A custom function's `forward` runs outside the transforms, but while they do.
  return layer != nullptr || uses_wrapper(step) || step.machine.transforms > 0
             ? leave_open(step.machine)
             : Completion{};
}

// A missing tangent is a zero with no storage in PyTorch, and so is what comes of it.
Completion check_may_overwrite(Machine& machine, const Tensor& tensor) {
  return machine.has_layers && tensor.storage->value == 0 ? leave_open(machine) : Completion{};
}

bool has_escaped(const Tensor& tensor) {
  return tensor.layer != nullptr && tensor.layer->has_ended;
}

// Of a wrapper, only the history at a running reverse or forward transform is promised.
bool shows(const Tensor& tensor, Field field) {
  if (tensor.layer == nullptr || field == Field::Dtype) return true;
  return (field == Field::RequiresGrad || field == Field::GradFn) && !tensor.layer->has_ended &&
         tensor.layer->form != Form::Batch && !is_batched(&tensor);
}

}  // namespace gradspec::engine
