#include "fuzz/mutation/sites.hpp"

#include <algorithm>

#include "spec/language/operators.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

bool has_body(const Statement& statement) {
  return !statement.body.empty() || row_of(statement.op).find(Slot::Body) != nullptr;
}

void collect(Block& block, bool methods, bool want_gaps, std::vector<Site>& sites) {
  for (std::size_t i = 0; i < block.size(); ++i) {
    if (!want_gaps || !methods) sites.push_back({&block, i, methods});
    Statement& statement = block[i];
    if (has_body(statement)) collect(statement.body, has_methods(statement), want_gaps, sites);
    for (Handler& handler : statement.handlers) collect(handler.body, false, want_gaps, sites);
    if (statement.op == Op::Try || statement.op == Op::If)
      collect(statement.finally, false, want_gaps, sites);
  }
  if (want_gaps && !methods) sites.push_back({&block, block.size()});
}

Sort result_of(const Statement& def) {
  const bool is_generator = yields(def.body);
  if (def.is_async) return is_generator ? Sort::AsyncGenerator : Sort::Coroutine;
  if (std::ranges::count(def.decorators, Wrapper::Kind::ContextManager, &Wrapper::kind) > 0)
    return Sort::Guard;
  return is_generator ? Sort::Generator : Sort::Any;
}

void take_signature(Known& known, const Statement& def, std::size_t skipped) {
  known.params.assign(
      def.params.begin() + static_cast<std::ptrdiff_t>(std::min(skipped, def.params.size())),
      def.params.end());
  known.optional = std::ranges::count_if(known.params, [&](const std::string& name) {
    return find_binding(def.defaults, name) != nullptr;
  });
  known.keywords = def.keyword_only;
}

Known defined_by(const Statement& statement) {
  Known known{statement.name, row_of(statement.op).parts.front().sort};
  if (statement.op == Op::Def) {
    known.gives = result_of(statement);
    take_signature(known, statement, 0);
  } else if (statement.op == Op::ModuleClass) {
    known.gives = Sort::Module;
  } else if (has_methods(statement) && find_method(statement, "__enter__") != nullptr) {
    known.gives = Sort::Guard;
  } else if (statement.op == Op::Class) {
    known.gives = Sort::Instance;
    if (!statement.body.empty()) known.method = statement.body.back().name;
    if (const Statement* init = find_method(statement, "__init__")) take_signature(known, *init, 1);
  } else if (const Statement* forward =
                 statement.op == Op::Function ? find_method(statement, "forward") : nullptr) {
    take_signature(known, *forward, find_method(statement, "setup_context") != nullptr ? 0 : 1);
    bool makes_tuple = false;
    for_each_in_scope(forward->body, [&](const Statement& each) {
      makes_tuple = makes_tuple || each.op == Op::Tuple;
    });
    known.gives = makes_tuple ? Sort::Tuple : Sort::Tensor;
  }
  return known;
}

// Parameters are known by the names that cases and the builder give them.
Sort sort_of_parameter(const std::string& name) {
  if (name == "ctx") return Sort::Context;
  if (name == "inputs") return Sort::Tuple;
  if (name == "closure") return Sort::Callable;
  return name == "x" || name == "y" || name == "output" || name.starts_with("grad") ? Sort::Tensor
                                                                                    : Sort::Any;
}

bool walk_to(const Block& block, const Site& site, const Statement* owner, Surroundings& around);

bool holds(const Statement& statement, const Site& site) {
  bool found = false;
  for_each_block(statement, [&](const Block& block) {
    found = found || &block == site.block ||
            std::ranges::any_of(block, [&](const Statement& inner) { return holds(inner, site); });
  });
  return found;
}

bool walk_to(const Block& block, const Site& site, const Statement* owner, Surroundings& around) {
  for (std::size_t i = 0; i < block.size(); ++i) {
    if (&block == site.block && i == site.index) return true;
    const Statement& statement = block[i];
    if (!holds(statement, site)) {
      if (owner == nullptr) around.pass(statement);
      continue;
    }
    around.enter(statement, owner);
    bool arrived = false;
    for_each_block(statement, [&](const Block& inner) {
      arrived =
          arrived || walk_to(inner, site, has_methods(statement) ? &statement : nullptr, around);
    });
    return true;
  }
  return &block == site.block;
}

}  // namespace

