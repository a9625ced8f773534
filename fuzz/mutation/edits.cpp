#include "fuzz/mutation/edits.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

using Names = std::vector<std::string>;

bool erase_dangling_in(Block& block, const Names& visible, bool methods);

bool erase_dangling_inside(Statement& statement, const Names& visible) {
  const bool is_function = statement.op == Op::Def || statement.op == Op::Decorator;
  Names inner;
  if (is_function) {
    if (statement.word.empty()) inner = visible;
    for (const std::string_view name : locals_of(statement)) inner.emplace_back(name);
  }
  bool erased = false;
  for_each_block(statement, [&](Block& block) {
    erased =
        erase_dangling_in(block, is_function ? inner : visible, has_methods(statement)) || erased;
  });
  return erased;
}

bool erase_dangling_in(Block& block, const Names& visible, bool methods) {
  const auto is_missing = [&](const std::string& name) {
    return std::ranges::count(visible, name) == 0;
  };
  bool erased = false;
  for (Statement& statement : block) {
    std::erase_if(statement.decorators, [&](const Wrapper& each) {
      return each.kind == Wrapper::Kind::Named && is_missing(each.name);
    });
    // A probe can do without its value.
    if (statement.op == Op::Probe && statement.value && statement.value->is_name() &&
        is_missing(statement.value->text)) {
      statement.value.reset();
      statement.reads &= optional_flags();
    }
    erased = erase_dangling_inside(statement, visible) || erased;
  }
  if (methods) return erased;
  return std::erase_if(block,
                       [&](const Statement& statement) {
                         bool dangling = false;
                         for_each_use(statement, [&](const std::string& name) {
                           dangling = dangling || is_missing(name);
                         });
                         return dangling;
                       }) > 0 ||
         erased;
}

}  // namespace

void erase_where(Block& block, const std::function<bool(const Statement&)>& unwanted) {
  std::erase_if(block, unwanted);
  for (Statement& statement : block)
    for_each_block(statement, [&](Block& inner) { erase_where(inner, unwanted); });
}

void erase_dangling(Program& program) {
  for (bool erased = true; erased;) {
    Names visible;
    for_each_in_scope(program.body, [&](const Statement& statement) {
      for_each_binding(statement, [&](const std::string& name) { visible.push_back(name); });
    });
    erased = erase_dangling_in(program.body, visible, false);
  }
}

Block contents_of(Statement statement) {
  Block contents;
  for_each_block(statement,
                 [&](Block& block) { std::ranges::move(block, std::back_inserter(contents)); });
  return contents;
}

void rename_all(Program& program, const std::function<std::string(const std::string&)>& rename) {
  std::set<std::string> kept;
  for (const Site& site : statement_sites(program)) {
    const Statement& statement = site.statement();
    kept.insert(statement.params.begin(), statement.params.end());
    kept.insert(statement.keyword_only.begin(), statement.keyword_only.end());
    if (site.is_method) kept.insert(statement.name);
  }
  std::map<std::string, std::string> renamed;
  const auto visit = [&](std::string& name) {
    if (kept.contains(name)) return;
    const auto [entry, is_new] = renamed.try_emplace(name);
    if (is_new) entry->second = rename(name);
    name = entry->second;
  };
  for_each_statement(program.body, [&](Statement& statement) {
    for_each_use(statement, visit);
    for_each_binding(statement, visit);
  });
}

int number_in(const std::string& name) {
  int number = 0;
  std::from_chars(name.data() + (name.find_last_not_of("0123456789") + 1),
                  name.data() + name.size(), number);
  return number % 1'000'000;
}

int next_free_number(const Program& program) {
  int highest = 0;
  for_each_statement(program.body, [&](const Statement& statement) {
    for_each_binding(
        statement, [&](const std::string& name) { highest = std::max(highest, number_in(name)); });
  });
  return highest + 1;
}

void relabel(Program& program) {
  int number = 0;
  for_each_statement(program.body, [&](Statement& statement) {
    if (statement.op == Op::Probe) statement.name = "p" + std::to_string(++number);
  });
}

}  // namespace gradspec::fuzz
