// When Python frees a suspended generator or an entered inference_mode, code runs or the mode
// changes. That is specified only at a `drop` of the last reference: the clauses generator.drop,
// generator.release and inference.drop. So the engine asks two questions, and errs on the safe side
// in both: is an object surely still alive, and is it surely free?
#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::engine {
namespace {

using Objects = std::vector<Object*>;

bool needs_clean_up(Object* object) {
  if (const auto* guard = cast<Guard>(object)) return guard->entered_on != nullptr && guard->saved;
  const auto* generator = cast<Generator>(object);
  return generator != nullptr && cleans_up(*generator);
}

void add(Objects& held, const Arguments& arguments) {
  for (const Value& value : arguments.positional) held.push_back(value.object());
  for (const auto& [name, value] : arguments.keywords) held.push_back(value.object());
}

void add(Objects& held, const Activity* activity, const Activity* until = nullptr) {
  for (; activity != until; activity = activity->outer) {
    held.insert(held.end(), {activity->held, activity->guard});
    if (activity->arguments != nullptr) add(held, *activity->arguments);
  }
}

// A closure holds the variables of outer calls that its code names.
void add_closure(Objects& held, const Statement& code, const Scope* scope) {
  for (; scope != nullptr && scope->function != nullptr; scope = scope->outer) {
    for (const Variable& variable : scope->variables) {
      if (mentions(code, variable.name)) held.push_back(variable.value.object());
    }
  }
}

void add_function(Objects& held, const Function& function) {
  held.insert(held.end(), {function.wrapped, function.self, function.guard, function.user_guard});
  if (function.code != nullptr) add_closure(held, *function.code, function.birthplace.scope);
  for (const auto& [key, result] : function.cache) {
    add(held, key);
    held.push_back(result.object());
  }
}

void add_generator(Objects& held, const Generator& generator) {
  if (generator.strand.state == Strand::State::Finished) return;
  held.insert(held.end(), {generator.scope, generator.function});
  add(held, generator.arguments);
  if (generator.strand.state == Strand::State::Suspended)
    add(held, generator.strand.top, &generator.strand.base);
}

// What an object refers to. Some entries are null.
void add_references(Objects& held, Object* object) {
  if (const auto* scope = cast<Scope>(object)) {
    for (const Variable& variable : scope->variables) held.push_back(variable.value.object());
    add(held, scope->wrapped_arguments);
    held.push_back(scope->function);
  }
  if (const auto* function = cast<Function>(object)) add_function(held, *function);
  if (const auto* decorator = cast<Decorator>(object))
    add_closure(held, *decorator->code, decorator->birthplace.scope);
  if (const auto* generator = cast<Generator>(object)) add_generator(held, *generator);
  if (const auto* manager = cast<Manager>(object)) held.push_back(manager->generator);
  if (const auto* type = cast<Class>(object))
    held.insert(held.end(), type->methods.begin(), type->methods.end());
  if (const auto* instance = cast<Instance>(object)) {
    held.push_back(instance->type);
    for (const auto& [name, value] : instance->attributes) held.push_back(value.object());
    for (const ModuleHook& hook : instance->hooks) held.push_back(hook.function);
  }
  if (const auto* custom = cast<Operator>(object))
    held.insert(held.end(), {custom->body, custom->backward, custom->setup});
  if (const auto* node = cast<Node>(object)) {
    for (const auto& [name, value] : node->attributes) held.push_back(value.object());
  }
  if (const auto* tuple = cast<Tuple>(object)) {
    for (const Value& item : tuple->items) held.push_back(item.object());
  }
  if (const auto* thread = cast<Thread>(object);
      thread != nullptr && thread->spawned && thread->strand.state != Strand::State::Finished) {
    add_closure(held, *thread->strand.base.statement, thread->scope);
    if (thread->strand.state == Strand::State::Suspended) add(held, thread->strand.top);
  }
}

// Sets `reached` on what is surely alive.
void mark_alive(Machine& machine) {
  Objects& pending = machine.scratch;
  pending.assign(1, machine.globals);
  add(pending, machine.top);
  for (Object* object : machine.objects) {
    object->reached = false;
    if (object->kind == Object::Kind::Thread) pending.push_back(object);
  }
  while (!pending.empty()) {
    Object* object = pending.back();
    pending.pop_back();
    if (object == nullptr || object->reached) continue;
    object->reached = true;
    add_references(pending, object);
  }
}

// Garbage counts too: a cycle or a traceback may keep it, and what it refers to, for a while.
bool is_surely_free(const Machine& machine, const Object* dropped) {
  Objects held = machine.perhaps_held;
  for (Object* object : machine.objects) {
    const auto* scope = cast<Scope>(object);
    if (scope == nullptr || !scope->returned) add_references(held, object);
  }
  return std::ranges::find(held, dropped) == held.end();
}

Completion finalize(Machine& machine, Object& object) {
  if (auto* guard = cast<Guard>(&object)) return release_guard(machine, *guard);
  return release_generator(machine, *cast<Generator>(&object));
}

}  // namespace

bool any_needs_clean_up(const Machine& machine) {
  return machine.may_need_clean_up && std::ranges::any_of(machine.objects, needs_clean_up);
}

Completion check_lifetimes(Machine& machine) {
  machine.may_need_clean_up = any_needs_clean_up(machine);
  if (!machine.may_need_clean_up) return {};
  // Each search costs a step for every hundred objects, so that the limit on steps bounds the time.
  machine.steps += static_cast<int>(machine.objects.size() / 100);
  mark_alive(machine);
  const bool lost = std::ranges::any_of(
      machine.objects, [](Object* object) { return !object->reached && needs_clean_up(object); });
  return lost ? machine.unspecified(Clause::GeneratorRelease) : Completion{};
}

Completion run_drop(const Step& step) {
  Machine& machine = step.machine;
  Variable& variable = *find_variable(step.scope, step.statement.name);
  Object* object = variable.value.object();
  variable = {variable.name, Variable::State::Dropped};
  if (const auto* generator = cast<Generator>(object);
      generator != nullptr && generator->strand.state == Strand::State::Suspended) {
    blame::keep_mode(machine, Clause::GeneratorDrop);
  }
  if (!needs_clean_up(object)) return {};
  mark_alive(machine);
  if (object->reached) return {};
  return is_surely_free(machine, object) ? finalize(machine, *object)
                                         : machine.unspecified(Clause::GeneratorRelease);
}

}  // namespace gradspec::engine
