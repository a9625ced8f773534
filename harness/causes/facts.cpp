#include "harness/causes/facts.hpp"

#include <algorithm>
#include <ranges>

#include "harness/python/compilation.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

void add(Facts& facts, std::string_view fact) {
  if (!facts.emplace(fact).second) facts.insert(std::string(fact).append(kTwice));
}

// A part that a statement may have or lack, and that is more than a name or a value.
bool is_option(const Part& part) {
  constexpr std::array kPlain = {Slot::Target, Slot::Value, Slot::Args,      Slot::Count,
                                 Slot::Params, Slot::Reads, Slot::Decorators};
  return !part.required && std::ranges::count(kPlain, part.slot) == 0;
}

// It is a `make` whose mode is known only when it runs, so it may be either form.
void add_guard_of_any_mode(std::vector<std::string>& facts, std::string_view name) {
  facts.emplace_back(row_of(Op::Make).key());
  for (const std::string_view mode : {"(False)", "(True)"}) {
    if (const auto form = find_wrapper(std::string(name).append(mode)))
      facts.push_back(fact_of(*form));
  }
}

// A rule about a statement holds for its special forms too.
std::vector<std::string> general_forms(const Statement& statement) {
  if (statement.op == Op::CheckpointUnder) return {"checkpoint"};
  if (statement.op == Op::Part) return {"view"};
  if (statement.op == Op::MulInto) return {"mul_in_place"};
  if (statement.op == Op::GlobalHook) return {"module_hook"};
  if (statement.op == Op::Pullback) return {"transform", "vjp"};
  if (statement.op == Op::Compute && (statement.word == "+=" || statement.word == "-="))
    return {"add_in_place"};
  if (statement.op == Op::Compute && (statement.word == "*=" || statement.word == "/="))
    return {"mul_in_place"};
  if (statement.op == Op::MatrixOp && statement.word == "linear") return {"matmul"};
  return {};
}

using Names = std::set<std::string>;

Names stored_guards(const Program& program) {
  Names names;
  for_each_statement(program.body, [&](const Statement& each) {
    if (each.op == Op::Make || each.op == Op::Guard) names.insert(each.target);
  });
  return names;
}

std::vector<std::string> own_facts(const Statement& statement, const Names& stored) {
  const StatementRow& row = row_of(statement.op);
  std::vector<std::string> facts = general_forms(statement);
  facts.emplace_back(row.key());
  for (const Part& part : row.parts) {
    if (!is_set(statement, part)) continue;
    if (is_option(part) && part.key != row.key()) facts.emplace_back(part.key);
    if (part.slot == Slot::Word && !part.choices.empty() && statement.word != part.choices.front())
      facts.push_back(statement.word);
  }
  for_each_wrapper(statement, [&](const Wrapper& wrapper) {
    facts.push_back(fact_of(wrapper));
    if (wrapper.is_guard()) facts.emplace_back(kGuard);
    if (wrapper.kind == Wrapper::Kind::Checkpointed) {
      facts.emplace_back("checkpoint");
      if (wrapper.arguments.front() == Setting::On) facts.emplace_back("reentrant");
    }
    if (wrapper.bare) facts.emplace_back(kBareGuard);
  });
  if (statement.op == Op::Guard) add_guard_of_any_mode(facts, statement.word);
  const auto guards = std::ranges::count_if(statement.decorators, [&](const Wrapper& each) {
    return each.is_guard() || (each.kind == Wrapper::Kind::Named && stored.contains(each.name));
  });
  if (guards > 0) facts.emplace_back(kGuardAsDecorator);
  if (guards > 1) facts.emplace_back(kStackedGuards);
  if (std::ranges::count(statement.decorators | std::views::drop(1), Wrapper::Kind::Compile,
                         &Wrapper::kind) > 0)
    facts.emplace_back(kWrappedCompile);
  if (statement.op == Op::Def && yields(statement.body)) {
    facts.emplace_back(kGenerator);
    if (guards > 0) facts.emplace_back(kGuardedGenerator);
  }
  if (statement.op == Op::Function && find_method(statement, kSetupContext) != nullptr)
    facts.emplace_back(kSetupContext);
  return facts;
}

void add_statement(Facts& facts, const Statement& statement, const Names& stored, bool is_traced) {
  if (statement.op == Op::Probe) {
    for (const std::string& field : names_of(statement.reads))
      facts.insert(std::string(kReads) + field);
    return;
  }
  if (statement.op == Op::Get) facts.insert(std::string(kReads) + statement.word);
  const bool defines = opens_scope(statement) || statement.op == Op::Decorate;
  for (const std::string& fact : own_facts(statement, stored)) {
    add(facts, fact);
    if (is_traced && defines) add(facts, std::string(kInner) + fact);
  }
  const bool runs_later = opens_scope(statement) && !has_methods(statement);
  for_each_block(statement, [&](const Block& block) {
    for (const Statement& inner : block)
      add_statement(facts, inner, stored, is_traced || runs_later);
  });
}

