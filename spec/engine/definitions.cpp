// Defining functions and classes, as Python does.
#include <fmt/format.h>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/input/words.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::engine {
namespace {

using Form = Function::Form;

Birthplace here(const Step& step, const Statement* owner = nullptr) {
  const Activity* activity = step.machine.top;
  while (activity != nullptr && activity->kind != Activity::Kind::Call &&
         activity->kind != Activity::Kind::Thread) {
    activity = activity->outer;
  }
  return {&step.scope, owner, activity != nullptr && activity->kind == Activity::Kind::Thread};
}

// Python evaluates decorators from the top, then makes the thing, then applies them from the
// bottom.
template <typename Make>
Completion decorate(const Step& step, std::span<const Wrapper> decorators, Make make) {
  if (decorators.empty()) return make();
  const Wrapper& spelled = decorators.front();
  Object* evaluated = nullptr;
  if (spelled.is_guard()) evaluated = &make_guard(step.machine, spelled);
  if (spelled.kind == Wrapper::Kind::Named) evaluated = step.value_of(spelled.name).object();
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

Tuple& make_tuple(Machine& machine, std::vector<Value> items) {
  auto& tuple = machine.make<Tuple>();
  tuple.items = std::move(items);
  return tuple;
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

Function& wrap(Machine& machine, Form form, Function& wrapped) {
  auto& wrapper = machine.make<Function>();
  wrapper.form = form;
  wrapper.wrapped = &wrapped;
  show_metadata_of(wrapper, wrapped);
  return wrapper;
}

Completion run_def(const Step& step) {
  return bind_definition(step, define_function(step, nullptr));
}

Completion run_decorate(const Step& step) {
  auto* function = step.value_of(step.statement.name).as<Function>();
  const std::vector<Wrapper>& decorators = step.statement.decorators;
  const bool only_compiles =
      decorators.empty() || decorators.front().kind == Wrapper::Kind::Compile;
  if (function == nullptr || (function->form == Form::Bound && !only_compiles))
    return step.machine.out_of_scope("calling a decorator on a class or a bound method");
  return decorate(step, decorators, [&] { return give(*function); });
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
  if (was_guarded) defined.value = blame::passed_by(defined.value, Clause::DecoratorClass);
  if (!step.statement.other.empty())
    step.bind(step.statement.other, blame::warned(step.machine, was_guarded));
  return bind_definition(step, defined);
}

Completion run_method(const Step& step) {
  auto& instance = step.subject<Instance>();
  if (instance.algorithm == "own") return step.machine.unspecified(Clause::OptimizerOwnDetails);
  Function* method = find_method_of(step.machine, instance, step.statement.word);
  if (method == nullptr) {
    return step.machine.trap(fmt::format("'{}' has no method '{}'", printable(step.statement.name),
                                         printable(step.statement.word)));
  }
  blame::method_found(step.machine, instance);
  Function& bound = wrap(step.machine, Form::Bound, *method);
  bound.self = &instance;
  return give(bound);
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
