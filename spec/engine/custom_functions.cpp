// Applying a custom autograd function: the clauses function.*.
#include <algorithm>

#include "spec/engine/rules.hpp"
#include "spec/engine/tape.hpp"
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
    // Where keywords are not taken, the next event is missing.
    if (outcome.ok() && !arguments.keywords.empty()) machine_.steer(Clause::FunctionKeywords);
    node_.phase = Node::Phase::Done;
    if (outcome.ok()) outcome = wrap_outputs(outcome.value);
    if (outcome.ok() && recorded_) {
      if (const Completion saved = save(); !saved.ok()) return saved;
    }
    return outcome;
  }

 private:
  Completion refuse_keywords() {
    machine_.mode().restore(machine_.mode(), Clause::FunctionRestore);
    machine_.cite(Clause::FunctionKeywords);
    return machine_.raise(ErrorKind::TypeError, Clause::FunctionRefusedKeywords);
  }

  // Keywords become positional, and with setup_context so do forward's defaults.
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
    if (has_keywords) machine_.steer(Clause::FunctionKeywords);

    std::size_t keywords_left = arguments.keywords.size();
    const std::size_t context = setup_ == nullptr ? 1 : 0;
    for (std::size_t i = node_.inputs.size() + context; i < def.params.size(); ++i) {
      const auto keyword = std::ranges::find(arguments.keywords, def.params[i],
                                             &std::pair<std::string_view, Value>::first);
      const Binding* fallback = find_binding(def.defaults, def.params[i]);
      if (keyword != arguments.keywords.end()) {
        node_.inputs.push_back(keyword->second.passed_by(Clause::FunctionKeywords));
        keywords_left -= 1;
      } else if (fallback == nullptr) {
        return machine_.trap("'forward' needs more arguments");
      } else if (setup_ != nullptr && keywords_left == 0) {
        node_.inputs.push_back(value_of_literal(fallback->value)
                                   .passed_by(machine_.cite(Clause::FunctionSetupDefaults)));
        inputs_rule_ = Clause::FunctionSetupDefaults;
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

  // Decided on entry, by the grad flag alone.
  Completion decide_recording() {
    const Mode& mode = machine_.mode();
    Blame blame = mode.grad.blame;
    for (const Value& input : node_.inputs) {
      auto* tensor = input.as<Tensor>();
      if (tensor != nullptr && !refresh(machine_, *tensor).ok()) return kStop;
      node_.needs_input_grad.push_back(tensor != nullptr && requires_grad(*tensor));
      node_.is_asked_for.push_back(mode.grad.on);
      node_.edges.push_back(tensor != nullptr ? edge_to(machine_, *tensor) : Edge{});
      if (tensor != nullptr) blame = blame.after(tensor->blame);
    }
    node_.serial = ++machine_.serial;
    recorded_ = mode.grad.on && std::ranges::count(node_.needs_input_grad, true) > 0;
    node_.blame = by(machine_.cite(recorded_ && mode.inference.on ? Clause::FunctionInferenceOutput
                                                                  : Clause::FunctionOutput))
                      .after(blame);
    return {};
  }

  // Both phases run under one guard. It does not cover the inference flag.
  Completion run_phases() {
    Mode& mode = machine_.mode();
    const Mode caller = mode;
    mode.grad.write(false, machine_.steer(Clause::FunctionForward));
    mode.forward_grad.write(false, Clause::ModeForwardFlag);
    mode.inference.keep(Clause::FunctionForward);

    Arguments arguments = passed_by({node_.inputs}, Clause::FunctionForward);
    if (setup_ == nullptr) arguments.positional.insert(arguments.positional.begin(), Value{&node_});
    Completion outcome = call(machine_, forward_, arguments);
    if (outcome.ok() && setup_ != nullptr) {
      if (const Completion setup = run_setup(outcome.value); !setup.ok()) outcome = setup;
    }

    machine_.cite(Clause::FunctionRestore);
    if (mode.grad.on && !caller.grad.on)
      node_.blame = node_.blame.after(by(Clause::FunctionDiscardsMode));
    restore(mode.grad, caller.grad);
    restore(mode.forward_grad, caller.forward_grad);
    if (mode.inference.on != caller.inference.on)
      mode.inference.restore(mode.inference, machine_.cite(Clause::FunctionSharedGuard));
    return outcome;
  }

  // `apply` turned the flag off, so if it is on, the program's own code did that.
  void restore(Flag& flag, const Flag& caller) {
    flag.restore(caller, flag.on && !caller.on ? machine_.mention(Clause::FunctionDiscardsMode)
                                               : Clause::FunctionRestore);
  }

  Completion run_setup(const Value& output) {
    for (Flag* flag : {&machine_.mode().grad, &machine_.mode().forward_grad}) {
      flag->restore(*flag, flag->on ? machine_.cite(Clause::FunctionSharedGuard)
                                    : Clause::FunctionSetupContext);
    }
    auto& inputs = machine_.make<Tuple>();
    for (const Value& input : node_.inputs) {
      const bool is_default = input.blame.rule == Clause::FunctionSetupDefaults;
      inputs.items.push_back(is_default ? input : input.passed_by(Clause::FunctionSetupArguments));
    }
    machine_.cite(Clause::FunctionSetupArguments);
    machine_.steer(Clause::FunctionSetupContext);
    return call(machine_, *setup_,
                {{Value{&node_}, Value{&inputs, by(inputs_rule_)},
                  output.passed_by(Clause::FunctionSetupArguments)}});
  }

  Completion wrap_outputs(const Value& result) {
    const auto* tuple = result.as<Tuple>();
    auto& outputs = machine_.make<Tuple>();
    outputs.items = items_of(result);
    std::vector<Tensor*> seen;
    for (Value& output : outputs.items) {
      auto* tensor = output.as<Tensor>();
      const int index = static_cast<int>(node_.output_is_tensor.size());
      node_.output_is_tensor.push_back(tensor != nullptr);
      output = output.passed_by(Clause::FunctionOutput);
      if (tensor == nullptr) continue;
      if (has(seen, tensor)) return machine_.out_of_scope("one tensor as two outputs");
      seen.push_back(tensor);
      const Completion wrapped = wrap_output(*tensor, index);
      if (!wrapped.ok()) return wrapped;
      output.data = wrapped.value.data;
    }
    return give(tuple != nullptr ? Value{&outputs, by(Clause::FunctionOutput)}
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
    const bool keeps_history = !differentiable && machine_.mode().inference.on &&
                               output.base == nullptr && requires_grad(output);
    if (differentiable) {
      output.grad_fn = {&node_, index};
    } else if (output.base == nullptr && !keeps_history) {
      output.grad_fn = {};
    }
    output.is_restricted = output.base != nullptr;
    // A view goes on requiring grad through its base, as any unrecorded view does.
    const bool is_plain = differentiable || !requires_grad(output);
    const Blame own = marked ? by(machine_.cite(Clause::FunctionNonDifferentiable)) : node_.blame;
    if (keeps_history) {
      output.blame = by(machine_.cite(Clause::FunctionInferenceOutput));
    } else if (differentiable && output.inference) {
      output.blame = output.inference_blame = by(machine_.cite(Clause::FunctionInferenceOutput));
    } else {
      output.blame =
          is_plain ? own.after(node_.blame) : by(machine_.mention(Clause::FunctionViewOutput));
    }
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
      if (tensor != nullptr && tensor->inference) {
        return machine_.raise(ErrorKind::InferenceSaved,
                              by(Clause::InferenceTensorSaved).after(node_.blame));
      }
      node_.saved.emplace_back(Saved{{tensor}, tensor != nullptr ? tensor->storage->version : 0});
    }
    return {};
  }

  Machine& machine_;
  Function& forward_;
  Function* setup_;
  Node& node_;
  bool recorded_ = false;
  Clause inputs_rule_ = Clause::FunctionSetupArguments;
};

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

}  // namespace gradspec::engine
