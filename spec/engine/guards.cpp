// Runs the four rules of a guard, and tells blame what they did.
#include <stdexcept>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

// Calls `use` with the type that holds this guard's rules.
template <typename Use>
auto with_rules_of(const Guard& guard, Use use) {
  switch (guard.type()) {
    // clang-format off
#define GUARD(name, ...) case Wrapper::Kind::name: return use(name());
#define DECORATOR(name, ...) case Wrapper::Kind::name: break;
#include "spec/language/wrappers.def"
#undef GUARD
#undef DECORATOR
    // clang-format on
  }
  throw std::logic_error("this decorator is not a guard");
}

}  // namespace

Guard& make_guard(Machine& machine, const Wrapper& spelled) {
  auto& guard = machine.make<Guard>();
  guard.spelled = &spelled;
  const Mode before = machine.mode();
  with_rules_of(guard, [&](auto rules) { rules.make(machine, guard); });
  blame::guard_made(machine, guard, before);
  return guard;
}

Completion enter_guard(Machine& machine, Guard& guard, std::optional<Clause> rule) {
  const Mode before = machine.mode();
  const Completion outcome =
      with_rules_of(guard, [&](auto rules) { return rules.enter(machine, guard); });
  if (!outcome.ok()) return outcome;
  if (guard.entered_on != nullptr) machine.may_need_clean_up = true;
  blame::guard_entered(machine, guard, before, rule);
  return outcome;
}

Completion exit_guard(Machine& machine, Guard& guard, const Completion& outcome,
                      std::optional<Clause> rule) {
  if (outcome.stopped()) return outcome;
  const Mode before = machine.mode();
  const Clause own = blame::leaving_guard(machine, guard, outcome);
  const Completion exited =
      with_rules_of(guard, [&](auto rules) { return rules.exit(machine, guard); });
  if (!exited.ok()) return exited;
  blame::guard_left(machine, guard, before, rule.value_or(own));
  return rule ? outcome : blame::passed_through_guard(machine, outcome);
}

void apply_guard_to_function(Machine& machine, Guard& guard) {
  const Mode before = machine.mode();
  with_rules_of(guard, [&](auto rules) { rules.decorate(machine, guard); });
  blame::guard_applied(machine, guard, before);
}

Completion enter(Machine& machine, Object& object) {
  if (auto* guard = cast<Guard>(&object)) return enter_guard(machine, *guard);
  if (auto* user = cast<Instance>(&object)) return enter_user_guard(machine, *user);
  return enter_manager(machine, *cast<Manager>(&object));
}

Completion enter(const Step& step, Object& object) {
  const auto* guard = cast<Guard>(&object);
  // Entering it gives None in some releases, and the guard in others.
  if (guard != nullptr && guard->type() == Wrapper::Kind::Autocast &&
      !step.statement.target.empty())
    return step.machine.unspecified(Clause::AutocastOtherSteps);
  return enter(step.machine, object);
}

Completion exit(Machine& machine, Object& object, const Completion& outcome) {
  if (auto* guard = cast<Guard>(&object)) return exit_guard(machine, *guard, outcome);
  if (auto* user = cast<Instance>(&object)) return exit_user_guard(machine, *user, outcome);
  return exit_manager(machine, *cast<Manager>(&object), outcome);
}

}  // namespace gradspec::engine
