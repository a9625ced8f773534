// function.yaml.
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

bool is_input(const Node& node, const Tensor& tensor) {
  return std::ranges::any_of(node.inputs,
                             [&](const Value& input) { return input.object() == &tensor; });
}

class Application {
 public:
  Application(Machine& machine, Class& function)
      : machine_(machine),
        forward_(*function.method("forward")),
        setup_(function.method("setup_context")),
        node_(make_node(machine, Node::Form::Custom)) {
    node_.function = &function;
  }

  Completion run(const Arguments& arguments) {
    Completion outcome = gather_inputs(arguments);
    if (outcome.ok()) outcome = decide_recording();
    if (outcome.ok()) outcome = run_phases();
    if (outcome.ok()) blame::phases_ran(machine_, arguments);
    node_.phase = Node::Phase::Done;
    if (outcome.ok()) outcome = wrap_outputs(outcome.value);
    if (outcome.ok() && recorded_) {
      if (const Completion saved = save(); !saved.ok()) return saved;
    }
    return outcome;
  }

 private:
  // function.refused-keywords
  Completion refuse_keywords() {
    blame::keywords_refused(machine_);
    return machine_.raise(ErrorKind::TypeError, Clause::FunctionRefusedKeywords);
  }

  // Keywords become positional (function.keywords), and with setup_context so do forward's defaults
  // (function.setup-defaults).
  Completion gather_inputs(const Arguments& arguments) {
    node_.inputs = arguments.positional;
    const bool has_keywords = !arguments.keywords.empty();
    const bool has_signature = forward_.origin->form == Function::Form::Def;
    if (has_keywords && (!has_signature || forward_.form == Function::Form::Cache))
      return machine_.out_of_scope("keywords for a forward that is cached or has no signature");
    if (!has_signature) return {};
    if (has_keywords && setup_ == nullptr && forward_.form != Function::Form::Def)
      return refuse_keywords();
    const Statement& def = *forward_.origin->code;
    for (const auto& [name, value] : arguments.keywords) {
      if (std::ranges::count(def.keyword_only, name) > 0) return refuse_keywords();
    }
    if (!def.keyword_only.empty())
      return machine_.out_of_scope("a forward with a keyword-only parameter that is not given");
    if (has_keywords) blame::steer(machine_, Clause::FunctionKeywords);

    std::size_t keywords_left = arguments.keywords.size();
    const std::size_t context = setup_ == nullptr ? 1 : 0;
    for (std::size_t i = node_.inputs.size() + context; i < def.params.size(); ++i) {
      const auto keyword = std::ranges::find(arguments.keywords, def.params[i],
                                             &std::pair<std::string_view, Value>::first);
      const Binding* fallback = find_binding(def.defaults, def.params[i]);
      if (keyword != arguments.keywords.end()) {
        node_.inputs.push_back(blame::passed_by(keyword->second, Clause::FunctionKeywords));
        keywords_left -= 1;
      } else if (fallback == nullptr) {
        return machine_.trap("'forward' needs more arguments");
      } else if (setup_ != nullptr && keywords_left == 0) {
        blame::cite(machine_, Clause::FunctionSetupDefaults);
        node_.inputs.push_back(
            blame::passed_by(value_of_literal(fallback->value), Clause::FunctionSetupDefaults));
        has_defaults_ = true;
      } else {
        break;
      }
    }
    if (node_.inputs.size() + context > def.params.size())
      return machine_.trap("'forward' takes fewer arguments");
    return keywords_left == 0
               ? Completion{}
               : machine_.out_of_scope("keywords that are not the next parameters of 'forward'");
  }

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
  Completion run_phases() {
    Mode& mode = machine_.mode();
    const Mode caller = mode;
    const ModeHistory why = blame::starting_forward(machine_);
    mode[Flag::Grad] = mode[Flag::ForwardGrad] = Setting::Off;

    Arguments arguments = blame::passed_by(Arguments{node_.inputs}, Clause::FunctionForward);
    if (setup_ == nullptr) arguments.positional.insert(arguments.positional.begin(), Value{&node_});
    Completion outcome = call(machine_, forward_, arguments);
    if (outcome.ok() && setup_ != nullptr) {
      if (const Completion setup = run_setup(outcome.value); !setup.ok()) outcome = setup;
    }

    // function.restore, whatever the phases have set (function.discards-mode).
    blame::ending_phases(machine_, node_, why);
    mode[Flag::Grad] = caller[Flag::Grad];
    mode[Flag::ForwardGrad] = caller[Flag::ForwardGrad];
    blame::phases_ended(machine_, why);
    return outcome;
  }

