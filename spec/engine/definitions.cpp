// Defining functions and classes, and what each decorator makes of them.
#include <fmt/format.h>

#include "spec/engine/rules.hpp"
#include "spec/input/words.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::engine {
namespace {

using Form = Function::Form;
using Type = Wrapper::Kind;

Birthplace here(const Step& step, const Statement* owner = nullptr) {
  const Activity* activity = step.machine.top;
  while (activity != nullptr && activity->kind != Activity::Kind::Call &&
         activity->kind != Activity::Kind::Thread) {
    activity = activity->outer;
  }
  return {&step.scope, owner, activity != nullptr && activity->kind == Activity::Kind::Thread};
}

Function& make_function(Machine& machine, const Statement& code, const Birthplace& birthplace) {
  auto& function = machine.make<Function>();
  function.code = &code;
  function.birthplace = birthplace;
  function.locals = locals_of(code);
  function.is_generator = yields(code.body);
  function.origin = &function;
  return function;
}

// As functools.wraps does.
void show_metadata_of(Function& wrapper, const Function& wrapped) {
  wrapper.origin = wrapped.origin;
  wrapper.tagged = wrapped.tagged;
}

Function& wrap(Machine& machine, Form form, Function& wrapped) {
  auto& wrapper = machine.make<Function>();
  wrapper.form = form;
  wrapper.wrapped = &wrapped;
  show_metadata_of(wrapper, wrapped);
  return wrapper;
}

Function& wrap_by_user(Machine& machine, const Decorator& decorator, Function& wrapped) {
  Function& wrapper = make_function(machine, *decorator.code, decorator.birthplace);
  wrapper.form = Form::UserWrapper;
  wrapper.wrapped = &wrapped;
  if (!decorator.code->plain) show_metadata_of(wrapper, wrapped);
  return wrapper;
}

Function& wrap_in_guard(Machine& machine, Guard& guard, Object& decorated, Clause rule) {
  auto* function = cast<Function>(&decorated);
  if (function == nullptr) {
    function = &machine.make<Function>();
    function->form = Form::ClassShim;
    function->wrapped = &decorated;
    function->origin = function;
    cast<Class>(&decorated)->is_guarded = true;
    machine.cite(rule);
    rule = machine.cite(Clause::DecoratorClass);
  }
  if (guard.type == Type::SetGradEnabled && guard.saved) {
    Flag& grad = machine.mode().grad;
    Clause restoring = machine.cite(Clause::DecoratorSetGradEnabled);
    // Undoing its own construction is promised. Undoing what the program has set since is not.
    const bool is_stale = guard.has_decorated || grad.on != guard.mode ||
                          guard.exit_rule != Clause::ObjectSetsAtConstruction;
    if (is_stale && grad.on != guard.saved->grad.on)
      restoring = machine.mention(Clause::ObjectRestoresConstruction);
    grad.restore(guard.saved->grad, restoring);
  }
  guard.has_decorated = true;
  machine.keep_mode(Clause::DecoratorDefinition);
  Function& wrapper = wrap(machine, Form::Guarded, *function);
  wrapper.guard = &guard;
  wrapper.guard_type = guard.type;
  wrapper.guard_mode = guard.mode;
  wrapper.guard_rule = machine.cite(rule);
  // Decided now, from what is directly inside.
  wrapper.is_generator =
      function->is_generator && (function->code == nullptr || !function->code->is_async);
  return wrapper;
}

Form form_of(Type type) {
  switch (type) {
    case Type::LruCache: return Form::Cache;
    case Type::ContextManager: return Form::ContextManager;
    case Type::OnceDifferentiable: return Form::OnceDifferentiable;
    default: return Form::StepMode;
  }
}

// `evaluated` is the guard or the user's decorator that the expression after `@` gave.
Completion apply_decorator(Machine& machine, const Wrapper& spelled, Object* evaluated,
                           Object& decorated) {
  if (spelled.kind == Type::Compile) return give(decorated);
  if (auto* guard = cast<Guard>(evaluated)) {
    const Clause rule = spelled.bare ? Clause::DecoratorBare : Clause::DecoratorCall;
    return give(wrap_in_guard(machine, *guard, decorated,
                              spelled.is_guard() ? rule : Clause::DecoratorFreshGuard));
  }
  auto* function = cast<Function>(&decorated);
  if (function == nullptr)
    return machine.out_of_scope("a class under a decorator that is not a guard");
  if (const auto* decorator = cast<Decorator>(evaluated))
    return give(wrap_by_user(machine, *decorator, *function));
  if (spelled.kind == Type::Named) {
    return machine.trap(fmt::format("'{}' is not a decorator or a guard object when this runs",
                                    printable(spelled.name)));
  }
  if (spelled.kind != Type::Tag) return give(wrap(machine, form_of(spelled.kind), *function));
  function->tagged = true;
  return give(decorated);
}

// Python evaluates decorators from the top, then makes the thing, then applies them from the
// bottom.
template <typename Make>
Completion decorate(const Step& step, std::span<const Wrapper> decorators, Make make) {
  if (decorators.empty()) return make();
  const Wrapper& spelled = decorators.front();
  Object* evaluated = nullptr;
  if (spelled.is_guard())
    evaluated = &make_guard(step.machine, spelled.kind, spelled.arguments[0] == Setting::On);
  if (spelled.kind == Type::Named) evaluated = step.value_of(spelled.name).object();
  const Completion inner = decorate(step, decorators.subspan(1), make);
  return inner.ok() ? apply_decorator(step.machine, spelled, evaluated, *inner.value.object())
                    : inner;
}

Completion define_function(const Step& step, const Statement* owner) {
  return decorate(step, step.statement.decorators, [&] {
    return give(make_function(step.machine, step.statement, here(step, owner)));
  });
}

Completion define_class(const Step& step) {
  auto& type = step.machine.make<Class>();
  type.code = &step.statement;
  for (const Statement& method : step.statement.body) {
    const Step inner{step.machine, step.scope, method};
    Completion defined = check_names(inner);
    if (defined.ok()) defined = define_function(inner, &step.statement);
    if (!defined.ok()) return defined;
    type.methods.push_back(defined.value.as<Function>());
  }
  return give(type);
}

Completion bind_definition(const Step& step, const Completion& defined) {
  if (defined.ok()) step.bind(step.statement.name, defined.value);
  return defined;
}

}  // namespace

