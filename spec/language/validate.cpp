#include "spec/language/validate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/input/words.hpp"
#include "spec/language/limits.hpp"
#include "spec/language/operators.hpp"
#include "spec/language/python_habits.hpp"
#include "spec/language/reads.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

using Complaint = std::optional<std::string>;

struct Scope {
  const Scope* outer = nullptr;
  const Statement* function = nullptr;
  bool is_method = false;
  std::vector<std::string_view> names;
};

struct Search {
  std::size_t most = 1;
  const std::set<std::string>& also_bound;
  std::vector<Problem> found;

  bool is_over() const { return found.size() >= most; }
  void add(const Statement& statement, Complaint complaint) {
    if (complaint && !is_over()) found.push_back({statement.position, std::move(*complaint)});
  }
};

struct Surroundings {
  const Scope* scope = nullptr;
  bool in_thread = false;
  int nesting = 0;
  int python_blocks = 0;
  int finally_blocks = 0;
};

template <typename Names>
bool has(const Names& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

bool is_visible(const Scope* scope, std::string_view name) {
  return scope != nullptr && (has(scope->names, name) || is_visible(scope->outer, name));
}

std::string unknown_name(const Statement& statement, const Scope* scope, const std::string& name) {
  std::vector<std::string> choices;
  for (; scope != nullptr; scope = scope->outer) {
    choices.insert(choices.end(), scope->names.begin(), scope->names.end());
  }
  if (statement.op == Op::With || !statement.decorators.empty()) {
    // A bare form only decorates.
    for (const WrapperForm& form : wrapper_forms()) {
      if (form.spelling != name) choices.emplace_back(form.spelling);
    }
  }
  const std::string message = fmt::format("nothing binds the name '{}' here", printable(name));
  if (const auto advice = advice_for_name(statement, name)) return message + "; " + *advice;
  if (const auto near = nearest_word(name, choices)) {
    return fmt::format("{}; did you mean '{}'?", message, printable(*near));
  }
  if (statement.value && statement.value->text == name) {
    return fmt::format("{}; for text, write {{text: {}}}", message, printable(name));
  }
  return message + "; bind it with 'def' or 'as'";
}

void check_names(Search& search, const Statement& statement, const Scope& scope) {
  for_each_use(statement, [&](const std::string& name) {
    if (!is_visible(&scope, name) && !search.also_bound.contains(name) && !search.is_over())
      search.add(statement, unknown_name(statement, &scope, name));
  });
}

Complaint check_place(const Statement& statement, const Surroundings& around) {
  const StatementRow& row = row_of(statement.op);
  const Statement* function = around.scope->function;
  const auto belongs = [&](std::string_view where) {
    return fmt::format("'{}' belongs in {}", row.key(), where);
  };
  if (row.place == Place::Anywhere) return std::nullopt;
  if (row.place == Place::Decorator) {
    if (function != nullptr && function->op == Op::Decorator) return std::nullopt;
    return belongs("the body of a 'decorator'");
  }
  if (function == nullptr) return belongs("the body of a 'def'");
  if (row.place == Place::Def) {
    if (function->op == Op::Def && !around.scope->is_method) return std::nullopt;
    return belongs("a 'def' that is not a method");
  }
  if (around.in_thread) return fmt::format("'{}' cannot cross a thread's block", row.key());
  if (row.place == Place::AsyncFunction && !function->is_async) {
    return belongs("a 'def' with 'async: true'");
  }
  if (row.place == Place::PlainFunction && function->is_async) {
    return belongs("a 'def' that is not async");
  }
  if (statement.op == Op::Return && statement.value && function->is_async &&
      yields(function->body)) {
    return "an async generator cannot return a value";
  }
  return std::nullopt;
}

Complaint check_parameters(const Statement& def) {
  std::vector<std::string_view> all(def.params.begin(), def.params.end());
  all.insert(all.end(), def.keyword_only.begin(), def.keyword_only.end());
  for (const std::string_view name : all) {
    if (std::ranges::count(all, name) > 1) {
      return fmt::format("the parameter '{}' is listed twice", printable(name));
    }
  }
  for (const auto* bindings : {&def.defaults, &def.annotations}) {
    for (const Binding& binding : *bindings) {
      if (has(all, binding.name) || (bindings == &def.annotations && binding.name == "return"))
        continue;
      return unknown_word("parameter", binding.name, {all.begin(), all.end()});
    }
  }
  bool after_default = false;
  for (const std::string& name : def.params) {
    const bool has_default = find_binding(def.defaults, name) != nullptr;
    if (after_default && !has_default) {
      return fmt::format("'{}' follows a parameter with a default, so it needs one",
                         printable(name));
    }
    after_default = has_default;
  }
  return std::nullopt;
}

Complaint check_methods(const Statement& owner) {
  std::vector<std::string> allowed;
  if (owner.op == Op::Function)
    allowed = {"forward", "setup_context", "backward", "vjp", "jvp", "vmap"};
  if (owner.op == Op::OptimizerClass) allowed = {"step"};
  for (const Statement& method : owner.body) {
    if (method.op != Op::Def) return "'methods' holds only 'def' statements";
    if (!allowed.empty() && !has(allowed, method.name))
      return unknown_word("method", method.name, allowed);
    if (owner.op == Op::Function && method.name == "setup_context" && method.params.size() != 3) {
      return "'setup_context' has three parameters, as in 'params: [ctx, inputs, output]'";
    }
    if (owner.op == Op::ModuleClass && method.name == "__init__" && method.params.empty())
      return "a module's '__init__' takes 'self' first";
    if (find_method(owner, method.name) != &method) {
      return fmt::format("the method '{}' is defined twice", printable(method.name));
    }
    for (const Wrapper& decorator : method.decorators) {
      if (find_method(owner, decorator.name) != nullptr) {
        return fmt::format("the decorator '{}' has the name of a method",
                           printable(decorator.name));
      }
    }
  }
  std::vector<std::string> needed;
  if (!allowed.empty()) needed = {allowed.front()};
  if (owner.op == Op::ModuleClass) needed = {"forward"};
  if (owner.op == Op::GuardClass) needed = {"__enter__", "__exit__"};
  for (const std::string& name : needed) {
    if (find_method(owner, name) == nullptr)
      return fmt::format("'{}' needs the method '{}'", row_of(owner.op).key(), name);
  }
  return std::nullopt;
}

Complaint check_operands(const Statement& compute) {
  if (compute.args.size() != 2) return std::nullopt;  // The reader has said so.
  const Operand& first = compute.args.front();
  const Operand::Kind second = compute.args.back().kind;
  if (is_augmented(compute.word) && !(first.is_name() && first.text == compute.target))
    return fmt::format("'{}' changes its first value, so 'as' must be that name", compute.word);
  const bool asks_plainly = second == Operand::Kind::Null || second == Operand::Kind::Boolean;
  if (is_identity(compute.word) && !(first.is_name() && asks_plainly))
    return "'is' asks whether a name is None, True or False; for anything else, use ==";
  return std::nullopt;
}

Complaint check_parts(const Statement& statement) {
  switch (statement.op) {
    case Op::Probe:
      if (statement.name != kEndLabel) return std::nullopt;
      return "the label 'end' is taken by the last event of every program; choose another";
    case Op::Recurse:
      if (statement.count >= 1) return std::nullopt;
      return "'recurse' needs a number of calls, 1 or more";
    case Op::Try:
      if (!statement.handlers.empty() || statement.target.empty()) return std::nullopt;
      return "'as' binds what was caught, so this 'try' needs an 'except'";
    case Op::Get:
      if (needs_value(find_field(statement.word).value_or(Field::Grad)) ==
          statement.value.has_value())
        return std::nullopt;
      return "a tensor's field needs a 'value', and a flag has none";
    case Op::Compute: return check_operands(statement);
    case Op::Transform:
      if (!statement.strict || statement.word == "jvp") return std::nullopt;
      return "of the transforms, only 'jvp' may be 'strict'";
    case Op::Functional:
      if (!statement.vectorize || statement.word == "jacobian" || statement.word == "hessian")
        return std::nullopt;
      return "only 'jacobian' and 'hessian' take 'vectorize'";
    case Op::Decorate:
      if (statement.decorators.size() <= 1) return std::nullopt;
      return "'decorate' applies one decorator; write a statement for each";
    case Op::Def: return check_parameters(statement);
    case Op::Optimizer:
      if (statement.word != "own" || !statement.differentiable) return std::nullopt;
      return "the profile's own optimizer cannot be 'differentiable'";
    case Op::Class:
    case Op::GuardClass:
    case Op::ModuleClass:
    case Op::Function:
    case Op::OptimizerClass: return check_methods(statement);
    default: return std::nullopt;
  }
}

Complaint check_depth(const Surroundings& around) {
  if (around.nesting > kMaxNesting) {
    return fmt::format("statements are nested deeper than the limit of {}", kMaxNesting);
  }
  if (around.python_blocks > kMaxPythonBlocks) {
    return fmt::format(
        "blocks are nested deeper than the limit of {} in one function; move some into a 'def'",
        kMaxPythonBlocks);
  }
  if (around.finally_blocks > kMaxNestedFinally) {
    return fmt::format("'finally' blocks are nested deeper than the limit of {}",
                       kMaxNestedFinally);
  }
  return std::nullopt;
}

void check_block(Search& search, const Block& block, const Surroundings& around,
                 bool methods = false);

Surroundings deeper(Surroundings around, int python_blocks) {
  around.nesting += 1;
  around.python_blocks += python_blocks;
  return around;
}

void check_try(Search& search, const Statement& statement, const Surroundings& around) {
  const int finally = statement.finally.empty() ? 0 : 1;
  const int handled = statement.handlers.empty() ? 0 : 1;
  check_block(search, statement.body, deeper(around, std::max(1, finally + handled)));
  for (const Handler& handler : statement.handlers)
    check_block(search, handler.body, deeper(around, finally + 2));
  Surroundings inside = deeper(around, 1);
  inside.finally_blocks += 1;
  check_block(search, statement.finally, inside);
}

void check_inside(Search& search, const Statement& statement, const Surroundings& around,
                  bool is_method) {
  if (statement.op == Op::Try) return check_try(search, statement, around);
  if (statement.op == Op::If) {
    check_block(search, statement.body, deeper(around, 0));
    return check_block(search, statement.finally, deeper(around, 0));
  }
  if (statement.body.empty()) return;
  if (statement.op == Op::Def || statement.op == Op::Decorator) {
    const bool own_module = statement.op == Op::Decorator && !statement.word.empty();
    const Scope scope{own_module ? nullptr : around.scope, &statement, is_method,
                      locals_of(statement)};
    // A decorator is two functions, and Python puts a generator's body in a block.
    const int nesting = around.nesting + (statement.op == Op::Decorator ? 2 : 1);
    return check_block(search, statement.body, {&scope, false, nesting, 1, around.finally_blocks});
  }
  if (starts_thread(statement)) {
    return check_block(search, statement.body,
                       {around.scope, true, around.nesting + 1, 0, around.finally_blocks});
  }
  check_block(search, statement.body, deeper(around, 1), opens_scope(statement));
}

void check_block(Search& search, const Block& block, const Surroundings& around, bool methods) {
  for (const Statement& statement : block) {
    if (search.is_over()) return;
    if (Complaint complaint = check_depth(around)) return search.add(statement, complaint);
    search.add(statement, check_place(statement, around));
    search.add(statement, check_parts(statement));
    check_names(search, statement, *around.scope);
    check_inside(search, statement, around, methods);
  }
}

}  // namespace

std::optional<Problem> find_problem(const Program& program) {
  std::vector<Problem> found = find_problems(program, 1, {});
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Problem> find_problems(const Program& program, std::size_t most,
                                   const std::set<std::string>& also_bound) {
  if (count_statements(program.body) > kMaxStatements) {
    return {{program.body.front().position,
             fmt::format("the program has more than the limit of {} statements", kMaxStatements)}};
  }
  const Scope top{.names = names_bound_in(program.body)};
  Search search{most, also_bound};
  check_block(search, program.body, {.scope = &top});
  return std::move(search.found);
}

}  // namespace gradspec
