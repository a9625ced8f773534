// Who answers for what happens in and around a decorated function.
#include "spec/engine/blame/blame.hpp"

namespace gradspec::engine::blame {
namespace {

// A guard that did not see a generator function covers only the making of the generator.
void note_unguarded_body(Machine& machine, const Function& wrapper, const Value& result) {
  auto* generator = result.as<Generator>();
  if (const auto* manager = result.as<Manager>()) generator = manager->generator;
  if (generator == nullptr) return;
  for (const Function* inner = &wrapper; inner != nullptr; inner = cast<Function>(inner->wrapped)) {
    if (inner != generator->function) continue;
    generator->sharing =
        machine.cite(generator->form == Generator::Form::Plain ? Clause::GeneratorHidden
                                                               : Clause::AsyncUnguarded);
  }
}

bool is_of_guarded_class(const Instance& instance) {
  return instance.type != nullptr && instance.type->is_guarded;
}

}  // namespace

Clause guarding(Machine& machine, const Wrapper& spelled, Object& decorated) {
  Clause rule = spelled.bare ? Clause::DecoratorBare : Clause::DecoratorCall;
  if (!spelled.is_guard()) rule = Clause::DecoratorFreshGuard;
  auto* type = cast<Class>(&decorated);
  if (type == nullptr) return rule;
  type->is_guarded = true;
  machine.cite(rule);
  return machine.cite(Clause::DecoratorClass);
}

void guarded(Machine& machine, Function& wrapper, Clause rule) {
  wrapper.guard_rule = machine.cite(rule);
}

Value warned(Machine& machine, bool was_guarded) {
  machine.mention(Clause::DecoratorClass);
  return {was_guarded,
          by(machine.cite(was_guarded ? Clause::DecoratorClass : Clause::DecoratorNoWarning))};
}

void method_found(Machine& machine, const Instance& instance) {
  if (is_of_guarded_class(instance)) machine.steer(Clause::DecoratorClass);
}

// That a guard on a class does not cover its methods is as little promised as the rest.
void calling_method(Machine& machine, const Instance& instance) {
  if (is_of_guarded_class(instance)) machine.history().pass_to(Clause::DecoratorClass);
}

Arguments calling_user_wrapper(Machine& machine, const Function& wrapper,
                               const Arguments& arguments) {
  const Clause rule = machine.steer(wrapper.code->word.empty() ? Clause::DecoratorUserWrapper
                                                               : Clause::DecoratorOwnModule);
  machine.cite(Clause::DecoratorUserWrapper);
  return passed_by(arguments, rule);
}

void became_manager(Generator& generator) {
  if (generator.sharing == Clause::GeneratorUndecorated)
    generator.sharing = Clause::DecoratorContextManager;
}

Clause GuardedCall::entry() { return machine_.steer(wrapper_.guard_rule); }

Arguments GuardedCall::passed_in(const Arguments& arguments) {
  machine_.cite(Clause::DecoratorCall);
  number_ = ++wrapper_.calls;
  wrapper_.active += 1;
  has_arguments_ = !arguments.positional.empty() || !arguments.keywords.empty();
  return passed_by(arguments, Clause::DecoratorPassesValues);
}

Completion GuardedCall::passed_out(Completion outcome) {
  wrapper_.active -= 1;
  if (!outcome.ok()) return outcome;
  note_unguarded_body(machine_, wrapper_, outcome.value);
  if (has_arguments_ || !outcome.value.is_null()) machine_.cite(Clause::DecoratorPassesValues);
  return give(outcome.value.passed_by(Clause::DecoratorPassesValues));
}

// With one guard for all calls, a call that overlaps another would restore the other's mode.
std::optional<Clause> GuardedCall::exit() {
  if (wrapper_.calls > 1) machine_.cite(Clause::DecoratorFreshGuard);
  if (wrapper_.active == 0 && wrapper_.calls == number_) return std::nullopt;
  return Clause::DecoratorFreshGuard;
}

}  // namespace gradspec::engine::blame