Completion run_def(const Step& step) {
  return bind_definition(step, define_function(step, nullptr));
}

Completion run_decorator(const Step& step) {
  auto& decorator = step.machine.make<Decorator>();
  decorator.code = &step.statement;
  decorator.birthplace = step.statement.word.empty() ? here(step) : Birthplace{};
  return bind_definition(step, give(decorator));
}

Completion run_class(const Step& step) {
  Completion defined =
      decorate(step, step.statement.decorators, [&] { return define_class(step); });
  if (!defined.ok()) return defined;
  const bool was_guarded = defined.value.as<Function>() != nullptr;
  if (was_guarded) defined.value.blame = by(Clause::DecoratorClass);
  if (!step.statement.other.empty()) {
    step.machine.mention(Clause::DecoratorClass);
    const Clause rule = was_guarded ? Clause::DecoratorClass : Clause::DecoratorNoWarning;
    step.bind(step.statement.other, {was_guarded, by(step.machine.cite(rule))});
  }
  return bind_definition(step, defined);
}

Completion run_method(const Step& step) {
  auto& instance = step.subject<Instance>();
  Function* method = find_method_of(step.machine, instance, step.statement.word);
  if (method == nullptr) {
    return step.machine.trap(fmt::format("'{}' has no method '{}'", printable(step.statement.name),
                                         printable(step.statement.word)));
  }
  if (instance.type != nullptr && instance.type->is_guarded)
    step.machine.steer(Clause::DecoratorClass);
  Function& bound = wrap(step.machine, Form::Bound, *method);
  bound.self = &instance;
  return give(bound);
}

Completion call_decorator(Machine& machine, const Decorator& decorator,
                          const Arguments& arguments) {
  const bool has_one = arguments.positional.size() == 1 && arguments.keywords.empty();
  auto* function = has_one ? arguments.positional.front().as<Function>() : nullptr;
  if (function == nullptr || function->form == Form::Bound)
    return machine.trap("a decorator must be called with one function");
  return give(wrap_by_user(machine, decorator, *function));
}

Completion run_unwrap(const Step& step) {
  const auto* function = step.value_of(step.statement.name).as<Function>();
  if (function != nullptr && function->form == Form::Bound) {
    if (cast<Instance>(function->self)->parameter != nullptr)
      return step.machine.out_of_scope("what an optimizer's step wraps");
    function = cast<Function>(function->wrapped);
  }
  if (function == nullptr || function->origin == function) {
    return step.machine.raise(ErrorKind::AttributeError, Clause::MetadataPlain);
  }
  const Clause rule =
      function->form == Form::Guarded ? Clause::MetadataKept : Clause::MetadataWraps;
  return give({function->wrapped, by(step.machine.steer(rule))});
}

Function* find_method_of(Machine& machine, const Instance& instance, std::string_view name) {
  if (instance.type != nullptr) return instance.type->method(name);
  if (name != "step") return nullptr;
  auto& built_in = machine.make<Function>();
  built_in.form = Form::BuiltInStep;
  built_in.origin = &built_in;
  return &wrap(machine, Form::StepMode, built_in);
}

}  // namespace gradspec::engine
