#include "spec/language/walk.hpp"

#include <algorithm>

namespace gradspec {
namespace {

void add_names_bound_in(const Block& block, std::vector<std::string_view>& names) {
  const auto add = [&](std::string_view name) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  };
  for_each_in_scope(block, [&](const Statement& statement) {
    for_each_binding(statement, add);
    if (statement.op == Op::Drop) add(statement.name);
  });
}

}  // namespace

std::vector<std::string_view> names_bound_in(const Block& block) {
  std::vector<std::string_view> names;
  add_names_bound_in(block, names);
  return names;
}

std::vector<std::string_view> locals_of(const Statement& function) {
  std::vector<std::string_view> names(function.params.begin(), function.params.end());
  names.insert(names.end(), function.keyword_only.begin(), function.keyword_only.end());
  add_names_bound_in(function.body, names);
  return names;
}

std::set<std::string_view> free_names(const Statement& statement) {
  std::set<std::string_view> names;
  for_each_block(statement, [&](const Block& block) {
    for (const Statement& inner : block) names.merge(free_names(inner));
  });
  if (statement.op == Op::Def || statement.op == Op::Decorator) {
    for (const std::string_view local : locals_of(statement)) names.erase(local);
  }
  for_each_use(statement, [&](const std::string& name) { names.insert(name); });
  return names;
}

bool mentions(const Statement& statement, std::string_view name) {
  bool found = false;
  for_each_use(statement, [&](const std::string& used) { found = found || used == name; });
  for_each_block(statement, [&](const Block& block) {
    for (const Statement& inner : block) found = found || mentions(inner, name);
  });
  return found;
}

bool yields(const Block& body) {
  bool found = false;
  for_each_in_scope(body, [&](const Statement& statement) {
    found = found || statement.op == Op::Yield || statement.op == Op::YieldFrom;
  });
  return found;
}

const Statement* find_method(const Statement& owner, std::string_view name) {
  const auto found = std::ranges::find(owner.body, name, &Statement::name);
  return found == owner.body.end() ? nullptr : &*found;
}

const Binding* find_binding(const std::vector<Binding>& bindings, std::string_view name) {
  const auto found = std::ranges::find(bindings, name, &Binding::name);
  return found == bindings.end() ? nullptr : &*found;
}

int count_statements(const Block& block) {
  int count = 0;
  for_each_statement(block, [&](const Statement& /*statement*/) { ++count; });
  return count;
}

}  // namespace gradspec
