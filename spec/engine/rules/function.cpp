// function.yaml. ../contexts.cpp has the statements on a context: function.saved,
// function.clears-saved, function.non-differentiable, function.needs-input-grad and
// function.unasked-grad.
#include <algorithm>
#include <utility>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::engine {
namespace {

bool has(const std::vector<Tensor*>& tensors, const Tensor* tensor) {
  return std::ranges::find(tensors, tensor) != tensors.end();
}

bool needed_gradient(const Node& node, const Tensor& input) {
  for (std::size_t i = 0; i < node.inputs.size(); ++i) {
    if (node.inputs[i].object() == &input && node.edges.at(i).node != nullptr) return true;
  }
  return false;
}

bool is_input(const Node& node, const Tensor& tensor) {
  return std::ranges::any_of(node.inputs,
                             [&](const Value& input) { return input.object() == &tensor; });
}

// function.refused-keywords
Completion refuse_keywords(Machine& machine) {
  blame::keywords_refused(machine);
  return machine.raise(ErrorKind::TypeError, Clause::FunctionRefusedKeywords);
}

// Whether each keyword names a parameter after those that are `taken`.
bool fit_parameters(const Arguments& arguments, const std::vector<std::string>& params,
                    std::size_t taken) {
  return std::ranges::all_of(arguments.keywords, [&](const auto& keyword) {
    const auto found = std::ranges::find(params, keyword.first);
    return found != params.end() && std::cmp_greater_equal(found - params.begin(), taken);
  });
}

// Keywords become positional (function.keywords), and with setup_context so do forward's defaults
// (function.setup-defaults). Arguments that do not fit are refused here or by the call of `forward`
// (function.wrong-call).
Completion gather_inputs(Machine& machine, const Class& function, const Arguments& arguments,
                         std::vector<Value>& inputs) {
  const Function& forward = *function.method("forward");
  const bool has_setup = function.method("setup_context") != nullptr;
  const bool has_keywords = !arguments.keywords.empty();
  const bool has_signature = forward.origin->form == Function::Form::Def;
  if (has_keywords && (!has_signature || forward.form == Function::Form::Cache))
    return machine.out_of_scope("keywords for a forward that is cached or has no signature");
  if (!has_signature) return {};
  if (has_keywords && !has_setup && forward.form != Function::Form::Def)
    return refuse_keywords(machine);
  const Statement& def = *forward.origin->code;
  for (const auto& [name, value] : arguments.keywords) {
    if (std::ranges::count(def.keyword_only, name) > 0) return refuse_keywords(machine);
  }
  if (!def.keyword_only.empty())
    return machine.out_of_scope("a forward with a keyword-only parameter that is not given");
  if (!fit_parameters(arguments, def.params, inputs.size() + (has_setup ? 0 : 1)))
    return machine.raise(ErrorKind::TypeError, Clause::FunctionWrongCall);
  if (has_keywords) blame::steer(machine, Clause::FunctionKeywords);

  std::size_t keywords_left = arguments.keywords.size();
  for (std::size_t i = inputs.size() + (has_setup ? 0 : 1); i < def.params.size(); ++i) {
    const auto keyword = std::ranges::find(arguments.keywords, def.params[i],
                                           &std::pair<std::string_view, Value>::first);
    const Binding* fallback = find_binding(def.defaults, def.params[i]);
    if (keyword != arguments.keywords.end()) {
      inputs.push_back(blame::passed_by(keyword->second, Clause::FunctionKeywords));
      keywords_left -= 1;
    } else if (fallback != nullptr && has_setup && keywords_left == 0) {
      blame::cite(machine, Clause::FunctionSetupDefaults);
      inputs.push_back(
          blame::passed_by(value_of_literal(fallback->value), Clause::FunctionSetupDefaults));
    } else {
      break;
    }
  }
  if (keywords_left > 0)
    return machine.out_of_scope("keywords that are not the next parameters of 'forward'");
  if (has_setup && inputs.size() != def.params.size())
    return machine.raise(ErrorKind::TypeError, Clause::FunctionWrongCall);
  return {};
}

// One call that the graph takes for a single operation.
class Application {
 public:
  Application(Machine& machine, Node& node, bool has_setup)
      : machine_(machine), node_(node), has_setup_(has_setup) {}

