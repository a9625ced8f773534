#include "harness/judging/variants.hpp"

#include <algorithm>

#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

bool reads_a_function(const Statement& probe) {
  return std::ranges::any_of(field_table(), [&](const FieldRow& row) {
    return row.about == FieldRow::About::Function && probe.reads[index_of(row.field)];
  });
}

}  // namespace

Program showing_caught_errors(Program program) {
  for_each_statement(program.body, [](Statement& statement) {
    for (Handler& handler : statement.handlers) {
      if (statement.target.empty()) statement.target = "caught error";
      Statement probe{.op = Op::Probe, .name = "caught", .value = Operand::name(statement.target)};
      probe.reads.set(index_of(Field::Value));
      handler.body.insert(handler.body.begin(), std::move(probe));
    }
  });
  return program;
}

std::optional<Program> without_probes_and_breaks(Program program) {
  bool changed = false;
  const auto strip = [&](Block& block) {
    changed |=
        std::erase_if(block, [](const Statement& each) {
          return each.op == Op::GraphBreak || (each.op == Op::Probe && !reads_a_function(each));
        }) > 0;
  };
  for_each_statement(program.body, [&](Statement& statement) {
    for_each_block(statement, strip);
    for (const FieldRow& row : field_table()) {
      if (row.about == FieldRow::About::Function || !statement.reads[index_of(row.field)]) continue;
      statement.reads.reset(index_of(row.field));
      changed = true;
    }
  });
  return changed ? std::optional(std::move(program)) : std::nullopt;
}

std::optional<Program> without_decorators(Program program) {
  bool changed = false;
  for_each_statement(program.body, [&](Statement& statement) {
    changed |= std::erase_if(statement.decorators, [](const Wrapper& decorator) {
                 return decorator.kind != Wrapper::Kind::Compile &&
                        decorator.kind != Wrapper::Kind::ContextManager;
               }) > 0;
  });
  return changed ? std::optional(std::move(program)) : std::nullopt;
}

}  // namespace gradspec
