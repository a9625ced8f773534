#include "spec/language/reads.hpp"

#include <map>

#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {

bool needs_value(Field field) {
  const FieldRow::About about = row_of(field).about;
  return about != FieldRow::About::Thread && about != FieldRow::About::End;
}

void read_what_is_expected(Program& program, const Trace& expect) {
  std::map<std::string_view, FieldSet> named;
  for (const Event& event : expect) {
    FieldSet& fields = named[event.label];
    for (const Reading& reading : event.readings) {
      if (reading.field != Field::Grad) fields.set(index_of(reading.field));
    }
  }
  for_each_statement(program.body, [&](Statement& probe) {
    if (probe.op != Op::Probe) return;
    if (const auto fields = named.find(probe.name); fields != named.end())
      probe.reads = fields->second;
    if (!probe.value) probe.reads &= optional_flags();
  });
  program.end_reads = named[kEndLabel] & optional_flags();
}

void read_defaults(Program& program) {
  FieldSet used;
  bool tensors = false;
  bool matrices = false;
  const auto use = [&](Flag flag) { used.set(index_of(row_of(flag).field)); };
  for_each_statement(program.body, [&](const Statement& statement) {
    const auto use_flags_of = [&](const Wrapper& wrapper) {
      for (const Flag flag : row_of(wrapper.kind).flags) use(flag);
    };
    for_each_wrapper(statement, use_flags_of);
    if (statement.op == Op::Guard) use_flags_of(guard_made_by(statement, true));
    if (const auto flag = row_of(statement.op).sets) use(*flag);
    matrices = matrices || statement.op == Op::Matrix;
    tensors = tensors || makes_tensor(statement);
  });

  const FieldSet flags = optional_flags();
  program.end_reads = used & flags;
  FieldSet of_tensor;
  of_tensor.set(index_of(Field::RequiresGrad))
      .set(index_of(Field::GradFn))
      .set(index_of(Field::Dtype), matrices)
      .set(index_of(Field::IsInference), used[index_of(Field::Inference)]);
  for_each_statement(program.body, [&](Statement& probe) {
    if (probe.op != Op::Probe) return;
    probe.reads |= program.end_reads;
    if (!probe.value) {
      probe.reads &= flags;
      return;
    }
    probe.reads.set(index_of(Field::Value));
    if (tensors && probe.value->is_name()) probe.reads |= of_tensor;
  });
}

}  // namespace gradspec
