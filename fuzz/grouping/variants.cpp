#include "fuzz/grouping/variants.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/mutation/encoding.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

void swap_operations(Program& program) {
  for_each_statement(program.body, [](Statement& each) {
    if (each.op == Op::Add || each.op == Op::Mul) each.op = each.op == Op::Add ? Op::Mul : Op::Add;
  });
}

void make_leaves(Program& program) {
  for_each_statement(program.body, [](Statement& each) {
    if (makes_tensor(each)) each.requires_grad = true;
  });
}

// The smallest function gives nothing, which a transform refuses after it has run.
void give_results(Program& program) {
  for_each_statement(program.body, [](Statement& def) {
    if (def.op == Op::Def && def.params.size() == 1 && !yields(def.body))
      def.body.push_back({.op = Op::Return, .value = Operand::name(def.params.front())});
  });
}

// The smallest `forward` gives its input back, which makes its output a view.
void compute_outputs(Program& program) {
  for_each_statement(program.body, [](Statement& def) {
    if (def.op != Op::Def || def.name != "forward" || def.body.empty()) return;
    std::optional<Operand>& result = def.body.back().value;
    if (def.body.back().op != Op::Return || !result ||
        std::ranges::count(def.params, result->text) == 0)
      return;
    const Operand input = std::exchange(*result, Operand::name("computed"));
    def.body.insert(def.body.end() - 1,
                    {.op = Op::Add, .target = "computed", .args = {input, Operand::of(1)}});
  });
}

void ask_for_one_gradient(Program& program) {
  std::string leaf;
  for_each_in_scope(program.body, [&](Statement& each) {
    if (makes_tensor(each) && each.requires_grad) leaf = each.target;
    if (each.op != Op::Backward || leaf.empty()) return;
    each.op = Op::Grad;
    each.other = leaf;
  });
}

// An optimizer's parameter may as well get its gradient from a pass.
void compute_gradients(Program& program) {
  for_each_statement(program.body, [](Statement& each) {
    if (each.op == Op::SetGradient) each = {.op = Op::Backward, .name = each.name};
  });
}

// The smallest program lets its generators end, which raises an error.
void keep_generators_going(Program& program) {
  for_each_statement(program.body, [](Statement& def) {
    if (def.op == Op::Def && yields(def.body)) def.body.push_back({.op = Op::Yield});
  });
}

// A block takes the place of the call that turns grad off for the rest of the program.
void use_guard(Program& program) {
  Block& body = program.body;
  const auto call = std::ranges::find_if(
      body, [](const Statement& each) { return each.op == Op::SetGradEnabled && !each.enabled; });
  if (call == body.end()) return;
  *call = {.op = Op::With, .body = {call + 1, body.end()}};
  body.erase(call + 1, body.end());
}

}  // namespace

std::vector<Program> variants_of(const Program& program) {
  std::vector<Program> variants;
  for (const auto change : {keep_generators_going, swap_operations, make_leaves, give_results,
                            compute_outputs, ask_for_one_gradient, compute_gradients, use_guard}) {
    Program variant = program;
    change(variant);
    if (encode(variant) != encode(program)) variants.push_back(std::move(variant));
  }
  return variants;
}

}  // namespace gradspec::fuzz
