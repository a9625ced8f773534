// The engine alone, and the mutator with it, on the programs in the file of cases that
// GRADSPEC_BENCH_CASES names. scripts/bench gives the same programs to a bare Python loop.
#include <benchmark/benchmark.h>

#include <cstdlib>

#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/mutator.hpp"

namespace gradspec::fuzz {
namespace {

std::vector<Case> load() {
  const char* path = std::getenv("GRADSPEC_BENCH_CASES");
  return read_cases({path != nullptr ? path : "cases"});
}

void engine_alone(benchmark::State& state) {
  const std::vector<Case> cases = load();
  Engine engine;
  for (std::size_t i = 0; state.KeepRunning(); ++i)
    benchmark::DoNotOptimize(engine.run(cases[i % cases.size()].program));
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(engine_alone);

void mutate(benchmark::State& state) {
  std::vector<std::string> parents;
  for (const Case& each : load()) parents.push_back(encode(each.program));
  Mutator mutator({});
  Random random(1);
  while (state.KeepRunning())
    benchmark::DoNotOptimize(mutator.mutate(random.pick(parents), {}, random));
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(mutate);

}  // namespace
}  // namespace gradspec::fuzz

BENCHMARK_MAIN();
