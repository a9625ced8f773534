// The statements on plain values, whose parts must fit each other.
#include "fuzz/mutation/builder.hpp"

#include "spec/language/operators.hpp"

namespace gradspec::fuzz {

// A flag or a tensor's field, as a value.
std::string Builder::add_reading(Block& out) {
  Statement get{.op = Op::Get, .word = "grad"};
  if (palette_.has(Feature::Tensors) && random_.percent(40)) {
    get.word = random_.one_of({"requires_grad", "requires_grad", "grad_fn"});
    get.value = tensor(out);
  }
  get.target = fresh(Sort::Any);
  emit(std::move(get), out);
  return around_.names.back().name;
}

void Builder::add_computation(Block& out) {
  static const std::vector<std::string> signs = operator_signs();
  Statement compute{.op = Op::Compute, .word = "is"};
  if (palette_.has(Feature::Operators) && palette_.has(Feature::Tensors))
    compute.word = random_.pick(signs);
  if (is_identity(compute.word)) {
    compute.args = {Operand::name(add_reading(out)), Operand::boolean(random_.percent(50))};
  } else {
    compute.args = {tensor(out), operand(Sort::Tensor)};
    if (!is_augmented(compute.word) && random_.percent(25))
      std::swap(compute.args[0], compute.args[1]);
  }
  const bool changes = is_augmented(compute.word);
  compute.target = changes ? compute.args[0].text
                           : fresh(is_comparison(compute.word) ? Sort::Any : Sort::Tensor);
  add_attempt(std::move(compute), changes ? 55 : 0, out);
}

void Builder::add_on_values(Op op, Block& out) {
  if (op == Op::Compute) return add_computation(out);
  if (op == Op::Get) return add_probe_of({add_reading(out)}, out);
  if (op == Op::Attribute) add_on_values(Op::SetAttribute, out);
  Statement statement{.op = op};
  for (const Part& part : row_of(op).parts) refill(statement, part, out);
  if (op == Op::If || op == Op::Guard) statement.value = Operand::name(add_reading(out));
  if (op == Op::If && random_.percent(60)) statement.finally = {probe()};
  if (op == Op::Repeat) statement.value = Operand::of(random_.one_of({0.0, 2.0, 2.0, 3.0}));
  if (op == Op::Decorate) statement.decorators = {guard()};
  if (op == Op::SetAttribute || op == Op::Attribute) statement.word = "kept";
  if (const Part* target = row_of(op).find(Slot::Target)) statement.target = fresh(target->sort);
  add_attempt(std::move(statement), 0, out);
  if (op == Op::Guard) add(Op::With, out);
}

}  // namespace gradspec::fuzz