  Completion run(const std::function<Completion()>& phases) {
    Completion outcome = decide_recording();
    if (outcome.ok()) outcome = with_grad_off(phases);
    node_.phase = Node::Phase::Done;
    if (outcome.ok()) outcome = wrap_outputs(outcome.value);
    if (outcome.ok() && recorded_) {
      if (const Completion saved = save_all(); !saved.ok()) return saved;
    }
    return outcome;
  }

 private:
  // Decided on entry, by the grad flag alone, even in inference mode (function.inference-output).
  Completion decide_recording() {
    for (const Value& input : node_.inputs) {
      auto* tensor = input.as<Tensor>();
      if (tensor != nullptr && !refresh(machine_, *tensor).ok()) return kStop;
      node_.needs_input_grad.push_back(tensor != nullptr && requires_grad(*tensor));
      node_.edges.push_back(tensor != nullptr ? edge_to(machine_, *tensor) : Edge{});
    }
    node_.serial = ++machine_.serial;
    recorded_ = machine_.is_on(Flag::Grad) && std::ranges::count(node_.needs_input_grad, true) > 0;
    blame::applied(machine_, node_, recorded_);
    return {};
  }

  // function.forward and function.setup-context run under one guard (function.shared-guard).
  Completion with_grad_off(const std::function<Completion()>& phases) {
    Mode& mode = machine_.mode();
    const Mode caller = mode;
    const ModeHistory why = blame::starting_forward(machine_);
    mode[Flag::Grad] = mode[Flag::ForwardGrad] = Setting::Off;
    const Completion outcome = phases();

    // function.restore, whatever the phases have set (function.discards-mode).
    blame::ending_phases(machine_, node_, why);
    mode[Flag::Grad] = caller[Flag::Grad];
    mode[Flag::ForwardGrad] = caller[Flag::ForwardGrad];
    blame::phases_ended(machine_, why);
    return outcome;
  }

  // function.output
  Completion wrap_outputs(const Value& result) {
    std::vector<Value> outputs = items_of(result);
    if (!note_changes().ok()) return kStop;
    for (Value& output : outputs) {
      auto* tensor = output.as<Tensor>();
      const int index = static_cast<int>(node_.outputs.size());
      node_.outputs.push_back(tensor != nullptr ? std::optional(tensor->layout) : std::nullopt);
      output = blame::passed_by(output, Clause::FunctionOutput);
      if (tensor == nullptr) continue;
      const bool changes_base = recorded_ && tensor->base != nullptr && has(node_.dirty, tensor);
      const Completion wrapped =
          changes_base ? wrap_dirty_view(*tensor, outputs.size()) : wrap_output(*tensor, index);
      if (!wrapped.ok()) return wrapped;
      seen_.push_back(tensor);
      output.data = wrapped.value.data;
    }
    if (!std::ranges::all_of(node_.dirty, [&](const Tensor* each) { return has(seen_, each); }))
      return machine_.raise(ErrorKind::DirtyNotReturned, Clause::FunctionDirty);
    if (result.as<Tuple>() == nullptr) return give(outputs.front());
    return give(blame::passed_by(Value{&make_tuple(machine_, outputs)}, Clause::FunctionOutput));
  }

  // function.dirty: whoever has saved such an input will find it changed.
  Completion note_changes() {
    for (Tensor* tensor : node_.dirty) {
      const Tensor& root = root_of(*tensor);
      const bool is_view = tensor->base != nullptr;
      if (!(is_input(node_, *tensor) || (is_view && recorded_)) || root.has_hooks ||
          root.has_leaf_view || root.retains_grad || tensor->retains_grad || tensor->inference ||
          tensor->storage->is_gradient || (is_view && has(node_.non_differentiable, tensor)))
        return machine_.unspecified(Clause::FunctionOtherOutputs);
      blame::cite(machine_, is_view ? Clause::FunctionDirtyView : Clause::FunctionDirty);
      tensor->storage->version += 1;
    }
    return {};
  }

