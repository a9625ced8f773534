// Calling functions, as Python does, and the choice of a rule for each kind of wrapper.
#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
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

Completion call_code(Machine& machine, Function& function, const Arguments& arguments) {
  auto& scope = machine.make<Scope>();
  scope.outer = function.birthplace.scope;
  scope.function = &function;
  scope.variables.reserve(function.locals.size());
  for (const std::string_view name : function.locals) scope.variables.push_back({name});

  if (function.form == Form::UserWrapper) {
    scope.wrapped_arguments = blame::calling_user_wrapper(machine, function, arguments);
  } else if (!bind_parameters(scope, *function.code, arguments)) {
    return machine.raise(ErrorKind::TypeError, Clause::ModeControlFlow);
  }
  machine.cite(Clause::ModeControlFlow);
  if (!function.is_generator && !function.code->is_async) return call_body(machine, scope);

  auto& generator = machine.make<Generator>();
  generator.function = &function;
  generator.scope = &scope;
  if (function.code->is_async) {
    generator.form = function.is_generator ? Generator::Form::Async : Generator::Form::Coroutine;
    generator.sharing = Clause::AsyncSharesMode;
  }
  return give(generator);
}

Arguments with_self(Object& self, Arguments arguments) {
  arguments.positional.insert(arguments.positional.begin(), Value{&self});
  return arguments;
}

Completion call_bound(Machine& machine, Function& method, const Arguments& arguments) {
  blame::calling_method(machine, *cast<Instance>(method.self));
  return call(machine, *method.wrapped, with_self(*method.self, arguments));
}

Completion instantiate(Machine& machine, Class& type, const Arguments& arguments) {
  auto& instance = machine.make<Instance>();
  instance.type = &type;
  if (type.method("__init__") == nullptr) {
    if (arguments.positional.empty() && arguments.keywords.empty()) return give(instance);
    return machine.trap("a class with no '__init__' takes no arguments");
  }
  // A user's decorator could keep the base's `__init__` from running.
  if (type.code->op == Op::ModuleClass && type.method("__init__")->form != Form::Def)
    return machine.out_of_scope("a decorator on a module's '__init__'");
  const Completion outcome = call_method(machine, instance, "__init__", arguments);
  if (!outcome.ok()) return outcome;
  return outcome.value.is_null() ? give(instance) : machine.trap("'__init__' must return null");
}

}  // namespace

Completion call_method(Machine& machine, Instance& instance, std::string_view name,
                       Arguments arguments) {
  return call(machine, *instance.type->method(name), with_self(instance, std::move(arguments)));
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
  if (auto* module = cast<Instance>(&callee)) return call_module(machine, *module, arguments);
  if (auto* custom = cast<Operator>(&callee)) return call_operator(machine, *custom, arguments);
  if (auto* pullback = cast<Pullback>(&callee)) return call_pullback(machine, *pullback, arguments);
  auto& function = *cast<Function>(&callee);
  // A function with a body of its own has its frame from call_body.
  if (function.code != nullptr) return call_code(machine, function, arguments);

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
    case Form::Autocast: return call_under_autocast(machine, function, arguments);
    case Form::CustomForward: return call_custom_fwd(machine, function, arguments);
    case Form::CustomBackward: return call_custom_bwd(machine, function, arguments);
    case Form::Checkpointed: return call_checkpointed(machine, function, arguments);
    case Form::Bound: return call_bound(machine, function, arguments);
    case Form::ClassShim: return call(machine, *function.wrapped, arguments);
    case Form::Def:
    case Form::UserWrapper: break;
  }
  return call_code(machine, function, arguments);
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
