// module.yaml.
#include <algorithm>
#include <memory>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

using Hooks = std::vector<ModuleHook>;
using Values = std::vector<Value>;

constexpr std::string_view kAlways = "forward_always";

// module.other-steps
Completion leave_open(Machine& machine) { return machine.unspecified(Clause::ModuleOtherSteps); }

// In the order of registration, but the global ones first (module.global-hooks).
Hooks hooks_of(Machine& machine, const Instance& module, std::string_view when) {
  Hooks hooks;
  const auto runs_then = [&](const ModuleHook& hook) {
    return hook.when == when || (hook.when == kAlways && when == "forward");
  };
  std::ranges::copy_if(machine.global_hooks, std::back_inserter(hooks), runs_then);
  if (!hooks.empty()) blame::steer(machine, Clause::ModuleGlobalHooks);
  std::ranges::copy_if(module.hooks, std::back_inserter(hooks), runs_then);
  return hooks;
}

bool is_tensor(const Value& value) { return value.as<Tensor>() != nullptr; }

// A hook may replace a gradient only by one like it.
bool is_like(const Value& given, const Value& gradient) {
  if (gradient.is_null()) return given.is_null();
  return is_tensor(given) && given.as<Tensor>()->layout == gradient.as<Tensor>()->layout;
}

// module.backward-hooks, for one call. A custom function that changes nothing stands before the
// module and another after it, and the hooks run when a pass goes through them.
class BackwardHooks : public std::enable_shared_from_this<BackwardHooks> {
 public:
  BackwardHooks(Machine& machine, Instance& module)
      : machine_(machine),
        module_(module),
        before_(hooks_of(machine, module, "backward_pre")),
        after_(hooks_of(machine, module, "backward")) {}

  bool any() const { return !before_.empty() || !after_.empty(); }

  Completion watch_inputs(Values& inputs) {
    inputs_ = inputs;
    sees_inputs_ = is_watched(inputs);
    return watch(inputs, &BackwardHooks::at_inputs);
  }

  Completion watch_output(const Value& output) {
    Values outputs = items_of(output);
    if (const Completion done = watch(outputs, &BackwardHooks::at_outputs); !done.ok()) return done;
    return output.as<Tuple>() != nullptr ? give(make_tuple(machine_, outputs))
                                         : give(outputs.front());
  }

 private:
  using Passing = Completion (BackwardHooks::*)(Values& gradients);

  bool is_watched(const Values& values) const {
    return machine_.is_on(Flag::Grad) && std::ranges::any_of(values, [](const Value& value) {
             return wants_grad({value.as<Tensor>()});
           });
  }

  // The tensors among `values` are replaced by those that come out of such a function.
  Completion watch(Values& values, Passing passing) {
    blame::cite(machine_, Clause::ModuleBackwardHooks);
    if (machine_.thread->layer != nullptr) return leave_open(machine_);
    if (!is_watched(values)) return {};
    Node& node = make_node(machine_, Node::Form::Custom);
    node.inputs = values;
    node.materializes_grads = false;
    for (const Value& value : values) {
      auto* tensor = value.as<Tensor>();
      if (tensor == nullptr) continue;
      if (machine_.is_on(Flag::Inference) || tensor->inference) return leave_open(machine_);
      if (!requires_grad(*tensor)) node.non_differentiable.push_back(tensor);
    }
    node.backward = [self = shared_from_this(), passing](Values gradients) {
      if (std::ranges::all_of(gradients, &Value::is_null)) return leave_open(self->machine_);
      const Completion outcome = ((*self).*passing)(gradients);
      return outcome.ok() ? give(make_tuple(self->machine_, gradients)) : outcome;
    };
    const Completion outcome =
        record_call(machine_, node, [&] { return give(make_tuple(machine_, values)); });
    if (outcome.ok()) values = items_of(outcome.value);
    return outcome;
  }

