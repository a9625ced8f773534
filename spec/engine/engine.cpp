#include "spec/engine/engine.hpp"

#include "spec/engine/rules/rules.hpp"

namespace gradspec {

Engine::Engine() : stacks_(std::make_unique<StackPool>()) {}
Engine::~Engine() = default;

Prediction Engine::run(const Program& program, const EngineOptions& options) {
  using namespace engine;
  Machine machine(*stacks_, options);
  machine.globals = &machine.make<Scope>();
  machine.globals->variables.reserve(8);
  start_main_thread(machine);

  const Completion outcome = run_block(machine, *machine.globals, program.body);
  if (!outcome.stopped() && check_lifetimes(machine).ok())
    log_end(machine, program.end_reads, outcome);
  machine.prediction.leaves_clean_up = any_needs_clean_up(machine);
  stop_strands(machine);
  return std::move(machine.prediction);
}

}  // namespace gradspec
