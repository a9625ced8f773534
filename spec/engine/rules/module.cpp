// module.yaml.
#include <algorithm>
#include <memory>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

// module.other-steps
Completion leave_open(Machine& machine) { return machine.unspecified(Clause::ModuleOtherSteps); }

// In the order of registration.
std::vector<Object*> hooks_of(const Instance& module, std::string_view when) {
  std::vector<Object*> hooks;
  for (auto [hook, end] = module.hooks.equal_range(when); hook != end; ++hook)
    hooks.push_back(hook->second);
  return hooks;
}

// module.backward-hooks, for one call. A custom function that changes nothing stands before the
// module and another after it, and the hooks run when a pass goes through them.
class BackwardHooks : public std::enable_shared_from_this<BackwardHooks> {
 public:
  BackwardHooks(Machine& machine, Instance& module)
      : machine_(machine),
        module_(module),
        before_(hooks_of(module, "backward_pre")),
        after_(hooks_of(module, "backward")) {}

  bool any() const { return !before_.empty() || !after_.empty(); }

  Completion watch_input(const Value& input) {
    sees_input_ = is_watched(input);
    return watch(input, &BackwardHooks::at_input);
  }
  Completion watch_output(const Value& output) { return watch(output, &BackwardHooks::at_output); }

 private:
  bool is_watched(const Value& value) const {
    return machine_.is_on(Flag::Grad) && wants_grad({value.as<Tensor>()});
  }

  Completion watch(const Value& value, Completion (BackwardHooks::*hook)(Value)) {
    blame::cite(machine_, Clause::ModuleBackwardHooks);
    if (value.as<Tuple>() != nullptr || machine_.thread->layer != nullptr)
      return leave_open(machine_);
    if (!is_watched(value)) return give(value);
    if (machine_.is_on(Flag::Inference) || value.as<Tensor>()->inference)
      return leave_open(machine_);
    Node& node = make_node(machine_, Node::Form::Custom);
    node.inputs = {value};
    node.materializes_grads = false;
    node.backward = [self = shared_from_this(), hook](const std::vector<Value>& gradients) {
      return gradients.front().is_null() ? leave_open(self->machine_)
                                         : ((*self).*hook)(gradients.front());
    };
    return record_call(machine_, node, [&] { return give(value); });
  }

  // Each hook gets a gradient in a tuple, and may give another in the same way.
  Completion run(const std::vector<Object*>& hooks, Value gradient, const Value* of_output) {
    for (Object* hook : hooks) {
      Arguments arguments{{{&module_}, {&make_tuple(machine_, {gradient})}}};
      if (of_output != nullptr)
        arguments.positional.push_back({&make_tuple(machine_, {*of_output})});
      blame::steer(machine_, Clause::ModuleBackwardHooks);
      const Completion outcome = call_in_backward(machine_, *hook, arguments);
      if (!outcome.ok()) return outcome;
      if (outcome.value.is_null()) continue;
      const auto* tuple = outcome.value.as<Tuple>();
      const auto* other =
          tuple != nullptr && tuple->items.size() == 1 ? tuple->items[0].as<Tensor>() : nullptr;
      if (other == nullptr || gradient.is_null() || other->layout != gradient.as<Tensor>()->layout)
        return leave_open(machine_);
      gradient = tuple->items.front();
    }
    return give(gradient);
  }

  // If the input needs no gradient, no pass comes to it, and its hooks run here with null.
  Completion at_output(Value gradient) {
    const Completion outcome = run(before_, gradient, nullptr);
    if (!outcome.ok()) return outcome;
    of_output_ = outcome.value;
    const Completion rest = sees_input_ ? Completion{} : run(after_, {}, &outcome.value);
    return rest.ok() ? outcome : rest;
  }

  Completion at_input(Value gradient) {
    if (of_output_.is_null()) return give(gradient);
    const Value of_output = of_output_;
    const Completion outcome = run(after_, gradient, &of_output);
    if (outcome.ok()) of_output_ = {};
    return outcome;
  }

  Machine& machine_;
  Instance& module_;
  std::vector<Object*> before_;
  std::vector<Object*> after_;
  bool sees_input_ = false;
  Value of_output_;  // The output's gradient, until the input's comes.
};

// module.forward-hooks: they run in the caller's mode, and what one gives replaces the arguments,
Completion run_pre_hooks(Machine& machine, Instance& module, Arguments& arguments) {
  for (Object* hook : hooks_of(module, "forward_pre")) {
    blame::steer(machine, Clause::ModuleForwardHooks);
    const Completion outcome =
        call(machine, *hook, {{{&module}, {&make_tuple(machine, arguments.positional)}}});
    if (!outcome.ok()) return outcome;
    if (!outcome.value.is_null()) arguments.positional = items_of(outcome.value);
  }
  return {};
}

// or the result.
Completion run_hooks(Machine& machine, Instance& module, const Arguments& arguments, Value result) {
  for (Object* hook : hooks_of(module, "forward")) {
    blame::steer(machine, Clause::ModuleForwardHooks);
    const Completion outcome =
        call(machine, *hook, {{{&module}, {&make_tuple(machine, arguments.positional)}, result}});
    if (!outcome.ok()) return outcome;
    if (!outcome.value.is_null()) result = outcome.value;
  }
  return give(result);
}

}  // namespace

Completion run_module_hook(const Step& step) {
  step.subject<Instance>().hooks.emplace(step.statement.word,
                                         step.value_of(step.statement.other).object());
  return {};
}

// module.call
Completion call_module(Machine& machine, Instance& module, const Arguments& arguments) {
  Arguments given = arguments;
  const Doing doing(machine, {.kind = Activity::Kind::Call, .held = &module, .arguments = &given});
  if (!check_depth(machine).ok()) return kStop;
  const std::size_t hooks = module.hooks.size();
  const auto backward = std::make_shared<BackwardHooks>(machine, module);
  Completion outcome = run_pre_hooks(machine, module, given);
  if (outcome.ok() && backward->any()) {
    if (given.positional.size() != 1) return leave_open(machine);
    outcome = backward->watch_input(given.positional.front());
    given.positional.front() = outcome.value;
  }
  blame::steer(machine, Clause::ModuleCall);
  if (outcome.ok()) outcome = call_method(machine, module, "forward", given);
  if (module.hooks.size() != hooks) return leave_open(machine);
  if (outcome.ok()) outcome = run_hooks(machine, module, given, outcome.value);
  return outcome.ok() && backward->any() ? backward->watch_output(outcome.value) : outcome;
}

}  // namespace gradspec::engine