void Site::insert(Block statements) const {
  block->insert(at(), std::make_move_iterator(statements.begin()),
                std::make_move_iterator(statements.end()));
}

Statement Site::take() const {
  Statement taken = std::move(statement());
  block->erase(at());
  return taken;
}

void Site::replace(Block statements) const {
  block->erase(at());
  insert(std::move(statements));
}

std::vector<Site> statement_sites(Program& program) {
  std::vector<Site> sites;
  collect(program.body, false, false, sites);
  return sites;
}

std::vector<Site> gaps(Program& program) {
  std::vector<Site> sites;
  collect(program.body, false, true, sites);
  return sites;
}

bool Surroundings::allows(Place place) const {
  const bool in_function = function != Op::Probe && !in_thread;
  switch (place) {
    case Place::Anywhere: return true;
    case Place::Function: return in_function;
    case Place::PlainFunction: return in_function && !is_async;
    case Place::AsyncFunction: return in_function && is_async;
    case Place::Def: return function == Op::Def && !is_method;
    case Place::Decorator: break;
  }
  return function == Op::Decorator;
}

const Known* Surroundings::find(const std::string& name) const {
  const auto found = std::find_if(names.rbegin(), names.rend(),
                                  [&](const Known& known) { return known.name == name; });
  return found == names.rend() ? nullptr : &*found;
}

void Surroundings::pass(const Statement& statement) {
  if (opens_scope(statement)) return names.push_back(defined_by(statement));
  if (statement.op == Op::Drop)
    std::erase_if(names, [&](const Known& known) { return known.name == statement.name; });
  for_each_block(statement, [&](const Block& block) {
    for (const Statement& inner : block) pass(inner);
  });
  if (statement.target.empty()) return;

  Known known{statement.target, row_of(statement.op).find(Slot::Target)->sort};
  if (const Known* subject = statement.op == Op::Probe ? nullptr : find(statement.name)) {
    if (statement.op == Op::Call || statement.op == Op::Apply)
      known = {.name = statement.target, .sort = subject->gives, .method = subject->method};
    if (statement.op == Op::Unwrap || statement.op == Op::Decorate)
      known = {statement.target, subject->sort, subject->gives, subject->params, subject->optional};
  }
  known.is_leaf = statement.requires_grad;
  known.is_matrix = statement.op == Op::Matrix;
  if (statement.op == Op::Item || (statement.op == Op::Compute && !is_comparison(statement.word)))
    known.sort = Sort::Tensor;
  // The second of a pullback's pair is a function.
  if (statement.op == Op::Pullback) known.gives = Sort::Callable;
  if (const Known* pair = statement.op == Op::Item ? find(statement.name) : nullptr;
      pair != nullptr && pair->gives == Sort::Callable && statement.count == 1)
    known = {statement.target, Sort::Callable, Sort::Tuple, {"x"}};
  names.push_back(std::move(known));
}

void Surroundings::enter(const Statement& statement, const Statement* owner) {
  if (starts_thread(statement)) in_thread = true;
  if (statement.op == Op::For || statement.op == Op::AsyncFor || statement.op == Op::With) {
    if (!statement.target.empty()) names.push_back({statement.target});
  }
  if (statement.op != Op::Def && statement.op != Op::Decorator) return;
  function = statement.op;
  is_method = owner != nullptr;
  is_async = statement.is_async;
  in_thread = false;
  if (!statement.word.empty()) names.clear();
  for (const std::string& name : statement.params) names.push_back({name, sort_of_parameter(name)});
  for (const std::string& name : statement.keyword_only) names.push_back({name});
}

Surroundings surroundings_of(const Program& program, const Site& site) {
  Surroundings around;
  around.names.reserve(16);
  walk_to(program.body, site, nullptr, around);
  return around;
}

}  // namespace gradspec::fuzz