  // Each hook gets the gradients in a tuple, and may give as many others in the same way
  // (module.wrong-gradients).
  Completion run(const Hooks& hooks, Values& gradients, const Values* of_outputs) {
    const bool are_counted = of_outputs == nullptr || sees_inputs_;
    for (const ModuleHook& hook : hooks) {
      Arguments arguments{{{&module_}, {&make_tuple(machine_, gradients)}}};
      if (of_outputs != nullptr)
        arguments.positional.push_back({&make_tuple(machine_, *of_outputs)});
      blame::steer(machine_, Clause::ModuleBackwardHooks);
      const Completion outcome = call_in_backward(machine_, *hook.function, arguments);
      if (!outcome.ok()) return outcome;
      if (outcome.value.is_null()) continue;
      const auto* tuple = outcome.value.as<Tuple>();
      if (tuple != nullptr && are_counted && tuple->items.size() != gradients.size())
        return machine_.raise(ErrorKind::WrongGradients, Clause::ModuleWrongGradients);
      if (tuple == nullptr || !std::ranges::equal(tuple->items, gradients, is_like))
        return leave_open(machine_);
      gradients = tuple->items;
    }
    return {};
  }

  // If no input needs a gradient, no pass comes to them, and their hooks run here with nulls.
  Completion at_outputs(Values& gradients) {
    const Completion outcome = run(before_, gradients, nullptr);
    of_outputs_ = gradients;
    if (!outcome.ok()) return outcome;
    Values none(inputs_.size());
    return sees_inputs_ ? Completion{} : run(after_, none, &gradients);
  }

  // module.unused-input
  Completion at_inputs(Values& gradients) {
    for (std::size_t i = 0; i < gradients.size(); ++i) {
      if (!gradients[i].is_null() || !is_tensor(inputs_[i])) continue;
      Tensor& zero = make_tensor(machine_, 0, inputs_[i].as<Tensor>()->layout);
      blame::cite(machine_, Clause::ModuleUnusedInput);
      blame::made_by(zero, Clause::ModuleUnusedInput);
      gradients[i] = blame::passed_by(Value{&zero}, Clause::ModuleUnusedInput);
    }
    if (of_outputs_.empty()) return {};
    const Values of_outputs = of_outputs_;
    const Completion outcome = run(after_, gradients, &of_outputs);
    if (outcome.ok()) of_outputs_.clear();
    return outcome;
  }

  Machine& machine_;
  Instance& module_;
  Hooks before_;
  Hooks after_;
  Values inputs_;
  bool sees_inputs_ = false;
  Values of_outputs_;  // Their gradients, until those of the inputs come.
};

// One call of a module.
class ModuleCall {
 public:
  ModuleCall(Machine& machine, Instance& module, Arguments& arguments)
      : machine_(machine), module_(module), arguments_(arguments), hooks_(count_hooks()) {}

  Completion run() {
    const Completion outcome = run_with_hooks();
    return outcome.raised() && catches("Exception", outcome.error) ? run_remaining_hooks(outcome)
                                                                   : outcome;
  }

 private:
  std::pair<std::size_t, int> count_hooks() const {
    return {module_.hooks.size(), machine_.global_hook_changes};
  }

  // module.call
  Completion run_with_hooks() {
    const auto backward = std::make_shared<BackwardHooks>(machine_, module_);
    Completion outcome = run_pre_hooks();
    if (outcome.ok() && backward->any()) outcome = backward->watch_inputs(arguments_.positional);
    blame::steer(machine_, Clause::ModuleCall);
    if (outcome.ok()) outcome = call_method(machine_, module_, "forward", arguments_);
    if (count_hooks() != hooks_) return leave_open(machine_);
    if (!outcome.ok()) return outcome;
    result_ = outcome.value;
    for (const ModuleHook& hook : hooks_of(machine_, module_, "forward")) {
      outcome = run_hook(hook, Clause::ModuleForwardHooks);
      if (!outcome.ok()) return outcome;
    }
    return backward->any() ? backward->watch_output(result_) : give(result_);
  }

