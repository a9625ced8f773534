// Who answers for a flag that no guard has written.
#include "spec/engine/blame/blame.hpp"

namespace gradspec::engine::blame {

void program_started(Machine& machine) {
  for (FlagHistory& flag : machine.history().flags) flag = {by(Clause::ModeInitial), true};
}

void thread_made(Machine& machine, Thread& thread) {
  machine.cite(Clause::ThreadFresh);
  for (FlagHistory& flag : thread.state.flags) flag.write(Clause::ThreadFresh);
}

void grad_set(Machine& machine, const Mode& before, const Value& value) {
  machine.history()[Flag::Grad].restore({value.blame}, machine.cite(Clause::ModeSet, before));
  other_flags_kept(machine, Flag::Grad, Clause::GuardOtherFlags);
}

void grad_refused(Machine& machine) {
  machine.history()[Flag::Grad].pass_to(Clause::ModeWantsBool);
}

void setting_forward_grad(Machine& machine) {
  machine.history()[Flag::ForwardGrad].write(machine.cite(Clause::ModeForwardFlag));
}

// The rule is put to a test only where another flag has something to lose.
void other_flags_kept(Machine& machine, Flag changed, Clause rule) {
  bool any_unusual = false;
  ModeHistory& now = machine.history();
#pragma GCC unroll 16
  for (const FlagRow& row : kFlags) {
    if (row.flag == changed) continue;
    any_unusual = any_unusual || now.mode[row.flag] != row.first;
    now[row.flag].keep(rule);
  }
  if (any_unusual) machine.cite(rule);
}

void grad_put_back(Machine& machine, const ModeHistory& before) {
  machine.history()[Flag::Grad] = before[Flag::Grad];
}

}  // namespace gradspec::engine::blame
