// The generator that a guard puts around another: the clauses generator.*.
#include "spec/engine/rules.hpp"

namespace gradspec::engine {
namespace {

class Driver {
 public:
  Driver(Machine& machine, Function& wrapper, Generator& inner)
      : machine_(machine), wrapper_(wrapper), inner_(inner) {}

  // Each resume, of whatever kind, has a fresh guard around it.
  Completion resume_guarded(const Completion& message, Clause rule) {
    Guard& guard = make_guard(machine_, wrapper_.guard_type, wrapper_.guard_mode);
    const Doing doing(machine_,
                      {.kind = Activity::Kind::Decorator, .held = &wrapper_, .guard = &guard});
    enter_guard(machine_, guard, machine_.steer(rule));
    if (lost_mode_) machine_.mode().grad.blame = by(machine_.cite(*lost_mode_));
    const Mode given = machine_.mode();

    const Completion outcome = rule == Clause::GeneratorClose ? close(machine_, inner_)
                                                              : resume(machine_, inner_, message);
    if (outcome.stopped()) return outcome;

    const bool suspended = inner_.strand.state == Strand::State::Suspended;
    if (suspended) note_what_the_body_left(given);
    if (!suspended && rule != Clause::GeneratorClose) rule = machine_.cite(Clause::GeneratorFinish);
    return exit_guard(machine_, guard, outcome, rule);
  }

 private:
  // The grad mode that the body has set ends here. A grad guard lets the other flags leak.
  void note_what_the_body_left(const Mode& given) {
    Mode& mode = machine_.mode();
    const bool open = holds_guard_open(inner_);
    if (open) machine_.mention(Clause::GeneratorOpenGuard);
    if (mode.grad.on != given.grad.on)
      lost_mode_ = open ? Clause::GeneratorOpenGuard : Clause::GeneratorModeNotKept;
    for (Flag Mode::*flag : {&Mode::inference, &Mode::forward_grad}) {
      if ((mode.*flag).on != (given.*flag).on)
        (mode.*flag).restore(mode.*flag, machine_.cite(Clause::GeneratorOpenGuard));
    }
  }

  Machine& machine_;
  Function& wrapper_;
  Generator& inner_;
  std::optional<Clause> lost_mode_;  // The rule by which a mode that the body set is not kept.
};

}  // namespace

Completion drive_guarded(Machine& machine, Generator& wrapper) {
  const Completion made = call(machine, *wrapper.function->wrapped, wrapper.arguments);
  if (!made.ok()) return made;
  auto& inner = *made.value.as<Generator>();
  inner.sharing.reset();
  Doing doing(machine, {.kind = Activity::Kind::Loop, .held = &inner});
  Driver driver(machine, *wrapper.function, inner);

  Completion outcome = driver.resume_guarded({}, Clause::GeneratorResume);
  while (outcome.ok()) {
    doing.activity.cleans_up = cleans_up(inner);
    Completion message = yield(machine, outcome.value.passed_by(Clause::GeneratorResume));
    if (message.stopped()) return message;
    if (message.raised(ErrorKind::GeneratorExit)) {
      const Completion closed = driver.resume_guarded(message, Clause::GeneratorClose);
      if (inner.strand.state == Strand::State::Suspended && closed.raised()) {
        return machine.raise(closed.error, Clause::GeneratorIgnoredExit);
      }
      return closed.ok() ? message : closed;
    }
    const bool sends = message.ok() && !message.value.is_null();
    const Clause rule = message.raised() ? Clause::GeneratorThrow
                        : sends          ? Clause::GeneratorSend
                                         : Clause::GeneratorResume;
    message.value = message.value.passed_by(rule);
    outcome = driver.resume_guarded(message, rule);
  }
  if (!outcome.raised(ErrorKind::StopIteration)) return outcome;
  return give(outcome.value.passed_by(Clause::GeneratorFinish));
}

}  // namespace gradspec::engine
