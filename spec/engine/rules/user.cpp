// user.yaml.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {

// user.guard
Completion enter_user_guard(Machine& machine, Instance& guard) {
  blame::steer(machine, Clause::UserGuard);
  return call_method(machine, guard, "__enter__");
}

// user.guard-error: `__exit__` is told of an error, and swallows it by giving a true value.
Completion exit_user_guard(Machine& machine, Instance& guard, const Completion& outcome) {
  if (outcome.stopped()) return outcome;
  if (outcome.raised(ErrorKind::StopRecomputation))
    return machine.unspecified(Clause::CheckpointOtherSteps);
  const Clause rule = outcome.raised() ? Clause::UserGuardError : Clause::UserGuard;
  const Value error = outcome.raised() ? Value{&machine.make<Foreign>()} : Value{};
  blame::steer(machine, rule);
  const Doing doing(machine, {.kind = Activity::Kind::Try, .held = outcome.value.object()});
  const Completion answer =
      call_method(machine, guard, "__exit__", blame::passed_by({{error, error, error}}, rule));
  if (!answer.ok()) return answer;
  if (!outcome.raised()) return outcome;
  if (answer.value.as<Tensor>() != nullptr)
    return machine.trap("'__exit__' must not give a tensor");
  blame::steer(machine, rule);
  return is_true(answer.value) ? Completion{} : outcome;
}

// user.decorator
Completion wrap_in_user_guard(Machine& machine, Instance& guard, Function& decorated) {
  Function& wrapper = wrap(machine, Function::Form::Guarded, decorated);
  wrapper.user_guard = &guard;
  wrapper.is_generator = is_plain_generator(decorated);
  blame::keep_mode(machine, Clause::UserDecorator);
  return give(wrapper);
}

// Each call and each resume has a new instance: from `clone`, or else from the class.
Completion under_user_guard(Machine& machine, Function& wrapper,
                            const std::function<Completion()>& body) {
  Instance& first = *wrapper.user_guard;
  blame::steer(machine, Clause::UserDecorator);
  const Completion made = first.type->method("clone") != nullptr
                              ? call_method(machine, first, "clone")
                              : call(machine, *first.type, {});
  if (!made.ok()) return made;
  if (!is_instance_of(made.value.as<Instance>(), Op::GuardClass))
    return machine.trap("'clone' must give an instance of a 'guard_class'");
  Instance& guard = *made.value.as<Instance>();
  const Doing doing(machine,
                    {.kind = Activity::Kind::Decorator, .held = &wrapper, .guard = &guard});
  if (const Completion entered = enter_user_guard(machine, guard); !entered.ok()) return entered;
  const Completion outcome = body();
  const Completion left = exit_user_guard(machine, guard, outcome);
  if (wrapper.is_generator && outcome.raised() && !left.raised(outcome.error))
    return machine.out_of_scope("a guard that swallows or replaces a generator's error");
  return left;
}

}  // namespace gradspec::engine
