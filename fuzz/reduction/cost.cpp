#include "fuzz/reduction/rewrites.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

int cost_of(const Wrapper& wrapper) {
  const WrapperRow& row = row_of(wrapper.kind);
  const bool is_plainest = row.forms.empty() || wrapper.arguments == row.forms.front().arguments;
  return row.cost + (wrapper.bare ? 1 : 0) + (is_plainest ? 0 : 1);
}

int cost_of(const Operand& operand) {
  if (operand.is_name()) return 3;
  return operand.kind == Operand::Kind::Number && operand.number == 1 ? 1 : 2;
}

// A statement costs more than any that a simplification turns it into.
int base_cost(Op op) {
  switch (op) {
    case Op::Probe: return 4;
    case Op::SetGradEnabled:
    case Op::Raise:
    case Op::Next: return 10;
    case Op::GraphBreak: return 12;
    case Op::Matrix: return 24;
    case Op::Transform:
    case Op::Functional:
    case Op::Checkpoint: return 28;
    case Op::Enter:
    case Op::CheckpointUnder:
    case Op::Part:
    case Op::MatMul: return 36;
    case Op::MulInto:
    case Op::MatrixOp: return 40;
    default: return plainer_op(op) || opens_scope({.op = op}) ? 30 : 20;
  }
}

int cost_of(const Statement& statement) {
  int cost = base_cost(statement.op) + cost_of(statement.guard) +
             static_cast<int>(statement.reads.count()) + statement.count;
  for (const Part& part : row_of(statement.op).parts) {
    if (!part.required && is_set(statement, part)) cost += 2;
    if (part.slot == Slot::Word && !part.choices.empty() && statement.word != part.choices.front())
      cost += 1;
  }
  for (const Wrapper& decorator : statement.decorators) cost += 22 + cost_of(decorator);
  for (const Operand& argument : statement.args) cost += cost_of(argument);
  for (const Binding& argument : statement.kwargs) cost += cost_of(argument.value);
  for (const Handler& handler : statement.handlers)
    cost += handler.error == "BaseException" ? 2 : 3;
  if (statement.value) cost += cost_of(*statement.value);
  return cost + 3 * static_cast<int>(statement.params.size() + statement.keyword_only.size() +
                                     statement.kwargs.size());
}

}  // namespace

std::optional<Op> plainer_op(Op op) {
  switch (op) {
    case Op::Send:
    case Op::For:
    case Op::YieldFrom:
    case Op::Throw:
    case Op::Close:
    case Op::Drop: return Op::Next;
    case Op::Mul: return Op::Add;
    case Op::MulInPlace: return Op::AddInPlace;
    case Op::Grad: return Op::Backward;
    case Op::Spawn: return Op::Thread;
    case Op::View:
    case Op::Detach: return Op::Clone;
    default: return std::nullopt;
  }
}

int cost_of(const Program& program) {
  int cost = static_cast<int>(program.end_reads.count());
  for_each_statement(program.body, [&](const Statement& statement) { cost += cost_of(statement); });
  return cost;
}

}  // namespace gradspec::fuzz