  // function.dirty-view: as with any change through a view, the base gets the history.
  Completion wrap_dirty_view(Tensor& view, std::size_t outputs) {
    // PyTorch takes a view that has no history for a leaf, and so words its refusal otherwise.
    if (view.may_seem_leaf || (view.grad_fn.node == nullptr && requires_grad(view)))
      return machine_.unspecified(Clause::FunctionOtherOutputs);
    if (!is_input(node_, view) || outputs > 1)
      return machine_.raise(ErrorKind::DirtyView, Clause::FunctionDirtyView);
    blame::made_by(view, Clause::FunctionDirtyView);
    const Attribution why = blame::of(view);
    if (const Completion may = refuse_recorded_change(machine_, view, why); !may.ok()) return may;
    const Node* history = view.base->grad_fn.node;
    if (node_.inputs.front().object() != &view || has(node_.to_save, &view) ||
        (history != nullptr && history->serial > node_.serial))
      return machine_.unspecified(Clause::FunctionOtherOutputs);
    node_.edges.front() = edge_to(machine_, *view.base);
    node_.is_view = true;
    view.base->grad_fn = {&node_};
    blame::change_recorded(view, why);
    if (!refresh(machine_, view).ok()) return kStop;
    view.may_seem_leaf = false;
    return give(view);
  }

  // A tensor that is given twice has the history of its last place (function.same-outputs).
  Completion wrap_output(Tensor& tensor, int index) {
    const bool marked = has(node_.non_differentiable, &tensor);
    const bool differentiable = recorded_ && !marked;
    const bool is_dirty = has(node_.dirty, &tensor);
    const bool as_is = is_input(node_, tensor);
    // function.other-outputs
    if (!as_is && (tensor.serial < node_.serial || tensor.is_marked_leaf || tensor.has_hooks ||
                   tensor.retains_grad))
      return machine_.unspecified(Clause::FunctionOtherOutputs);
    if (is_dirty && differentiable && tensor.is_marked_leaf)
      return machine_.raise(ErrorKind::InPlaceOnLeaf, Clause::FunctionDirty);
    // function.other-outputs. The leaf would become its own history, and PyTorch's pass crashes.
    if (is_dirty && differentiable && !requires_grad(tensor) && needed_gradient(node_, tensor))
      return machine_.unspecified(Clause::FunctionOtherOutputs);
    // function.saved-alias
    const bool is_saved = has(node_.to_save, &tensor) || has(node_.for_jvp, &tensor);
    if (as_is && !is_dirty && has_setup_ && is_saved) {
      if (differentiable || !requires_grad(tensor))
        return machine_.raise(ErrorKind::SavedAlias, Clause::FunctionSavedAlias);
      if (recorded_) return machine_.unspecified(Clause::FunctionOtherOutputs);
    }
    if (!refresh(machine_, tensor).ok()) return kStop;
    // PyTorch has not brought that history up to date, and now may not.
    if (!as_is && !differentiable && tensor.was_refreshed)
      return machine_.unspecified(Clause::FunctionOtherOutputs);
    Tensor& output = as_is ? alias_of_input(tensor, differentiable, is_dirty) : tensor;
    // function.inference-output
    const bool keeps_history = !differentiable && output.base == nullptr && requires_grad(output) &&
                               (machine_.is_on(Flag::Inference) || output.inference);
    if (differentiable) {
      output.grad_fn = {&node_, index};
      output.version_seen = output.storage->version;
    } else if (output.base == nullptr && !keeps_history) {
      output.grad_fn = {};
    }
    // A view goes on requiring grad through its base (function.view-output).
    if (!is_dirty) output.is_restricted = output.base != nullptr;
    blame::output_made(machine_, node_, output,
                       {marked, differentiable, keeps_history, has(seen_, &tensor)});
    return give(output);
  }

