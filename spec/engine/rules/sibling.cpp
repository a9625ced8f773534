// sibling.yaml. These rules serve every SIBLING in wrappers.def, and modes.def has each flag's
// value in inference mode (sibling.inference).
#include "spec/engine/rules/rules.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::engine {
namespace {

Setting& own_flag(Machine& machine, const Guard& guard) {
  return machine.mode()[row_of(guard.type()).flags.front()];
}

void put_back(Machine& machine, const Guard& guard) {
  if (guard.saved) own_flag(machine, guard) = (*guard.saved)[row_of(guard.type()).flags.front()];
}

}  // namespace

// sibling.set
void Sibling::make(Machine& machine, Guard& guard) {
  guard.saved = machine.mode();
  own_flag(machine, guard) = guard.argument();
}

// sibling.object
Completion Sibling::enter(Machine& machine, Guard& guard) {
  if (row_of(guard.type()).sets_on_entry) own_flag(machine, guard) = guard.argument();
  return {};
}

// sibling.restore
Completion Sibling::exit(Machine& machine, Guard& guard) {
  put_back(machine, guard);
  return {};
}

// sibling.decorator
void Sibling::decorate(Machine& machine, Guard& guard) { put_back(machine, guard); }

}  // namespace gradspec::engine
