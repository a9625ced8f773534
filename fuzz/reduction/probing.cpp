#include "fuzz/reduction/probing.hpp"

#include <unordered_set>

#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

// Calls visit(block) on each block that may hold any statement, the innermost first.
template <typename Visit>
void for_each_plain_block(Block& block, const Visit& visit, bool holds_methods = false) {
  for (Statement& statement : block) {
    if (row_of(statement.op).find(Slot::Body) != nullptr || has_methods(statement))
      for_each_plain_block(statement.body, visit, has_methods(statement));
    for (Handler& handler : statement.handlers) for_each_plain_block(handler.body, visit);
    if (!statement.finally.empty()) for_each_plain_block(statement.finally, visit);
  }
  if (!holds_methods) visit(block);
}

// It has no label yet.
Statement probe_of(const std::string& name, const FieldSet& reads) {
  return {.op = Op::Probe, .value = Operand::name(name), .reads = reads};
}

// Labels the new probes. The others keep theirs, so that the two programs' traces can be compared.
Program with_new_labels(Program program, const std::string& stem) {
  const std::set<std::string> taken = labels_in(program);
  int number = 0;
  for_each_statement(program.body, [&](Statement& probe) {
    if (probe.op != Op::Probe || !probe.name.empty()) return;
    do {
      probe.name = stem + std::to_string(++number);
    } while (taken.contains(probe.name));
  });
  return with_unique_labels(std::move(program));
}

FieldSet value_fields(const FeatureSet& features) {
  FieldSet fields;
  for (const Field field : {Field::Value, Field::RequiresGrad, Field::GradFn, Field::IsInference})
    fields.set(index_of(field), features[index_of(row_of(field).feature)]);
  return fields;
}

bool may_hold_value(const Statement& statement) {
  const Part* target = row_of(statement.op).find(Slot::Target);
  return !statement.target.empty() && statement.body.empty() && statement.handlers.empty() &&
         (target->sort == Sort::Any || target->sort == Sort::Tensor);
}

}  // namespace

std::set<std::string> labels_in(const Program& program) {
  std::set<std::string> labels = {std::string(kEndLabel)};
  for_each_statement(program.body, [&](const Statement& each) {
    if (each.op == Op::Probe) labels.insert(each.name);
  });
  return labels;
}

Program with_unique_labels(Program program) {
  std::unordered_set<std::string> taken;
  for_each_statement(program.body, [&](Statement& probe) {
    const std::string label = probe.name;
    for (int n = 2; probe.op == Op::Probe && !taken.insert(probe.name).second; ++n)
      probe.name = label + std::to_string(n);
  });
  return program;
}

Program with_mode_probes(Program program) {
  const Statement probe{.op = Op::Probe, .reads = program.end_reads};
  for_each_plain_block(program.body, [&](Block& block) {
    Block probed = {probe};
    for (Statement& statement : block) probed.insert(probed.end(), {std::move(statement), probe});
    block = std::move(probed);
  });
  return with_new_labels(std::move(program), "here");
}

Program with_value_probes(Program program, const FeatureSet& features) {
  const FieldSet fields = value_fields(features);
  for_each_statement(program.body, [&](Statement& def) {
    for (const auto* names : {&def.params, &def.keyword_only}) {
      for (const std::string& name : *names) {
        if (name != "ctx" && name != "self" && mentions(def, name))
          def.body.insert(def.body.begin(), probe_of(name, fields));
      }
    }
  });
  for_each_plain_block(program.body, [&](Block& block) {
    Block probed;
    for (const Statement& statement : block) {
      if (statement.op == Op::Unwrap)
        probed.push_back(probe_of(statement.name, FieldSet().set(index_of(Field::Wrapped))));
      if (statement.op == Op::Get && statement.value && statement.value->is_name())
        probed.push_back(probe_of(statement.value->text, fields));
      probed.push_back(statement);
      if (may_hold_value(statement)) probed.push_back(probe_of(statement.target, fields));
      if (statement.op == Op::AddInPlace || statement.op == Op::MulInPlace)
        probed.push_back(probe_of(statement.name, fields));
      // A custom function may change what it is given.
      for (const Operand& argument : statement.args) {
        if (statement.op == Op::Apply && argument.is_name())
          probed.push_back(probe_of(argument.text, fields));
      }
    }
    block = std::move(probed);
  });
  return with_new_labels(std::move(program), "given");
}

Program with_modes_set(Program program, const Modes& modes) {
  for_each_plain_block(program.body, [&](Block& block) {
    Block forced;
    for (Statement& statement : block) {
      const auto mode = modes.find(statement.name);
      if (statement.op == Op::Probe && mode != modes.end())
        forced.push_back({.op = Op::SetGradEnabled, .enabled = mode->second});
      forced.push_back(std::move(statement));
    }
    block = std::move(forced);
  });
  return program;
}

}  // namespace gradspec::fuzz