  // The caller's own tensor keeps its history, unless it is dirty.
  Tensor& alias_of_input(Tensor& input, bool differentiable, bool is_dirty) {
    if (!differentiable && requires_grad(input)) return make_detached(machine_, input);
    if (!is_dirty) return make_view(machine_, input);
    if (differentiable) input.gradient = nullptr;
    return input;
  }

  Completion save_all() {
    for (Tensor* tensor : node_.to_save) {
      if (tensor != nullptr && !refresh(machine_, *tensor).ok()) return kStop;
      const Completion saving = save(machine_, {tensor}, node_, node_.saved.emplace_back());
      if (!saving.ok()) return saving;
    }
    return {};
  }

  Machine& machine_;
  Node& node_;
  bool has_setup_;
  bool recorded_ = false;
  std::vector<Tensor*> seen_;  // The outputs so far, as the phases gave them.
};

// An unused tensor output gets zero, unless the context wants null (function.materialize). Any
// other output gets null.
std::vector<Value> gradients_of_outputs(Machine& machine, const Node& node,
                                        const Gradients& gradients) {
  std::vector<Value> values;
  const Clause rule =
      node.materializes_grads ? Clause::FunctionBackward : Clause::FunctionMaterialize;
  for (std::size_t i = 0; i < node.outputs.size(); ++i) {
    Tensor* gradient = gradients[i];
    const std::optional<Layout>& layout = node.outputs[i];
    if (gradient == nullptr && layout && node.materializes_grads) {
      gradient = &make_tensor(machine, 0, *layout);
      blame::made_by(*gradient, rule);
    }
    values.push_back(blame::passed_by(tensor_or_null(gradient), rule));
  }
  return values;
}

// function.backward. It gives one result for each input, which is null unless that is a tensor, and
// any more are null too. `fits` says whether it did (function.wrong-gradients).
Completion call_backward(Machine& machine, Node& node, Gradients& gradients, bool& fits) {
  const Completion outcome = node.backward(gradients_of_outputs(machine, node, gradients));
  if (!outcome.ok()) return outcome;

  const std::vector<Value> results = items_of(outcome.value);
  fits = results.size() >= node.inputs.size();
  gradients.assign(node.inputs.size(), nullptr);
  for (std::size_t i = 0; i < results.size(); ++i) {
    const bool is_for_tensor = i < node.inputs.size() && node.inputs[i].as<Tensor>() != nullptr;
    const bool is_for_batch = is_for_tensor && node.edges[i].layout == kBatch;
    if (!check_gradient(machine, results[i], is_for_batch ? kBatch.rank : 0).ok()) return kStop;
    if (is_for_tensor) gradients[i] = results[i].as<Tensor>();
    fits = fits && (is_for_tensor || results[i].is_null());
  }
  return {};
}

// function.gradient-shape
bool has_too_few_dimensions(const Node& node, const Gradients& gradients) {
  for (std::size_t i = 0; i < gradients.size(); ++i) {
    if (gradients[i] != nullptr && node.edges[i].node != nullptr &&
        gradients[i]->layout.rank < node.edges[i].layout.rank)
      return true;
  }
  return false;
}

// function.vjp
Completion call_own_backward(Machine& machine, Class& function, Node& context,
                             std::vector<Value> arguments) {
  const bool has_vjp = function.method("vjp") != nullptr;
  if (has_vjp == (function.method("backward") != nullptr))
    return lack_rule(machine, function,
                     has_vjp ? Clause::FunctionVjp : Clause::FunctionWrongGradients);
  arguments.insert(arguments.begin(), Value{&context});
  blame::steer(machine, Clause::FunctionBackward);
  if (has_vjp) blame::steer(machine, Clause::FunctionVjp);
  return call_phase(machine, function, has_vjp ? "vjp" : "backward", context, {arguments});
}

// transform.vmap-refusals, for a call that would fit `forward`.
bool gives_vmap_keyword_only_tensor(const Machine& machine, const Class& function,
                                    const Arguments& arguments) {
  const Function& forward = *function.method("forward");
  if (machine.thread->layer->form != Layer::Form::Batch || forward.form != Function::Form::Def ||
      function.method("setup_context") == nullptr || arguments.keywords.size() != 1)
    return false;
  const auto& [name, value] = arguments.keywords.front();
  return forward.code->params.size() == arguments.positional.size() &&
         forward.code->keyword_only == std::vector{std::string(name)} &&
         value.as<Tensor>() != nullptr;
}

// function.dirty-view. PyTorch wraps the change in a node that it frees, and that needs a gradient.
Completion differentiate_dirty_view(Machine& machine, Node& node, Gradients& gradients) {
  const auto has_stray_history = [&](Tensor* gradient) {
    return !machine.is_on(Flag::Grad) && wants_grad({gradient});
  };
  Tensor* of_base = gradients.front();
  if (of_base == nullptr) return machine.unspecified(Clause::FunctionOtherOutputs);
  if (node.freed) return machine.raise(ErrorKind::DifferentiateTwice, Clause::FunctionDirtyView);
  if (has_stray_history(of_base)) return machine.unspecified(Clause::FunctionOtherOutputs);

  bool fits = false;
  Completion outcome = into(gradients.front(), clone(machine, *of_base));
  if (outcome.ok()) outcome = call_backward(machine, node, gradients, fits);
  if (!outcome.ok()) return outcome;
  Tensor*& of_view = gradients.front();
  if (!fits || has_too_few_dimensions(node, gradients) || has_stray_history(of_view))
    return machine.unspecified(Clause::FunctionOtherOutputs);

  // The result is written over a copy of the base's gradient, and so leads back to that one too,
  // with a derivative of zero.
  if (of_view == nullptr || !requires_grad(*of_base)) return {};
  const Completion copy = scale(machine, *of_base, 0);
  return copy.ok() ? into(of_view, add(machine, {tensor_in(copy)}, {of_view})) : copy;
}

// The results require grad again, but only through a node that refuses, and that leads nowhere.
Completion hide_behind_refusal(Machine& machine, const Value& result) {
  Tuple& outputs = make_tuple(machine, items_of(result));
  Node& refusal = make_node(machine, Node::Form::Once);
  for (Value& output : outputs.items) {
    const int index = static_cast<int>(refusal.outputs.size());
    refusal.outputs.emplace_back();
    if (output.is_null()) continue;
    auto* tensor = output.as<Tensor>();
    if (tensor == nullptr || tensor->inference)
      return machine.trap("a gradient must be a normal tensor or null");
    if (tensor->layer != nullptr) return machine.unspecified(Clause::TransformOtherSteps);
    Tensor& hidden = make_tensor(machine, tensor->storage->value, tensor->layout);
    hidden.storage = tensor->storage;
    hidden.grad_fn = {&refusal, index};
    blame::made_by(hidden, Clause::FunctionOnceDifferentiable);
    output.data = &hidden;
  }
  return outputs.items.size() == 1 ? give(outputs.items.front()) : give(outputs);
}

}  // namespace

