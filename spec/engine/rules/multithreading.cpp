// multithreading.yaml. These rules write one flag alone (multithreading.other-flags), and modes.def
// has its value in inference mode (multithreading.inference).
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {

// multithreading.set
void SetMultithreadingEnabled::make(Machine& machine, Guard& guard) {
  guard.saved = machine.mode();
  machine.mode()[Flag::Multithreading] = guard.argument();
}

// multithreading.object: making it has done all that multithreading.block asks.
Completion SetMultithreadingEnabled::enter(Machine& /*machine*/, Guard& /*guard*/) { return {}; }

// multithreading.restore
Completion SetMultithreadingEnabled::exit(Machine& machine, Guard& guard) {
  if (guard.saved) machine.mode()[Flag::Multithreading] = (*guard.saved)[Flag::Multithreading];
  return {};
}

// multithreading.decorator-leak: nothing undoes what making it has set.
void SetMultithreadingEnabled::decorate(Machine& /*machine*/, Guard& /*guard*/) {}

}  // namespace gradspec::engine
