// What Python does with plain values: operators, `if`, and counted loops.
#include <cmath>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/language/operators.hpp"

namespace gradspec::engine {
namespace {

// To Python, a bool is a number too.
std::optional<double> plain_number(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value.data)) return *flag ? 1.0 : 0.0;
  return value.number() != nullptr ? std::optional(*value.number()) : std::nullopt;
}

std::optional<double> any_number(const Value& value) {
  const auto* tensor = value.as<Tensor>();
  return tensor != nullptr ? tensor->storage->value : plain_number(value);
}

bool holds(std::string_view sign, double left, double right) {
  if (left == right) return sign == "==" || sign == "<=" || sign == ">=";
  return sign == "!=" || sign.starts_with(left < right ? '<' : '>');
}

Completion compare(Machine& machine, std::string_view sign, const Value& left, const Value& right) {
  const auto answer = [&](bool result) { return give(blame::derived({result}, left, right)); };
  if (is_identity(sign)) return answer((left.data == right.data) == (sign == "is"));
  if (is_batched(left.as<Tensor>()) || is_batched(right.as<Tensor>()))
    return machine.unspecified(Clause::TransformOtherSteps);
  const auto first = any_number(left);
  const auto second = any_number(right);
  if (first && second) {
    if (std::isnan(*first - *second) || (*first != *second && agree(*first, *second)))
      return machine.out_of_scope("comparing numbers that are not known, or that nearly agree");
    return answer(holds(sign, *first, *second));
  }
  if (left.object() != nullptr || right.object() != nullptr || (sign != "==" && sign != "!="))
    return machine.trap("only numbers and tensors have an order, and only plain values are equal");
  return answer((left.data == right.data) == (sign == "=="));
}

}  // namespace

double calculate(std::string_view sign, double left, double right) {
  if (sign == "**") return std::pow(left, right);
  if (sign.starts_with('*')) return left * right;
  if (sign.starts_with('/')) return left / right;
  return sign.starts_with('+') ? left + right : left - right;
}

bool is_true(const Value& value) {
  const auto* text = std::get_if<std::string_view>(&value.data);
  const auto* tuple = value.as<Tuple>();
  const bool is_empty =
      (text != nullptr && text->empty()) || (tuple != nullptr && tuple->items.empty());
  return !value.is_null() && plain_number(value) != 0.0 && !is_empty;
}

Completion run_compute(const Step& step) {
  Machine& machine = step.machine;
  const std::string& sign = step.statement.word;
  const Value left = step.value_of(step.statement.args[0]);
  const Value right = step.value_of(step.statement.args[1]);
  if (is_comparison(sign)) return compare(machine, sign, left, right);
  const auto first = plain_number(left);
  const auto second = plain_number(right);
  if (!first || !second) return compute_on_tensors(machine, sign, left, right);
  const double result = calculate(sign, *first, *second);
  if (!(std::abs(result) <= kLargestValue))
    return machine.out_of_scope("a number that is undefined, or beyond plus or minus a million");
  return give(blame::derived({result}, left, right));
}

Completion run_if(const Step& step) {
  const Value value = step.value();
  if (value.as<Tensor>() != nullptr)
    return step.machine.trap("'if' takes no tensor; compare it with a number or with None");
  blame::branching_on(step.machine, value);
  return step.run(is_true(value) ? step.statement.body : step.statement.finally);
}

Completion run_repeat(const Step& step) {
  const Value value = step.value();
  const double* count = value.number();
  if (count == nullptr || *count != std::floor(*count) || *count > kMaxSteps)
    return step.machine.trap("'repeat' needs a whole number, within the limit on steps");
  blame::branching_on(step.machine, value);
  for (int round = 0; round < *count; ++round) {
    step.machine.steps += 1;
    step.bind(step.statement.target, {static_cast<double>(round)});
    if (const Completion outcome = step.run(step.statement.body); !outcome.ok()) return outcome;
  }
  return {};
}

}  // namespace gradspec::engine
