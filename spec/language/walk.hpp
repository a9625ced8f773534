// Ways to visit a program's statements and names.
#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "spec/language/statements.hpp"

namespace gradspec {

inline bool makes_tensor(const Statement& statement) {
  return statement.op == Op::Tensor || statement.op == Op::Matrix;
}

inline bool is_checkpoint(const Statement& statement) {
  return statement.op == Op::Checkpoint || statement.op == Op::CheckpointUnder;
}

// A function's body is a scope of its own, and a class's body holds only functions.
inline bool opens_scope(const Statement& statement) {
  return statement.op == Op::Def || statement.op == Op::Decorator || statement.op == Op::Class ||
         statement.op == Op::Function || statement.op == Op::OptimizerClass ||
         statement.op == Op::GuardClass || statement.op == Op::ModuleClass;
}

inline bool has_methods(const Statement& statement) {
  return opens_scope(statement) && statement.op != Op::Def && statement.op != Op::Decorator;
}

inline bool starts_thread(const Statement& statement) {
  return statement.op == Op::Thread || statement.op == Op::Spawn;
}

// `statement` may be const or not, here and below.
template <typename S, typename Visit>
void for_each_block(S& statement, Visit&& visit) {
  visit(statement.body);
  for (auto& handler : statement.handlers) visit(handler.body);
  visit(statement.finally);
}

// Every statement at any depth, each before those inside it.
template <typename B, typename Visit>
void for_each_statement(B& block, Visit&& visit) {
  for (auto& statement : block) {
    visit(statement);
    for_each_block(statement, [&](auto& inner) { for_each_statement(inner, visit); });
  }
}

template <typename Test>
bool any_statement(const Program& program, Test test) {
  bool found = false;
  for_each_statement(program.body, [&](const Statement& each) { found = found || test(each); });
  return found;
}

// The statements of one scope: not those in the functions that it defines.
template <typename B, typename Visit>
void for_each_in_scope(B& block, Visit&& visit) {
  for (auto& statement : block) {
    visit(statement);
    if (opens_scope(statement)) continue;
    for_each_block(statement, [&](auto& inner) { for_each_in_scope(inner, visit); });
  }
}

// The names that a statement itself reads.
template <typename S, typename Visit>
void for_each_use(S& statement, Visit&& visit) {
  if (row_of(statement.op).parts.front().slot == Slot::Use) visit(statement.name);
  if (!statement.other.empty() && statement.op != Op::Class) visit(statement.other);
  if (statement.guard.kind == Wrapper::Kind::Named) visit(statement.guard.name);
  if (statement.value && statement.value->is_name()) visit(statement.value->text);
  for (auto& argument : statement.args) {
    if (argument.is_name()) visit(argument.text);
  }
  for (auto& argument : statement.kwargs) {
    if (argument.value.is_name()) visit(argument.value.text);
  }
  for (auto& decorator : statement.decorators) {
    if (decorator.kind == Wrapper::Kind::Named) visit(decorator.name);
  }
}

// The names that a statement itself binds.
template <typename S, typename Visit>
void for_each_binding(S& statement, Visit&& visit) {
  if (opens_scope(statement)) visit(statement.name);
  if (!statement.other.empty() && statement.op == Op::Class) visit(statement.other);
  if (!statement.target.empty()) visit(statement.target);
}

// The names that a block's statements make local to its scope, each once. As in Python, `drop`
// does.
std::vector<std::string_view> names_bound_in(const Block& block);

// A function's parameters, then its other local names.
std::vector<std::string_view> locals_of(const Statement& function);

// The names that a statement reads from around it, at any depth.
std::set<std::string_view> free_names(const Statement& statement);

// Whether a name is read anywhere in a statement, at any depth.
bool mentions(const Statement& statement, std::string_view name);

// Whether a function with this body is a generator.
bool yields(const Block& body);

const Statement* find_method(const Statement& owner, std::string_view name);
const Binding* find_binding(const std::vector<Binding>& bindings, std::string_view name);
int count_statements(const Block& block);

}  // namespace gradspec
