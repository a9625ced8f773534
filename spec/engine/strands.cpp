// Switching between the fibers of generators and threads.
#include <fmt/format.h>

#include "spec/engine/interpreter.hpp"

namespace gradspec::engine {
namespace {

using State = Strand::State;

// A strand may be resumed from anywhere, so its activities are counted again from there.
void relink(Activity& activity, Activity& base, Activity* resumer) {
  if (&activity != &base) relink(*activity.outer, base, resumer);
  Doing::link(activity, &activity == &base ? resumer : activity.outer);
}

void stop(Machine& machine, Strand& strand) {
  if (strand.state == State::Suspended) run_strand(machine, strand, kStop);
}

}  // namespace

void prepare(Machine& machine, Strand& strand, std::function<Completion()> body) {
  strand.top = &strand.base;
  strand.body = std::move(body);
  strand.fiber.prepare(machine.stacks, [&machine, &strand] {
    machine.strands += 1;
    if (machine.strands > kMaxSuspended) {
      machine.trap(fmt::format("more than the limit of {} generators and threads are unfinished",
                               kMaxSuspended));
    }
    strand.message = check_depth(machine).ok() && !machine.stopped ? strand.body() : kStop;
    strand.state = State::Finished;
    machine.strands -= 1;
  });
}

Completion run_strand(Machine& machine, Strand& strand, const Completion& message) {
  Activity* resumer = machine.top;
  relink(*strand.top, strand.base, resumer);
  machine.top = strand.top;
  strand.message = message;
  strand.state = State::Running;
  strand.fiber.switch_sides();
  strand.top = machine.top;
  strand.base.outer = nullptr;
  machine.top = resumer;
  return strand.message;
}

Completion suspend(Machine& machine, Strand& strand, const Completion& message) {
  strand.message = message;
  strand.state = State::Suspended;
  machine.may_need_clean_up = true;
  strand.fiber.switch_sides();
  return machine.stopped || !check_depth(machine).ok() ? kStop : strand.message;
}

// A generator that a waiting thread was running ends with that thread.
void stop_strands(Machine& machine) {
  machine.stopped = true;
  for (std::size_t i = 0; machine.strands > 0 && i < machine.objects.size(); ++i) {
    if (auto* thread = cast<Thread>(machine.objects[i])) stop(machine, thread->strand);
    if (auto* generator = cast<Generator>(machine.objects[i])) stop(machine, generator->strand);
  }
}

}  // namespace gradspec::engine