  // function.setup-arguments
  Completion run_setup(const Value& output) {
    auto& inputs = machine_.make<Tuple>();
    inputs.items = node_.inputs;
    return call(machine_, *setup_,
                {{Value{&node_}, blame::starting_setup(machine_, inputs, has_defaults_),
                  blame::passed_by(output, Clause::FunctionSetupArguments)}});
  }

  // function.output
  Completion wrap_outputs(const Value& result) {
    const auto* tuple = result.as<Tuple>();
    auto& outputs = machine_.make<Tuple>();
    outputs.items = items_of(result);
    std::vector<Tensor*> seen;
    for (Value& output : outputs.items) {
      auto* tensor = output.as<Tensor>();
      const int index = static_cast<int>(node_.output_is_tensor.size());
      node_.output_is_tensor.push_back(tensor != nullptr);
      output = blame::passed_by(output, Clause::FunctionOutput);
      if (tensor == nullptr) continue;
      if (has(seen, tensor)) return machine_.out_of_scope("one tensor as two outputs");
      seen.push_back(tensor);
      const Completion wrapped = wrap_output(*tensor, index);
      if (!wrapped.ok()) return wrapped;
      output.data = wrapped.value.data;
    }
    return give(tuple != nullptr ? blame::passed_by(Value{&outputs}, Clause::FunctionOutput)
                                 : outputs.items.front());
  }

  Completion wrap_output(Tensor& tensor, int index) {
    const bool marked = has(node_.non_differentiable, &tensor);
    const bool differentiable = recorded_ && !marked;
    const bool as_is = is_input(node_, tensor);
    if (!as_is && (tensor.serial < node_.serial || tensor.is_marked_leaf || tensor.has_hooks ||
                   tensor.has_views)) {
      return machine_.out_of_scope(
          "an output that is neither an input nor a plain new tensor of forward's");
    }
    if (as_is && setup_ != nullptr && has(node_.to_save, &tensor)) {
      return machine_.out_of_scope("an input that is both returned and saved by setup_context");
    }
    if (!refresh(machine_, tensor).ok()) return kStop;
    Tensor& output = as_is ? alias_of_input(tensor, differentiable) : tensor;
    const bool keeps_history = !differentiable && machine_.is_on(Flag::Inference) &&
                               output.base == nullptr && requires_grad(output);
    if (differentiable) {
      output.grad_fn = {&node_, index};
    } else if (output.base == nullptr && !keeps_history) {
      output.grad_fn = {};
    }
    // A view goes on requiring grad through its base (function.view-output).
    output.is_restricted = output.base != nullptr;
    blame::output_made(machine_, node_, output, {marked, differentiable, keeps_history});
    return give(output);
  }

  // The caller's own tensor keeps its history.
  Tensor& alias_of_input(Tensor& input, bool differentiable) {
    if (!differentiable && requires_grad(input)) return detach(machine_, input);
    return make_view(machine_, input);
  }

  Completion save() {
    for (Tensor* tensor : node_.to_save) {
      if (tensor != nullptr && !refresh(machine_, *tensor).ok()) return kStop;
      if (const Completion may = check_may_save(machine_, {tensor}, node_); !may.ok()) return may;
      node_.saved.emplace_back(Saved{{tensor}, tensor != nullptr ? tensor->storage->version : 0});
    }
    return {};
  }