bool is_entry(Clause clause) {
  constexpr std::array kEntries = {Clause::GuardNoGrad,         Clause::GuardEnableGrad,
                                   Clause::GuardSetGradEnabled, Clause::InferenceEnter,
                                   Clause::InferenceOff,        Clause::MultithreadingBlock,
                                   Clause::SiblingSet};
  return std::ranges::count(kEntries, clause) > 0;
}

// It finds grad as it would set it.
bool is_redundant_entry(const Decision& decision) {
  if (decision.clause == Clause::GuardNoGrad || decision.clause == Clause::InferenceEnter)
    return !decision.grad();
  return decision.clause == Clause::GuardEnableGrad && decision.grad();
}

bool has_error(const Facts& facts, const Prediction& prediction) {
  const Datum* error =
      prediction.trace.empty() ? nullptr : prediction.trace.back().find(Field::Error);
  return (error != nullptr && *error != Datum{std::string(kNoError)}) ||
         std::ranges::any_of(std::array{Op::Raise, Op::Throw, Op::KernelError},
                             [&](Op op) { return facts.contains(row_of(op).key()); }) ||
         facts.contains(row_of(Op::Try).find(Slot::Handlers)->key) ||
         prediction.exercised[index_of(Clause::UserGuardError)];
}

}  // namespace

Facts facts_of(const Program& program, const Prediction& prediction) {
  Facts facts;
  const python::Compilation plan = python::plan_compilation({}, program);
  const Names stored = stored_guards(program);
  for (const Statement& statement : program.body)
    add_statement(facts, statement, stored, std::ranges::count(plan.inside, &statement) > 0);

  for (const Decision& decision : prediction.decisions) {
    if (is_entry(decision.clause)) add(facts, kGuardEntry);
    if (decision.clause == Clause::DecoratorCache) add(facts, id_of(decision.clause));
    if (is_redundant_entry(decision)) facts.emplace(kRedundantGuard);
  }
  for (const ClauseRow& row : kClauses) {
    if (prediction.exercised[index_of(row.clause)]) facts.emplace(row.id);
  }
  // An error leaves a decorated function as it leaves a block, though another clause answers for
  // it.
  if (prediction.exercised[index_of(Clause::GuardRestoreOnError)] &&
      prediction.exercised[index_of(Clause::DecoratorCall)] && !facts.contains(kGuardedGenerator))
    facts.emplace(id_of(Clause::GuardPropagates));
  // An operator's backward is that of a custom function.
  if (prediction.exercised[index_of(Clause::OperatorBackward)])
    facts.emplace(id_of(Clause::FunctionBackward));
  if (has_error(facts, prediction)) facts.emplace(kRaises);
  return facts;
}

bool holds(const Facts& facts, std::string_view fact) {
  if (facts.contains(fact)) return true;
  // `decorate` may have guarded it, and only running tells what that is given.
  if (fact == kGuardedGenerator) return facts.contains(id_of(Clause::GeneratorResume));
  // A derivative records its own pass, on an input that it makes require grad.
  return (fact == "create_graph" || fact == "requires_grad") &&
         (facts.contains(id_of(Clause::TransformDerivative)) ||
          facts.contains(id_of(Clause::FunctionalDerivative)));
}

Facts after_running(Facts facts, const Verdict& verdict) {
  if (verdict.broke_graph) facts.emplace(kBrokenGraph);
  return facts;
}

std::string fact_of(const Wrapper& wrapper) {
  if (wrapper.is_guard()) return to_string(Wrapper{wrapper.kind, wrapper.arguments});
  return "@" + std::string(row_of(wrapper.kind).name);
}

std::string_view stem_of(std::string_view fact) {
  if (fact.starts_with(kInner)) fact.remove_prefix(kInner.size());
  if (fact.ends_with(kTwice)) fact.remove_suffix(kTwice.size());
  return fact;
}

std::vector<std::string> fact_names() {
  std::set<std::string> names;
  for (const std::string_view name :
       {kGuard, kGuardAsDecorator, kBareGuard, kStackedGuards, kWrappedCompile, kGuardEntry,
        kRedundantGuard, kGenerator, kGuardedGenerator, kSetupContext, kRaises, kBrokenGraph})
    names.emplace(name);
  for (const StatementRow& row : statement_table()) {
    if (row.op != Op::Probe) names.emplace(row.key());
    for (const Part& part : row.parts) {
      if (is_option(part)) names.emplace(part.key);
      names.insert(part.choices.begin(), part.choices.end());
    }
  }
  for (const WrapperForm& form : wrapper_forms()) names.insert(fact_of(form.wrapper));
  names.insert(fact_of({.kind = Wrapper::Kind::Named}));
  for (const FieldRow& row : field_table()) names.insert(std::string(kReads).append(row.name));
  for (const ClauseRow& row : kClauses) names.emplace(row.id);
  return {names.begin(), names.end()};
}

}  // namespace gradspec
