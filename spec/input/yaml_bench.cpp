// Ten times the cases should take ten times as long, in both styles.
#include <benchmark/benchmark.h>

#include "spec/input/yaml.hpp"

namespace {

void read_cases(benchmark::State& state, const std::string& before, const std::string& one_case,
                const std::string& after) {
  std::string text = before;
  for (int i = 0; i < state.range(); ++i) text += one_case;
  text += after;
  for ([[maybe_unused]] auto round : state) {
    gradspec::yaml::for_each_item(text, "cases", "cases",
                                  [](const auto& item) { benchmark::DoNotOptimize(item); });
  }
  state.SetItemsProcessed(state.iterations() * state.range());
}

BENCHMARK_CAPTURE(read_cases, block, "",
                  "- id: a\n  program:\n    - with: no_grad()\n      body:\n        - probe: b\n",
                  "")
    ->Arg(5'000)
    ->Arg(50'000);
BENCHMARK_CAPTURE(read_cases, one_line, "[",
                  "{id: a, program: [{with: no_grad(), body: [probe: b]}]}, ", "]")
    ->Arg(5'000)
    ->Arg(50'000);

}  // namespace

BENCHMARK_MAIN();
