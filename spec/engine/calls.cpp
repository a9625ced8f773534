// Calling functions, through each kind of wrapper: the clauses decorator.*.
#include <algorithm>

#include "spec/engine/rules.hpp"
#include "spec/engine/tape.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::engine {
namespace {

using Form = Function::Form;

// False where Python raises TypeError. The parameters are the scope's first variables.
bool bind_parameters(Scope& scope, const Statement& def, const Arguments& arguments) {
  const std::span parameters(scope.variables.data(), def.params.size() + def.keyword_only.size());
  const auto set = [](Variable& parameter, const Value& value) {
    parameter.value = value;
    parameter.state = Variable::State::Bound;
  };
  if (arguments.positional.size() > def.params.size()) return false;
  for (std::size_t i = 0; i < arguments.positional.size(); ++i)
    set(parameters[i], arguments.positional[i]);
  for (const auto& [name, value] : arguments.keywords) {
    const auto parameter = std::ranges::find(parameters, name, &Variable::name);
    if (parameter == parameters.end() || parameter->state == Variable::State::Bound) return false;
    set(*parameter, value);
  }
  for (Variable& parameter : parameters) {
    if (parameter.state == Variable::State::Bound) continue;
    const Binding* fallback = find_binding(def.defaults, parameter.name);
    if (fallback == nullptr) return false;
    set(parameter, value_of_literal(fallback->value));
  }
  return true;
}

Generator& make_generator(Machine& machine, Function& function) {
  auto& generator = machine.make<Generator>();
  generator.function = &function;
  return generator;
}

Completion call_code(Machine& machine, Function& function, const Arguments& arguments) {
  auto& scope = machine.make<Scope>();
  scope.outer = function.birthplace.scope;
  scope.function = &function;
  scope.variables.reserve(function.locals.size());
  for (const std::string_view name : function.locals) scope.variables.push_back({name});

  if (function.form == Form::UserWrapper) {
    const Clause rule = machine.steer(function.code->word.empty() ? Clause::DecoratorUserWrapper
                                                                  : Clause::DecoratorOwnModule);
    machine.cite(Clause::DecoratorUserWrapper);
    scope.wrapped_arguments = passed_by(arguments, rule);
  } else if (!bind_parameters(scope, *function.code, arguments)) {
    return machine.raise(ErrorKind::TypeError, Clause::ModeControlFlow);
  }
  machine.cite(Clause::ModeControlFlow);
  if (!function.is_generator && !function.code->is_async) return call_body(machine, scope);

  Generator& generator = make_generator(machine, function);
  generator.scope = &scope;
  if (function.code->is_async) {
    generator.form = function.is_generator ? Generator::Form::Async : Generator::Form::Coroutine;
    generator.sharing = Clause::AsyncSharesMode;
  }
  return give(generator);
}

// A guard that did not see a generator function covers only the making of the generator.
void note_unguarded_body(Machine& machine, const Function& wrapper, const Value& result) {
  auto* generator = result.as<Generator>();
  if (const auto* manager = result.as<Manager>()) generator = manager->generator;
  if (generator == nullptr) return;
  for (const Function* inner = &wrapper; inner != nullptr; inner = cast<Function>(inner->wrapped)) {
    if (inner != generator->function) continue;
    generator->sharing =
        machine.cite(generator->form == Generator::Form::Plain ? Clause::GeneratorHidden
                                                               : Clause::AsyncUnguarded);
  }
}

Completion call_guarded(Machine& machine, Function& wrapper, const Arguments& arguments) {
  if (wrapper.is_generator) {
    Generator& generator = make_generator(machine, wrapper);
    generator.arguments = passed_by(arguments, Clause::DecoratorPassesValues);
    if (!arguments.positional.empty() || !arguments.keywords.empty())
      machine.cite(Clause::DecoratorPassesValues);
    generator.sharing.reset();
    machine.keep_mode(machine.steer(Clause::GeneratorLazy));
    return give(generator);
  }
  Guard& guard = make_guard(machine, wrapper.guard_type, wrapper.guard_mode);
  const Doing doing(machine,
                    {.kind = Activity::Kind::Decorator, .held = &wrapper, .guard = &guard});
  enter_guard(machine, guard, machine.steer(wrapper.guard_rule));
  machine.cite(Clause::DecoratorCall);
  const int number = ++wrapper.calls;
  wrapper.active += 1;
  Completion outcome =
      call(machine, *wrapper.wrapped, passed_by(arguments, Clause::DecoratorPassesValues));
  wrapper.active -= 1;

  if (outcome.ok()) {
    note_unguarded_body(machine, wrapper, outcome.value);
    outcome.value = outcome.value.passed_by(Clause::DecoratorPassesValues);
    if (!outcome.value.is_null() || !arguments.positional.empty() || !arguments.keywords.empty()) {
      machine.cite(Clause::DecoratorPassesValues);
    }
  }
  // With one guard for all calls, a call that overlaps another would restore the other's mode.
  if (wrapper.calls > 1) machine.cite(Clause::DecoratorFreshGuard);
  if (wrapper.active > 0 || wrapper.calls > number)
    return exit_guard(machine, guard, outcome, Clause::DecoratorFreshGuard);
  return exit_guard(machine, guard, outcome);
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

Completion call_cached(Machine& machine, Function& wrapper, const Arguments& arguments) {
  if (!std::ranges::all_of(arguments.positional, is_plain_key) ||
      !std::ranges::all_of(arguments.keywords, is_plain_key,
                           &std::pair<std::string_view, Value>::second)) {
    return machine.out_of_scope("a bool, a tuple, a function or a gradient as a cache's key");
  }
  machine.steer(Clause::DecoratorCache);
  for (const auto& [key, result] : wrapper.cache) {
    if (same_key(key, arguments)) return give(result.passed_by(Clause::DecoratorCache));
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

Completion call_context_manager(Machine& machine, Function& wrapper, const Arguments& arguments) {
  const Completion outcome = call(machine, *wrapper.wrapped, arguments);
  if (!outcome.ok()) return outcome;
  auto& manager = machine.make<Manager>();
  manager.generator = outcome.value.as<Generator>();
  if (manager.generator == nullptr || manager.generator->form != Generator::Form::Plain) {
    return machine.trap("a function under 'contextmanager' must give a generator");
  }
  if (manager.generator->sharing == Clause::GeneratorUndecorated)
    manager.generator->sharing = Clause::DecoratorContextManager;
  return give(manager);
}

Arguments with_self(Object& self, Arguments arguments) {
  arguments.positional.insert(arguments.positional.begin(), Value{&self});
  return arguments;
}

Completion call_bound(Machine& machine, Function& method, const Arguments& arguments) {
  // That a guard on a class does not cover its methods is as little promised as the rest.
  const Class* type = cast<Instance>(method.self)->type;
  if (type != nullptr && type->is_guarded)
    machine.mode().restore(machine.mode(), Clause::DecoratorClass);
  return call(machine, *method.wrapped, with_self(*method.self, arguments));
}

Completion instantiate(Machine& machine, Class& type, const Arguments& arguments) {
  auto& instance = machine.make<Instance>();
  instance.type = &type;
  Function* initializer = type.method("__init__");
  if (initializer == nullptr) {
    if (arguments.positional.empty() && arguments.keywords.empty()) return give(instance);
    return machine.trap("a class with no '__init__' takes no arguments");
  }
  const Completion outcome = call(machine, *initializer, with_self(instance, arguments));
  if (!outcome.ok()) return outcome;
  return outcome.value.is_null() ? give(instance) : machine.trap("'__init__' must return null");
}

}  // namespace

Arguments passed_by(Arguments arguments, Clause rule) {
  for (Value& value : arguments.positional) value = value.passed_by(rule);
  for (auto& [name, value] : arguments.keywords) value = value.passed_by(rule);
  return arguments;
}

Completion call_body(Machine& machine, Scope& scope) {
  const Statement& code = *scope.function->code;
  const Doing doing(machine, {.kind = Activity::Kind::Call, .statement = &code, .held = &scope});
  const Completion outcome = run_block(machine, scope, code.body);
  scope.returned = !outcome.raised();
  return outcome.kind == Completion::Kind::Return ? give(outcome.value) : outcome;
}

Completion call(Machine& machine, Object& callee, const Arguments& arguments) {
  if (auto* type = cast<Class>(&callee)) return instantiate(machine, *type, arguments);
  if (auto* user = cast<Decorator>(&callee)) return call_decorator(machine, *user, arguments);
  auto& function = *cast<Function>(&callee);
  if (function.form == Form::Def || function.form == Form::UserWrapper)
    return call_code(machine, function, arguments);

  const Doing doing(machine,
                    {.kind = Activity::Kind::Call, .held = &function, .arguments = &arguments});
  if (!check_depth(machine).ok()) return kStop;
  switch (function.form) {
    case Form::Guarded: return call_guarded(machine, function, arguments);
    case Form::Cache: return call_cached(machine, function, arguments);
    case Form::ContextManager: return call_context_manager(machine, function, arguments);
    case Form::OnceDifferentiable: return call_once_differentiable(machine, function, arguments);
    case Form::StepMode: return call_with_step_mode(machine, function, arguments);
    case Form::BuiltInStep: return call_built_in_step(machine, arguments);
    case Form::Bound: return call_bound(machine, function, arguments);
    default: return call(machine, *function.wrapped, arguments);
  }
}

Completion run_recurse(const Step& step) {
  const Statement& def = *step.scope.function->code;
  int& open = step.machine.recursions[&def];
  if (open + 1 >= step.statement.count) return {};

  Completion outcome = check_name(step, def.name, Sort::Callable);
  Arguments arguments;
  for (const auto* names : {&def.params, &def.keyword_only}) {
    for (const std::string& name : *names) {
      if (outcome.ok()) outcome = check_name(step, name, Sort::Any);
      if (!outcome.ok()) return outcome;
      if (names == &def.params) {
        arguments.positional.push_back(step.value_of(name));
      } else {
        arguments.keywords.emplace_back(name, step.value_of(name));
      }
    }
  }
  if (!outcome.ok()) return outcome;
  open += 1;
  outcome = call(step.machine, *step.value_of(def.name).object(), arguments);
  open -= 1;
  return outcome;
}

}  // namespace gradspec::engine
