#include "fuzz/reduction/probing.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

bool is_about(const std::optional<Field>& field, FieldRow::About about) {
  return field && row_of(*field).about == about;
}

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

Statement probe_of(const std::string& name, const FieldSet& reads) {
  return {.op = Op::Probe, .name = "given", .value = Operand::name(name), .reads = reads};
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

// By each probe's label, the mode that it should find, if that is always the same.
std::map<std::string, bool> wrong_modes(const Trace& expected, const Trace& actual) {
  std::map<std::string, bool> modes;
  for (const Difference& difference : differences(expected, actual)) {
    const Event& event = expected[difference.event];
    const Datum& mode = *event.find(Field::Grad);
    const auto agrees = [&](const Event& other) {
      return other.label != event.label || *other.find(Field::Grad) == mode;
    };
    if (difference.field == Field::Grad && std::ranges::all_of(expected, agrees))
      modes[event.label] = std::get<bool>(mode);
  }
  modes.erase(std::string(kEndLabel));
  return modes;
}

void force_modes(Program& program, const std::map<std::string, bool>& modes) {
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
}

}  // namespace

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
  const Statement probe{.op = Op::Probe, .name = "here", .reads = program.end_reads};
  for_each_plain_block(program.body, [&](Block& block) {
    Block probed = {probe};
    for (Statement& statement : block) probed.insert(probed.end(), {std::move(statement), probe});
    block = std::move(probed);
  });
  return with_unique_labels(std::move(program));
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
      probed.push_back(statement);
      if (may_hold_value(statement)) probed.push_back(probe_of(statement.target, fields));
      if (statement.op == Op::AddInPlace || statement.op == Op::MulInPlace)
        probed.push_back(probe_of(statement.name, fields));
    }
    block = std::move(probed);
  });
  return with_unique_labels(std::move(program));
}

bool wrong_mode_explains_all(Lab& lab, const Failure& probed) {
  // Only the grad flag can be set back.
  if (probed.symptom.field != Field::Grad) return true;
  // Code that runs once one mode is right may find another wrong.
  constexpr int kRounds = 4;
  Program program = probed.program;
  const Verdict* verdict = &probed.verdict;
  for (int round = 0; round < kRounds && verdict != nullptr; ++round) {
    if (verdict->outcome != Outcome::Fail) return verdict->outcome == Outcome::Pass;
    const Trace expected = lab.engine().run(program).trace;
    const std::vector<Difference> found = differences(expected, verdict->actual);
    const auto is_of = [](const Difference& each) {
      return is_about(each.field, FieldRow::About::Thread);
    };
    if (std::ranges::all_of(found, is_of)) return true;
    if (std::ranges::any_of(found, [&](const Difference& each) {
          return is_of(each) && each.field != Field::Grad;
        }))
      return true;
    const std::map<std::string, bool> modes = wrong_modes(expected, verdict->actual);
    if (modes.empty()) return false;
    force_modes(program, modes);
    verdict = lab.judge(program);
  }
  return false;
}

}  // namespace gradspec::fuzz