Completion record_call(Machine& machine, Node& node, const std::function<Completion()>& phases,
                       bool has_setup) {
  return Application(machine, node, has_setup).run(phases);
}

Node& make_context(Machine& machine, Class& function, std::vector<Value> inputs) {
  Node& context = make_node(machine, Node::Form::Custom);
  context.inputs = std::move(inputs);
  context.backward = [&machine, &function, &context](std::vector<Value> arguments) {
    return call_own_backward(machine, function, context, std::move(arguments));
  };
  context.clears_saved = function.code->clears_saved;
  return context;
}

// function.setup-arguments
Completion run_setup(Machine& machine, Class& function, Node& context, const Value& output) {
  return call_phase(
      machine, function, "setup_context", context,
      {{Value{&context}, blame::starting_setup(machine, make_tuple(machine, context.inputs)),
        blame::passed_by(output, Clause::FunctionSetupArguments)}});
}

Completion apply_plainly(Machine& machine, Class& function, const std::vector<Value>& inputs) {
  Node& context = make_context(machine, function, inputs);
  const bool has_setup = function.method("setup_context") != nullptr;
  const auto phases = [&] {
    Arguments arguments = blame::passed_by(Arguments{inputs}, Clause::FunctionForward);
    if (!has_setup) arguments.positional.insert(arguments.positional.begin(), Value{&context});
    const Completion output = blame::forward_called(
        machine, call_phase(machine, function, "forward", context, arguments));
    if (!output.ok() || !has_setup) return output;
    const Completion setup = run_setup(machine, function, context, output.value);
    return setup.ok() ? output : setup;
  };
  return record_call(machine, context, phases, has_setup);
}

