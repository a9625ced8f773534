// thread.yaml. Threads only ever run one at a time.
#include <utility>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

// thread.fresh. modes.def has each flag's first value.
Thread& make_thread(Machine& machine) {
  auto& thread = machine.make<Thread>();
  blame::thread_made(machine, thread);
  return thread;
}

// thread.local: whatever another thread has done, this one's mode is as it left it.
void come_back_to(Machine& machine, Thread& thread) {
  machine.thread = &thread;
  blame::keep_mode(machine, Clause::ThreadLocal);
}

}  // namespace

Completion run_thread(const Step& step) {
  Machine& machine = step.machine;
  Thread& starter = *std::exchange(machine.thread, &make_thread(machine));
  const Doing doing(machine, {.kind = Activity::Kind::Thread, .statement = &step.statement});
  const Completion outcome = step.run(step.statement.body);
  come_back_to(machine, starter);
  return outcome;
}

Completion run_spawn(const Step& step) {
  Thread& thread = make_thread(step.machine);
  thread.spawned = true;
  thread.strand.base = {
      .kind = Activity::Kind::Thread, .statement = &step.statement, .held = &thread};
  thread.scope = &step.scope;
  prepare(step.machine, thread.strand, [step] { return step.run(step.statement.body); });
  const Completion outcome = hand_over(step.machine, thread);
  return outcome.ok() ? give(thread) : outcome;
}

Completion hand_over(Machine& machine, Thread& thread) {
  if (thread.strand.state == Strand::State::Finished) return {};
  if (thread.strand.state == Strand::State::Running)
    return machine.trap("this thread is already running");
  Thread& giver = *std::exchange(machine.thread, &thread);
  const Completion outcome = run_strand(machine, thread.strand, {});
  come_back_to(machine, giver);
  return outcome;
}

Completion hand_back(Machine& machine) {
  Thread& thread = *machine.thread;
  if (!thread.spawned) return {};
  const Completion outcome = suspend(machine, thread.strand, {});
  come_back_to(machine, thread);
  return outcome;
}

}  // namespace gradspec::engine
