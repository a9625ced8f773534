// decorator.yaml.
#include <fmt/format.h>

#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/input/words.hpp"

namespace gradspec::engine {
namespace {

using Form = Function::Form;
using Kind = Wrapper::Kind;

// decorator.class: the guard goes around a function that makes an instance. Only this gives a
// warning (decorator.no-warning).
Function& function_around_class(Machine& machine, Object& type) {
  auto& function = machine.make<Function>();
  function.form = Form::ClassShim;
  function.wrapped = &type;
  function.origin = &function;
  return function;
}

// The same with brackets or without (decorator.bare).
Completion wrap_in_guard(Machine& machine, const Wrapper& spelled, Guard& guard,
                         Object& decorated) {
  if (guard.type() == Kind::Autocast) return wrap_in_autocast(machine, guard, decorated);
  const Clause why = blame::guarding(machine, spelled, decorated);
  auto* function = cast<Function>(&decorated);
  if (function == nullptr) function = &function_around_class(machine, decorated);
  apply_guard_to_function(machine, guard);
  Function& wrapper = wrap(machine, Form::Guarded, *function);
  wrapper.guard = &guard;
  wrapper.is_generator = is_plain_generator(*function);  // Decided now, from what is inside.
  blame::guarded(machine, wrapper, why);
  return give(wrapper);
}

// decorator.user-wrapper. It finds names where its decorator was defined (decorator.own-module).
Function& wrap_by_user(Machine& machine, const Decorator& decorator, Function& wrapped) {
  Function& wrapper = make_function(machine, *decorator.code, decorator.birthplace);
  wrapper.form = Form::UserWrapper;
  wrapper.wrapped = &wrapped;
  if (!decorator.code->plain) show_metadata_of(wrapper, wrapped);
  return wrapper;
}

Completion refuse_class(Machine& machine) {
  return machine.out_of_scope("a class under a decorator that is not a guard");
}

Completion wrap_function(Machine& machine, Form form, Object& decorated,
                         Setting option = Setting::Unset) {
  auto* function = cast<Function>(&decorated);
  if (function == nullptr) return refuse_class(machine);
  Function& wrapper = wrap(machine, form, *function);
  wrapper.option = option;
  return give(wrapper);
}

Completion tag(Machine& machine, Object& decorated) {
  auto* function = cast<Function>(&decorated);
  if (function == nullptr) return refuse_class(machine);
  function->tagged = true;
  return give(decorated);
}

Completion apply_named(Machine& machine, const Wrapper& spelled, Object* named, Object& decorated) {
  if (auto* guard = cast<Guard>(named)) return wrap_in_guard(machine, spelled, *guard, decorated);
  auto* function = cast<Function>(&decorated);
  if (function == nullptr) return refuse_class(machine);
  if (const auto* decorator = cast<Decorator>(named))
    return give(wrap_by_user(machine, *decorator, *function));
  if (auto* guard = cast<Instance>(named); is_instance_of(guard, Op::GuardClass))
    return wrap_in_user_guard(machine, *guard, *function);
  return machine.trap(fmt::format("'{}' is not a decorator or a guard object when this runs",
                                  printable(spelled.name)));
}

// Python takes True for 1 in some keys and not in others, and gradients have no stable identity.
bool is_plain_key(const Value& value) {
  const auto* tensor = value.as<Tensor>();
  return !std::holds_alternative<bool>(value.data) && value.as<Tuple>() == nullptr &&
         value.as<Function>() == nullptr && (tensor == nullptr || !tensor->storage->is_gradient);
}

bool same_key(const Arguments& left, const Arguments& right) {
  return std::ranges::equal(left.positional, right.positional, {}, &Value::data, &Value::data) &&
         std::ranges::equal(left.keywords, right.keywords, [](const auto& one, const auto& other) {
           return one.first == other.first && one.second.data == other.second.data;
         });
}

Completion misused(Machine& machine) {
  return machine.out_of_scope(
      "a context manager that is not entered once, or does not yield exactly once");
}

}  // namespace

// decorator.definition
void NoGrad::decorate(Machine& /*machine*/, Guard& /*guard*/) {}
void EnableGrad::decorate(Machine& /*machine*/, Guard& /*guard*/) {}
void InferenceMode::decorate(Machine& /*machine*/, Guard& /*guard*/) {}

// decorator.set-grad-enabled
void SetGradEnabled::decorate(Machine& machine, Guard& guard) {
  if (guard.saved) machine.mode()[Flag::Grad] = (*guard.saved)[Flag::Grad];
}

Completion apply_decorator(Machine& machine, const Wrapper& spelled, Object* evaluated,
                           Object& decorated) {
  switch (spelled.kind) {
    case Kind::Named: return apply_named(machine, spelled, evaluated, decorated);
    case Kind::Compile: return give(decorated);
    case Kind::Tag: return tag(machine, decorated);
    case Kind::LruCache: return wrap_function(machine, Form::Cache, decorated);
    case Kind::ContextManager: return wrap_function(machine, Form::ContextManager, decorated);
    case Kind::OnceDifferentiable:
      return wrap_function(machine, Form::OnceDifferentiable, decorated);
    case Kind::UseGradForDifferentiable: return wrap_function(machine, Form::StepMode, decorated);
    case Kind::CustomBwd: return wrap_function(machine, Form::CustomBackward, decorated);
    case Kind::CustomFwd:
      return wrap_function(machine, Form::CustomForward, decorated, spelled.arguments.front());
    case Kind::Checkpointed:
      return wrap_function(machine, Form::Checkpointed, decorated, spelled.arguments.front());
#define GUARD(name, ...) case Kind::name:
#define DECORATOR(name, ...)
#include "spec/language/wrappers.def"
#undef GUARD
#undef DECORATOR
      break;
  }
  return wrap_in_guard(machine, spelled, *cast<Guard>(evaluated), decorated);
}

Completion call_decorator(Machine& machine, const Decorator& decorator,
                          const Arguments& arguments) {
  const bool has_one = arguments.positional.size() == 1 && arguments.keywords.empty();
  auto* function = has_one ? arguments.positional.front().as<Function>() : nullptr;
  if (function == nullptr || function->form == Form::Bound)
    return machine.trap("a decorator must be called with one function");
  return give(wrap_by_user(machine, decorator, *function));
}

// decorator.call, with a new guard for each call (decorator.fresh-guard). Arguments and result go
// through as they are (decorator.passes-values).
Completion call_guarded(Machine& machine, Function& wrapper, const Arguments& arguments) {
  if (wrapper.is_generator) return make_guarded_generator(machine, wrapper, arguments);
  if (wrapper.user_guard != nullptr) {
    return under_user_guard(machine, wrapper,
                            [&] { return call(machine, *wrapper.wrapped, arguments); });
  }
  Guard& guard = make_guard(machine, *wrapper.guard->spelled);
  const Doing doing(machine,
                    {.kind = Activity::Kind::Decorator, .held = &wrapper, .guard = &guard});
  blame::GuardedCall why(machine, wrapper);
  enter_guard(machine, guard, why.entry());
  const Completion outcome =
      why.passed_out(call(machine, *wrapper.wrapped, why.passed_in(arguments)));
  return exit_guard(machine, guard, outcome, why.exit());
}

// decorator.cache
Completion call_cached(Machine& machine, Function& wrapper, const Arguments& arguments) {
  if (!std::ranges::all_of(arguments.positional, is_plain_key) ||
      !std::ranges::all_of(arguments.keywords, is_plain_key,
                           &std::pair<std::string_view, Value>::second)) {
    return machine.out_of_scope("a bool, a tuple, a function or a gradient as a cache's key");
  }
  blame::steer(machine, Clause::DecoratorCache);
  for (const auto& [key, result] : wrapper.cache) {
    if (same_key(key, arguments)) return give(blame::passed_by(result, Clause::DecoratorCache));
  }
  const Completion outcome = call(machine, *wrapper.wrapped, arguments);
  if (outcome.ok()) {
    // After recursion, the outermost call's result is the one that stays.
    std::erase_if(wrapper.cache,
                  [&](const auto& entry) { return same_key(entry.first, arguments); });
    wrapper.cache.emplace_back(arguments, outcome.value);
  }
  return outcome;
}

// decorator.context-manager
Completion call_context_manager(Machine& machine, Function& wrapper, const Arguments& arguments) {
  const Completion outcome = call(machine, *wrapper.wrapped, arguments);
  if (!outcome.ok()) return outcome;
  auto& manager = machine.make<Manager>();
  manager.generator = outcome.value.as<Generator>();
  if (manager.generator == nullptr || manager.generator->form != Generator::Form::Plain) {
    return machine.trap("a function under 'contextmanager' must give a generator");
  }
  blame::became_manager(*manager.generator);
  return give(manager);
}

Completion enter_manager(Machine& machine, Manager& manager) {
  if (manager.generator->strand.state != Strand::State::Unstarted) return misused(machine);
  blame::steer(machine, Clause::DecoratorContextManager);
  const Completion outcome = resume(machine, *manager.generator, {});
  return outcome.raised(ErrorKind::StopIteration) ? misused(machine) : outcome;
}

// An error in the block is thrown into the generator, which swallows it by returning.
Completion exit_manager(Machine& machine, Manager& manager, const Completion& outcome) {
  if (outcome.stopped()) return outcome;
  if (manager.generator->strand.state != Strand::State::Suspended) return misused(machine);
  if (outcome.raised(ErrorKind::StopIteration))
    return machine.out_of_scope("StopIteration through a context manager");
  blame::steer(machine, Clause::DecoratorContextManager);
  const Completion resumed =
      resume(machine, *manager.generator, outcome.raised() ? outcome : Completion{});
  if (resumed.ok()) return misused(machine);
  if (!resumed.raised(ErrorKind::StopIteration)) return resumed;
  return outcome.raised() ? Completion{} : outcome;
}

}  // namespace gradspec::engine
