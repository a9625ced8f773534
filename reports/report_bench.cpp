// How `gradspec report --html` grows, from JSON text to the page.
//
//   report_bench [RESULTS…]
//
// Compare /10 with /1. Without files it makes up ten runs of 600 cases, a quarter of which fail.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "harness/results/json.hpp"
#include "harness/results/samples.hpp"
#include "reports/html.hpp"

namespace gradspec {
namespace {

std::vector<RunResults> made_up_runs() {
  std::vector<RunResults> runs(10, samples::run({}));
  for (std::size_t run = 0; run < runs.size(); ++run) {
    for (std::size_t index = 0; index < 600; ++index) {
      const Outcome outcome = (index + run) % 4 == 0 ? Outcome::Fail : Outcome::Pass;
      auto& evidence =
          runs[run]
              .cases.emplace_back(samples::result(fmt::format("case.{}", index), outcome))
              .evidence;
      for (int line = 0; evidence && line < 80; ++line) {
        evidence->reproducer +=
            fmt::format("probe(\"line {}\", x{})\n", line, line < 60 ? 0 : index);
      }
    }
  }
  return runs;
}

void measure(benchmark::State& state, const std::vector<std::string>& files) {
  std::size_t size = 0;
  for ([[maybe_unused]] auto round : state) {
    std::vector<Results> results;
    results.reserve(files.size());
    for (const std::string& file : files) results.push_back(parse_results(file, "results.json"));
    size = to_html(results).size();
  }
  state.counters["page_bytes"] = static_cast<double>(size);
}

void more_runs(benchmark::State& state, const std::vector<RunResults>& runs) {
  std::vector<std::string> files;
  for (int copy = 0; copy < state.range(0); ++copy) {
    for (RunResults run : runs) {
      run.implementation.version += fmt::format(".{}", copy);
      files.push_back(to_json_text(run));
    }
  }
  measure(state, files);
}

void more_cases(benchmark::State& state, const std::vector<RunResults>& runs) {
  std::vector<std::string> files;
  for (const RunResults& run : runs) {
    RunResults larger = run;
    for (int copy = 1; copy < state.range(0); ++copy) {
      for (const CaseResult& result : run.cases)
        larger.cases.emplace_back(result).id += fmt::format(".copy{}", copy);
    }
    files.push_back(to_json_text(larger));
  }
  measure(state, files);
}

}  // namespace
}  // namespace gradspec

int main(int argc, char** argv) {
  using namespace gradspec;
  benchmark::Initialize(&argc, argv);
  std::vector<RunResults> runs;
  for (int index = 1; index < argc; ++index) {
    Results results = read_results(argv[index]);
    if (auto* run = std::get_if<RunResults>(&results)) runs.push_back(std::move(*run));
  }
  if (argc == 1) runs = made_up_runs();
  benchmark::RegisterBenchmark("more_runs", more_runs, runs)
      ->Arg(1)
      ->Arg(10)
      ->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("more_cases", more_cases, runs)
      ->Arg(1)
      ->Arg(10)
      ->Unit(benchmark::kMillisecond);
  benchmark::RunSpecifiedBenchmarks();
}