Completion run_apply(const Step& step) {
  const Arguments arguments = step.arguments();
  auto& function = step.subject<Class>();
  const Doing doing(step.machine, step.in_framework(&function, &arguments));
  std::vector<Value> inputs = arguments.positional;
  Completion outcome = gather_inputs(step.machine, function, arguments, inputs);
  const bool is_refused_in_transform = outcome.raised() && step.machine.thread->layer != nullptr;
  if (is_refused_in_transform && gives_vmap_keyword_only_tensor(step.machine, function, arguments))
    return step.machine.raise(ErrorKind::InTransform, Clause::TransformVmapRefusals);
  // A transform may refuse such a call too, and no clause says which error comes first.
  if (is_refused_in_transform &&
      (function.method("setup_context") == nullptr || !arguments.keywords.empty()))
    return step.machine.unspecified(Clause::TransformOtherSteps);
  if (outcome.ok()) outcome = apply(step.machine, function, std::move(inputs));
  if (outcome.ok()) blame::phases_ran(step.machine, arguments);
  return outcome;
}

Completion differentiate_custom(Machine& machine, Node& node, Gradients& gradients) {
  if (node.is_view) return differentiate_dirty_view(machine, node, gradients);
  bool fits = false;
  const Completion outcome = call_backward(machine, node, gradients, fits);
  if (!outcome.ok()) return outcome;
  if (!fits) return machine.raise(ErrorKind::WrongGradients, Clause::FunctionWrongGradients);
  if (!has_too_few_dimensions(node, gradients)) return outcome;
  return machine.raise(ErrorKind::WrongGradients, Clause::FunctionGradientShape);
}

// function.once-differentiable. If no gradient that it got requires grad, nothing will refuse
// (function.once-silent).
Completion call_once_differentiable(Machine& machine, Function& wrapper,
                                    const Arguments& arguments) {
  if (arguments.positional.empty() || arguments.positional.front().as<Node>() == nullptr) {
    return machine.trap("'once_differentiable' is for a custom function's 'backward'");
  }
  const ModeHistory why = blame::starting_once_differentiable(machine);
  const Setting before = std::exchange(machine.mode()[Flag::Grad], Setting::Off);
  const Completion outcome = call(machine, *wrapper.wrapped, arguments);
  machine.mode()[Flag::Grad] = before;
  blame::grad_put_back(machine, why);
  if (!outcome.ok() || before == Setting::Off) return outcome;
  if (machine.is_on(Flag::Inference)) return machine.unspecified(Clause::BackwardInInference);

  const bool wanted = std::ranges::any_of(
      arguments.positional, [](const Value& value) { return wants_grad({value.as<Tensor>()}); });
  if (wanted) return hide_behind_refusal(machine, outcome.value);
  blame::left_without_refusal(machine, outcome.value);
  return outcome;
}

}  // namespace gradspec::engine
