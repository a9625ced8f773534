// async.yaml. No rule here touches the mode, so coroutines share their thread's
// (async.shares-mode).
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {

// async.unguarded: to a guard, an `async def` is a plain function, even if it yields.
bool is_plain_generator(const Function& function) {
  return function.is_generator && (function.code == nullptr || !function.code->is_async);
}

Completion run_await(const Step& step) {
  auto& coroutine = step.subject<Generator>();
  if (coroutine.strand.state != Strand::State::Unstarted)
    return step.machine.out_of_scope("awaiting a coroutine that has started");
  return delegate(step.machine, coroutine);
}

Completion run_pause(const Step& step) { return yield(step.machine, {}, true); }

Completion run_finish(const Step& step) {
  auto& coroutine = step.subject<Generator>();
  Completion outcome;
  while (outcome.ok()) outcome = resume(step.machine, coroutine, {});
  return outcome.raised(ErrorKind::StopIteration) ? give(outcome.value) : outcome;
}

}  // namespace gradspec::engine
