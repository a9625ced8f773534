// generator.yaml. Only `resume_guarded` touches the mode. Any other generator therefore shares its
// resumer's (generator.undecorated, generator.leak), as does one that its guard did not take for a
// generator (generator.hidden). Python's own part, with generator.python-version, is in
// ../generators.cpp.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

// Each resume has a new guard around it: generator.resume, generator.send, generator.throw and
// generator.close. Leaving that guard ends the mode that the body has set
// (generator.mode-not-kept), even by a block that is still open (generator.open-guard).
Completion resume_guarded(Machine& machine, Function& wrapper, Generator& inner,
                          const Completion& message, blame::GuardedResumes& why) {
  const auto go_on = [&] {
    why.entered();
    return message.raised(ErrorKind::GeneratorExit)
               ? close(machine, inner)
               : resume(machine, inner, why.passed_in(message));
  };
  if (wrapper.user_guard != nullptr) {
    why.entry(message);
    return under_user_guard(machine, wrapper, go_on);
  }
  Guard& guard = make_guard(machine, *wrapper.guard->spelled);
  const Doing doing(machine,
                    {.kind = Activity::Kind::Decorator, .held = &wrapper, .guard = &guard});
  enter_guard(machine, guard, why.entry(message));
  const Completion outcome = go_on();
  return outcome.stopped() ? outcome : exit_guard(machine, guard, outcome, why.exit());
}

}  // namespace

// generator.lazy: the call enters no guard, and runs nothing.
Completion make_guarded_generator(Machine& machine, Function& wrapper, const Arguments& arguments) {
  auto& generator = machine.make<Generator>();
  generator.function = &wrapper;
  generator.arguments = arguments;
  blame::guarded_generator_made(machine, generator);
  return give(generator);
}

// The body of the generator that a guard puts around another.
Completion drive_guarded(Machine& machine, Generator& wrapper) {
  Function& function = *wrapper.function;
  const Completion made = call(machine, *function.wrapped, wrapper.arguments);
  if (!made.ok()) return made;
  auto& inner = *made.value.as<Generator>();
  Doing doing(machine, {.kind = Activity::Kind::Loop, .held = &inner});
  blame::GuardedResumes why(machine, function, inner);

  Completion outcome = resume_guarded(machine, function, inner, {}, why);
  while (outcome.ok()) {
    doing.activity.cleans_up = cleans_up(inner) || function.user_guard != nullptr;
    const Completion message =
        yield(machine, blame::passed_by(outcome.value, Clause::GeneratorResume));
    if (message.stopped()) return message;
    outcome = resume_guarded(machine, function, inner, message, why);
    if (!message.raised(ErrorKind::GeneratorExit)) continue;
    // generator.ignored-exit: the wrapper ends, though the body has yielded again.
    if (inner.strand.state == Strand::State::Suspended && outcome.raised())
      return machine.raise(outcome.error, Clause::GeneratorIgnoredExit);
    return outcome.ok() ? message : outcome;
  }
  // generator.finish
  if (!outcome.raised(ErrorKind::StopIteration)) return outcome;
  return give(blame::passed_by(outcome.value, Clause::GeneratorFinish));
}

// generator.delegation
Completion delegate(Machine& machine, Generator& inner) {
  const Doing doing(machine, {.kind = Activity::Kind::Loop, .held = &inner, .cleans_up = true});
  Completion message;
  while (true) {
    blame::delegating(machine, inner);
    const Completion outcome = resume(machine, inner, message);
    if (outcome.raised(ErrorKind::StopIteration)) return give(outcome.value);
    if (!outcome.ok()) return outcome;
    message = yield(machine, outcome.value, inner.form == Generator::Form::Coroutine);
    if (message.stopped()) return message;
    if (message.raised(ErrorKind::GeneratorExit)) {
      const Completion closed = close(machine, inner);
      return closed.ok() ? message : closed;
    }
  }
}

// generator.drop, and generator.release for what that leaves open. ../lifetime.cpp says when.
Completion release_generator(Machine& machine, Generator& generator) {
  if (generator.form != Generator::Form::Plain)
    return machine.unspecified(Clause::GeneratorRelease);
  blame::steer(machine, Clause::GeneratorDrop);
  const Completion closed = close(machine, generator);
  if (closed.stopped()) return closed;
  // An error is only reported, and a generator that yields instead is left to the collector.
  const bool ignored_exit = generator.strand.state != Strand::State::Finished ||
                            closed.raised_by(Clause::GeneratorIgnoredExit);
  return ignored_exit ? machine.unspecified(Clause::GeneratorRelease) : Completion{};
}

}  // namespace gradspec::engine
