#include "harness/running/specified_part.hpp"

#include <algorithm>

#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

// The statement at a position, and the rest of its block.
void erase_from(Block& block, Position position) {
  const auto found = std::ranges::find_if(block, [&](const Statement& each) {
    return each.position.line == position.line && each.position.column == position.column;
  });
  block.erase(found, block.end());
  for (Statement& statement : block)
    for_each_block(statement, [&](Block& inner) { erase_from(inner, position); });
}

void erase_last(Block& block) {
  Block* last = nullptr;
  for_each_block(block.back(), [&](Block& inner) { last = inner.empty() ? last : &inner; });
  if (last != nullptr) return erase_last(*last);
  block.pop_back();
}

Program trimmed_until_specified(Program program) {
  Engine engine;
  const auto is_specified = [&] {
    if (find_problem(program)) return false;
    const Prediction prediction = engine.run(program);
    return !prediction.mark && !prediction.trap;
  };
  while (!program.body.empty() && !is_specified()) erase_last(program.body);
  return program;
}

}  // namespace

std::vector<Program> specified_parts(const Trial& trial) {
  if (!trial.prediction.mark) return {};
  // The step may be in a function, whose call is among the last statements.
  Program without_step = trial.program();
  erase_from(without_step.body, trial.prediction.mark->position);
  std::vector<Program> parts = {trimmed_until_specified(std::move(without_step)),
                                trimmed_until_specified(trial.program())};
  std::erase_if(parts, [](const Program& part) { return part.body.empty(); });
  return parts;
}

}  // namespace gradspec
