// What gradspec's side of the protocol costs for a small program, beside a parse into a JSON tree.
#include <benchmark/benchmark.h>

#include <nlohmann/json.hpp>

#include "harness/protocol/answers.hpp"
#include "harness/protocol/requests.hpp"

namespace gradspec {
namespace {

constexpr int kProbes = 8;

Program small_program() {
  Program program;
  for (int i = 0; i < kProbes; ++i) {
    const Statement probe = {.op = Op::Probe, .name = "p" + std::to_string(i)};
    program.body.push_back({.op = Op::With, .body = {probe}});
  }
  return program;
}

std::string its_reply() {
  std::string line = R"({"id": 1, "trace": [)";
  for (int i = 0; i < kProbes; ++i) {
    line += R"({"label": "p)" + std::to_string(i) + R"(", "grad": false, "inference": false}, )";
  }
  return line + R"({"label": "end", "grad": true, "error": "none"}]})";
}

void write_request(benchmark::State& state) {
  const Program program = small_program();
  const Request request = {&program};
  while (state.KeepRunning()) benchmark::DoNotOptimize(batch_line({{&request, 1}}));
}

void read_and_check_reply(benchmark::State& state) {
  const Program program = small_program();
  const std::string line = its_reply();
  while (state.KeepRunning()) validate_trace(parse_reply(line, 1).trace, program);
}

void parse_reply_into_tree(benchmark::State& state) {
  const std::string line = its_reply();
  while (state.KeepRunning()) benchmark::DoNotOptimize(nlohmann::json::parse(line));
}

BENCHMARK(write_request);
BENCHMARK(read_and_check_reply);
BENCHMARK(parse_reply_into_tree);

}  // namespace
}  // namespace gradspec

BENCHMARK_MAIN();
