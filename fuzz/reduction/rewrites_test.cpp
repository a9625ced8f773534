// Rewrites edit a tree through pointers into it, so this is worth most under AddressSanitizer.
#include "fuzz/reduction/rewrites.hpp"

#include <gmock/gmock.h>

#include "fuzz/mutation/mutator.hpp"
#include "harness/suite/bundled.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

// How many variants of a rewrite, at every place, give a valid program that costs less.
int count_improvements(Rewrite rewrite, const Program& program) {
  int improvements = 0;
  for (int place = 0; place < count_statements(program.body); ++place) {
    for (std::size_t variant = 0;; ++variant) {
      Program candidate = program;
      if (!rewrite(candidate, statement_sites(candidate)[place], variant)) break;
      if (!find_problem(candidate) && cost_of(candidate) < cost_of(program)) improvements += 1;
    }
  }
  return improvements;
}

// The bundled programs have every statement, and mutants have the odd shapes.
std::vector<Program> small_programs() {
  std::vector<Program> programs;
  for (Case& each : bundled_cases()) programs.push_back(std::move(each.program));
  programs.push_back(
      parse_cases("- {id: a, program: [{try: [], finally: [{with: no_grad(), body: []}]}]}", "test")
          .at(0)
          .program);
  Mutator mutator({});
  Random random(1);
  std::string parent;
  for (int i = 0; i < 600; ++i) {
    const auto child = mutator.mutate(parent, {}, random);
    if (child == nullptr) continue;
    parent = child->bytes;
    programs.push_back(child->subject.program);
  }
  std::erase_if(programs, [](const Program& each) { return count_statements(each.body) > 11; });
  return programs;
}

TEST(Rewrites, EachIsSafeAnywhereAndHelpsSomewhere) {
  const std::vector<Program> programs = small_programs();
  std::vector<int> improvements;
  for (const std::span<const Rewrite> rewrites : {removals(), simplifications()}) {
    for (const Rewrite rewrite : rewrites) {
      int& count = improvements.emplace_back();
      for (const Program& program : programs) count += count_improvements(rewrite, program);
    }
  }
  EXPECT_THAT(improvements, testing::Each(testing::Gt(0)));
}

TEST(Rewrites, ASpecialFormCostsMoreThanItsPlainOne) {
  const auto cost = [](const std::string& statement) {
    const std::string around = "- {id: a, program: [{def: f, body: []}, {tensor: 1, as: x}, ";
    return cost_of(parse_cases(around + statement + "]}", "test").at(0).program);
  };
  for (const auto& [special, plain] : std::vector<std::pair<std::string, std::string>>{
           {"{matrix: 1}", "{tensor: 1}"},
           {"{matmul: [x, x]}", "{mul: [x, x]}"},
           {"{matrix_op: linear, args: [x, x]}", "{matmul: [x, x]}"},
           {"{part: x, way: unbind}", "{view: x}"},
           {"{transform: grad, of: f, at: x}", "{call: f, args: [x]}"},
           {"{checkpoint: f, args: [x]}", "{call: f, args: [x]}"},
           {"{checkpoint_under: f, context_fn: f}", "{checkpoint: f}"}})
    EXPECT_GT(cost(special), cost(plain)) << special;
}

}  // namespace
}  // namespace gradspec::fuzz
