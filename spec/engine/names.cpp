// Names are scoped as in Python.
#include <fmt/format.h>

#include "spec/engine/interpreter.hpp"
#include "spec/engine/tape.hpp"
#include "spec/input/words.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::engine {
namespace {

bool is_generator(const Value& value, Generator::Form form) {
  const auto* generator = value.as<Generator>();
  return generator != nullptr && generator->form == form;
}

bool is_class(const Value& value, Op op) {
  const auto* type = value.as<Class>();
  return type != nullptr && type->code->op == op;
}

bool is_user_guard(const Value& value) {
  const auto* instance = value.as<Instance>();
  return instance != nullptr && instance->type != nullptr &&
         instance->type->method("__enter__") != nullptr &&
         instance->type->method("__exit__") != nullptr;
}

bool is_callable(const Value& value) {
  return value.as<Function>() != nullptr || value.as<Operator>() != nullptr ||
         value.as<Pullback>() != nullptr || is_instance_of(value.as<Instance>(), Op::ModuleClass) ||
         is_class(value, Op::Class) || is_class(value, Op::GuardClass) ||
         is_class(value, Op::ModuleClass);
}

// What the table says of a name that the statement uses. Operands are checked by their own rules.
Sort sort_of_use(const Statement& statement, const std::string& name) {
  const StatementRow& row = row_of(statement.op);
  if (&name == &statement.name || &name == &statement.guard.name) return row.parts.front().sort;
  return &name == &statement.other ? row.find(Slot::UseOther)->sort : Sort::Any;
}

// Besides the sort that the table names.
bool also_takes(Op op, const Value& value) {
  if (op == Op::Call) return is_of(value, Sort::Decorator);
  return (op == Op::SetAttribute || op == Op::Attribute) && is_of(value, Sort::Instance);
}

// Python has made these by the time that it misses a name, and some guards act when they are made.
void make_guards_above_missing_name(const Step& step) {
  for (const Wrapper& decorator : step.statement.decorators) {
    if (decorator.is_guard()) make_guard(step.machine, decorator);
    if (decorator.kind == Wrapper::Kind::Named &&
        find_variable(step.scope, decorator.name)->state == Variable::State::Dropped)
      return;
  }
}

}  // namespace

bool is_of(const Value& value, Sort sort) {
  switch (sort) {
    case Sort::Any: return true;
    case Sort::Guard:
      return value.as<Guard>() != nullptr || value.as<Manager>() != nullptr || is_user_guard(value);
    case Sort::Callable: return is_callable(value);
    case Sort::Generator: return is_generator(value, Generator::Form::Plain);
    case Sort::Coroutine: return is_generator(value, Generator::Form::Coroutine);
    case Sort::Resumable: return is_of(value, Sort::Generator) || is_of(value, Sort::Coroutine);
    case Sort::AsyncGenerator: return is_generator(value, Generator::Form::Async);
    case Sort::Thread: return value.as<Thread>() != nullptr;
    case Sort::Decorator: return value.as<Decorator>() != nullptr;
    case Sort::Instance: return value.as<Instance>() != nullptr;
    case Sort::Tensor: return value.as<Tensor>() != nullptr;
    case Sort::Tuple: return value.as<Tuple>() != nullptr;
    case Sort::FunctionClass: return is_class(value, Op::Function);
    case Sort::Context: return value.as<Node>() != nullptr;
    case Sort::OptimizerClass: return is_class(value, Op::OptimizerClass);
    case Sort::Operator: return value.as<Operator>() != nullptr;
    case Sort::Module: return is_instance_of(value.as<Instance>(), Op::ModuleClass);
    case Sort::Optimizer: break;
  }
  return value.as<Instance>() != nullptr && value.as<Instance>()->parameter != nullptr;
}

Value value_of_literal(const Operand& operand) {
  switch (operand.kind) {
    case Operand::Kind::Boolean: return {operand.number != 0};
    case Operand::Kind::Number: return {operand.number};
    case Operand::Kind::Text: return {std::string_view(operand.text)};
    case Operand::Kind::Null:
    case Operand::Kind::Name: break;
  }
  return {};
}

Variable* find_variable(Scope& scope, std::string_view name) {
  for (Scope* each = &scope; each != nullptr; each = each->outer) {
    for (Variable& variable : each->variables) {
      if (variable.name == name) return &variable;
    }
  }
  return nullptr;
}

Completion check_name(const Step& step, std::string_view name, Sort sort) {
  const Variable* variable = find_variable(step.scope, name);
  if (variable == nullptr || variable->state == Variable::State::Unbound) {
    return step.machine.trap(
        fmt::format("'{}' has no value yet when this runs; bind it first", printable(name)));
  }
  if (variable->state == Variable::State::Dropped) {
    return step.machine.raise(ErrorKind::NameError, Clause::ModeControlFlow);
  }
  if (is_of(variable->value, sort) || also_takes(step.statement.op, variable->value)) return {};
  return step.machine.trap(fmt::format("'{}' needs {}, and '{}' is not one when this runs",
                                       row_of(step.statement.op).key(), to_string(sort),
                                       printable(name)));
}

Completion check_names(const Step& step) {
  if (step.statement.op == Op::Probe && !step.statement.value) return {};  // The commonest.
  Completion outcome;
  for_each_use(step.statement, [&](const std::string& name) {
    if (outcome.ok()) outcome = check_name(step, name, sort_of_use(step.statement, name));
  });
  if (outcome.raised()) make_guards_above_missing_name(step);
  return outcome;
}

Value Step::value_of(std::string_view name) const { return find_variable(scope, name)->value; }

Value Step::value_of(const Operand& operand) const {
  return operand.is_name() ? value_of(operand.text) : value_of_literal(operand);
}

Value Step::value() const { return statement.value ? value_of(*statement.value) : Value{}; }

Arguments Step::arguments() const {
  Arguments arguments;
  arguments.positional.reserve(statement.args.size());
  for (const Operand& operand : statement.args) arguments.positional.push_back(value_of(operand));
  for (const Binding& binding : statement.kwargs)
    arguments.keywords.emplace_back(binding.name, value_of(binding.value));
  return arguments;
}

// A call's scope has all of its locals from the start, so only the program's own scope grows.
void Step::bind(std::string_view name, const Value& value) const {
  if (name.empty()) return;
  Variable* variable = find_variable(scope, name);
  if (variable == nullptr) variable = &scope.variables.emplace_back();
  *variable = {name, Variable::State::Bound, value};
}

Completion Step::run(const Block& block) const { return run_block(machine, scope, block); }

}  // namespace gradspec::engine