  // module.always-call: an Exception of their own is dropped.
  Completion run_remaining_hooks(const Completion& error) {
    for (const ModuleHook& hook : hooks_of(machine_, module_, kAlways)) {
      if (std::ranges::count(called_, hook.serial) > 0) continue;
      const Completion outcome = run_hook(hook, Clause::ModuleAlwaysCall);
      if (count_hooks() != hooks_) return leave_open(machine_);
      if (outcome.stopped() || (outcome.raised() && !catches("Exception", outcome.error)))
        return outcome;
    }
    return error;
  }

  // module.forward-hooks: they run in the caller's mode, and what one gives replaces the arguments,
  Completion run_pre_hooks() {
    for (const ModuleHook& hook : hooks_of(machine_, module_, "forward_pre")) {
      blame::steer(machine_, Clause::ModuleForwardHooks);
      const Completion outcome = call(machine_, *hook.function, {{{&module_}, inputs()}});
      if (!outcome.ok()) return outcome;
      if (!outcome.value.is_null()) arguments_.positional = items_of(outcome.value);
    }
    return {};
  }

  // or the result.
  Completion run_hook(const ModuleHook& hook, Clause rule) {
    called_.push_back(hook.serial);
    blame::steer(machine_, rule);
    const Completion outcome = call(machine_, *hook.function, {{{&module_}, inputs(), result_}});
    if (outcome.ok() && !outcome.value.is_null()) result_ = outcome.value;
    return outcome;
  }

  Value inputs() { return {&make_tuple(machine_, arguments_.positional)}; }

  Machine& machine_;
  Instance& module_;
  Arguments& arguments_;
  std::pair<std::size_t, int> hooks_;
  Value result_;
  std::vector<int> called_;  // The serials of hooks.
};

ModuleHook hook_of(const Step& step) {
  return {step.statement.word, step.value_of(step.statement.other).object(), ++step.machine.serial};
}

}  // namespace

// module.prepend
Completion run_module_hook(const Step& step) {
  auto& hooks = step.subject<Instance>().hooks;
  if (step.statement.prepend) blame::cite(step.machine, Clause::ModulePrepend);
  hooks.insert(step.statement.prepend ? hooks.begin() : hooks.end(), hook_of(step));
  return {};
}

// module.global-hooks: they belong to no thread.
Completion run_global_hook(const Step& step) {
  Machine& machine = step.machine;
  const ModuleHook hook = hook_of(step);
  Activity activity = step.in_framework(hook.function);
  activity.cleans_up = true;
  const Doing doing(machine, activity);
  machine.perhaps_held.push_back(hook.function);
  machine.global_hooks.push_back(hook);
  machine.global_hook_changes += 1;
  const Completion outcome = step.run(step.statement.body);
  std::erase_if(machine.global_hooks,
                [&](const ModuleHook& each) { return each.serial == hook.serial; });
  machine.global_hook_changes += 1;
  blame::steer(machine, Clause::ModuleGlobalHooks);
  return outcome;
}

// module.other-steps: a module keeps its parameters and its modules apart from other attributes.
bool may_refuse_attribute(const Instance& module, std::string_view name, const Value& value) {
  const auto is_parameter = [](const Value& each) {
    return each.as<Tensor>() != nullptr && each.as<Tensor>()->is_parameter;
  };
  if (is_parameter(value)) return value.as<Tensor>()->grad_fn.node != nullptr;
  const auto held = module.attributes.find(name);
  if (held == module.attributes.end()) return false;
  return is_parameter(held->second) ||
         (is_of(held->second, Sort::Module) && !is_of(value, Sort::Module));
}

Completion call_module(Machine& machine, Instance& module, const Arguments& arguments) {
  Arguments given = arguments;
  const Doing doing(machine, {.kind = Activity::Kind::Call, .held = &module, .arguments = &given});
  if (!check_depth(machine).ok()) return kStop;
  return ModuleCall(machine, module, given).run();
}

}  // namespace gradspec::engine
