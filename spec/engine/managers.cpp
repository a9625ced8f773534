// What contextlib.contextmanager makes of a generator: the clause decorator.context-manager.
#include "spec/engine/rules.hpp"

namespace gradspec::engine {
namespace {

Completion misused(Machine& machine) {
  return machine.out_of_scope(
      "a context manager that is not entered once, or does not yield exactly once");
}

}  // namespace

Completion enter_manager(Machine& machine, Manager& manager) {
  if (manager.generator->strand.state != Strand::State::Unstarted) return misused(machine);
  machine.steer(Clause::DecoratorContextManager);
  const Completion outcome = resume(machine, *manager.generator, {});
  return outcome.raised(ErrorKind::StopIteration) ? misused(machine) : outcome;
}

// An error in the block is thrown into the generator, which swallows it by returning.
Completion exit_manager(Machine& machine, Manager& manager, const Completion& outcome) {
  if (outcome.stopped()) return outcome;
  if (manager.generator->strand.state != Strand::State::Suspended) return misused(machine);
  if (outcome.raised(ErrorKind::StopIteration))
    return machine.out_of_scope("StopIteration through a context manager");
  machine.steer(Clause::DecoratorContextManager);
  const Completion resumed =
      resume(machine, *manager.generator, outcome.raised() ? outcome : Completion{});
  if (resumed.ok()) return misused(machine);
  if (!resumed.raised(ErrorKind::StopIteration)) return resumed;
  return outcome.raised() ? Completion{} : outcome;
}

}  // namespace gradspec::engine
