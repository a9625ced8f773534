// mode.yaml. The machine in the folder above is mode.control-flow.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {

// mode.initial. modes.def has each flag's first value.
void start_main_thread(Machine& machine) {
  machine.thread = &machine.make<Thread>();
  blame::program_started(machine);
}

// mode.set and mode.wants-bool
Completion set_grad(Machine& machine, const Value& value) {
  if (value.object() != nullptr) return machine.out_of_scope("an object as a mode");
  const bool* flag = std::get_if<bool>(&value.data);
  if (flag == nullptr) {
    blame::grad_refused(machine);
    return machine.raise(ErrorKind::TypeError, Clause::ModeWantsBool);
  }
  const Mode before = machine.mode();
  machine.mode()[Flag::Grad] = on_if(*flag);
  blame::grad_set(machine, before, value);
  return {};
}

// mode.forward-flag
Completion set_forward_grad(Machine& machine, bool on) {
  blame::setting_forward_grad(machine);
  machine.mode()[Flag::ForwardGrad] = on_if(on);
  return {};
}

}  // namespace gradspec::engine