  Machine& machine_;
  Function& forward_;
  Function* setup_;
  Node& node_;
  bool recorded_ = false;
  bool has_defaults_ = false;
};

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

// An unused tensor output gets zero, and any other output gets null.
Arguments backward_arguments(Machine& machine, Node& node, const Gradients& gradients) {
  Arguments arguments{{Value{&node}}};
  for (std::size_t i = 0; i < node.output_is_tensor.size(); ++i) {
    Tensor* gradient = gradients[i];
    if (gradient == nullptr && node.output_is_tensor[i]) {
      gradient = &make_tensor(machine, 0);
      blame::made_by(*gradient, Clause::FunctionBackward);
    }
    arguments.positional.push_back(
        blame::passed_by(tensor_or_null(gradient), Clause::FunctionBackward));
  }
  return arguments;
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
    blame::made_by(hidden, Clause::FunctionOnceDifferentiable);
    output.data = &hidden;
  }
  return outputs.items.size() == 1 ? give(outputs.items.front()) : give(outputs);
}

}  // namespace

Completion run_apply(const Step& step) {
  const Arguments arguments = step.arguments();
  auto& function = step.subject<Class>();
  const Doing doing(step.machine, {.kind = Activity::Kind::Framework,
                                   .statement = &step.statement,
                                   .held = &function,
                                   .arguments = &arguments});
  return Application(step.machine, function).run(arguments);
}

// function.saved
Completion run_save(const Step& step) {
  auto& context = step.subject<Node>();
  return list_tensors(step, context, context.to_save);
}

Completion run_saved(const Step& step) {
  Machine& machine = step.machine;
  const auto& context = step.subject<Node>();
  const int index = step.statement.count;
  if (!context.running) return machine.trap("'saved' belongs in 'backward'");
  if (index >= std::ssize(context.saved)) return machine.trap("fewer tensors than this were saved");
  if (const Completion checked = check_saved(machine, context); !checked.ok()) return checked;
  Tensor* tensor = context.saved[index].value_or(Saved{}).input.tensor;
  blame::steer(machine, Clause::FunctionSaved);
  return give(blame::passed_by(tensor_or_null(tensor), Clause::FunctionSaved));
}

Completion run_remember(const Step& step) {
  step.subject<Node>().attributes[step.statement.word] = step.value();
  return {};
}

Completion run_recall(const Step& step) {
  const auto& attributes = step.subject<Node>().attributes;
  const auto note = attributes.find(step.statement.word);
  if (note == attributes.end())
    return step.machine.trap("nothing has been remembered in this context");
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

// function.backward
Completion differentiate_custom(Machine& machine, Node& node, Gradients& gradients) {
  Function* backward = node.function->method("backward");
  if (backward == nullptr) return machine.trap("this custom function has no 'backward'");
  const Arguments arguments = backward_arguments(machine, node, gradients);
  blame::steer(machine, Clause::FunctionBackward);
  const Completion outcome = call_in_backward(machine, *backward, arguments);
  if (!outcome.ok()) return outcome;

  const std::vector<Value> results = items_of(outcome.value);
  if (results.size() < node.inputs.size())
    return machine.trap("'backward' must return a gradient, or null, for each input");
  gradients.assign(node.inputs.size(), nullptr);
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (!check_gradient(machine, results[i]).ok()) return kStop;
    if (results[i].is_null()) continue;
    if (i >= node.inputs.size() || node.inputs[i].as<Tensor>() == nullptr) {
      return machine.trap("'backward' must return null for an input that is not a tensor");
    }
    gradients[i] = results[i].as<Tensor>();
  }
  return {};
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
  if (machine.is_on(Flag::Inference))
    return machine.out_of_scope("inference mode in a backward pass");

  const bool wanted = std::ranges::any_of(
      arguments.positional, [](const Value& value) { return wants_grad({value.as<Tensor>()}); });
  if (wanted) return hide_behind_refusal(machine, outcome.value);
  blame::left_without_refusal(machine, outcome.value);
  return outcome;
}

}  // namespace gradspec::engine
