#include "harness/python/compilation.hpp"

#include <algorithm>

#include "harness/placing/boundary.hpp"
#include "spec/engine/engine.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/operators.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::python {
namespace {

using Names = std::set<std::string_view>;

bool is_compiled(const Statement& statement) {
  return std::ranges::count(statement.decorators, Wrapper::Kind::Compile, &Wrapper::kind) > 0;
}

int count_bindings(const Block& scope, std::string_view name) {
  int count = 0;
  for_each_in_scope(scope, [&](const Statement& statement) {
    for_each_binding(statement, [&](const std::string& bound) { count += bound == name ? 1 : 0; });
    count += statement.op == Op::Drop && statement.name == name ? 1 : 0;
  });
  return count;
}

// Whether a definition means the same if it comes before the statements that are inside so far.
bool can_move(const Statement& definition, const Program& program, const Compilation& plan) {
  Names used;
  for (const Statement* earlier : plan.inside) used.merge(free_names(*earlier));
  for (std::size_t known = 0; known != used.size();) {
    known = used.size();
    for (const Statement* moved : plan.outside) {
      if (used.contains(moved->name)) used.merge(free_names(*moved));
    }
  }
  bool movable = plan.inside.empty() || !changes_mode(definition);
  for_each_binding(definition, [&](const std::string& name) {
    movable = movable && !used.contains(name) && count_bindings(program.body, name) == 1;
  });
  const auto require_decorators_outside = [&](const Statement& decorated) {
    for (const Wrapper& decorator : decorated.decorators) {
      movable = movable && (decorator.kind != Wrapper::Kind::Named ||
                            std::ranges::count(plan.outside, decorator.name, &Statement::name) > 0);
    }
  };
  require_decorators_outside(definition);
  if (definition.op != Op::Def && definition.op != Op::Decorator)
    std::ranges::for_each(definition.body, require_decorators_outside);
  return movable;
}

// A tracer would break its graph to make such a tensor, so the first ones are inputs.
bool is_input(const Statement& statement, const Program& program, const Compilation& plan) {
  return makes_tensor(statement) && statement.requires_grad && statement.word.empty() &&
         plan.inside.empty() && count_bindings(program.body, statement.target) == 1;
}

// It cannot follow the making of a module either, so the first ones are made outside, with their
// hooks.
bool sets_up_module(const Statement& statement, const Program& program, const Compilation& plan) {
  const auto is_its_class = [&](const Statement* each) {
    return each->op == Op::ModuleClass && each->name == statement.name;
  };
  const bool makes = statement.op == Op::Call &&
                     count_bindings(program.body, statement.target) == 1 &&
                     std::ranges::any_of(plan.outside, is_its_class);
  return plan.inside.empty() && (makes || statement.op == Op::ModuleHook);
}

bool leaves_clean_up(const Program& program) {
  const FeatureSet features = features_of(program);
  if (!features[index_of(Feature::Generators)] && !features[index_of(Feature::Async)] &&
      !features[index_of(Feature::GuardObjects)] && !features[index_of(Feature::HandOff)])
    return false;
  thread_local Engine engine;
  const Prediction prediction = engine.run(program);
  return prediction.leaves_clean_up || prediction.mark;
}

bool may_hold_anything(const Statement& statement) {
  const Part* target = row_of(statement.op).find(Slot::Target);
  return target == nullptr || target->sort != Sort::Tensor || statement.op == Op::Apply ||
         is_checkpoint(statement);
}

void find_globals(Compilation& plan, const Program& program) {
  Names shared;
  for (const Statement* definition : plan.outside) shared.merge(free_names(*definition));
  const bool must_outlive = leaves_clean_up(program);
  // Python leaves `program.<locals>` out of the qualified name of a global.
  const bool reads_qualname = any_statement(
      program, [](const Statement& probe) { return probe.reads[index_of(Field::Qualname)]; });
  for (const Statement* top : plan.inside) {
    const std::span<const Statement> scope(top, 1);
    for_each_in_scope(scope, [&](const Statement& statement) {
      const bool all = (must_outlive && may_hold_anything(statement)) ||
                       (reads_qualname && opens_scope(statement));
      for_each_binding(statement, [&](const std::string& name) {
        if (all || shared.contains(name)) plan.globals.insert(name);
      });
    });
  }
}

// What a statement may change in a tensor that is already there.
FieldSet changed_by(const Statement& statement) {
  FieldSet value;
  FieldSet flags;
  FieldSet gradient;
  value.set(index_of(Field::Value));
  flags.set(index_of(Field::RequiresGrad)).set(index_of(Field::GradFn));
  gradient.set(index_of(Field::Gradient));
  switch (statement.op) {
    case Op::AddInPlace:
    case Op::MulInPlace:
    case Op::MulInto:
    case Op::Step: return value | flags | gradient;
    case Op::Compute: return is_augmented(statement.word) ? value | flags | gradient : FieldSet();
    case Op::SetRequiresGrad:
    case Op::Apply: return flags;
    case Op::MarkDirty: return value | flags | gradient;
    case Op::Backward: return value | gradient;  // It adds to a gradient in place.
    case Op::Grad:                               // It fills the gradients that are retained.
    case Op::SetGradient: return gradient;
    default: return {};
  }
}

FieldSet changed_in(std::span<const Statement> statements) {
  FieldSet changed;
  for_each_statement(statements, [&](const Statement& each) { changed |= changed_by(each); });
  return changed;
}

void find_probes(Compilation& plan, const Program& program) {
  const FieldSet ever = changed_in(program.body);
  FieldSet by_calls;
  for_each_statement(program.body, [&](const Statement& statement) {
    if (opens_scope(statement) || starts_thread(statement)) by_calls |= changed_in(statement.body);
    if (statement.op == Op::Probe) plan.probes[&statement] = ever;
  });
  if (!plan.whole) {
    for_each_in_scope(program.body, [&](const Statement& each) { plan.probes.erase(&each); });
    return;
  }
  // In straight code, only what comes after a probe counts.
  FieldSet after;
  const auto backwards = [&](const Block& block, const auto& self) -> void {
    for (auto statement = block.rbegin(); statement != block.rend(); ++statement) {
      if (statement->op == Op::Probe) {
        plan.probes[&*statement] = after;
        continue;
      }
      after |= by_calls;
      if (statement->op == Op::With) self(statement->body, self);
      after |= changed_in({&*statement, 1});
    }
  };
  backwards(program.body, backwards);
}

// Whether a compiled function may get another name than its own.
bool passes_compiled_function(const Program& program) {
  return any_statement(program, [&](const Statement& def) {
    return is_compiled(def) && any_statement(program, [&](const Statement& user) {
             bool passes = user.op == Op::Method && user.word == def.name;
             for_each_use(user, [&](const std::string& name) {
               const bool is_called = user.op == Op::Call && &name == &user.name;
               passes = passes || (name == def.name && !is_called && user.op != Op::Probe);
             });
             return passes;
           });
  });
}

// A compiler's wrapper is a function of its own, like any decorator's.
bool sees_wrapper(const Statement& statement, const Program& program) {
  const FieldSet& reads = statement.reads;
  const bool is_probe = reads[index_of(Field::Wrapped)] || reads[index_of(Field::Code)] ||
                        reads[index_of(Field::Defaults)] || reads[index_of(Field::IsGenerator)];
  if (!is_probe && statement.op != Op::Unwrap) return false;
  if (is_probe && !(statement.value && statement.value->is_name())) return false;
  const std::string& name = is_probe ? statement.value->text : statement.name;
  return passes_compiled_function(program) || any_statement(program, [&](const Statement& def) {
           return def.name == name && is_compiled(def);
         });
}

bool reads_only_values(const Statement& probe) {
  return std::ranges::all_of(field_table(), [&](const FieldRow& row) {
    return !probe.reads[index_of(row.field)] || row.about == FieldRow::About::AnyValue ||
           row.about == FieldRow::About::Tensor;
  });
}

// In any of its forms: one that sets a flag's first value still changes a flag that has another.
bool leaks_when_decorating(const Wrapper& decorator) {
  if (!decorator.is_guard()) return false;
  thread_local Engine engine;
  const Trace untouched = engine.run({.end_reads = optional_flags()}).trace;
  return std::ranges::any_of(row_of(decorator.kind).forms, [&](const WrapperForm& form) {
    const Statement def{
        .op = Op::Def, .name = "f", .decorators = {{decorator.kind, form.arguments}}};
    return engine.run({.body = {def}, .end_reads = optional_flags()}).trace != untouched;
  });
}

bool redefines_a_function(const Block& scope) {
  bool found = false;
  for_each_in_scope(scope, [&](const Statement& each) {
    found = found || (opens_scope(each) && count_bindings(scope, each.name) > 1);
  });
  return found;
}

}  // namespace

