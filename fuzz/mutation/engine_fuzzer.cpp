// A plain libFuzzer target: whatever the mutator makes, valid or not, the validator and the engine
// must take safely, and the engine must give the same trace twice.
#include <cstdlib>

#include "fuzz/mutation/plain_target.hpp"
#include "spec/engine/engine.hpp"

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  return gradspec::fuzz::mutate_unchecked(data, size, room, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gradspec;
  static Engine engine;
  const auto program = fuzz::valid_program(data, size);
  if (!program) return 0;
  const EngineOptions options{.max_steps = 2000, .nesting = true};
  const Prediction prediction = engine.run(*program, options);
  const bool ended = !prediction.trace.empty() && prediction.trace.back().label == kEndLabel;
  if (ended == (prediction.mark || prediction.trap) ||
      prediction.trace != engine.run(*program, options).trace)
    std::abort();
  return 0;
}