bool changes_mode(const Statement& definition) {
  bool changes = false;
  const std::span<const Statement> whole(&definition, 1);
  for_each_statement(whole, [&](const Statement& each) {
    changes = changes || std::ranges::any_of(each.decorators, leaks_when_decorating);
  });
  return changes;
}

Compilation plan_compilation(const Profile& profile, const Program& program) {
  Compilation plan{.whole = !has_compile_decorator(program)};
  if (plan.whole) {
    for (const Statement& statement : program.body) {
      const bool stays_out = opens_scope(statement)
                                 ? can_move(statement, program, plan)
                                 : profile.traces && (is_input(statement, program, plan) ||
                                                      sets_up_module(statement, program, plan));
      (stays_out ? plan.outside : plan.inside).push_back(&statement);
    }
    find_globals(plan, program);
  }
  find_probes(plan, program);
  // A tracer is given no program that has such a probe in its graph.
  if (profile.is_tracer())
    std::erase_if(plan.probes,
                  [](const auto& each) { return !is_visible_outside(each.first->reads); });
  return plan;
}

std::string why_not_compilable(const Profile& profile, const Program& program) {
  if (profile.is_tracer()) {
    if (std::string why = why_not_traceable(program); !why.empty()) return why;
  }
  const bool reads_source = !profile.traces && !profile.is_tracer();
  if (reads_source && redefines_a_function(program.body))
    return "it binds a function's name again, and this compiler looks a name up only once";
  const Compilation plan = plan_compilation(profile, program);
  for (const auto& [probe, changing] : plan.probes) {
    if (reads_source && !reads_only_values(*probe))
      return "this compiler's probes read only the grad flag, plain values and tensors";
  }
  if (plan.whole) return plan.inside.empty() ? "there is nothing to compile but definitions" : "";
  if (any_statement(program, [](const Statement& each) {
        return each.op != Op::Def && each.op != Op::Decorate && is_compiled(each);
      }))
    return "only a function can be compiled";
  if (any_statement(program, [&](const Statement& each) { return sees_wrapper(each, program); }))
    return "it may inspect the wrapper that the compiler puts around a function";
  return "";
}

}  // namespace gradspec::python
